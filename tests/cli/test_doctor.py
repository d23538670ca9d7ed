import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from jeux.classroom.class_file import class_path
from jeux.printing.fonts import FACES
from support import ROOT, jeux, succeed, write

pytestmark = pytest.mark.usefixtures("cold_cache")


def failed(document):
    return [each["check"] for each in document["checks"] if not each["ok"]]


def stored():
    return {path: path.read_bytes() for path in Path("home").rglob("*") if path.is_file()}


def test_a_new_installation_is_well_and_nothing_is_created():
    found = succeed("doctor")
    assert {"pango", "fonts", "page", "cache-folder", "settings", "class"} <= {c["check"] for c in found["checks"]}
    assert (failed(found), list(Path().iterdir())) == ([], [])
    assert "Tout va bien" in jeux("doctor", "--lang", "fr").out


def test_classes_are_counted_and_an_old_file_is_not_brought_up_to_date():
    succeed("class", "import", write("a.csv", "Nom\nLéa\nTom\n"), "--class", "6B", "--level", 1)
    with closing(sqlite3.connect(class_path())) as old:
        old.executescript((ROOT / "src/jeux/classroom/format-1.sql").read_text("utf-8"))
        old.executescript(f"PRAGMA user_version = 1; PRAGMA application_id = {int.from_bytes(b'jeux')}")
    before = stored()
    found = [each["found"] for each in succeed("doctor")["checks"] if each["check"] == "class"]
    assert found == [f"{class_path()}: 0 pupils", f"{class_path('6B')}: 2 pupils"]
    assert stored() == before


@pytest.mark.parametrize(
    ("file", "check", "fix"),
    [
        ("home/class.jeux", "class", "from a backup"),
        ("home/settings.json", "settings", "delete it"),
        ("home/cache", "cache-folder", "JEUX_HOME"),
    ],
)
def test_what_is_damaged_is_named_with_its_fix_and_left_alone(file, check, fix):
    write(file, "damaged")
    run = jeux("doctor", "--json")
    (problem,) = run.json["problems"]
    assert (run.status, failed(run.json), problem["file"]) == (1, [check], str(Path(file).absolute()))
    assert fix in problem["message"]
    assert stored() == {Path(file): b"damaged"}


def test_a_class_that_is_named_must_exist():
    run = jeux("doctor", "--class", "6C", "--json")
    assert (failed(run.json), stored()) == (["class"], {})


def test_a_damaged_font_is_named(monkeypatch):
    monkeypatch.setattr("jeux.printing.checkup.FACES", [replace(FACES[0], file=write("Lexend.ttf", "damaged"))])
    found = jeux("doctor", "--json").json
    assert (failed(found), found["problems"][0]["file"]) == (["fonts"], "Lexend.ttf")


def test_a_font_that_pango_replaces_in_silence_is_noticed(monkeypatch):
    monkeypatch.setattr("jeux.printing.fonts.Face.cut", lambda *_: b"no font")
    assert failed(jeux("doctor", "--json").json) == ["page"]


@pytest.mark.parametrize(
    ("module", "error", "check", "fix"),
    [("weasyprint", "OSError", "pango", "pango"), ("uharfbuzz", "ImportError", "libraries", "Install jeux again")],
)
def test_the_rest_is_checked_when_a_library_is_missing(module, error, check, fix):
    write(f"broken/{module}.py", f"raise {error}('cannot load library')")
    command = [sys.executable, "-m", "jeux", "doctor", "--json"]
    run = subprocess.run(command, env={**os.environ, "PYTHONPATH": "broken"}, capture_output=True)
    found = json.loads(run.stdout)
    assert (run.returncode, failed(found), found["checks"][-1]["check"]) == (1, [check], "class")
    assert fix in found["problems"][0]["message"]
