"""This script times whole commands beside plain WeasyPrint and Typst, on Linux or macOS, and prints a Markdown table.

Each round runs every command once, in a new process, so a slow minute weighs on all of them. The best time is kept.

Usage: uv run --group benchmark tools/benchmark.py [ROUNDS]
"""

import json
import os
import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rich.progress import track

BARE = [sys.executable, str(Path(__file__).resolve().with_name("bare_cards.py"))]
SCANS = [sys.executable, str(Path(__file__).resolve().with_name("sample_scans.py"))]
JEUX = [sys.executable, "-m", "jeux"]


class Work(NamedTuple):
    """This command is timed, and makes one row of the table. If it `marks_scans`, its round is unmarked."""

    name: str
    arguments: str
    empty_cache: bool = False
    program: list[str] = JEUX
    marks_scans: bool = False


class Cost(NamedTuple):
    """One run took this time and memory. The memory is that of its largest process, or for scans of them all."""

    seconds: float
    mebibytes: float


WORK = [
    Work("48 bare cards, plain WeasyPrint", "weasyprint bare.pdf", program=BARE),
    Work("48 bare cards, plain Typst", "typst bare.pdf", program=BARE),
    Work("the first level 2 kit", "build --level 2", empty_cache=True),
    Work("the same kit, other sides", "build --level 2 --sides short-edge"),
    Work("a bank of 48 riddles", "build --bank 48.yaml", empty_cache=True),
    Work("a bank of 480 riddles", "build --bank 480.yaml", empty_cache=True),
    Work("a round for 28 pupils of two levels", "class kit", empty_cache=True),
    Work("the adventure's print", "adventure build", empty_cache=True),
    Work("proving the shipped bank", "check", empty_cache=True),
    Work("marking 10,000 answers", "mark school.csv --json"),
    Work("60 pages scanned in grey at 300 dpi", "mark scan.pdf", marks_scans=True),
    Work("60 photos of 12 megapixels", "mark photos", marks_scans=True),
    Work("2,000 simulated games", "simulate --level 2 --players 4 --games 2000"),
    Work("150 simulated quests", "adventure simulate --quest 3 --players 4"),
    Work("help", "--help"),
]


def cost(work: Work, folder: Path) -> Cost:
    """Runs the command once in that folder, and measures it."""
    home = folder / ("cold" if work.empty_cache or work.marks_scans else "warm")
    if home.name == "cold":
        shutil.rmtree(home, ignore_errors=True)
        model = folder / ("printed" if work.marks_scans else "enrolled")
        shutil.copytree(model, home, ignore=shutil.ignore_patterns("cache"))
    start = time.perf_counter()
    process = launch([*work.program, *work.arguments.split()], folder, home)
    together = memory_of_all(process.pid) if work.marks_scans else 0
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{work.name}: “{work.arguments}” failed")
    largest = usage.ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10)
    return Cost(time.perf_counter() - start, max(largest, together))


def memory_of_all(pid: int) -> float:
    """Watches a process and its children until it ends, and returns the sum of the most MiB that each was seen with."""
    peaks: Counter[str] = Counter()
    while True:
        table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss=,stat="], text=True)
        for own, parent, kibibytes, state in map(str.split, table.splitlines()):
            if own == str(pid) and state.startswith("Z"):
                return peaks.total() / 1024
            if str(pid) in (own, parent):
                peaks[own] = max(peaks[own], int(kibibytes))
        time.sleep(0.2)


def launch(command: list[str], folder: Path, home: Path) -> subprocess.Popen[bytes]:
    environment = {**os.environ, "JEUX_HOME": str(home), "PYTHONDONTWRITEBYTECODE": ""}
    nowhere = subprocess.DEVNULL
    return subprocess.Popen(command, cwd=folder, env=environment, stdin=nowhere, stdout=nowhere, stderr=nowhere)


def prepare(folder: Path) -> None:
    """Writes the inputs, imports the class and fills the warm cache."""
    answers = (f"Élève {pupil};{201 + rank};{pupil % 300}\n" for pupil in range(1000) for rank in range(10))
    (folder / "school.csv").write_text("élève;énigme;réponse\n" + "".join(answers), encoding="utf-8")
    pupils = (f"Léa {chr(65 + n % 26)}{'ai'[n // 26]};{1 + n % 2}\n" for n in range(28))
    (folder / "class.csv").write_text("élève;niveau\n" + "".join(pupils), encoding="utf-8")
    for size in (48, 480):
        (folder / f"{size}.yaml").write_text(json.dumps({"riddles": [riddle(n) for n in range(1, size + 1)]}), "ascii")
    launch([*JEUX, "class", "import", "class.csv"], folder, folder / "enrolled").wait()
    launch([*JEUX, "build", "--level", "2"], folder, folder / "warm").wait()
    launch(SCANS, folder, folder / "printed").wait()


def riddle(number: int) -> dict[str, object]:
    return {
        "number": number,
        "level": 2,
        "text": f"Zoé donne {number} billes à son frère, et il lui en reste 17. Combien en avait-elle au départ ?",
        "answer": number + 17,
        "reward": {"strength": 1},
        "proof": {"unknowns": {"billes": "1..999"}, "given": [f"billes - {number} = 17"], "find": "billes"},
    }


def main(rounds: int) -> None:
    with TemporaryDirectory() as name:
        prepare(Path(name))
        costs = [cost(work, Path(name)) for work in track(WORK * rounds, "Timing", transient=True)]
    best = [min(costs[rank :: len(WORK)]) for rank in range(len(WORK))]
    print("| Work | Command | Cache | Seconds | Units | MiB |\n|---|---|---|--:|--:|--:|")
    for work, (seconds, memory) in zip(WORK, best, strict=True):
        command = f"`jeux {work.arguments}`" if work.program == JEUX else ""
        figures = f"{seconds:.2f} | {seconds / best[0].seconds:.2f} | {memory:.0f}"
        print(f"| {work.name} | {command} | {'empty' if work.empty_cache else ''} | {figures} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
