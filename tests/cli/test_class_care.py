"""Looking after a class: damaged files, a new name, deleting, undoing, absences and reprints."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pikepdf
import pytest

from classes import NAMES, a_class, a_round, give_verdict
from jeux.actions.classes.rounds import class_round, round_in_progress
from jeux.classroom.class_file import class_path
from jeux.core.folders import data_folder
from jeux.core.problems import InputError
from jeux.marking.verdicts import Verdict
from support import jeux, refused, succeed, write

pytestmark = pytest.mark.usefixtures("warm_cache")

FEW = {"riddles": (201, 202)}


def classes():
    return {each["name"]: [pupil["name"] for pupil in each["pupils"]] for each in succeed("class", "list")["classes"]}


def said(problems):
    return " ".join(problem["message"] for problem in problems)


def absent(file, number=1):
    return [sheet.pupil.name for sheet in class_round(file, number).sheets if sheet.pupil.absent]


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


HARMS = {
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:6000]), "damaged"),
    "overwritten": (lambda path: path.write_text("bonjour"), "damaged"),
    "emptied": (lambda path: path.write_bytes(b""), "empty"),
    "bad details": (lambda path: run_sql(path, "UPDATE pupils SET details = '['"), "damaged"),
    "newer": (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer release"),
}


@pytest.mark.parametrize(("harm", "cause"), HARMS.values(), ids=HARMS)
def test_a_class_that_does_not_open_is_named_left_alone_and_can_be_deleted(harm, cause):
    harm(path := a_class().path)
    content = path.read_bytes()
    for command in (["list"], ["rounds"], ["rounds", "--class", "6B"]):
        (problem,) = refused("class", *command)
        assert ("“6b”" in problem["message"], cause in problem["message"], problem["file"]) == (True, True, str(path))
    a_class(["Max"], "5A")
    listed = succeed("class", "list")
    assert ([each["name"] for each in listed["classes"]], cause in said(listed["warnings"])) == (["5A"], True)
    assert "--class: 5A" in said(refused("class", "rounds"))
    assert succeed("class", "rounds", "--class", "5A")["rounds"] == []
    with pytest.raises(InputError, match=cause):
        round_in_progress()
    assert path.read_bytes() == content
    succeed("class", "delete", "--class", "6B", "--yes")
    assert (succeed("class", "list")["warnings"], path.exists()) == ([], False)


def test_a_damaged_default_class_is_found_by_its_usual_name():
    a_class(name=None).path.write_text("bonjour")
    assert "“Ma classe”" in said(refused("class", "list"))
    assert succeed("class", "delete", "--class", "ma classe", "--yes")["class"] == str(class_path())


def test_a_class_on_an_unplugged_disk_is_named_until_it_is_deleted():
    a_class(name=Path("stick/7C.jeux"))
    a_class(["Max"], "5A")
    Path("stick").rename("unplugged")
    assert "“7C” cannot be opened. Its file is no longer there" in said(succeed("class", "list")["warnings"])
    assert "no longer there" in said(refused("class", "import", write("a.txt", "Zoé\n"), "--class", "7C"))
    succeed("class", "delete", "--class", "7C", "--yes")
    assert (succeed("class", "list")["warnings"], Path("unplugged/7C.jeux").exists()) == ([], True)


@pytest.mark.parametrize("founded_as", ["6B", None, Path("6B.jeux")])
def test_a_renamed_class_frees_its_name_and_keeps_its_rounds(founded_as):
    file = a_class(NAMES[:2], founded_as)
    held = a_round(file, **FEW)
    old = succeed("class", "rename", "CM1/CM2")["renamed"]
    assert "no class" in said(refused("class", "rounds", "--class", old))
    for _ in range(2):
        succeed("class", "import", write("new.txt", "Max\n"), "--class", old)
    assert classes() == {"CM1/CM2": list(NAMES[:2]), old: ["Max"]}
    succeed("mark", write("a.csv", f"Manche 1 · code {held.code}\nÉlève;201;202\n{NAMES[0]};+;+\n"))
    rounds = succeed("class", "rounds", "--class", "cm1/cm2")["rounds"]
    assert [pupil["name"] for pupil in rounds[0]["pupils"] if pupil["marked"]] == [NAMES[0]]
    succeed("class", "delete", "--class", old, "--yes")
    succeed("class", "rename", old)
    assert succeed("class", "list", "--class", old)["classes"][0]["class"] == str(file.path.absolute())


@pytest.mark.parametrize(("name", "cause"), [(" 5a", "already a class"), ("\t", "1 to 60"), ("a" * 61, "1 to 60")])
def test_a_bad_name_is_refused(name, cause):
    a_class(["Léa"]), a_class(["Max"], "5A")
    assert cause in said(refused("class", "rename", name, "--class", "6B"))
    assert classes() == {"5A": ["Max"], "6B": ["Léa"]}


def test_deleting_asks_first_never_guesses_and_leaves_no_name():
    a_class(["Philémon"], None), a_class(["Max"], "5A")
    assert "several classes" in said(refused("class", "delete", "--yes"))
    assert "cannot be undone" in said(refused("class", "delete", "--class", "Ma classe"))
    assert len(classes()) == 2
    succeed("class", "delete", "--class", "Ma classe", "--yes")
    kept = b"".join(path.read_bytes() for path in data_folder().rglob("*") if path.is_file())
    assert (classes(), "Philémon".encode() in kept) == ({"5A": ["Max"]}, False)


def test_a_file_that_is_no_class_is_never_deleted():
    refused("class", "delete", "--class", notes := write("notes.txt", "à garder"), "--yes")
    assert notes.read_text("utf-8") == "à garder"


def test_the_latest_change_or_a_listed_one_is_undone():
    file = a_class(NAMES[:2])
    a_round(file, **FEW)
    succeed("class", "scores", "Léa:5")
    assert "Léa Roy (5)" in jeux("class", "scores", "Léa:7").out
    succeed("class", "scores", "Tom:3")
    succeed("class", "cancel", "--yes")
    assert succeed("class", "undo")["undone"]["kind"] == "cancel"
    replaced = next(each for each in succeed("class", "history")["changes"] if "in place of" in each["description"])
    succeed("class", "undo", replaced["change"])
    assert {sheet.pupil.name: sheet.score for sheet in class_round(file).sheets} == {NAMES[0]: 5, NAMES[1]: 3}
    assert "cannot be undone" in said(refused("class", "undo", replaced["change"]))


def test_an_absence_reaches_the_latest_round_only_while_no_sheet_is_marked():
    file = a_class(NAMES[:3])
    held = a_round(file, **FEW)
    assert "also holds for round 1" in jeux("class", "pupil", "Tom", "--absent").out
    lea = next(sheet.pupil for sheet in held.sheets if sheet.pupil.name == NAMES[0])
    give_verdict(file, 1, lea.id, 201, Verdict.RIGHT, seen=None)
    assert "rounds to come" in jeux("class", "pupil", "Inès", "--absent").out
    assert "stays absent from round 1" in jeux("class", "pupil", "Tom", "--present").out
    a_round(file, **FEW)
    assert (absent(file, 1), absent(file, 2)) == (["Tom Diallo"], ["Inès Morin"])
    succeed("class", "pupil", "Tom", "--present", "--round", 1)
    assert absent(file, 1) == []


def test_reprinting_her_sheet_lifts_an_absence_but_only_if_it_is_printed():
    file = a_class(NAMES[:3])
    succeed("class", "pupil", "Tom", "--absent")
    a_round(file, **FEW)
    succeed("class", "reprint")
    refused("class", "reprint", "--pupil", "Tom", "--out", write("a-file", ""))
    assert absent(file) == ["Tom Diallo"]
    reply = succeed("class", "reprint", "--pupil", "Tom")
    assert (absent(file), [pupil["table"] for pupil in reply["pupils"]]) == ([], [1, 1, 1])
    assert ["present in round 1" in reply["news"][0], "still noted as absent" in reply["news"][1]] == [True, True]


def test_a_reprint_keeps_its_rounds_paper_ink_and_sides_unless_others_are_asked_for():
    def printed(*arguments):
        reply = succeed("class", *arguments)
        with pikepdf.open(reply["files"][0]["path"]) as pdf:
            drawn = sorted(each.read_bytes() for each in pdf.objects if isinstance(each, pikepdf.Stream))
        return reply["paper"], reply["files"][0]["sides"], drawn

    a_class(NAMES[:1])
    first = printed("kit", "--riddles", "201", "--paper", "letter", "--sides", "short-edge", "--low-ink")
    assert printed("reprint", "--paper", "a4", "--sides", "single")[:2] == ("a4", "single")
    assert printed("reprint") == first
    in_colour = printed("reprint", "--no-low-ink")
    assert (in_colour[:2], in_colour == first) == (("letter", "short-edge"), False)


def test_a_player_who_is_on_no_list_is_erased_by_name():
    file = a_class(["Léa"])
    with file.writing() as database:
        game = database.execute("INSERT INTO games (kind, started, setup) VALUES ('tokens', '', '{}')").lastrowid
        database.execute("INSERT INTO seats (game, seat, guest) VALUES (?, 0, 'Philémon')", (game,))
    succeed("class", "erase", "philémon", "--yes")
    assert ("Philémon".encode() in file.path.read_bytes(), classes()) == (False, {"6B": ["Léa"]})
