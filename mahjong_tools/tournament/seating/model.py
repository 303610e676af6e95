"""The nouns of seating, and the checks on what callers pass."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, compress
from typing import TypeAlias

from mahjong_core.errors import MahjongError, quote
from mahjong_core.model.seats import SEATS_IN_WORDS
from mahjong_tools.tournament.values import counted

USUAL_TABLE_SIZE = 4
MOST_ROUNDS = 1000

Table: TypeAlias = tuple[int, ...]  # East first
Round: TypeAlias = tuple[Table, ...]
Progress: TypeAlias = Callable[[float], object]  # told the share of the work done, 0 to 1

Rounds: TypeAlias = Sequence[Sequence[Sequence[int]]]  # as callers pass them
Draft: TypeAlias = list[list[list[int]]]  # as searches change them
Matrix: TypeAlias = list[list[int]]


class SeatingError(MahjongError):
    """Players or rounds that cannot be seated."""


@dataclass(frozen=True, kw_only=True)
class Entrant:
    """What seating knows of a player. A blank team or country clashes with nobody."""

    team: str | None = None
    country: str | None = None


def in_tables(players: Sequence[int], size: int) -> list[list[int]]:
    return [list(players[first : first + size]) for first in range(0, len(players), size)]


def table_size_of(draft: Draft) -> int:
    return len(draft[0][0])


def renamed(rounds: Rounds, names: Sequence[int] | Mapping[int, int]) -> Draft:
    return [[[names[player] for player in table] for table in tables] for tables in rounds]


def copied(rounds: Rounds) -> Draft:
    return [[list(table) for table in tables] for tables in rounds]


def frozen(rounds: Rounds) -> tuple[Round, ...]:
    return tuple(tuple(tuple(table) for table in tables) for tables in rounds)


def seats(rounds: Rounds) -> Iterator[tuple[int, int, int]]:
    """Each seat taken, as (player, table number, wind)."""
    for tables in rounds:
        for number, table in enumerate(tables):
            for wind, player in enumerate(table):
                yield player, number, wind


def meetings(rounds: Rounds) -> Counter[tuple[int, int]]:
    """How often each pair of players, the lower first, shares a table."""
    return Counter(
        pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2)
    )


def meeting_matrix(rounds: Rounds, players: Sequence[int]) -> Matrix:
    """The meetings among `players`, indexed by their positions in that list."""
    position = {player: index for index, player in enumerate(players)}
    matrix = zeros(len(players))
    for (one, other), times in meetings(rounds).items():
        if one in position and other in position:
            matrix[position[one]][position[other]] = matrix[position[other]][position[one]] = times
    return matrix


def zeros(size: int) -> Matrix:
    return [[0] * size for _ in range(size)]


def nonzero_pairs(matrix: Matrix) -> Iterator[tuple[int, int]]:
    """The pairs, the lower first, whose entry is not 0. In a large event they are few."""
    for one, row in enumerate(matrix):
        for other in compress(range(one), row):
            yield other, one


def check_round_count(rounds: int, least: int) -> None:
    if type(rounds) is not int or not least <= rounds <= MOST_ROUNDS:
        raise SeatingError(f"rounds must be from {least} to {MOST_ROUNDS}, not {quote(rounds)}")


def _check_table_size(table_size: int) -> None:
    if type(table_size) is not int or table_size not in SEATS_IN_WORDS:
        sizes = " or ".join(SEATS_IN_WORDS.values())
        raise SeatingError(f"a table seats {sizes}, not {quote(table_size)}")


def check_field(
    players: Sequence[int], table_size: int, where: str, entrants: int | None = None
) -> None:
    """Refuse players who do not fill tables."""
    _check_table_size(table_size)
    if not players:
        raise SeatingError("there are no players to seat")
    if missing := -len(players) % table_size:
        raise SeatingError(
            f"tables of {SEATS_IN_WORDS[table_size]} cannot be filled from a field of "
            f"{len(players)}; add {counted(missing, 'substitute')}"
        )
    _check_players(players, where, entrants)


def check_rounds(rounds: Rounds, table_size: int, name: str, entrants: int | None = None) -> None:
    _check_table_size(table_size)
    for number, tables in enumerate(rounds, 1):
        where = f"{name} {number}"
        for table in tables:
            if len(table) != table_size:
                raise SeatingError(
                    f"{where} has a table of {len(table)}, not of {SEATS_IN_WORDS[table_size]}"
                )
        _check_players((player for table in tables for player in table), where, entrants)


def _check_players(players: Iterable[int], where: str, entrants: int | None) -> None:
    seen = set()
    for player in players:
        if type(player) is not int or player < 0 or (entrants is not None and player >= entrants):
            raise SeatingError(f"{quote(player)} in {where} is not the index of a player")
        if player in seen:
            raise SeatingError(f"player {player} is in {where} twice")
        seen.add(player)
