"""A league: any members play on any day. Each public function gives the data of its events."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import date, datetime
from typing import Any

from mahjong_core.errors import quote
from mahjong_core.model.seats import SEATS_IN_WORDS
from mahjong_tools.people import spelling
from mahjong_tools.tournament.errors import TournamentError, UnknownPlayerError
from mahjong_tools.tournament.players import Player
from mahjong_tools.tournament.roster import Roster
from mahjong_tools.tournament.state import State
from mahjong_tools.tournament.store import Event
from mahjong_tools.tournament.table import Table
from mahjong_tools.tournament.values import stored

Data = dict[str, Any]
# The names that may join the league; True lets any name join that nobody has.
Newcomers = Collection[str] | bool
_Outline = tuple[str, frozenset[tuple[int, int | str]]]  # a game's day, and who scored what


def today() -> date:
    return datetime.now().astimezone().date()


def founding(players: Sequence[Player]) -> Data:
    roster = Roster()
    for player in players:
        roster.add_member(player)
    return {"league": True, "players": roster.added, "round": 1, "rounds": []}


def joining(state: State, player: Player) -> Data:
    roster = Roster(state)
    roster.add_member(player)
    return {"players": roster.added}


class Members:
    """Finds the members that names mean, and lets the `new` join."""

    def __init__(self, state: State, new: Newcomers) -> None:
        self._state, self._roster = state, Roster(state)
        self._any_may_join = new is True
        self._named_as_new = set() if isinstance(new, bool) else set(map(spelling, new))
        self._numbers = {spelling(one.name): one.number for one in state.players.values()}

    def joinings(self) -> list[tuple[str, Data]]:
        """The event for those who have joined, if any has."""
        return [("joining", {"players": self._roster.added})] if self._roster.added else []

    def seats(self, names: Sequence[str]) -> list[int]:
        """The numbers of a game's players."""
        size = self._state.table_size
        if len(names) != size:
            raise TournamentError(
                f"a game under {self._state.rules.name} has {SEATS_IN_WORDS[size]} players,"
                f" not {len(names)}"
            )
        seats = [self.number(name) for name in names]
        for number in seats:
            if seats.count(number) > 1:
                raise TournamentError(f"{self._roster.players[number].name} is named twice")
        return seats

    def number(self, name: str) -> int:
        if not (typed := spelling(name)):
            raise TournamentError("a name is left blank")
        if typed not in self._numbers:
            if typed not in self._named_as_new and (member := self._member(name)):
                return member.number
            self._numbers[typed] = self._roster.add_member(Player(name))
        return self._numbers[typed]

    def _member(self, name: str) -> Player | None:
        """The member whose name is typed loosely here; None for a name that may join."""
        try:
            member = self._state.player(name)
        except UnknownPlayerError as error:
            if self._any_may_join:
                return None
            joint = " A" if str(error).endswith("?") else ". A"
            raise UnknownPlayerError(f"{error}{joint} new member joins with --new") from None
        if self._any_may_join and spelling(member.id) != spelling(name):
            raise TournamentError(
                f"is {quote(name)} the member {quote(member.name)}, or new? Spell the member so,"
                " or say who is new, as --new NAME"
            )
        return member


def game(
    state: State, seats: list[int], outcome: Data, day: date | None, corrects: int | None
) -> Data:
    """A game on this `day`. By default that is today, or the day of the game that it `corrects`."""
    old = None if corrects is None else state.game(corrects)
    day = day or (old and old.day) or today()
    rests_on = {"game": old and old.number, "replaces": old and old.result and old.result.id}
    return {"date": day.isoformat(), "seats": seats, **rests_on, **outcome}


class KnownGames:
    """The stored games, to be recognised when they are sent again."""

    def __init__(self, state: State) -> None:
        self._games: dict[_Outline, list[Table]] = defaultdict(list)
        self._recognised: set[int] = set()
        games = {game.number: game for game in state.games}
        # A game may come again as it was before a correction, or as our export has it.
        for event in state.log:
            if event.kind == "game" and event.id not in state.undone:
                self._games[_outline(event.data)].append(games[event.data["game"] or event.id])
        for game in games.values():
            seats = [player.number for player in game.players]
            scores = [stored(placing.score) for placing in game.placings]
            exported = {"date": str(game.day), "seats": seats, "scores": scores}
            self._games[_outline(exported)].append(game)

    def recognise(self, data: Mapping[str, Any]) -> Event | None:
        """The result of a game with this day, these players and these scores; each only once."""
        for game in self._games[_outline(data)]:
            if game.number not in self._recognised:
                self._recognised.add(game.number)
                return game.result
        return None


def _outline(data: Mapping[str, Any]) -> _Outline:
    return data["date"], frozenset(zip(data["seats"], data["scores"], strict=True))
