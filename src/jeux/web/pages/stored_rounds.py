"""The round that an address names, which may have been cancelled since its page was loaded."""

from jeux.actions.classes.rounds import class_round
from jeux.classroom.class_rounds import class_round_numbers
from jeux.classroom.model import ClassRound
from jeux.messages import msg
from jeux.problems import InputError, Problem
from jeux.web.context import class_file, current_path


def round_numbers() -> list[int]:
    if not current_path().exists():
        return []
    with class_file().reading() as database:
        return class_round_numbers(database)


def require_round(number: int) -> None:
    if number not in round_numbers():
        cause = msg("This class has no round {number}, or it was cancelled.", number=number)
        raise InputError(Problem(cause, msg("The tab Classe lists its rounds.")))


def existing_round(number: int) -> ClassRound:
    require_round(number)
    return class_round(class_file(), number)


def find_round(number: int) -> ClassRound | None:
    return class_round(class_file(), number) if number in round_numbers() else None
