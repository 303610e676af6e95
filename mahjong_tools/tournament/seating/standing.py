"""Seating one round by the ranking. The leader is at the first table, and so on down."""

from __future__ import annotations

from collections.abc import Sequence

from mahjong_tools.tournament.seating.model import (
    USUAL_TABLE_SIZE,
    Progress,
    Round,
    Rounds,
    check_field,
    check_rounds,
    frozen,
    in_tables,
    meeting_matrix,
    renamed,
    zeros,
)
from mahjong_tools.tournament.seating.opponents import SeatSwaps
from mahjong_tools.tournament.seating.search import Chance, anneal, stages
from mahjong_tools.tournament.seating.winds import balance_winds

_BUDGET = 6000  # of one search, for each player, in candidate moves weighed
_LARGEST_BUDGET = 400 * _BUDGET  # a larger field has so few repeats that it needs no more
_NEARNESS_HEAT = 0.95
_REPEATS_HEAT = 0.1


def seat_final(
    ranking: Sequence[int],
    *,
    played: Rounds = (),
    table_size: int = USUAL_TABLE_SIZE,
    seed: int = 0,
) -> Round:
    """Tables filled in the order of `ranking`, which starts with the leader, whoever has met."""
    _check(ranking, played, table_size)
    return frozen(balance_winds([in_tables(ranking, table_size)], played, Chance(seed)))[0]


def seat_swiss(
    ranking: Sequence[int],
    *,
    played: Rounds = (),
    table_size: int = USUAL_TABLE_SIZE,
    seed: int = 0,
    progress: Progress | None = None,
) -> Round:
    """As few repeats as we can find, and within that, opponents as near in the ranking."""
    _check(ranking, played, table_size)
    chance = Chance(seed)
    places = range(len(ranking))
    draft = [in_tables(places, table_size)]
    if len(ranking) > table_size:
        history = meeting_matrix(played, ranking)
        gaps = [[(one - other) ** 2 for other in places] for one in places]
        budget = min(_BUDGET * len(ranking), _LARGEST_BUDGET)
        outweighing = sum(map(sum, gaps))
        by_nearness = gaps, outweighing, _NEARNESS_HEAT
        by_repeats = zeros(len(ranking)), 1, _REPEATS_HEAT
        # The middle search ignores the ranking, so that nearness cannot shield a repeat.
        searches = by_nearness, by_repeats, by_nearness
        reports = stages(progress or (lambda _: None), 1, 1, 1)
        for (prices, repeat, heat), report in zip(searches, reports, strict=True):
            problem = SeatSwaps(draft, history, prices, repeat)
            draft = anneal(problem, chance, floor=0, budget=budget, heat=heat, progress=report)
    tables = sorted(sorted(table) for table in draft[0])
    return frozen(balance_winds(renamed([tables], ranking), played, chance))[0]


def _check(ranking: Sequence[int], played: Rounds, table_size: int) -> None:
    check_field(ranking, table_size, "the ranking")
    check_rounds(played, table_size, "played round")
