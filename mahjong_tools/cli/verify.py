"""`mahjong-score verify`."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any

import click

from mahjong_tools.cli import options as shared
from mahjong_tools.cli.output import NO, heading, indented, print_json, progress, show

if TYPE_CHECKING:
    from mahjong_core import Ruleset


@click.command("verify")
@shared.with_rules()
@click.option("--quick", is_flag=True, help="Cut long searches short; they are then `sampled`.")
@shared.json_option
def command(rules: Ruleset, quick: bool, as_json: bool) -> None:
    """Check every `implies` edge against all winning hands.

    An edge is `proved` only by an exhaustive check, `refuted` by a hand, or else `sampled`.
    The status is 1 if any is refuted.
    """
    from mahjong_core.analysis.prover import QUICK_STEPS, STEPS, verify
    from mahjong_tools.cli.report import typed

    edges = [edge for edge in rules.edges if edge.kind == "implies"]
    checked: list[dict[str, Any]] = []
    with progress("Proving") as report:
        for done, edge in enumerate(edges):
            report(done, len(edges))
            answer = verify(rules, edge, QUICK_STEPS if quick else STEPS)
            checked.append(
                edge.to_dict() | {"status": answer.status, "witness": answer.witness_case()}
            )
    counts = Counter(one["status"] for one in checked)
    if as_json:
        print_json({"ruleset": rules.name, "edges": checked})
    else:
        show(heading(rules.describe()))
        for one in (one for one in checked if one["status"] != "proved"):
            witness = [indented(typed(one["witness"]))] if one["witness"] else []
            show(f"{one['status']}: {one['source']} -> {one['target']}", *witness)
        tally = ", ".join(
            f"{counts[status]} {status}" for status in ("proved", "sampled", "refuted")
        )
        show(heading(f"Of {len(edges)} implies edges: {tally}."))
    raise SystemExit(NO if counts["refuted"] else 0)
