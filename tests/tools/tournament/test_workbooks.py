"""Every cell of every xlsx export, for one table that plays two of three rounds."""

import io
from datetime import date

import pytest
from openpyxl import load_workbook

from mahjong_core import load_ruleset
from mahjong_tools.tournament import EXPORTS, Player, Tournament, export

PLAYERS = [
    Player("Ada Berg", "007", "SWE", "Foxes"),
    Player("Hugo de Wit", "", "NED", "Foxes", surname="de Wit"),
    Player("李娜", "12", "CHN", "=Pandas"),
]
IDS = {"Ada Berg": "007", "李娜": "12"}
# Each game's score, place and table points. Places are worth 4, 2, 1 and 0, and a tie shares them.
GAMES = {
    1: {
        "Ada Berg": (120, 1, 4),
        "Hugo de Wit": (-30, 2, 2),
        "李娜": (-40, 3, 1),
        "Cy": (-50, 4, 0),
    },
    2: {
        "李娜": (70, 1, 4),
        "Ada Berg": (-10, 2, 1.5),
        "Substitute 1": (-10, 2, 1.5),
        "Hugo de Wit": (-50, 4, 0),
    },
}
STANDINGS = [
    ("Place", "Name", "ID", "Country", "Team", "Table points", "Score", "Games", "Note"),
    (1, "Ada Berg", "007", "SWE", "Foxes", 4 + 1.5, 120 - 10, 2, None),
    (2, "李娜", "12", "CHN", "=Pandas", 1 + 4, -40 + 70, 2, None),
    (3, "Hugo de Wit", None, "NED", "Foxes", 2 + 0 - 1, -30 - 50, 2, "penalty"),  # of one point
    (4, "Cy", None, None, None, 0, -50, 1, None),
]
TEAMS = [
    ("Place", "Team", "Table points", "Score", "Games", "Players"),
    (1, "Foxes", 5.5 + 1, 110 - 80, 4, 2),
    (2, "=Pandas", 5, 30, 2, 1),
]


def seated(state, round_):
    return [player.name for player in state.table(round_, 1).players]


def scores(state, round_):
    return [GAMES[round_][name][0] for name in seated(state, round_)]


@pytest.fixture(scope="module")
def state(tmp_path_factory):
    path, players = tmp_path_factory.mktemp("event") / "e", [*PLAYERS, Player("Cy")]
    desk = Tournament.create(path, load_ruleset("cof"), players, 3, seed=1, title="Open")
    desk.substitute("Cy", 2, reason="ill")
    for round_ in GAMES:
        desk.enter_result(round_, 1, scores(desk.state(), round_))
    desk.fine("Hugo de Wit", 1)
    desk.undo(desk.fine("Ada Berg", 2).event.id, reason="=wrong player")
    return desk.set_details(city="Lund", country="SWE", start=date(2026, 3, 7), days=2).state


def results(state):
    rows = [
        ("Round", "Table", "Seat", "Name", "ID", "Substitute", "Score", "Place", "Table points")
    ]
    for round_ in (1, 2, 3):
        for seat, name in zip("ESWN", seated(state, round_), strict=True):
            outcome = GAMES[round_][name] if round_ in GAMES else (None, None, None)
            rows.append((round_, 1, seat, name, IDS.get(name), name == "Substitute 1", *outcome))
    return rows


def log(state):
    first, second = (" / ".join(map(str, scores(state, round_))) for round_ in GAMES)
    events = [
        ("Created: 4 players, 3 rounds, seed 1", None, None),
        ("Round 2: Substitute 1 plays for Cy", "ill", None),
        (f"Round 1, table 1: {first}", None, None),
        (f"Round 2, table 1: {second}", None, None),
        ("Hugo de Wit loses 1 in the standings", None, None),
        ("Ada Berg loses 2 in the standings", None, 7),
        ("Undoes event 6", "=wrong player", None),
        ("Details: city Lund, country SWE, start 2026-03-07, days 2", None, None),
    ]
    rows = [("Event", "Time", "What", "Reason", "Undone by")]
    for number, (event, cells) in enumerate(zip(state.log, events, strict=True), 1):
        rows.append((number, f"{event.time:%Y-%m-%dT%H:%M:%S}+00:00", *cells))
    return rows


def ema():
    header = ("Tournament name", "Number of participants", "Place", "Player's first name")
    header += ("Player's last name", "EMA number", "Table points", "Score", "EMA member")
    header += ("Country", "Date", "Countrycourt", "city", "mers", "shortname", "rules", "period")
    header += ("NbDays", "Extra")
    players = [
        (1, "Ada", "BERG", "007", 5.5, 110, "YES", "SWE"),
        (2, None, "李娜", "12", 5, 30, "YES", "CHN"),
        (3, "Hugo", "DE WIT", None, 1, -80, None, "NED"),
        (4, None, "CY", None, 0, -50, None, None),
    ]
    weight = 2  # a point a day, and nothing for so few players and countries
    event = ("08.03.2026", "SWE", "Lund", weight, "Open", "Chinese Official")
    event += ("07.03.2026 - 08.03.2026", 2, "NO")
    return [header, *(("Open", 4, *player, *event) for player in players)]


@pytest.mark.parametrize("name", [name for name in EXPORTS if name.endswith(".xlsx")])
def test_every_cell(state, name):
    expected = {
        "standings.xlsx": [("Table", STANDINGS)],
        "teams.xlsx": [("Table", TEAMS)],
        "results.xlsx": [("Table", results(state))],
        "ema.xlsx": [("Table", ema())],
        "report.xlsx": [
            ("Standings", STANDINGS),
            ("Teams", TEAMS),
            ("Results", results(state)),
            ("Log", log(state)),
        ],
    }
    # With `data_only`, text that was written as a formula would come back empty.
    book = load_workbook(io.BytesIO(export(state, name).content), data_only=True)
    assert [(sheet.title, list(sheet.values)) for sheet in book] == expected[name]
