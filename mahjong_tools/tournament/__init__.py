"""A whole tournament in one file. See docs/tournament.md."""

from mahjong_tools.tournament.desk import Receipt, Tournament
from mahjong_tools.tournament.errors import ConflictError, EventFileError, TournamentError
from mahjong_tools.tournament.exports import EXPORTS, STYLE, Export, export
from mahjong_tools.tournament.history import describe, entry
from mahjong_tools.tournament.lineup import clashes
from mahjong_tools.tournament.player_lists import read_players
from mahjong_tools.tournament.players import Player
from mahjong_tools.tournament.ranking import progress_of, standings, team_standings
from mahjong_tools.tournament.state import State, Table
from mahjong_tools.tournament.store import Event

__all__ = [
    "EXPORTS",
    "STYLE",
    "ConflictError",
    "Event",
    "EventFileError",
    "Export",
    "Player",
    "Receipt",
    "State",
    "Table",
    "Tournament",
    "TournamentError",
    "clashes",
    "describe",
    "entry",
    "export",
    "progress_of",
    "read_players",
    "standings",
    "team_standings",
]
