"""`jeux mark`, from the sheets to their results: files or paper, for a class's round or for the cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from jeux.actions.banks import refuse_unknown, sound_bank
from jeux.actions.classes import find_class_path
from jeux.actions.classes.marking import keep_answer, mark_round_answers
from jeux.actions.classes.pupils import class_pupils
from jeux.actions.keys import (
    Answers,
    Keys,
    Told,
    card_keys,
    keys_for_paper,
    keys_of_typed_cards,
    printed_cards,
    read_answers,
)
from jeux.actions.mark import judged
from jeux.actions.store import StoredRound
from jeux.classroom.class_file import ClassFile
from jeux.classroom.names import Whose
from jeux.classroom.resending import Resend
from jeux.cli.marking.class_round import mark_round_on_paper
from jeux.cli.marking.deciding import asking_about_rows, asking_for_keys, choose_keys
from jeux.cli.marking.paper import mark_paper_sheets
from jeux.cli.marking.reviews import settle_reviews
from jeux.cli.screen import Screen
from jeux.cli.usage import UsageError
from jeux.core.messages import Message, msg
from jeux.marking.results import MarkedAnswer, PupilResult, as_dealt
from jeux.marking.sheets import Entry, PupilSheet
from jeux.riddles.loading import LoadedBank


@dataclass(frozen=True)
class Marked:
    """The results, the class and the round that they are stored in, and what they replaced there."""

    pupils: Sequence[PupilResult]
    file: ClassFile | None = None
    number: int | None = None
    replaced: Sequence[Message] = ()


def from_files(screen: Screen, sheets: Sequence[Path], told: Told, whose: Whose, resend: Resend | None) -> Marked:
    answers = asking_for_keys(screen, told, lambda told: read_answers(sheets, told))
    _announce(screen, answers.keys)
    if answers.keys.round:
        return _into_the_round(screen, answers, whose, resend)
    if stored := _store_of(told):
        answers = asking_about_rows(screen, whose, None, lambda whose, _: stored.named(answers, whose))
    screen.warn(answers.warnings)
    pupils = judged(answers.pupils, answers.keys)
    if stored:
        pupils = asking_about_rows(screen, whose, resend, lambda _, resend: stored.keep_sheets(pupils, resend))
    if screen.interactive:
        pupils = settle_reviews(screen, pupils)
        if stored:
            stored.keep(pupils)
    return Marked(as_dealt(pupils), stored.file, stored.number) if stored else Marked(as_dealt(pupils))


def _into_the_round(screen: Screen, answers: Answers, whose: Whose, resend: Resend | None) -> Marked:
    marking = asking_about_rows(screen, whose, resend, lambda *said: mark_round_answers(answers, *said))
    screen.warn(marking.warnings)
    file, held = answers.keys.file, marking.round
    assert file
    pupils = settle_reviews(screen, marking.pupils) if screen.interactive else marking.pupils
    ids = {sheet.pupil.name: sheet.pupil.id for sheet in held.sheets}
    for before, after in zip(marking.pupils, pupils, strict=True):
        for settled in (answer for answer in after.answers if answer not in before.answers):
            keep_answer(file, held.number, ids[after.name], settled)
    return Marked(pupils, file, held.number, marking.receipt.replaced)


def from_paper(screen: Screen, told: Told) -> Marked:
    keys = asking_for_keys(screen, told, keys_for_paper)
    if keys is None and screen.interactive and len(cards := printed_cards()) > 1:
        keys = choose_keys(screen, msg("Which code is at the foot of the cards?"), {each: each.name for each in cards})
    if keys and keys.round and keys.file:
        _announce(screen, keys)
        refuse_unknown(told.riddles, keys.riddles)
        return Marked(
            mark_round_on_paper(screen, keys.file, keys.round.number, told.riddles), keys.file, keys.round.number
        )
    loaded, stored = sound_bank(told.banks), _store_of(told)
    known = card_keys(loaded, keys.batch if keys else "", told.riddles or None)
    refuse_unknown(told.riddles, known.riddles)
    _announce(screen, known)
    dealt, listed = [known.riddles[each] for each in told.riddles], class_pupils(stored.file) if stored else []
    pupils = mark_paper_sheets(screen, known.riddles, dealt, stored.keep if stored else lambda _: None, listed)
    if not pupils and not screen.has_keyboard:
        fix = msg("Name a sheet, or run this in a terminal to type answers.")
        raise UsageError(msg("There is nothing to mark."), fix)
    if keys is None and pupils:
        pupils = _in_their_batch(screen, loaded, pupils)
        if stored:
            stored.keep(pupils)
    return Marked(pupils, stored.file, stored.number) if stored else Marked(pupils)


def _in_their_batch(screen: Screen, loaded: LoadedBank, pupils: list[PupilResult]) -> list[PupilResult]:
    """Nobody could be asked for the batch beforehand, so the answers tell it."""
    typed = [PupilSheet(each.name, tuple(Entry(a.riddle.number, a.typed) for a in each.answers)) for each in pupils]
    keys, warnings = keys_of_typed_cards(typed, loaded)
    screen.warn(warnings)
    _announce(screen, keys)

    def again(answer: MarkedAnswer) -> MarkedAnswer:
        riddle = keys.riddles[answer.riddle.number]
        return MarkedAnswer.of(riddle, answer.typed) if answer.typed else replace(answer, riddle=riddle)

    return [replace(each, answers=tuple(map(again, each.answers))) for each in pupils] if keys.batch else pupils


def _store_of(told: Told) -> StoredRound | None:
    return StoredRound(ClassFile(find_class_path(told.class_name))) if told.class_name else None


def _announce(screen: Screen, keys: Keys) -> None:
    if held := keys.round:
        title = msg(
            "Round {number} of {name}, batch {code}.", number=held.number, name=held.class_name, code=held.batch
        )
        screen.tell(title, bold=True)
    elif keys.batch:
        screen.say(msg("Marked against batch {code}.", code=keys.batch), bold=True)


def show_where_stored(screen: Screen, marked: Marked) -> None:
    if marked.replaced:
        screen.say()
        screen.say(msg("This file replaced what follows. “jeux class undo” brings it back."), bold=True)
    for each in marked.replaced:
        screen.say(f"  {screen.words(each)}")
    if marked.file and marked.number:
        screen.say()
        screen.say(msg("Stored as round {number} in {file}.", number=marked.number, file=str(marked.file.path)))


def where_stored(screen: Screen, marked: Marked) -> dict[str, object]:
    """For JSON."""
    if not marked.file:
        return {}
    return {
        "round": marked.number,
        "class": str(marked.file.path),
        "replaced": list(map(screen.words, marked.replaced)),
    }
