"""Keeping a class and its pupils: their settings, erasing, damaged files, a new name and deleting."""

import io
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from rounds import small_round

from classes import NAMES, a_class
from jeux.actions.classes.rounds import round_in_progress
from jeux.classroom.class_file import class_path
from jeux.core.folders import data_folder
from jeux.core.problems import InputError
from support import jeux, refused, succeed, write

LIST = "Nom;Prénom;Niveau;Date de naissance\nROY;Léa;2;18/01/2017\nDIALLO;Tom;;05/08/2016\nROY;Noé;3;18/01/2017\n"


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


def classes():
    return {each["name"]: [pupil["name"] for pupil in each["pupils"]] for each in succeed("class", "list")["classes"]}


def said(problems):
    return " ".join(problem["message"] for problem in problems)


def pupils(*options):
    (only,) = succeed("class", "list", *options)["classes"]
    return {pupil.pop("name"): pupil for pupil in only["pupils"]}


def levels(*options):
    return {name: pupil["level"] for name, pupil in pupils(*options).items()}


@pytest.fixture
def imported():
    return succeed("class", "import", write("a.csv", LIST), "--class", "CM1/CM2")


def test_only_names_and_levels_are_kept(imported):
    assert (imported["name"], levels()) == ("CM1/CM2", {"Léa ROY": 2, "Noé ROY": 3, "Tom DIALLO": 1})
    assert b"2017" not in Path(imported["class"]).read_bytes()


def test_importing_again_updates_and_keeps_what_the_teacher_changed(imported):
    succeed("class", "pupil", "léa", "--rename", "Léa", "--level", 4, "--hints")
    again = write("b.csv", "Élève;Niveau\nROY Lea;2\nROY Noé;1\nDIALLO Tom;\nPETIT Zoé;\n")
    for added in (["PETIT Zoé"], []):
        assert succeed("class", "import", again, "--class", "cm1/cm2", "--level", 2, "--same", "all")["added"] == added
        assert levels() == {"Léa": 4, "Noé ROY": 1, "Tom DIALLO": 1, "PETIT Zoé": 2}
    assert pupils()["Léa"]["hints"]


def test_names_that_differ_by_an_accent_or_not_at_all_stay_apart():
    for _ in range(2):
        succeed("class", "import", write("a.txt", "Léa\nLea\nCamille\nCamille\n"))
        assert set(levels()) == {"Léa", "Lea", "Camille", "Camille (2)"}


def test_those_who_left_are_named_and_not_removed(imported):
    reply = succeed("class", "import", write("b.txt", "Léa ROY\nTom DIALLO\n"), "--class", "CM1/CM2")
    assert ("Noé ROY is in the class" in reply["warnings"][0]["message"], len(reply["pupils"])) == (True, 3)


def test_one_class_is_taken_from_a_whole_schools_export():
    school = write("a.csv", "Élèves;Classe\nROY Léa;6E B\nDIALLO Tom;6E A\n")
    succeed("class", "import", school, "--class", "6e b")
    assert list(levels()) == ["ROY Léa"]


def test_a_bad_list_founds_no_class():
    refused("class", "import", write("a.txt", ""), "--class", "6B")
    assert not class_path("6B").exists()


def test_a_class_whose_file_has_another_name_is_the_same_class_in_every_command(monkeypatch):
    home = succeed("class", "import", write("a.csv", LIST))["class"]
    named = ("--class", "ma classe")
    assert succeed("class", "import", write("b.txt", "Zoé\n"), *named)["class"] == home
    assert succeed("mark", write("c.csv", "Élève;201\nZoé;1\n"), *named)["class"] == home
    monkeypatch.setattr("sys.stdin", io.StringIO())
    succeed("adventure", "play", "--hero", "archer", "--hero", "warden", *named)
    succeed("play", "--player", "Zoé:2", "--player", "Max:2", "--guest", "Max", *named)
    listed = succeed("games", *named)
    assert (len(listed["games"]), len(listed["quests"]), len(pupils(*named))) == (1, 1, 4)
    assert not class_path("ma classe").exists()


@pytest.mark.parametrize("name", ["COM1", "Aux", "con .2", "LPT²"])
def test_no_class_file_takes_the_name_of_a_windows_device(name):
    imported = succeed("class", "import", write("a.csv", LIST), "--class", name)
    assert Path(imported["class"]).name.startswith("%")
    assert (imported["name"], len(pupils("--class", name))) == (name, 3)


@pytest.mark.skipif(sys.platform == "win32", reason="No such file can be there.")
def test_a_class_file_that_has_a_devices_name_already_is_still_found(imported):
    earlier = Path(imported["class"]).rename(Path(imported["class"]).with_name("aux.jeux"))
    assert class_path("Aux") == earlier


def test_with_several_classes_one_must_be_named(imported):
    succeed("class", "import", write("b.txt", "Zoé\n"), "--class", "elsewhere.jeux")
    assert [each["name"] for each in succeed("class", "list")["classes"]] == ["CM1/CM2", "elsewhere"]
    assert "CM1/CM2, elsewhere" in refused("class", "rounds")[0]["message"]
    assert list(levels("--class", "Elsewhere")) == ["Zoé"]
    assert "Did you mean “CM1/CM2”" in refused("class", "rounds", "--class", "CM1-CM2")[0]["message"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["roy"], "Several pupils"),
        (["Tim DIALLO"], "Did you mean “Tom DIALLO”"),
        (["Tom", "--rename", "léa  roy"], "Another pupil"),
        (["Tom", "--rename", " "], "1 to 60"),
        (["Tom", "--rename", "a" * 61], "1 to 60"),
        (["Tom", "--absent", "--round", 1, "--level", 4], "no round"),
    ],
)
def test_a_bad_change_changes_nothing(imported, arguments, said):
    before = pupils()
    assert said in refused("class", "pupil", *arguments)[0]["message"]
    assert pupils() == before


def test_needs_are_set_and_taken_back(imported):
    succeed("class", "pupil", "Tom", "--large-print", "--fewer-riddles", "--absent")
    succeed("class", "pupil", "Tom", "--no-large-print")
    needs = {"large_print": False, "fewer_riddles": True, "hints": False}
    assert pupils()["Tom DIALLO"] == {"age": None, "level": 1, "absent": True, **needs}


@pytest.mark.usefixtures("no_combat_sheets")
def test_erasing_a_pupil_leaves_no_trace_and_spoils_no_one_elses_game(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    succeed("class", "import", write("a.txt", "Philémon\nTom\n"))
    succeed("class", "kit", "--riddles", "101-102")
    sheet = write("a.csv", "Élève;201;202\nPhilémon;4;zyxwv\nTom;4;7\n")
    succeed("play", "--sheet", sheet, "--auto")
    succeed("play", "--sheet", sheet, "--auto", "--player", "Philémon", "--coop", 5)
    assert "--yes" in refused("class", "erase", "Philémon")[0]["message"]
    succeed("class", "erase", "Philémon", "--yes")
    assert [game["players"] for game in succeed("games")["games"]] == [["#1", "Tom"]]
    assert [pupil["name"] for pupil in succeed("class", "rounds")["rounds"][0]["pupils"]] == ["Tom"]
    kept = b"".join(path.read_bytes() for path in Path("home").rglob("*") if path.is_file())
    assert [
        trace for trace in ("Philémon".encode(), b"Phil\\u00e9", b"zyxwv") if trace in class_path().read_bytes()
    ] == []
    assert "Philémon".encode() not in kept


def test_the_group_has_help_and_names_a_near_command():
    assert "reprint" in jeux("class").out
    assert "Did you mean “import”" in jeux("class", "improt").err
    assert "Exemple" in jeux("class", "kit", "--help", "--lang", "fr").out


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
    held = small_round(file)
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


def test_a_player_who_is_on_no_list_is_erased_by_name():
    file = a_class(["Léa"])
    with file.writing() as database:
        game = database.execute("INSERT INTO games (kind, started, setup) VALUES ('tokens', '', '{}')").lastrowid
        database.execute("INSERT INTO seats (game, seat, guest) VALUES (?, 0, 'Philémon')", (game,))
    succeed("class", "erase", "philémon", "--yes")
    assert ("Philémon".encode() in file.path.read_bytes(), classes()) == (False, {"6B": ["Léa"]})
