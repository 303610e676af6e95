"""The parts of what `serve` offers, and the routes for their pages, which are held in memory."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from fastapi import APIRouter, HTTPException, Response

from mahjong_tools.web.pages import Page, assets, html_of

_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FOR_A_DAY = {"Cache-Control": "max-age=86400"}


class Section(NamedTuple):
    """Some pages, their routes, and what those find in `app.state`."""

    pages: Sequence[Page]
    router: APIRouter
    state: Mapping[str, object] = {}


def pages_router(pages: Sequence[Page]) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    files = assets()
    for page in pages:
        router.add_api_route(page.path, _sending(html_of(page, pages)), methods=["GET", "HEAD"])

    @router.get("/static/{name:path}")
    async def asset(name: str) -> Response:
        if name not in files:
            raise HTTPException(404)
        headers = _FOR_A_DAY if name.startswith("tiles/") else None
        return Response(files[name], headers=headers, media_type=_TYPES[PurePosixPath(name).suffix])

    return router


def _sending(html: str) -> Callable[[], Response]:
    return lambda: Response(html, media_type="text/html")
