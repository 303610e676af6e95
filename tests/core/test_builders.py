import itertools

import numpy as np
import pytest
from dealing import cases
from peers import Mahjong, PyMahjongGB

from mahjong_core import (
    AmbiguousHandError,
    HandError,
    hand_from_counts,
    hand_from_ids,
    hand_from_tiles,
    parse_hand,
)

WAITING = [*range(9), 18, 18, 18, 22]
COUNTS = np.bincount([*WAITING, 22], minlength=34)
IDS = [0, 4, 8, 12, 16, 20, 24, 28, 32, 72, 73, 74, 88]


def parts(hand):
    return sorted(map(str, hand.melds)), hand.concealed, hand.winning


def test_the_arguments_of_mahjong_give_the_same_hand():
    peer = Mahjong()
    for case in cases("riichi", 5, 150):
        tiles, winning, melds, *_ = peer.prepare(case)
        built = hand_from_ids(tiles, winning=winning, melds=melds, red_fives=True)
        assert parts(built) == parts(parse_hand(case["hand"]))


def test_the_arguments_of_pymahjonggb_give_the_same_hand():
    peer = PyMahjongGB()
    for case in cases("cof", 5, 150):
        pack, tiles, winning, *_ = peer.prepare(case)
        built = hand_from_tiles(tiles, winning=winning, melds=pack)
        assert parts(built) == parts(parse_hand(case["hand"]))


def test_every_form_with_and_without_the_winning_tile():
    built = [
        hand_from_tiles(WAITING, winning="5s"),
        hand_from_tiles(np.array([*WAITING, 22], np.uint8)),
        hand_from_tiles(np.array([*WAITING, 22]), winning=np.int64(22)),
        hand_from_counts(COUNTS, winning=22),
        hand_from_counts(np.bincount(WAITING, minlength=34), winning="5s"),
        hand_from_ids(np.array(IDS, np.uint8), winning=np.uint8(89), red_fives=False),
        hand_from_ids([*IDS, 89], winning=89, red_fives=False),
    ]
    assert set(map(str, built)) == {"123456789m1115s +5s"}


@pytest.mark.parametrize(
    ("built", "text"),
    [
        (lambda: hand_from_ids(IDS, red_fives=True), "123406789m1110s"),
        (lambda: hand_from_counts(COUNTS, winning="0s", red_fives=["0s"]), "123456789m1115s +0s"),
        (lambda: hand_from_tiles([*WAITING, "5sr", "2f"]), "123456789m1115s 2f +0s"),
        (
            lambda: hand_from_tiles([*range(9), "P"], concealed_kongs=[["E"] * 4], winning="P"),
            "[1111z] 123456789m5z +5z",
        ),
        (
            lambda: hand_from_tiles("12f 2222m 444p J 666s", winning="6s"),
            "2222m444p666s J 12f +6s",
        ),
    ],
)
def test_reds_bonus_tiles_kongs_and_jokers(built, text):
    assert str(built()) == text


def test_numbers_do_not_say_which_tile_won():
    with pytest.raises(AmbiguousHandError, match="winning"):
        hand_from_counts(COUNTS)
    with pytest.raises(AmbiguousHandError, match="winning"):
        hand_from_ids([*IDS, 89], red_fives=True)


@pytest.mark.parametrize(
    ("built", "message"),
    [
        (lambda: hand_from_tiles(IDS), "from 0 to 33, not '72'"),
        (lambda: hand_from_tiles([1.0]), "whole number"),
        (lambda: hand_from_tiles([True]), "whole number"),
        (lambda: hand_from_tiles(["12m"]), "not one tile"),
        (lambda: hand_from_tiles(["B1", "D1"]), "letter first"),
        (lambda: hand_from_tiles(None), "a list is needed"),
        (lambda: hand_from_tiles([]), "empty"),
        (lambda: hand_from_tiles(itertools.repeat(1)), "more items"),
        (lambda: hand_from_tiles([*WAITING, 22], winning="1z"), "1z is not in it"),
        (lambda: hand_from_tiles(WAITING[3:], melds=[[0, 1, 3]]), "not a chow"),
        (lambda: hand_from_tiles(WAITING[3:], melds=[0, 1, 2]), "a meld: a list is needed"),
        (lambda: hand_from_tiles(WAITING[3:], melds=[("CHI", "W1", 1)]), "middle tile"),
        (lambda: hand_from_tiles(WAITING[3:], concealed_kongs=["111z"]), "not a concealed kong"),
        (lambda: hand_from_counts(COUNTS[1:]), "33 counts"),
        (lambda: hand_from_counts([5] + [0] * 33), "the count of 1m"),
        (lambda: hand_from_counts(COUNTS, winning=0, red_fives="0p"), "no 5p"),
        (lambda: hand_from_counts(COUNTS, winning=0, red_fives="5s"), "written 0m"),
        (lambda: hand_from_ids([*IDS, 136], red_fives=True), "from 0 to 135"),
        (lambda: hand_from_ids([*IDS[1:], 4], red_fives=True), r"4 \(2m\) is given twice"),
        (lambda: hand_from_ids(IDS, red_fives="no"), "true or false"),
    ],
)
def test_a_fault_is_named(built, message):
    with pytest.raises(HandError, match=message):
        built()
