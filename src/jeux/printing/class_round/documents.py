"""The three documents of a class's round.

What many pupils share is laid out once, and each name is a small piece of its own, placed over it.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from jeux.classroom.pupils import Needs
from jeux.classroom.rounds import ClassRound, Sheet
from jeux.core.messages import msg, plural
from jeux.core.problems import Problem
from jeux.printing.class_round.board import tiles
from jeux.printing.class_round.fitting import UNIT_BOX, printable_rows
from jeux.printing.class_round.key_type import WIDTH, key_type
from jeux.printing.class_round.paging import sheet_pages
from jeux.printing.class_round.rows import Style, too_long
from jeux.printing.documents.naming import batch_name
from jeux.printing.draft import Draft
from jeux.printing.figure_svg import riddle_svg
from jeux.printing.lettering import unprintable
from jeux.printing.options import PrintOptions, Sides
from jeux.printing.print_job import Document
from jeux.printing.sheets import PAGE_AREA, WHOLE_PAGE, Page, Placement, Sheets, behind
from jeux.printing.system_fonts import name_warnings

# The middles of the small pieces, on a page of the sheet.
_NAME, _TABLE, _SMALL_NAME = (79, 7), (123, 14.6), (38.5, 3.5)
_SMALL = 0.65


def pupil_sheets(round: ClassRound, options: PrintOptions, sheets: Sequence[Sheet] | None = None) -> Document:
    """By default, for all who are present. Large print is one of a pupil's needs, whatever the `options` say."""
    sheets = round.present if sheets is None else sheets
    hands = {_kind(sheet): sheet.hand for sheet in sheets}
    rows = printable_rows((riddle, Style.of(*kind)) for kind, hand in hands.items() for riddle in hand.all)
    bodies = {kind: sheet_pages(hand, Style.of(*kind), rows) for kind, hand in hands.items()}
    tables = sorted({sheet.table for sheet in sheets if sheet.table})
    draft = Draft(low_ink=options.low_ink, private=True).write(
        "round-sheets",
        round=round,
        batch=batch_name(round.batch),
        bodies=[(level, Style.of(level, needs), pages) for (level, needs), pages in bodies.items()],
        figures={row.riddle.number: riddle_svg(row.riddle, low_ink=options.low_ink) for row in rows.values()},
        names=[sheet.pupil.name for sheet in sheets],
        tables=tables,
        unit_box=UNIT_BOX,
        too_long=too_long,
    )
    *starts, first_name = accumulate(map(len, bodies.values()), initial=0)
    pieces = {kind: range(start, start + len(bodies[kind])) for kind, start in zip(bodies, starts, strict=True)}
    table_pieces = {table: first_name + len(sheets) + n for n, table in enumerate(tables)}
    pages = (
        page
        for n, sheet in enumerate(sheets)
        for page in _own_pages(pieces[_kind(sheet)], first_name + n, table_pieces.get(sheet.table or 0), options)
    )
    return Document(
        path="sheets.pdf",
        name=f"Feuilles des élèves · manche {round.number}",
        description=plural("The sheet of {count} pupil", "The sheets of {count} pupils", len(sheets)),
        draft=draft,
        sheets=Sheets(tuple(pages), options.sides if options.sides.duplex else Sides.SINGLE),
    )


def combat_sheets(round: ClassRound, options: PrintOptions) -> Document:
    tables = round.tables
    draft = Draft(low_ink=options.low_ink, private=True)
    draft.write("round-combat", round=round, tiles=tiles(round.creatures), tables=tables)
    pages = (
        Page(tuple(placement for piece in (0, n + 1) for placement in WHOLE_PAGE.place([piece], options.paper)))
        for n in range(len(tables))
    )
    return Document(
        path="combat.pdf",
        name=f"Combat · manche {round.number}",
        description=plural("The combat sheet of {count} table", "The combat sheets of {count} tables", len(tables)),
        draft=draft,
        sheets=Sheets(tuple(pages)),
        problems=tuple(problem for creature in round.creatures for problem in unprintable(creature)),
    )


def round_key(round: ClassRound, options: PrintOptions) -> Document:
    hands = [(level, hand, key_type(hand)) for level, hand in sorted(round.hands.items())]
    return Document(
        path="key.pdf",
        name=f"Corrigé · manche {round.number} · {batch_name(round.batch)}",
        description=msg("Answer key of round {number}", number=round.number),
        draft=Draft(low_ink=options.low_ink).write(
            "round-key", round=round, batch=batch_name(round.batch), hands=hands, width=WIDTH
        ),
        problems=tuple(problem for riddle in round.riddles.values() for problem in unprintable(riddle)),
    )


def replaced_characters(round: ClassRound) -> list[Problem]:
    return name_warnings([round.class_name, *(sheet.pupil.name for sheet in round.present)])


def _kind(sheet: Sheet) -> tuple[int, Needs]:
    """Sheets of one kind differ only by the name and the table."""
    return sheet.pupil.level, sheet.pupil.needs


def _own_pages(body: Sequence[int], name: int, table: int | None, options: PrintOptions) -> Iterator[Page]:
    middle = PAGE_AREA[0] / 2, PAGE_AREA[1] / 2
    for n, piece in enumerate(body):
        placements = [Placement(piece, *middle)]
        placements.append(Placement(name, *_SMALL_NAME, scale=_SMALL) if n else Placement(name, *_NAME))
        if table is not None and not n:
            placements.append(Placement(table, *_TABLE))
        yield Page(tuple(_on_paper(each, options, is_back=options.sides.duplex and n % 2 == 1) for each in placements))


def _on_paper(on_page: Placement, options: PrintOptions, *, is_back: bool) -> Placement:
    width, height = options.paper.size
    x, y = on_page.x + (width - PAGE_AREA[0]) / 2, on_page.y + (height - PAGE_AREA[1]) / 2
    if is_back:  # `behind` takes the place as seen from the front
        return behind(Placement(on_page.piece, width - x, y, scale=on_page.scale), options)
    return Placement(on_page.piece, x, y, scale=on_page.scale)
