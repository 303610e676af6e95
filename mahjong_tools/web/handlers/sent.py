"""What a page sent, read key by key. pydantic would cost a phone seconds before its first score."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from mahjong_core import Situation
from mahjong_core.errors import MahjongError, quote, unknown
from mahjong_core.formats.case_spellings import KEYS, standard_case
from mahjong_core.formats.typed_values import read_whole
from mahjong_core.notation import situation


class Sent:
    """A JSON object. A key that is null counts as left out, and one of a wrong type is refused."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.data = {key: value for key, value in data.items() if value is not None}

    def text(self, key: str) -> str:
        value = self.data.get(key, "")
        if not isinstance(value, str):
            raise MahjongError(f"{key} should be text, not {quote(value)}")
        return value

    def whole(self, key: str, most: int, least: int = 0) -> int:
        """The least, if it is left out. Digits as text will do, as an address gives them."""
        value = self.data.get(key, least)
        number = read_whole(value, key) if isinstance(value, str) else value
        if type(number) is not int or not least <= number <= most:
            raise MahjongError(
                f"{key} is a whole number from {least} to {most}, not {quote(value)}"
            )
        return number

    def mapping(self, key: str) -> dict[str, Any]:
        value = self.data.get(key, {})
        if not isinstance(value, dict):
            raise MahjongError(f"{key} should hold keys and values, not {quote(value)}")
        return value

    def texts_by_name(self, key: str) -> dict[str, str]:
        texts = Sent(self.mapping(key))
        return {name: texts.text(name) for name in texts.data}

    def as_case(self, *own_keys: str) -> Sent:
        """In the standard spelling of a case. An unknown key may be a slip that costs points."""
        case = standard_case(self.data)
        for key in case:
            if key not in KEYS and key not in own_keys:
                raise MahjongError(unknown("key", key, [*KEYS, *own_keys]))
        return Sent(case)

    def situation(self) -> Situation:
        return Situation(**{key: self.data[key] for key in situation.KEYS if key in self.data})
