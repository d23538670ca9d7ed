"""This module makes a class's kit: it prints the next round, for one class or several, and prints it again."""

import re
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from math import ceil
from pathlib import Path

from jeux.actions.build import KitFile, OnProgress, kit_files, print_with_progress
from jeux.actions.classes.composing import RoundPlan, RoundRequest, plan_round
from jeux.actions.classes.pupils import class_pupils
from jeux.actions.classes.rounds import class_round, latest_round, read_round
from jeux.actions.classes.sharing import plan_late_sheets, plan_same_as, plan_same_round
from jeux.actions.classes.variants import with_variants
from jeux.actions.printer import print_options
from jeux.classroom.answer_files import entry_sheet
from jeux.classroom.class_file import ClassFile
from jeux.classroom.hands import MOST_VARIANTS, Group, Hand
from jeux.classroom.pupils import SETTINGS, Needs, Pupil, listed_pupils
from jeux.classroom.rounds import (
    ClassRound,
    PrintedAs,
    add_class_round,
    add_hand,
    add_sheet,
    delete_round,
    next_round_number,
    note_absence,
)
from jeux.classroom.scans import PrintedSide, keep_sides, kept_sides
from jeux.classroom.seating import suitable_group, with_hands, without_names
from jeux.core.disk import write_together
from jeux.core.french import unaccented
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem, StaleError
from jeux.printing.documents.class_round import CLASS_ROUND, replaced_characters
from jeux.printing.documents.class_round.printed_sides import AnswerPlace, answer_places, printed_sides
from jeux.printing.documents.class_round.pupil_sheets import masters, sheets_again
from jeux.printing.documents.class_round.round_key import KEY, round_key, shared_key
from jeux.printing.documents.class_round.sheet_layout import measuring_ahead
from jeux.printing.layout import layout_workers
from jeux.printing.lettering import alike_in_low_ink
from jeux.printing.masters import Printed
from jeux.printing.options import Paper, PrintOptions, Sides
from jeux.printing.previews import first_pages_with, save_pictures
from jeux.printing.print_job import Document

_OVERTAKEN = Problem(
    msg("The class has changed meanwhile, perhaps in another window, so no round is made."),
    msg("Look at its rounds, and ask again if you want one more."),
)


@dataclass(frozen=True)
class ClassKit:
    """A class's kit is a round with the files written for it. The entry sheet is the file that has no pages.

    `fields` are the places of the answers in the first file, which holds the pupils' sheets.
    """

    round: ClassRound
    files: tuple[KitFile, ...]
    news: tuple[Message, ...] = ()
    warnings: tuple[Problem, ...] = ()
    fields: tuple[AnswerPlace, ...] = ()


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
    same_as: ClassFile | None = None,
    variants: int | None = None,
    unnamed: bool = False,
    preview: bool = False,
    after: int | None = None,
    progress: OnProgress = lambda step, share: None,
) -> ClassKit:
    """Stores the next round and writes its files, or does neither. A `preview` is the same PDFs, and stores nothing.

    `after` is the round that the caller takes for the latest, or 0 for none. `seal` is that of the composition that
    the teacher saw, and any other is refused. `strands` and `riddles` are short for a request that has only those.
    With `same_as`, the riddles are those of that class's latest round. `print_for_classes` explains the rest.
    """
    if after is not None:
        refuse_if_overtaken(file, after)
    progress(msg("Choosing the riddles, and proving their keys"), 0.05)
    banks, request = tuple(banks), request or RoundRequest(strands=tuple(strands), riddles=tuple(riddles))
    if same_as and request != RoundRequest():
        cause = msg("--same-as takes another class's riddles, so no others can be chosen.")
        raise InputError(Problem(cause, msg("Leave out one of those options.")))
    with layout_workers():
        if same_as:
            plan = plan_same_as(file, same_as, banks, large_print=options.large_print)
        else:
            with measuring_ahead() as measure:
                plan = plan_round(file, banks, request, seal=seal, large_print=options.large_print, on_hand=measure)
        (kit,) = print_for_classes(
            [file],
            plan,
            out,
            options,
            banks=banks,
            variants=variants,
            unnamed=unnamed,
            preview=preview,
            progress=progress,
        )
    return kit


def refuse_if_overtaken(file: ClassFile, after: int) -> None:
    """Raises `InputError` unless the class's latest round is that one, or it has none and `after` is 0."""
    if after != getattr(latest_round(file), "number", 0):
        raise InputError(_OVERTAKEN)


def plan_for_classes(
    plan: RoundPlan, others: Iterable[ClassFile], banks: Sequence[str | Path], *, large_print: bool = False
) -> list[RoundPlan]:
    """Returns this plan, then one for each other class. The first class to have an age sets its hand for the rest."""
    plans = [plan]
    for file in others:
        groups = set(map(Group.of, class_pupils(file)))
        rounds = (each.round for each in plans)
        lenders = (held for held in rounds if any(suitable_group(group, held.hands.values()) for group in groups))
        model = replace(_pooled(plans), class_name=next(lenders, plan.round).class_name)
        plans.append(plan_same_round(file, model, banks, plan.request, large_print=large_print))
    return plans


def print_for_classes(
    files: Sequence[ClassFile],
    plan: RoundPlan,
    out: Path,
    options: PrintOptions,
    *,
    banks: Sequence[str | Path] = (),
    variants: int | None = None,
    unnamed: bool = False,
    preview: bool = False,
    progress: OnProgress = lambda step, share: None,
) -> tuple[ClassKit, ...]:
    """Prints and stores the round that is planned for the first class, for every one of these classes or for none.

    Each class has a kit, and the first has the one key for all. With two `variants`, neighbours get other numbers; None
    leaves the plan's. An `unnamed` round has a master for each hand, in place of a sheet for each pupil.
    """
    if variants is not None and not 1 <= variants <= MOST_VARIANTS:
        cause = msg("A round cannot have {count} variants.", count=variants)
        raise InputError(Problem(cause, msg("Write a number from {least} to {most}.", least=1, most=MOST_VARIANTS)))
    files = list({file.path.resolve(): file for file in files}.values())
    printed_as = PrintedAs(options.paper, options.sides, options.low_ink)
    with layout_workers():
        plan = with_variants(plan, variants, banks) if variants else plan
        plans = plan_for_classes(plan, files[1:], banks, large_print=options.large_print)
        rounds = [replace(each.round, printed_as=printed_as) for each in plans]
        rounds = [without_names(each) for each in rounds] if unnamed else rounds
        documents = [CLASS_ROUND.draft(each, options) for each in rounds]
        if len(rounds) > 1:
            documents = [[document for document in own if document.path != KEY] for own in documents]
            documents[0].append(shared_key(rounds, _pooled(plans), options))
        printed = iter(print_with_progress([each for own in documents for each in own], options, progress, 0.5))
    kits, sides = [], []
    contents: dict[Path, bytes] = {}
    for new, planned, own, folder in zip(rounds, plans, documents, _folders(rounds, preview=preview), strict=True):
        pdfs = [next(printed) for _ in own]
        written, listed = _files(pdfs, out / folder, None if preview else new)
        contents |= written
        warnings = (*planned.warnings, *_print_warnings(new, options))
        kits.append(ClassKit(new, listed, (*planned.news, *_news_of_masters(new)), warnings, (*answer_places(pdfs),)))
        sides.append([] if preview else printed_sides(pdfs))
    if preview:
        write_together(contents)
    else:
        _store_and_write(dict(zip(files, rounds, strict=True)), sides, contents)
    return tuple(kits)


def reprint_round(
    file: ClassFile,
    number: int | None,
    out: Path,
    options: PrintOptions | None = None,
    *,
    pupils: Collection[int] = (),
    banks: Iterable[str | Path] = (),
    progress: OnProgress = lambda step, share: None,
) -> ClassKit:
    """Prints the same riddles, whatever has become of the bank, and by default with the round's own options.

    With `pupils`, it prints only their sheets, in a file of its own. Those who were absent are then present in it, and
    those who joined the class later are given a sheet in it. The `banks` only serve a newcomer whom no hand suits.
    """
    before = class_round(file, number)
    options = options or reprint_options(before)
    with file.reading() as database:
        listed = [pupil for pupil in listed_pupils(database) if pupil.id in pupils]
    late = [pupil for pupil in listed if not before.sheet_of(pupil.id)]
    plan = plan_late_sheets(file, before, late, tuple(banks)) if late else RoundPlan(before, (), ())
    held = before
    if back := [sheet.pupil for sheet in plan.round.sheets if sheet.pupil.id in pupils and sheet.pupil.absent]:
        with file.writing() as database:  # only to learn their tables: nothing is stored before the sheets are made
            held = _with_present(file, database, before, plan.round, back)
            database.rollback()
    sheets = [sheet for sheet in held.sheets if sheet.pupil.id in pupils] if pupils else held.present
    if not sheets:
        cause = msg("Round {number} has no sheet to print for them.", number=held.number)
        raise InputError(Problem(cause, msg("Name a pupil who is on the class list.")))
    documents: list[Document] = [sheets_again(held, sheets, options)] if pupils else CLASS_ROUND.draft(held, options)
    if len(held.hands) > len(before.hands):
        documents += round_key(held, options)
    printed = print_with_progress(documents, options, progress, share_done=0.5)
    contents, files = _files(printed, out / _folder(held), None if pupils else held)
    warnings = (*plan.warnings, *_print_warnings(held, options))
    sides, fields = printed_sides(printed), tuple(answer_places(printed))
    if not back:
        write_together(contents)
        warnings += _keep_reprinted(file, held.number, sides)
        return ClassKit(held, files, () if pupils else tuple(_news_of_masters(held)), warnings, fields)
    with file.writing() as database:
        _with_present(file, database, before, plan.round, back)
        keep_sides(database, sides)
        write_together(contents, database.commit)
    news = [msg("{name} now counts as present in round {number}.", name=p.name, number=held.number) for p in back]
    news += [msg("{name} is still noted as absent for the rounds to come.", name=p.name) for p in listed if p.absent]
    news += [msg("An entry sheet that you already have lacks {name}: add a row.", name=p.name) for p in late]
    return ClassKit(held, files, (*news, *plan.news), warnings, fields)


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
    marks = [hand.label for hand in kit.round.hands.values()] if kit.round.unnamed else names.values()
    fronts = first_pages_with(sheets.path, marks) or [0]
    shown = [(sheets, [front + side for front in fronts for side in (0, 1)]), *((file, [0]) for file in others)]
    return tuple((file.description, path) for file, pages in shown for path in save_pictures(file.path, pages))


def _pooled(plans: Sequence[RoundPlan]) -> ClassRound:
    """Returns the first round with the hands and the sheets of them all."""
    hands: dict[object, Hand] = {(h.group, h.variant): h for plan in plans for h in plan.round.hands.values()}
    unproved = frozenset(number for plan in plans for number in plan.round.unproved)
    sheets = tuple(sheet for plan in plans for sheet in plan.round.sheets)
    return with_hands(replace(plans[0].round, sheets=sheets, unproved=unproved), hands.values())


def _store_and_write(
    rounds: Mapping[ClassFile, ClassRound], sides: Sequence[Sequence[PrintedSide]], contents: Mapping[Path, bytes]
) -> None:
    """Stores each class's round and sides and writes the files, or does none of it. Every class is locked first."""
    transactions = {file: ExitStack() for file in rounds}

    def take_back(file: ClassFile) -> None:
        with file.writing() as database:
            delete_round(database, rounds[file].number)

    def commit() -> None:
        with ExitStack() as on_failure:
            for file, transaction in transactions.items():
                transaction.close()
                on_failure.callback(take_back, file)
            on_failure.pop_all()

    with ExitStack() as locks:
        for (file, new), its_sides in zip(rounds.items(), sides, strict=True):
            database = locks.enter_context(transactions[file]).enter_context(file.writing())
            gone = {sheet.pupil.id for sheet in new.sheets} - {pupil.id for pupil in listed_pupils(database)}
            if gone or next_round_number(database) != new.number:
                raise InputError(_OVERTAKEN)
            add_class_round(database, new)
            keep_sides(database, its_sides)
        write_together(contents, commit)


def _keep_reprinted(file: ClassFile, number: int, sides: Sequence[PrintedSide]) -> tuple[Problem, ...]:
    """Stores the sides that are new. A class file that cannot be changed still gives its reprint, with a warning."""
    try:
        with file.reading() as database:
            known = kept_sides(database, number)
        if new := [side for side in sides if side.code not in known]:
            with file.writing() as database:
                keep_sides(database, new)
    except InputError as error:
        cause = msg(
            "These sheets cannot be marked from a scan until they are reprinted. {cause}", cause=error.problems[0].cause
        )
        return (replace(error.problems[0], cause=cause),)
    return ()


def _with_present(
    file: ClassFile, database: sqlite3.Connection, before: ClassRound, planned: ClassRound, pupils: Iterable[Pupil]
) -> ClassRound:
    """Stores the hands and the sheets that are new in the planned round, then notes that these pupils are present."""
    stored = read_round(file, database, before.number)
    if stored.hands.keys() != before.hands.keys() or len(stored.sheets) != len(before.sheets):
        raise StaleError
    for hand in (hand for hand in planned.hands.values() if hand.number not in before.hands):
        add_hand(database, before.number, hand, planned.unproved)
    for sheet in planned.sheets[len(before.sheets) :]:
        add_sheet(database, before.number, sheet)
    for pupil in pupils:
        note_absence(database, before.number, pupil.id, absent=False)
    return read_round(file, database, before.number)


def _news_of_masters(held: ClassRound) -> Iterator[Message]:
    """Says how many copies each master needs, and for whom the adapted ones are."""
    if not held.unnamed:
        return
    for master in masters(held, held.present):
        if master.is_adapted and master.hand.variant < 2:
            aids = tuple(each.words for each in SETTINGS if getattr(master.needs, each.name, False)) or msg("no aid")
            names = tuple(pupil.name for pupil in master.pupils)
            yield msg("The adapted master ({aids}) is for: {names}.", aids=aids, names=names)
        elif not master.is_adapted:
            yield plural(
                "Make {count} copy of the master “{label}”.",
                "Make {count} copies of the master “{label}”.",
                ceil(len(master.pupils) / held.variants),
                label=master.hand.label,
            )
    if held.in_doubt:
        yield msg("When you mark, you will be asked for the letter on each pupil's sheet.")


def _print_warnings(held: ClassRound, options: PrintOptions) -> list[Problem]:
    riddles = (riddle for hand in held.hands.values() for riddle in hand.all if options.low_ink)
    alike = dict.fromkeys(warning for riddle in riddles for warning in alike_in_low_ink(riddle))
    return [*replaced_characters(held), *alike]


def _folders(rounds: Sequence[ClassRound], *, preview: bool) -> list[str]:
    """Returns a folder for each round, even if their classes' names have the same plain letters."""
    names = [_folder(each, "preview" if preview else "") for each in rounds]
    return [f"{name}-{rank + 1}" if name in names[:rank] else name for rank, name in enumerate(names)]


def _folder(held: ClassRound, ending: str = "") -> str:
    name = "-".join(re.findall("[a-z0-9]+", unaccented(held.class_name))) or "class"
    return f"{name}-{ending or f'round-{held.number}'}"


def _files(
    printed: list[Printed], folder: Path, to_mark: ClassRound | None
) -> tuple[dict[Path, bytes], tuple[KitFile, ...]]:
    """Returns what to write, and its list. An entry sheet that is already there may be filled in, so it stays."""
    contents, files = {folder / each.document.path: each.pdf for each in printed}, kit_files(printed, folder)
    if to_mark:
        path = folder / f"answers-{to_mark.code.replace('/', '-')}.xlsx"
        contents |= {} if path.exists() else {path: entry_sheet(to_mark)}
        files += (KitFile(path, msg("Entry sheet, for the answers and the scores"), 0, 0, Sides.SINGLE),)
    return contents, files
