"""Of the matches present, which count: the ruleset's selection, then the graph, then the tiers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Final

from mahjong_core.engine.facts import LOSING_SHAPE
from mahjong_core.engine.matches import Match
from mahjong_core.engine.tally import ORDINARY, Columns
from mahjong_core.errors import RulesError
from mahjong_core.memo import Memo
from mahjong_core.rulebook.graph import Edge
from mahjong_core.rulebook.schema import TierEntry

# Given the links present as (pattern id, place), the choices of them that may count together.
Selections = Callable[[Sequence[tuple[str, int]]], Iterable[Iterable[int]]]
_EVERY_LINK: Final = [0]
MOST_LINKS: Final = 30


class Candidate:
    """One legal count of a set of matches.

    `counted` masks the matches that stand and `barred` the links left out. The packed tally is
    `(found & keep) + amounts`: the prices that the families added, and those of `counted`.
    """

    __slots__ = ("amounts", "barred", "counted", "keep", "tier")

    def __init__(self, counted: int, barred: int, tier: int, keep: int, amounts: int) -> None:
        self.counted = counted
        self.barred = barred
        self.tier = tier
        self.keep = keep
        self.amounts = amounts


class Rung:
    """A tier, as masks: the matches that raise a hand to it, and those that count under it."""

    def __init__(self, index: int, tier: TierEntry, matches: list[Match], columns: Columns) -> None:
        self.index = index
        self.winning, self.losing = columns.header(index, True), columns.header(index, False)
        self.competes = tier.competes
        self.single = tier.single
        self.shapes = [*tier.shapes, LOSING_SHAPE] if tier.shapes else []
        self.keep = columns.kept[index]
        self.members = sum(
            [m.bit for m in matches if m.tier == index and not m.pattern.entry.bonus]
        )
        self.admits = sum([match.bit for match in matches if match.tiers >> index & 1])

    def candidate(self, counted: list[Match], bits: int, barred: int, shape: str) -> Candidate:
        bits &= self.admits
        if self.single and bits & self.members:
            rivals = [match for match in counted if match.bit & self.members]
            bits = bits & ~self.members | max(rivals, key=lambda match: match.parts).bit
        amounts = self.losing if shape == LOSING_SHAPE else self.winning
        for match in counted:
            if match.bit & bits:
                amounts += match.amount
        return Candidate(bits, barred, self.index, self.keep, amounts)


class Counting:
    def __init__(
        self,
        matches: list[Match],
        tiers: list[TierEntry],
        columns: Columns,
        selections: Selections | None,
    ) -> None:
        self.matches = matches
        self.below = columns.width + 1
        self.ordinary = columns.tiers.index(ORDINARY)
        self.columns = columns
        self.selections = selections
        self.rules_file = ""
        real = [match for match in matches if not match.void]
        self.links = sum([match.bit for match in real if match.pattern.entry.link])
        self.barred: Memo[int, list[int]] = Memo(self._barred)
        self.rungs = [Rung(index, tier, real, columns) for index, tier in enumerate(tiers)][::-1]

    def listed(self, mask: int) -> list[Match]:
        """The matches of a mask, each before those that it can remove."""
        found = []
        while mask:
            match = self.matches[mask.bit_length() - self.below]
            found.append(match)
            mask ^= match.bit
        return found

    def candidates(self, shape: str, present: int) -> list[Candidate]:
        """For each choice of links: the highest tier matched, and those above it that compete."""
        links = present & self.links
        found: list[Candidate] = []
        for barred in self.barred[links] if links.bit_count() > 1 else _EVERY_LINK:
            counted: list[Match] = []
            bits = self._sift(shape, present, barred, counted)
            top, rivals = self.rungs[-1 - self.ordinary], len(found)
            for rung in self.rungs:
                if bits & rung.members:
                    if not rung.competes:
                        top = rung
                        break
                    found.append(rung.candidate(counted, bits, barred, shape))
            if len(found) == rivals or not top.shapes or shape in top.shapes:
                found.append(top.candidate(counted, bits, barred, shape))
        return found

    def _barred(self, links: int) -> list[int]:
        if self.selections is None:
            return _EVERY_LINK
        if links.bit_count() > MOST_LINKS:
            raise RulesError(
                f"{self.rules_file}: this hand shows {links.bit_count()} links at once; the limit"
                f" is {MOST_LINKS}"
            )
        listed = self.listed(links)
        choices = self.selections([(match.pattern.id, match.place) for match in listed])
        return [links - sum([listed[index].bit for index in chosen]) for chosen in choices]

    def _sift(self, shape: str, present: int, barred: int, counted: list[Match]) -> int:
        """What the graph leaves. Only a counted match removes; `implies` alone is passed on."""
        left, gone, implied = present, barred, 0
        while left:
            match = self.matches[left.bit_length() - self.below]
            left ^= match.bit
            stands = not match.bit & gone
            if stands:
                counted.append(match)
                if match.removes:
                    gone |= match.removes
                    implied |= match.implies
            elif match.implies and match.bit & implied:
                gone |= match.implies
                implied |= match.implies
            for edge, reach in match.limited:
                if stands or (edge.kind == "implies" and match.bit & implied):
                    hit = self._within_limits(edge, reach & present & ~gone, shape)
                    gone |= hit
                    implied |= hit if edge.kind == "implies" else 0
        return present & ~gone

    def _within_limits(self, edge: Edge, hit: int, shape: str) -> int:
        if edge.shapes and shape not in edge.shapes:
            return 0
        return sum([match.bit for match in self.listed(hit)[: edge.count]]) if edge.count else hit

    def causes(
        self, shape: str, standing: list[Match], lost: int
    ) -> dict[Match, tuple[Match, Edge]]:
        """For each lost match that an edge explains: the match that stays, and that edge."""
        causes: dict[Match, tuple[Match, Edge]] = {}
        for source in standing:
            through = [source]
            for match in through:
                for edge, reach in match.edges:
                    if reach & lost and (match is source or edge.kind == "implies"):
                        for target in self.listed(self._within_limits(edge, reach & lost, shape)):
                            causes[target] = (source, edge)
                            lost ^= target.bit
                            if edge.kind == "implies":
                                through.append(target)
        return causes
