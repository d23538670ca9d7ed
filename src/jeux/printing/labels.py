"""How much room a text takes, told from the fonts: for names, which shrink to fit, and for estimates."""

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


class Label(NamedTuple):
    """`height` is that of all its lines, in millimetres."""

    text: str
    points: float
    height: float


def fit_label(text: str, width: float, height: float, most: float) -> Label:
    """In bold, at the largest size up to `most` points that keeps it in a box of that many millimetres."""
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


def count_lines(text: str, face: Face, points: float, width: float) -> int:
    """It errs on the side of too many."""
    return sum(_lines(_word_widths(line, face), width / points / MM_PER_POINT) for line in text.splitlines() if line)


def _width_in_system_fonts(word: str) -> float:
    pictures = sum(kind == "emoji" for kind, _ in runs(word))
    return written_word(word).ems + _WIDER_SPACE_EMS + _PICTURE_EMS * pictures


def _word_widths(text: str, face: Face) -> list[float]:
    """In ems."""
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
