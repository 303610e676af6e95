"""Practice at counting."""

from itertools import islice

from playwright.sync_api import expect

from mahjong_core import load_ruleset
from mahjong_core.practice import winning_hands

KEY = "mahjong-score/practice/1/cof"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def answer(page, claim):
    page.fill("#claim", claim)
    press(page, "Check")


def test_a_set_is_counted_and_its_tally_survives_a_reload(visit):
    visit.refusals.add(400)
    page = visit("/practice", ruleset="cof", seed=1)
    expect(page.locator(".facts li")).to_have_text(
        ["South seat", "South round", "On West's discard"]
    )
    expect(page.locator("#dealt .felt img")).to_have_count(15)
    for unreadable, why in (("", "Answer with the total"), ("all chews", "'chews'")):
        answer(page, unreadable)
        expect(page.locator("#unreadable")).to_contain_text(why)
    expect(page.locator(".score")).to_have_text("No hands yet")

    answer(page, "all chows, 1 flower")
    expect(page.locator(".verdict")).to_have_text("Underclaimed Claimed 3 fan; worth 10 fan.")
    expect(page.locator(".verdict")).to_be_in_viewport()
    page.goto(f"{visit.origin}/practice")
    expect(page.locator(".reasons").first).to_contain_text("Mixed Shifted Chows")
    expect(page.locator(".score b")).to_have_text("0 of 1 correct")

    for win in islice(winning_hands(load_ruleset("cof"), 1), 1, 9):
        press(page, "Next hand")
        answer(page, str(win.total))
    press(page, "Next hand")
    press(page, "Skip, and show the count")
    expect(page.locator("#onward")).to_contain_text("8 of 9 correct, and 1 skipped. Seed 1 deals")

    press(page, "Mixed Double Chow")
    expect(page.locator("#drilled")).to_have_text("Drilling Mixed Double Chow")
    press(page, "Skip, and show the count")
    expect(page.locator(".lines")).to_contain_text("Mixed Double Chow")
    page.reload()
    expect(page.locator(".score b")).to_have_text("8 of 9 correct, and 2 skipped")
    page.get_by_label("Ruleset").select_option("hk")
    expect(page.locator(".score")).to_have_text("No hands yet")


def test_a_mistaken_link_and_an_unreadable_record_lose_nothing(visit):
    visit.refusals.add(400)
    page = visit("/practice", ruleset="cof", pattern="all-pongs-x", seed=3)
    expect(page.locator("#dealt")).to_contain_text("Unknown pattern")
    page.evaluate("key => localStorage.setItem(key, '{\"tally\": 7}')", KEY)
    page.select_option("#pattern", "all-pungs")
    expect(page.locator("#drilled")).to_have_text("Drilling All Pungs")
    assert '{"tally": 7}' in page.evaluate("Object.values(localStorage)")

    page.fill("#seed", "5")
    press(page, "Deal this set")
    expect(page.locator("#dealt .winning")).to_be_visible()
    tiles = page.locator("#dealt").inner_html()
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.locator("#dealt .winning")).to_be_visible()
    assert page.locator("#dealt").inner_html() == tiles
