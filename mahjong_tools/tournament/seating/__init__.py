"""Who sits where. Players are indexes, and a table lists them from East on.

Every function is pure: the same arguments and seed give the same seating on any machine.
The players must fill tables of `table_size`, which is four unless it is given as three.
Bad input raises `SeatingError`.

>>> entrants = [Entrant(team=f"Team {player // 4}") for player in range(28)]
>>> clashes = count_clashes(entrants, seat_rounds(entrants, 8, seed=1))
>>> clashes.repeats, clashes.team
(Count(found=0, bound=0), Count(found=0, bound=0))

Release 1.0 documented these functions, so their names and arguments must stay.
"""

from mahjong_tools.tournament.seating.clashes import Clashes, Count, count_clashes
from mahjong_tools.tournament.seating.model import Entrant, Progress, Round, SeatingError, Table
from mahjong_tools.tournament.seating.planner import reseat, seat_rounds
from mahjong_tools.tournament.seating.standing import seat_final, seat_swiss

__all__ = [
    "Clashes",
    "Count",
    "Entrant",
    "Progress",
    "Round",
    "SeatingError",
    "Table",
    "count_clashes",
    "reseat",
    "seat_final",
    "seat_rounds",
    "seat_swiss",
]
