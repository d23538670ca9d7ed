"""Each level's answer key gives every answer at a glance, then the hints and explanations."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from jeux.core.messages import msg
from jeux.printing import palette
from jeux.printing.documents import batch_name
from jeux.printing.documents.card_game import CARD_GAME, CardGame, level_folder, level_name
from jeux.printing.draft import Draft
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document
from jeux.riddles.bank import Riddle

_ANSWERS_A_PAGE = 48


@CARD_GAME.document(order=20)
def answer_keys(game: CardGame, options: PrintOptions) -> Iterator[Document]:
    """Drafts a key for each level. It calls proved any riddle that has a proof, since a failed one stops the build."""
    for level in game.bank.levels:
        riddles, draft = game.bank.of_level(level), Draft(low_ink=options.low_ink)
        draft.write(
            "card_game/answer-key",
            level=level,
            batch=(f"paquet {game.deck} · " if game.deck > 1 else "") + batch_name(game.batch),
            hue=draft.hue(palette.LEVEL_HUES[level]),
            tables=list(_two_column_pages(riddles)),
            explained=[riddle for riddle in riddles if riddle.hint or riddle.explanation],
            unproved=sum(riddle.proof is None for riddle in riddles),
        )
        yield Document(
            path=f"{level_folder(level, game.batch, game.deck)}/answer-key.pdf",
            name=f"Corrigé · {level_name(level, game.batch, game.deck)}",
            description=msg("Answer key of level {level}", level=level),
            advice="pour l’adulte",
            draft=draft,
        )


def _two_column_pages(riddles: Sequence[Riddle]) -> Iterator[list[tuple[Riddle, Riddle | None]]]:
    """Yields each page's rows, so that the numbers run down the left column and then down the right."""
    for start in range(0, len(riddles), _ANSWERS_A_PAGE):
        page = riddles[start : start + _ANSWERS_A_PAGE]
        half = (len(page) + 1) // 2
        yield list(zip_longest(page[:half], page[half:]))
