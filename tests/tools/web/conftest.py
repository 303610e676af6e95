"""A real server, and a real Chromium that fails a test on any stray request or error.

To browse another application, override `origin` in the test module, using `serving`.
"""

import os
import re
import runpy
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode

import httpx
import pytest
from playwright.sync_api import expect

from mahjong_core import load_ruleset
from mahjong_tools.tournament import Player, Tournament
from mahjong_tools.web.app import create_app
from mahjong_tools.web.desk import desk_section
from mahjong_tools.web.desk.secret import Secret

TOOLS = runpy.run_path(str(Path(__file__).parents[3] / "scripts" / "screenshots.py"))
SCREENS = {
    "phone": {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True},
    "small phone": {"viewport": {"width": 320, "height": 568}, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "projector": {"viewport": {"width": 1920, "height": 1080}},
}
HOUSE_RULES = """
extends: cof
options: {minimum: 6}
patterns:
  half-flush: {value: 8, name: "<img src=x onerror=alert(1)>"}
"""
expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def serving():
    """`with serving(app) as origin:`"""
    return TOOLS["serving"]


@pytest.fixture(scope="session")
def origin(serving):
    with serving(create_app()) as address:
        yield address


@pytest.fixture(scope="session")
def house_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("house") / "club.yaml"
    path.write_text(HOUSE_RULES)
    return path


@pytest.fixture(scope="session")
def house_origin(serving, house_file):
    with serving(create_app([load_ruleset(house_file)])) as address:
        yield address


@dataclass
class Served:
    """An event behind a server. `tournament` is a second handle, as the command line has."""

    tournament: Tournament
    secret: str
    origin: str

    def names(self, table=1):
        return [player.name for player in self.tournament.state().table(1, table).players]

    def logged(self):
        return [event.kind for event in self.tournament.state().log[1:]]


@pytest.fixture
def serve_event(serving, tmp_path):
    """`serve_event("riichi", players=12)`; `players` may also be a list."""

    def start(ruleset="cof", players=8, title="Spring Open", address=None, league=False):
        if isinstance(players, int):
            players = [Player(f"Player {number:02}") for number in range(1, players + 1)]
        path, secret = tmp_path / "event.mjt", Secret()
        if league:
            made = Tournament.create_league(path, load_ruleset(ruleset), players, title=title)
        else:
            made = Tournament.create(path, load_ruleset(ruleset), players, 2, seed=1, title=title)
        app = create_app(sections=[desk_section(Tournament(path), secret, address)])
        return Served(made, secret.text, servers.enter_context(serving(app)))

    with ExitStack() as servers:
        yield start


@pytest.fixture(scope="module")
def client(origin):
    with httpx.Client(base_url=origin, trust_env=False, timeout=30) as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    """For one module only: while Playwright runs, its event loop holds this thread."""
    if not (path := TOOLS["find_chromium"]()):
        required = os.environ.get("CI", "").lower() in ("true", "1")
        (pytest.fail if required else pytest.skip)(TOOLS["NO_BROWSER"])
    with TOOLS["chromium"](path) as browser:
        yield browser


class Visitor:
    """Opens pages. `refusals` holds the statuses that the test provokes on purpose."""

    def __init__(self, context, origin, patience=None):
        self.context, self.origin, self.patience = context, origin, patience
        self.refusals, self.faults = set(), []
        context.on("request", self._requested)
        context.on("console", self._logged)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))

    def __call__(self, path="/", **query):
        page = self.context.new_page()
        page.goto(self.origin + path + (f"?{urlencode(query, doseq=True)}" if query else ""))
        expect(page.locator("main")).not_to_have_attribute(
            "aria-busy", "true", timeout=self.patience
        )
        return page

    def _requested(self, request):
        if not request.url.startswith(f"{self.origin}/"):
            self.faults.append(f"a request left for {request.url}")

    def _logged(self, message):
        status = re.search(r"responded with a status of (\d+)", message.text)
        if message.type == "error" and not (status and int(status[1]) in self.refusals):
            self.faults.append(message.text)


@pytest.fixture
def screen():
    return "phone"


@pytest.fixture(scope="module")
def new_visitor(browser):
    """`with new_visitor(origin) as visit:` is a device that has been nowhere."""

    @contextmanager
    def arrive(origin, screen="phone", patience=None):
        with browser.new_context(**SCREENS[screen]) as context:
            visitor = Visitor(context, origin, patience)
            yield visitor
            assert visitor.faults == []

    return arrive


@pytest.fixture
def visit(new_visitor, origin, screen):
    """`visit("/rules", q="pung")` gives a page; parametrize `screen` for more than the phone."""
    with new_visitor(origin, screen) as visitor:
        yield visitor


@pytest.fixture
def begin(serve_event, visit):
    """As `serve_event`, and `visit` then opens that event's pages."""

    def start(*arguments, **keywords):
        event = serve_event(*arguments, **keywords)
        visit.origin = event.origin
        return event

    yield start
    for page in visit.context.pages:  # or they would go on asking a server that has stopped
        page.close()
