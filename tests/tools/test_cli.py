import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from rich.cells import cell_len

from mahjong_core.formats.cases import read_case
from mahjong_tools.cli.app import COMMANDS

WIN = "(123m) (456p) 234789s1z 12f +1z"
FLUSH = "1112223334445m +5m"


def test_a_person_sees_why(mahjong_score):
    done = mahjong_score("--ruleset", "cof", FLUSH, "--discarder", "west", "--all")
    assert done.returncode == 0
    for part in (
        "Chinese Official",
        "^ winning tile",
        "清一色",
        "No Honors: implied by Full Flush",
    ):
        assert part in done.stdout
    assert "West   pays" in done.stdout and "Other arrangements" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["-r", "cof", "(444z) 77789m11888p +7m"], "6 fan of the 8 needed"),
        (["-r", "cof", "123456789m123p1z +2z"], "incomplete"),
        (["-r", "riichi", "(123m) 456p789s1z234s +1z"], "no yaku"),
    ],
)
def test_no_win_says_why_with_status_1(mahjong_score, arguments, words):
    done = mahjong_score(*arguments)
    assert (done.returncode, words in done.stdout) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["-r", "cof", "(124m) 456789m234p55s"], "^^^^^^"),
        (["-r", "cof", "123m55p"], "14 needed"),
        (["-r", "coff", WIN], "did you mean 'cof'"),
        (["-r", "cof", WIN, "--flag", "last-tlie"], "did you mean 'last-tile'"),
        (["-r", "cof", WIN, "--option", "minimun=6"], "did you mean 'minimum'"),
        (["-r", "cof", WIN, "--self-drw"], "--self-draw"),
        (["-r", "cof", WIN, "--tsumo", "--discarder", "S"], "no discarder"),
        (["comapre", WIN], "did you mean 'compare'"),
        (["waits", "-r", "cof", WIN], "one tile fewer"),
        (["waits", "-r", "cof", "(123m) 456p23478s11z", "--discarder", "E"], "the discarder"),
        (["waits", "-r", "cof", "(123m) 456p23478s11z", "--replacement"], "needs a kong"),
        (["-r", "chinitsu", "11122233344450"], "1 to 9"),
        (["-r", "hk", WIN, "--option", "cap=8", "--option", "cap=9"], "two values"),
        (["explain", "-r", "hk", "seven pairs"], "only with the option"),
        (["explain", "-r", "cof", "ful flush"], "did you mean 'full-flush'"),
        (["points", "-r", "riichi", "--han", "1", "--fu", "20"], "no hand has"),
        (["points", "-r", "riichi", "--fan", "8"], "not fan"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(mahjong_score, arguments, words):
    done = mahjong_score(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ["-r", "cof", FLUSH, "--lang", "zh"],
        [FLUSH],
        ["rulesets"],
        ["patterns", "-r", "classical:bmja"],
        ["explain", "all pungs"],
        ["points", "-r", "riichi"],
        ["waits", "-r", "riichi", "1112345678999m"],
    ],
)
def test_output_fits_80_columns_without_colour(mahjong_score, arguments):
    done = mahjong_score(*arguments)
    assert done.returncode == 0
    assert "\x1b" not in done.stdout
    assert max(map(cell_len, done.stdout.splitlines())) <= 80


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_on_a_terminal_unless_refused(shell_environment, environment, coloured):
    screen, terminal = os.openpty()
    env = shell_environment | {"TERM": "xterm"} | environment
    subprocess.run(["mahjong-score", "-r", "cof", WIN], stdout=terminal, env=env, check=True)
    assert (b"\x1b[" in os.read(screen, 10_000)) == coloured
    os.close(screen), os.close(terminal)


@pytest.mark.parametrize("arguments", [["-r", "cof", WIN, "--unicode"], [WIN]])
def test_a_terminal_that_knows_only_ascii_gets_plain_text(mahjong_score, arguments):
    done = mahjong_score(*arguments, "--lang", "zh", PYTHONIOENCODING="ascii")
    assert "Mixed Straight" in done.stdout and "?" not in done.stdout


def test_a_comparison_survives_a_ruleset_that_refuses_the_hand(mahjong_score):
    done = mahjong_score(WIN, "--riichi", "--json")
    cof, riichi, *_ = json.loads(done.stdout)["results"]
    assert cof["win"] and not riichi["win"] and "closed hand" in riichi["reason"]


def test_waits_and_furiten(mahjong_score):
    arguments = ("waits", "-r", "riichi", "67m22456p333567s", "--json", "--discards")
    answer = json.loads(mahjong_score(*arguments, "8m").stdout)
    assert [(one["tile"], one["left"]) for one in answer["waits"]] == [("5m", 4), ("8m", 3)]
    assert answer["furiten"] is True
    assert [(w["discard"]["win"], w["self_draw"]["win"]) for w in answer["waits"]] == [
        (False, True)
    ] * 2
    assert json.loads(mahjong_score(*arguments, "9m").stdout)["furiten"] is False


def test_every_listed_example_scores_its_pattern(mahjong_score):
    for pattern in json.loads(mahjong_score("patterns", "-r", "riichi:local", "--json").stdout)[
        "patterns"
    ]:
        assert pattern["id"] in {line.id for line in read_case(pattern["example"]).score().patterns}


def test_a_users_names_stay_text(mahjong_score, tmp_path):
    name = '[red]"<b>&'
    (tmp_path / "club.yaml").write_text(
        f"extends: cof\npatterns:\n  full-flush: {{name: '{name}'}}"
    )
    assert name in mahjong_score("-r", "club.yaml", FLUSH, "--svg", "hand.svg").stdout
    assert name in "".join(ElementTree.parse(tmp_path / "hand.svg").getroot().itertext())
    graph = ("graph", "-r", "club.yaml", "full-flush", "--format")
    assert r'[red]\"<b>&amp; (24)"' in mahjong_score(*graph, "dot").stdout
    assert "#91;red#93;#34;#60;b#62;#38;" in mahjong_score(*graph, "mermaid").stdout


def test_verify_refutes_a_false_edge_with_status_1(mahjong_score, tmp_path):
    edge = "{source: all-pungs, target: half-flush, kind: implies}"
    (tmp_path / "club.yaml").write_text(f"extends: hk\nedges: [{edge}]")
    done = mahjong_score("verify", "-r", "club.yaml", "--json")
    *true, false = json.loads(done.stdout)["edges"]
    assert (done.returncode, false["status"], {e["status"] for e in true}) == (
        1,
        "refuted",
        {"proved"},
    )


def test_the_schema_describes_a_house_file(mahjong_score):
    schema = json.loads(mahjong_score("schema").stdout)
    assert {"extends", "options", "patterns", "edges", "tables"} <= schema["properties"].keys()


def test_completion_offers_rulesets(mahjong_score):
    words = {"COMP_WORDS": "mahjong-score waits -r riichi:e", "COMP_CWORD": "3"}
    done = mahjong_score(_MAHJONG_SCORE_COMPLETE="bash_complete", **words)
    assert done.stdout.split() == ["plain,riichi:ema", "plain,riichi:ema-2016"]
    assert "_MAHJONG_SCORE_COMPLETE" in mahjong_score("completion", "zsh").stdout


def loaded_by(*arguments):
    script = (
        "import atexit, sys; from mahjong_tools.cli import main;"
        "atexit.register(lambda: print(*sys.modules, file=sys.stderr)); main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, *arguments], capture_output=True, check=True
    )
    return set(done.stderr.decode().split())


def test_start_up_loads_only_what_it_needs():
    assert not loaded_by("--help") & {"rulesets", "pydantic", "rich"}
    modules = loaded_by("-r", "cof", WIN)
    assert {name.split(".")[1] for name in modules if name.startswith("rulesets.")} == {"cof"}
    assert not modules & {"fastapi", "uvicorn", "openpyxl", "sqlite3", "networkx"}
    assert not modules & {"chardet", "ijson", "jinja2"}


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(name):
    from click.testing import CliRunner

    from mahjong_tools.cli.app import app

    done = CliRunner().invoke(app, [name, "--help"])
    assert (done.exit_code, done.output.startswith("Usage:")) == (0, True)


@pytest.mark.parametrize(
    "words",
    [
        "123456789m234p55s --json",
        "patterns",
        "batch hands.txt --jobs 2",
        "tournament new open.mjt --players players.csv --rounds 1",
    ],
)
def test_a_doubtful_house_rule_is_warned_of_once(mahjong_score, tmp_path, words):
    (tmp_path / "club.yaml").write_text("extends: cof\npatterns:\n  pure-straight:\n")
    (tmp_path / "hands.txt").write_text("123456789m234p55s\n" * 3)
    (tmp_path / "players.csv").write_text("name\nA\nB\nC\nD\n")
    (warning,) = mahjong_score(*words.split(), "-r", "club.yaml").stderr.splitlines()
    assert warning.startswith("Warning: club.yaml, line 3")
