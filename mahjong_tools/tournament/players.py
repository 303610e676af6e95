"""The players, and the list that they come from."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from mahjong_core.errors import quote
from mahjong_tools.tables import Row, TableError, read_table
from mahjong_tools.tournament.errors import TournamentError
from mahjong_tools.tournament.values import folded, one_line

MOST_PLAYERS = 1000
_COLUMNS = {
    "name": ("player", "player name", "full name"),
    "first name": ("given name", "player's first name"),
    "last name": ("surname", "family name", "player's last name"),
    "id": ("player id", "ema number", "ema id"),
    "country": ("nation", "nationality"),
    "team": ("team name",),
}
_TOTAL = re.compile(r"((grand |sub)?totals?|sum|合計|合计|总计)[\s:]*(\d+( players)?)?")
_NOTHING = ("-", "–", "—", "n/a")


@dataclass(frozen=True)
class Player:
    """The tournament gives each a `number`, by which events know them. `id` is the organiser's."""

    name: str
    id: str = ""
    country: str = ""
    team: str = ""
    surname: str = ""
    substitute: bool = False
    number: int = 0


def admitted(player: Player, others: Iterable[Player]) -> Player:
    """The player tidied, unlike all the others, and with their spelling of team and country."""
    others = list(others)
    name, id_ = one_line(player.name, "the name"), _optional(player.id, "the id")
    if not (key := folded(name)):
        raise TournamentError("a player needs a name")
    for other in others:
        if folded(other.name) == key:
            raise TournamentError(f"two players are called {quote(name)}; tell them apart")
        if id_ and other.id == id_:
            both = f"{quote(other.name)} and {quote(name)}"
            raise TournamentError(f"{both} have the same id, {quote(id_)}")
    return replace(
        player,
        name=name,
        id=id_,
        surname=one_line(player.surname, "the surname"),
        team=_as_known(_optional(player.team, "the team"), (one.team for one in others)),
        country=_as_known(_optional(player.country, "the country"), (o.country for o in others)),
    )


def _optional(text: str, what: str) -> str:
    line = one_line(text, what)
    return "" if folded(line) in _NOTHING else line


def _as_known(label: str, known: Iterable[str]) -> str:
    key = folded(label).rstrip(".")
    return next((one for one in dict.fromkeys(known) if folded(one).rstrip(".") == key), label)


def read_players(
    path: str | os.PathLike[str],
    *,
    warn: Callable[[str], object],
    encoding: str | None = None,
    sheet: str | None = None,
) -> list[Player]:
    """From CSV, TSV or xlsx. `warn` hears of whatever was skipped or assumed."""
    players: list[Player] = []
    try:
        with read_table(path, _COLUMNS, warn=warn, encoding=encoding, sheet=sheet) as table:
            if not {"name", "first name"} & set(table.columns):
                found = ", ".join(map(quote, [*table.columns, *table.extra][:8]))
                raise TableError(f"no header names the column name; found {found}")
            if table.extra:
                warn(f"columns not used: {', '.join(map(quote, table.extra[:8]))}")
            for row in table:
                if _is_total(row):
                    warn(f"line {row.line}: skipped, as a total and not a player")
                else:
                    players.append(_player(row, players))
        if not players:
            raise TableError("there are no players below the header")
    except TableError as error:
        raise TournamentError(f"{os.fspath(path)}: {error}") from None
    return players


def _is_total(row: Row) -> bool:
    name = row.cells.get("name", row.cells.get("first name", ""))
    unnamed = not name or name.isdigit()
    cells = [*row.cells.values(), *row.extra.values()] if unnamed else [name]
    return any(_TOTAL.fullmatch(folded(cell)) for cell in cells)


def _player(row: Row, earlier: list[Player]) -> Player:
    if len(earlier) == MOST_PLAYERS:
        raise TableError(f"a tournament has at most {MOST_PLAYERS:,} players", row.line)
    cells = dict.fromkeys(_COLUMNS, "") | row.cells
    name, first, last = cells["name"], cells["first name"], cells["last name"]
    # Beside only one of the two halves, `name` is the other half, unless it holds both.
    if not name or (bool(first) != bool(last) and not _holds(name, first or last)):
        name, last = f"{first or name} {last or name}", last or name
    try:
        return admitted(Player(name, cells["id"], cells["country"], cells["team"], last), earlier)
    except TournamentError as error:
        raise TableError(str(error), row.line) from None


def _holds(name: str, part: str) -> bool:
    name, part = folded(name), folded(part)
    # Scripts without case write the halves together, with no space.
    return f" {part} " in f" {name} " or (part in name and not part.islower())
