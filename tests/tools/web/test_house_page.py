"""House rules, kept on the device."""

import re

from playwright.sync_api import expect

CLUB = """extends: cof
title: Søren's <b>club</b>
patterns:
  mixed-straight: {name: Rainbow, value: 40}
"""
KEY = "mahjong-score/house-rules/1/"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def open_file(page, raw, name="club.yaml"):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": raw})


def kept(page):
    stored = page.evaluate("({ ...localStorage })")
    return {key.removeprefix(KEY): text for key, text in stored.items() if key.startswith(KEY)}


def test_a_file_from_notepad_is_kept_and_works_on_every_page(visit):
    page = visit("/house")
    open_file(page, CLUB.replace("\n", "\r\n").encode("utf-16"))
    expect(page.locator("#outcome")).to_contain_text("Kept as club.yaml: Søren's <b>club</b>.")
    assert kept(page) == {"club.yaml": CLUB}

    page.get_by_role("link", name="Proofread in the rule book").first.click()
    expect(page.locator("summary", has_text="Rainbow")).to_contain_text("40")
    page.goto(f"{visit.origin}/advice?ruleset=club.yaml&hand=123m456p2378s115z")
    expect(page.locator(".routes h3").first).to_have_text("Rainbow 2 draws, 43 fan")
    page.get_by_role("link", name="Open in the scorer").first.click()
    expect(page.locator(".sum")).to_contain_text("43 fan")
    page.goto(f"{visit.origin}/practice?ruleset=club.yaml&pattern=rainbow&seed=1")
    page.fill("#claim", "rainbow")
    press(page, "Check")
    expect(page.locator(".verdict")).to_contain_text("Claimed 40 fan")

    advice = visit("/advice", ruleset="club.yaml", hand="123m456p2378s115z")
    expect(advice.locator(".routes h3").first).to_contain_text("43 fan")
    editor = visit("/house")
    press(editor, "Edit: club.yaml")
    paste(editor, CLUB.replace("40", "50"))
    expect(advice.locator(".routes h3").first).to_contain_text("53 fan")
    expect(page.locator(".verdict")).to_contain_text("Claimed 50 fan")


def test_a_refused_edit_keeps_the_good_rules_and_the_draft(visit):
    visit.refusals.add(400)
    page = visit("/house")
    page.select_option("#example", "american")
    expect(page.locator("#name")).to_have_value("our-card.yaml")
    press(page, "Check and keep")
    expect(page.locator("#outcome")).to_contain_text("Kept as our-card.yaml")
    good = page.input_value("#text")

    slip = good.replace("888c", "888d")
    page.fill("#text", slip)
    press(page, "Check and keep")
    expect(page.locator("#outcome")).to_contain_text(re.compile("line 8.*the word '888d'"))
    expect(page.locator("#outcome .finding")).to_be_in_viewport()
    press(page, "Go to line 8")
    selected = "text => text.value.slice(text.selectionStart, text.selectionEnd)"
    assert page.locator("#text").evaluate(selected) == "    - FF 1848a 1111b 888d N X25"

    page.reload()
    expect(page.locator("#text")).to_have_value(slip)
    assert kept(page) == {"our-card.yaml": good}
    page.once("dialog", lambda dialog: dialog.dismiss())
    press(page, "New")
    expect(page.locator("#text")).to_have_value(slip)

    for too_large in (lambda: open_file(page, b"#" * 100_000), lambda: paste(page, "#" * 70_000)):
        too_large()
        expect(page.locator("#outcome")).to_contain_text("larger than the limit of 24,000 bytes")
        page.fill("#name", "other")
    assert kept(page) == {"our-card.yaml": good}


def paste(page, text):
    page.fill("#text", text)
    press(page, "Check and keep")


def test_rules_are_saved_replaced_removed_and_brought_back(visit):
    page = visit("/house")
    idle = "extends: cof\npatterns:\n  all-pungs:\n"
    page.fill("#name", "club")
    paste(page, idle)
    expect(page.locator("#outcome .warn")).to_contain_text("line 3, patterns.all-pungs: an empty")
    with page.expect_download() as saved:
        press(page, "Save as a file: club.yaml")
    assert (saved.value.suggested_filename, saved.value.path().read_text()) == ("club.yaml", idle)

    page.once("dialog", lambda dialog: dialog.accept())
    open_file(page, CLUB.encode())
    expect(page.locator(".removed")).to_contain_text("club.yaml was replaced.")
    press(page, "Bring back: club.yaml")
    assert kept(page) == {"club.yaml": CLUB, "club-2.yaml": idle}

    press(page, "Remove: club.yaml")
    assert kept(page) == {"club-2.yaml": idle}
    page.reload()
    press(page, "Bring back: club.yaml")
    press(page, "Edit: club-2.yaml")
    expect(page.locator("#outcome .warn")).to_be_visible()
    paste(page, "extends: hk\n")
    expect(page.locator("#outcome")).to_contain_text("Kept as club-2.yaml")
    assert kept(page) == {"club.yaml": CLUB, "club-2.yaml": "extends: hk\n"}

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    press(page, "Remove: club.yaml")
    expect(page.locator("#outcome")).to_contain_text("no room")
    assert kept(page)["club.yaml"] == CLUB
