"""Every key of a house rule file takes effect, or is reported with its file and line."""

import json
import pickle
import re

import pytest

from mahjong_core import RulesError, Situation, load_ruleset, score
from mahjong_core.scoring.installed import preset_names, ruleset_names
from mahjong_core.scoring.ruleset import restore_ruleset

CHOWS = "123m456m123p456s9s +9s"
OPEN = "(234p) 112233m567s5s +5s"
NEW = "patterns: {new: {value: 1, %s}}"


def counted(result):
    return {line.id: line.value for line in result.patterns}


@pytest.mark.parametrize(
    ("extends", "text", "warning"),
    [
        ("cof", "patterns: {pure-straight: }", "empty entry removes the pattern"),
        ("cof", "shapes: {seven-pairs: }", "empty entry removes the shape"),
        ("cof", "shapes: {sevenpairs: remove}", "did you mean 'seven-pairs'"),
        ("cof", "shapes: {seven-pairs: {settings: {distinct: maybe}}}", "true or false"),
        ("hk", "shapes: {standard: remove, thirteen-orphans: remove}", "no shape is left"),
        ("cof", "penalties: {fals-win: {to-each: 30}}", "did you mean 'false-win'"),
        ("cof", "penalties: {fals-win: remove}", "nothing to remove"),
        ("cof", "penalties: {slow: {name: Slow, false-wins: furitem}}", "did you mean 'furiten'"),
        ("cof", "penalties: {slow: {name: Slow, worth: 3}}", "needs a points table"),
        ("chinitsu", "penalties: {slow: {name: Slow, reverse: 3}}", "needs payments"),
        ("cof", NEW % "when: {jokers: 2}", "the set has none"),
        ("cof", NEW % "when: [all-pungs, set-aside]", "set no tile aside"),
        ("cof", "jokers: {count: 0, smallest-group: 3}", "has no jokers"),
        ("cof", "losers-four: kong", "no pattern counts for a losing hand"),
        ("cof", "penalties: {slow: {name: Slow, false-wins: furiten}}", "have no furiten"),
        ("riichi", NEW % "when: always, if: kiriage and not kiriage", "never holds"),
        ("riichi", NEW % "when: always, if: renhou = none and renhou = mangan", "never holds"),
        ("riichi", "patterns: {menzen-tsumo: {closed-only: false}}", "no open hand"),
        (
            "hk",
            "edges: [{source: seat-wind, target: all-pungs, why: ours},"
            " {source: seat-wind, target: all-pungs, count: 1}]",
            "a later edge",
        ),
        ("cof", "uses: [counters]", "know nothing of counters"),
        ("riichi", "uses: [furiten, counters]", "always take liability"),
        ("riichi", NEW % "when: always, if: renhou", "a choice, not yes or no"),
        ("riichi", NEW % "when: always, if: renhou = mangn", "not 'mangn'"),
        ("riichi", NEW % "when: always, if: kiriage = maybe", "true or false"),
        ("cof", NEW % "when: {any: [{each: {kind: chow}}]}", "only true or false inside `any`"),
        ("cof", NEW % "when: [{each: {kind: chow}}, bonus-tiles]", "another that counts"),
        ("cof", NEW % "when: awarded", "own code can award"),
        ("cof", NEW % "when: always, open: 1, closed-only: true", "overrules"),
        ("cof", NEW % "when: always, slide: any", "goes with a `hand`"),
        ("cof", NEW % "when: all-pungs, example: {hand: 123456789m234p55s}", "does not count new"),
        ("cof", NEW % "when: [all-pungs, all-chows]", "no hand can have this"),
        ("cof", NEW % "when: {groups: {kind: chow, tiles: honours}}", "no hand can have this"),
        ("cof", NEW % "when: {groups: {kind: pung, min: 5}}", "no hand can have this"),
        ("cof", NEW % "when: {groups: {min: 3, max: 2}}", "no hand can have this"),
        ("cof", NEW % "when: {sets: 111a 111a}", "no hand can have this"),
        ("cof", NEW % "when: {sets: 111a 11a}", "no hand can have this"),
        ("cof", NEW % "when: [all-honours, {has: dots}]", "no hand can have this"),
        ("cof", NEW % "when: [all-pungs, {only: 1234m}]", "no hand can have this"),
        ("cof", NEW % "when: {bonus: flowers, at-least: 5}", "no hand can have this"),
        ("cof", NEW % "when: [self-drawn, {discarder: S}]", "no hand can have this"),
        ("hk", NEW % "when: seven-pairs", "no hand can have this"),
        ("hk", NEW % "hand: 11111a 222a 333a 444a", "no hand can have this"),
        (
            "riichi",
            "patterns: {ryanpeikou: {open: 2, when: [twice-double-chow, closed]}}",
            "no open",
        ),
        ("riichi", "patterns: {chiitoitsu: {open: 1}}", "no open hand"),
        ("riichi", "patterns: {renhou: {name: Ours}}", "renhou is off"),
        ("riichi", "patterns: {pinfu: {}}", "has no keys"),
        ("riichi", "patterns: {pinfu: {remove: true, value: 2}}", "other keys do nothing"),
        ("classical:bmja", "patterns: {only-place: {value: 4}}", "add `remove: false`"),
        ("riichi", "edges: [{source: renhou, target: pinfu}]", "does nothing for renhou"),
        ("riichi", "edges: [{source: [], target: pinfu}]", "joins no patterns"),
        ("cof", "bars: {odd: {when: [all-pungs, seven-pairs], reason: odd}}", "bars none"),
        ("cof", "detectors: {unused: all-pungs}", "no pattern uses"),
        ("cof", "flags: {lucky: {about: Lucky.}}", "no pattern asks for this flag"),
        ("riichi", "flags: {ippatsu: {without: [lastile]}}", "did you mean 'last-tile'"),
        ("cof", "options: {minimun: {default: 6}}", "write `minimum: VALUE`"),
        ("cof", "options: {x: {default: true, max: 6}}", "no use for `max`"),
        ("cof", "options: {x: {default: ab, form: 'a(?=b).'}}", "is not checked"),
        ("hk", "options: {minimum: 8, cap: 5}", "no hand can win"),
        ("cof", "tables: {ours: [1, 2]}", "no points table"),
        ("hk", "tables: {ours: [1, 2]}", "no option picks this table"),
        ("cof", "red-fives: 0m0p0s", "no pattern counts them"),
        ("riichi", "red-fives: 5m5p5s", "is written 0m"),
        ("cof", "minimum: 6", "put it under `options`"),
        ("cof", "payments: {discarder: 3}", "its own payments"),
        ("cof", "set-aside: 4z", "no pattern counts them"),
        ("chinitsu", "tiers: [{id: ordinary}, {id: top}]", "no pattern is in the tier top"),
        ("chinitsu", "tiers: [{id: ordinary, competes: true}]", "nothing to compete with"),
        ("riichi", "sets: 5", "seven-pairs has 14 tiles, and a hand of 5 sets has 17"),
        ("classical:bmja", "sets: 5", "snake has 14 tiles"),
    ],
)
def test_a_key_that_does_nothing_is_named_with_its_line(club, extends, text, warning):
    rules = club(text, extends)
    found = [one for one in rules.warnings if warning in one]
    assert found, rules.warnings
    assert "club.yaml, line 2, " in found[0]
    hand = "123456789m234567p5s +5s" if rules.sets == 5 else "11123455678999m"
    assert found[0] in rules.score(hand).notes


def test_the_built_in_rules_earn_no_warning():
    for family in ruleset_names():
        for name in (family, *(f"{family}:{preset}" for preset in preset_names(family))):
            assert load_ruleset(name).warnings == ()


@pytest.mark.parametrize(
    ("extends", "text", "hand", "pattern", "value"),
    [
        ("riichi", "patterns: {iipeikou: {open: 1}}", OPEN, "iipeikou", 1),
        (
            "riichi",
            "options: {kiriage: yes}\n" + NEW % "when: always, if: kiriage = yes",
            OPEN,
            "new",
            1,
        ),
        ("riichi", NEW % "when: always, if: renhou = None", OPEN, "new", 1),
        ("cof", NEW % "when: [{sets: 123a 123b}, {each: {kind: chow}}]", CHOWS, "new", 4),
        ("cof", NEW % "when: {sets: 123a + 123a + 123a + 123a}", CHOWS, "new", 1),
        ("cof", NEW % "when: red-fives", "123m406m123p406s9s +9s", "new", 2),
        (
            "riichi",
            "shapes: {seven-pairs: {settings: {distinct: no}}}",
            "1111m2277p3399s1z +1z",
            "chiitoitsu",
            2,
        ),
        (
            "classical:bmja",
            "shapes: {seven-pairs: {settings: {tiles: suited honours}}}",
            "1111m1199p99s112z +2z",
            "all-pair-honours",
            0.5,
        ),
    ],
)
def test_a_key_means_what_it_says(club, extends, text, hand, pattern, value):
    rules = club(text, extends)
    assert (counted(rules.score(hand))[pattern], rules.warnings) == (value, ())


def test_a_wider_shape_does_not_widen_its_pattern(club):
    rules = club("shapes: {seven-pairs: {settings: {tiles: suited honours}}}", "classical:bmja")
    result = rules.score("1133m5577p88s112z +2z")
    assert result.win
    assert "all-pair-honours" not in counted(result)


def test_a_choice_of_none_is_no(club):
    assert "new" not in club(NEW % "when: always, if: renhou", "riichi").patterns


def test_no_hand_wins_under_a_minimum_above_the_cap():
    result = score("(111m) (444m) 777m88m99m +9m", "hk", options={"minimum": 8, "cap": 5})
    assert not result.win
    assert result.notes == ["no hand can win: minimum is 8, above cap, which is 5"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('options: {x: {default: a, form: "(a"}}', "not a regular expression"),
        (f"options: {{x: {{default: {'a' * 150}b, form: '(a+)+'}}}}", "written like"),
        (NEW % "when: {sets: 111a + 111a + 111a + 111a}", "limit of 3,000"),
        (NEW % "hand: 1* 2* 3* 4* 5* 6* 7* 8* 9* 1* 2* 3* 4* 5*", "limit of 20,000"),
    ],
)
def test_a_rule_that_is_broken_or_too_costly_is_refused(club, text, message):
    with pytest.raises(RulesError, match=f"club.yaml, line 2.*{message}"):
        club(text)


def test_a_hand_with_too_many_links_is_refused(club):
    links = [f"p{n}: {{value: 1, link: true, when: {{sets: 123a + 123a}}}}" for n in range(30)]
    rules = club(f"patterns: {{{', '.join(links)}}}")
    assert rules.score("(111m) (444m) 777m22z66z +6z").win
    with pytest.raises(RulesError, match=r"club.yaml, line 2.*the limit is 30"):
        rules.score(CHOWS)


def test_a_clubs_option_keeps_its_meaning_when_the_ruleset_gains_its_name(club):
    rules = club("options: {stake: {default: true}}\n" + NEW % "when: always, if: stake", "hk")
    assert "new" in rules.patterns
    assert "new" not in rules.with_options({"house-stake": False}).patterns
    assert rules.options["stake"] == load_ruleset("hk").options["stake"]


def test_a_worker_gets_the_same_warnings(club):
    rules = club("shapes: {sevenpairs: remove}")
    assert pickle.loads(pickle.dumps(rules)).warnings == rules.warnings


def test_rules_are_compiled_once_for_each_set_of_options(club, tmp_path):
    rules = club("patterns: {half-flush: {value: 8}}")
    assert load_ruleset(tmp_path / "club.yaml") is rules
    for given in (rules, "cof"):
        first, again = [score(CHOWS, given, options={"minimum": 6}).rules for _ in range(2)]
        assert first is again
    assert club("patterns: {half-flush: {value: 9}}").patterns["half-flush"].value == 9


@pytest.mark.parametrize("name", ["ema", "tenhou"])
def test_a_presets_name_alone_points_to_its_ruleset(name):
    with pytest.raises(RulesError, match=f"did you mean 'riichi:{name}'"):
        load_ruleset(name)


def test_a_users_own_module_that_hides_ours_is_named(mahjong_score, tmp_path):
    (tmp_path / "rulesets.py").write_text("ours = []\n")
    done = mahjong_score("-r", "cof", CHOWS, PYTHONPATH=str(tmp_path))
    assert re.search(r"your file .*rulesets\.py hides", " ".join(done.stderr.split()))


@pytest.mark.parametrize(
    ("name", "hand", "situation", "total"),
    [
        ("classical-bmja", "1245789m 124578p +9p", {}, 500),
        ("classical-bmja", "13579m 13579p 135s +7s", {}, 500),
        ("classical-bmja", "1123456789p 123z +4z", {}, 1000),
        (
            "riichi-ema",
            "67m22456p333567s +5m",
            {"seat": "N", "flags": "riichi", "dora": "1p"},
            8000,
        ),
        ("hk", "(111m) (444m) 777m22z66z +6z", {"discarder": "S"}, 8),
    ],
)
def test_rules_stored_by_the_first_release_still_score(request, name, hand, situation, total):
    stored = (request.config.rootpath / "fixtures" / "rules" / f"{name}.json").read_text("utf-8")
    assert json.loads(stored)["format"] == 1
    result = restore_ruleset(stored).score(hand, Situation(**situation))
    assert (result.total, result.notes) == (total, [])
    assert result.payments is None or sum(result.payments.values()) == 0
