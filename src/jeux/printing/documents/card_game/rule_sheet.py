"""The rules of the token game fit on one page."""

from collections.abc import Iterator

from jeux.core.messages import msg
from jeux.games.tokens.team import SUGGESTED_ROUNDS
from jeux.printing.documents.card_game import CARD_GAME, CardGame
from jeux.printing.draft import Draft
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document


@CARD_GAME.document(order=50)
def rule_sheet(game: CardGame, options: PrintOptions) -> Iterator[Document]:
    yield Document(
        path="rules.pdf",
        name="Règles · tous niveaux",
        description=msg("Rules"),
        advice="une copie par table",
        draft=Draft(low_ink=options.low_ink).write("card_game/rules", rounds=SUGGESTED_ROUNDS),
    )
