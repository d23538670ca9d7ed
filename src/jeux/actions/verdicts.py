"""Note what happened in a class's round: verdicts, absences and the scores of the combat."""

from collections.abc import Mapping

from jeux.actions.class_rounds import read_round
from jeux.classroom.class_file import ClassFile, StaleError
from jeux.classroom.class_rounds import note_absence, note_answer, note_score
from jeux.classroom.model import ClassRound, Sheet
from jeux.marking.results import MarkedAnswer
from jeux.marking.verdicts import Verdict
from jeux.messages import msg
from jeux.problems import InputError, Problem

__all__ = ["give_scores", "give_verdict", "mark_absent", "settle_review"]


def give_verdict(
    file: ClassFile, number: int, pupil: int, riddle: int, verdict: Verdict | None, *, seen: Verdict | None
) -> Sheet:
    """None is no verdict. Raises `StaleError` if someone has given another than the one `seen`.

    A pupil who gets a verdict was present. Returns their sheet as it now is.
    """
    with file.writing() as database:
        sheet = _sheet(read_round(file, database, number), pupil)
        dealt = next((each for each in sheet.hand.all if each.number == riddle), None)
        earlier = sheet.answers.get(riddle)
        if dealt is None or (earlier and earlier.verdict) not in (seen, verdict):
            raise StaleError
        answer = (earlier or MarkedAnswer.of(dealt, "")).overruled(verdict) if verdict else None
        note_answer(database, number, pupil, riddle, answer)
        if verdict:
            note_absence(database, number, pupil, absent=False)
        return _sheet(read_round(file, database, number), pupil)


def settle_review(file: ClassFile, number: int, riddle: int, typed: str, *, is_right: bool) -> None:
    """For all who wrote that, and whose answer is still to review."""
    with file.writing() as database:
        for sheet, answer in read_round(file, database, number).reviews:
            if (answer.riddle.number, answer.typed) == (riddle, typed):
                settled = MarkedAnswer.by_teacher(answer.riddle, is_right, typed)
                note_answer(database, number, sheet.pupil.id, riddle, settled)


def mark_absent(file: ClassFile, number: int, pupil: int, *, absent: bool = True) -> Sheet:
    """From that round alone."""
    with file.writing() as database:
        _sheet(read_round(file, database, number), pupil)
        note_absence(database, number, pupil, absent=absent)
        return _sheet(read_round(file, database, number), pupil)


def give_scores(
    file: ClassFile, number: int, scores: Mapping[int, int | None], *, seen: Mapping[int, int | None] | None = None
) -> None:
    """By pupil; all of them or none. With `seen`, raises `StaleError` if one has been given another meanwhile."""
    with file.writing() as database:
        held = read_round(file, database, number)
        for pupil, score in scores.items():
            sheet = _sheet(held, pupil)
            if seen is not None and sheet.score not in (seen.get(pupil), score):
                raise StaleError
            if score is not None and (problem := impossible_score(held, sheet, score)):
                raise InputError(problem)
            note_score(database, number, pupil, score)


def impossible_score(held: ClassRound, sheet: Sheet, score: int) -> Problem | None:
    most = sum(creature.points for creature in held.creatures)
    cause = msg("{name} cannot have {score} points.", name=sheet.pupil.name, score=score)
    return (
        None
        if 0 <= score <= most
        else Problem(cause, msg("Write a number from {least} to {most}.", least=0, most=most))
    )


def _sheet(held: ClassRound, pupil: int) -> Sheet:
    if (sheet := held.sheet_of(pupil)) is None:
        raise StaleError
    return sheet
