"""Each kind of figure is a module here, named after it, with a function `draw(spec: Field) -> Canvas`.

To add a kind, add its module, its entry in schemas/figure.schema.json and an example in docs/figures.md. The tests draw
every example of that page.
"""

from collections.abc import Mapping
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from jeux.core.french import typeset
from jeux.figures.canvas import Canvas
from jeux.figures.fields import Field, NumberSource
from jeux.figures.figure import Figure

KINDS = {module.name: f"{__name__}.{module.name}" for module in iter_modules(__path__)}


def read_figure(data: Mapping[str, Any], numbers: NumberSource) -> Figure:
    """Draws a figure whose data has passed the schema. Raises `FaultError`, with a path into `data`."""
    spec = Field(data, numbers)
    kind = spec["kind"].raw
    canvas: Canvas = import_module(KINDS[kind]).draw(spec)
    return canvas.figure(kind, spec["description"].text or typeset(canvas.description))
