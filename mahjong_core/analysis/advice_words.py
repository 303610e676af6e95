"""Advice in sentences, the same at the command line and on a page."""

from __future__ import annotations

from mahjong_core.analysis.advice import Advice
from mahjong_core.analysis.route import Route


def distance(advice: Advice) -> str:
    """As `2 draws from a complete hand (shanten 1).`"""
    if advice.shanten is None:
        return "No winning hand can be made with these melds."
    if advice.shanten > 0:
        return f"{draws(advice.shanten + 1)} from a complete hand (shanten {advice.shanten})."
    if advice.shanten == 0:
        state = "Waiting after the right discard" if advice.discards else "Waiting"
        return f"{state}: one more tile completes the hand (shanten 0)."
    result = advice.rules.score(advice.hand, advice.situation)
    if result.win:
        return f"This hand wins: {result.verdict()}"
    return f"Complete, but no win: {result.reason}."


def detour(advice: Advice) -> str | None:
    """Where a legal win is farther than a complete hand, the useful tiles may mislead."""
    if advice.shanten is None or advice.shanten < 0 or not advice.routes:
        return None
    if advice.routes[0].draws == advice.shanten + 1:
        return None
    needs = "A legal win needs" if advice.exact else "The nearest legal win found needs"
    return f"{needs} {draws(advice.routes[0].draws)}: go by the routes below."


def caveat(advice: Advice) -> str | None:
    """That there is no route, or that the first may not be the nearest."""
    if advice.routes:
        return None if advice.exact else "The search was cut short: a nearer win may exist."
    if advice.exact:
        return "No legal win can be reached with these melds and the tiles that are left."
    return "No legal win was found before the search was cut short; there may be one."


def draws(count: int) -> str:
    return "1 draw" if count == 1 else f"{count} draws"


def route_name(route: Route, language: str = "en") -> str:
    return route.main.name_in(language) if route.main else "A plain hand"


def way_to_win(route: Route) -> str:
    """As `from a discard`, and then what the player must have declared."""
    way = route.result.situation
    how = "self-drawn" if way.self_draw else "from a discard"
    declared = sorted(way.flags & route.result.rules.flags.keys())
    return f"{how}, after declaring {' and '.join(declared)}" if declared else how
