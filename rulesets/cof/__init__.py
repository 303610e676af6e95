"""Chinese Official: 81 fan, five counting principles, a minimum of 8."""

from mahjong_core.kit import Plugin
from rulesets.cof.detectors import DETECTORS
from rulesets.cof.flow import OfficialFlow
from rulesets.cof.links import account_once
from rulesets.cof.payments import payments
from rulesets.cof.valuation import POINTS, value

PLUGIN = Plugin(
    __name__,
    value=value,
    payments=payments,
    points=POINTS,
    flow=OfficialFlow,
    detectors=DETECTORS,
    selections=account_once,
)
