import doctest
from collections import Counter
from importlib import import_module
from itertools import combinations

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

MUST_HOLD = [(16, 5), (20, 5), (28, 9), (32, 8), (36, 8), (40, 10), (44, 8), (52, 10), (60, 11)]
MUST_HOLD += [(84, 11), (200, 12)]
LONGEST = {4: 1, 8: 1, 12: 1, 16: 5, 20: 5, 24: 7, 28: 9, 32: 10, 36: 11, 40: 13, 44: 14}
LONGEST |= {48: 15, 52: 17, 56: 18, 60: 19}


def plain(players):
    return [Entrant()] * players


def pairs(rounds):
    return Counter(frozenset(p) for tables in rounds for t in tables for p in combinations(t, 2))


def wind_spread(rounds):
    taken = Counter(seat for tables in rounds for table in tables for seat in enumerate(table))
    rows = [[taken[wind, player] for wind in range(4)] for _, player in taken]
    return max(max(row) - min(row) for row in rows)


def assert_seated(rounds, players):
    for tables in rounds:
        assert {len(table) for table in tables} == {4}
        assert sorted(player for table in tables for player in table) == sorted(players)


@pytest.mark.parametrize("players", [*range(4, 201, 4), 204, 216])
def test_designs_have_no_repeat_and_are_as_long_as_documented(players):
    for design in designs(players, 4):
        assert_seated(design, range(players))
        assert max(pairs(design).values()) == 1
    assert max(map(len, designs(players, 4))) >= LONGEST.get(players, 21 if players <= 200 else 17)


@pytest.mark.parametrize(("players", "count"), [*MUST_HOLD, (24, 6), (32, 10), (48, 12), (4, 1)])
def test_no_repeats_and_winds_within_one_after_every_round(players, count):
    rounds = seat_rounds(plain(players), count, seed=players)
    assert len(rounds) == count
    assert_seated(rounds, range(players))
    assert max(pairs(rounds).values()) == 1
    assert all(wind_spread(rounds[:played]) <= 1 for played in range(1, count + 1))


@pytest.mark.parametrize(("players", "count", "each"), [(12, 4, 3), (8, 3, 3), (16, 8, 9)])
def test_unavoidable_repeats_are_shared_equally(players, count, each):
    rounds = seat_rounds(plain(players), count)
    met = pairs(rounds)
    assert max(met.values()) == 2
    repeats = Counter(player for pair, times in met.items() if times == 2 for player in pair)
    assert repeats == dict.fromkeys(range(players), each)
    assert count_clashes(plain(players), rounds).repeats.bound > 0


@pytest.mark.parametrize(("players", "count"), [(16, 4), (24, 6), (40, 10), (40, 12), (60, 11)])
def test_teams_of_four_never_meet(players, count):
    entrants = [Entrant(team=str(player % (players // 4))) for player in range(players)]
    met = pairs(seat_rounds(entrants, count))
    assert max(met.values()) == 1
    assert all(entrants[one] != entrants[other] for one, other in met)


def test_a_large_country_meets_itself_no_more_than_it_must():
    entrants = [Entrant(country="NL" if player % 5 < 2 else None) for player in range(40)]
    clashes = count_clashes(entrants, seat_rounds(entrants, 4))
    assert (clashes.repeats.found, clashes.country) == (0, Count(24, 24))


def test_repeats_outrank_teams():
    entrants = [Entrant(team=str(player // 4)) for player in range(16)]
    clashes = count_clashes(entrants, seat_rounds(entrants, 5))
    assert (clashes.repeats, clashes.team) == (Count(0, 0), Count(24, 24))


def test_priorities_match_exhaustive_search():
    entrants = [Entrant(team=t, country=c) for t, c in zip("AABBCCDD", "XXXXXYYY", strict=True)]

    def rating(rounds):
        clashes = count_clashes(entrants, rounds)
        return clashes.repeats.found, clashes.team.found, clashes.country.found

    every = combinations(partitions(list(range(8))), 2)
    assert rating(seat_rounds(entrants, 2)) == min(map(rating, every))


def test_nobody_returns_to_a_table_in_a_large_room():
    rounds = seat_rounds(plain(120), 8)
    assert len({(p, n) for tables in rounds for n, t in enumerate(tables) for p in t}) == 120 * 8


def test_a_seed_gives_the_same_seating_for_ever():
    entrants = [Entrant(team=str(player // 2), country="ABC"[player % 3]) for player in range(12)]
    assert seat_rounds(entrants, 3, seed=7)[-1] == ((5, 9, 1, 7), (2, 10, 8, 0), (11, 3, 4, 6))
    assert len({seat_rounds(plain(16), 2, seed=seed) for seed in (-1, 0, 1)}) == 3


def test_progress_rises_to_one():
    told = []
    seat_rounds([Entrant(country="AB"[p % 2]) for p in range(12)], 3, progress=told.append)
    assert len(told) > 2
    assert told == sorted(told)
    assert (told[0] >= 0, told[-1]) == (True, 1)


def test_a_substitute_inherits_the_leavers_opponents():
    plan = seat_rounds(plain(28), 9)
    active = [player for player in range(29) if player != 5]
    rest = reseat(plain(29), 6, played=plan[:3], active=active, planned=plan[3:])
    assert_seated(rest, active)
    assert max(pairs(plan[:3] + rest).values()) == 1
    assert wind_spread(plan[:3] + rest) <= 1


@pytest.mark.parametrize("active", [range(4, 40), range(44), range(3, 43)])
@pytest.mark.parametrize("keep_plan", [True, False])
def test_reseating_a_changed_field(active, keep_plan):
    plan = seat_rounds(plain(40), 6)
    rest = reseat(plain(44), 4, played=plan[:2], active=active, planned=plan[2:] * keep_plan)
    assert len(rest) == 4
    assert_seated(rest, active)
    assert max(pairs(plan[:2] + rest).values()) == 1
    assert wind_spread(plan[:2] + rest) <= 1


def test_reseating_makes_up_for_lopsided_winds():
    played = [[(0, 1, 2, 3)]] * 2
    rest = reseat(plain(4), 6, played=played, active=range(4))
    assert wind_spread([*played, *rest]) == 0
    assert reseat(plain(4), 0, played=played, active=range(4)) == ()


def test_reseating_parts_players_who_lack_the_same_wind():
    played = seat_rounds(plain(120), 3)
    rest = reseat(plain(120), 1, played=played, active=range(120))
    assert max(pairs(played + rest).values()) == 1
    assert wind_spread(played + rest) == 0


def test_a_final_seats_by_place_on_fresh_winds():
    played = [[(0, 1, 2, 3), (4, 5, 6, 7)]]
    final = seat_final([7, 2, 5, 0, 1, 3, 4, 6], played=played)
    assert [set(table) for table in final] == [{7, 2, 5, 0}, {1, 3, 4, 6}]
    assert wind_spread([*played, final]) == 1


def partitions(players):
    if not players:
        yield []
        return
    for mates in combinations(players[1:], 3):
        for rest in partitions([player for player in players[1:] if player not in mates]):
            yield [(players[0], *mates), *rest]


@pytest.mark.parametrize("seed", range(3))
def test_swiss_has_the_fewest_repeats_and_nearly_the_closest_tables(seed):
    played = seat_rounds(plain(20), 2, seed=seed)
    ranking, met = [11, 3, 8, 0, 19, 5, 14, 2, 7, 16, 9, 12], pairs(played)

    def cost(tables):
        new = pairs([tables])
        gaps = sum((ranking.index(one) - ranking.index(other)) ** 2 for one, other in new)
        return sum(met[pair] for pair in new), gaps

    tables = seat_swiss(ranking, played=played, seed=seed)
    assert_seated([tables], ranking)
    assert ranking[0] in tables[0]
    repeats, gaps = min(map(cost, partitions(ranking)))
    assert cost(tables) <= (repeats, gaps * 1.05)


def test_clashes_of_a_seating_counted_on_paper():
    entrants = [Entrant(team="A", country="X")] * 2 + [Entrant(team="", country="X")] * 2 + plain(4)
    rounds = [[(0, 1, 2, 3), (4, 5, 6, 7)], [(0, 1, 2, 4), (3, 5, 6, 7)]]
    assert vars(count_clashes(entrants, rounds)) == {
        "repeats": Count(6, 4),
        "most_meetings": Count(2, 1),
        "team": Count(2, 0),
        "country": Count(9, 4),
        "wind_spread": Count(2, 1),
        "same_table": Count(6, 0),
    }
    assert set(vars(count_clashes(entrants, [])).values()) == {Count(0, 0)}


def test_no_seating_beats_a_bound():
    entrants = [Entrant(team="AAABBCCD"[p], country="XYXYXYXX"[p]) for p in range(8)]
    for second, third in combinations(partitions(list(range(8))), 2):
        rounds = [[(0, 1, 4, 8)], second, third]
        for some in rounds, rounds[1:]:
            counts = vars(count_clashes([*entrants, Entrant(team="A")], some)).values()
            assert all(count.found >= count.bound for count in counts)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: seat_rounds(plain(18), 3), "field of 18; add 2 substitutes"),
        (lambda: seat_rounds([], 3), "no players"),
        (lambda: seat_rounds(plain(8), 0), "from 1 to 1000, not '0'"),
        (lambda: seat_rounds(plain(8), 10**9), "from 1 to 1000"),
        (lambda: reseat(plain(4), 1, played=[], active=[0, 1, 2, 4]), "'4' in the active players"),
        (lambda: reseat(plain(4), 1, played=[[(0, 1, 2)]], active=range(4)), "a table of 3"),
        (lambda: seat_swiss([0, 1, 2, 2]), "player 2 is in the ranking twice"),
        (lambda: seat_final([0, 1, 2, -3]), "not the index of a player"),
        (lambda: count_clashes(plain(4), [[(0, 1, 1, 2)]]), "player 1 is in round 1 twice"),
    ],
)
def test_bad_input_is_refused_by_name(call, message):
    with pytest.raises(SeatingError, match=message):
        call()


def test_the_example_in_the_docstring():
    failed, attempted = doctest.testmod(import_module("mahjong_tools.tournament.seating"))
    assert attempted and not failed
