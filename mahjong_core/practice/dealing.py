"""Deals winning hands, one after another."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from random import Random
from typing import Any

from mahjong_core.analysis.prover import example_of
from mahjong_core.errors import RulesError
from mahjong_core.practice.changes import changed
from mahjong_core.practice.play import Play
from mahjong_core.practice.sketch import scored, sketch_of
from mahjong_core.rules.book import Pattern
from mahjong_core.scoring.result import Result
from mahjong_core.scoring.ruleset import Ruleset

# Work is counted in sketches, not seconds, so that a seed deals the same hands on every machine.
_TRIES_FOR_AN_AIM = 40
_TRIES_FOR_A_PATTERN = 300
_TRIES_FOR_ANY_WIN = 1_000
_EXAMPLES_FOR_ANY_WIN = 12  # each may cost a search, and rules may have 500 patterns
_MOST_TRIES = 20_000
_TRIES_FOR_A_VARIATION = 1_500
_CHANGES_OF_TILES = 25


def winning_hands(rules: Ruleset, seed: int, pattern: Pattern | None = None) -> Iterator[Result]:
    """Legal wins without end, each of which counts the pattern if one is given."""
    play = Play(rules, Random(seed))
    last: Result | None = None
    while True:
        last = _next_win(play, pattern, last)
        yield last


def winning_hand(rules: Ruleset, seed: int, number: int, pattern: Pattern | None = None) -> Result:
    """One of the first few `winning_hands`, by its number from 1."""
    win, _ = _dealt(rules, seed, number, pattern)
    return win


@lru_cache(maxsize=16)
def _dealt(rules: Ruleset, seed: int, number: int, pattern: Pattern | None) -> tuple[Result, Any]:
    """A hand, and the state of chance after it, so that the next need not deal it again."""
    chance, last = Random(seed), None
    if number > 1:
        last, state = _dealt(rules, seed, number - 1, pattern)
        chance.setstate(state)
    return _next_win(Play(rules, chance), pattern, last), chance.getstate()


def _next_win(play: Play, pattern: Pattern | None, last: Result | None) -> Result:
    return _any_win(play) if pattern is None else _win_with(pattern, play, last)


def _attempts(play: Play, shape: str) -> Iterator[Result | None]:
    """Wins, and None for each sketch that was none.

    An aim is kept until it wins. Otherwise the hands that win most easily, the concealed ones
    and the limit hands, would crowd out the rest.
    """
    while True:
        aim = play.aim(shape)
        for _ in range(_TRIES_FOR_AN_AIM):
            sketch = play.sketch(aim)
            result = sketch and scored(sketch, play.rules, play.chance)
            if result and result.win:
                yield result
                break
            yield None


def _first(play: Play, tries: int, pattern: Pattern | None = None) -> Result | None:
    shape = pattern.id if pattern else ""  # a line of a card is a shape of its own
    wins = filter(None, islice(_attempts(play, shape), tries))
    return next((win for win in wins if pattern is None or _counts(win, pattern)), None)


def _counts(result: Result, pattern: Pattern) -> bool:
    lines = result.items if pattern.apart else result.patterns
    return any(line.pattern is pattern for line in lines)


def _any_win(play: Play) -> Result:
    """Under a minimum so high that play hardly meets it, the dearest patterns are the start."""
    if win := _first(play, _TRIES_FOR_ANY_WIN):
        return win
    patterns = _dearest_first(play.rules)[:_EXAMPLES_FOR_ANY_WIN]
    for pattern in play.chance.sample(patterns, len(patterns)):
        if (example := example_of(play.rules, pattern)) and example.win:
            return _varied(example, pattern, play)
    raise RulesError(f"no winning hand was found under {play.rules.describe()}")


def _dearest_first(rules: Ruleset) -> list[Pattern]:
    def worth(pattern: Pattern) -> tuple[float, ...]:
        return rules.height(pattern.id) or 0, list(rules.units).index(pattern.unit), pattern.value

    patterns = [one for one in rules.patterns.values() if not (one.bonus or one.apart)]
    return sorted(patterns, key=worth, reverse=True)


def _win_with(pattern: Pattern, play: Play, last: Result | None) -> Result:
    """One from ordinary play if that soon shows the pattern, or else a variation of the last."""
    if win := _first(play, _TRIES_FOR_A_PATTERN, pattern):
        return win
    return _varied(last or _example(pattern, play), pattern, play)


def _example(pattern: Pattern, play: Play) -> Result:
    example = None if pattern.apart else example_of(play.rules, pattern)
    if example and example.complete and not example.win:
        example = _raised(example, pattern, play)
    if example and example.win:
        return example
    if pattern.apart and (win := _first(play, _MOST_TRIES, pattern)):  # fu has no examples
        return win
    problem = f"no winning hand that counts {pattern.name} was found under these rules."
    raise RulesError(f"{problem} {pattern.about}".strip(" ."))


def _varied(win: Result, pattern: Pattern, play: Play) -> Result:
    """Makes change after change, and keeps each that leaves a win with the pattern."""
    sketch, kept = sketch_of(win), 0
    for _ in range(_TRIES_FOR_A_VARIATION):
        other = scored(changed(sketch, play), play.rules, play.chance)
        if other and other.win and _counts(other, pattern):
            before, win, sketch = sketch, other, sketch_of(other)
            kept += sorted(sketch.parts) != sorted(before.parts)
            if kept == _CHANGES_OF_TILES:
                break
    return win


def _raised(result: Result, pattern: Pattern, play: Play) -> Result:
    """For a hand below the minimum: keeps each change that loses nothing, until it wins."""
    sketch = sketch_of(result)
    for _ in range(_MOST_TRIES):
        other = scored(changed(sketch, play), play.rules, play.chance)
        if other and other.complete and other.total >= result.total and _counts(other, pattern):
            result, sketch = other, sketch_of(other)
            if result.win:
                break
    return result
