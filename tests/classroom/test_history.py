"""A later file spares the teacher's work, and a change can be undone."""

import io

import pytest
from rounds import entry, form, keys_of, sheet_of, signs, stored_round, varying_bank

from classes import NAMES, a_class, give_verdict
from jeux.actions.classes.pupils import class_pupils, erase_pupil
from jeux.actions.classes.rounds import cancel_round, class_round, class_rounds, history, undo_change
from jeux.actions.classes.verdicts import give_scores, mark_absent
from jeux.actions.mark import latest_receipt, mark_sheets
from jeux.actions.play.tables import table_game
from jeux.core.problems import InputError
from jeux.marking.verdicts import Verdict
from support import jeux, refused, succeed


@pytest.fixture
def file(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    varying_bank()
    return a_class()


@pytest.fixture
def held(file):
    return stored_round(file)


def pupil(file, first_name):
    return sheet_of(file, first_name).pupil.id


def rule(file, first_name, riddle, verdict):
    seen = sheet_of(file, first_name).answers.get(riddle)
    give_verdict(file, 1, pupil(file, first_name), riddle, verdict, seen=seen and seen.verdict)


def test_a_file_sent_again_changes_only_the_cells_that_changed(file, held):
    rows = {"Léa": "+-1 5", "Tom": "++++", "Noé": ["abs"]}
    succeed("mark", entry(held, **rows))
    for riddle, verdict in enumerate([Verdict.WRONG, None, Verdict.RIGHT, Verdict.RIGHT], 1):
        rule(file, "Léa", riddle, verdict)
    give_scores(file, 1, {pupil(file, "Léa"): 2})
    mark_absent(file, 1, pupil(file, "Tom"))
    mark_absent(file, 1, pupil(file, "Noé"), absent=False)
    corrected, changes = class_round(file), history(file)
    assert succeed("mark", entry(held, **rows))["replaced"] == []
    assert (class_round(file), history(file)) == (corrected, changes)
    replaced = succeed("mark", entry(held, **{**rows, "Léa": "+-2 3", "Tom": "+++-"}))["replaced"]
    assert (signs(file, "Léa"), sheet_of(file, "Léa").score, sheet_of(file, "Tom").pupil.absent) == ("-.-+", 3, True)
    assert sorted(replaced) == [
        "Léa Roy: riddle 3 is “2” (wrong), and no longer “1” (right).",
        "Léa Roy: the score is 3, and no longer 2.",
        "Tom Diallo: riddle 4 is wrong, and no longer right.",
    ]
    undo_change(file)
    assert class_round(file) == corrected


def test_a_form_and_an_entry_sheet_do_not_undo_each_other(file, held):
    export = form({"Léa": [*keys_of(held)[:3], "1"]})
    assert mark_sheets([export], class_name=file.path, round_number=held.number).pupils[0].score == 3
    succeed("mark", entry(held, Léa="   +"))
    succeed("mark", export)
    assert signs(file, "Léa") == "++++"


@pytest.mark.parametrize(("option", "first", "score"), [("--replace", "....", None), ("--add", "++?_", 5)])
def test_an_emptied_row_is_a_question_that_is_asked_once(file, held, option, first, score):
    row = ["+", "+", f"environ {keys_of(held)[2]}", " ", "5"]
    succeed("mark", entry(held, Léa=row))
    moved = entry(held, Tom=row)
    assert ("Léa Roy" in refused("mark", moved)[0]["message"], signs(file, "Tom")) == (True, "....")
    for options in ([option], []):
        succeed("mark", moved, *options)
        assert (signs(file, "Léa"), sheet_of(file, "Léa").score, signs(file, "Tom")) == (first, score, "++?_")


def test_a_settled_review_goes_with_its_row_and_the_teachers_own_verdict_stays(file, held):
    succeed("mark", entry(held, Léa=["+", "+", f"environ {keys_of(held)[2]}"]))
    rule(file, "Léa", 1, Verdict.WRONG)
    rule(file, "Léa", 3, Verdict.RIGHT)
    succeed("mark", entry(held, Tom="++++"), "--replace")
    assert signs(file, "Léa") == "-..."


@pytest.mark.parametrize("second", [{"Tom": "++++"}, {"Léa": "    3", "Tom": "++  "}, {"Léa": "   +"}])
def test_answers_that_are_gone_are_never_dropped_or_doubled_in_silence(file, held, second):
    succeed("mark", entry(held, Léa="++  "))
    assert "Léa Roy" in refused("mark", entry(held, **second))[0]["message"]
    succeed("mark", "entry.xlsx", "--add")
    succeed("mark", "entry.xlsx")
    assert signs(file, "Léa")[:2] == "++"


def test_an_emptied_cell_takes_back_only_what_it_gave(file, held):
    succeed("mark", entry(held, Léa="+++ 4", Tom="++++"))
    rule(file, "Léa", 3, Verdict.WRONG)
    succeed("mark", entry(held, Léa="+  + ", Tom="++++4"))
    assert (signs(file, "Léa"), sheet_of(file, "Léa").score, sheet_of(file, "Tom").score) == ("+_-+", None, 4)


def test_a_sheet_of_scores_or_a_hidden_row_says_nothing_of_answers(file, held):
    succeed("mark", entry(held, Léa="++++", Tom="++++"))
    succeed("mark", entry(held, Léa="    3", Tom="    2"))
    succeed("mark", entry(held, hidden=["Léa"], Tom="++++2"))
    assert (signs(file, "Léa"), sheet_of(file, "Léa").score, signs(file, "Tom")) == ("++++", 3, "++++")


def test_an_emptied_row_is_asked_about_in_a_terminal(file, held, monkeypatch):
    succeed("mark", entry(held, Léa=["abs"]))
    monkeypatch.setattr("jeux.cli.screen.Screen.interactive", True)
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n"))
    assert "Léa Roy: present, and no longer absent." in jeux("mark", entry(held, Tom=["abs"])).out
    assert [sheet_of(file, name).pupil.absent for name in ("Léa", "Tom")] == [False, True]


def test_a_cleared_verdict_keeps_what_the_pupil_wrote(file, held):
    succeed("mark", entry(held, Léa=["7", f"environ {keys_of(held)[1]}"]))
    before = sheet_of(file, "Léa")
    for riddle, verdict in ((1, None), (2, None), (1, Verdict.WRONG), (2, Verdict.REVIEW)):
        rule(file, "Léa", riddle, verdict)
    assert sheet_of(file, "Léa") == before


def test_undoing_a_file_keeps_what_the_teacher_did_since(file, held):
    succeed("mark", entry(held, Léa="++++3", Noé=["abs"]))
    rule(file, "Léa", 2, Verdict.WRONG)
    assert "stays, for: Léa Roy" in str(undo_change(file).news[1])
    assert (signs(file, "Léa"), sheet_of(file, "Léa").score, len(class_round(file).present)) == (".-..", None, 8)
    succeed("mark", entry(held, Tom="++++"))


def test_changes_are_undone_from_the_latest_or_out_of_turn(file, held):
    succeed("mark", entry(held, Léa="++++3"))
    succeed("mark", entry(held, Léa="+++-3"))
    give_scores(file, 1, {pupil(file, "Léa"): 5})
    score, second, first, *_ = history(file)
    assert str(score.description) == "Scores were given in round 1: Léa Roy (5 in place of 3)."
    with pytest.raises(InputError, match="Undo the later one first"):
        undo_change(file, first.number)
    for change in (second, first):
        undo_change(file, change.number)
    assert (signs(file, "Léa"), sheet_of(file, "Léa").score) == ("....", 5)
    undo_change(file)
    assert class_round(file) == held
    with pytest.raises(InputError, match="cannot be undone now"):
        undo_change(file, first.number)


def test_scores_typed_one_by_one_are_one_change_until_one_is_replaced(file, held):
    for name, score in (("Léa", 1), ("Tom", 2), ("Tom", 3)):
        give_scores(file, 1, {pupil(file, name): score}, one_by_one=True)
    undo_change(file)
    assert [sheet_of(file, name).score for name in ("Léa", "Tom")] == [1, 2]
    undo_change(file)
    assert class_round(file) == held


def played_table(file, held):
    succeed("mark", entry(held, **{name.split()[0]: "++++" for name in NAMES}))
    give_scores(file, 1, {sheet.pupil.id: 1 for sheet in held.tables[1]})
    succeed("play", "--table", 1, "--auto")
    return table_game(file, 1, 1)


def test_undoing_a_combat_brings_back_the_paper_scores(file, held):
    game = played_table(file, held)
    assert [sheet.score for sheet in class_round(file).tables[1]] != [1] * 4
    give_scores(file, 1, {held.tables[1][0].pupil.id: held.most_points})
    game.undo()
    assert [sheet.score for sheet in class_round(file).tables[1]] == [held.most_points, 1, 1, 1]


def test_a_cancelled_round_counts_for_nothing_and_comes_back_whole(file, held):
    played_table(file, held)
    before, report = class_round(file), succeed("class", "report")
    cancel_round(file, with_results=True)
    assert (class_rounds(file), succeed("games", "--class", "6B")["games"]) == ([], [])
    assert succeed("class", "report")["total"]["right"] == 0
    undo_change(file)
    assert (class_round(file), succeed("class", "report")) == (before, report)


def test_a_file_of_card_answers_is_undone(file):
    succeed("mark", form({"Léa": ["10"] * 4}), "--bank", "bank.yaml", "--class", "6B")
    undo_change(file)
    assert (succeed("class", "report")["rounds"], len(class_pupils(file))) == ([], 8)


def test_an_erased_pupil_leaves_no_name_and_does_not_come_back(file, held):
    succeed("mark", entry(held, Léa=["Signé Léa Roy"], Tom="++++"))
    succeed("mark", form({"Lélé": keys_of(held)}), "--pupil", "Lélé=Léa")
    lea = pupil(file, "Léa")
    cancel_round(file, with_results=True)
    erase_pupil(file, lea)
    content = file.path.read_bytes().lower()
    assert [name for name in (b"roy", "lélé".encode(), b"l\\u00e9l") if name in content] == []
    undo_change(file)
    assert (len(class_round(file).sheets), signs(file, "Tom")) == (7, "++++")


def test_games_use_up_no_round_number(file, held):
    sheet = form({"Léa Roy": ["10"] * 4, "Tom Diallo": ["10"] * 4})
    for _ in range(2):
        succeed("play", "--sheet", sheet, "--auto", "--class", "6B", "--bank", "bank.yaml")
    assert stored_round(file).number == 2


def test_a_forms_row_that_gets_another_name_is_a_question(file, held):
    second = ["1", *keys_of(held)[1:]]
    succeed("mark", form({"Léa": keys_of(held), "Tom": second}))
    succeed("mark", form({"Zoé": keys_of(held)}), "--add")
    assert "Tom Diallo" in refused("mark", form({"Léa": keys_of(held), "Noé": second}))[0]["message"]
    succeed("mark", "form.csv", "--replace")
    assert [signs(file, name) for name in ("Léa", "Zoé", "Tom", "Noé")] == ["++++", "++++", "....", "-+++"]


@pytest.mark.parametrize(("name", "told"), [("Batman", "Batman="), ("Batman", "Batman=Noé"), ("Noé", "Batman=")])
def test_a_row_that_the_teacher_gave_to_the_wrong_pupil_is_taken_back(file, held, name, told):
    succeed("mark", form({"Batman": keys_of(held)}), "--pupil", "Batman=Tom", "--round", 1)
    again = ("mark", form({name: keys_of(held)}), "--pupil", told, "--round", 1)
    assert "Tom Diallo" in refused(*again)[0]["message"]
    succeed(*again, "--replace")
    assert signs(file, "Tom") == "...."


def test_a_cancelled_round_stays_in_reach_however_much_was_done_since(file, held):
    cancel_round(file)
    stored_round(file)
    for score in range(3):
        give_scores(file, 2, {pupil(file, "Léa"): score})
    assert [change.kind for change in history(file, 2)] == ["scores", "scores", "cancel"]


def test_what_a_file_replaced_is_kept_until_it_is_read(file, held):
    for row in ("++++", "+++-", "+++-", "-++-"):
        succeed("mark", entry(held, Léa=row))
    assert len(latest_receipt(file, 1).replaced) == 2
