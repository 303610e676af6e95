"""Our speed beside PyMahjongGB, mahjong and riichienv, on the same seeded, distinct hands.

    python benchmarks/speed.py [--hands N] [--rounds N] [--lines N] [--only native,pure,...]

Needs Linux, a C compiler and `scripts/setup bench`. Every round runs in a fresh process, so ours
starts from cold memos. Within a round two sides take turns, 250 hands at a time, so that both feel
the same machine, and processor time is counted. A ratio is the median of the rounds' own ratios.
"""

import argparse
import platform
import sys
from importlib.util import find_spec

from commands import batch, start
from frames import columns, million
from races import long, native, pure, rulesets, text, worst

PARTS = (native, long, columns, million, pure, text, rulesets, worst, start, batch)
NEEDED = ("mahjong", "MahjongGB", "riichienv", "pandas", "polars")


def main():
    parts = {part.__name__: part for part in PARTS}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--lines", type=int, default=1_000_000)
    parser.add_argument("--only", default=",".join(parts), help=", ".join(parts))
    options = parser.parse_args()
    if unknown := set(options.only.split(",")) - parts.keys():
        parser.error(f"there is no part called {min(unknown)}; choose from {', '.join(parts)}")
    if not all(map(find_spec, NEEDED)):
        return "The peers are not installed: run `scripts/setup bench`."
    if not find_spec("mahjong_core.engine.native.kernel"):
        return "The kernel is not built: install a C compiler, remove .venv and set up again."
    print(f"Python {platform.python_version()}")
    answers = [parts[name](options) for name in options.only.split(",")]
    return "Some answers differ." if False in answers else 0


if __name__ == "__main__":
    sys.exit(main())
