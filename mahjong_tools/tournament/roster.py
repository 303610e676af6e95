"""The players while an event is drafted, with the newcomers and substitutes that it adds."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import asdict, replace
from itertools import count
from typing import Any

from mahjong_tools.people import spelling
from mahjong_tools.tournament.errors import TournamentError
from mahjong_tools.tournament.players import MOST_PLAYERS, Player, checked_player
from mahjong_tools.tournament.seating import Entrant
from mahjong_tools.tournament.state import State

_SUBSTITUTES = "\0"  # the name of their team, which no real team can have


class Roster:
    """The players, and those whom this event adds. A number is never given out twice."""

    def __init__(self, state: State | None = None) -> None:
        self.players = dict(state.players) if state else {}
        self.added: list[dict[str, Any]] = []
        log = state.log if state else ()
        self._numbers = count(sum(len(event.data.get("players", ())) for event in log))

    def add(self, player: Player) -> int:
        player = replace(checked_player(player, self.players.values()), number=next(self._numbers))
        self.players[player.number] = player
        self.added.append(asdict(player))
        return player.number

    def add_member(self, player: Player) -> int:
        """A new member of a league."""
        if len(self.players) == MOST_PLAYERS:
            raise TournamentError(f"a league has at most {MOST_PLAYERS:,} members")
        return self.add(replace(player, substitute=False))

    def substitutes(self, wanted: int, busy: Collection[int]) -> list[int]:
        free = [n for n, player in self.players.items() if player.substitute and n not in busy]
        while len(free) < wanted:
            taken = {spelling(player.name) for player in self.players.values()}
            names = (f"Substitute {n}" for n in count(1))
            name = next(name for name in names if spelling(name) not in taken)
            free.append(self.add(Player(name, substitute=True)))
        return free[:wanted]

    def entrants(self, spread_substitutes: bool = True) -> list[Entrant]:
        """The players for seating, by number. Substitutes form a team, to be kept apart."""
        entrants = [Entrant()] * (max(self.players) + 1)
        for number, player in self.players.items():
            team = _SUBSTITUTES if player.substitute and spread_substitutes else player.team
            entrants[number] = Entrant(team=team, country=player.country)
        return entrants
