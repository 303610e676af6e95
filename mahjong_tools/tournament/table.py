"""One game: who sits at its table, and what has been entered for it."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from mahjong_core import Ruleset
from mahjong_core.play.flow import Flow, Placing
from mahjong_core.play.payments import Amount, as_number
from mahjong_tools.game import Game, replay
from mahjong_tools.tournament.players import Player
from mahjong_tools.tournament.prizes import Prizes
from mahjong_tools.tournament.store import Event
from mahjong_tools.tournament.values import restored

NO_ROUND = 0  # the round of a league's games


@dataclass(frozen=True)
class Table:
    """One game. `booked` are the players drawn for it, and `players` those who sit there.

    A league's game has a `day` and no round. Its number is that of the event that first entered it.
    """

    rules: Ruleset
    flow: Flow
    round: int
    number: int
    booked: tuple[Player, ...]
    players: tuple[Player, ...]
    result: Event | None
    deals: tuple[Event, ...]
    penalties: tuple[Event, ...]
    prizes: Prizes
    # The seats of substitutes who came in during play.
    placed_last: frozenset[int] = frozenset()
    day: date | None = None

    def __str__(self) -> str:
        return f"game {self.number}" if self.day else f"round {self.round}, table {self.number}"

    @property
    def is_idle(self) -> bool:
        """Whether only substitutes would sit here, and they have not begun."""
        return not (self.result or self.deals or self.penalties) and all(
            player.substitute for player in self.players
        )

    @cached_property
    def placings(self) -> tuple[Placing, ...]:
        """The result with the game's penalties, in the order of `players`; empty until it is in."""
        if not self.result:
            return ()
        entered = self.result.data
        scores: list[Amount] = [restored(score) for score in entered["scores"]]
        due = list(entered["after_game"])
        seats = range(len(self.players))
        for penalty in self.penalties:
            for seat in seats:
                scores[seat] += restored(penalty.data["changes"][seat])
                due[seat] += penalty.data["after_game"][seat]
        # Some rules break ties by seat, and a sheet may have had the players in other seats.
        order = entered["order"]
        placings = self.prizes.placings(
            [scores[seat] for seat in order],
            [due[seat] for seat in order],
            entered["sticks"],
            [order.index(seat) for seat in self.placed_last],
        )
        return tuple(placings[order.index(seat)] for seat in seats)

    @property
    def offenders(self) -> list[int]:
        """The player's number for each penalty of this game, those on its sheet included."""
        numbers = [player.number for player in self.players]
        given = [penalty.data["player"] for penalty in self.penalties]
        if self.result:
            # Format 1 does not list a sheet's offenders, but it has what they owe after the game.
            owing = [seat for seat, due in enumerate(self.result.data["after_game"]) if due]
            given += [numbers[seat] for seat in self.result.data.get("offenders", owing)]
        return [number for number in given if number in numbers]

    @property
    def sheet(self) -> dict[str, Any]:
        """The sheet kept deal by deal. It keeps the names that it had at its first deal."""
        names = self.deals[0].data["names"] if self.deals else [p.name for p in self.players]
        return {"players": names, "deals": [event.data["deal"] for event in self.deals]}

    @cached_property
    def game(self) -> Game:
        return replay(self.sheet, self.rules)

    def seat_of(self, player: Player | None) -> int | None:
        """The player's seat. One who is absent still stands for the substitute in theirs."""
        for players in self.players, self.booked:
            if player in players:
                return players.index(player)
        return None

    def to_dict(self) -> dict[str, Any]:
        seats: list[dict[str, Any]] = [
            {"seat": wind, "name": player.name, "for": None if player == booked else booked.name}
            for wind, player, booked in zip(
                self.rules.seats, self.players, self.booked, strict=True
            )
        ]
        for seat, (score, place, points) in zip(seats, self.placings, strict=False):
            seat |= {"place": place, "points": as_number(points), "score": as_number(score)}
        result = self.result.id if self.result else None
        data = {"round": self.round, "table": self.number, "seats": seats, "result": result}
        return data | {"date": self.day.isoformat()} if self.day else data
