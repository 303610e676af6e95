"""Winning hands to practise counting on, dealt from any ruleset's data."""

from mahjong_core.practice.dealing import winning_hands

__all__ = ["winning_hands"]
