"""The event's file: one SQLite table that only ever grows. docs/tournament.md gives the format."""

from __future__ import annotations

import json
import os
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from mahjong_tools.spreadsheets.event_files import APPLICATION_ID, IN_USE, event_format
from mahjong_tools.tournament.errors import EventFileError, TournamentError

FORMAT = 1
_WAIT_SECONDS = 120  # for another writer, who may be seating a large event
_SCHEMA = f"""
PRAGMA application_id = {int.from_bytes(APPLICATION_ID)};
PRAGMA user_version = {FORMAT};
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    time TEXT NOT NULL,
    kind TEXT NOT NULL,
    reason TEXT NOT NULL,
    data TEXT NOT NULL
);
CREATE TRIGGER never_changed BEFORE UPDATE ON events
    BEGIN SELECT RAISE(ABORT, 'events are only ever added'); END;
CREATE TRIGGER never_removed BEFORE DELETE ON events
    BEGIN SELECT RAISE(ABORT, 'events are only ever added'); END;
"""


@dataclass(frozen=True)
class Event:
    """One line of the log. A draft has no `id` until it is stored."""

    kind: str
    data: Mapping[str, Any]
    reason: str = ""
    id: int = 0
    time: datetime = field(default_factory=lambda: datetime.now(UTC))


Log = tuple[Event, ...]


def plain(data: object) -> Any:
    """Data as it will come back from the file."""
    try:
        return json.loads(json.dumps(data, ensure_ascii=False, allow_nan=False).encode())
    except (TypeError, ValueError, RecursionError):
        raise TournamentError("only text, numbers, lists and keys can be stored") from None


def check_vacant(path: Path) -> None:
    if os.path.lexists(path):
        raise EventFileError(f"{path} exists already, and is never overwritten")
    if os.path.lexists(journal := f"{path}-journal"):
        raise EventFileError(f"{journal} is left from another event; choose another name")
    if not path.parent.is_dir():
        raise EventFileError(f"there is no folder {path.parent}")


def create(path: Path, first: Event) -> None:
    """The file appears whole or not at all, and never in the place of another."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        database.executescript(_SCHEMA)
        _insert(database, first)
        image = database.serialize()
    draft = path.with_name(f".{path.name[:40]}.{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(image)
            file.flush()
            os.fsync(file.fileno())
        _publish(draft, path)
    except OSError as error:
        check_vacant(path)
        raise EventFileError(f"cannot write {path}: {error.strerror}") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _publish(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)
    except FileExistsError:
        raise
    except OSError:  # a memory stick has no links: claim the name, then fill it
        path.touch(exist_ok=False)
        draft.replace(path)
    with suppress(OSError):  # not every system can sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _insert(database: sqlite3.Connection, event: Event) -> None:
    time = event.time.isoformat(timespec="microseconds")
    data = json.dumps(event.data, ensure_ascii=False, separators=(",", ":"))
    database.execute(
        "INSERT INTO events (time, kind, reason, data) VALUES (?, ?, ?, ?)",
        (time, event.kind, event.reason, data),
    )


class Store:
    """The file is open only during a call, so threads and processes can share it."""

    def __init__(self, path: Path) -> None:
        self._name, self._path = str(path), path.absolute()
        self._known: Log = ()

    def read(self) -> Log:
        with self._transaction("BEGIN") as database:
            self._known = self._events(database)
            return self._known

    def append(self, decide: Callable[[Log], Event | None]) -> Log:
        """Add what `decide` makes of the log, with no other writer in between."""
        with self._transaction("BEGIN IMMEDIATE") as database:
            self._known = self._events(database)
            if event := decide(self._known):
                _insert(database, event)
            return self._events(database)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with IN_USE:
            self._check_format()
            uri = f"{self._path.as_uri()}?mode=rw"
            try:
                connection = sqlite3.connect(
                    uri, timeout=_WAIT_SECONDS, isolation_level=None, uri=True
                )
                with closing(connection) as database:
                    # The default journal is gone after each write, so the event stays one file.
                    database.execute("PRAGMA synchronous = EXTRA")
                    database.execute("PRAGMA fullfsync = ON")
                    database.execute(begin)
                    yield database
                    database.execute("COMMIT")
            except sqlite3.Error as error:
                raise EventFileError(f"cannot use {self._name}: {error}") from None

    def _check_format(self) -> None:
        try:
            self._path.stat()
            version = event_format(self._path)
        except OSError as error:
            raise EventFileError(f"cannot open {self._name}: {error.strerror}") from None
        if not version:
            raise EventFileError(f"{self._name} is not a tournament file")
        if version > FORMAT:
            raise EventFileError(
                f"{self._name} is from a newer version of mahjong-score: it has format {version},"
                f" and this version reads up to {FORMAT}"
            )

    def _events(self, database: sqlite3.Connection) -> Log:
        """Only what is new is parsed, unless the file was swapped for another, as a backup."""
        known = self._known
        fresh = self._rows(database, len(known))
        if known and fresh[:1] == known[-1:]:
            log = known + fresh[1:]
        else:
            log = self._rows(database, 0) if known else fresh
        if not log or log[-1].id != len(log):
            raise EventFileError(f"{self._name} is damaged: events are missing from its log")
        return log

    def _rows(self, database: sqlite3.Connection, first: int) -> Log:
        query = "SELECT kind, data, reason, id, time FROM events WHERE id >= ? ORDER BY id"
        try:
            return tuple(
                Event(kind, json.loads(data), reason, number, datetime.fromisoformat(time))
                for kind, data, reason, number, time in database.execute(query, (first,))
            )
        except (TypeError, ValueError):
            raise EventFileError(f"{self._name} is damaged: an event cannot be read") from None
