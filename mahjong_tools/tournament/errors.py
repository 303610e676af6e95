"""What a tournament refuses."""

from mahjong_core.errors import MahjongError


class TournamentError(MahjongError):
    """A request that does not fit the tournament. Nothing was stored."""


class UnknownPlayerError(TournamentError):
    """A name that is nobody's."""


class ConflictError(TournamentError):
    """Somebody else got there first: look at what is stored before trying again."""


class EventFileError(TournamentError):
    """The file cannot be made, read or written."""


class DamagedFileError(EventFileError):
    """The file cannot be trusted, and a backup must take its place."""

    def __init__(self, name: object, why: object) -> None:
        super().__init__(
            f"{name} is damaged: {why}. `tournament restore` puts a backup in its place"
        )
        self.name, self.why = name, why

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self.name), str(self.why))
