"""A case: a hand, its situation and its rules as plain data. One line of `batch`, one request."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from typing import Any

from pydantic import ConfigDict, StrictInt, ValidationError, model_validator

from mahjong_core.errors import MahjongError, RulesError, quote
from mahjong_core.formats.case_spellings import FLAGS, KEYS, standard_case, standard_key
from mahjong_core.notation.situation import Situation
from mahjong_core.rules.validation import Checked, first_fault
from mahjong_core.scoring.registry import named_ruleset
from mahjong_core.scoring.result import Result
from mahjong_core.scoring.ruleset import Ruleset

Tiles = str | list[str]  # text in any notation, or a list of tiles as mjai has them
_KNOWN_KEYS = frozenset(KEYS)


def _describe_flags(schema: dict[str, Any]) -> None:
    for flag in FLAGS:
        about = f"True is the same as {flag} in `flags`."
        schema["properties"][flag] = {"type": ["boolean", "null"], "description": about}


class Case(Checked):
    model_config = ConfigDict(json_schema_extra=_describe_flags)

    id: Any = None
    ruleset: str | None = None
    hand: Tiles
    self_draw: bool | None = None
    seat: str | None = None
    round: str | None = None
    discarder: str | None = None
    flags: list[str] | str | None = None
    dora: Tiles | None = None
    ura: Tiles | None = None
    honba: StrictInt | None = None
    sticks: StrictInt | None = None
    kita: StrictInt | None = None
    liable: str | None = None
    flowers: StrictInt | None = None
    dora_count: StrictInt | None = None
    options: dict[str, Any] | None = None

    @model_validator(mode="before")
    @classmethod
    def _in_standard_spelling(cls, data: Any) -> Any:
        return standard_case(data) if isinstance(data, dict) else data

    def situation(self) -> Situation:
        return Situation(
            self_draw=self.self_draw,
            seat=self.seat,
            round=self.round,
            discarder=self.discarder,
            flags=self.flags or (),
            dora=_as_text(self.dora),
            ura=_as_text(self.ura),
            honba=self.honba or 0,
            sticks=self.sticks or 0,
            kita=self.kita or 0,
            liable=self.liable,
            flowers=self.flowers,
            dora_count=self.dora_count,
        )

    def rules(self, default: Ruleset | None = None) -> Ruleset:
        """The case's own ruleset, which is a name and never a file, or else the default."""
        if self.ruleset:
            return named_ruleset(self.ruleset, self.options)
        if default is None:
            raise RulesError("the case names no ruleset, and no default is given")
        return default.with_options(self.options) if self.options else default

    def score(self, default: Ruleset | None = None) -> Result:
        return self.rules(default).score(_as_text(self.hand), self.situation())


def _as_text(tiles: Tiles | None) -> str:
    if not tiles:
        return ""
    return tiles if isinstance(tiles, str) else json.dumps(tiles, ensure_ascii=False)


def read_case(data: object) -> Case:
    if not isinstance(data, dict):
        raise MahjongError(f'a case holds keys and values, as {{"hand": ...}}, not {quote(data)}')
    try:
        return Case.model_validate(data)
    except ValidationError as error:
        keys, problem = first_fault(error)
        named = not keys or problem.startswith(("unknown key", f"{keys[0]} "))
        raise MahjongError(problem if named else f"{keys[0]} {problem}") from None


def answers(cases: Sequence[object], default: Ruleset | None = None) -> list[dict[str, Any]]:
    """The result of each case as plain data, or its refusal as `{"id": ..., "error": ...}`."""
    # All the cases take one step before any takes the next, which suits the processor's caches.
    steps: list[Callable[[Any], Any]] = [read_case, lambda one: one.score(default), Result.to_dict]
    going: dict[int, Any] = dict(enumerate(cases))
    refused = {}
    for step in steps:
        for index in list(going):
            try:
                going[index] = step(going[index])
            except MahjongError as error:
                refused[index] = {"error": str(error)}
                del going[index]
    replies = []
    for index, data in enumerate(cases):
        reply = refused.get(index) or going[index]
        unnamed = {"id": None} if index in refused else {}
        replies.append(unnamed | id_of(data) | reply)
    return replies


def id_of(data: object) -> dict[str, Any]:
    """`{"id": ...}` if the case has one, however faulty the rest may be."""
    if isinstance(data, dict):
        for key, value in data.items():
            if key == "id" or (key not in _KNOWN_KEYS and standard_key(key) == "id"):
                return {"id": value}
    return {}
