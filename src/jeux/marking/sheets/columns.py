"""Which riddle each column of a wide sheet answers."""

from jeux.core.messages import msg
from jeux.marking.sheets.grid import Grid
from jeux.marking.sheets.headings import Role
from jeux.marking.sheets.intake import Intake

_MOST_QUESTIONS = 100


def answer_columns(grid: Grid, intake: Intake) -> dict[int, int | None]:
    """The riddle of each column that holds answers; None if it is not to be marked."""
    named = grid.columns(Role.NUMBERED)
    counted = counted_columns(grid)
    if not named and not counted:
        return _by_position(grid, grid.columns(Role.UNKNOWN), intake, guessed=True)
    if counted and _count_questions(grid, counted, intake):
        if not named:
            return _by_position(grid, _in_order(grid, counted), intake)
        counted = []
    if _are_renumbered(grid, named, intake):
        return _by_position(grid, _in_order(grid, named), intake, guessed=True)
    numbers = {column: grid.headings[column].number for column in sorted(named + counted)}
    return {
        column: number if intake.wants(number, grid.place(grid.header, column)) else None
        for column, number in numbers.items()
    }


def counted_columns(grid: Grid) -> list[int]:
    """Beside “Réponse 1”, “Question 1” holds the question; alone, it holds the answer."""
    responses = grid.columns(Role.RESPONSE)
    answered = {grid.headings[column].number for column in responses}
    return responses + [
        column for column in grid.columns(Role.QUESTION) if grid.headings[column].number not in answered
    ]


def _in_order(grid: Grid, columns: list[int]) -> list[int]:
    return sorted(columns, key=lambda column: grid.headings[column].number)


def _count_questions(grid: Grid, columns: list[int], intake: Intake) -> bool:
    """“Réponse 1” is the first answer, even if the bank has a riddle 1. “Réponse 201” answers riddle 201."""
    numbers = [grid.headings[column].number for column in columns]
    return min(numbers) <= 1 or (max(numbers) <= _MOST_QUESTIONS and not all(n in intake.keys for n in numbers))


def _are_renumbered(grid: Grid, columns: list[int], intake: Intake) -> bool:
    """Columns 1, 2, 3 with `--riddles 201-203` can only mean those three."""
    numbers = sorted(grid.headings[column].number for column in columns)
    counts = bool(numbers) and numbers == list(range(1, len(intake.riddles) + 1))
    return counts and set(numbers).isdisjoint(intake.riddles)


def _by_position(grid: Grid, columns: list[int], intake: Intake, *, guessed: bool = False) -> dict[int, int | None]:
    place, riddles = grid.place(grid.header, columns[0] if columns else 0), intake.riddles
    if not riddles:
        fix = msg("Put the numbers in the header, or list them in order with --riddles, such as --riddles 201-210.")
        intake.refuse(place, msg("The header does not say which riddle each answer is for."), fix)
    elif len(riddles) != len(columns):
        cause = msg(
            "The number of questions in the sheet is {columns}, but --riddles lists {riddles}.",
            columns=len(columns),
            riddles=len(riddles),
        )
        intake.refuse(place, cause, msg("List one riddle for each question, in the order of the questions."))
    else:
        if guessed:
            cause = msg("The questions are taken to be riddles {numbers}, in that order.", numbers=tuple(riddles))
            intake.warn(place, cause, msg("Put the riddles' numbers in the header to be sure."))
        pairs = sorted(zip(columns, riddles, strict=True))
        return {column: riddle if intake.wants(riddle, place) else None for column, riddle in pairs}
    return dict.fromkeys(columns)
