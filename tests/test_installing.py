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


@pytest.mark.packaging
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_empty_environment_scores_a_hand_from_another_folder(source, tmp_path):
    """The wheel has the kernel, and is built by way of a source archive. Git meets no compiler."""
    tree = tmp_path / "tree"
    built = ("__pycache__", "*.egg-info", "*.so", "build", "dist")
    shutil.copytree(ROOT, tree, ignore=shutil.ignore_patterns(".*", "tests", *built))
    environment = {name: value for name, value in os.environ.items() if "MAHJONG" not in name}
    environment["MAHJONG_SCORE_CACHE"] = str(tmp_path / "cache")
    if source == "wheel":
        build = ["-m", "build", "--no-isolation", "--outdir", tmp_path, tree]
        run(sys.executable, *build, env=environment | {"CFLAGS": "-O0 -g0"})
        (target,) = tmp_path.glob("*.whl")
    else:
        who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for step in (["init"], ["add", "."], [*who, "commit", "-m", "All"]):
            run("git", *step, cwd=tree)
        target = f"git+{tree.as_uri()}"
    python = tmp_path / "venv/bin/python"
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(python, *PIP, "--no-compile", target, env=environment | {"CC": "no-such-compiler"})
    shutil.rmtree(tree)
    ask = "import mahjong_core; print(mahjong_core.is_native())"
    native = run(python, "-c", ask, cwd=tmp_path, env=environment).strip()
    assert native == str(source == "wheel" and shutil.which("cc") is not None)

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
