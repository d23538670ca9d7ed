"""Which characters print as letters, which as pictures, and which cannot be printed."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import combinations, groupby

from jeux.core import french
from jeux.core.messages import msg
from jeux.core.problems import Problem, excerpt
from jeux.core.text import code_point
from jeux.printing.fonts import has_glyph
from jeux.printing.pictures import has_picture, picture
from jeux.printing.system_fonts import Written, written
from jeux.riddles.bank import Creature, Riddle

_JOINER_IN_A_WORD = re.compile("(?<=[\u0600-\u109f])([\u200c\u200d])")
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


def name_runs(name: str) -> Iterator[tuple[str, str]]:
    """Like `runs`, with the system's fonts too. Words stay in one run, so that Pango can join and order them."""
    missing = _unwritable(name)
    for is_picture, group in groupby(_name_parts(name), lambda part: part[0] == "emoji"):
        if is_picture:
            yield from group
        else:
            yield "text", "".join("?" if each in missing else each for _, run in group for each in run)


def name_warnings(names: Iterable[str]) -> list[Problem]:
    """A name is never a reason not to print: a character that no font has comes out as ?."""
    return [
        Problem(
            msg("This computer has no font for the name “{name}”, so it is printed with “?”.", name=excerpt(name)),
            msg("Write it in by hand, or install a font for that language (Noto has most) and start jeux again."),
        )
        for name in names
        if _unwritable(name)
    ]


def _name_parts(name: str) -> Iterator[tuple[str, str]]:
    """Persian and the scripts of India are spelt with joiners, so those that follow such a letter are kept."""
    for rank, part in enumerate(_JOINER_IN_A_WORD.split(name)):
        yield from [("text", part)] if rank % 2 else runs(part)


def _unwritable(name: str) -> frozenset[str]:
    return frozenset().union(*(written_word(word).missing for word in name.split() if has_missing(word)))


def written_word(word: str) -> Written:
    """How the system's fonts write a word of a name, less its pictures."""
    return written("".join(run for kind, run in _name_parts(word) if kind != "emoji"))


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
