"""Slips, second thoughts and a poor network on the scorer, on a phone. None may cost the hand."""

import re
import time
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from mahjong_core import check, score

WAITING = "(777z) 123456789m1z"
WON = f"{WAITING} +1z"
RIICHI_WAITING = "234m456p3456788s"
KEYS_TOP = "document.querySelector('.keys').getBoundingClientRect().top + scrollY"


def tap(page, names):
    """Each word is a tile's key or a button's name."""
    for name in names.split():
        is_tile = name[0].isdigit()
        button = page.get_by_role("button", name=name.replace("-", " "), exact=True)
        (page.locator(f".keys [data-tile='{name}']") if is_tile else button).tap()


def field(page):
    return page.get_by_label("Hand as text")


def enter(page, text):
    field(page).fill(text)
    field(page).press("Enter")


def address(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def total(page):
    return expect(page.locator("#total"))


def choice(page, group, label):
    return page.get_by_role("group", name=group).get_by_label(label)


def hold(page, route):
    """Keeps a route's answers back, until the function that it gives is called."""
    held = []
    page.route(f"**/ui/{route}", lambda request: held.append(request))

    def release():
        page.wait_for_function("true")  # requests already made reach the list
        assert held
        while held:  # the newest first, so that the stale ones come last
            with page.expect_request_finished():
                held.pop().continue_()
        page.unroute(f"**/ui/{route}")

    return release


def test_a_refused_text_shows_its_error_and_keeps_the_hand(visit):
    visit.refusals = {400}
    page = visit(hand=WAITING)
    for slip, cause in [("x", "Cannot read 'x'"), ("777z", "6 copies of 7z"), ("11p", "15 tiles")]:
        field(page).fill(f"{WAITING} {slip}")
        tap(page, "Read")
        expect(page.get_by_role("alert").filter(has_text=cause)).to_be_in_viewport(ratio=0.99)
        total(page).to_contain_text(cause)
        expect(field(page)).to_have_value(f"{WAITING} {slip}")
        expect(page.locator(".rack img")).to_have_count(13)
    page.reload()
    expect(field(page)).to_have_value(WAITING)

    field(page).fill("123x")
    tap(page, "1z")  # was meant for the typed hand, so it does nothing to the kept one
    total(page).to_contain_text("no suit letter")
    assert address(page)["hand"] == WAITING
    tap(page, "1z")
    total(page).to_contain_text("25 fan")
    tap(page, "Undo Undo")  # the tap, and its dismissal of the text
    expect(field(page)).to_have_value("123x")

    tap(page, "Undo Clear")
    enter(page, f"{WAITING}x")
    tap(page, "Clear Undo")
    expect(field(page)).to_have_value(f"{WAITING}x")
    tap(page, "1p 2p Clear Undo")  # an empty hand again, but not the one that the text lay over
    expect(field(page)).to_have_value("12p")


def test_a_text_that_waits_to_be_read_outlasts_a_reload(visit):
    page = visit(hand="1p")
    page.route("**/ui/read", lambda request: None, times=1)
    with page.expect_request("**/ui/read"):
        enter(page, "123m456pEE")
    page.reload()
    expect(field(page)).to_have_value("123m456p11z")
    tap(page, "Undo")
    expect(field(page)).to_have_value("1p")


def test_a_tap_adds_to_a_text_that_is_not_read_yet(visit):
    page = visit()
    field(page).fill(WAITING)
    tap(page, "1z")
    total(page).to_contain_text("25 fan")

    release = hold(page, "read")
    field(page).fill("[CCC] 一二三万 456筒")
    tap(page, "7s Pung 9s")
    assert address(page)["hand"] == WON
    release()
    expect(field(page)).to_have_value("(777z) (999s) 123m456p7s")

    release = hold(page, "read")
    enter(page, "EEE")
    tap(page, "Undo 1p")
    release()
    expect(field(page)).to_have_value("(777z) (999s) 123m456p7s +1p")


@pytest.mark.parametrize("overtaken", [False, True])
def test_a_mistyped_option_resets_no_other_and_choices_go_by_name(visit, overtaken):
    visit.refusals = {400}
    page = visit(ruleset="hk", hand=WON, self_draw="true")
    page.get_by_text("Rule options").tap()
    doubles, table = page.get_by_label("East doubles"), page.locator(".table select")
    expect(table.locator("option")).to_have_text(
        ["Half spicy", "Full spicy", "Banded", "Your own…"]
    )
    if overtaken:  # the tick's own answer never comes
        page.route("**/ui/rules", lambda request: None, times=1)
    with page.expect_request("**/ui/rules"):
        doubles.check()
    if not overtaken:
        expect(page).to_have_url(re.compile("east-doubles"))
    table.select_option(label="Your own…")
    page.keyboard.type("ful-spicy\n")
    total(page).to_contain_text("Option table is one of")
    assert address(page).get("option") == (None if overtaken else "east-doubles=true")
    expect(doubles).to_be_checked()
    page.get_by_label("Your own table", exact=True).fill("full-spicy")
    page.keyboard.press("Enter")
    options = {"east-doubles": True, "table": "full-spicy"}
    paid = score(WON, "hk", self_draw=True, options=options).payments
    expect(page.locator(".payments li").first).to_have_text(f"East +{paid['E']:,}")
    expect(doubles).to_be_checked()
    expect(table).to_have_value("full-spicy")
    page.locator("[name=stake]").fill("2")  # without leaving the field
    expect(page.locator(".payments li").first).to_have_text(f"East +{2 * paid['E']:,}")


def test_a_pasted_suffix_replaces_what_the_last_one_said(visit):
    visit.refusals = {400}  # a replacement tile without a kong
    page = visit(discarder="W", flowers=2)
    enter(page, "[CCC,2]123456789mEE|EE1010|")
    total(page).to_contain_text("33 fan")
    expect(choice(page, "From", "West")).not_to_be_checked()
    enter(page, "[CCC,2]123456789mEE|EE1001|")
    expect(page.get_by_label("Replacement")).to_be_checked()
    enter(page, "[CCC,2]123456789mEE|EE0000|")
    total(page).to_contain_text("25 fan")
    choice(page, "From", "South").check()
    enter(page, "[CCC,2]123456789mEE|ES0000|")
    expect(choice(page, "Seat", "South")).to_be_checked()
    assert address(page) == {"ruleset": "cof", "hand": WON, "seat": "S", "round": "E"}


def test_the_hand_waits_though_the_storage_is_full(visit):
    visit.context.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page = visit(hand="123m")
    page.get_by_role("link", name="Rule book").tap()
    page.get_by_role("link", name="Scorer").tap()
    expect(field(page)).to_have_value("123m")


def test_the_hand_waits_while_the_rule_book_is_read(visit):
    page = visit(hand=WAITING, seat="S")
    tap(page, "1z")
    before = page.url
    page.get_by_role("link", name="Rule book").tap()
    page.get_by_role("link", name="Scorer").tap()
    expect(page).to_have_url(before)
    page.get_by_role("link", name="Rule book").tap()
    page.get_by_label("Ruleset").select_option("hk")
    page.locator("summary").first.tap()
    page.get_by_role("link", name="Scorer").tap()
    total(page).to_contain_text("faan")
    assert address(page) == {"ruleset": "hk", "hand": WON, "seat": "S"}

    page.goto(f"{visit.origin}/?hand=123m")
    tap(page, "Undo Undo Undo")
    expect(page).to_have_url(re.compile(re.escape(urlencode({"ruleset": "cof", "hand": WAITING}))))


def test_house_rules_that_are_edited_in_another_tab_leave_no_stale_total(visit):
    keep = "(text) => import('./static/shared/kept.js').then((k) => k.keepRules('a.yaml', text))"
    other = visit()
    other.evaluate(keep, "extends: cof")
    page = visit(ruleset="a.yaml", hand=WON)
    total(page).to_contain_text("25 fan")
    other.evaluate(keep, "extends: cof\npatterns: {half-flush: {value: 8}}")
    total(page).to_contain_text("27 fan")


def test_a_tile_of_the_meld_that_was_claimed_can_be_the_winning_one(visit):
    page = visit(hand="123456789m11z")
    tap(page, "Pung 7z")
    total(page).to_contain_text("Which tile won?")
    page.get_by_role("button", name="Win on red dragon").first.tap()
    expect(field(page)).to_have_value("123456789m1177z +7z")
    total(page).to_contain_text(f"{score('123456789m1177z +7z', 'cof').total} fan")
    enter(page, "11z 456789m (7777z) (123m)")
    expect(page.get_by_role("button", name="Win on red dragon")).to_have_count(0)
    tap(page, "2m")
    expect(field(page)).to_have_value("(7777z) 13456789m11z +2m")


def test_payments_follow_the_sticks_as_they_are_typed(visit):
    hand = "123456789m234p1s +1s"
    page = visit(ruleset="riichi", hand=hand, discarder="W", honba=2)
    expect(page.get_by_text("Rounded up to 40").locator("..")).to_contain_text("8 fu")
    release = hold(page, "result")
    page.get_by_role("textbox", name="sticks").press_sequentially("12")
    release()
    expect(page.locator(".take li")).to_have_text(
        ["The hand 3,900", "Counters ×2 600", "Sticks ×12 12,000", "The winner receives 16,500"]
    )
    expect(page.get_by_role("textbox", name="sticks")).to_be_focused()
    expect(page.get_by_role("textbox", name="sticks")).to_have_value("12")
    tap(page, "Undo")
    expect(page.locator(".payments li").first).to_have_text("East +4,500")


def test_late_answers_overwrite_nothing_that_is_being_typed(visit):
    page = visit(ruleset="riichi", hand=RIICHI_WAITING)
    release = hold(page, "rules")
    page.get_by_label("Ruleset").select_option("riichi:ema")
    page.get_by_label("own discards").fill("2s")
    release()
    expect(page).to_have_url(re.compile("ema"))
    expect(page.get_by_label("own discards")).to_have_value("2s")
    expect(page.locator("#view")).to_contain_text("Furiten: 2 of bamboo")
    page.get_by_label("own discards").fill("")

    release = hold(page, "read")
    enter(page, "EEE")
    field(page).fill("EEE 12")
    release()
    expect(page.locator(".rack img")).to_have_count(3)
    expect(field(page)).to_have_value("EEE 12")


def test_undo_outlasts_a_reload_and_other_rules(visit):
    page = visit(ruleset="riichi", hand=WON, dora="1m", flags="last-tile", option="kiriage=true")
    before = page.url
    tap(page, "Clear")
    page.reload()
    for ruleset in ("hk", "riichi:tenhou"):
        page.get_by_label("Ruleset").select_option(ruleset)
        expect(page).to_have_url(re.compile(urlencode({"ruleset": ruleset})))
    tap(page, "Undo Undo")
    expect(page).to_have_url(before)
    for ruleset in ("cof", "riichi:tenhou"):
        page.get_by_label("Ruleset").select_option(ruleset)
        expect(page).to_have_url(re.compile(urlencode({"ruleset": ruleset})))
    assert "dora" not in address(page)
    page.reload()
    tap(page, "Undo")
    expect(page).to_have_url(before)


def test_a_double_tap_takes_one_tile(visit):
    page = visit(hand="123456m")
    box = page.get_by_role("button", name="Remove 2 of characters").bounding_box()
    touches = visit.context.new_cdp_session(page)
    place = {"x": box["x"] + 10, "y": box["y"] + 10}
    began = time.time()
    for step, points in enumerate([[place], [], [place], []]):  # the same pace on a busy machine
        touch = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
        touches.send("Input.dispatchTouchEvent", touch | {"timestamp": began + 0.07 * step})
    expect(field(page)).to_have_value("13456m")
    page.get_by_role("button", name="Remove 6 of characters").tap()
    expect(field(page)).to_have_value("1345m")


def test_a_waiting_hand_shows_its_losing_score_first_where_losers_score(visit):
    hand = "(777z) 123456m1112p"
    page = visit(ruleset="classical", hand=hand)
    losing = f"{score(hand, 'classical').total} points"
    expect(page.locator("#total strong")).to_contain_text(losing)
    expect(page.locator("#view > :first-child .sum")).to_contain_text(losing)
    page.get_by_label("Ruleset").select_option("riichi:tenhou")
    expect(page.locator("#total strong")).to_have_text("Waiting on")


def test_a_wait_or_its_score_is_tapped_to_win(visit):
    page = visit(ruleset="riichi", hand=RIICHI_WAITING)
    page.locator("#total").get_by_role("button", name="Win on red 5 of bamboo").tap()
    total(page).to_contain_text(score(f"{RIICHI_WAITING} +0s", "riichi").working)
    tap(page, "Undo")
    page.get_by_role("button", name="By self-draw, 2 of bamboo").tap()
    total(page).to_contain_text(score(f"{RIICHI_WAITING} +2s", "riichi", self_draw=True).working)
    assert (address(page)["hand"], address(page)["self_draw"]) == (f"{RIICHI_WAITING} +2s", "true")
    page.get_by_role("button", name="Remove the winning tile").tap()
    page.get_by_role("button", name="Win on red 5 of bamboo, by discard").tap()
    assert address(page) == {"ruleset": "riichi:tenhou", "hand": f"{RIICHI_WAITING} +0s"}


def test_an_unfinished_text_names_no_winning_tile(visit):
    page = visit(hand="一二三万 456筒")
    expect(field(page)).to_have_value("123m456p")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    enter(page, "123m456pEE")
    tap(page, "7s 8s 9s 1s 2s 3s")
    expect(field(page)).to_have_value("123m456p12789s11z +3s")


def test_the_page_recovers_with_the_network(visit):
    page = visit(hand=WAITING)
    visit.context.set_offline(True)
    tap(page, "1z")
    total(page).to_contain_text("does not answer")
    visit.context.set_offline(False)
    total(page).to_contain_text("25 fan")

    visit.context.set_offline(True)
    page.get_by_label("Ruleset").select_option("hk")
    total(page).to_contain_text("does not answer")
    visit.context.set_offline(False)
    total(page).to_contain_text("faan")

    for lost in ("ui/**", "static/tiles/*"):
        page.route(f"**/{lost}", lambda request: request.abort())
    page.reload()
    expect(page.get_by_text("keeps trying")).to_be_in_viewport()
    page.unroute("**/ui/**")
    page.evaluate("dispatchEvent(new Event('online'))")
    total(page).to_contain_text("faan")
    page.unroute("**/static/tiles/*")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".keys img").first).not_to_have_js_property("naturalWidth", 0)
    expect(page.get_by_text("keeps trying")).to_have_count(0)
    visit.faults[:] = [fault for fault in visit.faults if "net::ERR_" not in fault]


def test_tracking_keys_are_ignored_but_a_mistyped_key_is_not(visit):
    visit.refusals = {400}
    page = visit(hand=WON, tab="check", fbclid="IwAR0", utm_source="chat", **{"from": "timeline"})
    total(page).to_have_text("A legal win Worth 25 fan")
    page.goto(f"{visit.origin}/?hand=(777z) 123456789m&selfdraw=true&gclid=1")
    tap(page, "1z 1z")
    total(page).to_contain_text("Unknown key 'selfdraw'")
    tap(page, "Leave-that-out")
    total(page).to_contain_text("25 fan")


def test_a_ruling_comes_into_view_and_the_bar_agrees(visit):
    page = visit(hand=WON)
    page.get_by_role("tab", name="Check a claim").tap()
    page.get_by_label("What the player claims").fill("30 fan")
    page.evaluate("scrollTo(0, 0)")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_contain_text("Overclaimed")
    expect(page.locator(".verdict")).to_be_in_viewport(ratio=1)
    total(page).to_have_text("Overclaimed Claimed 30 fan; worth 25 fan")


def test_a_tile_too_many_or_a_false_meld_gets_its_ruling(visit):
    def expect_ruling(hand):
        ruling = check(hand, "cof")
        total(page).to_have_text(f"False win {ruling.false_win.why}", ignore_case=True)
        expect(page.locator("#view")).to_contain_text(ruling.penalty.to_dict()["name"])

    page = visit(hand=WON)
    enter(page, "(124m) 456789m234p55s")
    total(page).to_contain_text("choose Check a claim")
    page.get_by_role("tab", name="Check a claim").tap()
    expect_ruling("(124m) 456789m234p55s")
    enter(page, "(1m2p3s) 456789m234pEE")
    expect_ruling("(1m2p3s) 456789m234pEE")
    tap(page, "Undo Undo 5p")
    expect_ruling(f"{WAITING}1z +5p")
    shared = page.url
    page = visit(**dict(parse_qsl(urlsplit(shared).query)))
    expect_ruling(f"{WAITING}1z +5p")


def test_no_total_stands_above_no_win(visit):
    page = visit(hand="(123m) 567p789s234s1z +1z")
    total(page).to_contain_text("No win")
    expect(page.locator("#view > :first-child")).to_contain_text("No win")
    expect(page.locator(".lines")).to_have_count(1)
    expect(page.locator(".sum")).to_have_count(0)


def test_a_hand_that_gets_nowhere_links_to_advice(visit):
    page = visit(hand=WAITING, seat="S", flowers=2, option="minimum=9")
    link = page.get_by_role("link", name="Get advice")
    total(page).to_contain_text("Waiting on")
    expect(link).to_have_count(0)
    for hand in ("(123m) 567p789s234s1z +1z", "(123m) 567p789s234s1z", "139m456p23478s12z"):
        enter(page, hand)
        expect(page.locator("main")).to_have_attribute("aria-busy", "false")
        expect(link).to_be_visible()
    link.tap()
    expect(field(page)).to_have_value(hand)
    expect(page).to_have_title(re.compile("Advice"))
    assert address(page) == {
        "ruleset": "cof", "option": "minimum=9", "hand": hand, "seat": "S", "unnamed_flowers": "2",
    }  # fmt: skip


def test_kita_and_the_hand_share_four_norths(visit):
    page = visit(ruleset="riichi:tenhou-3p", hand="4z", kita=2)
    tap(page, "4z")
    expect(page.locator(".keys [data-tile='4z']")).to_be_disabled()
    expect(choice(page, "Kita", "3")).to_be_disabled()
    choice(page, "Kita", "1").check()
    expect(page.locator(".keys [data-tile='4z']")).to_be_enabled()


def test_taps_wait_for_no_answer(visit):
    page = visit()
    releases = [hold(page, route) for route in ("result", "read")]
    page.goto(f"{visit.origin}/?{urlencode({'hand': WAITING})}")
    tap(page, "1p")
    page.get_by_role("button", name="Remove the winning tile").tap()
    tap(page, "1z")
    expect(field(page)).to_have_value(WON)
    total(page).to_have_text("Scoring…")
    releases[0]()
    total(page).to_contain_text("25 fan")
    expect(field(page)).to_have_value(WON)


BROKEN_WORDS = """() => {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const [broken, range] = [[], document.createRange()];
  while (walker.nextNode()) {
    if (walker.currentNode.parentElement.closest(".unseen")) continue;
    for (const word of walker.currentNode.data.matchAll(/[A-Za-z0-9,]+/g)) {
      range.setStart(walker.currentNode, word.index);
      range.setEnd(walker.currentNode, word.index + word[0].length);
      const boxes = [...range.getClientRects()];
      const isSplit = new Set(boxes.map((box) => box.top)).size > 1;
      if (isSplit || boxes.some((box) => box.right > 320)) broken.push(word[0]);
    }
  }
  return broken;
}"""


@pytest.mark.parametrize("screen", ["small phone"])
def test_on_a_small_phone_no_word_breaks_and_the_keys_stay_put(visit):
    visit.refusals = {400}
    page = visit(ruleset="riichi", honba=1, dora="12345p", ura="12345s")
    expect(page.locator(".keys")).to_be_in_viewport(ratio=1)
    top = page.evaluate(KEYS_TOP)
    tap_more = page.get_by_role("button", name="More pages").click
    tap_more()
    for link in page.get_by_role("navigation").get_by_role("link").all():
        expect(link).to_be_in_viewport(ratio=0.99)
    tap_more()
    page.get_by_text("Rule options").click()
    kongs = "(1111m) (2222m) [3333m] (4444z) 5z"
    for text in ("1x", "19m19p19s1234567z", "1112345678999m", kongs, f"{kongs} 12f +5z", WON, ""):
        enter(page, text)
        expect(page.locator("main")).to_have_attribute("aria-busy", "false")
        assert (page.evaluate(KEYS_TOP), page.evaluate(BROKEN_WORDS)) == (top, [])
    for mode in page.locator(".modes button").all():
        mode.click()
        assert page.evaluate(KEYS_TOP) == top
    enter(page, WON)
    for tab, shown in (("Compare", ".comparison"), ("Check a claim", ".verdict")):
        page.get_by_role("tab", name=tab).click()
        expect(page.locator(shown)).to_be_visible()
        assert page.evaluate(BROKEN_WORDS) == []
    assert visit("/rules", pattern="concealed-kong").evaluate(BROKEN_WORDS) == []
