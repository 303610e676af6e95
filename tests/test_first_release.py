"""What was written against release 1.0 keeps working."""

import os
import tomllib
from pathlib import Path

import pytest
from test_docs import BLOCK, play

import mahjong_core
from mahjong_core import kit
from mahjong_tools.tournament import seating

PLUGINS = Path(__file__).parents[1] / "fixtures" / "plugins"
CORE_NAMES = """AmbiguousHandError Comparison Hand HandError ImpossibleHandError MahjongError Result
RulesError Ruleset Situation SituationError UnreadableHandError Waits compare load_ruleset
parse_hand ruleset_names score waits"""
KIT_NAMES = """EXHAUSTIVE ORDINARY PAIRS SETS SINGLES Amount Deal Figures Flow Group Holding Measure
Payments Placing Played Plugin Points Ranking Recipe Shape Table Tally Transfer Value Win collect
exactly net others shared"""
SEATING_NAMES = "Entrant SeatingError count_clashes reseat seat_final seat_rounds seat_swiss"


@pytest.mark.parametrize(
    ("module", "names"),
    [(mahjong_core, CORE_NAMES), (kit, KIT_NAMES), (seating, SEATING_NAMES)],
    ids=["core", "kit", "seating"],
)
def test_every_name_still_imports(module, names):
    assert [name for name in names.split() if not hasattr(module, name)] == []
    assert set(names.split()) <= set(module.__all__)


def register(page, folder):
    """Declares the entry points of the page's package, as installing it would."""
    (settings,) = [
        text for kind, _, text in BLOCK.findall(page.read_text("utf-8")) if kind == "toml"
    ]
    project = tomllib.loads(settings)["project"]
    lines = []
    for group, entries in project["entry-points"].items():
        lines += [f"[{group}]", *[f"{name} = {target}" for name, target in entries.items()]]
    metadata = folder / f"{project['name'].replace('-', '_')}-1.0.dist-info"
    metadata.mkdir(parents=True)
    (metadata / "METADATA").write_text(f"Name: {project['name']}\nVersion: 1.0\n")
    (metadata / "entry_points.txt").write_text("\n".join(lines))


@pytest.mark.parametrize("name", ["sixteen", "knitters"])
def test_a_plugin_runs_as_it_is(name, tmp_path, shell_environment):
    page, package = PLUGINS / f"{name}.md", tmp_path / name
    register(page, package)
    play(page, tmp_path, shell_environment | {"PYTHONPATH": os.fspath(package)})
