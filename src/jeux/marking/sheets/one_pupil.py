"""This module reads sheets that come one pupil at a time, as text or YAML: a name, then a line for each answer."""

import re
import unicodedata
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from jeux.core.messages import msg
from jeux.core.problems import Where, excerpt, nearest_line
from jeux.core.tables import MAX_CELL_LENGTH, Cell, Row, check_position
from jeux.core.yaml_files import YamlDocument, read_yaml
from jeux.marking.sheets.headings import NAMES, ONE_RIDDLE, Column, clean_name, join_names, name_question, read_heading
from jeux.marking.sheets.submissions import FilePlace, Reading, Submission

_ANSWER_LINE = re.compile(
    r"(?:[-*•] +)?(?P<label>[^0-9:]{0,30}[0-9]{1,9})"
    r"(?:(?P<mark>\s*(?:[-=]>|[)\].]\s*[:=]|[:)\]=→;\t]|\.(?![0-9])|[-–—](?!\S)|$)|[-–—,])|\s)(?P<typed>.*)"
)
_LABELLED = re.compile(r"([^:=\t]{1,40})[:=\t](.*)")

_NULLS = ("~", "null", "Null", "NULL")
_ONE_LINE_EACH = msg("Under “answers:”, write one line for each riddle, as in “201: 12”.")


def read_lines(text: str, path: Path, reading: Reading) -> list[Submission]:
    """Reads a text of lines such as “Nom : Léa” and “201 : 12”."""
    reader = _LinesReader(path, reading)
    lines = text.rstrip().split("\n")
    check_position(len(lines), 1)
    for number, line in enumerate(lines, 1):
        if line.strip():
            reader.read(line.strip(), FilePlace(path, number))
    return reader.pupils


def read_yaml_sheet(path: Path, reading: Reading) -> list[Submission]:
    """Reads one pupil's YAML, or a list of pupils."""
    document = read_yaml(path)
    reading.problems += document.problems
    reading.warnings += document.warnings
    reader = _YamlReader(document, reading)
    if isinstance(document.data, list):
        return [found for index, data in enumerate(document.data) for found in reader.pupil(data, (index,))]
    return list(reader.pupil(document.data, ()))


def has_answer_lines(text: str, path: Path) -> bool:
    """Returns whether some lines are like “201 : 12”, and are not the rows of a table that lacks a header."""
    separators = "\t;," if path.suffix.lower() in (".csv", ".tsv") else "\t"
    lines = [line.strip() for line in text.split("\n", 200)[:200] if _answer(line.strip())]
    return any(all(line.count(separator) < 2 for separator in separators) for line in lines)


def name_from_file(path: Path) -> str:
    """Returns the file's name as a pupil's, for a sheet that has none inside."""
    return clean_name(unicodedata.normalize("NFC", path.stem).removesuffix(".csv").replace("_", " ")) or path.name


def name_in_titles(titles: Sequence[Row]) -> str:
    """Returns the name that a title such as “Nom : Léa” gives, in one cell or two."""
    lines = ("\t".join(cell.text.strip() for cell in row.cells if not cell.is_blank) for row in titles)
    return _whole_name({role: clean_name(value) for role, value in map(_labelled, lines) if role in NAMES})


def _whole_name(parts: dict[Column, str]) -> str:
    return parts.get(Column.FULL_NAME) or join_names(parts.get(Column.FIRST_NAME, ""), parts.get(Column.LAST_NAME, ""))


def _labelled(line: str) -> tuple[Column, str]:
    found = _LABELLED.fullmatch(line)
    if not found:
        return Column.UNKNOWN, ""
    role = read_heading(found[1]).role
    question = name_question(found[1]) if role is Column.UNKNOWN else None
    return question.role if question else role, found[2].strip()


def _answer(line: str, bank: Container[int] | None = None) -> tuple[int, str] | None:
    """Returns a line's riddle and answer, or None. Before a mere space, as in “12 mai”, a number must be in `bank`."""
    found = _ANSWER_LINE.fullmatch(line[:MAX_CELL_LENGTH])
    if not found or (heading := read_heading(found["label"].lstrip("(["))).role not in ONE_RIDDLE:
        return None
    if bank is not None and found["mark"] is None and found["label"].isdigit() and heading.number not in bank:
        return None
    return heading.number, found["typed"].strip()


class _LinesReader:
    def __init__(self, path: Path, reading: Reading) -> None:
        self.pupils = [Submission(name_from_file(path), FilePlace(path))]
        self._reading = reading
        self._names: dict[Column, str] = {}
        self._start = 0
        self._answered = False

    def read(self, line: str, place: FilePlace) -> None:
        role, value = _labelled(line)
        if role in NAMES:
            self._name(role, clean_name(value), place)
        elif answer := _answer(line, self._reading.kinds):
            self._answered = True
            if self._reading.wants(answer[0], place):
                entry = self._reading.entry(answer[0], Cell(answer[1]), lambda: place)
                self.pupils.append(replace(self.pupils[-1], place=place, entries=[entry]))
        elif self._reading.note_batch(line, place):
            pass
        elif role is Column.UNKNOWN or role is Column.BLANK or (role in (Column.ANSWER, Column.RIDDLE) and value):
            self._stray(line, place)

    def _name(self, role: Column, name: str, place: FilePlace) -> None:
        """Notes a name. One that follows answers starts another pupil's, unless it signs the only ones."""
        if self._answered and self._names:
            self._names, self._answered = {}, False
            self.pupils.append(Submission("", place))
            self._start = len(self.pupils) - 1
        self._names[role] = name
        for submission in self.pupils[self._start :]:
            submission.name = _whole_name(self._names) or submission.name or name_from_file(place.path)

    def _stray(self, line: str, place: FilePlace) -> None:
        fix = msg("Write each answer on one line, after its riddle's number, as in “201 : 12”.")
        entries = self.pupils[-1].entries
        awaited = bool(entries) and not entries[-1].typed
        if self._answered and not line.startswith("#") and (awaited or re.search("[0-9]", line)):
            self._reading.refuse(place, msg("“{text}” belongs to no riddle.", text=excerpt(line)), fix)
        elif any(map(str.isalnum, line)):
            self._reading.warn(place, msg("“{text}” is no answer, and is left out.", text=excerpt(line)), fix)


class _YamlReader:
    def __init__(self, document: YamlDocument, reading: Reading) -> None:
        self._document = document
        self._reading = reading

    def pupil(self, data: Any, where: Where) -> Iterator[Submission]:
        if not isinstance(data, dict):
            self._reading.refuse(self._place(where), msg("These are not a pupil's answers."), _ONE_LINE_EACH)
            return
        names = {role: clean_name(text) for role, text in _by_role(data).items() if isinstance(text, str)}
        name = _whole_name(names) or name_from_file(self._document.path)
        for label, value, at in self._answers(data, where):
            heading, typed, place = read_heading(label), _typed(value), self._place(at)
            if heading.role not in ONE_RIDDLE:
                self._reading.refuse(place, msg("“{text}” is no riddle's number.", text=excerpt(label)), _ONE_LINE_EACH)
            elif typed is None:
                self._reading.refuse(place, msg("This answer is not plain text."), msg("Put it in quotes."))
            elif self._reading.wants(heading.number, place):
                entry = self._reading.entry(heading.number, Cell(typed), partial(self._place, at))
                yield Submission(name, place, [entry])

    def _answers(self, data: dict[str, Any], where: Where) -> Iterator[tuple[str, Any, Where]]:
        """Yields each riddle's label and answer, beside the name or under “answers”."""
        for key, value in data.items():
            role = read_heading(key).role
            if role in ONE_RIDDLE:
                yield key, value, (*where, key)
            elif isinstance(value, str) and self._reading.note_batch(f"{key}: {value}", self._place((*where, key))):
                continue
            elif role in (Column.ANSWER, Column.RIDDLE):
                yield from self._listed(value, (*where, key))
            elif role is Column.UNKNOWN or (role in NAMES and not isinstance(value, str)):
                cause = msg("“{text}” is no answer, and is left out.", text=excerpt(key))
                self._reading.warn(self._place((*where, key)), cause, _ONE_LINE_EACH)

    def _listed(self, answers: Any, where: Where) -> Iterator[tuple[str, Any, Where]]:
        items = enumerate(answers) if isinstance(answers, list) else [(None, answers or {})]
        for index, item in items:
            at = where if index is None else (*where, index)
            if not isinstance(item, dict):
                self._reading.refuse(self._place(at), msg("This answer has no riddle's number."), _ONE_LINE_EACH)
            elif Column.RIDDLE in (fields := _by_role(item)):
                yield str(fields[Column.RIDDLE]), fields.get(Column.ANSWER, "" if len(item) == 1 else None), at
            else:
                yield from ((key, value, (*at, key)) for key, value in item.items())

    def _place(self, where: Where) -> FilePlace:
        return FilePlace(self._document.path, nearest_line(self._document.lines, where))


def _by_role(data: dict[str, Any]) -> dict[Column, Any]:
    return {read_heading(key).role: value for key, value in data.items()}


def _typed(value: Any) -> str | None:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return " ; ".join(value)
    if isinstance(value, str):
        return "" if value in _NULLS else value
    return None
