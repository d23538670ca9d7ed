"""The adventure's rules for children: a booklet that teaches them in the order of the quests."""

from dataclasses import replace

from jeux.core.messages import msg
from jeux.games.adventure.world import World
from jeux.printing.adventure.papers import paper
from jeux.printing.adventure.problems import too_long, unprintable_tables
from jeux.printing.adventure.worked_fight import worked_fight
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document
from jeux.printing.sheets import WHOLE_PAGE, Page, Sheets, behind

_PAGES = 8


def rules_booklet(world: World, options: PrintOptions) -> Document:
    crowded = too_long(msg("The heroes, creatures and items in the rules"))
    return Document(
        path="rules.pdf",
        name="Aventure · règles",
        description=msg("The rules, for children"),
        draft=paper("rules", options, world=world, fight=worked_fight(world), crowded=crowded),
        sheets=_sheets(options),
        problems=tuple(unprintable_tables(world)),
    )


def _sheets(options: PrintOptions) -> Sheets:
    """Two-sided if the cards are. Nothing is cut, and a page has no room to spare, so its back takes no offset."""
    fronts = [WHOLE_PAGE.place([piece], options.paper)[0] for piece in range(_PAGES)]
    if not options.sides.duplex:
        return Sheets(tuple(Page((each,)) for each in fronts))
    centred = replace(options, offset=(0, 0))
    return Sheets(tuple(Page((behind(each, centred) if each.piece % 2 else each,)) for each in fronts), options.sides)
