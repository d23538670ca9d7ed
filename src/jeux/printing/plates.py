"""A document that is laid out, and waits only for its paper. Printing from it needs neither Jinja nor WeasyPrint."""

from dataclasses import dataclass
from typing import NamedTuple

from jeux.core.messages import Message
from jeux.printing.options import Paper, PrintOptions
from jeux.printing.sheets import Sheets, plain_sheets


@dataclass(frozen=True)
class Titled:
    """`name` is French, for the margins; `description` is for the teacher's screen."""

    path: str
    name: str
    description: Message


class Printed(NamedTuple):
    document: Titled
    sheets: Sheets
    pdf: bytes


@dataclass(frozen=True)
class Plate(Titled):
    """`stamped` holds so many `pieces`. With no `sheets`, each piece gets a page."""

    stamped: bytes
    pieces: int
    sheets: Sheets | None

    def printed(self, options: PrintOptions) -> Printed:
        """On other paper, sides or offset than it was made for."""
        imposition = self.sheets and self.sheets.imposition
        return Printed(self, *self.placed(imposition(options) if imposition else self.sheets, options.paper))

    def placed(self, sheets: Sheets | None, paper: Paper) -> tuple[Sheets, bytes]:
        from jeux.printing.assembly import assemble  # so that a first build calls its assistant before loading pikepdf

        sheets = sheets or plain_sheets(self.pieces, paper)
        return sheets, assemble(self.stamped, sheets, paper, self.name)
