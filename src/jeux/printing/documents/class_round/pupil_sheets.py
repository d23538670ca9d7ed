"""Each pupil gets a sheet of riddles or, in an unnamed round, a copy of a master.

The pages that several pupils share are laid out once. Each name and each table's number is a small piece of its own,
which is placed over them. The codes in the corners, which differ for each pupil, are drawn as the pages are placed.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from jeux.classroom.hands import Hand
from jeux.classroom.pupils import Needs, Pupil
from jeux.classroom.rounds import ClassRound, Sheet
from jeux.core.messages import Message, plural
from jeux.marking.scans.codes import code_text
from jeux.marking.scans.sides import Box
from jeux.printing.documents import batch_name
from jeux.printing.documents.class_round import CLASS_ROUND
from jeux.printing.documents.class_round.printed_sides import OwnPage, PupilSheets, on_paper, own_page, shared_page
from jeux.printing.documents.class_round.sheet_layout import CODE_OVERHANG, Style, printable_rows, sheet_pages, too_long
from jeux.printing.draft import Draft
from jeux.printing.figure_svg import riddle_svg
from jeux.printing.layout import templates_hash
from jeux.printing.options import PrintOptions, Sides
from jeux.printing.print_job import Document
from jeux.printing.sheets import PAGE_AREA, Page, Placement, QrCode, Sheets, behind, within_reach

# These are the white labels that take the name on the first page and on the others, and the middle of a table's number.
_NAME, _LATER_NAME = Box(35.5, 2.4, 99.5, 9.2), Box(16, 0.9, 99.5, 9.2)
_TABLE = (112, 14.6)


class Master(NamedTuple):
    """These pupils get copies of this master or of its other variant. It `is_adapted` if most of their group do not."""

    hand: Hand
    needs: Needs
    pupils: tuple[Pupil, ...]
    is_adapted: bool


class _Copy(NamedTuple):
    """A copy is one sheet of the PDF. A master's has the id 0 for its `pupil`, and a line for the name."""

    hand: Hand
    needs: Needs
    pupil: int = 0
    name: str = ""
    table: int | None = None

    @property
    def kind(self) -> tuple[int, Needs]:
        """Returns what decides its pages. Copies of one kind differ only by the name and the table."""
        return self.hand.number, self.needs


@CLASS_ROUND.document(order=10)
def sheets_of_all_present(round: ClassRound, options: PrintOptions) -> Iterator[Document]:
    if not round.unnamed:
        yield _named("sheets.pdf", round, round.present, options)
        return
    every = masters(round, round.present)
    yield _unnamed("sheets.pdf", round, [each for each in every if not each.is_adapted], options)
    if adapted := [each for each in every if each.is_adapted]:
        yield _unnamed("adapted-sheets.pdf", round, adapted, options)


def sheets_again(round: ClassRound, sheets: Sequence[Sheet], options: PrintOptions) -> Document:
    """Drafts only some pupils' sheets, in a file that does not replace the whole class's."""
    if not round.unnamed:
        return _named("sheets-again.pdf", round, sheets, options)
    wanted = {
        hand.number for each in sheets for hand in (round.variants_of(each.hand) if each.in_doubt else [each.hand])
    }
    theirs = [each for each in masters(round, sheets) if each.hand.number in wanted]
    return _unnamed("sheets-again.pdf", round, theirs, options)


def masters(round: ClassRound, sheets: Sequence[Sheet]) -> list[Master]:
    """Returns the masters that these sheets need: one for each hand, and one more for each other set of needs."""
    found = []
    for hand in round.hands.values():
        by_needs = defaultdict(list)
        for sheet in (sheet for sheet in sheets if sheet.hand.group == hand.group):
            by_needs[sheet.pupil.needs].append(sheet.pupil)
        usual_first = sorted(by_needs.items(), key=lambda each: (-len(each[1]), each[0] != Needs()))
        found += [Master(hand.given(needs), needs, (*pupils,), n > 0) for n, (needs, pupils) in enumerate(usual_first)]
    return found


def _named(path: str, round: ClassRound, sheets: Sequence[Sheet], options: PrintOptions) -> Document:
    copies = [_Copy(sheet.hand, sheet.pupil.needs, sheet.pupil.id, sheet.pupil.name, sheet.table) for sheet in sheets]
    description = plural("The sheet of {count} pupil", "The sheets of {count} pupils", len(sheets))
    return _pupil_sheets(path, description, round, copies, options)


def _unnamed(path: str, round: ClassRound, chosen: Sequence[Master], options: PrintOptions) -> Document:
    description = (
        plural("{count} adapted master, to copy", "{count} adapted masters, to copy", len(chosen))
        if all(each.is_adapted for each in chosen)
        else plural("{count} master with no name, to copy", "{count} masters with no name, to copy", len(chosen))
    )
    return _pupil_sheets(path, description, round, [_Copy(each.hand, each.needs) for each in chosen], options)


def _pupil_sheets(
    path: str, description: Message, round: ClassRound, sheets: Sequence[_Copy], options: PrintOptions
) -> Document:
    """Drafts these sheets. Large print follows each pupil's needs, whatever the `options` say."""
    hands = {sheet.kind: sheet.hand for sheet in sheets}
    styles = {kind: Style.of(hand.group.level, kind[1], hand.all) for kind, hand in hands.items()}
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
        names=[sheet.name for sheet in sheets],
        tables=tables,
        name_labels=(_NAME, _LATER_NAME),
        too_long=too_long,
    )
    *starts, first_name = accumulate(map(len, bodies.values()), initial=0)
    shared, templates = {}, templates_hash()
    for (kind, body), start in zip(bodies.items(), starts, strict=True):
        hand = hands[kind]
        look = ascii((templates, options.low_ink, styles[kind], round.class_name, hand.label, hand.batch, len(body)))
        shared[kind] = [
            shared_page(start + n, hand.number, page, _LATER_NAME if n else _NAME, look, is_first=not n)
            for n, page in enumerate(body)
        ]
    table_pieces = {table: first_name + len(sheets) + n for n, table in enumerate(tables)}
    # A sheet's sides need not line up, so a printer's drift is made up for only as far as the codes stay whole.
    options = within_reach(options, PAGE_AREA[0], PAGE_AREA[1] + 2 * CODE_OVERHANG)
    own_pages, pages = [], []
    for n, sheet in enumerate(sheets):
        for side, each in enumerate(shared[sheet.kind], 1):
            own_pages.append(own_page(each, round.class_batch, round.number, sheet.pupil, side, sheet.name))
            pages.append(_placed(own_pages[-1], first_name + n, table_pieces.get(sheet.table or 0), options))
    return PupilSheets(
        path=path,
        name=f"Feuilles des élèves · manche {round.number}",
        description=description,
        draft=draft,
        sheets=Sheets(tuple(pages), options.sides if options.sides.duplex else Sides.SINGLE),
        own_pages=tuple(own_pages),
    )


def _placed(own: OwnPage, name: int, table: int | None, options: PrintOptions) -> Page:
    """Places one side of a pupil's sheet, given the pieces that hold the name and the table's number."""
    side, (width, height) = own.shared.side, options.paper.size
    page = Placement(own.shared.piece, width / 2, height / 2)
    if options.sides.duplex and own.code.side % 2 == 0:
        page = behind(page, options)

    def middle(box: Box) -> tuple[float, float]:
        box = on_paper(box, page)
        return box.x + box.width / 2, box.y + box.height / 2

    placements = [page, Placement(name, *middle(side.name), page.turn)]
    if table is not None and own.code.side == 1:
        placements.append(Placement(table, *middle(Box(*_TABLE, 0, 0))))
    codes = (QrCode(code_text(own.code, n), *middle(box), bool(page.turn)) for n, box in enumerate(side.codes))
    return Page(tuple(placements), codes=tuple(codes))
