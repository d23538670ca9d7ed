"""Which keys of a proof go together, and how large it may be."""

from collections.abc import Iterator, Mapping
from typing import Any

from jeux.core.messages import msg
from jeux.core.problems import Fault
from jeux.proof import limits

GOALS = ("find", "all", "count", "minimum", "maximum", "total")
MOVE_KEYS = ("start", "moves", "until")


def outline_faults(data: Mapping[str, Any]) -> Iterator[Fault]:
    goals = [key for key in data if key in GOALS]
    if not goals:
        yield Fault(msg("The proof has no goal."), msg("Add one of these: {goals}.", goals=GOALS))
    for goal in goals[1:]:
        cause = msg("The proof has two goals, “{first}” and “{second}”.", first=goals[0], second=goal)
        yield Fault(cause, msg("Keep only one."), (goal,))
    for goal in goals:
        if data[goal] == []:
            yield Fault(msg("The goal is an empty list."), msg("List at least one expression."), (goal,))
    if not (present := [key for key in MOVE_KEYS if key in data]):
        return
    if others := [key for key in ("unknowns", "given") if key in data]:
        cause = msg("The proof has both “{first}” and “{second}”.", first=others[0], second=present[0])
        fix = msg("Use either “unknowns” and “given”, or “start”, “moves” and “until”.")
        yield Fault(cause, fix, (present[0],))
        return
    for key in MOVE_KEYS:
        if key not in data:
            cause = msg("The proof has “{present}” but no “{missing}”.", present=present[0], missing=key)
            yield Fault(cause, msg("A proof by moves needs “start”, “moves” and “until”."), (present[0],))


def size_faults(data: Mapping[str, Any]) -> Iterator[Fault]:
    if _length(data) > limits.PROOF_LENGTH:
        cause = msg("The proof is longer than {limit} characters.", limit=limits.PROOF_LENGTH)
        yield Fault(cause, msg("Shorten it."))
    for key in ("unknowns", "start"):
        if len(data.get(key, ())) > limits.VARIABLES:
            cause = msg("The proof has more than {limit} variables.", limit=limits.VARIABLES)
            yield Fault(cause, msg("Use fewer."), (key,))


def _length(data: object) -> int:
    if isinstance(data, Mapping):
        return sum(len(key) + _length(value) for key, value in data.items())
    return sum(map(_length, data)) if isinstance(data, list) else len(str(data)) or 1
