"""A claimed list of patterns, held against the hand: what stands, what is missed, what is wrong."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from mahjong_core.claims.catalogue import Counts, Prices, counted
from mahjong_core.claims.claim import Claim, Named
from mahjong_core.claims.readiness import completing
from mahjong_core.model.tiles import spell
from mahjong_core.scoring.lines import GroupRead, NotCounted
from mahjong_core.scoring.not_counted import ACCOUNT_ONCE
from mahjong_core.scoring.result import Result


class Reason(NamedTuple):
    """`by` is the id of the pattern that stands in the way, if there is one."""

    cause: str
    why: str
    by: str | None = None


class Item(NamedTuple):
    """A pattern, so many times, and why it does not count if it does not."""

    id: str
    name: str
    times: int
    worth: str
    reason: Reason | None = None

    def to_dict(self) -> dict[str, Any]:
        data = {"id": self.id, "name": self.name, "count": self.times}
        return data | (self.reason._asdict() if self.reason else {})


@dataclass(frozen=True)
class Findings:
    """`reading` is the best one nearest to the claim; `excess` is -1, 0 or 1 against it.

    `lesser` items are allowed, though the hand has better. `standing` is the claim less what is
    wrong, with the lines that nobody need name.
    """

    reading: Result
    claimed: Counts
    standing: Counts
    missed: list[Item]
    wrong: list[Item]
    lesser: list[Item]
    excess: int


def best_readings(result: Result, prices: Prices) -> list[Result]:
    """Ours first, then every other that pays as much and has the same count."""

    def worth(one: Result) -> tuple[int, str]:
        return one.total, prices.in_words(counted(one))

    best = result.value.rank
    equal = [
        other
        for other in _legal(result)
        if other.value.rank == best or worth(other) == worth(result)
    ]
    return [result, *equal]


def _legal(result: Result) -> list[Result]:
    return [other for other in result.alternatives() if not other.is_barred]


def hold_against(claim: Claim, result: Result, prices: Prices) -> Findings:
    sheets = [_Sheet(claim, reading, prices) for reading in best_readings(result, prices)]
    return min(sheets, key=lambda one: (one.surplus.total(), one.missed.total())).findings()


def _is_of(group: GroupRead, tile: str) -> bool:
    return spell(group.tiles[:1]) == tile


class _Sheet:
    """The claim beside one reading."""

    def __init__(self, claim: Claim, reading: Result, prices: Prices) -> None:
        self.claim = claim
        self.reading = reading
        self.prices = prices
        self.catalogue = prices.catalogue
        self.counted = counted(reading)
        self.present = reading.present()
        self.said: dict[str, str] = {}
        self.absent = [name for name in claim.patterns if not self._has_its_pung(name)]
        self.claimed = self._resolved()
        self.granted = self._granted()
        self.surplus = self.claimed - self.counted
        self.missed = self.counted - self.claimed - self.granted

    def _has_its_pung(self, name: Named) -> bool:
        """`red dragon` is a dragon pung only if the hand's pung is of red dragons."""
        if not (name.tile and name.times):
            return True
        pungs = [one for one in self.reading.arrangement if one.kind in ("pung", "kong")]
        held = any(_is_of(pung, name.tile) for pung in pungs)
        # A wind that is held may score nothing, while another wind does.
        scores_elsewhere = not self._ids_for(name) and any(self.counted[id_] for id_ in name.ids)
        return held and not scores_elsewhere

    def _ids_for(self, name: Named) -> list[str]:
        """Those of the name's patterns that count for its own pung."""
        groups = self.reading.arrangement
        return [
            line.id
            for line in self.reading.patterns
            if line.id in name.ids
            and any(_is_of(groups[at], name.tile) for one in line.groups for at in one)
        ]

    def _resolved(self) -> Counts:
        """A word for any of several patterns takes those that the hand has and nobody named."""
        claimed: Counts = Counter()
        names = [name for name in self.claim.patterns if name not in self.absent]
        for name in sorted(names, key=lambda one: (not one.tile, len(one.ids))):
            ids = (name.tile and self._ids_for(name)) or name.ids
            for _ in range(name.times):
                spare = [*(self.counted - claimed), *(self.present - claimed)]
                id_ = min((one for one in ids if one in spare), key=spare.index, default="")
                if not id_:
                    id_ = max(ids, key=lambda one: one in self.present)
                    if len(name.ids) > 1:
                        self.said[id_] = name.said.capitalize()
                claimed[id_] += 1
        for id_ in list(claimed):
            claimed |= self.catalogue.includes(id_) & self.counted
        return claimed

    def _granted(self) -> Counts:
        """The lines that need not be named: fu, and a unit that is only given as a figure.

        A player who names only doubles leaves the points to the table. One who names only
        flowers or dora beside a figure leaves the whole list to it.
        """
        lines = [(id_, n) for id_, n in self.counted.items() if id_ not in self.claimed]
        if self.claim.has_figures and not self.catalogue.has_list(self.claim.patterns):
            return Counter(dict(lines))
        units = self.catalogue.rules.units
        listed = [id_ for id_ in self.claimed if not self.catalogue.is_extra(id_)]
        named = {self.catalogue.unit(id_) for id_ in listed or self.claimed}
        unnamed = {*self.catalogue.rules.units_apart, *self.claim.figures} - named
        if named and (first := next(iter(units))) not in named:
            unnamed.add(first)
        return Counter({id_: n for id_, n in lines if self.catalogue.unit(id_) in unnamed})

    def findings(self) -> Findings:
        lesser, wrong = self._sorted_out()
        claimed = self.claimed + Counter(
            one.ids[0] for one in self.absent for _ in range(one.times)
        )
        claim, hand = self.prices.size(claimed + self.granted), self.prices.size(self.counted)
        missed = self.missed
        if not (wrong or self.absent) and claim == hand and self._equally_true(lesser):
            missed, lesser = Counter(), Counter()
        elif not (wrong or self.absent) and claim > hand:
            wrong, lesser = lesser, Counter()
        # With both missed and wrong items the net decides, and even is too much.
        too_much = (wrong or self.absent) and (not missed or claim >= hand)
        return Findings(
            self.reading,
            claimed,
            self.claimed - wrong + self.granted,
            [self._item(id_, times) for id_, times in missed.items()],
            [self._item(id_, n, self._why_wrong(id_)) for id_, n in wrong.items()]
            + [self._absent_item(name) for name in self.absent],
            [self._item(id_, n, self._why_lesser(id_)) for id_, n in lesser.items()],
            1 if too_much else -1 if missed else 0,
        )

    def _equally_true(self, lesser: Counts) -> bool:
        """One limit hand named for another that the tiles show too."""
        return lesser.total() == self.missed.total() and lesser <= self.present

    def _item(self, id_: str, times: int, reason: Reason | None = None) -> Item:
        name = self.said.get(id_) or self.catalogue.name(id_)
        return Item(id_, name, times, self.prices.in_words(Counter({id_: times})), reason)

    def _absent_item(self, name: Named) -> Item:
        reason = Reason("not-in-hand", f"no pung of {name.tile} counts in the hand")
        return self._item(name.ids[0], name.times, reason)._replace(name=name.said.capitalize())

    def _sorted_out(self) -> tuple[Counts, Counts]:
        """The surplus, as lesser patterns and wrong ones."""
        lesser: Counts = Counter()
        if not (self.surplus and self.missed):
            return lesser, self.surplus
        if any(self.claimed <= counted(other) for other in _legal(self.reading)):
            return self.surplus, Counter()
        for id_ in sorted(self.surplus, key=self._dearness, reverse=True):
            accepted = [*(self.claimed & self.counted), *lesser]
            passed_over = any(line.cause == "account-once" for line in self._removals(id_))
            if (passed_over or self._gives_way_to(id_)) and not self._blocker(id_, accepted):
                shown = min(self.claimed[id_], self.present[id_] or 1)
                lesser[id_] = shown - self._overlinked[id_] - self.counted[id_]
        return +lesser, self.surplus - +lesser

    @cached_property
    def _overlinked(self) -> Counts:
        """The links that the tiles show, but that cannot count beside the others claimed."""
        patterns = self.catalogue.entries
        links = Counter({id_: times for id_, times in self.present.items() if patterns[id_].link})
        named = links & self.claimed
        choices = [chosen & named for chosen in self.reading.link_choices(self.claimed)]
        return named - max(
            choices, key=lambda one: ((one & self.counted).total(), self.prices.size(one))
        )

    def _dearness(self, id_: str) -> tuple[int, float]:
        return self.catalogue.rules.height(id_) or 0, self.prices.of(id_)

    def _removals(self, id_: str) -> list[NotCounted]:
        return [line for line in self.reading.not_counted if line.id == id_]

    def _gives_way_to(self, id_: str) -> str | None:
        """The pattern, missed by the player, of which this is a lesser form."""
        if id_ in self.present:
            removers = [line.by.id for line in self._removals(id_) if line.by]
        elif self.catalogue.entries[id_].of_tiles_alone:
            # Four wind pungs have no wind pair, yet they may be called Little Four Winds.
            removers = [one for one in self.missed if id_ in self.catalogue.rules.removes(one)]
        else:
            return None
        return next((one for one in removers if one in self.missed), None)

    def _blocker(self, id_: str, among: list[str]) -> str | None:
        """One of these that cannot be counted beside the pattern."""
        partly = {edge.target for edge in self.catalogue.rules.edges if edge.scope == "groups"}
        for other in among:
            # An edge between groups may spare the pattern elsewhere, and then the hand counts it.
            spared = id_ in partly and other in self.counted
            if id_ in self.catalogue.rules.removes(other) and not spared:
                return other
            if self.catalogue.rules.outranks(other, id_):
                return other
        return None

    def _why_lesser(self, id_: str) -> Reason:
        if by := self._gives_way_to(id_):
            return Reason("lesser", f"the hand has {self.catalogue.name(by)}", by)
        if id_ in self.present:
            return Reason("lesser", "another count of these sets is worth more")
        return Reason("lesser", "another arrangement is worth more")

    def _why_wrong(self, id_: str) -> Reason:
        return next(self._reasons(id_))

    def _reasons(self, id_: str) -> Iterator[Reason]:
        """The reasons that fit, the most telling first."""
        catalogue = self.catalogue
        if id_ not in catalogue.rules.patterns:
            yield Reason("not-played", f"not played under {catalogue.rules.name}")
        had = self.present[id_]
        if 0 < had < self.claimed[id_] and (id_ in self.counted or self._gives_way_to(id_)):
            limit = "the hand has it" if catalogue.entries[id_].repeats else "a hand can count it"
            yield Reason("not-in-hand", f"claimed more often than {limit}")
        removals = self._removals(id_)
        if had and not (removals or self.counted[id_]):
            yield Reason("outranked", "it counts only when nothing else does")
        for line in removals:
            if line.by is None or line.by.id in self.claimed:
                yield self._as_reason(line)
        if (had or self._gives_way_to(id_)) and (by := self._blocker(id_, list(self.claimed))):
            yield self._removed_by(by, id_)
        if self._overlinked[id_]:
            yield Reason("account-once", ACCOUNT_ONCE)
        yield from map(self._as_reason, removals)
        for other in _legal(self.reading):
            if other.present()[id_] > had:
                groups = " ".join(map(str, other.arrangement))
                same = groups == " ".join(map(str, self.reading.arrangement))
                how = "the winning tile in another group" if same else groups
                yield Reason("other-arrangement", f"from another arrangement: {how}")
        yield from self._other_waits(id_)
        for by in self.counted:
            if (
                catalogue.rules.removes(by).get(id_) == "excludes"
                and catalogue.entries[id_].of_tiles_alone
            ):
                yield self._removed_by(by, id_)
        yield Reason("not-in-hand", "not in the hand")

    def _as_reason(self, line: NotCounted) -> Reason:
        by = line.by.id if line.by else None
        return Reason(line.cause, line.why(self.catalogue.language), by)

    def _removed_by(self, by: str, id_: str) -> Reason:
        kind = self.catalogue.rules.removes(by).get(id_, "")
        cause = {"implies": "implied", "excludes": "excluded"}.get(kind, "outranked")
        return Reason(cause, f"{cause} by {self.catalogue.name(by)}", by)

    def _other_waits(self, id_: str) -> Iterator[Reason]:
        wanted = self.catalogue.entries[id_].sole_wait
        if wanted is None:
            return
        shown = {group.wait for other in _legal(self.reading) for group in other.arrangement}
        live, dead = completing(self.reading.hand, self.catalogue.rules)
        if len(live + dead) > 1 and (not wanted or shown.intersection(wanted)):
            tiles = ", ".join([*live, *(f"a fifth {tile}" for tile in dead)])
            yield Reason("not-only-wait", f"not the only wait: the hand waits on {tiles}")
