"""`mahjong-score patterns`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from mahjong_tools.cli import options as shared
from mahjong_tools.cli.output import heading, language_shown, print_json, show, table

if TYPE_CHECKING:
    from mahjong_core import Ruleset


@click.command("patterns")
@shared.with_rules()
@shared.language_option
@shared.json_option
def command(rules: Ruleset, language: str, as_json: bool) -> None:
    """List the patterns in force. `explain` tells more of any one."""
    from mahjong_core.analysis.catalogue import describe_pattern, listed_patterns
    from mahjong_tools.cli.report import other_names, prices

    patterns = listed_patterns(rules)
    if as_json:
        described = [describe_pattern(rules, pattern) for pattern in patterns]
        print_json({"ruleset": rules.name, "patterns": described})
        return
    language = language_shown(language)
    rows = [
        (
            str(one.number or ""),
            one.name_in(language),
            other_names(one, language),
            prices(one),
        )
        for one in patterns
    ]
    numbered = any(row[0] for row in rows)
    show(heading(rules.describe()), table([row[not numbered :] for row in rows]))
