"""Small game logs, written from a script of moves.

`0+5m` is a draw by player 0, `0-5m` a discard, and `0=5m` both. `1c13m` claims the last discard
with these tiles, `1k5z` adds to a pung, `1a9999m` is a concealed kong, `1n` a kita and `1r` riichi.
`d3p` turns an indicator, and `~8` is eight turns that discard the tile drawn. `1w` is a win and `x`
a draw. Hands that are not given, or given in part, are filled up from the rest of the set.
"""

import json
import random
import re
from collections import Counter
from pathlib import Path

from mahjong_core import load_ruleset
from mahjong_core.model.tiles import KIND, NAMES
from mahjong_core.notation import parse_tiles
from mahjong_tools.audit.choice import Choice
from mahjong_tools.audit.run import Audit
from mahjong_tools.audit.sources import Source

FIXTURES = Path(__file__).parents[1] / "fixtures" / "logs"
TOKEN = re.compile(r"([0-3]?)([-+=ckanrdwx~])(.*)")
MJAI = {NAMES[27 + at]: letter for at, letter in enumerate("ESWNPFC")}
MJAI |= {f"0{suit}": f"5{suit}r" for suit in "mps"}
BOTZONE = {"5z": "J3", "6z": "J2", "7z": "J1"}


def fixture(name, *changes):
    """A log's text, with the first of each `(old, new)` replaced."""
    text = (FIXTURES / name).read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def audited(log, ruleset=None, options=None, with_sheets=False):
    """The report on a log given as bytes, as text or as mjai's events."""
    log = json_lines(log) if isinstance(log, list) else log
    audit = Audit(Choice(ruleset and load_ruleset(ruleset), options or {}), True, with_sheets)
    return audit.report(Source("log", log if isinstance(log, bytes) else log.encode()))


def error_of(report):
    return report.to_dict()["error"]


def tiles(text):
    return list(parse_tiles(text)) if text else []


def scripted(hands, script, players=4, dealer=0):
    """The hands, and the moves as `(sign, player, tiles, giver)`."""
    tokens = [TOKEN.fullmatch(token).groups() for token in script.split()]
    hands = [tiles(hands.get(player, "")) for player in range(players)]
    named = [tile for _, sign, rest in tokens if sign in "+=d" for tile in tiles(rest)]
    rest = Counter({kind: 4 for kind in range(34) if players == 4 or not 0 < kind < 8})
    rest -= Counter(KIND[tile] for tile in [*named, *(tile for hand in hands for tile in hand)])
    wall = sorted(rest.elements())
    random.Random(1).shuffle(wall)
    for hand in hands:
        hand += [wall.pop() for _ in range(13 - len(hand))]
    moves, last = [], (dealer - 1, [])
    for player, sign, text in tokens:
        if sign == "~":
            for _ in range(int(text)):
                last = ((last[0] + 1) % players, [wall.pop()])
                moves += [("+", *last, None), ("-", *last, None)]
        elif sign == "c":
            moves.append((sign, int(player), last[1] + tiles(text), last[0]))
        elif sign == "w":
            moves.append((sign, int(player), last[1], last[0]))
        else:
            move = (int(player or 0), tiles("4z" if sign == "n" else text))
            moves += [(one, *move, None) for one in ("+-" if sign == "=" else sign)]
            last = last if sign in "drx" else move
    return hands, moves


def mjai_tiles(held):
    return [MJAI.get(NAMES[tile], NAMES[tile]) for tile in held]


def mjai_event(sign, actor, held, giver):
    first, *own = mjai_tiles(held) or [None]
    if sign == "c":
        kind = "daiminkan" if len(own) == 3 else "pon" if own[0][0] == own[1][0] else "chi"
        return {"type": kind, "actor": actor, "target": giver, "pai": first, "consumed": own}
    if sign in "+-kn":
        kind = {"+": "tsumo", "-": "dahai", "k": "kakan", "n": "kita"}[sign]
        return {"type": kind, "actor": actor, "pai": first}
    return {
        "a": {"type": "ankan", "actor": actor, "consumed": [first, *own]},
        "r": {"type": "reach", "actor": actor},
        "d": {"type": "dora", "dora_marker": first},
        "w": {"type": "hora", "actor": actor, "target": giver},
        "x": {"type": "ryukyoku"},
    }[sign]


def mjai_deal(hands, script, players=4, dora="8p", result=(), **start):
    """The events of a deal. `start` and `result` join its first and its last event."""
    hands, moves = scripted(hands, f"d{dora} {script}", players, start.get("oya", 0))
    marker, *events = [mjai_event(*move) for move in moves]
    events[-1].update(result)
    first = {"type": "start_kyoku", "bakaze": "E", "oya": 0, "honba": 0, "kyotaku": 0, **start}
    dealt = {"dora_marker": marker["dora_marker"], "tehais": list(map(mjai_tiles, hands))}
    return [first | dealt, *events]


def json_lines(events):
    return "".join(json.dumps(event, ensure_ascii=False) + "\n" for event in events)


def botzone_tile(tile):
    rank, suit = name = NAMES[tile]
    return BOTZONE.get(name, "WBTF"["mpsz".index(suit)] + rank)


def botzone_text(hands, script, result, wind=0):
    hands, moves = scripted(hands, script)
    lines = ["Match 1", f"Wind {wind}"]
    lines += [f"Player {p} Deal {' '.join(map(botzone_tile, h))}" for p, h in enumerate(hands)]
    for sign, player, held, _ in moves:
        claim = "Gang" if len(held) == 4 else "Peng" if len(set(held)) == 1 else "Chi"
        words = {"+": "Draw", "-": "Play", "k": "BuGang", "a": "AnGang", "w": "Hu", "c": claim}
        middle = botzone_tile(sorted(held)[len(held) // 2])
        lines.append(f"Player {player} {words[sign]} {middle}")
    return "\n".join([*lines, result, ""])
