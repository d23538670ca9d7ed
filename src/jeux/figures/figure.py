"""A figure as it is drawn: shapes, text and pictures, in millimetres from the top left corner."""

from dataclasses import dataclass
from enum import Enum, auto

from jeux.figures.geometry import Box, Point
from jeux.figures.paths import Path

MAX_WIDTH = 72
MAX_HEIGHT = 46


class Tone(Enum):
    """From the lightest to the darkest. The printer chooses the colours."""

    PAPER = auto()
    TINT = auto()
    SOFT = auto()
    MID = auto()
    ACCENT = auto()
    INK = auto()
    ON_ACCENT = auto()
    """For text that lies on an `ACCENT` fill."""


class Texture(Enum):
    LINES = auto()
    MESH = auto()
    DOTS = auto()


@dataclass(frozen=True)
class Fill:
    """A fill that means something has a texture, which outlasts its tone in line art and in a copy. Others decorate."""

    tone: Tone
    texture: Texture | None = None


@dataclass(frozen=True)
class Pen:
    width: float
    tone: Tone = Tone.INK
    dashed: bool = False


@dataclass(frozen=True)
class Shape:
    paths: tuple[Path, ...]
    fill: Fill | None
    pen: Pen | None


@dataclass(frozen=True)
class Text:
    """A run of text, centred on `at`, which is on its baseline. `size` is the em, in millimetres."""

    text: str
    at: Point
    width: float
    size: float
    bold: bool
    tone: Tone
    mirrored: bool = False

    @property
    def box(self) -> Box:
        """A box that holds the letters."""
        above, below = (0.73, 0.03) if is_flat(self.text) else (0.95, 0.25)
        x, y = self.at.real, self.at.imag
        return Box(x - self.width / 2, y - above * self.size, x + self.width / 2, y + below * self.size)


def is_flat(text: str) -> bool:
    """Whether the text stays between the baseline and the top of the capitals."""
    return not text.strip("0123456789ABCDEFGHIJKLMNOPRSTUVWXYZ?°+−×=")


@dataclass(frozen=True)
class Picture:
    """The square, by its top left corner and its side, on which an emoji's art is to be stamped."""

    emoji: str
    x: float
    y: float
    size: float

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.x + self.size, self.y + self.size)


@dataclass(frozen=True)
class Figure:
    """Shapes are painted in order, then the lettering, then the pictures."""

    kind: str
    description: str
    width: float
    height: float
    shapes: tuple[Shape, ...]
    lettering: tuple[Text, ...]
    pictures: tuple[Picture, ...]

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(text.text for text in self.lettering)
