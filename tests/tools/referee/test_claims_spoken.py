"""Claims as they are said at a table."""

import pytest

from mahjong_core import MahjongError, Situation, load_ruleset
from mahjong_core.claims import check
from mahjong_core.claims.tokens import tokenise

PINFU = "234m456p23456s88s +7s"  # with riichi, 3 han 30 fu; 4 han 20 fu by self-draw
DORA = "67m22406p333567s +5m"
FLOWERS = "(123m) (234p) 345999s1z 123f +1z"  # 6 + 1 + 1, and three flowers
RED_PUNGS = "(777z) (222m) (555p) 33s88s +8s"
RED_CHARACTERS = "(777z) (222m) (333m) 55m67m 2f +8m"
RIICHI = {"flags": "riichi", "seat": "S"}
DRAWN = {**RIICHI, "self_draw": True}

# A table, and the claims that earn each verdict there, parted by a bar.
TABLES = [
    (
        ("riichi:ema", PINFU, DRAWN),
        """1300/2600 | 2600-1300 | 1,300/2,600 | 1300 2600 | Tsumo! 1300/2600 | 1300/1300/2600
        | 20符4飜1300-2600点 | 四翻二十符 | 五千二百点 | 4 han 20 | han 4 fu 20 | 1+1+1+1
        | mentanpin tsumo | mentanpinzumo | めんたんぴんつも | ﾒﾝﾀﾝﾋﾟﾝﾂﾓ | リーヅモタンピン
        | メンタンピンツモで1300・2600です | 立直自摸平和斷么九 | riichi/tsumo/pinfu/tanyao
        | riichi 1 tsumo 1 pinfu 1 tanyao 1 | mentanpin tsumo 4 | mentanpin tsumo no dora
        | richi, self-draw, all chows, all simples | riichi, no fu, closed self-draw, tanyao""",
        "700/1300 | 1300/2000 | 1000 2000 | 1000 all | mentanpin | riichi tsumo pinfu 3 han",
        "2000 4000 | 1400/2700 | 2600 all | 満貫 | 1300/2600+300 | riichi 2, tsumo, pinfu, tanyao",
    ),
    (
        ("riichi:ema", PINFU, {**DRAWN, "seat": "E", "honba": 2, "sticks": 1}),
        """2600 all | 2800オール | 2600∀ | 2600 | 7800 | 8400 | 9400 | 2600x3 | 2600 all + 200
        | 2600 all + 600 | 2600 all, 2 honba | 2600は2800オール | 7800+600+1000""",
        "2000 all | 2000 | 5800 | 1300/2600",
        "4000 all | 4000 | 12000 | 2900 all",
    ),
    (
        ("riichi:ema", PINFU, {**RIICHI, "honba": 1}),
        "ron 3900 | 4200 | 3900 + 300 | 3900+300=4200 | 3900 + 1 honba | mentanpin 3900",
        "2000+300",
        "3900+600 | 5200+300 | 1000/2000",
    ),
    (
        ("riichi", DORA, {**RIICHI, "dora": "6m", "ura": "1p"}),
        """riichi tanyao 1 dora 1 aka 2 ura | 立直タンヤオドラ1赤1裏2 | 6 han, dora 4
        | 2 han 40 fu dora 4 | dora 4 haneman | riichi tanyao dora 4 han | 2 han + dora 4 = 6 han
        | riichi tanyao dora x4 (4 han) | 跳満 12000 | 2 han + 4 dora""",
        "riichi tanyao dora 3 | 1 han + 4 dora | 5 han including dora x4",
        "riichi tanyao dora 6 | 6 han + 4 dora | 9 han including dora x4",
    ),
    (
        ("riichi", "(777z) (111z) 123m45p99s +6p", {"self_draw": True}),
        "chun, double east | ダブ東 中 | dabuton chun | tsumo, yakuhai 3 | 箭刻 门风刻 圈风刻",
        "chun, east",
        "haku, double east | chun, double east, south | yakuhai 3, menzen tsumo",
    ),
    (
        ("riichi:majsoul", "(555z) (666z) (777z) 11z22z +2z", {"seat": "W"}),
        "daisangen tsūīsō | ダブル役満 | 2倍役満 | yakuman x2 | big 3 dragons, all honors",
        "役満",
        "triple yakuman",
    ),
    (
        ("cof", FLOWERS, {"seat": "S"}),
        """8 fan, 3 flowers | 11 fan, 3 flowers | 8 fan 3 flowers | 八番三花 | 8 flowers 3 | 8+3
        | 6+1+1+3 flowers | 8 + 3 flowers = 11 | 和了,8番加3花 | #51 #73 #79 #81x3
        | 三色三步高6 幺九刻1 单钓将1 花牌3 共11番 | 三色三步高 幺九刻 單釣將 8番 花牌 3番
        | mixed shifted chows = 6, terminal pung = 1, single wait = 1, flowers = 3
        | 6 mixed shifted chows 1 terminal pung 1 single wait 3 flowers""",
        "8 fan | 8 fan, 2 flowers | 8 fan, no flowers | 11 fan, mixed shifted chows",
        "9 fan, 3 flowers | 8 fan, 4 flowers | 11 + 3 flowers | #51 8, #73 1, #79 1, flowers 3",
    ),
    (
        ("cof", RED_PUNGS, {"seat": "S", "discarder": "W"}),
        """all pungs 6 dragon pung 2 | 6 all pungs 2 dragon pung | 碰碰和6番箭刻2番 | toitoi, chun
        | 對對胡 紅中 | all pongs, dragon pong 8 | 8 fan, 16 points""",
        "",
        "all pungs, dragon pung x2 | all pungs, 2 dragon pungs | all pungs, dragon pung 4",
    ),
    (
        ("cof", "(777z) 123m456p78s55s +9s", {"seat": "S", "self_draw": True}),
        "自摸 11番 | 花龙箭刻自摸 | mixed straight, dragon pung, tsumo | 19 each",
        "花龙箭刻 | 自摸 10番",
        "mixed straight, green dragon, self-drawn",
    ),
    (
        ("hk", "(222m) (555p) (777s) 33s88p 26f +8p", {"seat": "S", "self_draw": True}),
        "对对糊自摸两个正花 | 自摸六番 | 4 faan, 2 flowers | 6 faan, 48 points | 3+1+1+1",
        "chicken hand | 雞糊 | 三番",
        "爆棚 | 對對胡 自摸 正花x2 冇花",
    ),
    (
        ("hk", "(555z) (666z) 77z123m45p +6p", {"seat": "S"}),
        """小三元無花六番 | 小三元 5番 無花 1番 | 小三元 白板 發財 冇花 | 5 faan, no flowers
        | small three dragons 3, dragon pung 2, no flowers 1""",
        "小三元",
        "大三元 無花 | 小三元 紅中 無花 | 小三元 三元牌x3 無花",
    ),
    (
        ("hk", "(555z) (666z) (777z) 123m4p +4p", {"seat": "S"}),
        "great dragons, no flowers | 大三元8番 無花1番",
        "小三元 無花",
        "十番",
    ),
    (
        ("classical:bmja", "(777z) (222m) (333m) 55m67m 1f +8m", {"seat": "S"}),
        """clean, red dragon | half flush 1 double, dragon pung 1 double | mahjong, 128
        | 32 points, 2 doubles, 128 points | 20+4+2+2+4 points, 2 doubles
        | 28 points, 2 doubles, 1 flower | clean hand, pung of dragons, 1 flower""",
        "clean hand | 28 points, 2 doubles",
        "half limit | clean hand, pung of dragons, no chows",
    ),
    (
        ("riichi:ema", PINFU, {**DRAWN, "honba": 2, "sticks": 1}),
        """13/26 | 4/20 | 1300+200/2600+200 | 1500/2800 + 1000 | 1300/2600 + 600 + 1000
        | 2600 from the dealer, 1300 from the others | four han twenty fu""",
        "7/13 | 3/20 | 1300+100/2600+100 | 1500/2800 + 600",
        "20/40 | 2600/2600/1300 | 1500/2800 + 2000 | four han thirty fu",
    ),
    (
        ("riichi:ema", PINFU, {**DRAWN, "seat": "E"}),
        "26 all | 2600 ooru | 每家2600 | 各2600 | dealer 7800",
        "20 all | 每家2000",
        "40 all | 親満 | oya mangan",
    ),
    (
        ("riichi:ema", "67m22456p333567s +5m", {**RIICHI, "dora": "6m"}),
        "riichi tanyao dora 1 3 han | three han forty fu",
        "",
        "riichi tanyao dora 1 4 han",
    ),
    (
        ("cof", FLOWERS, {"seat": "S"}),
        "8 points plus 3 flowers = 11 | no. 51, no. 73, no. 79, 3朵花 | 11 fan, 19 points",
        "8 points plus 2 flowers = 10",
        "9 points plus 3 flowers = 12 | 19 points",
    ),
    (
        ("cof", "234m234567p23s55s +4s", {"self_draw": True}),
        "17+8 each | 每家25",
        "每家24",
        "18+8 each",
    ),
    (
        ("cof", "(555z) (666z) 123789m1z +1z", {"seat": "S"}),
        "two dragons, half flush, outside hand, two terminal chows, single wait",
        "white dragon, green dragon, half flush, outside hand, two terminal chows, single wait",
        "",
    ),
    (
        ("cof", "(123m) (234p) 345999s1z +1z", {"seat": "S", "self_draw": True}),
        "8 fan + self-drawn | 8+自摸 | 9 fan + self-drawn",
        "",
        "10 fan + self-drawn",
    ),
    (
        ("riichi:ema", "(777z) 123m456p78s99s +9s", {"seat": "S", "dora": "8s", "honba": 1}),
        "mangan plus 300 | 満貫+300",
        "",
        "haneman + 300",
    ),
    (("hk", RED_CHARACTERS, {"seat": "S"}), "24 points | 5 points", "4 points", "32 points"),
    (
        ("classical", RED_CHARACTERS, {"seat": "S"}),
        "32, 2 doubles | 20+4+4+2+2, 2 doubles | 128, 2 doubles",
        "30, 2 doubles",
        "256, 2 doubles",
    ),
]
CASES = [
    pytest.param(*table, claim.strip(), verdict, id=f"{table[0]} {claim.strip()}")
    for table, *claims in TABLES
    for verdict, said in zip(("correct", "underclaimed", "overclaimed"), claims, strict=True)
    for claim in said.split("|")
    if claim
]


@pytest.mark.parametrize(("ruleset", "hand", "situation", "claim", "verdict"), CASES)
def test_the_verdict(ruleset, hand, situation, claim, verdict):
    ruling = check(hand, ruleset, claim, **situation)
    assert (ruling.verdict, ruling.penalty) == (verdict, None)


@pytest.mark.parametrize(
    ("claim", "paid"),
    [
        ("8 fan, 2 flowers", 10),
        ("8 fan, 4 flowers", 11),
        ("11 fan, single wait", 11),
        ("7 fan, 3 flowers", None),
        ("10 fan including 3 flowers", None),
        ("mixed shifted chows 4, terminal pung 1, single wait 1, flowers 3", None),
    ],
)
def test_flowers_are_paid_but_do_not_reach_the_minimum(claim, paid):
    ruling = check(FLOWERS, "cof", claim, seat="S")
    assert (ruling.paid and ruling.paid.value.total, bool(ruling.warning)) == (paid, paid is None)


def test_a_dealers_claim_needs_the_dealers_seat():
    with pytest.raises(MahjongError, match="a dealer's claim, and the seat given is S"):
        check(PINFU, "riichi", "dealer mangan", **DRAWN)


def test_a_wrong_price_is_named():
    ruling = check(RED_PUNGS, "cof", "all pungs 8, dragon pung 2")
    assert (ruling.verdict, ruling.claimed) == ("overclaimed", "10 fan")
    assert ruling.notes == ["All Pungs is worth 6 fan, not 8"]


def test_where_readings_differ_the_player_is_asked_and_either_answer_is_ruled_on():
    with pytest.raises(MahjongError, match="Ask the player") as asked:
        check(FLOWERS, "cof", "10 fan, 2 flowers", seat="S")
    answers = str(asked.value).split("'")[1::2]
    verdicts = [check(FLOWERS, "cof", answer, seat="S").verdict for answer in answers]
    assert verdicts == ["underclaimed", "overclaimed"]


@pytest.mark.parametrize(
    ("ruleset", "claim", "message"),
    [
        ("riichi", "riichi tsumo pinfoo tanyao", "pattern 'pinfoo'; did you mean 'pinfu'"),
        ("cof", "all pungs half flsh", "pattern 'flsh'; did you mean 'half flush'"),
        ("cof", "singel wait", "pattern 'singel'; did you mean 'single wait'"),
        ("cof", "碰碰和箭克", "pattern '箭克' in"),
        ("cof", "#99", "pattern '#99'"),
        ("hk", "all pungs, all types", "'all types' is a pattern of cof, not of hk"),
        ("cof", "6+1+1=9", "two totals, 8 and 9"),
        ("riichi", "3900, 1 honba", "needs --honba 1"),
        ("cof", "dragon pung 2, " * 40, "too many ways"),
    ],
)
def test_an_error_names_its_cause(ruleset, claim, message):
    with pytest.raises(MahjongError, match=message):
        check(RED_PUNGS, ruleset, claim)


@pytest.mark.parametrize(
    ("claim", "switches"),
    [("riichi", "--riichi"), ("tsumo", "--self-draw"), ("ippatsu", "--riichi and --ippatsu")],
)
def test_a_missing_switch_is_named(claim, switches):
    [wrong] = check(PINFU, "riichi", f"pinfu tanyao {claim}").details.wrong
    assert wrong.reason.why == f"needs {switches}, which was not given"


def test_a_forgotten_switch_draws_no_penalty():
    no_yaku = "123m22456p33367s +8s"
    with pytest.raises(MahjongError, match="Riichi needs --riichi"):
        check(no_yaku, "riichi:ema", "riichi")
    assert check(no_yaku, "riichi:ema", "tsumo", discarder="W").verdict == "false-win"


@pytest.mark.parametrize(
    ("claim", "situation", "switch"),
    [
        ("tanpin dora 1", {}, "--dora"),
        ("700/1300", {}, "--self-draw"),
        ("700/1300", {"self_draw": True}, "--seat"),
        ("2900+300", {}, "--honba"),
    ],
)
def test_a_note_names_the_switch_that_a_figure_needs(claim, situation, switch):
    assert any(switch in note for note in check(PINFU, "riichi", claim, **situation).notes)


@pytest.mark.parametrize(
    ("id_", "names"),
    [
        ("all-pungs", "對對胡; 碰碰和; all pongs; all in triplets; toitoi"),
        ("all-chows", "平胡; ping woo; all sequences"),
        ("concealed-pungs", "坎坎胡; self triplets"),
        ("mixed-terminals", "花么; 混么九; mixed orphans"),
        ("all-terminals", "么九; orphans"),
        ("concealed-hand", "门清; fully concealed"),
        ("full-flush", "all one suit; pure one suit"),
        ("nine-gates", "九蓮寶燈"),
        ("big-four-winds", "great winds"),
        ("self-draw", "self-pick; win from wall"),
        ("last-tile", "win by last catch; houtei; haitei"),
    ],
)
def test_everyday_hong_kong_names(id_, names):
    for name in names.split("; "):
        [[named]] = tokenise(name, load_ruleset("hk"), Situation())
        assert named.ids == (id_,), name


def test_a_pattern_is_shown_by_the_name_that_its_players_use():
    assert [item.name for item in check(PINFU, "riichi", "tanyao").details.missed] == ["Pinfu"]
