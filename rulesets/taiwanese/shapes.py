"""The one other winning shape that some tables allow."""

from __future__ import annotations

from mahjong_core.kit import PAIRS, SETS, Group, Holding, Shape

_TILES = 17
_PAIRS = 7
_PUNGS = {one.tiles[0]: one for one in SETS if one.kind == "pung" and not one.melded}


def pairs_and_pung(sets: int) -> Shape:
    """Seven pairs and a pung, all concealed. Four alike are two pairs."""

    def split(holding: Holding) -> list[tuple[Group, ...]]:
        counts = {kind: holding.count(kind) for kind in _PUNGS}
        odd = [kind for kind, count in counts.items() if count % 2]
        if holding.size != _TILES or len(odd) != 1 or counts[odd[0]] != 3:
            return []
        del counts[odd[0]]
        pairs = [PAIRS[kind] for kind, count in counts.items() for _ in range(count // 2)]
        return [(_PUNGS[odd[0]], *pairs)]

    return Shape(
        split,
        lambda: [[(list(_PUNGS.values()), 1), (PAIRS, _PAIRS)]],
        fits=lambda size, kinds: size == _TILES and kinds <= _PAIRS + 1,
        size=_TILES,
    )
