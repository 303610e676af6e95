"""The commands under rules with three seats, a short tile set, seventeen tiles or another unit."""

import json

import pytest
from click.testing import CliRunner
from rich.cells import cell_len

from mahjong_core import MahjongError, compare, ruleset_names
from mahjong_core.claims import check
from mahjong_tools.cli import batch, explain, points, score, waits
from mahjong_tools.cli import check as check_command
from mahjong_tools.cli import compare as compare_command

SANMA = "riichi:tenhou-3p"
PINFU = "123456p2345699s +7s"
SEVENTEEN = "123456789m234567p5s +5s"
PUNGS = "(222m) (555m) 777m99m33z +9m"


def run(module, *arguments, **environment):
    return CliRunner().invoke(module.command, arguments, env=environment, catch_exceptions=False)


def test_kita_is_a_switch():
    printed = run(score, "-r", SANMA, PINFU, "--kita", "2").stdout
    assert "on a discard, kita 2" in printed and "Kita x2" in printed


def test_kita_is_a_column_and_north_pays_nothing(tmp_path):
    (tmp_path / "in.csv").write_text(f"hand,Kita,tsumo\n{PINFU},3,yes\n")
    printed = run(batch, str(tmp_path / "in.csv"), "-r", SANMA, "--to", "csv").stdout
    assert ",8000,-4000,-4000,," in printed


def test_waits_says_once_that_kita_is_ignored():
    printed = run(waits, "-r", "riichi", "123456p2345699s", "--kita", "1").stdout
    assert printed.count("ignored under these rules: kita") == 1


@pytest.mark.parametrize(("module", "hand"), [(waits, "123456p2345699s"), (check_command, PINFU)])
def test_a_warning_about_house_rules_is_not_repeated_as_a_note(module, hand, tmp_path):
    (tmp_path / "club.yaml").write_text("extends: cof\nset-aside: 4z\n")
    done = run(module, "-r", str(tmp_path / "club.yaml"), hand)
    assert "no pattern counts them" in done.stderr
    assert "no pattern counts them" not in done.stdout


@pytest.mark.parametrize(
    ("seat", "claim", "verdict"),
    [
        ("E", "4000 all", "correct"),
        ("E", "4000x2", "correct"),
        ("E", "4000", "correct"),
        ("E", "8000", "correct"),
        ("E", "12000", "overclaimed"),
        ("S", "2000/4000", "correct"),
        ("S", "8000", "overclaimed"),
        ("S", "2000 all", "underclaimed"),
        ("S", "riichi tsumo pinfu kita 2", "correct"),
        ("S", "riichi tsumo pinfu, 2 nuki dora", "correct"),
        ("S", "riichi tsumo pinfu dora 2", "correct"),
        ("S", "リーチ ツモ ピンフ 北3", "overclaimed"),
    ],
)
def test_three_players_claims(seat, claim, verdict):
    ruling = check(PINFU, SANMA, claim, seat=seat, self_draw=True, kita=2, flags=["riichi"])
    assert ruling.verdict == verdict


def test_a_claimed_kita_asks_for_the_switch():
    assert any("--kita" in note for note in check(PINFU, SANMA, "pinfu, kita").notes)


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("2 tai", "correct"),
        ("兩台", "correct"),
        ("3台", "overclaimed"),
        ("0 tai", "underclaimed"),
        # East would pay 8, and the others 7.
        ("2 tai, 7 points", "correct"),
        ("2 tai, 8 points", "correct"),
        ("2 tai, 9 points", "overclaimed"),
    ],
)
def test_claims_in_tai(claim, verdict):
    assert check(SEVENTEEN, "taiwanese", claim, seat="S").verdict == verdict


@pytest.mark.parametrize("claim", ["0", "0 tai", "no tai", "沒台", "屁胡"])
def test_a_claim_of_nothing(claim):
    ruling = check("(123m) 456789m23456p55s 2f +7p", "taiwanese", claim, seat="W")
    assert (ruling.verdict, ruling.worth) == ("correct", "0 tai")


def test_a_plain_win_in_sichuan_is_no_claim_of_all_chows():
    assert check("(111p) 234567p23s99s +1s", "sichuan", "平胡").verdict == "correct"
    assert check("(111p) 234567p23s99s +1s", "cof", "平胡").wrong == ["all-chows"]


def test_an_alias_of_a_wider_pattern_is_not_lent_to_other_rules():
    """Zung Jung's Value Honor answers to 門風, which under Riichi is still no dragon."""
    assert check("(777z) 456p2345699s +7s", "riichi", "門風").verdict != "correct"


def test_points_shows_the_dealers_discard_only_where_it_costs_more():
    def ways(*arguments):
        return json.loads(run(points, *arguments, "--json").stdout)["ways"]

    taiwanese = ways("-r", "taiwanese", "--tai", "3", "--honba", "1")
    assert taiwanese["Non-dealer, discard"]["payments"]["S"] == 8
    assert taiwanese["Non-dealer, dealer's discard"]["payments"]["S"] == 11
    assert "Non-dealer, dealer's discard" not in ways("-r", SANMA, "--han", "5")


def test_points_takes_a_total_and_a_flag():
    done = run(points, "-r", "zung-jung", "--total", "70", "--flag", "nobody-responsible")
    assert "70 all" in done.stdout and "160/25" not in done.stdout
    with pytest.raises(MahjongError, match="one unit"):
        run(points, "-r", "riichi", "--total", "3900")


def test_explain_shows_a_template():
    printed = run(explain, "-r", "classical:bmja", "wriggling-snake").stdout
    assert "Hand\n  11a 23456789a NEWS" in printed


def test_every_family_has_a_column_or_a_cause():
    comparison = compare(PUNGS, every_family=True)
    columns = [result.rules.family for result in comparison]
    assert columns[:4] == [result.rules.family for result in compare(PUNGS)]
    assert sorted([*columns, *comparison.left_out]) == ruleset_names()
    assert "17 needed" in comparison.left_out["taiwanese"]
    assert "3z is not in the set" in comparison.left_out["sichuan"]
    assert [result.rules.name for result in compare(SEVENTEEN, every_family=True)] == ["taiwanese"]


def test_a_named_ruleset_keeps_its_column_and_stands_for_its_family():
    first, *rest = compare(PUNGS, [SANMA], every_family=True)
    assert "2m is not in the set" in first.reason
    assert "riichi" not in [result.rules.family for result in rest]
    assert rest[0].total == 13


def test_an_impossible_situation_leaves_no_family_out():
    comparison = compare(PUNGS, every_family=True, flags=["riichi"])
    assert "closed hand" in comparison[1].reason


def test_tiles_that_no_family_can_hold_are_an_error():
    with pytest.raises(MahjongError, match="no ruleset can hold"):
        compare("123m456p1z +1z", every_family=True)


@pytest.mark.parametrize(("width", "tables"), [(80, 3), (120, 2)])
def test_eleven_columns_fit_the_terminal(width, tables):
    names = ["cof", "cof:wmc", "riichi", SANMA, "riichi:ema", "classical", "classical:bmja", "hk"]
    names += ["zung-jung", "taiwanese", "sichuan"]
    arguments = [f"--ruleset={name}" for name in names]
    printed = run(compare_command, PUNGS, *arguments, COLUMNS=str(width)).stdout
    assert max(map(cell_len, printed.splitlines())) <= width
    assert printed.count("\nWins") == printed.count("\nAll Pungs") == tables
    assert SANMA in printed
