"""The moves of a round of riddles as plain data. Class files hold these names, so they never change."""

from dataclasses import asdict
from typing import Any

from jeux.games.round import Mark, NoPile, RoundMove, Take, TimeUp
from jeux.marking.verdicts import Verdict

ROUND_MOVES: dict[str, type[RoundMove]] = {"take": Take, "no-pile": NoPile, "time-up": TimeUp, "mark": Mark}

_NAMES = {kind: name for name, kind in ROUND_MOVES.items()}


def write_round_move(move: RoundMove) -> dict[str, Any]:
    return {"move": _NAMES[type(move)], **asdict(move)}


def read_round_move(data: dict[str, Any]) -> RoundMove:
    fields: dict[str, Any] = {key: Verdict(value) if key == "verdict" else value for key, value in data.items()}
    return ROUND_MOVES[fields.pop("move")](**fields)
