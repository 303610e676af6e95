"""The standings of a league, and after a cut, in Chromium."""

import httpx
from playwright.sync_api import expect

PLAYERS = [f"Player {number:02}" for number in range(1, 6)]


def test_a_league_has_standings_and_a_log(serve_event, visit):
    event = serve_event(league=True)
    visit.origin = event.origin
    page = visit("/projector")
    expect(page.get_by_text("after 0 games")).to_be_visible()
    event.tournament.enter_game(PLAYERS[:4], [30, 10, -10, -30])
    event.tournament.enter_game(PLAYERS[1:], [30, 10, -10, -30])
    page.goto(f"{event.origin}/standings")
    expect(page.locator("#players tbody tr").first).to_contain_text("Player 02")
    page.goto(f"{event.origin}/desk")
    expect(page.locator("#log")).to_contain_text("Player 01 30, Player 02 10")
    expect(page.locator("#start")).to_be_hidden()
    page.close()
    address = f"{event.origin}/ui/desk/standings?by=average&min_games=2"
    asked = httpx.get(address, trust_env=False).json()
    assert [line["points"] for line in asked["players"]] == ["3.0", "1.5", "0.5"]
    assert [line["name"] for line in asked["unranked"]] == ["Player 01", "Player 05"]


def test_those_who_made_the_cut_are_marked_and_come_first(serve_event, visit):
    event = serve_event()
    visit.origin = event.origin
    event.tournament.enter_result(1, 1, [30, 10, -10, -30])
    event.tournament.enter_result(1, 2, [40, 20, -20, -40])
    event.tournament.cut(4, "none", round_=2)
    page = visit("/standings")
    expect(page.locator("#players tbody small")).to_have_text(["top 4"] * 4 + [""] * 4)
    page.close()
