"""`jeux class report`: what is counted, who might change level, and the files."""

import shutil
from datetime import datetime
from pathlib import Path
from unittest.mock import Mock

import openpyxl
import pytest
from results import VERDICTS, answer, held, riddles

import pdfs
from classes import a_class
from jeux.actions.classes.progress import move_to_level
from jeux.actions.classes.rounds import cancel_round, class_round
from jeux.actions.mark import CardRound
from jeux.actions.quests import load_quest
from jeux.classroom.saved_games import SavedQuest, SavedTokenGame
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.games.adventure.match import Player
from jeux.games.adventure.match import Setup as Expedition
from jeux.games.adventure.rules import Team
from jeux.games.adventure.world import Power
from jeux.games.round import Mark, Take, TimeUp
from jeux.games.tokens.match import Seat, Setup
from jeux.marking.results import PupilResult
from support import ROOT, jeux, refused, succeed, write
from token_games import cards, foes

COUNTS = ("right", "given", "percent", "bonus", "review", "blank", "unmarked", "absent", "points")


def report(*arguments):
    return succeed("class", "report", *arguments)


def counts(tally):
    return tuple(tally[key] for key in COUNTS)


@pytest.fixture
def file():
    file = a_class(("Léa", "Tom", "Zoé", "=1+1"))
    verdicts = {"Léa": "rrrw?-r-", "Tom": "------", "Zoé": "rrrrrr"}
    held(file, "2027-01-12", verdicts, absent=["Zoé"], points={"Léa": 7, "Tom": 0, "Zoé": 9})
    held(file, "2027-01-19", {"Léa": "rwrwrw"})
    return file


def test_blank_absent_and_unmarked_are_told_apart(file):
    found = report("--to", "2027-01-12")
    assert {pupil["name"]: counts(pupil["total"]) for pupil in found["pupils"]} == {
        "Léa": (3, 6, 50, 1, 1, 1, 0, 0, 7),
        "Tom": (0, 6, 0, 0, 0, 6, 0, 0, 0),
        "Zoé": (0, 0, None, 0, 0, 0, 0, 1, None),
        "=1+1": (0, 0, None, 0, 0, 0, 6, 0, 0),
    }
    assert counts(found["total"]) == counts(found["rounds"][0]) == (3, 12, 25, 1, 1, 7, 6, 1, 7)
    assert [(s["strand"], s["right"], s["given"]) for s in found["strands"]] == [
        ("fractions", 2, 6),
        ("logic", 1, 6),
    ]
    shown = jeux("class", "report", "--to", "2027-01-12").out
    assert all(words in shown for words in ("█████····· ≥50% 3/6", "0% 0/6", "was absent", "not marked yet"))


def test_both_ends_of_the_dates_are_included(file):
    assert [r["round"] for r in report("--from", "2027-01-12", "--to", "2027-01-19")["rounds"]] == [1, 2]
    assert report("--from", "2027-01-13", "--to", "2027-01-18")["rounds"] == []


@pytest.mark.parametrize("first", ["03/04/2027", "2027-02-30", "2027-01", "20270112", "2028-01-01"])
def test_a_doubtful_date_is_refused(file, first):
    run = jeux("class", "report", "--from", first, "--to", "2027-12-31")
    assert (run.status, first in run.err) == (2, True)


def test_games_count_with_their_points_and_players_who_have_no_level():
    old = Path(shutil.copy(ROOT / "tests/classroom/fixtures/format-1.jeux", "old.jeux"))
    (lea,) = report("--class", old, "--pupil", "lea")["pupils"]
    assert (lea["level"], lea["total"]["points"], lea["rounds"][0]["kind"]) == (None, 13, "sheets")
    assert [lea["rounds"][1][key] for key in ("kind", "round", "right", "points")] == ["game", None, 10, 13]


def total_of(name):
    return report("--pupil", name)["total"]


@pytest.mark.parametrize(("columns", "given", "percent"), [(25, 25, 12), (47, 47, 6), (48, 10, 30)])
def test_three_right_and_the_rest_blank_is_a_low_score(file, columns, given, percent):
    rows = {"Max": "rrr" + "-" * (columns - 3), "Tom": "-" * columns}
    CardRound(file).keep([PupilResult(name, tuple(map(answer, riddles(1, 48), rows[name]))) for name in rows])
    assert counts(total_of("Max"))[:3] == (3, given, percent)
    assert total_of("Tom")["given"] == 6, "an empty row is a pupil who was away"


def test_a_half_marked_sheet_is_a_floor_and_an_unmarked_one_counts_for_nothing():
    file = a_class(("Léa",))
    held(file, "2027-01-12", {"Léa": "rrr"})
    held(file, "2027-01-19", {})
    assert [total_of("Léa")[key] for key in ("right", "given", "percent", "may_rise")] == [3, 6, 50, True]
    report("--out", "bilan.pdf", "--pupil", "Léa")
    assert all(words in pdfs.text("bilan.pdf") for words in ("3 / 6", "au moins 50 %", "n’est pas finie"))


@pytest.mark.parametrize(("bonuses", "right"), [("", 0), ("--", 0), ("ww", 0), ("rw", 1), ("rr", 2)])
def test_bonuses_change_no_score(bonuses, right):
    held(a_class(("Léa",)), "2027-01-12", {"Léa": f"rrrrrr{bonuses}"})
    assert counts(total_of("Léa")) == (6, 6, 100, right, 0, 0, 0, 0, None)


def test_a_cancelled_round_counts_for_nothing(file):
    cancel_round(file, 1, with_results=True)
    found = report()
    assert ([each["round"] for each in found["rounds"]], counts(found["total"])[:2]) == ([2], (3, 6))


def test_a_game_is_shown_by_its_date_with_its_bonus_card_apart():
    file = a_class(("Léa", "Tom"))
    seats = (Seat("Léa", 1, (1,)), Seat("Tom", 2, (1,)))
    game = SavedTokenGame.begin(file, Setup(seats, cards(l1=2, l2=1), foes("s")))
    game.play([Take(0, 101), Take(1, 103), Take(0, 201), TimeUp()])
    marks = [(0, 101, "r"), (0, 102, "-"), (0, 201, "r"), (0, 202, "-"), (1, 103, "r")]
    game.play([Mark(seat, number, VERDICTS[sign]) for seat, number, sign in marks])
    assert counts(total_of("Léa"))[:4] == (1, 2, 50, 1)
    assert [total_of("Tom")[key] for key in ("right", "given", "unmarked")] == [1, 2, 1]
    assert f"game of {report()['rounds'][0]['date']}" in jeux("class", "report").out
    report("--out", "bilan.pdf")
    assert "Partie ·" in pdfs.pages("bilan.pdf")[1]


def test_a_quest_counts_the_riddles_of_its_morning():
    file = a_class(("Léa", "Tom"))
    world = load_quest(1)
    players = (Player("Léa", 0, (1,)), Player("Tom", 1, (1,)))
    quest = SavedQuest.begin(
        file, Expedition(world, (Team(Power.CARTER), Team(Power.WARDEN)), players, cards(l1=2, l2=1))
    )
    quest.play([Take(0, 101), Take(1, 103), Take(0, 201), TimeUp()])
    quest.play([Mark(0, number, VERDICTS["r"]) for number in (101, 102, 201)])
    assert counts(total_of("Léa"))[:4] == (2, 2, 100, 1)


def test_a_game_that_began_from_a_stored_sheet_does_not_count_it_again():
    file = a_class(("Léa", "Tom"))
    held(file, "2027-01-12", {"Léa": "rrrwwwr", "Tom": "rrrrrr"})
    results = [sheet.result for sheet in class_round(file, 1).sheets]
    seats = tuple(Seat(each.name, 1, dealt=tuple(a.riddle for a in each.answers)) for each in results)
    steps = [[Mark(seat, a.riddle.number, a.verdict) for a in each.answers] for seat, each in enumerate(results)]
    SavedTokenGame.begin(file, Setup(seats, (), foes("s")), steps)
    assert counts(total_of("Léa"))[:4] == (3, 6, 50, 1)


@pytest.mark.parametrize(
    ("level", "rounds", "suggested"),
    [
        (2, ["rrrrrw", "rrrrr-"], [3]),
        (2, ["rrrrrw", "rrrr--"], []),
        (2, ["rrrrrrrr"], []),
        (2, ["rrrrrr", "rrrrr"], []),
        (2, ["wwwwww", "rrrrrr", "rrrrrr", "rrrrww"], [3]),
        (2, ["rr----", "rwwwww"], [1]),
        (2, ["rr----", "r?wwww"], []),
        (4, ["rrrrrr", "rrrrrr"], []),
        (1, ["wwwwww", "wwwwww"], []),
    ],
)
def test_who_might_change_level(level, rounds, suggested):
    file = a_class(("Léa",), level=level)
    for signs in rounds:
        held(file, "2027-01-12", {"Léa": signs})
    assert [each["suggested"] for each in report()["suggestions"]] == suggested


def test_a_pupil_who_comes_back_to_a_level_starts_afresh():
    file = a_class(("Léa",))
    for _ in range(2):
        held(file, "2027-01-12", {"Léa": "rrrrrr"})
    move_to_level(file, 1, 3, seen=2)
    held(file, "2027-01-19", {"Léa": "wwwwww"})
    move_to_level(file, 1, 2, seen=3)
    assert report()["suggestions"] == []


def test_the_workbook_has_numbers_text_and_charts(file):
    report("--report", "bilan.xlsx", "--lang", "fr")
    report("--out", "bilan.xlsx")
    book = openpyxl.load_workbook("bilan.xlsx")
    assert list(book["By round"].values)[1][:6] == (1, datetime(2027, 1, 12), "whole class", 3, 12, 0.25)
    assert len(book["By round"]._charts) == 1
    assert ("=1+1", "s") in [(cell.value, cell.data_type) for cell in book["By pupil"]["A"]]


def test_a_paper_that_cannot_be_remembered_is_only_a_warning(file, monkeypatch):
    full = InputError(Problem(msg("The list is empty."), msg("Choose another.")))
    monkeypatch.setattr("jeux.actions.printer.save_settings", Mock(side_effect=full))
    found = report("--out", "bilan.pdf", "--pupil", "Léa", "--paper", "a4")
    assert (found["files"], len(found["warnings"])) == (["bilan.pdf"], 1)


def test_only_a_report_is_replaced(file):
    report("--out", "mine.xlsx")
    book = openpyxl.load_workbook("mine.xlsx")
    book.create_sheet("Notes").append(["Léa", "TB"])
    book.save("mine.xlsx")
    for path in (Path("mine.xlsx"), write("notes.pdf", "mine"), write("notes.xlsx", "mine")):
        before = path.read_bytes()
        assert "already exists" in refused("class", "report", "--out", "new.xlsx", "--out", path)[0]["message"]
        assert (path.read_bytes(), Path("new.xlsx").exists()) == (before, False)


def test_the_pdf_has_the_class_then_one_page_for_each_pupil_alone():
    file = a_class(("Léa", "Tom"))
    for _ in range(42):
        held(file, "2027-01-12", {"Léa": "rrrrrw", "Tom": "r-----"})
    held(file, "2027-01-19", {}, absent=["Tom"])
    report("--out", "bilan.pdf")
    first, _, lea, tom = pdfs.pages("bilan.pdf")
    assert all(words in first for words in ("Léa", "Tom", "↑ 3 (15 sur 18)"))
    assert ("Léa" in lea, "Tom" in lea, "210 / 252" in lea, "pas encore corrigée" in lea) == (True, False, True, True)
    assert ("Tom" in tom, "Léa" in tom, "1 absence" in tom, "soit 17 %" in tom) == (True, False, True, True)
    report("--out", "bilan.pdf", "--pupil", "Tom", "--from", "2027-01-19", "--low-ink", "--paper", "letter")
    assert (len(pdfs.pages("bilan.pdf")), pdfs.size("bilan.pdf")) == (1, (215.9, 279.4))
