"""This module holds a file of answers against the letters of a round's variants: those it gives, and those it fits."""

from collections.abc import Container, Iterable, Iterator, Mapping

from jeux.classroom.answer_files import FileRow
from jeux.classroom.hands import Hand
from jeux.classroom.rounds import ClassRound, Sheet
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.marking.results import CLEAR_LEAD, MarkedAnswer
from jeux.marking.sheets import PupilSheet

CHANGE_THE_LETTER = msg(
    "Nothing is marked. Correct the file, or change their letter on the page Corriger or with “jeux class variants”."
)


def refuse_unknown_letters(held: ClassRound, rows: Mapping[int, FileRow]) -> None:
    """Refuses the answers of pupils whose variant is not known."""
    sheets = {sheet.pupil.id: sheet for sheet in held.sheets}
    if unknown := tuple(
        sheets[pupil].pupil.name for pupil in rows if rows[pupil].has_answers and sheets[pupil].in_doubt
    ):
        cause = msg("The sheets bore no names, and it is not known which variant these had: {names}.", names=unknown)
        fix = msg(
            "Nothing is marked. Give each one's letter: under “Variante” in the entry sheet, on the page Corriger, "
            "or with “jeux class variants”."
        )
        raise InputError(Problem(cause, fix))


def letter_warnings(held: ClassRound, rows: Mapping[int, FileRow]) -> list[Problem]:
    """Returns a warning for each pupil whose answers fit the other variant's keys better than their own."""
    sheets = {sheet.pupil.id: sheet for sheet in held.sheets}
    return [warning for pupil, row in rows.items() for warning in _of_the_other(held, sheets[pupil], row)]


def refuse_unlikely_letters(held: ClassRound, rows: Mapping[int, FileRow], claimed: Container[int]) -> None:
    """Refuses a letter that only the file has `claimed` for a pupil, if their answers fit the other variant."""
    problems = []
    for sheet in (sheet for sheet in held.sheets if sheet.pupil.id in claimed and sheet.pupil.id in rows):
        if other := _better_variant(held, sheet, rows[sheet.pupil.id]):
            cause = msg(
                "The file gives variant {own} for {name}, but these answers fit variant {other} better.",
                name=sheet.pupil.name,
                own=sheet.hand.letter,
                other=other.letter,
            )
            fix = msg(
                "Nothing is marked. Look at their sheet, and correct the file. If they copied, confirm the letter on "
                "the page Corriger or with “jeux class variants”."
            )
            problems.append(Problem(cause, fix))
    if problems:
        raise InputError(*problems)


def claimed_letters(held: ClassRound, written: Iterable[tuple[int, PupilSheet]]) -> dict[int, str]:
    """Returns the letters that a form gives for the sheets in doubt, by pupil. It refuses one that contradicts another.

    The round's own code is also variant A's, so it only tells a variant in a file that has another code too.
    """
    sheets, written = {sheet.pupil.id: sheet for sheet in held.sheets}, list(written)
    codes = set(held.batches) & {label for _, given in written for label in given.labels}
    codes = set() if codes == {held.batch} else codes
    letters: dict[int, str] = {}
    problems = []
    for pupil, given in written:
        sheet, words = sheets[pupil], {word for label in given.labels for word in label.split()[-1:]}
        claimed = {hand.letter for hand in held.variants_of(sheet.hand) if words & {hand.letter, *codes & {hand.batch}}}
        known = letters.get(pupil) if sheet.in_doubt else sheet.hand.letter
        if len(claimed) > 1:
            problems.append(Problem(msg("{name} has two variants.", name=sheet.pupil.name), msg("Keep one.")))
        elif claimed and known not in (None, *claimed):
            cause = msg(
                "The file gives variant {other} for {name}, whose sheet is noted as {own}.",
                name=sheet.pupil.name,
                other=min(claimed),
                own=known or "",
            )
            problems.append(Problem(cause, CHANGE_THE_LETTER))
        elif claimed and sheet.in_doubt:
            letters[pupil] = min(claimed)
    if problems:
        raise InputError(*problems)
    return letters


def _better_variant(held: ClassRound, sheet: Sheet, row: FileRow) -> Hand | None:
    """Returns the other variant if its keys clearly fit these answers better than the sheet's own."""
    typed = {number: answer for number, answer in row.answers.items() if answer.typed.strip()}
    own = sum(answer.judgement.is_right for answer in typed.values())
    for other in (hand for hand in held.variants_of(sheet.hand) if hand.number != sheet.hand.number):
        theirs = [MarkedAnswer.of(each, typed[each.number].typed) for each in other.all if each.number in typed]
        if sum(answer.judgement.is_right for answer in theirs) >= own + CLEAR_LEAD:
            return other
    return None


def _of_the_other(held: ClassRound, sheet: Sheet, row: FileRow) -> Iterator[Problem]:
    if other := _better_variant(held, sheet, row):
        cause = msg(
            "{name} is marked against variant {own}, but these answers fit variant {other} better.",
            name=sheet.pupil.name,
            own=sheet.hand.letter,
            other=other.letter,
        )
        fix = msg(
            "Look at their sheet: they copied, or it has the other letter. Changing it, on the page Corriger or "
            "with “jeux class variants”, marks the sheet again."
        )
        yield Problem(cause, fix)
