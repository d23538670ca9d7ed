"""Figures are drawn from data: a riddle's `figure` becomes geometry in millimetres. See docs/figures.md.

geometry, figure   points, boxes and paths, and the finished figure that they make
fields, labels     a figure's data is read, and its texts are measured
signs              the fills, arrows and discs that a grid word names
damage, marbles    the stains, tears and bags that are drawn in figures
panels             several figures of one kind stand side by side
canvas             a kind draws on it, and describes what it drew
kinds              one module draws each kind of figure
choices            a riddle's choices stand under its figure
illustration       a teacher's own picture stands in for a figure; `photos` reduces it to its pixels
"""
