"""The one-suit harmony checker, against the puzzle's own rules."""

from itertools import product

import pytest

from mahjong_core import MahjongError, load_ruleset

RULES = load_ruleset("chinitsu")


def harmonies(digits):
    result = RULES.score(digits)
    assert result.win
    return {line.pattern.id for line in result.patterns}


def holdings():
    """Every way to hold 14 tiles of one suit, as digits."""
    for counts in product(range(5), repeat=8):
        if 0 <= (nines := 14 - sum(counts)) <= 4:
            yield "".join(str(rank) * n for rank, n in enumerate((*counts, nines), 1))


def test_13277_of_the_118800_holdings_are_valid():
    valid = [RULES.score(digits).win for digits in holdings()]
    assert (sum(valid), len(valid)) == (13_277, 118_800)


def test_all_pungs_takes_precedence_over_double_chow():
    assert harmonies("11144666777888") == {"all-pungs"}


def test_twice_double_chow_takes_precedence_over_seven_pairs_and_double_chow():
    assert harmonies("11223355667788") == {"twice-double-chow", "pinfu"}


def test_a_straight_needs_its_three_chows_and_not_just_nine_ranks():
    assert "pure-straight" in harmonies("12233445677789")
    assert "pure-straight" not in harmonies("12233456778999")


def test_four_alike_are_not_two_pairs():
    assert not RULES.score("11112233557788").win


def test_one_arrangement_is_enough_to_show_a_harmony():
    # Read as 111 222 333 789 99 it shows none; 123 123 123 789 99 shows three.
    assert harmonies("11122233378999") == {"pinfu", "double-chow", "outside-hand"}


def test_nine_gates_combines_with_a_straight():
    assert harmonies("11123456789999") == {"nine-gates", "pure-straight"}


def test_the_order_of_the_digits_does_not_matter():
    assert harmonies("99987654322111") == harmonies("11122345678999") == {"nine-gates"}


def test_a_second_suit_is_no_valid_hand():
    assert RULES.score("123456789m 11122p").reason == "the tiles are not all of one suit"


@pytest.mark.parametrize("digits", ["11111234567899", "111234567899999", "123"])
def test_impossible_holdings_are_refused(digits):
    with pytest.raises(MahjongError):
        RULES.score(digits)
