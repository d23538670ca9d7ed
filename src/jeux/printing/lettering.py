"""Which characters print as letters, which as pictures, and which cannot be printed."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import combinations, groupby

from jeux import french
from jeux.bank.model import Creature, Riddle
from jeux.files.text import code_point
from jeux.messages import msg
from jeux.printing.fonts import has_glyph
from jeux.printing.pictures import has_picture, picture
from jeux.problems import Problem, excerpt

_COLOUR_AND_SIZE = {
    *("BLACK", "BLUE", "BROWN", "GREEN", "GREY", "ORANGE", "PINK", "PURPLE", "RED", "WHITE", "YELLOW"),
    *("HEAVY", "LARGE", "LIGHT", "MEDIUM"),
}


def runs(text: str) -> Iterator[tuple[str, str]]:
    """Like `french.split_runs`, knowing the fonts and the pictures. A fourth kind is `missing`."""
    for kind, run in french.split_runs(text):
        if kind == "fraction" or (kind == "emoji" and has_picture(run)):
            yield kind, run
            continue
        for use, group in groupby(filter(_is_visible, run), _use):
            characters = "".join(group)
            yield from ((use, part) for part in ([characters] if use == "text" else characters))


def has_missing(text: str) -> bool:
    return any(kind == "missing" for kind, _ in runs(" ".join(text.split())))


def name_warnings(names: Iterable[str]) -> list[Problem]:
    """A name is never a reason not to print: a character that no font has comes out as ?."""
    return [
        Problem(
            msg("In the name “{name}”, a character that no font has is printed as “?”.", name=excerpt(name)),
            msg("Write it in by hand."),
        )
        for name in names
        if has_missing(name)
    ]


def unprintable(entry: Riddle | Creature) -> Iterator[Problem]:
    for key, missing in _missing_by_key(entry):
        if named := tuple(f"{run} ({code_point(run[0])})" for run in dict.fromkeys(missing)):
            cause = msg("No font or picture has {characters}.", characters=named[:10])
            yield entry.problem(cause, msg("Use another character, or a word."), (key,))


def alike_in_low_ink(riddle: Riddle) -> list[Problem]:
    """Pictures that only their colour tells apart, such as 🔴 and 🔵."""
    shown = [run for kind, run in runs(riddle.text) if kind == "emoji"]
    shown += [each.emoji for each in riddle.figure.pictures] if riddle.figure else []
    for first, second in combinations(dict.fromkeys(shown), 2):
        if picture(first) != picture(second) and _shape(first) == _shape(second):
            cause = msg("{first} and {second} look the same in low ink.", first=first, second=second)
            return [riddle.problem(cause, msg("Choose pictures of different shapes."), ("text",))]
    return []


def _shape(emoji: str) -> frozenset[str]:
    """The words of its Unicode name, less those of colour and size."""
    names = " ".join(unicodedata.name(character, character) for character in filter(_is_visible, emoji))
    return frozenset(["FLAG"] if "REGIONAL INDICATOR" in names else names.split()) - _COLOUR_AND_SIZE


def _missing_by_key(entry: Riddle | Creature) -> Iterator[tuple[str, list[str]]]:
    keys = ("name", "legend") if isinstance(entry, Creature) else ("title", "text", "answer", "hint", "explanation")
    for key in keys:
        yield key, [run for kind, run in runs(str(getattr(entry, key))) if kind == "missing"]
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
