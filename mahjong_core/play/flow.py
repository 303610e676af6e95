"""The flow of a game: who deals next, what a deal pays, when it ends and who has won.

A ledger keeps the names and the history, and asks a `Flow`. Scores are always in the order in
which the players sat at the first deal; a `Deal` speaks of the seats of its own moment.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from mahjong_core.errors import SituationError
from mahjong_core.model.seats import WIND_NAMES, WINDS
from mahjong_core.play.payments import Amount, Payments, exact
from mahjong_core.play.rules import GameRules
from mahjong_core.play.win import Figures, Win

EXHAUSTIVE = "exhaustive"


class GameState(NamedTuple):
    """A game between two deals. `turn` counts how often the deal has passed."""

    scores: tuple[Amount, ...]
    turn: int = 0
    honba: int = 0
    sticks: int = 0
    # The dealer's wins in a row.
    streak: int = 0

    @property
    def round(self) -> str:
        return WINDS[self.turn // len(self.scores) % len(WINDS)]


class Deal(NamedTuple):
    """How a deal ended: with wins, or with a draw of some kind."""

    wins: tuple[Win, ...] = ()
    draw: str | None = None
    riichi: frozenset[str] = frozenset()
    tenpai: frozenset[str] = frozenset()
    nagashi: frozenset[str] = frozenset()
    # Each seat's score, where losers score too.
    scores: Mapping[str, int] | None = None

    @property
    def winners(self) -> list[str]:
        return [win.situation.seat for win in self.wins]


class Played(NamedTuple):
    """The table after a deal, the deal as the rules let it stand, and remarks on it."""

    table: GameState
    deal: Deal
    notes: tuple[str, ...] = ()


class Placing(NamedTuple):
    """One player's result. `points` are what a tournament adds up."""

    score: Amount
    place: int
    points: Fraction


class Ranking(NamedTuple):
    """Standings go by the sums of these fields of `Placing`, in order; `words` says so."""

    by: tuple[str, ...]
    points_name: str
    words: str


class Flow:
    """The plain game: a dealer who wins deals again, and the highest score is first.

    It reads the options `rounds` and `dealer-repeats-on-draw`, where a ruleset declares them.
    """

    start = 0
    stick = 0
    # Whether a score can be a fraction.
    fractions = False
    draws: tuple[str, ...] = (EXHAUSTIVE,)
    # What else a deal may record: `wins` for several, `riichi`, `tenpai`, `nagashi`, `scores`.
    records: tuple[str, ...] = ()
    # Whether another player's win cancels a penalty that calls for a redeal.
    win_voids_redeal = False
    ranking = Ranking(("points",), "Total", "By total score; equal totals share the place.")

    def __init__(self, rules: GameRules) -> None:
        self.rules = rules
        self.options = rules.options
        self.players = len(rules.seats)

    @property
    def rounds(self) -> int:
        return int(self.options.get("rounds", self.players))

    def first_seats(self, round_: int) -> Sequence[int]:
        """The players, East first, at the first deal of a round."""
        return range(self.players)

    def seats(self, table: GameState) -> dict[str, int]:
        """The player in each seat."""
        round_, passed = divmod(table.turn, self.players)
        order = self.first_seats(round_)
        return {
            wind: order[(at + passed) % self.players] for at, wind in enumerate(self.rules.seats)
        }

    def paid(self, table: GameState, payments: Mapping[str, Amount]) -> GameState:
        """The table after these changes to the seats' scores."""
        scores = list(table.scores)
        for seat, player in self.seats(table).items():
            scores[player] = exact(scores[player] + payments.get(seat, 0))
        return table._replace(scores=tuple(scores))

    def play(self, table: GameState, deal: Deal) -> Played:
        return Played(self.moved_on(self.paid(table, self.payments(deal)), deal), deal)

    def payments(self, deal: Deal) -> Payments:
        """Each seat's net change. Of several wins, each is paid in full."""
        paid = [self.pay(win) for win in deal.wins]
        return {seat: exact(sum(one.get(seat, 0) for one in paid)) for seat in self.rules.seats}

    def pay(self, win: Win) -> Payments:
        if (payments := self.rules.pay(win)) is None:
            raise SituationError("who pays? Give the `discarder`, or `self_draw: true`")
        return payments

    def dealer_stays(self, deal: Deal) -> bool:
        if deal.draw:
            return bool(self.options.get("dealer-repeats-on-draw"))
        return "E" in deal.winners

    def moved_on(self, table: GameState, deal: Deal) -> GameState:
        if not self.dealer_stays(deal):
            return table._replace(turn=table.turn + 1, streak=0)
        return table._replace(streak=table.streak + 1 if deal.wins else 0)

    def halted(self, table: GameState) -> str | None:
        """Why the scores alone end the game, even between deals."""
        return None

    def ending(self, before: GameState, deal: Deal, after: GameState) -> str | None:
        """Why the game is over after this deal, if it is."""
        if after.turn < self.players * self.rounds:
            return None
        return f"the {WIND_NAMES[before.round]} round is complete"

    def places(self, scores: Sequence[Amount]) -> list[int]:
        """Equal scores share the better place."""
        return [1 + sum(other > score for other in scores) for score in scores]

    def placings(
        self, scores: Sequence[Amount], after_game: Sequence[int] = (), sticks: int = 0
    ) -> list[Placing]:
        """The result of raw final scores, with penalties due after the game and sticks left."""
        dues = after_game or [0] * len(scores)
        return [
            Placing(score, place, Fraction(score - due))
            for score, place, due in zip(scores, self.places(scores), dues, strict=True)
        ]

    def values(self) -> Iterable[Figures]:
        """The values that a player can aim for. Of two that pay alike, the first is named."""
        return self.rules.points_table()


def shared(prizes: Sequence[Amount], places: Sequence[int]) -> list[Fraction]:
    """Each player's prize; those who share a place share the prizes that they cover."""
    tied = places.count
    return [Fraction(sum(prizes[at - 1 : at - 1 + tied(at)]), tied(at)) for at in places]
