"""The application: its sections, behind its guards."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from importlib.metadata import version

from fastapi import FastAPI
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from mahjong_core import Ruleset
from mahjong_tools.web import api
from mahjong_tools.web.guards import LOOPBACK_NAMES, MOST_BODY_BYTES, guarded
from mahjong_tools.web.handlers.offered import OfferedRulesets
from mahjong_tools.web.routing import refuse_http
from mahjong_tools.web.sections import Section, pages_router


def create_app(
    offered: Sequence[Ruleset] = (),
    sections: Sequence[Section] = (),
    hosts: Collection[str] | None = LOOPBACK_NAMES,
) -> ASGIApp:
    """The pages that need no event, and any further `sections`.

    `offered` rulesets join the installed ones, and the first is the default. `hosts` are the
    names that a request may call us by; None admits any.
    """
    app = FastAPI(
        title="mahjong-score",
        version=version("mahjong-score"),
        description=f"A request's body holds {MOST_BODY_BYTES:,} bytes at most.",
        docs_url=None,  # both would load their scripts from the internet
        redoc_url=None,
        redirect_slashes=False,
        exception_handlers={HTTPException: refuse_http},
    )
    app.state.offered = OfferedRulesets(offered)
    every = [api.SECTION, *sections]
    for section in every:
        app.include_router(section.router)
        for name, value in section.state.items():
            setattr(app.state, name, value)
    # An event's pages come first, since a phone shows only the start of the navigation.
    pages = [page for section in (*sections, api.SECTION) for page in section.pages]
    app.include_router(pages_router(pages))
    return guarded(app, hosts)
