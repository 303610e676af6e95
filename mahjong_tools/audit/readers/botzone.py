"""Botzone's matches of Chinese Official, as text or as JSON. A match is one deal."""

from __future__ import annotations

import re
from typing import Any

from mahjong_core.errors import quote
from mahjong_core.model.tiles import EAST, TILES
from mahjong_tools.audit import events
from mahjong_tools.audit.events import (
    Drawn,
    Fault,
    Figures,
    ListedPattern,
    LogError,
    LoggedDeal,
    Move,
    Record,
    Won,
)
from mahjong_tools.audit.readers.values import (
    PLAYERS,
    as_index,
    as_list,
    as_object,
    as_text,
    as_whole,
    as_wholes,
    current_deal,
    look_up,
    start_deal,
)

FORMAT = "botzone"
RULESET = "cof"
# What the judge makes a program pay each of the others for a fault.
FAULT_TO_EACH = 10

_TILES = {
    f"{letter}{number}": TILES[f"{rank}{suit}"]
    for letter, suit, ranks in (
        ("W", "m", "123456789"),
        ("B", "p", "123456789"),
        ("T", "s", "123456789"),
        ("F", "z", "1234"),
        ("J", "z", "765"),
    )
    for number, rank in enumerate(ranks, 1)
}
_FALSE_WIN = "WH"
_FAN = re.compile(r"([^*]*)\*([0-9]{1,3})")
_FAN_IDS = {"嵌张": "closed-wait"}


def _tile(code: object) -> int:
    return look_up(_TILES, code, "a tile")


class _Match:
    """What the two forms share. Neither says whose discard a claim takes, nor a chow which tile."""

    def __init__(self) -> None:
        self.record = Record(FORMAT, RULESET, is_one_deal=True)

    def finish(self) -> None:
        """A match ends with its deal."""

    def start(self, round_: object, hands: list[list[int]], line: int | None) -> None:
        if self.record.deals:
            raise LogError("a match has one deal")
        wind = as_index(round_, "the round")
        start_deal(self.record, LoggedDeal(wind, 0, hands, line=line))

    def play(self, event: Move | Won | Drawn | Fault) -> None:
        current_deal(self.record).add(event)

    def last_move(self) -> Move:
        moves = current_deal(self.record).moves
        if not moves:
            raise LogError("nothing has been drawn yet")
        return moves[-1]

    def pung_or_kong(self, player: int, tile: int, size: int) -> None:
        self.play(Move(events.CLAIM, player, tile, (tile,) * (size - 1)))

    def chow(self, player: int, middle: int) -> None:
        last, tiles = self.last_move(), [middle - 1, middle, middle + 1]
        if not 0 < middle < EAST or last.tile not in tiles:
            raise LogError("the chow does not hold the last discard")
        tiles.remove(last.tile)
        self.play(Move(events.CLAIM, player, last.tile, tuple(tiles)))


class TextReader(_Match):
    """Reads one match, a line at a time."""

    def __init__(self) -> None:
        super().__init__()
        self.round: str | None = None
        self.hands: list[list[int]] = []
        # The result takes up to three lines, and is whole with the last, `Score`.
        self.result: Won | Drawn | None = None

    def starts_another(self, item: object) -> bool:
        return str(item).startswith("Match")

    def add(self, item: object, line: int | None) -> None:
        match str(item).partition("Ignore")[0].split():
            case ["Match", *title]:
                self.record.title = " ".join(["Match", *title])
            case ["Wind", wind]:
                self.round = wind
            case ["Player", player, "Deal", *tiles]:
                self._deal(as_index(player, "a player"), tiles, line)
            case ["Player", player, action, tile] if self.result is None:
                self._act(as_index(player, "a player"), action, _tile(tile))
            case ["Huang"] if self.result is None:
                self.result = Drawn({})
            case ["Fan", total, *listed] if isinstance(self.result, Won):
                self.result.figures["total"] = as_whole(total, "the fan")
                fan = [_listed_fan(one) for one in "".join(listed).split("+") if one]
                self.result = self.result._replace(patterns=fan or None)
            case ["Score", *scores] if self.result is not None:
                self.result.figures["changes"] = as_wholes(scores, "the score", PLAYERS)
                self.play(self.result)
            case _:
                raise LogError(f"{quote(item)} is no line of a match, or is out of place")

    def _deal(self, player: int, codes: list[str], line: int | None) -> None:
        if player != len(self.hands):
            raise LogError(f"player {player} is dealt to out of turn")
        self.hands.append([_tile(code) for code in codes])
        if len(self.hands) == PLAYERS:
            self.start(self.round, self.hands, line)

    def _act(self, player: int, action: str, tile: int) -> None:
        plain = {"Draw": events.DRAW, "Play": events.DISCARD, "BuGang": events.ADDED_KONG}
        if action in plain:
            self.play(Move(plain[action], player, tile))
        elif action == "Chi":
            self.chow(player, tile)
        elif action in ("Peng", "Gang"):
            self.pung_or_kong(player, tile, 3 if action == "Peng" else 4)
        elif action == "AnGang":
            self.play(Move(events.CONCEALED_KONG, player, own=(tile,) * 4))
        elif action == "Hu":
            self.result = Won(player, {} if self._is_stale(tile) else {"winning tile": [tile]})
        else:
            raise LogError(f"{quote(action)} is not a move")

    def _is_stale(self, tile: int) -> bool:
        """At a self-draw, Botzone may name the last tile shown in place of the one drawn."""
        if self.last_move().kind != events.DRAW:
            return False
        for move in reversed(current_deal(self.record).moves):
            if tile in (move.own or [move.tile]):
                return True
            if move.kind == events.DISCARD:
                return False
        return True


def _listed_fan(text: str) -> ListedPattern:
    if not (found := _FAN.fullmatch(text)):
        raise LogError(f"{quote(text)} is not a fan and its count")
    return ListedPattern(_FAN_IDS.get(found[1], found[1]), None, int(found[2]))


class JsonReader(_Match):
    """Reads one match: the judge's entries, with those of the programs between them."""

    def starts_another(self, item: object) -> bool:
        return True

    def add(self, item: object, line: int | None) -> None:
        if isinstance(item, dict):
            item = item.get("logs", item.get("log"))
        round_ = None
        for number, entry in enumerate(as_list(item, "a match"), 1):
            try:
                if (output := as_object(entry, "an entry").get("output")) is None:
                    continue
                shown = as_object(as_object(output, "`output`").get("display"), "`display`")
                if shown.get("action") == "INIT":
                    round_ = shown.get("quan")
                elif shown.get("action") == "DEAL":
                    hands = as_list(shown.get("hand"), "`hand`", PLAYERS)
                    self.start(round_, [[*map(_tile, as_list(h, "a hand"))] for h in hands], line)
                else:
                    if "score" in shown and not self.record.deals:  # a program fails at once
                        self.start(round_, [[] for _ in range(PLAYERS)], line)
                    self._act(as_text(shown.get("action"), "`action`"), shown)
            except LogError as error:
                raise LogError(f"entry {number}: {error}") from None

    def _act(self, action: str, shown: dict[str, Any]) -> None:
        figures: Figures = {}
        if "score" in shown:
            figures["changes"] = as_wholes(shown["score"], "`score`", PLAYERS)
        if action == "HUANG":
            self.play(Drawn(figures))
            return
        player = as_index(shown.get("player"), "`player`")
        if action == "HU":
            figures["total"] = as_whole(shown.get("fanCnt"), "`fanCnt`")
            fan = [_shown_fan(one) for one in as_list(shown.get("fan", []), "`fan`")]
            self.play(Won(player, figures, fan or None))
        elif figures:
            self.play(Fault(player, action, FAULT_TO_EACH, figures, action == _FALSE_WIN))
        else:
            self._move(action, player, shown)

    def _move(self, action: str, player: int, shown: dict[str, Any]) -> None:
        tile = _tile(shown.get("tile"))
        plain = {"DRAW": events.DRAW, "PLAY": events.DISCARD, "BUGANG": events.ADDED_KONG}
        if action in plain:
            self.play(Move(plain[action], player, tile))
        elif action == "GANG" and self.last_move().kind == events.DRAW:
            self.play(Move(events.CONCEALED_KONG, player, own=(tile,) * 4))
        elif action == "GANG":
            self.pung_or_kong(player, tile, 4)
        elif action in ("PENG", "CHI"):
            if action == "CHI":
                self.chow(player, _tile(shown.get("tileCHI")))
            else:
                self.pung_or_kong(player, self.last_move().tile, 3)
            self.play(Move(events.DISCARD, player, tile))
        else:
            raise LogError(f"{quote(action)} is not a move")


def _shown_fan(value: object) -> ListedPattern:
    fan = as_object(value, "a fan")
    name = as_text(fan.get("name"), "a fan's name")
    each = as_whole(fan["value"], "a fan's value") if "value" in fan else None
    return ListedPattern(_FAN_IDS.get(name, name), each, as_whole(fan.get("cnt"), "`cnt`"))
