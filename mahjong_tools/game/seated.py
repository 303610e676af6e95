"""The players in the seats of one deal."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from mahjong_core.errors import quote
from mahjong_core.model.seats import WIND_NAMES
from mahjong_tools.game.sheet import Players


class Seated:
    """Turns the names on a sheet into the seats that a flow speaks of, and back."""

    def __init__(self, players: Players, seats: Mapping[str, int]) -> None:
        self.players = players
        self.names = {seat: players.names[player] for seat, player in seats.items()}
        self._seat_of = {player: seat for seat, player in seats.items()}

    def seat(self, name: str) -> str:
        return self._seat_of[self.players.index(name)]

    def seats(self, names: Collection[str], what: str) -> list[str]:
        """Refuses a player who is named twice in `what`."""
        return [self._seat_of[player] for player in self.players.indices(names, what)]

    def explained(self, problem: str) -> str:
        """A problem that speaks of seats, with who sits in them: the seats move with the deal."""
        winds = {WIND_NAMES[seat]: name for seat, name in self.names.items()}
        who = [f"{wind} is {quote(name)}" for wind, name in winds.items() if wind in problem]
        return f"{problem} ({', '.join(who)})" if who else problem
