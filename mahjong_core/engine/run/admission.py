"""Refuses hands and situations that cannot be under a program's rules."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final

from mahjong_core.engine.program import Demand, FlagRule, Program
from mahjong_core.errors import ImpossibleHandError, SituationError, unknown
from mahjong_core.model.groups import Group
from mahjong_core.model.hand import Hand, hand_size
from mahjong_core.model.seats import WIND_NAMES
from mahjong_core.model.tiles import ALL, COPIES, EXTRA_BONUS, JOKER, JOKERS_ASIDE, NAMES, members
from mahjong_core.notation.situation import Situation

# What a demand can count: of the situation alone, of the declared groups, and of the whole hand.
OF_SITUATION: Final[dict[str, Callable[[Situation], int]]] = {
    "self-draw": lambda given: given.self_draw,
    "dealer": lambda given: given.seat == "E",
}
OF_DECLARED: Final[dict[str, Callable[[Sequence[Group]], int]]] = {
    "declared": len,
    "melds": lambda declared: len([group for group in declared if group.melded]),
    "kongs": lambda declared: len([group for group in declared if group.kind == "kong"]),
}
_OF_WINNING_TILE: Final[dict[str, Callable[[Hand, Situation], int]]] = {
    "copies": lambda hand, _: hand.counts[hand.winning_kind],
    "concealed-copies": lambda hand, _: hand.holding.count(hand.winning_kind),
    "indicators": lambda hand, given: given.indicators.count(hand.winning_kind),
}
_OF_THE_REST: Final[dict[str, Callable[[Hand, Situation], int]]] = {
    "winning-tiles": lambda hand, _: hand.winning is not None,
    "bonus-tiles": lambda hand, _: hand.bonus.bit_count(),
    "kita": lambda _, given: given.kita,
}

# A demand, and the flag that makes it.
Demanded = tuple[Demand, str]


def is_met(demand: Demand, hand: Hand, situation: Situation) -> bool:
    total = 0
    for name in demand.counts:
        if name in OF_DECLARED:
            total += OF_DECLARED[name](hand.declared) if hand.declared else 0
        elif name in _OF_WINNING_TILE:
            total += 0 if hand.winning_kind < 0 else _OF_WINNING_TILE[name](hand, situation)
        elif name in OF_SITUATION:
            total += OF_SITUATION[name](situation)
        else:
            total += _OF_THE_REST[name](hand, situation)
    return demand.least <= total <= demand.most


def if_none_declared(demands: list[Demanded]) -> list[Demanded]:
    """Those left to check of a hand with no meld or kong, which meets most as it stands."""
    return [
        (demand, flag)
        for demand, flag in demands
        if demand.least > 0 or not OF_DECLARED.keys() >= set(demand.counts)
    ]


def check_copies(hand: Hand, elsewhere: tuple[int, ...], what: str) -> None:
    for kind in elsewhere:
        held = hand.counts[kind]
        if held + len(elsewhere) > COPIES and (copies := held + elsewhere.count(kind)) > COPIES:
            raise SituationError(f"{copies} copies of {NAMES[kind]} with {what}; a set has four")


class Admission:
    def __init__(self, program: Program, check: Callable[[Situation], None] | None) -> None:
        self.program = program
        self.plugins_check = check
        self.size = hand_size(program.sets)
        self.missing = ALL & ~program.tile_set.kinds
        self.flowers_in_hand = program.tile_set.flowers_in_hand
        self.is_narrow = bool(self.missing) or len(set(program.melds)) < len(
            ("chow", "pung", "kong")
        )
        self.red_fives = program.tile_set.red_fives
        self.reads_indicators = any(count.reads == "dora" for count, _ in program.measures)

    def of_situation(self, situation: Situation) -> list[Demanded]:
        """Refuses a situation that contradicts itself, and lists what it demands of the hand."""
        self._check_seats(situation)
        demands = []
        for name in sorted(situation.flags):
            if name not in self.program.known_flags:
                raise SituationError(unknown("flag", name, self.program.known_flags))
            if name in self.program.flags:
                demands += _demands_of_flag(name, self.program.flags[name], situation)
        if self.plugins_check is not None:
            self.plugins_check(situation)
        return demands

    def _check_seats(self, given: Situation) -> None:
        seats = self.program.seats
        for role, seat in (
            ("seat", given.seat),
            ("discarder", given.discarder),
            ("liable", given.liable),
        ):
            if seat is not None and seat not in seats:
                raise SituationError(
                    f"{role}: there is no {WIND_NAMES[seat]} seat; these rules have {len(seats)}"
                    f" seats, {', '.join(seats)}"
                )
        if given.self_draw and given.discarder:
            raise SituationError("a self-drawn tile has no discarder")
        for role, seat in (("the discarder", given.discarder), ("liable", given.liable)):
            if seat == given.seat:
                raise SituationError(f"the winner (seat {seat}) cannot also be {role}")

    def of_hand(self, hand: Hand, situation: Situation, demands: list[Demanded]) -> None:
        if not hand.is_plain or self.flowers_in_hand:
            self._check_unusual(hand, situation)
        if hand.size != self.size and hand.size != self.size - 1:
            raise hand.miscounted(self.size)
        if self.is_narrow:
            self._check_tiles_and_melds(hand, situation)
        for demand, flag in demands:
            if not is_met(demand, hand, situation):
                raise SituationError(f"{flag} needs {demand.wanted}")
        if self.reads_indicators and situation.indicators:
            check_copies(hand, situation.indicators, "the indicators")
        if situation.kita and self.program.set_aside is not None:
            what = "the kita and the indicators" if situation.indicators else "the kita"
            check_copies(hand, self.beside_the_hand(situation), what)
            for demand, flag in demands:
                # Like an indicator, a tile set aside is one that no kong can hold.
                if "indicators" in demand.counts and hand.winning == self.program.set_aside:
                    raise SituationError(f"{flag} needs a winning tile of which none is set aside")
        if self.red_fives and (hand.reds or situation.reds):
            self._check_red_fives(hand.reds + situation.reds)

    def beside_the_hand(self, situation: Situation) -> tuple[int, ...]:
        """The kinds of the indicators and of the tiles set aside, where the rules have them."""
        kinds = situation.indicators if self.reads_indicators else ()
        set_aside = self.program.set_aside
        return kinds if set_aside is None else kinds + (set_aside,) * situation.kita

    def _check_tiles_and_melds(self, hand: Hand, situation: Situation) -> None:
        kinds, melds = hand.holding.kinds, self.program.melds
        for group in hand.declared:
            kinds |= group.mask
        if strangers := kinds & self.missing:
            raise ImpossibleHandError(self.not_in_the_set(members(strangers)[0]))
        for kind in self.beside_the_hand(situation):
            if self.missing >> kind & 1:
                raise SituationError(f"the indicator {self.not_in_the_set(kind)}")
        for meld in hand.melds:
            claimed = "kong" if len(meld.tiles) > COPIES else meld.group.kind  # so is a quint
            if meld.group.melded and claimed not in melds:
                allowed = f"only a {' or a '.join(melds)}" if melds else "no set"
                raise ImpossibleHandError(
                    f"{meld} is a claimed {meld.group.kind}; under these rules {allowed} may be"
                    " claimed"
                )

    def _check_unusual(self, hand: Hand, situation: Situation) -> None:
        """Animals, jokers, and flowers among the tiles."""
        tile_set = self.program.tile_set
        if strangers := hand.bonus & EXTRA_BONUS & ~tile_set.extra_bonus:
            raise ImpossibleHandError(self.not_in_the_set(members(strangers)[0]))
        if hand.jokers and not tile_set.jokers.count:
            raise ImpossibleHandError("J is a joker, and these rules play without jokers")
        jokers = hand.jokers + (hand.bonus & JOKERS_ASIDE).bit_count()
        if tile_set.jokers.count and jokers > tile_set.jokers.count:
            raise ImpossibleHandError(f"{jokers} jokers; the set has {tile_set.jokers.count}")
        if hand.winning == JOKER and not situation.self_draw:
            raise SituationError(
                "a discarded joker cannot be claimed: give a self-draw, or another tile after +"
            )
        for meld in hand.melds:
            if self.flowers_in_hand and not meld.group.melded:
                raise ImpossibleHandError(
                    f"{meld}: these rules have no concealed kong; drop the [ ]"
                )
            if meld.jokers and not self.flowers_in_hand and meld.group.kind == "kong":
                raise ImpossibleHandError(f"{meld}: under these rules a joker is never in a kong")

    def not_in_the_set(self, kind: int) -> str:
        return f"{NAMES[kind]} is not in the set; these rules play with {self.program.tile_set}"

    def _check_red_fives(self, reds: tuple[int, ...]) -> None:
        for red in reds:
            if reds.count(red) > self.red_fives.count(red):
                raise SituationError(
                    f"{reds.count(red)} copies of the red five {NAMES[red]}; under these rules a"
                    f" set has {self.red_fives.count(red)}"
                )


def _demands_of_flag(name: str, flag: FlagRule, situation: Situation) -> list[Demanded]:
    if flag.with_ and situation.flags.isdisjoint(flag.with_):
        raise SituationError(f"{name} needs {' or '.join(flag.with_)}")
    for other in flag.without:
        if other in situation.flags:
            raise SituationError(f"{name} and {other} cannot both hold")
    demanded = [(demand, name) for demand in flag.demands]
    for demand, other in flag.demands_with:
        if other in situation.flags:
            demanded.append((demand, f"{name} with {other}"))
    of_hand = []
    for demand, by in demanded:
        if demand.counts[0] not in OF_SITUATION:
            of_hand.append((demand, by))
        elif not demand.least <= OF_SITUATION[demand.counts[0]](situation) <= demand.most:
            raise SituationError(f"{by} needs {demand.wanted}")
    return of_hand
