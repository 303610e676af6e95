"""Zung Jung: points are added up to a limit, and the winner collects three times the total."""

from mahjong_core.kit import Plugin
from rulesets.zung_jung.flow import ZungJungFlow
from rulesets.zung_jung.payments import payments
from rulesets.zung_jung.valuation import POINTS, value

PLUGIN = Plugin(__name__, value=value, payments=payments, points=POINTS, flow=ZungJungFlow)
