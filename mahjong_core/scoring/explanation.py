"""A reading, put in terms that a player knows. Built only when someone asks for it."""

from __future__ import annotations

from operator import attrgetter

from mahjong_core.engine.program import CHOW_PLACES, PAIR_PLACES, Clause, Match
from mahjong_core.engine.run.groups import select
from mahjong_core.engine.run.reading import JokerReading, Reading
from mahjong_core.engine.run.scorer import Scorer
from mahjong_core.model.amounts import tidy
from mahjong_core.model.groups import Group
from mahjong_core.model.hand import Hand
from mahjong_core.model.memo import Memo
from mahjong_core.model.tiles import in_order
from mahjong_core.notation.situation import Situation
from mahjong_core.rules.book import RuleBook
from mahjong_core.scoring.arranging import with_own_tiles
from mahjong_core.scoring.lines import Counted, GroupRead, NotCounted, as_read

ACCOUNT_ONCE = "its sets are already used: a set joins the others only once"
_ORDER = attrgetter("order")


class Explainer:
    """What all the explanations under one ruleset share."""

    def __init__(self, scorer: Scorer, book: RuleBook) -> None:
        self.scorer = scorer
        self.book = book
        # The groups to point at for a clause, given its index and the two winds.
        self.shown: Memo[tuple[int, tuple[int, int]], set[Group]] = Memo(self._shown)

    def _shown(self, key: tuple[int, tuple[int, int]]) -> set[Group]:
        shows, winds = self.scorer.program.clauses[key[0]].shows, key[1]
        return {group for test in shows for group in select(test, self.scorer.groups, *winds)}


class Explanation:
    def __init__(
        self, explainer: Explainer, hand: Hand, situation: Situation, reading: Reading
    ) -> None:
        self.explainer = explainer
        self.scorer = scorer = explainer.scorer
        self.patterns = explainer.book.patterns
        self.clauses = scorer.program.clauses
        self.hand = hand = reading.hand if isinstance(reading, JokerReading) else hand
        self.situation = situation
        self.reading = reading
        self.winds = scorer.winds(situation)
        groups = [*hand.declared, *reading.split]
        if (won := reading.won) is not None:
            groups[groups.index(won.before)] = won
        self.groups = sorted(groups, key=_ORDER)
        self.present = scorer.matches_of(reading.found)
        candidate = reading.candidate
        self.standing = [
            match
            for match in self.present
            if match.bit & candidate.counted
            or (
                not match.bit & scorer.program.contested
                and not match.void
                and match.tiers >> candidate.tier & 1
            )
        ]

    def arrangement(self) -> list[GroupRead]:
        if self.hand.is_plain and not self.hand.reds:
            return [as_read[group] for group in self.groups]
        jokers = self.scorer.program.tile_set.jokers
        return with_own_tiles(self.groups, self.hand, jokers.smallest_group)

    def counted(self) -> list[Counted]:
        lines: list[Counted] = []
        for match in sorted(self.standing, key=_ORDER):
            pattern, clause = self.patterns[match.pattern], self.clauses[match.clause]
            if lines and lines[-1].pattern is pattern:
                line = lines[-1]
                line.count += 1
            else:
                lines.append(line := Counted(pattern, 1, 0, [], clause.label))
                if clause.pointing:
                    line.tiles = self._tiles_of(clause)
            parts = line.count * match.parts
            line.value = parts if pattern.parts == 1 else tidy(parts / pattern.parts)
            if (match.place or clause.shows) and (shown := self.groups_of(match)):
                line.groups.append(shown)
        for id_ in self.reading.value.awarded:
            pattern = self.patterns[id_]
            lines.append(Counted(pattern, 1, pattern.value, []))
        if worth := self.reading.value.worth:
            for line in lines:
                if line.id in worth:
                    line.value, line.shown_in = worth[line.id], self.explainer.book.unit
        return lines

    def _tiles_of(self, clause: Clause) -> tuple[int, ...]:
        measures = [self.scorer.measures[index] for index in clause.pointing]
        found = [one.tiles(self.hand, self.situation) for one in measures if one.tiles]
        return in_order({tile for tiles in found for tile in tiles})

    def groups_of(self, match: Match) -> list[int]:
        groups, shown = self.groups, self.explainer.shown[match.clause, self.winds]
        if not match.place:
            indexes = [index for index, group in enumerate(groups) if group in shown]
            counts_each = len(self.clauses[match.clause].places) > 1
            return indexes[match.index : match.index + 1] if counts_each else indexes
        indexes, chows = [], 0
        for index, group in enumerate(groups):
            if group.kind == "chow":
                used = match.place >> CHOW_PLACES + chows & 1
                chows += 1
            elif group.kind == "pair":
                used = match.place >> PAIR_PLACES + group.tiles[0] & 1
            else:
                used = group.kind in ("pung", "kong") and match.place >> group.tiles[0] & 1
            if used or group in shown:
                indexes.append(index)
        return indexes

    def not_counted(self) -> list[NotCounted]:
        if len(self.standing) == len(self.present):
            return []
        reading, counting = self.reading, self.scorer.counting
        lost = sum([match.bit for match in self.present if match not in self.standing])
        causes = counting.causes(reading.shape, self.standing, lost)
        lines = [
            self._why_not(match, causes.get(match))
            for match in self.present
            if match not in self.standing
            # A tier below the ordinary one stands in when nothing else does: it is not "present".
            and not (
                self.patterns[match.pattern].apart or 0 <= match.tier < counting.ordinary.index
            )
        ]
        return sorted(dict.fromkeys(lines), key=lambda line: line.pattern.position)

    def _why_not(self, match: Match, cause: tuple[Match, int] | None) -> NotCounted:
        candidate, pattern = self.reading.candidate, self.patterns[match.pattern]
        if match.void:
            return NotCounted(pattern, None, "void", match.void)
        if cause is not None:
            by, edge = self.patterns[cause[0].pattern], self.explainer.book.edges[cause[1]]
            if edge.kind == "implies":
                return NotCounted(pattern, by, "implied")
            return NotCounted(pattern, by, "excluded", edge.why)
        if match.bit & candidate.left_out:
            return NotCounted(pattern, None, "account-once", ACCOUNT_ONCE)
        leaders = [one for one in self.standing if one.tier == candidate.tier]
        if match.tier > candidate.tier or not leaders:
            return NotCounted(
                pattern, None, "outranked", "it stands alone, and the rest scores more"
            )
        leader = max(leaders, key=lambda one: one.parts)
        return NotCounted(pattern, self.patterns[leader.pattern], "outranked")
