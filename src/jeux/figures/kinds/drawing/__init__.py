"""A geometric drawing on named points, scaled to the card."""

from jeux.core.problems import FaultError
from jeux.figures.canvas import Canvas, too_large
from jeux.figures.fields import Field
from jeux.figures.figure import MAX_HEIGHT, MAX_WIDTH
from jeux.figures.geometry import Box
from jeux.figures.kinds.drawing.lettering import write_labels, write_lengths
from jeux.figures.kinds.drawing.scene import Scene, describe, read_scene
from jeux.figures.kinds.drawing.strokes import draw_scene
from jeux.figures.labels import NORMAL, SMALL
from jeux.figures.style import HEIGHT, WIDTH

__all__ = ["draw"]

_COMFORTABLE = Box(0, 0, 62, 34)
_LARGEST = Box(0, 0, WIDTH, HEIGHT)


def draw(spec: Field) -> Canvas:
    """A crowded drawing gets a second chance, as large as the card allows and with small labels."""
    scene = read_scene(spec)
    try:
        return _fitted(scene, _COMFORTABLE, NORMAL)
    except FaultError:
        return _fitted(scene, _LARGEST, SMALL)


def _fitted(scene: Scene, room: Box, size: float) -> Canvas:
    """Labels keep their size and move as the drawing shrinks, so the scale is found by trial."""
    extent = scene.extent()
    scale = 1 / max(extent.width / room.width, extent.height / room.height)
    for _ in range(6):
        canvas, scaled = Canvas(describe(scene)), scene.scaled(scale)
        draw_scene(canvas, scaled)
        write_lengths(canvas, scaled, size)
        write_labels(canvas, scaled, size)
        bounds = canvas.bounds()
        excess = max(bounds.width / MAX_WIDTH, bounds.height / MAX_HEIGHT)
        if excess <= 1:
            return canvas
        scale /= 1.01 * excess**1.3
    raise too_large()
