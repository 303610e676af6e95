"""Designs: schedules in which no two players meet twice, and which annealing would not find.

Each is a resolvable transversal design, or base rounds turned by a group. The parts that no
formula gives were found by computer search, and are in `designs.json`.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import product
from math import prod
from typing import Any

from mahjong_tools.tournament.seating.model import Draft, Matrix, renamed

_COLUMNS = 4  # of the difference matrices that are stored, or made from a ring


def designs(players: int, table_size: int) -> list[Draft]:
    """The schedules that we know for this many players, at least one.

    Players with neighbouring numbers are the last to meet, so that is where team-mates belong.
    """
    known = _transversal(players, table_size), _rotational(players, table_size)
    return [design for design in known if design]


def _transversal(players: int, table_size: int) -> Draft:
    """Split the players into a part for each seat, and put one of each part at every table.

    Between rounds each part moves along the tables by a different step. Players of one part
    never meet that way, so if a part fills whole tables, it goes on to play among itself.
    """
    tables = players // table_size
    group, shifts = _three_columns(tables) if table_size == 3 else _four_columns(tables)
    add = _addition(group)
    rounds = [
        [[part * tables + add[table][by] for part, by in enumerate(row)] for table in range(tables)]
        for row in shifts
    ]
    if tables % table_size == 0:
        inner = max(designs(tables, table_size), key=len)
        parts = [renamed(inner, range(start, players)) for start in range(0, players, tables)]
        rounds += [[table for part in same for table in part] for same in zip(*parts, strict=True)]
    return rounds


def _rotational(players: int, table_size: int) -> Draft:
    """Base rounds turned by each element of a group; the last few players stay where they are."""
    stored = _stored()["base_rounds"][str(table_size)].get(str(players))
    if stored is None:
        return []
    order = prod(stored["group"])
    rounds = []
    for turn in _addition(stored["group"]):
        moved = [start + step for start in range(0, stored["moving"], order) for step in turn]
        rounds += renamed(stored["rounds"], [*moved, *range(len(moved), players)])
    last = [player for table in rounds[-1] for player in table]
    return renamed(rounds, [last.index(player) for player in range(players)])


def _three_columns(order: int) -> tuple[list[int], Matrix]:
    """A difference matrix for tables of three. It lacks at most one row."""
    group, rows = _four_columns(order)
    if len(rows) == order:
        return group, [row[:3] for row in rows]
    if order % 2:
        return [order], [[0, a, 2 * a % order] for a in range(order)]
    # Modulo an even number the doubles come round again half way, so go on with the odd numbers.
    thirds = [*range(0, order, 2), *range(1, order - 1, 2)]
    return [order], [[0, a, third] for a, third in enumerate(thirds)]


def _four_columns(order: int) -> tuple[list[int], Matrix]:
    """A difference matrix: a group, and rows in which no two columns differ twice by the same."""
    if stored := _stored()["difference_matrices"].get(str(order)):
        return stored["group"], stored["rows"]
    factors = _prime_powers(order)
    group = [prime for prime, power in factors for _ in range(power)]
    rows = [[0] * _COLUMNS]
    for prime, power in factors:
        rows = [
            [high * prime**power + low for high, low in zip(row, part, strict=True)]
            for row in rows
            for part in _ring_rows(prime, power)
        ]
    return (group, rows) if len(rows) == order else ([order], _shifting_rows(order))


def _ring_rows(prime: int, power: int) -> Matrix:
    """The multiples of 0, 1, x and x + 1, in a ring where these four differ by units.

    That holds for polynomials modulo x**power - x - 1, and for x = 2 modulo a prime above 3.
    """
    if power == 1:
        return (
            [[a * by % prime for by in range(_COLUMNS)] for a in range(prime)] if prime > 3 else []
        )
    elements = list(product(range(prime), repeat=power))  # highest coefficient first
    number = {element: index for index, element in enumerate(elements)}
    add = _addition([prime] * power)
    rows = []
    for a, (carry, *middle, constant) in enumerate(elements):
        ax = number[(*middle, (constant + carry) % prime, carry)]
        rows.append([0, a, ax, add[a][ax]])
    return rows


def _shifting_rows(order: int) -> Matrix:
    """The first rows (0, a, 2a, 3a), before they wrap round: a third of a full matrix."""
    return [[a * by % order for by in range(_COLUMNS)] for a in range(max(1, order // 3))]


def _addition(group: Sequence[int]) -> Matrix:
    """The addition table of a product of cyclic groups, its elements numbered in order."""
    table = [[0]]
    for size in group:
        table = [
            [high * size + (a + b) % size for high in row for b in range(size)]
            for row in table
            for a in range(size)
        ]
    return table


def _prime_powers(number: int) -> list[tuple[int, int]]:
    factors = []
    for prime in range(2, number + 1):
        power = 0
        while number % prime == 0:
            number, power = number // prime, power + 1
        if power:
            factors.append((prime, power))
    return factors


@cache
def _stored() -> Any:
    return json.loads(files(__package__).joinpath("designs.json").read_text(encoding="utf-8"))
