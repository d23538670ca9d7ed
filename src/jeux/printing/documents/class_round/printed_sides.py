"""This module notes what a scan needs to know of each side of the pupils' sheets: its code, and where its boxes are."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from jeux.classroom.copies import riddle_as_json
from jeux.classroom.scans import PrintedSide
from jeux.core.cache import hash_of
from jeux.marking.scans.codes import SEAL_LENGTH
from jeux.marking.scans.sides import BLANK_PIXELS_PER_MM, Box, BoxRow, BoxRun, Field, FieldKind, Side, SideCode, around
from jeux.printing.documents.class_round.answer_areas import rounded
from jeux.printing.documents.class_round.sheet_layout import CODE_OVERHANG, PlacedRow, SheetPage
from jeux.printing.figure_svg import riddle_svg, tick_boxes
from jeux.printing.masters import Printed
from jeux.printing.previews import grey_pieces
from jeux.printing.print_job import Document
from jeux.printing.sheets import CODE_SIZE, PAGE_AREA, Placement
from jeux.riddles.bank import Riddle

_BESIDE_THE_BANNER = 3.2
_AROUND_ANSWERS = 2


class SharedPage(NamedTuple):
    """Several pupils' sheets have this page, which is that `piece` of their PDF. Its `side` has no `blank` yet.

    `digest` is a hash of all that it shows.
    """

    piece: int
    hand: int
    riddles: tuple[Riddle, ...]
    side: Side
    digest: str


class OwnPage(NamedTuple):
    """This page of the PDF bears this code, and this pupil's name unless it is a master's."""

    shared: SharedPage
    code: SideCode
    name: str


class AnswerPlace(NamedTuple):
    """A pupil writes an answer in these `boxes`, which are measured from the top left corner of that page's paper.

    Pages count from 1, and a master has no `pupil`. The boxes for a correction are left out.
    """

    pupil: str | None
    riddle: int
    answer: str
    page: int
    kind: Literal["digits", "choice", "other"]
    boxes: tuple[Box, ...]


@dataclass(frozen=True)
class PupilSheets(Document):
    """This document holds pupils' sheets or masters, and knows each of its pages."""

    own_pages: tuple[OwnPage, ...] = ()


def shared_page(piece: int, hand: int, page: SheetPage, name: Box, look: str, *, is_first: bool) -> SharedPage:
    """Describes a page. `name` is where its name goes, and `look` is whatever else than its riddles shapes it."""
    right, bottom = PAGE_AREA[0] - CODE_SIZE, PAGE_AREA[1] - CODE_SIZE + CODE_OVERHANG
    top = _BESIDE_THE_BANNER if is_first else -CODE_OVERHANG
    first, second, third, fourth = (
        rounded(Box(x, y, CODE_SIZE, CODE_SIZE)) for x, y in ((0, top), (right, top), (right, bottom), (0, bottom))
    )
    side = Side((first, second, third, fourth), name, tuple(map(_field, page.lines)), b"")
    riddles = tuple(line.row.riddle for line in page.lines)
    figures = (riddle_svg(riddle, low_ink=False) for riddle in riddles)
    return SharedPage(piece, hand, riddles, side, hash_of(look, repr(side), *map(riddle_as_json, riddles), *figures))


def own_page(shared: SharedPage, batch: str, round: int, sheet: int, side: int, name: str) -> OwnPage:
    """Gives one pupil's copy of a page its code, which is the same whenever the same page is printed for them."""
    seal = hash_of(shared.digest, ascii((batch, round, shared.hand, sheet, side, name)))[:SEAL_LENGTH]
    return OwnPage(shared, SideCode(batch, round, sheet, side, seal), name)


def on_paper(box: Box, page: Placement) -> Box:
    """Returns where a box of the page's area is on the paper, given where that page is placed."""
    x, y = box.x - PAGE_AREA[0] / 2, box.y - PAGE_AREA[1] / 2
    x, y = (-x - box.width, -y - box.height) if page.turn else (x, y)
    return rounded(box._replace(x=page.x + x, y=page.y + y))


def printed_sides(printed: Sequence[Printed]) -> list[PrintedSide]:
    """Returns each side of the sheets among these PDFs, with a picture of its page."""
    found = []
    for document, _, pdf in printed:
        if isinstance(document, PupilSheets) and document.own_pages:
            shared = {page.shared.piece: page.shared.side for page in document.own_pages}
            blanks = grey_pieces(pdf, list(shared), BLANK_PIXELS_PER_MM)
            sides = {piece: replace(shared[piece], blank=blank) for piece, blank in zip(shared, blanks, strict=True)}
            found += [PrintedSide(code, page.hand, sides[page.piece]) for page, code, _ in document.own_pages]
    return found


def answer_places(printed: Sequence[Printed]) -> Iterator[AnswerPlace]:
    """Yields the place of each answer in the first PDF of sheets among these."""
    for document, sheets, _ in printed:
        if isinstance(document, PupilSheets):
            for number, (own, page) in enumerate(zip(document.own_pages, sheets.pages, strict=True), 1):
                for riddle, field in zip(own.shared.riddles, own.shared.side.fields, strict=True):
                    yield _answer_place(own.name or None, riddle, field, number, page.placements[0])
            return


def _answer_place(pupil: str | None, riddle: Riddle, field: Field, number: int, page: Placement) -> AnswerPlace:
    row, key = field.rows[0], riddle.answer.typed
    kind: Literal["digits", "choice", "other"] = "choice" if field.kind is FieldKind.CHOICE else "other"
    if field.kind is FieldKind.BOXES and len(row.runs) == 1 and re.fullmatch("[0-9 ]+", key):
        kind, row, key = "digits", row._replace(sign=None), key.replace(" ", "")
    return AnswerPlace(pupil, riddle.number, key, number, kind, tuple(on_paper(box, page) for box in row.boxes))


def _field(line: PlacedRow) -> Field:
    riddle, area, figure = line.row.riddle, line.answer, line.figure
    frame = rounded(Box(0, line.top, PAGE_AREA[0], line.height))
    if area.rows:
        shown = around([*area.boxes, *filter(None, [area.unit])]).grown(_AROUND_ANSWERS)
        return Field(riddle.number, area.kind, area.rows, rounded(shown), frame, area.circle)
    assert figure
    assert riddle.figure
    scale = figure.width / riddle.figure.width
    ticks = tuple(
        rounded(Box(figure.x + box.left * scale, figure.y + box.top * scale, box.width * scale, box.height * scale))
        for box in tick_boxes(riddle)
    )
    shown = rounded(figure.grown(_AROUND_ANSWERS))
    return Field(riddle.number, area.kind, (BoxRow((BoxRun(ticks),)),), shown, frame, area.circle)
