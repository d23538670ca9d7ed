"""Hidden rows, hidden worksheets and merged cells, in both kinds of workbook."""

import re
import zipfile
from pathlib import Path

import openpyxl
import pytest

from jeux.actions.new import import_spreadsheet
from jeux.core.problems import InputError
from jeux.core.tables import without_hidden
from jeux.core.tables.table_files import read_tables

NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "style", "table", "text")
)


def xlsx(merges=("A1:C1", "A2:A5")):
    """The ranges are written in afterwards, since openpyxl would empty the cells that they cover."""
    book = openpyxl.Workbook()
    book.active.title = "Liste"
    for row in (["Titre", "couvert"], ["6B", "Léa"], ["6A", "Tom"], [None, "Zoé"], [], [None, "Noé"]):
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    book.create_sheet("Ancienne").append(["Max"])
    book["Ancienne"].sheet_state = "hidden"
    book.save("plain.xlsx")
    ranges = "".join(f'<mergeCell ref="{merge}"/>' for merge in merges)
    with zipfile.ZipFile("plain.xlsx") as plain, zipfile.ZipFile("a.xlsx", "w") as file:
        for name in plain.namelist():
            ending = f"</sheetData><mergeCells>{ranges}</mergeCells>" if "sheet1" in name else "</sheetData>"
            file.writestr(name, plain.read(name).replace(b"</sheetData>", ending.encode()))
    return Path("a.xlsx")


def ods():
    body = """<office:automatic-styles><style:style style:name="ta2">
        <style:table-properties table:display="false"/></style:style></office:automatic-styles>
        <office:body><office:spreadsheet><table:table table:name="Liste">
        <row><cell table:number-columns-spanned="3">Titre</cell><covered>couvert</covered></row>
        <row><cell table:number-rows-spanned="4">6B</cell><cell>Léa</cell></row>
        <row table:visibility="filter"><covered>6A</covered><cell>Tom</cell></row>
        <row><covered/><cell>Zoé</cell></row><row><covered/></row><row><cell/><cell>Noé</cell></row></table:table>
        <table:table table:name="Ancienne" table:style-name="ta2"><row><cell>Max</cell></row></table:table>
        </office:spreadsheet></office:body>"""
    body = re.sub(r">(\w+)<", r"><text:p>\1</text:p><", body)
    for short, tag in (("row", "table-row"), ("cell", "table-cell"), ("covered", "covered-table-cell")):
        body = re.sub(f"(</?){short}", rf"\1table:{tag}", body)
    with zipfile.ZipFile("a.ods", "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("content.xml", f"<office:document-content {NAMESPACES}>{body}</office:document-content>")
    return Path("a.ods")


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_merged_cell_is_read_in_every_row_and_what_it_covers_is_not(workbook):
    rows = read_tables(workbook())[0].rows
    assert {row.number: (row.at(0).text, row.at(1).text) for row in rows} == {
        1: ("Titre", ""),
        2: ("6B", "Léa"),
        3: ("6B", "Tom"),
        4: ("6B", "Zoé"),
        6: ("", "Noé"),
    }
    assert [(row.at(0).width, row.at(0).from_above) for row in rows[:3]] == [(3, False), (1, False), (1, True)]


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_what_is_hidden_is_skipped_and_said(workbook):
    (table,), warnings = without_hidden(read_tables(workbook()))
    assert [row.number for row in table.rows] == [1, 2, 4, 6]
    assert [str(warning.cause) for warning in warnings] == [
        "1 hidden row of “Liste” is skipped: 3.",
        "The worksheet “Ancienne” is hidden, and is skipped.",
    ]


def test_a_workbook_that_shows_nothing_is_refused():
    with pytest.raises(InputError, match="Ancienne"):
        without_hidden(read_tables(xlsx())[1:])


def test_a_merge_costs_only_the_cells_that_are_filled():
    assert [row.number for row in read_tables(xlsx(["A1:XFD1048576"]))[0].rows] == [1]


def test_a_hidden_row_of_riddles_is_not_imported():
    book = openpyxl.Workbook()
    for row in (["Énigme", "Réponse"], ["Combien font 2 et 2 ?", 4], ["Un brouillon", 1]):
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    book.save("riddles.xlsx")
    imported = import_spreadsheet(Path("riddles.xlsx"), Path("bank.yaml"))
    assert (len(imported.numbers), [warning.line for warning in imported.warnings]) == (1, [3])
