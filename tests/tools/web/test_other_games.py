"""The pages under rules with other tiles, melds, seats or sizes of hand, on a small phone."""

import pytest
from playwright.sync_api import expect

from mahjong_core import load_ruleset, score
from mahjong_tools.web.app import create_app

HOUSES = {
    "five.yaml": "extends: hk\nsets: 5\nshapes: {thirteen-orphans: null, seven-pairs: null}",
    "narrow.yaml": "extends: hk\nseats: 3\ntiles: suited\nmelds: [pung, kong]",
}
SANMA = "riichi:tenhou-3p"


@pytest.fixture
def screen():
    return "small phone"


@pytest.fixture(scope="module")
def origin(serving, tmp_path_factory):
    folder = tmp_path_factory.mktemp("houses")
    for name, text in HOUSES.items():
        (folder / name).write_text(text)
    with serving(create_app([load_ruleset(folder / name) for name in HOUSES])) as address:
        yield address


def keys(page):
    return page.locator(".keys [data-tile]").evaluate_all("all => all.map((k) => k.dataset.tile)")


def test_three_players_have_their_own_keys_seats_and_kita(visit):
    hand = "111m123456789p5s +5s"
    page = visit(ruleset=SANMA, hand=hand)
    assert [key for key in keys(page) if key.endswith("m")] == ["1m", "9m"]
    expect(page.locator(".modes").get_by_text("Chow")).to_have_count(0)
    expect(page.get_by_role("group", name="Seat").get_by_role("radio")).to_have_count(3)
    expect(page.locator(".by-discarder th[scope=col]")).to_have_text(
        ["Discarder", "East", "South", "West"]
    )
    page.get_by_role("group", name="Kita").get_by_label("2").check()
    page.get_by_role("group", name="From").get_by_label("West").check()
    total = score(hand, SANMA, kita=2).total
    assert total > score(hand, SANMA).total
    paid = [f"East +{total:,}", "South 0", f"West −{total:,}"]
    expect(page.locator(".payments li")).to_have_text(paid)


def test_seventeen_tiles_fill_a_hand_that_other_rules_cannot_play(visit):
    page = visit(ruleset="five.yaml", hand="111123456789m23m", tab="compare")
    expect(page.locator("#total")).to_contain_text("14 of 17")
    for tile in ("4m", "9m", "9m"):
        page.locator(f".keys [data-tile='{tile}']").click()
    expect(page.locator("#total strong")).to_contain_text("faan")
    rows = page.locator(".rack img").evaluate_all("all => all.map((tile) => tile.y)")
    assert (len(rows), len(set(rows))) == (17, 2)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    totals = page.locator(".comparison tbody tr").first
    expect(totals.get_by_text("Cannot be played")).to_have_count(3)
    expect(page.locator(".comparison")).not_to_contain_text("No win")


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ({"hand": "123m1z"}, "play without the East wind"),
        ({"hand": "(123m) 456789p2345s +5s"}, "a chow cannot be claimed"),
        ({"hand": "123m456789p2345s +5s", "discarder": "N"}, "3 seats, and no North"),
    ],
)
def test_rules_that_cannot_hold_the_hand_say_so_and_lose_nothing(visit, case, cause):
    page = visit(ruleset="riichi:tenhou", dora="1p", **case)
    before = page.url
    page.get_by_label("Ruleset").select_option("narrow.yaml")
    expect(page.locator("#total")).to_contain_text(cause)
    expect(page.locator(".misfit")).to_have_count(1)
    page.get_by_label("Ruleset").select_option("riichi:tenhou")
    expect(page).to_have_url(before)


def test_a_text_that_was_refused_is_read_again_under_the_next_rules(visit):
    page = visit(ruleset="cof")
    page.get_by_label("Hand as text").fill("123456789m234567p")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("15 tiles")
    page.get_by_label("Ruleset").select_option("five.yaml")
    expect(page.locator("#total")).to_contain_text("15 of 17")


def test_the_rule_book_shows_a_template(visit):
    page = visit("/rules", ruleset="classical:bmja", pattern="knitting")
    hands = load_ruleset("classical:bmja").patterns["knitting"].template.hands
    expect(page.locator(".template")).to_have_text(list(hands))
