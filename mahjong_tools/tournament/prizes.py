"""From a table's scores to its places and points: the ruleset's way, and the event's own prizes."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from mahjong_core import Ruleset
from mahjong_core.errors import quote, unknown
from mahjong_core.play.flow import Flow, Placing, Ranking, TablePointsFlow, shared
from mahjong_core.play.payments import Amount, exact
from mahjong_core.rules.option_text import tidy_name
from mahjong_tools.tournament.errors import TournamentError
from mahjong_tools.tournament.typed import read_points
from mahjong_tools.tournament.values import restored, stored

# The options that any event may set, whether or not its ruleset has them.
BY_PLACE = ("uma", "table-points")


def options_and_prizes(
    rules: Ruleset, typed: Mapping[str, str]
) -> tuple[dict[str, str], dict[str, str]]:
    """Uma and table points are the ruleset's options if it has them, and else the event's."""
    options, prizes = {tidy_name(name): text for name, text in typed.items()}, {}
    for name in BY_PLACE:
        if name in options and "/" not in options[name]:
            options[name] = options[name].replace(",", "/")
        if name in options and name not in rules.declared_options:
            prizes[name] = options.pop(name)
    return options, prizes


def read_prizes(rules: Ruleset, options: Mapping[str, str]) -> dict[str, list[int | str]]:
    """Options such as `{"uma": "15/5/-5/-15"}`, as they are stored."""
    prizes, places = {}, len(rules.seats)
    for name, text in options.items():
        if name not in BY_PLACE:
            raise TournamentError(unknown("prize", name, BY_PLACE))
        if name in rules.declared_options:
            raise TournamentError(f"{name} is an option of {rules.name}: load the rules with it")
        amounts = [read_points(part) for part in re.split("/" if "/" in text else ",", text)]
        if len(amounts) != places:
            raise TournamentError(
                f"{name} needs a figure for each of the {places} places, first place first and"
                f" with / between them, not {quote(text)}"
            )
        prizes[name] = [stored(amount) for amount in amounts]
    return prizes


@dataclass(frozen=True)
class Prizes:
    """What a game earns. `by_place` has the event's own uma and table points, as stored."""

    flow: Flow
    by_place: Mapping[str, Sequence[int | str]]

    @property
    def ranking(self) -> Ranking:
        return TablePointsFlow.ranking if "table-points" in self.by_place else self.flow.ranking

    def placings(
        self,
        scores: Sequence[Amount],
        after_game: Sequence[int],
        sticks: int = 0,
        placed_last: Collection[int] = (),
    ) -> list[Placing]:
        """Those `placed_last` are so whatever they score; the rest are placed among themselves."""
        flow = self.flow
        if placed_last:
            drop = max(scores) - min(scores) + 1
            lowered = [one - drop if at in placed_last else one for at, one in enumerate(scores)]
            flow = _with_places(flow, flow.places(lowered))
        placings = flow.placings(scores, after_game, sticks)
        return self._with_own_prizes(placings, after_game) if self.by_place else placings

    def _with_own_prizes(self, placings: list[Placing], after_game: Sequence[int]) -> list[Placing]:
        places = [placing.place for placing in placings]
        umas, table_points = (self._shares(name, places) for name in BY_PLACE)
        had_table_points = "score" in self.flow.ranking.by
        awarded = []
        for at, (score, place, points) in enumerate(placings):
            if "table-points" in self.by_place:
                # As under rules with table points of their own, penalties cost game points.
                due = 0 if had_table_points else after_game[at]
                awarded.append(Placing(exact(score - due + umas[at]), place, table_points[at]))
            elif had_table_points:
                awarded.append(Placing(exact(score + umas[at]), place, points))
            else:
                awarded.append(Placing(score, place, points + umas[at]))
        return awarded

    def _shares(self, name: str, places: list[int]) -> list[Fraction]:
        return shared([restored(one) for one in self.by_place.get(name, ())], places)

    @cached_property
    def point_value(self) -> Fraction:
        """The score that one point of the standings stands for; 0 if points go by place."""
        level = [self.flow.start] * self.flow.players
        others = [0] * (self.flow.players - 1)
        free, fined = (self.placings(level, [due, *others])[0].points for due in (0, 1))
        return Fraction(0) if free == fined else 1 / (free - fined)

    def missed(self, charge: int) -> Placing:
        """What a game that is not played comes to, if it costs this much score."""
        last = self.flow.players
        if self.point_value:
            return Placing(0, last, -charge / self.point_value)
        return Placing(-charge, last, Fraction(0))


def _with_places(flow: Flow, places: list[int]) -> Flow:
    """The flow for one game whose places are settled. Every ruleset's `placings` asks `places`."""
    settled = copy(flow)
    vars(settled)["places"] = lambda scores: places
    return settled
