"""The static site in Chromium: its size, a return visit's first score, and the scores after it."""

import argparse
import gzip
import runpy
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from dealing import cases, style_for
from hosting import Host

from mahjong_core import load_ruleset, ruleset_names
from mahjong_tools.site.writing import write_site

TOOLS = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "screenshots.py"))
HAND = "(777z) 123456789m1z +1z"
TOTALS = {"cof": "25", "riichi": "han", "hk": "faan"}
# Pyodide alone: the same files from the same store, in a worker, until Python has run a line.
BARE = {
    "bare.html": """<script>
        window.shown = new Promise((done) => {
          new Worker("bare.js", { type: "module" }).onmessage = () => done(performance.now());
        });</script>""",
    "bare.js": """
        import { loadPyodide } from "./engine/pyodide.js";
        import createPyodideModule from "./engine/pyodide.asm.js";
        const indexURL = new URL("engine/", import.meta.url).href;
        postMessage((await loadPyodide({ indexURL, createPyodideModule })).runPython("1"));""",
}
WHEN_SHOWN = """
    window.shown = new Promise((done) => new MutationObserver(() => {
      if (document.getElementById("total")?.textContent.includes(%r)) done(performance.now());
    }).observe(document, { childList: true, subtree: true }));"""
TIME_EACH = """async (cases) => {
    const { ask } = await import("./static/shared/api.js");
    const times = [];
    for (const one of cases) {
      const start = performance.now();
      await ask("/ui/result", one).catch(() => {});
      times.push(performance.now() - start);
    }
    return times;
}"""


def milliseconds_until_shown(context, address, total=None):
    with context.new_page() as page:
        if total:
            page.add_init_script(WHEN_SHOWN % total)
        page.goto(address)
        return page.evaluate("window.shown")


def first_scores(context, origin, rounds):
    print(f"A return visit, from the address to the total (median of {rounds}):")
    for ruleset, total in TOTALS.items():
        address = f"{origin}/?{urlencode({'ruleset': ruleset, 'hand': HAND})}"
        pairs = [
            (
                milliseconds_until_shown(context, address, total),
                milliseconds_until_shown(context, f"{origin}/bare.html"),
            )
            for _ in range(rounds)
        ]
        ours, bare = map(statistics.median, zip(*pairs, strict=True))
        print(f"  {ruleset:<10}{ours:6.0f} ms   Pyodide alone {bare:5.0f} ms   {ours / bare:.2f}x")


def later_scores(page, count):
    print(f"Later scores, from the question to the answer ({count} hands each), in ms:")
    for name in ruleset_names():
        dealt = cases(style_for(load_ruleset(name)), 2026, count)
        won = [case | {"ruleset": name} for case in dealt]
        waiting = [case | {"hand": case["hand"].rpartition(" +")[0]} for case in won]
        first, *wins = page.evaluate(TIME_EACH, won)
        waits = page.evaluate(TIME_EACH, waiting)
        print(f"  {name:<10} first {first:4.0f}   wins {spread(wins)}   waits {spread(waits)}")


def spread(times):
    return f"median {statistics.median(times):5.1f}, slowest {max(times):5.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--hands", type=int, default=100)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder, Host(folder) as host:
        files = write_site(Path(folder))
        size = sum(len(gzip.compress(content, 6)) for content in files.values())
        print(f"{len(files)} files, {size / 1e6:.2f} MB under gzip")
        for name, text in BARE.items():
            Path(folder, name).write_text(text)
        with TOOLS["chromium"](TOOLS["find_chromium"]()) as browser:
            context = browser.new_context(viewport={"width": 375, "height": 667})
            page = context.new_page()
            page.goto(host.origin)
            page.get_by_text("works without a network").wait_for(timeout=120_000)
            first_scores(context, host.origin, arguments.rounds)
            later_scores(page, arguments.hands)


if __name__ == "__main__":
    main()
