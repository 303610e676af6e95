"""Gives each match its bit and its packed price, and turns the graph and the tiers into masks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from mahjong_core.engine.compile.clauses import Priced
from mahjong_core.engine.program import LOSING_SHAPE, Column, Match, Reach, TierMasks
from mahjong_core.errors import RulesError
from mahjong_core.model.tiles import ALL, mask_of
from mahjong_core.model.value import ORDINARY
from mahjong_core.rules.book import ANY_TIER, Edge, Pattern, RuleBook, Tier

MOST_PAIRINGS = 1_000_000
# Room for a tier's index, and a bit for whether the hand won.
_HEADER_WIDTH = 6
# Room for a match's index below its pattern's position.
_ORDER_WIDTH = 16


class _Sum(NamedTuple):
    """Prices share a column of the tally if they count under the same tiers, a mask."""

    unit: str
    bonus: bool
    tiers: int


class MatchLayout:
    """The packed tally, and above it the matches. Sets each clause's `shift` and `amount`."""

    def __init__(self, book: RuleBook, clauses: Sequence[Priced]) -> None:
        self.book = book
        self.columns = self._columns(clauses)
        self.header_shift = sum([column.mask.bit_length() for column in self.columns.values()])
        self.first_match = self.header_shift + _HEADER_WIDTH
        self.matches: list[Match] = []
        self.by_pattern: dict[str, list[Match]] = {id_: [] for id_ in book.patterns}
        self.clauses = clauses
        self.contested = self.links = 0
        in_graph = {end for edge in book.edges for end in (edge.source, edge.target)}
        for index, priced in enumerate(clauses):
            self._add(index, priced, priced.pattern.id in in_graph)
        self._pairings = 0
        for index, edge in enumerate(book.edges):
            self._connect(index, edge)

    def _sum_of(self, pattern: Pattern) -> _Sum:
        under = [index for index, tier in enumerate(self.book.tiers) if tier.admits(pattern)]
        return _Sum(pattern.unit, pattern.bonus, mask_of(under))

    def _columns(self, clauses: Sequence[Priced]) -> dict[_Sum, Column]:
        """Each is as wide as all its prices together need."""
        most: Counter[_Sum] = Counter()
        for clause, pattern, parts, _ in clauses:
            most[self._sum_of(pattern)] += parts * len(clause.places)
        columns, shift = {}, 0
        for key, highest in most.items():
            columns[key] = Column(key.unit, key.bonus, shift, (1 << highest.bit_length()) - 1)
            shift += highest.bit_length()
        return columns

    def _is_settled(self, pattern: Pattern) -> bool:
        """Whether its tier leaves it alone. With a tier below, even an ordinary one removes."""
        lowest = self.book.tiers[0]
        is_plain = pattern.tier == ORDINARY == lowest.id and not lowest.single
        return is_plain or pattern.tier == ANY_TIER

    def _add(self, clause_index: int, priced: Priced, in_graph: bool) -> None:
        clause, pattern, parts, void = priced
        key, height = self._sum_of(pattern), self.book.height(pattern)
        amount = parts << self.columns[key].shift
        is_contested = in_graph or pattern.link or not self._is_settled(pattern)
        clause.shift = self.first_match + len(self.matches)
        clause.amount = 0 if is_contested or void else amount
        for index, place in enumerate(clause.places):
            match = Match(
                pattern=pattern.id,
                clause=clause_index,
                index=index,
                bit=1 << clause.shift + index,
                place=place,
                parts=parts,
                void=void,
                amount=amount,
                tier=-1 if height is None else height,
                tiers=key.tiers,
                order=pattern.position << _ORDER_WIDTH | index,
            )
            self.matches.append(match)
            self.by_pattern[pattern.id].append(match)
            if is_contested and not void:
                self.contested |= match.bit
            if pattern.link and not void:
                self.links |= match.bit

    def _connect(self, index: int, edge: Edge) -> None:
        sources, targets = self.by_pattern[edge.source], self.by_pattern[edge.target]
        by_groups = edge.scope == "groups"
        self._pairings += len(sources) * len(targets) if by_groups else len(sources) + len(targets)
        if self._pairings > MOST_PAIRINGS:
            raise RulesError(
                f"{edge.place}: the edges join more than the limit of {MOST_PAIRINGS:,} occurrences"
            )
        if by_groups and not self._say_their_groups(sources, targets):
            raise RulesError(
                f"{edge.place}: scope `groups` needs patterns that say which groups they use"
                " (`sets`, or `each` pung)"
            )
        removed = sum([target.bit for target in targets])
        for source in sources:
            if by_groups:
                removed = sum([one.bit for one in targets if not one.place & ~source.place])
            if removed:
                _reach(
                    source, Reach(index, removed, edge.kind == "implies", edge.shapes, edge.count)
                )

    def _say_their_groups(self, sources: list[Match], targets: list[Match]) -> bool:
        """A source may say only among which tiles its pungs are. A target must be exact."""
        is_vague = any(
            len(self.clauses[match.clause].clause.places) == 1 and match.place <= ALL
            for match in targets
        )
        return all(match.place for match in sources + targets) and not is_vague

    def tier_masks(self, index: int, tier: Tier) -> TierMasks:
        patterns = self.book.patterns
        real = [match for match in self.matches if not match.void]
        kept = [column for key, column in self.columns.items() if key.tiers >> index & 1]
        return TierMasks(
            index=index,
            competes=tier.competes,
            single=tier.single,
            shapes=(*tier.shapes, LOSING_SHAPE) if tier.shapes else (),
            members=sum([m.bit for m in real if m.tier == index and not patterns[m.pattern].bonus]),
            admits=sum([match.bit for match in real if match.tiers >> index & 1]),
            keep=sum([column.mask << column.shift for column in kept]),
            winning=2 * index + 1 << self.header_shift,
            losing=2 * index << self.header_shift,
        )


def _reach(source: Match, reach: Reach) -> None:
    source.reaches += (reach,)
    if reach.shapes or reach.most:
        source.limited += (reach,)
        return
    source.removes |= reach.matches
    if reach.implies:
        source.implies |= reach.matches
