"""A reading, put in terms that a player knows. Built only when someone asks for it."""

from __future__ import annotations

from functools import partial
from operator import attrgetter
from typing import Any

from mahjong_core.engine.program import CHOW_PLACES, PAIR_PLACES, GroupTest, Match
from mahjong_core.engine.run.groups import is_seated, select
from mahjong_core.engine.run.reading import JokerReading, Reading
from mahjong_core.engine.run.scorer import Scorer
from mahjong_core.model.amounts import Number
from mahjong_core.model.hand import Hand
from mahjong_core.model.memo import Memo
from mahjong_core.model.seats import WINDS
from mahjong_core.model.tiles import NAMES, in_order
from mahjong_core.notation.situation import Situation
from mahjong_core.rules.book import RuleBook
from mahjong_core.scoring.arranging import plain_arrangement, with_own_tiles
from mahjong_core.scoring.lines import Counted, GroupRead, NotCounted, as_read
from mahjong_core.scoring.listing import Line, Listing
from mahjong_core.scoring.not_counted import Reasons

_ORDER = attrgetter("order")

Shown = Memo[int, bytes]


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
        self.keys_of_items = [
            (name, f"{name}_items") for name, one in book.units.items() if one.apart
        ]
        self.reasons = Reasons(scorer.counting, book)
        self.all_matches = (1 << program.first_bar) - (1 << program.first_match)
        self.counts_each = [len(clause.places) > 1 for clause in program.clauses]
        own_groups = any(shape.groups for shape in scorer.shapes.values())
        self.has_plain_groups = not own_groups and program.tile_set.jokers.smallest_group == 1
        self._shown: dict[str, dict[str, Shown]] = {seat: {} for seat in WINDS}
        self._passing = Memo(self._select)
        self.sections = Listing(scorer, book).sections

    def shown(self, situation: Situation) -> Shown:
        """By a clause's index and a group's number, whether to point at it, for these winds."""
        by_round = self._shown[situation.seat]
        if situation.round not in by_round:
            by_round[situation.round] = Memo(partial(self._groups_shown, situation))
        return by_round[situation.round]

    def _groups_shown(self, situation: Situation, clause: int) -> bytes:
        # Found only now: a refused result points at nothing, and its seat may have no wind here.
        tests = self.scorer.program.clauses[clause].shows
        winds = self.scorer.winds(situation)
        return self._passing[tests, winds if any(map(is_seated, tests)) else (0, 0)]

    def _select(self, key: tuple[tuple[GroupTest, ...], tuple[int, int]]) -> bytes:
        (tests, winds), groups = key, self.scorer.groups
        passes = bytearray(max([group.number for group in groups]) + 1)
        for test in tests:
            for group in select(test, groups, *winds):
                passes[group.number] = True
        return bytes(passes)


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
        # These mask the matches that count, and those that are present and do not.
        self.standing = present & (candidate.counted | explainer.uncontested[candidate.tier])
        self.lost = present ^ self.standing

    @property
    def present(self) -> list[Match]:
        return self.explainer.scorer.matches_of(self.reading.found)

    def arrangement(self) -> list[GroupRead]:
        if self.hand.is_plain and not self.hand.reds:
            return list(map(as_read, self.groups))
        jokers = self.explainer.scorer.program.tile_set.jokers
        return with_own_tiles(self.groups, self.hand, jokers.smallest_group)

    def arrangement_as_data(self) -> list[dict[str, Any]]:
        if self.hand.is_plain and (self.explainer.has_plain_groups or not self.hand.reds):
            return plain_arrangement(self.groups, self.hand)
        return [group.to_dict() for group in self.arrangement()]

    def add_lines(
        self, patterns: list[dict[str, Any]], items: list[dict[str, Any]]
    ) -> dict[str, Number]:
        """Adds the plain form of a `Counted` for each pattern whose matches stand, to `items` if
        it is listed apart. Returns the value of each.
        """
        worth = {}
        for section, is_apart, lines in self.explainer.sections:
            if counted := self.standing & section:
                listed = items if is_apart else patterns
                for line in lines[counted]:
                    worth[line.id] = line.value
                    data = line.data.copy()
                    data["groups"] = groups = []
                    for match in line.grouped:
                        if shown := self.groups_of(match):
                            groups.append(shown)
                    if line.pointing and (tiles := self._tiles_of(line)):
                        data["tiles"] = tiles
                    if line.label:
                        data["as"] = line.label
                    listed.append(data)
        return worth

    def counted(self) -> list[Counted]:
        """Those lines, with what the valuation adds to them."""
        patterns = self.explainer.book.patterns
        plain: list[dict[str, Any]] = []
        self.add_lines(plain, plain)
        lines = [Counted.of(patterns[line["id"]], line) for line in plain]
        for id_ in self.reading.value.awarded:
            pattern = patterns[id_]
            lines.append(Counted(pattern, 1, pattern.value, []))
        if worth := self.reading.value.worth:
            for line in lines:
                if line.id in worth:
                    line.value, line.shown_in = worth[line.id], self.explainer.book.unit
        return lines

    def _tiles_of(self, line: Line) -> list[str]:
        found: list[int] = []
        for tiles in line.pointing:
            found += tiles(self.hand, self.situation)
        if len(found) == 1:
            return [NAMES[found[0]]]
        return [NAMES[tile] for tile in in_order(set(found))]

    def groups_of(self, match: Match) -> list[int]:
        shown = self.shown[match.clause]
        place = match.place
        indexes, index, chows = [], 0, 0
        if not place:
            for group in self.groups:
                if shown[group.number]:
                    indexes.append(index)
                index += 1
            counts_each = self.explainer.counts_each[match.clause]
            return indexes[match.index : match.index + 1] if counts_each else indexes
        for index, group in enumerate(self.groups):
            if group.kind == "chow":
                used = place >> CHOW_PLACES + chows & 1
                chows += 1
            elif group.kind == "pair":
                used = place >> PAIR_PLACES + group.tiles[0] & 1
            else:
                used = group.kind in ("pung", "kong") and place >> group.tiles[0] & 1
            if used or shown[group.number]:
                indexes.append(index)
        return indexes

    def not_counted(self) -> list[NotCounted]:
        shape, candidate = self.reading.shape, self.reading.candidate
        return self.explainer.reasons.lines(shape, candidate, self.standing, self.lost)
