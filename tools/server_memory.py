"""This script measures the memory of `jeux serve`, on Linux, over a long session in Écrire or over a mixed day.

uv run tools/server_memory.py previews 600
uv run tools/server_memory.py day 6
"""

import csv
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import urlopen

JEUX = [sys.executable, "-m", "jeux"]
NAMES = [
    f"{first}{last}" for first in ("Ana", "Élo", "Mi", "No") for last in ("bel", "dine", "lan", "mie", "ra", "sha")
]
NAMES += ["محمد علي", "李小龙", "김민준", "ᐃᓄᒃ"]
PRINTER = {"paper": "a4", "sides": "long-edge"}


class Server:
    """This uses a running `jeux serve` as a browser would, and counts the processes that it has started with it."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._pid, self._tickets, self._most = process.pid, count(), 0
        self._address = re.search(r"http://[\d.:]+", process.stdout.readline())[0]

    def ask(self, path: str, **form: object) -> bytes:
        with urlopen(self._address + path, urlencode(form, doseq=True).encode() if form else None) as reply:
            self._landed = reply.url
            return reply.read()

    def print(self, path: str, **form: object) -> None:
        """Starts a job and waits for it. One that makes no PDF would spoil the measure, so it stops the run."""
        self.ask(path, ticket=next(self._tickets), **PRINTER, **form)
        page, job = self._landed.removeprefix(self._address), re.search(r"travail=(\w+)", self._landed)[1]
        while json.loads(self.ask(f"/travaux/{job}"))["running"]:
            self._most = max(self._most, self._with_its_processes())
            time.sleep(0.3)
        if f"/travaux/{job}/fichiers/".encode() not in self.ask(page):
            sys.exit(f"{path} printed nothing")

    def preview(self, times: int) -> None:
        for n in (next(self._tickets) for _ in range(times)):
            text = f"Inès a {n} billes 🔴 de plus que Lou, qui en a 7. Combien Inès en a-t-elle ?"
            proof = {"proof": "calculation", "calculation": f"{n} + 7"}
            self.ask(
                "/ecrire/apercu", number=901, level=1 + n % 4, title="Les billes", text=text, answer=n + 7, **proof
            )

    def report(self, step: str) -> None:
        now, alone = self._with_its_processes(), mebibytes(self._pid, "VmHWM")
        self._most = max(self._most, now, alone)
        print(f"{step:24} {now:4} MiB; at most {alone} in the server, and {self._most} with its workers", flush=True)

    def _with_its_processes(self) -> int:
        return sum(mebibytes(pid, "VmRSS") for pid in family(self._pid))


def family(pid: int) -> list[int]:
    """Lists a process and all those under it."""
    children = []
    with suppress(OSError):  # it has just ended
        children = [int(n) for file in Path(f"/proc/{pid}/task").glob("*/children") for n in file.read_text().split()]
    return [pid, *(each for child in children for each in family(child))]


def mebibytes(pid: int, key: str) -> int:
    """Returns that line of a process's status, or 0 if it has just ended."""
    with suppress(OSError):
        if found := re.search(rf"{key}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text()):
            return int(found[1]) // 1024
    return 0


def command(*arguments: object) -> dict:
    return json.loads(subprocess.check_output([*JEUX, *map(str, arguments), "--json"]))


def mark(number: int) -> None:
    """Marks every answer of that round."""
    held = next(each for each in command("class", "rounds")["rounds"] if each["round"] == number)
    with Path("answers.csv").open("w", encoding="utf-8", newline="") as file:
        rows = ((pupil["name"], n, "+-"[n % 2]) for pupil in held["pupils"] for n in pupil["riddles"])
        csv.writer(file).writerows([("pupil", "riddle", "answer"), *rows])
    command("mark", "answers.csv", "--round", number)


def lesson(server: Server, number: int) -> None:
    """Prints a round, its slips, the progress, four kits and the adventure, then previews 40 riddles."""
    ink = "low" if number % 2 else "colour"
    server.print("/classe/manches", after=number - 1, preview=1, ink=ink)
    server.print("/classe/manches", after=number - 1, ink=ink)
    server.report(f"{number}: round")
    mark(number)
    server.print(f"/corriger/{number}/billets", ink=ink)
    server.print("/classe/progres/pdf", ink=ink)
    server.report(f"{number}: slips, progress")
    server.print("/imprimer", level=[1, 2, 3, 4], batch=f"B{number}", ink=ink)
    for level in range(1, 5):
        server.ask(f"/imprimer/cartes/{level}01.png?level={level}&batch=B{number}&ink={ink}")
    server.report(f"{number}: kit of 4 levels")
    server.print("/imprimer/aventure", quest=[1, 2, 3], ink=ink)
    server.report(f"{number}: adventure")
    server.preview(40)
    server.report(f"{number}: 40 previews")


def main(kind: str, times: int) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.chdir(home)
        os.environ |= {"JEUX_HOME": home, "PYTHONUNBUFFERED": "1"}
        Path("class.txt").write_text("".join(f"{name};{1 + n % 4}\n" for n, name in enumerate(NAMES)), "utf-8")
        command("class", "import", "class.txt")
        with subprocess.Popen(
            [*JEUX, "serve", "--no-browser", "--port", "0"], stdout=subprocess.PIPE, text=True
        ) as run:
            try:
                server = Server(run)
                if kind == "day":
                    for number in range(1, times + 1):
                        lesson(server, number)
                else:
                    for done in range(50, times + 1, 50):
                        server.preview(50)
                        server.report(f"{done} previews")
            finally:
                run.terminate()


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
