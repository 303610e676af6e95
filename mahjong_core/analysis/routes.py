"""The search for the nearest legal wins.

It takes one number of draws at a time, from the hand's distance up. Until a route is found, a
*sweep* tries every target at that number, which is what proves the first route the nearest. Then
an *aimed* search, for each pattern in turn, tries only targets that are likely to show it. That
gives routes which differ, and finds dear hands that lie beyond the sweep's reach.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from math import comb, inf, prod
from typing import Final, NamedTuple

from mahjong_core.analysis.route import Route, change_for
from mahjong_core.engine.search.aims import Narrower
from mahjong_core.engine.search.prospects import Prospect, Screen, counted_in
from mahjong_core.errors import SituationError
from mahjong_core.model.hand import Hand
from mahjong_core.model.memo import Memo
from mahjong_core.model.tiles import kind_in_hand, members
from mahjong_core.notation.situation import Situation
from mahjong_core.rules.book import Pattern
from mahjong_core.scoring.result import Result
from mahjong_core.scoring.ruleset import Ruleset
from mahjong_core.shapes.distance import Distance, meld_readings
from mahjong_core.shapes.jokers import concealed_jokers, packed
from mahjong_core.shapes.suits import Split
from mahjong_core.shapes.targets import Plan, Stock, Target, Work, beyond, by_kind, size_of

MOST_ROUTES: Final = 5
# How many draws farther than the nearest route another may be.
MOST_DETOUR: Final = 2

# The limits of work, in the steps of `shapes/targets.py`.
SWEEP_STEPS: Final = 900_000
AIM_STEPS: Final = 9_000  # for each pattern, and half of it for one number of draws
_STEPS_TO_START_A_PLAN: Final = 15
_STEPS_TO_SCORE: Final = 400
_MOST_LEADS_SCORED: Final = 100
# So many wins are enough to pick the likeliest from.
_WINS_FOR_A_SWEEP: Final = 400
_WINS_FOR_ONE_AIM: Final = 100


class _Start:
    """One way to take the hand: its melds as certain groups, and so many of its jokers kept."""

    def __init__(self, search: RouteSearch, melds: Split, jokers: int) -> None:
        rules, hand, scorer = search.rules, search.hand, search.rules.scorer
        self.stock = Stock(hand, melds, jokers, search.left, rules.tile_set)
        self.melded_jokers = hand.jokers - concealed_jokers(hand)
        self.screen = Screen(scorer, hand, melds, search.ways)
        circumstances = 0
        for setting in self.screen.settings:
            circumstances |= setting.facts
        self.narrower = Narrower(scorer.program, self.screen.of_group, melds, circumstances)
        plans = [plan for name in scorer.shapes for plan in search.distance.plans(name, melds)]
        self.plans = self.narrower.unbarred(plans)
        self.swept = self._with_bounds(self.plans)
        self.search = search

    def _with_bounds(self, plans: Iterable[Plan]) -> list[tuple[int, Plan]]:
        """Each with the fewest draws that it may need, the nearest first."""
        bounded = [(self.stock.at_least(plan) - self.stock.jokers, plan) for plan in plans]
        return sorted(bounded, key=lambda one: one[0])

    @cached_property
    def whole_hands(self) -> list[tuple[int, Plan]]:
        """The plans that leave no choice, such as the lines of a card."""
        return [one for one in self.swept if not one[1].slots]

    @cached_property
    def aimed(self) -> dict[str, list[tuple[int, Plan]]]:
        """For each pattern that says something of the groups, the plans that may show it."""
        free = [plan for plan in self.plans if plan.slots]
        conditions: dict[str, list[Plan]] = {}
        program = self.search.rules.scorer.program
        priced = {match.clause for match in program.matches if match.parts and not match.void}
        for index in sorted(priced) if free else ():
            clause = program.clauses[index]
            if clause.pattern in self.search.weights:
                plans = self.narrower.showing(clause.condition, free)
                conditions.setdefault(clause.pattern, []).extend(plans)
        return {
            pattern: self._with_bounds(dict.fromkeys(plans))
            for pattern, plans in conditions.items()
            if not set(free) <= set(plans)
        }


class _Lead(NamedTuple):
    """A target that passed the screen, and the number of ways to draw what it lacks."""

    start: _Start
    target: Target
    prospect: Prospect
    chances: int


class _Found(NamedTuple):
    """The lowest `rank` is the best: fewer draws, then an easier way to win, then more chances."""

    rank: tuple[int, ...]
    tiles: int
    route: Route


class RouteSearch:
    """`ways` are the situations that a route may win in, the least demanding first. `left` has the
    copies of each kind that can still come.
    """

    def __init__(
        self,
        rules: Ruleset,
        distance: Distance,
        hand: Hand,
        ways: Sequence[Situation],
        left: dict[int, int],
    ) -> None:
        self.rules, self.distance, self.hand = rules, distance, hand
        self.ways, self.left = ways, left
        self.weights = _weights(rules)
        self.mains: Memo[int, str] = Memo(self._main_of)
        self.starts = [
            _Start(self, melds, jokers)
            for melds in meld_readings(hand)
            for jokers in range(concealed_jokers(hand), -1, -1)
        ]
        self.sweeping = Work(SWEEP_STEPS)
        self.steps_to_aim: dict[str, float] = dict.fromkeys(self.weights, AIM_STEPS)
        # By main pattern.
        self.found: dict[str, _Found] = {}

    def routes(self, fewest: int) -> tuple[list[Route], bool]:
        """The routes, given that none has under `fewest` draws; and whether none is nearer."""
        ruled_out, farthest = fewest - 1, len(self.hand.concealed) + 1
        nearest = None
        for draws in range(fewest, farthest + 1):
            if not self.found:
                self._sweep(draws)
            if self.found or self.sweeping.left <= 0:
                self._aim(draws)
            if not self.found:
                self._sweep(draws, again=True)
            if self.found:
                nearest = nearest or draws
                if len(self.found) >= MOST_ROUTES or draws == nearest + MOST_DETOUR:
                    break
            elif self.sweeping.left > 0:
                ruled_out = draws
        ranked = sorted(self.found.values(), key=lambda one: (one.rank, -one.route.total))
        exact = ruled_out == (nearest - 1 if nearest else farthest)
        return [one.route for one in ranked[:MOST_ROUTES]], exact

    def already_won(self, result: Result) -> Route:
        return Route([], [], self.rules.patterns.get(self._main_in(result)), result)

    def _sweep(self, draws: int, again: bool = False) -> None:
        """With `again`, a tile is let go and drawn again, for a hand that wins only on that one."""
        leads = (
            lead
            for start in self.starts
            for lead in self._leads(start, start.swept, draws, self.sweeping, again)
        )
        while not self.found and (some := list(islice(leads, _WINS_FOR_A_SWEEP))):
            self._follow(some, draws, self.sweeping)

    def _aim(self, draws: int) -> None:
        leads: list[_Lead] = []
        for start in self.starts:
            leads += self._leads(start, start.whole_hands, draws, Work(inf))
        for pattern, steps in self.steps_to_aim.items():
            work = Work(allowed := min(steps, AIM_STEPS // 2))
            for start in self.starts if pattern not in self.found else ():
                some = self._leads(start, start.aimed.get(pattern, []), draws, work)
                leads += islice(some, _WINS_FOR_ONE_AIM)
            self.steps_to_aim[pattern] -= allowed - work.left
        self._follow(leads, draws, Work(_STEPS_TO_SCORE * _MOST_LEADS_SCORED))

    def _leads(
        self,
        start: _Start,
        plans: list[tuple[int, Plan]],
        draws: int,
        work: Work,
        again: bool = False,
    ) -> Iterator[_Lead]:
        stock, new = start.stock, draws - again
        for at_least, plan in plans:
            if at_least > new or work.left <= 0:
                return
            work.left -= _STEPS_TO_START_A_PLAN if plan.slots else 1
            for target in stock.targets(plan, new + stock.jokers, work):
                if stock.draws(target) != new:
                    continue
                lacking = stock.lacking(target.tiles)
                last = self._to_draw_again(target, lacking) if again else lacking
                jokers = max(stock.jokers, size_of(beyond(target.tiles, stock.natural)))
                chances = 0
                for prospect in start.screen.prospects(
                    target, last, start.melded_jokers + jokers, work
                ):
                    chances = chances or self._chances(lacking)
                    yield _Lead(start, target, prospect, chances)
                if work.left <= 0:
                    return

    def _to_draw_again(self, target: Target, lacking: int) -> int:
        needed, drawn = by_kind(target.tiles), by_kind(lacking)
        kinds = members(self.hand.holding.kinds)
        return packed([one for one in kinds if needed[one] and not drawn[one]])

    def _chances(self, lacking: int) -> int:
        """The number of ways to pick these tiles from the copies that are left."""
        drawn = enumerate(by_kind(lacking))
        return prod([comb(self.left[kind], count) or 1 for kind, count in drawn if count])

    def _follow(self, leads: list[_Lead], draws: int, work: Work) -> None:
        """Scores the likeliest lead for each main pattern that has no route as good."""
        for lead in sorted(leads, key=lambda one: (one.prospect.way, -one.chances)):
            main, tiles = self.mains[lead.prospect.counted], lead.target.tiles
            if not self._is_new(main, tiles, (draws, lead.prospect.way, -lead.chances)):
                continue
            if work.left <= 0:
                return
            work.left -= _STEPS_TO_SCORE
            if route := self._route(lead):
                main = route.main.id if route.main else ""
                rank = (route.draws, self.ways.index(route.result.situation), -lead.chances)
                if self._is_new(main, tiles, rank):
                    self.found[main] = _Found(rank, tiles, route)

    def _is_new(self, main: str, tiles: int, rank: tuple[int, ...]) -> bool:
        """Whether no route is built on this pattern and as good, and no other has these tiles."""
        if main in self.found and self.found[main].rank <= rank:
            return False
        return all(one.tiles != tiles for other, one in self.found.items() if other != main)

    def _route(self, lead: _Lead) -> Route | None:
        rules, kind, ways = self.rules, lead.prospect.kind, self.ways[lead.prospect.way :]
        change = change_for(self.hand, lead.target, kind, lead.start.stock, rules.tile_set, ways[0])
        if change is None:
            return None
        in_furiten = rules.furiten(change.hand, map(kind_in_hand, change.let_go))
        for way in ways:
            if way.self_draw or not in_furiten:
                with suppress(SituationError):  # as for a claimed joker
                    result = rules.score(change.hand, way)
                    if result.win:
                        return change.as_route(rules.patterns.get(self._main_in(result)), result)
        return None

    def _main_in(self, result: Result) -> str:
        reading = result.reading
        return self.mains[counted_in(self.rules.scorer, reading.found, reading.candidate)]

    def _main_of(self, counted: int) -> str:
        matches = self.rules.scorer.counting.listed(counted)
        shown = {match.pattern for match in matches if match.parts and not match.void}
        return next((pattern for pattern in self.weights if pattern in shown), "")


def _weights(rules: Ruleset) -> dict[str, None]:
    """The patterns that a route can be built on, the weightiest first."""
    units = list(rules.units)

    def weight(pattern: Pattern) -> tuple[float, ...]:
        tier = rules.height(pattern.id) or 0
        unit = units.index(pattern.unit)
        return pattern.template is not None, tier, unit, pattern.value, pattern.of_tiles_alone

    patterns = [
        one for one in rules.patterns.values() if not (one.bonus or one.apart or one.of_flowers)
    ]
    return dict.fromkeys([one.id for one in sorted(patterns, key=weight, reverse=True)])
