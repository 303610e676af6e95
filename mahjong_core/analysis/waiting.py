"""A hand one tile short: what completes it, and what each tile would score."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from mahjong_core.errors import HandError, ImpossibleHandError, SituationError
from mahjong_core.model.hand import Hand
from mahjong_core.model.tile_set import TileSet
from mahjong_core.model.tiles import FLOWER, JOKER, JOKERS_ASIDE, KINDS, NAMES, kind_in_hand
from mahjong_core.notation import parse_tiles
from mahjong_core.notation.situation import Situation, as_situation
from mahjong_core.scoring.result import Result
from mahjong_core.scoring.ruleset import Ruleset
from mahjong_core.scoring.shortcuts import Rules, as_ruleset

_DRAWN = Situation(self_draw=True)
_PLAIN_SET = TileSet()


@dataclass(frozen=True)
class Wait:
    """A winning tile, how many copies the player cannot see, and its two scores."""

    tile: str
    left: int
    discard: Result
    self_draw: Result

    def to_dict(self) -> dict[str, Any]:
        return {
            "tile": self.tile,
            "left": self.left,
            "discard": self.discard.to_dict(),
            "self_draw": self.self_draw.to_dict(),
        }


@dataclass(frozen=True)
class Waits:
    """`dead` tiles would complete the shape, but the hand holds all four of them.

    `furiten` lists the winning tiles among the player's own discards. It is None where the rules
    have no furiten, or no discards were given. `joker` is the wait on a joker, if one would win.
    """

    rules: Ruleset
    hand: Hand
    waits: list[Wait]
    dead: list[str]
    furiten: list[str] | None
    notes: list[str]
    joker: Wait | None = None

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "ruleset": self.rules.name,
            "hand": str(self.hand),
            "waits": [wait.to_dict() for wait in self.waits],
            "dead": self.dead,
            "furiten": None if self.furiten is None else bool(self.furiten),
            "furiten_on": self.furiten or [],
            "notes": self.notes,
        }
        if self.rules.tile_set.jokers.count:
            data["joker"] = self.joker and self.joker.to_dict()
        return data


def waits(
    hand: Hand | str,
    ruleset: Rules,
    *,
    discards: str | None = None,
    options: Mapping[str, Any] | None = None,
    **situation: Any,
) -> Waits:
    """Every tile that completes a hand. `discards` are the player's own."""
    rules, given = as_ruleset(ruleset, options), as_situation(situation)
    held = rules.parse(hand) if isinstance(hand, str) else rules.as_counted(hand)
    if held.winning is not None:
        raise ImpossibleHandError(f"{held} already has its winning tile; give one tile fewer")
    if held.stated is not None:
        given = given.joined(held.stated)
        held = held.unstated()
    held = rules.with_flowers(held, given)
    ways = [given.replace(self_draw=False), given.replace(self_draw=True, discarder=None)]
    thrown = read_discards(discards or "", rules.tile_set)
    _admit_either(rules, held, ways, [kind for kind in thrown if kind < KINDS])
    _check_flowers_and_jokers(held, thrown, rules.tile_set)
    seen = (*rules.scorer.admission.beside_the_hand(given), *thrown)

    live, dead = rules.completing(held)
    furiten, notes = None, []
    if discards is not None and "furiten" in rules.uses:
        furiten = [NAMES[kind] for kind in rules.furiten(held, thrown)]
    elif discards is not None:
        notes.append("these rules have no furiten; the discards only lower the copies left")
    if dead and (imagined := [NAMES[kind] for kind in rules.ready_waits(held) if kind in dead]):
        notes.append(f"at a draw, the hand still counts as waiting on {', '.join(imagined)}")
    found = []
    for kind in live:
        left = rules.tile_set.copies(kind) - held.counts[kind] - seen.count(kind)
        tile = held.next_copy(kind)
        claimed, drawn = (_scored(rules, held.won_on(tile), way) for way in ways)
        if furiten:
            claimed = claimed.barred(
                f"furiten: {', '.join(furiten)} is among the player's discards"
            )
        found.append(Wait(NAMES[tile], left, claimed, drawn))
    joker = None
    if drawn_joker := won_on_a_joker(rules, held, ways[1]):
        left = _jokers_left(held, rules.tile_set) - thrown.count(JOKER)
        discarded = Result.refused(rules, drawn_joker.hand, ways[0], "a joker cannot be claimed")
        joker = Wait(NAMES[JOKER], left, discarded, drawn_joker)
    if not (found or joker) and rules.scorer.jokers.only_lines_win:
        notes += rules.score(held).notes
    return Waits(rules, held, found, [NAMES[kind] for kind in dead], furiten, notes, joker)


def won_on_a_joker(rules: Ruleset, hand: Hand, drawn: Situation = _DRAWN) -> Result | None:
    """The hand with a joker for its winning tile, if one is left and would complete it."""
    held = hand.won_on(None)
    if _jokers_left(held, rules.tile_set) <= 0:
        return None
    result = _scored(rules, held.won_on(JOKER), drawn)
    return result if result.complete or result.win else None


def _jokers_left(hand: Hand, tile_set: TileSet) -> int:
    return tile_set.jokers.count - hand.jokers - (hand.bonus & JOKERS_ASIDE).bit_count()


def _check_flowers_and_jokers(hand: Hand, thrown: list[int], tile_set: TileSet) -> None:
    if thrown.count(FLOWER) > tile_set.copies(FLOWER) - hand.counts[FLOWER]:
        raise SituationError("discards: with the hand's, that is more flowers than the set has")
    if thrown.count(JOKER) > max(_jokers_left(hand, tile_set), 0):
        raise SituationError("discards: with the hand's, that is more jokers than the set has")


def read_discards(text: str, tile_set: TileSet = _PLAIN_SET, what: str = "discards") -> list[int]:
    """Their kinds. Flowers and jokers may be among them, where those count in a hand."""
    try:
        kinds = [kind_in_hand(tile) for tile in parse_tiles(text)] if text.strip() else []
    except HandError as error:
        raise type(error)(f"{what}: {error}", error.text, error.span) from None
    if JOKER in kinds and not tile_set.jokers.count:
        raise SituationError(f"{what}: J is a joker, and these rules play without jokers")
    in_hand = (FLOWER, JOKER) if tile_set.flowers_in_hand else (JOKER,)
    if any(kind >= KINDS and kind not in in_hand for kind in kinds):
        raise SituationError(f"{what}: a bonus tile is never discarded")
    return kinds


def _admit_either(rules: Ruleset, hand: Hand, ways: list[Situation], thrown: list[int]) -> None:
    """A flag may fit only one way to win; one that fits neither is an error."""
    claimed, drawn = ways
    rules.check_situation(claimed.replace(flags=()))
    for way in ways:
        with suppress(SituationError):
            rules.admit(hand, way, thrown)
            return
    flags = [rules.flags[flag] for flag in claimed.flags if flag in rules.flags]
    needs_a_draw = any("self-draw" in flag.needs for flag in flags)
    rules.admit(hand, drawn if needs_a_draw else claimed, thrown)


def _scored(rules: Ruleset, hand: Hand, situation: Situation) -> Result:
    situation = situation.replace(flags=rules.fitting_flags(hand, situation))
    try:
        return rules.score(hand, situation)
    except SituationError as error:  # as when an indicator is the tile's last copy
        plain = Situation(self_draw=situation.self_draw, seat=situation.seat, round=situation.round)
        return rules.score(hand, plain).barred(f"cannot happen: {error}")
