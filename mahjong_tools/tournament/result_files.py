"""Many results in one spreadsheet: a row for each player, or a row for each game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from itertools import dropwhile
from typing import Any

from mahjong_core.errors import quote
from mahjong_core.notation.names import folded
from mahjong_core.play.payments import Amount
from mahjong_tools.spreadsheets import Row
from mahjong_tools.spreadsheets.errors import Warn
from mahjong_tools.tournament import league, results
from mahjong_tools.tournament.errors import ConflictError, TournamentError
from mahjong_tools.tournament.logbook import Decision
from mahjong_tools.tournament.rows import (
    ROUND_AND_TABLE,
    WIND_COLUMNS,
    Faults,
    Rows,
    carried_down,
    read_ordinal,
    read_rows,
    require_columns,
)
from mahjong_tools.tournament.sources import Source
from mahjong_tools.tournament.state import State
from mahjong_tools.tournament.table import Table
from mahjong_tools.tournament.typed import date_order, read_date, read_score
from mahjong_tools.tournament.values import stored

_WIND_SCORES = {
    f"{wind} score": (f"score {wind}", f"score {n}", f"{wind} points", f"points {n}")
    for n, wind in enumerate(WIND_COLUMNS, 1)
}  # fmt: skip
_COLUMNS = {
    **ROUND_AND_TABLE,
    **WIND_COLUMNS,
    **_WIND_SCORES,
    "date": ("day", "played", "datum", "日付", "日期"),
    "game": ("game number", "game no", "game id"),
    "name": ("player", "player name", "full name", "姓名", "名前", "氏名"),
    "id": ("player id", "ema number"),
    "score": ("final score", "raw score", "game points", "点数", "得点", "分数"),
    "points": (),  # the scores, if no column is called so
    "deductions": ("deduction",),
    "sticks": ("leftover sticks", "sticks left"),
}


def read_results(
    path: Source,
    *,
    warn: Warn,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Rows:
    """For `Tournament.enter_results` and `enter_games`, from CSV, TSV or xlsx."""
    rows = read_rows(path, _COLUMNS, warn=warn, encoding=encoding, sheet=sheet)
    from_first_date = dropwhile(lambda row: "date" not in row.cells, rows.rows)
    if blank := next((row for row in from_first_date if "date" not in row.cells), None):
        warn(f"line {blank.line}: a row without a date has that of the row above")
    return rows


@dataclass
class _Game:
    """One game as the file has it. Without `names`, the scores are in the order of the seating."""

    rows: list[Row] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    scores: list[Amount | None] = field(default_factory=list)
    is_faulty: bool = False


def round_results(state: State, rows: Rows, round_: int | None, correct: bool) -> list[Decision]:
    """A result for each table that has scores. `round_` is that of rows that name none."""
    state.check_scheduled()
    if round_ is not None:
        state.round(round_)
    elif "round" not in rows.columns:
        raise TournamentError(f"{rows.name} has no column round; say which it is with --round")
    faults, games = Faults(rows), dict[tuple[int, int], _Game]()
    for row in _filled_rows(state, rows, ["round", "table"]):
        with faults.at(row):
            at = read_ordinal(row, "round") if "round" in row.cells or round_ is None else round_
            if round_ in (None, at):
                _add_to_its_table(state, rows, row, at, games, faults)
    decisions: list[Decision] = []
    all_read = not faults
    for where, game in sorted(games.items()):
        # A player who seems to be missing may be on a row that is at fault.
        incomplete = len(game.scores) < state.table_size and not all_read
        if not (game.is_faulty or incomplete or set(game.scores) == {None}):
            with faults.at(*game.rows):
                decisions.append(_result(state, state.table(*where), game, correct))
    faults.refuse_if_any()
    if not decisions:
        raise TournamentError(
            f"{rows.name} has no scores" + (f" of round {round_}" if round_ else "")
        )
    return decisions


def _add_to_its_table(
    state: State,
    rows: Rows,
    row: Row,
    round_: int,
    games: dict[tuple[int, int], _Game],
    faults: Faults,
) -> None:
    state.round(round_)
    names, scores = _names_and_scores(state, rows, row)
    if "table" in rows.columns or not names:
        table = state.table(round_, read_ordinal(row, "table"))
    else:
        table = results.table_with(state, round_, names[0])
    game, before = games.setdefault((round_, table.number), _Game()), len(faults)
    for name in names:
        with faults.at(row):
            results.seat_named(state, table, name)
    _add(state, game, row, names, scores, faults)
    game.is_faulty |= len(faults) > before


def _result(state: State, table: Table, game: _Game, correct: bool) -> Decision:
    scores = _scores(game)
    if game.names:
        scores = results.in_seating_order(state, table, list(zip(game.names, scores, strict=True)))
    # Our own export has the scores with penalties and leftover sticks, and may come back.
    if table.result and scores == [placing.score for placing in table.placings]:
        return table.result
    try:
        outcome = _outcome(state, game, scores)
    except TournamentError as error:
        raise TournamentError(f"{table}: {error}") from None
    try:
        data = results.result(state, table, outcome, correct and bool(table.result), None)
    except ConflictError as error:
        raise ConflictError(f"{error} (--correct)") from None
    return ("result", data) if data else state.results[table.round, table.number]


def league_games(
    state: State, rows: Rows, day: date | None, order: str | None, new: league.Newcomers
) -> list[Decision]:
    """Games that are stored already are not entered again, so a growing file can be sent again."""
    state.check_league("a file of games")
    if "date" not in rows.columns and not day:
        raise TournamentError(f"{rows.name} has no column date; give the day with --date")
    faults, members = Faults(rows), league.Members(state, new)
    order = order or date_order(row.cells["date"] for row in rows.rows if "date" in row.cells)
    decisions: list[Decision] = []
    known = league.KnownGames(state)
    for game in _league_rows(state, rows, members, faults):
        # After a row that cannot be read, it is not known which rows make up a game.
        if game.is_faulty or (rows.unreadable and _is_by_player(rows)):
            continue
        with faults.at(*game.rows):
            played = _day(game, day, order)
            seats = members.seats(game.names)
            scores = _scores(game)
            outline = {"date": str(played), "seats": seats, "scores": [*map(stored, scores)]}
            decisions.append(
                known.recognise(outline)
                or ("game", league.game(state, seats, _outcome(state, game, scores), played, None))
            )
    faults.refuse_if_any()
    if not decisions:
        raise TournamentError(f"{rows.name} has no games")
    return [*members.joinings(), *decisions]


def _league_rows(state: State, rows: Rows, members: league.Members, faults: Faults) -> list[_Game]:
    """Players' rows are a game if they share its labels, or else a table's worth at a time."""
    labels = [column for column in ("game", "round", "table") if column in rows.columns]
    games: list[_Game] = []
    latest: dict[tuple[str | None, ...], _Game] = {}
    for row in _filled_rows(state, rows, ["date", *labels]):
        key = tuple(row.cells.get(column) for column in ("date", *labels))
        game = latest.get(key)
        if not game or len(game.scores) >= state.table_size:
            game = latest[key] = _Game()
            games.append(game)
        before = len(faults)
        names, scores = _names_and_scores(state, rows, row)
        if not names:
            raise TournamentError(f"{rows.name} names no players: add east score, south score...")
        for name in names:
            with faults.at(row):
                members.number(name)
        _add(state, game, row, names, scores, faults)
        game.is_faulty |= len(faults) > before
    return games


def _day(game: _Game, default: date | None, order: str | None) -> date:
    if written := game.rows[0].cells.get("date"):
        try:
            return read_date(written, order)
        except TournamentError as error:
            hint = ", or give --date-order" if "could be" in str(error) else ""
            raise TournamentError(f"{error}{hint}") from None
    if not default:
        raise TournamentError("the row has no date")
    return default


def _filled_rows(state: State, rows: Rows, labels: list[str]) -> Iterator[Row]:
    """The rows with their `labels` carried down, less those that hold nothing else."""
    winds = list(WIND_COLUMNS)[: state.table_size]
    if _is_by_player(rows):
        require_columns(rows, [_score_column(rows)])
    elif _WIND_SCORES.keys() & set(rows.columns):
        require_columns(rows, [f"{wind} score" for wind in winds])
    elif not set(winds) <= set(rows.columns):
        found = ", ".join(map(quote, rows.columns))
        raise TournamentError(
            f"{rows.name} needs the columns name and score, or {', '.join(winds)}; found {found}"
        )
    return (row for row in carried_down(rows.rows, labels) if row.cells.keys() - set(labels))


def _is_by_player(rows: Rows) -> bool:
    return "name" in rows.columns or "id" in rows.columns


def _score_column(rows: Rows) -> str:
    return "points" if "points" in rows.columns and "score" not in rows.columns else "score"


def _names_and_scores(state: State, rows: Rows, row: Row) -> tuple[list[str], list[str]]:
    """A row's cells. Under `east` stands a name if there is an `east score`, and else the score."""
    cells = row.cells
    if _is_by_player(rows):
        return [cells.get("name") or cells.get("id", "")], [cells.get(_score_column(rows), "")]
    winds = [
        wind
        for at, wind in enumerate(WIND_COLUMNS)
        if at < state.table_size or wind in cells or f"{wind} score" in cells
    ]
    under_winds = [cells.get(wind, "") for wind in winds]
    if "east score" not in rows.columns:
        return [], under_winds
    names = under_winds if "east" in rows.columns else []
    return names, [cells.get(f"{wind} score", "") for wind in winds]


def _add(
    state: State, game: _Game, row: Row, names: list[str], scores: list[str], faults: Faults
) -> None:
    game.rows.append(row)
    game.names += names
    for text in scores:
        game.scores.append(None)
        with faults.at(row):
            game.scores[-1] = read_score(text, state.flow) if text else None


def _scores(game: _Game) -> list[Amount]:
    if None in game.scores:
        whose = f" of {game.names[game.scores.index(None)]}" if game.names else ""
        raise TournamentError(f"the score{whose} is left blank")
    return [score for score in game.scores if score is not None]


def _outcome(state: State, game: _Game, scores: list[Amount]) -> dict[str, Any]:
    """Deductions and sticks are added up over the game's rows."""

    def total(column: str) -> int:
        cells = (row.cells[column] for row in game.rows if folded(row.cells.get(column, "")))
        amount = sum(abs(Fraction(read_score(cell, state.flow))) for cell in cells)
        if amount % 1:
            raise TournamentError(f"the {column} must be a whole number")
        return int(amount)

    sticks = results.in_sticks(state, total("sticks"))
    return results.from_scores(state, scores, total("deductions"), sticks)
