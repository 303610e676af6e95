"""Time the audit of Tenhou's XML beside ElementTree's parse of it, and watch its memory.

FOLDER holds logs of your own. The time is that of pure Python, without our native kernel.
"""

import gzip
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from xml.etree import ElementTree

import click

os.environ["MAHJONG_SCORE_PURE"] = "1"

from mahjong_tools.audit.run import Audit
from mahjong_tools.audit.sources import Source

TARGET = 20
# The peak of a process counts what it inherits, so a small one starts the command.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def xml_logs(folder):
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        data = path.read_bytes()
        data = gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
        if b"<mjloggm" in data[:200]:
            yield data


def seconds(work, data):
    start = time.process_time()
    work(data)
    return time.process_time() - start


def compare_times(logs, passes):
    def audit(data):
        report = Audit().report(Source("log", data))
        assert report.deals and not report.errors

    # The two take turns, so that a busy machine slows both alike.
    runs = [
        [(seconds(ElementTree.fromstring, data), seconds(audit, data)) for data in logs]
        for _ in range(passes)
    ]
    best = [[min(times) for times in zip(*log, strict=True)] for log in zip(*runs, strict=True)]
    for title, run in (("first pass, rules loading", runs[0]), (f"best of {passes}", best)):
        parse, ours = (sum(times) / len(logs) for times in zip(*run, strict=True))
        print(
            f"{title}: ElementTree {parse * 1e3:.2f} ms a game, audit {ours * 1e3:.2f} ms,"
            f" {ours / parse:.1f} times"
        )
    ratios = [ours / parse for parse, ours in best]
    print(
        f"game by game: median {statistics.median(ratios):.1f} times, most {max(ratios):.1f};"
        f" the target is {TARGET}"
    )


def compare_memory(logs, files):
    command = [Path(sys.executable).with_name("mahjong-score"), "audit"]
    for count in (files, 10 * files):
        with tempfile.TemporaryDirectory() as folder:
            for number in range(count):
                Path(folder, f"{number}.xml").write_bytes(logs[number % len(logs)])
            peak = subprocess.check_output([sys.executable, "-c", PEAK, *command, folder])
        print(f"{count:,} files: {int(peak) / 1024:.1f} MB at the peak")


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
@click.option("--passes", default=5)
@click.option("--files", default=200, help="The smaller number of files for memory; 0 for none.")
def main(folder, passes, files):
    if not (logs := list(xml_logs(folder))):
        raise click.UsageError(f"{folder} holds none of Tenhou's XML")
    print(f"{len(logs):,} logs")
    compare_times(logs, passes)
    if files:
        compare_memory(logs, files)


if __name__ == "__main__":
    main()
