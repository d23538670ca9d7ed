"""Say what a class would lose, and what would come back, if its saved copy took its place."""

from collections.abc import Iterator, Mapping

from jeux.actions.classes.opening import KnownClass
from jeux.actions.classes.pupils import everyone
from jeux.actions.classes.rounds import class_rounds
from jeux.actions.games import list_games
from jeux.classroom.class_file import BusyError
from jeux.classroom.model import ClassRound, Pupil, Sheet
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError


def differences(today: KnownClass, saved: KnownClass) -> tuple[Message, ...]:
    """Compares two states of one class, which are known not to be the same."""
    pupils, saved_pupils = ({pupil.id: pupil for pupil in everyone(each.file)} for each in (today, saved))
    try:
        found = list(_of_rounds(today, saved))
    except BusyError:
        raise
    except InputError:  # a damaged round may be the very reason to restore
        found = [msg("Its rounds cannot be compared. What was done in them since the backup is lost.")]
    found += _of_pupils(pupils, saved_pupils)
    saved_games = list_games(saved.file)
    if games := sum(game != saved_games.get(number) for number, game in list_games(today.file).items()):
        found.append(
            plural(
                "{count} game loses the moves that were made since.",
                "{count} games lose the moves that were made since.",
                games,
            )
        )
    if today.name != saved.name:
        found.append(msg("It is called “{name}” today.", name=today.name))
    return tuple(found) or (msg("Whatever was changed in it since the backup is lost."),)


def _of_rounds(today: KnownClass, saved: KnownClass) -> Iterator[Message]:
    rounds, saved_rounds = ({held.number: held for held in class_rounds(each.file)} for each in (today, saved))
    for number, held in rounds.items():
        if number not in saved_rounds and held.has_results:
            yield msg("Round {number} is lost, with its results.", number=number)
        elif number not in saved_rounds:
            yield msg("Round {number} is lost, and its sheets can no longer be marked.", number=number)
        elif changed := _changed_sheets(held, saved_rounds[number]):
            yield plural(
                "Round {number}: what was noted since on {count} sheet is lost.",
                "Round {number}: what was noted since on {count} sheets is lost.",
                changed,
                number=number,
            )
    for number in sorted(saved_rounds.keys() - rounds.keys()):
        yield msg("Round {number} comes back.", number=number)


def _changed_sheets(held: ClassRound, saved: ClassRound) -> int:
    def noted(sheet: Sheet | None) -> object:
        return sheet and (sheet.pupil.absent, sheet.score, {n: (a.typed, a.verdict) for n, a in sheet.answers.items()})

    return sum(noted(sheet) != noted(saved.sheet_of(sheet.pupil.id)) for sheet in held.sheets)


def _of_pupils(today: Mapping[int, Pupil], saved: Mapping[int, Pupil]) -> Iterator[Message]:
    if names := tuple(pupil.name for pupil in today.values() if pupil.id not in saved):
        yield msg("Pupils who were added since are lost: {names}.", names=names)
    if names := tuple(pupil.name for pupil in today.values() if saved.get(pupil.id, pupil) != pupil):
        yield msg("The name, level, needs or absence go back to what they were, for: {names}.", names=names)
    if names := tuple(pupil.name for pupil in saved.values() if pupil.id not in today):
        yield msg("Pupils who were erased since come back: {names}.", names=names)
