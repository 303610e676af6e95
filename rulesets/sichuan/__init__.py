"""Sichuan Bloody Rules: three suits, one of them voided, and play goes on after a win."""

from mahjong_core.kit import Plugin, plain_points
from rulesets.sichuan.flow import SichuanFlow
from rulesets.sichuan.payments import payments
from rulesets.sichuan.ready import ready_waits

PLUGIN = Plugin(
    __name__,
    payments=payments,
    points=plain_points("fan"),
    flow=SichuanFlow,
    ready_waits=ready_waits,
)
