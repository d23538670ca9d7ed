"""What lies face down: fog tokens, hidden items, and the spyglass (A19, A66, A82)."""

from jeux.core.messages import msg
from jeux.games.adventure.effects import announce, take_effect
from jeux.games.adventure.items import item_name, lacking
from jeux.games.adventure.moves import RevealFog, RevealItem, Spy
from jeux.games.adventure.refusals import expect, refusal
from jeux.games.adventure.state import Adventure, Ask, Do, Fog, Lying, Task, Tone, without, without_key
from jeux.games.adventure.world import Card, Item, Ware


def trigger(adventure: Adventure, task: Task) -> Adventure:
    """The token where that hero has ended a move, if there is one."""
    space = adventure.heroes[task.seat].space
    if space not in adventure.fog:
        return adventure
    if (token := adventure.fog[space].token) is None:
        return adventure.then(Task(Ask.FOG, task.seat, space), Task(Do.TRIGGER_FOG, task.seat))
    said = msg("Take the fog token off space {space}.", space=space)
    adventure = adventure._replace(fog=without_key(adventure.fog, space), fog_effects=token.effects)
    return announce(adventure.telling(said, Tone.TABLE), token).then(Task(Do.APPLY_FOG, task.seat))


def apply_next_effect(adventure: Adventure, task: Task) -> Adventure:
    """One at a time, so that those after a loss wait for the answer about a shield (A75)."""
    if not (effects := adventure.fog_effects):
        return adventure
    return take_effect(adventure._replace(fog_effects=effects[1:]).then(task), effects[:1], task.seat)


def reveal_fog(adventure: Adventure, move: RevealFog) -> Adventure:
    space = expect(adventure, Ask.FOG, "A19").number
    token = next((token for token in adventure.unseen_fog if token.key == move.key), None)
    if token is None:
        raise refusal(adventure, "A5", msg("No such token is still face down."))
    return _fog_turned_up(adventure.answered()._replace(unseen_fog=without(adventure.unseen_fog, token)), space, token)


def _fog_turned_up(adventure: Adventure, space: int, token: Card) -> Adventure:
    said = msg("On space {space}: {what}.", space=space, what=token.title)
    return adventure._replace(fog={**adventure.fog, space: Fog(token, face_up=True)}).telling(said)


def reveal_item(adventure: Adventure, move: RevealItem) -> Adventure:
    space = expect(adventure, Ask.ITEM, "A66").number
    if move.item not in adventure.unseen_items:
        raise refusal(adventure, "A5", msg("No such token is still face down."))
    adventure = adventure.answered()._replace(unseen_items=without(adventure.unseen_items, move.item))
    return _item_turned_up(adventure, Lying(space), move.item)


def _item_turned_up(adventure: Adventure, hidden: Lying, item: Item) -> Adventure:
    """It comes last in `lying`."""
    lying = (*without(adventure.lying, hidden), Lying(hidden.space, item, face_up=True))
    said = msg("On space {space}: {what}.", space=hidden.space, what=item_name(adventure.world, item))
    return adventure._replace(lying=lying).telling(said)


def sees_something(adventure: Adventure, seat: int) -> bool:
    near = adventure.adjacent(adventure.heroes[seat].space)
    hidden = [space for space, fog in adventure.fog.items() if not fog.face_up]
    return any(space in near for space in hidden + [each.space for each in adventure.lying if not each.face_up])


def spy(adventure: Adventure, move: Spy) -> Adventure:
    hero = adventure.heroes[move.seat]
    if not hero.carries(Ware.SPYGLASS):
        raise lacking(adventure.world, hero, Item(Ware.SPYGLASS), "A82")
    adventure, unseen = adventure.telling(msg("{name} looks through the spyglass.", name=hero.name)), []
    for space in sorted(adventure.adjacent(hero.space)):
        if (fog := adventure.fog.get(space)) and not fog.face_up:
            adventure = _fog_turned_up(adventure, space, fog.token) if fog.token else adventure
            unseen += [] if fog.token else [Task(Ask.FOG, move.seat, space)]
        for hidden in [each for each in adventure.lying if each.space == space and not each.face_up]:
            adventure = _item_turned_up(adventure, hidden, hidden.item) if hidden.item else adventure
            unseen += [] if hidden.item else [Task(Ask.ITEM, move.seat, space)]
    return adventure.then(*unseen)
