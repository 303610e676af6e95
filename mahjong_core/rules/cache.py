"""What is slow to work out from rule files, kept on disk as JSON from one run to the next.

An entry is found by a digest of all that it depends on, so it is never out of date, only unused.
Whatever goes wrong with the folder or an entry, the caller just does the work again.
"""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

try:
    from _blake2 import blake2b  # it is hashlib's own, without the time that OpenSSL takes to load
except ImportError:
    from hashlib import blake2b

MOST_ENTRIES = 500
MOST_BYTES = 50_000_000

# The folder may be one of the user's own, so only files with this in their name are ever removed.
_SUFFIX = ".mahjong-cache"
_NAME = "mahjong-score"
_OFF = ("off", "0", "no", "false", "none")
_CORE = Path(__file__).parents[1]
# Rooms that no import leads to from those that read and compile rules.
_ABOVE = frozenset([str(_CORE / room) for room in ("analysis", "claims", "formats", "practice")])


def folder() -> Path | None:
    """The one that MAHJONG_SCORE_CACHE names, or else the user's. None if there is to be none."""
    named = os.environ.get("MAHJONG_SCORE_CACHE", "").strip()
    if named.lower() in _OFF:
        return None
    try:
        if named:
            return Path(named).expanduser()
        usual = _users_folder()
    except (OSError, RuntimeError):  # a user without a home
        return None
    return usual if usual.is_absolute() else None


def _users_folder() -> Path:
    """On a usual Linux we say it ourselves, as importing platformdirs is a twentieth of a start."""
    home = os.environ.get("HOME", "")
    if sys.platform == "linux" and home.startswith("/") and "ANDROID_DATA" not in os.environ:
        caches = os.environ.get("XDG_CACHE_HOME", f"{home}/.cache")
        if caches.startswith("/") and caches == caches.strip():
            return Path(caches, _NAME)
    from platformdirs import user_cache_path

    return user_cache_path(_NAME, appauthor=False)


class Entry:
    """The place for one answer. `depends_on` is plain data, and our own code is added to it."""

    def __init__(self, *depends_on: object) -> None:
        self.path = None
        if (home := folder()) is not None:
            self.key = _digest(ascii((sys.version, digest_of_code(_CORE), depends_on)).encode())
            self.path = home / f"{self.key.decode()}{_SUFFIX}"

    def read(self) -> Any:
        """None unless the entry is there, whole and as it was written."""
        if self.path is None:
            return None
        try:
            checksum, _, text = self.path.read_bytes().partition(b"\n")
        except OSError:
            return None
        return json.loads(text) if checksum == _digest(self.key + text) else None

    def write(self, data: object) -> None:
        if self.path is None:
            return
        text = json.dumps(data, separators=(",", ":")).encode()
        # Others see the old file or the new, since it gets its name only when it is whole.
        draft = self.path.with_name(f"{self.path.name}-{os.urandom(8).hex()}")
        with suppress(OSError):
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                draft.write_bytes(_digest(self.key + text) + b"\n" + text)
                draft.replace(self.path)
            finally:
                draft.unlink(missing_ok=True)
            _remove_the_oldest(self.path.parent)

    def filled(self, work_out: Callable[[], object]) -> Any:
        """What the entry holds, which is worked out and written if it holds nothing."""
        if (data := self.read()) is None:
            self.write(data := work_out())
        return data


def _remove_the_oldest(home: Path) -> None:
    files = []
    for file in os.scandir(home):
        if _SUFFIX in file.name:
            with suppress(OSError):  # another process is tidying too
                files.append((file.stat().st_mtime_ns, file.stat().st_size, file.name))
    total = 0
    for count, (_, size, name) in enumerate(sorted(files, reverse=True), 1):
        total += size
        if count > MOST_ENTRIES or total > MOST_BYTES:
            with suppress(OSError):
                (home / name).unlink()


@cache
def digest_of_code(package: Path) -> bytes:
    """It changes with any module or rule file of a package, as a version number may not."""
    return _digest(b"\0".join(_code_in(str(package))))


def _code_in(place: str) -> Iterator[bytes]:
    with suppress(OSError):
        for file in sorted(os.scandir(place), key=lambda file: file.name):
            if file.name.endswith((".py", ".pyc", ".yaml")):
                with suppress(OSError), open(file, "rb", buffering=0) as code:  # noqa: PTH123
                    yield os.fsencode(file.name) + code.read()
            elif file.name == "__pycache__" or file.path in _ABOVE:
                continue
            elif file.is_dir(follow_symlinks=False):
                yield from _code_in(file.path)


def _digest(content: bytes) -> bytes:
    return blake2b(content, digest_size=32).hexdigest().encode()
