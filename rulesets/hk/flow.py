"""The plain flow of play, with shares that can be halves and quarters."""

from mahjong_core.kit import Flow


class HongKongFlow(Flow):
    fractions = True
