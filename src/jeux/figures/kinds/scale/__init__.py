"""This kind draws graduated scales.

graduation   the data is read, and described
lying        number lines and rulers, one under the other
upright      thermometers and jugs, side by side
"""

from jeux.core.messages import msg
from jeux.figures.canvas import Canvas
from jeux.figures.fields import Field
from jeux.figures.kinds.scale.graduation import describe, read_scale
from jeux.figures.kinds.scale.lying import draw_lying
from jeux.figures.kinds.scale.upright import draw_upright
from jeux.figures.panels import listed_under


def draw(spec: Field) -> Canvas:
    scales = [read_scale(each) for each in listed_under(spec, "scales")]
    if len({scale.is_upright for scale in scales}) > 1:
        raise spec["scales"].fault(
            msg("A line or a ruler cannot stand beside a thermometer or a jug."), msg("Keep one sort or the other.")
        )
    canvas = Canvas(" ".join(map(describe, scales)), *(scale.word for scale in scales))
    (draw_upright if scales[0].is_upright else draw_lying)(canvas, scales)
    return canvas
