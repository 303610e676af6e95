"""Of the matches present, which count: the ruleset's selection, then the graph, then the tiers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Final

from mahjong_core.engine.program import LOSING_SHAPE, Match, Program, Reach, TierMasks
from mahjong_core.errors import RulesError
from mahjong_core.model.memo import Memo

# Given the links present as (pattern id, place), the choices of them that may count together.
Selections = Callable[[Sequence[tuple[str, int]]], Iterable[Iterable[int]]]
MOST_LINKS: Final = 30
_NONE_LEFT_OUT: Final = [0]


class Candidate:
    """One legal count of a set of matches.

    `counted` masks the matches that stand and `left_out` the links that the selection left out.
    The packed tally is `(found & keep) + amounts`: the prices that the clauses added, and those
    of `counted`.
    """

    __slots__ = ("amounts", "counted", "keep", "left_out", "tier")

    def __init__(self, counted: int, left_out: int, tier: int, keep: int, amounts: int) -> None:
        self.counted = counted
        self.left_out = left_out
        self.tier = tier
        self.keep = keep
        self.amounts = amounts


class Counting:
    def __init__(self, program: Program, selections: Selections | None) -> None:
        self.program = program
        self.matches = program.matches
        # The bit length of the first match's bit.
        self.first = program.first_match + 1
        self.links = program.links
        self.ordinary = program.tiers[program.ordinary]
        self.highest_first = program.tiers[::-1]
        self.selections = selections
        self.left_out: Memo[int, list[int]] = Memo(self._left_out)

    def listed(self, mask: int) -> list[Match]:
        """The matches of a mask, each before those that it can remove."""
        found = []
        while mask:
            match = self.matches[mask.bit_length() - self.first]
            found.append(match)
            mask ^= match.bit
        return found

    def candidates(self, shape: str, present: int) -> list[Candidate]:
        """For each choice of links: the highest tier matched, and those above it that compete."""
        links = present & self.links
        found: list[Candidate] = []
        for left_out in self.left_out[links] if links.bit_count() > 1 else _NONE_LEFT_OUT:
            standing: list[Match] = []
            bits = self._sift(shape, present, left_out, standing)
            top, rivals = self.ordinary, len(found)
            for tier in self.highest_first:
                if bits & tier.members:
                    if not tier.competes:
                        top = tier
                        break
                    found.append(_under(tier, standing, bits, left_out, shape))
            if len(found) == rivals or not top.shapes or shape in top.shapes:
                found.append(_under(top, standing, bits, left_out, shape))
        return found

    def _left_out(self, links: int) -> list[int]:
        if self.selections is None:
            return _NONE_LEFT_OUT
        if links.bit_count() > MOST_LINKS:
            raise RulesError(
                f"{self.program.links_place}: this hand shows {links.bit_count()} links at once;"
                f" the limit is {MOST_LINKS}"
            )
        listed = self.listed(links)
        choices = self.selections([(match.pattern, match.place) for match in listed])
        return [links - sum([listed[index].bit for index in chosen]) for chosen in choices]

    def _sift(self, shape: str, present: int, left_out: int, standing: list[Match]) -> int:
        """What the graph leaves. Only a counted match removes; `implies` alone is passed on."""
        to_do, gone, implied = present, left_out, 0
        while to_do:
            match = self.matches[to_do.bit_length() - self.first]
            to_do ^= match.bit
            stands = not match.bit & gone
            if stands:
                standing.append(match)
                if match.removes:
                    gone |= match.removes
                    implied |= match.implies
            elif match.implies and match.bit & implied:
                gone |= match.implies
                implied |= match.implies
            for reach in match.limited:
                if stands or (reach.implies and match.bit & implied):
                    removed = self._removed(reach, present & ~gone, shape)
                    gone |= removed
                    if reach.implies:
                        implied |= removed
        return present & ~gone

    def _removed(self, reach: Reach, among: int, shape: str) -> int:
        if reach.shapes and shape not in reach.shapes:
            return 0
        removed = reach.matches & among
        if reach.most:
            return sum([match.bit for match in self.listed(removed)[: reach.most]])
        return removed

    def causes(
        self, shape: str, standing: list[Match], lost: int
    ) -> dict[Match, tuple[Match, int]]:
        """For each lost match that an edge explains: the match that stays, and the edge's index."""
        causes: dict[Match, tuple[Match, int]] = {}
        for source in standing:
            through = [source]
            for match in through:
                for reach in match.reaches:
                    if reach.matches & lost and (match is source or reach.implies):
                        for target in self.listed(self._removed(reach, lost, shape)):
                            causes[target] = (source, reach.edge)
                            lost ^= target.bit
                            if reach.implies:
                                through.append(target)
        return causes


def _under(
    tier: TierMasks, standing: list[Match], bits: int, left_out: int, shape: str
) -> Candidate:
    """What is left of the standing matches if this tier stands."""
    bits &= tier.admits
    if tier.single and bits & tier.members:
        rivals = [match for match in standing if match.bit & tier.members]
        bits = bits & ~tier.members | max(rivals, key=lambda match: match.parts).bit
    amounts = tier.losing if shape == LOSING_SHAPE else tier.winning
    for match in standing:
        if match.bit & bits:
            amounts += match.amount
    return Candidate(bits, left_out, tier.index, tier.keep, amounts)
