"""Workers start only in a program that allows them, so each test runs a small program of its own."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from textwrap import dedent, indent

import pytest

from jeux.core.workers import usable_cores, worker_pool
from support import write

PROGRAM = """
import os, signal, sys, tempfile
from jeux.core.workers import allow_workers, worker_pool

def work_for_ever():
    tempfile.mkstemp()
    print("working", flush=True)
    while True:
        pass

def die_in_a_worker(parent):
    return "done here" if os.getpid() == parent else os._exit(1)

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    allow_workers()
"""
posix = pytest.mark.skipif(os.name != "posix", reason="it sends signals")


def start(body):
    """Its workers share its output, which therefore ends only when they have all ended."""
    script = write("program/main.py", PROGRAM + indent(dedent(body), "    "))
    Path("temporary").mkdir()
    env, pipe = {**os.environ, "TMPDIR": str(Path("temporary").resolve())}, subprocess.PIPE
    command = [sys.executable, script]
    return subprocess.Popen(command, stdout=pipe, stderr=pipe, env=env, text=True, start_new_session=True)


def test_a_program_that_has_not_allowed_workers_does_its_tasks_itself():
    with worker_pool(2) as workers:
        assert (workers.submit(os.getpid).result(), usable_cores()) == (os.getpid(), 1)


def test_a_worker_does_the_tasks_and_the_caller_does_those_that_fail_there():
    write("signal.py", "raise SystemExit('a file of the teacher was imported')")
    program = start("""
        with worker_pool(1) as workers:
            first = workers.submit(os.getpid).result()
            try:
                workers.submit(int, "sept").result()
            except ValueError as error:
                print("sept" in str(error))
            print(os.getpid() != first == workers.submit(os.getpid).result())
            print(workers.submit(die_in_a_worker, os.getpid()).result())
            print(workers.submit(os.getpid).result() == os.getpid())
    """)
    assert program.communicate(timeout=300) == ("True\nTrue\ndone here\nTrue\n", "")


def test_shipped_riddles_are_judged_alike_with_a_worker_and_with_none():
    """A few files show how the work is shared. `test_content.py` proves them all."""
    program = start("""
        from dataclasses import replace
        from jeux.actions import check

        opened = check.open_bank(["builtin"])
        check.open_bank = lambda _: replace(opened, unread=opened.unread[:20])
        for cores in (2, 1):
            os.cpu_count = lambda: cores
            os.environ["JEUX_HOME"] = f"home-{cores}"
            checked = check.check_bank()
            print(ascii((list(checked.statuses.items()), checked.problems, checked.warnings, list(checked.quests))))
            print(len(checked.statuses), len(checked.bank.riddles), len(checked.quests))
    """)
    out, err = program.communicate(timeout=300)
    shared, counts, *alone = out.splitlines()
    assert (alone, counts, err) == ([shared, counts], "20 20 3", "")


@posix
@pytest.mark.parametrize("send", [os.kill, getattr(os, "killpg", None)], ids=["to the program", "to its workers too"])
def test_ctrl_c_stops_the_workers_in_silence_and_leaves_no_file(send):
    program = start("""
        try:
            with worker_pool(1) as workers:
                tasks = [workers.submit(work_for_ever), *(workers.submit(len, bytes(2**20)) for _ in range(5))]
                tasks[0].result()
        except KeyboardInterrupt:
            sys.exit(130)
    """)
    assert program.stdout.readline() == "working\n"
    send(program.pid, signal.SIGINT)
    assert (program.communicate(timeout=300)[1], program.returncode) == ("", 130)
    assert list(Path("temporary").iterdir()) == []


@posix
def test_ctrl_c_is_silent_while_the_workers_start():
    program = start("""
        try:
            with worker_pool(1) as workers:
                workers.submit(tuple)
                os.killpg(0, signal.SIGINT)
                while True:
                    pass
        except KeyboardInterrupt:
            sys.exit(130)
    """)
    assert (program.communicate(timeout=300), program.returncode) == (("", ""), 130)


def test_no_worker_outlives_a_program_that_is_killed():
    program = start("""
        with worker_pool(2) as workers:
            task, _ = workers.submit(work_for_ever), workers.submit(tuple).result()
            task.result()
    """)
    assert program.stdout.readline() == "working\n"
    program.kill()
    assert "Traceback" not in program.communicate(timeout=300)[1]
