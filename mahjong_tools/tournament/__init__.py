"""A whole tournament or league in one file. See docs/tournament.md."""

from mahjong_tools.tournament.backups import backup, restore
from mahjong_tools.tournament.counting import Counting
from mahjong_tools.tournament.desk import Tournament
from mahjong_tools.tournament.errors import ConflictError, EventFileError, TournamentError
from mahjong_tools.tournament.exports import EXPORTS, STYLE, Export, export
from mahjong_tools.tournament.history import describe, entry
from mahjong_tools.tournament.lineup import clashes
from mahjong_tools.tournament.logbook import Receipt
from mahjong_tools.tournament.player_lists import read_players
from mahjong_tools.tournament.players import Player
from mahjong_tools.tournament.ranking import (
    progress_of,
    ranking_words,
    standings,
    team_standings,
    unranked,
)
from mahjong_tools.tournament.result_files import read_results
from mahjong_tools.tournament.seating_files import read_seating
from mahjong_tools.tournament.state import State
from mahjong_tools.tournament.store import Event
from mahjong_tools.tournament.table import Table

__all__ = [
    "EXPORTS",
    "STYLE",
    "ConflictError",
    "Counting",
    "Event",
    "EventFileError",
    "Export",
    "Player",
    "Receipt",
    "State",
    "Table",
    "Tournament",
    "TournamentError",
    "backup",
    "clashes",
    "describe",
    "entry",
    "export",
    "progress_of",
    "ranking_words",
    "read_players",
    "read_results",
    "read_seating",
    "restore",
    "standings",
    "team_standings",
    "unranked",
]
