"""Scoring whole columns of cases: a data frame, an Arrow table, or a dict of lists."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterable, Mapping, Sized
from difflib import get_close_matches
from typing import Any

from mahjong_core.errors import MahjongError, quote
from mahjong_core.formats.case_spellings import FLAGS, KEYS, standard_key
from mahjong_core.formats.cases import read_case
from mahjong_core.formats.cell_codes import CellCodes, without_gap
from mahjong_core.model.value import Tally, Value
from mahjong_core.scoring.result import NO_SHAPE, NO_WINNING_TILE
from mahjong_core.scoring.ruleset import Ruleset
from mahjong_core.scoring.shortcuts import as_ruleset

# Rows are taken so many at a time, so that a large frame is never copied whole.
_ROWS_AT_ONCE = 50_000
# By the kernel's number for the state of a hand: complete, in no shape, or without a winning tile.
_INCOMPLETE = (None, NO_SHAPE, NO_WINNING_TILE)
Columns = dict[str, list[Any]]


def score_many(
    frame: Any,
    ruleset: Ruleset | str | os.PathLike[str],
    *,
    options: Mapping[str, Any] | None = None,
) -> Any:
    """Score each row. The columns are a case's keys; any others are passed over.

    It gives back the kind that it was given, with the columns `total`, the ruleset's own figures,
    `win`, `complete`, `reason` and `error`, after `id` if there is one.
    """
    scoring = _ColumnScoring(as_ruleset(ruleset, options))
    if isinstance(frame, Mapping):
        return _of_mapping(frame, scoring)
    return _of_frame(frame, scoring)


def _of_mapping(given: Mapping[Any, Any], scoring: _ColumnScoring) -> Columns:
    columns = {key: _as_column(name, given[name]) for key, name in _headings(given).items()}
    rows = len(columns["hand"])
    for key, cells in columns.items():
        if len(cells) != rows:
            raise MahjongError(f"the column {key} has {len(cells):,} rows, and hand has {rows:,}")
    identity = {"id": list(_part(columns.pop("id"), 0, rows))} if "id" in columns else {}
    for start in range(0, rows, _ROWS_AT_ONCE):
        scoring.add({key: _part(cells, start, _ROWS_AT_ONCE) for key, cells in columns.items()})
    distinct, numbers = scoring.distinct(), scoring.numbers
    return identity | {name: [cells[at] for at in numbers] for name, cells in distinct.items()}


def _as_column(name: object, cells: Any) -> Any:
    is_ordered = isinstance(cells, Sized) and hasattr(cells, "__getitem__")
    if isinstance(cells, str | bytes | Mapping) or not is_ordered:
        raise MahjongError(f"the column {name} is a list of cells, not {quote(cells)}")
    return list(cells) if isinstance(cells, deque) else cells


def _part(column: Any, start: int, rows: int) -> list[Any]:
    """As Python's own values, whichever library's the column is."""
    if type(column) is list and start == 0 and len(column) <= rows:
        return column
    part = column[start : start + rows]
    for method in ("to_pylist", "tolist"):  # Arrow's, and that of NumPy and pandas
        if hasattr(part, method):
            part = getattr(part, method)()
    return part if isinstance(part, list) else list(part)


def _of_frame(given: Any, scoring: _ColumnScoring) -> Any:
    import narwhals  # a dict of lists does without it

    try:
        frame = narwhals.from_native(given, eager_only=True)
    except TypeError:
        raise MahjongError(
            "score_many takes a pandas or Polars data frame, an Arrow table or a dict of columns,"
            f" not {type(given).__name__}"
        ) from None
    except ValueError as error:  # as for two columns of one name
        raise MahjongError(str(error)) from None
    headings = _headings(frame.columns)
    identity = [headings.pop("id")] if "id" in headings else []
    for start in range(0, len(frame), _ROWS_AT_ONCE):
        part = frame[start : start + _ROWS_AT_ONCE]
        scoring.add({key: part.get_column(name).to_list() for key, name in headings.items()})

    # pandas finds a type that can hold the gaps. The others must be told, for an empty column.
    texts, truths = narwhals.String(), narwhals.Boolean()
    types = {"win": truths, "complete": truths, "reason": texts, "error": texts}
    backend, distinct = frame.implementation, scoring.distinct()
    outcomes = [
        narwhals.new_series(
            name,
            cells,
            None if backend.is_pandas_like() else types.get(name, _number_type(cells)),
            backend=backend,
        )
        for name, cells in distinct.items()
    ]
    # The library spreads the few outcomes over the rows far faster than it reads them from lists.
    numbers = narwhals.new_series("", scoring.numbers, narwhals.Int64(), backend=backend)
    scored = [column[numbers] for column in outcomes]
    # By way of the frame itself, so that pandas keeps its index.
    kept = frame.select(narwhals.col(identity or [headings["hand"]])).with_columns(scored)
    return kept.select(narwhals.col([*identity, *distinct])).to_native()


def _number_type(cells: list[Any]) -> Any:
    import narwhals

    return narwhals.Float64() if float in set(map(type, cells)) else narwhals.Int64()


def _headings(names: Iterable[Any]) -> dict[str, Any]:
    """By each of a case's keys, the name of its column."""
    known, found = (*KEYS, *FLAGS), {}
    for name in names:
        key = standard_key(name)
        if key in found:
            raise MahjongError(f"{key} is given twice, once as {quote(name)}")
        if key in known:
            found[key] = name
        elif near := get_close_matches(str(name).lower(), known, n=1, cutoff=0.85):
            # To pass over a mistyped key would score every row wrongly.
            raise MahjongError(f"unknown column {quote(name)}; call it {near[0]!r}, or drop it")
    if "hand" not in found:
        raise MahjongError("there is no column called hand")
    return found


class _ColumnScoring:
    """Rows are many and their outcomes few, so a row keeps only the number of its outcome."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.figures = list(rules.value(Tally(dict.fromkeys(rules.units, 0))).figures)
        self.outcomes: dict[tuple[Any, ...], int] = {}
        self.numbers: list[int] = []

    def distinct(self) -> Columns:
        """The outcomes, as columns."""
        names = ("total", *self.figures, "win", "complete", "reason", "error")
        return {name: [cells[at] for cells in self.outcomes] for at, name in enumerate(names)}

    def add(self, columns: Columns) -> None:
        hands = columns["hand"]
        rows: list[Any] = [None] * len(hands)
        if self.rules.kernel is not None:
            codes = CellCodes(self.rules)
            readers = [codes.reader(key, cells) for key, cells in columns.items() if key != "hand"]
            rows = self.rules.kernel.score_rows(hands, readers, codes.situation, self._row)
        if None in rows:
            rows = [self._in_python(columns, at) if n is None else n for at, n in enumerate(rows)]
        self.numbers += rows

    def _row(self, value: Value, state: int) -> int:
        reason = value.reason if state == 0 or value.wins_incomplete else _INCOMPLETE[state]
        return self._scored(value, state == 0, reason)

    def _in_python(self, columns: Columns, index: int) -> int:
        case = {key: without_gap(cells[index]) for key, cells in columns.items()}
        try:
            result = read_case(case).score(self.rules)
        except MahjongError as error:
            return self._number((None, *[None] * len(self.figures), False, False, None, str(error)))
        return self._scored(result.value, result.complete, result.reason)

    def _scored(self, value: Value, complete: bool, reason: str | None) -> int:
        figures = map(value.figures.get, self.figures)
        return self._number((value.total, *figures, reason is None, complete, reason, None))

    def _number(self, outcome: tuple[Any, ...]) -> int:
        return self.outcomes.setdefault(outcome, len(self.outcomes))
