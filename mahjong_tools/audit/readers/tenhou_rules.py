"""What Tenhou's two formats share: the rules that a game names, and its final result."""

from __future__ import annotations

from typing import Any

from mahjong_tools.audit.events import LogError, Record
from mahjong_tools.audit.readers.values import as_number, as_whole, for_players

TENHOU = "riichi:tenhou"
MAHJONG_SOUL = "riichi:majsoul"
LIMITS = (None, "mangan", "haneman", "baiman", "sanbaiman", "yakuman")


def for_table(preset: str, players: int) -> str:
    return f"{preset}-3p" if players == 3 else preset


def read_final(record: Record, pairs: list[Any], unit: int) -> None:
    """`pairs` has each player's score, in `unit`s, and points."""
    if not record.deals or len(pairs) % 2:
        raise LogError("the final result is a score and points for each player of the deals")
    players = len(record.deals[-1].hands)
    scores = [unit * as_whole(score, "a final score") for score in pairs[::2]]
    points = [as_number(one, "a player's final points") for one in pairs[1::2]]
    record.final = {
        "final scores": for_players(scores, players, "the final result"),
        "final points": for_players(points, players, "the final result"),
    }
    # Tenhou rounded until 2022, and a log shows that only by its result.
    if record.ruleset.startswith(TENHOU) and all(one.is_integer() for one in points):
        record.options["rounding"] = "whole"
