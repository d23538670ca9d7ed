"""The board is printed over four sheets to glue, and at half size on one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import dist
from typing import NamedTuple

from jeux.core.french import agreeing, listed
from jeux.core.messages import msg
from jeux.core.problems import Problem
from jeux.games.adventure.world import Board, World
from jeux.printing.documents.adventure import ADVENTURE, numbered, unprintable
from jeux.printing.documents.adventure.map_art import land_of, land_values
from jeux.printing.draft import Draft
from jeux.printing.fonts import TITLE
from jeux.printing.lettering import Caption, caption
from jeux.printing.options import Paper, PrintOptions
from jeux.printing.print_job import Document
from jeux.printing.sheets import WHOLE_PAGE, CutMark, Grid, Page, Sheets, ticks

_QUARTER = (240, 180)
_FLAP = 12
_SIDEWAYS = replace(WHOLE_PAGE, turn=90)
_TRACKS_WIDTH, _CELL = 290, 22
_LEAST_ZOOM = 0.4


class _Step(NamedTuple):
    """A story step's `note` names the quests that end there, and those with a star there unless all have one."""

    number: int
    star: bool
    last: bool
    note: Caption


@ADVENTURE.document(order=10)
def boards(worlds: Sequence[World], options: PrintOptions) -> Iterator[Document]:
    """Drafts each map's board in both sizes. Quests on the same map share them."""
    maps: list[Board] = []
    for world in worlds:
        if world.board not in maps:
            maps.append(world.board)
    for rank, board in enumerate(maps, 1):
        sharing = [world for world in worlds if world.board == board]
        for document in _both_sizes(sharing, options):
            yield numbered(document, rank, sharing[0].quest, stem="board")


def _both_sizes(worlds: Sequence[World], options: PrintOptions) -> Iterator[Document]:
    """Gives both sizes one draft, so that the picture is drawn once: four quarters, then the whole."""
    draft = Draft(low_ink=options.low_ink)
    draft.write(
        "adventure/board", art=draft.drawing("adventure/board", **_values(worlds)), quarter=_QUARTER, flap=_FLAP
    )
    yield Document(
        path="board.pdf",
        name="Aventure · grand plateau",
        description=msg("The board of 48 × 36 cm, to trim and glue"),
        draft=draft,
        sheets=Sheets(tuple(_quarter(piece, options.paper) for piece in range(4))),
        problems=tuple(_problems(worlds[0].board)),
    )
    yield Document(
        path="board-small.pdf",
        name="Aventure · petit plateau",
        description=msg("Or the same board on one sheet"),
        draft=draft,
        sheets=Sheets((Page(_SIDEWAYS.place([4], options.paper)),)),
    )


def _quarter(piece: int, paper: Paper) -> Page:
    """Places a quarter, with trim marks that keep the flaps which go under a neighbour and take off the others."""
    (row, column), (width, height) = divmod(piece, 2), paper.size
    (left, right), (top, bottom) = Grid(1, 1, _QUARTER[1] + _FLAP, _QUARTER[0] + _FLAP).edges(paper)
    xs = (left, right - _FLAP) if row else (left, right)
    ys = (top + _FLAP, bottom) if column else (top, bottom)
    marks = [CutMark(x, start, x, end) for x in xs for start, end in ticks(top, height)]
    marks += [CutMark(start, y, end, y) for y in ys for start, end in ticks(left, width)]
    return Page(_SIDEWAYS.place([piece], paper), tuple(marks))


def _values(worlds: Sequence[World]) -> dict[str, object]:
    board, quests = worlds[0].board, [world.quest for world in worlds]
    wells = tuple(sorted({*board.wells, *(space for quest in quests for space in quest.wells)}))
    merchants = tuple(sorted({*board.merchants, *(space for quest in quests for space in quest.merchants)}))
    days, steps = max(quest.days for quest in quests), max(quest.steps for quest in quests)
    cell = round(min(_CELL, _TRACKS_WIDTH / (days + steps)), 2)
    return land_values(worlds, wells, merchants) | {
        "title": caption(board.name or "L’aventure", 72, 15, 10, TITLE),
        "days": days,
        "steps": tuple(_step(number, worlds, cell) for number in range(1, steps + 1)),
        "cell": cell,
    }


def _step(number: int, worlds: Sequence[World], width: float) -> _Step:
    quests = [world.quest for world in worlds if world.quest.steps >= number]
    starred = [quest.number for quest in quests if number in quest.story]
    ending = [quest.number for quest in quests if number == quest.steps]
    notes = [f"étoile\u00a0: {_named(starred)}"] if 0 < len(starred) < len(quests) else []
    notes += ["fin" if len(ending) == len(worlds) else f"fin\u00a0: {_named(ending)}"] if ending else []
    return _Step(number, bool(starred), bool(ending), caption(", ".join(notes), width - 3, 8, 3.6))


def _named(quests: Sequence[int]) -> str:
    return f"{agreeing('quête', len(quests))} {listed(map(str, quests))}"


def _problems(board: Board) -> Iterator[Problem]:
    spaces = board.spaces.values()
    yield from unprintable(
        msg("The map"), (board.name, *(space.name for space in spaces)), [space.picture for space in spaces]
    )
    land = land_of(board)
    if land.zoom < _LEAST_ZOOM:
        first, second = min(combinations(land.centres, 2), key=lambda pair: dist(*(land.centres[n] for n in pair)))
        yield Problem(
            msg("The map: spaces {first} and {second} are too close to be drawn.", first=first, second=second),
            msg("Move them apart, with their x and y."),
        )
