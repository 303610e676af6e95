import pytest

from mahjong_core import RulesError
from mahjong_core.claims import tenpai


@pytest.mark.parametrize(
    ("hand", "waits", "why"),
    [
        ("(123m) 67m22456p333s", ["5m", "8m"], "waits on 5m, 8m"),  # it has no yaku
        ("1133m5577p2299s1z", ["1z"], "waits on 1z"),
        ("1111m5577p2299s1z", [], "no tile"),
        ("1111m234p567789s", [], "holds all four"),
        ("(111m) 1m234p567789s", [], "holds all four"),
        ("[1111m] 23m234p567s99s", ["4m"], "waits on 4m"),
        ("(124m) 67m22456p333s", [], "dead hand"),
        ("67m22456p333s", [], "dead hand"),
        ("123567m22456p333s", [], "14 tiles"),
    ],
)
def test_waiting_at_a_draw(hand, waits, why):
    ruling = tenpai(hand, "riichi:ema")
    assert (ruling.tenpai, ruling.waits, ruling.penalty) == (bool(waits), waits, None)
    assert why in ruling.why


def test_riichi_without_tenpai_is_chombo():
    options = {"chombo": "reverse-mangan"}
    ruling = tenpai("1111m234p567789s", "riichi", riichi=True, seat="S", options=options)
    assert ruling.penalty.cost.payments == {"E": 4000, "S": -8000, "W": 2000, "N": 2000}
    assert tenpai("1133m5577p2299s1z", "riichi:ema", riichi=True).penalty is None


def test_riichi_needs_rules_that_have_it():
    with pytest.raises(RulesError, match="no riichi"):
        tenpai("1133m5577p2299s1z", "cof", riichi=True)
