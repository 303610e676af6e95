"""From entries to the bytes that answer them: all the work that can be shared among processes."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic_core import to_json

from mahjong_core.errors import MahjongError
from mahjong_core.formats.case_spellings import standard_case
from mahjong_core.formats.cases import answers, id_of
from mahjong_core.formats.strict_json import parse_json
from mahjong_core.scoring.registry import named_ruleset
from mahjong_core.scoring.ruleset import Ruleset
from mahjong_tools.batch.columns import ResultColumns
from mahjong_tools.batch.entries import Cells, Entry, ParsedCase, Unreadable
from mahjong_tools.spreadsheets.writer import delimited_line

SEPARATORS = {"csv": ",", "tsv": "\t"}
CASES_AT_ONCE = 50  # few, since each case may hold a ruleset of its own until all are answered

Reply = dict[str, Any]


class Answers(NamedTuple):
    output: bytes
    cases: int
    refused: int
    first_refusal: str


class ParsedEntry(NamedTuple):
    """An entry as it was `given`, and the case that it makes, or else its refusal."""

    line: int
    given: Any
    case: Any = None
    refusal: Reply | None = None
    extra: Mapping[str, Any] | None = None


def _read(line: int, content: str | Cells | ParsedCase | Unreadable) -> ParsedEntry:
    if isinstance(content, str):
        try:
            case = parse_json(content)
        except MahjongError as error:
            given = {"id": _id_despite_faults(content)}
            return ParsedEntry(line, given, refusal=given | {"error": str(error)})
        return _read_data(line, case)
    if isinstance(content, ParsedCase):
        return _read_data(line, content.case)
    if isinstance(content, Unreadable):
        return _refused_row(line, content.cells, content.reason)
    try:
        return ParsedEntry(line, content.known, standard_case(content.known), extra=content.extra)
    except MahjongError as error:
        return _refused_row(line, content, str(error))


def _refused_row(line: int, cells: Cells, reason: str) -> ParsedEntry:
    refusal = {"id": cells.known.get("id"), "error": reason}
    return ParsedEntry(line, cells.known, refusal=refusal, extra=cells.extra)


def _read_data(line: int, data: Any) -> ParsedEntry:
    """An item of JSON or YAML. Text alone is a hand."""
    if isinstance(data, str):
        data = {"hand": data}
    if not isinstance(data, dict):
        return ParsedEntry(line, data, data)  # scoring says what a case should be
    try:
        case = standard_case(data)
    except MahjongError as error:
        return ParsedEntry(line, data, refusal={"id": None} | id_of(data) | {"error": str(error)})
    return ParsedEntry(line, case, case)


@dataclass(frozen=True)
class Answerer:
    """Writes a line for each entry: a result in JSON, a row of CSV or TSV, or for xlsx a list."""

    rules: Ruleset | None
    options: Mapping[str, str]
    kind: str
    result_columns: ResultColumns

    def __call__(self, entries: Sequence[Entry]) -> Answers:
        lines, refusals = [], []
        for start in range(0, len(entries), CASES_AT_ONCE):
            parsed = [_read(*entry) for entry in entries[start : start + CASES_AT_ONCE]]
            cases = [self._with_options(one.case) for one in parsed if one.refusal is None]
            scored = iter(answers(cases, self.rules))
            for one in parsed:
                reply = one.refusal or next(scored)
                if "error" in reply:
                    reply["error"] = f"line {one.line}: {reply['error']}"
                    refusals.append(reply["error"])
                if one.extra:
                    reply["extra"] = one.extra
                lines.append(self._line(one.given, reply))
        first_refusal = refusals[0] if refusals else ""
        return Answers(b"".join(lines), len(lines), len(refusals), first_refusal)

    def _with_options(self, case: Any) -> Any:
        if self.options and isinstance(case, dict) and self._takes_options(case.get("ruleset")):
            own = case.get("options") or {}
            if isinstance(own, dict):
                return case | {"options": {**self.options, **own}}
        return case

    def _takes_options(self, name: object) -> bool:
        """The run's options reach a case's own ruleset, unless they were given for another."""
        if not (name and isinstance(name, str)):
            return False  # the default rules have them already
        try:
            return self.rules is None or named_ruleset(name).family == self.rules.family
        except MahjongError:
            return False  # scoring will refuse the name

    def _line(self, case: Any, reply: Reply) -> bytes:
        if self.kind in ("jsonl", "json"):
            return _json_line(reply)
        row = self.result_columns.row(case if isinstance(case, dict) else {}, reply)
        if self.kind == "xlsx":
            return _json_line(row)
        return delimited_line(row, SEPARATORS[self.kind])


def _json_line(data: object) -> bytes:
    """ASCII, which survives any terminal. pydantic's writer is the faster, but cannot escape."""
    try:
        if (line := to_json(data)).isascii():
            return line + b"\n"
    except ValueError:
        pass  # text that is not Unicode
    return json.dumps(data, separators=(",", ":")).encode() + b"\n"


def _id_despite_faults(text: str) -> Any:
    """The id of a case whose JSON we refuse, if the fault lies elsewhere."""
    with suppress(ValueError, RecursionError, TypeError):
        pairs = json.loads(text, object_pairs_hook=tuple) if text.startswith("{") else ()
        (identity,) = [value for key, value in pairs if key == "id"]
        if isinstance(identity, str | int):
            return parse_json(json.dumps(identity))
    return None
