import io
import os
from fractions import Fraction

import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mahjong_tools.spreadsheets import (
    SpreadsheetError,
    read_spreadsheet,
    replacing,
    write_spreadsheet,
    write_workbook,
)

AWKWARD = [
    *["=1+1", "+4p", "-1", "@x", "007", "12.0", "1e5", "3-4", "#N/A", "'=1", "'t Hooft", "''"],
    *[" a ", "\t=1", "a\r\nb\rc\nd", '"', 'a;"b",c', "\0\x1b\x1a", "_x0041_", "_x0041\0", "```"],
    *["\ufeffa", "山田🀄", "\uffff", "sep=;", "hand", " ", ""],
]


def written(rows, kind):
    stream = io.BytesIO()
    write_spreadsheet(stream, ["id", "hand", "=note"], rows, kind)
    stream.seek(0)
    return stream


@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx"])
@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.text() | st.lists(st.sampled_from(AWKWARD)).map("".join), max_size=20))
@example(AWKWARD)
def test_text_is_read_back_unchanged(kind, texts):
    stream = written([[text, "1m", text] for text in texts], kind)
    with read_spreadsheet(stream, ["id", "hand"], warn=lambda message: None) as table:
        assert [(row.cells.get("id"), row.extra["=note"]) for row in table] == [
            (text if text.strip() else None, text) for text in texts
        ]


def test_csv_for_excel():
    rows = [["=1+1", "+4p", "007"], [-30, Fraction(7, 2), True], ["山田", "12", None]]
    assert written(rows, "csv").read().decode() == (
        "\ufeffid,hand,'=note\r\n'=1+1,'+4p,'007\r\n-30,3.5,TRUE\r\n山田,12,\r\n"
    )


def test_xlsx_keeps_each_type():
    row = ["=1+1", "#N/A", "007", "12", -30, Fraction(7, 2), True, 10**18 + 1]
    cells = openpyxl.load_workbook(written([row], "xlsx")).active[2]
    assert [cell.value for cell in cells] == [*row[:-1], "1000000000000000001"]
    assert "".join(cell.data_type for cell in cells) == "ssssnnbs"


def test_several_sheets_with_titles_that_excel_allows(tmp_path):
    path, titles = tmp_path / "event.xlsx", ["Round 1/2", "x" * 40, "x" * 41]
    write_workbook(path, {title: (["name"], [[title]]) for title in titles})
    assert openpyxl.load_workbook(path).sheetnames == ["Round 1 2", "x" * 31, "x" * 28]
    with read_spreadsheet(path, ["name"], warn=pytest.fail, sheet="Round 1 2") as table:
        assert [row.cells for row in table] == [{"name": "Round 1/2"}]


def test_a_cell_too_long_for_xlsx_is_not_cut_short():
    with pytest.raises(SpreadsheetError, match="line 2: a cell of xlsx holds 32,767"):
        written([["x" * 40_000]], "xlsx")


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_an_interrupted_write_leaves_the_old_file(tmp_path, name):
    def rows():
        yield ["Bo"]
        raise KeyboardInterrupt

    path = tmp_path / name
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_spreadsheet(path, ["name"], rows())
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name != "posix", reason="modes and links")
def test_replacing_keeps_permissions_and_links(tmp_path):
    path, link = tmp_path / "file", tmp_path / "link"
    path.write_text("old")
    path.chmod(0o640)
    link.symlink_to(path)
    with replacing(link) as stream:
        stream.write(b"new")
        stream.flush()
        assert path.read_text() == "old"
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o640)
    assert link.is_symlink()


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("none/out.csv", "there is no folder"),
        ("folder.csv", "cannot write"),
        ("out.xls", "did you mean 'xlsx'"),
    ],
)
def test_a_target_that_cannot_be_written(tmp_path, name, message):
    (tmp_path / "folder.csv").mkdir()
    with pytest.raises(SpreadsheetError, match=message):
        write_spreadsheet(tmp_path / name, ["name"], [])
