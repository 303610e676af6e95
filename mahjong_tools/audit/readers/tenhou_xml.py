"""Tenhou's own format, `mjlog`: a flat list of XML tags, with tiles numbered from 0 to 135."""

from __future__ import annotations

import re
from functools import cache
from typing import NoReturn
from urllib.parse import unquote
from xml.parsers import expat

from mahjong_core.errors import quote
from mahjong_core.model.seats import WINDS
from mahjong_core.model.tiles import COPIES, KINDS, TILES
from mahjong_core.play.flow import EXHAUSTIVE
from mahjong_tools.audit import events
from mahjong_tools.audit.events import (
    Drawn,
    Figures,
    ListedPattern,
    LogError,
    LoggedDeal,
    Move,
    Record,
    Won,
    numbered,
)
from mahjong_tools.audit.readers.tenhou_rules import LIMITS, TENHOU, for_table, read_final
from mahjong_tools.audit.readers.values import (
    PLAYERS,
    as_index,
    as_list,
    as_whole,
    check_ended,
    current_deal,
    dealt_hands,
    for_players,
    look_up,
    mark_broken,
    start_deal,
)

FORMAT = "tenhou-xml"
Attributes = dict[str, str]

MOST_TAGS = 200_000  # a long game has 2,000
_HUNDRED = 100
_NO_RED_FIVES, _NO_OPEN_TANYAO, _SOUTH, _THREE_PLAYERS = 2, 4, 8, 16
_LAST_KNOWN_TYPE = 255
_RED_FIVES = {16: TILES["0m"], 52: TILES["0p"], 88: TILES["0s"]}
_DRAWS = {
    "": EXHAUSTIVE,
    "nm": events.NAGASHI,
    "yao9": events.NINE_TERMINALS,
    "kaze4": events.FOUR_WINDS,
    "reach4": events.FOUR_RIICHI,
    "kan4": events.FOUR_KONGS,
    "ron3": events.TRIPLE_RON,
}
_YAKU = (
    "menzen-tsumo", "riichi", "ippatsu", "chankan", "rinshan-kaihou", "haitei", "houtei", "pinfu",
    "tanyao", "iipeikou", *["seat-wind"] * 4, *["round-wind"] * 4, "haku", "hatsu", "chun",
    "double-riichi", "chiitoitsu", "chanta", "ittsuu", "sanshoku-doujun", "sanshoku-doukou",
    "sankantsu", "toitoi", "sanankou", "shousangen", "honroutou", "ryanpeikou", "junchan",
    "honitsu", "chinitsu", "renhou", "tenhou", "chiihou", "daisangen", "suuankou",
    "suuankou-tanki", "tsuuiisou", "ryuuiisou", "chinroutou", "chuuren-poutou",
    "junsei-chuuren-poutou", "kokushi-musou", "kokushi-musou-juusanmen", "daisuushii",
    "shousuushii", "suukantsu", "dora", "ura-dora", "aka-dora",
)  # fmt: skip
_WIND_FIGURES = {"seat-wind": "seat", "round-wind": "round"}


def read(text: str) -> Record:
    reader = _Reader()
    try:
        reader.parse(text)
        check_ended(reader.record)
    except LogError as error:
        mark_broken(reader.record, error)
    return reader.record


@cache
def _tiles(has_red_fives: bool) -> dict[str, int]:
    """Our tile for each of Tenhou's numbers."""
    reds = _RED_FIVES if has_red_fives else {}
    return {str(n): numbered(reds.get(n, n // COPIES), n % COPIES) for n in range(KINDS * COPIES)}


@cache
def _draws_and_discards(has_red_fives: bool) -> dict[str, Move]:
    """By tag, as `U41`. Nearly all of a log is these."""
    return {
        f"{letter}{number}": Move(kind, player, tile)
        for kind, letters in ((events.DRAW, "TUVW"), (events.DISCARD, "DEFG"))
        for player, letter in enumerate(letters)
        for number, tile in _tiles(has_red_fives).items()
    }


def _refuse_doctype(*_: object) -> NoReturn:
    raise LogError("the XML has a DOCTYPE, which could define entities; a Tenhou log has none")


def _parts(tag: Attributes, name: str) -> list[str]:
    return tag[name].split(",") if tag.get(name) else []


def _numbers(tag: Attributes, name: str, length: int | None = None) -> list[int]:
    return [as_whole(one, name) for one in as_list(_parts(tag, name), name, length)]


class _Reader:
    def __init__(self) -> None:
        self.record = Record(FORMAT, TENHOU)
        self.players = PLAYERS
        # The melds of the deal in play, by their player and their bits.
        self.calls: dict[tuple[int, int], Move] = {}
        # Its moves, to which draws and discards go straight. None between deals.
        self.moves: list[Move] | None = None
        self.use_red_fives(True)
        self.parser = expat.ParserCreate()
        self.parser.StartDoctypeDeclHandler = _refuse_doctype
        self.parser.StartElementHandler = self.root

    def use_red_fives(self, has_them: bool) -> None:
        self.tile_of, self.move_of = _tiles(has_them), _draws_and_discards(has_them)

    def parse(self, text: str) -> None:
        try:
            if text.count("<") > MOST_TAGS:
                raise LogError(f"the XML is over the limit of {MOST_TAGS:,} tags")
            self.parser.Parse(text, True)
        except expat.ExpatError as error:
            cut_off = "" if text.rstrip().endswith("</mjloggm>") else "the log is cut off, or "
            raise LogError(f"{cut_off}the XML is broken: {error}") from None
        finally:
            del self.parser  # it refers back to us, and would keep the deals in memory

    def root(self, name: str, tag: Attributes) -> None:
        if name != "mjloggm":
            raise LogError(f"this is XML, but no Tenhou log: it starts with {quote(name)}")
        self.parser.StartElementHandler = self.tag

    def tag(self, name: str, tag: Attributes) -> None:
        move = self.move_of.get(name)
        if move and self.moves is not None:
            self.moves.append(move)
            return
        try:
            if move:
                self.add(move)
            elif name in _TAGS:
                _TAGS[name](self, tag)
            elif re.fullmatch("[TUVWDEFGtuvwdefg][0-9]*", name):
                raise LogError("this draw or discard names no tile of the set")
        except LogError as error:
            line, column = self.parser.CurrentLineNumber, self.parser.CurrentColumnNumber
            raise LogError(f"<{name:.20}> at line {line}, column {column}: {error}") from None

    def add(self, event: Move | Won | Drawn) -> None:
        current_deal(self.record).add(event)

    def tile(self, number: object) -> int:
        return look_up(self.tile_of, str(number).strip(), "a tile")

    def tiles(self, tag: Attributes, name: str) -> list[int]:
        try:
            return [self.tile_of[number.strip()] for number in _parts(tag, name)]
        except KeyError as error:
            raise LogError(f"{quote(error.args[0])} is not a tile") from None

    def points(self, hundreds: list[int], what: str) -> list[int]:
        return [_HUNDRED * one for one in for_players(hundreds, self.players, what)]

    def rules(self, tag: Attributes) -> None:
        bits, record = as_whole(tag.get("type"), "type"), self.record
        if not 0 <= bits <= _LAST_KNOWN_TYPE:
            raise LogError(f"unknown rules: Tenhou's game type {bits}, whose lobby pays otherwise")
        if record.deals:
            raise LogError("the rules come after the first deal")
        record.ruleset = for_table(TENHOU, 3 if bits & _THREE_PLAYERS else 4)
        record.names_rules = True
        record.has_own_stakes = tag.get("lobby", "").strip("0") != ""
        record.options = {
            "red-fives": 0 if bits & _NO_RED_FIVES else 3,
            "open-tanyao": not bits & _NO_OPEN_TANYAO,
            "length": "south" if bits & _SOUTH else "east",
        }
        self.use_red_fives(not bits & _NO_RED_FIVES)

    def names(self, tag: Attributes) -> None:
        if not self.record.names:  # a later one only says that a player is back
            self.record.names = [unquote(tag.get(f"n{player}", "")) for player in range(PLAYERS)]

    def deal(self, tag: Attributes) -> None:
        number, counters, sticks, _, _, indicator = _numbers(tag, "seed", 6)
        round_, passed = divmod(as_index(number, "the deal's number", 16), PLAYERS)
        hands = dealt_hands([self.tiles(tag, f"hai{player}") for player in range(PLAYERS)])
        self.players, self.calls = len(hands), {}
        if not self.record.names_rules:
            self.record.ruleset = for_table(TENHOU, self.players)
        figures = {
            "hand number": passed + 1,
            "counters": counters,
            "sticks": sticks,
            "scores": self.points(_numbers(tag, "ten"), "ten"),
        }
        start_deal(self.record, LoggedDeal(round_, as_index(tag.get("oya"), "oya"), hands, figures))
        self.moves = current_deal(self.record).moves
        self.add(Move(events.INDICATOR, tile=self.tile(indicator)))

    def indicator(self, tag: Attributes) -> None:
        self.add(Move(events.INDICATOR, tile=self.tile(tag.get("hai"))))

    def riichi(self, tag: Attributes) -> None:
        kind = look_up({"1": events.RIICHI, "2": events.STICK}, tag.get("step"), "a step of riichi")
        figures = {"scores after": self.points(_numbers(tag, "ten"), "ten")} if "ten" in tag else {}
        self.add(Move(kind, as_index(tag.get("who"), "who"), figures=figures))

    def call(self, tag: Attributes) -> None:
        player, bits = as_index(tag.get("who"), "who"), as_whole(tag.get("m"), "m")
        self.calls[player, bits] = move = self.meld(player, bits)
        self.add(move)

    def called(self, player: int, bits: int) -> Move:
        if (player, bits) not in self.calls:
            raise LogError(f"the winner has called no meld {bits}")
        return self.calls[player, bits]

    def meld(self, player: int, bits: int) -> Move:
        """The move that Tenhou packs into these bits."""
        if bits & 4:
            run, claimed = divmod(bits >> 10, 3)
            lowest = run // 7 * 9 + run % 7
            numbers = [COPIES * (lowest + at) + (bits >> 3 + 2 * at & 3) for at in range(3)]
        elif bits & (8 | 16):
            kind, claimed = divmod(bits >> 9, 3)
            fourth = COPIES * kind + (bits >> 5 & 3)
            numbers = [n for n in range(COPIES * kind, COPIES * (kind + 1)) if n != fourth]
            if not bits & 8:
                pung = tuple(map(self.tile, numbers))
                return Move(events.ADDED_KONG, player, self.tile(fourth), pung)
        elif bits & 32:
            return Move(events.KITA, player, self.tile(bits >> 8))
        else:
            kind, claimed = divmod(bits >> 8, COPIES)
            numbers = list(range(COPIES * kind, COPIES * (kind + 1)))
            if not bits & 3:
                return Move(events.CONCEALED_KONG, player, own=tuple(map(self.tile, numbers)))
        tile = self.tile(numbers.pop(claimed))
        giver = (player + bits) % PLAYERS
        return Move(events.CLAIM, player, tile, tuple(map(self.tile, numbers)), giver)

    def result(self, tag: Attributes) -> Figures:
        """The figures that a win and a draw share."""
        self.moves, pairs = None, _numbers(tag, "sc")
        figures: Figures = {
            "scores before": self.points(pairs[::2], "sc"),
            "changes": self.points(pairs[1::2], "sc"),
        }
        if "ba" in tag:
            figures["counters"], figures["sticks"] = _numbers(tag, "ba", 2)
        if "owari" in tag:
            read_final(self.record, tag["owari"].split(","), _HUNDRED)
        return figures

    def win(self, tag: Attributes) -> None:
        player, figures = as_index(tag.get("who"), "who"), self.result(tag)
        figures["fu"], figures["total"], limit = _numbers(tag, "ten", 3)
        figures["limit"] = LIMITS[as_index(limit, "the limit", len(LIMITS))]
        figures["giver"] = as_index(tag.get("fromWho"), "fromWho")
        figures["liable"] = as_index(tag["paoWho"], "paoWho") if "paoWho" in tag else None
        if "machi" in tag:
            figures["winning tile"] = [self.tile(tag["machi"])]
        if "doraHai" in tag:
            figures["indicators"] = self.tiles(tag, "doraHai")
        if "hai" in tag:
            figures["concealed tiles"] = self.tiles(tag, "hai")
            melds = [self.called(player, bits) for bits in _numbers(tag, "m")]
            figures["declared tiles"] = [tile for meld in melds for tile in _tiles_of(meld)]
        patterns = _yaku(tag, figures)
        self.add(Won(player, figures, patterns, self.tiles(tag, "doraHaiUra")))

    def draw(self, tag: Attributes) -> None:
        figures = self.result(tag)
        figures["draw"] = kind = look_up(_DRAWS, tag.get("type", ""), "a kind of draw")
        shown = {p: self.tiles(tag, f"hai{p}") for p in range(self.players) if tag.get(f"hai{p}")}
        figures["hands shown"] = shown
        if kind in (EXHAUSTIVE, events.NAGASHI):
            figures["tenpai"] = list(shown)
        self.add(Drawn(figures))


def _tiles_of(meld: Move) -> tuple[int, ...]:
    return meld.own if meld.kind == events.CONCEALED_KONG else (meld.tile, *meld.own)


def _yaku(tag: Attributes, figures: Figures) -> list[ListedPattern]:
    """A wind's yaku also names the wind, which joins the `figures`."""
    pairs = _numbers(tag, "yaku")
    if len(pairs) % 2:
        raise LogError("yaku come in pairs of a number and its han")
    listed: list[tuple[int, int | None]] = list(zip(pairs[::2], pairs[1::2], strict=True))
    listed += [(number, None) for number in _numbers(tag, "yakuman")]
    patterns = []
    for number, han in listed:
        name = _YAKU[as_index(number, "a yaku's number", len(_YAKU))]
        patterns.append(ListedPattern(name, han))
        if name in _WIND_FIGURES and han:
            figures[_WIND_FIGURES[name]] = WINDS[number - _YAKU.index(name)]
    return patterns


_TAGS = {
    "GO": _Reader.rules,
    "UN": _Reader.names,
    "INIT": _Reader.deal,
    "DORA": _Reader.indicator,
    "REACH": _Reader.riichi,
    "N": _Reader.call,
    "AGARI": _Reader.win,
    "RYUUKYOKU": _Reader.draw,
}
