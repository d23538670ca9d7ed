"""Each level has a deck of cards with a riddle on each side."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from jeux.core.messages import msg, plural
from jeux.core.problems import Problem
from jeux.printing import palette
from jeux.printing.documents.card_game import CARD_GAME, CardGame, level_folder, level_name
from jeux.printing.draft import Draft
from jeux.printing.figure_svg import riddle_svg
from jeux.printing.lettering import unprintable
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document
from jeux.printing.sheets import CARDS, LARGE_CARDS, card_sheets, imposed
from jeux.riddles.bank import Card, Riddle

_LARGE_PRINT_POINTS = 18


@dataclass(frozen=True)
class _Side:
    """A side of a card shows one riddle, and has the problems to report if its text or its unit overflows."""

    riddle: Riddle
    picture: str
    figure: str
    too_long: Problem
    unit_too_long: Problem


@CARD_GAME.document(order=10)
def cards_of_each_level(game: CardGame, options: PrintOptions) -> Iterator[Document]:
    for level in game.bank.levels:
        yield riddle_cards(game.bank.cards(level), level, options, game.deck)


def riddle_cards(cards: Sequence[Card], level: int, options: PrintOptions, deck: int = 1) -> Document:
    """Drafts some cards of one level. Its pieces are their sides in order, then a plain back if one is needed."""
    riddles = [riddle for card in cards for riddle in card.riddles]
    draft = Draft(low_ink=options.low_ink, plain_titles=options.large_print)
    hue = draft.hue(palette.LEVEL_HUES[level])
    grid = LARGE_CARDS if options.large_print else CARDS
    # A large card is laid out as wide as an ordinary one, and enlarged when it is placed.
    draft.write(
        "card_game/riddle-cards",
        sides=[_side(riddle, options.low_ink) for riddle in riddles],
        level=level,
        batch=riddles[0].batch,
        hue=hue,
        height=round(max(grid.width, grid.height) / grid.scale, 2),
        points=round(_LARGE_PRINT_POINTS / grid.scale + 0.005, 2) if options.large_print else 14 if level == 1 else 12,
        room_to_work=0 if options.large_print else 5,
        plain_back=any(card.back is None for card in cards),
    )
    pieces = {riddle.number: piece for piece, riddle in enumerate(riddles)}
    pairs = [(pieces[card.front.number], pieces[card.back.number] if card.back else None) for card in cards]
    return Document(
        path=f"{level_folder(level, riddles[0].batch, deck)}/riddles.pdf",
        name=f"Énigmes · {level_name(level, riddles[0].batch, deck)}",
        description=plural(
            "{count} riddle of level {level}", "{count} riddles of level {level}", len(riddles), level=level
        ),
        advice="cinq cartes par joueur",
        draft=draft,
        sheets=imposed(partial(card_sheets, pairs, grid, plain_back=len(riddles)), options),
        problems=tuple(problem for riddle in riddles for problem in unprintable(riddle)),
    )


def _side(riddle: Riddle, low_ink: bool) -> _Side:
    shorten = msg("Shorten it, or make the figure less tall.") if riddle.figure else msg("Shorten it.")
    return _Side(
        riddle=riddle,
        picture=riddle.picture or palette.STRAND_PICTURES[riddle.strand],
        figure=riddle_svg(riddle, low_ink=low_ink),
        too_long=riddle.problem(msg("The text does not fit on the card."), shorten, ("text",)),
        unit_too_long=riddle.problem(msg("The unit does not fit on the answer line."), msg("Shorten it."), ("unit",)),
    )
