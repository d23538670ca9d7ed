"""This module remembers the teacher's printer: its paper, and how far it drifts between the two sides."""

from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.core.settings import MAX_OFFSET_MM, read_settings, save_settings, system_country
from jeux.printing.options import Paper, PrintOptions, Sides


def print_options(
    paper: Paper | None = None,
    sides: Sides = Sides.LONG_EDGE,
    *,
    low_ink: bool = False,
    large_print: bool = False,
) -> PrintOptions:
    """Adds the saved offset to these choices. The paper is by default the one chosen last time, or the country's."""
    settings = read_settings()
    paper = paper or Paper(settings.paper or Paper.of_country(system_country()))
    return PrintOptions(paper, sides, low_ink, large_print, settings.offset)


def remember_paper(paper: Paper | None) -> tuple[Problem, ...]:
    """Saves the paper, if one was chosen, for next time. That is only a convenience, so a failure returns warnings."""
    try:
        if paper and read_settings().paper != paper:
            save_settings(paper=paper.value)
    except InputError as error:
        return error.problems
    return ()


def remember_offset(right: float | None = None, down: float | None = None) -> tuple[float, float]:
    """Saves and returns how far the backs must move, in millimetres. A direction that is not given keeps its value."""
    saved = read_settings().offset
    offset = (saved[0] if right is None else right, saved[1] if down is None else down)
    if not all(abs(length) <= MAX_OFFSET_MM for length in offset):
        cause = msg("An offset is at most {limit} mm either way.", limit=MAX_OFFSET_MM)
        raise InputError(Problem(cause, msg("Check that the test sheet was printed at 100 %, and read it again.")))
    save_settings(offset=offset)
    return offset
