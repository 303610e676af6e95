"""JSON from outside, read within limits."""

from __future__ import annotations

import json
import math
import re
from collections import Counter
from typing import Any, NoReturn

from mahjong_core.errors import MahjongError, quote

MOST_DEPTH = 32
MOST_DIGITS = 100
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


def parse_json(text: str) -> Any:
    """JSON that can be written back as it came: Python's own reader lets too much through."""
    try:
        data = _STRICT.decode(text)
    except json.JSONDecodeError as error:
        place = f"column {error.colno}"
        if error.lineno > 1:
            place += f" of its line {error.lineno}"
        problem = error.msg.removesuffix(" at").removesuffix(" starting")
        raise MahjongError(f"not valid JSON: {problem} at {place}") from None
    except RecursionError:
        raise MahjongError(f"nested more than {MOST_DEPTH} deep") from None
    if "\\u" in text or not text.isascii() or text.count("[") + text.count("{") > MOST_DEPTH:
        _check_values(data, 1)
    return data


def _check_values(data: Any, depth: int) -> None:
    if isinstance(data, str) and (half := _HALF_CHARACTER.search(data)):
        raise MahjongError(f"{quote(half[0])} is half of a character (a lone surrogate)")
    if isinstance(data, list | dict):
        if depth > MOST_DEPTH:
            raise MahjongError(f"nested more than {MOST_DEPTH} deep")
        for item in [*data, *data.values()] if isinstance(data, dict) else data:
            _check_values(item, depth + 1)


def _json_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        twice, _ = Counter(key for key, _ in pairs).most_common(1)[0]
        raise MahjongError(f"the key {quote(twice)} is given twice")
    return data


def _json_number(text: str) -> int | float:
    if len(text) > MOST_DIGITS or math.isinf(number := float(text)):
        raise MahjongError(f"the number {quote(text, 20)} is too large")
    return int(text) if text.lstrip("-").isdigit() else number


def _json_constant(text: str) -> NoReturn:
    raise MahjongError(f"not valid JSON: {text} is not a number")


_STRICT = json.JSONDecoder(
    object_pairs_hook=_json_object,
    parse_int=_json_number,
    parse_float=_json_number,
    parse_constant=_json_constant,
)
