"""Counters, sticks and draws; every way for the game to end; uma and oka."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from mahjong_core import RulesError, Ruleset, Situation, SituationError
from mahjong_core.kit import (
    EXHAUSTIVE,
    Amount,
    Deal,
    Figures,
    Flow,
    GameState,
    Payments,
    Placing,
    Played,
    Ranking,
    Transfer,
    Win,
    in_turn,
    net,
    others,
    shared,
)
from rulesets.riichi.payments import STICK
from rulesets.riichi.points import MOST_YAKUMAN

# Those who are not waiting pay this much in all, for each seat but one.
NOTEN = 1000
_NAGASHI = "nagashi-mangan"
_TRIPLE_RON = "triple-ron"
_FOUR_RIICHI = "four-riichi"
_ABORTIVE = ("nine-terminals", "four-winds", _FOUR_RIICHI, "four-kongs", _TRIPLE_RON)
_NEED_FOUR_PLAYERS = ("four-winds", _FOUR_RIICHI, _TRIPLE_RON)
_RIICHI_FLAGS = frozenset({"riichi", "double-riichi"})


class RiichiFlow(Flow):
    stick = STICK
    ranking = Ranking(
        ("points",),
        "Result",
        "By the sum of results, with uma, oka and penalties; equal sums share the place.",
    )

    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules)
        self.start = self.options["start"]
        self._uma = self._uma_by_place()
        self.records = ("wins", "riichi", "tenpai")
        self.win_voids_redeal = self.options["win-voids-chombo"]
        if _NAGASHI in rules.patterns:
            self.records += ("nagashi",)
        self.draws += tuple(draw for draw in _ABORTIVE if self._aborts(draw))

    def _uma_by_place(self) -> list[int]:
        written = self.options["uma"]
        uma = [int(1000 * Fraction(part)) for part in written.replace(",", "/").split("/")]
        if len(uma) == 2:
            big, small = uma
            return [big, small, -small, -big] if self.players == 4 else [big, 0, -big]
        if len(uma) != self.players:
            raise RulesError(f"uma {written} has {len(uma)} places, and a table {self.players}")
        return uma

    def _aborts(self, draw: str) -> bool:
        abortive = self.options["abortive-draws"]
        if abortive == "none" or (self.players < 4 and draw in _NEED_FOUR_PLAYERS):
            return False
        if draw == _TRIPLE_RON:
            return bool(abortive == "all" and self.options["several-ron"] == "two-win")
        return True

    @property
    def rounds(self) -> int:
        return 1 if self.options["length"] == "east" else 2

    def situation(self, state: GameState, deal: Deal, written: Situation) -> Situation:
        """A winner who paid a stick has the yaku."""
        if written.seat in deal.riichi and not written.flags & _RIICHI_FLAGS:
            return written.replace(flags=written.flags | {"riichi"})
        return written

    def told(self, deal: Deal, names: Mapping[str, str]) -> list[str]:
        parts = super().told(deal, names)
        return ["nobody tenpai", *parts] if deal.draw == EXHAUSTIVE and not deal.tenpai else parts

    def play(self, table: GameState, deal: Deal) -> Played:
        # A winner who has the yaku paid a stick.
        declared = {win.situation.seat for win in deal.wins if win.situation.flags & _RIICHI_FLAGS}
        deal, notes = self._as_it_stands(deal._replace(riichi=deal.riichi | declared))
        state = self._with_deposits(table, deal)
        if deal.wins:
            deal = deal._replace(wins=self._with_counters_and_sticks(state, deal))
            for win in deal.wins:
                self._check(win)
                state = self.paid(state, self.pay(win))
            state = state._replace(sticks=0)
        elif deal.draw == EXHAUSTIVE:
            state = self.paid(
                state, self._nagashi(deal.nagashi) if deal.nagashi else self._noten(deal)
            )
        honba = state.honba + 1 if deal.draw or "E" in deal.winners else 0
        return Played(self.moved_on(state._replace(honba=honba), deal), deal, notes)

    def _as_it_stands(self, deal: Deal) -> tuple[Deal, tuple[str, ...]]:
        if len(deal.wins) > 1:
            return self._several_claims(deal)
        if deal.draw == _FOUR_RIICHI:
            if 0 < len(deal.riichi) < 4:
                raise SituationError(f"four-riichi takes four sticks, not {len(deal.riichi)}")
            return deal._replace(riichi=frozenset(self.rules.seats)), ()
        if deal.nagashi and self.options[_NAGASHI] == "closed":
            return deal, ("nagashi mangan stands only with a closed hand",)
        if deal.draw == EXHAUSTIVE and deal.riichi - deal.tenpai:
            return deal, ("riichi without tenpai is a chombo, unless the hand was dead",)
        return deal, ()

    def _several_claims(self, deal: Deal) -> tuple[Deal, tuple[str, ...]]:
        """The winners in turn after the discarder, less those whom the rules turn away."""
        wins, rule = in_turn(deal.wins), self.options["several-ron"]
        if rule == "head-bump":
            return deal._replace(wins=wins[:1]), ("only the claim nearest in turn wins",)
        if rule == "all-win" or len(wins) == 2:
            return deal._replace(wins=wins), ()
        if _TRIPLE_RON not in self.draws:
            raise SituationError(
                "three claims: several-ron=two-win aborts the deal, but abortive-draws has no"
                " triple ron. Change one of the two options"
            )
        return deal._replace(wins=(), draw=_TRIPLE_RON), ("three claims abort the deal",)

    def _with_deposits(self, state: GameState, deal: Deal) -> GameState:
        seats = self.seats(state)
        for seat in sorted(deal.riichi):
            if self.options["busting"] and (score := state.scores[seats[seat]]) < STICK:
                raise SituationError(f"a player with {score:,} points cannot pay for riichi")
        state = self.paid(state, dict.fromkeys(deal.riichi, -STICK))
        return state._replace(sticks=state.sticks + len(deal.riichi))

    def _with_counters_and_sticks(self, state: GameState, deal: Deal) -> tuple[Win, ...]:
        returned = deal.riichi if self.options["several-ron-sticks"] == "own-first" else ()
        sticks = [int(seat in returned) for seat in deal.winners[1:]]
        later = state.honba if self.options["several-ron-counters"] == "each" else 0
        shares = [(state.honba, state.sticks - sum(sticks)), *((later, own) for own in sticks)]
        return tuple(
            replace(win, situation=win.situation.replace(honba=honba, sticks=taken))
            for win, (honba, taken) in zip(deal.wins, shares, strict=True)
        )

    def _check(self, win: Win) -> None:
        if win.value.wins_incomplete:
            raise SituationError("nagashi mangan is a draw: give `draw: exhaustive` and `nagashi`")
        if not win.situation.liable or win.patterns:
            return
        _, yakuman, _, _ = win.value.rank
        if self.options["liability"] == "none":
            raise SituationError("under these rules nobody is liable")
        if not yakuman:
            raise SituationError("a player is liable only for a yakuman")

    def _nagashi(self, seats: frozenset[str]) -> Payments:
        """A self-drawn mangan each. What two holders owe each other cancels, dealer or not."""
        han = int(self.rules.patterns[_NAGASHI].value)
        transfers = []
        for seat in seats:
            won = self.rules.called({"han": han, "fu": 30}, Situation(seat=seat, self_draw=True))
            due = self.pay(won)
            transfers += [Transfer(s, seat, -due[s]) for s in others(seat, self.rules.seats)]
        return net(transfers, self.rules.seats)

    def _noten(self, deal: Deal) -> Payments:
        noten = [seat for seat in self.rules.seats if seat not in deal.tenpai]
        pairs = [(payer, payee) for payer in noten for payee in deal.tenpai]
        in_all = NOTEN * (self.players - 1)
        return net(Transfer(payer, payee, in_all // len(pairs)) for payer, payee in pairs)

    def dealer_stays(self, deal: Deal) -> bool:
        if deal.draw:
            return deal.draw != EXHAUSTIVE or "E" in deal.tenpai
        return "E" in deal.winners

    def halted(self, table: GameState) -> str | None:
        busted = self.options["busting"] and min(table.scores) < 0
        return "a score is below zero" if busted else None

    def ending(self, before: GameState, deal: Deal, after: GameState) -> str | None:
        last, goal = self.players * self.rounds - 1, self.options["goal"]
        if before.turn < last:
            return None
        extra_round = before.turn > last
        reached = max(after.scores) >= goal or not self.options["west-round"]
        if after.turn == before.turn:
            may_stop = (self.options["agari-yame"] or extra_round) and reached
            if may_stop and deal.draw in (None, EXHAUSTIVE) and self._dealer_leads(after):
                return "the dealer stays on in first place"
            return None
        if reached:
            return f"a player has reached {goal:,}" if extra_round else "the last deal is played"
        return "the extra round is complete" if before.turn == last + self.players else None

    def _dealer_leads(self, state: GameState) -> bool:
        places = self.places(state.scores)
        return places[self.seats(state)["E"]] == 1 == places.count(1)

    def places(self, scores: Sequence[Amount]) -> list[int]:
        if self.options["ties"] == "shared":
            return super().places(scores)
        order = sorted(range(self.players), key=lambda player: -scores[player])
        return [order.index(player) + 1 for player in range(self.players)]

    def placings(
        self, scores: Sequence[Amount], after_game: Sequence[int] = (), sticks: int = 0
    ) -> list[Placing]:
        places, even = self.places(scores), self.options["return"]
        if self.options["leftover-sticks"] == "first":
            scores = self._with_leftovers(scores, places, sticks)
        oka = self.players * (even - self.start)
        bonuses = shared([self._uma[0] + oka, *self._uma[1:]], places)
        after_game = after_game or [0] * len(scores)
        whole = self.options["rounding"] == "whole"
        counted = _in_whole_thousands(scores, places) if whole else scores
        return [
            Placing(score, place, Fraction(count - even + bonus - due, 1000))
            for score, place, count, bonus, due in zip(
                scores, places, counted, bonuses, after_game, strict=True
            )
        ]

    def _with_leftovers(
        self, scores: Sequence[Amount], places: list[int], sticks: int
    ) -> list[Amount]:
        """The scores once the leaders have shared the sticks left on the table."""
        leaders = [player for player, place in enumerate(places) if place == 1]
        raised, pot = list(scores), STICK * sticks
        if self.options["leftover-split"] == "equal":
            each = pot // len(leaders)  # what does not divide is dropped
        else:
            # Each stick is split in hundreds, and the odd hundred goes to the earliest seat.
            each = STICK // len(leaders) // 100 * 100 * sticks
            raised[leaders[0]] += pot - each * len(leaders)
        for player in leaders:
            raised[player] += each
        return raised

    def values(self) -> Iterable[Figures]:
        # Of two values that pay alike, the one with fewer fu is the one that players think of.
        yakuman: list[Figures] = [{"yakuman": count} for count in range(1, MOST_YAKUMAN + 1)]
        return yakuman + sorted(super().values(), key=lambda row: row.get("fu", 0))


def _in_whole_thousands(scores: Sequence[Amount], places: list[int]) -> list[Amount]:
    """Halves go away from zero, and first place takes what keeps the sum."""

    def rounded(score: Amount) -> int:
        return (max(score, -score) + 500) // 1000 * (1000 if score > 0 else -1000)

    rest = [rounded(score) if place > 1 else 0 for score, place in zip(scores, places, strict=True)]
    first = Fraction(rounded(sum(scores)) - sum(rest), places.count(1))
    return [first if place == 1 else score for score, place in zip(rest, places, strict=True)]
