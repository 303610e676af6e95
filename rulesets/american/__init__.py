"""American: a hand is a line of the card, and a hand without jokers is worth double."""

from mahjong_core.kit import Plugin
from rulesets.american.nearest import notes
from rulesets.american.valuation import value

PLUGIN = Plugin(__name__, value=value, notes=notes)
