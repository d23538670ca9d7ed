"""One pupil's text: a name, then a line for each answer."""

import re
import unicodedata
from collections.abc import Container, Sequence
from dataclasses import replace
from pathlib import Path

from jeux.core.messages import msg
from jeux.core.problems import excerpt
from jeux.core.tables import Cell, Row
from jeux.core.tables.worksheets import MAX_CELL_LENGTH, check_position
from jeux.marking.sheets.batch import note_batch
from jeux.marking.sheets.headings import NAMES, ONE_RIDDLE, Role, clean_name, join_names, read_heading
from jeux.marking.sheets.intake import Intake
from jeux.marking.sheets.model import Place, Submission
from jeux.marking.sheets.name_questions import name_question

_ANSWER_LINE = re.compile(
    r"(?:[-*•] +)?(?P<label>[^0-9:]{0,30}[0-9]{1,9})"
    r"(?:(?P<mark>\s*(?:[-=]>|[)\].]\s*[:=]|[:)\]=→;\t]|\.(?![0-9])|[-–—](?!\S)|$)|[-–—,])|\s)(?P<typed>.*)"
)
_LABELLED = re.compile(r"([^:=\t]{1,40})[:=\t](.*)")


def name_from_file(path: Path) -> str:
    return clean_name(unicodedata.normalize("NFC", path.stem).removesuffix(".csv").replace("_", " ")) or path.name


def whole_name(parts: dict[Role, str]) -> str:
    return parts.get(Role.FULL_NAME) or join_names(parts.get(Role.FIRST_NAME, ""), parts.get(Role.LAST_NAME, ""))


def name_in_titles(titles: Sequence[Row]) -> str:
    """From “Nom : Léa”, in one cell or two."""
    lines = ("\t".join(cell.text.strip() for cell in row.cells if not cell.is_blank) for row in titles)
    return whole_name({role: clean_name(value) for role, value in map(_labelled, lines) if role in NAMES})


def has_answer_lines(text: str, path: Path) -> bool:
    """Not if the lines are the rows of a table that lacks a header."""
    separators = "\t;," if path.suffix.lower() in (".csv", ".tsv") else "\t"
    lines = [line.strip() for line in text.split("\n", 200)[:200] if _answer(line.strip())]
    return any(all(line.count(separator) < 2 for separator in separators) for line in lines)


def read_lines(text: str, path: Path, intake: Intake) -> list[Submission]:
    reader = _Reader(path, intake)
    lines = text.rstrip().split("\n")
    check_position(len(lines), 1)
    for number, line in enumerate(lines, 1):
        if line.strip():
            reader.read(line.strip(), Place(path, number))
    return reader.pupils


def _labelled(line: str) -> tuple[Role, str]:
    found = _LABELLED.fullmatch(line)
    if not found:
        return Role.UNKNOWN, ""
    role = read_heading(found[1]).role
    question = name_question(found[1]) if role is Role.UNKNOWN else None
    return question.role if question else role, found[2].strip()


def _answer(line: str, bank: Container[int] | None = None) -> tuple[int, str] | None:
    """With only a space after it, a number must be a riddle's: “12 novembre” is a title."""
    found = _ANSWER_LINE.fullmatch(line[:MAX_CELL_LENGTH])
    if not found or (heading := read_heading(found["label"].lstrip("(["))).role not in ONE_RIDDLE:
        return None
    if bank is not None and found["mark"] is None and found["label"].isdigit() and heading.number not in bank:
        return None
    return heading.number, found["typed"].strip()


class _Reader:
    def __init__(self, path: Path, intake: Intake) -> None:
        self.pupils = [Submission(name_from_file(path), Place(path))]
        self._intake = intake
        self._names: dict[Role, str] = {}
        self._start = 0
        self._answered = False

    def read(self, line: str, place: Place) -> None:
        role, value = _labelled(line)
        if role in NAMES:
            self._name(role, clean_name(value), place)
        elif answer := _answer(line, self._intake.keys):
            self._answered = True
            if self._intake.wants(answer[0], place):
                entry = self._intake.entry(answer[0], Cell(answer[1]), lambda: place)
                self.pupils.append(replace(self.pupils[-1], place=place, entries=[entry]))
        elif note_batch(line, place, self._intake):
            pass
        elif role is Role.UNKNOWN or role is Role.BLANK or (role in (Role.ANSWER, Role.RIDDLE) and value):
            self._stray(line, place)

    def _name(self, role: Role, name: str, place: Place) -> None:
        """A name after answers starts another pupil's, unless it signs the only ones."""
        if self._answered and self._names:
            self._names, self._answered = {}, False
            self.pupils.append(Submission("", place))
            self._start = len(self.pupils) - 1
        self._names[role] = name
        for submission in self.pupils[self._start :]:
            submission.name = whole_name(self._names) or submission.name or name_from_file(place.path)

    def _stray(self, line: str, place: Place) -> None:
        fix = msg("Write each answer on one line, after its riddle's number, as in “201 : 12”.")
        entries = self.pupils[-1].entries
        awaited = bool(entries) and not entries[-1].typed
        if self._answered and not line.startswith("#") and (awaited or re.search("[0-9]", line)):
            self._intake.refuse(place, msg("“{text}” belongs to no riddle.", text=excerpt(line)), fix)
        elif any(map(str.isalnum, line)):
            self._intake.warn(place, msg("“{text}” is no answer, and is left out.", text=excerpt(line)), fix)
