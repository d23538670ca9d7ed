"""Figures are drawn from data: a riddle's `figure` becomes geometry in millimetres. See docs/figures.md."""
