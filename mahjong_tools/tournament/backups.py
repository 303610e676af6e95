"""Copying an event while it is in use, and going back to a copy."""

from __future__ import annotations

import os
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from mahjong_tools.spreadsheets.event_files import IN_USE, event_format
from mahjong_tools.tournament import disk, store
from mahjong_tools.tournament.errors import DamagedFileError, EventFileError, TournamentError
from mahjong_tools.tournament.logbook import Logbook
from mahjong_tools.tournament.state import State
from mahjong_tools.tournament.store import Log, Store


class Backup(NamedTuple):
    path: Path
    events: int


class Restored(NamedTuple):
    """The file that was there is `kept`. It had `dropped` more events, or None if unreadable."""

    events: int
    kept: Path | None
    dropped: int | None


def backup(event: str | os.PathLike[str], to: str | os.PathLike[str] | None = None) -> Backup:
    """Copy the event between two writes. In a folder, or by default, the name has the time."""
    event = Path(event)
    image, log = Store(event).image()
    target = event.parent if to is None else Path(to)
    if target.is_dir():
        target = name_for_backup(target / event.name)
    disk.write_new(target, image)
    return Backup(target, len(log))


def name_for_backup(event: Path) -> Path:
    return disk.name_beside(event, f"{datetime.now().astimezone():%Y%m%d-%H%M}")


def abandon(tournament: Logbook) -> Path:
    """Free the name of an event that was made by mistake. Gives the name that it is kept under."""
    with IN_USE:
        check_unplayed(tournament.state())
        kept = disk.name_beside(tournament.path, "abandoned")
        try:
            _set_aside(tournament.path, kept)
        except OSError as error:
            raise EventFileError(f"cannot rename {tournament.path}: {error.strerror}") from None
    return kept


def check_unplayed(state: State) -> None:
    if played := next((one for one in state.tables() if one.result or one.deals), None):
        raise TournamentError(f"play has begun, so the event stays: see {played}")


def restore(event: str | os.PathLike[str], backup: str | os.PathLike[str]) -> Restored:
    """Put a backup in the event's place, whether that is sound, damaged or gone."""
    event, backup = Path(event), Path(backup)
    log = Logbook(backup).state().log
    if event.exists() and (event.samefile(backup) or not event.is_file()):
        raise EventFileError(f"{event} must be the event's file, and the backup another")
    event = Path(os.path.realpath(event)) if event.is_symlink() else event
    keep_as = disk.name_beside(event, "before-restore")
    present = _readable_log(event)
    if present is None:
        kept = _set_aside(event, keep_as)
        store.create(event, log)
        return Restored(len(log), kept, None)
    if present[0] != log[0]:
        raise EventFileError(f"{backup} is a backup of another event than {event}")
    Store(event).replace_log(log, keep_as)
    dropped = sum(log[one.id - 1 : one.id] != (one,) for one in Store(keep_as).read())
    return Restored(len(log), keep_as, dropped)


def _readable_log(event: Path) -> Log | None:
    if not event_format(event):
        return None
    try:
        return Store(event).read()
    except DamagedFileError:
        return None


def _set_aside(event: Path, name: Path) -> Path | None:
    """Move the file and its journal, which must never be played back into another file."""
    found = event.exists()
    for old, new in (event, name), (disk.journal_of(event), disk.journal_of(name)):
        if old.exists():
            old.rename(new)
    return name if found else None
