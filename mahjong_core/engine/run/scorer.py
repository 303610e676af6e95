"""The one way through: arrangements -> facts -> matches -> what counts -> value."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Final, NamedTuple

from mahjong_core.engine.measure import Measure
from mahjong_core.engine.program import LOSING_SHAPE, Circumstance, Match, Program
from mahjong_core.engine.run.admission import Admission, Demanded, if_none_declared
from mahjong_core.engine.run.counting import Candidate, Counting, Selections
from mahjong_core.engine.run.groups import GroupFacts
from mahjong_core.engine.run.jokers import JokerSplitter
from mahjong_core.engine.run.matching import Matcher
from mahjong_core.engine.run.measures import measure_for
from mahjong_core.engine.run.reading import JokerReading, Reading
from mahjong_core.engine.run.relations import RelationFinder
from mahjong_core.model.groups import COMMON_GROUPS, Group, groups_with_flowers
from mahjong_core.model.hand import Hand
from mahjong_core.model.holding import Holding
from mahjong_core.model.memo import Memo
from mahjong_core.model.seats import WINDS, own_wind
from mahjong_core.model.tiles import COPIES, members
from mahjong_core.model.value import Tally, Value
from mahjong_core.notation.situation import Situation
from mahjong_core.shapes.losing import losing_split
from mahjong_core.shapes.shape import Shape, by_variety, waits_of
from mahjong_core.shapes.suits import Split
from mahjong_core.shapes.template_shape import template_shape

_DRAWN: Final = Situation(self_draw=True)
_MOST_SETTINGS: Final = 20_000
_Count = Callable[[Hand, Situation], int]


class Code(NamedTuple):
    """What a program calls by name, or leaves to its ruleset."""

    value: Callable[[Tally], Value]
    shapes: Mapping[str, Callable[..., Shape]]
    detectors: Mapping[str, Measure]
    selections: Selections | None
    check: Callable[[Situation], None] | None


class Setting:
    """What follows from a situation alone, whatever the hand."""

    __slots__ = ("demands", "demands_if_none_declared", "facts", "of_group", "values")

    def __init__(
        self, facts: int, of_group: list[int], values: Memo[int, Value], demands: list[Demanded]
    ) -> None:
        self.facts = facts
        self.of_group = of_group
        self.values = values
        self.demands = demands
        self.demands_if_none_declared = if_none_declared(demands)


class _ShapeInPlay:
    """A shape, with its bit of fact and its memo from the matches present to what counts."""

    __slots__ = ("candidates", "facts", "name", "split")

    def __init__(
        self, name: str, split: Callable[[Holding], list[Split]], counting: Counting
    ) -> None:
        self.name = name
        self.split = split
        self.facts = counting.program.shape_facts[name]
        self.candidates: Memo[int, list[Candidate]] = Memo(
            lambda present: counting.candidates(name, present)
        )


class Scorer:
    def __init__(self, program: Program, code: Code) -> None:
        self.program = program
        self.code = code
        self.admission = Admission(program, code.check)
        self.counting = Counting(program, code.selections)

        self.shapes = _shapes(program, code)
        self.waits = waits_of(self.shapes.values(), program.tile_set.kinds)
        self._in_play = {
            name: _ShapeInPlay(name, shape.split, self.counting)
            for name, shape in self.shapes.items()
        }
        self._fitting = by_variety(
            [(self.shapes[name], one) for name, one in self._in_play.items()]
        )
        self.jokers = JokerSplitter(program, self.shapes)
        self._losing = _ShapeInPlay(
            LOSING_SHAPE,
            lambda held: [losing_split(held, program.losers_four_is_kong)],
            self.counting,
        )

        own_groups = [group for shape in self.shapes.values() for group in shape.groups]
        if program.tile_set.flowers_in_hand:
            own_groups += groups_with_flowers()
        distinct = dict.fromkeys([*COMMON_GROUPS, *own_groups])
        self.groups = [form for group in distinct for form in group.forms()]
        group_facts = GroupFacts(program, self.groups)
        self._seated: Memo[tuple[int, int], list[int]] = Memo(lambda w: group_facts.seated(*w))

        self.measures = [
            measure_for(count, program, self.waits, code.detectors) for count, _ in program.measures
        ]
        self._early = [
            [self._early_measures(has_bonus, has_reds) for has_reds in (False, True)]
            for has_bonus in (False, True)
        ]

        kinds = dict.fromkeys([relation.kinds for relation in program.relations])
        self.finders = {one: RelationFinder(program, one) for one in kinds}
        self._finders = list(self.finders.values())
        self._found = Matcher(program, self.measures).found
        self._contested = program.contested
        self._beyond_matches = 1 << program.first_bar
        self._values: Memo[tuple[bool, bool], Memo[int, Value]] = Memo(self._valuation)
        self._settings: dict[str, Setting] = {}

    def _early_measures(self, has_bonus: bool, has_reds: bool) -> list[tuple[_Count, int]]:
        """Each with the shift of its field, but for those that such a hand gives nothing."""
        return [
            (measure.count, field.shift)
            for measure, (count, field) in zip(self.measures, self.program.measures, strict=True)
            if not measure.late
            and (has_bonus or measure.reads != "flowers")
            and (has_reds or count.kind != "red")
        ]

    # The way through, in order.

    def read(self, hand: Hand, situation: Situation) -> tuple[Reading, list[Reading]]:
        """The reading that stands, and all the readings of the complete hand."""
        setting = self._settings.get(situation.key) or self.setting(situation)
        demands = setting.demands if hand.declared else setting.demands_if_none_declared
        self.admission.of_hand(hand, situation, demands)
        readings = self.readings(hand, situation, setting)
        if len(readings) == 1 and not (readings[0].bar or self.program.unites_arrangements):
            return readings[0], readings
        best = self.best(readings, setting) or self.losing_reading(hand, situation, setting)
        return best, readings

    def admit(self, hand: Hand, situation: Situation) -> Setting:
        """Refuses a hand that cannot be, in this situation and under these rules."""
        setting = self._settings.get(situation.key) or self.setting(situation)
        self.admission.of_hand(hand, situation, setting.demands)
        return setting

    def readings(self, hand: Hand, situation: Situation, setting: Setting) -> list[Reading]:
        """Every shape, every split, every place for the winning tile, every legal count."""
        if not hand.is_plain and (hand.jokers or hand.flowers_in_hand):
            return self._joker_readings(hand, situation, setting)
        readings: list[Reading] = []
        winning = hand.winning_kind
        if winning < 0:
            return readings
        of_group, holding, winning_bit = setting.of_group, hand.holding, 1 << winning
        shared = self._shared_facts(hand, situation, setting)
        for shape in self._fitting[holding.size][holding.kinds.bit_count()]:
            for split in shape.split(holding):
                facts = shared + shape.facts
                for group in split:
                    facts += of_group[group.number]
                facts = self.related(facts)
                previous = None
                for group in split:
                    if group.mask & winning_bit and group is not previous:
                        won = (group.drawn if situation.self_draw else group.claimed)[winning]
                        placed = facts - of_group[group.number] + of_group[won.number]
                        found = self._found(placed, hand, situation)
                        self._count(shape, split, won, found, setting, readings)
                        previous = group
        return readings

    def _shared_facts(self, hand: Hand, situation: Situation, setting: Setting) -> int:
        """The facts that all arrangements of a hand share."""
        facts = setting.facts
        for group in hand.declared:
            facts += setting.of_group[group.number]
        for count, shift in self._early[1 if hand.bonus else 0][1 if hand.reds else 0]:
            counted = count(hand, situation)
            if counted:
                facts += counted << shift
        return facts

    def related(self, facts: int) -> int:
        """The facts, with those of the relations among the sets that they list."""
        for finder in self._finders:
            listed = facts & finder.mask
            if listed & finder.always:
                facts += finder.memo[listed]
            elif listed.bit_count() >= finder.fewest:
                for middle, last, firsts in finder.spacings:
                    if listed >> last & listed >> middle & listed & firsts:
                        facts += finder.memo[listed]
                        break
        return facts

    def _count(
        self,
        shape: _ShapeInPlay,
        split: Split,
        won: Group | None,
        found: int,
        setting: Setting,
        readings: list[Reading],
    ) -> None:
        """Adds a reading for each legal count of what was found."""
        bar = ""
        if found >= self._beyond_matches:
            bar = "" if won is None else self._first_bar(found)
            found &= self._beyond_matches - 1
        for candidate in shape.candidates[found & self._contested]:
            value = setting.values[(found & candidate.keep) + candidate.amounts]
            readings.append(Reading(shape.name, split, won, found, candidate, value, bar))

    def best(self, readings: list[Reading], setting: Setting) -> Reading | None:
        """The first of the highest that nothing bars."""
        best = None
        for reading in readings:
            if not reading.bar and (best is None or reading.value.rank > best.value.rank):
                best = reading
        if best is not None and self.program.unites_arrangements:
            return self._united([one for one in readings if not one.bar], best, setting)
        return best

    # What is worked out once for a situation.

    def setting(self, situation: Situation) -> Setting:
        """Refuses a situation that cannot be."""
        setting = self._settings.get(situation.key)
        if setting is None:
            demands = self.admission.of_situation(situation)
            if len(self._settings) > _MOST_SETTINGS:
                self._settings.clear()
            setting = self._settings[situation.key] = Setting(
                self.facts_of_situation(situation),
                self._seated[self.winds(situation)],
                self._values[situation.seat == "E", situation.self_draw],
                demands,
            )
        return setting

    def facts_of_situation(self, situation: Situation) -> int:
        program = self.program
        return program.bias + sum(
            [one.bit for one in program.circumstances if _holds(one, situation)]
        )

    def winds(self, situation: Situation) -> tuple[int, int]:
        """The seat wind and the round wind, each from 0 (East) up."""
        seat_wind = own_wind(situation.seat, self.program.door, self.program.seats)
        return seat_wind, WINDS.index(situation.round)

    def _valuation(self, win: tuple[bool, bool]) -> Memo[int, Value]:
        program, (dealer, self_draw) = self.program, win
        nothing = dict.fromkeys(program.units, 0)

        def value(packed: int) -> Value:
            qualifying, bonuses = nothing.copy(), nothing.copy()
            for column in program.columns:
                if amount := packed >> column.shift & column.mask:
                    sums = bonuses if column.bonus else qualifying
                    sums[column.unit] += amount
            header = packed >> program.header_shift
            tier, won = program.tier_ids[header >> 1], header & 1 == 1
            return self.code.value(Tally(qualifying, bonuses, tier, won, dealer, self_draw))

        return Memo(value)

    # The rarer ways.

    def _joker_readings(self, hand: Hand, situation: Situation, setting: Setting) -> list[Reading]:
        """The same way through. Of the many readings that show the same, the first will do."""
        readings: list[Reading] = []
        if hand.winning is None:
            return readings
        of_group, by_groups_alone = setting.of_group, self._groups_tell_all(hand)
        met, seen = set(), set()
        for one in self.jokers.arrangements(hand):
            shape, split = self._in_play[one.shape], one.split
            won = (one.won.drawn if situation.self_draw else one.won.claimed)[one.winning]
            of_split = sum([of_group[group.number] for group in split])
            of_the_win = of_group[won.number] - of_group[one.won.number]
            look = (shape, of_split, of_the_win, one.declared)
            if (by_groups_alone and look in met) or not (whole := self.jokers.completed(hand, one)):
                continue
            met.add(look)
            facts = self._shared_facts(whole, situation, setting) + shape.facts
            found = self._found(self.related(facts + of_split) + of_the_win, whole, situation)
            if (shape, found) not in seen:
                seen.add((shape, found))
                counts: list[Reading] = []
                self._count(shape, split, won, found, setting, counts)
                readings += [JokerReading(reading, whole) for reading in counts]
        return readings

    def _groups_tell_all(self, hand: Hand) -> bool:
        """Whether no measure of the whole hand can turn on what its jokers stand for."""
        return all(
            one.reads in ("flowers", "jokers")
            or (one.viable is not None and not one.viable(list(hand.counts), hand.jokers))
            for one in self.measures
        )

    def completing(self, hand: Hand) -> list[int]:
        """The kinds that would complete a hand one tile short, a fifth copy being no bar."""
        if not (hand.jokers or hand.flowers_in_hand):
            return members(self.waits(hand.holding))
        tile_set = self.program.tile_set
        kinds = members(tile_set.hand_kinds)
        tiles = {
            kind: hand.next_copy(kind)
            for kind in kinds
            if hand.counts[kind] < tile_set.copies(kind)
        }
        return [kind for kind, tile in tiles.items() if self.jokers.is_complete(hand.won_on(tile))]

    def _first_bar(self, found: int) -> str:
        return next(one.bar for one in self.program.clauses if one.bar and found >> one.shift & 1)

    def losing_reading(self, hand: Hand, situation: Situation, setting: Setting) -> Reading:
        """What a hand holds, the winning tile aside, for the patterns that count for everyone."""
        held = hand
        if hand.winning is not None:
            held = hand.won_on(None)
            held.jokers = hand.jokers  # some rules pay for holding them all
        split = self._losing.split(held.holding)[0]
        facts = self._shared_facts(held, situation, setting) + self._losing.facts
        facts += self._fishing(held) + sum([setting.of_group[group.number] for group in split])
        readings: list[Reading] = []
        found = self._found(self.related(facts), held, situation)
        self._count(self._losing, split, None, found, setting, readings)
        return max(readings, key=lambda reading: reading.value.rank)

    def blank_reading(self, hand: Hand, bar: str) -> Reading:
        """No score at all, for a hand that was not admitted."""
        split = self._losing.split(hand.won_on(None).holding)[0]
        candidate = self._losing.candidates[0][0]
        value = self._values[False, False][candidate.amounts]
        return Reading(LOSING_SHAPE, split, None, 0, candidate, value, bar)

    def _fishing(self, hand: Hand) -> int:
        """The facts of the patterns that one more tile would give a loser."""
        fishing, facts = self.program.fishing, 0
        for kind in self.completing(hand) if fishing else ():
            if hand.counts[kind] < COPIES:
                for reading in self.readings(hand.won_on(kind), _DRAWN, self.setting(_DRAWN)):
                    for match in [] if reading.bar else self.matches_of(reading.found):
                        facts |= fishing.get(match.pattern, 0)
        return facts

    def matches_of(self, found: int) -> list[Match]:
        first = self.program.first_match
        return self.counting.listed(found >> first << first)

    def _united(self, readings: list[Reading], best: Reading, setting: Setting) -> Reading:
        """All that any arrangement shows, each pattern once, counted as one reading."""
        first = {m.pattern: m for one in readings[::-1] for m in self.matches_of(one.found)}
        clauses = self.program.clauses
        found = sum([match.bit + clauses[match.clause].amount for match in first.values()])
        candidate = self.counting.candidates(best.shape, found & self._contested)[0]
        value = setting.values[(found & candidate.keep) + candidate.amounts]
        return Reading(best.shape, best.split, best.won, found, candidate, value, "")


def _shapes(program: Program, code: Code) -> dict[str, Shape]:
    return {
        name: template_shape(rule.template, program.tile_set)
        if rule.template
        else code.shapes[name](program.sets, **rule.settings)
        for name, rule in program.shapes.items()
    }


def _holds(circumstance: Circumstance, given: Situation) -> bool:
    kind, name, _ = circumstance
    if kind == "flag":
        return name in given.flags
    if kind == "seat":
        return given.seat == name
    if kind == "discarder":  # or might be, where the discarder is not given
        return not given.self_draw and given.seat != name and given.discarder in (None, name)
    return given.self_draw
