"""Seating at tables of three."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from mahjong_tools.tournament.seating import (
    Count,
    Entrant,
    SeatingError,
    count_clashes,
    reseat,
    seat_final,
    seat_rounds,
    seat_swiss,
)
from mahjong_tools.tournament.seating.designs import designs
from mahjong_tools.tournament.seating.model import in_tables
from mahjong_tools.tournament.seating.opponents import SeatSwaps
from mahjong_tools.tournament.seating.search import Chance


def plain(players):
    return [Entrant()] * players


def pairs(rounds):
    return Counter(frozenset(p) for tables in rounds for t in tables for p in combinations(t, 2))


def wind_spread(rounds):
    taken = Counter(seat for tables in rounds for table in tables for seat in enumerate(table))
    rows = [[taken[wind, player] for wind in range(3)] for _, player in taken]
    return max(max(row) - min(row) for row in rows)


def assert_seated(rounds, players):
    for tables in rounds:
        assert {len(table) for table in tables} == {3}
        assert sorted(player for table in tables for player in table) == sorted(players)


def test_designs_have_no_repeat_and_are_as_long_as_documented():
    for players in range(3, 202, 3):
        known = designs(players, 3)
        for design in known:
            assert_seated(design, range(players))
            assert max(pairs(design).values()) == 1
        # A round takes two new opponents. Only 6 and 12 players cannot use them all up.
        longest = {6: 1, 12: 4}.get(players, (players - 1) // 2 if players <= 48 else 17)
        assert max(map(len, known)) >= longest, players


@pytest.mark.parametrize(("players", "count"), [(3, 1), (9, 4), (12, 4), (15, 7), (18, 8)])
def test_no_repeats_and_winds_within_one_after_every_round(players, count):
    rounds = seat_rounds(plain(players), count, table_size=3, seed=players)
    assert len(rounds) == count
    assert_seated(rounds, range(players))
    assert max(pairs(rounds).values()) == 1
    assert all(wind_spread(rounds[:played]) <= 1 for played in range(1, count + 1))


@pytest.mark.parametrize(("players", "count", "teams"), [(9, 3, 3), (15, 6, 5), (24, 5, 6)])
@pytest.mark.parametrize("label", ["team", "country"])
def test_teams_and_countries_are_kept_apart(players, count, teams, label):
    entrants = [Entrant(**{label: str(player % teams)}) for player in range(players)]
    met = pairs(seat_rounds(entrants, count, table_size=3))
    assert max(met.values()) == 1
    assert all(entrants[one] != entrants[other] for one, other in met)


def test_the_search_prices_its_moves_rightly():
    random, chance = Random(1), Chance(1)
    draft = [in_tables(random.sample(range(9), 9), 3) for _ in range(6)]
    prices = [[one * other % 5 for other in range(9)] for one in range(9)]
    problem = SeatSwaps(draft, [[0] * 9 for _ in range(9)], prices, repeat=7)
    for _ in range(50):
        move = problem.propose(chance)
        move.make()
        problem.cost += move.change
        met = pairs(problem.draft()).items()
        assert problem.cost == sum(7 * (n - 1) ** 2 + n * prices[a][b] for (a, b), n in met)


def test_reseating_with_a_table_fewer():
    plan = seat_rounds(plain(24), 5, table_size=3)
    rest = reseat(plain(24), 3, played=plan[:2], active=range(21), planned=plan[2:], table_size=3)
    assert_seated(rest, range(21))
    assert max(pairs(plan[:2] + rest).values()) == 1
    assert wind_spread(plan[:2] + rest) <= 1


def test_rounds_by_standing():
    played = [[(0, 1, 2), (3, 4, 5), (6, 7, 8)]]
    final = seat_final([1, 0, 8, 2, 3, 4, 5, 6, 7], played=played, table_size=3)
    assert [set(table) for table in final] == [{1, 0, 8}, {2, 3, 4}, {5, 6, 7}]
    swiss = seat_swiss(range(9), played=played, table_size=3)
    assert [set(table) for table in swiss] == [{0, 3, 6}, {1, 4, 7}, {2, 5, 8}]


def test_clashes_counted_on_paper():
    entrants = [Entrant(team="A")] * 3 + plain(3)
    rounds = [[(0, 1, 2), (3, 4, 5)], [(1, 0, 3), (2, 5, 4)], [(4, 2, 0), (5, 3, 1)]]
    assert vars(count_clashes(entrants, rounds, table_size=3)) == {
        "repeats": Count(6, 4),  # 0-1, 0-2, 1-3, 2-4, 3-5 and 4-5
        "most_meetings": Count(2, 2),
        "team": Count(5, 3),
        "country": Count(0, 0),
        "wind_spread": Count(0, 0),
        "same_table": Count(8, 6),
    }


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: seat_rounds(plain(8), 2, table_size=3), "three .* of 8; add 1 substitute"),
        (lambda: seat_rounds(plain(10), 2, table_size=5), "seats three or four, not '5'"),
        (lambda: seat_final([0, 1, 2], played=[[(0, 1, 2, 3)]], table_size=3), "4, not of three"),
    ],
)
def test_bad_input_is_refused_by_name(call, message):
    with pytest.raises(SeatingError, match=message):
        call()
