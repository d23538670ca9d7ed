"""Table files of every type: how their cells are read, and which files are refused."""

import datetime
import tracemalloc
import zipfile
from pathlib import Path

import openpyxl
import pytest

from jeux.core.problems import InputError
from jeux.core.tables import CellKind, column_letters
from jeux.core.tables.export import NewWorksheet, as_xlsx
from jeux.core.tables.table_files import read_tables

NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)
WORD = "<table:table-cell><text:p>a</text:p></table:table-cell>"


def save(content, name="a.csv"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(name)


def archive(members):
    with zipfile.ZipFile("a.zip", "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in members.items():
            file.writestr(name, content)
    return Path("a.zip")


def ods(rows, prologue=""):
    body = f"<office:body><office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet></office:body>"
    content = f"{prologue}<office:document-content {NAMESPACES}>{body}</office:document-content>"
    return archive({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})


def xlsx(value, code="General", address="A1"):
    book = openpyxl.Workbook()
    book.active[address] = value
    book.active[address].number_format = code
    book.save("a.xlsx")
    return Path("a.xlsx")


def edited(path, old, new):
    """The same workbook, with a change in its XML."""
    with zipfile.ZipFile(path) as file:
        parts = {name: file.read(name) for name in file.namelist()}
    assert any(old in part for part in parts.values())
    return archive({name: part.replace(old, new) for name, part in parts.items()})


def texts(path):
    return [[cell.text for cell in row.cells] for row in read_tables(path)[0].rows]


def refusal(path):
    with pytest.raises(InputError) as caught:
        read_tables(path)
    assert [problem.file for problem in caught.value.problems] == [str(path)]
    return str(caught.value)


@pytest.mark.parametrize("separator", "\t;,|")
@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\n"), ("cp1252", "\r")])
def test_any_separator_encoding_and_line_end(separator, encoding, end):
    text = f'Titre{end}é{separator}b{end}œ{separator}"1,5;2"{end}'
    assert texts(save(text.encode(encoding))) == [["Titre"], ["é", "b"], ["œ", "1,5;2"]]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("sep=:\na:b,c", [["a", "b,c"]]),
        ('a, "1,5"', [["a", "1,5"]]),
        ('a;"12" billes', [["a", "12 billes"]]),
        ("'=1+1;=\"3/4\";'-3'; 1 ", [["=1+1", "3/4", "'-3'", " 1 "]]),
    ],
)
def test_quotes_and_guards(text, rows):
    assert texts(save(text)) == rows


def test_rows_keep_their_lines_and_columns_their_letters():
    assert [row.number for row in read_tables(save('sep=;\na;"b\nc"\n;\nd;e'))[0].rows] == [2, 5]
    assert [column_letters(column) for column in (0, 25, 26, 702)] == ["A", "Z", "AA", "AAA"]


@pytest.mark.parametrize(
    ("value", "code", "text", "kind"),
    [
        (0.1 + 0.2, "General", "0,3", "NUMBER"),
        (0.00001, "General", "0,00001", "NUMBER"),
        (1500, "#,##0", "1500", "NUMBER"),
        (0.07, "0%", "7 %", "NUMBER"),
        (0.125, "0%", "13 %", "ROUNDED"),
        (1.55, "0.0", "1,6", "ROUNDED"),
        (0.75, "# ?/?", "3/4", "NUMBER"),
        (-4 / 3, "#\\ ?/?", "-1 1/3", "NUMBER"),
        (0.74, "# ?/?", "3/4", "ROUNDED"),
        (12.5, "#,##0.00\\ [$$-C0C];[Red]-0.00", "12,5 $", "NUMBER"),
        (12, '0" days"', "12 days", "NUMBER"),
        (datetime.time(14, 5), "h:mm AM/PM", "14:05", "TIME"),
        (datetime.timedelta(hours=26), "[h]:mm:ss", "26:00", "TIME"),
        (datetime.date(2026, 4, 3), "d-mmm", "03/04/2026", "DATE"),
        (1e20, "d-mmm", "#VALUE!", "ERROR"),
        (1.5, "h:mm", "36:00", "TIME"),
        (0.75, "d-mmm", "30/12/1899 18:00:00", "DATE"),
        ("3/4", "@", "3/4", "TEXT"),
        (True, "General", "vrai", "BOOLEAN"),
        ("#DIV/0!", "General", "#DIV/0!", "ERROR"),
        ("=3*4", "General", "=…", "UNSAVED_FORMULA"),
    ],
)
def test_an_xlsx_cell_reads_as_it_was_shown(value, code, text, kind):
    assert read_tables(xlsx(value, code))[0].rows[0].cells[0][:2] == (text, CellKind[kind])


@pytest.mark.parametrize(
    ("attributes", "shown", "text", "kind"),
    [
        ('office:value-type="float" office:value="1500"', "1,500", "1500", "NUMBER"),
        ('office:value-type="float" office:value="1.55"', "1,6", "1,6", "ROUNDED"),
        ('office:value-type="float" office:value="0.75"', " 3/4", "3/4", "NUMBER"),
        ('office:value-type="currency" office:value="12.5"', "12,50 €", "12,5 €", "NUMBER"),
        ('office:value-type="percentage" office:value="0.25"', "25,00%", "25 %", "NUMBER"),
        ('office:value-type="time" office:time-value="PT26H00M00S"', "26:00:00", "26:00", "TIME"),
        ("", "3<text:s/><text:span>et</text:span> 5", "3 et 5", "TEXT"),
        ('table:formula="of:=3*4"', None, "=…", "UNSAVED_FORMULA"),
    ],
)
def test_an_ods_cell_reads_as_it_was_shown(attributes, shown, text, kind):
    inside = "<office:annotation><text:p>note</text:p></office:annotation>" + (
        (shown and f"<text:p>{shown}</text:p>") or ""
    )
    path = ods(f"<table:table-row><table:table-cell {attributes}>{inside}</table:table-cell></table:table-row>")
    assert read_tables(path)[0].rows[0].cells[0][:2] == (text, CellKind[kind])


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: save(b" \n"), "empty"),
        (lambda: save(b"%PDF-1.7"), "PDF"),
        (lambda: save(b"\xd0\xcf\x11\xe0\xa1"), ".xls"),
        (lambda: save(b"\x89PNG\r\n"), "image"),
        (lambda: archive({"word/document.xml": ""}), "Word"),
        (lambda: archive({"Index/Document.iwa": ""}), "Numbers"),
        (lambda: save(xlsx(1).read_bytes()[:900]), "damaged"),
        (lambda: save('a;b\nc;"d\ne;f\n'), "quotation mark"),
        (lambda: save(b"a" * (10 * 2**20 + 1)), "10 MiB"),
        (lambda: save("a;" * 2001), "2000 columns"),
        (lambda: archive({"xl/workbook.xml": bytes(51 * 2**20)}), "50 MiB"),
        (lambda: xlsx(1, address="A1048576"), "50000 rows"),
        (lambda: xlsx(1, address="XFD1"), "2000 columns"),
        (lambda: edited(xlsx(1), b'<row r="1"', b'<row r="2"><c><v>1</v></c></row><row r="1"'), "damaged"),
        (lambda: ods(f'<table:table-row table:number-rows-repeated="999999999">{WORD}</table:table-row>'), "rows"),
        (lambda: ods(f'<table:table-row table:number-rows-repeated="9999">{WORD * 99}</table:table-row>'), "cells"),
        (lambda: ods("&a;", '<!DOCTYPE a [<!ENTITY a "aaaa">]>'), "entities"),
    ],
)
def test_a_refusal_says_what_the_file_is_or_which_limit_it_passes(make, said):
    assert said in refusal(make())


def test_the_limit_on_tags_holds_to_the_unit():
    with zipfile.ZipFile(ods(f"<table:table-row>{WORD}</table:table-row>")) as file:
        spare = 2_000_000 - file.read("content.xml").count(b"<")
    assert texts(ods(f"<table:table-row>{WORD}</table:table-row><!--{'<' * (spare - 1)}-->")) == [["a"]]
    assert "2000000 XML tags" in refusal(ods(f"<table:table-row>{WORD}</table:table-row><!--{'<' * spare}-->"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'<dimension ref="B2:B2"', b'<dimension ref="A1:A1"'),
        (b"<fonts", b"<fills><fill/></fills><fonts"),
        (b"<pageMargins", b'<hyperlinks><hyperlink ref="A1:XFD1048576"/></hyperlinks><pageMargins'),
        (b"</sheetData>", b'<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData>'),
        (b"</sheetData>", b'<row r="60000"><c t="str"><f>""</f><v></v></c></row></sheetData>'),
        (b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"),
    ],
    ids=["false dimensions", "odd styles", "vast link", "far empty cell", "empty result", "strict format"],
)
def test_what_surrounds_the_cells_of_an_xlsx_file_changes_nothing(old, new):
    assert texts(edited(xlsx(0.25, "0%", "B2"), old, new)) == [["", "25 %"]]


@pytest.mark.parametrize(("built_in", "text"), [(44, "46115 $"), (31, "03/04/2026")])
def test_a_built_in_format_that_openpyxl_does_not_know(built_in, text):
    assert texts(edited(xlsx(46115, "0%"), b'numFmtId="9"', b'numFmtId="%d"' % built_in)) == [[text]]


def test_a_formula_of_text_that_was_never_calculated_is_no_blank():
    path = edited(xlsx("=A2"), b'<c r="A1"><f>A2</f><v></v>', b'<c r="A1" t="str"><f>A2</f>')
    assert read_tables(path)[0].rows[0].cells[0].kind is CellKind.UNSAVED_FORMULA


def test_a_million_empty_rows_and_columns_of_an_ods_file_are_only_counted():
    empty = '<table:table-cell table:number-columns-repeated="1000000"/>'
    rows = f'<table:table-row table:number-rows-repeated="1000000">{empty}</table:table-row>'
    assert texts(ods(f"<table:table-row>{WORD}{empty}</table:table-row>{rows}")) == [["a"]]


def peak_memory(path):
    tracemalloc.start()
    try:
        assert texts(path) == [["a"]]
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "with_empty_rows",
    [
        lambda count: edited(xlsx("a"), b"</sheetData>", b'<row ht="9"><c s="0"/></row>' * count + b"</sheetData>"),
        lambda count: ods(
            f"<table:table-row>{WORD}</table:table-row>"
            + "<table:table-row><table:table-cell/></table:table-row>" * count
        ),
    ],
    ids=["xlsx", "ods"],
)
def test_rows_that_hold_nothing_take_no_memory(with_empty_rows, monkeypatch):
    monkeypatch.setattr("jeux.core.tables.workbooks._CHUNK_BYTES", 1000)
    few, many = (peak_memory(with_empty_rows(count)) for count in (2000, 10_000))
    assert many < few + 200_000


def test_a_strict_namespace_is_known_wherever_the_file_is_cut_into_chunks(monkeypatch):
    monkeypatch.setattr("jeux.core.tables.workbooks._CHUNK_BYTES", 7)
    usual, strict = b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"
    assert texts(edited(xlsx(0.25, "0%"), usual, strict)) == [["25 %"]]


def test_a_written_workbook_keeps_text_as_text():
    row = ["=1+1", "{=1}", "3/4", "<r>a</r>", "https://example.org"]
    path = save(as_xlsx([NewWorksheet("A", [row, [1, 0.5, datetime.date(2026, 4, 3), None, ""]])]), "a.xlsx")
    assert texts(path) == [row, ["1", "50 %", "03/04/2026"]]
    assert openpyxl.load_workbook(path)["A"]["E2"].number_format == "@"
