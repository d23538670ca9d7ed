"""From a figure's data to its geometry."""

from collections.abc import Mapping
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from jeux.core.french import typeset
from jeux.figures import kinds
from jeux.figures.canvas import Canvas
from jeux.figures.fields import Field, Numbers
from jeux.figures.figure import Figure

__all__ = ["KINDS", "read_figure"]

KINDS = {module.name: f"{kinds.__name__}.{module.name}" for module in iter_modules(kinds.__path__)}


def read_figure(data: Mapping[str, Any], numbers: Numbers) -> Figure:
    """`data` has passed the schema and its scalars are all text. Raises `FaultError`, relative to `data`."""
    spec = Field(data, numbers)
    kind = spec["kind"].raw
    canvas: Canvas = import_module(KINDS[kind]).draw(spec)
    return canvas.figure(kind, spec["description"].text or typeset(canvas.description))
