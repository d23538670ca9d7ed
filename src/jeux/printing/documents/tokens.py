"""Tokens to cut, and a die to fold."""

from jeux.core.messages import msg
from jeux.core.skills import Skill, Tokens
from jeux.printing.draft import Draft
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document

_ROWS = 10
_MOST_OF_A_SKILL = 40


def tokens(options: PrintOptions, needed: Tokens | None = None) -> Document:
    """One sheet: a full one, or as much of it as is `needed`."""
    counts = {skill: _MOST_OF_A_SKILL if needed is None else min(needed[skill], _MOST_OF_A_SKILL) for skill in Skill}
    columns = [
        [skill] * min(_ROWS, count - start) for skill, count in counts.items() for start in range(0, count, _ROWS)
    ]
    return Document(
        path="tokens.pdf",
        name="Jetons et dé · tous niveaux",
        description=msg("{count} tokens and a die, for one table", count=sum(counts.values())),
        draft=Draft(low_ink=options.low_ink).write("tokens", columns=columns),
    )
