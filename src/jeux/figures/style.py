"""The pens, fills and sizes that all kinds share, so that they look like one game."""

from jeux.figures.figure import MAX_HEIGHT, MAX_WIDTH, Fill, Pen, Texture, Tone

# The room for a layout, once the thickness of its outline is set aside.
WIDTH = MAX_WIDTH - 1
HEIGHT = MAX_HEIGHT - 1

OUTLINE = Pen(0.6)
LINE = Pen(0.45)
THIN = Pen(0.28)
DASHED = Pen(0.4, dashed=True)
MARK = Pen(0.4, Tone.ACCENT)

PAPER = Fill(Tone.PAPER)
TINT = Fill(Tone.TINT)
SOFT = Fill(Tone.SOFT)
MID = Fill(Tone.MID)
ACCENT = Fill(Tone.ACCENT)
INK = Fill(Tone.INK)
SHADED = Fill(Tone.MID, Texture.LINES)
BLOCKED = Fill(Tone.INK, Texture.MESH)
