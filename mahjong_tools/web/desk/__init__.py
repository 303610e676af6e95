"""The tournament desk: its pages, open reading, and writing for those who have the secret."""

from __future__ import annotations

import json
from collections.abc import Collection, Sequence
from contextlib import suppress
from threading import Lock

from fastapi import APIRouter
from starlette.concurrency import run_in_threadpool
from starlette.types import ASGIApp, Receive, Scope, Send

from mahjong_core import Ruleset
from mahjong_core.scoring.ruleset import restore_ruleset
from mahjong_tools.tournament import EventFileError, Tournament
from mahjong_tools.web.app import create_app
from mahjong_tools.web.desk import games, making, organising, reading, writing
from mahjong_tools.web.desk.secret import Secret
from mahjong_tools.web.desk.served import Desk
from mahjong_tools.web.guards import LOOPBACK_NAMES
from mahjong_tools.web.pages import Page
from mahjong_tools.web.sections import Section

_PAGES = [
    Page("/tables", "Tables", "tables"),
    Page("/table", "Table", "table", linked=False),
    Page("/standings", "Standings", "standings"),
    Page("/projector", "Projector", "projector", linked=False),
    Page("/desk", "Desk", "desk"),
    Page("/organise", "Organise", "organise", linked=False),
]
_LEAGUE_PAGES = [page for page in _PAGES if page.name not in ("tables", "table")]
# A projector may be set up first. Such pages wait for the event, and nothing links to them yet.
_PAGES_WITHOUT_EVENT = [
    *(page._replace(linked=False) for page in _PAGES if page.name not in ("desk", "organise")),
    Page("/desk", "Desk", "new-event"),
    Page("/organise", "Organise", "new-event", linked=False),
]


def event_rules(tournament: Tournament) -> Ruleset:
    """The event's rules, renamed for the scorer: a preset's name would drop their options."""
    stored = json.loads(tournament.state().rules.definition)
    return restore_ruleset(json.dumps(stored | {"name": "This event"}))


def desk_section(tournament: Tournament, secret: Secret, address: str | None = None) -> Section:
    """`address` is where the room's phones find the server, if they can."""
    return _section(Desk(tournament.path, secret, address, tournament), tournament)


def _section(desk: Desk, tournament: Tournament | None) -> Section:
    router = APIRouter()
    for part in (reading, writing, organising, games, making):
        router.include_router(part.router)
    if not tournament:
        pages = _PAGES_WITHOUT_EVENT
    else:
        pages = _LEAGUE_PAGES if tournament.state().is_league else _PAGES
    return Section(pages, router, {"desk": desk})


class EventApp:
    """The whole application for an event. It is built anew when that is made or abandoned."""

    def __init__(
        self,
        desk: Desk,
        offered: Sequence[Ruleset] = (),
        hosts: Collection[str] | None = LOOPBACK_NAMES,
    ) -> None:
        self._desk, self._offered, self._hosts = desk, offered, hosts
        self._building = Lock()
        self._built = self._build(desk.find())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        tournament, app = self._built
        if not tournament or tournament is not self._desk.opened:
            app = await run_in_threadpool(self._catch_up)
        await app(scope, receive, send)

    def _catch_up(self) -> ASGIApp:
        # A file that cannot be used is for the desk's routes to report: the scorer works on.
        with self._building, suppress(EventFileError):
            tournament = self._desk.find()
            if tournament is not self._built[0]:
                self._built = self._build(tournament)
        return self._built[1]

    def _build(self, tournament: Tournament | None) -> tuple[Tournament | None, ASGIApp]:
        offered = [*self._offered, event_rules(tournament)] if tournament else self._offered
        return tournament, create_app(offered, [_section(self._desk, tournament)], self._hosts)
