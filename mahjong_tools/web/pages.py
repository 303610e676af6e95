"""The pages, their scripts and styles, and the tiles. All are in memory before any request."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from fastapi import APIRouter, HTTPException, Response
from jinja2 import Environment, PackageLoader, StrictUndefined

from mahjong_core.model.tiles import FLOWER, NAMES
from mahjong_core.render import tile_label, tile_svg
from mahjong_tools.web.routing import UI

_HERE = Path(__file__).parent
_TYPES = {".css": "text/css", ".js": "text/javascript"}
# Each picture's name, with its tile and what that stands for: `J-3p` is a joker for the 3 of dots.
_TILES = {
    **{name: (name, None) for name in (*NAMES, "back")},
    **{f"J-{name}": ("J", name) for name in NAMES[: FLOWER + 1]},
}
_FOR_A_DAY = {"Cache-Control": "max-age=86400"}
_TEMPLATES = Environment(
    loader=PackageLoader("mahjong_tools.web"), autoescape=True, undefined=StrictUndefined
)


class Page(NamedTuple):
    """Its content is `templates/NAME.html`; `static/NAME/` has its `main.js` and `style.css`."""

    path: str
    title: str
    name: str
    linked: bool = True  # from the navigation


class Section(NamedTuple):
    """A part of the site: its pages, its routes, and what those find in `app.state`."""

    pages: Sequence[Page]
    router: APIRouter
    state: Mapping[str, object] = {}


def site(pages: Sequence[Page]) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    assets = _assets()
    for page in pages:
        html = _TEMPLATES.get_template("layout.html").render(page=page, pages=pages)
        router.add_api_route(page.path, _sending(html), methods=["GET", "HEAD"])

    @router.get("/static/{name:path}")
    async def asset(name: str) -> Response:
        if name not in assets:
            raise HTTPException(404)
        return Response(**assets[name])

    @router.get(f"{UI}/tiles")
    async def tile_labels() -> dict[str, str]:
        return {name: tile_label(*tile) for name, tile in _TILES.items()}

    return router


def _assets() -> dict[str, dict[str, Any]]:
    """The arguments of `Response`, for each address under /static."""
    root = _HERE / "static"
    files = {
        path.relative_to(root).as_posix(): {"content": path.read_bytes(), "media_type": kind}
        for path in root.rglob("*")
        if (kind := _TYPES.get(path.suffix))
    }
    as_svg = {"media_type": "image/svg+xml", "headers": _FOR_A_DAY}
    return files | {
        f"tiles/{name}.svg": {"content": tile_svg(*tile), **as_svg} for name, tile in _TILES.items()
    }


def _sending(html: str) -> Callable[[], Response]:
    return lambda: Response(html, media_type="text/html")
