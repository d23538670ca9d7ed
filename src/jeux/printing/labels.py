"""Short texts that shrink to fit, and estimates of a long one's lines. The fonts tell both, with no layout."""

from itertools import combinations, pairwise
from math import ceil
from typing import NamedTuple

from jeux.printing.fonts import BOLD, Face
from jeux.printing.lettering import has_missing, runs
from jeux.printing.system_fonts import written_word

MM_PER_POINT = 25.4 / 72

_LEADING = 1.1
_SMALLEST = 3
_PICTURE_EMS, _SPACE_EMS, _FOREIGN_EMS = 1.5, 0.3, 0.8
_WIDER_SPACE_EMS = 0.3  # the space after a word may come from that word's font
_LAST_LATIN = "\u024f"
_CAPTION_LEADING = 1.12
_MOST_CAPTION_LINES, _MOST_CAPTION_WORDS = 4, 24


class Label(NamedTuple):
    """A text in HTML, such as a name, at the size that fits. `height` is that of all its lines, in millimetres."""

    text: str
    points: float
    height: float


class Caption(NamedTuple):
    """A text inside a drawing, where nothing wraps it. Its font's `size` and its `width` are in the drawing's units."""

    lines: tuple[str, ...]
    size: float
    width: float

    @property
    def baselines(self) -> list[tuple[str, float]]:
        """Returns each line, and how far it stands below the caption's middle."""
        middle = (len(self.lines) - 1) / 2
        drops = (((n - middle) * _CAPTION_LEADING + 0.35) * self.size for n in range(len(self.lines)))
        return [(line, round(drop, 2)) for line, drop in zip(self.lines, drops, strict=True)]


def fit_label(text: str, width: float, height: float, most: float) -> Label:
    """Finds the largest size, up to `most` points, at which a bold text stays in a box of that many millimetres."""
    text = " ".join(text.split())
    words = [
        _width_in_system_fonts(word) if has_missing(word) else estimate
        for word, estimate in zip(text.split(" "), _word_widths(text, BOLD), strict=True)
    ]
    points = most
    while True:
        em = points * MM_PER_POINT
        needed = _lines(words, width / em) * em * _LEADING
        if needed <= height or points <= _SMALLEST:
            return Label(text, points, needed)
        points -= 0.5


def caption(text: str, width: float, height: float, most: float, face: Face = BOLD) -> Caption:
    """Breaks a text into even lines: as large as it can be, up to `most`, then on the fewest. Emoji are left out."""
    letters = "".join(run for kind, run in runs(text) if kind != "emoji")
    words = [word for word in letters.replace("\n", " ").split(" ") if word]
    ems = [sum(face.widths(word + " ")) / 1000 for word in words]
    space, last = face.widths(" ")[0] / 1000, min(len(words), _MOST_CAPTION_WORDS)

    def broken(breaks: tuple[int, ...]) -> Caption:
        spans = list(pairwise((0, *breaks, len(words))))
        widest = max(sum(ems[start:end]) - space for start, end in spans)
        size = round(min(most, width / max(widest, 0.1), height / len(spans) / _CAPTION_LEADING), 2)
        return Caption(tuple(" ".join(words[start:end]) for start, end in spans), size, round(widest * size, 2))

    ways = (broken(breaks) for count in range(_MOST_CAPTION_LINES) for breaks in combinations(range(1, last), count))
    return max(ways, key=lambda way: (way.size, -len(way.lines), -way.width))


def count_lines(text: str, face: Face, points: float, width: float) -> int:
    """Estimates how many lines a text takes, and errs on the side of too many."""
    return sum(_lines(_word_widths(line, face), width / points / MM_PER_POINT) for line in text.splitlines() if line)


def _width_in_system_fonts(word: str) -> float:
    pictures = sum(kind == "emoji" for kind, _ in runs(word))
    return written_word(word).ems + _WIDER_SPACE_EMS + _PICTURE_EMS * pictures


def _word_widths(text: str, face: Face) -> list[float]:
    """Returns the width of each word, in ems."""
    letters = set(text) | {"?"}
    ems = {letter: width / 1000 for letter, width in zip(letters, face.widths(letters), strict=True)}
    # These may come from another font.
    ems |= {letter: max(ems[letter], _FOREIGN_EMS) for letter in letters if letter > _LAST_LATIN and letter.isalpha()}
    return [
        sum(_PICTURE_EMS if kind == "emoji" else sum(ems.get(letter, 1) for letter in run) for kind, run in runs(word))
        for word in text.split(" ")
    ]


def _lines(words: list[float], width: float) -> int:
    lines, used = 1, -_SPACE_EMS
    for word in words:
        if used + _SPACE_EMS + word <= width:
            used += _SPACE_EMS + word
        else:
            lines += ceil(word / width) - (used < 0)
            used = min(word, width)
    return lines
