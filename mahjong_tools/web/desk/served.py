"""The event that is served. It may be yet to be made, at the desk or by the command line."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path

from mahjong_tools.spreadsheets.event_files import IN_USE
from mahjong_tools.tournament import State, Tournament, TournamentError
from mahjong_tools.web.desk.secret import Secret


class NoEventError(TournamentError):
    def __init__(self) -> None:
        super().__init__("the event is yet to be made")


@dataclass
class Desk:
    """`address` is where the room's phones find the server, if they can."""

    path: Path
    secret: Secret
    address: str | None = None
    opened: Tournament | None = None

    def find(self) -> Tournament | None:
        """The event, once its file has appeared. A file that then goes missing is a fault."""
        if opened := self.opened:
            return opened
        with IN_USE:
            if not self.opened and os.path.lexists(self.path):
                self.opened = Tournament(self.path)
            return self.opened

    @property
    def tournament(self) -> Tournament:
        if tournament := self.find():
            return tournament
        raise NoEventError


def time_made(state: State) -> str:
    """What tells an event from another that has taken its file's name."""
    return state.log[0].time.isoformat()
