"""`jeux mark` on files and on paper, with its reports."""

import csv
import io
import itertools
from pathlib import Path

import openpyxl
import pytest

import pdfs
from support import jeux, refused, riddle, succeed, write, write_bank

SHEET = "Élève;201;202;203\nLéa;douze;0,33;Tom\nTom;17 billes;1/3;\nZoé;dix-sept;0,33;zoe\n"


@pytest.fixture(autouse=True)
def _bank():
    write_bank(
        riddle(201, "12", unit="billes", title="Le sac", explanation="Compte par trois.", reward={"agility": 2}),
        riddle(202, "1/3", reward={"strength": 1, "agility": 1}, explanation="Trois parts égales."),
        riddle(203, "Zoé", kind="text", level=3),
    )


def mark(*arguments):
    return succeed("mark", *arguments, "--bank", "bank.yaml")


def verdicts(result):
    return {pupil["name"]: [answer["verdict"] for answer in pupil["answers"]] for pupil in result["pupils"]}


@pytest.fixture
def keyboard(monkeypatch):
    """Types lines, and single keys, in a terminal."""

    def type_in(lines, keys=""):
        pressed = iter(keys)
        monkeypatch.setattr("sys.stdin", io.StringIO(lines))
        monkeypatch.setattr("jeux.cli.screen.Screen.has_keyboard", True)
        monkeypatch.setattr("jeux.cli.screen.Screen.is_watched", True)
        monkeypatch.setattr("typer.getchar", lambda: next(pressed))

    return type_in


def test_each_pupil_gets_verdicts_a_score_and_tokens():
    result = mark(write("a.csv", SHEET))
    assert verdicts(result) == {
        "Léa": ["right", "review", "wrong"],
        "Tom": ["wrong", "right", "blank"],
        "Zoé": ["wrong", "review", "right"],
    }
    assert [(pupil["score"], pupil["answered"]) for pupil in result["pupils"]] == [(1, 3), (1, 2), (1, 3)]
    assert result["pupils"][1]["tokens"] == {"intelligence": 0, "strength": 1, "agility": 1}
    counts = {"wrong": 2, "blank": 0, "answered": 3, "given": 3}
    assert result["most_missed"][0] == {"riddle": 201, **counts, "commonest": "17 billes", "times": 2}


def test_the_screen_lists_what_is_left_to_review():
    said = " ".join(jeux("mark", write("a.csv", SHEET), "--bank", "bank.yaml").out.split())
    assert "Léa 1 right of 3 → 2 agility right 201 wrong 203 to review 202" in said
    assert "201 Le sac 2/3 12 billes 17 billes (×2)" in said
    assert "2 answers to review earn no token: Léa 202: “0,33” for 1/3. It is a rounded value of the key." in said


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("x+", "Léa 2 right of 3"),
        ("-", "wrong 202 203"),
        ("\r", "2 answers to review"),
        (["\x1b[F", "\x1b-", "\x1b ", "\x1b\r", "+"], "Léa 2 right of 3"),
    ],
)
def test_one_keystroke_settles_all_who_wrote_the_same_and_no_other_does(keyboard, keys, line):
    keyboard("", keys)
    assert line in " ".join(jeux("mark", write("a.csv", SHEET), "--bank", "bank.yaml").out.split())


def test_paper_sheets_by_number(keyboard):
    keyboard("Léa\n201 13\n999 4\n202 0,33\n203 -\n\nTom\n201+\n202\nun tiers\n\nléa\n201 : 12\n", "+")
    run = jeux("mark", "--bank", "bank.yaml", "--json")
    assert verdicts(run.json) == {"Léa": ["right", "right", "wrong"], "Tom": ["right", "right"]}
    assert "201 wrong  Key: 12\xa0billes." in run.err
    assert "“999 4” does not start with the number of a riddle" in run.err


def test_paper_sheets_when_everyone_had_the_same_riddles(keyboard):
    keyboard("Léa\n-\n<\n12\n\n+\nTom\n-12\n")
    assert verdicts(mark("--riddles", "201,203,202")) == {"Léa": ["right", "blank", "right"], "Tom": ["wrong"]}


@pytest.mark.parametrize(("pause", "second"), [(0.2, "right"), (3, "blank")])
def test_an_enter_out_of_habit_after_a_review_does_not_skip_a_riddle(keyboard, monkeypatch, pause, second):
    keyboard("", "+")
    terminal = type("Terminal", (io.StringIO,), {"isatty": lambda _: True})
    monkeypatch.setattr("sys.stdin", terminal("Léa\n0,33\n\n12\nZoé\n"))
    monkeypatch.setattr("jeux.cli.screen.monotonic", itertools.count(step=pause).__next__)
    assert verdicts(mark("--riddles", "202,201,203"))["Léa"][:2] == ["right", second]


def test_with_no_sheet_and_no_terminal_nothing_is_asked(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    run = jeux("mark", "--bank", "bank.yaml")
    assert (run.status, run.out) == (2, "")


def test_a_report_that_fails_can_be_tried_again_and_loses_nothing(keyboard):
    Path("r.csv").mkdir()
    keyboard("Léa\n201 12\n\n\nother.csv\n")
    assert jeux("mark", "--bank", "bank.yaml", "--report", "r.csv").status == 0
    assert "Léa;1;1" in Path("other.csv").read_text("utf-8-sig")


HOSTILE = 'pupil,riddle,answer\n=1+1,201,"=HYPERLINK(""x"")"\n=1+1,202,3/4\n<b>Zoé</b>,201,<i>\n'


def test_the_xlsx_report_keeps_text_as_text():
    mark(write("a.csv", HOSTILE), "--report", "r.xlsx")
    book = openpyxl.load_workbook("r.xlsx")
    assert book.sheetnames == ["Results", "Answers", "Most missed"]
    assert [cell.value for cell in book["Answers"][3]][:5] == ["=1+1", 202, "3/4", "1/3", "wrong"]
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}


def test_the_csv_report_opens_in_a_french_excel():
    mark(write("a.csv", HOSTILE), "--report", "r.csv", "--lang", "fr")
    content = Path("r.csv").read_bytes()
    assert content.startswith("\ufeffÉlève;".encode())
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=";"))
    assert (rows[1][0], rows[1][-1]) == ("'=1+1", "faux\xa0: 3/4")


def test_each_slip_explains_what_that_pupil_missed():
    mark(write("a.csv", SHEET), "--report", "r.pdf")
    text = pdfs.text("r.pdf")
    assert text.count("Compte par trois.") == text.count("Trois parts égales.") == 2
    assert all(words in text for words in ("Léa", "1 juste sur 3", "Tu as écrit « dix-sept »", "Tu n’as pas répondu"))


def test_a_slip_keeps_text_as_text_and_warns_of_a_character_that_cannot_print():
    (warning,) = mark(write("a.csv", HOSTILE + "Tom,201,漢\n"), "--report", "r.pdf")["warnings"]
    assert "slip of Tom" in warning["message"]
    assert all(words in pdfs.text("r.pdf") for words in ("<b>Zoé</b>", "<i>"))


def test_a_slip_gives_away_no_riddle_that_was_not_dealt():
    write_bank(*(riddle(number, explanation="Secret.") for number in range(1, 31)))
    mark(write("a.csv", f"Élève;{';'.join(map(str, range(1, 31)))}\nLéa;1;2{';' * 28}\n"), "--report", "r.pdf")
    assert pdfs.text("r.pdf").count("Secret.") == 1


@pytest.mark.parametrize(("sheet", "report"), [("d/a.csv", "d/a.csv"), ("d", "d/r.csv"), ("d/a.csv", "r.docx")])
def test_a_report_never_replaces_or_joins_the_sheets(sheet, report):
    write("d/a.csv", SHEET)
    assert len(refused("mark", sheet, "--bank", "bank.yaml", "--report", report)) == 1
    assert [path.read_text("utf-8") for path in Path("d").iterdir()] == [SHEET]


def test_the_template_keeps_fractions_and_reads_back():
    assert mark("--template", "t.xlsx", "--level", 2)["riddles"] == [201, 202]
    book = openpyxl.load_workbook("t.xlsx")
    assert {cell.number_format for row in book.active["A1:C41"] for cell in row} == {"@"}
    book.active["A2"], book.active["C2"] = "Léa", "1/3"
    book.save("t.xlsx")
    assert verdicts(mark("t.xlsx")) == {"Léa": ["blank", "right"]}
    assert "already exists" in refused("mark", "--template", "t.xlsx")[0]["message"]


def test_nobody_is_marked_against_a_wrong_key():
    write_bank(riddle(201, "5", proof={"find": "2 + 2"}))
    (problem,) = refused("mark", write("a.csv", "Élève;201\nLéa;4\n"), "--bank", "bank.yaml")
    assert "Riddle 201: The key is wrong" in problem["message"]


@pytest.mark.parametrize(
    ("arguments", "status"), [("--riddles 210-201", 2), ("--riddles x", 2), ("--level 2", 2), ("--riddles 201-209", 1)]
)
def test_options_that_make_no_sense(arguments, status):
    assert jeux("mark", write("a.csv", SHEET), "--bank", "bank.yaml", *arguments.split()).status == status


@pytest.mark.parametrize(
    ("sheet", "wanted"),
    [
        (
            "Nom;201;202\nLéa;12;1\n\nÉlève;203;202\nTom;Zoé;1/3\n",
            {"Léa": ["right", "wrong"], "Tom": ["right", "right"]},
        ),
        (
            "Nom;201;202\nLéa;12;1\nGroupe B;203;202\nTom;Zoé;1/3\n",
            {"Léa": ["right", "wrong"], "Tom": ["right", "right"]},
        ),
        ("Élève;Énigme;Réponse;Unité\nLéa;201;12;kg\nTom;201;12;billes\n", {"Léa": ["review"], "Tom": ["right"]}),
        ("Classe;Prénom;201\nCM1;Léa;12\nCM2;Léa;7\n", {"Léa (CM1)": ["right"], "Léa (CM2)": ["wrong"]}),
        ("Élève;201\nRéponses;12\nLéa;12\nRéussis;1\n", {"Léa": ["right"]}),
        ("Nom;201\nHélène;12\n".encode("mac_roman"), {"Hélène": ["right"]}),
        ("Nom;201\nHélène;12\n".encode("cp850"), {"Hélène": ["right"]}),
    ],
)
def test_sheets_that_could_be_misread(sheet, wanted):
    assert verdicts(mark(write("a.csv", sheet))) == wanted


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ('Nom;201;202\nLéa;"4;7\nTom;4;7\nZoé;4";7\n', "takes in the rows below"),
        ("Élève;Énigme;Réponse;Réponse donnée\nLéa;201;12;5\n", "both seem to hold"),
        ("Nom;201 calcul;201 réponse\nLéa;3 x 4;12\n", "both seem to hold"),
    ],
)
def test_sheets_that_are_refused_rather_than_guessed(sheet, said):
    assert said in refused("mark", write("a.csv", sheet), "--bank", "bank.yaml")[0]["message"]


@pytest.mark.parametrize("name", ["r.csv", "r.xlsx"])
def test_a_report_replaces_a_report_but_no_other_sheet(name):
    assert mark(write("a.csv", SHEET), "--report", name) == mark("a.csv", "--report", name)
    other = write("other.csv", SHEET)
    assert "already exists" in refused("mark", "a.csv", "--bank", "bank.yaml", "--report", other)[0]["message"]
