"""This sheet has tokens to cut, and a die to fold."""

from collections.abc import Iterator

from jeux.core.messages import msg
from jeux.core.skills import Skill, Tokens
from jeux.printing.documents.card_game import CARD_GAME, CardGame
from jeux.printing.draft import Draft
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document

_ROWS = 10
_MOST_OF_A_SKILL = 40


@CARD_GAME.document(order=40)
def token_sheet(game: CardGame, options: PrintOptions) -> Iterator[Document]:
    """Drafts a full sheet or, when the players are known, only the tokens that their riddles can win."""
    won = sum((riddle.reward for riddle in game.bank.riddles), Tokens())
    counts = {skill: min(won[skill], _MOST_OF_A_SKILL) if game.players else _MOST_OF_A_SKILL for skill in Skill}
    columns = [
        [skill] * min(_ROWS, count - start) for skill, count in counts.items() for start in range(0, count, _ROWS)
    ]
    yield Document(
        path="tokens.pdf",
        name="Jetons et dé · tous niveaux",
        description=msg("{count} tokens and a die, for one table", count=sum(counts.values())),
        draft=Draft(low_ink=options.low_ink).write("card_game/tokens", columns=columns),
    )
