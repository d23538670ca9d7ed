"""Class lists, as schools export them and teachers type them."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from jeux.actions.classes.lists import read_class_list, read_pasted_list
from jeux.classroom.class_lists import Grades, ListedLine, Reason
from jeux.core.problems import InputError
from support import write

FIXTURES = Path(__file__).parent / "fixtures"
EXPECTED = json.loads((FIXTURES / "expected.json").read_text("utf-8"))


def names(class_list):
    return [pupil.name for pupil in class_list.pupils]


def levels(class_list):
    return [pupil.level for pupil in class_list.pupils]


def said(class_list):
    doubts = [(each.line, each.name) for each in class_list.lines if each.is_doubtful]
    return [(warning.line, warning.render("en")) for warning in class_list.warnings] + doubts


def workbook(**worksheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in worksheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save("list.xlsx")
    return read_class_list(Path("list.xlsx"))


@pytest.mark.parametrize("file", EXPECTED)
def test_the_exports_are_read_with_no_warning(file):
    class_list = read_class_list(FIXTURES / file)
    assert (names(class_list), class_list.warnings) == (EXPECTED[file], ())


def test_only_the_name_the_level_and_the_class_are_kept():
    assert read_class_list(FIXTURES / "onde.csv").pupils[0] == ListedLine("Maëlys KERBRAT", 1, "CM1-CM2 A", 2, age=9)


@pytest.mark.parametrize(
    "text",
    [
        "Léa Roy\nTom Pagé",
        "1. Léa Roy\n2) Tom Pagé\n3.",
        "• Léa\u00a0 Roy\u200b\r\n- Tom Page\u0301 ",
        "Léa Roy\vTom Pagé",
        "Léa Roy, Tom Pagé",
        "Liste des élèves\nÉcole des Lilas\n2025-2026\n\nLéa Roy\nTom Pagé\nEffectif : 2\nPage 1/1",
        "Léa Roy <lea@exemple.fr>; Tom Pagé <tom@exemple.fr>",
        "Léa Roy F 12/03/2015\nTom Pagé né le 3 mai 2015",
        "Léa Roy (née le 12/03/2015)\nTom Pagé (M)",
        "1\tRoy\tLéa\tF\n2\tPagé\tTom\tM",
        "Léa;Roy;12/03/2015\nTom;Pagé;01/02/2015",
        "Léa Roy;Anne Roy\nTom Pagé;Luc Pagé",
        "Léa Roy;Élève\nTom Pagé;Élève",
        "École;Les Lilas\nEnseignante;Mme Roy\n\nN°;Nom;Prénom\n1;Roy;Léa\n2;Pagé;Tom\n3;;\nTotal;2;",
        "Nom;Prénom\nRoy;Léa\n\nNom;Prénom\nPagé;Tom\n2 élèves",
        "Nom responsable;Prénom parent;Enseignant;Prénom 2;Nom;Prénom 1\nA;Luc;B;Zoé;Roy;Léa\nC;Eva;B;;Pagé;Tom",
        "Nom de famille;Nom d’usage;Prénom;Deuxième prénom\nBlanc;Roy;Léa;Zoé\nPagé;;Tom;",
        "Élève;;Responsable;\nNom;Prénom;Nom;Prénom\nRoy;Léa;Roy;Anne\nPagé;Tom;Pagé;Luc",
        "Responsable;;Élève;\nNom;Prénom;Nom;Prénom\nRoy;Anne;Roy;Léa\nPagé;Luc;Pagé;Tom",
        "NomEleve;PrenomEleve;NomParent\nRoy;Léa;X\nPagé;Tom;Y\nFait à Lyon le 03/09/2025",
        "Mes CM1\na) **Léa Roy** 9 ans\nb) Tom Pagé 12 03 2015",
        "ELE_NOM;ELE_PRENOM\nRoy;Léa\nPagé;Tom",
        "Fiche\tNom de l'élève\tPrénom de l'élève\tNom du père\n1234567\tRoy\tLéa\tX\n1234568\tPagé\tTom\tY",
        'First name,"Last name","Email address"\nLéa,Roy,a@b.fr\nTom,Pagé,c@d.fr',
        "Full Name,Role\nLéa Roy,Student\nTom Pagé,Student",
        "Qui ?;Sexe\nLéa Roy;F\nTom Pagé;M",
        "| Prénom | Nom |\n|---|---|\n| Léa | Roy |\n| Tom | Pagé |",
    ],
)
def test_each_layout_gives_the_same_pupils(text):
    for class_list in (
        read_pasted_list(text),
        read_class_list(write("a.txt", text.replace("\v", "\n").encode("utf-16"))),
    ):
        assert (names(class_list), said(class_list)) == (["Léa Roy", "Tom Pagé"], [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Tremblay, Léa\nRoy, Tom", ["Tremblay, Léa", "Roy, Tom"]),
        ("Tremblay, Léa", ["Tremblay, Léa"]),
        ("Élève\nTremblay, Léa\nRoy, Tom", ["Tremblay, Léa", "Roy, Tom"]),
        ("Nom, prénom;Groupe\nTremblay, Léa;301", ["Tremblay, Léa"]),
        ("Élève,Classe\nTremblay, Léa,CM1", ["Tremblay, Léa"]),
        ("Léa, Tom", ["Léa", "Tom"]),
        ("Élèves : Awa, Firmin, Camille B. et Zoé.", ["Awa", "Firmin", "Camille B.", "Zoé"]),
        ("Léa, Tom, Zoé,\nHugo, Awa", ["Léa", "Tom", "Zoé", "Hugo", "Awa"]),
        ("DIALLO;Firmin\nBA;Awa", ["Firmin DIALLO", "Awa BA"]),
        ("PAGE Léa\nGARÇON Tom\nMai\nLéa 2\nÉlève 1", ["PAGE Léa", "GARÇON Tom", "Mai", "Léa 2", "Élève 1"]),
        ("Nom;Prénom\nCLASSE;Léa\nMaître;Awa\nRoy;", ["Léa CLASSE", "Awa Maître", "Roy"]),
        ("<b>Léa</b>\n=SOMME(A1)\n李明", ["<b>Léa</b>", "=SOMME(A1)", "李明"]),
    ],
)
def test_names_stay_as_written(text, expected):
    assert names(read_pasted_list(text)) == expected


@pytest.mark.parametrize(
    ("level", "grades"),
    [
        (1, "CE2, cm1, CM 2, CM1-CM2 A, CE2/CM1, 6e, 6ème B, 6EME, Sixième, 6°2, 6A, 3e année, 3ᵉ année, 5e-6e année"),
        (1, "P3, P6, P5A, 4e primaire, 5H, 8H, 7P, 3e cycle, Grade 4, niveau 1, 1"),
        (2, "5e, 4ème, 4E B, secondaire 1, Sec. 2, 1re secondaire, S2, 9H, 10H, 10VP, Niveau 2, 2, 2.0"),
        (3, "3e, 3EME2, 2nde, Seconde, 1ère, Terminale, secondaire 3, Secondaire V, 4e secondaire, 11H, 3"),
        (4, "4, niveau 4"),
        (None, "bon, 0, 7, ULIS, 2,5"),
    ],
)
def test_grades_are_mapped_by_age(level, grades):
    found = {grade: levels(read_pasted_list(f"Prénom;Niveau;INE\nLéa;{grade}")) for grade in grades.split(", ")}
    assert found == {grade: [level] for grade in found}


@pytest.mark.parametrize(
    ("text", "expected", "warnings"),
    [
        ("Léa:2\nTom : 4\nZoé", [2, 4, None], 0),
        ("Léa;2\nTom;4\nZoé", [2, 4, None], 0),
        ("Léa:2, Tom:3, Zoé:1", [2, 3, 1], 0),
        ("Léa (CM1)\nTom - secondaire 2\nZoé Roy CM2", [1, 2, 1], 0),
        ("1;Léa\n2;Tom", [None, None], 0),
        ("Niveau 1\nLéa\nNiveau 3 :\nTom", [1, 3], 0),
        ("Classe de CM2\nNom;Prénom\nRoy;Léa", [1], 0),
        ("3e trimestre\nLéa", [None], 0),
        ("Prénom;Niveau\nLéa;3\nTom;5", [1, 1], 0),
        ("Prénom;Année\nLéa;3\nTom;4e", [1, 1], 0),
        ("Prénom;Année;Classe\nLéa;2025-2026;CM1", [1], 0),
        ("Prénom;Niveau;Classe\nLéa;3;6E B\nTom;;6E B", [3, 1], 0),
        ("Prénom;INE;Groupes\nLéa;1;Latin, 5A", [2], 0),
        ("Prénom;INE;Division\nLéa;1;3e\nTom;2;402", [3, 2], 0),
        ("Prénom;Niveau\nLéa;3e\nTom;4e année", [1, 1], 0),
        ("École secondaire du Lac\nPrénom;Année\nLéa;2", [2], 0),
        ("Prénom;Groupe\nLéa;301\nTom;302", [None, None], 1),
    ],
)
def test_the_rest_of_the_list_is_evidence(text, expected, warnings):
    class_list = read_pasted_list(text)
    assert (levels(class_list), len(class_list.warnings)) == (expected, warnings)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Prénom;Classe\nLéa;3e", {Grades.FRENCH: 3, Grades.PRIMARY: 1, Grades.SECONDARY: 3}),
        ("Prénom;Classe\nLéa;5A", {Grades.FRENCH: 2, Grades.PRIMARY: 1, Grades.SECONDARY: 3}),
        ("Prénom;Code permanent;Niveau\nLéa;ROYL1;3e", {Grades.PRIMARY: 1, Grades.SECONDARY: 3}),
        ("École primaire du Lac\nPrénom;Niveau\nLéa;3", {Grades.PRIMARY: 1, Grades.LEVELS: 3}),
    ],
)
def test_a_grade_in_doubt_is_not_guessed(text, expected):
    (pupil,) = read_pasted_list(text).pupils
    assert (pupil.level, pupil.levels) == (None, expected)


def test_a_repeated_row_is_one_pupil_and_no_detail_is_shown():
    class_list = read_pasted_list("N°;Élève;Né(e) le\n1;Léa;01/02/2015\n2;Léa;01/02/2015\n3;Léa;03/04/2015")
    assert [each.left_out for each in class_list.lines] == [Reason.HEADER, None, Reason.REPEAT, None]
    assert "2015" not in repr(class_list)


def test_the_id_of_a_class_does_not_make_namesakes_one():
    assert len(read_pasted_list("Prénom;Identifiant classe\nLéa;100001\nLéa;100001").pupils) == 2


def test_each_worksheet_of_pupils_is_a_class():
    header = ["Nom", "Prénom"]
    class_list = workbook(
        Notice=[["Remplir"], ["Envoyer"]],
        CM1=[header, ["Roy", "Léa"]],
        S1=[header, ["Pagé", "Tom"]],
        Cantine=[header, ["Roy", "Léa"]],
        Parents=[header, ["Roy", "Anne"]],
    )
    assert class_list.pupils == (
        ListedLine("Léa Roy", 1, "CM1, Cantine", 2, "CM1", age=9),
        ListedLine("Tom Pagé", 2, "S1", 2, "S1", age=12),
    )
    assert {each.worksheet: each.left_out for each in class_list.lines if each.left_out and each.line == 2} == {
        "Notice": Reason.OTHER_WORKSHEET,
        "Cantine": Reason.REPEAT,
        "Parents": Reason.OTHER_WORKSHEET,
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("1;2\n3;4", "No pupil"),
        ("Nom;Prénom\n", "No pupil"),
        ("Nom,Prénom,Adresse e-mail,Devoir 1\n", "No pupil"),
        ("Nom responsable;Prénom responsable\nRoy;Anne", "No pupil"),
        ("Bonjour\nLa sortie aura lieu mardi matin.\nPensez à prendre un bon manteau.", "No pupil"),
        ("Numéro,Énigme,Réponse\n1,2,douze\n2,3,treize", "No pupil"),
        ("%PDF-1.7", "PDF"),
        ("Léa\n" + "a" * 61, "longer than 60"),
        ("\n".join(f"Léa {number}" for number in range(501)), "more than 500"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_class_list_is_refused(content, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read_class_list(write("a.csv", content))
    assert refusal.value.problems[0].file == "a.csv"


@pytest.mark.parametrize("text", ["", " \n", 'Léa\n"Tom\nZoé', "Léa\x01"])
def test_a_pasted_problem_has_no_file(text):
    with pytest.raises(InputError) as refusal:
        read_pasted_list(text)
    assert refusal.value.problems[0].file is None


PIECES = ["Nom", "Prénom", "Niveau", "Élève", "Parent", "Classe", "Léa", "ROY", "3e", "2", "²", "12/03/2015", "et"]


@settings(deadline=None, max_examples=200)
@given(st.lists(st.sampled_from([*PIECES, *";;,\t\n\n\n :(-\u200b"]), max_size=30).map("".join))
def test_any_text_is_accounted_for_line_by_line_or_refused(text):
    try:
        class_list = read_pasted_list(text)
    except InputError:
        return
    assert all(name and name == name.strip() for name in names(class_list))
    assert "2015" not in repr(class_list)
    filled = {number for number, line in enumerate(text.split("\n"), 1) if any(map(str.isalnum, line))}
    assert filled <= {each.line for each in class_list.lines}
