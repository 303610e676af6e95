"""A table's scores, as they are typed after `--scores`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

import click

from mahjong_core.errors import quote
from mahjong_core.model.seats import SEATS_IN_WORDS
from mahjong_core.play.payments import Amount
from mahjong_tools.cli.options import Command
from mahjong_tools.tournament import State, TournamentError
from mahjong_tools.tournament.typed import read_score

# What stands between two signs `=`: one player's score, and the next player's name.
_SCORE_AND_NAME = re.compile(r"\s*([^\s\d]?\d+(?:[.,']\d+)*)\s*[,;/\s]\s*(\S.*)")


def deduction_options(command: Command) -> Command:
    """Adds the two options that account for points which left the table."""
    sticks = click.option(
        "--leftover-sticks", type=int, default=0, help="Those in no score, as 2 or 2000."
    )
    deductions = click.option(
        "--deductions", type=int, default=0, help="Penalties in them that nobody received."
    )
    return deductions(sticks(command))


def read_names_and_scores(
    text: str, players: Sequence[str], state: State
) -> tuple[Sequence[str], list[Amount]]:
    """From `Ann=120, Bo=-30, ...`; or from bare scores, which are those of any `players`."""
    if "=" in text:
        if players:
            raise TournamentError("name the players in --scores or with --player, not in both")
        names, scores = _split_named(text)
    else:
        names, scores = list(players), _split_bare(text, state.table_size)
    if names and len(names) != len(scores):
        raise TournamentError(f"there are {len(names)} players, but {len(scores)} scores")
    return names, [read_score(score, state.flow) for score in scores]


def _split_named(text: str) -> tuple[list[str], list[str]]:
    first, *middle, last = text.strip(" ,;").split("=")
    names, scores = [first.strip()], []
    for part in middle:
        if not (found := _SCORE_AND_NAME.fullmatch(part)):
            raise TournamentError(f"write each score as NAME=SCORE; {quote(part)} is not in step")
        scores.append(found[1])
        names.append(found[2].strip())
    return names, [*scores, last]


def _split_bare(text: str, table_size: int) -> list[str]:
    """As `120,-30,-40,-50` or, with commas in them, as `31,000 29,000 ...`."""
    text = unicodedata.normalize("NFKC", text).strip(" ,")
    parts = re.split(r"\s*[;/]\s*|,?\s+", text)
    at_every_comma = re.split(r"\s*[,;/]\s*|\s+", text)
    # Scores for another size of table stay whole too, so that the refusal counts them right.
    other_size = len(parts) in SEATS_IN_WORDS and len(at_every_comma) != table_size
    if len(parts) != table_size and not other_size:
        parts = at_every_comma
    if not all(parts):
        raise TournamentError(f"a score is left blank in {quote(text)}")
    return parts
