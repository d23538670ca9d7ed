import os
import subprocess
import sys

import pytest

from jeux.cli.terminal import as_meant
from support import riddle, succeed, write, write_bank


def run(*arguments, typed=b"", **variables):
    """Our own code may not rely on the system's encoding for a file."""
    program = (
        "import sys, warnings; warnings.filterwarnings('error', category=EncodingWarning, module='jeux');"
        "from jeux.cli import main; sys.exit(main())"
    )
    command = [sys.executable, "-X", "warn_default_encoding", "-c", program, *arguments]
    done = subprocess.run(command, input=typed, env={**os.environ, **variables}, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("cp1252", "L’œuf <= ½ été ?"), ("cp850", "L'oeuf <= ½ été ?"), ("cp437", "L'oeuf ≤ ½ été ?")],
)
def test_a_sign_that_the_console_lacks_becomes_a_plainer_one(encoding, shown):
    bank = write_bank(riddle(title="L’œuf ≤ ½ été 🍎"))
    assert shown in run("list", "--bank", bank, PYTHONIOENCODING=encoding).decode(encoding)


def test_a_class_is_kept_and_marked_where_nothing_is_utf8():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    run("new", "a.yaml", "--lang", "fr", **ascii_only)
    run("check", "a.yaml", "--lang", "fr", **ascii_only)
    run("class", "import", write("a.csv", "Nom\nLéa\n"), "--level", "1", "--lang", "fr", **ascii_only)
    run("mark", write("b.csv", "élève;901\nLéa;zéro\n"), "--bank", "a.yaml", "--report", "c.csv", **ascii_only)
    assert [pupil["name"] for pupil in succeed("class", "list")["classes"][0]["pupils"]] == ["Léa"]


@pytest.mark.skipif(os.name == "nt", reason="its arguments are never bytes")
def test_a_terminal_that_types_latin_1_is_understood():
    succeed("class", "import", write("a.csv", "Nom\nTom\n"), "--level", 1)
    run("class", "pupil", "Tom", "--rename", "Noé".encode("latin-1"))
    assert [pupil["name"] for pupil in succeed("class", "list")["classes"][0]["pupils"]] == ["Noé"]


def test_a_stray_byte_on_standard_input_is_read_as_a_letter():
    program = "from jeux.cli.terminal import forgive_encodings; forgive_encodings(); print(ascii(input()))"
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    done = subprocess.run([sys.executable, "-c", program], input=b"z\xe9ro\n", env=environment, capture_output=True)
    assert done.stdout.strip() == rb"'z\xe9ro'"


@pytest.mark.parametrize(("system", "files"), [("Windows", ["[6] a.csv", "[6] b.csv"]), ("Linux", ["[6]*.csv"])])
def test_wildcards_are_expanded_where_the_shell_does_not(monkeypatch, system, files):
    monkeypatch.setattr("platform.system", lambda: system)
    for name in ("[6] b.csv", "[6] a.csv", "[6] c.txt"):
        write(name, "")
    assert as_meant(["mark", "[6]*.csv", "*.ods"]) == ["mark", *files, "*.ods"]
