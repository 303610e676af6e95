"""What a pasted hand leaves open about its flowers stays open on the scorer page."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from mahjong_core import score
from mahjong_core.render import tile_label

GB = "[123m,1][345m,1]678p56sWW7s"
COUNTED = f"{GB}|EE0000|2"
TILES = "(123m) (345m) 678p56s33z +7s"


def paste(page, text):
    page.get_by_label("Hand as text").fill(text)
    page.get_by_label("Hand as text").press("Enter")


def tap(page, tile):
    page.get_by_role("toolbar").get_by_role("button", name=tile_label(tile), exact=True).click()


def test_a_count_is_read_without_stand_ins(client):
    read = client.post("/ui/read", json={"ruleset": "hk", "hand": COUNTED}).json()
    assert (read["hand"]["bonus"], read["hand"]["unnamed"]) == ([], 2)


@pytest.mark.parametrize("route", ["result", "check"])
@pytest.mark.parametrize("ruleset", ["hk", "classical"])
@pytest.mark.parametrize("hand", [TILES, TILES.removesuffix(" +7s")])
def test_unnamed_flowers_are_refused_where_names_matter(client, route, ruleset, hand):
    case = {"ruleset": ruleset, "hand": hand, "unnamed_flowers": 2}
    assert "matters which flowers" in client.post(f"/ui/{route}", json=case).json()["error"]


@pytest.mark.parametrize("route", ["result", "check"])
def test_unnamed_flowers_add_to_the_named_ones(client, route):
    case = {"ruleset": "cof", "hand": f"1f {TILES}", "unnamed_flowers": 2}
    assert client.post(f"/ui/{route}", json=case).json()["result"]["total"] == 11
    too_many = client.post(f"/ui/{route}", json=case | {"unnamed_flowers": 8}).json()
    assert too_many["error"] == "9 flowers and seasons; a set has 8"


def test_a_count_outlasts_a_reload_and_a_change_of_rules_until_it_is_named(visit):
    visit.refusals = {400}
    page = visit()
    total, face_down = page.locator("#total"), page.get_by_label("Remove an unnamed flower")
    paste(page, COUNTED)
    expect(total).to_contain_text("10 fan")
    page.reload()
    expect(face_down).to_have_count(2)
    page.get_by_label("Ruleset").select_option("classical")
    expect(total).to_contain_text("matters which flowers")
    tap(page, "3f")
    expect(face_down).to_have_count(1)
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")
    expect(total).to_contain_text("matters which flowers")
    tap(page, "8f")
    expect(total).to_contain_text(f"{score(f'{TILES} 38f', 'classical').total} points")
    page.get_by_role("button", name="Undo").click()
    expect(total).to_contain_text("matters which flowers")


def test_the_compare_tab_scores_a_count_only_where_it_is_enough(visit):
    page = visit(hand=COUNTED, tab="compare")
    totals = page.locator(".comparison tbody tr").first.locator("td")
    expect(totals.nth(0)).to_contain_text("10 fan")
    for column in (2, 3):
        expect(totals.nth(column)).to_contain_text("a count of flowers is not enough")


def test_an_address_with_a_faulty_count_scores_nothing(visit):
    visit.refusals = {400}
    for count in ("many", "-1", "1000000000"):
        page = visit(hand=TILES, unnamed_flowers=count)
        expect(page.locator("#total")).to_contain_text("whole number")


def test_the_note_on_bamboo_and_chrysanthemum_stays_until_a_number_is_given(visit):
    page = visit(ruleset="hk", seat="W")
    note = page.get_by_text("was read as 3f")
    paste(page, f"{GB}梅竹")
    expect(note).to_be_visible()
    assert dict(parse_qsl(urlsplit(page.url).query))["hand"].endswith("1f 竹 +7s")
    page.get_by_role("button", name="Remove the open meld").first.click()
    page.reload()
    expect(page.locator("#total")).to_contain_text("11 of 14")
    for tile in ("1s", "2s", "3s"):
        tap(page, tile)
    expect(note).to_be_visible()
    page.get_by_role("button", name=f"Remove {tile_label('3f')}").click()
    tap(page, "3f")
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")
    expect(note).to_have_count(0)


def test_discards_do_not_lose_that_note(client):
    case = {"ruleset": "hk", "hand": f"{GB}竹", "seat": "W", "discards": "1z"}
    result = client.post("/ui/result", json=case | {"options": {"minimum": 1}}).json()["result"]
    assert result["win"]
    assert "was read as 3f" in result["notes"][0]


def test_the_api_takes_numbers_of_flowers_and_dora(client):
    answer = client.post("/api/score", json={"ruleset": "cof", "hand": TILES, "flowers": 2}).json()
    assert answer["total"] == score(f"37f {TILES}", "cof").total
    refused = client.post("/api/score", json={"ruleset": "hk", "hand": TILES, "flowers": 2})
    assert "matters which" in refused.json()["error"]


def test_the_page_takes_a_number_of_flowers_and_keeps_it_where_it_is_not_enough(visit):
    visit.refusals = {400}
    page = visit(hand=TILES)
    total, field = page.locator("#total"), page.get_by_label("flowers, if not tapped")
    field.fill("2")
    field.press("Tab")
    expect(total).to_contain_text("10 fan")
    page.get_by_label("Ruleset").select_option("hk")
    expect(total).to_contain_text("it matters which")
    expect(field).to_have_value("2")


def test_the_page_takes_a_number_of_dora(visit):
    page = visit(ruleset="riichi", hand="234m456p23456s88s +7s", seat="S")
    field = page.get_by_label("dora in all")
    field.fill("3")
    field.press("Tab")
    expect(page.locator("#total")).to_contain_text("8,000")
    page.reload()
    expect(field).to_have_value("3")
    expect(page.locator("#total")).to_contain_text("8,000")
    page.get_by_role("button", name="Remove the count of 3").click()
    expect(page.locator("#total")).to_contain_text("2,000")
