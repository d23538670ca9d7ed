"""Tells which characters print as letters, which as pictures, and which cannot be printed."""

import unicodedata
from collections.abc import Iterator
from itertools import combinations, groupby

from jeux.core import french
from jeux.core.messages import msg
from jeux.core.problems import Problem
from jeux.core.text import code_point
from jeux.printing.fonts import has_glyph
from jeux.printing.pictures import has_picture, picture
from jeux.riddles.bank import Creature, Riddle

_COLOUR_AND_SIZE = {
    *("BLACK", "BLUE", "BROWN", "GREEN", "GREY", "ORANGE", "PINK", "PURPLE", "RED", "WHITE", "YELLOW"),
    *("HEAVY", "LARGE", "LIGHT", "MEDIUM"),
}


def runs(text: str) -> Iterator[tuple[str, str]]:
    """Splits a text into runs, each after its kind: `text`, `fraction`, `emoji`, or `missing` if nothing prints it."""
    for kind, run in french.split_runs(text):
        if kind == "fraction" or (kind == "emoji" and has_picture(run)):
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
    """Soft hyphens, joiners and variation selectors come along with pasted text, and print nothing."""
    return unicodedata.category(character) != "Cf" and not "\ufe00" <= character <= "\ufe0f"


def _use(character: str) -> str:
    if character == "\n" or has_glyph(character):
        return "text"
    return "emoji" if has_picture(character) else "missing"
