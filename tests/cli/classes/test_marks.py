"""`jeux class report` gives marks for the school's software, progress by topic, and steps of age."""

import csv
import shutil
from pathlib import Path

import openpyxl
import pytest
from results import held

import pdfs
from classes import a_class
from jeux.actions.classes.progress import move_to_level
from support import ROOT, jeux, refused, succeed, write


def report(*arguments):
    return succeed("class", "report", *arguments)


def marks(*options):
    report("--out", "notes.csv", "--lang", "fr", *options)
    return list(csv.reader(Path("notes.csv").read_text("utf-8-sig").splitlines(), delimiter=";"))


@pytest.fixture
def file():
    file = a_class(("Zoé", "=1+1", "Léa", "Tom"))
    held(file, "2027-01-12", {"Zoé": "rrrrrrrr", "=1+1": "rrrww-rr", "Léa": "rrrrr?"}, absent=["Tom"])
    held(file, "2027-01-19", {"Zoé": "rrrrww", "=1+1": "rrr", "Léa": "------", "Tom": "rwwwww"})
    held(file, "2027-01-26", {})
    return file


def test_marks_follow_the_list_and_none_comes_from_an_unfinished_sheet(file):
    assert marks("--out-of", 20) == [
        ["Élève", "Manche 1 (2027-01-12) sur 20", "Manche 2 (2027-01-19) sur 20", "Moyenne sur 20"],
        ["Zoé", "20", "13,33", "16,67"],
        ["'=1+1", "10", "", ""],
        ["Léa", "", "0", ""],
        ["Tom", "Abs", "3,33", "3,33"],
    ]
    reply = report("--out-of", 20)
    assert [("Léa" in each["message"], "=1+1" in each["message"]) for each in reply["warnings"]] == [(1, 0), (0, 1)]
    assert reply["marks"]["pupils"][2] == {"name": "Léa", "marks": ["waiting", 0], "average": "waiting"}
    shown = jeux("class", "report", "--out-of", 20).out
    assert ("for rounds 1, 2" in shown, "Round 3 is left out" in shown) == (True, True)


def test_one_round_is_one_column(file):
    assert marks("--round", 1, "--out-of", 5)[1:] == [["Zoé", "5"], ["'=1+1", "2,5"], ["Léa", ""], ["Tom", "Abs"]]
    assert "no round 9" in refused("class", "report", "--round", 9)[0]["message"]
    assert "No marked round" in refused("class", "report", "--round", 3, "--out", "notes.csv")[0]["message"]


def test_the_order_is_that_of_the_latest_whole_list(file):
    for text, order in [
        ("Ana", ["Zoé", "'=1+1", "Léa", "Tom", "Ana"]),
        ("Ana\nTom\nLéa\nZoé", ["Ana", "Tom", "Léa", "Zoé", "'=1+1"]),
        ("Zoé\nLéa\nTom\nAna", ["Zoé", "Léa", "Tom", "Ana", "'=1+1"]),
        ("Ana\nTom\nLéa\nZoé", ["Ana", "Tom", "Léa", "Zoé", "'=1+1"]),
    ]:
        succeed("class", "import", write("list.txt", text), "--class", "6B")
        assert [row[0] for row in marks()[1:]] == order
    assert ["Ana", "", "", ""] in marks()
    assert "come last: =1+1" in str(report("--out-of", 20)["warnings"])


def test_no_other_csv_is_replaced(file):
    write("notes.csv", text := "Élève;Dictée\nZoé;12\n")
    refused("class", "report", "--out", "notes.csv")
    assert Path("notes.csv").read_text("utf-8") == text
    assert jeux("class", "report", "--out", "notes.xlsx", "--out-of", 20).status == 2


def test_the_weak_topic_is_named_everywhere():
    file = a_class(("Léa", "Tom"))
    held(file, "2027-01-12", {"Léa": "wrwr-r", "Tom": "rr?rwr"})
    reply = report("--out", "bilan.pdf", "--out", "bilan.xlsx")
    assert [(t["topic"], t["right"], t["given"]) for t in reply["topics"]] == [("fractions", 1, 6), ("logic", 6, 6)]
    assert reply["to_work_on"] == [{"topic": "fractions", "right": 1, "given": 5}]
    assert [bool(pupil["to_work_on"]) for pupil in reply["pupils"]] == [True, False]
    assert "kit --topic fractions" in jeux("class", "report").out
    rows = list(openpyxl.load_workbook("bilan.xlsx")["By topic"].values)[1:]
    assert [(row[0], row[-1]) for row in rows] == [("fractions", "yes"), ("logic", None)]
    assert ["À travailler" in page for page in pdfs.pages("bilan.pdf")] == [False, True, True, False]


def test_a_topic_that_has_gone_well_lately_is_no_longer_to_be_worked_on():
    file = a_class(("Léa",))
    for verdicts in ["wrwrwr"] * 8 + ["rrrrrr"] * 5:
        held(file, "2027-01-12", {"Léa": verdicts})
    assert (report()["topics"][0]["percent"], report()["to_work_on"]) == (38, [])


def test_shipped_riddles_of_an_earlier_format_have_their_topics():
    old = shutil.copy(ROOT / "tests/classroom/fixtures/format-2.jeux", "old.jeux")
    listed = succeed("list", "--riddles", "101-103")["riddles"]
    assert {each["topic"] for each in report("--class", old)["topics"]} == {t for r in listed for t in r["topics"]}


@pytest.mark.parametrize(
    ("age", "verdicts", "suggested"),
    [
        (8, "rrrrrr", [(10, 1)]),
        (11, "rrrrrr", [(12, 2)]),
        (15, "rrrrrr", [(15, 4)]),
        (12, "wwwwww", [(11, 1)]),
        (17, "wwwwww", [(15, 3)]),
        (9, "wwwwww", []),
    ],
)
def test_a_pupil_who_has_an_age_moves_by_one_step_and_the_count_starts_afresh(age, verdicts, suggested):
    file = a_class(("Léa",))
    level = succeed("class", "age", age)["pupils"][0]["level"]
    for _ in range(2):
        held(file, "2027-01-12", {"Léa": verdicts})
    assert [(each["suggested_age"], each["suggested"]) for each in report()["suggestions"]] == suggested
    for new_age, new_level in suggested:
        move_to_level(file, 1, new_level, new_age, seen=level, seen_age=age)
    assert report()["suggestions"] == []
