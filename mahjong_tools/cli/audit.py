"""`mahjong-score audit`."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mahjong_core.errors import MahjongError
from mahjong_tools.cli import options as shared
from mahjong_tools.cli import output
from mahjong_tools.cli.app import BAD_INPUT
from mahjong_tools.cli.batch import MOST_JOBS
from mahjong_tools.cli.output import NO, print_json, printable, progress

if TYPE_CHECKING:
    from mahjong_tools.audit.findings import Report
    from mahjong_tools.audit.sources import Source

_STANDARD_INPUT = Path("-")


@click.command("audit")
@click.argument(
    "logs",
    nargs=-1,
    required=True,
    type=click.Path(path_type=Path, readable=False, allow_dash=True),
)
@shared.ruleset_option()
@shared.settings_option
@click.option("--cases", is_flag=True, help="Print each win as a case, for `batch`.")
@click.option("--sheet", is_flag=True, help="Print each game as a sheet, for `game`.")
@click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1, MOST_JOBS),
    default=1,
    metavar="N",
    help="Audit in N processes; the order is kept.",
)
@shared.json_option
def command(
    logs: tuple[Path, ...],
    ruleset: str | None,
    options: dict[str, str],
    cases: bool,
    sheet: bool,
    jobs: int,
    as_json: bool,
) -> None:
    """Replay game logs, and report where they differ from the rules.

    A log is Tenhou's XML or JSON, mjai or Botzone, gzipped or not. Folders and zip archives are
    searched, and - is standard input. --ruleset serves the logs that name no rules.

    \b
    Examples:
      mahjong-score audit game.mjlog
      mahjong-score audit logs/ season.zip --jobs 4 --json > report.jsonl
      mahjong-score audit logs/ --cases | mahjong-score batch -
      mahjong-score audit game.mjlog --sheet > game.yaml

    Exit status: 1 if anything differs, 2 if a log cannot be read or replayed.
    """
    from mahjong_tools.audit.choice import Choice
    from mahjong_tools.audit.run import Audit

    if cases and sheet:
        raise MahjongError("give --cases or --sheet, but not both")
    rules = shared.load(ruleset, options) if ruleset else None
    audit = Audit(Choice(rules, options), cases, sheet)
    is_text = not (cases or sheet or as_json)
    totals: Counter[str] = Counter()
    # Lines that scroll past are their own progress, and a bar would tear them.
    quiet = sys.stdout.isatty() or not sys.stderr.isatty()
    with nullcontext() if quiet else progress("Auditing") as bar:
        for report in audit.reports(_sources(logs, bar), jobs):
            if is_text:
                click.echo("\n".join(_lines(report)))
            elif cases or sheet:
                _print_wins_or_games(report, as_json, totals["sheets"])
            else:
                print_json(report.to_dict())
            if not is_text and (report.errors or (report.differences and (cases or sheet))):
                print("\n".join(_lines(report)), file=sys.stderr)
            totals.update(_counts(report))
    if not totals["logs"]:
        raise MahjongError("there are no files to audit")
    sys.stdout.flush()
    click.echo(_summary(totals), err=not is_text)
    raise SystemExit(BAD_INPUT if totals["broken"] else NO if totals["differing"] else 0)


def _sources(paths: tuple[Path, ...], bar: output.Report | None) -> Iterator[Source]:
    from mahjong_tools.audit.sources import files_in, sources_from, sources_in

    done, total = 0.0, sum(1 for _ in files_in(paths)) if bar else 0
    for file in files_in(paths):
        if file != _STANDARD_INPUT:
            sources = sources_in(file)
        elif sys.stdin is None:
            raise MahjongError("standard input is closed")
        else:
            sources = sources_from("standard input", sys.stdin.buffer)
        for source in sources:
            yield source
            done += source.share
            if bar:
                bar(done, total)


def _print_wins_or_games(report: Report, as_json: bool, before: int) -> None:
    """`before` counts the sheets that are printed already."""
    import yaml

    for case in report.cases:
        print_json(case)
    for number, sheet in enumerate(report.sheets, before):
        if as_json:
            print_json(sheet)
            continue
        text = yaml.safe_dump(
            sheet,
            sort_keys=False,
            default_flow_style=None,
            allow_unicode=sys.stdout.encoding == "utf-8",
            explicit_start=number > 0,
            width=100,
        )
        print(text, end="")


def _lines(report: Report) -> Iterator[str]:
    from mahjong_tools.audit.findings import in_deal

    verdict = _counted(len(report.differences), "difference") if report.differences else "clean"
    parts = [report.format, report.ruleset]
    if report.deals:
        parts += [_counted(report.deals, "deal"), _counted(report.wins, "win")]
    parts.append("broken" if report.errors else verdict)
    details = [
        in_deal(one.deal, f"{one.what}: recorded {_shown(one.recorded)}; ours {_shown(one.ours)}")
        for one in report.differences
    ]
    details += [f"Error: {in_deal(*error)}" for error in report.errors]
    details += [f"Note: {note}" for note in report.notes]
    for line in (f"{report.file}: {', '.join(filter(None, parts))}", *(f"  {d}" for d in details)):
        yield printable(line).replace("\n", " ")


def _shown(figure: Any) -> str:
    if figure is None or figure == []:
        return "none"
    return " ".join(map(str, figure)) if isinstance(figure, list) else str(figure)


def _counts(report: Report) -> dict[str, int]:
    return {
        "logs": 1,
        "deals": report.deals,
        "wins": report.wins,
        "sheets": len(report.sheets),
        "broken": bool(report.errors),
        "differing": bool(report.differences) and not report.errors,
    }


def _summary(totals: Counter[str]) -> str:
    read = ", ".join(_counted(totals[f"{thing}s"], thing) for thing in ("log", "deal", "win"))
    differing, broken = totals["differing"], totals["broken"]
    clean = totals["logs"] - differing - broken
    return f"{read}: {clean:,} clean, {differing:,} with differences, {broken:,} broken."


def _counted(count: int, thing: str) -> str:
    return f"1 {thing}" if count == 1 else f"{count:,} {thing}s"
