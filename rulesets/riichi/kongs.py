"""A concealed kong after riichi, under the option `riichi-kong`."""

from __future__ import annotations

from mahjong_core import Hand, Ruleset
from mahjong_core.model.tiles import KIND, NAMES


def kong_objection(hand: Hand, rules: Ruleset) -> str | None:
    """Under `always-pung`, an arrangement in which the kong's three tiles are no pung."""
    if rules.options["riichi-kong"] != "always-pung":
        return None
    kind = hand.winning_kind
    waits, _ = rules.completing(hand)
    for wait in waits:
        for reading in rules.score(hand.won_on(wait)).alternatives():
            groups = reading.arrangement
            if not any(one.kind == "pung" and KIND[one.tiles[0]] == kind for one in groups):
                shown = " ".join(map(str, groups))
                return f"the three {NAMES[kind]} are not always a pung: {shown}"
    return None
