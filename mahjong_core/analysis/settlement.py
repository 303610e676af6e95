"""The end of a deal under rules in which every player scores."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from mahjong_core.errors import HandError, MahjongError, RulesError, SituationError
from mahjong_core.model.hand import Hand
from mahjong_core.model.seats import SEATS_IN_WORDS, WIND_NAMES, WINDS, read_wind
from mahjong_core.model.tiles import COPIES, KINDS, NAMES
from mahjong_core.notation.situation import Situation
from mahjong_core.play.payments import Payments, Transfer, as_number, as_numbers, net
from mahjong_core.scoring.result import Result
from mahjong_core.scoring.ruleset import Ruleset

_ORIGINAL_CALL = "original-call"


@dataclass(frozen=True)
class Settlement:
    winner: str
    scores: dict[str, int]
    results: dict[str, Result]
    transfers: list[Transfer]

    @property
    def payments(self) -> Payments:
        return net(self.transfers, "".join(self.scores))

    def to_dict(self) -> dict[str, Any]:
        return {
            "winner": self.winner,
            "scores": self.scores,
            "transfers": [
                {"from": payer, "to": payee, "amount": as_number(amount)}
                for payer, payee, amount in self.transfers
            ],
            "payments": as_numbers(self.payments),
            "results": {seat: result.to_dict() for seat, result in self.results.items()},
        }


def settle_deal(
    rules: Ruleset,
    entries: Sequence[str | int],
    winner: str | None,
    situation: Situation,
    original_calls: Collection[str] = (),
) -> Settlement:
    """`entries` are the hands or scores, East first. `situation` describes the win.

    `original_calls` are the seats of the losers who made an Original Call.
    """
    if not rules.losers_score:
        raise RulesError(f"under {rules.name} only the winner scores: there is nothing to settle")
    if len(entries) != len(rules.seats):
        players = SEATS_IN_WORDS[len(rules.seats)]
        raise MahjongError(f"a deal has {players} hands or scores, East first, not {len(entries)}")
    held = {
        seat: _read(rules, seat, entry) for seat, entry in zip(rules.seats, entries, strict=True)
    }
    hands = {seat: one for seat, one in held.items() if isinstance(one, Hand)}
    _check_one_set(list(hands.values()))
    winner = _winner(hands, winner or situation.to_dict().get("seat"))
    won = situation.replace(seat=winner)
    rules.check_situation(won)
    situations = {seat: Situation(seat=seat, round=won.round) for seat in hands} | {winner: won}
    for caller in original_calls:
        seat = _losing_caller(rules, caller, hands.keys() - {winner})
        situations[seat] = situations[seat].replace(flags=[_ORIGINAL_CALL])
    results = {seat: rules.score(hand, situations[seat]) for seat, hand in hands.items()}
    if winner in results and not results[winner].win:
        raise SituationError(f"{WIND_NAMES[winner]}'s hand is no win: {results[winner].reason}")
    scores = {s: one if isinstance(one, int) else results[s].total for s, one in held.items()}
    if winner not in results and rules.figures:
        rules.called({rules.figures[0]: scores[winner]}, won)
    return Settlement(winner, scores, results, rules.settle(scores, winner, won.liable))


def _read(rules: Ruleset, seat: str, entry: str | int) -> Hand | int:
    text = str(entry).strip()
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", text):
        try:
            return rules.parse(text)
        except HandError as error:
            raise type(error)(f"{WIND_NAMES[seat]}: {error}", error.text, error.span) from None
    limit = rules.options.get("limit")
    if int(text) < 0 or (limit and int(text) > limit):
        raise SituationError(f"{WIND_NAMES[seat]}: a score runs from 0 to the limit, not {text}")
    return int(text)


def _winner(hands: dict[str, Hand], stated: str | None) -> str:
    seats = {seat for seat, hand in hands.items() if hand.winning is not None}
    if stated:
        seats.add(read_wind(stated, "winner"))
    if len(seats) != 1:
        found = " and ".join(WIND_NAMES[seat] for seat in WINDS if seat in seats)
        raise SituationError(
            f"a deal has one winner, not {found}" if seats else "who won? Name the winner's seat"
        )
    return seats.pop()


def _losing_caller(rules: Ruleset, caller: str, losing_hands: Collection[str]) -> str:
    seat, pattern = read_wind(caller, "original call"), rules.patterns.get(_ORIGINAL_CALL)
    if pattern is None or not pattern.everyone:
        raise SituationError(f"under {rules.name} a loser earns nothing for an Original Call")
    if seat not in losing_hands:
        raise SituationError(
            f"a loser's Original Call needs a losing hand, and {WIND_NAMES[seat]} has none"
        )
    return seat


def _check_one_set(hands: list[Hand]) -> None:
    """The hands of one deal come from one set of tiles."""
    for kind in range(KINDS):
        if (copies := sum(hand.counts[kind] for hand in hands)) > COPIES:
            raise SituationError(f"the hands hold {copies} copies of {NAMES[kind]}; a set has four")
    bonus = [tile for hand in hands for tile in hand.bonus_tiles]
    for tile in bonus:
        if bonus.count(tile) > 1:
            raise SituationError(f"two hands hold {NAMES[tile]}; a set has one")
