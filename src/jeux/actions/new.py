"""Write a starter file, of riddles or of a quest."""

from collections.abc import Collection, Iterator
from pathlib import Path
from string import Template

from jeux.core.disk import refuse_to_overwrite, require_ending, write_together
from jeux.core.folders import shipped
from jeux.core.messages import Language, msg
from jeux.core.problems import InputError, Problem
from jeux.riddles.loading import load_bank
from jeux.riddles.sources import ENDINGS

__all__ = ["write_quest_starter", "write_starter"]

_FIRST_NUMBER = 901  # clear of the shipped riddles


def write_starter(path: Path, language: Language = "en") -> None:
    """Its comments are in `language`, and its numbers are free in the files beside it."""
    if path.suffix.lower() not in ENDINGS:
        fix = msg("Name it “{name}.yaml”.", name=path.stem or "enigmes")
        raise InputError(Problem(msg("A bank's file name ends in .yaml or .yml."), fix, str(path)))
    refuse_to_overwrite(path)
    free = free_numbers(path.parent)
    starter = Template((shipped("templates") / f"starter.{language}.yaml").read_text(encoding="utf-8"))
    write_together({path: starter.substitute(dict(zip(("first", "second", "third"), free, strict=False))).encode()})


def write_quest_starter(path: Path, language: Language = "en") -> None:
    """Its comments are in `language`."""
    require_ending(path, ENDINGS)
    refuse_to_overwrite(path)
    write_together({path: (shipped("templates") / f"quest.{language}.yaml").read_bytes()})


def free_numbers(folder: Path, taken: Collection[int] = ()) -> Iterator[int]:
    """Those that neither the shipped riddles nor the files in that folder use."""
    neighbours = [file for ending in ENDINGS for file in folder.glob(f"*{ending}")]
    used = {*taken, *(load_bank(neighbours).bank.by_number if neighbours else ())}
    return (number for number in range(_FIRST_NUMBER, 100_000) if number not in used)
