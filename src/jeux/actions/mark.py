"""Mark answer sheets."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from jeux.actions.banks import sound_bank, true_keys
from jeux.actions.choose import numbered
from jeux.bank.batches import batch_code, in_batch
from jeux.bank.loading import LoadedBank
from jeux.bank.model import Riddle
from jeux.files.settings import read_settings
from jeux.marking.judging import judge
from jeux.marking.results import MarkedAnswer, PupilResult
from jeux.marking.sheets import read_sheets
from jeux.marking.sheets.batch import batch_in_words
from jeux.marking.verdicts import Verdict
from jeux.messages import msg
from jeux.problems import InputError, Problem

__all__ = ["Marking", "mark_sheets"]


_LATEST_BATCHES = 8
_PUPILS_SAMPLED = 40


@dataclass(frozen=True)
class Marking:
    """`batch` is the code that the answers were marked against; empty for the base riddles."""

    pupils: tuple[PupilResult, ...]
    warnings: tuple[Problem, ...] = ()
    batch: str = ""


def mark_sheets(
    sheets: Sequence[Path], *, banks: Iterable[str | Path] = (), riddles: Sequence[int] = (), batch: str | None = None
) -> Marking:
    """`riddles` numbers the columns of a sheet that has only positions, and narrows any other.

    Without `batch`, it is the one that the sheets name.
    """
    loaded, asked = sound_bank(banks), batch_code(batch) if batch else None
    numbered(loaded.bank, riddles)
    keys = {riddle.number: riddle.answer for riddle in loaded.bank.riddles}
    read = read_sheets(sheets, keys, riddles, [*read_settings().batches, asked or ""])
    if asked and read.batch not in (None, asked):
        cause = msg("The sheets are of batch {theirs}, not {asked}.", theirs=batch_in_words(read.batch), asked=asked)
        raise InputError(Problem(cause, msg("Leave out --batch, or correct the sheets."), str(sheets[0])))
    code = asked or read.batch or ""
    known = true_keys(loaded, code, {entry.riddle for pupil in read.pupils for entry in pupil.entries}).by_number
    pupils = tuple(
        PupilResult(pupil.name, tuple(MarkedAnswer.of(known[e.riddle], e.typed, e.doubt) for e in pupil.entries))
        for pupil in read.pupils
    )
    return Marking(pupils, (*read.warnings, *other_batches_that_fit(loaded, code, pupils)), code)


def other_batches_that_fit(loaded: LoadedBank, code: str, pupils: Sequence[PupilResult]) -> Iterator[Problem]:
    """A warning for each batch built here, or the base, that suits some pupils' answers better than `code`."""
    doubtful = [pupil for pupil in pupils if pupil.judged(Verdict.WRONG)][:_PUPILS_SAMPLED]
    numbers = {answer.riddle.number for pupil in doubtful for answer in pupil.answers if answer.typed}
    for other in ["", *read_settings().batches[-_LATEST_BATCHES:]]:
        if other == code or not numbers:
            continue
        riddles = in_batch(loaded, other, numbers).bank.by_number
        gains = {pupil.name: _gain(pupil, riddles) for pupil in doubtful}
        telling = 1 if sum(gains.values()) >= 3 else 2  # one answer alone may fit by chance
        names = tuple(name for name, gain in gains.items() if gain >= telling)
        if names:
            cause = msg(
                "The answers of {names} fit batch {other} better.", names=names[:10], other=batch_in_words(other)
            )
            fix = msg("Check the code at the foot of their cards, and give it with --batch; the base has none.")
            yield Problem(cause, fix)


def _gain(pupil: PupilResult, riddles: Mapping[int, Riddle]) -> int:
    """How many more answers would be right."""
    typed = [answer for answer in pupil.answers if answer.typed and answer.riddle.number in riddles]
    return sum(judge(a.typed, riddles[a.riddle.number].answer).is_right - a.judgement.is_right for a in typed)
