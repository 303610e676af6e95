"""axe finds no serious fault on any page, light or dark."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from sheet_steps import start_game

WIN = {"ruleset": "riichi", "hand": "123456789m234p5s +5s", "flags": "riichi", "dora": "1m"}
VISITS = [
    ("/", WIN),
    ("/", WIN | {"tab": "compare"}),
    ("/", WIN | {"tab": "check", "claim": "mangan"}),
    ("/", {"ruleset": "classical", "hand": "123456789m234p5s"}),
    ("/rules", {"ruleset": "chinitsu"}),
    ("/rules", {"ruleset": "cof", "q": "flush", "pattern": "half-flush"}),
    ("/advice", {"ruleset": "riichi", "hand": "12356789m234p55s1z"}),
    ("/practice", {"ruleset": "cof", "seed": 7}),
    ("/house", {}),
]


def serious_faults(page):
    page.wait_for_load_state("networkidle")
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    page.emulate_media(reduced_motion="reduce")
    light = Axe().run(page, options={"preload": False}).response["violations"]
    page.emulate_media(color_scheme="dark")
    contrast = {"preload": False, "runOnly": ["color-contrast"]}
    dark = Axe().run(page, options=contrast).response["violations"]
    return [
        (fault["id"], node["html"], node["failureSummary"])
        for fault in light + dark
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]


@pytest.mark.parametrize(("path", "query"), VISITS)
def test_a_page(visit, path, query):
    assert serious_faults(visit(path, **query)) == []


def test_the_score_sheet(visit):
    page = visit("/sheet")
    assert serious_faults(page) == []
    start_game(page, "riichi:ema")
    assert serious_faults(page) == []


def test_the_pages_of_an_event(begin, visit):
    begin("riichi")
    for path in ("/tables", "/table?round=1&table=1", "/standings", "/desk"):
        assert serious_faults(visit(path)) == [], path
