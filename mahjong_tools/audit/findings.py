"""What an audit finds: of a win, a deal, a game and a whole file."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mahjong_core import Result, Ruleset, Situation
from mahjong_tools.audit.events import LogError

Number = int | float


class Difference(NamedTuple):
    """One place where the log and the rules differ. Deals count from 1 through the whole file."""

    deal: int | None
    what: str
    recorded: Any
    ours: Any

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


@dataclass
class Win:
    """A win as the moves show it. `player` is numbered from the first dealer."""

    player: int
    rules: Ruleset
    hand: str
    situation: dict[str, Any]

    @property
    def case(self) -> dict[str, Any]:
        """The win as `batch` and `score_many` take it. House rules must be given beside it."""
        rules = self.rules
        case = {"ruleset": rules.name} if rules.is_named else {}
        options = {"options": dict(rules.changed_options)} if rules.changed_options else {}
        return {**case, "hand": self.hand, **self.situation, **options}

    @property
    def result(self) -> Result:
        return self.rules.score(self.hand, Situation(**self.situation))


@dataclass
class AuditedDeal:
    """A deal, replayed. `honba` and `sticks` are as it starts, and `scores` as it ends.

    `draw` is the kind of draw, if it is one. `scores` is None if the rules refuse its result.
    """

    number: int
    players: tuple[str, ...]
    round: str
    dealer: int
    honba: int
    sticks: int
    wins: list[Win] = field(default_factory=list)
    draw: str | None = None
    scores: list[Number] | None = None
    differences: list[Difference] = field(default_factory=list)


@dataclass
class Game:
    """One record, audited. `final` has the scores at its end, and is None if they are unknown.

    `sheet` is the game as a game sheet; if it can be none, `no_sheet` says why.
    """

    rules: Ruleset
    deals: list[AuditedDeal] = field(default_factory=list)
    is_finished: bool = False
    final: list[Number] | None = None
    points: list[Number] | None = None
    notes: list[str] = field(default_factory=list)
    sheet: dict[str, Any] = field(default_factory=dict)
    no_sheet: str | None = None
    # The move that cannot be, where the replay stopped.
    broken: LogError | None = None

    @property
    def differences(self) -> list[Difference]:
        return [difference for deal in self.deals for difference in deal.differences]


@dataclass
class Report:
    """One file. It is plain data, which a worker process can send."""

    file: str
    format: str | None = None
    ruleset: str | None = None
    options: dict[str, Any] = field(default_factory=dict)
    games: int = 0
    wins: int = 0
    scores: list[list[Number] | None] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)
    is_finished: bool = False
    final: list[Number] | None = None
    points: list[Number] | None = None
    notes: list[str] = field(default_factory=list)
    errors: list[tuple[int | None, str]] = field(default_factory=list)
    # These two are kept only when asked for.
    cases: list[dict[str, Any]] = field(default_factory=list)
    sheets: list[dict[str, Any]] = field(default_factory=list)

    @property
    def deals(self) -> int:
        return len(self.scores)

    def add(self, game: Game) -> None:
        self.games += 1
        if self.games == 1:
            self.ruleset, self.options = game.rules.name, dict(game.rules.changed_options)
            self.is_finished, self.final, self.points = game.is_finished, game.final, game.points
        else:  # several games have no one result
            self.is_finished &= game.is_finished
            self.final = self.points = None
        self.wins += sum(len(deal.wins) for deal in game.deals)
        self.scores += [deal.scores for deal in game.deals]
        self.differences += game.differences
        self.notes += [note for note in game.notes if note not in self.notes]

    def to_dict(self) -> dict[str, Any]:
        # An error is a difference too, so that no program takes a broken file for a clean one.
        errors = [Difference(deal, "error", message, None) for deal, message in self.errors]
        data = {
            "file": self.file,
            "format": self.format,
            "ruleset": self.ruleset,
            "options": self.options,
            "games": self.games,
            "deals": self.deals,
            "wins": self.wins,
            "differences": [one.to_dict() for one in (*self.differences, *errors)],
            "finished": self.is_finished,
            "final": self.final,
            "points": self.points,
            "scores": self.scores,
            "notes": self.notes,
        }
        return data | {"error": in_deal(*self.errors[0])} if self.errors else data


def in_deal(deal: int | None, message: str) -> str:
    return f"deal {deal}: {message}" if deal else message
