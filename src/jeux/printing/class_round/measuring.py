"""The heights of riddles' texts, as WeasyPrint sets them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from jeux.core.problems import InputError, Problem, in_file_order
from jeux.printing.draft import Draft
from jeux.printing.labels import MM_PER_POINT
from jeux.printing.layout import lay_out
from jeux.printing.sheets import PAGE_AREA

_MOST_REMEMBERED = 5000


@dataclass(frozen=True)
class Block:
    """All that decides a height: a text `width` millimetres wide, which is a riddle under its title or else a hint.

    The title leaves `margins` to its left and right, for the number and the tokens.
    """

    text: str
    points: float
    width: float
    title: str | None = None
    margins: tuple[float, float] = (0, 0)


# The sheets are printed just after their riddles were chosen, and so need no second measuring.
_known: dict[Block, float] = {}


def measure(blocks: Mapping[Block, Problem]) -> dict[Block, float]:
    """In millimetres, whatever the ink. A block that no page could hold raises its problem."""
    heights = {block: height for block in blocks if (height := _known.get(block)) is not None}
    if new := {block: problem for block, problem in blocks.items() if block not in heights}:
        heights |= _lay_out(new)
        if len(_known) > _MOST_REMEMBERED:
            _known.clear()
        _known.update(heights)
    return heights


def _lay_out(blocks: Mapping[Block, Problem]) -> dict[Block, float]:
    draft = Draft(low_ink=False).write("round-measures", blocks=blocks, tallest=PAGE_AREA[1])
    (laid_out,) = lay_out([replace(draft.layout, art=(), only_measured=True)])
    if problems := list(draft.overflows(laid_out)):
        raise InputError(*in_file_order(problems))
    return {block: round(laid_out.anchors[f"end-{n}"].top * MM_PER_POINT, 2) for n, block in enumerate(blocks)}
