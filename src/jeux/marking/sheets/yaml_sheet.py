"""One pupil's YAML, or a list of them."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from jeux.core.messages import msg
from jeux.core.problems import Where, excerpt, nearest_line
from jeux.core.tables import Cell
from jeux.core.yaml_files import YamlDocument, read_yaml
from jeux.marking.sheets.batch import note_batch
from jeux.marking.sheets.headings import NAMES, ONE_RIDDLE, Role, clean_name, read_heading
from jeux.marking.sheets.intake import Intake
from jeux.marking.sheets.model import Place, Submission
from jeux.marking.sheets.one_pupil import name_from_file, whole_name

_NULLS = ("~", "null", "Null", "NULL")
_FIX = msg("Under “answers:”, write one line for each riddle, as in “201: 12”.")


def read_yaml_sheet(path: Path, intake: Intake) -> list[Submission]:
    document = read_yaml(path)
    intake.problems += document.problems
    intake.warnings += document.warnings
    reader = _Reader(document, intake)
    if isinstance(document.data, list):
        return [found for index, data in enumerate(document.data) for found in reader.pupil(data, (index,))]
    return list(reader.pupil(document.data, ()))


class _Reader:
    def __init__(self, document: YamlDocument, intake: Intake) -> None:
        self._document = document
        self._intake = intake

    def pupil(self, data: Any, where: Where) -> Iterator[Submission]:
        if not isinstance(data, dict):
            self._intake.refuse(self._place(where), msg("These are not a pupil's answers."), _FIX)
            return
        names = {role: clean_name(text) for role, text in _by_role(data).items() if isinstance(text, str)}
        name = whole_name(names) or name_from_file(self._document.path)
        for label, value, at in self._answers(data, where):
            heading, typed, place = read_heading(label), _typed(value), self._place(at)
            if heading.role not in ONE_RIDDLE:
                self._intake.refuse(place, msg("“{text}” is no riddle's number.", text=excerpt(label)), _FIX)
            elif typed is None:
                self._intake.refuse(place, msg("This answer is not plain text."), msg("Put it in quotes."))
            elif self._intake.wants(heading.number, place):
                entry = self._intake.entry(heading.number, Cell(typed), partial(self._place, at))
                yield Submission(name, place, [entry])

    def _answers(self, data: dict[str, Any], where: Where) -> Iterator[tuple[str, Any, Where]]:
        """Each riddle's label and answer, beside the name or under “answers”."""
        for key, value in data.items():
            role = read_heading(key).role
            if role in ONE_RIDDLE:
                yield key, value, (*where, key)
            elif isinstance(value, str) and note_batch(f"{key}: {value}", self._place((*where, key)), self._intake):
                continue
            elif role in (Role.ANSWER, Role.RIDDLE):
                yield from self._listed(value, (*where, key))
            elif role is Role.UNKNOWN or (role in NAMES and not isinstance(value, str)):
                cause = msg("“{text}” is no answer, and is left out.", text=excerpt(key))
                self._intake.warn(self._place((*where, key)), cause, _FIX)

    def _listed(self, answers: Any, where: Where) -> Iterator[tuple[str, Any, Where]]:
        items = enumerate(answers) if isinstance(answers, list) else [(None, answers or {})]
        for index, item in items:
            at = where if index is None else (*where, index)
            if not isinstance(item, dict):
                self._intake.refuse(self._place(at), msg("This answer has no riddle's number."), _FIX)
            elif Role.RIDDLE in (fields := _by_role(item)):
                yield str(fields[Role.RIDDLE]), fields.get(Role.ANSWER, "" if len(item) == 1 else None), at
            else:
                yield from ((key, value, (*at, key)) for key, value in item.items())

    def _place(self, where: Where) -> Place:
        return Place(self._document.path, nearest_line(self._document.lines, where))


def _by_role(data: dict[str, Any]) -> dict[Role, Any]:
    return {read_heading(key).role: value for key, value in data.items()}


def _typed(value: Any) -> str | None:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return " ; ".join(value)
    if isinstance(value, str):
        return "" if value in _NULLS else value
    return None
