"""What the scorer gives back."""

from __future__ import annotations

from mahjong_core.engine.run.counting import Candidate
from mahjong_core.model.groups import Group
from mahjong_core.model.hand import Hand
from mahjong_core.model.value import Value
from mahjong_core.shapes.suits import Split


class Reading:
    """One arrangement, counted in one way.

    `split` is the concealed groups and `won` the one among them that the winning tile completed.
    `found` masks the matches present. A `bar` is a reason why it may not win.
    """

    __slots__ = ("bar", "candidate", "found", "shape", "split", "value", "won")

    def __init__(
        self,
        shape: str,
        split: Split,
        won: Group | None,
        found: int,
        candidate: Candidate,
        value: Value,
        bar: str,
    ) -> None:
        self.shape = shape
        self.split = split
        self.won = won
        self.found = found
        self.candidate = candidate
        self.value = value
        self.bar = bar

    def barred(self, bar: str) -> Reading:
        return Reading(
            self.shape, self.split, self.won, self.found, self.candidate, self.value, bar
        )


class JokerReading(Reading):
    """One that also knows the `hand` with its jokers filled in."""

    __slots__ = ("hand",)

    def __init__(self, reading: Reading, hand: Hand) -> None:
        one = reading
        super().__init__(
            one.shape, one.split, one.won, one.found, one.candidate, one.value, one.bar
        )
        self.hand = hand

    def barred(self, bar: str) -> Reading:
        return JokerReading(super().barred(bar), self.hand)
