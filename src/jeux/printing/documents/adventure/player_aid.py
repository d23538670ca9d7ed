"""The player aid has, on one page, all that a table looks up during a quest."""

from collections.abc import Iterator, Sequence

from jeux.core.messages import msg
from jeux.core.problems import Problem
from jeux.games.adventure.world import Ware, World
from jeux.printing.documents.adventure import ADVENTURE, draft_with_rules, unprintable_in_world, variants
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document

_CROWDED = Problem(
    msg("The creatures and the items do not fit on the player aid."),
    msg("Shorten the items' texts, or keep fewer kinds of creature."),
)


@ADVENTURE.document(order=80)
def player_aid(worlds: Sequence[World], options: PrintOptions) -> Iterator[Document]:
    return variants(_player_aid, worlds, options)


def _player_aid(world: World, options: PrintOptions) -> Document:
    wares = [ware for ware in Ware if ware in world.articles and ware is not Ware.STORY]
    return Document(
        path="aid.pdf",
        name="Aventure · aide de jeu",
        description=msg("Player aid"),
        draft=draft_with_rules("aid", options, world=world, wares=wares, crowded=_CROWDED),
        problems=tuple(unprintable_in_world(world)),
    )
