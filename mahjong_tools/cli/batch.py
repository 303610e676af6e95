"""`mahjong-score batch`."""

from __future__ import annotations

import os
import sys
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import IO

import click

from mahjong_core.errors import MahjongError
from mahjong_tools.cli import options as shared
from mahjong_tools.cli.output import progress, warn

MOST_JOBS = 61  # the limit of a process pool on Windows
_WRITTEN = ("jsonl", "json", "csv", "tsv", "xlsx")


@click.command("batch")
@click.argument("file")
@shared.ruleset_option()
@shared.settings_option
@click.option(
    "--format",
    "input_kind",
    type=click.Choice([*_WRITTEN, "yaml", "text"], case_sensitive=False),
    help="The input's format, if its name and contents mislead.",
)
@click.option("--encoding", metavar="NAME", help="The input's encoding, in place of detection.")
@click.option("--sheet", metavar="NAME", help="The sheet to read from a workbook.")
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True, path_type=Path),
    help="Write to this file, in the format that its name gives.",
)
@click.option(
    "--to",
    type=click.Choice(_WRITTEN, case_sensitive=False),
    help="The output's format.  [default: jsonl]",
)
@click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1, MOST_JOBS),
    default=1,
    metavar="N",
    help="Score in N processes; the order is kept.",
)
@shared.json_option
def command(
    file: str,
    ruleset: str | None,
    options: dict[str, str],
    input_kind: str | None,
    encoding: str | None,
    sheet: str | None,
    output: Path | None,
    to: str | None,
    jobs: int,
    as_json: bool,
) -> None:
    """Score a file of hands; - is standard input.

    It may be JSON Lines, JSON, YAML, CSV, TSV, xlsx, or text with a hand a line. --ruleset serves
    the cases that name none. A bad case is answered with its error, and the status is then 2.

    \b
    Examples:
      mahjong-score batch hands.txt --ruleset cof
      mahjong-score batch round1.xlsx -r club.yaml --output scores.xlsx
      mahjong-score batch games.jsonl --jobs 4 > results.jsonl
    """
    from mahjong_tools.batch.run import Run, Settings
    from mahjong_tools.spreadsheets import open_source

    if file == "-" and sys.stdin is None:
        raise MahjongError("standard input is closed")
    output = None if output == Path("-") else output
    kind = _output_kind(output, to, as_json)
    rules = shared.load(ruleset, options) if ruleset else None
    run = Run(Settings(rules, options, input_kind, encoding, sheet, output, kind, jobs), warn)
    # Results that scroll past are their own progress, and a bar would tear them.
    quiet = sys.stdout.isatty() and not output
    with open_source(sys.stdin.buffer if file == "-" else file) as stream:
        _check_output_is_not_input(stream, output)
        bar = nullcontext(lambda done, total: None) if quiet else progress("Scoring")
        run.score(stream, "standard input" if file == "-" else file, bar)
    sys.stdout.flush()
    if not run.cases:
        warn("the input holds no cases")
    if run.refused:
        count = f"{run.refused:,} of {run.cases:,} refused"
        if run.refused > 1:
            count += "; the first"
        raise MahjongError(f"{count} on {run.first_refusal}")


def _output_kind(output: Path | None, to: str | None, as_json: bool) -> str:
    from mahjong_tools.batch.outputs import output_kind

    kind = to or output_kind(output)
    if as_json and kind not in ("jsonl", "json"):
        raise MahjongError(f"--json and {kind} output cannot both hold")
    if kind == "xlsx" and not output:
        raise MahjongError("a workbook needs a file; give --output")
    return kind


def _check_output_is_not_input(stream: IO[bytes], output: Path | None) -> None:
    with suppress(OSError):
        if output and os.path.samestat(os.fstat(stream.fileno()), output.stat()):
            raise MahjongError(f"{output} is the input; write the results to another file")
