import io
import itertools
import tracemalloc

import pytest

from mahjong_tools.spreadsheets import SpreadsheetError, read_lines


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
    ("data", "options"),
    [
        (b"\xc3\xa9\nJos\xe9\nb", {}),
        (b"\xc3\xa9\nJos\xe9\nb", {"encoding": "utf-8", "warn": pytest.fail}),
        (b"\xef\xbb\xbf\xc3\xa9\nJos\xe9\nb", {"warn": pytest.fail}),
        ("é\n\ud800x\nb".encode("utf-16", "surrogatepass"), {"warn": pytest.fail}),
    ],
)
def test_a_damaged_line_costs_only_itself(data, options):
    first, error, last = lines(data, **options)
    assert (first, error.line, last) == ("é", 2, "b")


def test_a_stray_nul_does_not_make_a_file_utf16():
    assert lines(b"name\nAnna\0\nBo\n") == ["name", "Anna\0", "Bo"]


def test_files_joined_with_their_marks():
    assert lines("a\n".encode("utf-8-sig") * 2) == ["a", "a"]


LEGACY_LISTS = {
    "cp1252": ["José García", "Søren Møller", "François Léger", "Jürgen Weiß"],
    "cp1250": ["Łukasz Wałęsa", "Jiří Dvořák", "Anna Żak", "Petr Černý"],
    "cp1251": ["Иван Петров", "Ольга Смирнова", "Дмитрий Козлов", "Анна Волкова"],
    "cp932": ["山田太郎", "佐藤花子", "鈴木一郎", "髙橋美咲"],
    "gb18030": ["张伟", "王芳", "李娜", "刘洋"],
    "big5hkscs": ["陳大文", "張偉", "黃美玲", "劉德華"],
    "cp949": ["김민수", "이영희", "박지훈", "최수진"],
}


@pytest.mark.parametrize(("encoding", "names"), LEGACY_LISTS.items())
def test_a_legacy_encoding_is_taken_only_with_a_warning_that_names_it(encoding, names):
    data, heard = "\r\n".join(names).encode(encoding), []
    assert lines(data, warn=heard.append) == names
    (warning,) = heard
    assert f"read as {encoding}: '{names[0].split()[0]}'" in warning
    assert [error.line for error in lines(data)] == [1, 2, 3, 4]


def test_an_encoding_that_is_given_is_taken_unless_the_file_has_a_mark():
    assert lines("Søren".encode("cp1252"), encoding="cp1250", warn=pytest.fail) == ["Sřren"]
    assert lines("Søren".encode("utf-8-sig"), encoding="cp1250", warn=pytest.fail) == ["Søren"]


@pytest.mark.parametrize(("encoding", "warnings"), [("utf-8", 0), ("cp1251", 1)])
def test_the_choice_waits_for_the_first_line_that_is_not_ascii(encoding, warnings):
    name, heard = "Ольга Смирнова".encode(encoding), []
    pipe = Pipe([b"+4p ~{ab~}\n", b"Ann\n" + name[:1], name[1:] + b"\n"])
    read = [text for _, text in read_lines(pipe, warn=heard.append)]
    assert (read, len(heard)) == (["+4p ~{ab~}", "Ann", "Ольга Смирнова"], warnings)


@pytest.mark.parametrize("padding", range(3))
def test_a_long_file_of_utf8_may_be_cut_within_a_character(padding):
    expected = ["x" * padding, *["山田太郎"] * 10_000]
    assert lines("\n".join(expected).encode(), warn=pytest.fail) == expected


@pytest.mark.parametrize("encoding", ["klingon", "hex", "idna", "a\0"])
def test_an_unknown_encoding(encoding):
    with pytest.raises(SpreadsheetError, match="unknown encoding"):
        lines(b"text", encoding=encoding)
