"""Figures drawn from data: a riddle's `figure` becomes geometry in millimetres. See docs/figures.md."""

from jeux.figures.fields import Numbers
from jeux.figures.figure import MAX_HEIGHT, MAX_WIDTH, Figure, Picture
from jeux.figures.reading import read_figure

__all__ = ["MAX_HEIGHT", "MAX_WIDTH", "Figure", "Numbers", "Picture", "read_figure"]
