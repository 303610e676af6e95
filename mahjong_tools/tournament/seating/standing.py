"""Seating one round by the ranking. The leader is at the first table, and so on down."""

from __future__ import annotations

from collections.abc import Sequence

from mahjong_tools.tournament.seating.model import (
    SEATS,
    Round,
    Rounds,
    check_field,
    check_rounds,
    frozen,
    in_fours,
    meeting_matrix,
    renamed,
)
from mahjong_tools.tournament.seating.opponents import SeatSwaps
from mahjong_tools.tournament.seating.search import Chance, anneal
from mahjong_tools.tournament.seating.winds import balance_winds

_BUDGET = 6000  # of one search, for each player, in candidate moves weighed
_NEARNESS_HEAT = 0.95
_REPEATS_HEAT = 0.1


def seat_final(ranking: Sequence[int], *, played: Rounds = (), seed: int = 0) -> Round:
    """Places 1-4, 5-8 and so on, whoever has met. `ranking` lists players from the leader down."""
    _check(ranking, played)
    return frozen(balance_winds([in_fours(ranking)], played, Chance(seed)))[0]


def seat_swiss(ranking: Sequence[int], *, played: Rounds = (), seed: int = 0) -> Round:
    """As few repeats as we can find, and within that, opponents as near in the ranking."""
    _check(ranking, played)
    chance = Chance(seed)
    places = range(len(ranking))
    draft = [in_fours(places)]
    if len(ranking) > SEATS:
        history = meeting_matrix(played, ranking)
        gaps = [[(one - other) ** 2 for other in places] for one in places]
        free = [[0 for _ in places] for _ in places]
        budget = _BUDGET * len(ranking)
        outweighing = sum(map(sum, gaps))
        by_nearness = gaps, outweighing, _NEARNESS_HEAT
        by_repeats = free, 1, _REPEATS_HEAT
        # The middle search ignores the ranking, so that nearness cannot shield a repeat.
        for prices, repeat, heat in by_nearness, by_repeats, by_nearness:
            problem = SeatSwaps(draft, history, prices, repeat)
            draft = anneal(problem, chance, floor=0, budget=budget, heat=heat)
    tables = sorted(sorted(table) for table in draft[0])
    return frozen(balance_winds(renamed([tables], ranking), played, chance))[0]


def _check(ranking: Sequence[int], played: Rounds) -> None:
    check_field(ranking, "the ranking")
    check_rounds(played, "played round")
