import io
from contextlib import suppress

import pytest
from dealing import cases, situation_of
from rich.console import Console

from mahjong_core import Situation, load_ruleset
from mahjong_tools.cli.layout import Columns, NeedsRich, Text, laid_out
from mahjong_tools.cli.report import report


def by_rich(part, width):
    screen = Console(file=io.StringIO(), width=width, markup=False, highlight=False, emoji=False)
    screen.print(part)
    return [line.rstrip() for line in screen.file.getvalue().splitlines()]


@pytest.mark.parametrize("width", [30, 55, 80])
def test_we_lay_out_as_rich_does(width):
    parts = [Columns([["1", "东风"], ["22"]], ["No.", "Name"], right=[0])]
    for name in ("riichi", "cof"):
        for case in cases(name, width, 8):
            result = load_ruleset(name).score(case["hand"], Situation(**situation_of(case)))
            parts += report(result)
    ours = 0
    for part in parts:
        with suppress(NeedsRich):
            assert [line.rstrip() for line in laid_out(part, width, False)] == by_rich(part, width)
            ours += 1
    assert ours > 0.8 * len(parts)


def test_styles_become_colours():
    assert laid_out(Text("Total", "bold green"), 80, True) == ["\x1b[32m\x1b[1mTotal\x1b[0m"]


@pytest.mark.parametrize("text", ["a\tb", "\x1b[2J", "e\u0301", "🀄"])
def test_text_that_is_hard_to_measure_is_left_to_rich(text):
    with pytest.raises(NeedsRich):
        laid_out(text, 80, False)
