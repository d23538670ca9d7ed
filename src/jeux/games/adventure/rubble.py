"""Clearing rubble (A95 to A97)."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from jeux.core.messages import msg
from jeux.games.adventure.fighting import parties, party, subsets, with_sums
from jeux.games.adventure.moves import Clear, Dig
from jeux.games.adventure.refusals import expect, refusal, the_fight
from jeux.games.adventure.scores import group_value
from jeux.games.adventure.state import Adventure, Ask, Do, Fight, Hero, Task, Tone, without_key
from jeux.games.illegal import IllegalMoveError


def _is_next_to(adventure: Adventure, hero: Hero, space: int) -> bool:
    return space in adventure.adjacent(hero.space)


def digs(adventure: Adventure) -> Iterator[Dig]:
    for space in sorted(adventure.rubble):
        yield from (Dig(space, each) for each in parties(adventure, partial(_is_next_to, adventure, space=space)))


def dig(adventure: Adventure, move: Dig) -> Adventure:
    if move.space not in adventure.rubble:
        raise refusal(adventure, "A95", msg("There is no rubble on space {space}.", space=move.space))
    diggers = party(adventure, move.companions)
    for hero in (adventure.heroes[seat] for seat in diggers):
        if not _is_next_to(adventure, hero, move.space):
            cause = msg("{name} is too far from the rubble.", name=hero.name)
            raise IllegalMoveError("A95", cause, msg("Stand on a space next to it."))
    said = msg("The rubble of space {space}: {values}", space=move.space, values=adventure.rubble[move.space])
    adventure = adventure._replace(fight=Fight(move.space, diggers, rubble=True))
    return adventure.telling(said, Tone.HEADING).then(Task(Do.START_ROUND))


def offer_clearing(adventure: Adventure, _: Task) -> Adventure:
    return with_sums(adventure).then(Task(Ask.CLEARING, number=group_value(adventure, the_fight(adventure))))


def clearings(adventure: Adventure) -> list[Clear]:
    """The heaviest first."""
    choices = dict.fromkeys(subsets(sorted(adventure.rubble[the_fight(adventure).space])))
    return [
        Clear(values) for values in sorted(choices, key=sum, reverse=True) if sum(values) <= adventure.question.number
    ]


def clear(adventure: Adventure, move: Clear) -> Adventure:
    most, space = expect(adventure, Ask.CLEARING, "A97").number, the_fight(adventure).space
    there = Counter(adventure.rubble[space])
    if Counter(move.values) - there:
        raise refusal(adventure, "A97", msg("That is not on space {space}.", space=space))
    if sum(move.values) > most:
        raise refusal(adventure, "A97", msg("That rubble weighs more than your total."))
    left = tuple((there - Counter(move.values)).elements())
    rubble = {**adventure.rubble, space: left} if left else without_key(adventure.rubble, space)
    adventure = adventure.answered()._replace(rubble=rubble, fight=None)
    if not move.values:
        return adventure.telling(msg("The rubble does not move."))
    adventure = adventure.telling(msg("Take off this rubble: {values}.", values=move.values), Tone.TABLE)
    return adventure if left else adventure.telling(msg("Space {space} is open!", space=space))
