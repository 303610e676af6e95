"""What players read on the desk's pages: their names, whole and in order, and what befell them."""

import pytest
from desk_steps import at_desk, at_table, catch_up, choose, expect_told, fits_across, press
from playwright.sync_api import expect

from mahjong_tools.tournament import Player

# Where each of these pieces of an element's text begins on the screen, from the left.
LEFT_EDGES = """(element, pieces) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), letters = [];
  while (walker.nextNode()) {
    for (let at = 0; at < walker.currentNode.length; at++) letters.push([walker.currentNode, at]);
  }
  return pieces.map((piece) => {
    const [node, at] = letters[element.textContent.indexOf(piece)], range = new Range();
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    return range.getBoundingClientRect().left;
  });
}"""
IS_WHOLE_ON_ONE_LINE = """(name) => {
  const [box, text] = [name.getBoundingClientRect(), new Range()];
  text.selectNodeContents(name);
  const size = parseFloat(getComputedStyle(name).fontSize);
  return text.getBoundingClientRect().width <= box.width && box.height < 1.5 * size && size >= 15;
}"""


def reads_in_order(element, *pieces):
    edges = element.evaluate(LEFT_EDGES, pieces)
    return edges == sorted(edges)


def test_names_are_found_however_they_are_typed(begin, visit):
    sought = {
        "soren": "Søren Berg",
        "lukasz": "Łukasz Nowak",
        "obrien": "Pat O'Brien",
        "山田太郎": "山田 太郎",
        "やまだ": "ヤマダ ハナ",
    }
    begin(players=[Player(name) for name in sought.values()])
    page = visit("/tables")
    for typed, name in sought.items():
        page.get_by_label("Find my table").fill(typed)
        expect(page.locator("#view h3")).to_have_text([name])


@pytest.mark.parametrize("screen", ["projector"])
def test_the_projector_shows_twenty_whole_lines_and_marks_penalties(begin, visit):
    names = [f"Wolfgang Mumme{letter}" for letter in "abcdefghijklmnopqrs"] + ["MAXIMILIAN WOMM"]
    event = begin("riichi:ema", players=[Player(name) for name in names])
    for table in event.tournament.state().tables():
        event.tournament.enter_result(table.round, table.number, [128800, 41100, 10100, -60000])
    event.tournament.penalise(names[-1], 1, "chombo")
    page = visit("/projector")
    for width, height in [(1920, 1080), (1280, 720), (1024, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function("() => new Promise((drawn) => requestAnimationFrame(drawn))")
        expect(page.locator("tbody tr")).to_have_count(20)
        for table in page.locator("table").all():
            box = table.bounding_box()
            assert box["y"] + box["height"] <= page.locator("footer").bounding_box()["y"]
            assert box["x"] + box["width"] <= width
        assert page.locator("tbody bdi").evaluate_all(f"all => all.every({IS_WHOLE_ON_ONE_LINE})")
    expect(page.locator("tr:has(.mark) bdi")).to_have_text(names[-1:])
    expect(page.locator("footer")).to_contain_text("* has a penalty")


def test_the_names_stay_above_a_long_sheet(begin, visit):
    event = begin()
    for number in range(1, 13):
        event.tournament.add_deal(1, 1, number, {"draw": "exhaustive"})
    page = visit("/table", round=1, table=1)
    page.locator(".running").last.evaluate("row => row.scrollIntoView({block: 'center'})")
    expect(page.locator(".running").first).not_to_be_in_viewport()
    for name in event.names():
        expect(page.get_by_role("columnheader", name=name)).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("screen", ["desktop"])
def test_names_from_right_to_left_leave_their_sentences_in_order(begin, visit):
    winner, loser, *others = names = ["שרה כהן", "علي 2", "דוד (א)", "فاطمة"]
    event, visit.refusals = begin("riichi:ema", players=[Player(name) for name in names]), {409}
    page = at_table(visit, event)
    choose(page, Enter="Deal by deal", Winner=winner, From=loser)
    page.get_by_role("textbox", name="Han", exact=True).fill("3")
    page.get_by_role("textbox", name="Fu").fill("30")
    press(page, "Enter deal 1")
    story = page.locator(".story td")
    expect(story).to_contain_text(f"{winner} wins from {loser}, 3 han")
    assert reads_in_order(story, "1. East", winner, "wins from", loser, ", 3", "3 han", "han")
    expect(story.locator("bdi")).to_have_text([winner, loser])
    choose(page, What_happened="Draw")
    event.tournament.undo(2)
    event.tournament.swap(1, *others)
    press(page, "Enter deal 2")
    expect_told(page, "Conflict")
    page.goto(f"{event.origin}/desk")
    expect(page.locator(".log li").first).to_contain_text("swap seats")
    assert reads_in_order(page.locator(".log li").first, "1:", others[0], "and", others[1], "swap")


def test_each_player_is_told_why_they_have_no_seat(begin, visit):
    event = begin(players=12)
    desk, (ill, cheat, struck, last) = event.tournament, event.names()
    desk.add_deal(1, 1, 1, {"draw": "exhaustive"})
    desk.substitute(ill, 1, during_play=True)
    page = visit("/table", round=1, table=1)
    expect(page.locator("#seats")).to_contain_text(f"came in for {ill} during play")
    expect(page.locator("#seats")).to_contain_text(f"The sheet keeps the name {ill}")
    for table in (1, 2, 3):
        desk.enter_result(1, table, [30 * table, 10 * table, -10 * table, -30 * table])
    desk.disqualify(cheat)
    desk.strike(struck)
    desk.cut(4, "half", round_=2)
    page.goto(f"{event.origin}/tables?round=9")
    expect(page.locator("#heading")).to_contain_text("round 2 is for the top 4")
    told = {
        ill: "has this player's seat in round 1",
        cheat: "Disqualified",
        struck: "Struck from the results",
        last: "Not among the 4 who play round 2",
    }
    for name, why in told.items():
        page.get_by_label("Find my table").fill(name)
        expect(page.locator("#view")).to_contain_text(why)
        expect(page.locator(".now")).to_have_count(0)
    page.goto(f"{event.origin}/projector")
    expect(page.locator("tbody tr").nth(4)).to_have_class("below-cut")
    page.keyboard.press("ArrowLeft")  # to the last page, without waiting for it to come round
    expect(page.locator("tbody .who").last).to_have_text(f"{cheat}DQ")


def test_a_league_is_counted_in_other_ways_and_takes_points_off(begin, visit):
    event, names = begin(league=True), [f"Player {number:02}" for number in range(1, 6)]
    for players in (names[:4], names[1:]):
        event.tournament.enter_game(players, [30, 10, -10, -30])
    page = visit("/standings")
    page.get_by_text("Count in another way").click()
    page.get_by_label("Least games").fill("2")
    page.get_by_label("Ranked by").select_option("average")
    expect(page.locator("#players td.key")).to_have_text(["3.0", "1.5", "0.5"])
    expect(page.locator("#unranked bdi")).to_have_text([names[0], names[4]])
    assert fits_across(page)
    desk = at_desk(visit, event)
    desk.get_by_role("combobox", name="Player").select_option(names[1])
    desk.get_by_label("Offence").select_option(label="Points off the standings")
    desk.get_by_role("textbox", name="Points to take off").fill("1")
    press(desk, "Give the penalty")
    expect_told(desk, "loses 1 in the standings")
    catch_up(page)
    expect(page.locator("#players tbody tr").first.locator(".who")).to_have_text(f"{names[1]}*")
