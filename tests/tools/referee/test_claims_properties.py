"""Our own answer is a correct claim, and one pattern more or fewer is not."""

import random
from collections import Counter

import pytest
from dealing import cases, situation_of, style_for

from mahjong_core import MahjongError, Situation, SituationError, load_ruleset, ruleset_names
from mahjong_core.claims import check
from mahjong_core.claims.catalogue import Catalogue
from mahjong_core.claims.tokens import tokenise
from mahjong_core.claims.vocabulary import words
from mahjong_core.notation.names import folded
from mahjong_core.scoring.installed import preset_names

HANDS = 6
COUNTED = ("One ", "Two ", "Three ", "Four ")  # as Two Tile Hog, a name with a count of its own
RULESETS = [
    name
    for family in ruleset_names()
    for name in (family, *(f"{family}:{preset}" for preset in preset_names(family)))
]


def wins(rules, count):
    dealt = cases(style_for(rules), 8, count * 12)
    for case in dealt:
        situation = situation_of(case)
        try:
            result = rules.score(case["hand"], Situation(**situation))
        except SituationError:
            continue
        if result.win and count:
            count -= 1
            yield case["hand"], situation, result


def names_of(pattern):
    return [pattern.name, *pattern.names.values(), *pattern.aliases]


def worded(counts):
    return ", ".join(f"{id_} x{times}" for id_, times in counts.items())


def only_doubles_are_left(counts, rules):
    """Naming only doubles is a whole claim, so the one line of points may be dropped."""
    listed = [id_ for id_ in counts if not Catalogue(rules).is_extra(id_)] or counts
    return (
        listed
        and "doubles" in rules.units
        and all(rules.patterns[id_].unit != "points" for id_ in listed)
    )


def is_included(id_, counts, rules):
    return any(id_ in Catalogue(rules).includes(other) for other in counts)


@pytest.mark.parametrize("name", RULESETS)
def test_our_own_answer_is_correct_and_no_neighbour_is(name, count=HANDS):
    rules, seen = load_ruleset(name), 0
    for hand, situation, result in wins(rules, count):

        def verdict(claim, hand=hand, situation=situation):
            return check(hand, rules, claim, **situation).verdict

        own = Counter({line.id: line.count for line in result.patterns})
        assert verdict(worded(own)) == "correct", hand
        assert verdict(str(result.total)) == "correct", hand
        for id_ in own:
            one = Counter([id_])
            assert verdict(worded(own + one)) == "overclaimed", (hand, id_)
            if not (only_doubles_are_left(own - one, rules) or is_included(id_, own, rules)):
                assert verdict(worded(own - one)) == "underclaimed", (hand, id_)
        for line in result.not_counted:
            assert verdict(worded(own + Counter([line.id]))) == "overclaimed", (hand, line.id)
        seen += 1
    assert seen >= count // 2


@pytest.mark.parametrize("name", RULESETS)
def test_every_name_of_every_pattern_is_understood(name):
    rules = load_ruleset(name)
    for pattern in (one for one in rules.patterns.values() if not one.apart):
        for word in (pattern.id, *names_of(pattern)):
            [named] = tokenise(word, rules, Situation())[0]
            assert pattern.id in named.ids, word


@pytest.mark.parametrize("name", ruleset_names())
def test_the_name_of_the_same_idea_in_another_ruleset_is_understood(name):
    rules = load_ruleset(name)
    own = [one for one in rules.patterns.values() if not one.apart]
    taken = {folded(word) for one in own for word in (one.id, *names_of(one))}
    taken |= {folded(word) for group in words()["any-of"] for word in group["words"]}
    others = [one for other in ruleset_names() for one in load_ruleset(other).patterns.values()]
    named = {}
    for other in (one for one in others if not one.apart):
        for word in (other.name, *other.names.values()):
            named.setdefault(folded(word), set()).add(other.idea)
    for other in (one for one in others if not one.apart):
        for word in names_of(other):
            # A pattern's own name outweighs another's alias.
            ideas = named.get(folded(word)) or {one.idea for one in others if word in names_of(one)}
            same = {one.id for one in own if one.idea in ideas}
            if same and folded(word) not in taken and not word.startswith(COUNTED):
                cuts = tokenise(word, rules, Situation())
                meant = [cut[0] for cut in cuts if len(cut) == 1]
                # In a list, `tsumo` is the pattern that any self-draw scores.
                assert any(same & {*one.ids} or one.call for one in meant), word


def spoken_line(line, style, rng):
    """One line of a result, with its count or its price as a player might give them."""
    pattern = line.pattern
    name = rng.choice([pattern.name, *(n for n in names_of(pattern) if not n.startswith(COUNTED))])
    if pattern.number and rng.random() < 0.2:
        name = f"#{pattern.number}"
    if style == "price" and pattern.unit != "limit":
        return f"{name} {line.value}"
    if style == "unit" and pattern.unit != "limit":
        return f"{name} ({line.value} {pattern.unit})"
    if line.count == 1:
        return name
    return f"{line.count} {name}" if style == "count first" else f"{name} {line.count}"


def true_claims(result, rng):
    """Ways to say what the hand is worth. Many of them can be read in another way too."""
    for style in ("price", "unit", "count first", "count last"):
        lines = [spoken_line(line, style, rng) for line in result.patterns]
        rng.shuffle(lines)
        said = rng.choice([", ", " + ", "、", " and "]).join(lines)
        yield said
        yield f"{said}{rng.choice([', ', ' = ', ', total '])}{result.total}"
    extras = [line for line in result.patterns if line.pattern.bonus]
    unit = next(iter(result.rules.units))
    if extras and all(line.unit == unit for line in result.patterns):
        whole = sum(line.value for line in result.patterns)
        named = ", ".join(spoken_line(line, "count first", rng) for line in extras)
        yield f"{whole} {unit}, {named}"
        yield f"{whole - sum(line.value for line in extras)} {unit}, {named}"
    if result.situation.self_draw and result.rules.family == "riichi":
        shares = sorted({-net for net in result.payments.values() if net < 0})
        if not result.situation.liable:
            yield f"{shares[0]} all" if len(shares) == 1 else f"tsumo {shares[0]}/{shares[1]}"


@pytest.mark.parametrize("name", ["cof", "cof:wmc", "riichi", "hk", "classical", "classical:bmja"])
def test_a_claim_that_can_be_read_as_correct_is_never_penalised(name, count=HANDS):
    rules, rng, seen = load_ruleset(name), random.Random(13), 0
    for hand, situation, result in wins(rules, count):
        for claim in true_claims(result, rng):
            ruling = check(hand, rules, claim, **situation)
            assert (ruling.verdict, ruling.penalty) == ("correct", None), (hand, claim)
            assert ruling.paid.value.total == result.total
            seen += 1
    assert seen >= count * 4


@pytest.mark.parametrize("name", ["cof", "riichi", "hk", "classical", "chinitsu"])
def test_any_jumble_of_words_is_ruled_on_or_refused_and_never_overpaid(name, count=150):
    rules, rng, ruled = load_ruleset(name), random.Random(5), 0
    hand = "11122233344455m" if name == "chinitsu" else "(777z) (222m) 555m77m88m 1f +8m"
    best = rules.score(hand).total
    words = "0 1 2 3 8 40 2600 , , , + = x2 2x #49 all fan fu points double 三 番 花 no limit"
    words += " toitoi honitsu chun east dora flowers tsumo mangan 1300/2600 honba including"
    for _ in range(count):
        claim = " ".join(rng.choices(words.split(), k=rng.randint(1, 5)))
        try:
            paid = check(hand, rules, claim).to_dict()["paid"]
        except MahjongError as error:
            assert str(error).startswith("claim: "), claim
        else:
            assert paid is None or paid["total"] <= best, claim
            ruled += 1
    assert ruled >= count // 30
