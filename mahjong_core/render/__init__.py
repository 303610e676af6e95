"""Tiles and hands as SVG, the same for a web page, a notebook and a file.

Tiles need no font. Nothing here has a style, a script or an id, so any number of drawings can
share a page under a strict content security policy.
"""

from .hands import TileGroup, hand_svg
from .tiles import tile_label, tile_svg

__all__ = ["TileGroup", "hand_svg", "tile_label", "tile_svg"]
