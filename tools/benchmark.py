"""Times whole commands, each in a new process, and prints the best of three runs as a Markdown table.

Usage: uv run tools/benchmark.py
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

# What is timed, the arguments, and whether the cache is empty.
WORK = [
    ("the first level 2 kit", "build --level 2", True),
    ("the same kit with other sides", "build --level 2 --sides short-edge", False),
    ("proving the shipped bank", "check", True),
    ("marking 10,000 answers", "mark school.csv --json", False),
    ("2,000 simulated games", "simulate --games 2000", False),
    ("help", "--help", False),
]


def seconds(arguments: str, folder: Path, home: Path) -> float:
    environment = {**os.environ, "JEUX_HOME": str(home), "PYTHONDONTWRITEBYTECODE": ""}
    start = time.perf_counter()
    command = [sys.executable, "-m", "jeux", *arguments.split()]
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True, stdin=subprocess.DEVNULL)
    return time.perf_counter() - start


def main() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        seconds("build --level 2", folder, folder / "warm")
        rows = (f"Élève {pupil};{201 + rank};{pupil % 300}\n" for pupil in range(1000) for rank in range(10))
        (folder / "school.csv").write_text("élève;énigme;réponse\n" + "".join(rows), encoding="utf-8")
        print("| Work | Command | Seconds |\n|---|---|---|")
        for rank, (work, arguments, cold) in enumerate(WORK):
            best = min(seconds(arguments, folder, folder / (f"{rank}-{run}" if cold else "warm")) for run in range(3))
            print(f"| {work} | `jeux {arguments}` | {best:.2f} |")


if __name__ == "__main__":
    main()
