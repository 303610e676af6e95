"""Fuzz the hand reader: `python fuzz/hands.py -max_total_time=300` (needs atheris).

Any text is either refused with a `HandError` that points into it, or read as a hand whose
spelling reads back the same.
"""

import pickle
import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["mahjong_core"]):
    from mahjong_core.errors import HandError
    from mahjong_core.notation import dialects, grammar, parse_hand, parse_tiles
    from mahjong_core.notation.situation import Situation

# Coverage cannot see into a regular expression, so the fuzzer edits hands that already read.
HANDS = [
    "",
    "(123m) [1111z] 23p55789s 15f +4p",
    "123456789m4r6p55s",
    "[PPP,2][FFFF,6]CCC99p234m|ES1000|ae",
    "[WWW1]34555567p[789m]|EE0000|2",
    "(RD RD RD) 1C 2C 3C Wh Wh Wh G green G east East 菊",
    "(W1 W2 W3) B1 B2 B3 T1 T2 T7 T8 T9 J3 J3 H1 +T3",
    '["1m","2m","3m","4p","5pr","6p","7s","8s","9s","E","E","E","P","P"]',
    "🀢🀇🀈🀉🀊🀋🀌🀍🀎🀏🀚🀛🀜🀄︎ +🀄️",
    "一二三万 4赤56筒 789条 东东东 红中中 梅",
    "（１２３ｃ）　４５６７８９ｄ２３４５５ｂ",
    "11123456789995",
]
SIGNS = sorted({*"".join(HANDS), *"hwRMSZ'①²🀪🀫\u200b\ud800\n\0"})


def edited(choose: atheris.FuzzedDataProvider) -> str:
    text = choose.PickValueInList(HANDS)
    while choose.remaining_bytes():
        start = choose.ConsumeIntInRange(0, len(text))
        end = start + choose.ConsumeIntInRange(0, 3)
        signs = [choose.PickValueInList(SIGNS) for _ in range(choose.ConsumeIntInRange(0, 3))]
        text = text[:start] + ("".join(signs) or choose.ConsumeUnicode(end % 3)) + text[end:]
    return text


def check(data: bytes) -> None:
    choose = atheris.FuzzedDataProvider(data)
    suit = choose.PickValueInList([None, "m"])
    text = edited(choose)
    try:
        hand = parse_hand(text, suit=suit)
    except HandError as error:
        assert error.text == text or len(text) > 1000
        assert not error.span or 0 <= error.span[0] < error.span[1] <= len(text)
        assert len(str(error).encode()) < 300
    else:
        assert parse_hand(str(hand)) == hand
        assert grammar.hand(*dialects.read(text, suit)) == hand  # the quick way changes nothing
        copy = pickle.loads(pickle.dumps(hand))
        assert copy.doubtful_flowers == hand.doubtful_flowers
        assert copy.flowers_by_count == hand.flowers_by_count
        assert not hand.flowers_by_count or 1 <= len(hand.bonus_tiles) <= 7
        Situation().joined(hand.stated or {})
    with suppress(HandError):
        parse_tiles(text)


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
