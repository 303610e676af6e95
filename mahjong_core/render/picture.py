"""A result as a picture, for notebooks and `--svg`. It is drawn from plain data."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from mahjong_core.render.hands import TileGroup, hand_svg


class Picture(NamedTuple):
    """The groups, the rules in a line, each pattern with its worth or fate, the outcome."""

    groups: Sequence[TileGroup]
    rules: str
    counted: Sequence[tuple[str, str]]
    not_counted: Sequence[tuple[str, str]]
    verdict: str

    def as_svg(self) -> str:
        lines = [f"{name}: {worth}" for name, worth in self.counted]
        return hand_svg(self.groups, caption=[self.rules, *lines, self.verdict])

    def as_html(self) -> str:
        rows = "".join(
            f"<tr><td>{escape(name)}</td><td>{escape(said)}</td></tr>"
            for name, said in (*self.counted, *self.not_counted)
        )
        return (
            f"<div>{hand_svg(self.groups)}<table><caption>{escape(self.rules)}</caption>{rows}"
            f'<tr><th colspan="2">{escape(self.verdict)}</th></tr></table></div>'
        )
