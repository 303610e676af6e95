"""The terminal. Nothing printed here is read as markup, so users' text stays text."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Protocol, TextIO

import click

from mahjong_tools.cli.layout import Columns, Indented, NeedsRich, Text, laid_out

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

    from mahjong_core import Ruleset

NO = 1  # the exit status when the answer is no


def print_json(data: Any) -> None:
    print(json.dumps(data))


def warn(message: str) -> None:
    click.echo(f"Warning: {printable(message)}", err=True)


def printable(text: str) -> str:
    """The text with spaces in place of control characters, which a terminal would obey."""
    return "".join(c if c.isprintable() or c == "\n" else " " for c in text)


def warn_of(rules: Ruleset) -> None:
    """Print the warnings about these rules, each only once in a command."""
    said = click.get_current_context().meta.setdefault("mahjong_score.warnings", set())
    for warning in rules.warnings:
        if warning not in said:
            said.add(warning)
            warn(warning)


def note_lines(rules: Ruleset, notes: Iterable[str]) -> list[RenderableType]:
    """A line for each note, but for the rules' warnings, which are on standard error."""
    return [heading(f"Note: {note}", "yellow") for note in notes if note not in rules.warnings]


def can_show(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True


def language_shown(language: str) -> str:
    """English, on a terminal that cannot encode the language asked for."""
    return language if language == "romaji" or can_show("对對発") else "en"


def _is_coloured(stream: TextIO) -> bool:
    is_dumb = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
    return stream.isatty() and not (is_dumb or os.environ.get("NO_COLOR"))


def _width(stream: TextIO) -> int:
    if stream.isatty() or "COLUMNS" in os.environ:
        from shutil import get_terminal_size

        return get_terminal_size().columns
    return 80


def console(stderr: bool = False) -> Console:
    from rich.console import Console

    stream = sys.stderr if stderr else sys.stdout
    return Console(
        stderr=stderr,
        color_system="auto" if _is_coloured(stream) else None,
        width=None if stream.isatty() or "COLUMNS" in os.environ else 80,
        markup=False,
        highlight=False,
        emoji=False,
    )


def show(*parts: RenderableType) -> None:
    """Prints each part on lines of its own, without the padding that tables leave at the end."""
    width, coloured, lines = _width(sys.stdout), _is_coloured(sys.stdout), []
    for part in parts:
        try:
            lines += laid_out(part, width, coloured)
        except NeedsRich:
            screen = console()
            with screen.capture() as captured:
                screen.print(part)
            lines += captured.get().splitlines()
    print("\n".join(line.rstrip() for line in lines))


def table(
    rows: Iterable[Sequence[RenderableType]],
    header: Sequence[str] = (),
    right: Sequence[int] = (),
    unbroken: Sequence[int] = (),
) -> Columns:
    """Plain aligned columns; those in `right` hold numbers, and those `unbroken` never wrap."""
    return Columns(list(rows), header, right, unbroken)


def indented(part: RenderableType) -> RenderableType:
    return Indented(part)


def heading(text: str, style: str = "bold") -> RenderableType:
    return Text(text, style)


class Report(Protocol):
    def __call__(self, done: float, total: float | None = None) -> None: ...


@contextmanager
def progress(label: str) -> Iterator[Report]:
    """A progress bar on standard error, if that is a terminal."""
    if not sys.stderr.isatty():
        yield lambda done, total=None: None
        return
    from rich.progress import Progress

    with Progress(console=console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total=None: bar.update(task, completed=done, total=total)
