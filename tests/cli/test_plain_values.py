import subprocess
import sys

import typer

from jeux.cli import app
from support import write

TYPED = [
    *("", " ", "2", "-3", "0,5", "60%", "99999999999", "201-203,7", "2027-01-12", "Léa:2", "a\tb", "a\0", "\udce9"),
    *("fr", "FR", "a4", "Letter", "fold", "logic", "bash", "true", ".", "~", "-", "a.csv", "a.csv/b", "x" * 300),
]


def parameters(command):
    yield from ((command, each) for each in command.get_params(typer.Context(command)))
    for subcommand in getattr(command, "commands", {}).values():
        yield from parameters(subcommand)


def outcomes():
    for command, parameter in parameters(app.command_tree("en")):
        several = parameter.multiple or parameter.nargs == -1
        for value in (None, parameter.default, *([typed, typed] if several else typed for typed in TYPED)):
            try:
                found = parameter.get_runtime_param().coerce(value, param=parameter, ctx=typer.Context(command))
            except typer.BadParameter as error:
                found = error.message
            yield command.name, parameter.name, value, type(found), repr(found)


def test_every_option_reads_every_value_as_typer_does(monkeypatch):
    write("a.csv", "")
    plain = list(outcomes())
    monkeypatch.setattr(app, "convert_plainly", lambda command: None)
    assert len(plain) > 5000
    assert plain == list(outcomes())


def test_an_ordinary_command_does_without_pydantic():
    script = "import sys; from jeux.cli import main; print(main(), 'pydantic' in sys.modules)"
    arguments = ["calibrate", "--paper", "a4", "--out", "here", "--right", "1", "--lang", "fr"]
    done = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == "0 False"
