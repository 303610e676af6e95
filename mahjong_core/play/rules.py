"""What the play of a game needs to know of a ruleset."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Protocol

from mahjong_core.notation.situation import Situation
from mahjong_core.play.payments import Payments
from mahjong_core.play.win import Figures, Win
from mahjong_core.rules.book import Option, Pattern


class GameRules(Protocol):
    """A `Ruleset` is one, and documents each of these."""

    name: str
    seats: str
    sets: int
    options: Mapping[str, Any]
    declared_options: Mapping[str, Option]
    patterns: Mapping[str, Pattern]
    figures: tuple[str, ...]

    def called(self, figures: Figures, situation: Situation) -> Win: ...

    def pay(self, win: Win) -> Payments | None: ...

    def table(self, option: str) -> list[int]: ...

    def points_table(self) -> list[Figures]: ...
