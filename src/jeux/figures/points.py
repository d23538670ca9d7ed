"""Named points, which a drawing and a network check alike."""

from collections.abc import Collection
from itertools import pairwise

from jeux.core.messages import Message, msg, plural
from jeux.core.problems import FaultError, excerpt, suggest
from jeux.figures.fields import Field


def same_place(field: Field, first: str, second: str) -> FaultError:
    return field.fault(
        msg("The points “{first}” and “{second}” are at the same place.", first=first, second=second),
        msg("Move one of them, or use one name for both."),
    )


def fix_for_unknown(name: str, known: Collection[str], add_it: Message) -> Message:
    """`ABC` is no misspelling: it lacks its spaces."""
    return add_it if set(name) <= set(known) else suggest(name, known, add_it)


def check_chain(field: Field, least: int, most: float) -> None:
    """So many names, and none twice in a row."""
    names = field.raw.split()
    if not least <= len(names) <= most:
        exactly = plural("Name exactly {count} point.", "Name exactly {count} points.", least)
        raise field.fault(
            msg("“{names}” is not the right number of points here.", names=excerpt(field.raw)),
            exactly if least == most else msg("Name {count} points or more.", count=least),
        )
    if any(first == second for first, second in pairwise(names)):
        raise field.fault(
            msg("“{names}” names a point twice in a row.", names=excerpt(field.raw)), msg("Remove one of the two.")
        )
