"""Moves as plain data. Class files hold these names, so they never change."""

from dataclasses import asdict
from typing import Any

from jeux.core.skills import Skill
from jeux.games.notation import ROUND_MOVES, read_round_move, write_round_move
from jeux.games.round import RoundMove
from jeux.games.tokens.combat import Place, Roll, Stop, TurnUp
from jeux.games.tokens.match import Move

_MOVES: dict[str, type[Move]] = {"turn-up": TurnUp, "roll": Roll, "place": Place, "stop": Stop}
_NAMES = {kind: name for name, kind in _MOVES.items()}


def write_move(move: Move) -> dict[str, Any]:
    return write_round_move(move) if isinstance(move, RoundMove) else {"move": _NAMES[type(move)], **asdict(move)}


def read_move(data: dict[str, Any]) -> Move:
    if data["move"] in ROUND_MOVES:
        return read_round_move(data)
    fields: dict[str, Any] = {key: Skill(value) if key == "skill" else value for key, value in data.items()}
    return _MOVES[fields.pop("move")](**fields)
