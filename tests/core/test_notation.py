"""Each dialect reads as the same hand, and what has no single reading is refused at its place."""

import pytest

from mahjong_core import Situation, SituationError, load_ruleset, score
from mahjong_core.errors import (
    AmbiguousHandError,
    FalseMeldError,
    HandError,
    ImpossibleHandError,
    TileCountError,
    UnreadableHandError,
)
from mahjong_core.model.tiles import spell
from mahjong_core.notation import MAX_HAND_LENGTH, parse_hand, parse_tiles

CLOSED = "234m406p789s1117z +7z"
MELDED = "(345p) [6666z] (2222s) 4499m 26f +9m"
TEN = "234m567m789s1z"


@pytest.mark.parametrize(
    "text",
    [
        "234m406p789s11177z",
        " 432m,\t640p 987s 7z111z + 7z\n",
        "2m3m4m4p0p6p7s8s9s1z1z1z7z7z",
        "234m4r6p789s11177z",
        "234m4p5pr6p789s11177z",
        "234M4R6P789S11177Z",
        "234m406p789sEEECC",
        "2m 3m 4m 4p 5pr 6p 7s 8s 9s E E E C C",
        "2m3m4m4p6p5pr7s8s9sEEECC",
        '["2m","3m","4m","4p","5pr","6p","7s","8s","9s","E","E","E","C","C"]',
        "['2m', '3m', '4m', '4p', '5pr', '6p', '7s', '8s', '9s', 'E', 'E', 'E', 'C'] +C",
        "二三四万四赤五六饼七八九条东东东中中",
        "234萬、4赤56筒、789索、東風東風東風、紅中紅中",
        "２３４ｍ　４０６ｐ７８９ｓ１１１７ｚ＋７ｚ",
        "234c406d789b11177z",
        "234m 406p 789s E E E R +R",
        "234m 406p 789s east east east red red",
        "🀈🀉🀊 406p 🀖🀗🀘🀀🀀🀀🀄\ufe0f🀄\ufe0e",
        "'234m406p789s11177z'",
        "\ufeff234m\xa0406p\u200b789s11177z",
    ],
)
def test_a_closed_hand_in_every_dialect(text):
    assert str(parse_hand(text)) == CLOSED


@pytest.mark.parametrize(
    "text",
    [
        "[345p,2][FFFF][2222s,5]44999m|EE0000|bf",
        "[345p2] [FFFF] [2222s1] 26f 44999m",
        "[345p][6666z](2222s) 4499m +9m6f2f",
        "[345p,2]44999m[FFFF][2222s,5]|EE0000|bf",
        "(345p) [GD GD GD GD] (2222s) 26f 44999m|EE0000|2",
        "(B3 B4 B5) [J2 J2 J2 J2] (T2T2T2T2) H2 H6 W4 W4 W9 W9 W9",
        "(🀛🀜🀝) [🀅🀅🀅🀅] (🀑🀑🀑🀑) 🀊🀊🀏🀏 +🀏🀣🀧",
        "（三四五筒）【發發發發】（二二二二條）四四九九九萬 蘭夏",
    ],
)
def test_melds_and_flowers_in_every_dialect(text):
    assert str(parse_hand(text)) == MELDED


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("7z3p", "7z3p"),
        ("ESWNPFC", "1234567z"),
        ("F1 F2 F3 F4 J1 J2 J3 W1 B1 T1", "1234765z1m1p1s"),
        ("🀄🀅🀆🀇🀐🀙🀤🀥", "765z1m1s1p34f"),
        ("梅兰竹菊春夏秋冬", "12345678f"),
        ("白板发财発", "566z"),
        ('["5sr", "N"]', "0s4z"),
        ("5SS5PP5FF", "5s2z5p5z5f6z"),
        ("H1 H2 H3 H4 H5 H6 H7 H8", "56781234f"),
        ("R G Wh W", "7653z"),
        ("RD,GD,WD rd gd wd WH wh", "76576555z"),
        ("red Green WHITE Red Dragon white dragon", "76575z"),
        ("East south WEST north wind", "1234z"),
        ('["R", "Wh", "5pr"]', "75z0p"),
        ("5p R 5pR 4R6p rs", "5p7z0406p0s"),
        ("1B red 2C green 3D Ｗｈ", "1s7z2m6z3p5z"),
        ("5prs", "5p0s"),
        ("", ""),
    ],
)
def test_plain_tiles_keep_their_order(text, tiles):
    assert spell(parse_tiles(text)) == tiles


@pytest.mark.parametrize("text", ["(123m)", "3p +4p", "3p|EE0000", "[3p]"])
def test_plain_tiles_have_no_structure(text):
    with pytest.raises(UnreadableHandError, match="no place among tiles"):
        parse_tiles(text)


@pytest.mark.parametrize(
    ("text", "kind", "place", "words"),
    [
        (f"{TEN} r56p 1z", AmbiguousHandError, "r56p", "write 0p"),
        (f"{TEN} 345pr67s", AmbiguousHandError, "345pr", "r may belong"),
        (f"{TEN} 55pr", UnreadableHandError, "r", "a red five is 0m"),
        (f"{TEN} 0220z 1z", AmbiguousHandError, "0220z", "[2222z]"),
        (f"{TEN} 0110p", AmbiguousHandError, "0110p", "[1111p]"),
        (f"{TEN} (p5z1) 1z", UnreadableHandError, "(p5z1)", "(555z)"),
        (f"{TEN} 777h 1z", UnreadableHandError, "777h", "777z"),
        (f"{TEN} 123b 1z", AmbiguousHandError, "123b", "cannot be mixed"),
        (f"{TEN} www 1z", UnreadableHandError, "ww", "capitals"),
        (f"{TEN} e", UnreadableHandError, "e", "capitals"),
        (f"{TEN} T1 T2 T3 1z", UnreadableHandError, "T1", "Botzone"),
        ("s1s2s3 drdrdr", UnreadableHandError, "s1", "digits come before"),
        ("B1 B2 B3 B4", AmbiguousHandError, "B1", "bamboo in English"),
        ("W1 J4", UnreadableHandError, "J4", "J1 to J3"),
        ("一二三①②③123東東", AmbiguousHandError, "①②③", "Japanese print"),
        ("一二三123索", UnreadableHandError, "一二三", "no suit"),
        ("1²3m", UnreadableHandError, "1", "no suit"),
        ("🀄\ufe0f🀫", UnreadableHandError, "🀫", "back"),
        ("🀫🀀🀀🀫", UnreadableHandError, "🀫", "[1111z]"),
        ("１２３ｍ４５ｘ", UnreadableHandError, "４５", "'x' is none of"),
        ('["1m", "?"]', UnreadableHandError, "?", "cannot read"),
        ('[["1m"], ["2m"]]', UnreadableHandError, '"', "one flat list"),
        (f"{TEN} 889z", UnreadableHandError, "889z", "1z to 7z"),
        (f"{TEN} 22p +EE", UnreadableHandError, "EE", "one tile"),
        (f"{TEN} 22p +1z1z", UnreadableHandError, "1z1z", "one tile"),
        (f"{TEN} 222p +1z +1z", UnreadableHandError, "+", "only one +"),
        (f"{TEN}1z (222p) 1f", AmbiguousHandError, ")", "mark it with +"),
        (f"[123p,6] {TEN}1z", UnreadableHandError, "[123p,6]", "added kong"),
        (f"[1111p,0] {TEN}1z", UnreadableHandError, "[1111p,0]", "1 to 3"),
        (f"(123p1] {TEN}1z", UnreadableHandError, "(123p1]", "not closed"),
        (f"(135p) {TEN}1z", FalseMeldError, "(135p)", "not a chow"),
        (f"[1234p] {TEN}1z", FalseMeldError, "[1234p]", "concealed kong"),
        ("22222m345p678s111z", ImpossibleHandError, "22222m", "5 copies"),
        (f"{CLOSED}|EX0000", UnreadableHandError, "X", "not a wind"),
        (f"{CLOSED}|EE002", UnreadableHandError, "|EE002", "four bits"),
        (f"{CLOSED}|EE0000|9", UnreadableHandError, "9", "0 to 8"),
        (f"{CLOSED} 5f|EE0000|3", AmbiguousHandError, "3", "the hand shows 1"),
        (f"{TEN} RRR 1z", UnreadableHandError, "R", "a word of its own"),
        (f"{TEN} WhWhWh 1z", UnreadableHandError, "Wh", "a word of its own"),
        (f"{TEN} 1zGD GD GD", UnreadableHandError, "GD", "a word of its own"),
        (f"{TEN} red5p 46p 1z", UnreadableHandError, "red", "a red five is 0m"),
        (f"{TEN} r r r 1z", UnreadableHandError, "r", "the red dragon is R"),
        (f"{TEN} g g g 1z", UnreadableHandError, "g", "the green dragon is G"),
        (f"{TEN} R56p 1z", AmbiguousHandError, "R56p", "write 0p"),
        (f"[W1 W2 W3] {TEN}1z", UnreadableHandError, "W1", "Botzone"),
        ("234567m11z (222p) [3333p]", AmbiguousHandError, ")", "mark it with +"),
        (f"{CLOSED}|EE0000|ai", UnreadableHandError, "ai", "a to h"),
        (f"{CLOSED} 1f|EE0000|a", ImpossibleHandError, "a", "twice"),
    ],
)
def test_a_refusal_names_its_cause_and_points_into_the_text_as_typed(text, kind, place, words):
    with pytest.raises(kind) as caught:
        parse_hand(text)
    assert words in str(caught.value)
    assert caught.value.text == text
    assert text[slice(*caught.value.span)] == place


def test_a_hand_one_tile_short_is_waiting_and_two_short_is_refused():
    assert parse_hand("234m406p789sEEEC").winning is None
    with pytest.raises(TileCountError):
        parse_hand("234m406p789sEEE")


def test_bare_digits_need_a_suit_and_never_mix_with_lettered_ones():
    assert str(parse_hand("[1,1,1,1] ２３４5678999+5", suit="p")) == "[1111p] 2345678999p +5p"
    for text, suit in (("11123456789995", None), ("1112345678999p +5", "m"), ("1z", "z")):
        with pytest.raises(UnreadableHandError, match="suit"):
            parse_hand(text, suit=suit)


@pytest.mark.parametrize(
    ("bits", "self_draw", "flags"),
    [
        ("0000", False, []),
        ("0100", False, ["last-of-kind"]),
        ("1010", True, ["last-tile"]),
        ("0001", False, ["robbing-kong"]),
        ("1001", True, ["replacement"]),
    ],
)
def test_the_suffix_gives_the_round_before_the_seat(bits, self_draw, flags):
    stated = parse_hand(f"{CLOSED}|SW{bits}").stated
    assert stated.items() >= {"round": "S", "seat": "W", "self_draw": self_draw}.items()
    assert stated["flags"] == flags


def test_a_flag_that_the_suffix_denies_is_refused():
    with pytest.raises(SituationError, match="not last-tile"):
        score(f"{CLOSED}|ES0000", "cof", flags=["last-tile"])


def test_the_suffix_is_scored_and_cannot_be_contradicted():
    rules, text = load_ruleset("cof"), f"{CLOSED}|SE1000"
    by_keywords = rules.score(CLOSED, Situation(round="S", self_draw=True))
    assert rules.score(text) == by_keywords != rules.score(CLOSED)
    with pytest.raises(SituationError, match="seat"):
        rules.score(text, Situation(seat="N"))


@pytest.mark.parametrize("meld", ["[789m]", "[789m,1]", "[789m3]", "[9999m]", "[9999m,6]"])
def test_after_a_meld_in_square_brackets_the_last_loose_tile_wins(meld):
    assert parse_hand(f"[345s,2]34555576p{meld}") == parse_hand(f"[345s,2]{meld}3455557p +6p")


@pytest.mark.parametrize("letter", "ESWNPFC")
def test_a_gb_meld_of_any_honour_needs_no_comma(letter):
    for tiles in (letter * 3, letter * 4):
        assert parse_hand(f"[{tiles}2]123456789m55p") == parse_hand(f"({tiles})123456789m55p")


@pytest.mark.parametrize(
    "text", ["", " ,", None, 123, "1m" * MAX_HAND_LENGTH, "(" * 999, "9" * 999]
)
def test_what_is_no_hand_is_refused_briefly(text):
    with pytest.raises(HandError) as caught:
        parse_hand(text)
    assert len(str(caught.value)) < 100
