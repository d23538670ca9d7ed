import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from jeux.cli.app import command_tree
from support import ROOT, jeux, riddle, write, write_bank

TREE = command_tree("en")


def names(command=TREE, path=()):
    yield " ".join(path)
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from names(subcommand, (*path, name))


@pytest.mark.parametrize("name", list(names()))
def test_each_help_ends_with_examples_that_parse(name):
    examples = re.split(r"Examples?:\n", jeux(*name.split(), "--help").out)[1].strip().splitlines()
    assert examples
    for example in examples:
        assert example.strip().startswith(f"jeux {name}")
        command, (path, *words) = TREE, shlex.split(example)
        while hasattr(command, "commands"):
            name_typed, command, words = command.resolve_command(command.make_context(path, words[:1], obj="en"), words)
            path += f" {name_typed}"
        assert command.make_context("jeux", words).args == []


@pytest.mark.parametrize("arguments", ["--lang fr", "--help --lang fr", "class --lang=fr", "class --lang fr --help"])
def test_a_groups_help_can_be_asked_for_in_french(arguments):
    run = jeux(*arguments.split())
    assert (run.status, "Exemples" in run.out) == (0, True)


def test_the_version_is_the_projects():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert jeux("--version") == (0, f"jeux {version}\n", "")


@pytest.mark.skipif(os.name == "nt" or not shutil.which("bash"), reason="it needs bash")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("--", "--version --help"),
        ("class re", "report reprint rename"),
        ("build --bu", "--bundle"),
        ("build --level ''", "1 2 3 4"),
    ],
)
def test_bash_completes(typed, offered, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    tab = f'COMP_WORDS=(jeux {typed}); COMP_CWORD={len(typed.split())}; _jeux_completion jeux; echo "${{COMPREPLY[@]}}"'
    script = f"{jeux('completion', 'bash').out}\n{tab}"
    assert subprocess.run(["bash", "-c", script], capture_output=True, encoding="utf-8").stdout.strip() == offered


def test_the_shells_are_listed_when_none_is_named():
    assert "“SHELL” is missing. Choose among: bash, zsh, fish, powershell." in jeux("completion").err


@pytest.mark.parametrize("name", list(names()))
def test_french_help_has_no_english_placeholder_and_no_python_type(name):
    shown = jeux(*name.split(), "--lang", "fr", "--help").out
    french = "OPTIONS COMMANDE ARGUMENTS FICHIER DOSSIER CHEMIN FEUILLE RELEVÉ NOM NIVEAU"
    french += " HÉROS ÉLÈVES NUMÉROS SCORE LIGNE ÉLÈVE LETTRE"
    alike = "CODE DATE POINTS PDF JSON YAML CSV"
    assert set(re.findall(r"\b[A-ZÉÈ]{3,}\b", shown)) <= {*french.split(), *alike.split()}
    assert not re.search(r"<\w|\[\[|\{", shown)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("kit", "Did you mean “class kit”?"),
        ("--lang fr new", "Il manque «\xa0FICHIER\xa0»"),
        ("--lang=fr class kit", "pas encore de classe"),
        ("import liste.csv", "A list of pupils goes to “jeux class import”."),
        ("check liste.csv", "becomes a bank with “jeux import FILE”."),
        ("class import liste.csv", "Next, print a round with “jeux class kit”."),
    ],
)
def test_a_newcomer_is_told_what_to_type_next(typed, said):
    write("liste.csv", "Léa\nTom\n")
    run = jeux(*typed.split())
    assert said in run.out + run.err


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("biuld", "Did you mean “build”?"),
        ("build --papr a4", "Did you mean “--paper”?"),
        ("build --level 7", "Choose among: 1, 2, 3, 4."),
        ("build --sides both", "Choose among: long-edge, short-edge, fold, single."),
        ("build --out", "The option --out needs a value."),
        ("build --json=oui", "The option --json takes no value."),
        ("--json=1", "There is no option --json."),
        ("class kit --out --lang=fr --round", "L’option --round"),
        ("class biuld", "See “jeux class --help”."),
        ("simulate --rounds=", "The value of --rounds is not valid. Write a number from 1 to 9."),
        ("build 2", "“2” is not expected here."),
        ("new", "“FILE” is missing."),
        ("calibrate --sides fold", "Choose among: long-edge, short-edge."),
        ("build --level 7 --lang fr", "Choisissez parmi"),
    ],
)
def test_wrong_usage_is_explained(arguments, said):
    run = jeux(*arguments.split())
    assert (run.status, run.out) == (2, "")
    assert said in run.err


def test_the_language_follows_the_system_unless_asked(monkeypatch):
    bank = write_bank(riddle(7, level=9))
    monkeypatch.setenv("LANG", "fr_CA.UTF-8")
    assert "Énigme 7" in jeux("check", bank).err
    assert "Riddle 7" in jeux("check", bank, "--lang", "en").err
    assert all(words in jeux("build", "--help").out for words in ("Utilisation", "Exemple", "Affiche cette aide"))


def test_help_loads_nothing_heavy():
    script = "import sys; from jeux.cli import main; main(['--help']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split()
    assert "typer" in loaded
    assert not {"weasyprint", "sympy", "pikepdf", "jsonschema", "jinja2", "filelock"} & set(loaded)
    assert not [name for name in loaded if name.startswith("jeux.actions")]


@pytest.mark.parametrize("shell", ["zsh", "fish", "powershell"])
def test_each_shell_has_its_script(shell):
    assert f"complete_{shell}" in jeux("completion", shell).out
    assert jeux("--version").out.startswith("jeux ")
