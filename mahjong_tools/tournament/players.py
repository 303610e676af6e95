"""A player, and what keeps two players apart."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from mahjong_core.errors import quote
from mahjong_tools.tournament.errors import TournamentError
from mahjong_tools.tournament.values import folded, one_line

MOST_PLAYERS = 1000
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
