"""The tournament as it stands now. It is worked out from the log, and never stored."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from mahjong_core import Ruleset
from mahjong_core.errors import quote, unknown
from mahjong_core.model.seats import WIND_NAMES
from mahjong_core.play.flow import Flow, Ranking
from mahjong_core.play.payments import Amount
from mahjong_core.scoring.ruleset import restore_ruleset
from mahjong_tools.people import AmbiguousNameError, find_name, fits_search, near_names, spelling
from mahjong_tools.tournament.errors import TournamentError, UnknownPlayerError
from mahjong_tools.tournament.players import Player
from mahjong_tools.tournament.prizes import Prizes
from mahjong_tools.tournament.store import Event, Log
from mahjong_tools.tournament.table import NO_ROUND, Table
from mahjong_tools.tournament.values import whole

Plan = list[list[int]]  # a round's tables, as players' numbers, East first
RoundAndTable = tuple[int, int]  # round and table, from 1
MOST_ROUNDS = 100
CARRIES = {"all": Fraction(1), "half": Fraction(1, 2), "none": Fraction(0)}  # over a cut
_SUGGESTED = 4  # players offered for an unknown name


class Clock(NamedTuple):
    round: int
    started: datetime
    minutes: int

    @property
    def ends(self) -> datetime:
        return self.started + timedelta(minutes=self.minutes)


class Absence(NamedTuple):
    """Each game that the player misses in these rounds costs `charge`, in score."""

    player: int
    rounds: range
    charge: int


class Cut(NamedTuple):
    """Only these players go on to `round`, with the share `carry` of what they have."""

    event: int
    round: int
    players: frozenset[int]
    carry: Fraction


class Fine(NamedTuple):
    """Points off the standings. Only in a league has it a `day`."""

    event: int
    player: int
    points: Amount
    day: date | None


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
    last_begun: int = 0  # the last with a result, a deal, a clock, or a penalty not in advance
    results: dict[RoundAndTable, Event] = field(default_factory=dict)
    deals: dict[RoundAndTable, list[Event]] = field(default_factory=dict)
    penalties: dict[RoundAndTable, list[Event]] = field(default_factory=dict)
    fines: dict[int, Amount] = field(default_factory=dict)  # points taken outside any game
    each_fine: list[Fine] = field(default_factory=list)
    methods: dict[int, str] = field(default_factory=dict)  # how each round was seated
    swaps: dict[RoundAndTable, int] = field(default_factory=dict)  # each table's last swap
    came_in_late: set[tuple[int, int]] = field(default_factory=set)  # the keys of such stand-ins
    absences: list[Absence] = field(default_factory=list)  # of two, the later one holds
    cuts: list[Cut] = field(default_factory=list)
    disqualified: set[int] = field(default_factory=set)
    left_out: set[int] = field(default_factory=set)  # of the standings

    @property
    def is_league(self) -> bool:
        return bool(self.log[0].data.get("league"))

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
    def prizes(self) -> Prizes:
        return Prizes(self.flow, self.log[0].data.get("prizes", {}))

    @property
    def ranking(self) -> Ranking:
        return self.prizes.ranking

    @property
    def point_value(self) -> Fraction:
        """The score that one point of the standings stands for; 0 if points go by place."""
        return self.prizes.point_value

    @cached_property
    def rounds(self) -> list[list[Table]]:
        """Each round's tables. One of substitutes alone is not played, and so is not listed."""
        rounds = []
        for round_, plan in enumerate(self.plans, 1):
            tables = [self._table((round_, n), booked) for n, booked in enumerate(plan, 1)]
            rounds.append([table for table in tables if not table.is_idle] or tables)
        return rounds

    @cached_property
    def games(self) -> list[Table]:
        """A league's games, by day and then as they were entered."""
        games = [
            self._table(where, result.data["seats"], date.fromisoformat(result.data["date"]))
            for where, result in self.results.items()
            if where[0] == NO_ROUND
        ]
        return sorted(games, key=lambda game: (game.day, game.number))

    def _table(self, where: RoundAndTable, booked: list[int], day: date | None = None) -> Table:
        round_ = where[0]
        return Table(
            self.rules,
            self.flow,
            *where,
            tuple(self.players[one] for one in booked),
            tuple(self.players[self.stand_ins.get((round_, one), one)] for one in booked),
            self.results.get(where),
            tuple(self.deals.get(where, ())),
            tuple(self.penalties.get(where, ())),
            self.prizes,
            frozenset(at for at, one in enumerate(booked) if (round_, one) in self.came_in_late),
            day,
        )

    def tables(self) -> Iterator[Table]:
        """Every game, of the rounds or of the league."""
        return (table for tables in (*self.rounds, self.games) for table in tables)

    def check_scheduled(self) -> None:
        if self.is_league:
            raise TournamentError("a league has no rounds or seating; `game` enters a game")

    def check_league(self, what: str) -> None:
        if not self.is_league:
            raise TournamentError(f"{what} is for a league, and this event has rounds")

    def round(self, number: int) -> list[Table]:
        self.check_scheduled()
        return self.rounds[whole(number, "the round", 1, len(self.plans)) - 1]

    def table(self, round_: int, number: int) -> Table:
        tables = self.round(round_)
        whole(number, f"a table of round {round_}", 1, len(self.plans[round_ - 1]))
        for table in tables:
            if table.number == number:
                return table
        raise TournamentError(f"round {round_}, table {number} has only substitutes, and no game")

    def game(self, number: int) -> Table:
        """A league's game, by the number of the event that entered or last corrected it."""
        self.check_league("a game's number")
        for game in self.games:
            if game.result and number in (game.number, game.result.id):
                return game
        raise TournamentError(f"there is no game {quote(number)}; `games` lists them")

    def seating_of(self, where: RoundAndTable) -> int | None:
        """The event that last changed who sits at a table."""
        return self.swaps.get(where, self.seated_by.get(where[0]))

    def swaps_from(self, first_round: int) -> list[int]:
        return sorted({swap for (round_, _), swap in self.swaps.items() if round_ >= first_round})

    @property
    def current_round(self) -> int | None:
        """The first round that lacks a result; None when all are in."""
        return next((table.round for table in self.tables() if not table.result), None)

    @property
    def last_start(self) -> int:
        """The event that last started a clock, even if it is undone; 0 if none has."""
        return next((event.id for event in reversed(self.log) if event.kind == "clock"), 0)

    def player(self, name: str) -> Player:
        """The player with this name or id. An unknown or ambiguous one is refused."""
        if found := self.find_player(name):
            return found
        names = [player.name for player in self.players.values()]
        near = [player.name for player in self.search(name)] or near_names(name, names)
        if offered := " or ".join(map(repr, near[:_SUGGESTED])):
            raise UnknownPlayerError(f"unknown player {quote(name)}; did you mean {offered}?")
        raise UnknownPlayerError(unknown("player", name, names))

    def find_player(self, text: str) -> Player | None:
        """By name as it is spelled, then by id, and last by a name that is typed loosely."""
        by_name, by_id = self._by_name_and_id
        if text in by_name:
            return by_name[text]
        try:
            for players, loosely in (by_name, False), (by_id, False), (by_name, True):
                if key := find_name(text, players, loosely=loosely):
                    return players[key]
        except AmbiguousNameError as error:
            raise TournamentError(str(error)) from None
        return None

    @cached_property
    def _by_name_and_id(self) -> tuple[dict[str, Player], dict[str, Player]]:
        players = self.players.values()
        return {p.name: p for p in players}, {p.id: p for p in players if p.id}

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
