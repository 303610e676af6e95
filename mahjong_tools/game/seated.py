"""The players in the seats of one deal."""

from __future__ import annotations

from collections.abc import Collection, Mapping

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
