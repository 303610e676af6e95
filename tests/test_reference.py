"""All that the author of a rule file or a plugin can write is somewhere in the manual."""

import dataclasses
import re
from pathlib import Path
from typing import get_args

import pytest

from mahjong_core import kit
from mahjong_core.engine.compile.counts import NAMED
from mahjong_core.rules import schema

DOCS = Path(__file__).parents[1] / "docs"
ENTRIES = [
    one for one in vars(schema).values() if isinstance(one, type) and issubclass(one, schema.Entry)
]


def missing(names, *pages):
    """Those that begin no code span of the pages' prose."""
    text = "".join((DOCS / page).read_text("utf-8") for page in pages)
    return sorted(name for name in names if not re.search(f"`{re.escape(name)}[`:(]", text))


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.__name__)
def test_every_key_of_a_rule_file_is_described(entry):
    entry.model_rebuild()
    keys = [field.alias for field in entry.model_fields.values()]
    assert missing(keys, "house-rules.md", "plugins.md") == []


def test_every_word_that_a_key_takes_is_described():
    words = [*schema.FALSE_WINS, *NAMED]
    for choices in (schema.Kind, schema.Wait, schema.Need, schema.Use):
        words += get_args(choices)
    assert missing(words, "house-rules.md", "plugins.md") == []


def test_all_that_the_kit_offers_is_described():
    fields = [field.name for field in dataclasses.fields(kit.Plugin) if field.name != "package"]
    assert missing([*kit.__all__, *fields], "plugins.md") == []
