"""This module has the options that several commands share, and the helpers that declare the others."""

import re
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from jeux.core.keys import read_number
from jeux.core.messages import Message, msg
from jeux.core.strands import STRANDS
from jeux.printing.options import Paper, Sides


class Lang(StrEnum):
    """`--lang` takes one of these values."""

    EN = "en"
    FR = "fr"


class RiddleNumbers(tuple[int, ...]):
    """These riddle numbers are in the order given, as in `201-210,215`."""

    @classmethod
    def parse(cls, typed: str) -> "RiddleNumbers":
        numbers: list[int] = []
        for part in re.split(r"[,;\s]+", re.sub(r"\s*(?:[-–]|\.\.)\s*", "-", typed.strip(" ,;"))):
            found = re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?", part)
            if not found or int(found[1]) > int(found[2] or found[1]):
                raise typer.BadParameter(typed)
            numbers += range(int(found[1]), int(found[2] or found[1]) + 1)
        return cls(dict.fromkeys(numbers))


def option(name: str, text: Message, metavar: str | None = None, **settings: Any) -> Any:
    """Declares an option. A `metavar` such as `a|b` also gives the completions, and words the error for a bad value."""
    if metavar and re.fullmatch(r"[a-z0-9-]+(\|[a-z0-9-]+)+", metavar):
        settings["autocompletion"] = lambda: metavar.split("|")
    return typer.Option(name, help=str(text), metavar=metavar, show_default=False, case_sensitive=False, **settings)


def argument(metavar: str, text: Message, **settings: Any) -> Any:
    """Declares an argument, which is shown as its `metavar`."""
    return typer.Argument(help=str(text), metavar=metavar, show_default=False, **settings)


def number_between(least: int, most: int) -> Callable[[str | int], int]:
    """Returns a parser that takes only a whole number in this range."""

    def parse(typed: str | int) -> int:
        if not (re.fullmatch("-?[0-9]{1,19}", str(typed)) and least <= int(typed) <= most):
            raise typer.BadParameter(str(typed))
        return int(typed)

    return parse


def sides_among(text: Message, *allowed: Sides) -> Any:
    """Declares the option `--sides`, for a command that cannot print in every way."""

    def parse(typed: str) -> Sides:
        if typed.lower() not in allowed:
            raise typer.BadParameter(typed)
        return Sides(typed.lower())

    return option("--sides", text, "|".join(allowed), parser=parse)


def _chance(typed: str | float) -> float:
    """Reads a chance such as `0.6`, `3/5` or `60%`."""
    number = read_number(str(typed).removesuffix("%"))
    chance = float(number.value) / (100 if str(typed).endswith("%") else 1) if number else -1
    if not 0 <= chance <= 1:
        raise typer.BadParameter(str(typed))
    return chance


def _strand(typed: str) -> str:
    if typed.lower() not in STRANDS:
        raise typer.BadParameter(typed)
    return typed.lower()


LangOption = Annotated[Lang | None, option("--lang", msg("The language of messages."), "en|fr")]
JsonOption = Annotated[bool, option("--json", msg("Write the result as JSON."))]
BanksOption = Annotated[
    list[str] | None,
    option(
        "--bank",
        msg("Your own riddles: a file or a folder. Repeatable; “builtin” is the shipped bank."),
        "PATH",
    ),
]
LevelsOption = Annotated[
    list[int] | None, option("--level", msg("Only this level. Repeatable."), "1|2|3|4", parser=number_between(1, 4))
]
StrictOption = Annotated[bool, option("--strict", msg("Refuse riddles that have no proof."))]
OutOption = Annotated[Path, option("--out", msg("The folder for the PDFs; “build” by default."), "DIR")]
PaperOption = Annotated[
    Paper | None, option("--paper", msg("The paper size. It is remembered for next time."), "letter|a4")
]
LowInkOption = Annotated[bool, option("--low-ink", msg("Line art on white."))]
RiddlesOption = Annotated[
    RiddleNumbers | None,
    option(
        "--riddles",
        msg("The riddles that were set, in order, such as 201-210,215."),
        "NUMBERS",
        parser=RiddleNumbers.parse,
    ),
]
BatchOption = Annotated[
    str | None, option("--batch", msg("Fresh numbers. The same code gives the same riddles in every command."), "CODE")
]
StrandsOption = Annotated[
    list[str] | None, option("--strand", msg("Only this strand. Repeatable."), "|".join(STRANDS), parser=_strand)
]
AgesOption = Annotated[
    list[int] | None,
    option("--age", msg("Only the riddles that suit this age. Repeatable."), "8..18", parser=number_between(8, 18)),
]
TopicsOption = Annotated[
    list[str] | None, option("--topic", msg("Only this topic, among those of “jeux topics”. Repeatable."), "NAME")
]
DeckOption = Annotated[
    int | None,
    option("--deck", msg("This deck of 48 shipped riddles, of each level."), "1..9", parser=number_between(1, 9)),
]
ClassOption = Annotated[str | None, option("--class", msg("A class, by its name or its file."), "NAME")]
RoundOption = Annotated[
    int | None,
    option("--round", msg("A round of the class; the latest by default."), "N", parser=number_between(1, 10**9)),
]
YesOption = Annotated[bool, option("--yes", msg("Do not ask before something is deleted."))]
CoopOption = Annotated[
    int | None,
    option(
        "--coop",
        msg("Play as a team, to beat this score: 35, 55, 75 or any other."),
        "TARGET",
        parser=number_between(0, 99_999),
    ),
]
RoundsOption = Annotated[
    int, option("--rounds", msg("How many rounds of riddles a team pools."), "1..9", parser=number_between(1, 9))
]
SeedOption = Annotated[
    int | None,
    option("--seed", msg("The same number gives the same draws."), "N", parser=number_between(-(10**18), 10**18)),
]
ResumeOption = Annotated[bool, option("--resume", msg("Go on with the latest unfinished game."))]
GameOption = Annotated[
    int | None, option("--game", msg("Go on with this game of “jeux games”."), "N", parser=number_between(1, 10**9))
]
SuccessOption = Annotated[
    float, option("--success", msg("The chance of solving a riddle; 0.6 by default."), "0..1", parser=_chance)
]
GuestsOption = Annotated[
    list[str] | None,
    option("--guest", msg("This player is no pupil, and does not join the class. Repeatable."), "NAME"),
]
NoBatchOption = Annotated[bool, option("--no-batch", msg("The answers are to the base cards, which bear no code."))]
PrintedOption = Annotated[
    str | None,
    option("--printed", msg("Which print of the cards, if their riddles were edited: its number, or “now”."), "N"),
]
PupilsOption = Annotated[
    list[str] | None,
    option("--pupil", msg("Whose answers are under that name, as in Zozo=Zoé. Repeatable."), "NAME=PUPIL"),
]
KnownOnlyOption = Annotated[bool, option("--known-only", msg("Leave out the names that are not surely a pupil's."))]
