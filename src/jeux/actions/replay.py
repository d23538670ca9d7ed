"""Referee a written game."""

from dataclasses import dataclass, replace
from pathlib import Path

from jeux.actions.records import broken_rule, checked_record, format_faults
from jeux.core.messages import msg
from jeux.core.problems import Fault, Problem
from jeux.core.yaml_files import read_yaml
from jeux.games.journal import IllegalMoveError
from jeux.games.tokens.combat import Combat
from jeux.games.tokens.match import AnyCombat
from jeux.games.tokens.record import FORMAT, play_turn, read_record

__all__ = ["Replayed", "replay_record"]


@dataclass(frozen=True)
class Replayed:
    """The position after the last legal turn, and the first illegal turn if there is one."""

    combat: AnyCombat
    illegal: Problem | None = None


def replay_record(path: Path) -> Replayed:
    """Raises `InputError` if the record is malformed."""
    document = read_yaml(path)
    record = checked_record(document, _shape_faults(document.data), read_record)
    combat = record.opening()
    for rank, turn in enumerate(record.turns):
        assert isinstance(combat, Combat)
        try:
            combat = play_turn(combat, turn)
        except IllegalMoveError as error:
            illegal = document.place(Fault(broken_rule(error), error.instead, ("turns", rank)))
            return Replayed(combat, replace(illegal, turn=rank + 1))
    return Replayed(combat)


def _shape_faults(data: object) -> list[Fault]:
    if not isinstance(data, dict) or not data.keys() & {"format", "players"}:
        return [Fault(msg("It has no “format”, “players” or “creatures”."), msg("“jeux play --record” writes one."))]
    return format_faults(data, "record", FORMAT)
