"""What the pages to print say, as a browser would parse them."""

from html.parser import HTMLParser

import pytest

from mahjong_core import load_ruleset
from mahjong_tools.tournament import Player, Tournament, export

NAMES = ["<script>alert(1)</script>", "{{ 7 * 7 }}", 'A &amp; "B"', "</td><td>O'Roux"]
TITLE = "</title><u>Open"


class Page(HTMLParser):
    def __init__(self, state, name):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(export(state, f"{name}.html").content.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        if data.strip():
            self.texts.append(data)


def event(folder, ruleset):
    players = [Player(name, f"<i>{at}", "<i>SWE", "<i>Red") for at, name in enumerate(NAMES)]
    return Tournament.create(folder / "e", load_ruleset(ruleset), players, 1, seed=1, title=TITLE)


@pytest.mark.parametrize("name", ["seating", "cards", "sheets", "standings"])
def test_what_people_typed_stays_text(tmp_path, name):
    page = Page(event(tmp_path, "cof").state(), name)
    assert set(NAMES) <= set(page.texts)
    assert page.texts[0].startswith(f"{TITLE}: ")
    assert page.tags.isdisjoint({"script", "u", "i"})


def test_a_line_of_the_standings(tmp_path):
    state = event(tmp_path, "cof").enter_result(1, 1, [120, -30, -40, -50]).state
    texts, winner = Page(state, "standings").texts, state.table(1, 1).players[0].name
    at = texts.index(winner)
    assert texts[at - 1 : at + 6] == ["1", winner, "<i>SWE", "<i>Red", "4", "120", "1"]
    assert "Teams" in texts


@pytest.mark.parametrize(
    ("ruleset", "sticks", "moves"), [("cof", False, True), ("riichi:ema", True, False)]
)
def test_a_score_sheet_follows_the_rules(tmp_path, ruleset, sticks, moves):
    texts = Page(event(tmp_path, ruleset).state(), "sheets").texts
    assert ("Sticks left" in texts) == sticks
    assert texts[-1].startswith("Dealer first") == moves


@pytest.mark.parametrize(("ruleset", "lines"), [("cof", 20), ("taiwanese", 34), ("sichuan", 34)])
def test_a_long_game_gets_more_lines(tmp_path, ruleset, lines):
    page = export(event(tmp_path, ruleset).state(), "sheets.html").content.decode()
    assert page.count("<tr>") == lines + 5  # the heading, start, penalties, final score, signatures
    assert ("a line for each win and each kong" in page) == (ruleset == "sichuan")
