"""Piles that are already read, for rounds that are stored without being printed. Each side has two riddles."""

import io
import random
from pathlib import Path

from PIL import Image

from jeux.actions.classes.rounds import class_round
from jeux.actions.scans.owners import PrintedSides
from jeux.actions.scans.piles import store_pile
from jeux.classroom.scans import keep_sides
from jeux.marking.scans.pages import Place, Unplaced, UnplacedPage
from jeux.marking.scans.pile import Pile, ReadPage
from jeux.marking.scans.readings import Doubt, FieldReading, RunReading
from jeux.marking.scans.sides import Box, BoxRow, BoxRun, Field, FieldKind, Side, SideCode

_BOX = Box(1, 2.5, 9, 11)
_DOUBTS = {"~": Doubt.FAINT, "#": Doubt.HIDDEN}


def a_side(riddles):
    rows = (BoxRow((BoxRun((_BOX, _BOX), "/"), BoxRun((_BOX,))), _BOX), BoxRow((BoxRun((_BOX,)),)))
    fields = tuple(Field(number, FieldKind.BOXES, rows, _BOX, _BOX, _BOX) for number in riddles)
    return Side((_BOX,) * 4, _BOX, fields, picture("blank"))


def picture(seed):
    """The same seed gives the same PNG, whose bytes are found in no other."""
    Image.frombytes("L", (16, 6), random.Random(str(seed)).randbytes(96)).save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def riddles_on(hand, side):
    return sorted(each.number for each in hand.all)[2 * side - 2 : 2 * side]


def code_of(held, who, side):
    """`who` is a pupil's first name, or the hand of a master."""
    sheet = next((each for each in held.sheets if each.pupil.name.split()[0] == who), None)
    hand = sheet.hand if sheet else who
    return SideCode(held.class_batch, held.number, sheet.pupil.id if sheet else 0, side, f"S{hand.number}"), hand


def print_sides(file, number=None):
    """Keeps two sides for each sheet or master of a stored round, and returns the round."""
    held = class_round(file, number)
    everyone = held.hands.values() if held.unnamed else [each.pupil.name.split()[0] for each in held.sheets]
    codes = [code_of(held, who, side) for who in everyone for side in (1, 2)]
    with file.writing() as database:
        keep_sides(database, [(code, hand.number, a_side(riddles_on(hand, code.side))) for code, hand in codes])
    return held


def side(held, who, number, *written, name=""):
    """A side, with what is written for each riddle: + for the key, digits, or nothing.

    After that, ~ makes it faint and # hides it. The crops are `picture((name or who, riddle, written))`.
    """
    code, hand = code_of(held, who, number)
    keys, fields = {each.number: "".join(each.answer.typed.split()) for each in hand.all}, []
    for riddle, text in zip(riddles_on(hand, number), written, strict=True):
        digits = text.rstrip("~#").replace("+", keys[riddle]).ljust(6)
        runs, crop = (RunReading(tuple({digit: 1.0} for digit in digits)),), picture((name or who, riddle, text))
        fields.append(FieldReading(riddle, runs, doubt=_DOUBTS.get(text[-1:]), crop=crop))
    return code, tuple(fields), picture(name or who)


def sheet(held, who, *written, name=""):
    return side(held, who, 1, *written[:2], name=name), side(held, who, 2, *written[2:], name=name)


def as_read(sides, known):
    """Returns the pile that `read_pile` gives for a PDF of these sides."""
    pages = [ReadPage(Place(Path("scan.pdf"), rank, len(sides)), *each) for rank, each in enumerate(sides, 1)]
    unknown = (UnplacedPage(page.place, Unplaced.UNKNOWN_CODE, page.code) for page in pages if page.code not in known)
    return Pile(tuple(page for page in pages if page.code in known), tuple(unknown), (), (), len(sides))


def scan(*sides, class_name=None, number=None):
    known = PrintedSides(class_name, number)
    return store_pile(as_read(sides, known), known)
