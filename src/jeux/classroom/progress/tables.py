"""A class's progress as tables, for a spreadsheet."""

from collections.abc import Iterable, Iterator, Sequence

from jeux.classroom.progress.levels import RULE, suggestions
from jeux.classroom.progress.model import DatedRound, Progress, Record, Tally
from jeux.core.messages import Language, Message, msg, render
from jeux.core.strands import STRANDS
from jeux.core.tables.export import CellValue, Chart, NewWorksheet

STRAND_NAMES = {**STRANDS, "": msg("other")}
KIND_NAMES = {"class": msg("whole class"), "sheets": msg("marked sheets"), "game": msg("game")}

_Row = Sequence[CellValue | Message]
_PUPIL, _LEVEL, _STRAND = msg("Pupil"), msg("Level"), msg("Strand")
_APART = (msg("Points"), msg("Bonus"))
_ROUND = (msg("Round"), msg("Date"), msg("Kind of round"))
_SHARE = msg("Right out of given")
_COUNTS = (
    *(msg("Right"), msg("Given"), _SHARE, msg("Wrong")),
    *(msg("Blank"), msg("To review"), msg("Not marked"), msg("Absences")),
)


def progress_tables(progress: Progress, language: Language) -> list[NewWorksheet]:
    def table(name: Message, headings: _Row, rows: Iterable[_Row], *, charted: bool = False) -> NewWorksheet:
        cells = [[c.render(language) if isinstance(c, Message) else c for c in row] for row in (headings, *rows)]
        chart = Chart(column=headings.index(_SHARE)) if charted else None
        return NewWorksheet(name.render(language), cells, chart=chart)

    record, pupils = progress.record, progress.pupils
    totals = [(p.name, p.level, *_counts(p.record.total), *_apart(p.record.total)) for p in pupils]
    changes = [
        (
            s.pupil.name,
            s.pupil.level,
            s.level,
            s.tally.right,
            s.tally.given,
            s.tally.blank,
            render(s.round_names, language),
        )
        for s in suggestions(progress)
    ]
    about = [
        (msg("Class"), progress.class_name),
        (msg("First day"), progress.dates.first or min((held.day for held in record.by_round), default=None)),
        (msg("Last day"), progress.dates.last or max((held.day for held in record.by_round), default=None)),
        *zip((*_COUNTS, *_APART), (*_counts(record.total), *_apart(record.total)), strict=True),
        (msg("Level changes"), RULE),
    ]
    return [
        table(msg("By round"), (*_ROUND, *_COUNTS, *_APART), _rounds(record), charted=True),
        table(msg("By level"), (_LEVEL, *_COUNTS), _levels(record), charted=True),
        table(msg("By strand"), (_STRAND, *_COUNTS), _strands(record), charted=True),
        table(msg("By pupil"), (_PUPIL, _LEVEL, *_COUNTS, *_APART), totals),
        table(
            msg("Pupils by round"),
            (_PUPIL, *_ROUND, *_COUNTS, *_APART),
            ((p.name, *row) for p in pupils for row in _rounds(p.record)),
        ),
        table(
            msg("Pupils by level"),
            (_PUPIL, _LEVEL, *_COUNTS),
            ((p.name, *row) for p in pupils for row in _levels(p.record)),
        ),
        table(
            msg("Pupils by strand"),
            (_PUPIL, _STRAND, *_COUNTS),
            ((p.name, *row) for p in pupils for row in _strands(p.record)),
        ),
        table(
            msg("Level changes"),
            (_PUPIL, _LEVEL, msg("Level to try"), msg("Right"), msg("Given"), msg("Blank"), msg("Rounds")),
            changes,
        ),
        table(msg("Summary"), about[0], about[1:]),
    ]


def _rounds(record: Record) -> Iterator[_Row]:
    return ((*_round(held), *_counts(tally), *_apart(tally)) for held, tally in record.by_round.items())


def _round(held: DatedRound) -> _Row:
    return held.number, held.day, KIND_NAMES[held.kind]


def _levels(record: Record) -> Iterator[_Row]:
    return ((level, *_counts(tally)) for level, tally in record.by_level.items())


def _strands(record: Record) -> Iterator[_Row]:
    return ((STRAND_NAMES[strand], *_counts(tally)) for strand, tally in record.by_strand.items())


def _apart(tally: Tally) -> _Row:
    return tally.points, tally.bonus


def _counts(tally: Tally) -> _Row:
    """Where nothing is marked the share is empty, so that no average takes it for a zero."""
    share = tally.right / tally.given if tally.given else None
    return tally.right, tally.given, share, tally.wrong, tally.blank, tally.review, tally.unmarked, tally.absent
