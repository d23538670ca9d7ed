"""Answer sheets that are saved, then read."""

from pathlib import Path

import openpyxl
import pytest

from jeux.core.keys import Kind
from jeux.core.problems import InputError
from jeux.marking.sheets import read_sheets

KINDS = dict.fromkeys((1, 2, 3, *range(201, 211)), Kind.NUMBER)


def save(text, name="Léa.csv"):
    Path(name).write_bytes(text.encode())
    return Path(name)


def workbook(**worksheets):
    book = openpyxl.Workbook()
    for name, rows in worksheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("a.xlsx")
    return Path("a.xlsx")


def answers(*paths, riddles=()):
    pupils = read_sheets(paths, KINDS, riddles).pupils
    return {pupil.name: {entry.riddle: entry.typed for entry in pupil.entries} for pupil in pupils}


def warnings(*paths, riddles=()):
    return "\n".join(warning.render("en") for warning in read_sheets(paths, KINDS, riddles).warnings)


def refusal(*paths, riddles=()):
    with pytest.raises(InputError) as caught:
        read_sheets(paths, KINDS, riddles)
    return caught.value
