"""House rules that a device wants to keep: a file's text, what is wrong with it, and an example.

Nothing is kept here. A `name` is only what the rules are called, and never says where a file is.
"""

from __future__ import annotations

import json
import re
from base64 import b64decode
from collections.abc import Iterator
from itertools import islice
from typing import Any

from mahjong_core import Ruleset
from mahjong_core.errors import MahjongError, quote
from mahjong_core.rules.documents import decoded
from mahjong_core.scoring.registry import named_ruleset, written_ruleset
from mahjong_tools.web.handlers.offered import OfferedRulesets
from mahjong_tools.web.handlers.sent import Sent

# The text goes along with every request, whose body must have room for two such and a hand.
MOST_BYTES = 24_000
LONGEST_NAME = 60

_ENDINGS = (".yaml", ".yml", ".json", ".txt")
_NOT_IN_A_NAME = re.compile(r"[/\\:\x00-\x1f]")
_SHOWN_IN_AN_EXAMPLE = 3
_CARD = """\
title: Our card

# These lines are made up: type your card's in their place.
# a, b and c are suits, and F is a flower. X25 is worth 25; C50 is concealed, and worth 50.
card:
  Years:
    - FF 1848a 1111b 888c N X25
    - FF 1848a 1848b NEWS C50
  Evens:
    - 22a 4444a 6a 8888a DDDa X25
  Runs:
    - hand: 1a 22a 333a 4444a NNNN X25
      slide: any"""


def read_file(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """The text of a file, from its `bytes` in base64, as the command line would read it."""
    try:
        raw = b64decode(sent.text("bytes"), validate=True)
    except ValueError:
        raise MahjongError("bytes should be written in base64") from None
    return {"text": decoded(raw, sent.text("name"))}


def check_rules(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """The name to keep a text under, and its warnings. A text with a fault is refused."""
    name, text = _name_to_keep(sent.text("name"), offered), sent.text("text")
    if len(text.encode()) > MOST_BYTES:
        raise MahjongError(f"{name} is larger than the limit of {MOST_BYTES:,} bytes")
    if not text.strip():
        raise MahjongError("there are no rules yet: open a file, paste one, or take an example")
    rules = written_ruleset(name, text)
    return {"name": name, "title": rules.title, "warnings": list(rules.warnings)}


def example_rules(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """A file to start from, which extends the installed `ruleset`."""
    rules = named_ruleset(sent.text("ruleset"))
    has_card = rules.tile_set.flowers_in_hand
    lines = [f"extends: {rules.name}", *([_CARD] if has_card else _changes_to_make(rules))]
    return {
        "name": "our-card.yaml" if has_card else "our-rules.yaml",
        "text": "\n".join(lines) + "\n",
    }


def _name_to_keep(typed: str, offered: OfferedRulesets) -> str:
    """It ends as a file's does, so that it never hides an installed ruleset."""
    name = typed.strip()
    if not name:
        raise MahjongError("give these rules a name, such as club.yaml")
    if sign := _NOT_IN_A_NAME.search(name):
        raise MahjongError(f"a name cannot hold {quote(sign[0])}; write one such as club.yaml")
    if not name.lower().endswith(_ENDINGS):
        name += _ENDINGS[0]
    if len(name) > LONGEST_NAME:
        raise MahjongError(f"a name has at most {LONGEST_NAME} characters")
    if name in offered.house:
        raise MahjongError(f"{name} is in the menu of rules already; choose another name")
    return name


def _changes_to_make(rules: Ruleset) -> Iterator[str]:
    """Lines that leave the rules as they are until they are edited."""
    yield "title: Our house rules"
    if rules.options:
        yield "\n# Change a value, or add another option.\noptions:"
    for name, value in islice(rules.options.items(), _SHOWN_IN_AN_EXAMPLE):
        yield f"  # {' '.join(rules.declared_options[name].about.split())}"
        yield f"  {name}: {json.dumps(value)}"
    yield "\n# To change or drop a pattern, take the # from `patterns` and from its line."
    yield "#patterns:"
    *repriced, dropped = islice(rules.patterns.values(), _SHOWN_IN_AN_EXAMPLE)
    for pattern in repriced:
        yield f"#  {pattern.id}: {{value: {pattern.value}}}"
    yield f"#  {dropped.id}: remove"
