"""Writes a pupil's or a class's name in the system's fonts, where ours lack its script. No other text may use them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from html import escape
from itertools import groupby
from typing import NamedTuple

from jeux.core.messages import msg
from jeux.core.problems import Problem, excerpt
from jeux.printing.layout import lay_out
from jeux.printing.lettering import has_missing, runs
from jeux.printing.typesetting import Layout

_JOINER_IN_A_WORD = re.compile("(?<=[\u0600-\u109f])([\u200c\u200d])")


class Written(NamedTuple):
    """A word as the system's fonts write it: its width in bold, in `ems`, and the characters that none of them has."""

    ems: float
    missing: frozenset[str]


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
def written_word(word: str) -> Written:
    """Lays out a word of a name, less its pictures. This runs WeasyPrint, so the pages call it only in a job."""
    letters, points = "".join(run for kind, run in _name_parts(word) if kind != "emoji"), 100
    style = f"font: 600 {points}pt Text, Signs; white-space: nowrap"
    html = f'<html lang="fr"><body style="{style}"><span id="word">{escape(letters)}</span></body></html>'
    laid_out = lay_out(Layout(html, (), private=True, name_letters=frozenset(letters)))
    anchor = laid_out.anchors["word"]
    return Written((anchor.right - anchor.left) / points, laid_out.missing)


def _name_parts(name: str) -> Iterator[tuple[str, str]]:
    """Persian and the scripts of India are spelt with joiners, so those that follow such a letter are kept."""
    for rank, part in enumerate(_JOINER_IN_A_WORD.split(name)):
        yield from [("text", part)] if rank % 2 else runs(part)


def _unwritable(name: str) -> frozenset[str]:
    return frozenset().union(*(written_word(word).missing for word in name.split() if has_missing(word)))
