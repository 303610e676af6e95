"""Seeded properties of the hand reader. `fuzz/hands.py` searches further."""

from collections import Counter

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mahjong_core.errors import HandError
from mahjong_core.model.groups import DECLARED
from mahjong_core.model.hand import Hand
from mahjong_core.model.meld import Meld
from mahjong_core.model.tiles import (
    FIRST_ANIMAL,
    FIRST_BONUS,
    FIRST_RED,
    KIND,
    KINDS,
    NAMES,
    glyphs,
)
from mahjong_core.notation import dialects, grammar, parse_hand

seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)
WALL = [*range(KINDS)] * 4 + [FIRST_RED, FIRST_RED + 1, FIRST_RED + 2]


@st.composite
def hands(draw):
    melds = [Meld(*key) for key in draw(st.lists(st.sampled_from(list(DECLARED)), max_size=4))]
    size = 14 - 3 * len(melds)
    last, *loose = draw(st.lists(st.sampled_from(WALL), min_size=size, max_size=size))
    held = [last, *loose, *(tile for meld in melds for tile in meld.tiles)]
    assume(max(Counter(KIND[tile] for tile in held).values()) <= 4)
    bonus = draw(st.sets(st.integers(FIRST_BONUS, FIRST_ANIMAL - 1)))
    return Hand(melds, loose, draw(st.sampled_from([last, None])), bonus)


def parts(hand):
    melds = [(meld.tiles, meld.group.melded) for meld in hand.melds]
    return melds, hand.concealed, hand.winning, hand.bonus


def written(hand, name):
    """The hand with each tile named on its own, in some dialect."""

    def tiles(some):
        return " ".join(name(*NAMES[tile]) for tile in some)

    melds = [
        ("({})" if one.group.melded else "[{}]").format(tiles(one.tiles)) for one in hand.melds
    ]
    won = "" if hand.winning is None else "+" + tiles([hand.winning])
    return " ".join([*melds, tiles(hand.concealed), tiles(hand.bonus_tiles), won])


def mjai(rank, suit):
    return "ESWNPFC"[int(rank) - 1] if suit == "z" else f"5{suit}r" if rank == "0" else rank + suit


def chinese(rank, suit):
    if suit in "zf":
        return {"z": "东南西北白发中", "f": "梅兰竹菊春夏秋冬"}[suit][int(rank) - 1]
    return ["赤五", *"一二三四五六七八九"][int(rank)] + "万筒条"["mps".index(suit)]


def english(rank, suit):
    return rank + suit.translate(str.maketrans("mps", "cdb"))


def unicode(rank, suit):
    return rank + suit if rank == "0" else glyphs([NAMES.index(rank + suit)])


@seeded
@given(hands())
def test_spelling_a_hand_and_reading_it_back_changes_nothing(hand):
    assert parts(parse_hand(str(hand))) == parts(hand)


@seeded
@given(hands())
def test_every_dialect_gives_the_same_hand(hand):
    wide = "".join(chr(ord(c) + 0xFEE0) if c != " " else "\u3000" for c in str(hand))
    texts = [written(hand, name) for name in (mjai, chinese, english, unicode)]
    for text in (wide, str(hand).upper(), *texts):
        assert parts(parse_hand(text)) == parts(hand), text


@settings(seeded, max_examples=400)
@given(
    hands(),
    st.integers(0, 40),
    st.integers(0, 2),
    st.text("0159mpsrbzfEWB[]()+|, '万🀄①", max_size=3),
)
def test_a_slip_gives_a_hand_or_our_own_error(hand, at, dropped, added):
    text = str(hand)[:at] + added + str(hand)[at + dropped :]
    try:
        read = parse_hand(text)
    except HandError as error:
        assert error.text == text
        assert not error.span or 0 <= error.span[0] < error.span[1] <= len(text)
    else:
        in_full = grammar.hand(*dialects.read(text, None), read.flowers_in_hand)
        assert parts(read) == parts(in_full)
        assert parts(parse_hand(str(read))) == parts(read)
