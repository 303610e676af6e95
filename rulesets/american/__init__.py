"""American: a hand is a line of the card, and a hand without jokers is worth double."""

from mahjong_core.kit import Plugin
from rulesets.american.flow import AmericanFlow
from rulesets.american.nearest import notes
from rulesets.american.valuation import POINTS, value

PLUGIN = Plugin(__name__, value=value, notes=notes, points=POINTS, flow=AmericanFlow)
