"""This module writes the files that go with marking: a report of results, slips, and an empty sheet for answers."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from jeux.actions.banks import refuse_unknown, require_levels, sound_bank
from jeux.classroom.rounds import ClassRound
from jeux.core.disk import refuse_to_overwrite, refuse_to_overwrite_among, require_ending, write_together
from jeux.core.messages import Language, Message, msg
from jeux.core.problems import InputError, Problem
from jeux.core.skills import SKILL_NAMES, Skill
from jeux.core.tables.export import NewWorksheet, as_csv, as_xlsx
from jeux.core.tables.table_files import read_tables
from jeux.marking.results import Missed, PupilResult, most_missed
from jeux.marking.verdicts import VERDICT_NAMES, Verdict
from jeux.printing.options import PrintOptions
from jeux.riddles.bank import Selection
from jeux.riddles.batches import batch_code

_REPORT_ENDINGS = (".xlsx", ".csv", ".pdf")
_ENTRY_ROWS = 40
_MOST_MISSED_SHOWN = 5


@dataclass(frozen=True)
class Slips:
    """This PDF of slips is true only while `results` are still the round's."""

    results: Sequence[PupilResult]
    path: Path
    warnings: Sequence[Problem]


def check_report_path(path: Path, sheets: Iterable[Path] = ()) -> None:
    """Refuses a path that a report may not take. Call it before marking, so that no typing is lost."""
    require_ending(path, _REPORT_ENDINGS)
    refuse_to_overwrite_among(path, sheets)
    if path.suffix.lower() != ".pdf" and path.is_file() and not _is_a_report(path):
        refuse_to_overwrite(path)


def write_report(
    path: Path, pupils: Sequence[PupilResult], options: PrintOptions, language: Language = "en"
) -> list[Problem]:
    """Writes xlsx, CSV or a PDF of slips, by the path's ending, and returns warnings. Slips are always in French."""
    require_ending(path, _REPORT_ENDINGS)
    if path.suffix.lower() != ".pdf":
        worksheets = _report_worksheets(pupils, language)
        write_together({path: as_csv(worksheets[0]) if path.suffix.lower() == ".csv" else as_xlsx(worksheets)})
        return []
    from jeux.printing.documents.slips import replaced_characters, slips
    from jeux.printing.print_job import print_documents

    (printed,) = print_documents([slips(pupils, low_ink=options.low_ink)], options.paper)
    write_together({path: printed.pdf})
    return replaced_characters(pupils)


def write_round_slips(folder: Path, held: ClassRound, options: PrintOptions) -> Slips:
    """Prints a slip for each sheet of the round that has a verdict."""
    if not (results := marked_results(held)):
        raise InputError(Problem(msg("No sheet is marked yet."), msg("Mark at least one in the grid.")))
    path = folder / f"manche-{held.number}-billets.pdf"
    return Slips(results, path, write_report(path, results, options, "fr"))


def marked_results(held: ClassRound) -> list[PupilResult]:
    """Returns the results of the pupils who were present, and have at least one verdict."""
    return [sheet.result for sheet in held.present if sheet.result.answers]


def hardest_riddles(pupils: Sequence[PupilResult]) -> list[Missed]:
    """Returns the few riddles that were missed most, which the teacher may want to go over."""
    return most_missed(pupils)[:_MOST_MISSED_SHOWN]


def write_entry_sheet(
    path: Path,
    *,
    banks: Iterable[str | Path] = (),
    levels: Collection[int] = (),
    riddles: Sequence[int] = (),
    deck: int = 1,
    batch: str | None = None,
    language: Language = "en",
) -> list[int]:
    """Writes a column for each of `riddles` or, without any, for that deck of `levels`. Returns their numbers."""
    require_ending(path, (".xlsx",))
    refuse_to_overwrite(path)
    require_levels(loaded := sound_bank(banks), levels, deck)
    refuse_unknown(riddles, known := loaded.known)
    numbers = list(riddles) or [n for n, riddle in known.items() if Selection(levels, deck=deck).holds(riddle)]
    write_together({path: as_xlsx([_entry_worksheet(numbers, batch_code(batch) if batch else "", language)])})
    return numbers


def _is_a_report(path: Path) -> bool:
    """Returns whether the file is an earlier report, which may be replaced, unlike a sheet of answers."""
    try:
        found = [cell.text for cell in read_tables(path)[0].rows[0].cells[:3]]
    except (InputError, IndexError):
        return False
    ours = (_report_worksheets([], language)[0].rows[0] for language in ("en", "fr"))
    return any(found in ([pupil, right, given], [pupil, right, answered]) for pupil, right, given, answered, *_ in ours)


def _report_worksheets(pupils: Sequence[PupilResult], language: Language) -> list[NewWorksheet]:
    """Returns the report's worksheets. The first has a row for each pupil, and stands on its own."""
    answers = [
        (pupil.name, a.riddle.number, a.typed, str(a.riddle.answer), VERDICT_NAMES[a.verdict], a.judgement.reason)
        for pupil in pupils
        for a in pupil.answers
    ]
    missed = [
        (each.riddle.number, each.riddle.title, each.wrong, each.blank, each.given, each.commonest, each.times)
        for each in most_missed(pupils)
    ]
    answer_headings = (msg("Pupil"), msg("Riddle"), msg("Answer"), msg("Key"), msg("Verdict"), msg("Reason"))
    missed_headings = (
        msg("Riddle"),
        msg("Title"),
        msg("Wrong"),
        msg("Blank"),
        msg("Given"),
        msg("Commonest mistake"),
        msg("Times"),
    )
    return [
        _worksheet(msg("Results"), _by_pupil(pupils), language),
        _worksheet(msg("Answers"), [answer_headings, *answers], language),
        _worksheet(msg("Most missed"), [missed_headings, *missed], language),
    ]


def _by_pupil(pupils: Sequence[PupilResult]) -> list[Sequence[Message | str | int]]:
    """Returns the pupils' rows. An answer follows its verdict in one cell, so that 3/4 is not taken for a date."""
    numbers = sorted({answer.riddle.number for pupil in pupils for answer in pupil.answers})
    counts = (msg("Right"), msg("Given"), msg("Answered"), msg("To review"), msg("Not marked"), msg("Bonus"))
    rows: list[Sequence[Message | str | int]] = [(msg("Pupil"), *counts, *SKILL_NAMES.values(), *numbers)]
    for pupil in pupils:
        cells = {
            a.riddle.number: msg("{verdict}: {answer}", verdict=VERDICT_NAMES[a.verdict], answer=a.typed)
            if a.typed.strip()
            else VERDICT_NAMES[a.verdict]
            for a in pupil.answers
        }
        waiting = (len(pupil.judged(Verdict.REVIEW)), len(pupil.unmarked))
        totals = (pupil.score, pupil.given, pupil.answered, *waiting, pupil.bonus_right)
        tokens = pupil.tokens
        rows.append((pupil.name, *totals, *(tokens[s] for s in Skill), *(cells.get(n, "") for n in numbers)))
    return rows


def _entry_worksheet(numbers: Sequence[int], batch: str, language: Language) -> NewWorksheet:
    """Returns an empty sheet to type answers in. Its title tells `jeux mark` the batch."""
    heading = (msg("Pupil").render(language), *map(str, numbers))
    return NewWorksheet(
        msg("Answers").render(language),
        [heading, *[("",) * len(heading)] * _ENTRY_ROWS],
        title=f"Série : {batch}" if batch else "",
    )


def _worksheet(name: Message, rows: Sequence[Sequence[Message | str | int]], language: Language) -> NewWorksheet:
    rendered = [[cell.render(language) if isinstance(cell, Message) else cell for cell in row] for row in rows]
    return NewWorksheet(name.render(language), rendered)
