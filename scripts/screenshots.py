"""Remake docs/images/scorer.png from the real page. The browser tests borrow its helpers."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from urllib.parse import urlencode

from playwright.sync_api import Browser, sync_playwright
from starlette.types import ASGIApp

from mahjong_tools.web.app import create_app
from mahjong_tools.web.server import Listener

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "scorer.png"
CASE = {"ruleset": "cof", "hand": "(777z) 123456789m1z +1z", "seat": "S", "discarder": "W"}
NO_BROWSER = (
    "no Chromium found: install it (apt install chromium), or set CHROMIUM to a browser's path"
)
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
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


def main() -> None:
    if not (path := find_chromium()):
        raise SystemExit(NO_BROWSER)
    with serving(create_app()) as origin, chromium(path) as browser:
        page = browser.new_page(viewport={"width": 1080, "height": 776})
        page.goto(f"{origin}/?{urlencode(CASE)}", wait_until="networkidle")
        page.get_by_role("button", name="Pure Straight").click()
        page.screenshot(path=PICTURE, animations="disabled")
    print(f"Wrote {PICTURE.name}: {PICTURE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
