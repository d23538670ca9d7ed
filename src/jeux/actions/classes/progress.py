"""This module reads how a class is doing, writes its report or its marks, and moves a pupil up or down."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path

from jeux.actions.classes import describe_class
from jeux.actions.classes.pupils import change_pupil, find_pupil, listed_pupil
from jeux.classroom.class_file import ClassFile
from jeux.classroom.gradebook import read_gradebook
from jeux.classroom.marks import USUAL_SCALE, Mark, MarkTable, as_written, mark_table
from jeux.classroom.progress import (
    KIND_NAMES,
    RULE,
    STRAND_NAMES,
    TOPIC_RULE,
    DatedRound,
    Dates,
    Progress,
    PupilProgress,
    Suggestion,
    Tallies,
    Tally,
    suggestions,
)
from jeux.classroom.pupils import Pupil
from jeux.core.disk import refuse_to_overwrite, require_ending, write_together
from jeux.core.messages import Language, Message, msg, render
from jeux.core.problems import InputError, Problem, StaleError, excerpt
from jeux.core.tables.export import CellValue, Chart, NewWorksheet, as_csv, as_xlsx
from jeux.core.tables.table_files import read_tables
from jeux.printing.documents.progress_report import is_a_progress_report, progress_report, replaced_characters
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import print_documents
from jeux.riddles.topics import all_topics

_Row = Sequence[CellValue | Message]
_PUPIL, _LEVEL, _STRAND, _TOPIC = msg("Pupil"), msg("Level"), msg("Strand"), msg("Topic")
_MARKS_HEADING = re.compile(r"(?:Manche|Round) \d+ .* \d+|(?:Moyenne sur|Average out of) \d+")
_APART = (msg("Points"), msg("Bonus"))
_ROUND = (msg("Round"), msg("Date"), msg("Kind of round"))
_AGES = (msg("Age"), msg("Age to try"))
_SHARE = msg("Right out of given")
_COUNTS = (
    *(msg("Right"), msg("Given"), _SHARE, msg("Wrong")),
    *(msg("Blank"), msg("To review"), msg("Not marked"), msg("Absences")),
)


@dataclass(frozen=True)
class ProgressFiles:
    """A report was written to these files. `pages` counts those of the PDF, if there is one."""

    paths: tuple[Path, ...]
    pages: int
    warnings: tuple[Problem, ...]


@dataclass(frozen=True)
class ProgressOverview:
    """An overview has the `progress` of a class or of one pupil between two dates, and who might change level.

    `classmates` are all the pupils between those dates. `has_rounds` says whether the class has any, at any date.
    """

    progress: Progress
    suggestions: Sequence[Suggestion]
    classmates: Sequence[PupilProgress]
    has_rounds: bool


def class_progress(
    file: ClassFile, dates: Dates | None = None, names: Iterable[str] = (), rounds: Collection[int] = ()
) -> Progress:
    """Returns the progress of the whole class or of the pupils who are named, in all rounds or in those numbered."""
    progress = Progress(describe_class(file).name, read_gradebook(file))
    numbers = [held.number for held in progress.tallies.by_round if held.number] if rounds else []
    if unknown := [number for number in rounds if number not in numbers]:
        fix = msg("Choose among: {choices}.", choices=tuple(numbers)) if numbers else msg("Print a round first.")
        raise InputError(Problem(msg("The class has no round {number}.", number=unknown[0]), fix))
    known = [each.listed or Pupil(each.id, each.name, level=0) for each in progress.pupils]
    if named := [find_pupil(known, name).id for name in names]:
        progress = progress.only(named)
    return (progress.in_rounds(rounds) if rounds else progress).between(dates or Dates())


def progress_overview(file: ClassFile | None, dates: Dates, pupil: int | None = None) -> ProgressOverview | None:
    """Returns the overview of a class, which may have no file yet, or of one pupil. Returns None if they are gone."""
    everyone = class_progress(file) if file else Progress("", ())
    chosen = everyone if pupil is None else everyone.only([pupil])
    if pupil is not None and not chosen.pupils:
        return None
    progress = chosen.between(dates)
    return ProgressOverview(
        progress, suggestions(progress), everyone.between(dates).pupils, bool(everyone.tallies.parts)
    )


def read_dates(first: str | None, last: str | None) -> Dates:
    """Reads a first and a last day. The year must come first, since 03/04 is in March for some and April for others."""
    dates = Dates(_day(first), _day(last))
    if dates.first and dates.last and dates.first > dates.last:
        cause = msg("The first day, {first}, is after the last, {last}.", first=str(dates.first), last=str(dates.last))
        raise InputError(Problem(cause, msg("Swap the two dates.")))
    return dates


def move_to_level(
    file: ClassFile, pupil: int, level: int, age: int | None = None, *, seen: int, seen_age: int | None = None
) -> Pupil:
    """Gives a pupil another level or age. Raises `StaleError` if they are gone, or are no longer as they were seen."""
    found = listed_pupil(file, pupil)
    if found is None or (found.level, found.age) not in ((seen, seen_age), (level, age)):
        raise StaleError
    return change_pupil(file, found, found.with_settings(level=level, age=age))


def class_marks(progress: Progress, out_of: int = USUAL_SCALE) -> MarkTable:
    """Returns the marks of each round that is marked. Raises `InputError` if none is."""
    if not (table := mark_table(progress, out_of)).rounds:
        cause = msg("No marked round gives marks yet.")
        raise InputError(Problem(cause, msg("Mark a round first, or choose other dates or rounds.")))
    return table


def marks_as_csv(table: MarkTable, language: Language) -> bytes:
    """Returns the names, a column of marks for each round and, if there are several, their average."""

    def cell(mark: Mark) -> CellValue:
        return mark if isinstance(mark, Decimal) else as_written(mark)

    headings = [_PUPIL]
    headings += (
        msg("Round {number} ({day}) out of {out_of}", number=held.number or 0, day=str(held.day), out_of=table.out_of)
        for held in table.rounds
    )
    averaged = len(table.rounds) > 1
    headings += [msg("Average out of {out_of}", out_of=table.out_of)] * averaged
    rows = ([each.name, *map(cell, each.marks), *[cell(each.average)] * averaged] for each in table.pupils)
    return as_csv(NewWorksheet("", [[heading.render(language) for heading in headings], *rows]))


def topic_name(topic: str, language: Language) -> str:
    """Returns a topic's French name, or its key, which is English."""
    return all_topics()[topic].name if language == "fr" else topic


def write_progress(
    progress: Progress,
    paths: Sequence[Path],
    options: PrintOptions,
    language: Language = "en",
    out_of: int = USUAL_SCALE,
) -> ProgressFiles:
    """Writes all these files or none. Each ends in .xlsx, in .pdf, which is French, or in .csv, which has the marks.

    No file is replaced but an earlier report.
    """
    for path in paths:
        require_ending(path, (".xlsx", ".pdf", ".csv"))
        if os.path.lexists(path) and not (path.is_file() and _is_a_report(path)):
            refuse_to_overwrite(path)
    if not progress.tallies.parts:
        cause = msg("There is no round to report on.")
        raise InputError(Problem(cause, msg("Choose other dates, or come back after a round.")))
    contents = {path: marks_as_csv(class_marks(progress, out_of), language) for path in paths if is_for_marks(path)}
    pages, warnings = 0, []
    if pdfs := list(filter(_is_pdf, paths)):
        (printed,) = print_documents([progress_report(progress, low_ink=options.low_ink)], options.paper)
        contents |= dict.fromkeys(pdfs, printed.pdf)
        pages, warnings = len(printed.sheets.pages), replaced_characters(progress)
    write_together(contents | {path: progress_workbook(progress, language) for path in paths if path not in contents})
    return ProgressFiles(tuple(dict.fromkeys(paths)), pages, tuple(warnings))


def progress_workbook(progress: Progress, language: Language) -> bytes:
    """Returns the report as an xlsx, with its charts."""
    return as_xlsx(_worksheets(progress, language))


def is_for_marks(path: Path) -> bool:
    """Returns whether a report in this file is the marks alone."""
    return path.suffix.lower() == ".csv"


def _day(typed: str | None) -> date | None:
    if not typed or not typed.strip():
        return None
    cause = msg("“{text}” is not read as a date.", text=excerpt(typed))
    if re.fullmatch(r"[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}", typed.strip()):
        with suppress(ValueError):
            return datetime.strptime(typed.strip(), "%Y-%m-%d").date()
        cause = msg("The calendar has no day {text}.", text=typed.strip())
    raise InputError(Problem(cause, msg("Write the year, the month, then the day: 2027-01-12.")))


def _is_pdf(path: Path) -> bool:
    return path.suffix.lower() == ".pdf"


def _is_a_report(path: Path) -> bool:
    """Returns whether the file is an earlier report. A workbook with an added worksheet or column is no longer one."""
    if _is_pdf(path):
        return is_a_progress_report(path)
    try:
        found = [[cell.text for cell in worksheet.rows[0].cells] for worksheet in read_tables(path)]
    except (InputError, IndexError):
        return False
    if is_for_marks(path):
        return len(found[0]) > 1 and all(_MARKS_HEADING.fullmatch(" ".join(text.split())) for text in found[0][1:])
    ours = ([list(each.rows[0]) for each in _worksheets(Progress("", ()), language)] for language in ("en", "fr"))
    return any(found[:-1] == headings[:-1] for headings in ours)  # the last sheet begins with the class's name


def _worksheets(progress: Progress, language: Language) -> list[NewWorksheet]:
    def worksheet(name: Message, headings: _Row, rows: Iterable[_Row], *, charted: bool = False) -> NewWorksheet:
        cells = [[c.render(language) if isinstance(c, Message) else c for c in row] for row in (headings, *rows)]
        chart = Chart(column=headings.index(_SHARE)) if charted else None
        return NewWorksheet(name.render(language), cells, chart=chart)

    tallies, pupils = progress.tallies, progress.pupils
    totals = [(p.name, p.level, *_counts(p.tallies.total), *_apart(p.tallies.total)) for p in pupils]
    changes = [
        (
            s.pupil.name,
            s.pupil.level,
            s.level,
            s.tally.right,
            s.tally.given,
            s.tally.blank,
            render(s.round_names, language),
            s.pupil.age,
            s.age,
        )
        for s in suggestions(progress)
    ]
    about = [
        (msg("Class"), progress.class_name),
        (msg("First day"), progress.dates.first or min((held.day for held in tallies.by_round), default=None)),
        (msg("Last day"), progress.dates.last or max((held.day for held in tallies.by_round), default=None)),
        *zip((*_COUNTS, *_APART), (*_counts(tallies.total), *_apart(tallies.total)), strict=True),
        (msg("Level changes"), RULE),
        (msg("To work on"), TOPIC_RULE),
    ]
    return [
        worksheet(msg("By round"), (*_ROUND, *_COUNTS, *_APART), _round_rows(tallies), charted=True),
        worksheet(msg("By level"), (_LEVEL, *_COUNTS), _level_rows(tallies), charted=True),
        worksheet(msg("By strand"), (_STRAND, *_COUNTS), _strand_rows(tallies), charted=True),
        worksheet(msg("By topic"), (_TOPIC, *_COUNTS, msg("To work on")), _topic_rows(tallies, language), charted=True),
        worksheet(msg("By pupil"), (_PUPIL, _LEVEL, *_COUNTS, *_APART), totals),
        worksheet(
            msg("Pupils by round"),
            (_PUPIL, *_ROUND, *_COUNTS, *_APART),
            ((p.name, *row) for p in pupils for row in _round_rows(p.tallies)),
        ),
        worksheet(
            msg("Pupils by level"),
            (_PUPIL, _LEVEL, *_COUNTS),
            ((p.name, *row) for p in pupils for row in _level_rows(p.tallies)),
        ),
        worksheet(
            msg("Pupils by strand"),
            (_PUPIL, _STRAND, *_COUNTS),
            ((p.name, *row) for p in pupils for row in _strand_rows(p.tallies)),
        ),
        worksheet(
            msg("Pupils by topic"),
            (_PUPIL, _TOPIC, *_COUNTS, msg("To work on")),
            ((p.name, *row) for p in pupils for row in _topic_rows(p.tallies, language)),
        ),
        worksheet(
            msg("Level changes"),
            (_PUPIL, _LEVEL, msg("Level to try"), msg("Right"), msg("Given"), msg("Blank"), msg("Rounds"), *_AGES),
            changes,
        ),
        worksheet(msg("Summary"), about[0], about[1:]),
    ]


def _round_rows(tallies: Tallies) -> Iterator[_Row]:
    return ((*_round_cells(held), *_counts(tally), *_apart(tally)) for held, tally in tallies.by_round.items())


def _round_cells(held: DatedRound) -> _Row:
    return held.number, held.day, KIND_NAMES[held.kind]


def _level_rows(tallies: Tallies) -> Iterator[_Row]:
    return ((level, *_counts(tally)) for level, tally in tallies.by_level.items())


def _strand_rows(tallies: Tallies) -> Iterator[_Row]:
    return ((STRAND_NAMES[strand], *_counts(tally)) for strand, tally in tallies.by_strand.items())


def _topic_rows(tallies: Tallies, language: Language) -> Iterator[_Row]:
    for topic, tally in tallies.by_topic.items():
        yield topic_name(topic, language), *_counts(tally), msg("yes") if topic in tallies.to_work_on else None


def _apart(tally: Tally) -> _Row:
    return tally.points, tally.bonus


def _counts(tally: Tally) -> _Row:
    """Returns a tally's cells. Where nothing is marked the share is empty, so that no average takes it for a zero."""
    share = tally.right / tally.given if tally.given else None
    return tally.right, tally.given, share, tally.wrong, tally.blank, tally.review, tally.unmarked, tally.absent
