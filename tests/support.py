"""Running `jeux` as a teacher does, on real files."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import yaml

from jeux.cli import main

ROOT = Path(__file__).resolve().parent.parent


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def jeux(*arguments):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = main([str(argument) for argument in arguments])
    return Run(status, out.getvalue(), err.getvalue())


def succeed(*arguments):
    run = jeux(*arguments, "--json")
    assert run.status == 0, run.out
    return run.json


def refused(*arguments):
    """The problems of a command that must exit with 1."""
    run = jeux(*arguments, "--json")
    assert run.status == 1, run.out
    return run.json["problems"]


def riddle(number=1, answer="1", **fields):
    return {"number": number, "level": 2, "text": "Combien ?", "answer": answer, "reward": {"strength": 1}, **fields}


def creature(number=1, **fields):
    return {"number": number, "name": "Troll", "points": 3, "needs": {"strength": 2}, **fields}


class _NoAliases(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True


def write_bank(*riddles, name="bank.yaml", creatures=()):
    content = {key: list(entries) for key, entries in (("riddles", riddles), ("creatures", creatures)) if entries}
    return write(name, yaml.dump(content, Dumper=_NoAliases, allow_unicode=True, sort_keys=False))


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path
