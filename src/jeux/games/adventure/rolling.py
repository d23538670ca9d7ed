"""Stage 2 of a round: bows, the moon die, the dice and the juggler's flip (A26, A42, A44, A45, A77, A78, A90, A91)."""

from typing import Any

from jeux.core.messages import msg, plural
from jeux.games.adventure.moves import Flip, Roll, ShootAgain, UseBow, UseMoonDie
from jeux.games.adventure.refusals import expect, refusal, the_fight
from jeux.games.adventure.state import Adventure, Ask, Die, Do, Fight, Hero, Task, Throw
from jeux.games.adventure.world import Power, Ware, World
from jeux.games.illegal import IllegalMoveError

ORDINARY_DIE = (1, 2, 3, 4, 5, 6)

_STONES_FOR_THE_MOON = 3


def moon_faces(world: World) -> tuple[int, ...]:
    return tuple(sorted(face for pair in world.moon_die for face in pair))


def has_bow(hero: Hero) -> bool:
    return hero.has(Power.ARCHER) or hero.carries(Ware.BOW)


def throw_of(adventure: Adventure, seat: int) -> Throw:
    return the_fight(adventure).throws.get(seat, Throw())


def with_throw(adventure: Adventure, seat: int, **changes: Any) -> Adventure:
    fight = the_fight(adventure)
    throws = {**fight.throws, seat: throw_of(adventure, seat)._replace(**changes)}
    return adventure._replace(fight=fight._replace(throws=throws))


def ready_fighter(adventure: Adventure, task: Task) -> Adventure:
    hero, fight = adventure.heroes[task.seat], the_fight(adventure)
    must_shoot = hero.has(Power.ARCHER) or (hero.space != fight.space and not fight.rubble)
    adventure = with_throw(adventure, task.seat, bow=must_shoot).then(Task(Do.NEXT_ROLL, task.seat))
    return adventure.then(Task(Ask.BOW, task.seat)) if has_bow(hero) and not must_shoot else adventure


def use_bow(adventure: Adventure, _: UseBow) -> Adventure:
    return with_throw(adventure.answered(), expect(adventure, Ask.BOW, "A78").seat, bow=True)


def next_roll(adventure: Adventure, task: Task) -> Adventure:
    colours = {item.key for item in adventure.heroes[task.seat].items if item.ware is Ware.STONE}
    rolled = throw_of(adventure, task.seat).dice
    may_take_moon = len(colours) >= _STONES_FOR_THE_MOON and not any(die.moon for die in rolled)
    adventure = adventure.then(Task(Ask.DICE, task.seat), Task(Do.AFTER_ROLL, task.seat))
    return adventure.then(Task(Ask.MOON_DIE, task.seat)) if may_take_moon else adventure


def use_moon_die(adventure: Adventure, _: UseMoonDie) -> Adventure:
    cause = msg("The moon die takes three rune stones of three colours, and replaces one die a round, before the roll.")
    return with_throw(adventure.answered(), expect(adventure, Ask.MOON_DIE, "A90", cause).seat, moon_next=True)


def dice_to_roll(adventure: Adventure) -> tuple[tuple[int, ...], ...]:
    """The faces of each die that the referee is waiting for."""
    task, moon = adventure.question, moon_faces(adventure.world)
    if task.kind is Ask.CREATURE_DICE:
        species = adventure.creatures[the_fight(adventure).space].species
        return (moon if species.moon else ORDINARY_DIE,) * species.dice
    hero, throw = adventure.heroes[expect(adventure, Ask.DICE, "A25").seat], throw_of(adventure, task.seat)
    count = 1 if throw.bow else hero.role.dice_at(hero.willpower)
    return (*[ORDINARY_DIE] * (count - 1), moon if throw.moon_next else ORDINARY_DIE)


def check_roll(adventure: Adventure, move: Roll, rule: str) -> None:
    dice = dice_to_roll(adventure)
    instead = plural("Roll {count} die.", "Roll {count} dice.", len(dice))
    if len(move.faces) != len(dice):
        raise IllegalMoveError(rule, msg("That is not the right number of dice."), instead)
    for face, faces in zip(move.faces, dice, strict=True):
        if face not in faces:
            instead = msg("Its faces are {faces}.", faces=faces)
            raise IllegalMoveError(rule, msg("A die has no {pips}.", pips=face), instead)


def roll(adventure: Adventure, move: Roll) -> Adventure:
    seat = expect(adventure, Ask.DICE, "A25").seat
    fight, throw = the_fight(adventure), throw_of(adventure, seat)
    check_roll(adventure, move, "A77" if throw.bow else "A26")
    rolled = (*map(Die, move.faces[:-1]), Die(move.faces[-1], throw.moon_next))
    adventure = with_throw(adventure.answered(), seat, dice=throw.dice + rolled, moon_next=False)
    adventure = adventure.telling(msg("{name} rolls {pips}.", name=adventure.heroes[seat].name, pips=move.faces))
    return adventure.then(Task(Ask.FLIP, seat)) if _may_flip(adventure, fight) else adventure


def _may_flip(adventure: Adventure, fight: Fight) -> bool:
    return not fight.flipped and any(adventure.heroes[seat].has(Power.JUGGLER) for seat in fight.fighters)


def just_rolled(adventure: Adventure) -> tuple[Die, ...]:
    throw = throw_of(adventure, adventure.question.seat)
    return throw.dice[-1:] if throw.bow else throw.dice


def opposite(world: World, die: Die) -> Die:
    total = next(sum(pair) for pair in world.moon_die if die.face in pair) if die.moon else 7
    return die._replace(face=total - die.face)


def flip(adventure: Adventure, move: Flip) -> Adventure:
    fight, die = the_fight(adventure, "A44"), Die(move.face, move.moon)
    if not _may_flip(adventure, fight):
        raise refusal(adventure, "A44", msg("The juggler flips one die a round, and only when he fights."))
    too_late = msg("The juggler flips a hero's die straight after its roll.")
    seat = expect(adventure, Ask.FLIP, "A45", too_late).seat
    if die not in just_rolled(adventure):
        raise refusal(adventure, "A45", msg("That is not one of the dice just rolled."))
    dice, flipped = throw_of(adventure, seat).dice, opposite(adventure.world, die)
    place = len(dice) - 1 - dice[::-1].index(die)
    adventure = adventure.answered()._replace(fight=fight._replace(flipped=True))
    said = msg("The juggler flips the {face} into a {other}.", face=die.face, other=flipped.face)
    return with_throw(adventure, seat, dice=(*dice[:place], flipped, *dice[place + 1 :])).telling(said)


def after_roll(adventure: Adventure, task: Task) -> Adventure:
    hero, throw = adventure.heroes[task.seat], throw_of(adventure, task.seat)
    has_a_die_left = throw.bow and len(throw.dice) < hero.role.dice_at(hero.willpower)
    return adventure.then(Task(Ask.SHOOT_AGAIN, task.seat)) if has_a_die_left else adventure


def shoot_again(adventure: Adventure, _: ShootAgain) -> Adventure:
    seat = expect(adventure, Ask.SHOOT_AGAIN, "A77", msg("There is no other die to shoot now.")).seat
    return adventure.answered().then(Task(Do.NEXT_ROLL, seat))
