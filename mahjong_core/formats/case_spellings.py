"""The ways to write a case, so that it means the same in JSON, YAML, a table and a request.

`{"Hand": ..., "tsumo": "yes", "riichi": true, "seat": ""}` is read as
`{"hand": ..., "self_draw": true, "flags": ["riichi"], "seat": null}`.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from numbers import Real
from typing import Any

from mahjong_core.errors import MahjongError, quote
from mahjong_core.formats.strict_json import parse_json
from mahjong_core.formats.typed_values import read_truth, read_whole, trim
from mahjong_core.notation import situation
from mahjong_core.rules.documents import vocabulary

KEYS = ("id", "ruleset", "hand", *situation.KEYS, "options")
# As on the command line, each of the core's flags may stand alone, with yes or no.
FLAGS = tuple(vocabulary().data["flags"])
ALIASES = {"tsumo": "self_draw", "flag": "flags"}

_SPELLINGS = {key.replace("-", "_"): key for key in (*KEYS, *FLAGS)} | ALIASES
_FLAG_NAME = re.compile(r"""[^\s,;|/+，、\[\]"']+""")
# A comma also stands within a value, as in 1,2,4,8.
_BETWEEN_OPTIONS = re.compile(r"(?<![\s,;])[\s,;]++(?=[\w-]++\s*+=)")
# Keys whose text is taken as it is, unless it is blank.
_WORDS = frozenset(("ruleset", "seat", "round", "discarder", "liable", "dora", "ura"))


class _Standard(dict[str, Any]):
    """A case that is known to be in the standard spelling."""


def standard_key(written: Any) -> Any:
    """`Self draw`, `self-draw` and `tsumo` are all `self_draw`. An unknown key stays as it is."""
    if written in _SPELLINGS:
        return _SPELLINGS[written]
    plain = "_".join(str(written).lower().replace("-", " ").split())
    return _SPELLINGS.get(plain, written)


def standard_case(written: Mapping[Any, Any]) -> dict[str, Any]:
    """The case in its standard spelling. Unknown keys and wrong types are left for `Case`."""
    if type(written) is _Standard:
        return written
    case = _Standard()
    for spelling, value in written.items():
        key = _SPELLINGS.get(spelling) or standard_key(spelling)
        if key in case:
            raise MahjongError(f"{key} is given twice, once as {quote(spelling)}")
        is_word = key in _WORDS and type(value) is str and value.isalnum() and value.isascii()
        case[key] = value if is_word else standard_value(key, value)
    if not case.keys().isdisjoint(FLAGS):
        _gather_flags(case)
    return case


def standard_value(key: str, value: Any) -> Any:
    if value is None or key in ("id", "hand"):
        return value
    is_text = isinstance(value, str)
    if is_text and not trim(value) and (key in KEYS or key in FLAGS):
        return None  # as an empty cell leaves its key out
    if key == "self_draw" or key in FLAGS:
        return read_truth(value, key)
    if key in ("honba", "sticks", "kita", "flowers", "dora_count"):
        return read_whole(value, key) if is_text else _whole_number(value)
    if key == "flags" and is_text:
        return _FLAG_NAME.findall(value)
    if key == "options" and is_text:
        return _options(value)
    return value


def _whole_number(value: Any) -> Any:
    """Data frames write 2 as 2.0, or as an integer of NumPy's. `true` is no count."""
    if isinstance(value, int) or not isinstance(value, Real):
        return value
    number = float(value)
    return int(number) if number.is_integer() else value


def _options(text: str) -> Any:
    if text.lstrip().startswith("{"):
        return parse_json(text)
    options = {}
    for setting in _BETWEEN_OPTIONS.split(text.strip(" ,;")):
        name, equals, value = (part.strip() for part in setting.partition("="))
        if not equals or name in options:
            raise MahjongError(f"options are written NAME=VALUE, each once, not {quote(text)}")
        options[name] = value
    return options


def _gather_flags(case: dict[str, Any]) -> None:
    """Move the flags that have keys of their own into `flags`."""
    flags = set(situation.read_flags(case.get("flags") or ()))
    for flag in FLAGS:
        said = case.pop(flag, None)
        if said:
            flags.add(flag)
        elif said is False and flag in flags:
            raise MahjongError(f"{flag} is no, but flags lists it; keep one")
    case["flags"] = sorted(flags)
