"""Malaysian three-player: one suit, many bonus tiles, and flies that stand for any tile."""

from mahjong_core.kit import Plugin
from rulesets.malaysian.flow import MalaysianFlow
from rulesets.malaysian.notes import notes
from rulesets.malaysian.valuation import value

PLUGIN = Plugin(__name__, value=value, notes=notes, flow=MalaysianFlow)
