"""Fuzz the case reader: `python fuzz/cases.py -max_total_time=300` (needs atheris).

Any file is either refused with a `MahjongError`, or answered with one strict JSON object for
each of its cases.
"""

import io
import json
import sys

import atheris

with atheris.instrument_imports(include=["mahjong_core", "mahjong_tools"]):
    from mahjong_core.errors import MahjongError
    from mahjong_core.formats.strict_json import parse_json
    from mahjong_core.scoring.registry import load_ruleset
    from mahjong_tools.batch.answers import Answerer
    from mahjong_tools.batch.columns import ResultColumns
    from mahjong_tools.batch.formats import detect
    from mahjong_tools.batch.input_stream import InputStream
    from mahjong_tools.batch.sources import open_cases

HAND = "123456789m234p55s"
CASE = {"id": 1, "hand": HAND, "seat": "S", "flags": ["riichi"], "dora": ["3p"], "honba": 2}
FILES = [
    "",
    f'{json.dumps(CASE)}\n{{"hand": "{HAND}", "ruleset": "hk", "options": {{"minimum": 1}}}}\n',
    json.dumps([CASE, CASE | {"self_draw": True, "id": [1.5, {"a": None}]}], indent=1),
    f"- &a {{id: 1.10, hand: {HAND}, flags: [riichi]}}\n- *a\n- hand: '{HAND}'\n  seat: W\n",
    f'Title\nid;Hand;self draw;honba;options;note\r\n7;{HAND};yes;2;;"a\nb"\r\n',
    f"# hands\n{HAND}|ES1000|a\n[1111z] 23p55789s123m +4p\n",
]
WORDS = [
    *'{}[]",:;\t\n\r\\-#&*!=| 0',
    *("null", "true", "NaN", "1e999", "2.0", "\\ud800", "\\u0000", "\ufeff", "{}", "[]", '""'),
    *(f'"{key}":' for key in (*CASE, "ruleset", "options", "ura", "liable", "discarder")),
]
RULES = load_ruleset("riichi")


def edited(choose: atheris.FuzzedDataProvider) -> bytes:
    raw = choose.PickValueInList(FILES).encode()
    while choose.remaining_bytes():
        start = choose.ConsumeIntInRange(0, len(raw))
        end = start + choose.ConsumeIntInRange(0, 20)
        word = choose.PickValueInList(WORDS).encode()
        raw = raw[:start] + (word if choose.ConsumeBool() else choose.ConsumeBytes(4)) + raw[end:]
    return raw


def check(data: bytes) -> None:
    choose = atheris.FuzzedDataProvider(data)
    suffix = choose.PickValueInList(["", ".json", ".jsonl", ".yaml", ".csv"])
    stream = InputStream(io.BytesIO(edited(choose)), lambda _: None)
    try:
        kind = detect(stream, suffix, None)
        with open_cases(stream, kind, "fuzz", None, None, lambda _: None) as source:
            entries = list(source.entries)
    except MahjongError:
        return
    result_columns = ResultColumns(source.keys, source.extra)
    lines = (
        Answerer(RULES, {}, "jsonl", result_columns)(entries).output.decode("ascii").splitlines()
    )
    assert len(lines) == len(entries)
    for reply in map(parse_json, lines):
        assert "total" in reply or reply["error"].startswith("line ")
    assert Answerer(RULES, {}, "csv", result_columns)(entries).cases == len(entries)


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
