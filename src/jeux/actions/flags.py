"""The teacher flags a riddle “never” or “favourite”. A flag holds for all her classes, and is kept in her settings."""

from collections.abc import Collection, Iterable
from enum import StrEnum
from pathlib import Path

from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.core.settings import read_settings, save_settings
from jeux.riddles.loading import open_bank


class Flag(StrEnum):
    """A riddle with one of these flags is kept out of every round, or preferred."""

    NEVER = "never"
    FAVOURITE = "favourite"


def flagged_riddles() -> dict[int, Flag]:
    """Returns each flag, in the order of the riddles' numbers."""
    settings = read_settings()
    return {
        n: Flag.NEVER if n in settings.never else Flag.FAVOURITE for n in sorted(settings.never | settings.favourites)
    }


def flag_riddles(numbers: Collection[int], flag: Flag | None, banks: Iterable[str | Path] = ()) -> None:
    """Gives these riddles that flag in place of any other, or none. A riddle that is gone can still lose its flag."""
    flags, known = flagged_riddles(), open_bank(banks).known
    if unknown := tuple(number for number in numbers if number not in known and number not in flags):
        cause = msg("The bank has no riddle {numbers}.", numbers=unknown[:10])
        raise InputError(Problem(cause, msg("“jeux list” shows what the bank has.")))
    changed = flags | dict.fromkeys(numbers, flag)
    never, favourites = (sorted(number for number in changed if changed[number] is each) for each in Flag)
    save_settings(never=never, favourites=favourites)
