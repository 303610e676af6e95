"""A result as a picture, for notebooks and `--svg`."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from mahjong_core.drawing import TileGroup, hand_svg
from mahjong_core.explanation import GroupRead
from mahjong_core.rulebook.patterns import amount_of
from mahjong_core.tiles import NAMES

if TYPE_CHECKING:
    from mahjong_core.result import Result


def _drawn(group: GroupRead) -> TileGroup:
    return TileGroup(
        tuple(NAMES[tile] for tile in group.tiles),
        exposed=group.melded,
        concealed_kong=group.kind == "kong" and not group.melded,
        winning=group.winning_index,
    )


def _groups(result: Result) -> list[TileGroup]:
    groups = [_drawn(group) for group in result.arrangement]
    if result.hand.winning is not None and not any(g.winning is not None for g in groups):
        groups.append(TileGroup((NAMES[result.hand.winning],), winning=0))
    return [*groups, TileGroup(tuple(NAMES[tile] for tile in result.hand.bonus_tiles))]


def _lines(result: Result) -> list[tuple[str, str]]:
    return [(line.title(), amount_of(line.value, line.pattern.unit)) for line in result.patterns]


def as_svg(result: Result) -> str:
    caption = [result.rules.describe(), *(f"{name}: {value}" for name, value in _lines(result))]
    return hand_svg(_groups(result), caption=[*caption, result.verdict()])


def as_html(result: Result) -> str:
    rows = _lines(result) + [(line.pattern.name, line.why()) for line in result.not_counted]
    cells = "".join(f"<tr><td>{escape(a)}</td><td>{escape(b)}</td></tr>" for a, b in rows)
    return (
        f"<div>{hand_svg(_groups(result))}<table><caption>{escape(result.rules.describe())}"
        f'</caption>{cells}<tr><th colspan="2">{escape(result.verdict())}</th></tr></table></div>'
    )
