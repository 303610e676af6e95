"""The tournament as it stands now. It is worked out from the log, and never stored."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from mahjong_core import Ruleset
from mahjong_core.errors import quote, unknown
from mahjong_core.model.seats import WIND_NAMES
from mahjong_core.play.flow import Flow, Placing
from mahjong_core.play.payments import Amount, as_number
from mahjong_core.scoring.ruleset import restore_ruleset
from mahjong_tools.game import Game, replay
from mahjong_tools.people import AmbiguousNameError, find_name, fits_search, spelling
from mahjong_tools.tournament.errors import TournamentError
from mahjong_tools.tournament.players import Player
from mahjong_tools.tournament.store import Event, Log
from mahjong_tools.tournament.values import restored, whole

Plan = list[list[int]]  # a round's tables, as players' numbers, East first
RoundAndTable = tuple[int, int]  # round and table, from 1
_SUGGESTED = 4  # players offered for an unknown name


class Clock(NamedTuple):
    round: int
    started: datetime
    minutes: int

    @property
    def ends(self) -> datetime:
        return self.started + timedelta(minutes=self.minutes)


@dataclass(frozen=True)
class Table:
    """One game. `booked` are the players drawn for it, and `players` those who sit there."""

    rules: Ruleset
    flow: Flow
    round: int
    number: int
    booked: tuple[Player, ...]
    players: tuple[Player, ...]
    result: Event | None
    deals: tuple[Event, ...]
    penalties: tuple[Event, ...]

    def __str__(self) -> str:
        return f"round {self.round}, table {self.number}"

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
        placings = self.flow.placings(
            [scores[seat] for seat in order], [due[seat] for seat in order], entered["sticks"]
        )
        return tuple(placings[order.index(seat)] for seat in seats)

    @property
    def sheet(self) -> dict[str, Any]:
        """The sheet kept deal by deal. It keeps the names that it had at its first deal."""
        names = self.deals[0].data["names"] if self.deals else [p.name for p in self.players]
        return {"players": names, "deals": [event.data["deal"] for event in self.deals]}

    @cached_property
    def game(self) -> Game:
        return replay(self.sheet, self.rules)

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
        return {"round": self.round, "table": self.number, "seats": seats, "result": result}


@dataclass
class State:
    """A snapshot, to read and not to change. Players are keyed by their numbers."""

    log: Log
    undone: Mapping[int, int]  # an event's id, and the id of its undo
    details: dict[str, Any] = field(default_factory=dict)
    players: dict[int, Player] = field(default_factory=dict)
    clock: Clock | None = None
    plans: list[Plan] = field(default_factory=list)
    seated_by: dict[int, int] = field(default_factory=dict)  # the event that seated each round
    last_seating: int = 1
    attendance: list[tuple[int, int, bool]] = field(default_factory=list)  # player, from, present
    stand_ins: dict[tuple[int, int], int] = field(default_factory=dict)  # by round and absentee
    last_begun: int = 0  # the last round with a result, a deal, a game's penalty or a clock
    results: dict[RoundAndTable, Event] = field(default_factory=dict)
    deals: dict[RoundAndTable, list[Event]] = field(default_factory=dict)
    penalties: dict[RoundAndTable, list[Event]] = field(default_factory=dict)
    fines: dict[int, Amount] = field(default_factory=dict)  # points taken outside any game

    @property
    def title(self) -> str:
        return str(self.details["title"])

    @property
    def seed(self) -> int:
        return int(self.log[0].data["seed"])

    @cached_property
    def rules(self) -> Ruleset:
        return restore_ruleset(self.log[0].data["rules"])

    @property
    def table_size(self) -> int:
        return len(self.rules.seats)

    @property
    def seat_names(self) -> list[str]:
        return [WIND_NAMES[wind] for wind in self.rules.seats]

    @cached_property
    def flow(self) -> Flow:
        return self.rules.flow()

    @cached_property
    def point_value(self) -> Fraction:
        """The score that one point of the standings stands for; 0 if points go by place."""
        level = [self.flow.start] * self.table_size
        others = [0] * (self.table_size - 1)
        free, fined = (self.flow.placings(level, [due, *others])[0].points for due in (0, 1))
        return Fraction(0) if free == fined else 1 / (free - fined)

    @cached_property
    def rounds(self) -> list[list[Table]]:
        return [
            [self._table((round_, number), booked) for number, booked in enumerate(plan, 1)]
            for round_, plan in enumerate(self.plans, 1)
        ]

    def _table(self, where: RoundAndTable, booked: list[int]) -> Table:
        return Table(
            self.rules,
            self.flow,
            *where,
            tuple(self.players[one] for one in booked),
            tuple(self.players[self.stand_ins.get((where[0], one), one)] for one in booked),
            self.results.get(where),
            tuple(self.deals.get(where, ())),
            tuple(self.penalties.get(where, ())),
        )

    def tables(self) -> Iterator[Table]:
        return (table for tables in self.rounds for table in tables)

    def round(self, number: int) -> list[Table]:
        return self.rounds[whole(number, "the round", 1, len(self.plans)) - 1]

    def table(self, round_: int, number: int) -> Table:
        tables = self.round(round_)
        return tables[whole(number, f"a table of round {round_}", 1, len(tables)) - 1]

    @property
    def current_round(self) -> int | None:
        """The first round that lacks a result; None when all are in."""
        return next((table.round for table in self.tables() if not table.result), None)

    def player(self, name: str) -> Player:
        """The player with this name or id. An unknown or ambiguous one is refused."""
        if found := self.find_player(name):
            return found
        if near := " or ".join(repr(player.name) for player in self.search(name)[:_SUGGESTED]):
            raise TournamentError(f"unknown player {quote(name)}; did you mean {near}?")
        raise TournamentError(unknown("player", name, (p.name for p in self.players.values())))

    def find_player(self, text: str) -> Player | None:
        """By name as it is spelled, then by id, and last by a name that is typed loosely."""
        by_name = {player.name: player for player in self.players.values()}
        by_id = {player.id: player for player in self.players.values() if player.id}
        try:
            for players, loosely in (by_name, False), (by_id, False), (by_name, True):
                if key := find_name(text, players, loosely=loosely):
                    return players[key]
        except AmbiguousNameError as error:
            raise TournamentError(str(error)) from None
        return None

    def search(self, text: str) -> list[Player]:
        """Those with this id, or with these words in their name. The very name comes first."""
        typed = spelling(text)
        found = [
            player
            for player in self.players.values()
            if (player.id and spelling(player.id) == typed) or fits_search(text, player.name)
        ]
        return sorted(found, key=lambda player: spelling(player.name) != typed)

    def tables_of(self, player: Player) -> list[Table]:
        return [table for table in self.tables() if player in table.players]

    def table_of(self, player: Player, round_: int) -> Table:
        for table in self.round(round_):
            if player in table.players:
                return table
        raise TournamentError(f"{player.name} has no seat in round {round_}")

    def present(self, round_: int) -> list[int]:
        """The players, substitutes aside, who are in the tournament for this round."""
        latest = {player: here for player, first, here in self.attendance if first <= round_}
        return sorted(player for player, here in latest.items() if here)

    def seated(self, round_: int) -> list[int]:
        """Everyone who sits at a table in this round, table by table."""
        plan = self.plans[round_ - 1] if round_ <= len(self.plans) else []
        return [self.stand_ins.get((round_, one), one) for table in plan for one in table]
