"""Compiles a rule book into the tables that the scorer runs on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping

from mahjong_core.engine.conditions import Bits, Condition, Either, all_of, negated
from mahjong_core.engine.counting import Counting, Selections
from mahjong_core.engine.detectors import Vocabulary
from mahjong_core.engine.facts import LOSING_SHAPE, FactSheet, Measure
from mahjong_core.engine.matches import Clause, Match, Probe
from mahjong_core.engine.tally import ORDINARY, Columns
from mahjong_core.errors import RulesError, unknown
from mahjong_core.rulebook.book import RuleBook
from mahjong_core.rulebook.graph import Edge, removal_order
from mahjong_core.rulebook.patterns import Pattern
from mahjong_core.rulebook.schema import Detector, TierEntry
from mahjong_core.tiles import ALL

CLOSED_ONLY = "needs a closed hand"
COUNTS_ONCE = (
    "a detector that counts (such as `each`) is only true or false inside `any`, or after another"
    " that counts; give each its own pattern"
)
MOST_PATTERNS = 500
MOST_TIERS = 20
MOST_MATCHES = 20_000
MOST_PAIRINGS = 1_000_000


class Tables:
    """The fact sheet, the clauses and their matches, and the graph as bit masks."""

    def __init__(
        self,
        book: RuleBook,
        patterns: Mapping[str, Pattern],
        edges: list[Edge],
        measures: Mapping[str, Measure],
        shapes: list[str],
        selections: Selections | None,
    ) -> None:
        self.book = book
        self.patterns = patterns
        self.sheet = FactSheet()
        self.vocabulary = Vocabulary(book.merged, self.sheet, measures, shapes, patterns)
        self.tiers = book.merged.tiers or [TierEntry(id=ORDINARY)]
        self._check_tiers()
        # For each pattern with a fishing price, the fact that a loser is one tile from it.
        self.fishing: dict[str, int] = {}
        # Tried on a sheet of their own, so that one which no pattern uses costs nothing later.
        trial = Vocabulary(book.merged, FactSheet(), measures, shapes, patterns)
        for name in book.own_detectors():
            with book.at("detectors", name):
                trial.compile(book.merged.detectors[name])
        placed = {end for e in edges if e.scope == "groups" for end in (e.source, e.target)}
        # Bits rise against the order of removal, so the top bit present is always settled.
        self.clauses = [
            clause
            for id_ in reversed(removal_order(patterns, edges))
            for clause in self._clauses(patterns[id_], id_ in placed)
        ]
        self.bars = [
            (Probe(Either([self._compiled(bar.when, "bars", id_)])), bar.reason)
            for id_, bar in book.in_force("bars", book.merged.bars).items()
        ]
        most: Counter[tuple[str, bool, int]] = Counter()
        matches = 0
        for clause in self.clauses:
            matches += len(clause.condition.places)
            if matches > MOST_MATCHES:
                with book.at("patterns"):
                    raise RulesError(
                        f"the patterns can occur in more than the limit of {MOST_MATCHES:,} ways"
                    )
            most[self._column(clause.pattern)] += clause.parts * len(clause.condition.places)
        self.columns = Columns([tier.id for tier in self.tiers], list(book.merged.units), most)
        self.matches: list[Match] = []
        self.by_pattern: dict[str, list[Match]] = {id_: [] for id_ in patterns}
        # The matches that something may remove, or that may remove something.
        self.contested = 0
        self._lay_out({end for edge in edges for end in (edge.source, edge.target)})
        self.probes: list[Probe] = [*self.clauses, *[probe for probe, _ in self.bars]]
        self.first_bar = self.columns.width + len(self.matches)
        self._lay_out_questions()
        self.pairings = 0
        for edge in edges:
            self._connect(edge)
        self.counting = Counting(self.matches, self.tiers, self.columns, selections)
        self.counting.rules_file = book.last_to_mention("patterns").place(["patterns"])

    def _check_tiers(self) -> None:
        ids = [tier.id for tier in self.tiers]
        with self.book.at("tiers"):
            if ORDINARY not in ids or len(set(ids)) < len(ids) or len(ids) > MOST_TIERS:
                raise RulesError(f"list up to {MOST_TIERS} tiers, each once, `{ORDINARY}` included")
            for kept in [id_ for tier in self.tiers for id_ in tier.keeps]:
                if kept not in self.book.merged.patterns:
                    raise RulesError(unknown("pattern", kept, self.book.merged.patterns))
        if len(self.patterns) > MOST_PATTERNS:
            with self.book.at("patterns"):
                raise RulesError(f"more than {MOST_PATTERNS} patterns")

    def _compiled(
        self, when: Detector, section: str, id_: str, placed: bool = False, link: bool = False
    ) -> Condition:
        try:
            condition = self.vocabulary.compile(when, placed, link)
        except RulesError:
            with self.book.at(section, id_, "when"):
                raise
        if self.vocabulary.loses_a_count and section == "patterns":
            keys = (section, id_, "when")
            self.book.warn(self.book.last_to_mention(*keys), keys, COUNTS_ONCE)
        return condition

    def _clauses(self, pattern: Pattern, placed: bool) -> Iterator[Clause]:
        entry = pattern.entry
        parts = self.book.merged.units[pattern.unit].parts
        met = self._compiled(pattern.when, "patterns", pattern.id, placed, entry.link)
        if entry.link and not all(met.places):
            with self.book.at("patterns", pattern.id, "link"):
                raise RulesError("a link is made of `sets`")
        losing = self.sheet.shape(LOSING_SHAPE)
        if not entry.everyone:
            met = all_of([met, Bits(losing, 0)])
        if entry.closed_only or entry.open is not None:
            closed = self.vocabulary.compile(Detector.model_validate({"is": "closed"}))
            void = CLOSED_ONLY if entry.closed_only else ""
            opened = all_of([met, negated(closed)])
            yield Clause(pattern, opened, round((entry.open or 0) * parts), void, "open")
            met = all_of([met, closed])
        yield Clause(pattern, met, round(pattern.value * parts))
        if entry.fishing is not None:
            bit = self.fishing[pattern.id] = self.sheet.field(("fishing", pattern.id), 1)[0].mask()
            yield Clause(pattern, Bits(bit, bit), round(entry.fishing * parts), label="fishing")

    def _column(self, pattern: Pattern) -> tuple[str, bool, int]:
        own = pattern.entry.tier
        under = [own in ("any", tier.id) or pattern.id in tier.keeps for tier in self.tiers]
        return pattern.unit, pattern.entry.bonus, sum([on << n for n, on in enumerate(under)])

    def _lay_out(self, in_graph: set[str]) -> None:
        position = self.columns.width
        ids = self.columns.tiers
        # With a tier below it, even an ordinary match has something to remove.
        settled = {"any", ORDINARY} if ids[0] == ORDINARY and not self.tiers[0].single else {"any"}
        for clause in self.clauses:
            pattern = clause.pattern
            column = self._column(pattern)
            amount = clause.parts << self.columns.shifts[column]
            free = pattern.id not in in_graph and not pattern.entry.link
            free = free and pattern.entry.tier in settled
            reads = clause.condition.reads
            clause.pointing = [
                m for m, field in self.sheet.measures if m.tiles and field.mask() & reads
            ]
            clause.shift, clause.amount = position, amount if free and not clause.void else 0
            for index in range(len(clause.condition.places)):
                match = Match(clause, index, position)
                self.matches.append(match)
                match.tier = ids.index(pattern.entry.tier) if pattern.entry.tier in ids else -1
                match.tiers, match.amount = column[2], amount
                self.by_pattern[pattern.id].append(match)
                self.contested |= 0 if free or clause.void else match.bit
                position += 1

    def _lay_out_questions(self) -> None:
        """Above the matches lie the bars, and above those the probes that ask for a measure."""
        for index, (bar, _) in enumerate(self.bars):
            bar.shift = self.first_bar + index
        position = self.first_bar + len(self.bars)
        for probe in self.probes:
            for measure, field in self.sheet.measures:
                if measure.late and field.mask() & probe.condition.reads:
                    probe.put_off(measure, field)
            if probe.late:
                probe.ask = 1 << position
                position += 1

    def _connect(self, edge: Edge) -> None:
        sources, targets = self.by_pattern[edge.source], self.by_pattern[edge.target]
        self.pairings += len(sources) * (len(targets) if edge.scope == "groups" else 1)
        self.pairings += len(targets)
        if self.pairings > MOST_PAIRINGS:
            raise RulesError(
                f"{edge.place}: the edges join more than the limit of {MOST_PAIRINGS:,} occurrences"
            )
        everywhere = sum([target.bit for target in targets])
        if edge.scope == "groups" and (
            not all(match.place for match in sources + targets)
            or any(
                len(match.clause.condition.places) == 1 and match.place <= ALL for match in targets
            )
        ):
            raise RulesError(
                f"{edge.place}: scope `groups` needs patterns that say which groups they use"
                " (`sets`, or `each` pung)"
            )
        for source in sources:
            reach = everywhere
            if edge.scope == "groups":
                reach = sum([one.bit for one in targets if not one.place & ~source.place])
            if reach:
                source.connect(edge, reach)
