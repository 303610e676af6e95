"""A referee's rulings on one hand: a claimed win, tenpai at a draw, a kong after riichi."""

from mahjong_core.claims.readiness import KongRuling, TenpaiRuling, kong, tenpai
from mahjong_core.claims.ruling import Ruling, check, check_count

__all__ = ["KongRuling", "Ruling", "TenpaiRuling", "check", "check_count", "kong", "tenpai"]
