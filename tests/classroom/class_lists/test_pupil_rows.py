"""Which lines of a list are pupils, and why the others are not."""

from pathlib import Path

import pytest
from openpyxl import Workbook

from jeux.actions.classes.lists import read_class_list, read_pasted_list
from jeux.classroom.class_lists import Reason
from jeux.core.problems import InputError

SURNAMES = """Classe Moyenne Source Parent Total Page Date Point Note École Niveau Groupe Maître Directeur Liste
    Rapport Nombre Mardi Piscine Contact Document Équipe Absent Tuteur"""


def names(class_list):
    return [pupil.name for pupil in class_list.pupils]


def reasons(class_list):
    return {each.line: each.left_out for each in class_list.lines if each.left_out not in (None, Reason.HEADER)}


@pytest.mark.parametrize(
    "text",
    [
        # A gradebook's own rows
        "Nom,Prénom,Adresse e-mail,Devoir 1\nDate,,,12 sept. 2026\nPoints,,,100\nRoux,Awa,a@b.org,80\n"
        "Ba,Tom,t@b.org,70",
        "Last Name,First Name,Email Address,Quiz\nDate,,,12-Sep-2026\nPoints,,,100\nClass average,,,75\n"
        "Roux,Awa,a@b.org,80\nBa,Tom,t@b.org,70",
        "Nom,Prénom,Courriel,Devoir\nRubrique,,,Calcul\nRoux,Awa,a@b.org,80\nBa,Tom,t@b.org,70\nÉtendue,,,10",
        "Nom;Prénom;Dictée\nBarème;;20\nCoefficient;;2\nRoux;Awa;12\nBa;Tom;15\nMoyenne;de la classe;13,5",
        "Nom;Prénom;Dictée\n;Date;12/09/2026\n;Sur;20\nRoux;Awa;12\nBa;Tom;15\nNote;max;15",
        "Student,ID,Section,Quiz\n    Points Possible,,,10\nAwa Roux,10231,A,8\nTom Ba,10232,A,7\nTest Student,,A,",
        "Élève;Dictée;Calcul\nDate;12/09;19/09\nSur;20;10\nAwa Roux;12;8\nTom Ba;15;9\n"
        "Moyenne de la classe;13,5;8,5\nÉcart type;1;1",
        "Élève;Dictée\nAwa Roux;12\nTom Ba;15\nNote la plus haute;15\nMédiane;13",
        # Notes
        "Nom;Prénom\nRoux;Awa\nBa;Tom\n;\nAESH;Nadia Benali\nPiscine;mardi matin\nMise à jour;12/09/2026",
        "Nom;Prénom\nRoux;Awa\nBa;Tom\nAESH;Nadia Benali\nPiscine;mardi matin\nMise à jour;12/09/2026",
        "Nom;Prénom\nRoux;Awa\nBa;Tom\n\nOrthophoniste;Nadia Benali\nJudo;jeudi soir\nGymnase;Bellevue",
        "Nom;Prénom\nRoux;Awa\nBa;Tom\n\nEnseignante;Claire Petit\nSalle;12\nTéléphone;04 12 34 56 78",
        "Nom;Prénom\nRoux;Awa\nBa;Tom\n\nBibliothèque;Vendredi\nRéunion;3 octobre",
        "Nom;Prénom;Né le\nRoux;Awa;01/02/2016\nBa;Tom;03/04/2016\n\nApporter les maillots\n"
        "Photo de classe;;12/09/2026",
        "Prénom;Nom\nAwa;Roux\nTom;Ba\n\nRemplaçant;Luc Morel\nDélégués;Awa et Tom",
        "Élève\nAwa Roux\nTom Ba\n\nAESH : Nadia Benali\nPiscine le mardi\nTom absent le jeudi",
        "Awa Roux\nTom Ba\n\nCantine : 12\nPenser aux autorisations",
        "Nom;Prénom;Sexe\nRoux;Awa;F\nBa;Tom;M\n\nCatéchisme;Julie\nJudo;Bellevue",
        # Titles
        "Les Explorateurs\nAwa Roux\nTom Ba",
        "# Liste\nMa Classe\nÉcole Jean Moulin\nMaîtresse Julie\nAwa Roux\nTom Ba\nGrand Total",
        "Étoiles Filantes\n1. Awa Roux\n2. Tom Ba",
        "Groupe Bleu\nAwa Roux\nÉquipe Rouge\nTom Ba",
        "Filles\nAwa Roux\nGarçons\nTom Ba",
        # Adults
        "Nom;Prénom;Type\nRoux;Awa;Élève\nRoux;Anne;Parent\nBa;Tom;Élève\nBa;Luc;Responsable légal 1",
        "Nom;Prénom;Lien\nRoux;Awa;Enfant\nRoux;Anne;Maman\nBa;Tom;Enfant\nBa;Luc;Père",
        "Nom;Prénom;Statut\nRoux;Awa;\nRoux;Anne;Mère\nBa;Tom;",
        "Nom;Prénom;Lien\nRoux;Awa;\nRoux;Anne;Mère\nBa;Tom;\nBa;Luc;Père",
        "Awa Roux;Élève\nAnne Roux;Parent\nTom Ba;Élève",
        "Nom;Prénom;Responsable;Qualité\nRoux;Awa;Anne Roux;Mère\n;;Paul Roux;Père\nBa;Tom;Luc Ba;Père",
        "Nom;Prénom\nRoux;Awa\nBa;Tom\n\nParents\nRoux;Anne\nBa;Luc",
        "Nom;Prénom\nRoux;Awa\nBa;Tom\n\nResponsables légaux\nNom;Prénom\nRoux;Anne\nBa;Luc",
        "Nom;Prénom\nRoux;Awa\nBa;Tom\n\nNom du parent;Prénom du parent\nRoux;Anne\nBa;Luc",
        "Enseignants\nClaire Petit\nÉlèves\nAwa Roux\nTom Ba",
        "Awa Roux\nAnne Roux (mère)\nTom Ba\nPapa de Tom\nM. et Mme Ba\nMère : Eva Ba",
        "Nom;Prénom\nRoux;Awa\nMère;Anne Roux\nBa;Tom\nPère;Luc Ba",
        "Nom;Prénom;;Nom;Prénom\nRoux;Awa;;Roux;Anne\nBa;Tom;;Ba;Luc",
        "Nom;Prénom;Remarque\nRoux;Awa;\nRoux;Anne;mère d'Awa\nBa;Tom;père absent",
        # Pupils who only look odd
        "Nom;Prénom\nRoux;Awa\n\nBa;Tom",
        "Nom;Prénom;Responsable;Qualité\nRoux;Awa;Anne Roux;Mère\nBa;Tom;;",
        "Nom;Prénom\n\nRoux;Awa\n\nBa;Tom\n",
        "Nom;Prénom;Courriel;Devoir\nRoux;Awa;a@b.org;12\nBa;Tom;;",
        "Nom;Prénom;Date de sortie\nRoux;Awa;04/07/2020\nBa;Tom;04/07/2020\nRoy;Léa;01/02/2020",
        "Nom;Prénom;Date de sortie\nRoux;Awa;\nBa;Tom;04/07/2999\nRoy;Léa;2020-02-01",
        "Prénom;Nom;Groupe\nAwa;Roux;5A\nTom;Ba;5A\nAwa;Roux;Latin",
    ],
)
def test_only_the_pupils_are_taken(text):
    class_list = read_pasted_list(text)
    assert names(class_list) == ["Awa Roux", "Tom Ba"]
    assert not any(pupil.is_doubtful for pupil in class_list.pupils)


@pytest.mark.parametrize("first_name", ["Eva", "Firmin"])
@pytest.mark.parametrize(
    ("header", "line"),
    [
        ("Prénom;Nom\n", "{first};{last}"),
        ("Nom;Prénom\n", "{last};{first}"),
        ("Nom;Prénom;Courriel\n", "{last};{first};{first}@b.org"),
        ("Élève\n", "{first} {last}"),
        ("Élève;Sexe\n", "{upper} {first};F"),
        ("", "{first} {last}"),
        ("", "{upper} {first}"),
        ("", "{upper};{first}"),
    ],
)
def test_any_surname_is_a_pupil_wherever_it_stands(header, line, first_name):
    others = [("Awa", "Roux"), ("Tom", "Ba"), ("Léa", "Roy")]
    lost = []
    for surname in SURNAMES.split():
        for place in (0, 1, 3):
            pupils = [*others[:place], (first_name, surname), *others[place:]]
            lines = [line.format(first=first, last=last, upper=last.upper()) for first, last in pupils]
            if len(read_pasted_list(header + "\n".join(lines)).pupils) != 4:
                lost.append((surname, place))
    assert lost == []


@pytest.mark.parametrize("text", ["Prénom;Nom\nAwa Firmine;Classe\nTom;Ba", "Nom;Prénom\nBa;Tom\nClasse;Awa Firmine"])
def test_such_a_surname_may_follow_two_first_names(text):
    assert sorted(names(read_pasted_list(text))) == ["Awa Firmine Classe", "Tom Ba"]


def test_a_surname_is_never_a_second_header():
    assert names(read_pasted_list("Prénom;Nom\nAwa;Roux\nFirmin;Joueur\nTom;Ba")) == [
        "Awa Roux",
        "Firmin Joueur",
        "Tom Ba",
    ]


def test_each_line_says_why_it_is_left_out():
    text = "CM1\nÉlève;INE;Sortie\nLéa Roy;1234A\n;1235A\nMme Roy\nTom Ba;1236A;01/10/2020\nZoé Roux;1237A\n"
    class_list = read_pasted_list(text + "\nPenser aux maillots")
    assert reasons(class_list) == {1: Reason.TITLE, 4: Reason.NO_NAME, 5: Reason.ADULT, 6: Reason.LEFT, 9: Reason.NOTE}
    assert "123" not in repr(class_list)


@pytest.mark.parametrize(
    ("text", "doubtful", "is_taken"),
    [
        ("Nom;Prénom\nRoy;Léa\nBa;Awa\nDiallo", "Diallo", True),
        ("Explorateurs\nLéa Roy\nTom Ba\nAwa Roux", "Explorateurs", True),
        ("Étoiles Filantes\n\nLéa Roy\nTom Ba\nAwa Roux", "Étoiles Filantes", False),
        ("Nom;Prénom\nROY;Léa\nBA;Tom\n\nCatéchisme;Julie", "Julie Catéchisme", False),
        ("Élève;Né le\nLéa Roy;01/02/2016\nAnne Roy;03/05/1984\nTom Ba;02/02/2016", "Anne Roy", False),
        ("LÉA ROY\nAWA SOURCE\nTOM BA\nFIRMIN CLASSE", "FIRMIN CLASSE", True),
        ("Nom\nRoy\nSource\nBa", "Source", False),
        ("SOURCE AWA\nROY LÉA\nBA TOM", "SOURCE AWA", False),
        ("Léa\nPrénom\nTom", "Léa", False),
    ],
)
def test_a_line_that_could_be_either_is_put_to_the_teacher(text, doubtful, is_taken):
    lines = read_pasted_list(text).lines
    assert [(each.name, not each.left_out) for each in lines if each.is_doubtful] == [(doubtful, is_taken)]


def saved(rows, change):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save("list.xlsx")
    return read_class_list(Path("list.xlsx"))


def test_hidden_rows_and_worksheets_are_left_out():
    def hide(sheet):
        sheet.row_dimensions[3].hidden = True
        earlier = sheet.parent.copy_worksheet(sheet)
        earlier.title, earlier.sheet_state, earlier["A2"] = "2024", "hidden", "Max"

    class_list = saved([["Prénom"], ["Léa"], ["Tom"], ["Zoé"]], hide)
    assert names(class_list) == ["Léa", "Zoé"]
    assert [(each.name, each.left_out) for each in class_list.lines[2::2]] == [
        ("Tom", Reason.HIDDEN_ROW),
        ("", Reason.HIDDEN_WORKSHEET),
    ]


def test_a_list_whose_pupils_are_all_hidden_says_so():
    with pytest.raises(InputError, match="1 hidden row"):
        saved([["Prénom"], ["Léa"]], lambda sheet: sheet.row_dimensions.group(2, hidden=True))


def test_a_merged_cell_serves_each_of_its_rows_and_a_merged_name_is_one_pupil():
    rows = [
        ["Classe", "Nom", "Prénom", "Contact", None],
        [None, None, None, "Qui", "Téléphone"],
        ["CM2", "Roy", "Léa", "Anne"],
        [None, None, "Noé", "Anne"],
        ["S1", "Ba", "Tom", "Luc"],
        [None, None, None, "Eva"],
    ]
    merges = ["A1:A2", "B1:B2", "C1:C2", "D1:E1", "A3:A4", "B3:B4", "A5:A6", "B5:B6", "C5:C6"]
    class_list = saved(rows, lambda sheet: [sheet.merge_cells(merge) for merge in merges])
    found = [(each.name, each.group, each.level) for each in class_list.pupils]
    assert found == [("Léa Roy", "CM2", 1), ("Noé Roy", "CM2", 1), ("Tom Ba", "S1", 2)]


@pytest.mark.parametrize(
    ("day", "has_left"),
    [
        ("01/02/2020", True),
        ("1.2.20", True),
        ("2020-02-13", True),
        ("02/13/2020", False),
        ("30/02/2020", False),
        ("31/12/99", False),
    ],
)
def test_a_leaving_date_starts_with_its_day_or_its_year_and_never_with_its_month(day, has_left):
    last = read_pasted_list(f"Nom;Prénom;Date de sortie\nRoux;Awa;\nBa;Tom;\nRoy;Léa;{day}").lines[-1]
    assert last.left_out is (Reason.LEFT if has_left else None)
