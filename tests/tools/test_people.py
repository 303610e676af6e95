import doctest

import pytest

from mahjong_tools import people
from mahjong_tools.people import AmbiguousNameError, find_name, fits_search

NAMES = ["José", "Jose", "A B", "AB", "★", "♥", "Søren O'Brien", "張偉", "张伟", "さくら"]


@pytest.mark.parametrize("name", NAMES)
def test_each_name_is_found_by_its_own_spelling_in_any_case(name):
    assert find_name(name, NAMES) == find_name(f" {name.swapcase()} ", NAMES) == name


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("soren obrien", "Søren O'Brien"),
        ("サクラ", "さくら"),
        ("?", None),
        ("", None),
        ("Jo", None),
    ],
)
def test_a_name_may_be_typed_loosely_but_not_in_part(typed, meant):
    assert find_name(typed, NAMES) == meant
    assert find_name(typed, NAMES, loosely=False) is None


@pytest.mark.parametrize(
    ("typed", "both"), [("Josè", "'José' or 'Jose'"), ("A.B.", "'A B' or 'AB'")]
)
def test_a_name_that_fits_two_asks_which(typed, both):
    with pytest.raises(AmbiguousNameError, match=f"could be {both}; which"):
        find_name(typed, NAMES)


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("jos", ["José", "Jose"]),
        ("brien sor", ["Søren O'Brien"]),
        ("伟", ["張偉", "张伟"]),
        ("★", ["★"]),
        ("eno", []),  # a word does not run from one part of a name into the next
        (" ", []),
    ],
)
def test_a_search_takes_parts_of_a_name(typed, found):
    assert [name for name in NAMES if fits_search(typed, name)] == found


def test_the_examples_in_the_docstrings():
    failed, attempted = doctest.testmod(people)
    assert attempted and not failed
