"""Each kind of figure is a module here, named after it, with a function `draw(spec: Field) -> Canvas`.

To add a kind, add its module, its entry in schemas/figure.schema.json and an example in docs/figures.md. The tests draw
every example of that page.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from math import inf
from pkgutil import iter_modules
from typing import Any

from jeux.core.french import typeset
from jeux.core.problems import FaultError
from jeux.figures.canvas import Canvas, TooLargeError, too_large
from jeux.figures.fields import Field, NumberSource
from jeux.figures.figure import MAX_HEIGHT, MAX_WIDTH, Figure, Room

KINDS = {module.name: f"{__name__}.{module.name}" for module in iter_modules(__path__)}
CHOICE_GAP = 2.5

_LOWEST = 8
_CHOICE_HEIGHT_IN_ONE_ROW, _CHOICE_HEIGHT = 20, 24


def read_figure(data: Mapping[str, Any], numbers: NumberSource) -> Figure:
    """Draws a figure whose data has passed the schema. Raises `FaultError`, with a path into `data`."""
    spec = _in_room(Field(data, numbers), Room())
    with _naming(spec.room):
        return _finished(spec, _drawn(spec))


def choices_in_a_row(count: int, *, in_one_row: bool) -> int:
    """Returns how many of so many choice figures stand side by side."""
    return count if in_one_row else 2 if count in (2, 4) else 3


def read_choice_figures(
    specs: Sequence[Mapping[str, Any]], numbers: NumberSource, *, in_one_row: bool
) -> tuple[Figure, ...]:
    """Draws the figures among which a pupil chooses. The path of a fault starts with the index of its choice.

    Those of one kind share one scale, so that size gives nothing away.
    """
    columns = choices_in_a_row(len(specs), in_one_row=in_one_row)
    height = _CHOICE_HEIGHT_IN_ONE_ROW if in_one_row else _CHOICE_HEIGHT
    room = Room((MAX_WIDTH - CHOICE_GAP * (columns - 1)) / columns, height)
    drafts, units = [], dict[str, float]()
    for index, data in enumerate(specs):
        with _under(index):
            spec = _in_room(Field(data, numbers), room)
            with _naming(spec.room):
                canvas = _drawn(spec)
                unit = canvas.unit * canvas.share(spec.room)
        drafts.append((spec, canvas))
        units[data["kind"]] = min(units.get(data["kind"], inf), unit)
    figures = []
    for index, (draft, canvas) in enumerate(drafts):
        spec = replace(draft, room=replace(draft.room, unit=units[draft["kind"].raw]))
        with _under(index), _naming(spec.room):
            figures.append(_finished(spec, canvas if canvas.unit <= spec.room.unit else _drawn(spec)))
    return tuple(figures)


def _in_room(spec: Field, room: Room) -> Field:
    height = spec["height"].number(_LOWEST, MAX_HEIGHT) if spec["height"] else inf
    return replace(spec, room=replace(room, height=min(room.height, height)))


def _drawn(spec: Field) -> Canvas:
    canvas: Canvas = import_module(KINDS[spec["kind"].raw]).draw(spec)
    return canvas


def _finished(spec: Field, canvas: Canvas) -> Figure:
    return canvas.figure(spec["kind"].raw, spec["description"].text or typeset(canvas.description), spec.room)


@contextmanager
def _naming(room: Room) -> Iterator[None]:
    """Makes the fault of a figure that is too large give the size of this room."""
    try:
        yield
    except TooLargeError as error:
        raise too_large(error.faults[0].where, room) from None


@contextmanager
def _under(index: int) -> Iterator[None]:
    try:
        yield
    except FaultError as error:
        raise error.under(index) from None
