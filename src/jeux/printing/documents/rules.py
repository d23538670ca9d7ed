"""The rules of the token game, on one page."""

from jeux.core.messages import msg
from jeux.games.tokens.team import SUGGESTED_ROUNDS
from jeux.printing.draft import Draft
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document


def rules(options: PrintOptions) -> Document:
    return Document(
        path="rules.pdf",
        name="Règles · tous niveaux",
        description=msg("Rules"),
        draft=Draft(low_ink=options.low_ink).write("rules", rounds=SUGGESTED_ROUNDS),
    )
