"""What a claim takes for granted, and the situation does not say: riichi, a self-draw, the dora."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import combinations

from mahjong_core.claims.claim import Claim
from mahjong_core.errors import MahjongError
from mahjong_core.scoring.counts import DORA_IDEAS
from mahjong_core.scoring.result import Result

_SELF_DRAW = "self-draw"


def missing_switches(claim: Claim, result: Result) -> dict[str, tuple[str, ...]]:
    """The claimed patterns that one or two more switches would give the hand, with the switches."""
    given, shown = result.situation, _shown(result)
    absent = [name for name in claim.patterns if name.times and shown.isdisjoint(name.ids)]
    off = [flag for flag in result.rules.flags if flag not in given.flags]
    if not (given.self_draw or given.discarder):
        off.append(_SELF_DRAW)
    missing: dict[str, tuple[str, ...]] = {}
    for switches in (*combinations(off, 1), *combinations(off, 2)):
        if absent and (other := scored_with(switches, result)):
            gained = [name for name in absent if not _shown(other).isdisjoint(name.ids)]
            missing |= {id_: switches for name in gained for id_ in name.ids}
            absent = [name for name in absent if name not in gained]
    return missing


def with_any_dora(claim: Claim, result: Result) -> Claim:
    """Where the dora are only counted, one that is called ura or red may be any of them."""
    given, patterns = result.situation, result.rules.patterns
    if not given.dora_count or given.indicators:
        return claim
    dora = [id_ for id_, pattern in patterns.items() if pattern.idea in DORA_IDEAS]
    names = [
        name._replace(ids=tuple(dict.fromkeys([*name.ids, *dora]))) if name.ids[0] in dora else name
        for name in claim.patterns
    ]
    return replace(claim, patterns=names)


def scored_with(switches: Collection[str], result: Result) -> Result | None:
    """The hand scored with these switches too; None if they cannot hold, or it has no count."""
    given = result.situation
    flags = {*given.flags, *switches} - {_SELF_DRAW}
    drawn = given.self_draw or _SELF_DRAW in switches
    try:
        other = result.rules.score(result.hand, given.replace(flags=flags, self_draw=drawn))
    except MahjongError:
        return None
    return other if other.win or other.complete else None


def reminders(claim: Claim, result: Result, wrong: list[str]) -> Iterator[str]:
    """Notes on switches that take a value, and so cannot be tried."""
    given, rules = result.situation, result.rules
    ideas = {rules.patterns[id_].idea for id_ in wrong if id_ in rules.patterns}
    if given.dora_count is None:
        instead = "; or give the number of all the dora, with --dora-count"
        if "dora" in ideas and not given.dora:
            yield f"dora needs its indicators, and --dora was not given{instead}"
        if "ura-dora" in ideas and not given.ura:
            yield f"ura dora needs its indicators, and --ura was not given{instead}"
        if "set-aside" in ideas and not given.kita:
            yield "the tiles set aside are counted by --kita, which was not given"
    if "bonus-tiles" in ideas and not result.hand.bonus and given.flowers is None:
        by_number = "" if rules.tells_flowers_apart else ", or give their number with --flowers"
        yield f"the hand shows no flowers: write them in it, as 15f{by_number}"
    for payment in claim.payments:
        split = len(payment.shares) > 1
        if (split or payment.each) and not given.self_draw:
            yield f"{payment} is paid for a self-draw, and --self-draw was not given"
        elif split and given.seat == "E":
            yield f"{payment} is paid to a non-dealer, and the winner is East; see --seat"
        if payment.added and not (given.honba or given.sticks):
            yield f"the {payment.added:,} added needs --honba or --sticks, and neither was given"


def _shown(result: Result) -> set[str]:
    return {id_ for one in (result, *result.alternatives()) for id_ in one.present()}


def as_typed(switches: tuple[str, ...], result: Result) -> str:
    """The flags of the core's vocabulary have a switch each; a ruleset's own go after --flag."""
    common = {_SELF_DRAW, *[name for name, flag in result.rules.flags.items() if flag.is_common]}
    return " and ".join(f"--{one}" if one in common else f"--flag {one}" for one in switches)
