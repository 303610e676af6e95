"""The JSON of Tenhou's viewer, which converters of Mahjong Soul's games write too."""

from __future__ import annotations

import re
from itertools import zip_longest
from typing import Any

from mahjong_core.errors import quote
from mahjong_core.model.seats import read_wind
from mahjong_core.model.tiles import NAMES, TILES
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
)
from mahjong_tools.audit.readers.tenhou_rules import (
    LIMITS,
    MAHJONG_SOUL,
    TENHOU,
    for_table,
    read_final,
)
from mahjong_tools.audit.readers.turn_order import Turn, in_turn_order
from mahjong_tools.audit.readers.values import (
    PLAYERS,
    as_index,
    as_list,
    as_names,
    as_object,
    as_text,
    as_whole,
    as_wholes,
    dealt_hands,
    for_players,
    look_up,
    start_deal,
)

FORMAT = "tenhou-json"
Data = dict[str, Any]

_TILES = {
    10 * ("mpsz".index(name[1]) + 1) + int(name[0]): tile
    for tile, name in enumerate(NAMES[: TILES["7z"] + 1])
} | {51: TILES["0m"], 52: TILES["0p"], 53: TILES["0s"]}
_JUST_DRAWN = 60
_MOST_TURNS = 60  # of one player in one deal
_CALL = re.compile("((?:[0-9]{2}){0,3})([a-z])((?:[0-9]{2}){1,4})")

_WIN = "和了"
_ALL_TENPAI, _NONE_TENPAI = "全員聴牌", "全員不聴"
_DRAWS = {
    **dict.fromkeys(("流局", _ALL_TENPAI, _NONE_TENPAI), EXHAUSTIVE),
    "流し満貫": events.NAGASHI,
    "九種九牌": events.NINE_TERMINALS,
    "四風連打": events.FOUR_WINDS,
    "四家立直": events.FOUR_RIICHI,
    **dict.fromkeys(("四槓散了", "四開槓"), events.FOUR_KONGS),
    **dict.fromkeys(("三家和了", "三家和"), events.TRIPLE_RON),
}
_LIMITS = dict(zip(("満貫", "跳満", "倍満", "三倍満", "役満"), LIMITS[1:], strict=True))
_LIMIT = re.compile("|".join([*_LIMITS, *map(str, _LIMITS.values())]))
_FU, _HAN = re.compile("([0-9]{1,9}) ?(?:符|fu)"), re.compile("([0-9]{1,9}) ?(?:飜|翻|han)")
_SHARES = re.compile("(?<![0-9])([0-9]{1,9})(?:-([0-9]{1,9}))?[^0-9]{0,20}$")
_YAKU = re.compile(r"(.{1,80})\(([^()]{1,20})\)")
_WIND_YAKU = re.compile("(自風|場風) ([東南西北])")
_WIND_FIGURES = {"自風": "seat", "場風": "round"}
# Where a name is not the Japanese one of our rule book.
_YAKU_IDS = {
    "両立直": "double-riichi",
    "国士無双１３面": "kokushi-musou-juusanmen",
    "自風": "seat-wind",
    "場風": "round-wind",
    "役牌:自風牌": "seat-wind",
    "役牌:場風牌": "round-wind",
}

_TENHOU_LOBBY = re.compile("[三四般上特鳳東南喰赤速 －-]+")
_PARLOUR = re.compile("祝|雀荘")  # these lobbies pay for chips
_MAHJONG_SOUL_RANKED = re.compile("の間|Room")
_MAHJONG_SOUL_PRIVATE = re.compile("大会戦|友人戦")


class Reader:
    """Reads one game: a single object, or one for each deal."""

    def __init__(self) -> None:
        self.record = Record(FORMAT, TENHOU)
        self.heading: tuple[object, object] | None = None

    def starts_another(self, item: object) -> bool:
        if self.record.final is not None:
            return True
        if not isinstance(item, dict) or self.heading != _heading(item):
            return True
        match item.get("log"):
            case [[[0, 0, 0], [first, second, *_], *_]]:
                return bool(first == second)
            case [_]:
                return False
        return True

    def add(self, item: object, line: int | None) -> None:
        data, record = as_object(item, "a game"), self.record
        deals = as_list(data.get("log"), "`log`")
        if self.heading is None:
            self.heading = _heading(data)
            record.names = as_names(data.get("name"))
            _read_rules(record, data)
        for one in deals:
            try:
                deal = _deal(as_list(one, "a deal", 4 + 3 * PLAYERS + 1))
            except LogError as error:
                raise LogError(str(error), len(record.deals) + 1) from None
            deal.line = line
            if record.ruleset.startswith(MAHJONG_SOUL):
                for won in deal.wins:  # its converters can name the wrong seat wind
                    won.figures.pop("seat", None)
            if not record.deals:
                record.ruleset = for_table(record.ruleset, len(deal.hands))
            start_deal(record, deal)
        if data.get("sc"):
            read_final(record, as_list(data["sc"], "`sc`"), 1)

    def finish(self) -> None:
        """Any number of deals is an excerpt."""


def _heading(data: Data) -> tuple[object, object]:
    return data.get("name"), data.get("rule")


def _read_rules(record: Record, data: Data) -> None:
    rule = as_object(data.get("rule", {}), "`rule`")
    lobby = as_text(rule.get("disp", ""), "`disp`")
    is_ranked = bool(_MAHJONG_SOUL_RANKED.search(lobby))
    if _PARLOUR.search(lobby):
        raise LogError(f"unknown rules: the lobby {quote(lobby)}, which pays otherwise")
    if is_ranked or _MAHJONG_SOUL_PRIVATE.search(lobby) or isinstance(data.get("ver"), str):
        record.ruleset, record.names_rules = MAHJONG_SOUL, True
        record.has_own_stakes = not is_ranked
    elif _TENHOU_LOBBY.fullmatch(lobby):
        record.names_rules = True
        record.has_own_stakes = bool(data.get("lobby"))
        record.options["open-tanyao"] = "喰" in lobby
    else:
        record.unclear_rules = lobby
    if record.names_rules and ("東" in lobby or "南" in lobby):
        record.options["length"] = "east" if "東" in lobby else "south"
    if (red_fives := _red_fives(rule)) is not None:
        record.options["red-fives"] = red_fives


def _red_fives(rule: Data) -> int | None:
    by_suit = ("aka51", "aka52", "aka53")
    if not any(key in rule for key in ("aka", *by_suit)):
        return None
    counts = tuple(as_whole(rule.get(key, rule.get("aka", 0)), "`aka`") for key in by_suit)
    # A set for three players has no five of characters.
    known = {(0, 0, 0): 0, (1, 1, 1): 3, (0, 1, 1): 3, (1, 2, 1): 4, (0, 2, 1): 4}
    if counts not in known:
        raise LogError("unknown rules: {}, {} and {} red fives in the suits".format(*counts))
    return known[counts]


def _deal(data: list[Any]) -> LoggedDeal:
    start, scores, indicators, ura, *lists, result = data
    number, counters, sticks = as_wholes(start, "the deal's number, counters and sticks", 3)
    round_, dealer = divmod(as_index(number, "the deal's number", 16), PLAYERS)
    hands = dealt_hands([_tiles(hand, "a hand") for hand in lists[::3]])
    players = len(hands)
    scores = for_players(as_wholes(scores, "the scores"), players, "the scores")
    figures = {"counters": counters, "sticks": sticks, "scores": scores}
    deal = LoggedDeal(round_, as_index(dealer, "the dealer", players), hands, figures)
    turns = [_turns(player, *lists[3 * player + 1 : 3 * player + 3]) for player in range(PLAYERS)]
    deal.moves = [Move(events.INDICATOR, tile=one) for one in _tiles(indicators, "the indicators")]
    deal.moves += in_turn_order(for_players(turns, players, "the list of moves"), dealer)
    _read_result(deal, as_list(result, "the result"), _tiles(ura, "the ura indicators"))
    return deal


def _tiles(numbers: object, what: str) -> list[int]:
    return [look_up(_TILES, number, "a tile") for number in as_list(numbers, what)]


def _turns(player: int, takes: object, gives: object) -> list[Turn]:
    takes, gives = as_list(takes, "a player's takes"), as_list(gives, "a player's gives")
    if not 0 <= len(takes) - len(gives) <= 1 or len(takes) > _MOST_TURNS:
        raise LogError(f"player {player} takes {len(takes)} tiles and gives {len(gives)}")
    turns = []
    for taken, given in zip_longest(takes, gives, fillvalue=0):
        take = _take(player, taken)
        turns.append(Turn(take, _gives(take, given)))
    return turns


def _call(text: str) -> tuple[str, int, list[int]]:
    """As `45p4545`: its letter, how many tiles stand before that, and all its tiles."""
    if not (found := _CALL.fullmatch(text)):
        raise LogError(f"{quote(text)} is not a call")
    digits = found[1] + found[3]
    return found[2], len(found[1]) // 2, [int(pair) for pair in re.findall("..", digits)]


def _take(player: int, taken: object) -> Move:
    if not isinstance(taken, str):
        return Move(events.DRAW, player, look_up(_TILES, taken, "a tile"))
    letter, before, numbers = _call(taken)
    if (letter, len(numbers)) not in (("c", 3), ("p", 3), ("m", 4)):
        raise LogError(f"{quote(taken)} is not a claim")
    tiles = _tiles(numbers, "a claim")
    giver = (player + {0: -1, 1: 2}.get(before, 1)) % PLAYERS
    tile = tiles.pop(before)
    return Move(events.CLAIM, player, tile, tuple(tiles), giver)


def _gives(take: Move, given: object) -> tuple[Move, ...]:
    player = take.player
    if given == 0:
        return ()
    if not isinstance(given, str):
        tile = take.tile if given == _JUST_DRAWN else look_up(_TILES, given, "a tile")
        return (Move(events.DISCARD, player, tile),)
    letter, before, numbers = _call(given)
    match letter, len(numbers):
        case "r", 1:
            return (Move(events.RIICHI, player), *_gives(take, numbers[0]))
        case "f", 1:
            return (Move(events.KITA, player, look_up(_TILES, numbers[0], "a tile")),)
        case "a", 4:
            return (Move(events.CONCEALED_KONG, player, own=tuple(_tiles(numbers, "a kong"))),)
        case "k", 4:
            tiles = _tiles(numbers, "a kong")
            tile = tiles.pop(before)
            return (Move(events.ADDED_KONG, player, tile, tuple(tiles)),)
    raise LogError(f"{quote(given)} is not a riichi, a kong or a kita")


def _read_result(deal: LoggedDeal, result: list[Any], ura: list[int]) -> None:
    players = len(deal.hands)

    def changes(values: object) -> list[int]:
        return for_players(as_wholes(values, "the changes"), players, "the changes")

    name, *rest = result or [None]
    if name == _WIN:
        if not rest or len(rest) % 2:
            raise LogError("a win has its changes and its details")
        for paid, details in zip(rest[::2], rest[1::2], strict=True):
            deal.add(_win(as_list(details, "a win"), {"changes": changes(paid)}, ura))
        return
    figures: Figures = {"draw": look_up(_DRAWS, name, "a deal's result")}
    figures["changes"] = changes(rest[0]) if rest else [0] * players
    if name in (_ALL_TENPAI, _NONE_TENPAI):
        figures["tenpai"] = list(range(players)) if name == _ALL_TENPAI else []
    deal.add(Drawn(figures))


def _win(details: list[Any], figures: Figures, ura: list[int]) -> Won:
    if len(details) < 4:
        raise LogError("a win names the winner, the giver, the liable player and its value")
    winner, figures["giver"], liable = (as_index(one, "a player") for one in details[:3])
    figures["liable"] = None if liable == winner else liable
    figures |= _value(as_text(details[3], "a win's value"))
    patterns = [_yaku(as_text(text, "a yaku"), figures) for text in details[4:]]
    return Won(winner, figures, patterns, ura)


def _value(text: str) -> Figures:
    """As `30符2飜2000点`, `満貫2000-4000点`, or the same in English."""
    plain = text[:80].lower()
    if not (shares := _SHARES.search(plain)):
        raise LogError(f"{quote(text)} is not a win's value")
    figures: Figures = {"shares": sorted({int(one) for one in shares.groups() if one})}
    for name, expression in (("fu", _FU), ("han", _HAN)):
        if found := expression.search(plain):
            figures[name] = int(found[1])
    if limit := _LIMIT.search(plain):
        figures["limit"] = _LIMITS.get(limit[0], limit[0])
    return figures


def _yaku(text: str, figures: Figures) -> ListedPattern:
    """As `立直(1飜)` or `大三元(役満)`. A wind's yaku names the wind, which joins the `figures`."""
    if not (found := _YAKU.fullmatch(text)):
        raise LogError(f"{quote(text)} is not a yaku with its han")
    name, worth = found[1].strip(), found[2].lower()
    if wind := _WIND_YAKU.fullmatch(name):
        name = wind[1]
        figures[_WIND_FIGURES[name]] = read_wind(wind[2])
    if "役満" in worth or "yakuman" in worth:
        return ListedPattern(_YAKU_IDS.get(name, name), None)
    if not (han := re.search("[0-9]{1,9}", worth)):
        raise LogError(f"{quote(text)} is not a yaku with its han")
    return ListedPattern(_YAKU_IDS.get(name, name), int(han[0]))
