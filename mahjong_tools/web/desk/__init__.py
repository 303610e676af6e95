"""The tournament desk: its pages, open reading, and writing for those who have the secret."""

from __future__ import annotations

import json

from fastapi import APIRouter

from mahjong_core import Ruleset
from mahjong_core.scoring.ruleset import restore_ruleset
from mahjong_tools.tournament import Tournament
from mahjong_tools.web.desk import reading, writing
from mahjong_tools.web.desk.routing import Desk
from mahjong_tools.web.desk.secret import Secret
from mahjong_tools.web.pages import Page
from mahjong_tools.web.sections import Section

_PAGES = [
    Page("/tables", "Tables", "tables"),
    Page("/table", "Table", "table", linked=False),
    Page("/standings", "Standings", "standings"),
    Page("/projector", "Projector", "projector", linked=False),
    Page("/desk", "Desk", "desk"),
]
_LEAGUE_PAGES = [page for page in _PAGES if page.name not in ("tables", "table")]


def event_rules(tournament: Tournament) -> Ruleset:
    """The event's rules, renamed for the scorer: a preset's name would drop their options."""
    stored = json.loads(tournament.state().rules.definition)
    return restore_ruleset(json.dumps(stored | {"name": "This event"}))


def desk_section(tournament: Tournament, secret: Secret, address: str | None = None) -> Section:
    """`address` is where the room's phones find the server, if they can."""
    router = APIRouter()
    router.include_router(reading.router)
    router.include_router(writing.router)
    pages = _LEAGUE_PAGES if tournament.state().is_league else _PAGES
    return Section(pages, router, {"desk": Desk(tournament, secret, address)})
