"""An import gives each pupil of the class once, and nobody else."""

import pytest

from jeux.actions.classes.lists import read_pasted_list
from jeux.classroom.class_lists import Reason
from support import refused, succeed, write


def command(text, *options, name="5A"):
    return "class", "import", write("list.csv", text), "--class", name, *options


def imported(text, *options, name="5A"):
    return sorted(pupil["name"] for pupil in succeed(*command(text, *options, name=name))["pupils"])


def in_groups(*groups):
    return "Prénom;Classe\n" + "".join(f"{name};{group}\n" for name, group in zip(NAMES, groups, strict=False))


NAMES = ["Awa", "Léa", "Tom", "Zoé"]


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"Nom;Prénom\nROUX;Anouk\nBA;Tom\n{note}"
            for note in ("Salle;B12", "Local;B-12", "Gymnase;12B", "Sortie;16h30", "Salle;Bât 2", "B12;Salle")
        ),
        "Nom;Prénom\nSalle;B12\nROUX;Anouk\nBA;Tom",
        "Nom;Prénom\nROUX;Anouk\nSalle;B12\nBA;Tom",
        "Élève\nAnouk ROUX\nTom BA\nSalle B12",
    ],
)
def test_a_code_among_names_is_no_pupil(text):
    assert imported(text) == ["Anouk ROUX", "Tom BA"]


@pytest.mark.parametrize(
    "text",
    [
        "Nom;Prénom\nA;Élève 1\nB;Élève 2\nC;Élève 3",
        "Nom;Prénom\nNom1;Prénom1\nNom2;Prénom2\nNom3;Prénom3",
        "Prénom\nE1\nE2\nE3",
        "Nom;Prénom\nROY;Léa\nBA;Tom\nROY;Léa 2",
        "Prénom\nFirmin\nTom\nFirmin 2",
        "Nom;Prénom\nROY;Léa\nBA;Tom\nSalle;Firmin",
    ],
)
def test_digits_that_number_pupils_are_part_of_their_names(text):
    assert [each.is_doubtful for each in read_pasted_list(text).pupils] == [False] * 3


@pytest.mark.parametrize(
    ("header", "mother", "father"),
    [
        ("Classe;Responsable", "5A;Anne Roux", "5A;Luc Roux"),
        ("Classe;Responsable", "5A;Anne Roux", ";Luc Roux"),
        ("NomResponsable;Sexe", "Roux;F", "Petit;F"),
        ("Parent 1;Lien;Téléphone;Courriel", "Anne;Mère;0611;a@b.org", "Luc;Père;0622;l@b.org"),
    ],
)
def test_a_row_for_each_parent_is_one_pupil(header, mother, father):
    rows = [f"{pupil};{parent}" for parent in (mother, father) for pupil in ("ROUX;Anouk", "BA;Tom")]
    text = "\n".join([f"Nom;Prénom;{header}", *rows])
    assert imported(text) == ["Anouk ROUX", "Tom BA"]
    assert [each.left_out for each in read_pasted_list(text).lines[3:]] == [Reason.REPEAT] * 2


@pytest.mark.parametrize(
    "text",
    [
        "Nom;Prénom;Classe;Responsable\nROY;Léa;5A;Anne Roy\nROY;Léa;5B;Luc Roy",
        "Nom;Prénom;Responsable;Né le\nROY;Léa;Anne Roy;01/02/2016\nROY;Léa;Luc Roy;03/04/2016",
        "Nom;Prénom;Responsable;Courriel élève\nROY;Léa;Anne Roy;a@b.org\nROY;Léa;Luc Roy;b@b.org",
        "Nom;Prénom;Enseignant responsable\nROY;Léa;Anne Petit\nROY;Léa;Luc Morel",
        "Prénom;Responsable\nLéa;Anne Roy\nLéa;Luc Ba",
    ],
)
def test_namesakes_with_parents_stay_two(text):
    assert len(read_pasted_list(text).pupils) == 2


@pytest.mark.parametrize(
    "form",
    ["{} et Latin", "{} (Latin)", "{} - Latin", "{} Latin", "{}-Latin", "{} & Latin", "Latin {}", "Latin ({})"],
)
@pytest.mark.parametrize(("own", "other"), [("5A", "5B"), ("6e A", "6e B"), ("CM1", "CM2"), ("CM1-CM2", "CE2")])
def test_a_pupil_with_an_option_is_in_their_class(form, own, other):
    text = in_groups(own, form.format(own), other, form.format(other))
    assert imported(text, name=own) == ["Awa", "Léa"]


@pytest.mark.parametrize(
    ("name", "groups", "taken"),
    [
        ("5A", ("5A Groupe 1", "5A (Mme Roy)", "5B Groupe 1"), ["Awa", "Léa"]),
        ("Latin", ("5A", "5A Latin", "5B et Latin"), ["Léa", "Tom"]),
        ("5A Latin", ("5A", "5A Latin", "5B Latin"), ["Léa"]),
        ("6e", ("6e", "6e A", "6e - B", "6e Mozart"), ["Awa"]),
        ("CM1", ("CM1", "CM1-CM2", "CM1 et CM2"), ["Awa"]),
        ("CM1-CM2", ("CM1", "CM2 Anglais", "CE2"), ["Awa", "Léa"]),
    ],
)
def test_the_name_of_the_class_chooses_among_such_groups(name, groups, taken):
    assert imported(in_groups(*groups), name=name) == taken


def test_two_classes_named_after_their_options_are_not_one():
    rows = [f"Léa {group[3:]}{'a' * n};{group}" for group in ("6e Anglais", "6e Allemand") for n in range(20)]
    text = "\n".join(["Élève;Classe", *rows])
    assert refused(*command(text, name="Maths"))
    assert len(imported(text, "--group", "6e Anglais", name="Maths")) == 20
