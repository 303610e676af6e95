"""A deal that is a list of events: reads them in order, and keeps track of who is in play."""

from __future__ import annotations

from collections.abc import Iterable

from mahjong_core import Situation
from mahjong_core.errors import MahjongError, quote
from mahjong_core.model.value import Value
from mahjong_core.play.events import Event, InstantPayment, Rate, WinningTile
from mahjong_core.play.flow import EXHAUSTIVE, Deal
from mahjong_core.play.payments import Amount, Transfer, exact, net
from mahjong_core.play.penalties import PenaltyGiven
from mahjong_tools.game.dealing import Dealing
from mahjong_tools.game.entries import Declaration, Offence, Wins, in_event
from mahjong_tools.game.sheet import as_id, is_number, read_number, read_whole


class EventReader:
    """Reads one line. A win on the line itself comes after its `events`."""

    def __init__(self, dealing: Dealing) -> None:
        self.dealing = dealing
        self.flow = dealing.flow
        self.in_play = list(dealing.rules.seats)
        self.paid: list[InstantPayment] = []

    def deal(self, dealt_again: bool) -> Deal:
        """`dealt_again` says that a penalty has voided the deal, which then needs no end."""
        entry, deal = self.dealing.entry, self.dealing.without_wins()
        events = []
        for number, written in enumerate(entry.events or (), 1):
            with in_event(number):
                events.append(self._enter(written, deal))
        if entry.wins:
            events.append(self._enter(entry, deal))
        wins = [win for one in events if isinstance(one, WinningTile) for win in one.wins]
        deal = deal._replace(wins=tuple(wins), events=tuple(events))
        if not (dealt_again or any(one.penalty.redeal for one in deal.penalties)):
            self._check_ending(deal)
        return deal._replace(ready=self._ready(deal))

    @property
    def _is_over(self) -> bool:
        return len(self.in_play) < 2

    def _enter(self, written: Wins | Offence | Declaration, deal: Deal) -> Event:
        if self._is_over and not self._is_paid_at_the_end(written):
            hint = (
                "; list a later penalty under `penalties`" if isinstance(written, Offence) else ""
            )
            raise MahjongError(f"the deal is already over{hint}")
        event: Event
        if isinstance(written, Declaration):
            event = self._instant_payment(written)
        elif isinstance(written, Offence):
            event = self._penalty(written)
        else:
            event = self._winning_tile(written, deal)
        leaving = self.flow.leaving(event)
        self.in_play = [seat for seat in self.in_play if seat not in leaving]
        return event

    def _is_paid_at_the_end(self, written: Wins | Offence | Declaration) -> bool:
        if not isinstance(written, Declaration):
            return False
        return all(rate.at_the_end for rate in self.flow.instant_payments[written.name].values())

    def _require_in_play(self, names: Iterable[str | None]) -> None:
        for name in names:
            if name and self.dealing.seated.seat(name) not in self.in_play:
                raise MahjongError(f"{quote(name)} has already left play in this deal")

    def _winning_tile(self, written: Wins, deal: Deal) -> WinningTile:
        self._require_in_play([written.discarder])
        for one in written.wins:
            self._require_in_play([one.winner, one.liable])
        wins = self.dealing.wins(written, deal)
        for win in wins:
            self.flow.pay(win)  # if nobody is named to pay, the refusal has this event's number
        return WinningTile(wins)

    def _penalty(self, written: Offence) -> PenaltyGiven:
        """What the offender pays to each goes only to those in play."""
        self._require_in_play([written.player, *(written.pays or ())])
        given = self.dealing.penalty(written)
        owed = [Transfer(given.offender, seat, given.cost.payments[seat]) for seat in self.in_play]
        payments = net(owed, self.dealing.rules.seats)
        return given._replace(cost=given.cost._replace(payments=payments))

    def _instant_payment(self, written: Declaration) -> InstantPayment:
        if not self._is_paid_at_the_end(written):
            self._require_in_play([written.player, written.discarder])
        rates, seated = self.flow.instant_payments[written.name], self.dealing.seated
        kind = as_id(written.kind or "")
        if not kind and len(rates) == 1:
            (kind,) = rates
        if kind not in rates:
            instead = f"; not {quote(written.kind)}" if kind else ""
            raise MahjongError(f"a {written.name} needs its `kind`: {', '.join(rates)}{instead}")
        rate, what = rates[kind], f"a {written.name} of the kind {kind}"
        if len(rates) == 1:
            what = f"`{written.name}`"
        if rate.once and any((one.name, one.kind) == (written.name, kind) for one in self.paid):
            raise MahjongError(f"{what} is listed twice; the set has its tiles only once")
        if rate.by_discarder and not written.discarder:
            raise MahjongError(f"{what} needs its `discarder`")
        if written.discarder and not rate.by_discarder:
            raise MahjongError(f"{what} has no `discarder`")
        seat = seated.seat(written.player)
        discarder = written.discarder and seated.seat(written.discarder)
        if discarder == seat:
            raise MahjongError(f"{quote(written.player)} cannot claim their own discard")
        amount = _amount(written, rate, what)
        self.paid.append(InstantPayment(written.name, kind, seat, amount, discarder))
        return self.paid[-1]

    def _check_ending(self, deal: Deal) -> None:
        if deal.draw and self._is_over:
            raise MahjongError("the events end this deal, so it has no `draw`")
        if not deal.draw and not self._is_over:
            names = ", ".join(quote(self.dealing.name(seat)) for seat in self.in_play)
            raise MahjongError(
                f"{names} are still in play: list the rest of the deal under `events`,"
                " or add `draw: exhaustive` if the wall ran out"
            )

    def _ready(self, deal: Deal) -> dict[str, Value]:
        """What each hand that is ready at the draw would be worth."""
        written, values = self.dealing.entry.ready, {}
        if written and deal.draw != EXHAUSTIVE:
            raise MahjongError("`ready` counts only at an exhaustive draw")
        self._require_in_play(written)
        for seat, text in self.dealing.by_seat(written, "`ready`").items():
            name = self.dealing.name(seat)
            try:
                value = self._ready_value(text)
            except MahjongError as error:
                raise MahjongError(f"ready: {quote(name)}: {error}") from None
            if value is None or value.reason:
                self.dealing.notes.append(f"{name} is taken as not ready: no tile lets {text} win")
            else:
                values[seat] = value
        return values

    def _ready_value(self, text: str) -> Value | None:
        rules = self.dealing.rules
        if is_number(text):
            return rules.called({rules.figures[0]: read_whole(text)}, Situation()).value
        hand = rules.parse(text)
        rules.admit(hand)
        if hand.winning is not None:
            raise MahjongError(f"a hand has {rules.hand_size - 1} tiles at a draw, not {hand.size}")
        return self.flow.ready_value(hand)


def _amount(written: Declaration, rate: Rate, what: str) -> Amount:
    if rate.amount is not None:
        if written.amount is not None:
            raise MahjongError(f"the rules set the amount for {what}")
        return rate.amount
    if written.amount is None:
        raise MahjongError(f"{what} needs the `amount` that each payer pays")
    amount = exact(read_number(written.amount))
    if amount < 0:
        raise MahjongError(f"amount: 0 or more, not {quote(written.amount)}")
    return amount
