"""Each pupil gets a sheet of riddles.

The pages that several pupils share are laid out once. Each name and each table's number is a small piece of its own,
which is placed over them.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from jeux.classroom.pupils import Needs
from jeux.classroom.rounds import ClassRound, Sheet
from jeux.core.messages import plural
from jeux.printing.documents import batch_name
from jeux.printing.documents.class_round import CLASS_ROUND
from jeux.printing.documents.class_round.sheet_layout import UNIT_BOX, Style, printable_rows, sheet_pages, too_long
from jeux.printing.draft import Draft
from jeux.printing.figure_svg import riddle_svg
from jeux.printing.options import PrintOptions, Sides
from jeux.printing.print_job import Document
from jeux.printing.sheets import PAGE_AREA, Page, Placement, Sheets, behind

# These are the middles of the small pieces on a page, in millimetres.
_NAME, _TABLE, _SMALL_NAME = (79, 7), (123, 14.6), (38.5, 3.5)
_SMALL_NAME_SCALE = 0.65


@CLASS_ROUND.document(order=10)
def sheets_of_all_present(round: ClassRound, options: PrintOptions) -> Iterator[Document]:
    yield _pupil_sheets("sheets.pdf", round, round.present, options)


def sheets_again(round: ClassRound, sheets: Sequence[Sheet], options: PrintOptions) -> Document:
    """Drafts only some pupils' sheets, in a file that does not replace the whole class's."""
    return _pupil_sheets("sheets-again.pdf", round, sheets, options)


def _pupil_sheets(path: str, round: ClassRound, sheets: Sequence[Sheet], options: PrintOptions) -> Document:
    """Drafts these sheets. Large print follows each pupil's needs, whatever the `options` say."""
    hands = {_kind(sheet): sheet.hand for sheet in sheets}
    styles = {kind: Style.of(hand.group.level, kind[1]) for kind, hand in hands.items()}
    rows = printable_rows((riddle, styles[kind]) for kind, hand in hands.items() for riddle in hand.all)
    bodies = {kind: sheet_pages(hand, styles[kind], rows) for kind, hand in hands.items()}
    riddles = {(row.riddle.number, row.riddle.batch): row.riddle for row in rows.values()}
    tables = sorted({sheet.table for sheet in sheets if sheet.table})
    draft = Draft(low_ink=options.low_ink, private=True).write(
        "class_round/sheets",
        round=round,
        batch_name=batch_name,
        bodies=[(hands[kind], styles[kind], pages) for kind, pages in bodies.items()],
        figures={key: riddle_svg(riddle, low_ink=options.low_ink) for key, riddle in riddles.items()},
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
        path=path,
        name=f"Feuilles des élèves · manche {round.number}",
        description=plural("The sheet of {count} pupil", "The sheets of {count} pupils", len(sheets)),
        draft=draft,
        sheets=Sheets(tuple(pages), options.sides if options.sides.duplex else Sides.SINGLE),
    )


def _kind(sheet: Sheet) -> tuple[int, Needs]:
    """Returns what decides a sheet's pages. Sheets of one kind differ only by the name and the table."""
    return sheet.hand.number, sheet.pupil.needs


def _own_pages(body: Sequence[int], name: int, table: int | None, options: PrintOptions) -> Iterator[Page]:
    """Yields one pupil's pages, given the pieces that hold the shared pages, the name and the table's number."""
    middle = PAGE_AREA[0] / 2, PAGE_AREA[1] / 2
    for n, piece in enumerate(body):
        placements = [Placement(piece, *middle)]
        placements.append(Placement(name, *_SMALL_NAME, scale=_SMALL_NAME_SCALE) if n else Placement(name, *_NAME))
        if table is not None and not n:
            placements.append(Placement(table, *_TABLE))
        yield Page(tuple(_on_paper(each, options, is_back=options.sides.duplex and n % 2 == 1) for each in placements))


def _on_paper(on_page: Placement, options: PrintOptions, *, is_back: bool) -> Placement:
    width, height = options.paper.size
    x, y = on_page.x + (width - PAGE_AREA[0]) / 2, on_page.y + (height - PAGE_AREA[1]) / 2
    if is_back:  # `behind` takes the place as seen from the front
        return behind(Placement(on_page.piece, width - x, y, scale=on_page.scale), options)
    return Placement(on_page.piece, x, y, scale=on_page.scale)
