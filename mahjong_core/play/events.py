"""What happens during a deal, in order: wins, penalties, and payments that are made at once."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from mahjong_core.play.payments import Amount, Transfer
from mahjong_core.play.penalties import PenaltyGiven
from mahjong_core.play.win import Win


class Rate(NamedTuple):
    """What each other player in play pays at once, or else the discarder alone.

    Without an `amount`, the sheet states one. `once` is for what a set of tiles allows only once
    in a deal, and `at_the_end` for what is paid when play has stopped.
    """

    amount: Amount | None
    by_discarder: bool = False
    once: bool = False
    at_the_end: bool = False


class InstantPayment(NamedTuple):
    """Something that is paid when it happens, such as a `kong` of the kind `concealed`."""

    name: str
    kind: str
    seat: str
    amount: Amount
    discarder: str | None = None

    def transfers(self, in_play: Iterable[str]) -> list[Transfer]:
        payers = [self.discarder] if self.discarder else in_play
        return [Transfer(payer, self.seat, self.amount) for payer in payers if payer != self.seat]


class WinningTile(NamedTuple):
    """A tile that was drawn or discarded, and all the wins on it."""

    wins: tuple[Win, ...]

    @property
    def winners(self) -> list[str]:
        return [win.situation.seat for win in self.wins]

    @property
    def discarder(self) -> str | None:
        return self.wins[0].situation.discarder


Event = InstantPayment | WinningTile | PenaltyGiven
