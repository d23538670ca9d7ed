"""`jeux class import` accounts for each line, and asks what it cannot know."""

import io

import pytest

from jeux.actions.classes import open_class
from jeux.actions.classes.rounds import history, undo_change
from jeux.classroom.class_file import class_path
from support import jeux, refused, succeed, write

CLASS = "Zoé Roy\nThomas Simon\nHùng Nguyễn\nLéa\n"
NOTES = "Nom;Prénom;Né le\nROUX;Anouk;01/02/2016\nBA;Tom;03/04/2016\n;\nAESH;Nadia Benali\nPiscine;mardi matin\n"


def command(text, *options, name="6B"):
    return "class", "import", write("list.csv", text), "--class", name, *options


def levels(text, *options, name="6B"):
    return {pupil["name"]: pupil["level"] for pupil in succeed(*command(text, *options, name=name))["pupils"]}


def names():
    return [pupil["name"] for pupil in succeed("class", "list")["classes"][0]["pupils"]]


def school(size, *labels):
    return "Élève;Classe;INE\n" + "".join(
        f"Léa {label[-1]}{'a' * n}o;{label};\n" for label in labels for n in range(size)
    )


@pytest.fixture
def typing(monkeypatch):
    def type_in(*lines):
        monkeypatch.setattr("jeux.cli.screen.Screen.interactive", property(lambda screen: not screen.as_json))
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))

    return type_in


def test_every_line_is_accounted_for():
    lines = succeed(*command(NOTES))["lines"]
    assert [(line["line"], line["pupil"], line["left_out"]) for line in lines] == [
        (1, None, "header"),
        (2, "Anouk ROUX", None),
        (3, "Tom BA", None),
        (5, None, "adult"),
        (6, None, "note"),
    ]
    said = jeux(*command(NOTES, name="6A")).out
    assert all(words in said for words in ("Lines taken: 2. Left out: 3.", "AESH Nadia Benali", "member of staff"))
    assert "2016" not in said + str(lines)


def test_a_preview_founds_no_class():
    run = jeux(*command(NOTES, "--preview"))
    assert (run.status, run.out.count("yes: a newcomer"), class_path("6B").exists()) == (0, 2, False)


def test_lines_are_taken_or_skipped_and_the_same_list_is_read_the_same_way_again():
    for options in (("--take", 5, "--skip", "tom ba"), ()):
        assert list(levels(NOTES, *options)) == ["AESH Nadia Benali", "Anouk ROUX"]
    assert len(levels(NOTES, "--take", 3)) == 3
    assert "No line" in refused(*command(NOTES, "--take", 4))[0]["message"]


@pytest.mark.parametrize(
    "name",
    ["Hưng Nguyễn", "Simon Thomas", "Zoe Roy", "ROY Zoé", "Zoé", "Zoé R.", "Zoé Roy-Côté", "Tomas Simon", "Léa Morin"],
)
def test_an_inexact_match_is_refused_with_no_terminal(name):
    before = levels(CLASS)
    (problem,) = refused(*command(f"Élève\nNoé Petit\n{name}\n"))
    assert (problem["line"], f'--new "{name}"' in problem["message"], names()) == (3, True, list(before))


@pytest.mark.parametrize("name", ["Léo", "Noé Roy", "Thomas Petit", "Lan Nguyễn"])
def test_a_name_of_its_own_is_no_question(name):
    levels(CLASS)
    assert succeed(*command(name))["added"] == [name]


def test_a_look_alike_beside_the_pupil_is_a_newcomer():
    levels(CLASS)
    assert succeed(*command(CLASS + "Hưng Nguyễn\nSimon Thomas"))["added"] == ["Hưng Nguyễn", "Simon Thomas"]


def test_options_answer_and_the_answers_hold_for_that_list():
    levels(CLASS)
    update, answers = "Hưng Nguyễn\nSimon Thomas;3\nZoé Morin\n", ("--new", 1, "--same", "all", "--same", "3=Zoé")
    for options in (answers, answers, ()):
        assert levels(update, *options) == {
            "Hưng Nguyễn": 1,
            "Hùng Nguyễn": 1,
            "Léa": 1,
            "Thomas Simon": 3,
            "Zoé Roy": 1,
        }


def test_two_lines_are_never_one_pupil():
    levels(CLASS)
    assert len(refused(*command("Zoé R.\nZoe Roy", "--same", 1, "--same", 2))) == 2


def test_a_terminal_asks_until_it_is_answered(typing):
    levels(CLASS)
    typing("", "1")
    assert (jeux(*command("Hưng Nguyễn\nSimon Thomas")).status, len(names())) == (1, 4)
    typing("1", "2")
    assert jeux(*command("Hưng Nguyễn\nSimon Thomas")).status == 0
    assert set(names()) == {*CLASS.splitlines(), "Hưng Nguyễn"}


def test_a_list_written_another_way_takes_one_answer(typing):
    before = levels(CLASS)
    typing("1")
    assert (jeux(*command("ROY Zoé\nSIMON Thomas\nNGUYEN Hung\nMORIN Léa")).status, names()) == (0, list(before))


def test_the_same_list_stays_quiet_after_a_renaming_and_an_erasure():
    levels(CLASS)
    succeed("class", "pupil", "Léa", "--rename", "Léa M.", "--level", 3)
    succeed("class", "erase", "Zoé", "--yes")
    levels("Noé Petit")
    before, changes = succeed("class", "list"), history(open_class())
    reply = succeed(*command(CLASS))
    assert (reply["warnings"], succeed("class", "list"), history(open_class())) == ([], before, changes)


@pytest.mark.parametrize("first", [CLASS, "Léa"])
@pytest.mark.parametrize("update", ["Léa", "Léa\nSam", CLASS + "Sam"])
def test_a_new_lea_is_not_one_who_was_renamed(first, update):
    levels(first)
    succeed("class", "pupil", "Léa", "--rename", "Lili")
    assert "Lili" in refused(*command(update))[0]["message"]
    for options in (("--new", "Léa"), ()):
        assert [name for name in levels(update, *options) if name[0] == "L"] == ["Léa", "Lili"]


def test_a_renamed_pupil_is_known_by_her_full_name_in_the_updated_list():
    levels(CLASS)
    succeed("class", "pupil", "Zoé", "--rename", "Zozo")
    assert succeed(*command(CLASS + "Sam"))["added"] == ["Sam"]


def test_when_one_of_two_namesakes_is_left_it_asks_which():
    assert list(levels("Léa Roy\nTom\nLéa Roy")) == ["Léa Roy", "Léa Roy (2)", "Tom"]
    assert "Léa Roy, Léa Roy (2)" in refused(*command("Tom\nLéa Roy"))[0]["message"]


def test_an_import_is_undone():
    levels(CLASS)
    levels("Sam\nLéa;3")
    undo_change(open_class())
    assert levels("Zoé Roy") == dict.fromkeys(CLASS.splitlines(), 1)


@pytest.mark.parametrize(
    ("name", "expected"),
    [("5A", ["Anouk", "Tom"]), ("5ème A", ["Anouk", "Tom"]), ("latin", ["Anouk", "Léa"]), ("5B", ["Léa", "Tom"])],
)
def test_a_pupil_may_be_in_several_groups(name, expected):
    assert list(levels('Prénom,Groupes\nAnouk,"5A, Latin"\nTom,5A\nTom,5B\nLéa,"Latin\n5B"', name=name)) == expected


def test_several_classes_are_never_made_one(typing):
    export = school(9, "6E A", "6E B")
    assert "6E A, 6E B" in str(refused(*command(export, name="Hiboux")))
    assert not class_path("Hiboux").exists()
    assert len(levels(export, "--group", "6a", name="Hiboux")) == 9
    assert len(levels(export + "Tom;6E A\nSam;6E B", name="Hiboux")) == 10
    assert len(levels(export, "--group", "all", name="Tous")) == 18
    typing("2")
    assert "Lines taken: 9. Left out: 10." in jeux(*command(export, name="Chouettes")).out


def test_a_class_may_have_two_grades():
    assert len(levels(school(12, "CM1", "CM2"), name="Hiboux")) == 24
    assert len(levels(school(20, "CE2", "CM1", "CM2").replace("Léa 2", "Tom ", 20), name="CM1-CM2")) == 40


def test_a_terminal_asks_what_a_lone_grade_means(typing):
    text = "Prénom;Classe\nLéa;3e\nTom;4e"
    typing("3", "1")
    assert "What does this list mean by “3e”?" in jeux(*command(text)).out
    assert levels(text) == {"Léa": 3, "Tom": 2}


def test_with_no_terminal_a_lone_grade_waits_for_its_option():
    text = "Prénom;Classe\nLéa;3e"
    reply = succeed(*command(text))
    assert (reply["pupils"][0]["level"], "--grades" in reply["warnings"][0]["message"]) == (1, True)
    assert levels(text, "--grades", "french") == {"Léa": 3}


def test_a_pupil_who_has_left_is_named():
    levels("Léa Roy\nTom Ba")
    reply = succeed(*command("Élève;Date de sortie\nLéa Roy;\nTom Ba;01/10/2020\nSam Roux;01/10/2020\nZoé Roux;"))
    assert (reply["added"], "Tom Ba is in the class, but not" in str(reply["warnings"])) == (["Zoé Roux"], True)
