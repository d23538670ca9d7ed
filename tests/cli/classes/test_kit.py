"""A class's round: printed, marked, played, printed again and cancelled."""

import io
from pathlib import Path
from unittest.mock import Mock

import openpyxl
import pytest
from rounds import sheet_of, small_round, stored_round

import pdfs
from classes import NAMES, a_class, a_round, give_verdict
from jeux.actions.classes import open_class
from jeux.actions.classes.kit import print_round
from jeux.actions.classes.rounds import class_round
from jeux.actions.classes.verdicts import mark_absent
from jeux.classroom.answer_files import entry_sheet
from jeux.core.problems import InputError
from jeux.marking.verdicts import Verdict
from jeux.printing.options import PrintOptions
from support import jeux, refused, riddle, succeed, write, write_bank


def varying(number, **fields):
    fields |= {"let": {"n": 5}, "vary": {"n": "2..900"}, "proof": {"find": "2 * n"}, "text": "Le double de {n} ?"}
    return riddle(number, 10, reward={"intelligence": 1, "strength": 1, "agility": 1}, **fields)


@pytest.fixture
def file():
    return a_class()


@pytest.fixture
def held(file):
    return stored_round(file, write_bank(*map(varying, (1, 2, 3))))


@pytest.fixture(autouse=True)
def _no_keyboard(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())


def keys(held):
    return [riddle.answer.typed for riddle in held.hands[1].all]


def filled_in(held, path=None, **rows):
    """The round's entry sheet, with these cells after each first name."""
    path = path or write("answers.xlsx", entry_sheet(held))
    book = openpyxl.load_workbook(path)
    for name, *cells in book.active.iter_rows(min_row=3):
        for cell, typed in zip(cells, rows.get(name.value.split()[0], ()), strict=False):
            cell.value = typed
    book.save(path)
    return path


def verdicts(file, first_name):
    return [answer.verdict for answer in sheet_of(file, first_name).result.answers]


def test_a_class_of_28_gets_its_sheets_and_tables():
    names = [f"Élève{letter}{other}" for letter in "abcd" for other in "mnopqrs"]
    a_class(names)
    succeed("class", "pupil", names[0], "--level", 1, "--large-print")
    succeed("class", "pupil", names[1], "--fewer-riddles", "--hints")
    made = succeed("class", "kit")
    by_name = {pupil["name"]: pupil for pupil in made["pupils"]}
    usual = by_name[names[2]]
    assert all(
        (by_name[name]["riddles"], by_name[name]["bonus"]) == (usual["riddles"], usual["bonus"]) for name in names[2:]
    )
    assert (len(usual["riddles"]), len(usual["bonus"])) == (6, 2)
    assert (by_name[names[1]]["riddles"], by_name[names[1]]["bonus"]) == (usual["riddles"][:3], [])
    assert sorted(pupil["table"] for pupil in made["pupils"]) == sorted([*range(1, 8)] * 4)
    sheets, combat, key = (pdfs.pages(each["path"]) for each in made["files"])
    assert (len(sheets), len(combat), len(key)) == (2 * 27 + 4, 7, 2)
    assert all(name in " ".join(sheets) and name in " ".join(combat) for name in names)


@pytest.mark.parametrize(("pupils", "sizes"), [(1, [1]), (2, [2]), (5, [5]), (6, [3, 3]), (9, [5, 4]), (10, [4, 3, 3])])
def test_tables_are_of_about_four(pupils, sizes):
    held = small_round(a_class([f"Élève {n}" for n in range(pupils)]))
    assert [len(table) for table in held.tables.values()] == sizes


def test_each_class_has_its_own_batch(held):
    codes = set()
    for name in ("5A", "5B", "5C"):
        succeed("class", "import", write("a.txt", "Léa\n"), "--class", name)
        codes.add(stored_round(open_class(name)).batch)
    assert len(codes) > 1
    other = stored_round(a_class(name="6C"))
    assert (other.batch != held.batch, keys(other) != keys(held)) == (True, True)
    assert [r["answer"] for r in succeed("list", "--bank", "bank.yaml", "--batch", held.batch)["riddles"]] == keys(held)


@pytest.mark.usefixtures("no_combat_sheets")
def test_new_riddles_come_first_then_the_most_missed_and_the_oldest_in_a_fresh_batch(file):
    bank = write_bank(*map(varying, range(1, 25)))
    first, second, third = (stored_round(file, bank) for _ in range(3))
    assert sorted(number for each in (first, second, third) for number in each.riddles) == list(range(1, 25))
    missed = second.hands[1].riddles[-1].number
    give_verdict(file, second.number, second.sheets[0].pupil.id, missed, Verdict.WRONG, seen=None)
    made = succeed("class", "kit", "--bank", bank)
    fourth = class_round(file)
    assert set(fourth.riddles) - set(first.riddles) == {missed}
    assert (fourth.batch != first.batch, fourth.batch in made["news"][0], len(made["news"])) == (True, True, 1)
    assert all(each.answer != (first.riddles | second.riddles)[n].answer for n, each in fourth.riddles.items())


@pytest.mark.usefixtures("no_combat_sheets")
def test_a_riddle_that_cannot_vary_returns_with_a_word_about_it(file):
    stored_round(file, write_bank(riddle(7)))
    assert "7 has the same key" in succeed("class", "kit", "--bank", "bank.yaml")["news"][1]


def test_a_preview_is_the_round_to_come_and_stores_nothing(file):
    bank = write_bank(*map(varying, (1, 2, 3)))
    preview = succeed("class", "kit", "--preview", "--bank", bank)
    assert (succeed("class", "rounds")["rounds"], preview["entry_sheet"]) == ([], None)
    made = succeed("class", "kit", "--bank", bank)
    assert [pdfs.pages(each["path"]) for each in preview["files"]] == [pdfs.pages(f["path"]) for f in made["files"]]


def test_a_reprint_is_the_same_without_the_bank_and_spares_a_filled_sheet(file):
    bank = write_bank(varying(1, figure={"kind": "clock", "time": "3:00", "description": "Une horloge."}))
    made = succeed("class", "kit", "--bank", bank, "--low-ink")
    before = [Path(each["path"]).read_bytes() for each in made["files"]]
    bank.unlink()
    write(made["entry_sheet"], "filled in")
    assert [Path(each["path"]).read_bytes() for each in succeed("class", "reprint", "--low-ink")["files"]] == before
    assert Path(made["entry_sheet"]).read_text("utf-8") == "filled in"
    (one,) = succeed("class", "reprint", "--pupil", "Tom")["files"]
    assert ["Tom Diallo" in page for page in pdfs.pages(one["path"])] == [True, True]


@pytest.mark.usefixtures("no_combat_sheets")
def test_a_round_that_cannot_be_written_is_not_stored(file):
    refused("class", "kit", "--bank", write_bank(riddle()), "--out", write("a-file", ""))
    assert succeed("class", "rounds")["rounds"] == []


def test_a_wrong_key_stops_the_round(file):
    assert "key is wrong" in refused("class", "kit", "--bank", write_bank(riddle(proof={"find": "2"})))[0]["message"]


def test_asking_twice_from_one_page_makes_one_round(file, held):
    with pytest.raises(InputError, match="changed meanwhile"):
        print_round(file, Path("kit"), PrintOptions(), banks=["bank.yaml"], after=0)


def test_a_cancelled_round_gives_its_riddles_back_and_its_sheet_is_refused(file, held):
    sheet = filled_in(held, Léa=keys(held))
    succeed("mark", sheet)
    assert "would no longer count" in refused("class", "cancel")[0]["message"]
    succeed("class", "cancel", "--yes")
    again = stored_round(file)
    assert (again.number, keys(again), again.has_results) == (held.number + 1, keys(held), False)
    assert "cancelled" in refused("mark", sheet)[0]["message"]


@pytest.mark.usefixtures("no_combat_sheets")
def test_the_absent_get_no_sheet_and_join_a_table_if_they_come(file):
    succeed("class", "pupil", "Léa", "--absent")
    made = succeed("class", "kit", "--bank", write_bank(riddle()))
    assert ("Léa" in pdfs.text(made["files"][0]["path"]), "Léa Roy is marked absent" in made["news"][0]) == (
        False,
        True,
    )
    succeed("class", "pupil", "Léa", "--present", "--round", 1)
    assert [len(table) for table in class_round(file).tables.values()] == [4, 4]


@pytest.mark.usefixtures("no_combat_sheets")
def test_the_entry_sheet_is_marked_with_no_option_and_no_bank(file):
    made = succeed("class", "kit", "--bank", write_bank(*map(varying, (1, 2, 3))))
    held = class_round(file)
    a_class(name="6C")
    Path("bank.yaml").unlink()
    sheet = filled_in(held, made["entry_sheet"], Léa=[keys(held)[0], "1", "", "2"], Tom=["+", "-", "?"], Noé=["abs"])
    run = jeux("mark", sheet)
    assert ("Round 1 of 6B" in run.out, "Stored as round 1" in run.out, "5 sheets are not" in run.err) == (True,) * 3
    assert verdicts(file, "Léa") == verdicts(file, "Tom") == ["right", "wrong", "blank"]
    assert (sheet_of(file, "Léa").score, sheet_of(file, "Noé").pupil.absent, verdicts(file, "Zoé")) == (2, True, [])


def test_marking_a_file_again_undoes_no_later_work(file, held):
    sheet = filled_in(held, Léa=["1", "", "1"])
    succeed("mark", sheet)
    for number, seen in ((1, Verdict.WRONG), (2, Verdict.BLANK)):
        give_verdict(file, held.number, sheet_of(file, "Léa").pupil.id, number, Verdict.RIGHT, seen=seen)
    succeed("mark", filled_in(held, Léa=["1", "", keys(held)[2]]))
    assert verdicts(file, "Léa") == ["right"] * 3


def test_an_entry_sheet_saved_as_csv_with_another_heading_keeps_its_scores(file, held):
    succeed("mark", write("a.csv", f"code {held.code};;;;\nNom;1;2;3;Points\nRoy Léa;+;-;;2\n".encode("cp1252")))
    assert (verdicts(file, "Léa"), sheet_of(file, "Léa").score) == (["right", "wrong", "blank"], 2)


def test_an_impossible_score_is_refused_with_its_cell(file, held):
    (problem,) = refused("mark", filled_in(held, Léa=["+", "+", "+", "9999"]))
    assert ("cell E" in problem["message"], verdicts(file, "Léa")) == (True, [])


def test_a_forms_export_finds_its_round_and_its_pupils(file, held):
    form = write("form.csv", f"Prénom,1,2,3\nlea,{','.join(keys(held))}\nTom,-,1,\nTim,1,1,1\n")
    assert "“Tim” is none of the pupils" in refused("mark", form)[0]["message"]
    reply = succeed("mark", form, "--known-only")
    assert (reply["round"], "left out: Tim" in reply["warnings"][0]["message"]) == (held.number, True)
    assert (verdicts(file, "Léa"), verdicts(file, "Tom")) == (["right"] * 3, ["blank", "wrong", "blank"])


@pytest.mark.usefixtures("no_combat_sheets")
def test_answers_to_the_printed_cards_are_not_taken_for_the_rounds(file):
    a_round(file, riddles=[201, 202, 203])
    base = [each["answer"] for each in succeed("list", "--riddles", "201-203")["riddles"]]
    reply = succeed("mark", write("cards.csv", f"Élève;201;202;203\nLéa Roy;{';'.join(base)}\n"))
    assert (reply["pupils"][0]["score"], "round" in reply, class_round(file).has_results) == (3, False, False)


def test_paper_sheets_are_typed_in_the_order_of_the_pile(file, held, monkeypatch):
    first, second, *_, last = (sheet.pupil.name for sheet in held.sheets)
    monkeypatch.setattr("sys.stdin", io.StringIO(f"\n{keys(held)[0]}\n-\n\nabs\nPersonne\n{last}\n+\n+\n+\n.\n"))
    assert [pupil["score"] for pupil in succeed("mark")["pupils"]] == [1, 3]
    assert (verdicts(file, first), sheet_of(file, second).pupil.absent) == (["right", "wrong", "blank"], True)


def test_a_table_plays_its_printed_row_and_its_scores_reach_the_round(file, held, monkeypatch):
    assert "No answers are marked" in refused("play", "--table", 1)[0]["message"]
    succeed("mark", filled_in(held, **{name.split()[0]: "+++" for name in NAMES}))
    monkeypatch.setattr("sys.stdin", io.StringIO("2\n1\n\n"))
    begun = jeux("play")
    assert held.creatures[0].name in begun.out
    played = succeed("play", "--resume", "--auto")
    assert played["points"] == {sheet.pupil.name: sheet.score for sheet in class_round(file).tables[2]}
    assert succeed("play", "--table", 2)["game"] == played["game"] == succeed("games")["games"][0]["game"]


def test_the_way_to_go_on_names_a_game_that_is_not_the_latest(file, held, monkeypatch):
    succeed("mark", filled_in(held, **{name.split()[0]: "+++" for name in NAMES}))
    monkeypatch.setattr("sys.stdin", io.StringIO())
    said = [jeux("play", "--table", table).out for table in (1, 2, 1)]
    assert ["jeux play --resume --game 1" in each for each in said] == [False, False, True]


def test_ctrl_c_at_the_choice_of_a_table_leaves(file, held, monkeypatch):
    succeed("mark", filled_in(held, **{name.split()[0]: "+++" for name in NAMES}))
    monkeypatch.setattr("builtins.input", Mock(side_effect=KeyboardInterrupt))
    assert (jeux("play").status, input.call_count) == (130, 1)


@pytest.mark.parametrize("command", ["kit", "reprint"])
def test_a_pupils_sheet_is_not_folded(command):
    run = jeux("class", command, "--sides", "fold")
    assert (run.status, "long-edge, short-edge, single" in run.err) == (2, True)


def test_scores_from_paper_are_entered_all_or_none(file, held):
    refused("class", "scores", "Léa:2", "Tom:9999")
    assert sheet_of(file, "Léa").score is None
    scores = {pupil["name"]: pupil["points"] for pupil in succeed("class", "scores", "Léa:2", "Tom=0")["pupils"]}
    assert (scores["Léa Roy"], scores["Tom Diallo"]) == (2, 0)


def test_at_a_table_that_has_scores_a_present_pupil_with_none_has_0(file, held):
    (winner, away, *others), elsewhere = ([sheet.pupil for sheet in sheets] for sheets in held.tables.values())
    mark_absent(file, 1, away.id, absent=True)
    wanted = {pupil.name: None for pupil in (away, *elsewhere)} | {pupil.name: 0 for pupil in others} | {winner.name: 2}
    assert {each["name"]: each["points"] for each in succeed("class", "scores", f"{winner.name}:2")["pupils"]} == wanted
    assert {each["name"]: each["total"]["points"] for each in succeed("class", "report")["pupils"]} == wanted
    succeed("class", "undo")
    assert {pupil["points"] for pupil in succeed("class", "scores")["pupils"]} == {None}
