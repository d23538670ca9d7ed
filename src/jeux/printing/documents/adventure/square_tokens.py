"""The square tokens are printed in blocks, which get their backs as cards do."""

from collections.abc import Iterator, Sequence

from jeux.core.messages import plural
from jeux.games.adventure.world import World
from jeux.printing.documents.adventure import ADVENTURE
from jeux.printing.documents.adventure.components import LOCK, SquareToken, all_tokens, unprintable_faces
from jeux.printing.draft import Draft
from jeux.printing.lettering import caption
from jeux.printing.options import PrintOptions, Sides
from jeux.printing.print_job import Document
from jeux.printing.sheets import Grid, card_sheets

_SIDE, _COLUMNS, _ROWS, _HEADING = 20, 4, 11, 18
_BLOCKS = Grid(2, 1, _COLUMNS * _SIDE, _ROWS * _SIDE + _HEADING)


@ADVENTURE.document(order=30)
def square_tokens(worlds: Sequence[World], options: PrintOptions) -> Iterator[Document]:
    supply, one_sided = all_tokens(worlds), options.sides is Sides.SINGLE
    if one_sided:
        supply = [each for token in supply for each in _sides_apart(token)]
    size = _COLUMNS * _ROWS
    blocks = [supply[start : start + size] for start in range(0, len(supply), size)]
    cards = [(front, None if one_sided else len(blocks) + front) for front in range(len(blocks))]
    values = {"side": _SIDE, "columns": _COLUMNS, "heading": _HEADING, "grid": _BLOCKS, "lock": LOCK}
    yield Document(
        path="tokens.pdf",
        name="Aventure · jetons",
        description=plural("{count} token", "{count} tokens", len(supply)),
        draft=Draft(low_ink=options.low_ink).write(
            "adventure/tokens", blocks=blocks, one_sided=one_sided, caption=caption, **values
        ),
        sheets=card_sheets(cards, _BLOCKS, options),
        problems=tuple(unprintable_faces(token.front for token in supply)),
    )


def _sides_apart(token: SquareToken) -> list[SquareToken]:
    """Returns a token for each state, since one-sided paper cannot be turned over."""
    return [token, SquareToken(token.back, token.front)] if token.two_states else [token]
