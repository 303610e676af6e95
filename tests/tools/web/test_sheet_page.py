"""The score sheet, in Chromium on a phone."""

import json
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from desk_steps import choose, fits_across, press
from playwright.sync_api import expect
from sheet_steps import (
    SHORT_GAME_SCORES,
    enter,
    expect_final,
    expect_totals,
    open_file,
    play_a_short_game,
    save_file,
    start_game,
    tap,
    tap_hand,
    type_figures,
)

from mahjong_tools.cli.game import command as game_command
from mahjong_tools.game import replay_file

GAMES = Path(__file__).parents[3] / "fixtures" / "games"
# Opens each deal for correction, saves it as it was filled in, and gives any complaints.
CORRECT_EVERY_DEAL = """async (deals) => {
  const main = document.querySelector("main");
  const press = async (button) => {
    button.click();
    do await new Promise((resolve) => setTimeout(resolve)); while (main.ariaBusy === "true");
  };
  for (let deal = 1; deal <= deals; deal++) {
    await press(main.querySelector(`[aria-label="Correct deal ${deal}"]`));
    await press(main.querySelector("#form .primary"));
    if (!main.querySelector("#last").textContent.includes(`Deal ${deal} corrected`)) {
      return `deal ${deal}: ${main.querySelector("#form").innerText}`;
    }
  }
}"""


def scores_of(path):
    printed = CliRunner().invoke(game_command, [str(path), "--json"]).output
    return list(json.loads(printed)["scores"].values())


def opened(visit, path):
    page = visit("/sheet")
    open_file(page, path)
    expect(page.locator(".sheet")).to_be_visible()
    return page


def event(page, number):
    return page.get_by_role("group", name=f"Event {number}")


def test_a_whole_game_is_kept_and_saved(visit, tmp_path):
    page = visit("/sheet")
    play_a_short_game(page)
    page.get_by_text("The hand of Cleo").click()
    expect(page.locator(".counted")).to_contain_text("Pinfu")
    assert fits_across(page)
    assert scores_of(save_file(page, tmp_path)) == SHORT_GAME_SCORES


def test_winners_keep_their_own_hands_and_a_typed_one_outlives_a_reload(visit):
    page = visit("/sheet")
    start_game(page, "riichi:tenhou")
    bram, cleo = (page.get_by_role("group", name=f"The hand of {one}") for one in ("Bram", "Cleo"))
    choose(page, Winner="Bram", From="Dara")
    type_figures(bram, han=2, fu=30)
    expect(bram).to_contain_text("Anything that the rules add to a payment is added for you")
    choose(page, Winner="Cleo")
    type_figures(cleo, han=5)
    for name in ("Bram", "Cleo", "Bram", "Cleo"):  # both off, and on again
        page.get_by_role("group", name="Winner").get_by_label(name).click()
    enter(page, 1)
    expect_totals(page, 25_000, 27_000, 33_000, 15_000)

    choose(page, Winner="Cleo", From="Dara", Scored="By its tiles")
    page.get_by_role("textbox", name="Hand as text").fill("123m456p2355789s +4s")
    page.reload()
    enter(page, 2)
    expect_totals(page, 25_000, 27_000, 34_000, 14_000)


def test_a_pasted_situation_is_refused_and_not_dropped(visit):
    page = visit("/sheet")
    start_game(page, "cof")
    choose(page, Winner="Cleo", From="Dara")
    tap_hand(page, "1m")
    box = page.get_by_role("textbox", name="Hand as text")
    box.fill("[CCC,2]123456789mEE|EE0010|")
    box.press("Enter")
    expect(page.get_by_text("also says how the hand was won")).to_be_visible()
    press(page, "Enter deal 1")
    expect(page.get_by_text("Not entered: the typed hand")).to_be_visible()


def test_every_released_sheet_opens_whole_and_each_deal_fills_its_form(visit, tmp_path):
    page = visit("/sheet")
    for path in sorted(GAMES.iterdir()):
        before = replay_file(path)
        page.locator("#file").set_input_files(path)
        expect(page.locator("#about")).to_contain_text(before.rules.title)
        assert page.evaluate(CORRECT_EVERY_DEAL, len(before.lines)) is None, path.name
        after = replay_file(save_file(page, tmp_path))
        assert after.to_dict(needs=False) == before.to_dict(needs=False), path.name
        assert [line.written for line in after.lines] == [line.written for line in before.lines]
        assert after.title == before.title
    expect(page.locator(".games li")).to_have_count(len(list(GAMES.iterdir())) - 1)


def test_rare_keys_outlive_a_correction_and_new_names(visit, tmp_path):
    path = tmp_path / "rare.yaml"
    path.write_text(
        """
        Ruleset: MCR
        players: [Søren, constructor, __proto__, "<b>Di"]
        deals:
          - {Winner: soren, self-draw: yes, hand: "[CCC,2]123456789mEE|EE1010|", note: at last}
          - winner: constructor
            discarder: <B>DI
            hand: 123456789m234p55s
            flags: Last-tile
            flowers: 2
            penalties:
              - {penalty: Spilt tea, player: __proto__, pays: {soren: 15}, times: 2}
              - {penalty: False win, player: Søren, deduction: 0}
            written: {SØREN: 1}
        """,
        "utf-16",
    )
    page, before = opened(visit, path), replay_file(path)
    assert page.evaluate(CORRECT_EVERY_DEAL, 2) is None
    expect(page.locator("#board")).to_contain_text("first go wrong at deal 2")
    press(page, "Names and rules")
    page.get_by_label("East", exact=True).fill("Ann")
    press(page, "Save")
    expect(page.locator("thead th").first).to_have_text("Ann")
    after = replay_file(save_file(page, tmp_path))
    told = json.dumps(before.to_dict(needs=False), ensure_ascii=False).replace("Søren", "Ann")
    assert after.to_dict(needs=False) == json.loads(told)


def test_a_correction_that_undoes_later_deals_names_them_and_loses_none(visit, tmp_path):
    path = tmp_path / "bust.yaml"
    path.write_text(
        """
        ruleset: riichi:tenhou
        players: [Aiko, Bram, Cleo, Dara]
        deals:
          - {winner: Bram, discarder: Cleo, han: 1, fu: 30}
          - {draw: exhaustive, tenpai: [Dara]}
          - {winner: Aiko, discarder: Dara, han: 5}
        """
    )
    page = opened(visit, path)
    press(page, "Correct deal 1")
    expect(page.get_by_role("textbox", name="Fu")).to_have_value("30")
    choose(page, From="Bram")
    press(page, "Save the correction")
    expect(page.locator(".refusal")).to_contain_text("cannot also be the discarder")
    expect(page.locator(".refusal")).to_be_in_viewport()
    choose(page, From="Cleo")
    type_figures(page, han=13)
    press(page, "Save the correction")
    expect(page.locator("#board")).to_contain_text("Deal 2 cannot stand. The game ended")
    expect(page.locator("#board")).to_contain_text("Deals 2 to 3 are kept")
    expect(page.locator(".uncounted").last).to_contain_text("winner Aiko, han 5, discarder Dara")
    assert len(yaml.safe_load(save_file(page, tmp_path).read_text())["deals"]) == 3

    page.reload()
    press(page, "Undo")
    expect_totals(page, 32_300, 25_000, 23_000, 19_700)
    press(page, "Correct deal 2")
    press(page, "Remove this deal")
    expect_totals(page, 33_000, 26_000, 24_000, 17_000)
    press(page, "Correct deal 1")
    press(page, "Insert a deal before it")
    choose(page, What_happened="Draw", Tenpai="Aiko")
    press(page, "Insert the deal")
    expect_totals(page, 36_000, 25_300, 22_700, 16_000)
    press(page, "End the game here")
    expect(page.locator(".final td.name")).to_have_text(["Aiko", "Bram", "Cleo", "Dara"])
    press(page, "Play on")
    expect(page.locator(".dealer")).to_contain_text("Cleo")


def test_classical_losers_score_by_tiles_or_by_figure(visit, tmp_path):
    page = visit("/sheet")
    start_game(page, "classical")
    choose(page, Winner="Bram", From="Aiko")
    type_figures(page, points=32)
    choose(page, Winner="Dara")  # the hand goes along
    choose(page, What_happened="Draw")
    choose(page, What_happened="Win")
    expect(page.get_by_role("textbox", name="Points")).to_have_value("32")
    page.get_by_role("textbox", name="Score of Aiko").fill("4")
    page.get_by_role("textbox", name="Score of Bram").fill("8")
    press(page, "Tap the tiles: Score of Cleo")
    tap(page, "111m258p258s1234z")  # a concealed pung of terminals is worth 8
    page.reload()
    enter(page, 1)
    expect_totals(page, -80, -24, -24, 128)
    assert scores_of(save_file(page, tmp_path)) == [-80, -24, -24, 128]


def test_a_half_entered_deal_of_events_outlives_its_tab(visit):
    page = visit("/sheet")
    start_game(page, "sichuan", deals=1)
    press(page, "+ Win")
    choose(event(page, 1), Winner="Dara", From="Self-draw")
    type_figures(event(page, 1), fan=1)
    choose(page, Winner="Bram")
    page.get_by_role("group", name="Winner").get_by_label("Dara").uncheck()
    press(page, "+ Kong")
    event(page, 2).get_by_role("button", name="Move up").click()
    choose(event(page, 1), Kind="Claimed")
    page.close()

    page = visit("/sheet")
    choose(event(page, 1), Player="Aiko", From="Bram")
    page.get_by_label("The wall ran out").check()
    page.get_by_role("textbox", name="Ready hand of Aiko").fill("2")
    page.get_by_role("textbox", name="Ready hand of Cleo").fill("123456789m1235p")
    enter(page, 1)
    # The kong pays 2 and the self-draw 3 from each. Dara, not ready, pays 4 and 1.
    expect_final(page, ("Bram", 7, 4), ("Aiko", 3, 3), ("Cleo", -2, 2), ("Dara", -8, 1))


@pytest.mark.parametrize("screen", ["small phone"])
def test_three_players_add_a_payment_that_they_forgot(visit):
    page = visit("/sheet")
    start_game(page, "malaysian", ["Aini", "Boon", "Chong"])
    press(page, "+ Win")
    choose(event(page, 1), Winner="Boon", From="Aini", Scored="By its tiles")
    assert fits_across(page)
    type_figures(page, fan=6)
    enter(page, 1)
    expect_totals(page, -18, 18, 0)
    press(page, "Correct deal 1")
    press(page, "+ Kong")
    choose(event(page, 1), Player="Aini", Kind="Claimed", From="Chong")
    page.get_by_label("Each payer pays").fill("0,5")
    press(page, "Save the correction")
    expect_totals(page, -17.5, 18, -0.5)


def test_two_tabs_keep_one_game_and_a_new_game_keeps_the_old(visit):
    page = visit("/sheet")
    start_game(page, "cof")
    other = visit("/sheet")
    choose(page, Winner="Bram", From="Cleo")
    type_figures(page, fan=12)
    expect(other.get_by_role("textbox", name="Fan")).to_have_value("12")

    held = []
    other.route("**/ui/sheet", lambda route: held.append(route), times=1)
    with other.expect_request("**/ui/sheet"):
        press(other, "Enter deal 1")
    type_figures(page, fan=24)
    enter(page, 1)
    expect_totals(other, -8, 48, -32, -8)
    held.pop().continue_()
    expect(other.locator("#trouble")).to_contain_text("changed in another tab")
    expect_totals(page, -8, 48, -32, -8)
    other.close()

    choose(page, Winner="Dara")
    press(page, "New game")
    start_game(page, "hk")
    press(page, "Open Aiko, Bram, Cleo, Dara")
    expect_totals(page, -8, 48, -32, -8)
    expect(page.get_by_role("group", name="Winner").get_by_label("Dara")).to_be_checked()


def test_the_game_takes_taps_while_the_handlers_are_silent(visit):
    page = opened(visit, GAMES / "cof.yaml")
    unreadable = "mahjong-score/score-sheet/1/cut-short"
    page.evaluate("key => localStorage.setItem(key, '{\"sheet\": {')", unreadable)
    held = []
    page.route("**/ui/sheet", lambda route: held.append(route))
    page.reload()
    expect_totals(page, 13, 57, -53, -27)
    expect(page.locator(".games")).to_contain_text("A game that cannot be read")
    choose(page, Winner="Marta", From="Lin")
    tap_hand(page, "123456789m234p5s")
    choose(page, Winner="Wei")
    page.unroute("**/ui/sheet")
    tap(page, "5s")

    # A text that was refused is not the hand, so the deal waits for it.
    box = page.get_by_role("textbox", name="Hand as text")
    box.fill("11111m")
    box.press("Enter")
    press(page, "Enter deal 7")
    expect(box).to_be_focused()
    page.locator(".keypad").get_by_role("button", name="Undo").click()
    enter(page, 7)
    expect_totals(page, 13 + 45, 57 - 29, -53 - 8, -27 - 8)  # 21 fan
    assert page.evaluate("key => localStorage.getItem(key)", unreadable) == '{"sheet": {'


def test_a_sheet_finds_its_house_rules_on_the_device_and_keeps_to_them(visit, tmp_path):
    def keep(rules):
        keeping = "async text => (await import('./static/shared/kept.js'))"
        page.evaluate(keeping + ".keepRules('club.yaml', text)", rules)

    house, path = "extends: cof\noptions: {base-payment: 1}", tmp_path / "night.yaml"
    deal = {"winner": "A", "discarder": "B", "fan": 8}
    path.write_text(json.dumps({"ruleset": "./club.yaml", "players": [*"ABCD"], "deals": [deal]}))
    page, visit.refusals = visit("/sheet"), {400}
    page.locator("#file").set_input_files(GAMES.parent / "cof.yaml")
    expect(page.locator("#trouble")).to_contain_text("cof.yaml: ")
    open_file(page, path)
    expect(page.locator("#form")).to_contain_text("./club.yaml, which this device does not have")
    page.get_by_role("combobox", name="Rules").select_option("cof")
    press(page, "Open with these rules")
    expect_totals(page, 32, -16, -8, -8)
    keep(house)
    open_file(page, path)
    expect_totals(page, 11, -9, -1, -1)
    expect(page.locator("#about")).to_have_text("Chinese Official · club.yaml")

    keep(house.replace("1", "2"))
    page.reload()
    save_file(page, tmp_path, "Save its house rules")
    assert scores_of(save_file(page, tmp_path)) == [11, -9, -1, -1]
    press(page, "Score by the new rules")
    expect_totals(page, 14, -10, -2, -2)


def test_a_browser_without_room_plays_on_and_says_so(visit):
    visit.context.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    page = visit("/sheet")
    start_game(page, "zung-jung")
    choose(page, What_happened="Draw")
    enter(page, 1)
    expect(page.locator("#warnings")).to_contain_text("Save the game as a file")
