"""`jeux backup` and `jeux restore`"""

import json
import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest
from rounds import small_round

from classes import NAMES, a_class
from jeux.actions.classes import safety_copies
from jeux.actions.classes.pupils import class_pupils
from jeux.actions.classes.rounds import class_rounds
from jeux.actions.restore import planned_restore, restore_parts
from jeux.classroom.class_file import ClassFile, digest
from jeux.core.folders import data_folder
from jeux.core.problems import StaleError
from jeux.core.settings import read_settings, remember_batch, save_settings
from support import ROOT, jeux, refused, succeed, write

OWN = {
    "riddles/901.yaml": b"a",
    "riddles/dessins/é.png": b"\x89",
    "removed-riddles/9.yaml": b"b",
    "quests/q.yaml": b"c",
}


def classes():
    return {each["name"]: [pupil["name"] for pupil in each["pupils"]] for each in succeed("class", "list")["classes"]}


def stored():
    files = (path for path in data_folder().rglob("*") if path.is_file())
    return {path: digest(ClassFile(path)) if path.suffix == ".jeux" else path.read_bytes() for path in files}


def altered(backup, change):
    with ZipFile(backup) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    listing = json.loads(members["backup.json"])
    change(members, listing)
    with ZipFile("altered.zip", "w") as archive:
        for name, content in (members | {"backup.json": json.dumps(listing)}).items():
            archive.writestr(name, content)
    return "altered.zip"


@pytest.fixture
def backup():
    a_class(["Léa"]), a_class(["Max"], None), a_class(["Zoé"], Path("stick/7C.jeux"))
    for name, content in OWN.items():
        write(data_folder() / name, content)
    save_settings(paper="letter", offset=[1, 2], batches=["NOV"])
    return succeed("backup")["backup"]


@pytest.fixture
def later_work(backup):
    a_class(["Tom"]), a_class(["Noé"], None)
    write(data_folder() / "riddles/901.yaml", "better")


def test_everything_comes_back_on_another_computer(backup, monkeypatch):
    before = classes()
    shutil.rmtree("stick")
    monkeypatch.setenv("JEUX_HOME", "other")
    assert succeed("restore", backup)["safety_copy"] is None
    assert (classes(), {name: (data_folder() / name).read_bytes() for name in OWN}) == (before, OWN)
    settings = read_settings()
    assert (settings.paper, settings.offset, settings.batches, settings.classes) == ("letter", (1, 2), ("NOV",), ())
    assert (succeed("restore", backup)["restored"], Path("stick").exists()) == ([], False)


def test_todays_work_is_named_before_it_is_lost_and_the_safety_copy_brings_it_back():
    file = a_class(NAMES[:2])
    small_round(file)
    backup, then = succeed("backup", "a.zip")["backup"], digest(file)
    succeed("class", "scores", "Léa:5")
    small_round(a_class(["Max"]))
    today, asked = digest(file), jeux("restore", backup)
    assert (asked.status, "--yes" in asked.err, digest(file)) == (1, True, today)
    assert all(loss in asked.out for loss in ("Round 1: what was noted since on 1 sheet", "Round 2 is lost", ": Max."))
    safety_copy = succeed("restore", backup, "--yes")["safety_copy"]
    assert digest(file) == then
    assert small_round(file).number == 3  # the sheets of round 2 may lie about
    succeed("restore", safety_copy, "--yes")
    assert digest(file) == today


def test_what_the_backup_does_not_hold_stays(backup, later_work):
    a_class(["Sami"], "5A")
    newer = write(data_folder() / "riddles/902.yaml", "new")
    remember_batch("DEC")
    succeed("restore", backup, "--yes")
    assert classes() == {"Ma classe": ["Max"], "5A": ["Sami"], "6B": ["Léa"], "7C": ["Zoé"]}
    assert (newer.exists(), newer.with_stem("901").read_bytes()) == (True, b"a")
    assert read_settings().batches == ("NOV", "DEC")


@pytest.mark.parametrize("name", ["6B", "7C"])
def test_a_damaged_class_is_restored_alone(backup, later_work, name):
    Path(succeed("class", "list", "--class", name)["classes"][0]["class"]).write_text("bonjour")
    assert "keep your earlier" in succeed("backup", "second.zip")["warnings"][0]["message"]
    assert "earlier one" in succeed("restore", "second.zip")["warnings"][0]["message"]
    succeed("restore", backup, "--class", name, "--yes")
    assert (classes()[name], classes()["Ma classe"]) == (["Léa" if name == "6B" else "Zoé"], ["Max", "Noé"])
    assert (succeed("class", "list")["warnings"], len(classes())) == ([], 3)


def test_a_class_is_recognised_under_a_new_name_and_no_two_get_the_same(backup):
    succeed("class", "rename", "5B", "--class", "6B")
    a_class(["Tom"], "5B"), a_class(["Sami"], "6B")
    succeed("restore", backup, "--yes")
    assert (classes()["5B"], classes()["6B"], len(classes())) == (["Léa"], ["Sami"], 4)


def test_another_class_of_the_same_name_is_replaced_only_after_a_warning(backup):
    succeed("class", "delete", "--class", "6B", "--yes")
    a_class(["Sami"])
    assert "another class has this name" in jeux("restore", backup).out
    succeed("class", "rename", "6C", "--class", "6B")
    succeed("restore", backup)
    assert (classes()["6B"], classes()["6C"]) == (["Léa"], ["Sami"])


def test_a_plain_copy_of_an_older_class_file_is_restored():
    copy = shutil.copy(ROOT / "tests/classroom/fixtures/format-2.jeux", "copy.jeux")
    content = Path(copy).read_bytes()
    succeed("restore", copy)
    assert Path(copy).read_bytes() == content
    restored, original = ClassFile(data_folder() / "classes/copy.jeux"), ClassFile(Path(copy))
    assert (class_rounds(restored), class_pupils(restored)) == (class_rounds(original), class_pupils(original))


FAULTS = {
    "a class is missing": (lambda members, listing: members.pop("classes/2.jeux"), "damaged"),
    "a class is damaged": (lambda members, listing: members.update({"classes/2.jeux": b"x"}), "“6B” cannot be opened"),
    "bad settings": (lambda members, listing: members.update({"settings.json": b'{"paper": 3}'}), "damaged"),
    "a bad list": (lambda members, listing: listing.update(classes=[None]), "damaged"),
    "newer": (lambda members, listing: listing.update(format=2), "newer release"),
    "a file elsewhere": (
        lambda members, listing: (members.update({"riddles/../x": b""}), listing["files"].append("riddles/../x")),
        "damaged",
    ),
}


@pytest.mark.parametrize(("fault", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_bad_backup_changes_nothing(backup, later_work, fault, cause):
    before = stored()
    assert cause in refused("restore", altered(backup, fault), "--yes")[0]["message"]
    assert stored() == before


def test_what_is_no_whole_backup_is_refused(backup):
    content = Path(backup).read_bytes()
    for sent, cause in ((content[:-200], "damaged"), (b"Nom\nLea", "not a backup"), (b"", "not a backup")):
        assert cause in refused("restore", write("sent.zip", sent))[0]["message"]
    assert "already exists" in refused("backup", backup)[0]["message"]
    assert "no class “5A”" in refused("restore", backup, "--class", "5A")[0]["message"]


def test_a_backup_never_chooses_a_path_outside_the_data_folder(backup, monkeypatch):
    def move(members, listing):
        listing["classes"][0]["place"], listing["classes"][1]["place"] = "classes/../../a.jeux", str(Path.cwd() / "b")

    monkeypatch.setenv("JEUX_HOME", "other")
    succeed("restore", altered(backup, move))
    assert (len(classes()), Path("a.jeux").exists(), Path("b").exists()) == (3, False, False)


@pytest.mark.parametrize("hold", ["BEGIN IMMEDIATE", "BEGIN"])
def test_if_one_class_cannot_be_written_nothing_is_restored(backup, later_work, monkeypatch, hold):
    """A reader lets the restore begin, and stops it only after the first class is written."""
    monkeypatch.setattr("jeux.classroom.class_file._SECONDS_TO_WAIT", 0.1)
    before = stored()
    with closing(sqlite3.connect(data_folder() / "classes/6b.jeux", isolation_level=None)) as other:
        other.execute(hold)
        other.execute("SELECT * FROM pupils").fetchall()
        (problem,) = refused("restore", backup, "--yes")
    assert ("Another program" in problem["message"], Path(problem["file"]).name) == (True, "6b.jeux")
    assert stored() == before


def test_work_done_while_she_was_being_asked_is_not_lost(backup, later_work):
    with planned_restore(Path(backup)) as plan:
        a_class(["Inès"])
        with pytest.raises(StaleError):
            restore_parts(plan.parts)
    assert classes()["6B"] == ["Inès", "Léa", "Tom"]


def test_a_class_in_use_is_saved_without_its_unfinished_write():
    file, is_writing, is_saved = a_class(["Léa"]), threading.Event(), threading.Event()

    def write_slowly():
        with file.writing() as database:
            database.execute("UPDATE pupils SET name = 'Tom'")
            is_writing.set()
            is_saved.wait(60)

    (writer := threading.Thread(target=write_slowly)).start()
    is_writing.wait(60)
    backup = succeed("backup")["backup"]
    is_saved.set()
    writer.join()
    succeed("restore", backup, "--yes")
    assert classes() == {"6B": ["Léa"]}


@pytest.mark.parametrize("command", [["erase", "Tom"], ["delete"]])
def test_erasing_takes_the_safety_copies_with_it_and_says_so(backup, later_work, command):
    succeed("restore", succeed("restore", backup, "--yes")["safety_copy"], "--yes")
    assert "safety copies are deleted" in refused("class", *command, "--class", "6B")[0]["message"]
    assert len(safety_copies()) == 2
    succeed("class", *command, "--class", "6B", "--yes")
    assert [path for path in data_folder().rglob("*.*") if path.suffix == ".zip" or b"Tom" in path.read_bytes()] == []
