"""Disks that are full, files that are read-only or held, and outputs that close."""

import errno
import io
import json
import os
import re
import shlex
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path

import pytest
from mishaps.stored import files_in, in_the_class, strays, write_inputs

from jeux.classroom.class_file import ClassFile, class_path
from jeux.cli import main
from jeux.core.folders import cache_folder
from jeux.web.app import create_app
from support import ROOT, jeux, refused, succeed, write

posix = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX's limits, modes or pipes")

KIT = "build --bank bank.yaml --riddles 201-204 --out out"
CLASS_KIT = "class kit --bank bank.yaml --class 6B --count 2 --out out"
IMPORT = "class import list.csv --class 6B"
MARK = "mark sheet.csv --bank bank.yaml --class 6B"
PLAY = "play --bank bank.yaml --class 6B --player Léa:2 --player Tom:2"
QUEST = "adventure play --class 6B --hero charretier --hero archer"
TEMPLATE = "mark --template out/sheet.xlsx --bank bank.yaml --level 2"
READ_ONLY = """
import json, os, sys
sys.path.append(sys.argv[1])
from support import jeux
for paths, command in json.loads(sys.argv[2]):
    for path in paths:
        os.chmod(path, 0o555)
    print(json.dumps(jeux(*command.split())))
    for path in paths:
        os.chmod(path, 0o755)
"""


@pytest.fixture(autouse=True)
def _a_class(monkeypatch):
    write_inputs()
    succeed("class", "import", "first.csv", "--class", "6B", "--level", 2)
    monkeypatch.setattr("sys.stdin", io.StringIO())


@contextmanager
def room_for(size):
    """No file grows past that size: the system itself refuses the write."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def nothing_changes():
    before = in_the_class(), files_in("out")
    yield
    assert (in_the_class(), files_in("out"), strays()) == (*before, [])


@contextmanager
def held(kind):
    with closing(sqlite3.connect(class_path("6B"), isolation_level=None)) as other:
        other.execute(f"BEGIN {kind}")
        other.execute("SELECT * FROM pupils").fetchall()
        yield


def said(command):
    (problem,) = refused(*shlex.split(command))
    return problem["message"]


def apart(command, **streams):
    """Runs the command in a process of its own."""
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    command = [sys.executable, "-m", "jeux", *shlex.split(command)]
    return subprocess.run(command, encoding="utf-8", check=False, **streams)


def obeying_modes(*cases):
    """Runs each command with its paths read-only, in one process where root gives up its right to ignore modes."""
    prefix = ["setpriv", "--bounding-set=-dac_override"] if os.getuid() == 0 else []
    if prefix and (not shutil.which("setpriv") or subprocess.run([*prefix, "true"], check=False).returncode):
        pytest.skip("root cannot give up its rights here")
    command = [*prefix, sys.executable, "-c", READ_ONLY, str(ROOT / "tests"), json.dumps(cases)]
    return map(json.loads, subprocess.check_output(command, stdin=subprocess.DEVNULL).splitlines())


@posix
@pytest.mark.parametrize("command", [IMPORT, MARK, PLAY, QUEST, TEMPLATE, "calibrate --right 1", "new out/a.yaml"])
def test_with_no_room_nothing_changes_and_the_next_run_works(command):
    with nothing_changes(), room_for(10):
        assert "larger than this disk or account allows" in said(command)
    assert jeux(*shlex.split(command)).status == 0


@posix
@pytest.mark.usefixtures("warm_cache", "two_documents")
def test_a_kit_that_finds_no_room_leaves_the_earlier_one_whole():
    succeed(*shlex.split(KIT))
    largest = max(map(len, files_in("out").values()))
    with nothing_changes(), room_for(largest * 9 // 10):
        assert "Libérez" in said(f"{KIT} --sides fold --lang fr")


@pytest.mark.usefixtures("warm_cache", "no_combat_sheets")
def test_a_round_that_cannot_be_stored_leaves_no_sheets_to_hand_out(monkeypatch):
    monkeypatch.setattr("jeux.classroom.class_file._SECONDS_TO_WAIT", 0)
    with nothing_changes(), held("DEFERRED"):  # a reader lets it begin, and stops its commit
        assert "Another program" in said(CLASS_KIT)


@pytest.mark.parametrize("command", ["mark sheet.csv", "class list", "class rounds", "games", IMPORT, PLAY])
def test_a_class_that_is_held_is_not_taken_for_one_that_is_absent(command, monkeypatch):
    monkeypatch.setattr("jeux.classroom.class_file._SECONDS_TO_WAIT", 0)
    with nothing_changes(), held("EXCLUSIVE"):
        assert "Another program" in said(command)


def test_opening_a_class_keeps_the_lock_that_another_thread_has_on_it():
    write_too = f"import sqlite3; sqlite3.connect({str(class_path('6B'))!r}, timeout=0).execute('BEGIN IMMEDIATE')"
    with ClassFile(class_path("6B")).writing():
        ClassFile(class_path("6B"))
        assert b"locked" in subprocess.run([sys.executable, "-c", write_too], capture_output=True, check=False).stderr


@posix
def test_what_is_read_only_is_named():
    cases = [
        ("out", TEMPLATE, "You may not write in its folder"),
        ("out", "new out/deeper/a.yaml --lang fr", "pas le droit d’écrire dans son dossier"),
        ("home", "calibrate --right 1", "You may not write in its folder"),
        ("home/classes", IMPORT, "You may not write in its folder"),
        ("home/classes", "class import list.csv --class 5A", "You may not write in its folder"),
        ("home/classes/6b.jeux", f"{MARK} --lang fr", "Ce fichier est en lecture seule"),
    ]
    Path("out").mkdir()
    with nothing_changes():
        runs = obeying_modes(*(([path], command) for path, command, _ in cases))
    for (_, command, words), (status, _, err) in zip(cases, runs, strict=True):
        assert (status, words in err) == (1, True), (command, err)


@posix
def test_a_read_only_home_still_lets_a_teacher_mark_and_read():
    home = [*map(str, Path("home").rglob("*")), "home"]
    runs = obeying_modes((home, "mark sheet.csv --bank bank.yaml"), (home, "class list"))
    assert [(status, "Léa Roy" in out) for status, out, _ in runs] == [(0, True)] * 2


@pytest.mark.parametrize(
    ("path", "command"), [("home/settings.json", "calibrate --right 1"), ("6B.jeux", f"{IMPORT}.jeux")]
)
def test_a_folder_in_the_place_of_a_file_is_named(path, command):
    Path(path).mkdir()
    assert "A folder stands where a file is needed" in said(command)


@pytest.mark.usefixtures("two_documents")
def test_a_build_needs_no_cache_and_leaves_no_temporary_file():
    write(cache_folder(), "a file in its place")
    assert len(succeed(*shlex.split(KIT))["files"]) == 2
    assert strays() == []


def test_a_layout_with_no_room_for_its_fonts_names_the_temporary_folder(monkeypatch, temporary):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("weasyprint.text.fonts.mkdtemp", full)
    (problem,) = refused(*shlex.split(KIT))
    assert (problem["file"], "folder for temporary files is full" in problem["message"]) == (str(temporary), True)


def test_a_spreadsheet_needs_no_temporary_file(monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", "nowhere")
    assert succeed(*shlex.split(TEMPLATE))["riddles"]


@posix
@pytest.mark.parametrize("more", ["", "--json"])
def test_a_reader_that_leaves_stops_none_of_the_work(more):
    reader, writer = os.pipe()
    os.close(reader)
    run = apart(f"{MARK} --report out/results.csv {more}", stdout=writer)
    os.close(writer)
    assert (run.returncode, run.stderr, len(in_the_class()["answers"])) == (0, "", 9)
    assert "Léa Roy" in Path("out/results.csv").read_text("utf-8")


@pytest.mark.parametrize("more", [[], ["--json"]])
def test_a_command_works_with_no_output_at_all(more):
    with redirect_stdout(None), redirect_stderr(None):
        assert main([*shlex.split(IMPORT), *more]) == 0
    assert len(in_the_class()["pupils"]) == 8


@posix
def test_a_game_that_nobody_reads_is_saved_and_left():
    reader, writer = os.pipe()
    os.close(reader)
    run = apart(PLAY, stdout=writer, stdin=None, input="\n" * 99)
    os.close(writer)
    assert (run.returncode, run.stderr, in_the_class()["moves"]) == (0, "", [])


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a device that is always full")
@pytest.mark.parametrize("command", ["class list", "class list --json", "--help"])
def test_an_output_that_cannot_be_kept_is_a_problem(command):
    with Path("/dev/full").open("w") as full:
        run = apart(command, stdout=full)
    assert (run.returncode, run.stderr.count("\n"), "The disk is full" in run.stderr) == (1, 1, True), run.stderr


@posix
@pytest.mark.parametrize(
    ("path", "form", "typed"),
    [("/classe/liste", {"pasted": "Gaspard"}, "Gaspard"), ("/ecrire", {"text": "Et 2 ?", "answer": "2"}, "Et 2")],
)
@pytest.mark.usefixtures("warm_cache")
def test_a_page_that_finds_no_room_says_so_and_keeps_what_was_typed(path, form, typed):
    app = create_app("6B")
    if "pasted" in form:
        sent = re.search(r'name="sent" value="(\w+)"', app.test_client().post(path, data=form).text)[1]
        form = {"sent": sent, "taken": 0, "save": ""}
    with nothing_changes(), closing(app.extensions["jobs"]), room_for(10):
        answer = app.test_client().post(path, data=form)
    assert (answer.status_code, "Libérez" in answer.text, typed in answer.text) == (422, True, True)
