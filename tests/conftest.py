import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure(config):
    """The run has a cache of its own, which its workers and the commands that it starts share."""
    if not hasattr(config, "workerinput"):
        folder = TemporaryDirectory(prefix="mahjong-cache-", ignore_cleanup_errors=True)
        config.add_cleanup(folder.cleanup)
        os.environ["MAHJONG_SCORE_CACHE"] = folder.name


@pytest.fixture(scope="session")
def shell_environment():
    """The environment of a user who has the command on the path, and an ordinary terminal."""
    unset = ("COLUMNS", "NO_COLOR", "FORCE_COLOR", "PYTHONPATH")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    path = os.pathsep.join([str(Path(sys.executable).parent), environment["PATH"]])
    return environment | {"PATH": path, "PYTHONIOENCODING": "utf-8"}


@pytest.fixture
def mahjong_score(shell_environment, tmp_path):
    """Runs the real command in a scratch folder."""

    def run(*arguments, **environment):
        done = subprocess.run(
            ["mahjong-score", *map(str, arguments)],
            env=shell_environment | environment,
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert "Traceback" not in done.stderr
        return done

    return run
