"""This module tells how tall a text is on a pupil's sheet, in millimetres: measured, or foretold from its letters."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from jeux.core.problems import InputError, Problem, in_file_order
from jeux.printing.draft import Draft
from jeux.printing.fonts import TEXT, TITLE
from jeux.printing.layout import start_measuring
from jeux.printing.lettering import MM_PER_POINT, count_lines, runs
from jeux.printing.sheets import PAGE_AREA

_MOST_REMEMBERED = 5000


@dataclass(frozen=True)
class Block:
    """A block is a text with all that decides its height: a riddle under its `title`, or a hint if that is None.

    The title leaves `margins` to its left and right, for the number and the tokens.
    """

    text: str
    points: float
    width: float
    title: str | None = None
    margins: tuple[float, float] = (0, 0)


# The sheets are printed just after their riddles were chosen, and so need no second measuring.
_known_heights: dict[Block, float] = {}


def start_heights(blocks: Mapping[Block, Problem]) -> Callable[[], dict[Block, float]]:
    """Returns a function that waits for each block's height, which no ink changes.

    It raises the problem of a block that no page could hold.
    """
    heights = {block: height for block in blocks if (height := _known_heights.get(block)) is not None}
    if not (new := {block: problem for block, problem in blocks.items() if block not in heights}):
        return lambda: heights
    draft = Draft(low_ink=False).write("class_round/measures", blocks=new, tallest=PAGE_AREA[1])
    wait = start_measuring(draft.layout)

    def finish() -> dict[Block, float]:
        if problems := list(draft.overflows(laid_out := wait())):
            raise InputError(*in_file_order(problems))
        heights.update(
            {block: round(laid_out.anchors[f"end-{n}"].top * MM_PER_POINT, 2) for n, block in enumerate(new)}
        )
        if len(_known_heights) > _MOST_REMEMBERED:
            _known_heights.clear()
        _known_heights.update(heights)
        return heights

    return finish


@lru_cache(maxsize=256)
def likely_height(block: Block) -> float:
    """Works a block's height out from the lengths in the template blocks.html."""
    em = block.points * MM_PER_POINT
    if block.title is None:
        return count_lines(f"Indice : {block.text}", TEXT, block.points, block.width - 3) * 1.15 * em + 2
    points, leading = (16, 6.4) if block.points > 14 else (11.5, 4.6)
    title = max(1, count_lines(block.title, TITLE, points, block.width - sum(block.margins))) * leading
    lines = count_lines(block.text, TEXT, block.points, block.width)
    tall = min(lines, sum(kind != "text" for kind, _ in runs(block.text)))
    return title + (lines * 1.22 + block.text.count("\n\n") * 0.25 + tall * 0.5) * em + 4
