import pytest

from mahjong_core import load_ruleset


@pytest.fixture
def club(tmp_path):
    """Loads house rules, whose text starts on line 2 of club.yaml."""

    def load(text, extends="cof"):
        path = tmp_path / "club.yaml"
        path.write_text(f"extends: {extends}\n{text}\n", "utf-8")
        return load_ruleset(path)

    return load
