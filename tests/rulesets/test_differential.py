"""The same seeded hands, put to other scorers."""

import pytest
from dealing import cases, situation_of
from peers import Mahjong, PyMahjongGB

from mahjong_core import score


@pytest.mark.parametrize(("family", "peer"), [("cof", PyMahjongGB), ("riichi", Mahjong)])
def test_no_answer_differs(family, peer):
    other = peer()
    differing = [
        case
        for case in cases(family, 1, 8000)
        if other.ours(score(case["hand"], family, **situation_of(case)))
        != other.answer(other.score(*other.prepare(case)))
    ]
    assert differing == []
