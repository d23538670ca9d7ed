"""Whose row this is, and when it was sent."""

from collections.abc import Collection

from jeux.core.french import fold
from jeux.core.messages import Language, msg
from jeux.core.tables import Row
from jeux.marking.sheets import words
from jeux.marking.sheets.grid import Grid
from jeux.marking.sheets.headings import NAMES, Role, clean_name, join_names
from jeux.marking.sheets.intake import Intake
from jeux.marking.sheets.model import Stamp
from jeux.marking.sheets.timestamps import read_stamps

NO_NAMES = msg("No column is headed as the pupils' names."), msg("Write “Élève” above the names, or add that column.")


class Senders:
    def __init__(self, grid: Grid, answers: Collection[int], intake: Intake) -> None:
        self._first, self._email, self._stamp = map(grid.best, (Role.FIRST_NAME, Role.EMAIL, Role.STAMP))
        self._full = grid.columns(Role.FULL_NAME)
        self._last = grid.columns(Role.LAST_NAME)
        if not grid.columns(*NAMES, Role.EMAIL):
            self._full = _unlabelled_names(grid, answers, intake)
        self.columns = self._full + grid.columns(Role.FIRST_NAME, Role.LAST_NAME) + grid.columns(Role.EMAIL)
        self._groups = grid.named(*words.GROUP)
        self._stamps = {}
        if self._stamp is not None:
            self._stamps = read_stamps((row.at(self._stamp) for row in grid.body), _language(grid, self._stamp))

    def name(self, row: Row) -> str:
        full, last = _first_filled(row, self._full), _first_filled(row, self._last)
        first = "" if self._first is None else clean_name(row.at(self._first).text)
        if first:
            return join_names(first, last or full) if last or full != first else first
        return (last if full.isdigit() and last else full or last) or self.email(row)

    def email(self, row: Row) -> str:
        """Microsoft Forms writes “anonymous” when it has none."""
        address = "" if self._email is None else row.at(self._email).text.strip().lower()
        return "" if address in ("anonymous", "anonyme", "-") else address

    def group(self, row: Row) -> str:
        return _first_filled(row, self._groups)

    def stamp(self, row: Row) -> Stamp | None:
        return None if self._stamp is None else self._stamps.get(row.at(self._stamp))


def _first_filled(row: Row, columns: list[int]) -> str:
    for column in columns:
        if name := clean_name(row.at(column).text):
            return name
    return ""


def _unlabelled_names(grid: Grid, answers: Collection[int], intake: Intake) -> list[int]:
    """Return the first column of words before the answers. Of a form's several questions, none is likelier."""
    worded = [
        column
        for column in grid.columns(Role.BLANK, Role.UNKNOWN)
        if column < min(answers, default=0) and any(any(map(str.isalpha, row.at(column).text[:9])) for row in grid.body)
    ]
    if not worded or (len(worded) > 1 and grid.columns(Role.STAMP)):
        return []
    cause = msg("The pupils' names are taken from here, though the header does not say so.")
    intake.warn(grid.place(grid.header, worded[0]), cause, msg("Write “Élève” in this cell to be sure."))
    return worded[:1]


def _language(grid: Grid, stamp: int) -> Language | None:
    """The language of the program that wrote the dates, or else of the teacher."""
    label = words.STAMPS[grid.headings[stamp].number]
    if label in words.ENGLISH_STAMPS:
        return "en"
    people = {word for column in grid.columns(*NAMES) for word in fold(grid.header.at(column).text).split()}
    return "fr" if label in words.FRENCH_STAMPS or people & words.FRENCH_PEOPLE else None
