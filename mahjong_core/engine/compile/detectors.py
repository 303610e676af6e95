"""From a rule file's `when` to a condition on the facts."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from itertools import combinations

from mahjong_core.engine.compile import counts
from mahjong_core.engine.compile.conditions import (
    ALWAYS,
    NEVER,
    Detection,
    all_of,
    any_bit,
    any_of,
    bits,
    counted,
    listed,
    negated,
    reached,
)
from mahjong_core.engine.compile.facts import FactSheet
from mahjong_core.engine.compile.relations import relate
from mahjong_core.engine.program import GroupTest, HandCount
from mahjong_core.errors import RulesError, unknown
from mahjong_core.model.tile_classes import SEATED, as_seated, tile_class
from mahjong_core.model.tiles import ALL, HONOURS, SUITS, members
from mahjong_core.rules.schema import Detector, GroupCount, GroupFilter, RuleFile

MOST_STEPS = 500
MOST_NAMES = 20
_PUNG_OR_KONG = ("kong", "pung")
_KINDS = {"pung": _PUNG_OR_KONG, "plain-pung": ("pung",)}


class DetectorCompiler:
    """Compiles detectors, asking the fact sheet for the fields that each one reads."""

    def __init__(
        self,
        rules: RuleFile,
        sheet: FactSheet,
        named: Mapping[str, HandCount],
        shapes: Collection[str],
        in_force: Collection[str],
    ) -> None:
        self.rules = rules
        self.sheet = sheet
        self.named = named
        self.shapes = shapes
        self.in_force = in_force
        self.placed = self.link = False
        self.steps = 0
        # Whether the last detector compiled holds a count that is taken only as true or false.
        self.loses_a_count = False

    def compile(self, when: Detector, placed: bool = False, link: bool = False) -> Detection:
        """A `placed` detector says which pungs it uses; a `link` is met once for each choice."""
        self.placed, self.link, self.steps = placed, link, 0
        self.loses_a_count = False
        return self._all(when, ())

    def _all(self, when: Detector, within: tuple[str, ...]) -> Detection:
        self.steps += 1
        if self.steps > MOST_STEPS or len(within) > MOST_NAMES:
            raise RulesError(
                f"a detector has at most {MOST_STEPS} parts, and {MOST_NAMES} names in a chain"
            )
        parts = [*self._combined(when, within), *self._tiles(when), *self._table(when)]
        if not parts:
            raise RulesError("the detector says nothing; `always` is the one that every hand meets")
        if when.at_least and not when.bonus:
            raise RulesError("`at-least` goes with `bonus`")
        if sum(part.repeats for part in parts) > 1:
            self.loses_a_count = True
        return all_of(parts)

    def _combined(self, when: Detector, within: tuple[str, ...]) -> Iterator[Detection]:
        if when.in_force:
            if when.in_force not in self.rules.patterns:
                raise RulesError(unknown("pattern", when.in_force, self.rules.patterns))
            yield ALWAYS if when.in_force in self.in_force else NEVER
        if when.is_:
            yield self._named(when.is_, within)
        for part in when.all:
            yield self._all(part, within)
        if when.any:
            choices = [self._all(choice, within) for choice in when.any]
            if any(choice.repeats for choice in choices):
                self.loses_a_count = True
            yield any_of(choices)
        if when.not_ is not None:
            before = self.loses_a_count
            yield negated(self._all(when.not_, within))
            self.loses_a_count = before  # nobody expects `not` to count

    def _tiles(self, when: Detector) -> Iterator[Detection]:
        if when.groups is not None:
            yield from self._groups(when.groups)
        if when.each is not None:
            yield self._each(_test(when.each))
        if when.sets:
            relation = relate(self.sheet, when.sets, self.rules.sets)
            yield listed(relation.field, relation.places, once=not self.link)
        if when.only:
            yield negated(self._some(GroupTest(beyond=_playing(when.only))))
        if when.has:
            yield self._some(GroupTest(touching=_playing(when.has)))
        if when.suits is not None:
            suits = [self._some(GroupTest(touching=suit)).condition.reads for suit in SUITS]
            yield any_of([bits(sum(suits), sum(some)) for some in combinations(suits, when.suits)])
        if when.shape:
            yield any_bit([self._shape(name) for name in when.shape])
        if when.winning:
            yield self._count(counts.winning_tile(when.winning))
        if when.holding:
            yield self._count(counts.ranks_held("holding", when.holding))
        if when.waiting:
            yield self._count(counts.ranks_held("waiting", when.waiting))
        if when.each_four:
            yield self._count(counts.fours(when.each_four))
        if when.each_red:
            yield self._count(counts.red_tiles(when.each_red))

    def _table(self, when: Detector) -> Iterator[Detection]:
        """What lies beside the hand, and how it was won."""
        if when.bonus:
            held = counts.bonus_tiles(when.bonus)
            yield reached(self.sheet.count_in_hand(held, when.at_least or held.most))
        if when.each_bonus:
            yield self._count(counts.bonus_tiles(when.each_bonus))
        if when.jokers:
            yield reached(self.sheet.count_in_hand(counts.JOKERS, when.jokers))
        if when.each_indicated:
            yield self._count(counts.indicated(when.each_indicated))
        if when.flag:
            yield any_bit([self._flag(name) for name in when.flag])
        if when.seat:
            yield any_bit([self.sheet.circumstance("seat", when.seat)])
        if when.discarder:
            yield any_bit([self.sheet.circumstance("discarder", when.discarder)])

    def _named(self, name: str, within: tuple[str, ...]) -> Detection:
        if name in within:
            raise RulesError(f"a detector is defined by itself: {' -> '.join((*within, name))}")
        if name in self.rules.detectors:
            return self._all(self.rules.detectors[name], (*within, name))
        if name in self.named:
            return self._count(self.named[name])
        if name == "self-drawn":
            return any_bit([self.sheet.circumstance("self-draw")])
        if name == "always":
            return ALWAYS
        if name == "awarded":  # by the valuation, from the tally; no tiles show it
            return NEVER
        if (pattern := self.rules.patterns.get(name)) and pattern.when and pattern.when.is_:
            raise RulesError(f"{name} is a pattern; its detector is `{pattern.when.is_}`")
        known = [*self.rules.detectors, *self.named, "self-drawn", "always"]
        raise RulesError(unknown("detector", name, known))

    def _some(self, test: GroupTest, at_least: int = 1) -> Detection:
        return reached(self.sheet.count_groups(test, at_least))

    def _groups(self, count: GroupCount) -> Iterator[Detection]:
        test = _test(count)
        at_least = count.min if count.min is not None else int(count.max is None)
        if at_least:
            # "These pungs" is exact only when nothing but the tile decides.
            by_tile = test == GroupTest(_PUNG_OR_KONG, test.within & ~SEATED)
            place = (test.within or ALL) if by_tile else 0
            yield self._some(test, at_least)._replace(places=(place,), shows=(test,))
        if count.max is not None:
            yield negated(self._some(test, count.max + 1))

    def _each(self, test: GroupTest) -> Detection:
        kinds = set(test.kinds)
        if self.placed and kinds and kinds <= set(_PUNG_OR_KONG):
            within = test.within & ALL | (HONOURS if test.within & SEATED else 0)
            tiles = members(within or ALL)
            return listed(self.sheet.list_pungs(test, tiles), tuple([1 << tile for tile in tiles]))
        sets_only = kinds and kinds <= {"chow", "pung", "kong"}
        most = self.rules.sets if sets_only else self.sheet.most_groups
        return counted(self.sheet.count_groups(test), most, (test,))

    def _shape(self, name: str) -> int:
        if name not in self.shapes:
            raise RulesError(unknown("shape", name, self.shapes))
        return self.sheet.bit("shape", name)

    def _flag(self, name: str) -> int:
        if name not in self.rules.flags:
            raise RulesError(unknown("flag", name, self.rules.flags))
        return self.sheet.circumstance("flag", name)

    def _count(self, count: HandCount) -> Detection:
        field = self.sheet.count_in_hand(count)
        return reached(field) if count.most == 1 else counted(field, count.most)


def _playing(text: str) -> int:
    mask = tile_class(text)
    if as_seated(mask, 0, 0) & ~ALL:
        raise RulesError("flowers and seasons are in no group: use `bonus` or `each-bonus`")
    return mask


def _test(group: GroupFilter) -> GroupTest:
    within, touching, avoiding = [
        _playing(text) if text else 0 for text in (group.tiles, group.with_, group.without)
    ]
    kinds = sorted({one for kind in group.kind for one in _KINDS.get(kind, (kind,))})
    waits = tuple(sorted(set(group.wait)))
    return GroupTest(tuple(kinds), within, touching, avoiding, 0, group.state, waits)
