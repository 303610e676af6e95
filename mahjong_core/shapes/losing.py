"""The groups of a hand that did not win, for rules under which losers score."""

from __future__ import annotations

from mahjong_core.model.groups import CONCEALED_KONGS, PAIRS, PUNGS, SINGLES, Group, concealed_group
from mahjong_core.model.holding import Holding
from mahjong_core.model.tiles import FLOWER, members
from mahjong_core.shapes.suits import Split


def losing_split(holding: Holding, four_is_kong: bool = False) -> Split:
    """Its pungs, its pairs and its loose tiles. Four alike are a pung and a tile, or a kong."""
    groups: list[Group] = []
    for kind in members(holding.kinds):
        count = holding.count(kind)
        if kind == FLOWER:
            groups += [concealed_group("single", (FLOWER,))] * count
        elif count < 4:
            groups.append((SINGLES, PAIRS, PUNGS)[count - 1][kind])
        elif four_is_kong:
            groups.append(CONCEALED_KONGS[kind])
        else:
            groups += [PUNGS[kind], SINGLES[kind]]
    return tuple(groups)
