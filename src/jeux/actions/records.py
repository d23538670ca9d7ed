"""What the records of both games share: how a malformed one is refused, and how an illegal move is told."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, FaultError, InputError, Problem, in_file_order
from jeux.core.schemas import schema_faults
from jeux.core.yaml_files import YamlDocument
from jeux.games.journal import IllegalMoveError

_Record = TypeVar("_Record")


def checked_record(document: YamlDocument, shape_faults: list[Fault], read: Callable[[Any], _Record]) -> _Record:
    """`read` gets only data of the right shape, and may raise `FaultError`. Raises `InputError`."""
    try:
        if shape_faults or document.problems:
            raise FaultError(*shape_faults)
        return read(document.data)
    except FaultError as error:
        found = in_file_order([*document.problems, *map(document.place, error.faults)])
        raise InputError(*map(_malformed, found)) from None


def _malformed(problem: Problem) -> Problem:
    return replace(problem, cause=msg("The record is malformed: {cause}", cause=problem.cause))


def format_faults(data: Mapping[str, Any], schema: str, newest: int) -> list[Fault]:
    """A newer format is not held against a schema that cannot know it."""
    if (written := str(data.get("format"))[:9]).isdecimal() and int(written) > newest:
        return [Fault(msg("It comes from a newer release of jeux."), msg("Update jeux to open it."), ("format",))]
    return schema_faults(data, schema)


def broken_rule(error: IllegalMoveError) -> Message:
    return msg("{cause} (rule {rule})", cause=error.cause, rule=error.rule)
