"""A win's recorded figures beside ours. Each function yields `(what, recorded, ours)`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from mahjong_core import Ruleset
from mahjong_core.play.win import Win
from mahjong_tools.audit.events import DRAW, Figures, ListedPattern, Won, faces, spelled
from mahjong_tools.audit.replay.table import Replay

Pair = tuple[str, Any, Any]
YAKUMAN_HAN = 13


def of_the_table(won: Won, table: Replay) -> Iterator[Pair]:
    """What the log repeats at a win, beside what its own moves show."""
    figures, player, last = won.figures, table.players[won.player], table.last
    waiting = table.waiting_tiles(won.player)
    declared = [tile for meld in player.melds for tile in meld.tiles] + player.set_aside
    if "giver" in figures:
        yield "giver", figures["giver"], last.player
    held = {
        "winning tile": [last.tile],
        "concealed tiles": [*waiting, last.tile],
        "declared tiles": declared,
        "indicators": table.indicators,
    }
    if last.kind == DRAW and len(figures.get("waiting tiles", ())) > len(waiting):
        waiting = [*waiting, last.tile]  # some programs list a drawn tile with the rest
    for what, ours in (held | {"waiting tiles": waiting}).items():
        if what in figures:
            yield from of_tiles(what, figures[what], ours)
    liable = table.liable.get(won.player)
    # A liable player who also gives the tile pays no more for it, and need not be named.
    if "liable" in figures and (figures["liable"], liable) != (None, last.player):
        yield "liable player", figures["liable"], liable


def of_tiles(what: str, recorded: Sequence[int], ours: Sequence[int]) -> Iterator[Pair]:
    if sorted(recorded) != sorted(ours):
        are_alike = sorted(faces(recorded)) == sorted(faces(ours))
        yield what, spelled(recorded) + (", but another copy" if are_alike else ""), spelled(ours)


def of_the_value(figures: Figures, win: Win, rules: Ruleset) -> Iterator[Pair]:
    value = win.value
    ours: Figures = {"total": value.total, "seat": win.situation.seat, "round": win.situation.round}
    if "han" in value.figures:
        yakuman = value.rank[1]
        ours["limit"] = value.limit and value.limit.split()[-1]  # a double yakuman is a yakuman
        ours["yakuman"] = yakuman
        if not yakuman:  # logs differ in the han and fu that they give one
            ours |= value.figures
    if "shares" in figures:
        ours["shares"] = _shares(win, rules)
    for what in ("han", "fu", "yakuman", "limit", "total", "shares", "seat", "round"):
        if what in figures and what in ours:
            yield what, figures[what], ours[what]


def _shares(win: Win, rules: Ruleset) -> list[Any]:
    """The payments as a player calls them: without counters, sticks or a liable player."""
    plain = replace(win, situation=win.situation.replace(honba=0, sticks=0, liable=None))
    return sorted({-paid for paid in (rules.pay(plain) or {}).values() if paid < 0})


def of_the_yaku(listed: Sequence[ListedPattern], win: Win, rules: Ruleset) -> Iterator[Pair]:
    """Each yaku's han. If a name is unknown, only their sum can be compared."""
    ids, listed = _ids(rules), [one for one in listed if one.value != 0]
    ours = {id_: han for id_, han in win.patterns.items() if not rules.patterns[id_].apart}
    if not all(one.name in ids for one in listed):
        if all(one.value is not None for one in listed):
            yield "han of the yaku", sum(one.value or 0 for one in listed), sum(ours.values())
        else:
            is_yakuman = [han >= YAKUMAN_HAN for han in ours.values()]
            yield "yakuman listed", [one.value for one in listed].count(None), sum(is_yakuman)
        return
    recorded: Counter[str] = Counter()
    for one in listed:
        id_ = ids[one.name]
        # A yakuman is listed without its han. Whether it is a double one shows in the payment.
        as_yakuman = max(YAKUMAN_HAN, int(ours.get(id_, 0)))
        recorded[id_] += as_yakuman if one.value is None else one.value
    if "kita" in ours and "kita" not in recorded:  # Tenhou counts it among the dora
        ours["dora"] = ours.get("dora", 0) + ours.pop("kita")
    for id_ in dict.fromkeys([*recorded, *ours]):
        yield f"pattern {id_}", recorded[id_], ours.get(id_, 0)


def of_the_fan(listed: Sequence[ListedPattern], total: int, rules: Ruleset) -> Iterator[Pair]:
    """Readings of equal value can list different fan, so a list need only add up to our total."""
    ids, values = _ids(rules), []
    for one in listed:
        if one.name in ids:
            ours = rules.all_patterns[ids[one.name]].value
            values.append(one.times * ours)
            if one.value is not None:
                yield f"value of {ids[one.name]}", one.value, ours
        elif one.value is not None:
            values.append(one.times * one.value)
    if len(values) == len(listed):
        yield "sum of the listed fan", sum(values), total


@lru_cache(maxsize=32)
def _ids(rules: Ruleset) -> dict[str, str]:
    """By id, and by the Japanese or Chinese name. Aliases are too loose for an audit."""
    return {
        name: id_
        for id_, pattern in rules.all_patterns.items()
        if not pattern.apart
        for name in (id_, pattern.names.get("ja", id_), pattern.names.get("zh", id_))
    }
