"""A game as its list of moves, from which undo, resume and replay all follow."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Generic, TypeVar

State = TypeVar("State")
Move = TypeVar("Move")


@dataclass(frozen=True)
class Journal(Generic[State, Move]):
    """A step is what one decision set off: a move, and those that it forced. Undo goes back by steps."""

    apply: Callable[[State, Move], State]
    states: tuple[State, ...]
    steps: tuple[tuple[Move, ...], ...] = ()

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def moves(self) -> list[Move]:
        return [move for step in self.steps for move in step]

    def played(self, step: Sequence[Move]) -> "Journal[State, Move]":
        """All of the step or, if a move is illegal, none of it."""
        state = reduce(self.apply, step, self.state)
        return replace(self, states=(*self.states, state), steps=(*self.steps, tuple(step)))

    def undone(self, count: int = 1) -> "Journal[State, Move]":
        kept = max(len(self.steps) - count, 0)
        return replace(self, states=self.states[: kept + 1], steps=self.steps[:kept])
