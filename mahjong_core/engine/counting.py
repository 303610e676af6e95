"""Of the matches present, which count: the ruleset's selection, then the graph, then the tiers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Final

from mahjong_core.engine.facts import LOSING_SHAPE
from mahjong_core.engine.matches import Match
from mahjong_core.engine.tally import ORDINARY, Columns
from mahjong_core.memo import Memo
from mahjong_core.rulebook.graph import Edge
from mahjong_core.rulebook.schema import TierEntry

# Given the links present as (pattern id, place), the choices of them that may count together.
Selections = Callable[[Sequence[tuple[str, int]]], Iterable[Iterable[int]]]
_EVERY_LINK: Final = [0]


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


class Counting:
    def __init__(
        self,
        matches: dict[int, Match],
        tiers: list[TierEntry],
        columns: Columns,
        selections: Selections | None,
    ) -> None:
        self.matches = matches
        self.competes = [tier.competes for tier in tiers]
        self.single = [tier.single for tier in tiers]
        self.shapes = [tier.shapes for tier in tiers]
        self.ordinary = columns.tiers.index(ORDINARY)
        self.columns = columns
        self.selections = selections
        self.links = sum([m.bit for m in matches.values() if m.pattern.entry.link and not m.void])
        self.barred: dict[int, list[int]] = Memo(self._barred)

    def listed(self, mask: int) -> list[Match]:
        """The matches of a mask, each before those that it can remove."""
        found = []
        while mask:
            match = self.matches[mask.bit_length() - 1]
            found.append(match)
            mask ^= match.bit
        return found

    def candidates(self, shape: str, present: int) -> list[Candidate]:
        links = present & self.links
        found = []
        for barred in self.barred[links] if links & links - 1 else _EVERY_LINK:
            counted = self.sift(shape, present, barred, None)
            for tier in self._standing_tiers(shape, counted):
                found.append(self._candidate(counted, barred, tier, shape != LOSING_SHAPE))
        return found

    def _barred(self, links: int) -> list[int]:
        if self.selections is None:
            return _EVERY_LINK
        listed = self.listed(links)
        choices = self.selections([(match.pattern.id, match.place) for match in listed])
        return [links - sum([listed[index].bit for index in chosen]) for chosen in choices]

    def sift(
        self, shape: str, present: int, barred: int, causes: dict[Match, tuple[Match, Edge]] | None
    ) -> list[Match]:
        """What the graph leaves. Only a counted match removes; `implies` alone is passed on."""
        counted = []
        removed = implied = 0
        for match in self.listed(present):
            stands = not (match.bit & (removed | barred) or match.void)
            if stands:
                counted.append(match)
            if not (match.reach & present and (stands or match.bit & implied)):
                continue
            for edge, reach in match.removes:
                hit = reach & present
                if not hit or (edge.shapes and shape not in edge.shapes):
                    continue
                if edge.count is not None:
                    hit = sum([one.bit for one in self.listed(hit & ~removed)[: edge.count]])
                if edge.kind == "implies":
                    implied |= hit
                elif not stands:
                    continue
                if causes is not None:
                    for target in self.listed(hit & ~removed):
                        causes[target] = (match if stands else causes[match][0], edge)
                removed |= hit
        return counted

    def _standing_tiers(self, shape: str, counted: list[Match]) -> list[int]:
        """The highest tier matched, and any above it that must compete."""
        matched = {match.tier for match in counted if match.tier >= 0 and not match.bonus}
        top = -1
        for tier in matched:
            if tier > top and not self.competes[tier]:
                top = tier
        if top < 0:
            top = self.ordinary
        above = [tier for tier in sorted(matched, reverse=True) if tier > top]
        if above and self.shapes[top] and shape not in (*self.shapes[top], LOSING_SHAPE):
            return above
        return [*above, top]

    def _candidate(self, counted: list[Match], barred: int, tier: int, complete: bool) -> Candidate:
        rivals = [match for match in counted if match.tier == tier] if self.single[tier] else None
        dearest = max(rivals, key=lambda match: match.parts) if rivals else None
        bits, amounts = 0, self.columns.header(tier, complete)
        for match in counted:
            if match.tiers >> tier & 1 and (
                dearest is None or match.tier != tier or match is dearest
            ):
                bits |= match.bit
                amounts += match.amount
        return Candidate(bits, barred, tier, self.columns.kept[tier], amounts)
