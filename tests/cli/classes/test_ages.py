"""A pupil's age comes from their grade or from the teacher, and always goes with their level."""

import shutil

import pytest

from support import ROOT, refused, succeed, write


def shown(reply):
    return {pupil["name"]: (pupil["age"], pupil["level"]) for pupil in reply["pupils"]}


def imported(text, *options):
    return shown(succeed("class", "import", write("list.csv", text), *options))


def changed(*options):
    return shown(succeed("class", "pupil", "Léa", *options))["Léa"]


def listed():
    return shown(succeed("class", "list")["classes"][0])


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("Prénom;Classe\nLéa;CM2", (), (10, 1)),
        ("Prénom;Classe\nLéa;CE1", (), (8, 1)),
        ("Prénom;Classe\nLéa;6e B", (), (11, 1)),
        ("Prénom;Classe\nLéa;secondaire 2", (), (13, 2)),
        ("Prénom;Classe\nLéa;3e", ("--grades", "primary"), (8, 1)),
        ("Prénom;Classe\nLéa;3e", ("--age", 14), (14, 3)),
        ("Prénom;Niveau;Classe\nLéa;1;CM1", (), (9, 1)),
        ("Prénom;Niveau;Classe\nLéa;2;CM1", (), (12, 2)),
        ("Prénom;Né le\nLéa;01/02/2016", (), (None, 1)),
        ("Léa;2", (), (None, 2)),
        ("Léa", ("--age", 12), (12, 2)),
        ("Léa", ("--age", 16, "--level", 4), (16, 4)),
    ],
)
def test_an_age_comes_from_a_grade_and_never_from_a_birth_date(text, options, expected):
    assert imported(text, *options) == {"Léa": expected}


def test_a_grade_comes_before_the_option_and_the_command_says_so():
    reply = succeed("class", "import", write("list.csv", "Léa (CM1)\nTom"), "--age", 11)
    assert (shown(reply), "class age 11" in str(reply["warnings"])) == ({"Léa": (9, 1), "Tom": (11, 1)}, True)


def test_an_age_and_a_level_follow_each_other():
    imported("Léa", "--age", 9)
    assert [changed("--age", 13), changed("--level", 4), changed("--age", 17), changed("--level", 1)] == [
        (13, 2),
        (14, 4),
        (17, 4),
        (11, 1),
    ]
    for command in (("pupil", "Léa"), ("import", "list.csv")):
        assert "not for 9" in refused("class", *command, "--age", 9, "--level", 2)[0]["message"]


def test_an_age_that_she_changed_stays_until_the_grade_changes():
    imported("Léa (CM1)\nTom (CM1)")
    assert imported("Zoé")["Zoé"] == (9, 1)  # a newcomer is like most of the class
    changed("--age", 8)
    assert imported("Léa (CM1)\nTom (CM1)\nZoé", "--age", 10) == {"Léa": (8, 1), "Tom": (9, 1), "Zoé": (9, 1)}
    assert imported("Léa (CM2)\nTom (CM1)\nZoé")["Léa"] == (10, 1)
    succeed("class", "undo")
    assert listed()["Léa"] == (8, 1)


def test_the_whole_class_gets_an_age_which_can_be_undone():
    before = imported("Léa (CM1)\nTom;3")
    assert set(shown(succeed("class", "age", 12)).values()) == {(12, 2)}
    assert "no age 7" in refused("class", "age", 7)[0]["message"]
    assert (succeed("class", "undo")["undone"]["kind"], listed()) == ("age", before)


def test_an_import_of_an_earlier_format_can_still_be_undone():
    named = ("--class", shutil.copy(ROOT / "tests/classroom/fixtures/format-3-imports.jeux", "old.jeux"))
    assert shown(succeed("class", "list", *named)["classes"][0]) == {
        "Léa": (None, 2),
        "Tom": (None, 1),
        "Zoé": (None, 1),
    }
    succeed("class", "undo", *named)
    assert shown(succeed("class", "list", *named)["classes"][0]) == {"Léa": (None, 1), "Tom": (None, 1)}
    assert imported("Léa (CM1)\nTom (CM2)", *named) == {"Léa": (9, 1), "Tom": (10, 1)}
