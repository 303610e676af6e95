"""Taiwanese: five sets and a pair. Each payment is a base, and so much for each tai."""

from mahjong_core.kit import Plugin, plain_points
from rulesets.taiwanese.flow import TaiwaneseFlow
from rulesets.taiwanese.notes import notes
from rulesets.taiwanese.payments import payments
from rulesets.taiwanese.shapes import pairs_and_pung
from rulesets.taiwanese.valuation import value

PLUGIN = Plugin(
    __name__,
    value=value,
    payments=payments,
    shapes={"pairs-and-pung": pairs_and_pung},
    notes=notes,
    points=plain_points("tai"),
    flow=TaiwaneseFlow,
)
