"""The tournament's messages name switches and commands. On a page they name its controls."""

from __future__ import annotations

_ON_THE_PAGE = {
    "give --round ": "choose round ",
    "say which it is with --round": "choose one under “Round”",
    "with --prefer": "under “Goes on, if tied”",
    "give --encoding": "give its encoding under “How to read the file”",
    "give the day with --date": "give the day under “Date”",
    "give --date-order": "choose the “Order of dates”",
    "(--correct)": "(tick “Replace results that differ”)",
    "or say who is new, as --new NAME": "or add the new member first",
    "joins with --new": "joins if you tick the box for that",
    "`substitute`": "“Substitute”",
    "`excuse`": "“Excuse a missed game”",
    "`reinstate`": "reinstate",
    "see `undo`": "undo this if it should",
}


def for_the_page(message: str) -> str:
    for typed, shown in _ON_THE_PAGE.items():
        message = message.replace(typed, shown)
    return message
