"""A journal is a game's list of moves. It refuses an illegal one, and undo, resume and replay follow from the list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Generic, TypeVar

from jeux.core.messages import Message

State = TypeVar("State")
Move = TypeVar("Move")


class IllegalMoveError(Exception):
    """A well-formed move breaks that `rule`. `cause` is in a child's words, and `instead` says what is allowed."""

    def __init__(self, rule: str, cause: Message, instead: Message) -> None:
        super().__init__(rule, cause, instead)
        self.rule, self.cause, self.instead = rule, cause, instead

    def __str__(self) -> str:
        return f"{self.cause} {self.instead} ({self.rule})"


@dataclass(frozen=True)
class Journal(Generic[State, Move]):
    """A journal holds a game's moves so far, grouped in steps, with its opening state and the state after each step.

    A step is what one decision set off: a move, and those that it forced. Undo goes back by steps.
    """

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
        """Returns the journal with one more step. If any move of the step is illegal, none is played."""
        state = reduce(self.apply, step, self.state)
        return replace(self, states=(*self.states, state), steps=(*self.steps, tuple(step)))

    def undone(self, count: int = 1) -> "Journal[State, Move]":
        """Returns the journal without its last `count` steps."""
        kept = max(len(self.steps) - count, 0)
        return replace(self, states=self.states[: kept + 1], steps=self.steps[:kept])
