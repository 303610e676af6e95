"""Remake the pictures in docs/images from the real pages. The browser tests borrow its helpers."""

from __future__ import annotations

import os
import random
import shutil
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.parse import urlencode

from playwright.sync_api import Browser, sync_playwright
from starlette.types import ASGIApp

from mahjong_core import load_ruleset
from mahjong_core.render import tile_svg
from mahjong_tools.tournament import Player, Tournament
from mahjong_tools.web.app import create_app
from mahjong_tools.web.desk import desk_section
from mahjong_tools.web.desk.secret import Secret
from mahjong_tools.web.server import Listener

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SITE = Path(__file__).parents[1] / "mahjong_tools" / "site"
CASE = {"ruleset": "cof", "hand": "(777z) 123456789m1z +1z", "seat": "S", "discarder": "W"}
UNFINISHED = {"ruleset": "riichi", "hand": "2346789m234p5s11z"}
GAME = """
ruleset: riichi:ema
players: [Aiko, Bram, Cleo, Dara]
deals:
  - {draw: exhaustive, tenpai: [Bram], riichi: [Bram]}
  - {winner: Cleo, discarder: Dara, hand: 123m456p23789s55s +4s, dora: 1m, riichi: [Cleo]}
  - {winner: Aiko, self_draw: true, han: 3, fu: 40}
"""
NO_BROWSER = (
    "no Chromium found: install it (apt install chromium), or set CHROMIUM to a browser's path"
)
# The headless shell opens a page in little more than half the time.
_BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def find_chromium() -> str | None:
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else _BROWSERS
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(path: str) -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=_OFFLINE) as browser,
    ):
        yield browser


@contextmanager
def serving(app: ASGIApp) -> Iterator[str]:
    """Serves on a free port of this computer, and gives the origin."""
    listener = Listener("127.0.0.1", 0)
    server = listener.server(app)
    thread = Thread(target=server.run, args=([listener.socket],))
    thread.start()
    try:
        yield listener.urls()[0].rstrip("/")
    finally:
        server.should_exit = True
        thread.join()


def example_event(path: Path) -> Tournament:
    """Made-up players and scores, with the third round's clock running."""
    given = ("Ada", "Bo", "Chen", "Dara", "Émile", "Fang", "Gita", "Hana")
    family = ("Berg", "Lind", "Wei", "Novak", "Roux", "Sato", "Rao", "Moreau", "Kim")
    players = [Player(f"{given[n % 8]} {family[n % 9]}") for n in range(32)]
    event = Tournament.create(path, load_ruleset("cof"), players, 4, seed=1, title="Example Open")
    dice = random.Random(1)
    for table in event.state().tables():
        if table.round < 3:
            scores = [dice.randint(-120, 120) for _ in range(3)]
            event.enter_result(table.round, table.number, [*scores, -sum(scores)])
    event.start_clock(3, 90)
    return event


def draw_icons(browser: Browser) -> None:
    """The red dragon on the felt, well within the circle that a phone may cut out."""
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(
            "<style>body {margin: 0; height: 100vh; display: grid; place-items: center;"
            f" background: #1f5c47}} svg {{width: auto; height: 60vh}}</style>{tile_svg('7z')}"
        )
        page.screenshot(path=SITE / f"icon-{size}.png")


def draw_phones(browser: Browser, origin: str, folder: Path) -> None:
    """The scorer, a score sheet and advice, side by side."""
    phone = {"viewport": {"width": 375, "height": 667}, "device_scale_factor": 2, "is_mobile": True}
    (folder / "game.yaml").write_text(GAME, "utf-8")
    shots = []
    for path in (f"?{urlencode(CASE)}", "sheet", f"advice?{urlencode(UNFINISHED)}"):
        page = browser.new_page(**phone)
        page.goto(f"{origin}/{path}", wait_until="networkidle")
        if path == "sheet":
            page.locator("#file").set_input_files(folder / "game.yaml")
            page.get_by_role("button", name="Enter deal 4").wait_for()
        if path.startswith("advice"):
            page.locator("#advised").evaluate("advised => advised.scrollIntoView()")
        shots.append(b64encode(page.screenshot(animations="disabled")).decode())
    page = browser.new_page(viewport={"width": 1239, "height": 693})
    page.set_content(
        "<style>body {margin: 5px; display: flex; gap: 28px}"
        " img {width: 375px; border: 8px solid #222; border-radius: 26px}</style>"
        + "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
    )
    page.screenshot(path=IMAGES / "phones.png", omit_background=True)


def main() -> None:
    if not (path := find_chromium()):
        raise SystemExit(NO_BROWSER)
    with TemporaryDirectory() as folder:
        desk = desk_section(example_event(Path(folder, "example.mjt")), Secret())
        with chromium(path) as browser:
            draw_icons(browser)
            with serving(create_app()) as origin:
                draw_phones(browser, origin, Path(folder))
                page = browser.new_page(viewport={"width": 1080, "height": 776})
                page.goto(f"{origin}/?{urlencode(CASE)}", wait_until="networkidle")
                page.get_by_role("button", name="Pure Straight").click()
                page.screenshot(path=IMAGES / "scorer.png", animations="disabled")
            with serving(create_app(sections=[desk])) as origin:
                page = browser.new_page(viewport={"width": 1088, "height": 612})
                page.goto(f"{origin}/projector", wait_until="networkidle")
                page.screenshot(path=IMAGES / "standings.png")
    print(f"Wrote the pictures in {IMAGES}, and the site's icons")


if __name__ == "__main__":
    main()
