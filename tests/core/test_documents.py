import re

import pytest

from mahjong_core.errors import MahjongError
from mahjong_core.formats.strict_json import parse_json
from mahjong_core.rules.documents import MOST_BYTES, parse_document, read_document
from mahjong_core.rules.yaml_text import MOST_DEPTH

CLUB = "extends: cof\noptions:\n  minimum: 6\nedges:\n  - why: a\xa0b\n"
DATA = {"extends": "cof", "options": {"minimum": 6}, "edges": [{"why": "a\xa0b"}]}


@pytest.mark.parametrize(
    "raw",
    [
        CLUB.encode("utf-8-sig"),
        CLUB.encode("utf-16"),
        CLUB.replace("\n", "\r\n").encode(),
        CLUB.replace(" ", "\xa0").encode(),
        f"```yaml\n{CLUB}```\n".encode(),
    ],
)
def test_a_file_as_saved_or_pasted_gives_the_same_data(tmp_path, raw):
    (path := tmp_path / "club.yaml").write_bytes(raw)
    assert read_document(path).data == DATA


def test_a_key_is_traced_to_its_line():
    place = parse_document(f"```\n{CLUB}```", "club.yaml").place(["edges", 0, "why"])
    assert place == "club.yaml, line 6, edges[1].why"


def test_only_plain_numbers_and_constants_are_not_text():
    text = "[No, 007, 1:30, 2024-01-02, .inf, 7, 1.5, TRUE, ~, '7']"
    expected = ["No", "007", "1:30", "2024-01-02", ".inf", 7, 1.5, True, None, "7"]
    assert parse_document(text, "x").data == expected


def doubling(leaf, times):
    steps = (f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]" for n in range(times))
    return "\n".join([f"a0: &a0 {leaf}", *steps])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\na: 2", "line 2: the key 'a' is given twice"),
        ("a:\n\tb: 1", "line 2: not valid YAML: indent with spaces"),
        ("a: !!python/name:os.system", "tags such as"),
        ("a: 1\n---\nb: 2", "a second document"),
        ("[" * 100, "nested more than"),
        (doubling("x", 25), "aliases written out"),
        (doubling("x" * 100_000, 10), "aliases written out"),
    ],
    ids=range(7),
)
def test_faulty_yaml_is_refused_by_name(text, message):
    with pytest.raises(MahjongError, match=message):
        parse_document(text, "x")


def test_a_huge_file_is_refused(tmp_path):
    (path := tmp_path / "big.yaml").write_bytes(b"#" * (MOST_BYTES + 1))
    with pytest.raises(MahjongError, match="larger than the limit"):
        read_document(path)


def test_json_keeps_its_values():
    text = '{"a": [-1, 2.5, 1e3, 12345678901234567890123], "b": "\\ud83c\\udc04 中"}'
    assert parse_json(text) == {"a": [-1, 2.5, 1000.0, 12345678901234567890123], "b": "🀄 中"}
    assert parse_json("[" * MOST_DEPTH + "]" * MOST_DEPTH)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"a": NaN}', "NaN is not a number"),
        ("[-Infinity]", "-Infinity is not a number"),
        ("1e999", "too large"),
        ("9" * 5000, "too large"),
        ('{"a": {"b": 1, "b": 1}}', "the key 'b' is given twice"),
        ('{"\\udc00": 1}', "lone surrogate"),
        ('["\ud800"]', "lone surrogate"),
        ("[" * (MOST_DEPTH + 1) + "]" * (MOST_DEPTH + 1), "nested more than"),
        ("[" * 50_000 + "]" * 50_000, "nested more than"),
        ('{"a" 1}', "not valid JSON: Expecting ':' delimiter at column 6"),
    ],
    ids=range(10),
)
def test_json_that_could_not_be_written_back_is_refused(text, message):
    with pytest.raises(MahjongError, match=re.escape(message)):
        parse_json(text)
