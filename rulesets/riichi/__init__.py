"""Japanese Riichi: yaku, dora and fu."""

from mahjong_core.kit import Plugin
from rulesets.riichi.payments import payments
from rulesets.riichi.points import POINTS
from rulesets.riichi.situations import check, notes
from rulesets.riichi.valuation import value

PLUGIN = Plugin(__name__, value=value, payments=payments, points=POINTS, check=check, notes=notes)
