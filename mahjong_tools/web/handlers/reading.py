"""A text in any notation, as the tiles of a rack: a hand of any size, whose melds may be false."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from mahjong_core.model.tiles import NAMES, in_order, is_flower
from mahjong_core.notation import parse_pieces
from mahjong_tools.web.handlers.offered import OfferedRulesets
from mahjong_tools.web.handlers.sent import Sent


def read_hand(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """The `hand`, and what its text has `stated` of the situation, with the flags it `denied`.

    Without `+`, the last tile wins only if the hand is full. Flowers that the text only counts are
    `unnamed`, since their stand-ins would pass for real ones.
    """
    rules = offered.rules(sent.text("ruleset"))
    in_hand = rules.tile_set.flowers_in_hand
    written = parse_pieces(sent.text("hand"), suit=rules.book.bare_suit, flowers_in_hand=in_hand)
    concealed, winning = written.concealed, written.marked
    size = len(concealed) + sum(len(meld.tiles) if in_hand else 3 for meld in written.melds)
    if winning is None and concealed and size == rules.hand_size and not written.ends_in_meld:
        *concealed, winning = concealed
    named = [tile for tile in written.bonus if not (written.by_count and is_flower(tile))]
    hand = {
        "melds": [
            {"tiles": _names(meld.tiles), "closed": not meld.exposed} for meld in written.melds
        ],
        "concealed": _names(concealed),
        "bonus": _names(named),
        "winning": None if winning is None else NAMES[winning],
        "unnamed": len(written.bonus) - len(named),
    }
    return {"hand": hand, "doubtful_flowers": written.doubtful, "stated": written.stated}


def _names(tiles: Iterable[int]) -> list[str]:
    return [NAMES[tile] for tile in in_order(tiles)]
