"""A hand that is not yet complete: how far it is, what helps, and how it can come to win."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from mahjong_core.analysis.route import Route, loose_tiles
from mahjong_core.analysis.routes import RouteSearch
from mahjong_core.analysis.waiting import read_discards
from mahjong_core.errors import SituationError
from mahjong_core.model.hand import Hand
from mahjong_core.model.tiles import FLOWER, JOKER, NAMES, kind_in_hand
from mahjong_core.notation.situation import Situation, as_situation
from mahjong_core.scoring import notes
from mahjong_core.scoring.ruleset import Ruleset
from mahjong_core.scoring.shortcuts import Rules, as_ruleset
from mahjong_core.shapes.distance import Distance, Form
from mahjong_core.shapes.lacking import LACKING
from mahjong_core.shapes.targets import copies_left

_PLAIN = Situation()


class Useful(NamedTuple):
    """A tile that brings the hand nearer, and how many copies the player cannot see."""

    tile: str
    left: int


@dataclass(frozen=True)
class Discard:
    """A tile to let go, and the hand that stays."""

    tile: str
    shanten: int
    useful: list[Useful]

    @property
    def left(self) -> int:
        return sum([one.left for one in self.useful])

    def to_dict(self) -> dict[str, Any]:
        useful = [one._asdict() for one in self.useful]
        return {"tile": self.tile, "shanten": self.shanten, "useful": useful, "left": self.left}


@dataclass(frozen=True)
class Advice:
    """A hand one tile short has `useful` tiles, and a full one has `discards`, the best first.

    `routes` are legal wins, the nearest first. `exact` says that none is nearer than the first,
    or, without routes, that there is none. `shanten` is None if the melds fit no winning shape.
    """

    rules: Ruleset
    hand: Hand
    situation: Situation
    shanten: int | None
    useful: list[Useful]
    discards: list[Discard]
    routes: list[Route]
    exact: bool
    notes: list[str]

    def to_dict(self) -> dict[str, Any]:
        return {
            "ruleset": self.rules.name,
            "hand": str(self.hand),
            "shanten": self.shanten,
            "useful": [one._asdict() for one in self.useful],
            "discards": [one.to_dict() for one in self.discards],
            "routes": [one.to_dict() for one in self.routes],
            "exact": self.exact,
            "notes": self.notes,
        }


def shanten(
    hand: Hand | str, ruleset: Rules, *, options: Mapping[str, Any] | None = None
) -> int | None:
    """The tiles to change before the hand waits: 0 if it does, and -1 if it is complete.

    None if its melds fit none of the ruleset's shapes.
    """
    rules = as_ruleset(ruleset, options)
    held = rules.parse(hand) if isinstance(hand, str) else rules.as_counted(hand)
    # A joker that was drawn last is no fault here.
    rules.scorer.admit(held.won_on(None) if held.winning == JOKER else held, _PLAIN)
    draws = distance_under(rules).draws(held)
    return None if draws is None else draws - 1


def advise(
    hand: Hand | str,
    ruleset: Rules,
    *,
    visible: str = "",
    options: Mapping[str, Any] | None = None,
    **situation: Any,
) -> Advice:
    """What to draw and what to let go. `visible` are tiles on the table, which cannot come.

    The other keywords are those of `Situation`.
    """
    return advice_on(hand, as_ruleset(ruleset, options), visible, as_situation(situation))


def advice_on(
    hand: Hand | str, rules: Ruleset, visible: str, given: Situation, with_routes: bool = True
) -> Advice:
    """Without the routes, which take nearly all the time, it is never `exact`."""
    held = rules.parse(hand) if isinstance(hand, str) else rules.as_counted(hand)
    if held.stated is not None:
        given = given.joined(held.stated)
        held = held.unstated()
    if held.winning == JOKER and not given.discarder:  # a joker is never claimed
        given = given.replace(self_draw=True)
    held = rules.with_flowers(held, given)
    ways = _ways_to_win(rules, held, given)
    result = rules.score(held, given) if held.winning is not None else None
    left = _left_beside(rules, held, given, visible)
    distance = distance_under(rules)
    draws = distance.draws(held)
    remarks = [*rules.warnings, *notes.ignored(held, given, rules.uses, rules.flags)]
    if draws is None:
        return Advice(rules, held, given, None, [], [], [], True, remarks)

    routes: list[Route] = []
    exact = False
    if with_routes:
        search = RouteSearch(rules, distance, held, ways, left)
        if result is not None and result.win:
            routes, exact = [search.already_won(result)], True
        else:
            routes, exact = search.routes(max(draws, 1))
            remarks += _not_counted_on(rules, given)
    useful, discards = [], []
    if held.winning is None:
        useful = _useful(distance, held, draws, left)
    else:
        discards = _discards(distance, held, left, routes)
    return Advice(rules, held, given, draws - 1, useful, discards, routes, exact, remarks)


@lru_cache(maxsize=32)
def distance_under(rules: Ruleset) -> Distance:
    forms = {}
    for name, rule in rules.book.shapes.items():
        formula = None if rule.template else LACKING.get(rules.scorer.code.shapes[name])
        lacking = formula(rules.sets, **rule.settings) if formula else None
        forms[name] = Form(rules.scorer.shapes[name], lacking, rule.template)
    return Distance(forms, rules.tile_set)


def _ways_to_win(rules: Ruleset, hand: Hand, given: Situation) -> list[Situation]:
    """By discard and then by self-draw; each without, and then with, what a player may declare."""
    by_choice = [name for name, flag in rules.flags.items() if flag.by_choice]
    declared = [name for name in by_choice if name in given.flags]
    rules.check_situation(given.replace(flags=given.flags - rules.flags.keys()))
    plain = given.replace(self_draw=None, discarder=None, liable=None, flags=declared, ura="")
    plain = plain.replace(dora_count=None)  # nobody knows which tiles a route would have to keep
    rules.admit(hand.won_on(None), plain)
    ways = []
    for drawn in (None, True):
        ways.append(plain.replace(self_draw=drawn))
        for flag in by_choice if not declared else ():
            way = plain.replace(self_draw=drawn, flags=[flag])
            try:
                rules.admit(hand.won_on(None), way)
            except SituationError:  # as riichi in an open hand
                continue
            ways.append(way)
    return ways


def _not_counted_on(rules: Ruleset, given: Situation) -> list[str]:
    luck = [
        name for name, flag in rules.flags.items() if name in given.flags and not flag.by_choice
    ]
    if given.ura and "dora" in rules.uses:
        luck.append("ura dora")
    if given.dora_count and not given.dora and "dora" in rules.uses:
        luck.append("dora that are only counted")
    return [f"the routes do not count on {' or '.join(luck)}"] if luck else []


def _left_beside(rules: Ruleset, hand: Hand, given: Situation, visible: str) -> dict[int, int]:
    """The copies of each kind that are not in the hand, among the indicators, or visible."""
    if not isinstance(visible, str):
        raise SituationError("visible: tiles are written as text, such as 19m55z")
    admission, tile_set = rules.scorer.admission, rules.tile_set
    rules.admit(hand.won_on(None), Situation(dora=given.dora, ura=given.ura, kita=given.kita))
    beside, seen = admission.beside_the_hand(given), read_discards(visible, tile_set, "visible")
    for kind in seen:
        if kind != JOKER and not tile_set.hand_kinds >> kind & 1:
            raise SituationError(f"visible: {admission.not_in_the_set(kind)}")
    left = copies_left(hand, tile_set, [*beside, *seen])
    for kind, copies in left.items():
        if copies < 0:
            in_set = tile_set.jokers.count if kind == JOKER else tile_set.copies(kind)
            what = {FLOWER: "flowers", JOKER: "jokers"}.get(kind, f"copies of {NAMES[kind]}")
            where = "the hand and the indicators" if kind in beside else "the hand"
            raise SituationError(
                f"visible: with {where}, that is {in_set - copies} {what}; the set has {in_set}"
            )
    return left


def _useful(distance: Distance, hand: Hand, draws: int, left: dict[int, int]) -> list[Useful]:
    kinds = distance.useful(hand, draws)
    return [Useful(NAMES[hand.next_copy(kind)], left[kind]) for kind in kinds]


def _discards(
    distance: Distance, hand: Hand, left: dict[int, int], routes: list[Route]
) -> list[Discard]:
    """The nearest first, then those that leave more to draw, then those that routes let go."""
    tiles, discards = loose_tiles(hand), []
    # Of each kind the last, so that a plain five goes before a red one.
    for tile in {kind_in_hand(tile): tile for tile in tiles}.values():
        kept = list(tiles)
        kept.remove(tile)
        rest = Hand(hand.melds, kept, None, hand.bonus_tiles, flowers_in_hand=hand.flowers_in_hand)
        if (draws := distance.draws(rest)) is not None:
            discards.append(Discard(NAMES[tile], draws - 1, _useful(distance, rest, draws, left)))
    let_go = Counter([tile for route in routes for tile in set(route.let_go)])
    return sorted(discards, key=lambda one: (one.shanten, -one.left, -let_go[one.tile]))
