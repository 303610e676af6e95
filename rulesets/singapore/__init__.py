"""Singapore: four animals join the flowers, and each tai doubles the payment."""

from mahjong_core.kit import Plugin, plain_points
from rulesets.singapore.flow import SingaporeFlow
from rulesets.singapore.notes import notes
from rulesets.singapore.payments import payments
from rulesets.singapore.valuation import value

PLUGIN = Plugin(
    __name__,
    value=value,
    payments=payments,
    notes=notes,
    points=plain_points("tai"),
    flow=SingaporeFlow,
)
