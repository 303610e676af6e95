"""Pages to print. Each stands alone, with `STYLE` as its only style and no script."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from html import escape
from pathlib import Path

from mahjong_core.flow import Table as Position
from mahjong_core.tiles import WIND_NAMES, WINDS
from mahjong_tools.tournament.players import Player
from mahjong_tools.tournament.ranking import Total, progress_of, standings, team_standings
from mahjong_tools.tournament.state import State, Table
from mahjong_tools.tournament.values import column, figure, unaccented

STYLE = Path(__file__).with_name("print.css").read_text("utf-8")
_SEATS = [WIND_NAMES[wind] for wind in WINDS]
_SHEET_LINES = 20
Rounds = Sequence[Sequence[Table]]


class _Html(str):
    """Markup. Anything else that goes into a page is escaped."""


def _tag(name: str, *children: object, kind: str = "") -> _Html:
    inside = "".join(one if isinstance(one, _Html) else escape(str(one)) for one in children)
    opening = f'{name} class="{kind}"' if kind else name
    return _Html(f"<{opening}>{inside}</{name}>")


def _grid(
    header: Sequence[str], rows: Iterable[Sequence[object]], figures: Collection[int] = ()
) -> _Html:
    def line(cell: str, values: Sequence[object]) -> _Html:
        cells = (_tag(cell, one, kind="figure" * (at in figures)) for at, one in enumerate(values))
        return _tag("tr", *cells)

    body = _tag("tbody", *(line("td", row) for row in rows))
    return _tag("table", _tag("thead", line("th", header)), body)


def _page(state: State, subject: str, parts: Iterable[_Html]) -> str:
    head = (
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
        f"{_tag('title', state.title, ': ', subject)}<style>{STYLE}</style>"
    )
    body = "\n".join(parts)
    return f'<!doctype html>\n<html lang="en"><head>{head}</head><body>\n{body}\n</body></html>\n'


def _section(state: State, heading: str, *parts: _Html, kind: str = "") -> _Html:
    about = _tag("p", f"{state.title} · {state.rules.title}")
    return _tag("section", _tag("h1", heading), about, *parts, kind=kind)


def seating(state: State, rounds: Rounds) -> str:
    def section(tables: Sequence[Table]) -> _Html:
        rows = [[table.number, *(player.name for player in table.players)] for table in tables]
        return _section(state, f"Round {tables[0].round}", _grid(["Table", *_SEATS], rows, [0]))

    return _page(state, "seating", map(section, rounds))


def cards(state: State) -> str:
    seats: dict[Player, list[list[object]]] = {}
    for table in state.tables():
        for seat, player in zip(_SEATS, table.players, strict=True):
            seats.setdefault(player, []).append([table.round, table.number, seat, ""])

    def card(player: Player) -> _Html:
        about = " · ".join(filter(None, [state.title, player.id, player.country, player.team]))
        grid = _grid(["Round", "Table", "Seat", "Score"], seats[player])
        return _tag("article", _tag("h2", player.name), _tag("p", about), grid)

    players = sorted(seats, key=lambda player: (player.substitute, unaccented(player.name)))
    return _page(state, "player cards", [_tag("div", *map(card, players), kind="cards")])


def score_sheets(state: State, rounds: Rounds) -> str:
    return _page(state, "score sheets", (_sheet(state, one) for row in rounds for one in row))


def _sheet(state: State, table: Table) -> _Html:
    flow = state.flow
    names = [f"{seat}\n{one.name}" for seat, one in zip(_SEATS, table.players, strict=True)]
    lines = [["Start", "", "", "", *[figure(flow.start)] * 4]]
    lines += [[""] * 8] * _SHEET_LINES
    closing = ["Penalties", *["Sticks left"] * bool(flow.stick), "Final score", "Signed"]
    lines += [[label, *[""] * 7] for label in closing]
    grid = _grid(["Hand", "Winner", "From", "Value", *names], lines)
    heading = f"Round {table.round}, table {table.number}"
    return _section(state, heading, grid, *_seat_changes(state, table), kind="sheet")


def _seat_changes(state: State, table: Table) -> list[_Html]:
    """Where the rules move the players between winds, the order in which they sit."""
    flow = state.flow
    orders = [[*flow.seats(Position((), 4 * wind)).values()] for wind in range(flow.rounds)]
    moves = [
        f"{_SEATS[wind % 4]} round: {' '.join(WINDS[seat] for seat in order)}."
        for wind, order in enumerate(orders)
        if order != orders[0]
    ]
    return [_tag("p", "Dealer first, by starting seat. ", " ".join(moves))] if moves else []


def standings_page(state: State) -> str:
    players, teams = standings(state), team_standings(state)
    labels = {
        "Country": [line.player.country for line in players],
        "Team": [line.player.team for line in players],
    }
    parts = [_totals(state, players, {key: cells for key, cells in labels.items() if any(cells)})]
    parts.append(_tag("p", state.flow.ranking.words))
    if teams:
        parts += [_tag("h2", "Teams"), _totals(state, teams, {})]
    return _page(state, "standings", [_section(state, f"Standings {progress_of(state)}", *parts)])


def _totals(state: State, lines: Sequence[Total], labels: dict[str, list[str]]) -> _Html:
    columns: dict[str, Sequence[object]] = {
        "Place": [line.place for line in lines],
        "Name": [line.name for line in lines],
        **labels,
        state.flow.ranking.points_name: column([line.points for line in lines]),
        "Score": column([line.score for line in lines]),
        "Games": [line.games for line in lines],
    }
    figures = [0, *range(2 + len(labels), len(columns))]
    return _grid(list(columns), zip(*columns.values(), strict=True), figures)
