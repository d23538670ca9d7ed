"""Commands stopped at a step. `JEUX_KILLS=36` is the long version: so many of each, half of them at any time."""

import io
import os
import re
import shlex
import signal
import subprocess
import sys
import time
import urllib.parse
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from random import Random
from threading import Timer

import pikepdf
import pytest
from mishaps.stored import files_in, in_the_class, strays, write_inputs

from jeux.actions.banks import own_bank_folder
from jeux.classroom.class_file import ClassFile, class_path
from jeux.classroom.saved_games import SavedTokenGame
from jeux.core.disk import NOTICE
from jeux.core.settings import read_settings
from support import jeux, succeed, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it sends signals, and reads /proc")

KILLS = int(os.environ.get("JEUX_KILLS", 0))
IS_LONG = KILLS > 0
UP_TO_THE_COMBAT = f"\n\n\nf\n{'+' * 10}\n{'+' * 7}---\n"
PLAY = "play --bank bank.yaml --class 6B --player Léa:2 --player Tom:2 --seed 1"
WORKS = {
    "kit": ("build --bank bank.yaml --riddles 201-204 --paper letter --out out", ""),
    "class kit": ("class kit --bank bank.yaml --class 6B --out out", ""),
    "mark": ("mark sheet.csv --bank bank.yaml --class 6B --report out/results.xlsx", ""),
    "import": ("class import list.csv --class 6B --level 2", ""),
    "play": (PLAY, UP_TO_THE_COMBAT + "\n" * 12),
    "quest": ("adventure play --class 6B --hero charretier --hero archer --seed 1", "\nf\n\n\n" + "dormir\n\n" * 4),
    **({"adventure kit": ("adventure build --quest 1 --out out", "")} if IS_LONG else {}),
}
SHORT_RUN = {
    "kit": ("SIGINT", 86),
    "class kit": ("SIGKILL", 160),
    "mark": ("SIGTERM", 70),
    "import": ("SIGKILL", 45),
    "play": ("SIGINT", 89),
    "quest": ("SIGKILL", 99),
    "serve": ("SIGKILL", 185),  # how it leaves on the other signals depends on how long its requests take
}
"""Each work gets one signal, at a step late enough for it to be writing. The long run counts the steps, and draws."""


@pytest.fixture(autouse=True)
def _a_class():
    write_inputs()
    succeed("class", "import", "first.csv", "--class", "6B", "--level", 2)
    succeed("calibrate", "--right", 2)


def start(command, number=0, step=0):
    victim = [sys.executable, Path(__file__).with_name("victim.py"), str(int(number)), str(step), *shlex.split(command)]
    pipe = subprocess.PIPE
    child = subprocess.Popen(victim, stdin=pipe, stdout=pipe, stderr=pipe, encoding="utf-8", start_new_session=True)
    assert child.stderr.readline() == "started\n"
    return child


def send(child, number):
    with suppress(ProcessLookupError):
        (os.killpg if number == signal.SIGINT else os.kill)(child.pid, number)


def finish(child, typed=""):
    """Waits for the child, and for every process that it started."""
    said = child.communicate(typed, timeout=300)[1]
    assert "Traceback" not in said, said
    deadline = time.monotonic() + 60
    while running_in(child.pid):
        assert time.monotonic() < deadline
        time.sleep(0.02)


def running_in(group):
    for status in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, its_group = status.read_text().rpartition(")")[2].split()[:3]
            if int(its_group) == group and state != "Z":
                return True
    return False


def kills(work, seconds):
    """Yields the signal of each kill, with its step or else its delay."""
    if not IS_LONG:
        name, step = SHORT_RUN[work]
        yield getattr(signal, name), step, 600
        return
    chance, steps = Random(work), int(Path("steps").read_text())
    for rank in range(KILLS):
        number = (signal.SIGKILL, signal.SIGINT, signal.SIGTERM)[rank % 3]
        yield (number, -1, chance.uniform(0, seconds)) if rank % 2 else (number, chance.randint(1, steps), 600)


def run_until_killed(command, number, step, delay, talk):
    child = start(command, number, step)
    (timer := Timer(delay, send, [child, number])).start()
    try:
        said = talk(child)
        assert IS_LONG or child.returncode in (-number, 128 + number), "it ended before its step in SHORT_RUN"
        return said
    finally:
        timer.cancel()
        if child.poll() is None:
            child.kill()
        print("signal", int(number), "step", step, "status", child.wait())


def go_back_to(earlier):
    """Puts these files back. Scratch folders stay, for the next run to remove."""
    for path in files_in("home") | files_in("out"):
        path.unlink()
    for path, content in earlier.items():
        write(path, content)


def check_output(earlier, names):
    now = files_in("out")
    has_notice = any(path.name == NOTICE for path in now)
    new = {path: content for path, content in now.items() if content != earlier.get(path) and path.name != NOTICE}
    assert {path for path in earlier if path.parts[0] == "out"} <= set(now)
    assert has_notice or len(new) in (0, len(names))
    for path, content in new.items():
        pikepdf.open(path).close() if path.suffix == ".pdf" else content.rindex(b"PK\5\6")
    return bool(new), has_notice


@pytest.mark.parametrize("work", WORKS)
def test_a_command_that_is_killed_loses_nothing(work, monkeypatch):
    """Steps are those of a run with a full cache, and delays those of a run with none."""

    def run_here():
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert jeux(*shlex.split(command)).status == 0

    (command, typed), earlier, before, began = WORKS[work], files_in("home"), in_the_class(), time.monotonic()
    run_here()
    names, after, seconds, cached = files_in("out"), in_the_class(), time.monotonic() - began, files_in("home/cache")
    earlier |= {path: b"earlier" for path in names if path.suffix == ".pdf"}
    if IS_LONG:
        go_back_to(earlier | cached)
        finish(child := start(command), typed)
        assert (child.returncode, strays()) == (0, [])
    for number, step, delay in kills(work, seconds):
        go_back_to(earlier | cached if step > 0 else earlier)
        run_until_killed(command, number, step, delay, lambda child: finish(child, typed))
        held, (is_new, has_notice) = in_the_class(), check_output(earlier, names)
        assert read_settings().offset == (2, 0)
        if typed:
            assert held["moves"] == after["moves"][: len(held["moves"])]
            succeed("games", "--class", "6B")
        else:
            assert held in (before, after)
        if work == "class kit" and not has_notice:
            assert held == after or not is_new
    go_back_to(earlier | files_in("home/cache"))
    run_here()
    assert (check_output(earlier, names), in_the_class()) == ((bool(names), False), after)
    assert not [each for each in strays() if (each / "files").exists()]


def post(address, path, **form):
    with closing(HTTPConnection(address, timeout=300)) as connection:
        kinds = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "application/json"}
        connection.request("POST", path, urllib.parse.urlencode(form), kinds)
        answer = connection.getresponse()
        return answer.status, answer.read()


def use_the_pages(child):
    """Uses the pages until they stop, and returns how many pupils, riddles and moves were said to be saved."""
    saved, revision = [0, 0, 0], SavedTokenGame(ClassFile(class_path("6B")), 1).revision
    with suppress(OSError, HTTPException, TypeError):
        address = re.search(r"127\.0\.0\.1:\d+", child.stdout.readline())[0]
        for rank in range(2):
            shown = post(address, "/classe/liste", pasted=("Gaspard", "Ophélie")[rank])[1].decode()
            sent = re.search(r'name="sent" value="(\w+)"', shown)[1]
            saved[0] += post(address, "/classe/liste", sent=sent, taken=0, save="")[0] == 303
            if IS_LONG and rank:
                post(address, "/imprimer", level=2)
            saved[1] += post(address, "/ecrire", text=f"Combien font {rank} et 2 ?", answer=rank + 2)[0] == 303
            for move in ("turn-up", "roll", "place-all"):
                saved[2] += post(address, "/jouer/parties/1/coups", move=move, revision=revision + saved[2])[0] == 200
        send(child, signal.SIGTERM)
    finish(child)
    return saved


def test_the_pages_keep_all_that_they_said_was_saved(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(UP_TO_THE_COMBAT))
    succeed(*shlex.split(PLAY))
    command, earlier, before = "serve --no-browser --port 0 --bank bank.yaml --class 6B", files_in("home"), counts()
    began = time.monotonic()
    if IS_LONG:
        assert min(use_the_pages(start(command))) >= 2
        assert strays() == []
    for kill in kills("serve", time.monotonic() - began):
        go_back_to(earlier)
        saved = run_until_killed(command, *kill, use_the_pages)
        assert IS_LONG or min(saved) >= 1
        assert all(0 <= now - was - said <= 1 for now, was, said in zip(counts(), before, saved, strict=True))
        if counts()[1]:
            succeed("check", own_bank_folder())


def counts():
    held = in_the_class()
    return len(held["pupils"]), len(list(own_bank_folder().glob("*.yaml"))), len({row[1] for row in held["moves"]})
