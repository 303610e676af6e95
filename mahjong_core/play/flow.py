"""The flow of a game: who deals next, what a deal pays, when it ends and who has won.

A ledger keeps the names and the history, and asks a `Flow`. Scores are always in the order in
which the players sat at the first deal; a `Deal` speaks of the seats of its own moment. Where a
parameter or a field of the first release is called `table`, it is a `GameState`.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from types import MappingProxyType
from typing import Any, NamedTuple

from mahjong_core.errors import SituationError
from mahjong_core.model.hand import Hand
from mahjong_core.model.seats import WIND_NAMES, WINDS, turns_after
from mahjong_core.model.value import Value
from mahjong_core.notation.situation import Situation
from mahjong_core.play.events import Event, InstantPayment, Rate, WinningTile
from mahjong_core.play.payments import Amount, Payments, exact, net
from mahjong_core.play.penalties import Cost, PenaltyGiven, cost_of
from mahjong_core.play.rules import GameRules
from mahjong_core.play.win import Figures, Win
from mahjong_core.rules.book import Penalty

EXHAUSTIVE = "exhaustive"
# The fields of a `Deal` that list players: those of an exhaustive draw, and those of any deal.
# What they mean is up to the flow that records them.
DRAW_LISTS = ("tenpai", "nagashi")
LINE_LISTS = ("riichi",)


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
    """One deal: its wins, a draw of some kind, or both where play goes on after a win."""

    wins: tuple[Win, ...] = ()
    draw: str | None = None
    riichi: frozenset[str] = frozenset()
    tenpai: frozenset[str] = frozenset()
    nagashi: frozenset[str] = frozenset()
    # Each seat's score, where losers score too.
    scores: Mapping[str, int] | None = None
    # All that happened, in order, where the flow records `events`. The wins are in `wins` too.
    events: tuple[Event, ...] = ()
    # What each hand that is ready at the draw would be worth, where the flow records `ready`.
    ready: Mapping[str, Value] = MappingProxyType({})

    @property
    def winners(self) -> list[str]:
        return [win.situation.seat for win in self.wins]

    @property
    def instant_payments(self) -> list[InstantPayment]:
        return [event for event in self.events if isinstance(event, InstantPayment)]

    @property
    def penalties(self) -> list[PenaltyGiven]:
        """Those among the events. The ledger books their cost."""
        return [event for event in self.events if isinstance(event, PenaltyGiven)]

    def listed(self, key: str) -> frozenset[str]:
        """The seats under one of `DRAW_LISTS` or `LINE_LISTS`."""
        return frozenset(getattr(self, key))

    def with_listed(self, key: str, seats: Iterable[str]) -> Deal:
        change: dict[str, Any] = {key: frozenset(seats)}
        return self._replace(**change)


class Played(NamedTuple):
    """The game after a deal, the deal as the rules let it stand, and remarks on it."""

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
    # What else a deal may record: `wins` for several on one tile, or a further field of `Deal`.
    records: tuple[str, ...] = ()
    # Whether another player's win cancels a penalty that calls for a redeal.
    win_voids_redeal = False
    # Whether, of several claims on one tile, only the nearest after the discarder wins.
    nearest_claim_wins = False
    # Whether `honba` counts the dealer's repeats, and is part of each win's situation.
    counts_repeats = False
    # Flags that change the payment, and so may stand beside figures as well as beside a hand.
    flags_with_figures: tuple[str, ...] = ()
    # Options that a line of the sheet may set for its own deal.
    deal_options: tuple[str, ...] = ()
    # With `events`: what is paid at once, by name and kind, as `{"kong": {"added": Rate(1)}}`.
    instant_payments: Mapping[str, Mapping[str, Rate]] = MappingProxyType({})
    # With `events`: whether a winner leaves play, and the others go on until one is left.
    plays_on = False
    # Without rounds, any player may deal next, and `moved_on` calls `dealt_next_by`.
    has_rounds = True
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
        """The game after these changes to the seats' scores."""
        scores = list(table.scores)
        for seat, player in self.seats(table).items():
            scores[player] = exact(scores[player] + payments.get(seat, 0))
        return table._replace(scores=tuple(scores))

    def hand_number(self, state: GameState) -> int:
        """The next deal's number within its round, or within a game that has no rounds."""
        laps, dealer = divmod(state.turn, self.players)
        return dealer + 1 if self.has_rounds else laps + 1

    def round(self, state: GameState) -> str:
        return state.round if self.has_rounds else WINDS[0]

    def dealt_next_by(self, state: GameState, seat: str) -> GameState:
        """For a game without rounds, whose `turn` goes round the table once for each deal."""
        deals_played = self.hand_number(state)
        return state._replace(turn=deals_played * self.players + self.seats(state)[seat])

    def situation(self, state: GameState, deal: Deal, written: Situation) -> Situation:
        """A win's situation with what the game adds to it. The `deal` has no wins yet."""
        return written.replace(honba=state.honba) if self.counts_repeats else written

    def play(self, table: GameState, deal: Deal) -> Played:
        notes: tuple[str, ...] = ()
        if self.nearest_claim_wins and len(deal.wins) > 1:
            deal = deal._replace(wins=in_turn(deal.wins)[:1])
            notes = ("only the claim nearest in turn wins",)
        return Played(self.moved_on(self.paid(table, self.payments(deal)), deal), deal, notes)

    def payments(self, deal: Deal) -> Payments:
        """Each seat's net change, with what was paid at once. Each win is paid in full."""
        seats = self.rules.seats
        paid = [self.pay(win) for win in deal.wins]
        paid += [net(one.transfers(seats), seats) for one in deal.instant_payments]
        return {seat: exact(sum(one.get(seat, 0) for one in paid)) for seat in seats}

    def pay(self, win: Win) -> Payments:
        if (payments := self.rules.pay(win)) is None:
            raise SituationError("who pays? Give the `discarder`, or `self_draw: true`")
        return payments

    def cost(self, state: GameState, penalty: Penalty, offender: str) -> Cost:
        """What a line of the schedule costs at this point of the game."""
        return cost_of(self.rules, penalty, offender, state.honba if self.counts_repeats else 0)

    def leaves_play(self, penalty: Penalty) -> bool:
        """Whether the offender takes no further part in the deal."""
        return False

    def leaving(self, event: Event) -> Collection[str]:
        """The seats that leave play with this event. A deal is over when fewer than two stay."""
        if isinstance(event, WinningTile):
            return event.winners if self.plays_on else list(self.rules.seats)
        if isinstance(event, PenaltyGiven) and self.leaves_play(event.penalty):
            return [event.offender]
        return []

    def ready_value(self, hand: Hand) -> Value | None:
        """What a hand shown at a draw is worth, or None if it is not ready. For `ready`."""
        raise SituationError(f"under {self.rules.name}, give a ready hand's figure, not its tiles")

    def told(self, deal: Deal, names: Mapping[str, str]) -> list[str]:
        """The end of a deal's story, after its wins and its draw. `names` are by seat."""
        parts = []
        for key in (*DRAW_LISTS, *LINE_LISTS):
            if players := [name for seat, name in names.items() if seat in deal.listed(key)]:
                parts.append(f"{key} {', '.join(players)}")
        return parts

    def dealer_stays(self, deal: Deal) -> bool:
        if deal.draw:
            return bool(self.options.get("dealer-repeats-on-draw"))
        return "E" in deal.winners

    def moved_on(self, table: GameState, deal: Deal) -> GameState:
        stays = self.dealer_stays(deal)
        honba = table.honba
        if self.counts_repeats:
            honba = honba + 1 if stays else 0
        if not stays:
            return table._replace(turn=table.turn + 1, honba=honba, streak=0)
        return table._replace(honba=honba, streak=table.streak + 1 if deal.wins else 0)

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


class TablePointsFlow(Flow):
    """A game whose places earn the option `table-points`, written as `4/2/1/0`."""

    ranking = Ranking(
        ("points", "score"),
        "Table points",
        "By table points, then by game points; players equal in both share the place.",
    )

    def placings(
        self, scores: Sequence[Amount], after_game: Sequence[int] = (), sticks: int = 0
    ) -> list[Placing]:
        """A penalty after the game costs game points, and leaves the table points alone."""
        places, after_game = self.places(scores), after_game or [0] * len(scores)
        prizes = shared([int(one) for one in self.options["table-points"].split("/")], places)
        return [
            Placing(score - due, place, prize)
            for score, due, place, prize in zip(scores, after_game, places, prizes, strict=True)
        ]


def in_turn(wins: Iterable[Win]) -> tuple[Win, ...]:
    """Wins on one discard, in the order in which play reaches them."""

    def turns_away(win: Win) -> int:
        return turns_after(win.situation.discarder or "E", win.situation.seat)

    return tuple(sorted(wins, key=turns_away))


def shared(prizes: Sequence[Amount], places: Sequence[int]) -> list[Fraction]:
    """Each player's prize; those who share a place share the prizes that they cover."""
    tied = places.count
    return [Fraction(sum(prizes[at - 1 : at - 1 + tied(at)]), tied(at)) for at in places]
