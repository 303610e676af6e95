"""What the site needs from elsewhere: Pyodide, and pydantic as built for it.

npm and pip fetch them, so the user's own mirrors, proxies and caches are used.
"""

from __future__ import annotations

import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from mahjong_core.errors import MahjongError

PYODIDE = "pyodide@314.0.8"
PYDANTIC = "pydantic==2.14.4"
# The Python of that Pyodide, as pip names it.
_BROWSERS_PYTHON = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")
# Each file of the runtime, and its name on the site: not every host knows what `.mjs` is.
_RUNTIME_FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "python_stdlib.zip": "python_stdlib.zip",
    "pyodide-lock.json": "pyodide-lock.json",
}
_PATIENCE_SECONDS = 600


def fetch_pyodide(folder: Path) -> None:
    """Unpacks the npm package there."""
    folder.mkdir()
    command = [program("npm"), "pack", PYODIDE, "--prefer-offline", "--fetch-retries=0"]
    run([*command, f"--pack-destination={folder}"], f"npm could not fetch the runtime, {PYODIDE}")
    with tarfile.open(next(folder.glob("*.tgz"))) as package:
        for name in _RUNTIME_FILES:
            if content := package.extractfile(f"package/{name}"):
                (folder / name).write_bytes(content.read())


def runtime_files(folder: Path) -> dict[str, bytes]:
    return {ours: (folder / theirs).read_bytes() for theirs, ours in _RUNTIME_FILES.items()}


def fetch_pydantic(folder: Path) -> None:
    """Installs it there, with what it depends on."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--retries=1", "--no-compile"]
    command = [*pip, *_BROWSERS_PYTHON, "--only-binary=:all:", f"--target={folder}", PYDANTIC]
    run(command, f"pip could not fetch {PYDANTIC} for Pyodide")


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise MahjongError(
        f"{name} is missing: the site's runtime, {PYODIDE}, is fetched with npm and set up with"
        " node. Install Node.js, which has both"
    )


def run(command: list[str], failure: str) -> None:
    try:
        subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=True,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise MahjongError(f"{failure}: no answer in {_PATIENCE_SECONDS} seconds") from None
    except subprocess.CalledProcessError as error:
        said = [line[:200] for line in error.stderr.splitlines() if line.strip()]
        raise MahjongError("\n  ".join([f"{failure}:", *said[-8:]])) from None
