"""The round that an address names, which may have been cancelled since its page was loaded."""

from flask import abort

from jeux.actions.classes import rounds
from jeux.classroom.rounds import ClassRound
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.web.context import class_file, current_path


def round_numbers() -> list[int]:
    """Returns the numbers of the class's rounds, and none if it has no file yet."""
    return rounds.round_numbers(class_file()) if current_path().exists() else []


def require_round(number: int) -> None:
    """Raises `InputError`, which tells the teacher why, unless the class has this round."""
    if number not in round_numbers():
        cause = msg("This class has no round {number}, or it was cancelled.", number=number)
        raise InputError(Problem(cause, msg("The tab Classe lists its rounds.")))


def existing_round(number: int) -> ClassRound:
    """Returns this round, or raises as `require_round` does."""
    require_round(number)
    return rounds.class_round(class_file(), number)


def find_round(number: int) -> ClassRound | None:
    """Returns this round, or None if the class does not have it."""
    return rounds.class_round(class_file(), number) if number in round_numbers() else None


def round_or_404(number: int) -> ClassRound:
    """Returns this round, or answers that the page does not exist."""
    return find_round(number) or abort(404)
