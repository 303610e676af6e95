"""Counting the clashes of a seating, such as repeated opponents, each with a lower bound."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

from mahjong_tools.tournament.seating.model import (
    USUAL_TABLE_SIZE,
    Entrant,
    Rounds,
    check_rounds,
    meetings,
    seats,
)


@dataclass(frozen=True)
class Count:
    """How many were `found`. No seating has fewer than `bound`, which may be out of reach."""

    found: int
    bound: int


@dataclass(frozen=True)
class Clashes:
    repeats: Count  # meetings of a pair after its first
    most_meetings: Count  # of any one pair
    team: Count  # meetings of team-mates
    country: Count  # meetings of compatriots
    wind_spread: Count  # the widest gap between a player's commonest and rarest wind
    same_table: Count  # visits of a player to a table after the first


def count_clashes(
    entrants: Sequence[Entrant], rounds: Rounds, *, table_size: int = USUAL_TABLE_SIZE
) -> Clashes:
    """The clashes in any rounds, however they were seated and whoever sat some out."""
    check_rounds(rounds, table_size, "round", len(entrants))
    met = meetings(rounds)
    games = Counter(player for player, _, _ in seats(rounds))
    repeats = met.total() - len(met)
    most_opponents = (table_size - 1) * max(games.values(), default=0)
    return Clashes(
        repeats=Count(repeats, _least_repeats(rounds, games, table_size)),
        most_meetings=Count(
            max(met.values(), default=0), _divide_up(most_opponents, max(1, len(games) - 1))
        ),
        team=count_group_meetings([entrant.team for entrant in entrants], rounds, table_size),
        country=count_group_meetings([entrant.country for entrant in entrants], rounds, table_size),
        wind_spread=_wind_spread(rounds, games, table_size),
        same_table=_same_table(rounds, games),
    )


def count_group_meetings(labels: Sequence[str | None], rounds: Rounds, table_size: int) -> Count:
    """Meetings of players with the same label, a team or a country.

    The bound holds for seatings with no more repeated opponents than this one has.
    """
    met = meetings(rounds)
    repeats = met.total() - len(met)
    found = sum(times for (a, b), times in met.items() if labels[a] and labels[a] == labels[b])
    crowded: Counter[str | None] = Counter()
    games: Counter[str | None] = Counter()
    for tables in rounds:
        present = Counter(labels[player] for table in tables for player in table)
        games += present
        crowded.update({label: _fewest_pairs(size, len(tables)) for label, size in present.items()})
    sizes = Counter(labels[player] for player in {player for player, _, _ in seats(rounds)})
    bound = 0
    for label, size in sizes.items():
        if label:
            # Members who have run out of outsiders to meet must meet each other.
            outside = size * (sizes.total() - size) + repeats
            bound += max(crowded[label], _divide_up((table_size - 1) * games[label] - outside, 2))
    return Count(found, bound)


def _least_repeats(rounds: Rounds, games: Counter[int], table_size: int) -> int:
    short = sum(max(0, (table_size - 1) * count - (len(games) - 1)) for count in games.values())
    # With fewer tables than a table has seats, those who sat together cannot all be parted.
    fields = [{player for table in tables for player in table} for tables in rounds]
    unsplit = sum(
        len(rounds[0]) * _fewest_pairs(table_size, len(rounds[0]))
        for field in fields[1:]
        if field and field == fields[0]
    )
    return max(_divide_up(short, 2), unsplit)


def _wind_spread(rounds: Rounds, games: Counter[int], table_size: int) -> Count:
    taken = Counter((player, wind) for player, _, wind in seats(rounds))
    rows = [[taken[player, wind] for wind in range(table_size)] for player in games]
    spread = max((max(row) - min(row) for row in rows), default=0)
    uneven = any(count % table_size for count in games.values())
    return Count(spread, 1 if uneven else 0)


def _same_table(rounds: Rounds, games: Counter[int]) -> Count:
    visited = {(player, number) for player, number, _ in seats(rounds)}
    room = max(map(len, rounds), default=0)
    bound = sum(max(0, count - room) for count in games.values())
    return Count(games.total() - len(visited), bound)


def _fewest_pairs(players: int, tables: int) -> int:
    """The pairs that share a table when players are spread as thinly as they can be."""
    each, extra = divmod(players, tables)
    return tables * comb(each, 2) + extra * each


def _divide_up(total: int, parts: int) -> int:
    """Division, rounded up."""
    return -(-total // parts)
