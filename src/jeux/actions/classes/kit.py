"""This module makes a class's kit: it plans the next round, prints it for everyone, and prints it again."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from jeux.actions.banks import prove_bank, refuse_unknown, require_levels, sound_bank
from jeux.actions.build import KitFile, OnProgress, kit_files, print_with_progress
from jeux.actions.check import quest_warnings
from jeux.actions.classes.rounds import class_round, latest_round, read_round
from jeux.actions.printer import print_options
from jeux.classroom import dealing
from jeux.classroom.answer_files import entry_sheet
from jeux.classroom.class_file import ClassFile, class_property, now
from jeux.classroom.dealing import RiddlePast, riddles_met
from jeux.classroom.pupils import Needs, Pupil, listed_pupils
from jeux.classroom.rounds import ClassRound, Hand, PrintedAs, Sheet, add_class_round, next_round_number, note_absence
from jeux.core.disk import write_together
from jeux.core.french import unaccented
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem
from jeux.printing.documents.class_round import CLASS_ROUND, replaced_characters
from jeux.printing.documents.class_round.pupil_sheets import sheets_again
from jeux.printing.documents.class_round.sheet_layout import fit_hands
from jeux.printing.figure_svg import with_figure_drawn
from jeux.printing.layout import layout_workers
from jeux.printing.lettering import alike_in_low_ink
from jeux.printing.masters import Printed
from jeux.printing.options import Paper, PrintOptions, Sides
from jeux.printing.previews import first_pages_with, save_pictures
from jeux.riddles.bank import Riddle, RiddleSummary, Selection
from jeux.riddles.batches import in_batch
from jeux.riddles.loading import LoadedBank

_OTHER_CODES = "BCDEFHJKMN"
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


@dataclass(frozen=True)
class RoundPlan:
    """A plan is a round that is not stored yet, with what the teacher should be told of it."""

    round: ClassRound
    news: tuple[Message, ...]
    warnings: tuple[Problem, ...]


def print_round(
    file: ClassFile,
    out: Path,
    options: PrintOptions,
    *,
    banks: Iterable[str | Path] = (),
    strands: Collection[str] = (),
    riddles: Collection[int] = (),
    preview: bool = False,
    after: int | None = None,
    progress: OnProgress = lambda step, share: None,
) -> ClassKit:
    """Stores the next round and writes its files, or does neither. A `preview` is the same PDFs, and stores nothing.

    `after` is the round that the caller takes for the latest, or 0 for none.
    """
    if after is not None and after != getattr(latest_round(file), "number", 0):
        raise InputError(_OVERTAKEN)
    progress(msg("Choosing the riddles, and proving their keys"), 0.05)
    with layout_workers():
        plan = plan_round(file, tuple(banks), Selection((), strands, riddles), large_print=options.large_print)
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
    """Saves pictures of both sides of one sheet of each level, then of the first page of each other file.

    Returns each picture with the description of its file.
    """
    sheets, *others = kit.files
    plainest_last = sorted((sheet.pupil for sheet in kit.round.present), key=lambda pupil: pupil.needs == Needs())
    names = {pupil.level: pupil.name for pupil in plainest_last}
    fronts = first_pages_with(sheets.path, names.values()) or [0]
    shown = [(sheets, [front + side for front in fronts for side in (0, 1)]), *((file, [0]) for file in others)]
    return tuple((file.description, path) for file, pages in shown for path in save_pictures(file.path, pages))


def plan_round(
    file: ClassFile, banks: Sequence[str | Path], selection: Selection, *, large_print: bool = False
) -> RoundPlan:
    """Works out a class's next round. Nothing is stored, and the same class and bank give the same round."""
    with file.reading() as database:
        pupils, met, number = listed_pupils(database), riddles_met(database), next_round_number(database)
        name, class_code = (class_property(database, key) for key in ("name", "batch"))
    _refuse_empty_class(pupils)
    if large_print:
        pupils = [pupil.with_settings(large_print=True) for pupil in pupils]
    groups: dict[int, list[int]] = defaultdict(list)
    for pupil in pupils:
        groups[pupil.level].append(pupil.id)
    own = opened = sound_bank(banks)
    while True:  # one of the teacher's own that this batch refuses gives up its place
        offers = dealing.offers(_chosen(own, selection), met, groups)
        numbers = {number for offer in offers.values() for part in offer for number in part}
        loaded = opened.reading(numbers)
        batch = _freshest_code(loaded, f"{class_code}-{number}", numbers, met) if numbers & met.keys() else class_code
        loaded = in_batch(loaded, batch, numbers)
        if not (refusals := [problem for problem in loaded.refusals if problem not in own.refusals]):
            break
        own = own.with_problems(refusals)
    checked = prove_bank(loaded)
    if checked.problems:
        raise InputError(*checked.problems, warnings=checked.warnings)
    drawn = {riddle.number: with_figure_drawn(riddle) for riddle in checked.bank.riddles}
    fitted = fit_hands(
        {level: Hand(*(tuple(drawn[n] for n in part) for part in offer)) for level, offer in offers.items()},
        {level: {pupil.needs for pupil in pupils if pupil.level == level} for level in groups},
    )
    hands = {
        level: dealing.new_ones_first(fitted[level], offers[level], met, groups[level]) for level in sorted(groups)
    }
    chance = Random(f"{batch} {number}")
    planned = ClassRound(
        number=number,
        class_name=name,
        batch=batch,
        printed=now(),
        hands=hands,
        sheets=_sheets(pupils, hands, chance),
        creatures=dealing.row_of_creatures(loaded.bank.creatures, chance),
        unproved=frozenset(riddle.number for riddle in drawn.values() if riddle.proof is None),
    )
    warnings = (*own.warnings, *checked.warnings, *quest_warnings(own), *_plan_warnings(planned, selection, own))
    return RoundPlan(planned, tuple(_news(planned, met, groups)), tuple(dict.fromkeys(warnings)))


def _refuse_empty_class(pupils: Sequence[Pupil]) -> None:
    if not pupils:
        raise InputError(Problem(msg("This class has no list of pupils."), msg("Import its list first.")))
    if all(pupil.absent for pupil in pupils):
        raise InputError(Problem(msg("Every pupil is marked absent."), msg("Mark those who are back as present.")))


def _chosen(own: LoadedBank, selection: Selection) -> dict[int, int]:
    """Returns the level of each riddle that may be dealt, by number. The teacher's own come before the shipped ones."""
    riddles: list[Riddle | RiddleSummary] = [*own.bank.riddles, *sorted(own.unread)]
    chosen = {riddle.number: riddle.level for riddle in riddles if selection.holds(riddle)}
    refused = {problem.riddle for problem in own.refusals}
    if not chosen and refused & {*selection.numbers, *(r.number for r in own.left_out if selection.holds(r))}:
        raise InputError(*own.refusals)
    require_levels(own)
    refuse_unknown([n for n in selection.numbers if n not in refused], {riddle.number for riddle in riddles})
    if not chosen:
        raise InputError(Problem(msg("No riddle matches that choice."), msg("Choose another.")))
    return chosen


def _freshest_code(loaded: LoadedBank, code: str, numbers: set[int], met: Mapping[int, RiddlePast]) -> str:
    """Returns one code for the round: this one, or it and a letter if fewer returning riddles then keep their key."""

    def stale(code: str, among: set[int]) -> set[int]:
        fresh = {r.number for r in in_batch(loaded, code, among).bank.riddles if not _has_same_key(r, met)}
        return among - fresh

    varying = {riddle.number for riddle in loaded.bank.riddles if riddle.recipe}
    returning = numbers & varying & met.keys()
    best, same = code, stale(code, returning)
    for other in (code + letter for letter in _OTHER_CODES):
        if same and stale(other, same) != same and len(others := stale(other, returning)) < len(same):
            best, same = other, others
    return best


def _has_same_key(riddle: Riddle, met: Mapping[int, RiddlePast]) -> bool:
    return riddle.number in met and riddle.answer.written == met[riddle.number].key


def _sheets(pupils: Sequence[Pupil], hands: Mapping[int, Hand], chance: Random) -> tuple[Sheet, ...]:
    """Returns the sheets table by table, as they are handed out. The absent are dealt a hand too, in case they come."""
    tables = dealing.seat([pupil for pupil in pupils if not pupil.absent], chance)
    sheets = (Sheet(pupil, hands[pupil.level].given(pupil.needs), tables.get(pupil.id)) for pupil in pupils)
    return tuple(sorted(sheets, key=lambda sheet: (sheet.pupil.absent, sheet.table or 0, sheet.pupil.level)))


def _news(planned: ClassRound, met: Mapping[int, RiddlePast], groups: Mapping[int, list[int]]) -> Iterator[Message]:
    for level, hand in planned.hands.items():
        back = [riddle for riddle in hand.all if not dealing.is_new(riddle.number, met, groups[level])]
        if back:
            yield plural(
                "Level {level} is running out of new riddles: {numbers} returns, in the fresh batch {batch}.",
                "Level {level} is running out of new riddles: {numbers} return, in the fresh batch {batch}.",
                len(back),
                level=level,
                numbers=tuple(riddle.number for riddle in back),
                batch=planned.batch,
            )
        if same := tuple(riddle.number for riddle in back if _has_same_key(riddle, met)):
            yield plural(
                "{numbers} has the same key as before.",
                "{numbers} have the same keys as before.",
                len(same),
                numbers=same,
            )
    if absent := tuple(sheet.pupil.name for sheet in planned.sheets if sheet.pupil.absent):
        yield plural(
            "{names} is marked absent, and has no sheet.",
            "{names} are marked absent, and have no sheet.",
            len(absent),
            names=absent,
        )


def _plan_warnings(planned: ClassRound, selection: Selection, own: LoadedBank) -> Iterator[Problem]:
    for level, hand in planned.hands.items():
        if (given := hand.riddles[0].level) != level:
            cause = msg("There is no riddle of level {level} to give.", level=level)
            yield Problem(cause, msg("Its pupils get riddles of level {level}.", level=given))
    placed = {*planned.riddles, *(problem.riddle for problem in own.refusals)}
    if left_out := tuple(number for number in selection.numbers if number not in placed):
        yield Problem(msg("No sheet has room for: {numbers}.", numbers=left_out), msg("Keep them for another round."))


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
