"""Hong Kong: faan are added, capped, and looked up in a points table."""

from mahjong_core.kit import Plugin
from rulesets.hk.flow import HongKongFlow
from rulesets.hk.notes import notes
from rulesets.hk.payments import payments
from rulesets.hk.valuation import POINTS, value

PLUGIN = Plugin(
    __name__, value=value, payments=payments, notes=notes, points=POINTS, flow=HongKongFlow
)
