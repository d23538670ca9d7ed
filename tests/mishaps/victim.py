"""`victim.py SIGNAL STEP ARGUMENTS...` is `jeux ARGUMENTS...`, which gets that signal just before that step.

A step changes a folder, or is an SQL statement that writes. With a STEP of 0 they are only counted.
"""

import os
import signal
import sqlite3
import sys
from functools import partial
from itertools import count
from pathlib import Path

import filelock  # noqa: F401 (it makes and removes a folder as it loads, and those are no steps of ours)

from jeux.cli import main

EVENTS = {"os.rename", "os.link", "os.remove", "os.rmdir", "os.mkdir"}


def step():
    if next(steps) == fatal:
        os.kill(0 if number == signal.SIGINT else os.getpid(), number)  # Ctrl-C reaches the workers too


class Connection(sqlite3.Connection):
    def execute(self, statement, *values):
        if statement.lstrip().startswith(("INSERT", "UPDATE", "DELETE", "CREATE")):
            step()
        return super().execute(statement, *values)

    def commit(self):
        if self.total_changes:
            step()
        super().commit()


if __name__ == "__main__":  # a worker loads this script too
    number, fatal, steps = int(sys.argv.pop(1)), int(sys.argv.pop(1)), count(1)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
    sys.dont_write_bytecode = True
    sqlite3.connect = partial(sqlite3.connect, factory=Connection)
    sys.addaudithook(lambda event, _: event in EVENTS and step())
    print("started", file=sys.stderr, flush=True)
    status = main()
    if not fatal:
        Path("steps").write_text(str(next(steps) - 1))
    sys.exit(status)
