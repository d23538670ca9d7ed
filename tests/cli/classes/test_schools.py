"""A school's list makes several classes: all of them, or none."""

import io
import sqlite3
from contextlib import closing

import openpyxl
import pytest

from jeux.classroom.class_file import class_path
from support import jeux, refused, succeed, write


def school(size, *labels):
    rows = (f"Léa {chr(65 + rank)}{'a' * n}o;{label}\n" for rank, label in enumerate(labels) for n in range(size))
    return "Élève;Classe\n" + "".join(rows)


def command(text, *options):
    return "class", "import", write("school.csv", text), *options


def sizes():
    return {each["name"]: len(each["pupils"]) for each in succeed("class", "list")["classes"]}


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        (school(20, "CE2", "CM1"), (), {"CE2": 20, "CM1": 20}),
        (school(3, "6A", "6B"), (), {"6A": 3, "6B": 3}),
        (school(9, "6A", "6A Latin", "6B", "6B, Latin"), (), {"6A": 18, "6B": 18}),
        (school(9, "6A", "6A Latin", "6B, Latin"), ("--classes", "6e A,latin"), {"6A": 18, "Latin": 18}),
        (school(9, "CM1", "CM2"), ("--classes", "all"), {"CM1": 9, "CM2": 9}),
        (school(9, "CM1", "CM2"), (), {"Ma classe": 18}),
        (school(5, "6A1", "6A2"), (), {"Ma classe": 10}),
        (school(9, "6A", "6B"), ("--group", "all"), {"Ma classe": 18}),
        (school(9, "6A", "6B"), ("--class", "6B"), {"6B": 9}),
    ],
)
def test_which_classes_a_list_makes(text, options, expected):
    succeed(*command(text, *options))
    assert sizes() == expected


def test_a_second_import_updates_the_classes_even_a_renamed_one():
    text = school(9, "6e A", "6e B")
    assert [each["pupils"][0]["age"] for each in succeed(*command(text))["classes"]] == [11, 11]
    succeed("class", "rename", "Hiboux", "--class", "6e A")
    succeed("class", "erase", "Léa Bo", "--yes", "--class", "6e B")
    reply = succeed(*command(text + "Tom Ba;6e A\n"))
    assert {each["name"]: each["added"] for each in reply["classes"]} == {"Hiboux": ["Tom Ba"], "6e B": []}
    assert sizes() == {"Hiboux": 10, "6e B": 8}


def test_a_class_of_two_grades_is_not_split_by_the_schools_list():
    succeed(*command(text := school(15, "CE2", "CM1", "CM2"), "--class", "CM1-CM2"))
    succeed(*command(text))
    assert sizes() == {"CE2": 15, "CM1-CM2": 30}


def test_one_question_holds_back_every_class():
    succeed(*command(school(9, "6A", "6B")))
    update = school(9, "6A", "6B", "6C").replace("Léa Bo;", "Bo Léa;") + "Tom Ba;6A\n"
    assert "Bo Léa" in refused(*command(update))[0]["message"]
    assert "Zoé" in refused(*command(update, "--same", "Zoé"))[0]["message"]
    assert len(succeed(*command(update, "--same", "Bo Léa", "--preview"))["classes"]) == 3
    assert sizes() == {"6A": 9, "6B": 9}
    succeed(*command(update, "--same", "Bo Léa"))
    assert sizes() == {"6A": 10, "6B": 9, "6C": 9}


def test_last_years_class_of_the_same_name_is_not_merged():
    succeed(*command("Tom Ba\nZoé Roy", "--class", "6B"))
    assert "with other pupils" in refused(*command(school(9, "6A", "6B")))[0]["message"]
    assert sizes() == {"6B": 2}


def test_a_class_that_cannot_be_stored_takes_the_others_back(monkeypatch):
    succeed(*command(school(9, "6A", "6B")))
    monkeypatch.setattr("jeux.classroom.class_file._SECONDS_TO_WAIT", 0.05)
    with closing(sqlite3.connect(class_path("6A"), isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM pupils").fetchall()  # which lets others write, but not commit
        assert "holding" in refused(*command(school(10, "6A", "6B", "6C")))[0]["message"]
    assert sizes() == {"6A": 9, "6B": 9}


def test_a_pupil_with_no_class_is_named():
    assert "Tom Ba" in str(succeed(*command(school(9, "6A", "6B") + "Tom Ba;\n"))["warnings"])


def test_a_terminal_asks_which_classes_and_once_what_a_grade_means(monkeypatch):
    monkeypatch.setattr("jeux.cli.screen.Screen.interactive", property(lambda screen: not screen.as_json))
    monkeypatch.setattr("sys.stdin", io.StringIO("2\n4D\n4a, 4c\n1\n"))
    assert jeux(*command(school(9, "4A", "4B", "4C"))).status == 0
    assert {each["name"]: each["pupils"][0]["age"] for each in succeed("class", "list")["classes"]} == {
        "4A": 13,
        "4C": 13,
    }


def test_a_large_schools_list_gives_her_classes_but_is_no_class_itself():
    text = school(28, *(f"6{letter}" for letter in "ABCDEFGHIJKLMNOPQRST"))
    assert "more than 500" in refused(*command(text, "--group", "all"))[0]["message"]
    succeed(*command(text, "--classes", "6A,6T"))
    assert sizes() == {"6A": 28, "6T": 28}


def test_a_line_number_that_two_worksheets_have_skips_nobody():
    book = openpyxl.Workbook()
    book.remove(book.active)
    for label, names in (("6A", ("Ana Roy", "Bob Lam", "Cléo Sy")), ("6B", ("Dan Fox", "Noé Petit", "Lou Gagnon"))):
        worksheet = book.create_sheet(label)
        for row in (("Élève", "Classe"), *((name, label) for name in names)):
            worksheet.append(row)
    book.save("school.xlsx")
    assert "Several lines" in refused("class", "import", "school.xlsx", "--classes", "all", "--skip", 3)[0]["message"]
    succeed("class", "import", "school.xlsx", "--classes", "all", "--skip", "Bob Lam")
    assert sizes() == {"6A": 2, "6B": 3}
