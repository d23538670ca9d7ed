import datetime
from pathlib import Path

import openpyxl
import pytest

from support import refused, succeed, write


def imported(sheet, *options):
    return succeed("list", "--bank", succeed("import", sheet, *options)["file"])["riddles"]


def test_two_columns_are_enough():
    rows = [
        "Mes énigmes",
        "Énigme;Réponse",
        "Voici : 6 × 7 # ?;42",
        "Quelle masse ?;1,5 kg",
        "Qui ?;non",
        "Quand ?;14 h 05",
        'Lesquels ?;"2 ; 4"',
        "Combien de temps ?;45 min",
    ]
    riddles = imported(write("a.csv", "\r\n".join(rows).encode("cp1252")), "--level", 1)
    assert [(r["number"], r["level"], r["kind"], r["answer"], r["unit"]) for r in riddles] == [
        (901, 1, "number", "42", None),
        (902, 1, "number", "1,5", "kg"),
        (903, 1, "text", "non", None),
        (904, 1, "time", "14 h 05", None),
        (905, 1, "list", "2, 4", None),
        (906, 1, "number", "45", "min"),
    ]
    assert " ".join(riddles[0]["text"].split()) == "Voici : 6 × 7 # ?"
    assert {entry["status"] for entry in succeed("check", "a.yaml")["riddles"]} == {"unproved"}


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save("a.xlsx")
    return "a.xlsx"


def test_every_column_of_a_workbook():
    header = [
        "N°",
        "Niveau",
        "Titre",
        "Énoncé",
        "Réponse attendue",
        "Sorte",
        "Domaine",
        "Indice",
        "Force",
        "Agilité",
        "Auteur",
    ]
    sheet = workbook(header, [512, 3, "Le train", "Un.\n\nDeux {x}.", "1:30", "durée", "Mesure", "Vite", 2, 1, "moi"])
    assert "“Auteur” is left out" in succeed("import", sheet, "--out", "b.yaml")["warnings"][0]["message"]
    (riddle,) = imported(sheet)
    wanted = {
        "number": 512,
        "level": 3,
        "text": "Un.\n\nDeux {x}.",
        "answer": "1 h 30 min",
        "strand": "measure",
        "hint": "Vite",
    }
    assert riddle.items() >= {**wanted, "reward": {"strength": 2, "agility": 1}}.items()
    assert "already exists" in refused("import", sheet)[0]["message"]


@pytest.mark.parametrize("space", ["\n", "\u00a0", "\t"])
def test_a_heading_is_known_by_its_first_word_whatever_the_space(space):
    (riddle,) = imported(workbook(["Énigme", f"Réponse{space}attendue"], ["6 × 7 ?", 42]), "--level", 1)
    assert riddle["answer"] == "42"


def test_each_count_of_a_reward_goes_to_its_own_skill():
    spellings = [
        "2 force, 3 agilité",
        "2 force 3 agilité",
        "Force 2, agilité 3",
        "force : 2 agilité : 3",
        "force : 2\nagilité : 3",
        "2 jetons de force et 3 d’agilité",
        "force ×2, 3 x agility",
        "Force (2) Agilité (3)",
    ]
    sheet = workbook(["Énigme", "Réponse", "Récompense"], *(["6 × 7 ?", 42, each] for each in spellings))
    rewards = [riddle["reward"] for riddle in imported(sheet, "--level", 1)]
    assert rewards == [{"strength": 2, "agility": 3}] * len(spellings)


def test_each_bad_row_is_named_and_nothing_is_written():
    rows = [[1, 2, "A", datetime.date(2026, 4, 3)], [2, 9, "B", 1], [3, 2, "C", None], [4, 2, "D", 1], [4, 2, "E", 1]]
    problems = refused("import", workbook(["number", "level", "text", "answer"], *rows))
    assert sorted(problem["line"] for problem in problems) == [2, 3, 4, 6]
    assert not Path("a.yaml").exists()


@pytest.mark.parametrize("content", ["Élève;201\nLéa;4\n", "Énigme;Réponse\n"])
def test_a_sheet_with_no_riddles(content):
    assert "No riddle was found" in refused("import", write("a.csv", content))[0]["message"]


def test_a_new_line_in_a_cell_starts_a_paragraph():
    riddles = imported(write("a.csv", 'Énigme;Réponse\n"Un.\n  - Deux.\n\nTrois.";007\n"Un.\n\xa0Deux.";2'))
    assert [each["text"].count("\n\n") for each in riddles] == [2, 1]


def test_an_import_names_the_row_of_a_false_equality():
    (problem,) = refused("import", write("rows.csv", "Énigme;Réponse;Explication\nCombien ?;12;20 - 8 = 28\n"))
    assert (problem["line"], "is false" in problem["message"]) == (2, True)
