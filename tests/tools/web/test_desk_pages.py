"""The desk, in Chromium."""

import re

import pytest
from desk_steps import (
    at_table,
    choose,
    enter_deal,
    expect_told,
    fits_across,
    press,
    type_scores,
    unlock,
)
from playwright.sync_api import expect

from mahjong_tools.tournament import Player

both_screens = pytest.mark.parametrize("screen", ["phone", "desktop"])
HOSTILE = ["<img src=x onerror=alert(1)>", "</td><script>alert(1)</script>", "__proto__", "W" * 100]


@both_screens
def test_find_a_table_enter_its_result_and_see_the_standings_move(begin, visit):
    event = begin()
    requests = []
    visit.context.on("request", lambda request: requests.append(request.url))
    standings, page = visit("/standings"), visit("/tables")
    west = event.names(2)[2]
    page.get_by_label("Find my table").fill(west.upper())
    page.get_by_role("link", name="Round 1 Table 2, West").click()
    unlock(page, event.secret)
    type_scores(page, 30, -40, 120, -50)
    expect(page.get_by_text("60 too many")).to_be_visible()
    press(page, "Change the sign for East")
    expect(page.get_by_text("Unlocked")).to_be_visible()
    press(page, "Enter the result")
    expect_told(page, "Entered. Round 1, table 2: -30 / -40 / 120 / -50")
    expect(standings.locator("tbody tr").first.locator("td")).to_have_text(
        ["1", west, "4", "120", "1"]
    )
    assert fits_across(page)
    assert fits_across(standings)
    assert not [url for url in requests if event.secret in url]


@both_screens
def test_without_the_secret_nothing_is_entered_and_nothing_typed_is_lost(begin, visit):
    event, visit.refusals = begin(), {401}
    page = visit("/table", round=1, table=1)
    type_scores(page, 8, -8, 0, 0)
    press(page, "Enter the result")
    expect_told(page, "Nothing is entered without the referee's secret")
    unlock(page, "麻将 guess")
    expect(page.get_by_text("That is not the referee's secret")).to_be_visible()
    assert event.logged() == []
    unlock(page, event.secret)
    expect(page.get_by_text("Unlocked")).to_be_visible()
    press(page, "Enter the result")
    expect_told(page, "8 / -8 / 0 / 0")
    press(page, "Lock")
    assert page.evaluate("localStorage.length") == 0


def test_a_second_result_is_a_conflict_and_then_a_correction(begin, visit):
    event, visit.refusals = begin(), {409}
    page = at_table(visit, event)
    type_scores(page, 9, -9, 0, 0)
    event.tournament.enter_result(1, 1, [8, -8, 0, 0])
    expect(page.get_by_role("button", name="Correct")).to_be_visible()
    press(page, "Enter the result")
    expect_told(page, "Conflict: round 1, table 1 has another result, event 2: 8 / -8 / 0 / 0")
    assert event.logged() == ["result"]
    press(page, "Correct")
    expect(page.locator("[name=score]").first).to_have_value("8")
    type_scores(page, 9, -9, 0, 0)
    press(page, "Enter the correction")
    expect_told(page, "9 / -9 / 0 / 0; corrects event 2")


def test_a_deal_whose_answer_is_lost_is_not_entered_again_as_the_next(begin, visit):
    event, visit.refusals = begin(), {502}
    page = at_table(visit, event)
    choose(page, Enter="Deal by deal", What_happened="Draw")
    page.route("**/deal", lambda route: (route.fetch(), route.fulfill(status=502)), times=1)
    press(page, "Enter deal 1")
    expect(page.locator(".running")).to_have_count(1)
    press(page, "Enter deal 1")
    expect_told(page, "Already entered")
    assert event.logged() == ["deal"]


@both_screens
def test_keep_a_sheet(begin, visit):
    event, visit.refusals = begin(), {400}
    page, (east, south, west, north) = at_table(visit, event), event.names()
    choose(page, Enter="Deal by deal", Winner=south, From=west)
    page.get_by_role("textbox", name="Fan").fill("7")
    press(page, "Enter deal 1")
    expect_told(page, "has no win")
    page.get_by_role("textbox", name="Fan").fill("12")
    enter_deal(page, 1, -8, 36, -20, -8)
    choose(page, What_happened="Draw")
    enter_deal(page, 2, -8, 36, -20, -8)
    press(page, "Take back deal 2")
    expect(page.get_by_role("heading", name="Deal 2: East 2")).to_be_visible()
    choose(page, What_happened="Penalty")
    page.get_by_role("combobox", name="Penalty").select_option("false-win")
    choose(page, Offender=north)
    enter_deal(page, 2, 2, 46, -10, -38)
    choose(page, Winner=east, From="Self-draw")
    page.get_by_role("radio", name="By its tiles").check()
    page.get_by_role("textbox", name="Tiles").fill("123456789m234p5s +5s")  # 23 fan
    enter_deal(page, 3, 95, 15, -41, -69)
    assert fits_across(page)
    press(page, "End the game here")
    expect_told(page, "95 / 15 / -41 / -69; from a sheet")


def test_a_riichi_sheet_takes_sticks_tenpai_and_a_double_ron(begin, visit):
    event = begin("riichi:ema")
    page, (east, south, west, north) = at_table(visit, event), event.names()
    choose(page, Enter="Deal by deal", What_happened="Draw", Tenpai=south, riichi_stick=south)
    enter_deal(page, 1, 29000, 32000, 29000, 29000)
    for winner in (west, north):
        choose(page, Winner=winner)
        hand = page.get_by_role("group", name=f"The hand of {winner}")
        hand.get_by_role("textbox", name="Han", exact=True).fill("5")
    choose(page, From=east)
    enter_deal(page, 2, 12400, 32000, 38300, 37300)


def test_a_classical_sheet_takes_every_players_score(begin, visit):
    event = begin("classical")
    page, (*losers, north) = at_table(visit, event), event.names()
    choose(page, Enter="Deal by deal", Winner=north, From=losers[0])
    page.get_by_role("textbox", name="Points").fill("32")
    for name, score in zip(losers, "488", strict=True):
        page.get_by_role("textbox", name=f"Score of {name}").fill(score)
    enter_deal(page, 1, -80, -24, -24, 128)


def test_a_table_of_three_takes_its_scores_and_a_hand_with_kita(begin, visit):
    event = begin("riichi:tenhou-3p", players=6)
    page, (_, south, west) = at_table(visit, event), event.names()
    type_scores(page, 40000, 35000, 30000)
    expect(page.get_by_text("They add up")).to_be_visible()
    press(page, "Clear")
    choose(page, Enter="Deal by deal", Winner=south, From=west)
    page.get_by_role("radio", name="By its tiles").check()
    page.get_by_role("textbox", name="Tiles").fill("111m123456789p5s +5s")
    page.get_by_role("textbox", name="Kita").fill("3")  # with the straight, a mangan
    enter_deal(page, 1, 35000, 43000, 27000)


def test_a_taiwanese_deal_takes_its_door(begin, visit):
    event = begin("taiwanese")
    page, (_, south, west, _) = at_table(visit, event), event.names()
    choose(page, Enter="Deal by deal", Winner=south, From=west)
    page.get_by_role("textbox", name="Tai").fill("3")
    page.get_by_role("combobox", name="Door").select_option("W")
    with page.expect_request("**/deal") as sent:
        enter_deal(page, 1, 0, 8, -8, 0)
    assert sent.value.post_data_json["deal"]["door"] == "W"


def test_a_sichuan_deal_is_entered_event_by_event(begin, visit):
    event = begin("sichuan")
    page, (east, south, west, _) = at_table(visit, event), event.names()
    choose(page, Enter="Deal by deal")
    for kind in ("Penalty", "Kong", "Win"):
        press(page, f"+ {kind}")
    page.get_by_role("button", name="Remove").first.click()
    kong, win = (page.get_by_role("group", name=f"Event {number}") for number in (1, 2))
    choose(kong, Player=east, Kind="Claimed", From=south)
    choose(win, Winner=south, From="Self-draw")
    win.get_by_role("textbox", name="Fan").fill("1")
    press(page, "Enter deal 1")
    expect(page.get_by_label("The wall ran out")).to_be_focused()
    page.get_by_label("The wall ran out").check()
    expect(page.get_by_label(f"Ready hand of {south}")).to_be_hidden()
    page.get_by_label(f"Ready hand of {east}").fill("2")
    page.get_by_label(f"Ready hand of {west}").fill("123456789m1235p")
    # The kong pays 2 and the self-draw 3 from each. North, not ready, pays 4 and 1.
    enter_deal(page, 1, 2 - 3 + 4, -2 + 9, -3 + 1, -3 - 5)
    expect(page.get_by_role("heading", name=f"Deal 2: {south} deals")).to_be_visible()


def test_singapores_bites_and_kongs_are_paid_at_once(begin, visit):
    event = begin("singapore")
    page, (east, south, west, _) = at_table(visit, event), event.names()
    choose(page, Enter="Deal by deal")
    for kind in ("Bite", "Kong", "Win"):
        press(page, f"+ {kind}")
    bite, kong, win = (page.get_by_role("group", name=f"Event {number}") for number in (1, 2, 3))
    choose(bite, Player=east, Kind="Dealt")
    expect(bite).to_contain_text("pays 4")
    choose(kong, Player=south, Kind="Added")
    choose(win, Winner=west, From=south)
    win.get_by_role("textbox", name="Tai").fill("3")
    expect(page.get_by_role("button", name="+ Win")).to_be_hidden()
    enter_deal(page, 1, 12 - 2 - 4, -4 + 6 - 8, -4 - 2 + 16, -4 - 2 - 4)


def test_malaysias_side_payments_are_typed_and_flies_follow_the_win(begin, visit):
    event = begin("malaysian", players=6)
    page, (east, south, west) = at_table(visit, event), event.names()
    choose(page, Enter="Deal by deal")
    kong, win, flies = (page.get_by_role("group", name=f"Event {number}") for number in (1, 2, 3))
    press(page, "+ Kong")
    choose(kong, Player=east, Kind="Claimed", From=west)
    kong.get_by_label("Each payer pays").fill("5")
    press(page, "+ Win")
    choose(win, Winner=south, From=east)
    win.get_by_role("textbox", name="Fan").fill("6")
    expect(page.get_by_role("button", name="+ Win")).to_be_hidden()
    press(page, "+ Fly")
    choose(flies, Player=west)
    flies.get_by_label("Each payer pays").fill("2")
    enter_deal(page, 1, 5 - 18 - 2, 18 - 2, -5 + 4)


def test_an_american_deal_is_entered_by_its_tiles(begin, visit):
    event = begin("american")
    page, (_, south, west, _) = at_table(visit, event), event.names()
    choose(page, Enter="Deal by deal", Winner=south, From=west)
    page.get_by_role("radio", name="By its tiles").check()
    page.get_by_role("textbox", name="Tiles").fill("(777sJ) 99m19p5z JJ 12f +7p")
    enter_deal(page, 1, -25, 100, -50, -25)


def test_the_clock_penalties_undo_and_exports(begin, visit):
    event = begin()
    page = visit("/desk")
    page.on("dialog", lambda dialog: dialog.accept("the clock was fast"))
    unlock(page, event.secret)
    expect(page.get_by_text("Unlocked")).to_be_visible()
    press(page, "Start the clock")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"Round 1(90:00|89:\d\d)"))
    for offence, amount, told in [
        ("Up to 10 minutes late", None, "Player 03 loses 10"),
        ("Another amount, in one game", "To each opponent", "Player 03 pays 6"),
        ("Points off the standings", "Points to take off", "Player 03 loses 2 in the standings"),
    ]:
        page.get_by_role("combobox", name="Player").select_option("Player 03")
        page.get_by_role("combobox", name="Offence").select_option(label=offence)
        if amount:
            page.get_by_role("textbox", name=amount).fill("2")
        press(page, "Give the penalty")
        expect(page.locator(".log li").first).to_contain_text(told)
    press(page, "Undo event 3")
    expect(page.locator(".log li").first).to_contain_text("the clock was fast")
    assert event.tournament.state().undone == {3: 6}
    with page.expect_download() as download:
        page.get_by_role("link", name="standings.csv").click()
    assert download.value.suggested_filename == "standings.csv"
    page.get_by_role("link", name="sheets.html: Round 1").click()
    expect(page.locator("table").first).to_have_css("border-collapse", "collapse")


@pytest.mark.parametrize("screen", ["projector"])
def test_the_projector_turns_its_pages_and_follows_the_event(begin, visit):
    event, visit.refusals = begin(players=24, address="http://192.168.1.7:8000/"), {503}
    event.tournament.start_clock(1, 90)
    visit.context.clock.install()
    page = visit("/projector")
    rows = page.locator("tbody tr")
    expect(rows).to_have_count(20)
    for part in (rows.last, page.get_by_role("timer"), page.locator("footer")):
        expect(part).to_be_in_viewport(ratio=1)
    assert rows.first.evaluate("row => parseFloat(getComputedStyle(row).fontSize)") >= 40
    page.clock.fast_forward(10_000)
    expect(rows).to_have_count(4)
    page.keyboard.press("ArrowLeft")
    event.tournament.enter_result(1, 3, [0, 0, -99, 99])
    expect(rows.first).to_contain_text(event.names(3)[3])
    assert page.get_by_alt_text("QR code").evaluate("image => image.naturalWidth") > 0
    event.tournament.path.unlink()
    expect(page.get_by_role("alert")).to_contain_text("This may be out of date")
    page.clock.fast_forward("01:30:00")
    expect(page.get_by_role("timer")).to_contain_text("Time")


def test_hostile_names_stay_text(begin, visit):
    tag = HOSTILE[0]
    event = begin(players=[Player(name, team=tag, country=tag) for name in HOSTILE], title=tag)
    event.tournament.penalise(tag, 1, "late", reason=tag)
    page = at_table(visit, event)
    choose(page, Enter="Deal by deal", Winner="__proto__", From=tag)
    page.get_by_role("textbox", name="Fan").fill("8")
    enter_deal(page, 1, *({"__proto__": 32, tag: -16}.get(name, -8) for name in event.names()))
    press(page, "End the game here")
    expect_told(page, "from a sheet")
    paths = [
        "/table?round=1&table=1",
        "/tables",
        "/tables?q=r",
        "/standings",
        "/projector",
        "/desk",
    ]
    for path in [*paths, "/ui/desk/exports/cards.html"]:
        page.goto(event.origin + path)
        expect(page.locator("body")).to_contain_text(HOSTILE[1])
        expect(page.locator("body script, img[onerror]")).to_have_count(0)
        assert fits_across(page), path


@pytest.mark.parametrize(
    ("rules", "label", "scores"),
    [
        ("cof", "Number of flowers", (-32, 48, -8, -8)),
        ("riichi:ema", "Number of dora", (22000, 38000, 30000, 30000)),
    ],
)
def test_a_deal_by_its_tiles_takes_a_number_of_flowers_or_dora(begin, visit, rules, label, scores):
    event = begin(rules)
    page, (east, south, *_) = at_table(visit, event), event.names()
    choose(page, Enter="Deal by deal", Winner=south, From=east)
    page.get_by_role("radio", name="By its tiles").check()
    page.get_by_role("textbox", name="Tiles").fill("123456789m234p5s +5s")
    page.get_by_role("textbox", name=label).fill("3")
    enter_deal(page, 1, *scores)
