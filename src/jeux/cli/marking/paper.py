"""To mark paper sheets, the teacher types what each pupil wrote, and sees each verdict at once."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from jeux.actions.classes.pupils import class_pupils, find_pupil
from jeux.actions.classes.rounds import class_round
from jeux.actions.classes.verdicts import give_variants, keep_answer, mark_absent
from jeux.actions.mark import CardRound, Marking, card_round_in, mark_in_their_batch
from jeux.actions.printed_keys import printed_cards
from jeux.actions.sheet_keys import SheetOptions, keys_for_paper, keys_to_type
from jeux.classroom.class_file import ClassFile
from jeux.classroom.pupils import Pupil
from jeux.classroom.rounds import Sheet
from jeux.cli.marking.display import earned, show_keys, show_verdict
from jeux.cli.marking.questions import ask_variant, ask_verdict, asking_for_keys, choose_keys
from jeux.cli.screen import Screen
from jeux.cli.usage import UsageError
from jeux.core.messages import msg
from jeux.core.problems import InputError, excerpt
from jeux.marking.results import MarkedAnswer, PupilResult
from jeux.marking.verdicts import Verdict
from jeux.riddles.bank import Riddle

_Keep = Callable[[MarkedAnswer], None]

_NUMBER_AND_ANSWER = re.compile(r"([0-9]{1,5})(?![0-9])(?:\s*[:)=]|\.(?=\s))?\s*(.*)")
_BACK = "<"

_ABSENT, _FINISH = "abs", "."


def mark_paper(screen: Screen, told: SheetOptions) -> Marking:
    """Asks for the answers on the sheets of a round, or for answers to the cards, and stores each as it is typed."""
    chosen = asking_for_keys(screen, told, keys_for_paper)
    if chosen is None and screen.interactive and len(cards := printed_cards()) > 1:
        question = msg("Which code is at the foot of the cards?")
        chosen = choose_keys(screen, question, {each: each.name for each in cards})
    keys, warnings = asking_for_keys(screen, told, partial(keys_to_type, chosen))
    screen.warn(warnings)
    show_keys(screen, keys)
    if keys.round and keys.file:
        pupils = _type_round_sheets(screen, keys.file, keys.round.number, told.riddles)
        return Marking(keys, pupils, file=keys.file, number=keys.round.number)
    stored = card_round_in(told.class_name)
    pupils = _type_card_sheets(screen, keys.riddles, [keys.riddles[each] for each in told.riddles], stored)
    if not pupils and not screen.has_keyboard:
        fix = msg("Name a sheet, or run this in a terminal to type answers.")
        raise UsageError(msg("There is nothing to mark."), fix)
    marking = Marking(keys, pupils)
    if chosen is None and pupils:
        marking = mark_in_their_batch(pupils, told, stored)
        screen.warn(marking.warnings)
        show_keys(screen, marking.keys)
    return replace(marking, file=stored.file, number=stored.number) if stored else marking


def _type_round_sheets(screen: Screen, file: ClassFile, number: int, riddles: Sequence[int]) -> list[PupilResult]:
    """Asks for those `riddles` or all, in the order of the pile. Returns the sheets that were marked."""
    screen.tell(msg("Type what the pupil wrote, or + for right and - for wrong."))
    screen.tell(msg("Enter alone is a blank, and < goes back one riddle."))
    names: set[str] = set()
    with suppress(EOFError, KeyboardInterrupt):
        while sheet := _next_sheet(screen, file, number, names):
            pupil = sheet.pupil
            names.add(pupil.name)
            if sheet.in_doubt:
                if not (letter := ask_variant(screen, class_round(file, number), sheet)):
                    continue
                sheet = give_variants(file, number, {pupil.id: letter}).sheet_of(pupil.id) or sheet
            if sheet.hand.variant:
                screen.tell(f"  {sheet.hand.label}")
            dealt = {riddle.number: riddle for riddle in sheet.hand.all}
            asked = [dealt[each] for each in riddles or dealt if each in dealt]
            _ask_in_turn(screen, asked, partial(keep_answer, file, number, pupil.id))
            marked = class_round(file, number).sheet_of(pupil.id) or sheet
            screen.tell(f"{pupil.name}  {earned(screen, marked.result)}\n", bold=True)
    return [sheet.result for sheet in class_round(file, number).present if sheet.pupil.name in names]


def _next_sheet(screen: Screen, file: ClassFile, number: int, done: Collection[str]) -> Sheet | None:
    while True:
        held = class_round(file, number)
        offered = next((sheet for sheet in held.present if not sheet.is_marked and sheet.pupil.name not in done), None)
        typed = screen.ask(
            msg("Pupil (Enter: {name}; abs: absent; a full stop: finish):", name=offered.pupil.name)
            if offered
            else msg("Pupil (Enter to finish):")
        )
        if typed in ("", _FINISH):
            return None if typed else offered
        if offered and typed.lower() == _ABSENT:
            mark_absent(file, number, offered.pupil.id)
        elif pupil := _pupil_called(screen, [sheet.pupil for sheet in held.sheets], typed):
            return held.sheet_of(pupil.id)


def _type_card_sheets(
    screen: Screen,
    known: Mapping[int, Riddle],
    dealt: Sequence[Riddle],
    stored: CardRound | None,
) -> list[PupilResult]:
    """Asks for a pupil, then for their answers. Returns what was typed, even after Ctrl-C or the input's end.

    With `dealt`, everyone had those riddles. In a class that has a list, only its pupils may answer.
    """
    sheets: dict[str, tuple[str, dict[int, MarkedAnswer]]] = {}
    listed = class_pupils(stored.file) if stored else []
    if screen.has_keyboard:
        screen.tell(msg("Type what the pupil wrote, or + for right and - for wrong."))
        screen.tell(
            msg("Enter alone is a blank, and < goes back one riddle.")
            if dealt
            else msg("Start each line with the riddle's number, as in “201 12”. Type a number again to correct it.")
        )
    with suppress(EOFError, KeyboardInterrupt):
        while typed := " ".join(screen.ask(msg("Pupil (Enter to finish):")).split()):
            if listed:
                if not (pupil := _pupil_called(screen, listed, typed)):
                    continue
                typed = pupil.name
            name, answers = sheets.setdefault(typed.casefold(), (typed, {}))

            def keep_one(answer: MarkedAnswer, name: str = name, answers: dict[int, MarkedAnswer] = answers) -> None:
                answers[answer.riddle.number] = answer
                if stored:
                    stored.keep([PupilResult(name, tuple(answers.values()))])

            if dealt:
                _ask_in_turn(screen, dealt, keep_one)
            else:
                _ask_by_number(screen, known, keep_one)
            screen.tell(f"{name}  {earned(screen, PupilResult(name, tuple(answers.values())))}\n", bold=True)
    return [
        PupilResult.on_sheet(name, dealt, (), answers) if dealt else PupilResult(name, tuple(answers.values()))
        for name, answers in sheets.values()
        if answers
    ]


def _pupil_called(screen: Screen, pupils: Sequence[Pupil], name: str) -> Pupil | None:
    """Returns the one pupil who is called so. If there is none or several, it says why and returns None."""
    try:
        return find_pupil(pupils, name)
    except InputError as error:
        screen.tell(error.problems[0].render(screen.language), colour="red")
        return None


def _ask_in_turn(screen: Screen, riddles: Sequence[Riddle], keep_one: _Keep) -> None:
    rank = 0
    while rank < len(riddles):
        typed = _ask_answer(screen, riddles[rank])
        if typed != _BACK:
            _mark(screen, riddles[rank], typed, keep_one)
        rank = max(rank - 1, 0) if typed == _BACK else rank + 1


def _ask_by_number(screen: Screen, known: Mapping[int, Riddle], keep_one: _Keep) -> None:
    while line := screen.ask(msg("  Number and answer (Enter for the next pupil):")):
        found = _NUMBER_AND_ANSWER.fullmatch(line)
        if found and (riddle := known.get(int(found[1]))):
            _mark(screen, riddle, found[2] or _ask_answer(screen, riddle), keep_one)
        else:
            refusal = msg(
                "“{line}” does not start with the number of a riddle, so it is not recorded.", line=excerpt(line)
            )
            screen.tell(f"  {screen.words(refusal)}", colour="red")


def _ask_answer(screen: Screen, riddle: Riddle) -> str:
    return screen.ask(msg("  {number} (key: {key}):", number=riddle.number, key=str(riddle.answer)))


def _mark(screen: Screen, riddle: Riddle, typed: str, keep_one: _Keep) -> None:
    answer = MarkedAnswer.by_teacher(riddle, typed == "+") if typed in ("+", "-") else MarkedAnswer.of(riddle, typed)
    keep_one(answer)
    show_verdict(screen, answer)
    if answer.verdict is Verdict.REVIEW and screen.has_keyboard and (decision := ask_verdict(screen)) is not None:
        keep_one(MarkedAnswer.by_teacher(riddle, decision, typed))
