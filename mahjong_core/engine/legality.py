"""Situations that cannot be, and facts that a ruleset has no use for."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Final

from mahjong_core.errors import SituationError, unknown
from mahjong_core.groups import Group
from mahjong_core.hand import Hand
from mahjong_core.rulebook.schema import FlagEntry
from mahjong_core.situation import Situation
from mahjong_core.tiles import NAMES

Demand = tuple[Callable[[Hand, Situation], bool], str]


def _kongs(declared: Sequence[Group]) -> int:
    return len([group for group in declared if group.kind == "kong"])


def _closed(declared: Sequence[Group]) -> bool:
    return not any(group.melded for group in declared)


_OF_SITUATION: Final[dict[str, tuple[Callable[[Situation], bool], str]]] = {
    "self-draw": (lambda given: given.self_draw, "a self-draw"),
    "discard": (lambda given: not given.self_draw, "a claimed tile, not a self-draw"),
    "dealer": (lambda given: given.seat == "E", "the East seat"),
    "non-dealer": (lambda given: given.seat != "E", "a seat other than East"),
}
OF_DECLARED: Final[dict[str, tuple[Callable[[Sequence[Group]], bool], str]]] = {
    "closed": (_closed, "a closed hand, and this one has an exposed meld"),
    "nothing-declared": (lambda declared: not declared, "a hand with no meld or kong"),
    "kong": (lambda declared: _kongs(declared) >= 1, "a kong in the hand"),
    "two-kongs": (lambda declared: _kongs(declared) >= 2, "two kongs in the hand"),
}


def _of_hand(test: Callable[[Sequence[Group]], bool]) -> Callable[[Hand, Situation], bool]:
    bare = test(())
    return lambda hand, _: test(hand.declared) if hand.declared else bare


_OF_HAND: Final[dict[str, Demand]] = {
    **{need: (_of_hand(test), wanted) for need, (test, wanted) in OF_DECLARED.items()},
    "only-copy": (
        lambda hand, _: hand.winning is None or hand.counts[hand.winning_kind] == 1,
        "a winning tile with no other copy in the hand: the other three are in the kong",
    ),
    "none-concealed": (
        lambda hand, _: hand.winning is None or hand.holding.count(hand.winning_kind) == 1,
        "a winning tile with no other copy among the concealed tiles",
    ),
    "no-indicator": (
        lambda hand, given: hand.winning_kind not in given.indicators,
        "a winning tile that is no indicator: the other three are in the kong",
    ),
    "no-winning-tile": (lambda hand, _: hand.winning is None, "a hand without a winning tile"),
}


def demands_of(
    situation: Situation, known: Mapping[str, FlagEntry], used: Mapping[str, FlagEntry]
) -> list[Demand]:
    """Refuses a situation that contradicts itself, and lists what it demands of the hand."""
    if situation.self_draw and situation.discarder:
        raise SituationError("a self-drawn tile has no discarder")
    for role, seat in (("the discarder", situation.discarder), ("liable", situation.liable)):
        if seat == situation.seat:
            raise SituationError(f"the winner (seat {seat}) cannot also be {role}")
    demands = []
    for name in sorted(situation.flags):
        if name not in known:
            raise SituationError(unknown("flag", name, known))
        if name in used:
            demands += _demands_of_flag(name, used[name], situation)
    return demands


def _demands_of_flag(name: str, flag: FlagEntry, situation: Situation) -> list[Demand]:
    if flag.with_ and situation.flags.isdisjoint(flag.with_):
        raise SituationError(f"{name} needs {' or '.join(flag.with_)}")
    for other in flag.without:
        if other in situation.flags:
            raise SituationError(f"{name} and {other} cannot both hold")
    demands = []
    for need in flag.needs:
        if need in _OF_HAND:
            test, wanted = _OF_HAND[need]
            demands.append((test, f"{name} needs {wanted}"))
        elif not _OF_SITUATION[need][0](situation):
            raise SituationError(f"{name} needs {_OF_SITUATION[need][1]}")
    return demands


def fitting_flags(hand: Hand, situation: Situation, used: Mapping[str, FlagEntry]) -> set[str]:
    """The situation's flags, less those whose needs this hand and this way to win do not meet."""

    def met(need: str) -> bool:
        return (
            _OF_HAND[need][0](hand, situation)
            if need in _OF_HAND
            else _OF_SITUATION[need][0](situation)
        )

    return {flag for flag in situation.flags if flag not in used or all(map(met, used[flag].needs))}


def check_copies(hand: Hand, elsewhere: tuple[int, ...], what: str) -> None:
    for kind in elsewhere:
        held = hand.counts[kind]
        if held + len(elsewhere) > 4 and (copies := held + elsewhere.count(kind)) > 4:
            raise SituationError(f"{copies} copies of {NAMES[kind]} with {what}; a set has four")


def check_red_fives(reds: tuple[int, ...], in_set: tuple[int, ...]) -> None:
    if len(reds) == 1 and reds[0] in in_set:
        return
    for red in reds:
        if reds.count(red) > in_set.count(red):
            raise SituationError(
                f"{reds.count(red)} copies of the red five {NAMES[red]}; under these rules a set"
                f" has {in_set.count(red)}"
            )
