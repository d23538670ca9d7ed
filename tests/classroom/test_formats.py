"""Class files of every format open whole, and those of earlier ones are upgraded once."""

import io
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image
from rounds import sheet_of, signs, small_round

import pdfs
from classes import a_class
from jeux.actions.classes import open_class
from jeux.actions.classes.rounds import class_round, class_rounds, undo_change
from jeux.actions.scans.doubts import crop_picture, doubt_groups, kept_crops
from jeux.actions.scans.naming import name_picture, name_sides, sides_to_name
from jeux.actions.scans.owners import PrintedSides
from jeux.actions.scans.state import ScanState, scan_state
from jeux.classroom.card_rounds import stored_results
from jeux.classroom.class_file import ClassFile, digest
from jeux.classroom.copies import keep_riddle
from jeux.classroom.rounds import next_round_number
from jeux.classroom.saved_games import SavedTokenGame
from support import refused, riddle, succeed, write, write_bank

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture(autouse=True)
def _no_keyboard(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())


def copy_of(fixture):
    return Path(shutil.copy(FIXTURES / f"{fixture}.jeux", "old.jeux"))


def sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def results(path, number):
    with ClassFile(path).reading() as database:
        return stored_results(database, number)


def keys_in(value, path=""):
    """Every key of a JSON value, with its path, less those of the objects whose keys are data."""
    if isinstance(value, list):
        return set().union(*(keys_in(each, path) for each in value))
    if not isinstance(value, dict) or path.endswith(("lists", "reward", "tokens", "creatures.needs")):
        return set()
    return set().union(*({f"{path}.{key}", *keys_in(each, f"{path}.{key}")} for key, each in value.items()))


def test_format_1_opens_whole():
    released = copy_of("format-1")
    games = succeed("games", "--class", released)["games"]
    assert [(game["over"], game["points"]) for game in games] == [
        (True, {"Léa": 13, "Tom": 32}),
        (True, {"team": 42}),
        (False, {"Léa": 0, "Zoé": 0}),
    ]
    lea, tom = results(released, 1)
    assert [(a.riddle.number, a.typed, a.verdict) for a in tom.answers] == [
        (201, "8", "wrong"),
        (202, "environ 7", "review"),
    ]
    assert (lea.name, lea.tokens.total, str(lea.answers[0].riddle.answer)) == ("Léa", 4, "4\xa0écus")
    assert tom.answers[0].judgement.reason.render("fr") == "Ce n’est pas la réponse attendue."
    assert succeed("play", "--resume", "--auto", "--class", released)["over"]


@pytest.mark.usefixtures("no_combat_sheets")
def test_a_format_1_file_takes_a_list_and_a_round():
    released = copy_of("format-1")
    succeed("class", "import", write("a.txt", "léa\nMax\n"), "--class", released, "--level", 2)
    bank = write_bank(*map(riddle, (201, 202, 851, 852)))
    made = succeed("class", "kit", "--class", released, "--bank", bank, "--count", 2)
    assert {pupil["name"] for pupil in made["pupils"]} == {"Léa", "Max"}
    assert made["pupils"][0]["riddles"] == [851, 852]  # Léa has met the others


def test_format_2_opens_whole():
    """A round with a figure and an absent pupil, marked, and fought on a screen."""
    path = copy_of("format-2")
    (held,) = succeed("class", "rounds", "--class", path)["rounds"]
    assert [(p["name"], p["riddles"], p["points"], p["absent"]) for p in held["pupils"]] == [
        ("Léa", [101, 102, 103], 0, False),
        ("Tom", [101, 102, 103], 2, False),
        ("Zoé", [101, 102, 103], None, True),
    ]
    assert [answer.verdict for answer in results(path, 1)[0].answers] == ["right", "wrong", "blank"]
    assert succeed("games", "--class", path)["games"][0]["winners"] == ["Tom"]
    assert succeed("class", "list", "--class", path)["classes"][0]["pupils"][2]["hints"]
    assert "17 mouches" in pdfs.text(succeed("class", "reprint", "--class", path)["files"][-1]["path"])


def test_format_3_opens_whole():
    """A round that a file marked, a corrected score, a game with a guest, and a cancelled round."""
    named = ("--class", copy_of("format-3"))

    def points():
        rounds = succeed("class", "rounds", *named)["rounds"]
        return [{pupil["name"]: pupil["points"] for pupil in held["pupils"] if not pupil["absent"]} for held in rounds]

    assert points() == [{"Léa": 5, "Tom": 3}]
    assert succeed("games", *named)["games"][0]["players"] == ["Léa", "Max"]
    assert succeed("class", "reprint", "--pupil", "Léa", *named)["paper"] == "letter"
    assert [succeed("class", "undo", *named)["undone"]["kind"] for _ in range(2)] == ["cancel", "scores"]
    assert (points()[0], len(points())) == ({"Léa": 2, "Tom": 3}, 2)


def test_format_4_opens_whole():
    """Another class's round for two ages, with a short sheet, keys that have rules, and a stopped combat."""
    file = ClassFile(copy_of("format-4"))
    held = class_round(file, 1)
    assert (held.batch, held.code) == ("A7XA", "A7XC/1")
    assert {
        each.pupil.name: (
            each.hand.name,
            [(a.riddle.number, a.verdict) for a in each.result.answers],
            each.result.tokens.total,
        )
        for each in held.sheets
    } == {
        "Léa": ("12 ans", [(1, "right"), (2, "wrong"), (3, "right")], 4),
        "Tom": ("12 ans", [(1, "right"), (2, "right")], 6),
        "Max": ("13 ans", [(2, "blank"), (1, "right"), (4, "review")], 2),
        "Zoé": ("13 ans", [(2, "right"), (1, "wrong"), (4, "right")], 4),
    }
    keys = {number: riddle.answer for number, riddle in held.riddles.items()}
    assert (keys[2].lowest_terms, keys[3].within, keys[4].question) == (True, 1, "Développe 2(2x + 3).")
    assert (held.riddles[2].topics, held.riddles[3].ages) == (("fractions",), (12, 12))
    assert SavedTokenGame(file, held.games[1]).state.combat.stopped
    succeed("class", "report", "--class", file.path, "--round", 1, "--out", "notes.csv", "--out-of", 20)
    assert Path("notes.csv").read_text("utf-8-sig").splitlines()[1:] == ["Léa;13,33", "Tom;20", "Zoé;13,33", "Max;"]


@pytest.mark.usefixtures("no_combat_sheets")
def test_format_4_keeps_unnamed_variants_and_a_sheet_in_doubt():
    file = ClassFile(copy_of("format-4"))
    named, held = ("--class", file.path), class_round(file)
    assert {each.pupil.name: None if each.in_doubt else each.hand.letter for each in held.sheets} == {
        "Léa": "B",
        "Tom": "A",
        "Zoé": "A",
        "Max": None,
    }
    printed = " ".join(pdfs.text(each["path"]) for each in succeed("class", "reprint", *named)["files"])
    assert ("A7XC-2VA" in printed, "Léa" in printed) == (True, False)
    sheet = write("a.csv", "Élève;5;6\nMax;212;1194\n")
    assert "which variant" in refused("mark", sheet, "--round", 2, *named)[0]["message"]
    succeed("class", "variants", "Max:B", *named)
    assert succeed("mark", sheet, "--round", 2, *named)["pupils"][0]["score"] == 2
    assert [succeed("class", "undo", *named)["undone"]["kind"] for _ in range(2)] == ["file", "file"]
    assert not class_round(file).has_results


def test_format_4_is_the_same_after_a_backup_and_a_restore():
    succeed("restore", copy_of("format-4"))
    file = open_class()
    before, backup = class_rounds(file), succeed("backup")["backup"]
    succeed("class", "variants", "Max:B", "Léa:A")
    succeed("class", "cancel", "--round", 1, "--yes")
    succeed("restore", backup, "--yes")
    assert class_rounds(file) == before


def test_format_4_gets_empty_tables_for_scans_and_keeps_every_row():
    path = copy_of("format-4")
    tables = [name for (name,) in sql(path, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    before = {table: sql(path, f"SELECT * FROM {table}") for table in tables}
    before["class_rounds"] = [(*row, None) for row in before["class_rounds"]]
    assert scan_state(ClassFile(path), 2) == ScanState()
    assert {table: sql(path, f"SELECT * FROM {table}") for table in tables} == before
    succeed("class", "reprint", "--round", 1, "--pupil", "Léa", "--class", path)
    assert sql(path, "SELECT DISTINCT round, name FROM sides JOIN pupils ON id = pupil") == [(1, "Léa")]


def test_format_5_opens_whole():
    """A scanned round with a doubt and an unread receipt, then masters of which one side has its name."""
    file = ClassFile(copy_of("format-5"))
    assert (signs(file, "Léa", 1), signs(file, "Tom", 1), signs(file, "Léa", 2)) == ("+-_?", "+-..", "+-..")
    state, (group,) = scan_state(file, 1), doubt_groups(file, 1)
    assert [(each.pupil.name, each.sides) for each in state.missing] == [("Tom", (2,))]
    assert (state.receipt.sides, len(state.receipt.twice), len(state.receipt.unplaced)) == (4, 1, 1)
    (waiting,) = sides_to_name(file, 2)
    pictures = crop_picture(file, group.doubts[0].crop), name_picture(file, waiting.id)
    assert [Image.open(io.BytesIO(each)).format for each in pictures] == ["PNG", "PNG"]
    name_sides(file, 2, {waiting.id: waiting.proposed.id})
    assert signs(file, "Léa", 2) == "+-_?"
    sides = PrintedSides(file.path, 1)
    assert [[field.riddle for field in side.fields] for side in sides.values()] == 2 * [[1, 2], [3, 4]]
    assert [undo_change(file).change.kind for _ in range(4)] == ["names", "names", "scan", "scan"]
    assert (kept_crops(file).pictures, [held.has_results for held in class_rounds(file)]) == (0, [False, False])


def test_the_games_of_an_earlier_format_give_their_numbers_back():
    path = copy_of("format-1")
    with closing(sqlite3.connect(path)) as database:
        answers = database.execute("SELECT count(*) FROM answers").fetchone()
    with ClassFile(path).reading() as database:
        assert (next_round_number(database), database.execute("PRAGMA foreign_key_check").fetchall()) == (2, [])
        assert database.execute("SELECT count(*) FROM answers").fetchone() == answers


def test_results_of_an_earlier_format_may_be_corrections_so_a_file_that_differs_asks():
    file = ClassFile(copy_of("format-2"))
    before = class_round(file)
    sheet = write("a.csv", f"code {before.code}\nÉlève;101;102;103;Points\nLéa;-;-;;0\nTom;;;;1\nZoé;+;+;+;\n")
    assert "Léa, Tom, Zoé" in refused("mark", sheet, "--class", file.path)[0]["message"]
    succeed("mark", sheet, "--class", file.path, "--add")
    assert (class_round(file).sheets[:2], sheet_of(file, "Zoé").pupil.absent) == (before.sheets[:2], True)
    undo_change(file)
    succeed("mark", sheet, "--class", file.path, "--replace")
    assert [(each.result.score, each.score) for each in class_round(file).present] == [(0, 0), (3, 1), (3, None)]


def test_undoing_a_combat_of_an_earlier_format_takes_its_scores_back():
    file = ClassFile(copy_of("format-2"))
    SavedTokenGame(file, 1).undo()
    assert [sheet.score for sheet in class_round(file).sheets] == [None] * 3


def test_a_row_that_moves_in_a_round_of_an_earlier_format_is_a_question():
    file = ClassFile(copy_of("format-2"))
    held = class_round(file)
    ticks = {"right": "+", "wrong": "-", "blank": ""}
    row = ";".join(each.typed or ticks[each.verdict] for each in sheet_of(file, "Léa").result.answers)
    sheet = write("a.csv", f"code {held.code}\nÉlève;101;102;103\nLéa;;;\nZoé;{row}\n")
    assert "last file gave for Léa" in refused("mark", sheet, "--class", file.path)[0]["message"]
    succeed("mark", sheet, "--class", file.path, "--replace")
    assert [len(sheet_of(file, name).answers) for name in ("Léa", "Zoé")] == [0, 3]


def test_games_that_were_left_under_format_2_go_on_as_that_release_played_them():
    """A marked round, with a table's combat, a game from a sheet and a quest, all three left in mid-play."""
    named = ("--class", copy_of("format-2-in-play"))
    listed = succeed("games", *named)
    assert [game["points"] for game in listed["games"]] == [{"Léa": 0, "Tom": 0, "Zoé": 2}, {"Léa": 12, "Max": 0}]
    assert succeed("play", "--game", 2, "--auto", *named)["points"] == {"Léa": 12, "Max": 2}
    assert succeed("play", "--game", 1, "--auto", *named)["winners"] == ["Zoé"]
    quest = succeed("adventure", "play", "--resume", *named)
    assert (quest["day"], quest["next"], [each["space"] for each in quest["creatures"]]) == (1, "archer", [7, 9])
    (held,) = succeed("class", "rounds", *named)["rounds"]
    assert {pupil["name"]: pupil["points"] for pupil in held["pupils"]} == {
        "Léa": 0,
        "Tom": 0,
        "Zoé": 2,
        "Inès M.": None,
    }
    assert succeed("class", "import", write("a.txt", "Léa\nTom\nZoé\nInès\n"), *named)["added"] == []


@pytest.mark.parametrize("fixture", ["format-1", "format-2", "format-2-in-play"])
def test_upgraded_json_has_every_key_that_is_written_today(fixture):
    old, new = ClassFile(copy_of(fixture)).path, a_class(["Léa", "Tom"], Path("new.jeux"))
    small_round(new)
    succeed("play", "--sheet", write("a.csv", "Élève;201\nLéa;4\nTom;5\n"), "--no-batch", "--class", new.path)
    for query in (
        "SELECT details FROM pupils",
        "SELECT copy FROM riddles",
        "SELECT setup FROM games WHERE kind = 'tokens'",
        "SELECT needs FROM sheets",
        "SELECT printed_as FROM class_rounds",
    ):
        upgraded, written = ({frozenset(keys_in(json.loads(row))) for (row,) in sql(f, query)} for f in (old, new.path))
        assert (len(written), upgraded - written) == (1, set()), query


def test_a_riddle_that_format_2_kept_is_not_kept_twice():
    file = ClassFile(copy_of("format-2"))
    before, riddles = digest(file), class_round(file).riddles.values()
    with file.writing() as database:
        assert len({keep_riddle(database, each) for each in riddles}) == 3
    assert digest(file) == before


@pytest.mark.parametrize("fixture", ["format-1", "format-2-in-play"])
def test_an_old_file_is_the_same_after_an_undo_a_backup_and_a_restore(fixture):
    def shown():
        return [
            succeed(*command, "--class", "old") for command in (["games"], ["class", "report"], ["class", "rounds"])
        ]

    succeed("restore", copy_of(fixture))
    before, backup = shown(), succeed("backup")["backup"]
    succeed("class", "import", write("a.txt", "Léa\nTom\nSami\n"), "--class", "old", "--level", 3)
    succeed("class", "undo", "--class", "old")
    assert shown() == before
    for source in (backup, "old.jeux"):
        succeed("play", "--resume", "--auto", "--class", "old")
        assert shown() != before
        succeed("restore", source, "--yes")
        assert shown() == before


def test_a_damaged_game_does_not_keep_an_old_file_from_being_upgraded():
    sql(path := copy_of("format-2"), "UPDATE games SET setup = '['")
    assert len(succeed("class", "rounds", "--class", path)["rounds"]) == 1
    assert "damaged" in refused("games", "--class", path)[0]["message"]


def test_a_key_that_is_missing_from_a_current_file_is_damage_and_no_default():
    sql(path := a_class().path, "UPDATE pupils SET details = json_remove(details, '$.needs.hints')")
    assert "damaged" in refused("class", "list")[0]["message"]
    assert "damaged" in refused("play", "--player", "Léa:2", "--player", "Tom:2", "--class", path)[0]["message"]


def test_an_earlier_short_sheet_stays_the_first_half_and_a_bonus_stays_one():
    path = copy_of("format-3")
    sql(path, "UPDATE sheets SET needs = json_set(needs, '$.fewer_riddles', json('true')) WHERE rank = 0")
    sql(path, "UPDATE hands SET bonus = 1 WHERE rank = (SELECT max(rank) FROM hands)")
    rows = sql(path, "SELECT number FROM hands JOIN riddles ON id = riddle WHERE round = 1 ORDER BY rank")
    *main, bonus = (number for (number,) in rows)
    short, whole, *_ = class_round(ClassFile(path), 1).sheets
    assert [each.number for each in short.hand.all] == main[: (len(main) + 1) // 2]
    assert ([each.number for each in whole.hand.riddles], whole.hand.bonus[0].number) == (main, bonus)
    assert sql(path, "SELECT DISTINCT number FROM answers JOIN riddles ON id = riddle WHERE bonus") == [(bonus,)]
