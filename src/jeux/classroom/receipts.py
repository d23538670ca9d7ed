"""What a round's latest file of answers gave. It is kept until the teacher has read it."""

import json
import sqlite3
from dataclasses import dataclass, replace

from jeux.classroom.copies import reason_as_json, reason_from_json
from jeux.core.messages import Message
from jeux.core.problems import Problem


@dataclass(frozen=True)
class Receipt:
    """`change` is the file's number in the history, or None if it changed nothing."""

    change: int | None
    pupils: int
    replaced: tuple[Message, ...]
    warnings: tuple[Problem, ...]

    def after(self, unread: "Receipt | None") -> "Receipt":
        """What an earlier file replaced is still to be read, and a file that changes nothing leaves all its receipt."""
        if unread and unread.change and not self.change:
            return replace(unread, warnings=self.warnings or unread.warnings)
        return replace(self, replaced=(*self.replaced, *unread.replaced)) if unread else self


def keep_receipt(database: sqlite3.Connection, number: int, receipt: Receipt | None) -> None:
    stored = receipt and {
        "change": receipt.change,
        "pupils": receipt.pupils,
        "replaced": list(map(reason_as_json, receipt.replaced)),
        "warnings": [[reason_as_json(each.cause), reason_as_json(each.fix), each.line] for each in receipt.warnings],
    }
    database.execute("UPDATE class_rounds SET receipt = ? WHERE round = ?", (stored and json.dumps(stored), number))


def kept_receipt(database: sqlite3.Connection, number: int) -> Receipt | None:
    """The receipt of a file that was undone is no longer true."""
    (text,) = database.execute("SELECT receipt FROM class_rounds WHERE round = ?", (number,)).fetchone() or (None,)
    if not (stored := text and json.loads(text)):
        return None
    if stored["change"] and not database.execute("SELECT 1 FROM changes WHERE id = ?", (stored["change"],)).fetchone():
        return None
    warnings = (Problem(reason_from_json(cause), reason_from_json(fix), line=n) for cause, fix, n in stored["warnings"])
    return Receipt(stored["change"], stored["pupils"], tuple(map(reason_from_json, stored["replaced"])), (*warnings,))
