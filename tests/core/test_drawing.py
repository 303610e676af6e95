from xml.etree import ElementTree

import pytest

from mahjong_core import load_ruleset, score
from mahjong_core.render import TileGroup, hand_svg, tile_label, tile_svg
from mahjong_core.render.shapes import BLUE, GREEN, INK, RED
from mahjong_core.render.tiles import tile_drawing

NAMES = [
    *(f"{rank}{suit}" for suit in "mps" for rank in range(10)),
    *(f"{rank}z" for rank in range(1, 8)),
    *(f"{rank}f" for rank in range(1, 9)),
    *(f"{rank}a" for rank in range(1, 10)),
    "J",
    "back",
]
HAND = [
    TileGroup(["1m", "2m", "3m"], exposed=True),
    TileGroup(["1z"] * 4, concealed_kong=True),
    TileGroup(["3p", "4p"], winning=1),
]


def parse(svg):
    root = ElementTree.fromstring(svg.encode())
    for node in root.iter():
        node.tag = node.tag.removeprefix("{http://www.w3.org/2000/svg}")
    return root


def origin(node):
    x, y = node.get("transform").removeprefix("translate(").split(")")[0].split()
    return float(x), float(y)


def tiles_in(svg):
    """Each tile of a hand: its label, and where it lies."""
    return [
        (tile.findtext("title"), origin(group)[0] + origin(tile)[0], origin(tile)[1])
        for group in parse(svg).findall("g")
        for tile in group.findall("g")
    ]


def texts(svg):
    return [node.text.replace("\xa0", " ") for node in parse(svg).iter("text") if node.text]


def paints(name):
    return {paint for paint in (RED, GREEN, BLUE, INK) if paint in tile_svg(name)}


def size(svg):
    return [float(number) for number in parse(svg).get("viewBox").split()[2:]]


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("1m", "1 of characters"),
        ("3p", "3 of dots"),
        ("0s", "red 5 of bamboo"),
        ("1z", "East wind"),
        ("4z", "North wind"),
        ("5z", "white dragon"),
        ("6z", "green dragon"),
        ("7z", "red dragon"),
        ("1f", "plum, flower 1"),
        ("5f", "spring, season 1"),
        ("8f", "winter, season 4"),
        ("1a", "cat"),
        ("4a", "centipede"),
        ("5a", "man, face 1"),
        ("9a", "joker set aside"),
        ("J", "joker"),
        ("back", "face-down tile"),
    ],
)
def test_a_tile_is_a_labelled_image(name, label):
    root = parse(tile_svg(name))
    assert tile_label(name) == label
    assert (root.tag, root.get("role"), root.get("aria-label")) == ("svg", "img", label)


def test_no_two_tiles_look_or_sound_alike():
    pictures = {tile_svg(name).partition(">")[2] for name in NAMES}
    assert len(pictures) == len(set(map(tile_label, NAMES))) == len(NAMES)


def test_tiles_need_no_font():
    tags = {node.tag for name in NAMES for node in parse(tile_svg(name)).iter()}
    assert tags == {"svg", "g", "rect", "circle", "path"}


def test_drawings_can_share_a_page_under_a_strict_policy():
    for node in parse(hand_svg([*HAND, TileGroup(NAMES)], caption="8 fan")).iter():
        assert node.tag in {"svg", "g", "rect", "circle", "path", "title", "text"}
        assert not {"id", "style", "href"} & set(node.attrib)


@pytest.mark.parametrize("suit", "ps")
@pytest.mark.parametrize("rank", range(2, 10))
def test_a_tile_has_as_many_pips_as_its_rank(rank, suit):
    *pips, _index = parse(tile_svg(f"{rank}{suit}")).findall("g")
    assert len(set(map(origin, pips))) == rank


@pytest.mark.parametrize("suit", "mps")
def test_only_the_red_five_is_all_red(suit):
    assert [rank for rank in range(10) if paints(f"{rank}{suit}") == {RED}] == [0]


def test_the_bamboos_of_all_green_have_no_red():
    assert [rank for rank in range(10) if RED not in paints(f"{rank}s")] == [2, 3, 4, 6, 8]


@pytest.mark.parametrize("name", ["", "0z", "8z", "9f", "10m", "1M", "<g>"])
def test_an_unknown_tile_is_refused(name):
    for draw in (tile_svg, tile_label, lambda name: hand_svg([TileGroup([name])])):
        with pytest.raises(ValueError, match="no tile is named"):
            draw(name)


def test_a_hand_is_read_out_in_words():
    assert parse(hand_svg(HAND, caption=["Total 8"])).get("aria-label") == (
        "exposed: 1 of characters, 2 of characters, 3 of characters; "
        "concealed kong: East wind, East wind, East wind, East wind; "
        "3 of dots, 4 of dots (winning tile). Total 8"
    )


def test_groups_stand_apart_and_inside_the_picture():
    svg = hand_svg(HAND)
    tile_width, _ = size(tile_svg("1m"))
    xs = [x for _, x, _ in tiles_in(svg)]
    gaps = [xs[i + 1] - xs[i] - tile_width for i in range(len(xs) - 1)]
    assert min(gaps) >= 0
    assert [i for i, gap in enumerate(gaps) if gap > 10] == [2, 6]
    assert 0 < xs[0] < xs[-1] + tile_width < size(svg)[0]


def test_exposed_groups_and_the_winning_tile_are_marked():
    svg = hand_svg(HAND)
    assert texts(svg) == ["exposed", "win"]
    assert [label for label, _, y in tiles_in(svg) if y < 0] == ["4 of dots"]


@pytest.mark.parametrize("position", range(4))
def test_a_concealed_kong_hides_its_outer_tiles_but_never_a_red_five(position):
    tiles = ["5p"] * 3
    tiles.insert(position, "0p")
    shown = [label for label, _, _ in tiles_in(hand_svg([TileGroup(tiles, concealed_kong=True)]))]
    assert shown == ["face-down tile", "red 5 of dots", "5 of dots", "face-down tile"]


@pytest.mark.parametrize(
    ("count", "marks", "cause"),
    [
        (3, {"winning": 3}, "no tile at position 3"),
        (3, {"winning": -1}, "no tile at position -1"),
        (3, {"concealed_kong": True}, "4 tiles, not 3"),
        (3, {"jokers": ["1m"]}, "one tile for each J"),
        (4, {"concealed_kong": True, "exposed": True}, "not exposed"),
        (4, {"concealed_kong": True, "winning": 0}, "winning tile"),
    ],
)
def test_a_group_that_cannot_be_drawn_is_refused(count, marks, cause):
    with pytest.raises(ValueError, match=cause):
        TileGroup(["1m"] * count, **marks)


def test_empty_groups_take_no_room():
    assert hand_svg([TileGroup([]), *HAND]) == hand_svg(HAND)
    assert parse(hand_svg([])).get("aria-label") == "no tiles"


def test_captions_and_labels_stay_text():
    text = """</text><b a="1">Tom & Jerry's 混一色"""
    svg = hand_svg([], caption=[text], label=text)
    assert texts(svg) == [text]
    assert parse(svg).get("aria-label") == f"{text}. {text}"


def test_what_xml_cannot_hold_is_replaced():
    assert texts(hand_svg([], caption="a\x00\x1b\ud800b", label="\x07")) == ["a\ufffd\ufffd\ufffdb"]


def test_the_picture_grows_to_hold_its_caption():
    svg = hand_svg([TileGroup(["1m"])], caption=["one\ntwo", "x" * 80])
    width, height = size(svg)
    last = parse(svg).findall("text")[-1]
    assert texts(svg) == ["one", "two", "x" * 80]
    assert float(last.get("y")) < height
    assert float(last.get("x")) + 80 * 0.6 * float(last.get("font-size")) < width


def test_a_joker_carries_the_tile_that_it_stands_for():
    svg = hand_svg([TileGroup(["4p", "J", "J"], jokers=["5p", "6p"], winning=2)])
    assert parse(svg).get("aria-label") == (
        "4 of dots, joker for 5 of dots, joker for 6 of dots (winning tile)"
    )
    assert [svg.count(tile_drawing(name)) for name in ("J", "5p", "6p")] == [2, 1, 1]


def test_only_a_joker_stands_for_another_tile():
    assert parse(tile_svg("J", stands_for="7z")).get("aria-label") == "joker for red dragon"
    with pytest.raises(ValueError, match="only a joker"):
        tile_svg("1m", stands_for="7z")


def test_a_result_is_drawn_with_its_sextet_and_its_flowers_in_a_group():
    svg = score("(1234fJJ) 555m555p2z +4z", "american").picture().as_svg()
    labels = [label for label, _, _ in tiles_in(svg)]
    assert (len(labels), labels.count("joker for a flower")) == (14, 2)
    assert texts(svg).count("exposed") == 1


def test_a_losers_joker_stands_for_nothing():
    svg = score("1357m22p335s1z JJ 1f +2f", "american").picture().as_svg()
    labels = [label for label, _, _ in tiles_in(svg)]
    assert (len(labels), labels.count("joker")) == (14, 2)


def test_a_notebook_shows_the_tiles_the_patterns_and_the_verdict():
    result = score("(111m) 222333m55m77z 1f +7z", "cof")
    page = parse(result._repr_html_())
    rows = [[cell.text for cell in row] for row in page.iter("tr")]
    assert len(page.findall("svg/g/g")) == 15
    assert "red dragon (winning tile)" in page.find("svg").get("aria-label")
    assert page.findtext("table/caption") == result.rules.describe()
    assert ["Half Flush", "6 fan"] in rows
    assert ["All Pungs", "6 fan"] in rows
    assert rows[-2] == [result.not_counted[-1].name, result.not_counted[-1].why()]
    assert rows[-1] == [f"{result.total} fan"]


def test_a_notebook_shows_a_house_files_markup_as_text(tmp_path):
    title, name = "<b>Club</b> & friends", "<img src=x onerror='alert(1)'/>"
    house = tmp_path / "club.yaml"
    house.write_text(f'extends: cof\ntitle: {title}\npatterns: {{all-pungs: {{name: "{name}"}}}}')
    result = load_ruleset(house).score("(111m) 222333m55m77z +7z")
    page = parse(result._repr_html_())
    assert page.findtext("table/caption") == f"{title} (club.yaml)"
    assert name in [cell.text for cell in page.iter("td")]
    assert not {"b", "img"} & {element.tag for element in page.iter()}
    assert f"{name}: 6 fan" in texts(result.picture().as_svg())
