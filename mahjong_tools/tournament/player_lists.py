"""Reading the players from an organiser's file: rows under a header, or just names."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice, pairwise
from typing import IO

from mahjong_core.errors import quote
from mahjong_tools.people import spelling
from mahjong_tools.spreadsheets import Row, SpreadsheetError, open_source, read_spreadsheet
from mahjong_tools.spreadsheets.errors import Warn
from mahjong_tools.spreadsheets.header import NoHeaderError
from mahjong_tools.spreadsheets.plain_list import read_list
from mahjong_tools.tournament.errors import TournamentError
from mahjong_tools.tournament.players import MOST_PLAYERS, Player, checked_player
from mahjong_tools.tournament.sources import Source, name_of

_COLUMNS = {
    "name": ("player name", "full name", "player's name"),
    "姓名": ("氏名", "名前"),
    "player": (),
    "display name": (),
    "nickname": (),
    "first name": ("given name", "player's first name"),
    "last name": ("surname", "family name", "player's last name"),
    "id": ("player id", "ema number", "ema id"),
    "country": ("nation", "nationality"),
    "team": ("team name",),
    "player number": (),  # known, so that `Player #` is not taken for `player`
}
# Where the names may be, the likeliest first.
_NAME_COLUMNS = ("name", "player", "first name", "姓名", "display name", "nickname")
_OTHER_COLUMNS = ("first name", "last name", "id", "country", "team")
_MOST_ROWS = 2 * MOST_PLAYERS  # enough to find one player too many, among totals
_COLUMNS_NAMED = 8  # in a message

_TOTAL = re.compile(r"((grand |sub)?totals?|sum|合計|合计|总计)[\s:]*(\d+( players)?)?")
_NUMBER = re.compile(r"#?\d+\.?")
_BULLET = re.compile(r"^(\d+[.)]\s*|\d+\s+|[-*•]\s+)(?=\S)")
_LIST_HEADING = re.compile(
    r"(list of )?(player|name|participant|entrant|member|attendee|competitor)s?( list| names?)?"
    r"|spieler|teilnehmer|namen|noms?|joueurs?|naam|spelers?|deelnemers|nombres?|jugador(es)?"
    r"|nome|giocator[ei]|namn|navn|имя|игроки?|选手|選手名?|参加者|名单|名單|名字"
    r"|.*:|#.*|```\w*|sep=.?"
)
_ADD_A_HEADER = "put a line that says `name` right above the first player"


def read_players(
    path: Source,
    *,
    warn: Warn,
    encoding: str | None = None,
    sheet: str | None = None,
) -> list[Player]:
    """From CSV, TSV, xlsx or a list of names. `warn` hears of whatever was skipped or assumed."""
    warn = cache(warn)  # a list of names is read twice, and would say the same thing twice
    try:
        with open_source(path) as stream:
            try:
                rows = _spreadsheet_rows(stream, warn, encoding, sheet)
            except NoHeaderError as no_header:
                rows = _list_rows(stream, warn, encoding, sheet)
                if not rows:
                    raise _with_advice(no_header) from None
        return _players(rows, warn)
    except SpreadsheetError as error:
        raise TournamentError(f"{name_of(path)}: {error}") from None


def _with_advice(error: NoHeaderError) -> SpreadsheetError:
    if not error.reason.startswith("no header"):
        return error
    advice = "a list with more than names needs a first line such as `name,country`"
    return SpreadsheetError(f"{error.reason}; {advice}", error.line)


def _spreadsheet_rows(
    stream: IO[bytes], warn: Warn, encoding: str | None, sheet: str | None
) -> list[Row]:
    """The rows, with the names under `name` whatever their column is called."""
    with read_spreadsheet(
        stream, _COLUMNS, warn=warn, encoding=encoding, sheet=sheet
    ) as spreadsheet:
        offered = [column for column in _NAME_COLUMNS if column in spreadsheet.columns]
        if not offered:
            found = ", ".join(
                map(quote, [*spreadsheet.columns, *spreadsheet.extra][:_COLUMNS_NAMED])
            )
            raise SpreadsheetError(f"no header names the column name; found {found}")
        rows = list(islice(spreadsheet, _MOST_ROWS))
    chosen = _name_column(offered, spreadsheet.extra, rows)
    unused = [one for one in spreadsheet.columns if one != chosen and one not in _OTHER_COLUMNS]
    if unused := [*unused, *spreadsheet.extra]:
        warn(f"columns not used: {', '.join(map(quote, unused[:_COLUMNS_NAMED]))}")
    for row in rows:
        row.extra.update({one: row.cells.pop(one) for one in unused if one in row.cells})
        if chosen in row.cells and chosen != "first name":
            row.cells["name"] = row.cells.pop(chosen)
    return rows


def _name_column(offered: Sequence[str], unknown: Sequence[str], rows: Sequence[Row]) -> str:
    """A column of numbers gives the names only if no other column could."""
    rows = [row for row in rows if not any(map(_says_total, row.cells.values()))]
    for column in offered:
        if _has_words(row.cells.get(column, "") for row in rows):
            return column
    if any(offered[0] in row.cells for row in rows):
        worded = [one for one in unknown if _has_words(row.extra[one] for row in rows)]
        if worded:
            raise SpreadsheetError(
                f"the column {offered[0]} holds numbers, not names; "
                f"if the names are under {quote(worded[0])}, call that column `name`"
            )
    return offered[0]


def _has_words(cells: Iterable[str]) -> bool:
    return any(cell and not _NUMBER.fullmatch(cell) for cell in cells)


def _list_rows(stream: IO[bytes], warn: Warn, encoding: str | None, sheet: str | None) -> list[Row]:
    """A row for each name of a plain list, or none if the file is not such a list."""
    if not stream.seekable():
        return []
    stream.seek(0)
    try:
        items = list(
            islice(read_list(stream, warn=warn, encoding=encoding, sheet=sheet), _MOST_ROWS)
        )
    except NoHeaderError:
        return []
    if not items or items[0][1].startswith(("<", "{", "[")):
        return []
    names = []
    for line, text in items:
        if _LIST_HEADING.fullmatch(spelling(text)):
            warn(f"line {line}: skipped, as a heading and not a player: {quote(text)}")
        else:
            names.append((line, text))
    if all(_BULLET.match(text) for _, text in names if not _says_total(text)):
        names = [(line, _BULLET.sub("", text)) for line, text in names]
    if names:
        _check_for_a_title([(line, text) for line, text in names if not _says_total(text)])
        warn(f"there is no header, so each line is a player; the first is {quote(names[0][1])}")
    return [Row(line, {"name": text}, {}) for line, text in names]


def _check_for_a_title(names: Sequence[tuple[int, str]]) -> None:
    """Refuse a first line that is unlike the rest: set apart, unnumbered, or alone with digits."""
    if len(names) < 3:
        return
    (line, first), *rest = names
    gaps = [below > above + 1 for (above, _), (below, _) in pairwise(names)]
    set_apart = gaps[0] and not all(gaps)
    unnumbered = all(_BULLET.match(text) for _, text in rest)
    dated = re.search(r"\d", first) and not any(re.search(r"\d", text) for _, text in rest)
    if set_apart or unnumbered or dated:
        raise SpreadsheetError(f"is {quote(first)} a title or a player? {_ADD_A_HEADER}", line)


def _players(rows: Iterable[Row], warn: Warn) -> list[Player]:
    players: list[Player] = []
    for row in rows:
        if _is_total(row):
            warn(f"line {row.line}: skipped, as a total and not a player")
        else:
            players.append(_player(row, players))
    if not players:
        raise SpreadsheetError("there are no players below the header")
    return players


def _is_total(row: Row) -> bool:
    name = row.cells.get("name", row.cells.get("first name", ""))
    unnamed = not name or name.isdigit()
    cells = [*row.cells.values(), *row.extra.values()] if unnamed else [name]
    return any(map(_says_total, cells))


def _says_total(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(spelling(cell)))


def _player(row: Row, earlier: list[Player]) -> Player:
    if len(earlier) == MOST_PLAYERS:
        raise SpreadsheetError(f"a tournament has at most {MOST_PLAYERS:,} players", row.line)
    cells = dict.fromkeys(_COLUMNS, "") | row.cells
    name, first, last = cells["name"], cells["first name"], cells["last name"]
    # Beside only one of the two halves, `name` is the other half, unless it holds both.
    if not name or (bool(first) != bool(last) and not _holds(name, first or last)):
        name, last = f"{first or name} {last or name}", last or name
    try:
        return checked_player(
            Player(name, cells["id"], cells["country"], cells["team"], last), earlier
        )
    except TournamentError as error:
        raise SpreadsheetError(str(error), row.line) from None


def _holds(name: str, part: str) -> bool:
    """Whether a name includes this first name or surname already."""
    name, part = spelling(name), spelling(part)
    # Scripts without case write the halves together, with no space.
    return f" {part} " in f" {name} " or (part in name and not part.islower())
