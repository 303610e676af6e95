import pytest

from mahjong_core import MahjongError
from mahjong_core.claims import kong


@pytest.mark.parametrize(
    ("hand", "legal", "why"),
    [
        ("111m45p234789s77z +1m", True, "stay 3p, 6p"),
        ("055m45p234789s77z +5m", True, "stay 3p, 6p"),
        ("[2222z] 111m45p234s77z +1m", True, "stay 3p, 6p"),
        ("1112m456p234789s +1m", False, "from 2m, 3m to 2m"),
        ("1112345678999m +9m", False, "change"),
        ("111222333m45p77s +1m", False, "not always a pung: 123m 123m 123m"),
        ("11123444m111p22z +1m", False, "change"),
        ("111m47p234789s77z +1m", False, "not waiting"),
    ],
)
def test_a_kong_after_riichi(hand, legal, why):
    ruling = kong(hand, "riichi:ema")
    assert (ruling.legal, ruling.penalty is None) == (legal, legal)
    assert why in ruling.why


def test_some_rules_ask_only_for_the_same_waits():
    assert kong("111222333m45p77s +1m", "riichi").legal
    assert not kong("1112m456p234789s +1m", "riichi").legal


def test_the_kong_must_use_the_tile_just_drawn():
    ruling = kong("111123m45p789s77z +4m", "riichi:ema", tile="1m")
    assert (ruling.legal, ruling.why) == (False, "the kong must use the tile just drawn, 4m")


@pytest.mark.parametrize(
    ("hand", "ruleset", "tile", "message"),
    [
        ("111m45p234789s77z", "riichi", None, "just drawn"),
        ("111m45p234789s77z +7z", "riichi", None, "needs four of 7z"),
        ("111m45p234789s77z +1m", "riichi", "12m", "one kind"),
        ("(234s) 111m45p789s77z +1m", "riichi", None, "closed hand"),
        ("111m45p234789s77z +1m", "cof", None, "no riichi"),
    ],
)
def test_bad_input(hand, ruleset, tile, message):
    with pytest.raises(MahjongError, match=message):
        kong(hand, ruleset, tile=tile)
