"""pydantic at the edge, with its complaints put in a user's words."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import PydanticCustomError

from mahjong_core.errors import quote, unknown
from mahjong_core.rules.documents import Keys


class Checked(BaseModel):
    """A frozen model that refuses an unknown key, and names the nearest that it knows."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, coerce_numbers_to_str=True
    )

    @model_validator(mode="wrap")
    @classmethod
    def _name_the_nearest_key(cls, data: Any, validate: Any) -> Any:
        try:
            return validate(data)
        except ValidationError as error:
            for fault in error.errors():
                if fault["type"] == "extra_forbidden" and len(fault["loc"]) == 1:
                    keys = [field.alias or name for name, field in cls.model_fields.items()]
                    told = {"key": fault["loc"][0], "text": unknown("key", fault["loc"][0], keys)}
                    raise PydanticCustomError("unknown_key", "{text}", told) from None
            raise


def first_fault(error: ValidationError) -> tuple[Keys, str]:
    """The keys that lead to the first fault, and what is wrong there."""
    fault = error.errors()[0]
    keys, message = list(fault["loc"]), fault["msg"]
    if fault["type"] == "unknown_key":
        return [*keys, fault["ctx"]["key"]], message
    if fault["type"] == "string_pattern_mismatch" and keys[-1] == "[key]":
        like = "-".join(str(fault["input"])[:40].lower().split())
        return keys, f"an id is lower-case words joined by hyphens, such as {like}"
    if fault["type"] == "string_pattern_mismatch":
        return keys, "the text holds a character that it cannot"
    if fault["type"] == "missing":
        return keys, f"{keys[-1]} is missing"
    if fault["type"] == "value_error":
        return keys, message.removeprefix("Value error, ")
    if fault["type"] in ("model_type", "dict_type"):
        message = "should hold keys and values"
    return keys, f"{message.removeprefix('Input ')}, not {quote(fault['input'])}"
