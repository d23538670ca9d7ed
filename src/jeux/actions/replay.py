"""Referee a written game."""

from dataclasses import dataclass, replace
from pathlib import Path

from jeux.files.schema import schema_faults
from jeux.files.yaml_document import read_yaml
from jeux.game.combat import Combat
from jeux.game.match import AnyCombat
from jeux.game.record import FORMAT, play_turn, read_record
from jeux.messages import msg
from jeux.problems import Fault, FaultError, InputError, Problem, in_file_order
from jeux.table.illegal import IllegalMoveError

__all__ = ["Replayed", "replay_record"]


@dataclass(frozen=True)
class Replayed:
    """The position after the last legal turn, and the first illegal turn if there is one."""

    combat: AnyCombat
    illegal: Problem | None = None


def replay_record(path: Path) -> Replayed:
    """Raises `InputError` if the record is malformed."""
    document = read_yaml(path)
    try:
        if (faults := _shape_faults(document.data)) or document.problems:
            raise FaultError(*faults)
        record = read_record(document.data)
    except FaultError as error:
        malformed = [*document.problems, *map(document.place, error.faults)]
        problems = (replace(p, cause=msg("The record is malformed: {cause}", cause=p.cause)) for p in malformed)
        raise InputError(*in_file_order(problems)) from None
    combat = record.opening()
    for rank, turn in enumerate(record.turns):
        assert isinstance(combat, Combat)
        try:
            combat = play_turn(combat, turn)
        except IllegalMoveError as error:
            cause = msg("{cause} (rule {rule})", cause=error.cause, rule=error.rule)
            return Replayed(
                combat, replace(document.place(Fault(cause, error.instead, ("turns", rank))), turn=rank + 1)
            )
    return Replayed(combat)


def _shape_faults(data: object) -> list[Fault]:
    if not isinstance(data, dict):
        return [Fault(msg("It has no “format”, “players” or “creatures”."), msg("“jeux play --record” writes one."))]
    written = data.get("format")
    if isinstance(written, str) and written[:9].isdecimal() and int(written[:9]) > FORMAT:
        return [Fault(msg("It comes from a newer release of jeux."), msg("Update jeux to open it."), ("format",))]
    return schema_faults(data, "record")
