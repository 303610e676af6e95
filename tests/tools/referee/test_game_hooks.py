"""Three seats, players' names, and the hooks with which a flow shapes its sheets."""

import pytest

from mahjong_core import Ruleset, load_ruleset
from mahjong_core.kit import Flow, Rate
from mahjong_tools.game import SheetError, deal_form, replay

DRAW = {"draw": "exhaustive"}


def play(rules, *deals, players=None):
    players = players or list("ABCD"[: len(rules.seats)])
    return replay({"players": players, "deals": list(deals)}, rules)


@pytest.fixture
def house(tmp_path):
    def load(text):
        (tmp_path / "house.yaml").write_text(text)
        return load_ruleset(str(tmp_path / "house.yaml"))

    return load


@pytest.mark.parametrize(
    ("family", "win", "scores", "deals"),
    [
        ("cof", {"fan": 10}, (-8, 26, -18), 12),
        ("hk", {"faan": 3}, (0, 8, -8), 12),
        ("riichi", {"han": 5}, (25000, 33000, 17000), 6),
        ("classical", {"points": 20, "scores": {"A": 4, "C": 0}}, (-32, 60, -28), 12),
    ],
)
def test_a_house_with_three_seats(house, family, win, scores, deals):
    options = "\noptions: {dealer-repeats-on-draw: false}" if family == "classical" else ""
    rules = house(f"extends: {family}\nseats: 3{options}")
    first = {"winner": "B", "discarder": "C", **win, "written": list(scores)}
    answer = play(rules, first, *[DRAW] * (deals - 2)).to_dict()
    assert (answer["mistake"], answer["finished"], len(answer["needs"]) >= 2) == (None, False, True)
    positions = [(one["round"], one["hand"], one["dealer"]) for one in answer["deals"][2:4]]
    assert positions == [("E", 3, "C"), ("S", 1, "A")]
    assert play(rules, first, *[DRAW] * (deals - 1)).finished


def test_a_fourth_player_at_a_table_of_three():
    with pytest.raises(SheetError, match="three players, East first, not 4"):
        play(load_ruleset("riichi:tenhou-3p"), players=list("ABCD"))


@pytest.mark.parametrize(
    ("deal", "changes"),
    [
        (DRAW | {"tenpai": "B"}, (-1000, 2000, -1000)),
        (DRAW | {"tenpai": ["A", "B"]}, (1000, 1000, -2000)),
        (DRAW | {"nagashi": "B"}, (-4000, 6000, -2000)),
        # Two kita, and a West indicator makes each a dora: 5 han with pinfu.
        (
            {
                "winner": "B",
                "discarder": "C",
                "hand": "123456p23789s99p +4s",
                "kita": 2,
                "dora": "3z",
            },
            (0, 8000, -8000),
        ),
        ({"penalty": "any", "player": "A", "to_each": 100}, (-200, 100, 100)),
    ],
)
def test_three_player_riichi(deal, changes):
    scores = play(load_ruleset("riichi:tenhou-3p"), deal).state.scores
    assert tuple(score - 35000 for score in scores) == changes


def test_three_players_have_two_abortive_draws_and_kita_goes_with_tiles():
    rules = load_ruleset("riichi:tenhou-3p")
    assert deal_form(rules)["draws"] == ["exhaustive", "nine-terminals", "four-kongs"]
    with pytest.raises(SheetError, match="`kita` goes with a `hand`"):
        play(rules, {"winner": "B", "discarder": "C", "han": 5, "kita": 1})


def test_names_that_differ_by_an_accent_are_two_players():
    players = ["José", "Jose", "Søren", "Zoë"]
    win = {"winner": "JOSÉ", "discarder": "jose", "fan": 8, "written": {"soren": -8}}
    game = play(load_ruleset("cof"), win, players=players)
    assert (game.state.scores, game.mistake) == ((32, -16, -8, -8), None)
    with pytest.raises(SheetError, match="could be 'José' or 'Jose'"):
        play(load_ruleset("cof"), win | {"winner": "Josè"}, players=players)


class ClubFlow(Flow):
    records = ("wins", "events")
    nearest_claim_wins = True
    counts_repeats = True
    flags_with_figures = ("robbing-kong",)
    deal_options = ("table-scale",)

    def __init__(self, rules):
        super().__init__(rules)
        self.instant_payments = {"bite": {"any": Rate(2)}, "side-bet": {"any": Rate(None)}}


@pytest.fixture
def club(monkeypatch):
    monkeypatch.setattr(Ruleset, "flow", lambda rules: ClubFlow(rules))
    return load_ruleset("hk", {"robbed-kong": "self-draw"})


WIN = {"winner": "A", "discarder": "B", "faan": 3}


def test_instant_payments_before_a_win_that_ends_the_deal(club):
    events = [{"bite": "C"}, {"side-bet": "D", "amount": 0.5}]
    on_the_line, as_an_event = (
        play(club, WIN | {"events": events}),
        play(club, {"events": [*events, WIN]}),
    )
    assert on_the_line.state.scores == as_an_event.state.scores == (5.5, -10.5, 5.5, -0.5)
    story = "bite by C; side bet by D, for 0.5 each; A wins from B, 3 faan"
    assert on_the_line.lines[0].story == story
    with pytest.raises(SheetError, match="event 2: the deal is already over"):
        play(club, {"events": [WIN, {"bite": "C"}]})
    with pytest.raises(SheetError, match="needs the `amount`"):
        play(club, DRAW | {"events": [{"side-bet": "D"}]})


def test_only_the_nearest_claim_is_paid_and_told(club):
    wins = [{"winner": "A", "faan": 5}, {"winner": "D", "faan": 3}]
    game = play(club, {"wins": wins, "discarder": "B"})
    assert (game.state.scores, game.lines[0].story) == ((0, -8, 0, 8), "D wins from B, 3 faan")


def test_a_flag_beside_figures_reaches_the_payments(club):
    assert play(club, WIN | {"flags": "robbing-kong"}).state.scores == (12, -12, 0, 0)
    with pytest.raises(SheetError, match="go with a `hand`, but for robbing-kong"):
        play(club, WIN | {"flags": "last-tile"})


def test_an_option_holds_for_its_own_deal_alone(club):
    assert play(club, WIN | {"table-scale": 10}, WIN).state.scores == (88, -88, 0, 0)


def test_the_dealers_repeats_reach_the_situation(club):
    tiles = {"winner": "C", "discarder": "B", "hand": "(222m) (555p) (777s) 33s88p +8p"}
    game = play(club, WIN, WIN, tiles)
    assert (game.lines[2].results[2].situation.honba, game.state.honba) == (2, 0)


def test_a_hand_on_a_sheet_takes_numbers_of_flowers_and_dora():
    win = {"winner": "B", "discarder": "C", "hand": "123456789m234p5s +5s"}
    assert play(load_ruleset("cof"), win | {"flowers": 2}).state.scores[1] == 23 + 3 * 8
    assert play(load_ruleset("riichi"), win | {"dora_count": 3}).state.scores[1] == 33_000
    with pytest.raises(SheetError, match="it matters which they are"):
        play(load_ruleset("hk"), win | {"flowers": 2})
    with pytest.raises(SheetError, match="`flowers` goes with a `hand`"):
        play(load_ruleset("cof"), {"winner": "B", "discarder": "C", "fan": 8, "flowers": 2})
