"""What a tournament refuses."""

from mahjong_core.errors import MahjongError


class TournamentError(MahjongError):
    """A request that does not fit the tournament. Nothing was stored."""


class ConflictError(TournamentError):
    """Somebody else got there first: look at what is stored before trying again."""


class EventFileError(TournamentError):
    """The file cannot be made, read or written."""
