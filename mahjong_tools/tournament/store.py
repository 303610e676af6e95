"""The event's file: one SQLite table that only ever grows. docs/event-file.md gives the format."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from zlib import crc32

from mahjong_tools.spreadsheets.event_files import APPLICATION_ID, IN_USE, event_format
from mahjong_tools.tournament import disk
from mahjong_tools.tournament.errors import DamagedFileError, EventFileError, TournamentError

FORMAT = 2
_WAIT_SECONDS = 120  # for another writer
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_SCHEMA = (
    f"PRAGMA application_id = {int.from_bytes(APPLICATION_ID)}",
    f"PRAGMA user_version = {FORMAT}",
    """CREATE TABLE events (
        id INTEGER PRIMARY KEY,
        time TEXT NOT NULL,
        kind TEXT NOT NULL,
        reason TEXT NOT NULL,
        data TEXT NOT NULL,
        checksum INTEGER
    )""",
    """CREATE TRIGGER never_changed BEFORE UPDATE ON events
        BEGIN SELECT RAISE(ABORT, 'events are only ever added'); END""",
    """CREATE TRIGGER never_removed BEFORE DELETE ON events
        BEGIN SELECT RAISE(ABORT, 'events are only ever added'); END""",
)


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


def create(path: Path, log: Iterable[Event]) -> None:
    """A new file with these events."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        _rewrite(database, log)
        disk.write_new(path, database.serialize())


def _rewrite(database: sqlite3.Connection, log: Iterable[Event]) -> None:
    """Make these events the whole log, in today's format."""
    database.execute("DROP TABLE IF EXISTS events")
    for statement in _SCHEMA:
        database.execute(statement)
    _insert(database, log)


def _insert(database: sqlite3.Connection, events: Iterable[Event]) -> None:
    for event in events:
        time = event.time.isoformat(timespec="microseconds")
        data = json.dumps(event.data, ensure_ascii=False, separators=(",", ":"))
        texts = time, event.kind, event.reason, data
        database.execute(
            "INSERT INTO events (time, kind, reason, data, checksum) VALUES (?, ?, ?, ?, ?)",
            (*texts, _checksum(texts)),
        )


def _checksum(texts: Iterable[str]) -> int:
    return crc32("\n".join(texts).encode())


def _format(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


class Store:
    """The file is open only during a call, so threads and processes can share it.

    A file of an older format is read as it is, and migrated by the first write. `old_format_copy`
    is then the backup that was made of it.
    """

    def __init__(self, path: Path) -> None:
        self._name, self._path = str(path), path.absolute()
        self._known: Log = ()
        self.old_format_copy: Path | None = None

    def read(self) -> Log:
        with self._transaction("BEGIN") as database:
            self._known = self._events(database)
            return self._known

    def append(self, decide: Callable[[Log], Sequence[Event]]) -> Log:
        """Add all that `decide` makes of the log or nothing, with no other writer in between."""
        with self._transaction("BEGIN IMMEDIATE") as database:
            self._known = self._events(database)
            if events := decide(self._known):
                self._migrate(database)
                _insert(database, events)
            return self._events(database)

    def image(self) -> tuple[bytes, Log]:
        """The file's bytes between two writes, checked anew, and the log that they hold."""
        with self._transaction("BEGIN") as database:
            log = self._whole_log(database)
            return database.serialize(), log

    def replace_log(self, log: Log, keep_as: Path) -> None:
        """Copy the file to `keep_as`, then give it another log. No write falls between the two."""
        with self._transaction("BEGIN IMMEDIATE") as database:
            disk.write_new(keep_as, database.serialize())
            _rewrite(database, log)

    def _migrate(self, database: sqlite3.Connection) -> None:
        """Format 1 lacks only the checksums, and the kinds of event that came later."""
        if (old := _format(database)) < FORMAT:
            copy = disk.name_beside(self._path, f"format-{old}")
            disk.write_new(copy, database.serialize())
            _rewrite(database, self._known)
            self.old_format_copy = copy

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with IN_USE:
            self._check_header()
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
            except UnicodeDecodeError:  # SQLite's own message may quote the damaged bytes
                raise DamagedFileError(self._name, "its table cannot be read") from None
            except sqlite3.Error as error:
                # An error without a code is Python's own: text that is not UTF-8.
                if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) in _DAMAGE:
                    raise DamagedFileError(self._name, "SQLite cannot use it") from None
                raise EventFileError(f"cannot use {self._name}: {error}") from None

    def _check_header(self) -> None:
        try:
            self._path.stat()
            version = event_format(self._path)
            foreign_journal = version and disk.has_foreign_journal(self._path)
        except OSError as error:
            raise EventFileError(f"cannot open {self._name}: {error.strerror}") from None
        if not version:
            raise EventFileError(f"{self._name} is not a tournament file")
        if version > FORMAT:
            raise EventFileError(
                f"{self._name} is from a newer version of mahjong-score: it has format {version},"
                f" and this version reads up to {FORMAT}"
            )
        if foreign_journal:
            why = f"it was copied over another file, whose {self._name}-journal is still there"
            raise DamagedFileError(self._name, why)

    def _events(self, database: sqlite3.Connection) -> Log:
        """Only what is new is read, unless the file was swapped for another, as a backup."""
        if known := self._known:
            fresh = self._rows(database, len(known))
            if fresh[:1] == known[-1:] and fresh[-1].id == len(known) + len(fresh) - 1:
                return known + fresh[1:]
        return self._whole_log(database)

    def _whole_log(self, database: sqlite3.Connection) -> Log:
        if database.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise DamagedFileError(self._name, "it fails SQLite's integrity check")
        log = self._rows(database, 0)
        if not log or [event.id for event in log] != list(range(1, len(log) + 1)):
            raise DamagedFileError(self._name, "events are missing from its log")
        return log

    def _rows(self, database: sqlite3.Connection, first: int) -> Log:
        checksum = "checksum" if _format(database) > 1 else "NULL"
        query = f"SELECT id, {checksum}, time, kind, reason, data FROM events WHERE id >= ?"
        return tuple(self._event(*row) for row in database.execute(f"{query} ORDER BY id", [first]))

    def _event(self, number: int, checksum: int | None, *texts: str) -> Event:
        time, kind, reason, data = texts
        try:
            if checksum in (None, _checksum(texts)):
                return Event(kind, json.loads(data), reason, number, datetime.fromisoformat(time))
        except (TypeError, ValueError):
            raise DamagedFileError(self._name, f"event {number} cannot be read") from None
        raise DamagedFileError(self._name, f"event {number} is not as it was written")
