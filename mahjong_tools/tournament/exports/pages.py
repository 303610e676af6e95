"""Pages to print. Each stands alone, with `STYLE` as its only style and no script."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from mahjong_core.model.seats import WIND_NAMES
from mahjong_core.notation.names import folded
from mahjong_core.play.flow import GameState
from mahjong_tools.tournament.players import Player
from mahjong_tools.tournament.ranking import progress_of, ranking_words, standings, team_standings
from mahjong_tools.tournament.state import State
from mahjong_tools.tournament.table import Table
from mahjong_tools.tournament.values import column, figure

STYLE = Path(__file__).with_name("print.css").read_text("utf-8")
_SHEET_LINES = 20
_LONG_SHEET_LINES = 34  # narrower, to fill the same page
Rounds = Sequence[Sequence[Table]]


def _render(template: str, state: State, **values: object) -> str:
    from jinja2 import Environment, PackageLoader, StrictUndefined  # only printing pays for it

    templates = Environment(
        loader=PackageLoader("mahjong_tools.tournament.exports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return templates.get_template(template).render(
        title=state.title, rules=state.rules.title, seats=state.seat_names, style=STYLE, **values
    )


def seating(state: State, rounds: Rounds) -> str:
    return _render("seating.html", state, rounds=rounds)


def cards(state: State) -> str:
    games: dict[Player, list[tuple[Table, str]]] = {}
    for table in state.tables():
        for seat, player in zip(state.seat_names, table.players, strict=True):
            games.setdefault(player, []).append((table, seat))
    players = sorted(games, key=lambda player: (player.substitute, folded(player.name)))
    return _render("cards.html", state, players=players, games=games)


def score_sheets(state: State, rounds: Rounds) -> str:
    flow = state.flow
    has_events = "events" in flow.records
    # A hand of several events takes several lines, and a dealer's repeats add hands.
    is_long = has_events or flow.counts_repeats
    return _render(
        "sheets.html",
        state,
        tables=[table for tables in rounds for table in tables],
        start=figure(flow.start),
        is_long=is_long,
        blank_lines=_LONG_SHEET_LINES if is_long else _SHEET_LINES,
        events=["win", *flow.instant_payments] if has_events else [],
        has_sticks=bool(flow.stick),
        seat_changes=_seat_changes(state),
    )


def _seat_changes(state: State) -> list[str]:
    """The rounds in which the rules move the players, each as `South round: S E N W.`"""
    flow, seats = state.flow, state.rules.seats
    changes = []
    for round_ in range(flow.rounds):
        first_deal = GameState((flow.start,) * len(seats), turn=round_ * len(seats))
        order = [seats[player] for player in flow.seats(first_deal).values()]
        if order != list(seats):
            changes.append(f"{WIND_NAMES[first_deal.round]} round: {' '.join(order)}.")
    return changes


def standings_page(state: State) -> str:
    players = standings(state)
    labels = {
        "Country": [line.player.country for line in players],
        "Team": [line.player.team for line in players],
        "Note": [line.note for line in players],
    }
    return _render(
        "standings.html",
        state,
        progress=progress_of(state),
        ranking=state.ranking,
        words=ranking_words(state),
        players=players,
        labels={heading: cells for heading, cells in labels.items() if any(cells)},
        teams=team_standings(state),
        column=column,
    )
