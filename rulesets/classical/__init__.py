"""Chinese Classical: points, doubles and a limit. Losers score too."""

from mahjong_core.kit import Plugin
from rulesets.classical.flow import ClassicalFlow
from rulesets.classical.payments import payments, settle
from rulesets.classical.valuation import POINTS, value

PLUGIN = Plugin(
    __name__,
    value=value,
    payments=payments,
    points=POINTS,
    flow=ClassicalFlow,
    settle=settle,
)
