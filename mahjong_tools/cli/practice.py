"""`mahjong-score practice`."""

from __future__ import annotations

import io
import random
import sys
from collections import Counter
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING, Any

import click

from mahjong_core.errors import MahjongError
from mahjong_tools.cli import options as shared
from mahjong_tools.cli.check import verdict_lines
from mahjong_tools.cli.output import (
    can_show,
    heading,
    language_shown,
    note_lines,
    print_json,
    printable,
    show,
)

if TYPE_CHECKING:
    from mahjong_core import Result, Ruleset, Ruling

_SKIP = ("skip", "s", "pass", "?")
_QUIT = ("quit", "q", "exit")
_HOW_TO_ANSWER = (
    "Answer with the total, the patterns, or both, as you would say it at the table."
    " `skip` shows the count, and `quit` ends the set."
)
_INTERRUPTED = 130
_SEEDS = 100_000
_MOST_NAMED = 3


@click.command("practice")
@shared.with_rules()
@click.option("--pattern", "name", metavar="NAME", help="Deal only hands that count this pattern.")
@click.option(
    "--hands",
    "-n",
    type=click.IntRange(1, 1_000_000),
    default=10,
    metavar="N",
    help="How many hands.  [default: 10]",
)
@click.option("--seed", type=int, metavar="N", help="The same seed deals the same hands.")
@click.option("--unicode", is_flag=True, help="Show the tiles as Unicode characters too.")
@shared.language_option
@shared.json_option
def command(
    rules: Ruleset,
    name: str | None,
    hands: int,
    seed: int | None,
    unicode: bool,
    language: str,
    as_json: bool,
) -> None:
    """Deal winning hands, ask for the count of each, and rule on it as `check` does.

    Answer with a total, a list of patterns, or both. `skip` shows the count, and `quit` ends
    the set. An answer that cannot be read is asked for again, and costs nothing.

    \b
    Examples:
      mahjong-score practice -r cof
      mahjong-score practice -r riichi --pattern pinfu --hands 5
      mahjong-score practice -r hk --seed 7     # the same set for a whole club
    """
    from mahjong_core.practice import winning_hands

    pattern = None if name is None else rules.pattern(name)
    marks = Marks(random.randrange(_SEEDS) if seed is None else seed)
    teacher = _InJson(language) if as_json else _InWords(language_shown(language), unicode, hands)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=_encoding(), errors="replace")
    try:
        for number, win in enumerate(islice(winning_hands(rules, marks.seed, pattern), hands), 1):
            teacher.deal(number, win)
            if not _ask(win, teacher, marks):
                break
    except KeyboardInterrupt:
        teacher.close(marks)
        raise SystemExit(_INTERRUPTED) from None
    teacher.close(marks)


def _encoding() -> str:
    """A file of answers may begin with a byte-order mark."""
    return "utf-8-sig" if sys.stdin.encoding.lower() == "utf-8" else sys.stdin.encoding


@dataclass
class Marks:
    """How a set went. `missed` counts the patterns left out of answers, by name."""

    seed: int
    correct: int = 0
    answered: int = 0
    skipped: int = 0
    missed: Counter[str] = field(default_factory=Counter)

    def add(self, ruling: Ruling) -> None:
        self.answered += 1
        self.correct += ruling.verdict == "correct"
        if ruling.verdict != "correct":
            self.missed.update(item.name for item in ruling.details.missed)


def _ask(win: Result, teacher: _InWords | _InJson, marks: Marks) -> bool:
    """Asks until the hand is answered or skipped. False if the player has had enough."""
    from mahjong_core.claims import check_count

    while True:
        answer = teacher.read()
        if answer is None or answer.lower() in _QUIT:
            return False
        if answer.lower() in _SKIP:
            marks.skipped += 1
            teacher.skip(win)
            return True
        if answer.lower() in ("", "help"):
            teacher.refuse(_HOW_TO_ANSWER)
            continue
        try:
            ruling = check_count(win, answer, teacher.language)
        except MahjongError as error:
            teacher.refuse(str(error).removeprefix("claim: "))
            continue
        marks.add(ruling)
        teacher.rule(ruling)
        return True


def _next_line() -> str | None:
    sys.stdout.flush()
    line = sys.stdin.readline() if sys.stdin else ""
    return line.strip() if line else None


@dataclass
class _InWords:
    language: str
    unicode: bool
    hands: int

    def deal(self, number: int, win: Result) -> None:
        from mahjong_tools.cli.report import circumstances

        if number == 1:
            show(heading(win.rules.describe()), _HOW_TO_ANSWER)
        show("", heading(f"Hand {number} of {self.hands}: {win.hand}"))
        if self.unicode and can_show(pictured := _pictured(win)):
            show(pictured)
        if win.rules.has_payments:
            show(circumstances(win.situation, won=win.hand.winning is not None))

    def read(self) -> str | None:
        print("Your count: ", end="")
        answer = _next_line()
        if answer is None or not sys.stdin.isatty():  # no terminal has echoed it
            print(printable(answer or ""))
        return answer

    def refuse(self, why: str) -> None:
        show(heading(printable(why), "yellow"))

    def skip(self, win: Result) -> None:
        from mahjong_tools.cli.report import working

        show(*working(win, self.language, self.unicode))

    def rule(self, ruling: Ruling) -> None:
        show("", *verdict_lines(ruling), *note_lines(ruling.rules, ruling.notes))
        assert ruling.result  # the hand was dealt, so it has one
        self.skip(ruling.result)

    def close(self, marks: Marks) -> None:
        skipped = f", and {marks.skipped} skipped" if marks.skipped else ""
        show("", heading(f"Score: {marks.correct} of {marks.answered} correct{skipped}."))
        if missed := marks.missed.most_common(_MOST_NAMED):
            named = ", ".join(name if n == 1 else f"{name} ({n} times)" for name, n in missed)
            show(f"Missed most: {named}.")
        show(f"--seed {marks.seed} deals these hands again.")


def _pictured(win: Result) -> str:
    """The tiles as they lie, since the groups would give the count away."""
    from mahjong_core.model.tiles import glyphs

    hand = win.hand
    winning = () if hand.winning is None else (hand.winning,)
    runs = [*[meld.tiles for meld in hand.melds], hand.concealed, hand.bonus_tiles, winning]
    return "  ".join(glyphs(tiles) for tiles in runs if tiles)


@dataclass
class _InJson:
    """A line for each event, written before the next answer is read."""

    language: str
    number: int = 0

    def _say(self, event: str, **data: Any) -> None:
        print_json({"event": event, "number": self.number, **data})

    def deal(self, number: int, win: Result) -> None:
        from mahjong_core.analysis.prover import as_case

        self.number = number
        self._say("hand", case=as_case(win))

    def read(self) -> str | None:
        return _next_line()

    def refuse(self, why: str) -> None:
        self._say("unreadable", error=why)

    def skip(self, win: Result) -> None:
        self._say("skipped", result=win.to_dict())

    def rule(self, ruling: Ruling) -> None:
        self._say("ruling", **ruling.to_dict())

    def close(self, marks: Marks) -> None:
        print_json({"event": "score", **vars(marks)})
