"""Mark answer sheets."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from jeux.actions.choose import numbered
from jeux.bank.loading import LoadedBank, load_bank
from jeux.bank.model import Riddle
from jeux.bank.proving import prove_riddles
from jeux.marking.results import MarkedAnswer, PupilResult
from jeux.marking.sheets import read_sheets
from jeux.problems import InputError, Problem

__all__ = ["Marking", "mark_sheets"]


@dataclass(frozen=True)
class Marking:
    pupils: tuple[PupilResult, ...]
    warnings: tuple[Problem, ...] = ()


def mark_sheets(sheets: Sequence[Path], *, banks: Iterable[str | Path] = (), riddles: Sequence[int] = ()) -> Marking:
    """`riddles` numbers the columns of a sheet that has only positions, and narrows any other."""
    loaded = sound_bank(banks)
    known = loaded.bank.by_number
    numbered(loaded.bank, riddles)
    read = read_sheets(sheets, {number: riddle.answer for number, riddle in known.items()}, riddles)
    require_true_keys(loaded, numbered(loaded.bank, {entry.riddle for pupil in read.pupils for entry in pupil.entries}))
    pupils = tuple(
        PupilResult(pupil.name, tuple(MarkedAnswer.of(known[e.riddle], e.typed, e.doubt) for e in pupil.entries))
        for pupil in read.pupils
    )
    return Marking(pupils, read.warnings)


def sound_bank(banks: Iterable[str | Path]) -> LoadedBank:
    loaded = load_bank(banks)
    if loaded.problems:
        raise InputError(*loaded.problems)
    return loaded


def require_true_keys(loaded: LoadedBank, riddles: Iterable[Riddle]) -> None:
    """Nobody is marked against a key that its own proof contradicts."""
    if problems := prove_riddles(riddles, loaded.edition).problems:
        raise InputError(*problems)
