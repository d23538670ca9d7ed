"""The round that an address names, which may have been cancelled since its page was loaded."""

from flask import abort

from jeux.actions.classes import rounds
from jeux.classroom.rounds import ClassRound
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.web.context import class_file, current_path


def round_numbers() -> list[int]:
    return rounds.round_numbers(class_file()) if current_path().exists() else []


def require_round(number: int) -> None:
    if number not in round_numbers():
        cause = msg("This class has no round {number}, or it was cancelled.", number=number)
        raise InputError(Problem(cause, msg("The tab Classe lists its rounds.")))


def existing_round(number: int) -> ClassRound:
    require_round(number)
    return rounds.class_round(class_file(), number)


def find_round(number: int) -> ClassRound | None:
    return rounds.class_round(class_file(), number) if number in round_numbers() else None


def round_or_404(number: int) -> ClassRound:
    return find_round(number) or abort(404)
