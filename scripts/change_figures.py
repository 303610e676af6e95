"""Change one recorded figure of a log at a time, and count how many changes the audit catches.

Up to so many figures of each kind are drawn from each log beneath FOLDER.
"""

import gzip
import json
import random
import re
from collections import Counter, defaultdict
from pathlib import Path

import click

from mahjong_tools.audit.run import Audit
from mahjong_tools.audit.sources import Source

NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
XML_PARTS = {
    "INIT seed": ("deal", "counters", "sticks", None, None, None),  # then dice and a tile
    "AGARI ten": ("fu", "total", "limit"),
}
XML_FIGURES = re.compile(
    r"INIT (seed|ten|oya)|REACH (ten|who)|RYUUKYOKU (ba|sc|owari|hai.)|AGARI (?!doraHaiUra).*"
)
JSON_FIGURES = {
    "mjai": "kyoku honba kyotaku oya scores deltas fu fan hora_points yakus pao",
    "botzone": "fanCnt cnt value score",
}


def changed(number, chance):
    """The number's text, one step up or down, where a step may be 1, 10, 100 or 1000."""
    step = chance.choice([1, -1]) * 10 ** chance.randrange(min(len(number.lstrip("-")), 4))
    return f"{float(number) + step / 10:.1f}" if "." in number else str(int(number) + step)


def in_text(text, start, end):
    return lambda chance: text[:start] + changed(text[start:end], chance) + text[end:]


def xml_figures(text):
    for tag in re.finditer(r"<([A-Z]+) [^>]*>", text):
        for attribute in re.compile(r'(\w+)="([^"]*)"').finditer(text, *tag.span()):
            kind = f"{tag[1]} {attribute[1]}"
            numbers = list(NUMBER.finditer(text, *attribute.span(2)))
            for at, number in enumerate(numbers if XML_FIGURES.fullmatch(kind) else ()):
                part = XML_PARTS[kind][at] if kind in XML_PARTS else ""
                if attribute[1] == "yaku":
                    part = "han" if at % 2 else "number" if numbers[at + 1][0] != "0" else None
                if part == "fu" and "yakuman" in tag[0]:
                    part = None  # it counts for nothing, like a yaku of 0 han
                if part is not None:
                    yield f"{kind.rstrip('0123')} {part}".strip(), in_text(text, *number.span())


def botzone_text_figures(text):
    for line in re.finditer(r"^(Fan|Score) .*", text, re.MULTILINE):
        for at, number in enumerate(NUMBER.finditer(text, *line.span())):
            kind = "Fan count" if at and line[1] == "Fan" else line[1]
            yield kind, in_text(text, *number.span())


def leaves(data, path=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list):
            yield from leaves(value, (*path, key))
        else:
            yield (*path, key), data


def json_kind(format_, path):
    if format_ != "tenhou-json":
        return next((key for key in path if key in JSON_FIGURES[format_].split()), None)
    match path:
        case (_, "sc", at):
            return "final points" if at % 2 else "final score"
        case (_, "log", _, 0, at):
            return ("deal", "counters", "sticks")[at]
        case (_, "log", _, 1, _):
            return "scores"
        case (_, "log", _, 16, entry, at):
            return "changes" if entry % 2 else "player" if at < 3 else "value" if at == 3 else "han"
    return None


def json_figures(format_, text):
    try:
        objects = [json.loads(text)]
    except ValueError:
        objects = [json.loads(line) for line in text.splitlines() if line.strip()]

    def change(holder, key, span):
        def apply(chance):
            old = holder[key]
            new = in_text(str(old), *span)(chance)
            holder[key] = new if isinstance(old, str) else json.loads(new)
            written = "\n".join(map(json.dumps, objects))
            holder[key] = old
            return written

        return apply

    for path, holder in leaves(objects):
        if kind := json_kind(format_, path):
            for number in NUMBER.finditer(str(holder[path[-1]])):
                yield kind, change(holder, path[-1], number.span())


def figures(format_, text):
    if format_ == "tenhou-xml":
        return xml_figures(text)
    return botzone_text_figures(text) if text.startswith("Match") else json_figures(format_, text)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
@click.option("--each", default=1, help="Figures of each kind from each log.")
@click.option("--seed", default=0)
def main(folder, each, seed):
    chance, audit, tried, caught = random.Random(seed), Audit(), Counter(), Counter()
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        data = path.read_bytes()
        before = audit.report(Source(path.name, data))
        if before.errors:
            continue
        text = (gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data).decode()
        by_kind = defaultdict(list)
        for kind, change in figures(before.format, text):
            by_kind[f"{before.format} {kind}"].append(change)
        for kind, changes in by_kind.items():
            for change in chance.sample(changes, min(each, len(changes))):
                after = audit.report(Source(path.name, change(chance).encode()))
                tried[kind] += 1
                if after.errors or (after.differences and after.differences != before.differences):
                    caught[kind] += 1
                else:
                    print(f"missed: {kind} in {path}")
    for kind in sorted(tried):
        print(f"{kind:32} {caught[kind]:6,} of {tried[kind]:6,}")
    print(f"{caught.total():,} of {tried.total():,} changes are caught.")


if __name__ == "__main__":
    main()
