"""From one day to the next (A48 to A50, A56, A60, A76)."""

from jeux.core.messages import msg
from jeux.games.adventure.effects import announce, take_effect
from jeux.games.adventure.mornings import morning
from jeux.games.adventure.moves import DrawEvent
from jeux.games.adventure.refusals import expect, refusal
from jeux.games.adventure.shields import shield_bearers
from jeux.games.adventure.state import Adventure, Ask, Do, Task, Tone, without
from jeux.games.adventure.story import judged, won_early
from jeux.games.adventure.trading import READY_BIRD, TIRED_BIRD


def start_sunrise(adventure: Adventure, _: Task) -> Adventure:
    """Step 1, and the plan of the four others."""
    adventure, events = adventure.telling(msg("Sunrise"), Tone.HEADING), adventure.world.quest.events
    woken = adventure._replace(
        heroes=tuple(
            hero._replace(items=tuple(READY_BIRD if item == TIRED_BIRD else item for item in hero.items))
            for hero in adventure.heroes
        ),
        lying=tuple(each._replace(item=READY_BIRD) if each.item == TIRED_BIRD else each for each in adventure.lying),
    )
    adventure = woken if woken == adventure else woken.telling(msg("The messenger bird is ready again."), Tone.TABLE)
    if events and not adventure.deck:
        adventure = adventure._replace(deck=events).telling(msg("Shuffle the events into a new deck."), Tone.TABLE)
    rest = map(Task, (Do.MARCH, Do.REFILL_WELLS, Do.ADVANCE_STORY, Do.START_DAY))
    return adventure.then(*([Task(Ask.EVENT)] if events else []), *rest)


def draw_event(adventure: Adventure, move: DrawEvent) -> Adventure:
    expect(adventure, Ask.EVENT, "A50")
    event = next((card for card in adventure.deck if card.key == move.key), None)
    if event is None:
        raise refusal(adventure, "A50", msg("That card is not in the deck."))
    adventure = announce(adventure.answered()._replace(deck=without(adventure.deck, event), event=event), event)
    if event.shield and shield_bearers(adventure):
        return adventure.then(Task(Ask.SHIELD_EVENT))
    return take_effect(adventure, event.effects)


def refill_wells(adventure: Adventure, _: Task) -> Adventure:
    refilled = set(adventure.world.quest.wells) - adventure.full_wells - {hero.space for hero in adventure.heroes}
    said = msg("These wells are full again: {spaces}.", spaces=tuple(sorted(refilled)))
    return (
        adventure._replace(full_wells=adventure.full_wells | refilled).telling(said, Tone.TABLE)
        if refilled
        else adventure
    )


def start_day(adventure: Adventure, _: Task) -> Adventure:
    adventure = adventure._replace(heroes=tuple(hero._replace(hours=0, resting=False) for hero in adventure.heroes))
    if adventure.day >= adventure.world.quest.days:
        return judged(adventure.telling(msg("That was the last day.")))
    if (adventure := won_early(adventure)).over:
        return adventure
    adventure = adventure.telling(msg("Everyone goes back to hour 0."), Tone.TABLE)
    return morning(adventure._replace(day=adventure.day + 1, turn=adventure.bell))
