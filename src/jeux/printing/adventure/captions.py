"""Words inside a drawing, where nothing wraps them: broken into even lines, and shrunk to fit."""

from itertools import combinations, pairwise
from typing import NamedTuple

from jeux.printing.fonts import BOLD, Face
from jeux.printing.lettering import runs

_LEADING = 1.12
_MOST_LINES = 4
_MOST_WORDS = 24


class Caption(NamedTuple):
    """`size` is that of the font. Lengths are in the drawing's units."""

    lines: tuple[str, ...]
    size: float
    width: float

    @property
    def baselines(self) -> list[tuple[str, float]]:
        """Each line, and how far it stands below the caption's middle."""
        middle = (len(self.lines) - 1) / 2
        return [(line, round(((n - middle) * _LEADING + 0.35) * self.size, 2)) for n, line in enumerate(self.lines)]


def caption(text: str, width: float, height: float, most: float, face: Face = BOLD) -> Caption:
    """As large as it can be, up to `most`, and then on as few lines as it can. Emoji are left out."""
    letters = "".join(run for kind, run in runs(text) if kind != "emoji")
    words = [word for word in letters.replace("\n", " ").split(" ") if word]
    ems = [sum(face.widths(word + " ")) / 1000 for word in words]
    space, last = face.widths(" ")[0] / 1000, min(len(words), _MOST_WORDS)

    def broken(breaks: tuple[int, ...]) -> Caption:
        spans = list(pairwise((0, *breaks, len(words))))
        widest = max(sum(ems[start:end]) - space for start, end in spans)
        size = round(min(most, width / max(widest, 0.1), height / len(spans) / _LEADING), 2)
        return Caption(tuple(" ".join(words[start:end]) for start, end in spans), size, round(widest * size, 2))

    ways = (broken(breaks) for count in range(_MOST_LINES) for breaks in combinations(range(1, last), count))
    return max(ways, key=lambda way: (way.size, -len(way.lines), -way.width))
