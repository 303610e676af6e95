"""From an empty folder to the final standings, in Chromium and with no shell."""

import pytest
from desk_steps import as_referee, catch_up, expect_told, fits_across, press, type_scores, unlock
from playwright.sync_api import expect

from mahjong_tools.tournament import Player, Tournament, standings
from mahjong_tools.web.desk import EventApp
from mahjong_tools.web.desk.secret import Secret
from mahjong_tools.web.desk.served import Desk

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "<b>Hal</b>"]


@pytest.fixture
def desk(serving, visit, tmp_path):
    desk = Desk(tmp_path / "open.mjt", Secret())
    with serving(EventApp(desk)) as visit.origin:
        yield desk
        for page in visit.context.pages:
            page.close()


def fill_in(form, **fields):
    for label, value in fields.items():
        control = form.get_by_label(label.replace("_", " ")).first
        if value is True:
            control.check()
        elif control.evaluate("control => control.tagName") == "SELECT":
            control.select_option(value)
        else:
            control.fill(value)


def step(page, title, **fields):
    """Opens a step of the organiser's, fills it in, and asks for its preview."""
    page.locator("summary").get_by_text(title, exact=True).click()
    form = page.locator(".step[open]")
    fill_in(form, **fields)
    press(form, "Preview")
    return form


def agree(page, shown, verb):
    preview = page.get_by_role("dialog")
    expect(preview).to_contain_text(shown)
    assert fits_across(page)
    press(preview, verb)
    expect(preview).to_have_count(0)


def test_a_tournament_from_an_empty_folder(desk, visit, tmp_path):
    visit.refusals = {400, 401}
    projector, page = visit("/projector"), visit("/desk")
    expect(projector.get_by_role("heading", level=1)).to_have_text("The event is yet to be made")
    fill_in(page, Title="Spring Open", Rounds_to_seat="1", Paste_the="\n".join([*NAMES, "ann"]))
    page.get_by_label("Rules", exact=True).select_option("riichi:ema")
    page.get_by_text("Rule options").click()
    page.get_by_label("Red fives").select_option("3")
    press(page, "Preview")
    expect_told(page, "Nothing is entered without the referee's secret")
    unlock(page, desk.secret.text)
    expect(page.get_by_text("Unlocked")).to_be_visible()
    press(page, "Preview")
    expect(page.get_by_text("line 9: two players are called 'ann'")).to_be_visible()
    fill_in(page, Paste_the="\n".join(NAMES))
    press(page, "Preview")
    expect(page.get_by_role("dialog").locator("table").first.locator("td + td")).to_have_text(NAMES)
    assert not desk.path.exists()
    agree(page, "8 players, 2 tables, 1 round", "Make the event")
    expect(page.get_by_role("heading", level=1)).to_have_text("Spring Open")
    event = Tournament(desk.path)
    assert event.state().rules.options["red-fives"] == 3

    page.get_by_role("link", name="Organise").click()
    one, other = (table.players[0].name for table in event.state().round(1))
    step(page, "Swap two players", Player=one, With=other)
    press(page, "Go back")
    assert len(event.state().log) == 1
    press(page, "Preview")
    agree(page, f"{one} and {other} swap seats", "Swap them")
    step(page, "Substitute", Player=one, Play_had_begun=True)
    agree(page, "and is placed last", "Bring the substitute in")
    results = "table;east;south;west;north\n1;45000;35000;25000;15000\n2;20000;44000;31000;25000"
    step(page, "Results from a spreadsheet", Paste_the=results, Round="1")
    agree(page, "Round 1: complete", "Enter the results")
    step(page, "Seat a round", Seated_by="swiss")
    agree(page, "Round 2 seated Swiss", "Seat them so")
    step(page, "Withdraw", Player=other)
    agree(page, f"{other} is withdrawn from round 2", "Withdraw the player")
    page.once("dialog", lambda prompt: prompt.accept("she stays"))
    press(page, "Undo event 7")
    expect_told(page, "Undoes event 7")
    step(page, "Cut to the top players", How_many="4", Half=True)
    agree(page, "This replaces the seating of round 2.", "Make the cut")
    with page.expect_download() as download:
        press(page, "Download a backup")
    download.value.save_as(tmp_path / "copy.mjt")
    assert Tournament(tmp_path / "copy.mjt").state().log == event.state().log

    page.goto(f"{visit.origin}/table?round=2&table=1")
    expect(page.locator("[name=score]")).to_have_count(4)
    type_scores(page, 10000, 10000, 10000, 90000)
    press(page, "Enter the result")
    expect_told(page, "Entered")
    winner = event.state().table(2, 1).players[3].name
    assert standings(event.state())[0].player.name == winner
    catch_up(projector)
    expect(projector.locator("tbody tr").first).to_contain_text(winner)


def test_a_league_from_a_file_after_a_false_start_and_with_a_lost_answer(desk, visit):
    page = visit("/desk")
    unlock(page, desk.secret.text)
    expect(page.get_by_text("Unlocked")).to_be_visible()
    fill_in(page, Title="Wrong", A_league=True)
    press(page, "Preview")
    agree(page, "A league, with 0 members", "Make the event")
    page.get_by_role("link", name="Organise").click()
    step(page, "Start again")
    agree(page, "Wrong is put aside", "Put the event aside")
    expect(page.get_by_role("heading", level=1)).to_have_text("The event is yet to be made")
    fill_in(page, Title="Club", A_league=True)
    listed = "name\r\nAnn\r\nBo\r\nSøren".encode("utf-16")
    page.get_by_label("Or choose a file").set_input_files(
        {"name": "club.csv", "mimeType": "text/csv", "buffer": listed}
    )
    press(page, "Preview")
    agree(page, "Søren", "Make the event")

    page.get_by_role("link", name="Referee").click()
    for seat, name in {"East": "Ann", "South": "Bo", "West": "Søren", "North": "Anne"}.items():
        page.get_by_label(seat, exact=True).fill(name)
    type_scores(page, 30, 10, -10, 30)
    press(page, "Change the sign for North")
    page.get_by_label("North is a new member").check()
    press(page, "Preview")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.route("**/game", lambda route: (route.fetch(), route.fulfill(body="")), times=1)
    agree(page, "Anne joins as a new member, and is not Ann", "Enter the game")
    expect_told(page, "It is safe to send this again")
    press(page, "Preview")
    expect_told(page, "Already entered")

    press(page, "Correct game 3")
    expect(page.get_by_label("North's score")).to_have_value("-30")
    type_scores(page, 40, 0, -10, -30)
    press(page, "Preview")
    agree(page, "corrects event 3", "Enter the correction")
    fill_in(page.locator("#penalty"), Player="Bo", Offence="in the game", Deduction="5")
    press(page, "Give the penalty")
    expect_told(page, "Game 3")
    (game,) = Tournament(desk.path).state().games
    assert [placing.score for placing in game.placings] == [40, -5, -10, -30]

    page.get_by_role("link", name="Organise").click()
    rows = "date,name,score\n03/04/2026,Ann,9\n,Bo,-9\n,Cy,0\n,Di,0"
    step(page, "Games from a spreadsheet", Paste_the=rows, Order_of="dmy", Let_unknown=True)
    agree(page, "Game of 2026-04-03", "Enter the games")
    sheet = "players: [Ann, Bo, Cy, Di]\ndeals: [{draw: exhaustive}]\nover: true"
    step(page, "A game from a game sheet", Paste_the=sheet)
    agree(page, "from a sheet", "Enter the game")
    step(page, "Add a member", Name="Ed")
    agree(page, "Ed joins the league", "Add the member")
    step(page, "Title, place and ranking", Ranked_by="average")
    agree(page, "Details: by average", "Change the details")
    assert len(Tournament(desk.path).state().games) == 3


def test_the_rarer_steps_of_a_tournament(begin, visit):
    event, visit.refusals = begin("riichi:ema", [*map(Player, NAMES)]), {400, 409}
    page = as_referee(visit("/organise"), event)
    seating = "round,table,east,south,west,north\n1,1,1,2,3,4\n1,2,5,6,7,8"
    step(page, "Seat from a file", Paste_the=seating)
    agree(page, "Repeated opponents", "Seat them so")
    sheet = "players: [Ann, Bo, Cy, Di]\ndeals: [{draw: exhaustive}]\nover: true"
    step(page, "A result from a game sheet", Paste_the=sheet, Table="1")
    agree(page, "from a sheet", "Enter the result")
    step(page, "Admit a player", Name="Ivy", Team="Owls")
    agree(page, "Ivy plays from round 2", "Admit the player")
    step(page, "Excuse a missed game", Player="Ivy")
    agree(page, "Ivy is not charged", "Excuse the player")
    step(page, "Mend a name, id or team", Player="Ivy", Name="Ivy Li")
    agree(page, "Ivy amended: name Ivy Li", "Mend it")
    step(page, "Title, place and dates", Days="2")
    agree(page, "Details: days 2", "Change the details")
    step(page, "Disqualify", Player="Bo")
    agree(page, "Bo is disqualified", "Disqualify the player")
    step(page, "Reinstate", Player="Bo")
    agree(page, "Bo is reinstated", "Reinstate the player")
    step(page, "Undo several events", From_event="8", To_event="9")
    agree(page, "it was: Bo is disqualified", "Undo them")
    step(page, "Strike from the results", Player="Cy")
    expect(page.get_by_role("dialog")).to_be_visible()
    event.tournament.withdraw("Ivy Li")
    agree(page, "Cy is struck", "Strike the player")
    expect_told(page, "Conflict")
    assert not event.tournament.state().left_out

    event.tournament.enter_result(1, 2, [50000, 45000, 15000, 10000])
    form = step(page, "Cut to the top players", How_many="4", All=True)
    expect(form.get_by_role("alert")).to_contain_text("name who goes on under “Goes on, if tied”")
    for name in ("Bo", "Di"):
        form.get_by_label("Goes on, if tied").last.select_option(name)
    press(form, "Preview")
    agree(page, "Round 2 is for the top 4", "Make the cut")
    (final,) = event.tournament.state().round(2)
    assert {player.name for player in final.players} == {"Ed", "Flo", "Bo", "Di"}
