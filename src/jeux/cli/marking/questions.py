"""Marking may have to ask which keys, whose answers, what becomes of an earlier file, and how to settle a review."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from jeux.actions.mark import Marking, mark_only
from jeux.actions.printed_keys import Keys
from jeux.actions.scans import are_scans
from jeux.actions.sheet_keys import SheetOptions, UnsureKeysError, read_answers
from jeux.classroom.names import UnsureNamesError, Whose, called
from jeux.classroom.resending import Resend, UnsureRowsError
from jeux.classroom.rounds import ClassRound, Sheet
from jeux.cli.marking.display import describe_review
from jeux.cli.screen import Screen
from jeux.cli.usage import UsageError
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem, excerpt
from jeux.marking.results import Decisions, MarkedAnswer, PupilResult
from jeux.marking.verdicts import Verdict

_Result = TypeVar("_Result")

_NOBODY = "-"


def whose_names(pupils: Sequence[str], *, known_only: bool) -> Whose:
    """Reads the options `--pupil` and `--known-only`."""
    for typed in (typed for typed in pupils if "=" not in typed):
        raise UsageError(
            msg("“{words}” is not expected here.", words=excerpt(typed)),
            msg("Write the name on the sheet, then the pupil's, as in Zozo=Zoé."),
        )
    return Whose({written: name.strip() for written, _, name in (each.rpartition("=") for each in pupils)}, known_only)


def read_marked(screen: Screen, sheets: Sequence[Path], told: SheetOptions, whose: Whose | None = None) -> Marking:
    """Marks the sheets against their own keys, and stores nothing."""
    if are_scans(sheets):
        fix = msg("Mark them with “jeux mark”, then play each table's combat with --table.")
        raise InputError(Problem(msg("A game does not begin from scans or photos."), fix))
    answers = asking_for_keys(screen, told, partial(read_answers, sheets))
    return asking_about_rows(screen, whose or Whose(), None, lambda whose, _: mark_only(answers, whose))


def asking_for_keys(screen: Screen, told: SheetOptions, work: Callable[[SheetOptions], _Result]) -> _Result:
    """Does the work, and asks which keys if they are unsure. With no terminal, the question is a refusal."""
    try:
        return work(told)
    except UnsureKeysError as error:
        if not screen.interactive:
            raise
        screen.warn(error.problems[1:])
        chosen = choose_keys(screen, error.cause, error.candidates)
    return asking_for_keys(screen, told.choosing(chosen), work)


def choose_keys(screen: Screen, cause: Message, candidates: dict[Keys, Message]) -> Keys:
    """Lists the candidates, and returns the one that the teacher chooses."""
    screen.tell(cause, bold=True)
    return list(candidates)[_choose(screen, list(candidates.values()))]


def asking_about_rows(
    screen: Screen, whose: Whose, resend: Resend | None, work: Callable[[Whose, Resend | None], _Result]
) -> _Result:
    """Does the work, and asks about each unsure name or emptied row until it can be done."""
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


def settle_reviews(screen: Screen, pupils: Sequence[PupilResult]) -> list[PupilResult]:
    """Returns the results once the teacher has settled their reviews, and stores nothing."""
    decisions = ask_reviews(screen, pupils)
    return [pupil.settled(decisions) for pupil in pupils]


def ask_reviews(screen: Screen, pupils: Sequence[PupilResult]) -> Decisions:
    """Asks about each review, once for all who wrote the same thing. Ctrl-C leaves the rest unsettled."""
    reviews: dict[tuple[int, str, str], list[tuple[str, MarkedAnswer]]] = defaultdict(list)
    for pupil in pupils:
        for answer in (each for each in pupil.judged(Verdict.REVIEW) if not each.is_in_picture):
            reviews[answer.case].append((pupil.name, answer))
    decisions = {}
    with suppress(EOFError, KeyboardInterrupt):
        for rank, (case, writers) in enumerate(reviews.items(), 1):
            names, answer = ", ".join(name for name, _ in writers), writers[0][1]
            screen.tell(f"\n{rank}/{len(reviews)}  {excerpt(names)}", bold=True)
            screen.tell(f"  {describe_review(screen, answer)}")
            if (decision := ask_verdict(screen)) is not None:
                decisions[case] = decision
    return decisions


def ask_variant(screen: Screen, held: ClassRound, sheet: Sheet) -> str:
    """Asks for the letter on a pupil's sheet. Returns "" if the teacher leaves it for later."""
    letters = tuple(hand.letter for hand in held.variants_of(sheet.hand))
    question = msg(
        "The letter on the sheet of {name} ({letters}; Enter: later):", name=sheet.pupil.name, letters=letters
    )
    while (typed := screen.ask(question).upper()) not in ("", *letters):
        screen.tell(msg("Choose among: {choices}.", choices=letters), colour="red")
    return typed


def ask_verdict(screen: Screen) -> bool | None:
    """Asks for one keystroke. Returns whether the answer is right, or None to leave it."""
    return {"+": True, "-": False}.get(screen.ask_keystroke(msg("  + right, - wrong, Enter to leave it:"), "+- "))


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
