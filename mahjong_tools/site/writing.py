"""The site's files, and putting them into a folder."""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mahjong_core import Ruleset, load_ruleset
from mahjong_core.errors import MahjongError
from mahjong_core.rules.documents import read_text
from mahjong_tools.site import bundles, home, runtime
from mahjong_tools.web.handlers.offered import OfferedRulesets
from mahjong_tools.web.pages import PAGES, assets, html_of

Files = dict[str, bytes]

_HERE = Path(__file__).parent
# It lists the files that we wrote, so that the next build touches no others.
_CONTENTS = "contents.json"
_COPIED = ("manifest.json", "icon-192.png", "icon-512.png")
_PAGES = [page._replace(path="./" if page.path == "/" else f".{page.path}.html") for page in PAGES]


def write_site(folder: Path, rulesets: Sequence[str] = ()) -> Files:
    """`rulesets` are names or files, as `serve` takes them. A failed build changes nothing."""
    offered = [(name, load_ruleset(name)) for name in rulesets]
    OfferedRulesets([rules for _, rules in offered])  # refuses namesakes
    files = _pages()
    earlier = _written_earlier(folder)
    _refuse_to_overwrite(folder, [*files, _CONTENTS], earlier)  # before the slow part

    files |= _engine([_as_offered(name, rules) for name, rules in offered])
    files["service-worker.js"] = _service_worker(files)
    files[_CONTENTS] = _as_json({"made by": "mahjong-score", "files": [*files, _CONTENTS]})
    _refuse_to_overwrite(folder, files, earlier)
    try:
        # The list goes first, so that a build that is cut off can be run again.
        for name in (_CONTENTS, *files):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(files[name])
        for name in earlier.difference(files):
            (folder / name).unlink()
    except OSError as error:
        raise MahjongError(f"cannot write {error.filename or folder}: {error.strerror}") from None
    return files


def _pages() -> Files:
    files = {name: (_HERE / name).read_bytes() for name in _COPIED}
    for page in _PAGES:
        name = page.path.removeprefix("./") or "index.html"
        files[name] = html_of(page, _PAGES, is_site=True).encode()
    return files | {f"static/{name}": content for name, content in assets().items()}


def _as_offered(name: str, rules: Ruleset) -> tuple[str, str | None]:
    return rules.name, None if rules.is_named else read_text(Path(name))


def _engine(offered: list[tuple[str, str | None]]) -> Files:
    node = runtime.program("node")
    with TemporaryDirectory(prefix="mahjong-score-") as work:
        pyodide, python, answers = (Path(work, name) for name in ("pyodide", "python", "answers"))
        runtime.fetch_pyodide(pyodide)
        bundles.gather(python)
        (python / bundles.FIRST / home.OFFERED).write_bytes(_as_json(offered))
        command = [node, *map(str, (_HERE / "prepare.mjs", pyodide, python, answers))]
        runtime.run(command, "the rules could not be compiled under Pyodide")

        first = runtime.runtime_files(pyodide) | {"core.xz": bundles.packed(python / bundles.FIRST)}
        later = sorted(one for one in python.iterdir() if one.name != bundles.FIRST)
        files = first | {f"{one.name}.xz": bundles.packed(one) for one in later}
        version = {"version": _version(files)}
        sizes = {name: len(content) for name, content in first.items()}
        homes = {name: f"{one.name}.xz" for one in later for name in bundles.modules_of(one)}
        files["plan.json"] = _as_json(version | {"sizes": sizes, "later": homes})
        files["answers.json"] = _as_json(version | json.loads(answers.read_bytes()))
        files["licences.txt"] = bundles.licences(python).encode()
    return {f"engine/{name}": content for name, content in files.items()}


def _service_worker(files: Files) -> bytes:
    """It names each file's digest, so any change in the site is a change that a browser sees."""
    site = {
        "version": _version(files),
        "files": {name: _digest(one) for name, one in files.items()},
    }
    return b"const SITE = %s;\n\n%s" % (_as_json(site), (_HERE / "service-worker.js").read_bytes())


def _digest(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def _version(files: Files) -> str:
    return sha256(_as_json({name: _digest(one) for name, one in files.items()})).hexdigest()[:16]


def _as_json(data: Any) -> bytes:
    return json.dumps(data).encode()


def _written_earlier(folder: Path) -> set[str]:
    """The files of an earlier site that are still there."""
    if folder.exists() and not folder.is_dir():
        raise MahjongError(f"{folder} is a file; name a folder for the site")
    try:
        contents: Mapping[str, Any] = json.loads((folder / _CONTENTS).read_bytes())
        listed = set(contents["files"]) if contents["made by"] == "mahjong-score" else set()
    except (OSError, ValueError, KeyError, TypeError):
        return set()
    return listed & {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


def _refuse_to_overwrite(folder: Path, names: Iterable[str], ours: set[str]) -> None:
    for name in names:
        if name not in ours and (folder / name).exists():
            raise MahjongError(
                f"{folder / name} is not part of an earlier site, and would be overwritten; move"
                " it, or name another folder"
            )
