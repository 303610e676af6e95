"""What leaves the tournament: spreadsheets, and pages to print."""

from __future__ import annotations

from io import BytesIO
from typing import NamedTuple

from mahjong_core.errors import unknown
from mahjong_tools.spreadsheets import write_spreadsheet, write_workbook
from mahjong_tools.tournament.errors import TournamentError
from mahjong_tools.tournament.exports import grids, pages
from mahjong_tools.tournament.exports.pages import STYLE
from mahjong_tools.tournament.state import State

__all__ = ["EXPORTS", "STYLE", "Export", "export", "exports_of"]

EXPORTS = {
    "seating.html": "Who sits where, a page for each round",
    "cards.html": "A card for each player, with their tables",
    "sheets.html": "A blank score sheet for each table",
    "standings.html": "The standings of players and teams",
    "report.xlsx": "Standings, teams, results and the log, in one workbook",
    "standings.csv": "The players' standings",
    "standings.xlsx": "The players' standings",
    "teams.csv": "The teams' standings",
    "teams.xlsx": "The teams' standings",
    "results.csv": "Every seat of every round, with its result",
    "results.xlsx": "Every seat of every round, with its result",
    "ema.csv": "The columns of the EMA results report",
    "ema.xlsx": "The columns of the EMA results report",
}
_OF_A_SEATING = ("seating.html", "cards.html", "sheets.html")
_MEDIA_TYPES = {
    "html": "text/html; charset=utf-8",
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_BY_ROUND = {"seating": pages.seating, "sheets": pages.score_sheets}
_PAGES = {"cards": pages.cards, "standings": pages.standings_page}
_REPORT = {
    "standings": grids.standings_grid,
    "teams": grids.teams_grid,
    "results": grids.results_grid,
    "log": grids.log_grid,
}
_GRIDS = _REPORT | {"ema": grids.ema_grid}


class Export(NamedTuple):
    name: str
    media_type: str
    content: bytes


def exports_of(state: State) -> dict[str, str]:
    """Those of `EXPORTS` that this event has."""
    lacking = _OF_A_SEATING if state.is_league else ()
    return {name: about for name, about in EXPORTS.items() if name not in lacking}


def export(state: State, name: str, round_: int | None = None) -> Export:
    """One of `EXPORTS`. Seating lists and score sheets can be had for one round."""
    if name not in EXPORTS:
        raise TournamentError(unknown("export", name, EXPORTS))
    if name not in exports_of(state):
        raise TournamentError(f"a league has no seating, and so no {name}")
    subject, _, kind = name.partition(".")
    if round_ is not None and subject not in _BY_ROUND:
        raise TournamentError(f"{name} covers all rounds")
    stream = BytesIO()
    if subject in _BY_ROUND:
        rounds = state.rounds if round_ is None else [state.round(round_)]
        stream.write(_BY_ROUND[subject](state, rounds).encode())
        name = name if round_ is None else f"{subject}-round-{round_}.{kind}"
    elif kind == "html":
        stream.write(_PAGES[subject](state).encode())
    elif subject == "report":
        write_workbook(stream, {title.title(): grid(state) for title, grid in _REPORT.items()})
    else:
        write_spreadsheet(stream, *_GRIDS[subject](state), kind)
    return Export(name, _MEDIA_TYPES[kind], stream.getvalue())
