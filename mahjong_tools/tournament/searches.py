"""Seating searches and their answers, so that the slow part of a change needs no lock."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from typing import Any, TypeVar, cast

from mahjong_tools.tournament.seating import Progress

Answer = TypeVar("Answer")


class StaleSearchError(Exception):
    """The event has changed in a way that calls for another search."""


class Searches:
    """Runs each search once. A search is pure, so the same arguments have the same answer."""

    def __init__(self, progress: Progress | None = None) -> None:
        self._progress = progress
        self._answers: list[tuple[object, object]] = []
        self._may_search = True

    def answered(self) -> Searches:
        """The answers so far. Any other question raises `StaleSearchError`."""
        answered = copy(self)
        answered._may_search = False
        return answered

    def run(self, search: Callable[..., Answer], *args: Any, **keywords: Any) -> Answer:
        question = search, args, keywords
        for asked, known in self._answers:
            if asked == question:
                return cast(Answer, known)
        if not self._may_search:
            raise StaleSearchError
        answer = search(*args, **keywords, progress=self._progress)
        self._answers.append((question, answer))
        return answer
