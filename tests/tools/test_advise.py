import json

HAND = "123m456p2378s115z"


def test_each_route_of_the_json_scores_in_a_batch(mahjong_score, tmp_path):
    (tmp_path / "club.yaml").write_text("extends: riichi\n")
    done = mahjong_score(
        "advise", "-r", "club.yaml", "--option", "kiriage=true", HAND, "--seat", "S",
        "--dora", "1m", "--visible", "11s", "--visible", "9s", "--json",
    )  # fmt: skip
    advice = json.loads(done.stdout)
    assert (done.returncode, advice["shanten"], advice["exact"]) == (0, 1, True)
    assert advice["useful"][0] == {"tile": "1s", "left": 2}
    cases = "\n".join(json.dumps(route["case"]) for route in advice["routes"])
    (tmp_path / "cases.jsonl").write_text(cases)
    printed = mahjong_score("batch", "-r", "club.yaml", "cases.jsonl").stdout
    scored = [json.loads(line) for line in printed.splitlines()]
    assert len(scored) > 1
    assert [(one["win"], one["total"]) for one in scored] == [
        (True, route["total"]) for route in advice["routes"]
    ]


def test_a_hand_below_the_minimum_points_to_advice(mahjong_score):
    assert "`advise`" in mahjong_score("-r", "cof", "(123m) 456p234678s1z +1z").stdout
    assert "`advise`" not in mahjong_score("-r", "cof", "123456789m234p5s +5s").stdout


def test_waits_points_to_advice_when_nothing_wins(mahjong_score):
    assert "`advise`" in mahjong_score("waits", "-r", "cof", HAND).stdout
    assert "`advise`" in mahjong_score("waits", "-r", "riichi", "(123m) 456p13789s44z").stdout
