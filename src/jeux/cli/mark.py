"""`jeux mark` marks tables, scans or paper sheets, and writes reports and empty sheets."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

from jeux.actions.mark import Marking, mark_and_store, options_not_for_scans, settle
from jeux.actions.printer import print_options
from jeux.actions.report import check_report_path, write_entry_sheet, write_report
from jeux.actions.scans import are_scans
from jeux.actions.sheet_keys import SheetOptions, read_answers
from jeux.classroom.names import Whose
from jeux.classroom.resending import Resend
from jeux.cli.marking.display import results_as_json, show_keys, show_results, show_where_stored
from jeux.cli.marking.paper import mark_paper
from jeux.cli.marking.questions import ask_reviews, asking_about_rows, asking_for_keys, whose_names
from jeux.cli.options import (
    BanksOption,
    BatchOption,
    ClassOption,
    DeckOption,
    JsonOption,
    KnownOnlyOption,
    LangOption,
    LevelsOption,
    LowInkOption,
    NoBatchOption,
    PaperOption,
    PrintedOption,
    PupilsOption,
    RiddlesOption,
    RoundOption,
    argument,
    option,
)
from jeux.cli.screen import Screen
from jeux.cli.usage import UsageError
from jeux.core.messages import msg, plural
from jeux.core.problems import InputError, Problem
from jeux.marking.results import PupilResult
from jeux.printing.options import PrintOptions


def mark(
    sheets: Annotated[
        list[Path] | None,
        argument("[SHEET]...", msg("Tables, scans, photos or folders. With none, you type what is on paper sheets.")),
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
    deck: DeckOption = None,
    batch: BatchOption = None,
    no_batch: NoBatchOption = False,
    printed: PrintedOption = None,
    number: RoundOption = None,
    pupils: PupilsOption = None,
    known_only: KnownOnlyOption = False,
    replace: Annotated[bool, option("--replace", msg("A row that is now empty takes back what it gave."))] = False,
    add: Annotated[bool, option("--add", msg("A row or a cell that is now empty keeps what it gave."))] = False,
    class_name: ClassOption = None,
    banks: BanksOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Marks files or paper sheets, or else writes an empty sheet."""
    if template and (sheets or report):
        raise UsageError(msg("--template marks nothing."), msg("Use it without sheets and without --report."))
    if levels and not template:
        raise UsageError(msg("--level goes with --template."), msg("To mark only some riddles, use --riddles."))
    if number and (template or batch or no_batch or printed):
        raise UsageError(msg("A round keeps its own riddles and keys."), msg("Leave out the other options."))
    if (replace and add) or (batch and no_batch):
        raise UsageError(msg("Two options contradict each other."), msg("Give one of them."))
    whose = whose_names(pupils or (), known_only=known_only)
    with Screen(lang, json, temporary_files=report is not None) as screen:
        if template:
            numbers = write_entry_sheet(
                template,
                banks=banks or (),
                levels=levels or (),
                deck=deck or 1,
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
        told = SheetOptions(class_name, number, "" if no_batch else batch or None, banks or (), riddles or (), printed)
        resend = Resend.REPLACE if replace else Resend.ADD if add else None
        if sheets and are_scans(sheets):
            marking, found = _mark_scans(screen, sheets, told, whose, resend)
        else:
            marking = _mark_files(screen, sheets, told, whose, resend) if sheets else mark_paper(screen, told)
            if not json:
                show_results(screen, marking.pupils)
            show_where_stored(screen, marking)
            found = results_as_json(screen, marking) if json else {}
        problems = (
            _write_report(screen, report, marking.pupils, options, sheets or ()) if report and marking.pupils else ()
        )
        screen.finish(found, problems)


def _mark_files(
    screen: Screen, sheets: Sequence[Path], told: SheetOptions, whose: Whose, resend: Resend | None
) -> Marking:
    answers = asking_for_keys(screen, told, partial(read_answers, sheets))
    show_keys(screen, answers.keys)
    marking = asking_about_rows(screen, whose, resend, partial(mark_and_store, answers, told.class_name))
    screen.warn(marking.warnings)
    return settle(marking, ask_reviews(screen, marking.pupils)) if screen.interactive else marking


def _mark_scans(
    screen: Screen, sheets: Sequence[Path], told: SheetOptions, whose: Whose, resend: Resend | None
) -> tuple[Marking, dict[str, object]]:
    """Returns the results, with their JSON."""
    from jeux.cli.marking.scan_report import mark_scans, show_pile

    if fault := options_not_for_scans(told, whose, resend):
        raise UsageError(fault.cause, fault.fix)
    pile = mark_scans(screen, sheets, told)
    return Marking.of_scans(pile.rounds), show_pile(screen, pile)


def _write_report(
    screen: Screen, path: Path, pupils: Sequence[PupilResult], options: PrintOptions, sheets: Sequence[Path]
) -> Sequence[Problem]:
    """Writes the report, and returns its problems. A terminal can try again, since the marks may have been typed."""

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
