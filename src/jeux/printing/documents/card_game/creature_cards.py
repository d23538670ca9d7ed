"""Each creature has a card, whose spaces are as large as the tokens. So this deck has no large print."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from math import ceil

from jeux.core.messages import msg, plural
from jeux.core.skills import Skill
from jeux.printing.documents.card_game import CARD_GAME, CardGame
from jeux.printing.draft import Draft
from jeux.printing.lettering import unprintable
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document
from jeux.printing.sheets import CARDS, card_sheets, imposed

_MOST_IN_A_ROW = 4


@CARD_GAME.document(order=30)
def creature_cards(game: CardGame, options: PrintOptions) -> Iterator[Document]:
    creatures = game.bank.creatures
    too_long = msg("The name and the legend do not fit on the card."), msg("Shorten them.")
    faces = [(creature, _rows(list(creature.needs)), creature.problem(*too_long, ("name",))) for creature in creatures]
    cards = [(piece, None) for piece in range(len(creatures))]
    yield Document(
        path="creatures.pdf",
        name="Créatures · tous niveaux",
        description=plural("{count} creature", "{count} creatures", len(creatures)),
        advice="un jeu par table",
        draft=Draft(low_ink=options.low_ink).write("card_game/creature-cards", faces=faces),
        sheets=imposed(partial(card_sheets, cards, CARDS, plain_back=len(creatures)), options),
        problems=tuple(problem for creature in creatures for problem in unprintable(creature)),
    )


def _rows(spaces: list[Skill]) -> list[list[Skill]]:
    """Shares the spaces evenly among as few rows as possible: five spaces make 3 and 2, not 4 and 1."""
    count = ceil(len(spaces) / _MOST_IN_A_ROW)
    ends = [ceil(len(spaces) * row / count) for row in range(count + 1)]
    return [spaces[start:end] for start, end in pairwise(ends)]
