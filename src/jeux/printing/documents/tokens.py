"""Tokens to cut, and a die to fold."""

from jeux.messages import msg
from jeux.printing.draft import Draft
from jeux.printing.options import PrintOptions
from jeux.printing.press import Document
from jeux.skills import Tokens

_COLUMNS = 12
_SUPPLY = Tokens(40, 40, 40)


def tokens(options: PrintOptions) -> Document:
    supply = list(_SUPPLY)
    rows = len(supply) // _COLUMNS
    return Document(
        path="tokens.pdf",
        name="Jetons et dé · tous niveaux",
        description=msg("{count} tokens and a die, for one table", count=len(supply)),
        draft=Draft(low_ink=options.low_ink).write(
            "tokens", columns=[supply[start : start + rows] for start in range(0, len(supply), rows)]
        ),
    )
