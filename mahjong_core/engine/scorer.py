"""The one way through: arrangements -> facts -> matches -> what counts -> value."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Final

from mahjong_core.engine.counting import Candidate
from mahjong_core.engine.facts import LOSING_SHAPE, GroupFacts
from mahjong_core.engine.legality import Demand, check_copies, check_red_fives, demands_of
from mahjong_core.engine.matches import Clause, Match, families
from mahjong_core.engine.relations import RosterReader
from mahjong_core.engine.tables import Tables
from mahjong_core.engine.tally import Tally, Value
from mahjong_core.errors import SituationError
from mahjong_core.groups import KNITTED, PAIRS, SETS, SINGLES, Group
from mahjong_core.hand import Hand
from mahjong_core.memo import SCATTER, Memo, scattered
from mahjong_core.shapes import LOSING, Shape, by_variety, waits_of
from mahjong_core.situation import Situation
from mahjong_core.suits import Split
from mahjong_core.tiles import WINDS, members

_COMMON_GROUPS: Final = (*SETS, *PAIRS, *SINGLES, *KNITTED.values())
_DRAWN: Final = Situation(self_draw=True)


class Reading:
    """One arrangement, counted in one way.

    `split` is the concealed groups and `won` the one among them that the winning tile completed.
    `found` masks the matches present. A `bar` is a reason why it may not win.
    """

    __slots__ = ("bar", "candidate", "found", "shape", "split", "value", "won")

    def __init__(
        self,
        shape: str,
        split: Split,
        won: Group | None,
        found: int,
        candidate: Candidate,
        value: Value,
        bar: str,
    ) -> None:
        self.shape = shape
        self.split = split
        self.won = won
        self.found = found
        self.candidate = candidate
        self.value = value
        self.bar = bar


class Setting:
    """What follows from a situation alone, whatever the hand."""

    __slots__ = ("demands", "facts", "of_group", "values")

    def __init__(
        self,
        facts: int,
        of_group: list[int],
        values: Memo[int, Value],
        demands: list[Demand],
    ) -> None:
        self.facts = facts
        self.of_group = of_group
        self.values = values
        self.demands = demands


class Form:
    """A shape that the ruleset accepts, with its bit of fact and its memo of what counts."""

    __slots__ = ("candidates", "facts", "name", "split")

    def __init__(self, name: str, shape: Shape, tables: Tables) -> None:
        self.name = name
        self.split = shape.split
        self.facts = tables.sheet.shape(name)
        counting = tables.counting
        self.candidates: Memo[int, list[Candidate]] = scattered(
            lambda present: counting.candidates(name, present)
        )


class Scorer:
    def __init__(
        self,
        tables: Tables,
        shapes: Mapping[str, Shape],
        value: Callable[[Tally], Value],
        red_fives: tuple[int, ...],
        check: Callable[[Situation], None] | None,
    ) -> None:
        sheet, rules = tables.sheet, tables.book.merged
        self.tables = tables
        self.waits = waits_of(shapes.values())
        self.forms = [Form(name, shape, tables) for name, shape in shapes.items()]
        self.fitting = by_variety(list(zip(shapes.values(), self.forms, strict=True)))
        self.losing = Form(LOSING_SHAPE, LOSING, tables)
        self.size = 3 * rules.sets + 2
        self.red_fives = red_fives
        self.check = check
        self.unites = rules.selection == "union"
        self.reads = {measure.reads for measure, _ in sheet.measures}
        self.reads_dora = "dora" in self.reads
        self.known_flags = tables.book.in_force("flags", rules.flags)
        self.flags = {name: flag for name, flag in self.known_flags.items() if name in sheet.flags}
        early = [(one, field.shift) for one, field in sheet.measures if not one.late]
        self.measures = [(one.count, shift) for one, shift in early if one.reads != "flowers"]
        self.all_measures = [(one.count, shift) for one, shift in early]
        self.readers = {kind: RosterReader(sheet, kind, rules.sets) for kind in sheet.rosters}
        self.rosters = list(self.readers.values())
        self.families = families(tables.probes, sheet)
        self.contested = tables.contested
        self.asking = [probe for probe in tables.probes if probe.ask]
        self.beyond_matches = 1 << tables.first_bar
        self.value = value
        own_groups = [group for shape in shapes.values() for group in shape.groups]
        distinct = dict.fromkeys([*_COMMON_GROUPS, *own_groups])
        self._groups = [form for group in distinct for form in group.forms()]
        self._group_facts = GroupFacts(sheet, self._groups)
        self._seated: Memo[tuple[str, str], list[int]] = Memo(self._seat)
        self._values: Memo[tuple[bool, bool], Memo[int, Value]] = Memo(self._valuation)
        self.settings: dict[str, Setting] = {}
        self.shown: Memo[tuple[Clause, int, int], set[Group]] = Memo(self._shown)

    def _shown(self, key: tuple[Clause, int, int]) -> set[Group]:
        """The groups that an explanation points at for a clause, given the two winds."""
        clause, seat, round_wind = key
        shows = clause.condition.shows
        return {one for test in shows for one in test.select(self._groups, seat, round_wind)}

    def _seat(self, winds: tuple[str, str]) -> list[int]:
        return self._group_facts.seated(WINDS.index(winds[0]), WINDS.index(winds[1]))

    def _valuation(self, win: tuple[bool, bool]) -> Memo[int, Value]:
        columns, value = self.tables.columns, self.value
        return Memo(lambda packed: value(columns.unpack(packed, win[0], win[1])))

    def setting(self, situation: Situation) -> Setting:
        setting = self.settings.get(situation.key)
        if setting is None:
            demands = demands_of(situation, self.known_flags, self.flags)
            if self.check is not None:
                self.check(situation)
            if len(self.settings) > 20_000:
                self.settings.clear()
            setting = self.settings[situation.key] = Setting(
                self.tables.sheet.of_situation(situation),
                self._seated[situation.seat, situation.round],
                self._values[situation.seat == "E", situation.self_draw],
                demands,
            )
        return setting

    def admit(self, hand: Hand, situation: Situation) -> Setting:
        """Refuses a hand that cannot be, in this situation and under these rules."""
        setting = self.settings.get(situation.key) or self.setting(situation)
        if hand.size != self.size and hand.size != self.size - 1:
            raise hand.miscounted(self.size)
        for holds, problem in setting.demands:
            if not holds(hand, situation):
                raise SituationError(problem)
        if self.reads_dora:
            check_copies(hand, situation.indicators, "the indicators")
        if (hand.reds or situation.reds) and self.red_fives:
            check_red_fives(hand.reds + situation.reds, self.red_fives)
        return setting

    def facts_of(self, hand: Hand, situation: Situation, setting: Setting) -> int:
        """The facts that all arrangements of a hand share."""
        facts = setting.facts
        for group in hand.declared:
            facts += setting.of_group[group.number]
        for count, shift in self.all_measures if hand.bonus else self.measures:
            counted = count(hand, situation)
            if counted:
                facts += counted << shift
        return facts

    def readings(self, hand: Hand, situation: Situation, setting: Setting) -> list[Reading]:
        """Every shape, every split, every place for the winning tile, every legal count."""
        readings: list[Reading] = []
        winning = hand.winning_kind
        if winning < 0:
            return readings
        of_group, holding, winning_bit = setting.of_group, hand.holding, 1 << winning
        shared = self.facts_of(hand, situation, setting)
        for form in self.fitting[holding.size][holding.kinds.bit_count()]:
            for split in form.split(holding):
                facts = shared + form.facts
                for group in split:
                    facts += of_group[group.number]
                facts = self.related(facts)
                previous = None
                for group in split:
                    if group.mask & winning_bit and group is not previous:
                        won = (group.drawn if situation.self_draw else group.claimed)[winning]
                        placed = facts - of_group[group.number] + of_group[won.number]
                        found = self._detect(placed, hand, situation)
                        self._count(form, split, won, found, setting, readings)
                        previous = group
        return readings

    def related(self, facts: int) -> int:
        for reader in self.rosters:
            roster = facts & reader.mask
            if roster.bit_count() >= reader.fewest_bits:
                relations = reader.memo.known.get(roster * SCATTER)
                if relations is None:
                    relations = reader.memo.learn(roster * SCATTER)
                if relations:
                    facts += relations
        return facts

    def _detect(self, facts: int, hand: Hand, situation: Situation) -> int:
        found = 0
        for family in self.families:
            key = facts & family.reads
            hits = family.known.get(key)
            if hits is None:
                hits = family.memo.learn(key)
            if hits:
                found += hits
        if found >= self.beyond_matches:
            for probe in self.asking:
                if found & probe.ask:
                    found += probe.found_late(facts, hand, situation) - probe.ask
        return found

    def _count(
        self,
        form: Form,
        split: Split,
        won: Group | None,
        found: int,
        setting: Setting,
        readings: list[Reading],
    ) -> None:
        bar = ""
        if found >= self.beyond_matches:
            reasons = [reason for probe, reason in self.tables.bars if found >> probe.shift & 1]
            bar = "" if won is None else reasons[0]
            found &= self.beyond_matches - 1
        key = (found & self.contested) * SCATTER
        for candidate in form.candidates.known.get(key) or form.candidates.learn(key):
            tally = (found & candidate.keep) + candidate.amounts
            value = setting.values.known.get(tally) or setting.values.learn(tally)
            readings.append(Reading(form.name, split, won, found, candidate, value, bar))

    def best(self, readings: list[Reading], setting: Setting) -> Reading | None:
        """The first of the highest that nothing bars."""
        best = None
        for reading in readings:
            if not reading.bar and (best is None or reading.value.rank > best.value.rank):
                best = reading
        if self.unites and best is not None:
            return self._united([one for one in readings if not one.bar], setting)
        return best

    def losing_reading(self, hand: Hand, situation: Situation, setting: Setting) -> Reading:
        """What a hand holds, the winning tile aside, for the patterns that count for everyone."""
        held = hand if hand.winning is None else hand.won_on(None)
        split = self.losing.split(held.holding)[0]
        facts = self.facts_of(held, situation, setting) + self.losing.facts + self._fishing(held)
        facts += sum([setting.of_group[group.number] for group in split])
        readings: list[Reading] = []
        found = self._detect(self.related(facts), held, situation)
        self._count(self.losing, split, None, found, setting, readings)
        return max(readings, key=lambda reading: reading.value.rank)

    def blank_reading(self, hand: Hand, bar: str) -> Reading:
        split = self.losing.split(hand.won_on(None).holding)[0]
        candidate = self.losing.candidates[0][0]
        value = self._values[False, False][candidate.amounts]
        return Reading(LOSING_SHAPE, split, None, 0, candidate, value, bar)

    def _fishing(self, hand: Hand) -> int:
        fishing, facts = self.tables.fishing, 0
        for kind in members(self.waits(hand.holding)) if fishing else ():
            if hand.counts[kind] < 4:
                for reading in self.readings(hand.won_on(kind), _DRAWN, self.setting(_DRAWN)):
                    for match in [] if reading.bar else self.matches_of(reading.found):
                        facts |= fishing.get(match.pattern.id, 0)
        return facts

    def matches_of(self, found: int) -> list[Match]:
        width = self.tables.columns.width
        return self.tables.counting.listed(found >> width << width)

    def _united(self, readings: list[Reading], setting: Setting) -> Reading:
        """All that any arrangement shows, each pattern once, counted as one reading."""
        first = {m.pattern.id: m for one in readings[::-1] for m in self.matches_of(one.found)}
        found = sum([match.bit + match.clause.amount for match in first.values()])
        one = max(readings, key=lambda reading: reading.value.rank)
        candidate = self.tables.counting.candidates(one.shape, found & self.contested)[0]
        value = setting.values[(found & candidate.keep) + candidate.amounts]
        return Reading(one.shape, one.split, one.won, found, candidate, value, "")
