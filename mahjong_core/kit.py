"""What the author of a ruleset imports. See docs/plugins.md."""

from mahjong_core.engine.measure import Measure
from mahjong_core.model.groups import PAIRS, PUNGS, SETS, SINGLES, Group
from mahjong_core.model.holding import Holding
from mahjong_core.model.seats import others, turns_after
from mahjong_core.model.value import ORDINARY, Tally, Value
from mahjong_core.play.events import Event, InstantPayment, Rate, WinningTile
from mahjong_core.play.flow import (
    EXHAUSTIVE,
    Deal,
    Flow,
    GameState,
    Placing,
    Played,
    Ranking,
    TablePointsFlow,
    in_turn,
    shared,
)
from mahjong_core.play.instant import InstantPaymentFlow
from mahjong_core.play.payments import Amount, Payments, Transfer, collect, net
from mahjong_core.play.penalties import Cost, PenaltyGiven
from mahjong_core.play.win import Figures, Win
from mahjong_core.rules.book import Penalty
from mahjong_core.scoring.plugin import Plugin, Points, plain_points, plain_sum
from mahjong_core.shapes.shape import Recipe, Shape, exactly

# The name that the first release gave it.
Table = GameState

__all__ = [
    "EXHAUSTIVE",
    "ORDINARY",
    "PAIRS",
    "PUNGS",
    "SETS",
    "SINGLES",
    "Amount",
    "Cost",
    "Deal",
    "Event",
    "Figures",
    "Flow",
    "GameState",
    "Group",
    "Holding",
    "InstantPayment",
    "InstantPaymentFlow",
    "Measure",
    "Payments",
    "Penalty",
    "PenaltyGiven",
    "Placing",
    "Played",
    "Plugin",
    "Points",
    "Ranking",
    "Rate",
    "Recipe",
    "Shape",
    "Table",
    "TablePointsFlow",
    "Tally",
    "Transfer",
    "Value",
    "Win",
    "WinningTile",
    "collect",
    "exactly",
    "in_turn",
    "net",
    "others",
    "plain_points",
    "plain_sum",
    "shared",
    "turns_after",
]
