"""A fight runs from the attack to the reward. An attempt on rubble is played as one round of a fight."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, combinations
from typing import TypeVar

from jeux.core.messages import msg
from jeux.games.adventure.days import hours_left, spend_hours
from jeux.games.adventure.dice import check_roll, creature_sum, group_sums, group_value, has_bow
from jeux.games.adventure.moves import Attack, Clear, Dig, Roll, Share, Stay
from jeux.games.adventure.state import (
    Adventure,
    Ask,
    Do,
    Fight,
    Hero,
    NewsTone,
    Task,
    awake,
    change_sheet,
    expect,
    refusal,
    the_fight,
    without_key,
)
from jeux.games.adventure.world import Power, Ware
from jeux.games.journal import IllegalMoveError

WARDEN_SHELTER = 2
WILLPOWER_AFTER_DEFEAT = 3

_COME_NEAR = msg("Stand on its space, or next to it with a bow.")
_T = TypeVar("_T")


# The attack (A22 to A24)


def attack(adventure: Adventure, move: Attack) -> Adventure:
    """Starts a fight, led by the hero whose turn it is."""
    if move.space not in adventure.creatures:
        raise refusal(adventure, "A22", msg("There is no creature on space {space}.", space=move.space))
    fighters, species = _party(adventure, move.companions), adventure.creatures[move.space].species
    for seat in fighters:
        _check_reach(adventure, seat, move.space, "A22" if seat == adventure.turn else "A23")
    names = tuple(adventure.heroes[seat].name for seat in fighters)
    said = msg("A fight: {names} against {creature}", names=names, creature=species.name)
    fight = Fight(move.space, fighters, willpower=species.willpower)
    return adventure._replace(fight=fight).telling(said, NewsTone.HEADING).then(Task(Do.START_ROUND))


def attacks(adventure: Adventure) -> Iterator[Attack]:
    """Lists each creature that the hero can attack, with each choice of companions."""
    for space in sorted(adventure.creatures):
        yield from (Attack(space, each) for each in _parties(adventure, partial(reaches, adventure, space=space)))


def reaches(adventure: Adventure, hero: Hero, space: int) -> bool:
    """Tells whether the hero can fight a creature on that space: from the same one, or the next with a bow."""
    return hero.space == space or (space in adventure.adjacent(hero.space) and has_bow(hero))


def _check_reach(adventure: Adventure, seat: int, space: int, rule: str) -> None:
    if not reaches(adventure, hero := adventure.heroes[seat], space):
        raise IllegalMoveError(rule, msg("{name} is too far from the creature.", name=hero.name), _COME_NEAR)


def _party(adventure: Adventure, companions: tuple[int, ...]) -> tuple[int, ...]:
    """Returns the seats of the leader and the companions, clockwise from the leader."""
    for seat in companions:
        awake(adventure, seat)
    return tuple(seat for seat in adventure.clockwise(adventure.turn) if seat == adventure.turn or seat in companions)


def _parties(adventure: Adventure, is_placed: Callable[[Hero], bool]) -> Iterator[tuple[int, ...]]:
    """Lists each choice of companions for the hero whose turn it is, or none if that hero cannot take part."""
    able = [seat for seat, hero in enumerate(adventure.heroes) if hours_left(hero) and is_placed(hero)]
    return _subsets([seat for seat in able if seat != adventure.turn]) if adventure.turn in able else iter(())


def _subsets(things: Sequence[_T]) -> Iterator[tuple[_T, ...]]:
    """Lists every subset, the largest first."""
    return chain.from_iterable(combinations(things, count) for count in range(len(things), -1, -1))


# A round, and the pause after it (A25, A29 to A38, A46)


def start_round(adventure: Adventure, _: Task) -> Adventure:
    """Spends each fighter's hour, which is stage 1, and puts the other stages on the agenda."""
    fight = the_fight(adventure)
    for seat in fight.fighters:
        adventure = spend_hours(adventure, seat, 1)
    fight = fight._replace(rounds=fight.rounds + 1, throws={}, flipped=False, creature_dice=())
    rolls = (Task(Do.READY_FIGHTER, seat) for seat in fight.fighters)
    last = Task(Do.OFFER_CLEARING) if fight.rubble else Task(Ask.CREATURE_DICE)
    return adventure._replace(fight=fight).then(*rolls, Task(Do.OFFER_BOOSTS), last)


def creature_rolls(adventure: Adventure, move: Roll) -> Adventure:
    """Takes the creature's dice, compares the values and applies the losses: stages 4 and 5."""
    check_roll(adventure, move, "A29")
    fight = the_fight(adventure)._replace(creature_dice=move.faces)
    name, ours = adventure.creatures[fight.space].species.name, group_value(adventure, fight)
    theirs, said = creature_sum(adventure, fight)
    adventure = adventure.answered().telling(msg("{name} rolls {pips}.", name=name, pips=move.faces))
    adventure = _tell_sums(adventure._replace(fight=fight)).telling(said, NewsTone.SUM).then(Task(Do.END_ROUND))
    if ours < theirs:
        return _lose_round(adventure, fight, ours, theirs)
    left = max(fight.willpower - (ours - theirs), 0)
    said = (
        msg(
            "{high} − {low} = {gap}: the willpower of {creature} falls to {left}.",
            high=ours,
            low=theirs,
            gap=ours - theirs,
            creature=name,
            left=left,
        )
        if ours > theirs
        else msg("A tie: nobody loses willpower.")
    )
    return adventure._replace(fight=fight._replace(willpower=left)).telling(said, NewsTone.SUM)


def end_round(adventure: Adventure, _: Task) -> Adventure:
    """Drives the creature off if it has no willpower left. Otherwise the defeated leave, and there is a pause."""
    fight = the_fight(adventure)
    if not fight.willpower:
        return _drive_off(adventure, fight)
    standing = tuple(seat for seat in fight.fighters if adventure.heroes[seat].willpower)
    for seat in (seat for seat in fight.fighters if seat not in standing):
        said = msg("{name} is worn out, and sits down to catch their breath.", name=adventure.heroes[seat].name)
        adventure = change_sheet(adventure.telling(said), seat, strength=-1, willpower=WILLPOWER_AFTER_DEFEAT)
    adventure = adventure._replace(fight=fight._replace(fighters=standing))
    return adventure.then(Task(Ask.PAUSE)) if standing else _give_up(adventure)


def stay(adventure: Adventure, move: Stay) -> Adventure:
    """Ends a pause with another round or, if nobody stays, ends the fight."""
    expect(adventure, Ask.PAUSE, "A35")
    fight = the_fight(adventure)
    if not set(move.seats) <= set(fight.fighters):
        raise refusal(adventure, "A36", msg("Nobody can join this fight any more, nor come back into it."))
    for seat in move.seats:
        _check_reach(adventure, seat, fight.space, "A36")
        if not hours_left(hero := adventure.heroes[seat]):
            raise refusal(adventure, "A36", msg("{name} cannot spend another hour, and must leave.", name=hero.name))
    fighters = tuple(seat for seat in fight.fighters if seat in move.seats)
    adventure = adventure.answered()._replace(fight=fight._replace(fighters=fighters))
    for seat in (seat for seat in fight.fighters if seat not in fighters):
        adventure = adventure.telling(msg("{name} leaves the fight.", name=adventure.heroes[seat].name))
    return adventure.then(Task(Do.START_ROUND)) if fighters else _give_up(adventure)


def stays(adventure: Adventure) -> Iterator[Stay]:
    """Lists each choice of fighters who can stay, the largest first."""
    fight = the_fight(adventure)
    heroes = {seat: adventure.heroes[seat] for seat in fight.fighters}
    return map(
        Stay, _subsets([s for s, hero in heroes.items() if hours_left(hero) and reaches(adventure, hero, fight.space)])
    )


def _tell_sums(adventure: Adventure) -> Adventure:
    for line in group_sums(adventure, the_fight(adventure)):
        adventure = adventure.telling(line, NewsTone.SUM)
    return adventure


def _lose_round(adventure: Adventure, fight: Fight, ours: int, theirs: int) -> Adventure:
    loss = theirs - ours
    said = msg("{high} − {low} = {gap}: each fighter loses {gap} willpower.", high=theirs, low=ours, gap=loss)
    adventure = adventure.telling(said, NewsTone.SUM)
    if any(adventure.heroes[seat].has(Power.WARDEN) for seat in fight.fighters):
        loss = max(loss - WARDEN_SHELTER, 0)
        adventure = adventure.telling(
            msg("Under the warden's umbrella, the loss is only {loss}.", loss=loss), NewsTone.SUM
        )
    shielded = [seat for seat in fight.fighters if loss and adventure.heroes[seat].carries(Ware.SHIELD)]
    for seat in (seat for seat in fight.fighters if seat not in shielded):
        adventure = change_sheet(adventure, seat, willpower=-loss)
    return adventure.then(*(Task(Ask.SHIELD_ROUND, seat, loss) for seat in shielded))


def _give_up(adventure: Adventure) -> Adventure:
    name = adventure.creatures[the_fight(adventure).space].species.name
    return adventure._replace(fight=None).telling(msg("{creature} recovers all its willpower.", creature=name))


# The reward (A39 to A41)


def share(adventure: Adventure, move: Share) -> Adventure:
    """Gives a fighter a part of the reward."""
    left = expect(adventure, Ask.SHARES, "A39").number
    if move.seat not in the_fight(adventure).fighters:
        raise refusal(adventure, "A40", msg("Only the fighters of the last round share the reward."))
    if min(move.coins, move.willpower) < 0 or move.coins + move.willpower > left:
        raise refusal(adventure, "A40", msg("The shares must add up to the reward."))
    adventure = change_sheet(adventure.answered(), move.seat, coins=move.coins, willpower=move.willpower)
    return _sharing(adventure, left - move.coins - move.willpower)


def shares(adventure: Adventure) -> Iterator[Share]:
    """Lists each part of the reward that a fighter can take, the largest first."""
    for seat in the_fight(adventure).fighters:
        for total in range(adventure.question.number, 0, -1):
            yield from (Share(seat, total - willpower, willpower) for willpower in range(total + 1))


def _drive_off(adventure: Adventure, fight: Fight) -> Adventure:
    species = adventure.creatures[fight.space].species
    said = msg("{creature} is driven off: take it off space {space}.", creature=species.name, space=fight.space)
    adventure = adventure._replace(
        creatures=without_key(adventure.creatures, fight.space), driven_off=(*adventure.driven_off, species.key)
    )
    return _sharing(adventure.telling(said, NewsTone.TABLE), species.reward)


def _sharing(adventure: Adventure, left: int) -> Adventure:
    """Asks who takes what is `left` of the reward. With none left, the story marker advances (A41)."""
    return (
        adventure.then(Task(Ask.SHARES, number=left))
        if left
        else adventure._replace(fight=None).then(Task(Do.ADVANCE_STORY))
    )


# Rubble (A95 to A97)


def dig(adventure: Adventure, move: Dig) -> Adventure:
    """Starts an attempt on rubble, led by the hero whose turn it is."""
    if move.space not in adventure.rubble:
        raise refusal(adventure, "A95", msg("There is no rubble on space {space}.", space=move.space))
    diggers = _party(adventure, move.companions)
    for hero in (adventure.heroes[seat] for seat in diggers):
        if not _is_next_to(adventure, hero, move.space):
            cause = msg("{name} is too far from the rubble.", name=hero.name)
            raise IllegalMoveError("A95", cause, msg("Stand on a space next to it."))
    said = msg("The rubble of space {space}: {values}", space=move.space, values=adventure.rubble[move.space])
    adventure = adventure._replace(fight=Fight(move.space, diggers, rubble=True))
    return adventure.telling(said, NewsTone.HEADING).then(Task(Do.START_ROUND))


def digs(adventure: Adventure) -> Iterator[Dig]:
    """Lists each space of rubble next to the hero, with each choice of companions."""
    for space in sorted(adventure.rubble):
        yield from (Dig(space, each) for each in _parties(adventure, partial(_is_next_to, adventure, space=space)))


def offer_clearing(adventure: Adventure, _: Task) -> Adventure:
    """Tells the group value, and asks which rubble it removes."""
    return _tell_sums(adventure).then(Task(Ask.CLEARING, number=group_value(adventure, the_fight(adventure))))


def clear(adventure: Adventure, move: Clear) -> Adventure:
    """Removes the chosen rubble tokens, which ends the attempt."""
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
    adventure = adventure.telling(msg("Take off this rubble: {values}.", values=move.values), NewsTone.TABLE)
    return adventure if left else adventure.telling(msg("Space {space} is open!", space=space))


def clearings(adventure: Adventure) -> list[Clear]:
    """Lists each choice of tokens that the group value can remove, the heaviest first."""
    choices = dict.fromkeys(_subsets(sorted(adventure.rubble[the_fight(adventure).space])))
    return [
        Clear(values) for values in sorted(choices, key=sum, reverse=True) if sum(values) <= adventure.question.number
    ]


def _is_next_to(adventure: Adventure, hero: Hero, space: int) -> bool:
    return space in adventure.adjacent(hero.space)
