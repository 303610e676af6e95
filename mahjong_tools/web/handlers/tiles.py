"""The tiles that a page can show."""

from __future__ import annotations

from mahjong_core.model.tiles import FLOWER, NAMES
from mahjong_core.render import tile_label
from mahjong_tools.web.handlers.offered import OfferedRulesets
from mahjong_tools.web.handlers.sent import Sent

# Each picture's name, with its tile and what that stands for: `J-3p` is a joker for the 3 of dots.
PICTURES = {
    **{name: (name, None) for name in (*NAMES, "back")},
    **{f"J-{name}": ("J", name) for name in NAMES[: FLOWER + 1]},
}


def label_tiles(sent: Sent, offered: OfferedRulesets) -> dict[str, str]:
    return {name: tile_label(*tile) for name, tile in PICTURES.items()}
