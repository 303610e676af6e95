"""The tournament as headers and rows."""

from __future__ import annotations

from datetime import date, timedelta
from fractions import Fraction

from mahjong_core.model.seats import SEATS_IN_WORDS
from mahjong_tools.spreadsheets.cells import Verbatim
from mahjong_tools.spreadsheets.writer import Value
from mahjong_tools.tournament.history import entry
from mahjong_tools.tournament.players import Player
from mahjong_tools.tournament.ranking import Standing, in_order, standings, team_standings
from mahjong_tools.tournament.seating.model import USUAL_TABLE_SIZE
from mahjong_tools.tournament.state import State

Grid = tuple[list[str], list[list[Value]]]

# An event weighs a point for each day up to three, and half a point for each size that it exceeds.
_MERS_DAYS = 3
_MERS_PLAYERS = (40, 80)
_MERS_COUNTRIES = (5, 9)
_EMA_COLUMNS = (
    "Tournament name, Number of participants, Place, Player's first name, Player's last name,"
    " EMA number, Table points, Score, EMA member, Country, Date, Countrycourt, city, mers,"
    " shortname, rules, period, NbDays, Extra"
)


def standings_grid(state: State) -> Grid:
    points, lines = state.ranking.points_name, standings(state)
    header = ["Place", "Name", "ID", "Country", "Team", points, "Score", "Games"]
    rows: list[list[Value]] = [
        [line.place, line.name, *_known(line.player), line.points, line.score, line.games]
        for line in lines
    ]
    if not any(line.note for line in lines):
        return header, rows
    return [*header, "Note"], [
        [*row, line.note or None] for row, line in zip(rows, lines, strict=True)
    ]


def _known(player: Player) -> list[Value]:
    return [player.id or None, player.country or None, player.team or None]


def teams_grid(state: State) -> Grid:
    return ["Place", "Team", state.ranking.points_name, "Score", "Games", "Players"], [
        [team.place, team.name, team.points, team.score, team.games, len(team.members)]
        for team in team_standings(state)
    ]


def results_grid(state: State) -> Grid:
    points = state.ranking.points_name
    rows: list[list[Value]] = []
    for table in state.tables():
        for seat, player in enumerate(table.players):
            placing = table.placings[seat] if table.result else (None, None, None)
            who = [player.name, player.id or None, player.substitute]
            when = Verbatim(table.day) if table.day else table.round
            rows.append([when, table.number, state.rules.seats[seat], *who, *placing])
    where = ["Date", "Game"] if state.is_league else ["Round", "Table"]
    return [*where, "Seat", "Name", "ID", "Substitute", "Score", "Place", points], rows


def log_grid(state: State) -> Grid:
    keys = ("id", "time", "text", "reason", "undone_by")
    entries = (entry(state, event) for event in state.log)
    rows = [[one[key] or None for key in keys] for one in entries]
    return ["Event", "Time", "What", "Reason", "Undone by"], rows


def ema_grid(state: State) -> Grid:
    lines = in_order(state, [line for line in standings(state) if line.games or line.disqualified])
    event = _ema_event(state, lines)
    rows = [[state.title, len(lines), *_ema_player(state, line), *event] for line in lines]
    return _EMA_COLUMNS.split(", "), rows


def _ema_player(state: State, line: Standing) -> list[Value]:
    player = line.player
    first, last = _first_and_last_name(player)
    # Where points are only the score in other units, the report wants the score, and a 1.
    points, score = (
        (1, line.points * state.point_value) if state.point_value else (line.points, line.score)
    )
    member = "YES" if player.id else None
    who = [first or None, last.upper(), player.id or None]
    return [line.place, *who, round(Fraction(points), 2), score, member, player.country or None]


def _first_and_last_name(player: Player) -> tuple[str, str]:
    """Without a surname that starts or ends the name, the last word is taken for it."""
    name, surname = player.name, player.surname
    if surname and name.casefold().endswith(surname.casefold()):
        return name[: -len(surname)].strip(" ,"), surname
    if surname and name.casefold().startswith(surname.casefold()):
        return name[len(surname) :].strip(" ,"), surname
    first, _, last = name.rpartition(" ")
    return first, last


def _ema_event(state: State, lines: list[Standing]) -> list[Value]:
    details = state.details
    days, day, period = details.get("days"), None, None
    if "start" in details:
        start = date.fromisoformat(details["start"])
        end = start + min(timedelta((days or 1) - 1), date.max - start)
        day = Verbatim(f"{end:%d.%m.%Y}")
        period = day if start == end else Verbatim(f"{start:%d.%m.%Y} - {day}")
    countries = len({line.player.country for line in lines} - {""})
    weight = _mers(days, len(lines), countries) if days else None
    place = [details.get("country") or None, details.get("city") or None]
    return [day, *place, weight, state.title, _ema_rules(state), period, days, "NO"]


def _ema_rules(state: State) -> str:
    """The game without its preset. A three-player event must not pass for the usual game."""
    game = state.rules.title.split(",")[0]
    seats = SEATS_IN_WORDS[state.table_size]
    if state.table_size == USUAL_TABLE_SIZE or f"{seats}-player" in game.lower():
        return game
    return f"{game} ({seats} players)"


def _mers(days: int, players: int, countries: int) -> Fraction:
    """The event's weight in the EMA ranking, without the point of a qualifying championship."""
    halves = [size for size in _MERS_PLAYERS if players > size]
    halves += [size for size in _MERS_COUNTRIES if countries > size]
    return min(days, _MERS_DAYS) + Fraction(len(halves), 2)
