import json
import shlex

import pytest
from click.testing import CliRunner

from mahjong_tools.cli.tournament import command


class Shell:
    """Runs `mahjong-score tournament` in this process. A refusal is raised."""

    def __call__(self, line):
        return self.run(line).output

    def json(self, line):
        return json.loads(self.run(f"{line} --json").stdout)

    def run(self, line):
        done = CliRunner().invoke(command, shlex.split(line), catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done

    def points(self, line="standings e"):
        return {one["name"]: one["points"] for one in self.json(line)["standings"]}

    def tables(self, round_=1):
        return self.json(f"seating e --round {round_}")["rounds"][0]


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Shell()
