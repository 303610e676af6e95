"""Fuzz a log reader: `python fuzz/logs.py mjai -max_total_time=120` (needs atheris).

Whatever a log is edited into, its audit ends with a report that can be printed. If it is clean,
its cases win and its sheet gives the same scores.
"""

import gzip
import io
import json
import re
import sys
import zipfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["mahjong_tools.audit"]):
    from mahjong_tools.audit.run import Audit
    from mahjong_tools.audit.sources import sources_from

import yaml

from mahjong_core import score
from mahjong_core.rules.documents import parse_document
from mahjong_tools.game import replay

FIXTURES = Path(__file__).parents[1] / "fixtures" / "logs"
READERS = {
    "tenhou-xml": ["four.xml", "three.xml"],
    "tenhou-json": ["four.json", "three.json"],
    "mjai": ["four.mjson"],
    "botzone-text": ["match.txt"],
    "botzone-json": ["match.json"],
    "archive": ["three.json"],
}
# Coverage cannot see into a parser of XML or JSON, so the fuzzer edits logs that already read.
WORD = re.compile(r'-?[0-9.]+|"[^"\n,]*"|\w+')
GROUP = re.compile(r"<[^<>]*>|\[[^\[\]]*\]|\{[^{}]*\}|.*\n")
ODD = ["-1", "0", "3", "4", "60", "136", "999", "9" * 9, "9" * 30, "1e99", "nan", "1.5", "٣", "²"]
ODD += ["null", "true", "[]", "[[]]", "{}", '""', '"?"', '"\\u001b"', "%00", "", "\n", "\0"]
ODD += ['"\\u001c5"', "2.0", '"1"']
ODD += ['"WH"', '"HUANG"', '"GANG"', '"kita"', '"kakan"', '"大会戦"', '"流局"', "Huang", "BuGang"]


def edited(choose: atheris.FuzzedDataProvider, text: str) -> str:
    for _ in range(choose.ConsumeIntInRange(1, 4)):
        parts = list(choose.PickValueInList([WORD, WORD, GROUP]).finditer(text))
        if not parts:
            break
        part, other = choose.PickValueInList(parts), choose.PickValueInList(parts)[0]
        number = str(choose.ConsumeIntInRange(0, 140))
        odd, noise = choose.PickValueInList(ODD), choose.ConsumeUnicodeNoSurrogates(2)
        new = choose.PickValueInList([other, part[0] + other, "", odd, number, part[0] + noise])
        text = text[: part.start()] + new + text[part.end() :]
    return text


def damaged_archive(choose: atheris.FuzzedDataProvider, text: str) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a/é.json", text)
        archive.writestr("b.gz", gzip.compress(text.encode(), mtime=0), zipfile.ZIP_STORED)
    data = bytearray(packed.getvalue() if choose.ConsumeBool() else gzip.compress(text.encode()))
    while choose.remaining_bytes():
        data[choose.ConsumeIntInRange(0, len(data) - 1)] = choose.ConsumeIntInRange(0, 255)
    return bytes(data)


def check(data: bytes) -> None:
    choose = atheris.FuzzedDataProvider(data)
    text = choose.PickValueInList(LOGS)
    log = damaged_archive(choose, text) if READER == "archive" else edited(choose, text).encode()
    audit = Audit(with_cases=True, with_sheets=True)
    for report in audit.reports(sources_from("log", io.BytesIO(log))):
        json.dumps(report.to_dict(), allow_nan=False)
        assert all(len(message) < 500 for _, message in report.errors)
        if report.errors or report.differences:
            continue
        assert report.deals
        for case in report.cases:
            del case["id"]
            assert score(**case).win
        text = yaml.safe_dump(report.sheets[-1], allow_unicode=True)
        game = replay(parse_document(text, "sheet", typed=False).data)
        assert list(game.state.scores) == report.scores[-1]


if __name__ == "__main__":
    if len(sys.argv) < 2 or (READER := sys.argv.pop(1)) not in READERS:
        sys.exit(f"Name one of {', '.join(READERS)}.")
    LOGS = [(FIXTURES / name).read_text("utf-8") for name in READERS[READER]]
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
