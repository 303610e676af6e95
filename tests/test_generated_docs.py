"""The tables of the ruleset pages say what the rule files say."""

import runpy
from pathlib import Path

import pytest

from mahjong_core import load_ruleset, ruleset_names
from mahjong_core.scoring.installed import preset_names

ROOT = Path(__file__).parents[1]
FAMILIES = ruleset_names()
refreshed = runpy.run_path(str(ROOT / "scripts" / "make_docs.py"))["refreshed"]


def page(family):
    return (ROOT / "docs" / "rulesets" / f"{family}.md").read_text("utf-8")


@pytest.mark.parametrize("family", FAMILIES)
def test_the_tables_are_fresh(family):
    assert refreshed(page(family), family) == page(family), "run python scripts/make_docs.py"


@pytest.mark.parametrize("family", FAMILIES)
def test_the_page_names_every_pattern_option_and_penalty(family):
    every = map(load_ruleset, [family, *(f"{family}:{name}" for name in preset_names(family))])
    names = {name for one in every for name in (*one.patterns, *one.options, *one.penalties)}
    assert {name for name in names if f"`{name}`" not in page(family)} == set()


def test_an_edited_table_is_put_right():
    edited = page("cof").replace("| 88 fan |", "| 87 fan |")
    assert edited != page("cof")
    assert refreshed(edited, "cof") == refreshed(page("cof"), "cof")
