"""Players write on answer sheets, which come two on a page, so that the cards stay clean."""

from collections.abc import Iterator
from functools import partial

from jeux.core.messages import msg
from jeux.printing.documents import batch_name
from jeux.printing.documents.card_game import CARD_GAME, CardGame
from jeux.printing.draft import Draft
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document
from jeux.printing.sheets import half_sheets, imposed


@CARD_GAME.document(order=60)
def answer_sheets(game: CardGame, options: PrintOptions) -> Iterator[Document]:
    """Drafts one page to copy or, when the number of players is known, a sheet for each."""
    yield Document(
        path=f"answer-sheets-{game.batch}.pdf" if game.batch else "answer-sheets.pdf",
        name=f"Feuilles de réponses · {batch_name(game.batch)}",
        description=msg("Answer sheets") if game.players else msg("Answer sheets: one copy for two players"),
        draft=Draft(low_ink=options.low_ink).write("card_game/answer-sheet", batch=batch_name(game.batch)),
        sheets=imposed(partial(half_sheets, max(1, (game.players + 1) // 2)), options),
    )
