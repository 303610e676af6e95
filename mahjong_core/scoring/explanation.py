"""A reading, put in terms that a player knows. Built only when someone asks for it."""

from __future__ import annotations

from functools import partial
from operator import attrgetter
from typing import Any

from mahjong_core.engine.program import CHOW_PLACES, PAIR_PLACES, Clause, GroupTest, Match
from mahjong_core.engine.run.groups import is_seated, select
from mahjong_core.engine.run.reading import JokerReading, Reading
from mahjong_core.engine.run.scorer import Scorer
from mahjong_core.model.amounts import Number, tidy
from mahjong_core.model.groups import Group
from mahjong_core.model.hand import Hand
from mahjong_core.model.memo import Memo
from mahjong_core.model.tiles import NAMES, in_order
from mahjong_core.notation.situation import Situation
from mahjong_core.rules.book import Pattern, RuleBook
from mahjong_core.scoring.arranging import with_own_tiles, with_red_fives
from mahjong_core.scoring.lines import Counted, GroupRead, NotCounted, as_read

ACCOUNT_ONCE = "its sets are already used: a set joins the others only once"
_ORDER = attrgetter("order")
_POSITION = attrgetter("pattern.position")

Shown = Memo[int, set[Group]]


def _in_units(parts: int, pattern: Pattern) -> Number:
    return parts if pattern.parts == 1 else tidy(parts / pattern.parts)


class Explainer:
    """What all the explanations under one ruleset share."""

    def __init__(self, scorer: Scorer, book: RuleBook) -> None:
        self.scorer = scorer
        self.book = book
        program = scorer.program
        # For each tier, the matches that count under it and that nothing can remove.
        self.uncontested = [
            sum([one.bit for one in program.matches if not one.void and one.tiers >> tier & 1])
            & ~program.contested
            for tier in range(len(program.tiers))
        ]
        self.listed_apart = {id_ for id_, pattern in book.patterns.items() if pattern.apart}
        # Masks the matches to name if they do not count. A tier below the ordinary one stands in
        # when nothing else does, so it is not "present".
        self.worth_naming = sum(
            one.bit
            for one in program.matches
            if not (one.pattern in self.listed_apart or 0 <= one.tier < program.ordinary)
        )
        self.all_matches = (1 << program.first_bar) - (1 << program.first_match)
        self._shown: dict[str, Shown] = {}
        self._passing = Memo(self._select)
        self.first_lines: dict[Match, tuple[dict[str, Any], Pattern, Clause]] = {}

    def first_line(self, match: Match) -> tuple[dict[str, Any], Pattern, Clause]:
        """The line that a match begins, before it points at anything; and where it is from."""
        pattern = self.book.patterns[match.pattern]
        line = Counted(pattern, 1, _in_units(match.parts, pattern), []).to_dict()
        self.first_lines[match] = line, pattern, self.scorer.program.clauses[match.clause]
        return self.first_lines[match]

    def shown(self, situation: Situation) -> Shown:
        """By a clause's index, the groups to point at. They depend on the two winds."""
        winds = situation.seat + situation.round
        if winds not in self._shown:
            self._shown[winds] = Memo(partial(self._groups_shown, situation))
        return self._shown[winds]

    def _groups_shown(self, situation: Situation, clause: int) -> set[Group]:
        # Found only now: a refused result points at nothing, and its seat may have no wind here.
        winds = self.scorer.winds(situation)
        shows = self.scorer.program.clauses[clause].shows
        passing = [self._passing[test, winds if is_seated(test) else (0, 0)] for test in shows]
        return passing[0] if len(passing) == 1 else set().union(*passing)

    def _select(self, key: tuple[GroupTest, tuple[int, int]]) -> set[Group]:
        return set(select(key[0], self.scorer.groups, *key[1]))


class Explanation:
    __slots__ = ("explainer", "groups", "hand", "lost", "reading", "shown", "situation", "standing")

    def __init__(
        self, explainer: Explainer, hand: Hand, situation: Situation, reading: Reading
    ) -> None:
        self.explainer = explainer
        self.hand = hand = reading.hand if isinstance(reading, JokerReading) else hand
        self.situation = situation
        self.reading = reading
        self.shown = explainer.shown(situation)
        self.groups = groups = [*hand.declared, *reading.split]
        if (won := reading.won) is not None:
            groups[groups.index(won.before)] = won
        groups.sort(key=_ORDER)
        present, candidate = reading.found & explainer.all_matches, reading.candidate
        standing = present & (candidate.counted | explainer.uncontested[candidate.tier])
        self.standing = explainer.scorer.counting.listed(standing)
        # Masks the matches that are present and do not count.
        self.lost = present ^ standing

    @property
    def present(self) -> list[Match]:
        return self.explainer.scorer.matches_of(self.reading.found)

    def arrangement(self) -> list[GroupRead]:
        hand = self.hand
        smallest_for_joker = self.explainer.scorer.program.tile_set.jokers.smallest_group
        if hand.is_plain and not hand.reds:
            return list(map(as_read, self.groups))
        if hand.is_plain and smallest_for_joker == 1:
            return with_red_fives(self.groups, hand)
        return with_own_tiles(self.groups, hand, smallest_for_joker)

    def lines_of_matches(self) -> list[dict[str, Any]]:
        """A line for each pattern whose matches stand, in the plain form of a `Counted`."""
        lines: list[dict[str, Any]] = []
        known, previous = self.explainer.first_lines, None
        for match in sorted(self.standing, key=_ORDER):
            first_line, pattern, clause = known.get(match) or self.explainer.first_line(match)
            if pattern is previous:
                line = lines[-1]
                line["count"] += 1
                line["value"] = _in_units(line["count"] * match.parts, pattern)
            else:
                lines.append(line := first_line.copy())
                line["groups"], previous = [], pattern
                if clause.pointing and (tiles := self._tiles_of(clause)):
                    line["tiles"] = tiles
                if clause.label:
                    line["as"] = clause.label
            if (match.place or clause.shows) and (shown := self.groups_of(match)):
                line["groups"].append(shown)
        return lines

    def counted(self) -> list[Counted]:
        """Those lines, with what the valuation adds to them."""
        patterns = self.explainer.book.patterns
        lines = [Counted.of(patterns[line["id"]], line) for line in self.lines_of_matches()]
        for id_ in self.reading.value.awarded:
            pattern = patterns[id_]
            lines.append(Counted(pattern, 1, pattern.value, []))
        if worth := self.reading.value.worth:
            for line in lines:
                if line.id in worth:
                    line.value, line.shown_in = worth[line.id], self.explainer.book.unit
        return lines

    def _tiles_of(self, clause: Clause) -> list[str]:
        found: set[int] = set()
        for index in clause.pointing:
            if tiles := self.explainer.scorer.measures[index].tiles:
                found.update(tiles(self.hand, self.situation))
        return list(map(NAMES.__getitem__, in_order(found) if len(found) > 1 else found))

    def groups_of(self, match: Match) -> list[int]:
        shown = self.shown[match.clause]
        place = match.place
        indexes, chows = [], 0
        if not place:
            for index, group in enumerate(self.groups):
                if group in shown:
                    indexes.append(index)
            counts_each = len(self.explainer.scorer.program.clauses[match.clause].places) > 1
            return indexes[match.index : match.index + 1] if counts_each else indexes
        for index, group in enumerate(self.groups):
            if group.kind == "chow":
                used = place >> CHOW_PLACES + chows & 1
                chows += 1
            elif group.kind == "pair":
                used = place >> PAIR_PLACES + group.tiles[0] & 1
            else:
                used = group.kind in ("pung", "kong") and place >> group.tiles[0] & 1
            if used or group in shown:
                indexes.append(index)
        return indexes

    def not_counted(self) -> list[NotCounted]:
        if not self.lost & self.explainer.worth_naming:
            return []
        counting = self.explainer.scorer.counting
        lost = counting.listed(self.lost & self.explainer.worth_naming)
        causes = counting.causes(self.reading.shape, self.standing, self.lost)
        lines = [self._why_not(match, causes.get(match)) for match in lost]
        return sorted(dict.fromkeys(lines), key=_POSITION) if len(lines) > 1 else lines

    def _why_not(self, match: Match, cause: tuple[Match, int] | None) -> NotCounted:
        patterns = self.explainer.book.patterns
        candidate, pattern = self.reading.candidate, patterns[match.pattern]
        if match.void:
            return NotCounted(pattern, None, "void", match.void)
        if cause is not None:
            by, edge = patterns[cause[0].pattern], self.explainer.book.edges[cause[1]]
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
        return NotCounted(pattern, patterns[leader.pattern], "outranked")
