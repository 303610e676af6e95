"""The pages, their scripts and styles, and the tiles: the same files, served or written out."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from mahjong_core.render import tile_svg
from mahjong_tools.web.handlers.tiles import PICTURES

_STATIC = Path(__file__).with_name("static")
TEMPLATES = Environment(
    loader=PackageLoader("mahjong_tools.web"), autoescape=True, undefined=StrictUndefined
)


class Page(NamedTuple):
    """Its content is `templates/NAME.html`; `static/NAME/` has its `main.js` and `style.css`."""

    path: str
    title: str
    name: str
    linked: bool = True  # from the navigation


# Those that need no event, in the order of the navigation.
PAGES = [
    Page("/", "Scorer", "scorer"),
    Page("/sheet", "Score sheet", "sheet"),
    Page("/rules", "Rule book", "rulebook"),
    Page("/advice", "Advice", "advice"),
    Page("/practice", "Practice", "practice"),
    Page("/house", "House rules", "house"),
]


def html_of(page: Page, pages: Sequence[Page], *, is_site: bool = False) -> str:
    return TEMPLATES.get_template("layout.html").render(page=page, pages=pages, is_site=is_site)


def assets() -> dict[str, bytes]:
    """The scripts, styles and tiles, by their names under `static/`."""
    files = {
        path.relative_to(_STATIC).as_posix(): path.read_bytes()
        for path in sorted(_STATIC.rglob("*"))
        if path.suffix in (".css", ".js")
    }
    return files | {
        f"tiles/{name}.svg": tile_svg(*tile).encode() for name, tile in PICTURES.items()
    }
