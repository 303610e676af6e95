"""Advice for an unfinished hand."""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

HAND = "123m456p2378s115z"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def address(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def test_a_turn_is_played_by_tapping_and_taken_back_whole(visit):
    page = visit("/advice", ruleset="riichi", hand="123m456p23788s115z", visible="669s", dora="1s")
    expect(page.locator(".routes h3").first).to_have_text("Seat wind 2 draws, 7,700 points")
    expect(page.locator(".routes dl").nth(1)).to_contain_text("after declaring riichi")
    expect(page.locator(".discards b")).to_have_text(
        [f"{left} useful left" for left in (16, 12, 11, 32, 32)]
    )
    expect(page.get_by_role("button", name="Undo the last change")).to_be_disabled()
    press(page, "Show the other 7")
    expect(page.locator(".discards li")).to_have_count(12)

    press(page, "Discard 8 of bamboo")
    expect(page.locator(".useful small")).to_have_text(["3 left", "4 left", "2 left", "3 left"])
    assert (address(page)["hand"], address(page)["visible"]) == (HAND, "6689s")
    press(page, "Draw 9 of bamboo, 3 left")
    expect(page.locator(".distance")).to_contain_text("Waiting after the right discard")
    press(page, "Undo the last change")
    press(page, "Undo the last change")
    assert (address(page)["hand"], address(page)["visible"]) == ("123m456p23788s11z +5z", "669s")

    page.select_option("[name=seat]", "S")
    page.click("summary")
    press(page, "On the table: 6 of bamboo")
    page.reload()
    expect(page.locator("[name=seat]")).to_have_value("S")
    expect(page.locator(".discards b").first).to_have_text("15 useful left")


def test_a_route_opens_in_the_scorer_with_its_options_and_winds(visit):
    page = visit("/advice", ruleset="cof", hand=HAND, seat="S", option="minimum=16", fbclid="x")
    expect(page.locator("#routes .notice").first).to_contain_text("go by the routes below")
    total = page.locator(".worth").first.inner_text().split(", ")[1]
    page.get_by_role("link", name="Open in the scorer").first.click()
    expect(page.locator(".sum")).to_contain_text(total)
    assert (address(page)["option"], address(page)["seat"]) == ("minimum=16", "S")


def test_taps_do_not_queue_searches_and_the_quick_part_does_not_wait(visit):
    page, held = visit("/advice", ruleset="cof", hand=HAND[:-2] + "z"), []
    expect(page.locator(".summary")).to_contain_text("12 of 13 tiles")
    page.route("**/ui/routes", lambda route: held.append(route))
    with page.expect_request("**/ui/routes"):
        page.click("[data-tile='5z']")
    expect(page.locator(".useful button")).to_have_count(4)
    expect(page.locator("#routes")).to_contain_text("Looking for routes")

    asked = []
    page.on("request", lambda one: "/ui/" in one.url and asked.append(one.post_data_json["hand"]))
    for tile in ("9m", "9p", "9s"):
        page.click(f"[data-tile='{tile}']")
        if tile != "9s":
            press(page, "Undo")
    with page.expect_request("**/ui/routes"):
        held[0].continue_()
    assert asked == [f"{HAND} +9s"] * 2
    expect(page.locator(".routes")).to_have_count(0)  # the first answer was for another hand
    held[1].continue_()
    expect(page.locator(".routes h3").first).to_have_text("Mixed Straight 1 draw, 11 fan")


def test_mistakes_are_named_and_cost_no_tiles(visit):
    visit.refusals.add(400)
    page = visit("/advice", ruleset="gone.yaml", hand=HAND, visible="111z")
    expect(page.locator("#trouble")).to_contain_text("Unknown ruleset 'gone.yaml'")
    page.get_by_label("Ruleset").select_option("sichuan")
    expect(page.locator("#next")).to_contain_text("These rules play without")
    page.get_by_label("Ruleset").select_option("hk")
    expect(page.locator("#next")).to_contain_text("5 copies of 1z")
    page.click("summary")
    page.fill("#visible-text", "1111s")
    expect(page.get_by_role("button", name="Draw 1 of bamboo, 0 left")).to_be_disabled()
    assert address(page)["hand"] == HAND

    page.get_by_label("Hand as text").fill("[CCC,2]123456789mEE|ES0000|")
    press(page, "Read")
    expect(page.locator("#next")).to_contain_text("This hand wins")
    expect(page.locator("#next")).to_contain_text("claimed from a discard")
    expect(page.locator("[name=seat]")).to_have_value("S")
