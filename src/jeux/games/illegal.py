"""A move that is well formed, and that the rules forbid."""

from jeux.core.messages import Message

__all__ = ["IllegalMoveError"]


class IllegalMoveError(Exception):
    """`cause` is in a child's words, and `instead` says what is allowed."""

    def __init__(self, rule: str, cause: Message, instead: Message) -> None:
        super().__init__(rule, cause, instead)
        self.rule, self.cause, self.instead = rule, cause, instead

    def __str__(self) -> str:
        return f"{self.cause} {self.instead} ({self.rule})"
