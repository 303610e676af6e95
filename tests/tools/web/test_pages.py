"""The scorer and the rule book, in Chromium."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from mahjong_core import score
from mahjong_core.render import tile_label

both_screens = pytest.mark.parametrize("screen", ["phone", "desktop"])
STRAIGHT = "123456789m234p5s +5s"
PUNGS = "(222m) (555m) 777m99m33z +9m"


def key(page, tile):
    return page.get_by_role("toolbar").get_by_role("button", name=tile_label(tile), exact=True)


def tap(page, taps):
    """Taps each word: a tile on the keypad, or a button by its name."""
    for word in taps.split():
        button = page.get_by_role("button", name=word.replace("-", " "), exact=True)
        (key(page, word) if word[0].isdigit() else button).click()


def address(page):
    return {name: ",".join(values) for name, values in parse_qs(urlsplit(page.url).query).items()}


def expect_total(page, text):
    expect(page.locator("#total")).to_contain_text(text)


def fits_across(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@both_screens
def test_fourteen_taps_score_a_concealed_hand_with_everything_in_view(visit):
    page = visit()
    tap(page, "1m 2m 3m 4m 5m 6m 7m 8m 9m 2p 3p 4p 5s")
    expect(page.locator("#total").get_by_alt_text("5 of bamboo")).to_be_visible()
    tap(page, "5s")
    expect_total(page, "21 fan")
    expect(page.get_by_role("button", name="Pure Straight")).to_contain_text("16 fan")
    assert address(page) == {"ruleset": "cof", "hand": STRAIGHT}
    for part in (".hand", "#total", ".keys"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    box = key(page, "1m").bounding_box()
    assert box["width"] >= 36
    assert box["height"] >= 48
    assert fits_across(page)


def test_melds_flowers_and_the_winning_tile(visit):
    page = visit()
    keys_at = page.locator(".keys").bounding_box()
    tap(page, "1f 9s 9s Chow 2m Pung 7z")
    assert page.locator(".keys").bounding_box()["y"] == pytest.approx(keys_at["y"], abs=1)
    tap(page, "Kong 1p Closed-kong 4z")
    expect_total(page, "Which tile won?")
    page.reload()
    expect_total(page, "Which tile won?")
    page.get_by_role("button", name="Win on 9 of bamboo").last.click()
    hand = "(234m) (777z) (1111p) [4444z] 9s 1f +9s"
    expect_total(page, f"{score(hand, 'cof').total} fan")
    assert address(page)["hand"] == hand
    page.get_by_role("button", name="Remove the concealed kong").click()
    expect_total(page, "11 of 14")
    tap(page, "Clear Undo Undo")
    assert address(page)["hand"] == hand


def test_another_tile_can_be_marked_as_the_winner(visit):
    page = visit(hand=STRAIGHT)
    tap(page, "Winning 3m")
    assert address(page)["hand"] == "12456789m234p55s +3m"


def test_a_fifth_copy_cannot_be_tapped(visit):
    page = visit(ruleset="riichi", hand="55p", dora="5p")
    tap(page, "0p")
    for tile in ("5p", "0p"):
        expect(key(page, tile)).to_be_disabled()
        key(page, tile).click(force=True)
    assert address(page)["hand"] == "055p"
    tap(page, "1s 1s Pung")
    expect(key(page, "1s")).to_be_disabled()
    tap(page, "Chow")
    expect(key(page, "8s")).to_be_disabled()
    expect(key(page, "3p")).to_be_disabled()
    tap(page, "0m 4m Kong 0s Dora 7z")
    assert address(page)["hand"] == "(406m) (0555s) 055p11s"
    assert address(page)["dora"] == "5p7z"


def test_only_the_switches_of_the_chosen_rules_are_shown(visit):
    page = visit(ruleset="riichi", hand=STRAIGHT, flags="riichi", dora="1m", honba=1)
    expect_total(page, "12,000 points")
    expect(key(page, "1f")).to_have_count(0)
    expect(page.get_by_label("Last of kind")).to_have_count(0)
    page.get_by_label("Ruleset").select_option("cof")
    expect_total(page, "21 fan")
    expect(page.get_by_label("Last of kind")).to_be_visible()
    for gone in (page.get_by_role("checkbox", name="Riichi"), key(page, "0p")):
        expect(gone).to_have_count(0)
    assert address(page) == {"ruleset": "cof", "hand": STRAIGHT}


@both_screens
def test_the_address_holds_everything(visit):
    page = visit(hand=STRAIGHT)
    page.get_by_role("group", name="Seat").get_by_label("South").check()
    page.get_by_role("group", name="From").get_by_label("West").check()
    page.get_by_label("Last tile").check()
    page.get_by_text("Rule options").click()
    page.get_by_label("Base payment").fill("10")
    page.keyboard.press("Enter")
    paid = ["East −10", "South +59", "West −39", "North −10"]
    expect(page.locator(".payments li")).to_have_text(paid)
    page.get_by_role("tab", name="Check a claim").click()
    shared = visit(**address(page))
    expect(shared.get_by_role("tab", selected=True)).to_have_text("Check a claim")
    expect(shared.locator(".payments li")).to_have_text(paid)
    expect(shared.get_by_label("Last tile")).to_be_checked()


@both_screens
def test_a_pattern_lights_its_tiles_and_the_rest_is_explained(visit):
    page = visit(hand=STRAIGHT)
    page.get_by_role("button", name="Pure Straight").click()
    lit = page.locator(".lit img").evaluate_all("tiles => tiles.map((tile) => tile.alt)")
    assert lit == [f"{rank} of characters" for rank in range(1, 10)]
    page.get_by_role("button", name="All Chows").click()
    expect(page.locator(".lit img")).to_have_count(14)
    expect(page.locator(".reasons")).to_contain_text("No Honors implied by All Chows")
    expect(page.locator(".by-discarder tbody tr").first).to_have_text("South+45−29−8−8")


@pytest.mark.parametrize(
    ("case", "pattern", "tiles"),
    [
        ({"ruleset": "riichi", "hand": "123456789m234p0s +5s", "dora": "4s"}, "Dora", "0s 5s"),
        ({"ruleset": "riichi", "hand": "123456789m234p0s +5s"}, "Red five", "0s"),
        ({"hand": "111123m456p789s5z 1f +5z"}, "Tile Hog", "1m 1m 1m 1m"),
        ({"hand": "111123m456p789s5z 12f +5z"}, "Flower Tiles", "1f 2f"),
    ],
)
def test_a_pattern_of_single_tiles_lights_just_those(visit, case, pattern, tiles):
    page = visit(**case)
    page.locator(".lines").get_by_role("button", name=pattern).click()
    lit = page.locator("img.lit").evaluate_all("tiles => tiles.map((tile) => tile.dataset.face)")
    assert sorted(lit) == tiles.split()
    expect(page.locator("#view .felt img:not(.lit, .unlit)")).to_have_count(0)


def test_waits_and_furiten(visit):
    page = visit(ruleset="riichi", hand="67m22456p333567s")
    expect(page.locator(".waits tbody tr")).to_have_count(2)
    page.get_by_label("own discards").fill("8m")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Furiten: 8 of characters was discarded")).to_be_visible()
    page.get_by_role("button", name="Win on 5 of characters").click()
    expect_total(page, "No win furiten")
    assert address(page)["hand"].endswith("+5m")


@both_screens
def test_compare(visit):
    page = visit(hand=PUNGS)
    page.get_by_role("tab", name="Compare").click()
    totals = page.locator(".comparison tbody tr").first.locator("b")
    names = ["cof", "riichi", "classical", "hk"]
    results = [score(PUNGS, name) for name in names]
    expect(totals).to_have_text([f"{one.total:,} {one.unit}" for one in results])
    page.get_by_label("Also compare with").select_option("cof:wmc")
    expect(totals).to_have_count(5)
    assert fits_across(page)


@both_screens
def test_check_a_claim(visit):
    page = visit(hand=PUNGS, tab="check")
    verdict = page.locator(".verdict")
    expect(verdict).to_have_text("A legal win Worth 13 fan.")
    page.get_by_label("What the player claims").fill("all pungs, full flush")
    tap(page, "Check")
    expect(verdict).to_have_text("Overclaimed Claimed 30 fan; worth 13 fan.")
    expect(page.locator(".reasons").first).to_have_text("Full Flush not in the hand")
    tap(page, "Remove-the-winning-tile,-9-of-characters 1p")
    expect(verdict).to_contain_text("False win")
    assert fits_across(page)


def test_any_notation_can_be_typed_and_a_fault_shows_no_total(visit):
    visit.refusals = {400}
    page = visit()
    field = page.get_by_label("Hand as text")
    field.fill("🀇🀈🀉🀊🀋🀌🀍🀎🀏🀚🀛🀜🀔🀔")
    field.press("Enter")
    expect_total(page, "21 fan")
    expect(field).to_have_value(STRAIGHT)
    field.fill("123456789m234p55x")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("no suit letter")
    expect(field).to_have_value("123456789m234p55x")
    expect_total(page, "no suit letter")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"ruleset": "coff"}, "Unknown ruleset 'coff'"),
        ({"option": "minimum=many"}, "Option minimum is a whole number"),
        ({"flags": "lucky"}, "Unknown flag 'lucky'"),
        ({"seat": "<b>"}, "'<b>' is not a wind"),
        ({"selfdraw": "true"}, "Unknown key 'selfdraw'"),
        ({"self_draw": "maybe"}, "must be yes or no"),
    ],
)
def test_a_faulty_address_says_so_and_scores_nothing(visit, query, cause):
    visit.refusals = {400, 422}
    expect_total(visit(hand=STRAIGHT, **query), cause)


def test_a_late_answer_never_replaces_a_newer_one(visit):
    page = visit(hand=STRAIGHT)
    held = []
    page.route("**/ui/result", lambda route: held.append(route), times=1)
    with page.expect_request("**/ui/result"):
        page.get_by_label("Last tile").check()
    page.get_by_role("radio", name="Self-draw").check()
    newer = f"{score(STRAIGHT, 'cof', self_draw=True, flags=['last-tile']).total} fan"
    expect_total(page, newer)
    with page.expect_request_finished():
        held[0].continue_()
    page.evaluate("fetch('/ui/rulesets').then((response) => response.json())")
    assert newer in page.locator("#total").inner_text()


def test_a_failing_server_leaves_no_total(visit):
    visit.refusals = {500}
    page = visit(hand=STRAIGHT)
    page.route("**/ui/result", lambda route: route.fulfill(status=500))
    page.get_by_role("radio", name="Self-draw").check()
    expect(page.locator("#total")).to_have_text("The server failed (status 500)")


@pytest.mark.parametrize("screen", ["desktop"])
def test_by_keyboard(visit):
    page = visit()
    page.get_by_role("button", name="Winning").focus()
    for press in ("Tab", "Enter", "ArrowRight", "Space", "ArrowDown", *["Enter"] * 5):
        page.keyboard.press(press)
    assert address(page)["hand"] == "12m2222p"
    expect(key(page, "2p")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_label("Hand as text")).to_be_focused()
    page.get_by_role("button", name="Remove 1 of characters").press("Enter")
    expect(page.get_by_role("button", name="Remove 2 of characters")).to_be_focused()
    expect(page.locator("main img:not([alt]), main img[alt='']")).to_have_count(0)


@both_screens
def test_the_rule_book(visit):
    page = visit(ruleset="riichi:ema")
    page.get_by_role("link", name="Rule book").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("EMA")
    page.get_by_role("searchbox").fill("清一色")
    expect(page.locator("summary:visible")).to_have_count(1)
    page.locator("summary:visible").click()
    entry = page.locator("details[open]")
    expect(entry.locator("img")).to_have_count(14)
    entry.get_by_role("button", name="Half flush").click()
    expect(entry.get_by_role("button", name="Full flush")).to_be_visible()
    assert address(page) == {"ruleset": "riichi:ema", "pattern": "honitsu"}
    assert fits_across(page)
    page.reload()
    entry.get_by_role("link", name="Score this hand").click()
    expect(page.locator(".lines").first).to_contain_text(re.compile("Half flush [23] han"))


def test_house_rules_open_first_and_their_names_stay_text(visit, house_origin):
    visit.origin = house_origin
    name = "<img src=x onerror=alert(1)>"
    page = visit(hand=PUNGS)
    expect(page.get_by_label("Ruleset")).to_have_value("club.yaml")
    expect(page.get_by_role("button", name=name)).to_contain_text("8 fan")
    book = visit("/rules", pattern="half-flush")
    expect(book.locator("details[open] summary")).to_contain_text(name)
    book.get_by_role("link", name="Score this hand").click()
    expect(book.get_by_role("button", name=name)).to_be_visible()
