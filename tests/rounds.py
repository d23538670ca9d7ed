"""Rounds that are stored without being printed, and the files that answer them."""

import io

import openpyxl

from jeux.actions.classes.composing import RoundRequest, plan_round
from jeux.actions.classes.rounds import class_round
from jeux.classroom.answer_files import entry_sheet
from jeux.classroom.rounds import add_class_round
from support import riddle, write, write_bank

NUMBERS = (1, 2, 3, 4)


def varying_bank(numbers=NUMBERS):
    """Each key is one of 90,000, so two batches almost never share one."""
    varying = {"let": {"n": 5}, "vary": {"n": "10..90000"}, "proof": {"find": "2 * n"}, "text": "Le double de {n} ?"}
    reward = {"intelligence": 1, "strength": 1, "agility": 1}
    return write_bank(*(riddle(number, 10, reward=reward, **varying) for number in numbers))


def stored_round(file, bank="bank.yaml", **wishes):
    held = plan_round(file, [bank], RoundRequest(**wishes)).round
    with file.writing() as database:
        add_class_round(database, held)
    return held


def small_round(file):
    """Stores a round of the riddles 201 and 202, which have no proof and one key, 1."""
    return stored_round(file, write_bank(riddle(201), riddle(202), name="small.yaml"))


def keys_of(held):
    return [held.riddles[number].answer.typed for number in NUMBERS]


def form(rows, name="form.csv", title=""):
    """`rows` has the answers to `NUMBERS`, by name."""
    lines = [("Élève", *map(str, NUMBERS)), *((pupil, *answers) for pupil, answers in rows.items())]
    return write(name, title + "\n".join(map(";".join, lines)) + "\n")


def entry(held, hidden=(), **rows):
    """A fresh entry sheet. `rows` has the cells for `NUMBERS` and the points, by first name; a space is empty."""
    book = openpyxl.load_workbook(io.BytesIO(entry_sheet(held)))
    headings = [cell.value for cell in book.active[2]]
    for row in book.active.iter_rows(min_row=3):
        first_name = (row[0].value or "?").split()[0]
        book.active.row_dimensions[row[0].row].hidden = first_name in hidden
        for heading, typed in zip((*map(str, NUMBERS), "Points"), rows.get(first_name, ()), strict=False):
            row[headings.index(heading)].value = typed.strip() or None
    book.save("entry.xlsx")
    return "entry.xlsx"


def sheet_of(file, first_name, number=None):
    return next(sheet for sheet in class_round(file, number).sheets if sheet.pupil.name.startswith(first_name))


def signs(file, first_name, number=None):
    """The verdicts for `NUMBERS`: + right, - wrong, ? to review, _ blank, and a full stop for none."""
    answers, sign = (
        sheet_of(file, first_name, number).answers,
        {"right": "+", "wrong": "-", "review": "?", "blank": "_"},
    )
    return "".join(sign[answers[each].verdict] if each in answers else "." for each in NUMBERS)
