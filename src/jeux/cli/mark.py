"""`jeux mark`"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from jeux.cli.options import (
    BanksOption,
    BatchOption,
    ClassOption,
    JsonOption,
    LangOption,
    LevelsOption,
    LowInkOption,
    PaperOption,
    RiddlesOption,
    RoundOption,
    argument,
    option,
)
from jeux.cli.screen import Screen
from jeux.cli.usage import UsageError
from jeux.messages import msg, plural
from jeux.printing.options import PrintOptions
from jeux.problems import InputError, Problem

if TYPE_CHECKING:
    from jeux.actions.store import StoredRound
    from jeux.classroom.class_file import ClassFile
    from jeux.marking.results import PupilResult


def mark(
    sheets: Annotated[
        list[Path] | None, argument("[SHEET]...", msg("Files or folders. With none, you type what is on paper sheets."))
    ] = None,
    riddles: RiddlesOption = None,
    report: Annotated[
        Path | None, option("--report", msg("Write the results as .xlsx, .csv, or .pdf slips for the pupils."), "FILE")
    ] = None,
    template: Annotated[
        Path | None,
        option("--template", msg("Write an empty .xlsx sheet for --level or --riddles, and mark nothing."), "FILE"),
    ] = None,
    levels: LevelsOption = None,
    paper: PaperOption = None,
    low_ink: LowInkOption = False,
    batch: BatchOption = None,
    number: RoundOption = None,
    class_name: ClassOption = None,
    banks: BanksOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    from jeux.actions.printer import print_options
    from jeux.actions.report import check_report_path, write_entry_sheet
    from jeux.cli.marking.display import results_as_json, show_results

    if template and (sheets or report):
        raise UsageError(msg("--template marks nothing."), msg("Use it without sheets and without --report."))
    if levels and not template:
        raise UsageError(msg("--level goes with --template."), msg("To mark only some riddles, use --riddles."))
    if number and (template or batch or banks):
        raise UsageError(msg("A round keeps its own riddles and keys."), msg("Leave out the other options."))
    with Screen(lang, json) as screen:
        if template:
            numbers = write_entry_sheet(
                template,
                banks=banks or (),
                levels=levels or (),
                riddles=riddles or (),
                batch=batch,
                language=screen.language,
            )
            screen.say(msg("Wrote {file}. Type one pupil on each row, then run “jeux mark” on it.", file=str(template)))
            screen.finish({"file": str(template), "riddles": numbers})
            return
        options = print_options(paper, low_ink=low_ink) if report else PrintOptions()
        if report:
            check_report_path(report, sheets or ())
        pupils, file, number = _marked(screen, sheets or (), class_name, number, banks or (), riddles or (), batch)
        if not json:
            show_results(screen, pupils)
        if file and number:
            screen.say()
            screen.say(msg("Stored as round {number} in {file}.", number=number, file=str(file.path)))
        problems = _write_report(screen, report, pupils, options, sheets or ()) if report and pupils else ()
        where = {"round": number, "class": str(file.path)} if file else {}
        screen.finish({**results_as_json(screen, pupils), **where} if json else {}, problems)


def _marked(
    screen: Screen,
    sheets: Sequence[Path],
    class_name: str | None,
    number: int | None,
    banks: Sequence[str],
    riddles: Sequence[int],
    batch: str | None,
) -> tuple[Sequence["PupilResult"], "ClassFile | None", int | None]:
    """The results, and the class and the round that they are stored in."""
    from jeux.actions.classes.opening import find_class_path
    from jeux.actions.store import StoredRound
    from jeux.classroom.class_file import ClassFile
    from jeux.cli.marking.class_round import find_round, mark_round

    if found := find_round(sheets, riddles, class_name, number, other_keys=bool(banks or batch)):
        return mark_round(screen, *found, sheets, riddles), *found
    stored = StoredRound(ClassFile(find_class_path(class_name))) if class_name else None
    pupils = (
        _from_files(screen, sheets, stored, banks, riddles, batch)
        if sheets
        else _from_paper(screen, stored, banks, riddles, batch)
    )
    return (pupils, stored.file, stored.number) if stored else (pupils, None, None)


def _from_files(
    screen: Screen,
    sheets: Sequence[Path],
    stored: "StoredRound | None",
    banks: Sequence[str],
    riddles: Sequence[int],
    batch: str | None,
) -> Sequence["PupilResult"]:
    from jeux.actions.mark import mark_sheets
    from jeux.cli.marking.reviews import settle_reviews

    marking = mark_sheets(sheets, banks=banks, riddles=riddles, batch=batch)
    screen.warn(marking.warnings)
    if marking.batch:
        screen.say(msg("Marked against batch {code}.", code=marking.batch), bold=True)
    pupils = stored.keep_sheets(marking.pupils) if stored else marking.pupils
    if screen.interactive:
        pupils = settle_reviews(screen, pupils)
        if stored:
            stored.keep(pupils)
    return pupils


def _from_paper(
    screen: Screen, stored: "StoredRound | None", banks: Sequence[str], riddles: Sequence[int], batch: str | None
) -> Sequence["PupilResult"]:
    from jeux.actions.banks import sound_bank, true_keys
    from jeux.actions.choose import numbered
    from jeux.actions.mark import other_batches_that_fit
    from jeux.cli.marking.paper import mark_paper_sheets

    loaded = sound_bank(banks)
    bank = true_keys(loaded, batch, {riddle.number for riddle in numbered(loaded.bank, riddles)} or None)
    pupils = mark_paper_sheets(
        screen, bank.by_number, numbered(bank, riddles), stored.keep if stored else lambda _: None
    )
    screen.warn(other_batches_that_fit(loaded, bank.riddles[0].batch if bank.riddles else "", pupils))
    if not pupils and not screen.has_keyboard:
        raise UsageError(
            msg("There is nothing to mark."), msg("Name a sheet, or run this in a terminal to type answers.")
        )
    return pupils


def _write_report(
    screen: Screen, path: Path, pupils: Sequence["PupilResult"], options: PrintOptions, sheets: Sequence[Path]
) -> Sequence[Problem]:
    """In a terminal a failure can be tried again, since the marking may have been typed by hand."""
    from jeux.actions.report import check_report_path, write_report

    while True:
        try:
            check_report_path(path, sheets)
            screen.warn(write_report(path, pupils, options, screen.language))
        except InputError as error:
            if screen.interactive:
                screen.refuse(error.problems)
                with suppress(EOFError, KeyboardInterrupt):
                    path = Path(screen.ask(msg("Enter to try again, another file name, or Ctrl-C to give up:")) or path)
                    continue
            return error.problems
        screen.say()
        screen.say(
            plural("Wrote {file}, for {count} pupil.", "Wrote {file}, for {count} pupils.", len(pupils), file=str(path))
        )
        return ()
