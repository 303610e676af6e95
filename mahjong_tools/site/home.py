"""Where things are in the browser's Python. `settle_in` must run before the core is imported."""

from __future__ import annotations

import os
import sys
from pathlib import Path

HOME = Path(__file__).parents[2]
# What the site opens with: each `--ruleset` as its name and, for a file, its text.
OFFERED = "offered.json"


def settle_in() -> str:
    """Points the core at the compiled rules that came with it, and gives their folder."""
    # The cache is keyed by the dates of archives too, and Python's own is new at each start.
    for archive in filter(os.path.isfile, sys.path):
        os.utime(archive, (0, 0))
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # there are none, and looking takes long
    os.environ["MAHJONG_SCORE_CACHE"] = folder = str(HOME / "compiled")
    return folder
