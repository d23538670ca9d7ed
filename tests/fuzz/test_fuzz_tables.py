"""Answer sheets, class lists and spreadsheets of riddles: valid ones, changed a little."""

from functools import cache
from itertools import chain
from pathlib import Path

from fuzz.fuzzing import assert_clear, fuzz
from fuzz.mutations import Corpus, as_yaml, load
from fuzz.tables import changed_file, changed_table, rows_of
from hypothesis import strategies as st
from marking.sheets.test_sheets import KINDS

from jeux.actions.classes.lists import import_class_list, read_class_list
from jeux.actions.new import import_spreadsheet
from jeux.classroom.class_lists.enrolment import ImportChoices
from jeux.core.keys import Kind, read_answer
from jeux.core.tables.export import NewWorksheet, as_xlsx
from jeux.marking.judging import judge
from jeux.marking.sheets import read_sheets
from jeux.riddles.loading import load_bank
from support import ROOT, write

SHEETS, LISTS = "marking/sheets", "classroom/class_lists"
RIDDLES = [
    ["Numéro", "Niveau", "Titre", "Énigme", "Réponse", "Unité", "Sorte", "Accepter", "Jetons", "Force", "Domaine"],
    ["901", "2", "Billes", "Combien de billes ?", "12", "billes", "", "douzaine", "2 force, 1 agilité", "", ""],
    ["", "Niveau 1", "", "Quelle heure est-il ?", "14 h 05", "", "heure", "", "", "2", ""],
    ["903", "", "", "Quels nombres ?\n\nDans l'ordre.", "2 ; 4,5", "", "liste", "", "3", "", "logic"],
    ["", "4", "Corde", "Quelle longueur ?", "1,5 m", "", "", "", "", "", ""],
]


@cache
def samples(folder):
    files = sorted((ROOT / "tests" / folder / "fixtures").iterdir())
    files = [file for file in files if file.suffix != ".json" and not file.name.startswith("refused")]
    tables = [rows_of(file) for file in files if file.suffix != ".yaml"]
    return files, tables, sorted({cell for rows in tables for row in rows for cell in row})


def a_file(folder, chance):
    files, tables, words = samples(folder)
    if chance.random() < 0.55:
        return changed_table(chance.choice(tables), chance, words)
    file = chance.choice([*files, *(each for each in files * 3 if each.suffix not in (".csv", ".txt"))])
    if file.suffix == ".yaml" and chance.random() < 0.7:
        return file.name, as_yaml(Corpus([load(file.read_bytes())]).changed(chance), chance)
    return changed_file(file, chance)


def assert_named(pupils):
    names = [pupil.name for pupil in pupils]
    assert len(set(names)) == len(names) > 0
    assert all(name.strip() == name != "" and min(name) >= " " for name in names), "A name cannot be shown"


@fuzz(lambda chance: a_file(SHEETS, chance), examples=80, reaching="marked")
def test_an_answer_sheet_is_refused_or_can_be_marked(file):
    read = read_sheets([write(*file)], KINDS, range(201, 211) if len(file[1]) % 3 == 0 else ())
    assert_clear(read.warnings)
    assert_named(read.pupils)
    for pupil in read.pupils:
        assert len({entry.riddle for entry in pupil.entries}) == len(pupil.entries)
        assert all(judge(entry.typed, read_answer(Kind.NUMBER, "12")) for entry in pupil.entries)
    return "marked"


@fuzz(lambda chance: a_file(LISTS, chance), examples=30, reaching="enrolled")
def test_a_class_list_is_refused_or_can_be_enrolled_twice(file):
    roster = read_class_list(write(*file))
    assert_clear(roster.warnings)
    Path("a.jeux").unlink(missing_ok=True)
    first, again = (
        import_class_list(roster, Path("a.jeux"), choices=ImportChoices(groups=())).pupils for _ in range(2)
    )
    assert_named(first)
    assert len(first) == len(again) == len(roster.pupils)
    return "enrolled"


@fuzz(lambda chance: changed_table(RIDDLES, chance, [*chain(*RIDDLES)]), examples=20, reaching="imported")
def test_imported_riddles_make_a_sound_bank(file):
    Path("bank.yaml").unlink(missing_ok=True)
    imported = import_spreadsheet(write(*file), Path("bank.yaml"))
    assert_clear(imported.warnings)
    loaded = load_bank(["bank.yaml"])
    assert not loaded.problems, loaded.problems[0].cause
    assert list(loaded.bank.by_number) == sorted(imported.numbers)
    return "imported"


TEXTS = st.text("aé1/,;'\"=+-@ \n🐸", min_size=1, max_size=6).map(str.strip).filter(bool)


@fuzz(st.lists(st.lists(TEXTS, min_size=2, max_size=2), max_size=3), examples=10, reaching="same")
def test_a_written_workbook_reads_back_the_same(rows):
    rows = [["Élève", "201"], *rows]
    assert rows_of(write("a.xlsx", as_xlsx([NewWorksheet("Feuille", rows)]))) == rows
    return "same"
