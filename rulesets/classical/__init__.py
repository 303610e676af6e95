"""Chinese Classical: points, doubles and a limit. Losers score too."""

from mahjong_core.flower_order import flower_order_notes
from mahjong_core.kit import Plugin
from rulesets.classical.detectors import DETECTORS
from rulesets.classical.flow import ClassicalFlow
from rulesets.classical.payments import payments, settle
from rulesets.classical.shapes import SHAPES
from rulesets.classical.valuation import POINTS, value

PLUGIN = Plugin(
    __name__,
    value=value,
    payments=payments,
    notes=flower_order_notes,
    points=POINTS,
    flow=ClassicalFlow,
    settle=settle,
    shapes=SHAPES,
    detectors=DETECTORS,
)
