"""The desk when answers are lost, phones cross and referees think again, in Chromium."""

from fractions import Fraction

from desk_steps import at_desk, at_table, catch_up, choose, expect_told, press, type_scores, unlock
from playwright.sync_api import expect

from mahjong_tools.tournament import standings

DRAW = {"draw": "exhaustive"}


def lose_the_answer(page, route):
    page.route(f"**/desk/{route}", lambda one: (one.fetch(), one.fulfill(status=502)), times=1)


def choose_penalty(page, penalty, offender):
    choose(page, Enter="Deal by deal", What_happened="Penalty")
    page.get_by_role("combobox", name="Penalty").select_option(label=penalty)
    choose(page, Offender=offender)


def test_a_chombo_on_the_sheet_outlives_final_scores_and_their_correction(begin, visit):
    event = begin("riichi:ema")
    page, north = at_table(visit, event), event.names()[3]
    choose_penalty(page, "Chombo", north)
    press(page, "Enter deal 1")
    expect(page.locator(".running")).to_have_count(1)
    choose(page, Enter="Final scores")
    expect(page.locator("#entry")).to_contain_text(f"{north} loses 20,000 after the game")
    type_scores(page, "40.000", "35 000", "25,000", 20000)
    expect(page.get_by_text("They add up")).to_be_visible()
    press(page, "Enter the result")
    # Last place: 10 below the start, an uma of 15, and the chombo's 20.
    expect(page.locator("#seats td.key")).to_have_text(["25", "10", "−10", "−45"])
    press(page, "Correct")
    expect(page.get_by_role("heading", name="Correct the result")).to_be_visible()
    type_scores(page, 41000, 35000, 25000, 19000)
    press(page, "Enter the correction")
    expect(page.locator("#seats td.key")).to_have_text(["26", "10", "−10", "−46"])
    page.goto(f"{event.origin}/standings")
    expect(page.locator("tr:has(.mark) bdi")).to_have_text([north])


def test_what_is_folded_away_is_not_sent(begin, visit):
    event = begin("riichi:ema")
    page, (east, south, west, north) = at_table(visit, event), event.names()
    choose_penalty(page, "Chombo", north)
    choose(page, What_happened="Win", Winner=south, From=west)
    page.get_by_text("A penalty or a note").click()
    liability = page.locator("summary:visible", has_text="Liability")
    liability.click()
    page.get_by_role("combobox", name="Liable").select_option(east)
    liability.click()
    expect(page.get_by_text("so left out")).to_have_count(2)
    press(page, "Enter deal 1")
    expect(page.locator("small:visible", has_text="Type the han")).to_have_count(1)
    page.get_by_role("textbox", name="Han", exact=True).fill("5")
    press(page, "Enter deal 1")
    expect_told(page, "Entered")
    (deal,) = event.tournament.state().table(1, 1).sheet["deals"]
    assert deal == {"winner": south, "discarder": west, "han": "5"}


def test_a_table_that_was_left_out_stays_listed(begin, visit):
    event = begin()
    event.tournament.enter_result(1, 1, [0, 0, 0, 0])
    event.tournament.start_clock(2, 90)
    page = visit("/desk")
    left_out = "Round 1: 1 of 2 results still out"
    expect(page.locator("#missing h3")).to_have_text(
        [left_out, "Round 2: 2 of 2 results still out"]
    )
    for table in (1, 2):
        event.tournament.enter_result(2, table, [0, 0, 0, 0])
    catch_up(page)
    expect(page.locator("#missing h3")).to_have_text([left_out, "Round 2: every result is in"])
    page.get_by_role("link", name="Round 1, table 2").click()
    expect(page.get_by_role("heading", name="Round 1, table 2")).to_be_visible()


def test_a_penalty_for_a_later_round_sends_nobody_there(begin, visit):
    event = begin()
    event.tournament.seat("draw", 3)
    page, name = at_desk(visit, event), event.names(2)[1]
    page.get_by_role("combobox", name="Player").select_option(name)
    page.get_by_role("combobox", name="Offence").select_option("late")
    page.get_by_role("combobox", name="In round").select_option("3")
    press(page, "Give the penalty")
    expect_told(page, "Round 3")
    page.goto(f"{event.origin}/tables?q={name}")
    expect(page.locator(".now")).to_have_text("Round 1 Table 2, South")


def test_a_deal_that_was_begun_before_its_table_changed_is_a_conflict(begin, visit):
    event, visit.refusals = begin("riichi:ema"), {409}
    desk, page = event.tournament, at_table(visit, event)
    choose(page, Enter="Deal by deal", What_happened="Draw")
    desk.withdraw(event.names()[0], 1)
    press(page, "Enter deal 1")
    expect_told(page, "Conflict")
    first = desk.add_deal(1, 1, 1, DRAW).event.id
    press(page, "Clear")
    expect(page.get_by_role("heading", name="Deal 2: East 2")).to_be_visible()
    choose(page, What_happened="Draw")
    desk.take_back_deal(1, 1, first)
    desk.add_deal(1, 1, 1, DRAW | {"tenpai": event.names()[:1]})  # now the dealer stays
    press(page, "Enter deal 2")
    expect_told(page, "has changed meanwhile")
    press(page, "Clear")
    expect(page.get_by_role("heading", name="Deal 2: East 1")).to_be_visible()
    assert event.logged() == ["withdrawal", "deal", "undo", "deal"]


def test_take_back_takes_one_deal_though_its_answer_is_lost(begin, visit):
    event, visit.refusals = begin(), {401, 502}
    for number in (1, 2, 3):
        event.tournament.add_deal(1, 1, number, DRAW)
    page = at_table(visit, event)
    for left, again in [(2, "Take back deal"), (1, "Send again")]:
        lose_the_answer(page, "take-back")
        press(page, f"Take back deal {left + 1}")
        expect_told(page, "It is safe to send this again")
        expect(page.locator(".running")).to_have_count(left)
        if again != "Send again":  # as after a restart of the server, with a new secret
            press(page, "Lock")
            page.get_by_role("button", name=again).click()
            expect_told(page, "without the referee's secret")
            unlock(page, event.secret)
            expect(page.get_by_text("Unlocked")).to_be_visible()
        page.get_by_role("button", name=again).click()
        expect_told(page, "Already entered")
        assert len(event.tournament.state().table(1, 1).deals) == left


def test_the_clock_and_undo_are_entered_once_though_their_answers_are_lost(begin, visit):
    event, visit.refusals = begin(), {502}
    page = at_desk(visit, event)
    for route, button, lines in [("clock", "Start the clock", 2), ("undo", "Undo event 2", 3)]:
        lose_the_answer(page, route)
        press(page, button)
        expect_told(page, "It is safe to send this again")
        expect(page.locator(".log li")).to_have_count(lines)
        press(page, button)
        expect_told(page, "Already entered")
    assert event.logged() == ["clock", "undo"]


def test_undoing_a_corrected_result_leaves_none_or_says_what_counts(begin, visit):
    event = begin()
    for table in (1, 2):
        event.tournament.enter_result(1, table, [8, -8, 0, 0])
        event.tournament.enter_result(1, table, [9, -9, 0, 0], correct=True)
    page = at_table(visit, event)
    press(page, "Undo the result")
    expect_told(page, "table 1 has no result")
    assert event.tournament.state().table(1, 1).result is None
    page.goto(f"{event.origin}/desk")
    press(page, "Undo event 5")
    expect_told(page, "event 4 counts again: 8 / -8 / 0 / 0")


def test_points_take_a_decimal_comma(begin, visit):
    event = begin()
    page = at_desk(visit, event)
    for name, typed in {"Player 03": "0,5", "Player 04": "0,500"}.items():
        page.get_by_role("combobox", name="Player").select_option(name)
        page.get_by_role("combobox", name="Offence").select_option(label="Points off the standings")
        page.get_by_role("textbox", name="Points to take off").fill(typed)
        press(page, "Give the penalty")
        expect(page.locator(".log li").first).to_contain_text(f"{name} loses 0.5")
    assert [line.points for line in standings(event.tournament.state())[-2:]] == [
        Fraction(-1, 2)
    ] * 2


def test_a_side_payment_takes_a_decimal_comma(begin, visit):
    event = begin("malaysian", players=3)
    page, (east, _, west) = at_table(visit, event), event.names()
    choose(page, Enter="Deal by deal")
    press(page, "+ Kong")
    choose(page.get_by_role("group", name="Event 1"), Player=east, Kind="Claimed", From=west)
    page.get_by_label("Each payer pays").fill("0,5")
    page.get_by_label("The wall ran out").check()
    press(page, "Enter deal 1")
    expect(page.locator(".story")).to_contain_text("for 0.5")


def test_an_amount_that_is_left_empty_is_asked_for_beside_its_field(begin, visit):
    event = begin()
    page = at_table(visit, event)

    def expect_asked_after(button):
        press(page, button)
        expect(page.get_by_text("Type the amount")).to_be_in_viewport()
        expect(page.get_by_label("To each opponent")).to_be_focused()
        expect(page.locator("#told")).to_be_empty()
        page.get_by_role("textbox", name="Deduction").fill("5")
        expect(page.get_by_text("Type the amount")).to_be_hidden()
        press(page, button)
        expect_told(page, "Entered")

    choose_penalty(page, "Another amount", event.names()[0])
    expect_asked_after("Enter deal 1")
    page.goto(f"{event.origin}/desk")
    page.get_by_role("combobox", name="Player").select_option("Player 03")
    page.get_by_role("combobox", name="Offence").select_option(label="Another amount, in one game")
    expect_asked_after("Give the penalty")
