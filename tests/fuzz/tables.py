"""Table files, changed at the level of their cells, their XML or their bytes."""

import csv
import io
import re
from zipfile import ZIP_DEFLATED, ZipFile

from fuzz.mutations import NUMBERS, changed_bytes, changed_rows, changed_text, some

from jeux.core.tables.export import NewWorksheet, as_xlsx
from jeux.core.tables.table_files import read_tables

_VALUES = [
    *NUMBERS,
    *("", "s", "str", "b", "e", "d", "inlineStr", "A1", "ZZZ1", "B1048576", "NaN", "1e308", "1e-308", "2958466"),
    *("date", "time", "float", "percentage", "2026-02-30", "0001-01-01", "9999-12-31T23:59:59+01:00", "PT99999H"),
    *("# ?/?", "0.00%", "[h]:mm", "d/m", "0.0 &quot;m&quot;", "0." + "0" * 200, "_x0000_", "_x001B_[2J", "&#133;"),
]


def rows_of(path):
    return [[cell.text for cell in row.cells] for row in read_tables(path)[0].rows]


def as_text(rows, chance):
    csv.writer(written := io.StringIO(), delimiter=chance.choice(";;,\t")).writerows(rows)
    return written.getvalue().encode()


def changed_table(rows, chance, words):
    """A file's name and content."""
    for _ in some(chance):
        rows = changed_rows(rows, chance, words)
    if chance.random() < 0.05:
        width = max(map(len, rows), default=0)
        return "a.xlsx", as_xlsx([NewWorksheet("Feuille", [[*row, *[""] * (width - len(row))] for row in rows])])
    content = as_text(rows, chance)
    return "a.csv", changed_bytes(content, chance) if chance.random() < 0.2 else content


def changed_file(path, chance):
    if path.suffix in (".xlsx", ".ods"):
        return path.name, _changed_workbook(path, chance)
    content = path.read_bytes()
    for _ in some(chance):
        as_words = chance.random() < 0.7
        content = (
            changed_text(content.decode(errors="replace"), chance).encode()
            if as_words
            else changed_bytes(content, chance)
        )
    return path.name, content


def _changed_workbook(path, chance):
    """The archive stays sound and the XML well formed, so that the change reaches our own code."""
    with ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    for _ in some(chance):
        name = chance.choice([name for name in parts if re.search(r"sheet\d+\.xml$|content|styles|Strings|book", name)])
        xml = parts[name].decode()
        if spots := list(re.finditer(r'(?<==")(?!http|urn)[^"]*(?=")|(?<=>)[^<\n]+(?=<)', xml)):
            spot = chance.choice(spots)
            value = chance.choice([chance.choice(_VALUES), chance.choice(spots)[0]])
            parts[name] = (xml[: spot.start()] + value + xml[spot.end() :]).encode()
    with ZipFile(written := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return written.getvalue()
