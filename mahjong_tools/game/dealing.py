"""One line of a sheet, put in the seats and the round that the ledger has reached."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from mahjong_core import Result, Ruleset, Situation
from mahjong_core.analysis.settlement import settle_deal
from mahjong_core.errors import MahjongError, quote, unknown
from mahjong_core.model.seats import WINDS
from mahjong_core.play.flow import EXHAUSTIVE, Deal, Flow, GameState
from mahjong_core.play.payments import Transfer, net
from mahjong_core.play.penalties import Cost
from mahjong_core.play.win import Win
from mahjong_core.rules.book import Penalty
from mahjong_tools.game.sheet import Claim, Entry, Offence, Players

_RIICHI = frozenset({"riichi", "double-riichi"})
_MOST_TIMES = 1000


@dataclass(frozen=True)
class Fine:
    """A penalty as it fell: on whom, for what, and at what cost. A `void` one costs nothing."""

    seat: str
    name: str
    cost: Cost
    dead_hand: bool
    redeal: bool
    void: bool = False

    def voided(self) -> Fine:
        return replace(self, cost=Cost(net(())), void=True)


@dataclass
class Dealing:
    """Reads one entry. `results` gathers the hands that were given as tiles, by seat."""

    rules: Ruleset
    flow: Flow
    table: GameState
    players: Players
    entry: Entry
    results: dict[str, Result] = field(default_factory=dict)

    def seat(self, name: str) -> str:
        return self.seats([name], "")[0]

    def seats(self, names: Collection[str], what: str) -> list[str]:
        seat_of = {player: seat for seat, player in self.flow.seats(self.table).items()}
        return [seat_of[player] for player in self.players.indices(names, what)]

    def name(self, seat: str) -> str:
        return self.players.names[self.flow.seats(self.table)[seat]]

    def deal(self) -> Deal:
        entry = self.entry
        riichi = frozenset(self.seats(entry.riichi, "`riichi`"))
        if not entry.wins:
            return self._draw(riichi)
        if "scores" in self.flow.records:
            return self._settled(entry.wins[0])
        self.seats([claim.winner for claim in entry.wins], "`wins`")
        if len(entry.wins) > 1 and entry.discarder is None:
            raise MahjongError("several wins need their `discarder`")
        if (entry.dora or entry.ura) and not any(claim.hand for claim in entry.wins):
            raise MahjongError("`dora` and `ura` go with a `hand`; figures already include them")
        wins = tuple(self._win(claim, riichi) for claim in entry.wins)
        if len({result.hand.winning_kind for result in self.results.values()}) > 1:
            raise MahjongError("several wins are on one discard, but the winning tiles differ")
        if "riichi" in self.flow.records:
            riichi |= {win.situation.seat for win in wins if win.situation.flags & _RIICHI}
        return Deal(wins, riichi=riichi)

    def _draw(self, riichi: frozenset[str]) -> Deal:
        entry = self.entry
        kind = entry.draw and _as_id(entry.draw)
        if kind and kind not in self.flow.draws:
            raise MahjongError(
                f"under these rules a draw is {', '.join(self.flow.draws)}; not {quote(entry.draw)}"
            )
        if kind != EXHAUSTIVE and (entry.tenpai or entry.nagashi):
            raise MahjongError("`tenpai` and `nagashi` count only at an exhaustive draw")
        tenpai = frozenset(self.seats(entry.tenpai, "`tenpai`"))
        return Deal((), kind, riichi, tenpai, frozenset(self.seats(entry.nagashi, "`nagashi`")))

    def _situation(self, claim: Claim) -> Situation:
        entry, seat = self.entry, self.seat(claim.winner)
        discarder = entry.discarder and self.seat(entry.discarder)
        liable = claim.liable and self.seat(claim.liable)
        for role, other in (("the discarder", discarder), ("liable", liable)):
            if other == seat:
                raise MahjongError(f"the winner, {quote(claim.winner)}, cannot also be {role}")
        return Situation(
            seat=seat,
            round=self.table.round,
            self_draw=entry.self_draw,
            discarder=discarder,
            liable=liable,
            flags=" ".join(claim.flags),
            dora=entry.dora,
            ura=entry.ura,
        )

    def _win(self, claim: Claim, riichi: frozenset[str]) -> Win:
        given = self._situation(claim)
        if not claim.hand:
            return self._called(claim, claim.figures, given)
        if claim.figures:
            raise MahjongError("give the `hand` or its figures, but not both")
        if given.seat in riichi and not given.flags & _RIICHI:
            given = given.replace(flags=given.flags | {"riichi"})
        result = self.results[given.seat] = self.rules.score(claim.hand, given)
        _require_win(claim, result.reason)
        return result.as_win()

    def _called(self, claim: Claim, figures: Mapping[str, int], given: Situation) -> Win:
        rules = self.rules
        if not figures:
            known = rules.figures
            raise MahjongError(f"the win has no value: give {', '.join(known)} or hand")
        if claim.flags:
            raise MahjongError("`flags` go with a `hand`; figures already include them")
        win = rules.called(figures, given)
        _require_win(claim, win.value.reason)
        return win

    def _settled(self, claim: Claim) -> Deal:
        """A deal in which everyone scores: `scores` has a number or tiles for each player."""
        rules, given, stated = self.rules, self._situation(claim), self.entry.scores or {}
        held: dict[str, str | int] = dict(
            zip(self.seats(stated, "`scores`"), stated.values(), strict=True)
        )
        if claim.hand or claim.figures:
            if given.seat in held:
                raise MahjongError("the winner's score is given twice: leave it out of `scores`")
            total = self._win(claim, frozenset()).value.total
            held[given.seat] = claim.hand or total
        if given.liable:  # the losers do not settle, so their scores may be left out
            held = {seat: 0 for seat in WINDS if seat != given.seat} | held
        if missing := [quote(self.name(seat)) for seat in WINDS if seat not in held]:
            raise MahjongError(f"every player scores, but `scores` lacks {', '.join(missing)}")
        settled = settle_deal(rules, [held[seat] for seat in WINDS], given.seat, given)
        self.results = settled.results
        if given.seat in self.results:
            win = self.results[given.seat].as_win()
        else:
            win = self._called(claim, {rules.unit: settled.scores[given.seat]}, given)
        return Deal((win,), scores=settled.scores)

    def fines(self) -> list[Fine]:
        return [self._fine(offence) for offence in self.entry.penalties]

    def _fine(self, offence: Offence) -> Fine:
        rules, seat, times = self.rules, self.seat(offence.player), offence.times
        if not 1 <= times <= _MOST_TIMES:
            raise MahjongError(f"times: a number from 1 to {_MOST_TIMES:,}, not {times}")
        listed = rules.penalties.get(_as_id(offence.penalty))
        amounts = (offence.to_each, offence.pays, offence.deduction, offence.after_game)
        if any(amount is not None for amount in amounts):
            cost = self._own_cost(offence, seat)
        elif listed:
            cost = rules.cost(listed, seat)
        else:
            raise MahjongError(_unlisted(rules, offence.penalty))
        payments = {other: amount * times for other, amount in cost.payments.items()}
        cost = Cost(payments, cost.deduction * times, cost.after_game * times)
        listed = listed or Penalty(offence.penalty, offence.penalty)
        return Fine(seat, listed.name, cost, listed.dead_hand, listed.redeal)

    def _own_cost(self, offence: Offence, seat: str) -> Cost:
        pays = offence.pays or {}
        victims = dict(zip(self.seats(pays, "`pays`"), pays.values(), strict=True))
        if seat in victims:
            raise MahjongError(f"{quote(offence.player)} cannot both pay a penalty and receive it")
        each = offence.to_each or 0
        payments = net(Transfer(seat, other, each + victims.get(other, 0)) for other in WINDS)
        return Cost(payments, offence.deduction or 0, offence.after_game or 0)


def _unlisted(rules: Ruleset, name: str) -> str:
    problem = unknown("penalty", name, rules.penalties)
    if (entry := rules.all_penalties.get(_as_id(name))) and entry.switch:
        problem = f"the options of {rules.name} switch off the penalty {quote(name)}"
    return f"{problem} (a free penalty gives its `deduction`, `to_each`, `pays` or `after_game`)"


def _as_id(words: str) -> str:
    return "-".join(words.lower().replace("_", " ").split())


def _require_win(claim: Claim, reason: str | None) -> None:
    if reason:
        raise MahjongError(
            f"{quote(claim.winner)} has no win: {reason}. A false win goes down as a `penalty`"
        )
