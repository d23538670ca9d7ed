"""Lettering decides, before a page is laid out, how a text can be written, and at what size.

A character prints as a letter of our fonts, as a picture, or not at all. Only a pupil's or a class's name may use the
system's fonts, where ours lack its script. The widths of the letters tell how a short text must shrink to fit, and how
many lines a long one takes.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from html import escape
from itertools import combinations, groupby, pairwise
from math import ceil
from typing import NamedTuple

from jeux.core import french, notation
from jeux.core.messages import msg
from jeux.core.problems import Problem, excerpt
from jeux.core.text import code_point
from jeux.printing.fonts import BOLD, Face, has_glyph
from jeux.printing.layout import lay_out
from jeux.printing.pictures import has_picture, picture
from jeux.printing.typesetting import Layout
from jeux.riddles.bank import Creature, Riddle

MM_PER_POINT = 25.4 / 72

_COLOUR_AND_SIZE = {
    *("BLACK", "BLUE", "BROWN", "GREEN", "GREY", "ORANGE", "PINK", "PURPLE", "RED", "WHITE", "YELLOW"),
    *("HEAVY", "LARGE", "LIGHT", "MEDIUM"),
}
_JOINER_IN_A_WORD = re.compile("(?<=[\u0600-\u109f])([\u200c\u200d])")
_LABEL_LEADING = 1.1
_SMALLEST_POINTS = 3
_PICTURE_EMS, _SPACE_EMS, _FOREIGN_EMS = 1.5, 0.3, 0.8
_WIDER_SPACE_EMS = 0.3  # the space after a word may come from that word's font
_LAST_LATIN = "\u024f"
_CAPTION_LEADING = 1.12
_MOST_CAPTION_LINES, _MOST_CAPTION_WORDS = 4, 24


class FittedLabel(NamedTuple):
    """This text of a page, such as a name, fits at this size. `height` is that of all its lines, in millimetres."""

    text: str
    points: float
    height: float


class Caption(NamedTuple):
    """A caption stands in a drawing, where nothing wraps it. Its `size` and `width` are in the drawing's units."""

    lines: tuple[str, ...]
    size: float
    width: float

    @property
    def baselines(self) -> list[tuple[str, float]]:
        """Returns each line, and how far it stands below the caption's middle."""
        middle = (len(self.lines) - 1) / 2
        drops = (((n - middle) * _CAPTION_LEADING + 0.35) * self.size for n in range(len(self.lines)))
        return [(line, round(drop, 2)) for line, drop in zip(self.lines, drops, strict=True)]


class _WrittenWord(NamedTuple):
    """In the system's bold fonts, a word is so many `ems` wide. None of them has its `missing` characters."""

    ems: float
    missing: frozenset[str]


# Letters, pictures, and what cannot be printed


def runs(text: str) -> Iterator[tuple[str, str]]:
    """Splits a text into runs, each after its kind: those of `french.split_runs`, or `missing` if nothing prints it."""
    for kind, run in french.split_runs(text):
        if kind not in ("text", "emoji") or (kind == "emoji" and has_picture(run)):
            yield kind, run
            continue
        for use, group in groupby(filter(_is_visible, run), _use):
            characters = "".join(group)
            yield from ((use, part) for part in ([characters] if use == "text" else characters))


def has_missing(text: str) -> bool:
    """Tells whether the text has a character that neither our fonts nor our pictures have."""
    return any(kind == "missing" for kind, _ in runs(" ".join(text.split())))


def unprintable(entry: Riddle | Creature) -> Iterator[Problem]:
    """Yields a problem for each field of a riddle or a creature that has characters which nothing prints."""
    for field, missing in _missing_by_field(entry):
        if named := tuple(f"{run} ({code_point(run[0])})" for run in dict.fromkeys(missing)):
            cause = msg("No font or picture has {characters}.", characters=named[:10])
            yield entry.problem(cause, msg("Use another character, or a word."), (field,))


def alike_in_low_ink(riddle: Riddle) -> list[Problem]:
    """Warns if the riddle has pictures that only their colour tells apart, such as 🔴 and 🔵."""
    shown = [run for kind, run in runs(riddle.text) if kind == "emoji"]
    shown += [each.emoji for each in riddle.figure.pictures] if riddle.figure else []
    for first, second in combinations(dict.fromkeys(shown), 2):
        if picture(first) != picture(second) and _shape(first) == _shape(second):
            cause = msg("{first} and {second} look the same in low ink.", first=first, second=second)
            return [riddle.problem(cause, msg("Choose pictures of different shapes."), ("text",))]
    return []


def _shape(emoji: str) -> frozenset[str]:
    """Returns the words of an emoji's Unicode name, less those of colour and size."""
    names = " ".join(unicodedata.name(character, character) for character in filter(_is_visible, emoji))
    return frozenset(["FLAG"] if "REGIONAL INDICATOR" in names else names.split()) - _COLOUR_AND_SIZE


def _missing_by_field(entry: Riddle | Creature) -> Iterator[tuple[str, list[str]]]:
    fields = ("name", "legend") if isinstance(entry, Creature) else ("title", "text", "answer", "hint", "explanation")
    for field in fields:
        yield field, [run for kind, run in runs(str(getattr(entry, field))) if kind == "missing"]
    if entry.picture and not has_picture(entry.picture):
        yield "picture", [entry.picture]
    if isinstance(entry, Riddle) and entry.figure:
        letters = [c for c in "".join(entry.figure.texts) if _use(c) != "text"]
        yield (
            "figure",
            letters + [each.emoji for each in entry.figure.pictures if not has_picture(each.emoji)],
        )


def _is_visible(character: str) -> bool:
    """Returns False for the soft hyphens, joiners and variation selectors that come along with pasted text."""
    return unicodedata.category(character) != "Cf" and not "\ufe00" <= character <= "\ufe0f"


def _use(character: str) -> str:
    if character == "\n" or has_glyph(character):
        return "text"
    return "emoji" if has_picture(character) else "missing"


# Names in the system's fonts


def name_runs(name: str) -> Iterator[tuple[str, str]]:
    """Does as `runs`, with the system's fonts too. Words stay in one run, so that Pango can join and order them."""
    missing = _unwritable(name)
    for is_picture, group in groupby(_name_parts(name), lambda part: part[0] == "emoji"):
        if is_picture:
            yield from group
        else:
            yield "text", "".join("?" if each in missing else each for _, run in group for each in run)


def name_warnings(names: Iterable[str]) -> list[Problem]:
    """Warns of each name with a character that no font has. That comes out as ?, since a name never stops a print."""
    return [
        Problem(
            msg("This computer has no font for the name “{name}”, so it is printed with “?”.", name=excerpt(name)),
            msg("Write it in by hand, or install a font for that language (Noto has most) and start jeux again."),
        )
        for name in names
        if _unwritable(name)
    ]


@lru_cache(maxsize=1024)
def _written_word(word: str) -> _WrittenWord:
    """Lays out a word of a name, less its pictures. This runs WeasyPrint, so the pages call it only in a job."""
    letters, points = "".join(run for kind, run in _name_parts(word) if kind != "emoji"), 100
    style = f"font: 600 {points}pt Text, Signs; white-space: nowrap"
    html = f'<html lang="fr"><body style="{style}"><span id="word">{escape(letters)}</span></body></html>'
    laid_out = lay_out(Layout(html, (), private=True, name_letters=frozenset(letters)))
    anchor = laid_out.anchors["word"]
    return _WrittenWord((anchor.right - anchor.left) / points, laid_out.missing)


def _name_parts(name: str) -> Iterator[tuple[str, str]]:
    """Does as `runs`, but keeps a joiner after a letter of Persian or of India's scripts, which are spelt with them."""
    for rank, part in enumerate(_JOINER_IN_A_WORD.split(name)):
        yield from [("text", part)] if rank % 2 else runs(part)


def _unwritable(name: str) -> frozenset[str]:
    return frozenset().union(*(_written_word(word).missing for word in name.split() if has_missing(word)))


# Texts that must fit


def fit_label(text: str, width: float, height: float, most: float) -> FittedLabel:
    """Finds the largest size, up to `most` points, at which a bold text stays in a box of that many millimetres."""
    text = " ".join(text.split())
    words = [
        _width_in_system_fonts(word) if has_missing(word) else estimate
        for word, estimate in zip(text.split(" "), _word_widths(text, BOLD), strict=True)
    ]
    points = most
    while True:
        em = points * MM_PER_POINT
        needed = _lines(words, width / em) * em * _LABEL_LEADING
        if needed <= height or points <= _SMALLEST_POINTS:
            return FittedLabel(text, points, needed)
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
    lines = map(notation.held_together, filter(None, text.splitlines()))
    return sum(_lines(_word_widths(line, face), width / points / MM_PER_POINT) for line in lines)


def line_width(text: str, face: Face, points: float) -> float:
    """Estimates how many millimetres a text takes on one line."""
    words = _word_widths(text, face)
    return (sum(words) + _SPACE_EMS * (len(words) - 1)) * points * MM_PER_POINT


def _width_in_system_fonts(word: str) -> float:
    pictures = sum(kind == "emoji" for kind, _ in runs(word))
    return _written_word(word).ems + _WIDER_SPACE_EMS + _PICTURE_EMS * pictures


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
