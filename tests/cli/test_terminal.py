import io
import os
import subprocess
import sys
from contextlib import redirect_stdout

import pytest

from jeux.cli import main
from jeux.cli.screen import Screen
from jeux.cli.terminal import expand_wildcards, forgive_encodings
from jeux.core.problems import InputError
from support import riddle, succeed, write, write_bank


def run(*commands, status=0, **variables):
    """Runs the commands in a process where our own code may not rely on the system's encoding for a file."""
    program = (
        "import sys, warnings; warnings.filterwarnings('error', category=EncodingWarning, module='jeux');"
        "from jeux.cli import main; sys.exit(max(main(each.split()) for each in sys.argv[1:]))"
    )
    command = [sys.executable, "-X", "warn_default_encoding", "-c", program, *commands]
    done = subprocess.run(command, input=b"", env={**os.environ, **variables}, capture_output=True)
    assert done.returncode == status, done.stderr
    return done.stderr


def on_a_console(encoding, *arguments):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)) as console:
        assert main(list(map(str, arguments))) == 0
    return console.buffer.getvalue().decode(encoding)


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("cp1252", "L’œuf <= ½ été ?"), ("cp850", "L'oeuf <= ½ été ?"), ("cp437", "L'oeuf ≤ ½ été ?")],
)
def test_a_sign_that_the_console_lacks_becomes_a_plainer_one(encoding, shown):
    bank = write_bank(riddle(title="L’œuf ≤ ½ été 🍎"))
    assert shown in on_a_console(encoding, "list", "--bank", bank)


def test_a_class_is_kept_and_marked_where_nothing_is_utf8():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    write("a.csv", "Nom\nLéa\n")
    write("b.csv", "élève;901\nLéa;zéro\n")
    in_french = [f"{command} --lang fr" for command in ("new a.yaml", "check a.yaml", "class import a.csv --level 1")]
    run(*in_french, "mark b.csv --bank a.yaml --report c.csv", **ascii_only)
    assert [pupil["name"] for pupil in succeed("class", "list")["classes"][0]["pupils"]] == ["Léa"]


@pytest.mark.skipif(os.name == "nt", reason="its arguments are never bytes")
def test_an_argument_in_another_encoding_is_refused_and_not_guessed():
    said = run("class pupil Tom --rename Noé".encode("latin-1"), status=2, PYTHONUTF8="1")
    assert "A character of “No?” cannot be read" in said.decode()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_may_have_a_name_in_another_encoding():
    bank = write_bank(riddle(7), name=os.fsdecode("énigmes.yaml".encode("latin-1")))
    assert [each["number"] for each in succeed("list", "--bank", bank)["riddles"]] == [7]


@pytest.mark.parametrize("has_keyboard", [True, False])
def test_a_line_with_a_stray_byte_is_asked_again_or_refused(monkeypatch, capsys, has_keyboard):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"z\xe9ro\n0\n"), "utf-8"))
    monkeypatch.setattr(Screen, "has_keyboard", has_keyboard)
    forgive_encodings()
    if has_keyboard:
        assert Screen("en", False).ask("?") == "0"
        assert "“z?ro” cannot be read" in capsys.readouterr().out
    else:
        with pytest.raises(InputError, match="cannot be read"):
            Screen("en", False).ask("?")


def test_json_is_escaped_for_a_console_that_is_not_utf8():
    bank = write_bank(riddle(text="🍎 ≤ œ"))
    assert "\\u2264" in on_a_console("cp850", "list", "--bank", bank, "--json")


@pytest.mark.parametrize(("system", "files"), [("Windows", ["[6] a.csv", "[6] b.csv"]), ("Linux", ["[6]*.csv"])])
def test_wildcards_are_expanded_where_the_shell_does_not(monkeypatch, system, files):
    monkeypatch.setattr("platform.system", lambda: system)
    for name in ("[6] b.csv", "[6] a.csv", "[6] c.txt"):
        write(name, "")
    assert expand_wildcards(["mark", "[6]*.csv", "*.ods"]) == ["mark", *files, "*.ods"]
