"""This module makes a class's kit: it prints the next round for everyone, and prints it again."""

import re
import sqlite3
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from jeux.actions.build import KitFile, OnProgress, kit_files, print_with_progress
from jeux.actions.classes.composing import RoundRequest, plan_round
from jeux.actions.classes.rounds import class_round, latest_round, read_round
from jeux.actions.printer import print_options
from jeux.classroom.answer_files import entry_sheet
from jeux.classroom.class_file import ClassFile
from jeux.classroom.pupils import Needs, Pupil, listed_pupils
from jeux.classroom.rounds import ClassRound, PrintedAs, add_class_round, next_round_number, note_absence
from jeux.core.disk import write_together
from jeux.core.french import unaccented
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem
from jeux.printing.documents.class_round import CLASS_ROUND, replaced_characters
from jeux.printing.documents.class_round.pupil_sheets import sheets_again
from jeux.printing.layout import layout_workers
from jeux.printing.lettering import alike_in_low_ink
from jeux.printing.masters import Printed
from jeux.printing.options import Paper, PrintOptions, Sides
from jeux.printing.previews import first_pages_with, save_pictures

_OVERTAKEN = Problem(
    msg("The class has changed meanwhile, perhaps in another window, so no round is made."),
    msg("Look at its rounds, and ask again if you want one more."),
)


@dataclass(frozen=True)
class ClassKit:
    """A class's kit is a round with the files written for it. The entry sheet is the file that has no pages."""

    round: ClassRound
    files: tuple[KitFile, ...]
    news: tuple[Message, ...] = ()
    warnings: tuple[Problem, ...] = ()


def print_round(
    file: ClassFile,
    out: Path,
    options: PrintOptions,
    *,
    banks: Iterable[str | Path] = (),
    request: RoundRequest | None = None,
    seal: str | None = None,
    strands: Collection[str] = (),
    riddles: Collection[int] = (),
    preview: bool = False,
    after: int | None = None,
    progress: OnProgress = lambda step, share: None,
) -> ClassKit:
    """Stores the next round and writes its files, or does neither. A `preview` is the same PDFs, and stores nothing.

    `after` is the round that the caller takes for the latest, or 0 for none. `seal` is that of the composition that
    the teacher saw, and any other is refused. `strands` and `riddles` are short for a request that has only those.
    """
    if after is not None and after != getattr(latest_round(file), "number", 0):
        raise InputError(_OVERTAKEN)
    progress(msg("Choosing the riddles, and proving their keys"), 0.05)
    with layout_workers():
        request = request or RoundRequest(strands=tuple(strands), riddles=tuple(riddles))
        plan = plan_round(file, tuple(banks), request, seal=seal, large_print=options.large_print)
        new = replace(plan.round, printed_as=PrintedAs(options.paper, options.sides, options.low_ink))
        printed = print_with_progress(CLASS_ROUND.draft(new, options), options, progress, share_done=0.5)
    warnings = (*plan.warnings, *_print_warnings(new, options))
    if preview:
        return ClassKit(new, _save(printed, out / _folder(new, "preview")), plan.news, warnings)
    with file.writing() as database:
        gone = {sheet.pupil.id for sheet in new.sheets} - {pupil.id for pupil in listed_pupils(database)}
        if gone or next_round_number(database) != new.number:
            raise InputError(_OVERTAKEN)
        add_class_round(database, new)
        return ClassKit(new, _save(printed, out / _folder(new), new, database.commit), plan.news, warnings)


def reprint_round(
    file: ClassFile,
    number: int | None,
    out: Path,
    options: PrintOptions | None = None,
    *,
    pupils: Collection[int] = (),
    progress: OnProgress = lambda step, share: None,
) -> ClassKit:
    """Prints the same riddles, whatever has become of the bank, and by default with the round's own options.

    With `pupils`, it prints only their sheets, in a file of its own. Those who were absent are then present in it.
    """
    held = class_round(file, number)
    options = options or reprint_options(held)
    if back := [sheet.pupil for sheet in held.sheets if sheet.pupil.id in pupils and sheet.pupil.absent]:
        with file.writing() as database:  # only to learn their tables: nothing is stored before the sheets are made
            held = _with_present(file, database, held.number, back)
            database.rollback()
    sheets = [sheet for sheet in held.sheets if sheet.pupil.id in pupils] if pupils else held.present
    if not sheets:
        cause = msg("Round {number} has no sheet to print for them.", number=held.number)
        raise InputError(Problem(cause, msg("A pupil who joined the class later gets one in the next round.")))
    documents = [sheets_again(held, sheets, options)] if pupils else CLASS_ROUND.draft(held, options)
    printed = print_with_progress(documents, options, progress, share_done=0.5)
    warnings = tuple(_print_warnings(held, options))
    if not back:
        return ClassKit(held, _save(printed, out / _folder(held), None if pupils else held), (), warnings)
    with file.writing() as database:
        _with_present(file, database, held.number, back)
        files = _save(printed, out / _folder(held), None, database.commit)
        still_ticked = [pupil for pupil in listed_pupils(database) if pupil.absent and pupil.id in pupils]
    news = [msg("{name} now counts as present in round {number}.", name=p.name, number=held.number) for p in back]
    news += [msg("{name} is still noted as absent for the rounds to come.", name=p.name) for p in still_ticked]
    return ClassKit(held, files, tuple(news), warnings)


def reprint_options(
    held: ClassRound, paper: Paper | None = None, sides: Sides | None = None, *, low_ink: bool | None = None
) -> PrintOptions:
    """Returns the round's own paper, sides and ink, but for those given. An unknown paper is the usual one."""
    first = held.printed_as
    return print_options(
        paper or (Paper(first.paper) if first.paper else None),
        sides or Sides(first.sides),
        low_ink=first.low_ink if low_ink is None else low_ink,
    )


def preview_pictures(kit: ClassKit) -> tuple[tuple[Message, Path], ...]:
    """Saves pictures of both sides of one sheet of each hand, then of the first page of each other file.

    Returns each picture with the description of its file.
    """
    sheets, *others = kit.files
    plainest_last = sorted(kit.round.present, key=lambda sheet: sheet.pupil.needs == Needs())
    names = {sheet.hand.number: sheet.pupil.name for sheet in plainest_last}
    fronts = first_pages_with(sheets.path, names.values()) or [0]
    shown = [(sheets, [front + side for front in fronts for side in (0, 1)]), *((file, [0]) for file in others)]
    return tuple((file.description, path) for file, pages in shown for path in save_pictures(file.path, pages))


def _with_present(file: ClassFile, database: sqlite3.Connection, number: int, pupils: Iterable[Pupil]) -> ClassRound:
    for pupil in pupils:
        note_absence(database, number, pupil.id, absent=False)
    return read_round(file, database, number)


def _print_warnings(held: ClassRound, options: PrintOptions) -> list[Problem]:
    alike = [warning for riddle in held.riddles.values() if options.low_ink for warning in alike_in_low_ink(riddle)]
    return [*replaced_characters(held), *alike]


def _folder(held: ClassRound, ending: str = "") -> str:
    name = "-".join(re.findall("[a-z0-9]+", unaccented(held.class_name))) or "class"
    return f"{name}-{ending or f'round-{held.number}'}"


def _save(
    printed: list[Printed], folder: Path, to_mark: ClassRound | None = None, then: Callable[[], None] = lambda: None
) -> tuple[KitFile, ...]:
    """Writes the PDFs and the entry sheet. One that is already there may have been filled in, so it stays."""
    contents, files = {folder / each.document.path: each.pdf for each in printed}, kit_files(printed, folder)
    if to_mark:
        path = folder / f"answers-{to_mark.code.replace('/', '-')}.xlsx"
        contents |= {} if path.exists() else {path: entry_sheet(to_mark)}
        files += (KitFile(path, msg("Entry sheet, for the answers and the scores"), 0, 0, Sides.SINGLE),)
    write_together(contents, then)
    return files
