"""What every reader hands to the grammar."""

from __future__ import annotations

from typing import NamedTuple


class Token(NamedTuple):
    """A run of tiles (`mark` is empty) or one of `( ) [ ] +`, with its place in the text."""

    mark: str
    tiles: list[int]
    span: tuple[int, int]
