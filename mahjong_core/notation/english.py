"""Honours by their English names: `R G Wh`, `RD GD WD`, `red green white`, `east`."""

from __future__ import annotations

import re

from mahjong_core.notation.tokens import Token, reads, run

# In the order of our honours, 1z to 7z. Case is free, except that a lone r marks a red five.
_NAMES = (
    "east(?: wind)?",
    "south(?: wind)?",
    "west(?: wind)?",
    "north(?: wind)?",
    "white(?: dragon)?|wd|wh",
    "green(?: dragon)?|gd|(?-i:G)",
    "red(?: dragon)?|rd|(?-i:R)",
)
_ANY_NAME = "|".join(f"({name})" for name in _NAMES)


# Only a word of its own is a name: beside digits R is a red five, and beside letters W is West.
@reads(f"(?ai)(?<![a-z0-9])(?:{_ANY_NAME})(?![a-z0-9])")
def honour(word: re.Match[str]) -> Token:
    return run(word, str(word.lastindex), "z")
