"""A seating that someone else has made: a row for each table, with a column for each wind."""

from __future__ import annotations

import re
from typing import Any

from mahjong_core.errors import quote
from mahjong_tools.people import spelling
from mahjong_tools.spreadsheets import Row
from mahjong_tools.spreadsheets.errors import Warn
from mahjong_tools.tournament.errors import TournamentError
from mahjong_tools.tournament.lineup import FROM_FILE, Seater, first_open_round
from mahjong_tools.tournament.players import MOST_PLAYERS
from mahjong_tools.tournament.roster import Roster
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
from mahjong_tools.tournament.searches import Searches
from mahjong_tools.tournament.sources import Source
from mahjong_tools.tournament.state import MOST_ROUNDS, Plan, State
from mahjong_tools.tournament.values import whole

_SUBSTITUTE = re.compile(r"sub(stitute)?\.? ?#?[0-9]*")
_NAMED = 8  # players, in a message
# A table's row, with the number of the player in each seat; None stands for any substitute.
Seats = tuple[Row, list[int | None]]


def read_seating(
    path: Source,
    *,
    warn: Warn,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Rows:
    """For `Tournament.seat_from`, from CSV, TSV or xlsx."""
    columns = ROUND_AND_TABLE | WIND_COLUMNS
    return read_rows(path, columns, warn=warn, encoding=encoding, sheet=sheet)


def seating(state: State, rows: Rows) -> dict[str, Any]:
    """The data of the event. Rounds that have begun may be in the file, if they are as played."""
    state.check_scheduled()
    require_columns(rows, ["round", "table", *list(WIND_COLUMNS)[: state.table_size]])
    faults = Faults(rows)
    rounds, incomplete = _tables_by_round(state, rows, faults)
    first_open = first_open_round(state)
    for round_, tables in rounds.items():
        if round_ < first_open:
            _check_as_played(state, round_, tables, faults)
        else:
            _check_round(state, round_, tables, faults, complete=round_ not in incomplete)
    faults.refuse_if_any()
    new = sorted(round_ for round_ in rounds if round_ >= first_open)
    if not new:
        raise TournamentError(f"{rows.name} has no round that is still to begin")
    for round_ in range(min(new[0], len(state.plans) + 1), new[-1]):
        if round_ not in rounds:
            raise TournamentError(f"{rows.name} has round {new[-1]}, but not round {round_}")
    seater = Seater(state, Searches(), new[0])
    seater.plans = [_plan(state, seater.roster, round_, rounds[round_]) for round_ in new]
    return {"method": FROM_FILE, **seater.data()}


def _tables_by_round(
    state: State, rows: Rows, faults: Faults
) -> tuple[dict[int, dict[int, Seats]], set[int]]:
    """The tables that can be read, and the rounds that have one that cannot."""
    rounds: dict[int, dict[int, Seats]] = {}
    every_round = range(1, MOST_ROUNDS + 1)
    incomplete = set(every_round if rows.unreadable else ())
    by_position = _goes_by_position(state, rows)
    for row in carried_down(rows.rows, ["round"]):
        before, round_ = len(faults), None
        with faults.at(row):
            round_ = whole(read_ordinal(row, "round"), "the round", 1, MOST_ROUNDS)
            if row.cells.keys() == {"round"}:  # a heading above the round's tables
                continue
            table = whole(read_ordinal(row, "table"), "the table", 1, MOST_PLAYERS)
            if earlier := rounds.get(round_, {}).get(table):
                raise TournamentError(
                    f"round {round_}, table {table} is on line {earlier[0].line} already"
                )
            seats = _seats(state, row, by_position, faults)
            rounds.setdefault(round_, {})[table] = row, seats
        if len(faults) > before:
            incomplete.update([round_] if round_ else every_round)
    return rounds, incomplete


def _goes_by_position(state: State, rows: Rows) -> bool:
    """Whether players are given by their place in the list, as in a table for any 32 players."""
    cells = {row.cells[wind] for row in rows.rows for wind in WIND_COLUMNS if wind in row.cells}
    numbers = [cell for cell in cells if not _SUBSTITUTE.fullmatch(spelling(cell))]
    if not all(re.fullmatch("[1-9][0-9]{0,3}", cell) for cell in numbers):
        return False
    return not any(map(state.find_player, numbers))


def _seats(state: State, row: Row, by_position: bool, faults: Faults) -> list[int | None]:
    winds = list(WIND_COLUMNS)
    if any(wind in row.cells for wind in winds[state.table_size :]):
        raise TournamentError(f"{state.rules.name} has no North seat")
    seats = []
    for wind in winds[: state.table_size]:
        with faults.at(row):
            if wind not in row.cells:
                raise TournamentError(f"{wind} is empty; for a substitute, write Substitute")
            seats.append(_player(state, row.cells[wind], by_position))
    return seats


def _player(state: State, cell: str, by_position: bool) -> int | None:
    if by_position and cell.isdigit():
        listed = [player.number for player in state.players.values() if not player.substitute]
        if int(cell) > len(listed) + -len(listed) % state.table_size:
            raise TournamentError(f"there is no player {quote(cell)}: the list has {len(listed)}")
        return listed[int(cell) - 1] if int(cell) <= len(listed) else None
    if _SUBSTITUTE.fullmatch(spelling(cell)) and not state.find_player(cell):
        return None
    return state.player(cell).number


def _check_as_played(state: State, round_: int, tables: dict[int, Seats], faults: Faults) -> None:
    def regulars(seats: list[int] | list[int | None]) -> list[int | None]:
        return [None if one is None or state.players[one].substitute else one for one in seats]

    played = dict(enumerate(state.plans[round_ - 1], 1))
    for number, (row, seats) in tables.items():
        if len(seats) == state.table_size and regulars(seats) != regulars(played.get(number, [])):
            faults.add(
                f"round {round_} has begun, and its table {number} was seated otherwise", row
            )


def _check_round(
    state: State, round_: int, tables: dict[int, Seats], faults: Faults, complete: bool
) -> None:
    """Everyone who is present has one seat. Only a `complete` round can show who has none."""
    present, lines = set(state.present(round_)), dict[int, int]()
    for row, seats in tables.values():
        players = [state.players[one] for one in seats if one is not None]
        for player in players:
            if player.number in lines:
                twice = f"has a seat in round {round_} on line {lines[player.number]} already"
                faults.add(f"{player.name} {twice}", row)
            elif player.number not in present and not player.substitute:
                faults.add(f"{player.name} does not play round {round_}; write Substitute", row)
            lines.setdefault(player.number, row.line)
        if complete and all(player.substitute for player in players):
            faults.add("this table has only substitutes", row)
    if not complete:
        return
    if gaps := [str(number) for number in range(1, max(tables)) if number not in tables]:
        faults.add(f"round {round_} has no table {', '.join(gaps[:_NAMED])}")
    if unseated := [state.players[one].name for one in sorted(present - lines.keys())]:
        more = f" and {len(unseated) - _NAMED} more" if len(unseated) > _NAMED else ""
        faults.add(f"round {round_} has no seat for {', '.join(unseated[:_NAMED])}{more}")


def _plan(state: State, roster: Roster, round_: int, tables: dict[int, Seats]) -> Plan:
    """Seats for any substitute, or for one who stands in elsewhere, go to those who are free."""
    busy = {one for (at, _), one in state.stand_ins.items() if at == round_}
    plan = [[None if one in busy else one for one in tables[n][1]] for n in sorted(tables)]
    busy |= {one for seats in plan for one in seats if one is not None}
    free = iter(roster.substitutes(sum(seats.count(None) for seats in plan), busy))
    return [[next(free) if one is None else one for one in seats] for seats in plan]
