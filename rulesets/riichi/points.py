"""Han and fu as players call them, and which of them a hand can have."""

from __future__ import annotations

from mahjong_core import Ruleset, Situation, SituationError
from mahjong_core.kit import Figures, Points, Tally
from rulesets.riichi.valuation import YAKUMAN_HAN

_FU = (20, 25, *range(30, 180, 10))
MOST_YAKUMAN = 7
MOST_HAN = 100


def _tally(figures: Figures, given: Situation, rules: Ruleset) -> Tally:
    dealer = given.seat == "E"
    if "yakuman" in figures:
        count = figures["yakuman"]
        if len(figures) > 1:
            raise SituationError("give yakuman, or han and fu, but not both")
        if not 1 <= count <= MOST_YAKUMAN:
            raise SituationError(f"no hand has {count} yakuman")
        stacks = rules.options["yakuman-add"]
        most = MOST_YAKUMAN if stacks else 2 if rules.options["double-yakuman"] else 1
        if count > most:
            raise SituationError(f"no hand has {count} yakuman: under {rules.name} they do not add")
        return Tally({"han": count * YAKUMAN_HAN}, {}, "yakuman", True, dealer, given.self_draw)
    han, fu = figures.get("han"), figures.get("fu")
    if han is None:
        raise SituationError("fu alone is no value: give han too")
    if not 1 <= han <= MOST_HAN:
        raise SituationError(f"no winning hand has {han} han")
    if fu is None and han < 5:
        raise SituationError(f"{han} han needs its fu")
    if fu is not None and (problem := _impossible(han, fu, given.self_draw, rules)):
        raise SituationError(f"no hand has {han} han {fu} fu{problem}")
    return Tally({"han": han, "fu": fu or 0}, dealer=dealer, self_draw=given.self_draw)


def _impossible(han: int, fu: int, self_draw: bool, rules: Ruleset) -> str | None:
    how = " by self-draw" if self_draw else " on a discard"
    if fu not in _FU:
        return ": fu are 20, 25, or a multiple of 10 from 30 to 170"
    if fu == 20 and rules.options["pinfu-tsumo-fu"] != 20:
        return f": under {rules.name} a self-drawn pinfu has 30"
    if fu == 20 and not (self_draw and han >= 2):
        return f"{how}: 20 fu is a self-drawn pinfu, which has 2 han or more"
    if fu == 25 and han < 2 + self_draw:
        return f"{how}: 25 fu is seven pairs, which has 2 han, or 3 by self-draw"
    most = _most_fu(han, self_draw, rules.options["double-wind-fu"] == 4)
    return f"{how}: the kongs that pass {most} fu bring more han with them" if fu > most else None


def _most_fu(han: int, self_draw: bool, four_fu_pair: bool) -> int:
    """A third kong or concealed pung brings 2 han, and a fourth a yakuman."""
    if han >= YAKUMAN_HAN:
        return 170
    if han == 1:
        return 110 if four_fu_pair and not self_draw else 100
    if han <= 3:
        return 110
    return 140 if not self_draw and (four_fu_pair or han >= 6) else 130


def _table(rules: Ruleset) -> list[Figures]:
    rows: list[Figures] = [
        {"han": han, "fu": fu}
        for han in range(1, 5)
        for fu in _FU
        if fu <= 110 and fu << han + 2 < 2600
    ]
    return [*rows, *({"han": han} for han in (5, 6, 8, 11, 13)), {"yakuman": 1}]


POINTS = Points(("han", "fu", "yakuman"), _tally, _table)
