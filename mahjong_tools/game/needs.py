"""What do I need? The cheapest win in the next deal that passes the next player up."""

from __future__ import annotations

from bisect import bisect_left
from contextlib import suppress
from dataclasses import dataclass

from mahjong_core import Situation, SituationError
from mahjong_core.play.flow import Deal, Flow, GameState
from mahjong_core.play.payments import Amount
from mahjong_core.play.win import Figures, Win


@dataclass(frozen=True)
class Aim:
    """A value to win with, and its total in the ruleset's unit."""

    figures: Figures
    total: int


@dataclass(frozen=True)
class Need:
    """How `player` passes `rival`; None where no hand is enough.

    `direct` is on the rival's discard, and `discard` on that of any other player.
    """

    player: int
    rival: int
    gap: Amount
    self_draw: Aim | None
    direct: Aim | None
    discard: Aim | None


def needs(flow: Flow, state: GameState) -> list[Need]:
    """For everyone but a sole leader, the best placed first."""
    places = flow.places(state.scores)
    found, players = [], range(flow.players)
    for player in sorted(players, key=places.__getitem__):
        ahead = [other for other in players if other != player and places[other] <= places[player]]
        if ahead:
            found.append(_need(flow, state, player, max(ahead, key=places.__getitem__)))
    return found


def _need(flow: Flow, state: GameState, player: int, rival: int) -> Need:
    seats = {one: seat for seat, one in flow.seats(state).items()}

    def passes(win: Win) -> bool:
        places = flow.places(flow.play(state, Deal((win,))).table.scores)
        return places[player] < places[rival]

    def cheapest(*discarders: int) -> Aim | None:
        way = flow.situation(state, Deal(), Situation(seat=seats[player], self_draw=not discarders))
        ways = [way.replace(discarder=seats[one]) for one in discarders] or [way]
        options = _wins(flow, ways)
        at = bisect_left(options, True, key=lambda option: all(map(passes, option[1])))
        return options[at][0] if at < len(options) else None

    bystanders = [one for one in seats if one not in (player, rival)]
    gap = state.scores[rival] - state.scores[player]
    return Need(player, rival, gap, cheapest(), cheapest(rival), cheapest(*bystanders))


def _wins(flow: Flow, ways: list[Situation]) -> list[tuple[Aim, list[Win]]]:
    """Every value that can win in these ways, the cheapest first."""
    options = []
    for figures in flow.values():
        with suppress(SituationError):  # no hand has these figures, won in this way
            wins = [flow.rules.called(figures, way) for way in ways]
            if wins[0].value.reason is None:
                options.append((Aim(figures, wins[0].value.total), wins))
    return sorted(options, key=lambda option: option[1][0].value.stake)
