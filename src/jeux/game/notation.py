"""Moves as plain data. Class files hold these names, so they never change."""

from dataclasses import asdict
from typing import Any

from jeux.game.combat import Place, Roll, Stop, TurnUp
from jeux.game.match import Move
from jeux.marking.verdicts import Verdict
from jeux.skills import Skill
from jeux.table.round import Mark, NoPile, Take, TimeUp

_MOVES: dict[str, type[Move]] = {
    "take": Take,
    "no-pile": NoPile,
    "time-up": TimeUp,
    "mark": Mark,
    "turn-up": TurnUp,
    "roll": Roll,
    "place": Place,
    "stop": Stop,
}
_NAMES = {kind: name for name, kind in _MOVES.items()}
_ENUMS = {"skill": Skill, "verdict": Verdict}


def write_move(move: Move) -> dict[str, Any]:
    return {"move": _NAMES[type(move)], **asdict(move)}


def read_move(data: dict[str, Any]) -> Move:
    fields: dict[str, Any] = {key: _ENUMS[key](value) if key in _ENUMS else value for key, value in data.items()}
    return _MOVES[fields.pop("move")](**fields)
