import io
import itertools
import tracemalloc

import pytest

from mahjong_tools.spreadsheets import TableError, read_lines


class Pipe:
    """Hands over one piece at each read."""

    def __init__(self, pieces):
        self.pieces = iter(pieces)

    def read(self, size):
        return next(self.pieces, b"")


def lines(data, **options):
    return [text for _, text in read_lines(io.BytesIO(data), **options)]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_every_form_of_unicode_even_a_byte_at_a_time(encoding, mark, end):
    expected = ["hand 東", "", "🀄\u2028上", "last"]
    data = (mark + end.join(expected)).encode(encoding)
    assert lines(data) == expected
    drip = Pipe(bytes([byte]) for byte in data)
    assert list(read_lines(drip)) == list(enumerate(expected, 1))


@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
def test_a_line_comes_before_the_next_is_asked_for(end):
    pipe = Pipe([b"1" + end, b"2" + end, b"unread"])
    assert list(itertools.islice(read_lines(pipe), 2)) == [(1, "1"), (2, "2")]
    assert list(pipe.pieces) == [b"unread"]


def test_an_endless_line_is_refused_at_once():
    _, error = next(read_lines(Pipe(itertools.repeat(b"x" * 4096))))
    assert str(error) == "line 1: the line is longer than 100,000 characters"


def test_a_long_line_costs_only_itself_and_little_memory():
    pipe = Pipe([b"a\n", *[b"x" * 65536] * 500, b"x\nb\n"])
    tracemalloc.start()
    first, (_, error), last = read_lines(pipe)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (first, error.line, last) == ((1, "a"), 2, (3, "b"))
    assert peak < 2_000_000


def test_the_limit_is_exact():
    fits, error = lines(b"12345\r\n123456\r\n", limit=5)
    assert (fits, error.line) == ("12345", 2)


@pytest.mark.parametrize(
    "data",
    ["é\n".encode() + b"Jos\xe9\nb", "é\n\ud800x\nb".encode("utf-16", "surrogatepass")],
)
def test_a_damaged_line_costs_only_itself(data):
    first, error, last = lines(data, warn=pytest.fail)
    assert (first, error.line, last) == ("é", 2, "b")


def test_a_stray_nul_does_not_make_a_file_utf16():
    assert lines(b"name\nAnna\0\nBo\n") == ["name", "Anna\0", "Bo"]


def test_files_joined_with_their_marks():
    assert lines("a\n".encode("utf-8-sig") * 2) == ["a", "a"]


def test_western_text_is_read_only_with_a_warning():
    names, heard = ["José Müller", "Zoë O’Brien – Conceição"], []
    data = "\n".join(names).encode("cp1252")
    assert lines(data, warn=heard.append) == names
    assert len(heard) == 1 and "'José'" in heard[0]
    assert [error.line for error in lines(data)] == [1, 2]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("田中", "cp932"),
        ("123m北北", "cp932"),
        ("王伟", "gbk"),
        ("陳大文", "big5"),
        ("김민준", "cp949"),
        ("Иван", "cp1251"),
        ("Łukasz", "cp1250"),
    ],
)
def test_other_legacy_encodings_are_offered_and_never_guessed(name, encoding):
    data = name.encode(encoding)
    [error] = lines(data, warn=pytest.fail)
    assert f"{encoding} reads '{name}'" in str(error)
    assert lines(data, encoding=encoding) == [name]


@pytest.mark.parametrize("encoding", ["klingon", "hex", "idna", "a\0"])
def test_an_unknown_encoding(encoding):
    with pytest.raises(TableError, match="unknown encoding"):
        lines(b"text", encoding=encoding)
