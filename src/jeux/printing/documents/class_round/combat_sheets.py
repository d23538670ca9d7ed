"""Each table gets a combat sheet with its players, and the creatures along a path that winds down the page."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from jeux.classroom.rounds import ClassRound
from jeux.core.messages import msg, plural
from jeux.core.skills import Skill
from jeux.printing.documents.class_round import CLASS_ROUND
from jeux.printing.draft import Draft
from jeux.printing.lettering import unprintable
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document
from jeux.printing.sheets import PAGE_AREA, WHOLE_PAGE, Page, Sheets
from jeux.riddles.bank import Creature

_COLUMNS, _ROWS = 4, 3
_SPACES_IN_A_ROW = 6
# These lengths are in millimetres.
_TOP, _HEIGHT = 83, 141
_GAP_ACROSS, _GAP_DOWN = 5.6, 4.5
_TALLEST_TILE = 60


class _Tile(NamedTuple):
    """A tile is a creature's place on the path, with its rows of spaces for tokens."""

    creature: Creature
    spaces: tuple[tuple[Skill, ...], ...]
    left: float
    top: float
    width: float
    height: float


@CLASS_ROUND.document(order=20)
def combat_sheets(round: ClassRound, options: PrintOptions) -> Iterator[Document]:
    """Drafts a page for each table, unless there is only one pupil, who has nobody to play against.

    An unnamed round has one page, on which the players write their names.
    """
    if len(round.present) < 2:
        return
    tables = {0: []} if round.unnamed else round.tables
    draft = Draft(low_ink=options.low_ink, private=True)
    draft.write("class_round/combat", round=round, tiles=_tiles(round.creatures), tables=tables)
    pages = (
        Page(tuple(placement for piece in (0, n + 1) for placement in WHOLE_PAGE.place([piece], options.paper)))
        for n in range(len(tables))
    )
    yield Document(
        path="combat.pdf",
        name=f"Combat · manche {round.number}",
        description=msg("The master of the combat sheet, to copy for each table")
        if round.unnamed
        else plural("The combat sheet of {count} table", "The combat sheets of {count} tables", len(tables)),
        draft=draft,
        sheets=Sheets(tuple(pages)),
        problems=tuple(problem for creature in round.creatures for problem in unprintable(creature)),
    )


def _tiles(creatures: Sequence[Creature]) -> tuple[_Tile, ...]:
    if len(creatures) > _COLUMNS * _ROWS:
        raise ValueError(f"A combat sheet holds {_COLUMNS * _ROWS} creatures, not {len(creatures)}.")
    columns = _COLUMNS if len(creatures) > 9 else 3
    rows = max(1, ceil(len(creatures) / columns))
    width = (PAGE_AREA[0] + _GAP_ACROSS) / columns - _GAP_ACROSS
    height = min((_HEIGHT + _GAP_DOWN) / rows - _GAP_DOWN, _TALLEST_TILE)
    top = _TOP + (_HEIGHT + _GAP_DOWN - rows * (height + _GAP_DOWN)) / 2
    placed = []
    for n, creature in enumerate(creatures):
        row, step = divmod(n, columns)
        column = columns - 1 - step if row % 2 else step
        corner = column * (width + _GAP_ACROSS), top + row * (height + _GAP_DOWN)
        placed.append(_Tile(creature, _spaces(creature), *(round(length, 2) for length in (*corner, width, height))))
    return tuple(placed)


def _spaces(creature: Creature) -> tuple[tuple[Skill, ...], ...]:
    spaces = tuple(creature.needs)
    half = ceil(len(spaces) / 2)
    return (spaces,) if len(spaces) <= _SPACES_IN_A_ROW else (spaces[:half], spaces[half:])
