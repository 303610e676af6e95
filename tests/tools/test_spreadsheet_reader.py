import datetime
import io
import subprocess
import sys
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjong_tools.spreadsheets import SpreadsheetError, read_spreadsheet, to_bool, to_int

COLUMNS = {"id": [], "name": ["player"], "self_draw": ["tsumo"]}
CLEAN = "id,name,self_draw\n007,山田,yes\n8,Bo,\n"
GRID = [["id", "name", "self_draw"], ["007", "山田", "yes"], [8, "Bo"]]
ROWS = [{"id": "007", "name": "山田", "self_draw": "yes"}, {"id": "8", "name": "Bo"}]


def table(data, warn=lambda message: None, **options):
    stream = io.BytesIO(data.encode() if isinstance(data, str) else data)
    return read_spreadsheet(stream, COLUMNS, required=["name"], warn=warn, **options)


def read(data, **options):
    """Each row's cells, or its error's message."""
    with table(data, **options) as rows:
        return [
            str(r) if isinstance(r, SpreadsheetError) else r.cells for r in rows.rows_and_errors()
        ]


def xlsx(*grids, edit=lambda sheet: None):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for number, grid in enumerate(grids, 1):
        sheet = book.create_sheet(f"S{number}")
        for row in grid:
            sheet.append(row)
    edit(sheet)
    book.save(stream)
    return stream.getvalue()


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return stream.getvalue()


def patched(data, old, new):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts["xl/worksheets/sheet1.xml"]
    parts["xl/worksheets/sheet1.xml"] = parts["xl/worksheets/sheet1.xml"].replace(old, new)
    return zipped(parts)


SAVED = {
    "semicolons": CLEAN.replace(",", ";"),
    "declared separator": "\ufeffsep=:\r\n" + CLEAN.replace(",", ":"),
    "unicode text": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "utf-16 unmarked": CLEAN.encode("utf-16-be"),
    "old mac": CLEAN.replace("\n", "\r"),
    "spelling": CLEAN.replace("id,name,self_draw", "ＩＤ, PLAYER ,Self-Draw"),
    "wrapped heading": CLEAN.replace("self_draw", '"Self\nDraw"'),
    "title": "Spring Open; day 1,,\n\n" + CLEAN,
    "title like a header": "Name,Spring Open,2027,Utrecht\n" + CLEAN,
    "title with a quote": 'The 12" cup\n' + CLEAN,
    "title with an open quote": '"Spring\n' + CLEAN,
    "empty rows and columns": ",,\n,id,,name,tsumo,\n\n,007,,山田,yes,\n,,,,,\n,8,,Bo,,\n\x1a",
    "repeated header": "id,name,tsumo\n007,山田,yes\n\ufeffID,Name,Self draw\n8,Bo,",
    "ragged": "id,name,self_draw\n007,山田,yes,,\n8,Bo",
    "quoted and padded": '"id", "name" ,"self_draw"\n="007", "山田",yes \n8 ,\xa0Bo,""',
    "floats": CLEAN.replace("8", "8.0"),
    "fenced": f"```csv\n{CLEAN}```\n",
    "xlsx": xlsx(GRID),
    "xlsx offset": xlsx([["Spring Open"], [], *([None, *row] for row in GRID)]),
    "xlsx after other sheets": xlsx([], [["Read me"]], GRID),
    "xlsx hidden copy": xlsx(GRID, GRID[:2], edit=lambda s: setattr(s, "sheet_state", "hidden")),
    "xlsx wrong size": patched(xlsx(GRID), b"A1:C3", b"A1:A1"),
    "xlsx float": patched(xlsx(GRID), b"<v>8</v>", b"<v>7.9999999999999991</v>"),
    "xlsx formula": patched(xlsx(GRID), b"<v>8</v>", b"<f>4+4</f><v>8</v>"),
    "xlsx blank formula": patched(
        xlsx(GRID), b"</row></sheetData>", b'<c r="C3" t="str"><f>""</f><v/></c></row></sheetData>'
    ),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_saved_form_gives_the_clean_rows(form):
    assert read(SAVED[form]) == ROWS


REFUSED = {
    "the file is empty": "\n",
    "line 2: no header names the column name.*is 'Nmae' meant": "Open\nid;Nmae\n1;Bo",
    "line 1: two columns are both name": "name,Player\na,b",
    "line 4: a second table": CLEAN + "name,id\nCy,9",
    "line 1: the text is not UTF-8": b"\xef\xbb\xbfn\xe4me\n",
    "HTML": "<html><table><tr><td>name",
    r"\.xls\)": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "PDF": b"%PDF-1.7\n",
    r"\.ods": zipped({"content.xml": ""}),
    "no xlsx workbook": zipped({"word/document.xml": ""}),
    "cut short": xlsx(GRID)[:-100],
    "damaged": patched(xlsx(GRID), b"</sheetData>", b""),
    "several sheets.*'S1', 'S2'": xlsx(GRID, GRID),
    "the workbook is empty": xlsx([]),
    "200 times its size": patched(xlsx(GRID), b"</sheetData>", b"<row />" * 10**6),
    "entities": patched(xlsx(GRID), b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "b">]><worksheet'),
    "more than 1,048,576 rows": patched(xlsx(GRID), b'<row r="3"', b'<row r="4000000000"'),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_refusal_names_its_cause(message):
    with pytest.raises(SpreadsheetError, match=message):
        read(REFUSED[message])


@pytest.mark.parametrize(
    ("limit", "message"),
    [
        ("FILE_LIMIT", "it is over"),
        ("UNPACKED_LIMIT", "it unpacks to over"),
        ("WHOLE_LIMIT", "a row or a setting"),
    ],
)
def test_the_size_of_a_workbook_is_bounded(monkeypatch, limit, message):
    monkeypatch.setattr(f"mahjong_tools.spreadsheets.archive.{limit}", 1000)
    with pytest.raises(SpreadsheetError, match=message):
        read(xlsx(GRID))


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("1,Smith,John,yes", "has 4 cells and the header 3"),
        ("1,Smith, John,", "has 4 cells and the header 3"),
        ("1;Cy;yes", "one cell that holds ';'"),
        ('1,"Cy,yes', "never closed"),
        ('1,"Big" Cy,yes', "does not enclose"),
        ("Total,,2", "has no name"),
        ("1,#NAME?,", "a spreadsheet's error"),
        pytest.param("1," + "x" * 200_000, "longer than", id="long"),
    ],
)
def test_a_bad_row_costs_only_itself(row, message):
    data = CLEAN.replace("\n8", f"\n{row}\n8")
    first, error, last = read(data)
    assert [first, last] == ROWS
    assert error.startswith("line 3: ") and message in error
    with table(data) as rows, pytest.raises(SpreadsheetError, match=message):
        list(rows)


def test_lines_and_other_columns():
    with table('\nname,Club No.,note,note\n"Bo\nBerg",4\n\nCy,,a,b') as rows:
        assert (rows.columns, rows.extra) == (("name",), ("Club No.", "note", "note (2)"))
        assert [(row.line, *row.extra.values()) for row in rows] == [
            (3, "4", "", ""),
            (6, "", "a", "b"),
        ]


def test_one_column():
    assert read('Entrants\nName\n"Berg, Bo"\n\'t Hooft\n') == [
        {"name": "Berg, Bo"},
        {"name": "'t Hooft"},
    ]


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        ("9,Cy,\n" + CLEAN, "above the header, from line 1"),
        (",name\n0,Bo\n1,Cy", "line 2: column 1 has no header"),
        ('id,name,tsumo\n1,"Al,x\n2,Bo,x\n3,Cy",x', "lines 2 to 4 are one row"),
        ("name\nИван\nОльга".encode("cp1251"), "read as cp1251: 'Иван', 'Ольга'"),
    ],
)
def test_what_is_skipped_or_assumed_is_said_once(data, warning):
    heard = []
    read(data, warn=heard.append)
    assert len(heard) == 1 and warning in heard[0]


@pytest.mark.parametrize(
    ("value", "shape", "text"),
    [(7, "000", "007"), (1234, "000", "1234"), (7, '"P"00\\-00', "P00-07"), (7, "0.00", "7")],
)
def test_an_id_held_by_its_number_format(value, shape, text):
    data = xlsx([GRID[0], [value, "Bo"]], edit=lambda s: setattr(s["A2"], "number_format", shape))
    assert read(data) == [{"id": text, "name": "Bo"}]


@pytest.mark.parametrize(
    ("value", "text", "message"),
    [
        ("=1+1", "=1+1", "no saved value"),
        ("#REF!", "#REF!", "error"),
        (datetime.date(2027, 1, 2), "2027-01-02", "a date"),
        (10**17, "1e+17", "too long"),
    ],
)
def test_an_unreliable_cell_is_carried_through_but_never_relied_on(value, text, message):
    with table(xlsx([["id", "name", "note"], [value, "Al"], [2, "Bo", value]])) as rows:
        error, row = rows.rows_and_errors()
    assert message in error.reason and (error.line, error.cells) == (2, {"name": "Al"})
    assert row.extra["note"] == text


def test_a_merged_cell_belongs_to_each_of_its_rows():
    grid = [["name", "id"], ["Al", 1], ["Bo"], ["Cy"]]
    rows = read(xlsx(grid, edit=lambda sheet: sheet.merge_cells("B2:B3")))
    assert [row.get("id") for row in rows] == ["1", "1", None]


def test_merged_cells_are_those_of_the_sheet_that_is_read():
    grid = [["name", "id"], ["Al", 1], ["Bo"]]
    data = xlsx(grid, grid, edit=lambda sheet: sheet.merge_cells("B2:B3"))
    assert [row.get("id") for row in read(data, sheet="S1")] == ["1", None]
    assert [row.get("id") for row in read(data, sheet="S2")] == ["1", "1"]


def test_a_sheet_by_name():
    data = xlsx(GRID[:2], GRID)
    assert read(data, sheet="s2") == ROWS
    with pytest.raises(SpreadsheetError, match="unknown sheet 'x'"):
        read(data, sheet="x")


@pytest.mark.parametrize(
    ("name", "data"), [("a.csv", xlsx(GRID)), ("a.xlsx", CLEAN.encode())], ids=["xlsx", "csv"]
)
def test_contents_count_and_not_the_extension(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    with read_spreadsheet(tmp_path / name, COLUMNS, warn=pytest.fail) as rows:
        assert [row.cells for row in rows] == ROWS


def test_a_missing_file(tmp_path):
    missing = read_spreadsheet(tmp_path / "none.csv", COLUMNS, warn=pytest.fail)
    with pytest.raises(SpreadsheetError, match=r"cannot read .*none\.csv"), missing:
        pass


@pytest.mark.parametrize("form", ["semicolons", "xlsx"])
def test_standard_input_loads_openpyxl_only_for_a_workbook(form):
    script = (
        "import sys; from mahjong_tools.spreadsheets import read_spreadsheet\n"
        "with read_spreadsheet(sys.stdin.buffer, ['id', 'name'], warn=print) as rows:\n"
        "    print(*(row.cells['id'] for row in rows), 'openpyxl' in sys.modules)"
    )
    data = SAVED[form] if form == "xlsx" else SAVED[form].encode()
    output = subprocess.check_output([sys.executable, "-c", script], input=data)
    assert output.decode().split() == ["007", "8", str(form == "xlsx")]


PIECES = [b"name", b"id", b"sep=", b"\xef\xbb\xbf", *(bytes([b]) for b in b',;"\r\n\0\xff\xe9 ')]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map(b"".join))
def test_any_bytes_give_named_rows_or_our_own_error(data):
    try:
        rows = read(data)
    except SpreadsheetError as error:
        rows = [str(error)]
    assert all(row if isinstance(row, str) else row["name"] for row in rows)


def test_yes_and_no():
    assert all(map(to_bool, ["yes", " TRUE ", "1", "1.0", "x", "Ｘ", "WAHR", "是", True]))
    assert not any(map(to_bool, ["no", "False", "0", "", None, False]))
    for value in ["maybe", "2", "×"]:
        with pytest.raises(SpreadsheetError, match="self_draw must be yes or no"):
            to_bool(value, "self_draw")


def test_whole_numbers():
    values = ["2", " +2 ", "2.0", "2,00", "２", 2.0, "2E+00", "−30", "0E+00"]
    assert [to_int(value) for value in values] == [2] * 7 + [-30, 0]
    for value in ["2.5", "1.000", "1,000", "", "NaN", "1_0", "1.23E+11", True, "9" * 5000]:
        with pytest.raises(SpreadsheetError, match="honba must be a whole number"):
            to_int(value, "honba")
