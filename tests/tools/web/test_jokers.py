"""The pages under the games with animals and jokers, on a small phone."""

from collections import Counter
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from mahjong_core import load_ruleset
from mahjong_tools.web.app import create_app

CARD = """
extends: american
card:
  <b>Runs</b>:
    big-run: FFF 11111a 222222a X60
    winds: NNNN EEEE WWW SSS C35
"""
YEAR = "(777sJ) 99m19p5z JJ 12f +7p"


@pytest.fixture
def screen():
    return "small phone"


@pytest.fixture(scope="module")
def origin(serving, tmp_path_factory):
    path = tmp_path_factory.mktemp("cards") / "my-card.yaml"
    path.write_text(CARD)
    with serving(create_app([load_ruleset(path)])) as address:
        yield address


def key(page, name):
    return page.locator(f".keys [data-tile='{name}'], .modes [value='{name}']")


def tap(page, names):
    for name in names.split():
        key(page, name).click()


def hand_of(page):
    return parse_qs(urlsplit(page.url).query)["hand"][0]


def fits_across(page):
    return page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


@pytest.mark.parametrize(
    ("ruleset", "by_suit", "melds"),
    [
        (
            "singapore",
            {"m": 36, "p": 36, "s": 36, "z": 28, "f": 8, "a": 4},
            {"chow": 0, "pung": 0, "kong": 0, "closed-kong": 0},
        ),
        (
            "malaysian",  # its four flies have two keys: in the hand, and set aside
            {"p": 36, "z": 28, "f": 8, "a": 8 + 4, "J": 4},
            {"chow": 1, "pung": 2, "kong": 0, "closed-kong": 0},
        ),
        (
            "american",
            {"m": 36, "p": 36, "s": 36, "z": 28, "f": 8, "J": 8},
            {"pung": 2, "kong": 3, "quint": 4, "sextet": 5},
        ),
    ],
)
def test_a_keypad_has_the_tiles_of_the_set_and_no_others(client, ruleset, by_suit, melds):
    keypad = client.post("/ui/rules", json={"ruleset": ruleset}).json()["keypad"]
    keys = [tile for row in keypad["rows"] for tile in row]
    assert Counter(tile[-1] for tile in keys for _ in range(keypad["copies"][tile])) == by_suit
    assert {kind: meld["jokers"] for kind, meld in keypad["melds"].items()} == melds
    assert max(map(len, keypad["rows"])) == 9
    assert all(client.get(f"/static/tiles/{tile}.svg").is_success for tile in keys)


def test_the_api_scores_by_the_card_that_is_served(client):
    won = client.post("/api/score", json={"hand": "(222mJJJ) 1111m J 12f +3f"}).json()
    assert (won["ruleset"], won["total"]) == ("my-card.yaml", 60)
    assert sorted(won["jokers"]) == ["1m", "2m", "2m", "2m"]
    assert not client.post("/api/score", json={"hand": YEAR}).json()["win"]


def test_a_quint_a_sextet_and_flowers_are_tapped_in_under_a_card(visit):
    page = visit()
    tap(page, "quint")
    expect(key(page, "1m")).to_be_disabled()  # a set has four
    tap(page, "J 1m sextet J J J")
    expect(page.locator(".hint")).to_contain_text("3 jokers so far")
    tap(page, "2m 1f 1f")
    expect(page.locator("#total").get_by_alt_text("a flower")).to_be_visible()
    page.get_by_role("button", name="Win on a flower").click()
    expect(page.locator("#total")).to_contain_text("60 points")
    assert hand_of(page) == "(1111mJ) (222mJJJ) 12f +3f"
    expect(page.locator("#view").get_by_alt_text("joker for 2 of characters")).to_have_count(3)
    expect(page.locator(".jokers")).to_contain_text("2 of characters ×3")
    expect(page.locator("#view .group img")).to_have_count(14)
    assert fits_across(page)
    page.reload()
    expect(page.locator("#total")).to_contain_text("60 points")


def test_a_hand_that_matches_no_line_is_told_what_the_nearest_lack(visit):
    page = visit(hand="111222233444z 1m +9m")
    nearest = page.locator(".nearest li").first
    expect(nearest.locator(".template")).to_have_text("NNNN EEEE WWW SSS")
    lacks = nearest.get_by_role("img").evaluate_all("all => all.map((tile) => tile.alt)")
    assert lacks == ["East wind", "West wind", "North wind"]
    expect(page.locator("#view .notice.warn")).to_have_count(0)


def test_the_rule_book_shows_a_card_by_sections(visit):
    page = visit("/rules", pattern="big-run")
    expect(page.locator("h2.section")).to_have_text(["<b>Runs</b>"])
    expect(page.locator(".entry").first).to_contain_text("F is any flower")
    page.get_by_role("link", name="Score this hand").click()
    expect(page.locator("#total")).to_contain_text("60 points")


def test_flies_are_tapped_into_melds_and_the_hand_until_all_four_are_out(visit):
    page = visit(ruleset="malaysian")
    tap(page, "kong")
    expect(key(page, "J")).to_be_disabled()
    tap(page, "chow J 1p")
    expect(key(page, "4p")).to_be_disabled()
    tap(page, "3p pung J 5p 9a J")
    for fly in ("J", "9a"):
        expect(key(page, fly)).to_be_disabled()
    page.get_by_role("button", name="Remove joker set aside").click()
    tap(page, "1z 1z 6z 6z 6z 9p 1a 5a 9p")
    assert hand_of(page) == "(13pJ) (55pJ) 9p11666z J 15a +9p"
    # Half flush, green dragons, East twice, an animal and a face.
    expect(page.locator("#total")).to_contain_text("6 fan")
    chow = page.locator("#view [data-kind=chow] img")
    expect(chow.nth(1)).to_have_attribute("alt", "joker for 2 of dots")
    assert fits_across(page)


def test_a_joker_wins_only_once_it_is_said_to_be_drawn(visit):
    page = visit(ruleset="american", hand="(777sJ) 99m179p5z J 12f")
    tap(page, "J")
    expect(page.locator("#total")).to_contain_text("A discarded joker cannot be claimed")
    page.get_by_label("Self-draw").check()
    expect(page.locator("#total")).to_contain_text("25 points")


@pytest.mark.parametrize(
    ("ruleset", "hand", "other", "cause"),
    [
        ("american", YEAR, "hk", "without the joker"),
        ("american", "(123f) 11m", "hk", "a flower is neither melded nor won on"),
        ("hk", "123456789m234p5s 12f +5s", "american", "16 tiles"),
        ("hk", "[1111m] 2m", "american", "no closed kong"),
        ("singapore", "123m 1a", "hk", "without the cat"),
        ("american", "(555pJ) 1p", "malaysian", "too many jokers"),
        ("american", "1p JJJJJ", "malaysian", "5 jokers, but the set has 4"),
    ],
)
def test_other_rules_say_what_does_not_fit_and_lose_nothing(visit, ruleset, hand, other, cause):
    page = visit(ruleset=ruleset, hand=hand)
    before, total = page.url, page.locator("#total").inner_text()
    page.get_by_label("Ruleset").select_option(other)
    expect(page.locator("#total")).to_contain_text(cause)
    page.get_by_label("Ruleset").select_option(ruleset)
    expect(page).to_have_url(before)
    expect(page.locator("#total")).to_have_text(total, use_inner_text=True)


@pytest.mark.parametrize(
    ("ruleset", "hand", "claim"),
    [
        ("singapore", "(555z) 123m456p2345s 13a +5s", "3 tai"),
        ("malaysian", "(55pJ) 1239p11666z J 15a +9p", "6 fan"),
        ("american", YEAR, "25 points"),
    ],
)
def test_waits_a_comparison_and_a_claim(client, ruleset, hand, claim):
    case = {"ruleset": ruleset, "hand": hand}
    held, winning = hand.split(" +")
    waiting = client.post("/ui/result", json=case | {"hand": held}).json()["waiting"]
    assert winning in [wait["tile"] for wait in waiting["waits"]]
    own, *others = client.post("/ui/compare", json=case).json()["results"]
    assert f"{own['total']} {own['unit']}" == claim
    assert [other["refused"] for other in others] == [True] * 4
    assert client.post("/ui/check", json=case | {"claim": claim}).json()["verdict"] == "correct"
