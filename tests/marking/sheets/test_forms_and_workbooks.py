"""The exports of online forms, and workbooks with hidden rows, merged cells or several classes."""

import unicodedata
import zipfile
from pathlib import Path

import openpyxl
import pytest
from answer_sheets import KINDS, answers, refusal, save, warnings, workbook

from jeux.core.tables import MAX_FILE_BYTES
from jeux.marking.sheets import read_sheets

STAMP = "2026/10/28 7:47:46 PM UTC+1"
FORM = f"Horodateur,Entrez votre nom,201. Combien de billes ?\n{STAMP},Léa,12\n"
LEA = {"Léa": {201: "12"}}


def said(*paths, **options):
    return " ".join(problem.render("en") for problem in refusal(*paths, **options).problems)


@pytest.mark.parametrize(
    "question",
    [
        "Entrez votre nom",
        "1- Nom et prénom",
        "1. Ton prénom",
        "Q1 : Prénom",
        "Question 1 - Quel est ton nom ?",
        "Inscris ton prénom s'il te plaît *",
        "Veuillez indiquer vos nom et prénom :",
        "Avant de commencer écris ton joli prénom dans la case",
        "Prénom de votre enfant",
        "Prénom et classe",
        "Prénom + initiale du nom",
        "Nom/Prénom (en majuscules)",
        "Comment tu t’appelles ? 😀",
        "Bonjour ! Qui es-tu ?",
        "Je m'appelle…",
        "Please type your full name",
        "What's your first name?",
    ],
)
def test_a_form_asks_for_the_name_in_its_own_words(question):
    before = save(f"Horodateur;Ta couleur préférée;{question};201. Combien ?\n{STAMP};bleu;Léa;12", "a.csv")
    after = save(f"Horodateur;201. Combien ?;{question}\n{STAMP};12;Léa", "b.csv")
    long = save(f"{question};Énigme;Réponse\nLéa;201;12", "c.csv")
    assert [answers(before), answers(after), answers(long)] == [LEA] * 3
    assert warnings(after) == ""


@pytest.mark.parametrize(
    ("sheet", "name"),
    [
        ("ID;Nom;Écris ton prénom dans la case;201\n1;;Léa;12", "Léa"),
        ("1. Ton nom de famille;2. Ton prénom;201\nRoy;Léa;12", "Léa Roy"),
        ("Nom de ton enseignante;Ton nom d'équipe;Entrez votre prénom;201\nMme Roy;Lions;Léa;12", "Léa"),
        ("Élève;Écris ton prénom à l'envers;201\nLéa;aél;12", "Léa"),
        ("Nom;Combien de lettres a ton prénom ?;201\nLéa;3;12", "Léa"),
        ("1- Nom;1- Nom [Score];2- 201. Combien ?;2- 201. Combien ? [Score]\nLéa;--;12;1", "Léa"),
        ("Nom;1. 201. Combien ?\nLéa;12", "Léa"),
        ("1. Prénom;2. Classe;3. Énigme 201\nLéa;6A;12", "Léa"),
        (f"Horodateur;Pseudo;201\n{STAMP};Léa;12", "Léa"),
    ],
)
def test_the_name_is_told_from_the_other_questions(sheet, name):
    assert answers(save(sheet, "a.csv")) == {name: {201: "12"}}


@pytest.mark.parametrize("question", ["201. Prénom ?", "2. Quel est le prénom de sa sœur ?", "2. Ton prénom en code"])
def test_a_riddle_about_a_name_stays_a_riddle(question):
    assert answers(save(f"Nom;{question}\nTom;Léa")) == {"Tom": {int(question.split(".")[0]): "Léa"}}


def test_questions_that_are_counted_after_the_name_are_not_riddles_2_and_3():
    form = save("1. Ton prénom;2. Combien de billes ?;3. 12 poules pondent…\nLéa;12;5")
    assert "which riddle each answer is for" in said(form)
    assert answers(form, riddles=[201, 202]) == {"Léa": {201: "12", 202: "5"}}


@pytest.mark.parametrize(
    ("sheet", "missing"),
    [
        (f"Horodateur;201. Combien ?\n{STAMP};12\n{STAMP};13", "pupils' names"),
        (f"Horodateur;2- Combien ?;7- Et après ?\n{STAMP};12;3", "pupils' names"),
        (f"Horodateur;Couleur;Animal;201\n{STAMP};bleu;chat;12", "pupils' names"),
        ("201;202;203\n12;3;4\n5;6;7", "pupils' names"),
        ("Couleur;Animal;201. Combien ?\nbleu;chat;12", "pupils' names"),
        ("Élève;Réponse\nLéa;douze", "No column names a riddle"),
        ("Élève\nLéa", "No column names a riddle"),
        ("Élève;Énigme\nLéa;201", "pupils' answers"),
        ("Élève;Énigme;Ce qu'il a écrit\nLéa;201;12", "pupils' answers"),
        ("a;b\nc;d", "No row is a header"),
    ],
)
def test_a_refusal_names_the_column_that_is_missing(sheet, missing):
    (problem,) = refusal(save(sheet)).problems
    assert (missing in problem.cause.render("en"), problem.line) == (True, 1)


def zipped(name, members):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, text in members.items():
            archive.writestr(member, text)
    return Path(name)


def test_the_zip_of_a_form_is_read_alone_or_in_a_folder():
    Path("reçus").mkdir()
    form = zipped("reçus/Énigmes.csv.zip", {"Énigmes.csv": FORM, "__MACOSX/._Énigmes.csv": "x"})
    assert answers(form) == answers(Path("reçus")) == LEA


def test_a_zip_that_is_too_large_mixed_or_cut_is_refused():
    assert "larger than 10 MiB" in said(zipped("a.zip", {"a.csv": " " * (MAX_FILE_BYTES + 1)}))
    assert "Unpack it first" in said(zipped("b.zip", {"a.csv": FORM, "b.csv": FORM}))
    Path("c.zip").write_bytes(zipped("c.zip", {"a.csv": FORM}).read_bytes()[:-30])
    assert "damaged" in said(Path("c.zip"))


def test_a_file_name_with_decomposed_accents_is_the_pupils_name():
    path = save("201 : 12", unicodedata.normalize("NFD", "Léa.txt"))
    assert answers(path, save("Je m'appelle : Léa\n202 : 3", "suite.txt")) == {"Léa": {201: "12", 202: "3"}}


def changed(path, hidden=(), merged=()):
    book = openpyxl.load_workbook(path)
    for number in hidden:
        book["A"].row_dimensions[number].hidden = True
    for cells in merged:
        book["A"].merge_cells(cells)
    if "Ancien" in book:
        book["Ancien"].sheet_state = "hidden"
    book.save(path)
    return path


def test_hidden_rows_and_worksheets_are_passed_over_and_named():
    path = workbook(A=[["Élève", 201], ["Tom", 5], ["Léa", 12]], Ancien=[["Élève", 201], ["Léa", 7]])
    assert answers(changed(path, hidden=[2])) == LEA
    assert all(words in warnings(path) for words in ("“Ancien” is hidden", "hidden row of “A” is skipped: 2"))


def test_answers_under_a_hidden_name_go_to_no_other_pupil():
    rows = [["Élève", "Énigme", "Réponse"], ["Léa", 201, 12], ["Tom", 201, 5], [None, 202, 6]]
    assert "Cell A4".lower() in said(changed(workbook(A=rows), hidden=[3])).lower()
    assert answers(changed(workbook(A=rows), hidden=[3, 4])) == LEA
    assert answers(changed(workbook(A=rows), hidden=[3], merged=["A3:A4"])) == LEA | {"Tom": {202: "6"}}


def test_a_cell_merged_over_riddles_leaves_none_blank():
    rows = [["Élève", 201, 202, 203], [None, "billes", "kg", "cm"], ["Léa", "+", None, 3]]
    (lea,) = read_sheets([changed(workbook(A=rows), merged=["A1:A2", "B3:C3"])], KINDS).pupils
    assert [(entry.typed, bool(entry.doubt)) for entry in lea.entries] == [("+", True), ("+", True), ("3", False)]


def test_a_cell_merged_over_pupils_is_the_answer_of_each():
    both = LEA | {"Tom": {201: "12"}}
    assert answers(changed(workbook(A=[["Élève", 201], ["Léa", 12], ["Tom"]]), merged=["B2:B3"])) == both
    assert answers(changed(workbook(A=[["Énigme", "Léa", "Tom"], [201, 12]]), merged=["B2:C2"])) == both


def table(riddle, *names):
    return [["Élève", riddle], *([name, 12] for name in names)]


def test_one_name_in_two_classes_is_two_pupils():
    two = {"Léa (6A)": {201: "12"}, "Léa (6B)": {202: "12"}}
    assert answers(workbook(**{"6A": table(201, "Léa"), "Classe 6B": table(202, "Léa")})) == two
    assert answers(save("Nom;201\nLéa;12", "réponses-6A.csv"), save("Nom;202\nLéa;12", "réponses-6B.csv")) == two


@pytest.mark.parametrize(
    ("titles", "others"),
    [
        (("Lundi", "Mardi"), ("Tom", "Zoé")),
        (("Niveau 1", "Niveau 2"), ("Ali", "Lou")),
        (("6A", "6A bis"), ("Tom",)),
        (("2e essai", "3e essai"), ("Tom", "Zoé")),
    ],
)
def test_one_name_on_two_worksheets_of_a_class_is_one_pupil(titles, others):
    path = workbook(**{titles[0]: table(201, "Léa", "Tom", "Max"), titles[1]: table(202, "Léa", *others)})
    assert answers(path)["Léa"] == {201: "12", 202: "12"}


def test_one_name_in_two_lists_of_other_pupils_is_asked_about():
    path = workbook(Hiboux=table(201, "Léa", "Tom", "Max"), Renards=table(202, "Léa", "Ali", "Lou"))
    assert "Léa also has answers in a.xlsx (Hiboux)" in said(path)
