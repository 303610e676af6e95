"""Standings, in exact fractions and by the ruleset's ranking."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, TypeVar

from mahjong_core.play.flow import Placing
from mahjong_core.play.payments import Amount, as_number
from mahjong_tools.tournament.players import Player
from mahjong_tools.tournament.state import State


@dataclass(frozen=True)
class Total:
    """Sums over `games`, with every penalty taken off."""

    place: int
    name: str
    points: Fraction
    score: Amount
    games: int

    def to_dict(self) -> dict[str, Any]:
        return {
            "place": self.place,
            "name": self.name,
            "points": as_number(self.points),
            "score": as_number(self.score),
            "exact_points": str(self.points),
            "games": self.games,
        }


@dataclass(frozen=True)
class Standing(Total):
    player: Player

    def to_dict(self) -> dict[str, Any]:
        player = self.player
        return super().to_dict() | {"id": player.id, "country": player.country, "team": player.team}


@dataclass(frozen=True)
class TeamStanding(Total):
    members: tuple[Player, ...]

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"members": [player.name for player in self.members]}


AnyTotal = TypeVar("AnyTotal", bound=Total)


def standings(state: State) -> list[Standing]:
    """Everyone who has a seat in some round, substitutes aside."""
    games: dict[Player, list[Placing]] = {}
    for table in state.tables():
        for seat, player in enumerate(table.players):
            games.setdefault(player, [])
            if table.result:
                games[player].append(table.placings[seat])
    lines = [
        Standing(
            0,
            player.name,
            sum((game.points for game in games[player]), Fraction(0)) - state.fines.get(number, 0),
            sum(game.score for game in games[player]),
            len(games[player]),
            player,
        )
        for number, player in state.players.items()
        if player in games and not player.substitute
    ]
    return placed(lines, state.flow.ranking.by)


def team_standings(state: State) -> list[TeamStanding]:
    teams: dict[str, list[Standing]] = {}
    for line in standings(state):
        if line.player.team:
            teams.setdefault(line.player.team, []).append(line)
    lines = [
        TeamStanding(
            0,
            team,
            sum((member.points for member in members), Fraction(0)),
            sum(member.score for member in members),
            sum(member.games for member in members),
            tuple(member.player for member in members),
        )
        for team, members in teams.items()
    ]
    return placed(lines, state.flow.ranking.by)


def placed(lines: list[AnyTotal], by: Sequence[str]) -> list[AnyTotal]:
    """Best first, by these fields in turn, and each with its place. Equals share a place."""

    def sort_key(line: AnyTotal) -> tuple[Amount, ...]:
        return tuple(getattr(line, key) for key in by)

    places: dict[tuple[Amount, ...], int] = {}
    return [
        replace(line, place=places.setdefault(sort_key(line), at))
        for at, line in enumerate(sorted(lines, key=sort_key, reverse=True), 1)
    ]


def progress_of(state: State) -> str:
    """How far the standings go, in words."""
    tables, rounds = list(state.tables()), len(state.plans)
    done = sum(bool(table.result) for table in tables)
    complete = (state.current_round or rounds + 1) - 1
    if complete and done == sum(table.round <= complete for table in tables):
        return f"after round {complete} of {rounds}"
    return f"with {done} of {len(tables)} results in"
