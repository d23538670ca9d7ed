"""This kind draws charts.

series      the data is read
plot        bars and lines, on two axes
pictogram   rows of symbols
"""

from jeux.figures.canvas import Canvas
from jeux.figures.fields import Field, grid_word
from jeux.figures.kinds.chart.pictogram import draw_pictogram
from jeux.figures.kinds.chart.plot import draw_plot
from jeux.figures.kinds.chart.series import read_series


def draw(spec: Field) -> Canvas:
    series = read_series(spec)
    canvas = Canvas("", grid_word([[each.value for each in series]]))
    (draw_pictogram if spec["shape"].raw == "pictogram" else draw_plot)(canvas, spec, series)
    return canvas
