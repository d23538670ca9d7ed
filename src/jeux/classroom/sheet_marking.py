"""Files of answers, held against the riddles that a round dealt to each pupil."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from jeux.classroom.entry_sheets import ABSENT, NOT_DEALT, round_codes, typed_scores
from jeux.classroom.model import ClassRound, Sheet
from jeux.classroom.names import called, match_names
from jeux.marking.results import MarkedAnswer
from jeux.marking.sheets import Entry, PupilSheet, read_sheets
from jeux.marking.sheets.batch import batch_in_words
from jeux.marking.sheets.words import fold
from jeux.marking.verdicts import Verdict
from jeux.messages import msg
from jeux.problems import InputError, Problem, excerpt, suggest

_TICKS = {"+": True, "-": False, "−": False, "–": False}


@dataclass
class Marked:
    """By pupil. A row that is left empty says nothing, so its pupil is in none of these."""

    answers: dict[int, list[MarkedAnswer]] = field(default_factory=dict)
    absent: list[int] = field(default_factory=list)
    scores: dict[int, int] = field(default_factory=dict)
    strangers: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    @property
    def right(self) -> int:
        return sum(answer.judgement.is_right for answers in self.answers.values() for answer in answers)


def mark_for_round(held: ClassRound, paths: Sequence[Path], riddles: Sequence[int] = ()) -> Marked:
    """Only the round's own entry sheet has ticks and scores: elsewhere, a - is a pupil who gives up."""
    own = [path for path in paths if _is_entry_sheet(held, path)]
    read = read_sheets(paths, {n: riddle.answer for n, riddle in held.riddles.items()}, riddles, [held.batch])
    if read.batch not in (None, held.batch):
        cause = msg(
            "The sheets are of batch {theirs}, not {asked}.", theirs=batch_in_words(read.batch), asked=held.batch
        )
        raise InputError(Problem(cause, msg("Choose the right round, or the right file."), str(paths[0])))
    marked = Marked(warnings=list(read.warnings))
    owners = _owners(held, [pupil.name for pupil in read.pupils])
    for rank, pupil in enumerate(read.pupils):
        if rank in owners:
            _mark(owners[rank], pupil, marked, with_ticks=len(own) == len(paths))
        else:
            cause = msg(
                "{name} is nobody in this round, or could be several pupils, and is left out.", name=excerpt(pupil.name)
            )
            fix = msg("Write the name as the class list does.")
            marked.strangers.append(pupil.name)
            marked.warnings.append(Problem(cause, suggest(pupil.name, (s.pupil.name for s in held.sheets), fix)))
    marked.scores.update(score for path in own for score in _scores(held, path))
    return marked


def _is_entry_sheet(held: ClassRound, path: Path) -> bool:
    codes = round_codes(path)
    if others := tuple(sorted(codes - {held.code})):
        cause = msg("This sheet is of the round {theirs}, not {asked}.", theirs=others, asked=held.code)
        raise InputError(Problem(cause, msg("Choose the right round, or the right file."), str(path)))
    return bool(codes)


def _owners(held: ClassRound, names: Sequence[str]) -> dict[int, Sheet]:
    """By rank in `names`. On a form, a pupil may have written only a first name."""
    known = {sheet.pupil.id: sheet.pupil.name for sheet in held.sheets}
    matched = match_names(names, {pupil: [name] for pupil, name in known.items()})
    guesses = {rank: called(name, known) for rank, name in enumerate(names) if rank not in matched}
    for rank, pupils in guesses.items():
        if len(pupils) == 1 and pupils[0] not in matched.values() and list(guesses.values()).count(pupils) == 1:
            matched[rank] = pupils[0]
    return {rank: sheet for rank, pupil in matched.items() if (sheet := held.sheet_of(pupil))}


def _mark(sheet: Sheet, given: PupilSheet, marked: Marked, *, with_ticks: bool) -> None:
    dealt = {riddle.number: riddle for riddle in sheet.hand.all}
    filled = [entry for entry in given.entries if entry.typed.strip() not in ("", NOT_DEALT) or entry.doubt]
    if filled and all(fold(entry.typed) in ABSENT for entry in filled):
        marked.absent.append(sheet.pupil.id)
        return
    if others := tuple(entry.riddle for entry in filled if entry.riddle not in dealt):
        cause = msg("{name} was not given these riddles: {numbers}.", name=sheet.pupil.name, numbers=others)
        marked.warnings.append(Problem(cause, msg("Those answers are left out.")))

    def judged(entry: Entry) -> MarkedAnswer:
        if with_ticks and (tick := _TICKS.get(entry.typed.strip())) is not None:
            return MarkedAnswer.by_teacher(dealt[entry.riddle], tick)
        return MarkedAnswer.of(dealt[entry.riddle], entry.typed, entry.doubt)

    if len(filled) > len(others):
        marked.answers[sheet.pupil.id] = [judged(entry) for entry in given.entries if entry.riddle in dealt]


def _scores(held: ClassRound, path: Path) -> Iterator[tuple[int, int]]:
    scores = [score for score in typed_scores(path) if fold(score.typed) not in ABSENT]
    for rank, sheet in _owners(held, [score.name for score in scores]).items():
        found = re.fullmatch(r"([0-9]{1,6})(?:[.,]0+)?(?: ?(?:pts?|points?))?", scores[rank].typed)
        if not found or int(found[1]) > held.most_points:
            cause = msg("{name} cannot have {score} points.", name=sheet.pupil.name, score=excerpt(scores[rank].typed))
            fix = msg("Write a number from {least} to {most}.", least=0, most=held.most_points)
            raise InputError(scores[rank].place.problem(cause, fix))
        yield sheet.pupil.id, int(found[1])


def takes_the_place_of(answer: MarkedAnswer, earlier: MarkedAnswer | None) -> bool:
    """An empty cell erases no verdict, and the same answer again undoes no decision of the teacher's."""
    if earlier is None:
        return True
    return answer.typed != earlier.typed if answer.typed.strip() else answer.verdict is not Verdict.BLANK
