"""Opening a class file: several programs at once, and files that are foreign, newer, damaged or locked."""

import io
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from jeux.classroom.card_rounds import stored_results
from jeux.classroom.class_file import ClassFile, class_path
from jeux.classroom.saved_games import SavedTokenGame, StaleGameError
from jeux.core.problems import InputError
from jeux.games.tokens.combat import Roll
from support import creature, jeux, refused, riddle, succeed, write, write_bank


@pytest.fixture
def released():
    """A class file as format 1 wrote it: a marked round, a finished game, a team's game, and one in mid-combat."""
    return Path(shutil.copy(Path(__file__).parent / "fixtures" / "format-1.jeux", "old.jeux"))


def sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def results(path, number):
    with ClassFile(path).reading() as database:
        return stored_results(database, number)


def test_a_name_is_kept_in_one_place_so_it_can_change(released):
    assert released.read_bytes().count(b"Tom") == 1
    sql(released, "UPDATE pupils SET name = 'Thomas' WHERE name = 'Tom'")
    assert succeed("games", "--class", released)["games"][0]["players"] == ["Léa", "Thomas"]
    assert results(released, 1)[1].name == "Thomas"


def test_a_games_answers_follow_its_moves(released):
    assert [pupil.score for pupil in results(released, -2)] == [10, 7]
    SavedTokenGame(ClassFile(released), 1).undo(999)
    assert results(released, -2) == []


def test_a_move_on_a_stale_game_changes_nothing(released):
    first, second = (SavedTokenGame(ClassFile(released), 3) for _ in range(2))
    first.play([Roll(1)])
    with pytest.raises(StaleGameError):
        second.play([Roll(6)])
    second.reload()
    assert second.journal.steps[-1] == (Roll(1),)


def test_two_processes_create_and_fill_one_file_at_once():
    write("a.csv", "Élève;201;202;203;204\nLéa;4;7;36;dimanche\nTom;4;7;36;lundi\n")
    bank = write_bank(*(riddle(number, "4") for number in range(201, 205)), creatures=[creature()])
    command = [
        sys.executable,
        "-m",
        "jeux",
        "play",
        "--sheet",
        "a.csv",
        "--auto",
        "--bank",
        bank,
        "--class",
        "both.jeux",
    ]
    children = [subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [child.wait() for child in children] == [0, 0]
    assert [game["over"] for game in succeed("games", "--class", "both.jeux")["games"]] == [True] * 2
    assert sql("both.jeux", "SELECT name FROM pupils") == [("Léa",), ("Tom",)]


def test_marking_twice_stores_once_and_keeps_what_was_settled():
    sheet = write("a.csv", """Élève;201;202\n"Léa'); DROP TABLE pupils;--";4;environ 7\n""")
    assert succeed("mark", sheet, "--class", "CM1/CM2")["round"] == 1
    sql(class_path("cm1/cm2"), "UPDATE answers SET verdict = 'right'")
    again = succeed("mark", sheet, "--class", "cm1/cm2")
    assert (again["round"], again["pupils"][0]["score"]) == (1, 2)
    assert "Stored as round 2" in jeux("mark", write("b.csv", "Élève;201\nLéa;4\n"), "--class", "CM1/CM2").out


def test_paper_answers_are_stored_as_they_are_typed(monkeypatch):
    class PowerCut(io.StringIO):
        def readline(self):
            return super().readline() or sys.exit("power cut")

    monkeypatch.setattr("sys.stdin", PowerCut("Léa\n201 4\n202 -\n"))
    with pytest.raises(SystemExit):
        jeux("mark", "--class", "a.jeux")
    assert [answer.verdict for answer in results(Path("a.jeux"), 1)[0].answers] == ["right", "wrong"]


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda path: path.write_text("Léa\nTom\n"), "not a class file"),
        (lambda path: (path.unlink(), sql(path, "CREATE TABLE notes (x)")), "not a class file"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer release"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"x")), "damaged"),
        (lambda path: sql(path, "DROP TABLE moves"), "damaged"),
    ],
)
@pytest.mark.parametrize("command", ["games", "play --resume", "mark a.csv"])
def test_a_file_that_is_foreign_newer_or_damaged_is_refused_and_left_untouched(released, spoil, said, command):
    write("a.csv", "Élève;201\nLéa;4\n")
    spoil(released)
    before = released.read_bytes()
    (problem,) = refused(*command.split(), "--class", released)
    assert (said in problem["message"], problem["file"]) == (True, "old.jeux")
    assert released.read_bytes() == before


def test_moves_that_make_no_game_are_damage(released):
    sql(released, """UPDATE moves SET move = '{"move": "roll", "pips": 9}' WHERE step = 0""")
    assert "damaged" in refused("games", "--class", released)[0]["message"]


def test_a_file_that_stays_locked_is_named(released, monkeypatch):
    monkeypatch.setattr("jeux.classroom.class_file._SECONDS_TO_WAIT", 0)
    with closing(sqlite3.connect(released, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(InputError, match="Another program"):
            ClassFile(released)


def test_listing_an_unknown_class_creates_nothing():
    assert "no file yet" in refused("games", "--class", "6B")[0]["message"]
    assert not class_path("6B").exists()
