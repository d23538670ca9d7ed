"""Answer sheets of every shape, as tables, text and YAML."""

import json
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from answer_sheets import KINDS, answers, refusal, save, warnings, workbook
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from jeux.core.problems import InputError
from jeux.marking.sheets import read_sheets

FIXTURES = Path(__file__).parent / "fixtures"
SAMPLES = json.loads((FIXTURES / "expected.json").read_text("utf-8"))
LEA = {"Léa": {201: "12", 202: "1,5"}}


@pytest.mark.parametrize("name", SAMPLES)
def test_each_sample_gives_its_pupils_and_answers_or_is_refused(name):
    case = SAMPLES[name]
    if "refused" in case:
        assert case.get("mentions", "") in str(refusal(FIXTURES / name))
        return
    pupils = read_sheets([FIXTURES / name], KINDS, range(201, 211) if "args" in case else ()).pupils
    found = {pupil.name: {str(e.riddle): bool(e.doubt) for e in pupil.entries if e.typed} for pupil in pupils}
    assert found == {
        pupil: {riddle: verdict == "review" for riddle, verdict in verdicts.items()}
        for pupil, verdicts in case["verdicts"].items()
    }


@pytest.mark.parametrize(
    "text",
    [
        "Quel est ton prénom ?;Énigme n° 201 : les 3 chats;Combien ? (énigme 202)\nLéa;12;1,5",
        "N°;Student name;Q201;201 points;Answer 202;Total /2\n1;Léa;12;1;1,5;2",
        "Rallye, CM1\nGroupe;402\n\n;Élève;201;;202\n;Corrigé;1;;2\n;Léa;12;;1,5\n;Moyenne;1;;1\nExporté le 3/11",
        "Élève;201\nLéa;12\nÉlève;202\nLéa;1,5",
        ";201;202\nLéa;12;1,5",
        "Équipe;201;202\nLéa;12;1,5",
        "Answer|Pupil|Riddle number\n12|Léa|201\n1,5||n° 202\n2|Total|",
        "N°;Nom de l'élève;Énigme;Réponse de l'élève;Réponse attendue\n1;Léa;201;12;9\n2;LÉA ;202;1,5;9",
        "Énigme;Réponse\n201;12\n202;1,5",
        "Rallye 2026\nÉlève;Léa;Total\nÉnigme 201;12;1\nÉnigme 202;1,5;1\nTotal;2;2",
        "Léa;Énigme;Remarks\n12;201;vu\n1,5;202;vu",
        "Énigme;Léa\n-;(réponse)\n201;12\n202;1,5",
        ";201;202\nPrénom;;\nLéa;12;1,5\n% de réussite;1;1\nSomme des points;1;1\n```",
        ";Corrigé;Léa\n201;1;12\n202;2;1,5",
        "Classe;CM1\nPrénom;Léa\n201;12\n202;1,5",
    ],
)
def test_tables_of_every_shape(text):
    assert answers(save(text)) == LEA


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Léa.txt", "201. 12\n202 1,5"),
        ("a.txt", "12 novembre\nÉlève : Léa\nClasse : CM1\nRéponses :\n- #201 = 12\nRiddle 202 -> 1,5\nMerci !"),
        ("a.txt", "201\t12\n202-1,5\nPrénom : Léa"),
        ("Léa.yml", "201: 12\n202: 1,5"),
        ("a.yaml", "- élève: Léa\n  réponses:\n  - {énigme: 201, réponse: 12}\n  - 202: 1,5"),
    ],
)
def test_one_pupils_file(name, text):
    assert answers(save(text, name)) == LEA


def test_a_minus_is_kept_and_a_second_name_starts_another_pupil():
    text = "Nom : Roy\nPrénom : Léa\n201 -3\n202 - -3\nNom : Tom\n201 - 3"
    assert answers(save(text, "a.txt")) == {"Léa Roy": {201: "-3", 202: "-3"}, "Tom": {201: "3"}}


def test_a_turned_sheet_may_have_two_rows_of_names():
    text = "Nom;Roy;Gay\nPrénom;Léa;Tom\n201;12;9"
    assert answers(save(text)) == {"Léa Roy": {201: "12"}, "Tom Gay": {201: "9"}}


@pytest.mark.parametrize("typed", ['"12"', "3;5;7;9", "a|b\tc", "=1+1", "-", " 1\u00a0500 ", "a\nb", "Total", "Élève"])
def test_an_answer_may_be_any_text(typed):
    quoted = typed.replace('"', '""')
    text = "pupil,riddle,answer\n" + "".join(f'Léa,{number},"{quoted}"\n' for number in (1, 2, 3))
    assert answers(save(text)) == {"Léa": {1: typed, 2: typed, 3: typed}}


@pytest.mark.parametrize(
    ("typed", "doubted"),
    [
        *((typed, True) for typed in ("03-avr", "4-Mar", "févr.-25", "03/04/2026", "03/04/26", "2026-04-03", "#NOM?")),
        *((typed, False) for typed in ("26 mai", "3/4", "2-4-6", "10-12-14", "14:05", "#3")),
    ],
)
def test_what_a_spreadsheet_made_of_an_answer_is_doubted(typed, doubted):
    (entry,) = read_sheets([save(f"Nom;201\nLéa;{typed}")], KINDS).pupils[0].entries
    assert (entry.typed, entry.doubt is not None) == (typed, doubted)


@pytest.mark.parametrize("header", ["Q1;Q2", "Response 1;Response 2", "1;2", "Combien de billes ?;Quel poids ?"])
def test_riddles_number_the_questions(header):
    assert answers(save(f"Nom;{header}\nLéa;1,5;12"), riddles=[202, 201]) == LEA


def test_riddles_must_match_the_questions_and_narrow_named_ones():
    assert "is 2, but --riddles lists 1" in str(refusal(save("Nom;Q1;Q2\nLéa;1;2"), riddles=[201]))
    path = save("Nom;201;999;202\nLéa;12;0;1,5")
    assert answers(path, riddles=[201, 202]) == LEA
    assert "Riddle 999 is left out" in warnings(path, riddles=[201, 202])


@pytest.mark.parametrize(
    ("header", "later", "earlier"),
    [
        ("Horodateur", "02/11/2026 09:00:00", "11/02/2026 09:00:00"),
        ("Timestamp", "11/2/2026 9:00:00", "10/30/2026 15:00:00"),
        ("Timestamp", "11/2/26 9:00 AM", "2/11/26 9:00 AM"),
        ("Timestamp", "2026/11/05 1:20:45 p.m. UTC-5", "2026/11/05 12:48:10 p.m. UTC-5"),
        ("Timestamp", "2026-11-05T10:00:00-05:00", "2026-11-05T14:00:00Z"),
        ("Completed", "November 3, 2026, 9:05 AM", "30 October 2026 2:10 PM"),
        ("Terminé le", "mardi 1er décembre 2026, 9 h 05", "30 nov. 2026 14:10"),
        ("Horodateur", "mar. 03/11/2026 14:09", "mar. 03/11/2026 14:05"),
        ("Terminé", "mar. 3 nov. 2026 à 08:00", "lun. 2 nov. 2026 à 09:00"),
        ("Horodateur", "2026/11/02 8:00:00 AM UTC+1", "2026/02/11 9:00:00 AM UTC+1"),
        ("Timestamp", "2026/10/25 2:10:00 AM GMT+1", "2026/10/25 2:30:00 AM GMT+2"),
        ("Horodateur", "2026-11-02 9 h 05 min 30 s", "2026-11-02 9 h 05 min 07 s"),
        ("Terminé", "3 mars 2026 09:05", "-"),
    ],
)
def test_the_latest_submission_counts(header, later, earlier):
    path = save(f"{header};Name;201;202\n{later};Léa;12;\n{earlier};léa;9;9")
    assert answers(path) == {"Léa": {201: "12", 202: ""}}
    assert "Léa answered more than once" in warnings(path)


def test_names_that_nearly_match_stay_apart_with_a_warning():
    path = save("Nom;201\nLéa Roy;1\nROY Lea;2")
    assert answers(path) == {"Léa Roy": {201: "1"}, "ROY Lea": {201: "2"}}
    assert "ROY Lea and Léa Roy have nearly the same name" in warnings(path)


def test_a_surname_is_not_taken_for_a_total():
    assert answers(save("Nom;201\nSOMME Léa;1\nSomme;1")) == {"SOMME Léa": {201: "1"}}


def test_namesakes_are_told_apart_by_address():
    found = answers(save("Nom;Courriel;201\nLéa;a@example.org;1\nLéa;b@example.org;2"))
    assert found == {"Léa (a@example.org)": {201: "1"}, "Léa (b@example.org)": {201: "2"}}


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("Nom,201,202\nLéa,1,5,12\nTom,2,3", 2, "more cells than the header"),
        ("Nom,201,202\nTom,2,3\nLéa,1,5,", 3, "more cells than the header"),
        ("Nom,Énigme,Réponse\nLéa,201,1,5", 2, "more cells than the header"),
        ("Énigme,Léa,Tom\n201,1,5,2", 2, "more cells than the header"),
        ("Nom;201\nLéa;1\n;2", 3, "Cell A3: There are answers here, but no pupil's name."),
        ("Nom;Énigme;Réponse\nLéa;2O1;1", 2, "“2O1” is no riddle's number"),
        ("Nom;201;201\nLéa;1;2", 1, "both seem to hold"),
        ("Énigme;Léa\n201;1\n999;1", 3, "Cell A3: Riddle 999"),
        ("Nom;201\nLéa;" + "1" * 501, 2, "500 characters"),
        ("Nom;Q1;Q2\nLéa;1;2", 1, "--riddles"),
        ("Timestamp;Name;201\n02/11/2026;Léa;1\n11/02/2026;Léa;2", 2, "day first or month first"),
        ("Horodateur;Nom;201\n3 nov. 9:00;Léa;1\n4 nov. 9:00;Léa;2", 3, "no readable time"),
        ("201 : 12\nou 13", 2, "belongs to no riddle"),
        ("Nom;201;202", None, "no answer"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refusal_gives_the_place_and_the_cause(text, line, said):
    (problem,) = refusal(save(text)).problems
    assert (problem.file, problem.line) == ("Léa.csv", line)
    assert said in problem.render("en")


def test_every_worksheet_is_read_or_named_in_a_warning():
    path = workbook(
        Consignes=[["Une ligne par élève"]],
        CM1=[["Élève", 201, "Bonus"], ["Léa", 12, 3], ["Max"]],
        CM2=[["Élève", 202], ["Tom", 1.5]],
        Corrigé=[["Énigme", "Réponse"], [201, 12]],
    )
    assert answers(path) == {"Léa": {201: "12"}, "Max": {201: ""}, "Tom": {202: "1,5"}}
    assert all(name in warnings(path) for name in ("“Consignes”", "“Corrigé”", "“Bonus”"))


def test_a_folder_is_merged_and_the_problems_of_all_files_are_given():
    Path("classe").mkdir()
    for name, text in {"a.csv": "Nom;201\nLéa;12", "LÉA.txt": "202 : 1,5", "~$a.xlsx": "", "photo.jpg": ""}.items():
        save(text, f"classe/{name}")
    assert answers(Path("classe")) == {"LÉA": LEA["Léa"]}
    assert [Path(warning.file).name for warning in read_sheets([Path("classe")], KINDS).warnings] == ["photo.jpg"]
    problems = refusal(Path("classe"), save("201 : 9", "léa.txt"), Path("absent.csv")).problems
    assert [problem.file for problem in problems] == ["absent.csv", "léa.txt"]


WORDS = ["Nom", "Prénom", "Énigme", "Réponse", "201", "202", "Q1", "Date", "1/2/26", "Total", "Léa", "Mail", '"', ""]
TABLES = st.lists(st.lists(st.sampled_from(WORDS) | st.text("aé1 ;,\t\n=\0", max_size=3), max_size=5), max_size=5)
in_one_folder = settings(
    max_examples=50, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow]
)


@in_one_folder
@given(TABLES, st.sampled_from([";", ",", ": "]), st.sampled_from(["a.csv", "a.yaml"]), st.binary(max_size=3))
def test_no_text_raises_anything_but_an_input_error(rows, separator, name, tail):
    Path(name).write_bytes("\n".join(separator.join(row) for row in rows).encode() + tail)
    with suppress(InputError):
        read_sheets([Path(name)], KINDS)


@in_one_folder
@given(
    st.sampled_from(["typed-cells.xlsx", "typed-cells.ods"]),
    st.integers(0, 10**6),
    st.binary(max_size=2),
    st.booleans(),
)
def test_no_damaged_workbook_raises_anything_but_an_input_error(name, position, junk, inside):
    def damage(content):
        at = position % len(content)
        return content[:at] + junk + content[at + len(junk) :]

    if inside:
        with zipfile.ZipFile(FIXTURES / name) as source, zipfile.ZipFile(name, "w") as copy:
            for member in source.namelist():
                content = source.read(member)
                copy.writestr(member, damage(content) if member.endswith(("sheet1.xml", "content.xml")) else content)
    else:
        Path(name).write_bytes(damage((FIXTURES / name).read_bytes()))
    with suppress(InputError):
        read_sheets([Path(name)], KINDS)


@pytest.mark.parametrize("names", [("Élève 1", "Élève 2"), ("Élève A", "Élève L"), ("Student #1", "Enfant n° 2")])
@pytest.mark.parametrize(
    "sheet",
    [
        "Élève;Énigme;Réponse\n{0};201;12\n{0};202;3\n{1};201;202\n{1};202;5",
        "Élève;201;202\n{0};12;3\n{1};202;5",
        "Énigme;{0};{1}\n201;12;202\n202;3;5",
    ],
)
def test_pupils_known_only_by_a_number_or_a_letter_are_not_headers(sheet, names):
    assert answers(save(sheet.format(*names))) == {names[0]: {201: "12", 202: "3"}, names[1]: {201: "202", 202: "5"}}
