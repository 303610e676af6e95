"""What the author of a ruleset imports. See docs/plugins.md."""

from mahjong_core.engine.facts import Measure
from mahjong_core.engine.tally import ORDINARY, Tally, Value
from mahjong_core.flow import EXHAUSTIVE, Deal, Flow, Placing, Played, Ranking, Table, shared
from mahjong_core.groups import PAIRS, SETS, SINGLES, Group
from mahjong_core.hand import Holding
from mahjong_core.payments import Amount, Payments, Transfer, collect, net, others
from mahjong_core.plugin import Plugin, Win
from mahjong_core.points import Figures, Points
from mahjong_core.shapes import Recipe, Shape, exactly

__all__ = [
    "EXHAUSTIVE",
    "ORDINARY",
    "PAIRS",
    "SETS",
    "SINGLES",
    "Amount",
    "Deal",
    "Figures",
    "Flow",
    "Group",
    "Holding",
    "Measure",
    "Payments",
    "Placing",
    "Played",
    "Plugin",
    "Points",
    "Ranking",
    "Recipe",
    "Shape",
    "Table",
    "Tally",
    "Transfer",
    "Value",
    "Win",
    "collect",
    "exactly",
    "net",
    "others",
    "shared",
]
