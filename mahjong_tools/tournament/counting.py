"""Which of a league's games count in its standings, and how."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date

from mahjong_core.errors import unknown
from mahjong_tools.tournament.errors import TournamentError
from mahjong_tools.tournament.state import State
from mahjong_tools.tournament.values import counted, whole

WAYS = ("sum", "average")


@dataclass(frozen=True, kw_only=True)
class Counting:
    """The sum or average of each player's `best` games from `first_day` to `last_day`.

    What is None is as the league's details have it, and 0 sets no limit.
    """

    by: str | None = None
    best: int | None = None
    min_games: int | None = None
    first_day: date | None = None
    last_day: date | None = None

    def __post_init__(self) -> None:
        if self.by not in (None, *WAYS):
            raise TournamentError(unknown("way of counting", self.by, WAYS))
        whole(self.best or 0, "the number of best games")
        whole(self.min_games or 0, "the least number of games")
        if self.first_day and self.last_day and self.first_day > self.last_day:
            raise TournamentError(f"the first day, {self.first_day}, is after the last")

    @property
    def games_needed(self) -> int:
        return self.min_games or 1

    def covers(self, day: date | None) -> bool:
        return not day or (self.first_day or day) <= day <= (self.last_day or day)

    def sentences(self) -> list[str]:
        said = []
        if self.first_day or self.last_day:
            ends = {"from": self.first_day, "up to": self.last_day}
            said.append(f"Games {' '.join(f'{w} {day}' for w, day in ends.items() if day)} count.")
        if self.best:
            said.append(f"Each player keeps their best {counted(self.best, 'game')}.")
        if self.by == "average":
            said.append("Sums are divided by the games that count.")
        if self.games_needed > 1:
            said.append(f"A place takes {self.games_needed} games.")
        return said


def counting_of(state: State, asked: Counting | None) -> Counting:
    """What is asked for, and for the rest the league's own way."""
    asked = asked or Counting()
    if asked != Counting():
        state.check_league("counting by average, best games, least games or dates")
    own = {key: state.details.get(key) for key in ("by", "best", "min_games")}
    return replace(asked, **{key: own[key] for key in own if getattr(asked, key) is None})
