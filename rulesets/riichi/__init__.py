"""Japanese Riichi: yaku, dora and fu."""

from mahjong_core.kit import Plugin
from rulesets.riichi.flow import RiichiFlow
from rulesets.riichi.kongs import kong_objection
from rulesets.riichi.payments import payments
from rulesets.riichi.points import POINTS
from rulesets.riichi.situations import check, notes
from rulesets.riichi.valuation import value

PLUGIN = Plugin(
    __name__,
    value=value,
    payments=payments,
    points=POINTS,
    flow=RiichiFlow,
    check=check,
    notes=notes,
    kong_objection=kong_objection,
)
