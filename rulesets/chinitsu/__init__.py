"""The harmonies of a one-suit hand. The rule file says it all."""

from mahjong_core.kit import Plugin

PLUGIN = Plugin(__name__)
