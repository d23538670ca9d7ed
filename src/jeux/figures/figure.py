"""A drawn figure is shapes, text and pictures, in millimetres from its top left corner.

The pens and fills at the end are shared by all kinds, so that they look like one game.
"""

from dataclasses import dataclass
from enum import Enum, auto
from math import inf

from jeux.figures.geometry import Box, Path, Point

MAX_WIDTH = 72
MAX_HEIGHT = 46
TEXT_CHOICES = "choices"
"""A figure of this kind holds nothing but a riddle's written choices."""


@dataclass(frozen=True)
class Room:
    """A room is the most that a figure may take, in millimetres."""

    width: float = MAX_WIDTH
    height: float = MAX_HEIGHT
    unit: float = inf
    """The figure's own unit, such as the side of a cell, may be no longer than this."""

    @property
    def across(self) -> float:
        """Returns the width that is left for a layout, once the thickness of its outline is set aside."""
        return self.width - 1

    @property
    def down(self) -> float:
        return self.height - 1

    @property
    def is_reduced(self) -> bool:
        return self.width < MAX_WIDTH or self.height < MAX_HEIGHT

    @property
    def is_narrow(self) -> bool:
        """Tells whether the figure shares the card's width with others, as a choice does."""
        return self.width < MAX_WIDTH


class Tone(Enum):
    """Tones run from the lightest to the darkest. The print's palette gives each its colour."""

    PAPER = auto()
    TINT = auto()
    SOFT = auto()
    MID = auto()
    ACCENT = auto()
    INK = auto()
    ON_ACCENT = auto()
    """This tone is for text that lies on an `ACCENT` fill."""


class Texture(Enum):
    """A texture is drawn in strokes, so it stands for a tone where there is no colour."""

    LINES = auto()
    MESH = auto()
    DOTS = auto()
    SPOTS = auto()
    WAVES = auto()


@dataclass(frozen=True)
class Fill:
    """A fill that means something has a texture, which outlasts its tone in line art and in a copy. Others decorate."""

    tone: Tone
    texture: Texture | None = None


@dataclass(frozen=True)
class Pen:
    """A pen draws an outline, `width` millimetres wide."""

    width: float
    tone: Tone = Tone.INK
    dashed: bool = False


@dataclass(frozen=True)
class Shape:
    """A shape is some paths that are filled and outlined together."""

    paths: tuple[Path, ...]
    fill: Fill | None
    pen: Pen | None


@dataclass(frozen=True)
class Text:
    """A run of text is centred on `at`, which is on its baseline. `size` is the em, in millimetres."""

    text: str
    at: Point
    width: float
    size: float
    bold: bool
    tone: Tone
    mirrored: bool = False

    @property
    def box(self) -> Box:
        """Returns a box that holds the letters."""
        above, below = (0.73, 0.03) if is_flat(self.text) else (0.95, 0.25)
        x, y = self.at.real, self.at.imag
        return Box(x - self.width / 2, y - above * self.size, x + self.width / 2, y + below * self.size)


def is_flat(text: str) -> bool:
    """Tells whether the text stays between the baseline and the top of the capitals."""
    return not text.strip("0123456789ABCDEFGHIJKLMNOPRSTUVWXYZ?°+−×=")


@dataclass(frozen=True)
class Picture:
    """A picture is the square, given by its top left corner and its side, that an emoji's art will fill."""

    emoji: str
    x: float
    y: float
    size: float

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.x + self.size, self.y + self.size)


@dataclass(frozen=True)
class Figure:
    """A figure's shapes are painted in order, then its lettering, then its pictures."""

    kind: str
    description: str
    width: float
    height: float
    shapes: tuple[Shape, ...]
    lettering: tuple[Text, ...]
    pictures: tuple[Picture, ...]
    contents: tuple[str, ...] = ()
    """A proof may read these grid words, in which spaces part the cells and ` | ` parts the rows."""
    grain: float = 1
    """Textures are spaced by this share of their usual spacing, so that a small area still shows one."""

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(text.text for text in self.lettering)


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
DOTTED = Fill(Tone.TINT, Texture.SPOTS)
WAVY = Fill(Tone.SOFT, Texture.WAVES)
BLOCKED = Fill(Tone.INK, Texture.MESH)
