"""From a rule file's `when` to a condition on the facts."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from itertools import combinations

from mahjong_core.engine import measures
from mahjong_core.engine.conditions import Bits, Condition, Count, Either, Which, all_of, negated
from mahjong_core.engine.facts import FactSheet, Field, GroupTest, Measure
from mahjong_core.engine.relations import relate
from mahjong_core.errors import RulesError, unknown
from mahjong_core.rulebook.schema import Detector, GroupCount, GroupFilter, RuleFile
from mahjong_core.situation import Situation
from mahjong_core.tiles import ALL, HONOURS, SEATED, SUITS, as_seated, members, tile_set

MOST_STEPS = 500
_KINDS = {"pung": ("pung", "kong"), "plain-pung": ("pung",)}


class Vocabulary:
    """Compiles detectors, asking the fact sheet for the fields that each one reads."""

    def __init__(
        self,
        rules: RuleFile,
        sheet: FactSheet,
        named: Mapping[str, Measure],
        shapes: Collection[str],
        in_force: Collection[str],
    ) -> None:
        self.in_force = in_force
        self.rules = rules
        self.sheet = sheet
        self.named = named
        self.shapes = shapes
        self.made: dict[Hashable, Measure] = {}
        self.placed = self.link = False
        self.steps = 0
        # Whether the last detector compiled holds a count that is taken only as true or false.
        self.loses_a_count = False
        self.tells_flowers_apart = False

    def compile(self, when: Detector, placed: bool = False, link: bool = False) -> Condition:
        """A `placed` detector says which pungs it uses; a `link` is met once for each choice."""
        self.placed, self.link, self.steps = placed, link, 0
        self.loses_a_count = False
        return self._all(when, ())

    def _all(self, when: Detector, within: tuple[str, ...]) -> Condition:
        self.steps += 1
        if self.steps > MOST_STEPS or len(within) > 20:
            raise RulesError(f"a detector has at most {MOST_STEPS} parts, and 20 names in a chain")
        parts = [*self._combined(when, within), *self._tiles(when), *self._table(when)]
        if not parts:
            raise RulesError("the detector says nothing; `always` is the one that every hand meets")
        if when.at_least and not when.bonus:
            raise RulesError("`at-least` goes with `bonus`")
        if sum(part.repeats() for part in parts) > 1:
            self.loses_a_count = True
        return all_of(parts)

    def _combined(self, when: Detector, within: tuple[str, ...]) -> Iterator[Condition]:
        if when.in_force:
            if when.in_force not in self.rules.patterns:
                raise RulesError(unknown("pattern", when.in_force, self.rules.patterns))
            yield Bits(0, int(when.in_force not in self.in_force))
        if when.is_:
            yield self._named(when.is_, within)
        for part in when.all:
            yield self._all(part, within)
        if when.any:
            choices = [self._all(choice, within) for choice in when.any]
            if any(choice.repeats() for choice in choices):
                self.loses_a_count = True
            yield Either(choices)
        if when.not_ is not None:
            before = self.loses_a_count
            yield negated(self._all(when.not_, within))
            self.loses_a_count = before  # nobody expects `not` to count

    def _tiles(self, when: Detector) -> Iterator[Condition]:
        if when.groups is not None:
            yield from self._groups(when.groups)
        if when.each is not None:
            yield self._each(_test(when.each))
        if when.sets:
            relation = relate(self.sheet, when.sets, self.rules.sets)
            yield Which(relation.field, relation.places, once=not self.link)
        if when.only:
            yield negated(self._some(GroupTest(beyond=_playing(when.only))))
        if when.has:
            yield self._some(GroupTest(touching=_playing(when.has)))
        if when.suits is not None:
            suits = [self._some(GroupTest(touching=suit)).reads for suit in SUITS]
            yield Either([Bits(sum(suits), sum(some)) for some in combinations(suits, when.suits)])
        if when.shape:
            yield _any_bit([self._shape(name) for name in when.shape])
        if when.winning:
            yield self._measured("winning", _winning_tile, when.winning)
        if when.holding:
            yield self._measured("holding", lambda t: measures.ranks_held(t, False), when.holding)
        if when.waiting:
            yield self._measured("waiting", lambda t: measures.ranks_held(t, True), when.waiting)
        if when.each_four:
            yield self._measured("four", lambda t: measures.fours(tile_set(t)), when.each_four)

    def _table(self, when: Detector) -> Iterator[Condition]:
        """What lies beside the hand, and how it was won."""
        for text in (when.bonus, when.each_bonus):
            if text and tile_set(text) != tile_set("flowers seasons"):
                self.tells_flowers_apart = True
        if when.bonus:
            held = self._measure("bonus", _bonus_tiles, when.bonus)
            yield _reached(self.sheet.count_in_hand(held, when.at_least or held.most))
        if when.each_bonus:
            yield self._measured("bonus", _bonus_tiles, when.each_bonus)
        if when.flag:
            yield _any_bit([self._flag(name) for name in when.flag])
        if seat := when.seat:
            yield self._circumstance(("seat", seat), lambda given: given.seat == seat)
        if giver := when.discarder:
            yield self._circumstance(("by", giver), lambda given: _may_be_from(given, giver))

    def _named(self, name: str, within: tuple[str, ...]) -> Condition:
        if name in within:
            raise RulesError(f"a detector is defined by itself: {' -> '.join((*within, name))}")
        if name in self.rules.detectors:
            return self._all(self.rules.detectors[name], (*within, name))
        if name in self.named:
            return self._count(self.named[name])
        if name == "self-drawn":
            return self._circumstance(name, lambda given: given.self_draw)
        if name == "always":
            return Bits(0, 0)
        if name == "awarded":  # by the valuation, from the tally; no tiles show it
            return Bits(0, 1)
        if (pattern := self.rules.patterns.get(name)) and pattern.when and pattern.when.is_:
            raise RulesError(f"{name} is a pattern; its detector is `{pattern.when.is_}`")
        known = [*self.rules.detectors, *self.named, "self-drawn", "always"]
        raise RulesError(unknown("detector", name, known))

    def _some(self, test: GroupTest, at_least: int = 1) -> Bits:
        return _reached(self.sheet.count_groups(test, at_least))

    def _groups(self, count: GroupCount) -> Iterator[Condition]:
        test = _test(count)
        at_least = count.min if count.min is not None else int(count.max is None)
        if at_least:
            bit = self._some(test, at_least).reads
            # "These pungs" is exact only when nothing but the tile decides.
            by_tile = test == GroupTest(frozenset(_KINDS["pung"]), test.within & ~SEATED)
            yield Bits(bit, bit, (test.within or ALL) if by_tile else 0, (test,))
        if count.max is not None:
            yield negated(self._some(test, count.max + 1))

    def _each(self, test: GroupTest) -> Condition:
        if self.placed and test.kinds and test.kinds <= set(_KINDS["pung"]):
            within = test.within & ALL | (HONOURS if test.within & SEATED else 0)
            tiles = members(within or ALL)
            return Which(self.sheet.list_pungs(test, tiles), tuple([1 << tile for tile in tiles]))
        sets_only = test.kinds and test.kinds <= {"chow", "pung", "kong"}
        return Count(self.sheet.count_groups(test), 5 if sets_only else 16, (test,))

    def _shape(self, name: str) -> int:
        if name not in self.shapes:
            raise RulesError(unknown("shape", name, self.shapes))
        return self.sheet.shape(name)

    def _flag(self, name: str) -> int:
        if name not in self.rules.flags:
            raise RulesError(unknown("flag", name, self.rules.flags))
        self.sheet.flags.add(name)
        return self._circumstance(("flag", name), lambda given: name in given.flags).reads

    def _circumstance(self, key: Hashable, test: Callable[[Situation], bool]) -> Bits:
        return _reached(self.sheet.circumstance(key, test))

    def _measure(self, kind: str, make: Callable[[str], Measure], text: str) -> Measure:
        if (kind, text) not in self.made:
            self.made[kind, text] = make(text)
        return self.made[kind, text]

    def _measured(self, kind: str, make: Callable[[str], Measure], text: str) -> Condition:
        return self._count(self._measure(kind, make, text))

    def _count(self, measure: Measure) -> Condition:
        field = self.sheet.count_in_hand(measure)
        return _reached(field) if measure.most == 1 else Count(field, measure.most)


def _may_be_from(given: Situation, giver: str) -> bool:
    return not given.self_draw and given.seat != giver and given.discarder in (None, giver)


def _reached(field: Field) -> Bits:
    top = 1 << field.shift + field.width - 1
    return Bits(top, top)


def _any_bit(bits: list[int]) -> Condition:
    return negated(Bits(sum(set(bits)), 0))


def _playing(text: str) -> int:
    mask = tile_set(text)
    if as_seated(mask, 0, 0) & ~ALL:
        raise RulesError("flowers and seasons are in no group: use `bonus` or `each-bonus`")
    return mask


def _bonus_tiles(text: str) -> Measure:
    return measures.bonus_tiles(tile_set(text))


def _winning_tile(text: str) -> Measure:
    mask = tile_set(text)
    if mask & ~ALL:
        raise RulesError("`winning` takes suits, winds and dragons by name or number")
    return Measure(lambda hand, _: mask << 1 >> hand.winning_kind + 1 & 1, reads="concealed")


def _test(group: GroupFilter) -> GroupTest:
    within, touching, avoiding = [
        _playing(text) if text else 0 for text in (group.tiles, group.with_, group.without)
    ]
    kinds = frozenset([one for kind in group.kind for one in _KINDS.get(kind, (kind,))])
    return GroupTest(kinds, within, touching, avoiding, 0, group.state, frozenset(group.wait))
