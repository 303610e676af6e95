"""What each of a flag's `needs` demands, as bounds on something that can be counted."""

from __future__ import annotations

from mahjong_core.engine.program import Demand, FlagRule
from mahjong_core.rules.book import Flag

_MANY = 99
_IN_THE_KONG = "the other three are in the kong"

_DEMANDS = {
    "self-draw": Demand(("self-draw",), 1, 1, "a self-draw"),
    "discard": Demand(("self-draw",), 0, 0, "a claimed tile, not a self-draw"),
    "dealer": Demand(("dealer",), 1, 1, "the East seat"),
    "non-dealer": Demand(("dealer",), 0, 0, "a seat other than East"),
    "closed": Demand(("melds",), 0, 0, "a closed hand, and this one has an exposed meld"),
    "nothing-declared": Demand(("declared",), 0, 0, "a hand with no meld or kong"),
    "kong": Demand(("kongs",), 1, _MANY, "a kong in the hand"),
    "two-kongs": Demand(("kongs",), 2, _MANY, "two kongs in the hand"),
    "kong-or-kita": Demand(("kongs", "kita"), 1, _MANY, "a kong in the hand, or a kita"),
    "no-kita": Demand(("kita",), 0, 0, "a hand with no kita"),
    "kong-or-bonus-tile": Demand(("kongs", "bonus-tiles"), 1, _MANY, "a kong or a bonus tile"),
    "bonus-tile": Demand(("bonus-tiles",), 1, _MANY, "a bonus tile"),
    "eight-bonus-tiles": Demand(("bonus-tiles",), 8, _MANY, "all eight bonus tiles"),
    "only-copy": Demand(
        ("copies",), 0, 1, f"a winning tile with no other copy in the hand: {_IN_THE_KONG}"
    ),
    "none-concealed": Demand(
        ("concealed-copies",), 0, 1, "a winning tile with no other copy among the concealed tiles"
    ),
    "no-indicator": Demand(
        ("indicators",), 0, 0, f"a winning tile that is no indicator: {_IN_THE_KONG}"
    ),
    "no-winning-tile": Demand(("winning-tiles",), 0, 0, "a hand without a winning tile"),
}


def flag_rule(flag: Flag) -> FlagRule:
    always = [_DEMANDS[need] for need in flag.needs]
    beside = [(_DEMANDS[need], other) for other, needs in flag.needs_with.items() for need in needs]
    return FlagRule(tuple(always), tuple(beside), flag.with_, flag.without)
