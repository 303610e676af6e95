"""Rulings on a waiting hand: is it tenpai at a draw, and may it declare a kong after riichi?"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from mahjong_core.analysis.waiting import won_on_a_joker
from mahjong_core.claims.penalty import PenaltyGiven, penalty_for, redeal_for_tile_count
from mahjong_core.errors import (
    FalseMeldError,
    ImpossibleHandError,
    RulesError,
    SituationError,
    TileCountError,
    quote,
)
from mahjong_core.model.hand import Hand
from mahjong_core.model.meld import Meld
from mahjong_core.model.seats import read_wind
from mahjong_core.model.tiles import JOKER, KIND, KINDS, NAMES, in_words
from mahjong_core.notation import parse_tiles
from mahjong_core.notation.situation import Situation
from mahjong_core.scoring.ruleset import Ruleset
from mahjong_core.scoring.shortcuts import Rules, as_ruleset


def completing(hand: Hand, rules: Ruleset) -> tuple[list[str], list[str]]:
    """The tiles that complete a hand, its winning tile aside; and those that it holds four of."""
    live, dead = rules.completing(hand)
    return [NAMES[kind] for kind in live], [NAMES[kind] for kind in dead]


def waits_in_words(kinds: list[int]) -> str:
    return ", ".join([in_words([kind]) for kind in kinds])


@dataclass(frozen=True)
class _Answer:
    rules: Ruleset
    hand: str
    why: str
    waits: list[str] = field(default_factory=list)
    penalty: PenaltyGiven | None = None
    notes: list[str] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return {
            "ruleset": self.rules.name,
            "hand": self.hand,
            "why": self.why,
            "waits": self.waits,
            "penalty": self.penalty and self.penalty.to_dict(),
            "notes": self.notes,
        }


@dataclass(frozen=True)
class TenpaiRuling(_Answer):
    @property
    def tenpai(self) -> bool:
        return bool(self.waits)

    def to_dict(self) -> dict[str, Any]:
        return {"tenpai": self.tenpai, **super().to_dict()}


@dataclass(frozen=True)
class KongRuling(_Answer):
    """`waits` are those of the riichi hand. `waits_after` is None if no kong can be made."""

    legal: bool = False
    waits_after: list[str] | None = None

    def to_dict(self) -> dict[str, Any]:
        return {"legal": self.legal, **super().to_dict(), "waits_after": self.waits_after}


def tenpai(
    hand: str,
    ruleset: Rules,
    *,
    riichi: bool = False,
    seat: str = "E",
    options: Mapping[str, Any] | None = None,
) -> TenpaiRuling:
    """Whether a hand shown at a draw is waiting.

    One that is not is penalised after riichi, and so is a wrong tile count where it voids the deal.
    """
    rules, seat = as_ruleset(ruleset, options), read_wind(seat, "seat")
    if riichi:
        _require_riichi(rules)
    try:
        held = rules.parse(hand)
        rules.admit(held, Situation(flags=["riichi"] if riichi else []))
    except (TileCountError, FalseMeldError) as error:
        ruling = TenpaiRuling(rules, hand, f"a dead hand: {error}")
        miscounted = isinstance(error, TileCountError)
    else:
        ruling = _at_the_draw(held, rules)
        miscounted = held.winning is not None
    if miscounted and (penalty := redeal_for_tile_count(rules, seat)):
        return replace(ruling, penalty=penalty)
    if ruling.tenpai or not riichi:
        return ruling
    penalty, notes = penalty_for("not-waiting", rules, seat)
    return replace(ruling, penalty=penalty, notes=notes)


def _at_the_draw(hand: Hand, rules: Ruleset) -> TenpaiRuling:
    if hand.winning is not None:
        why = f"a dead hand: {hand.size} tiles, and a hand has {hand.size - 1} at a draw"
        return TenpaiRuling(rules, str(hand), why)
    kinds = rules.ready_waits(hand)
    if not kinds and (drawn := won_on_a_joker(rules, hand)) and drawn.win:
        kinds = [JOKER]
    if kinds:
        waits = [NAMES[hand.next_copy(kind)] for kind in kinds]
        return TenpaiRuling(rules, str(hand), f"the hand waits on {waits_in_words(kinds)}", waits)
    live, dead = rules.completing(hand)
    if live:
        won = rules.score(hand.won_on(hand.next_copy(live[0])))
        why = f"no tile lets the hand win: {won.reason}"
    elif dead:
        why = f"the hand waits only on {', '.join(NAMES[one] for one in dead)}, and holds all four"
    else:
        why = "no tile completes the hand"
    return TenpaiRuling(rules, str(hand), why)


def kong(
    hand: str,
    ruleset: Rules,
    *,
    tile: str | None = None,
    seat: str = "E",
    options: Mapping[str, Any] | None = None,
) -> KongRuling:
    """Whether a riichi hand, with the tile just drawn after `+`, may declare a concealed kong.

    The kong is of the drawn tile, unless `tile` names another. The waits must stay the same, and
    the ruleset may have an objection of its own.
    """
    rules, seat = as_ruleset(ruleset, options), read_wind(seat, "seat")
    _require_riichi(rules)
    held = rules.parse(hand)
    rules.admit(held, Situation(flags=["riichi"]))
    if held.winning is None:
        raise ImpossibleHandError("give the tile just drawn too, after +")
    ruling = _kong_of(held.winning_kind if tile is None else _one_kind(tile), held, rules)
    if ruling.legal and (objection := rules.kong_objection(held)):
        note = "the waits are the same, so rules that ask no more than that allow it"
        ruling = replace(ruling, legal=False, why=objection, notes=[note])
    if ruling.legal:
        return ruling
    penalty, notes = penalty_for("not-allowed", rules, seat)
    return replace(ruling, penalty=penalty, notes=ruling.notes + notes)


def _require_riichi(rules: Ruleset) -> None:
    if "riichi" not in rules.flags:
        raise RulesError(f"{rules.name} has no riichi")


def _one_kind(text: str) -> int:
    tiles = parse_tiles(text)
    if len({KIND[tile] for tile in tiles}) != 1 or KIND[tiles[0]] >= KINDS:
        raise SituationError(f"a kong is of one kind of tile, not {quote(text)}")
    return KIND[tiles[0]]


def _kong_of(kind: int, hand: Hand, rules: Ruleset) -> KongRuling:
    if (copies := hand.holding.count(kind)) < 4:
        raise ImpossibleHandError(
            f"a kong needs four of {NAMES[kind]}, and the hand has {copies};"
            " give the tiles as they were before it, and the one just drawn after +"
        )
    before, _ = completing(hand, rules)
    if not before:
        return KongRuling(rules, str(hand), "the riichi hand is not waiting")
    if kind != hand.winning_kind:
        why = f"the kong must use the tile just drawn, {NAMES[hand.winning_kind]}"
        return KongRuling(rules, str(hand), why, before)
    rest = [tile for tile in hand.concealed if KIND[tile] != kind]
    after, _ = completing(Hand([*hand.melds, Meld([kind] * 4, exposed=False)], rest), rules)
    why = f"the waits stay {', '.join(before)}"
    if after != before:
        why = f"the waits change from {', '.join(before)} to {', '.join(after) or 'none'}"
    return KongRuling(rules, str(hand), why, before, legal=after == before, waits_after=after)
