"""A document that is laid out, and waits only for its paper. Printing from it needs neither Jinja nor WeasyPrint."""

from dataclasses import dataclass
from typing import NamedTuple

from jeux.messages import Message
from jeux.printing.options import PrintOptions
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
        from jeux.printing.assembly import assemble  # so that a first build calls its assistant before loading pikepdf

        imposition = self.sheets and self.sheets.imposition
        sheets = imposition(options) if imposition else self.sheets or plain_sheets(self.pieces, options.paper)
        return Printed(self, sheets, assemble(self.stamped, sheets, options.paper, self.name))
