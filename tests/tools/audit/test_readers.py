"""Each format gives the same game, a changed figure is found, and a broken log says where."""

import gzip
import json

import pytest
from logs import audited, error_of, fixture, json_lines, mjai_deal

from mahjong_tools.audit.events import CLAIM, DISCARD, DRAW, Move
from mahjong_tools.audit.readers.turn_order import Turn, in_turn_order

ALL = ["four.xml", "four.json", "four.mjson", "three.xml", "three.json", "match.txt", "match.json"]


@pytest.mark.parametrize(
    ("name", "format_"),
    [("four.xml", "tenhou-xml"), ("four.json", "tenhou-json"), ("four.mjson", "mjai")],
)
def test_a_whole_game(name, format_):
    report = audited(fixture(name))
    assert (report.format, report.ruleset, report.wins) == (format_, "riichi:tenhou", 4)
    assert (report.differences, report.errors, report.notes) == ([], [], [])
    assert report.scores[0] == report.scores[1] == [22400, 30200, 23700, 23700]
    assert report.final == [11600, 14200, 78700, -4500]
    assert report.points == [-28.4, -5.8, 88.7, -54.5]
    assert report.cases == audited(fixture("four.xml")).cases


def test_only_the_first_of_two_winners_has_the_counters_and_sticks():
    _, first, second, _ = audited(fixture("four.xml")).cases
    assert (first["honba"], first["sticks"], "ura" in first) == (1, 1, False)
    assert second == {
        "id": "log:3:2",
        "ruleset": "riichi:tenhou",
        "hand": "[9999m] 45m234p067s11z +6m",
        "seat": "S",
        "round": "E",
        "discarder": "W",
        "flags": ["riichi", "ippatsu"],
        "dora": "8s1m",
        "ura": "26z",
    }


@pytest.mark.parametrize("name", ["three.xml", "three.json"])
def test_three_players_and_a_kita_listed_as_dora(name):
    report = audited(fixture(name))
    assert (report.ruleset, report.differences) == ("riichi:tenhou-3p", [])
    assert (report.final, report.is_finished) == ([33000, 34000, 38000], False)
    assert (report.cases[0]["kita"], report.cases[0]["flags"]) == (1, ["replacement"])


@pytest.mark.parametrize("name", ["match.txt", "match.json"])
def test_a_botzone_match(name):
    report = audited(fixture(name))
    assert (report.format, report.ruleset, report.differences) == ("botzone", "cof", [])
    assert report.final == [-8, 44, -8, -28]
    assert report.cases[0]["hand"] == "(123m) (777z) 456789m1s +1s"
    assert (report.cases[0]["seat"], report.cases[0]["round"]) == ("S", "S")


@pytest.mark.parametrize("name", ALL)
def test_however_it_is_saved(name):
    text = fixture(name)
    windows = "\r\n" + text.replace("\n", "\r\n")
    for saved in (gzip.compress(text.encode()), windows.encode("utf-8-sig"), text.encode("utf-16")):
        assert audited(saved) == audited(text)


@pytest.mark.parametrize(
    ("name", "old", "new", "difference"),
    [
        ("four.xml", 'ten="40,', 'ten="30,', (1, "fu", 30, 40)),
        ("four.xml", ",5200,0", ",5300,0", (1, "total", 5300, 5200)),
        ("four.xml", ",5200,0", ",5200,1", (1, "limit", "mangan", None)),
        ("four.xml", "18,1,52,1", "18,1,52,2", (1, "pattern dora", 2, 1)),
        ("four.xml", "4,1,18,1", "18,1", (1, "pattern rinshan-kaihou", 0, 1)),
        ("four.xml", 'seed="1,1,0', 'seed="1,2,0', (3, "counters", 2, 1)),
        ("four.xml", 'ba="1,1"', 'ba="1,0"', (3, "sticks of player 0", 0, 1)),
        ("four.xml", 'machi="79"', 'machi="80"', (1, "winning tile", "3s", "2s")),
        ("four.xml", 'fromWho="1"', 'fromWho="1" paoWho="2"', (1, "liable player", 2, None)),
        ("four.xml", "yao9", "kaze4", (2, "draw", "four-winds", "nine-terminals")),
        ("three.xml", "14,1", "15,1", (1, "round", "S", "E")),
        ("four.json", "40符3飜", "40符2飜", (1, "han", 2, 3)),
        ("four.json", "1300-2600", "1300-2500", (1, "shares", [1300, 2500], [1300, 2600])),
        ("four.json", "[2,0,0]", "[2,0,1]", (4, "sticks", 1, 0)),
        ("four.json", "ドラ(1飜)", "Dora(2 han)", (1, "han of the yaku", 4, 3)),
        ("four.mjson", '"fan": 3', '"fan": 4', (1, "han", 4, 3)),
        ("four.mjson", '"kyoku": 2', '"kyoku": 3', (2, "hand number", 3, 2)),
        ("match.txt", "Fan 20", "Fan 21", (1, "total", 21, 20)),
        ("match.txt", "箭刻*1", "箭刻*2", (1, "sum of the listed fan", 22, 20)),
        ("match.json", '"value": 16', '"value": 12', (1, "value of pure-straight", 12, 16)),
        ("match.json", "44", "45", (1, "payments", [-8, 45, -8, -28], [-8, 44, -8, -28])),
    ],
)
def test_one_changed_figure_is_one_difference(name, old, new, difference):
    report = audited(fixture(name, (old, new)))
    assert (report.differences, report.errors) == ([difference], [])


@pytest.mark.parametrize(
    ("name", "old", "new", "what"),
    [
        ("four.xml", "250,-26", "250,-27", "payments"),
        ("four.xml", "250,-26", "251,-26", "scores before"),
        ("four.xml", 'ten="224,302,227', 'ten="224,302,237', "scores after"),
        ("four.xml", 'ten="276', 'ten="277', "scores"),
        ("four.xml", "88.7", "88.8", "final points"),
        ("four.json", "11600", "11700", "final scores"),
        ("four.mjson", "11600", "11700", "final scores"),
        ("three.json", "[35000,", "[35100,", "sum of scores and sticks"),
        ("three.json", "[0,0,0]", "[0,-1,0]", "counters"),
    ],
)
def test_a_changed_score_is_one_difference(name, old, new, what):
    assert [one.what for one in audited(fixture(name, (old, new))).differences] == [what]


def test_a_wrong_payment_that_the_log_carries_on_is_reported_once_and_in_the_result():
    game = json.loads(fixture("four.json"))
    game["log"][0][-1][1][0] -= 100
    for deal in game["log"][1:]:
        deal[1][0] -= 100
    game["sc"][0] -= 100
    found = audited(json.dumps(game)).differences
    assert [(one.deal, one.what) for one in found] == [(1, "payments"), (4, "final scores")]


def test_a_missing_deal_and_a_game_that_ends_too_soon_or_too_late():
    game = json.loads(fixture("four.json"))

    def first_difference(*deals):
        return audited(json.dumps(game | {"log": [game["log"][at] for at in deals]})).differences[0]

    assert first_difference(0, 1, 3) == (3, "deal", "E3", "E2")
    assert first_difference(0, 1, 2)[1:] == (
        "end of the game",
        "the game is over",
        "play goes on with E3",
    )
    assert first_difference(0, 1, 2, 3, 3)[2:] == ("play goes on", "a score is below zero")


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("four.xml", 'ten="20,48000', 'ten="90,48000'),  # a yakuman's fu
        ("four.xml", "53,0", "0,0"),  # a yaku of 0 han
        ("four.xml", "<T34/>", '<BYE who="2"/><T34/><UN n2="%41"/>'),
        ("four.json", "役牌 白(1飜)", "White Dragon(1 han)"),
        ("four.json", "天和(役満)", "Blessing of Heaven(Yakuman)"),
        ("four.json", "25000", "25000.0"),
        ("four.mjson", '{"type": "end_kyoku"}', '{"type": "chat", "actor": []}'),
        ("match.txt", "单钓将*1+缺一门*1", "???*1+???*1"),
        ("match.txt", "单钓将", "嵌张"),  # another reading of the same value
        ("match.txt", "Peng J1", "Peng J1 Ignore Player 3 Chi W2"),
    ],
)
def test_what_is_no_difference(name, old, new):
    report = audited(fixture(name, (old, new)))
    assert (report.differences, report.errors) == ([], [])


@pytest.mark.parametrize("name", ALL)
def test_a_log_that_is_cut_off_is_never_clean(name):
    text = fixture(name).rstrip()
    line_ends = [at + 1 for at, character in enumerate(text) if character == "\n"]
    for end in [*line_ends, *range(0, len(text), len(text) // 20), len(text) - 1]:
        assert audited(text[:end]).to_dict()["differences"], end
    packed = gzip.compress(text.encode())
    assert "cut off" in error_of(audited(packed[:-4]))


def test_the_deals_before_a_break_are_audited():
    text = fixture("four.xml", ('ten="40,', 'ten="30,'))
    report = audited(text[: text.index("<W22/>") + 3])
    assert (report.deals, report.final, report.differences) == (2, None, [(1, "fu", 30, 40)])
    assert error_of(report).startswith("deal 3: the log is cut off")


@pytest.mark.parametrize(
    ("log", "message"),
    [
        ("", "empty"),
        ("Dear diary", "no game log"),
        ('{"hand": "123m"}', "no game log"),
        ("<html></html>", "no Tenhou log"),
        ("<mjloggm></mjloggm>", "holds no deal"),
        ('{"log": []}', "holds no deal"),
        ("[" * 5000, "nested"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><mjloggm>&b;</mjloggm>', "DOCTYPE"),
        (
            fixture("four.xml", ('type="169"', 'type="681"')),
            "unknown rules: Tenhou's game type 681",
        ),
        (fixture("four.xml", ("<D5/>", "<D6/>")), "that copy of 2m is not in the hand"),
        (fixture("four.xml", ("<T34/>", "<T5/>")), "the same copy of 2m"),
        (fixture("four.xml", ("<T34/>", "<T136/>")), "deal 1: <T136> at line 7"),
        (fixture("four.xml", ('m="1327,', 'm="1326,')), "has called no meld 1326"),
        (fixture("four.xml", ("<INIT", "<T1/><INIT")), "before any tiles are dealt"),
        (fixture("four.xml", ("</mj", "<T1/></mj")), "goes on after its result"),
        (fixture("four.json", ("喰赤", "喰赤祝５")), "unknown rules: the lobby '鳳南喰赤祝５'"),
        (fixture("four.json", ("鳳南喰赤", "Our club")), "unknown rules 'Our club'"),
        (fixture("four.json", ('"aka":1', '"aka":2')), "unknown rules: 2, 2 and 2 red fives"),
        (fixture("three.json", ("41p4141", "p414141")), "fit no order of play"),
        (fixture("four.mjson", ('"pai": "9m"', '"pai": "?"')), "line 3: a tile is hidden"),
        (fixture("match.txt", ("Chi W2", "Chi W5")), "line 9: the chow does not hold"),
    ],
)
def test_what_is_refused(log, message):
    assert message in error_of(audited(log))


def test_the_rules_that_a_log_names():
    assert audited(fixture("four.xml", ('type="169"', 'type="5"'))).options == {
        "open-tanyao": False,
        "length": "east",
    }
    plain = audited(fixture("four.xml", ('type="169"', 'type="11"')))
    assert (3, "pattern aka-dora of player 2", 1, 0) in plain.differences
    rounded = fixture(
        "four.xml", ("-28.4,142,-5.8,787,88.7,-45,-54.5", "-28,142,-6,787,89,-45,-55")
    )
    assert (audited(rounded).options, audited(rounded).differences) == ({"rounding": "whole"}, [])
    soul = audited(fixture("three.json", ('{"name"', '{"ver":"2.3","name"'), ("鳳南喰", "玉の間")))
    assert (soul.ruleset, soul.options, soul.differences) == ("riichi:majsoul-3p", {}, [])


def test_a_given_ruleset_serves_only_a_log_that_names_none():
    named = audited(fixture("four.xml"), "riichi:majsoul")
    assert (named.ruleset, named.differences) == ("riichi:tenhou", [])
    assert "riichi:majsoul is not used" in named.notes[0]
    assert audited(fixture("four.mjson"), "riichi:majsoul").points == [-18.4, -5.8, 68.7, -44.5]
    club = fixture("four.json", ("鳳南喰赤", "Our club"))
    assert audited(club, "riichi:tenhou").differences == []
    assert "not of cof" in error_of(audited(fixture("four.mjson"), "cof"))
    assert "has 3 seats" in error_of(audited(fixture("four.mjson"), "riichi:tenhou-3p"))


def test_a_game_under_rules_that_forbid_its_results():
    found = audited(fixture("four.mjson"), "riichi:wrc").differences
    assert {"scores", "result", "win", "red fives 0s"} <= {one.what for one in found}


def test_a_private_lobby_has_its_own_uma_which_must_add_up():
    uma = ("-28.4,14200,-5.8,78700,88.7,-4500,-54.5", "-23.4,14200,-0.8,78700,83.7,-4500,-59.5")
    private = ('{"name"', '{"lobby":1234,"name"')
    report = audited(fixture("four.json", uma, private))
    assert (report.differences, report.options["uma"]) == ([], "30/10/-10/-30")
    assert audited(fixture("four.json", uma)).differences
    assert audited(fixture("four.json", uma, private, ("83.7", "84.7"))).differences


def test_a_game_of_unstated_length_may_be_an_east_game():
    hands = {1: "123789m456p1123s"}
    last = mjai_deal(hands, "3=1z 0=2z 1+4s 1w", oya=3, scores=[40000, 20000, 20000, 20000])
    events = [*last, {"type": "end_game", "scores": [32000, 52000, 12000, 4000]}]
    report = audited(events)
    assert report.options == {"length": "east"}
    assert [one.what for one in report.differences] == ["deal"]  # it does not start at the start


def test_a_deal_a_line_is_one_game_and_other_lines_are_several():
    game = json.loads(fixture("four.json"))
    del game["sc"]
    deals = json_lines(game | {"log": [deal]} for deal in game["log"])
    assert audited(deals).final == [11600, 14200, 78700, -4500]
    for log in (deals, json_lines([game]), fixture("four.mjson")):
        twice = audited(log * 2)
        assert (twice.games, twice.deals, twice.final, twice.differences) == (2, 8, None, [])


@pytest.mark.parametrize(
    ("change", "message"),
    [(("Play B9", "Play B8"), "move 4, player 1's discard of 8p"), (("Play B9", "Pray"), "line ")],
)
def test_a_bad_match_does_not_stop_the_next(change, message):
    match = fixture("match.txt")
    report = audited(match + fixture("match.txt", change) + match)
    assert (report.wins, [case["id"] for case in report.cases]) == (2, ["log:1:1", "log:3:1"])
    assert error_of(report).startswith(f"deal 2: {message}")


def test_a_claim_may_belong_to_a_later_copy():
    def turn(player, take, discard, giver=None):
        kind = DRAW if giver is None else CLAIM
        return Turn(
            Move(kind, player, take, (take, take), giver), (Move(DISCARD, player, discard),)
        )

    # Player 2 could claim player 0's first 7, but then the others' turns would not come out.
    turns = [[turn(0, 7, 7), turn(0, 1, 7, giver=1)], [turn(1, 1, 1)], [turn(2, 7, 3, giver=0)]]
    assert [move.player for move in in_turn_order(turns, 0)[::2]] == [0, 1, 0, 2]


def test_a_fault_at_botzone():
    entries = json.loads(fixture("match.json"))

    def ended(count, action, score):
        fault = {"output": {"display": {"action": action, "player": 1, "score": score}}}
        return audited(json.dumps({"logs": [*entries[:count], fault]}))

    for count in (2, 8):  # before the tiles are dealt, and after
        report = ended(count, "WA", [10, -30, 10, 10])
        assert (report.final, report.wins, report.differences) == ([10, -30, 10, 10], 0, [])
    assert ended(8, "WA", [10, -20, 10, 0]).differences
    assert not ended(8, "WH", [10, -30, 10, 10]).differences
    assert ended(-1, "WH", [10, -30, 10, 10]).differences[0].ours == "a win of 20 fan"
