"""The end of a quest, won or lost (A59)."""

from jeux.core.messages import msg
from jeux.games.adventure.state import Adventure, Tone


def ended(adventure: Adventure, *, won: bool) -> Adventure:
    """Nothing further is resolved."""
    quest = adventure.world.quest
    adventure = adventure.telling(msg("The quest is won!") if won else msg("The quest is lost."), Tone.HEADING)
    if ending := quest.victory if won else quest.defeat:
        adventure = adventure.telling(msg("{text}", text=ending), Tone.CARD)
    return adventure._replace(won=won, agenda=(), fight=None)
