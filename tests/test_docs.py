"""Runs the examples in the README and the docs.

A fenced block with `title="name"` is written to that file. A `console` block's commands run in
bash and must print what the block shows, where a line of `...` stands for any lines. A block
with `>>>` is a doctest. Each page has its own scratch folder.
"""

import doctest
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
# Its example is a package that has to be installed: tests/test_installing.py does that.
INSTALLED = ROOT / "docs" / "plugins.md"
BLOCK = re.compile(r"^```(\w*)(?: title=\"([^\"]+)\")?\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def commands(block):
    for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, output = re.match(r"((?:.*\\\n)*.*)\n((?s:.*))", step).groups()
        yield command.replace("./scripts/run", "mahjong-score"), output


def matches(shown, printed):
    pattern = "".join(
        r"(?:.*\n)*?" if line.strip() == "..." else re.escape(line.rstrip()) + r" *\n"
        for line in shown.strip("\n").splitlines()
    )
    return re.fullmatch(pattern, printed.strip("\n") + "\n" * bool(printed.strip()))


def play(page, folder, environment):
    names = {}
    for language, title, block in BLOCK.findall(page.read_text("utf-8")):
        if title:
            (folder / title).parent.mkdir(parents=True, exist_ok=True)
            (folder / title).write_text(block, "utf-8")
        elif ">>>" in block:
            test = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            assert not doctest.DocTestRunner(optionflags=flags).run(test, clear_globs=False).failed
            names = test.globs
        for command, shown in commands(block) if language == "console" else ():
            printed = subprocess.run(
                ["bash", "-c", command],
                cwd=folder,
                env=environment,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                check=False,
            ).stdout
            assert matches(shown, printed), f"$ {command}\n{printed}"


def _name(page):
    return str(page.relative_to(ROOT))


@pytest.mark.parametrize("page", [page for page in PAGES if page != INSTALLED], ids=_name)
def test_the_examples_print_what_they_show(page, tmp_path, shell_environment, monkeypatch):
    monkeypatch.chdir(tmp_path)
    play(page, tmp_path, shell_environment)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=_name)
def test_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text("utf-8"))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_a_wrong_example_is_noticed():
    assert matches("one\n...\nfour\n", "one\ntwo\nthree\nfour\n")
    assert not matches("one\n...\nfive\n", "one\ntwo\nthree\nfour\n")
    assert not matches("one\n", "one\ntwo\n")
    assert not matches("", "Error\n")
