"""Names match however they are typed."""

import subprocess
import sys

import pytest

from mahjong_core.notation.names import folded


@pytest.mark.parametrize(
    "spellings",
    [
        ("Søren", "soren", "SØREN"),
        ("Łukasz", "lukasz"),
        ("O'Brien", "O’Brien", "Oʼbrien", "obrien"),
        ("José", "Jose\u0301", "JOSE", "ｊｏｓｅ"),
        ("Weiß", "weiss"),
        ("Işık", "ISIK", "İsik"),
        ("山田 太郎", "山田太郎", "山田\u3000太郎"),
        ("ヤマダ", "やまだ", "ﾔﾏﾀﾞ"),
        ("髙橋", "高橋", "高桥"),
        ("対々和", "對對糊", "对对和"),
        ("九蓮宝燈", "九蓮寶燈", "九莲宝灯"),
        ("断幺九", "斷么九", "断麼九"),
        ("並", "并"),
        ("All Terminals & Honours", "all-terminals-and-honors"),
    ],
)
def test_spellings_of_one_name_match(spellings):
    assert len({folded(one) for one in spellings}) == 1
    assert folded(folded(spellings[0])) == folded(spellings[0]) != ""


@pytest.mark.parametrize(
    ("one", "other"),
    [("ヤマダ", "ヤマタ"), ("胡明", "和明"), ("李", "里"), ("राम", "रमा"), ("A1", "A2")],
)
def test_different_names_stay_apart(one, other):
    assert folded(one) != folded(other)


def test_plain_scoring_does_not_load_the_dictionaries():
    program = (
        "import sys, mahjong_core, mahjong_core.notation.names;"
        "mahjong_core.score('123456789m234p5s +5s', 'cof').to_dict();"
        "mahjong_core.notation.names.folded('Søren');"
        "sys.exit('opencc' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
