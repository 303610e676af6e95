"""The package as others get it: built, installed elsewhere, and extended from outside."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from test_docs import BLOCK, INSTALLED, play

ROOT = Path(__file__).parents[1]
PIP = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]


def run(*command, **settings):
    return subprocess.run(command, check=True, capture_output=True, text=True, **settings).stdout


@pytest.mark.source
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_empty_environment_scores_a_hand_from_another_folder(source, tmp_path):
    tree = tmp_path / "tree"
    ignored = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist", "tests")
    shutil.copytree(ROOT, tree, ignore=ignored)
    if source == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, tree)
        (target,) = tmp_path.glob("*-py3-none-any.whl")
    else:
        who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for step in (["init"], ["add", "."], [*who, "commit", "-m", "All"]):
            run("git", *step, cwd=tree)
        target = f"git+{tree.as_uri()}"
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/python", *PIP, "--no-compile", target)
    shutil.rmtree(tree)

    command = [tmp_path / "venv/bin/mahjong-score"]
    answer = run(*command, "-r", "cof:wmc", "123456789m234p5s +5s", "--json", cwd=tmp_path)
    assert json.loads(answer)["total"] == 21
    assert "Example" in run(*command, "explain", "-r", "hk", "all pungs", cwd=tmp_path)
    refusal = subprocess.run([*command, "serve"], capture_output=True, text=True, check=False)
    assert (refusal.returncode, "web" in refusal.stderr) == (2, True)
    (package,) = (tmp_path / "venv").glob("lib/*/site-packages/mahjong_tools")
    assets = [p for p in (ROOT / "mahjong_tools").rglob("*.*") if "__pycache__" not in p.parts]
    assert [
        p for p in assets if not (package / p.relative_to(ROOT / "mahjong_tools")).exists()
    ] == []


def test_the_ruleset_of_the_plugin_guide_installs_and_scores(tmp_path, shell_environment):
    for _, title, text in BLOCK.findall(INSTALLED.read_text("utf-8")):
        if title:
            (tmp_path / title).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / title).write_text(text, "utf-8")
    site = tmp_path / "site"
    apart = ["--no-deps", "--no-build-isolation", "--target", site]
    run(sys.executable, *PIP, *apart, tmp_path / "trio")
    play(INSTALLED, tmp_path, shell_environment | {"PYTHONPATH": os.fspath(site)})
