"""`score_many`: columns in, and columns of the same kind out."""

import numpy
import pytest
from dealing import cases

from mahjong_core import MahjongError, load_ruleset, score_many
from mahjong_core.formats import columns
from mahjong_core.formats.cases import answers

pandas = pytest.importorskip("pandas")
polars = pytest.importorskip("polars")
pyarrow = pytest.importorskip("pyarrow")

PINFU = "67m22456p234567s +5m"
KINDS = {
    "dict": (dict, dict),
    "pandas": (pandas.DataFrame, lambda frame: as_lists(frame)),
    "nullable": (lambda given: pandas.DataFrame(given).convert_dtypes(), lambda f: as_lists(f)),
    "polars": (polars.DataFrame, lambda frame: frame.to_dict(as_series=False)),
    "arrow": (pyarrow.table, lambda table: table.to_pydict()),
}


def as_lists(frame):
    return {name: [None if pandas.isna(x) else x for x in frame[name]] for name in frame}


def as_columns(rows):
    keys = dict.fromkeys(key for row in rows for key in row)
    return {key: [row.get(key) for row in rows] for key in keys}


@pytest.mark.parametrize("kind", KINDS)
def test_each_row_has_the_answer_of_its_case(kind, monkeypatch):
    monkeypatch.setattr(columns, "_ROWS_AT_ONCE", 64)
    rows = cases("riichi", 4, 150)
    rows[3] |= {"hand": "123x"}
    rows[4] |= {"hand": None}
    rows[5] |= {"seat": "Q"}
    rows[6] |= {"honba": 2}
    rows[7] |= {"hand": "123m456p789s1123z"}
    rows[70] |= {"flags": ["riichy"]}
    make, read = KINDS[kind]
    given = make(as_columns([row | {"id": f"r{index}"} for index, row in enumerate(rows)]))
    scored = score_many(given, "riichi")
    assert type(scored) is type(given)
    scored = read(scored)
    assert list(scored) == ["id", "total", "han", "fu", "win", "complete", "reason", "error"]
    assert scored["id"] == [f"r{index}" for index in range(150)]
    assert [index for index, error in enumerate(scored["error"]) if error] == [3, 4, 5, 70]
    for index, answer in enumerate(answers(rows)):
        for key in ("total", "han", "fu", "reason", "error"):
            assert scored[key][index] == answer.get(key), (index, key)
        assert scored["win"][index] == answer.get("win", False)


@pytest.mark.parametrize("kind", KINDS)
def test_a_frame_with_no_rows_gives_one_with_none(kind):
    make, read = KINDS[kind]
    scored = read(score_many(make({"hand": []}), "cof"))
    assert scored == {key: [] for key in ("total", "win", "complete", "reason", "error")}


def test_pandas_keeps_its_index_and_the_frame_is_left_as_it_was():
    frame = pandas.DataFrame({"hand": [PINFU, "1m"], "player": ["A", "B"], 0: 1}, index=[7, 7])
    before = frame.copy()
    scored = score_many(frame, "riichi")
    assert list(scored.index) == [7, 7]
    assert scored["total"].iloc[0] == 2900
    assert frame.equals(before)


def test_cells_are_read_as_a_case_reads_them():
    rows = [
        {"Self draw": "yes", "riichi": True, "Seat": "south"},
        {"Self draw": 1, "riichi": "no", "flags": "riichi"},
        {"Self draw": 1.0, "flags": "riichi, ippatsu", "dora": ["4m", "5pr"], "honba": 1.0},
        {"honba": True},
        {"honba": 1},
        {"kita": 1, "riichi": " ", "flags": ("riichi",)},
        {"Seat": 1},
        {"Seat": True},
        {"flags": ["1"]},
        {"options": "kiriage=true", "dora": "4m5m", "Seat": "S"},
        {"ruleset": "cof"},
        {"ruleset": "club.yaml"},
        {"ruleset": "Riichi:Tenhou", "dora": "0m0m"},
        {"dora": "1m" * 6},
        {"honba": "many", "sticks": -1},
    ]
    rows = [row | {"hand": PINFU} for row in rows]
    scored = score_many(as_columns(rows), "riichi")
    expected = answers(rows, load_ruleset("riichi"))
    assert scored["total"] == [answer.get("total") for answer in expected]
    assert scored["error"] == [answer.get("error") for answer in expected]
    assert 4 < scored["error"].count(None) < 10


@pytest.mark.parametrize(
    "column",
    [tuple, numpy.array, pandas.Series, polars.Series, pyarrow.array],
    ids=lambda made: made.__module__,
)
def test_a_dict_holds_any_librarys_columns(column):
    given = {"hand": column([PINFU] * 2), "self_draw": column([False, True])}
    assert score_many(given, "riichi")["total"] == [2900, 3900]


def test_options_apply_to_every_row():
    given = {"hand": ["(123m) (234p) 345s67s11z +8s"]}
    assert score_many(given, "cof")["win"] == [False]
    assert score_many(given, "cof", options={"minimum": 1})["win"] == [True]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"tiles": [PINFU]}, "no column called hand"),
        ({"hand": PINFU}, "is a list of cells"),
        ({"hand": {PINFU}}, "is a list of cells"),
        ({"hand": [PINFU], "seat": ["E", "S"]}, "seat has 2 rows, and hand has 1"),
        ({"hand": [PINFU], "selfdraw": [True]}, "call it 'self_draw'"),
        ({"hand": [PINFU], "tsumo": [True], "self_draw": [True]}, "given twice"),
        ([{"hand": PINFU}], "not list"),
        (polars.LazyFrame({"hand": [PINFU]}), "not LazyFrame"),
        (pandas.DataFrame([[PINFU, PINFU]], columns=["hand", "hand"]), "hand"),
    ],
)
def test_a_frame_that_cannot_be_read_names_the_cause(given, cause):
    with pytest.raises(MahjongError, match=cause):
        score_many(given, "riichi")
