"""The questions that marking may raise: which keys, whose answers, and what becomes of an earlier file."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from jeux.actions.keys import Keys, Told, UnsureKeysError, read_answers
from jeux.actions.mark import Marking, mark_answers
from jeux.classroom.names import UnsureNamesError, Whose, called
from jeux.classroom.resending import Resend, UnsureRowsError
from jeux.cli.screen import Screen
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem, excerpt

Result = TypeVar("Result")

_NOBODY = "-"


def read_marked(screen: Screen, sheets: Sequence[Path], told: Told, whose: Whose | None = None) -> Marking:
    """Marks the sheets against their own keys, and stores nothing."""
    answers = asking_for_keys(screen, told, lambda told: read_answers(sheets, told))
    return asking_about_rows(screen, whose or Whose(), None, lambda whose, _: mark_answers(answers, whose))


def asking_for_keys(screen: Screen, told: Told, work: Callable[[Told], Result]) -> Result:
    """With no terminal, the question is a refusal."""
    try:
        return work(told)
    except UnsureKeysError as error:
        if not screen.interactive:
            raise
        screen.warn(error.problems[1:])
        return work(told.choosing(choose_keys(screen, error.cause, error.candidates)))


def choose_keys(screen: Screen, cause: Message, candidates: dict[Keys, Message]) -> Keys:
    screen.tell(cause, bold=True)
    return list(candidates)[_choose(screen, list(candidates.values()))]


def asking_about_rows(
    screen: Screen, whose: Whose, resend: Resend | None, work: Callable[[Whose, Resend | None], Result]
) -> Result:
    while True:
        try:
            return work(whose, resend)
        except (UnsureNamesError, UnsureRowsError) as error:
            if not screen.interactive:
                raise
            if isinstance(error, UnsureNamesError):
                answered = {name: _ask_whose(screen, name, each, error.pupils) for name, each in error.names.items()}
                whose = Whose({**whose.names, **answered})
            else:
                for cause in error.causes:
                    screen.tell(cause, bold=True)
                choices = [msg("This file is right: replace what is stored"), msg("Keep what is stored, and add to it")]
                resend = (Resend.REPLACE, Resend.ADD)[_choose(screen, choices)]


def _choose(screen: Screen, choices: Sequence[Message]) -> int:
    for rank, choice in enumerate(choices, 1):
        screen.tell(f"  {rank}  {screen.words(choice)}")
    numbers = [str(rank) for rank in range(1, len(choices) + 1)]
    while (typed := _ask(screen, msg("Which one? (its number, or Ctrl-C to stop)"))) not in numbers:
        pass
    return numbers.index(typed)


def _ask_whose(screen: Screen, name: str, likely: Sequence[str], pupils: Sequence[str]) -> str:
    while True:
        if likely:
            screen.tell(msg("“{name}” may be {pupils}, or somebody else.", name=excerpt(name), pupils=tuple(likely)))
        typed = _ask(screen, msg("Who is “{name}”? (a pupil's name, or - for nobody)", name=excerpt(name)))
        if typed == _NOBODY:
            return ""
        found = [pupils[rank] for rank in called(typed, dict(enumerate(pupils)))]
        if len(found) == 1:
            return found[0]
        screen.tell(msg("Choose among: {choices}.", choices=tuple(found or pupils)), colour="red")


def _ask(screen: Screen, question: Message) -> str:
    with suppress(EOFError):
        return screen.ask(question)
    raise InputError(Problem(msg("The question was not answered."), msg("Nothing is marked.")))
