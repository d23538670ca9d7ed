"""Paper sheets: the teacher types what each pupil wrote, and sees each verdict at once."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from jeux.actions.classes.pupils import find_pupil
from jeux.classroom.pupils import Pupil
from jeux.cli.marking.display import earned, show_verdict
from jeux.cli.marking.reviews import settle_one
from jeux.cli.screen import Screen
from jeux.core.messages import msg
from jeux.core.problems import InputError, excerpt
from jeux.marking.results import MarkedAnswer, PupilResult
from jeux.marking.verdicts import Verdict
from jeux.riddles.bank import Riddle

Record = Callable[[MarkedAnswer], None]

_NUMBER_AND_ANSWER = re.compile(r"([0-9]{1,5})(?![0-9])(?:\s*[:)=]|\.(?=\s))?\s*(.*)")
_BACK = "<"


def mark_paper_sheets(
    screen: Screen,
    known: Mapping[int, Riddle],
    dealt: Sequence[Riddle],
    keep: Callable[[list[PupilResult]], None],
    listed: Sequence[Pupil] = (),
) -> list[PupilResult]:
    """With `dealt`, everyone had those riddles. `keep` hears of each answer. If any are `listed`, only they may answer.

    What was typed before Ctrl-C or the input's end is returned.
    """
    sheets: dict[str, tuple[str, dict[int, MarkedAnswer]]] = {}
    if screen.has_keyboard:
        screen.tell(msg("Type what the pupil wrote, or + for right and - for wrong."))
        screen.tell(
            msg("Enter alone is a blank, and < goes back one riddle.")
            if dealt
            else msg("Start each line with the riddle's number, as in “201 12”. Type a number again to correct it.")
        )
    with suppress(EOFError, KeyboardInterrupt):
        while typed := " ".join(screen.ask(msg("Pupil (Enter to finish):")).split()):
            if listed and not (typed := _listed_name(screen, listed, typed)):
                continue
            name, answers = sheets.setdefault(typed.casefold(), (typed, {}))

            def record(answer: MarkedAnswer, name: str = name, answers: dict[int, MarkedAnswer] = answers) -> None:
                answers[answer.riddle.number] = answer
                keep([PupilResult(name, tuple(answers.values()))])

            if dealt:
                ask_in_turn(screen, dealt, record)
            else:
                ask_by_number(screen, known, record)
            screen.tell(f"{name}  {earned(screen, PupilResult(name, tuple(answers.values())))}\n", bold=True)
    return [
        PupilResult.on_sheet(name, dealt, (), answers) if dealt else PupilResult(name, tuple(answers.values()))
        for name, answers in sheets.values()
        if answers
    ]


def _listed_name(screen: Screen, listed: Sequence[Pupil], typed: str) -> str:
    pupil = pupil_called(screen, listed, typed)
    return pupil.name if pupil else ""


def pupil_called(screen: Screen, pupils: Sequence[Pupil], name: str) -> Pupil | None:
    """None, once the teacher has been told why, unless just one of them is called so."""
    try:
        return find_pupil(pupils, name)
    except InputError as error:
        screen.tell(error.problems[0].render(screen.language), colour="red")
        return None


def ask_in_turn(screen: Screen, riddles: Sequence[Riddle], record: Record) -> None:
    rank = 0
    while rank < len(riddles):
        typed = _ask_answer(screen, riddles[rank])
        if typed != _BACK:
            _mark(screen, riddles[rank], typed, record)
        rank = max(rank - 1, 0) if typed == _BACK else rank + 1


def ask_by_number(screen: Screen, known: Mapping[int, Riddle], record: Record) -> None:
    while line := screen.ask(msg("  Number and answer (Enter for the next pupil):")):
        found = _NUMBER_AND_ANSWER.fullmatch(line)
        if found and (riddle := known.get(int(found[1]))):
            _mark(screen, riddle, found[2] or _ask_answer(screen, riddle), record)
        else:
            slip = msg(
                "“{line}” does not start with the number of a riddle, so it is not recorded.", line=excerpt(line)
            )
            screen.tell(f"  {screen.words(slip)}", colour="red")


def _ask_answer(screen: Screen, riddle: Riddle) -> str:
    return screen.ask(msg("  {number} (key: {key}):", number=riddle.number, key=str(riddle.answer)))


def _mark(screen: Screen, riddle: Riddle, typed: str, record: Record) -> None:
    answer = MarkedAnswer.by_teacher(riddle, typed == "+") if typed in ("+", "-") else MarkedAnswer.of(riddle, typed)
    record(answer)
    show_verdict(screen, answer)
    if answer.verdict is Verdict.REVIEW and screen.has_keyboard and (decision := settle_one(screen)) is not None:
        record(MarkedAnswer.by_teacher(riddle, decision, typed))
