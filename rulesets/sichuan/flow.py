"""A deal played on after a win: kong money, its refunds, and the settlement when the wall ends."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from mahjong_core import Hand, Ruleset, SituationError
from mahjong_core.kit import (
    Amount,
    Deal,
    Event,
    Flow,
    GameState,
    InstantPayment,
    Payments,
    Penalty,
    PenaltyGiven,
    Played,
    Rate,
    TablePointsFlow,
    Transfer,
    Value,
    WinningTile,
    net,
)
from rulesets.sichuan.payments import points
from rulesets.sichuan.ready import wait_values

_KONGS = {
    "concealed": Rate(2),
    "claimed": Rate(2, by_discarder=True),
    "added": Rate(1),
    "late": Rate(0),
}
_AFTER_KONG = "after-kong"


class SichuanFlow(TablePointsFlow):
    records = ("wins", "events", "ready")
    plays_on = True
    has_rounds = False

    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules)
        self.ruleset = rules
        self.instant_payments = {"kong": _KONGS}
        self.flags_with_figures = tuple(rules.known_flags)

    @property
    def rounds(self) -> int:
        return 1

    def leaves_play(self, penalty: Penalty) -> bool:
        return bool(penalty.false_wins)

    def ready_value(self, hand: Hand) -> Value | None:
        values = wait_values(hand, self.ruleset).values()
        return max(values, key=lambda value: value.total, default=None)

    def told(self, deal: Deal, names: Mapping[str, str]) -> list[str]:
        parts = ["nobody ready"] if deal.draw and not deal.ready else []
        returned = self._account(deal).returned
        return parts + [f"{names[seat]} returns {due:,} of kong money" for seat, due in returned]

    def play(self, table: GameState, deal: Deal) -> Played:
        kongs = Counter(kong.seat for kong in deal.instant_payments)
        if max(kongs.values(), default=0) > self.ruleset.sets:
            raise SituationError(f"a player makes at most {self.ruleset.sets} kongs in a deal")
        return super().play(table, deal)._replace(notes=tuple(_doubts(deal, kongs)))

    def payments(self, deal: Deal) -> Payments:
        return net(self._account(deal).transfers(), self.rules.seats)

    def _account(self, deal: Deal) -> _Account:
        account = _Account(self)
        for event in _events(deal):
            account.enter(event)
        if deal.draw:
            account.settle({seat: points(value.total) for seat, value in deal.ready.items()})
        return account

    def moved_on(self, table: GameState, deal: Deal) -> GameState:
        return self.dealt_next_by(table, _next_dealer(deal))

    def ending(self, before: GameState, deal: Deal, after: GameState) -> str | None:
        is_last = self.hand_number(before) >= self.options["deals"]
        return "the last deal is played" if is_last else None


class _Account:
    """The money of one deal. A kong's is kept apart, since it may have to go back."""

    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.in_play = list(flow.rules.seats)
        self.for_hands: list[Transfer] = []
        # For each seat, what each of its kongs brought.
        self.for_kongs: dict[str, list[list[Transfer]]] = {seat: [] for seat in self.in_play}
        self.returned: list[tuple[str, Amount]] = []

    def enter(self, event: Event) -> None:
        if isinstance(event, InstantPayment):
            self.for_kongs[event.seat].append(event.transfers(self.in_play))
        elif isinstance(event, WinningTile):
            self._pay_wins(event)
        elif isinstance(event, PenaltyGiven) and self.flow.leaves_play(event.penalty):
            self._refund(event.offender, self.for_kongs[event.offender])
        leaving = self.flow.leaving(event)
        self.in_play = [seat for seat in self.in_play if seat not in leaving]

    def _pay_wins(self, tile: WinningTile) -> None:
        for win in tile.wins:
            winner, due = win.situation.seat, self.flow.pay(win)
            payers = [seat for seat in self.in_play if seat != winner]
            self.for_hands += [Transfer(seat, winner, -due[seat]) for seat in payers]
        if tile.discarder and _is_after_kong(tile):
            self._refund(tile.discarder, self.for_kongs[tile.discarder][-1:])

    def _refund(self, seat: str, kongs: list[list[Transfer]]) -> None:
        if due := sum(transfer.amount for kong in kongs for transfer in kong):
            self.returned.append((seat, due))
        for kong in kongs:
            kong.clear()

    def settle(self, ready: dict[str, int]) -> None:
        """Those who are not ready return their kong money, and pay each who is."""
        for seat in self.in_play:
            if seat not in ready:
                self._refund(seat, self.for_kongs[seat])
                self.for_hands += [Transfer(seat, other, due) for other, due in ready.items()]

    def transfers(self) -> list[Transfer]:
        kept = [one for kongs in self.for_kongs.values() for kong in kongs for one in kong]
        return self.for_hands + kept


def _events(deal: Deal) -> Sequence[Event]:
    """A deal that is given by its wins alone has them on one tile."""
    return [WinningTile(deal.wins)] if deal.wins and not deal.events else deal.events


def _is_after_kong(tile: WinningTile) -> bool:
    return any(_AFTER_KONG in win.situation.flags for win in tile.wins)


def _next_dealer(deal: Deal) -> str:
    """The first winner; the discarder, if several won first; else the dealer again."""
    for event in _events(deal):
        if isinstance(event, WinningTile):
            return event.discarder if event.discarder and len(event.wins) > 1 else event.winners[0]
    return "E"


def _doubts(deal: Deal, kongs: Counter[str]) -> Iterator[str]:
    """Signs that a kong, and so its money, is missing from the events or wrongly among them."""
    for win in deal.wins:
        if win.hand is not None:
            held = sum(group.kind == "kong" for group in win.hand.declared)
            if held != (listed := kongs[win.situation.seat]):
                yield f"kongs: {held} in the hand {win.hand}, but {listed} among the events"
    last_to_kong = None
    for event in deal.events:
        if isinstance(event, InstantPayment):
            last_to_kong = event.seat
        elif isinstance(event, WinningTile):
            if _is_after_kong(event) and event.discarder != last_to_kong:
                yield "a win is after-kong, but no kong of its discarder is listed just before it"
            last_to_kong = None
