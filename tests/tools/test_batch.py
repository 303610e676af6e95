"""`batch` on files of each format, run in this process."""

import csv
import io
import json
import sys
from pathlib import Path
from typing import NamedTuple

import openpyxl
import pytest
import yaml

from mahjong_core.formats.cases import answers
from mahjong_tools.cli import main

HAND = "123456789m234p55s"
CASES = [
    {"id": "007", "ruleset": "cof", "hand": "[123m,1] 456789m234p55s", "discarder": "W"},
    {
        "id": "東",
        "ruleset": "riichi",
        "hand": HAND,
        "self_draw": True,
        "flags": ["riichi", "ippatsu"],
        "honba": 2,
    },
    {"id": "c", "ruleset": "hk", "hand": HAND, "options": {"minimum": 1}},
]
ROWS = [
    ["ID", "Ruleset", " Hand ", "Self draw", "discarder", "flags", "honba", "options"],
    ["007", "cof", CASES[0]["hand"], "no", "West", "", "", ""],
    ["東", "riichi", HAND, "x", "", "riichi, ippatsu", 2, ""],
    ["c", "hk", HAND, "", "", "", "", "minimum = 1"],
]
GOOD = json.dumps({"id": "good", "ruleset": "cof", "hand": HAND}).encode()
LINES = "".join(json.dumps(case, ensure_ascii=False) + "\n" for case in CASES)


def delimited(rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


FILES = {
    "plain.jsonl": LINES.encode(),
    "windows.jsonl": ("// cases\n\n" + LINES).replace("\n", "\r\n").encode("utf-16"),
    "lines.json": LINES.encode(),
    "compact.json": json.dumps(CASES).encode("utf-8-sig"),
    "indented.json": b"// cases\n" + json.dumps(CASES, indent=2).encode(),
    "joined.json": "\n".join(json.dumps(case, indent=2) for case in CASES).encode(),
    "plain.yaml": yaml.safe_dump(CASES).encode(),
    "pasted.yaml": f"```yaml\n{yaml.safe_dump(CASES)}```".replace(": ", ":\xa0").encode(),
    "plain.csv": delimited(ROWS, ",").encode(),
    "excel.csv": delimited([["Round 1"], [], *ROWS, [""] * 8], ";").encode("utf-8-sig"),
    "plain.tsv": delimited(ROWS, "\t").encode("utf-16"),
    "plain.xlsx": workbook(Cases=ROWS),
}


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def replies(self):
        return [json.loads(line, parse_constant=pytest.fail) for line in self.out.splitlines()]


@pytest.fixture
def batch(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(content, *args, name="-"):
        raw = content.encode() if isinstance(content, str) else content
        if name != "-":
            Path(name).write_bytes(raw)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(raw)))
        monkeypatch.setattr(sys, "argv", ["mahjong-score", "batch", name, *args])
        with pytest.raises(SystemExit) as ended:
            main()
        return Done(ended.value.code, *capsys.readouterr())

    return run


@pytest.mark.parametrize("piped", [False, True])
@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_results_by_name_or_by_content(batch, name, piped):
    done = batch(FILES[name], "--json", name="-" if piped else name)
    assert done.status == 0
    assert done.replies == json.loads(json.dumps(answers(CASES)))


def test_text_has_a_hand_a_line_in_any_dialect(batch):
    done = batch('# club night\n[1111z] 23p55789s123m +4p\n\n["1m"]\n🀇🀈🀉456789m234p55s', "-r", "hk")
    first, second, third = done.replies
    assert (first["hand"], third["hand"]) == ("[1111z] 123m23p55789s +4p", "123456789m234p5s +5s")
    assert second["error"].startswith("line 4: 1 tiles")


BAD_LINES = {
    "not UTF-8": b'{"id": "\xff\xfe\x80"}',
    "NaN": b'{"id": NaN}',
    "too large": b'{"id": ' + b"9" * 5000 + b"}",
    "nested more than": b'{"id": ' + b"[" * 40_000 + b"]" * 40_000 + b"}",
    "given twice": b'{"hand": "1m", "hand": "2m"}',
    "lone surrogate": b'{"id": "\\ud800"}',
    "keys and values": b"[1, 2]",
    "holds keys": b"null",
    "not valid JSON": b'{"id": 1, "hand":',
    "longer than": b'{"hand": "' + b"1" * 300_000 + b'"}',
    "unknown key 'player'": b'{"hand": "1m", "player": "A"}',
}


@pytest.mark.parametrize("cause", BAD_LINES)
def test_a_bad_line_costs_only_itself(batch, cause):
    bad = BAD_LINES[cause]
    done = batch(b"\n".join([GOOD, b"", bad, GOOD]))
    assert [reply["id"] for reply in done.replies] == ["good", None, "good"]
    assert done.replies[1]["error"].startswith("line 3: ")
    assert cause in done.replies[1]["error"]
    assert (done.status, done.err) == (2, f"Error: 1 of 3 refused on {done.replies[1]['error']}\n")


@pytest.mark.parametrize("bad", [*BAD_LINES.values(), b"{", b"[]", b"oops"], ids=range(14))
def test_a_bad_first_line_does_not_hide_the_format(batch, bad):
    assert ["error" in one for one in batch(bad + b"\n" + GOOD).replies] == [True, False]


def test_a_refused_line_keeps_an_id_that_is_sound(batch):
    assert batch('{"id": 7, "honba": NaN}').replies[0]["id"] == 7


def test_a_bad_item_of_a_json_list_costs_only_itself(batch):
    items = [b'{"id": "],{\\"", "honba": NaN}', b"7", b'{\n"id": "\xff",\n"hand": "1m"\n}', GOOD]
    done = batch(b"[\n " + b",\n ".join(items) + b",\n]")
    assert [one.get("error", "")[:7] for one in done.replies] == [
        "line 2:",
        "line 3:",
        "line 5:",
        "",
    ]
    assert done.replies[0]["id"] == '],{"'


BAD_ITEMS = [
    *(bad for cause, bad in BAD_LINES.items() if cause not in ("not UTF-8", "not valid JSON")),
    b'{"id": 1 "flags": ["a", "b"], "hand": "[1111z] 23p"}',
    b'{"id": 1, "options": {"minimum": 1,},}',
    b"{'id': 1}",
    b'{"id": "\\udc00", "honba": 1e999}',
    b"oops",
]


@pytest.mark.parametrize("between", [b",", b",\n  "])
@pytest.mark.parametrize("bad", BAD_ITEMS, ids=range(len(BAD_ITEMS)))
def test_the_items_after_a_broken_one_are_read_however_the_list_is_laid_out(batch, bad, between):
    first, refused, last = batch(b"[" + between.join([GOOD, bad, GOOD]) + b"]").replies
    assert first == last and first["win"]
    assert refused["error"].startswith("line 2: " if b"\n" in between else "line 1: ")


def test_a_hand_in_a_json_list_may_hold_brackets_and_commas(batch):
    hands = ["[123m,1] 456789m234p55s", "[1111z] 23p55789s123m +4p"]
    listed = batch(json.dumps(hands), "-r", "cof", name="hands.json")
    assert (listed.status, listed.replies) == (0, batch("\n".join(hands), "-r", "cof").replies)


def test_a_list_cut_short_is_reported_after_the_cases_before_it(batch):
    done = batch(b"[" + GOOD + b",")
    assert (done.status, len(done.replies)) == (2, 1)
    assert "never closed" in done.err


def test_yaml_may_list_bare_hands_and_keeps_ids_as_typed(batch):
    done = batch(f"- {HAND}\n- {{id: 1.10, hand: {HAND}}}\n- hand: 1x\n", "-r", "cof")
    assert [one.get("id") for one in done.replies] == [None, "1.10", None]
    assert done.replies[0]["win"]
    assert done.replies[2]["error"].startswith("line 3: ")


def test_other_columns_are_carried_through_with_one_warning(batch):
    done = batch(f"hand,slef_draw,total,honba\n{HAND},x,1,\n,,2,\n{HAND},,3,many\n", "-r", "cof")
    assert [one["extra"]["total"] for one in done.replies] == ["1", "2", "3"]
    assert [one.get("error") for one in done.replies] == [
        None,
        "line 3: the row has no hand",
        "line 4: honba must be a whole number, not 'many'",
    ]
    assert done.err.count("Warning") == 1
    assert "'slef_draw' (did you mean 'self_draw'?), 'total'" in done.err


def test_a_flag_may_have_a_column_of_its_own(batch):
    done = batch(f"hand,Riichi,tsumo\n{HAND},yes,1\n{HAND},no,\n", "-r", "riichi")
    assert [one["han"] for one in done.replies] == [4, 2]


LOOSE = {"riichi": "yes", "Hand": HAND, "Last tile": "no", "tsumo": "x", "seat": ""}
LOOSE |= {"sticks": "1.0", "options": "kiriage=yes"}


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(LOOSE),
        json.dumps([LOOSE], indent=1),
        yaml.safe_dump(LOOSE, sort_keys=False),
        delimited([LOOSE, LOOSE.values()], ","),
        workbook(Cases=[list(LOOSE), list(LOOSE.values())]),
    ],
    ids=["jsonl", "json", "yaml", "csv", "xlsx"],
)
def test_one_case_means_the_same_in_every_format(batch, content):
    case = {"ruleset": "riichi", "hand": HAND, "flags": ["riichi"], "self_draw": True, "sticks": 1}
    expected = json.loads(json.dumps(answers([case | {"options": {"kiriage": True}}])))
    assert batch(content, "-r", "riichi").replies == expected
    batch(content, "-r", "riichi", "-o", "out.csv")
    (again,) = batch(Path("out.csv").read_bytes()).replies
    assert again | {"extra": 0} == expected[0] | {"extra": 0}


def test_json_may_list_bare_hands_as_yaml_does(batch):
    listed = batch(json.dumps([HAND]), "-r", "cof", name="hands.json")
    assert listed.status == 0
    assert listed.replies == batch(f"- {HAND}", "-r", "cof").replies


def test_format_encoding_and_sheet_can_be_given(batch):
    assert batch(LINES, "--format", "jsonl", name="cases.csv").status == 0
    chinese = "一二三四五六七八九万二三四筒五五条".encode("gbk")
    detected, given = batch(chinese, "-r", "cof"), batch(chinese, "-r", "cof", "--encoding", "gbk")
    assert "read as gb18030" in detected.err and not given.err
    assert detected.replies == given.replies and given.replies[0]["win"]
    two = workbook(One=ROWS, Two=ROWS[:2])
    assert "several sheets" in batch(two).err
    assert len(batch(two, "--sheet", "two").replies) == 1


def test_house_rules_and_options_serve_the_cases_that_they_fit(batch):
    Path("club.yaml").write_text("extends: cof\npatterns:\n  pure-straight: {value: 40}\n")
    cases = [{}, {"ruleset": "cof:wmc"}, {"ruleset": "hk"}, {"options": {"minimum": 9}}]
    text = "\n".join(json.dumps({"hand": HAND} | case) for case in cases)
    replies = batch(text, "-r", "club.yaml", "--option", "minimum=30").replies
    assert [one.get("options", {}).get("minimum") for one in replies] == [30, 30, None, 9]
    assert [one["win"] for one in replies[:2]] == [True, False]
    assert "unknown option" in batch(GOOD, "--option", "minimun=30").err


@pytest.mark.parametrize("name", ["out.csv", "out.tsv", "out.xlsx"])
def test_a_table_of_results_reads_back_as_the_same_cases(batch, name):
    assert batch(LINES, "--output", name) == (0, "", "")
    again = batch(Path(name).read_bytes()).replies
    assert [int(one["extra"]["total"]) for one in again] == [one["total"] for one in again]
    assert [one | {"extra": 0} for one in again] == [
        one | {"extra": 0} for one in batch(LINES).replies
    ]


def test_text_stays_text_in_a_spreadsheet_and_numbers_are_numbers(batch):
    table = f"id,hand,discarder,seat,Total\n007,{HAND},E,S,=1+1\n8,=cmd(),,,\n"
    assert batch(table, "-r", "cof", "-o", "out.xlsx").status == 2
    header, *rows = openpyxl.load_workbook("out.xlsx").active.iter_rows()
    good, bad = ({top.value: cell for top, cell in zip(header, row, strict=True)} for row in rows)
    texts = (good["id"], good["Total (input)"], bad["hand"])
    assert [(one.value, one.data_type) for one in texts] == [
        ("007", "s"),
        ("=1+1", "s"),
        ("=cmd()", "s"),
    ]
    assert good["payment_E"].value == -8 - good["total"].value
    assert bad["error"].value.startswith("line 3: ")
    assert ",'=1+1" in batch(table, "-r", "cof", "--to", "csv").out


def test_a_workbook_of_results_cell_by_cell(batch):
    straight = "(123m) 456789m234p5s +5s"  # a pure straight, 1 han when open; won on the pair
    rows = [["id", "hand", "seat", "discarder", "honba", "player"]]
    rows += [
        ["007", straight, "S", "W", 1, "Ann"],
        ["8", "123m456p789s1122z +3z", "S", "W", "", "Bo"],
    ]
    rows += [["9", "8z", "", "", "", "Cy"]]
    batch(delimited(rows, ","), "-r", "riichi", "-o", "out.xlsx")
    (sheet,) = openpyxl.load_workbook("out.xlsx")
    header, *written = sheet.values
    assert (sheet.title, " ".join(header)) == (
        "Results",
        "id ruleset hand win total unit han fu base doubles limit patterns payment_E payment_S"
        " payment_W payment_N reason notes error seat discarder honba options player",
    )
    win, no_win, refused = (
        {key: value for key, value in zip(header, row, strict=True) if value is not None}
        for row in written
    )
    # 20 fu and 2 for the wait round up to 30: 30 x 2^3 x 4 = 960, paid as 1,000, and a counter.
    score = {"win": True, "total": 1000, "unit": "points", "han": 1, "fu": 30}
    payments = {"payment_E": 0, "payment_S": 1300, "payment_W": -1300, "payment_N": 0}
    given = {"ruleset": "riichi:tenhou", "seat": "S", "discarder": "W"}
    assert win == given | score | payments | {
        "id": "007",
        "hand": straight,
        "patterns": "Pure straight (1 han)",
        "honba": "1",
        "player": "Ann",
    }
    assert no_win == given | {
        "id": "8",
        "hand": "123m456p789s1122z +3z",
        "win": False,
        "total": 0,
        "unit": "points",
        "han": 0,
        "fu": 0,
        "reason": "incomplete: the tiles make no winning shape",
        "player": "Bo",
    }
    error = "line 4: '8z' is not a tile; honours are 1z to 7z"
    assert refused == {"id": "9", "hand": "8z", "error": error, "player": "Cy"}


def test_a_json_file_holds_one_list(batch):
    batch(LINES, "-o", "out.json")
    assert json.loads(Path("out.json").read_text()) == batch(LINES).replies


@pytest.mark.parametrize("name", ["out.jsonl", "out.xlsx"])
def test_an_output_file_is_replaced_only_when_whole(batch, name):
    Path(name).write_text("earlier")
    assert batch(b"[" + GOOD, "-o", name).status == 2
    assert {path.name: path.read_text() for path in Path().iterdir()} == {name: "earlier"}


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["-o", "cases.jsonl"], "is the input"),
        (["-o", "out.ods"], "not as 'ods'"),
        (["-o", "nowhere/out.csv"], "no folder"),
        (["--to", "xlsx"], "needs a file"),
        (["--json", "-o", "out.csv"], "cannot both hold"),
        (["--sheet", "One"], "this input is jsonl"),
        (["--encoding", "runes"], "unknown encoding"),
    ],
)
def test_switches_that_cannot_be_obeyed_are_refused(batch, args, message):
    done = batch(GOOD, *args, name="cases.jsonl")
    assert (done.status, done.out) == (2, "")
    assert message in done.err


def test_an_empty_input_is_mentioned(batch):
    assert batch("") == (0, "", "Warning: the input holds no cases\n")
