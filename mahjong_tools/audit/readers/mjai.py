"""mjai, in which programs play each other: one JSON event a line."""

from __future__ import annotations

from typing import Any

from mahjong_core.model.seats import WINDS
from mahjong_core.model.tiles import EAST, NAMES, TILES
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
)
from mahjong_tools.audit.readers.tenhou_rules import TENHOU, for_table
from mahjong_tools.audit.readers.values import (
    as_index,
    as_list,
    as_names,
    as_object,
    as_text,
    as_whole,
    as_wholes,
    current_deal,
    dealt_hands,
    for_players,
    look_up,
    start_deal,
)

FORMAT = "mjai"
Event = dict[str, Any]

_TILES = {name: tile for tile, name in enumerate([*NAMES[:EAST], *"ESWNPFC"])}
_TILES |= {f"5{suit}r": TILES[f"0{suit}"] for suit in "mps"}
_HIDDEN = "?"
_ROUNDS = {wind: number for number, wind in enumerate(WINDS)}
_YAKUMAN_FAN = 100  # the original server's count for one
_WITH_A_TILE = {"tsumo": events.DRAW, "dahai": events.DISCARD}
_CLAIMS = {"chi": 2, "pon": 2, "daiminkan": 3}
# Programs differ in their words. For any other, the table shows which draw it is.
_DRAWS = {
    **dict.fromkeys(("nm", "nagashimangan"), events.NAGASHI),
    **dict.fromkeys(("yao9", "kyushukyuhai"), events.NINE_TERMINALS),
    **dict.fromkeys(("kaze4", "sufonrenta"), events.FOUR_WINDS),
    **dict.fromkeys(("reach4", "suchareach"), events.FOUR_RIICHI),
    **dict.fromkeys(("kan4", "sukaikan"), events.FOUR_KONGS),
    **dict.fromkeys(("ron3", "sanchaho"), events.TRIPLE_RON),
}


class Reader:
    """Reads one game, an event at a time."""

    def __init__(self) -> None:
        self.record = Record(FORMAT, TENHOU)
        self.has_start = self.has_end = False

    def starts_another(self, item: object) -> bool:
        is_start = isinstance(item, dict) and item.get("type") == "start_game"
        return is_start and bool(self.has_start or self.record.deals)

    def add(self, item: object, line: int | None) -> None:
        event = as_object(item, "an event")
        kind = as_text(event.get("type"), "an event's `type`")
        if kind == "start_game":
            self.has_start, self.record.names = True, as_names(event.get("names"))
        elif kind == "start_kyoku":
            self._start_deal(event, line)
        elif kind == "end_game":
            self._end_game(event)
        elif kind == "hora":
            current_deal(self.record).add(self._win(event))
        elif kind == "ryukyoku":
            current_deal(self.record).add(self._draw(event))
        elif kind == "reach_accepted":
            figures = self._payment(event)
            current_deal(self.record).add(Move(events.STICK, _actor(event), figures=figures))
        elif move := _move(kind, event):
            deal = current_deal(self.record)
            # Converters miscount a claim's `target` at a table of three.
            deal.add(move._replace(giver=None) if len(deal.hands) == 3 else move)

    def finish(self) -> None:
        if self.has_start and not self.has_end:
            raise LogError("the log is cut off: it has `start_game` and no `end_game`")

    def _start_deal(self, event: Event, line: int | None) -> None:
        if self.has_end:
            raise LogError("a deal starts after `end_game`")
        dealt = as_list(event.get("tehais"), "`tehais`")
        match dealt, event.get("scores"):
            case [*three, ["?", *_]], [_, _, _, 0]:  # an empty seat, filled up with hidden tiles
                dealt = three
        hands = dealt_hands([_tiles(hand) for hand in dealt])
        if not self.record.deals:
            self.record.ruleset = for_table(TENHOU, len(hands))
        round_ = look_up(_ROUNDS, event.get("bakaze"), "a round's wind")
        deal = LoggedDeal(round_, as_index(event.get("oya"), "`oya`"), hands, line=line)
        deal.figures = _wholes(event, {"kyoku": "hand number", "honba": "counters"})
        deal.figures |= _wholes(event, {"kyotaku": "sticks"})
        start_deal(self.record, deal)
        deal.figures |= self._payment(event, "scores")
        deal.add(Move(events.INDICATOR, tile=_tile(event.get("dora_marker"))))

    def _end_game(self, event: Event) -> None:
        self.has_end = True
        first = self.record.deals[0] if self.record.deals else None
        if event.get("scores") is not None:
            self.record.final = {"final scores": as_wholes(event["scores"], "`scores`")}
        elif first and (first.round, first.dealer) == (0, 0) and len(self.record.deals) > 1:
            # Converters wrap an excerpt in `start_game` and `end_game` too.
            self.record.final = {}

    def _payment(self, event: Event, scores_figure: str = "scores after") -> Figures:
        players = len(current_deal(self.record).hands)
        return {
            figure: for_players(as_wholes(event[key], f"`{key}`"), players, f"`{key}`")
            for key, figure in (("deltas", "changes"), ("scores", scores_figure))
            if event.get(key) is not None
        }

    def _win(self, event: Event) -> Won:
        figures = self._payment(event)
        figures["giver"] = as_index(event.get("target"), "`target`")
        figures |= _wholes(event, {"fan": "han", "fu": "fu", "hora_points": "total"})
        figures |= _wholes(event, {"pao": "liable"})
        if event.get("pai") is not None:
            figures["winning tile"] = [_tile(event["pai"])]
        if event.get("hora_tehais") is not None:
            figures["waiting tiles"] = _tiles(event["hora_tehais"])
        patterns = None
        if figures.get("han", 0) >= _YAKUMAN_FAN:
            figures["yakuman"] = figures.pop("han") / _YAKUMAN_FAN
        elif event.get("yakus"):
            listed = [as_list(one, "a yaku", 2) for one in as_list(event["yakus"], "`yakus`")]
            # Each program has its own names, so only the sum can be compared.
            patterns = [ListedPattern("", as_whole(han, "a yaku's han")) for _, han in listed]
        ura = event.get("ura_markers") or event.get("uradora_markers") or []
        return Won(_actor(event), figures, patterns, _tiles(ura))

    def _draw(self, event: Event) -> Drawn:
        figures = self._payment(event)
        if (reason := str(event.get("reason"))) in _DRAWS:
            figures["draw"] = _DRAWS[reason]
        if event.get("tenpais") is not None:
            tenpais = as_list(event["tenpais"], "`tenpais`")
            figures["tenpai"] = [player for player, is_tenpai in enumerate(tenpais) if is_tenpai]
        hands = [as_list(one, "a hand") for one in as_list(event.get("tehais") or [], "`tehais`")]
        figures["hands shown"] = {
            player: _tiles(hand)
            for player, hand in enumerate(hands)
            if hand and _HIDDEN not in hand
        }
        return Drawn(figures)


def _move(kind: str, event: Event) -> Move | None:
    """None for an event that changes nothing at the table."""
    if kind in _WITH_A_TILE:
        return Move(_WITH_A_TILE[kind], _actor(event), _tile(event.get("pai")))
    if kind in _CLAIMS:
        own = tuple(_tiles(as_list(event.get("consumed"), "`consumed`", _CLAIMS[kind])))
        giver = as_index(event.get("target"), "`target`")
        return Move(events.CLAIM, _actor(event), _tile(event.get("pai")), own, giver)
    if kind == "kakan":
        pung = tuple(_tiles(event.get("consumed", [])))
        return Move(events.ADDED_KONG, _actor(event), _tile(event.get("pai")), pung)
    if kind == "ankan":
        return Move(events.CONCEALED_KONG, _actor(event), own=tuple(_tiles(event.get("consumed"))))
    if kind in ("kita", "nukidora"):
        return Move(events.KITA, _actor(event), _tile(event.get("pai", "N")))
    if kind == "reach":
        return Move(events.RIICHI, _actor(event))
    if kind == "dora":
        return Move(events.INDICATOR, tile=_tile(event.get("dora_marker")))
    return None


def _actor(event: Event) -> int:
    return as_index(event.get("actor"), "`actor`")


def _wholes(event: Event, figures: dict[str, str]) -> Figures:
    """Those of these keys that the event has, under our names."""
    return {
        figure: as_whole(event[key], f"`{key}`")
        for key, figure in figures.items()
        if event.get(key) is not None
    }


def _tile(name: object) -> int:
    if name == _HIDDEN:
        raise LogError("a tile is hidden: this is one player's view, and an audit needs all hands")
    return look_up(_TILES, name, "a tile")


def _tiles(names: object) -> list[int]:
    return [_tile(name) for name in as_list(names, "a group of tiles")]
