"""The catalogue tells enough of each shipped riddle to choose it, so that a command reads only those that it uses.

It picks a few lines out of the files, which is fifty times quicker than reading their YAML. So each of those keys
stands on a line of its own in a shipped riddle, and a test compares the catalogue with the riddles read in full.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jeux.core.keys import Kind
from jeux.core.skills import Tokens
from jeux.riddles.bank import RiddleSummary, Source

_ENTRY = "\n  - number: "
_LINE = re.compile(r"\n    (level|strand|family|ages|difficulty|topics|kind|reward): (.*)")
_WORD = re.compile(r"[\w-]+")
_PICTURE = r"\n    figure:|\n    choices:(?:.*\n      )*.*\bkind:"
_PROSE = r"\n    {key}:(.*(?:\n(?:      .*)?$)*)"


class Wording(NamedTuple):
    """A riddle has these words in its `title` and its `text`."""

    title: str
    text: str
    has_picture: bool


def deck_of(number: int) -> int:
    """Returns a shipped riddle's deck. The first of level 2 is 201 to 248, and its third is 2301 to 2348."""
    return 1 if number < 1000 else number // 100 % 10


def catalogue(files: Iterable[Path]) -> list[RiddleSummary]:
    """Returns the summaries of the riddles in these shipped files, in the order in which they are written."""
    return [summary for file in files for summary in _summaries(file)]


def wordings(files: Iterable[Path]) -> dict[int, Wording]:
    """Returns what a search needs of each riddle in these shipped files, by number. Named numbers are left out."""
    return {
        int(entry.partition("\n")[0]): Wording(
            _prose("title", entry), _prose("text", entry), bool(re.search(_PICTURE, entry))
        )
        for file in files
        for entry in file.read_text(encoding="utf-8").split(_ENTRY)[1:]
    }


def _prose(key: str, entry: str) -> str:
    return re.sub(r"\{[^}]*\}", " ", " ".join(re.findall(_PROSE.format(key=key), entry, re.MULTILINE)))


@cache
def _summaries(file: Path) -> tuple[RiddleSummary, ...]:
    return tuple(_each_summary(str(file), file.read_text(encoding="utf-8")))


def _each_summary(file: str, text: str) -> Iterator[RiddleSummary]:
    head, *entries = text.split(_ENTRY)
    line = head.count("\n") + 2
    for entry in entries:
        number = int(entry.partition("\n")[0])
        words = {key: _WORD.findall(value) for key, value in _LINE.findall(entry)}
        yield RiddleSummary(
            number=number,
            level=int(words["level"][0]),
            deck=deck_of(number),
            strand=words["strand"][0],
            family=words["family"][0],
            ages=(int(words["ages"][0]), int(words["ages"][1])),
            difficulty=int(words["difficulty"][0]),
            topics=tuple(words["topics"]),
            kind=Kind(words.get("kind", ["number"])[0]),
            reward=Tokens.of(dict(zip(words["reward"][::2], words["reward"][1::2], strict=True))),
            source=Source(file, {(): line}),
        )
        line += entry.count("\n") + 1
