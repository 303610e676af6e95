"""A player, and the checks on a new one."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from mahjong_core.errors import quote
from mahjong_tools.people import spelling
from mahjong_tools.tournament.errors import TournamentError
from mahjong_tools.tournament.values import one_line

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


def checked_player(player: Player, others: Iterable[Player]) -> Player:
    """The player as we store them. A name or id that one of the `others` has is refused.

    A team or country that differs from another player's only in case takes that player's form.
    """
    others = list(others)
    name, id_ = one_line(player.name, "the name"), _optional(player.id, "the id")
    if not (key := spelling(name)):
        raise TournamentError("a player needs a name")
    for other in others:
        if spelling(other.name) == key:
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
    return "" if spelling(line) in _NOTHING else line


def _as_known(label: str, known: Iterable[str]) -> str:
    key = spelling(label).rstrip(".")
    return next((one for one in dict.fromkeys(known) if spelling(one).rstrip(".") == key), label)
