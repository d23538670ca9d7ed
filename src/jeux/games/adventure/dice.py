"""In each round of a fight, the dice are rolled, improved and added up."""

from collections.abc import Iterator, Sequence
from typing import Any

from jeux.core.messages import Message, msg, plural
from jeux.games.adventure.items import lacking, tell_use, values_of, with_half_used, without_items
from jeux.games.adventure.moves import Flip, Roll, ShootAgain, UseBow, UseHelmet, UseHerb, UseMoonDie, UsePotion
from jeux.games.adventure.state import Adventure, Ask, Die, Do, Fight, Hero, Task, Throw, expect, refusal, the_fight
from jeux.games.adventure.world import Item, Power, Ware, World
from jeux.games.journal import IllegalMoveError

ORDINARY_DIE = (1, 2, 3, 4, 5, 6)
ALLY_BONUS = 4
Boost = UseHelmet | UsePotion | UseHerb

_STONES_FOR_THE_MOON = 3
_NOT_BOTH = msg("A helmet and a potion do not go together.")


# Stage 2: bows, the moon die, the roll and the juggler's flip (A26, A42, A44, A45, A77, A78, A90, A91)


def ready_fighter(adventure: Adventure, task: Task) -> Adventure:
    """Settles whether a fighter uses a bow, asking if they have the choice. Their roll comes next."""
    hero, fight = adventure.heroes[task.seat], the_fight(adventure)
    must_shoot = hero.has(Power.ARCHER) or (hero.space != fight.space and not fight.rubble)
    adventure = _with_throw(adventure, task.seat, bow=must_shoot).then(Task(Do.NEXT_ROLL, task.seat))
    return adventure.then(Task(Ask.BOW, task.seat)) if has_bow(hero) and not must_shoot else adventure


def use_bow(adventure: Adventure, _: UseBow) -> Adventure:
    """Has the fighter use their bow in this round."""
    return _with_throw(adventure.answered(), expect(adventure, Ask.BOW, "A78").seat, bow=True)


def next_roll(adventure: Adventure, task: Task) -> Adventure:
    """Asks for a fighter's roll, after offering the moon die if they may take it."""
    colours = {item.key for item in adventure.heroes[task.seat].items if item.ware is Ware.STONE}
    rolled = throw_of(adventure, task.seat).dice
    may_take_moon = len(colours) >= _STONES_FOR_THE_MOON and not any(die.moon for die in rolled)
    adventure = adventure.then(Task(Ask.DICE, task.seat), Task(Do.AFTER_ROLL, task.seat))
    return adventure.then(Task(Ask.MOON_DIE, task.seat)) if may_take_moon else adventure


def use_moon_die(adventure: Adventure, _: UseMoonDie) -> Adventure:
    """Puts the moon die in the fighter's next roll."""
    cause = msg("The moon die takes three rune stones of three colours, and replaces one die a round, before the roll.")
    return _with_throw(adventure.answered(), expect(adventure, Ask.MOON_DIE, "A90", cause).seat, moon_next=True)


def roll(adventure: Adventure, move: Roll) -> Adventure:
    """Takes a fighter's dice, and offers the juggler a flip if he still has one."""
    seat = expect(adventure, Ask.DICE, "A25").seat
    fight, throw = the_fight(adventure), throw_of(adventure, seat)
    check_roll(adventure, move, "A77" if throw.bow else "A26")
    rolled = (*map(Die, move.faces[:-1]), Die(move.faces[-1], throw.moon_next))
    adventure = _with_throw(adventure.answered(), seat, dice=throw.dice + rolled, moon_next=False)
    adventure = adventure.telling(msg("{name} rolls {pips}.", name=adventure.heroes[seat].name, pips=move.faces))
    return adventure.then(Task(Ask.FLIP, seat)) if _may_flip(adventure, fight) else adventure


def flip(adventure: Adventure, move: Flip) -> Adventure:
    """Turns one of the dice just rolled to its opposite face."""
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
    return _with_throw(adventure, seat, dice=(*dice[:place], flipped, *dice[place + 1 :])).telling(said)


def after_roll(adventure: Adventure, task: Task) -> Adventure:
    """Offers another die to a fighter who uses a bow and has one left."""
    hero, throw = adventure.heroes[task.seat], throw_of(adventure, task.seat)
    has_a_die_left = throw.bow and len(throw.dice) < hero.role.dice_at(hero.willpower)
    return adventure.then(Task(Ask.SHOOT_AGAIN, task.seat)) if has_a_die_left else adventure


def shoot_again(adventure: Adventure, _: ShootAgain) -> Adventure:
    """Has the fighter roll their next die, which replaces the last as the dice score."""
    seat = expect(adventure, Ask.SHOOT_AGAIN, "A77", msg("There is no other die to shoot now.")).seat
    return adventure.answered().then(Task(Do.NEXT_ROLL, seat))


def dice_to_roll(adventure: Adventure) -> tuple[tuple[int, ...], ...]:
    """Returns the faces of each die that the referee is waiting for."""
    task, moon = adventure.question, moon_faces(adventure.world)
    if task.kind is Ask.CREATURE_DICE:
        species = adventure.creatures[the_fight(adventure).space].species
        return (moon if species.moon else ORDINARY_DIE,) * species.dice
    hero, throw = adventure.heroes[expect(adventure, Ask.DICE, "A25").seat], throw_of(adventure, task.seat)
    count = 1 if throw.bow else hero.role.dice_at(hero.willpower)
    return (*[ORDINARY_DIE] * (count - 1), moon if throw.moon_next else ORDINARY_DIE)


def check_roll(adventure: Adventure, move: Roll, rule: str) -> None:
    """Refuses by that rule a roll of the wrong number of dice, or with a face that its die does not have."""
    dice = dice_to_roll(adventure)
    instead = plural("Roll {count} die.", "Roll {count} dice.", len(dice))
    if len(move.faces) != len(dice):
        raise IllegalMoveError(rule, msg("That is not the right number of dice."), instead)
    for face, faces in zip(move.faces, dice, strict=True):
        if face not in faces:
            instead = msg("Its faces are {faces}.", faces=faces)
            raise IllegalMoveError(rule, msg("A die has no {pips}.", pips=face), instead)


def just_rolled(adventure: Adventure) -> tuple[Die, ...]:
    """Returns the dice that the juggler may flip: all of the fighter's or, with a bow, the last."""
    throw = throw_of(adventure, adventure.question.seat)
    return throw.dice[-1:] if throw.bow else throw.dice


def opposite(world: World, die: Die) -> Die:
    """Returns the die as it would lie once flipped."""
    total = next(sum(pair) for pair in world.moon_die if die.face in pair) if die.moon else 7
    return die._replace(face=total - die.face)


def moon_faces(world: World) -> tuple[int, ...]:
    return tuple(sorted(face for pair in world.moon_die for face in pair))


def has_bow(hero: Hero) -> bool:
    return hero.has(Power.ARCHER) or hero.carries(Ware.BOW)


def throw_of(adventure: Adventure, seat: int) -> Throw:
    """Returns what a fighter has rolled and used so far in this round."""
    return the_fight(adventure).throws.get(seat, Throw())


def _with_throw(adventure: Adventure, seat: int, **changes: Any) -> Adventure:
    fight = the_fight(adventure)
    throws = {**fight.throws, seat: throw_of(adventure, seat)._replace(**changes)}
    return adventure._replace(fight=fight._replace(throws=throws))


def _may_flip(adventure: Adventure, fight: Fight) -> bool:
    return not fight.flipped and any(adventure.heroes[seat].has(Power.JUGGLER) for seat in fight.fighters)


# Stage 3: helmets, potions and herbs (A28, A79 to A81, A86, A88)


def offer_boosts(adventure: Adventure, _: Task) -> Adventure:
    """Asks about helmets, potions and herbs, as long as some fighter can use one."""
    return adventure.then(Task(Ask.BOOSTS)) if any(boosts(adventure)) else adventure


def boosts(adventure: Adventure) -> Iterator[Boost]:
    """Lists the helmets, potions and herbs that can be used. A helmet is listed only if it raises the score."""
    for seat, throw in the_fight(adventure).throws.items():
        hero = adventure.heroes[seat]
        may_wear = hero.carries(Ware.HELMET) and _suits_a_helmet(hero, throw) and not (throw.helmet or throw.potion)
        if may_wear and _gains_by_a_helmet(throw):
            yield UseHelmet(seat)
        if not (throw.potion or throw.herb):
            if hero.carries(Ware.POTION) and not throw.helmet:
                yield UsePotion(seat)
            yield from (UseHerb(seat, value) for value in values_of(hero, Ware.HERB))


def use_helmet(adventure: Adventure, move: UseHelmet) -> Adventure:
    """Lets a fighter score the sum of their matching dice."""
    hero, throw = _fighter(adventure, move.seat)
    if not hero.carries(Ware.HELMET):
        raise lacking(adventure.world, hero, Item(Ware.HELMET), "A79")
    if not _suits_a_helmet(hero, throw):
        raise refusal(adventure, "A80", msg("The archer, the juggler and whoever shoots a bow cannot use a helmet."))
    if throw.potion:
        raise refusal(adventure, "A81", _NOT_BOTH)
    worn = _with_throw(adventure, move.seat, helmet=True)
    if adventure.question.kind in (Ask.CREATURE_DICE, Ask.CLEARING) and not _gains_by_a_helmet(throw):
        return worn  # Legal, though too useless to have been offered.
    expect(adventure, Ask.BOOSTS, "A25")
    return _used(worn, move.seat, hero, msg("the helmet"))


def use_potion(adventure: Adventure, move: UsePotion) -> Adventure:
    """Spends half a potion, which doubles the fighter's dice score."""
    hero, throw = _fighter(adventure, move.seat)
    if throw.helmet:
        raise refusal(adventure, "A81", _NOT_BOTH)
    _check_one_a_round(adventure, throw)
    hero = with_half_used(adventure.world, hero, Ware.POTION, "A86")
    _check_moment(adventure)
    return _used(_with_throw(adventure, move.seat, potion=True), move.seat, hero, msg("half a potion"))


def use_herb(adventure: Adventure, move: UseHerb) -> Adventure:
    """Spends a herb, which adds its value to the fighter's strength for this round."""
    hero, throw = _fighter(adventure, move.seat)
    _check_one_a_round(adventure, throw)
    hero = without_items(adventure.world, hero, [Item(Ware.HERB, move.value)], "A88")
    _check_moment(adventure)
    herb = msg("the herb {value}", value=move.value)
    return _used(_with_throw(adventure, move.seat, herb=move.value), move.seat, hero, herb)


def _suits_a_helmet(hero: Hero, throw: Throw) -> bool:
    return not (throw.bow or hero.has(Power.JUGGLER))


def _gains_by_a_helmet(throw: Throw) -> bool:
    return best_sum(faces_of(throw)) > max(faces_of(throw))


def _fighter(adventure: Adventure, seat: int) -> tuple[Hero, Throw]:
    if seat not in the_fight(adventure, "A28").fighters:
        raise refusal(adventure, "A28", msg("Only a fighter may do that."))
    return adventure.heroes[seat], throw_of(adventure, seat)


def _check_one_a_round(adventure: Adventure, throw: Throw) -> None:
    if throw.potion or throw.herb:
        raise refusal(adventure, "A28", msg("Each fighter takes half a potion or one herb a round, no more."))


def _check_moment(adventure: Adventure) -> None:
    expect(
        adventure, Ask.BOOSTS, "A28", msg("Potions and herbs come after the heroes' dice, and before the creature's.")
    )


def _used(adventure: Adventure, seat: int, hero: Hero, what: Message) -> Adventure:
    return tell_use(adventure, seat, hero, what).answered().then(Task(Do.OFFER_BOOSTS))


# Dice scores and values (A27, A30, A77, A79, A86, A101)


def best_sum(faces: Sequence[int]) -> int:
    """Returns the highest die or, if that is better, the sum of dice that show the same number."""
    return max(face * faces.count(face) for face in faces)


def faces_of(throw: Throw) -> list[int]:
    return [die.face for die in throw.dice]


def dice_score(throw: Throw) -> int:
    """Returns a fighter's highest die, their last with a bow, or their `best_sum` with a helmet.

    A potion doubles it.
    """
    faces = faces_of(throw)
    if throw.helmet:
        return best_sum(faces)
    return (faces[-1] if throw.bow else max(faces)) * (2 if throw.potion else 1)


def counting_dice(throw: Throw) -> set[int]:
    """Returns the ranks, from 0, of the dice that make a fighter's dice score."""
    faces = faces_of(throw)
    if throw.bow:
        return {len(faces) - 1}
    return counting_creature_dice(faces) if throw.helmet else {faces.index(max(faces))}


def counting_creature_dice(faces: Sequence[int]) -> set[int]:
    """Returns the ranks, from 0, of the dice that make the `best_sum`. One die is preferred to a sum as high."""
    if (score := best_sum(faces)) in faces:
        return {faces.index(score)}
    same = _best_face(faces)
    return {rank for rank, face in enumerate(faces) if face == same}


def fighter_value(adventure: Adventure, seat: int, throw: Throw) -> int:
    """Returns a fighter's strength plus dice score, with any herb."""
    return adventure.heroes[seat].strength + throw.herb + dice_score(throw)


def group_value(adventure: Adventure, fight: Fight) -> int:
    """Returns the values of the fighters who have rolled so far, added up with the allies' bonus."""
    values = (fighter_value(adventure, seat, throw) for seat, throw in fight.throws.items() if throw.dice)
    return sum(values) + ALLY_BONUS * len(helping_allies(adventure, fight))


def helping_allies(adventure: Adventure, fight: Fight) -> list[str]:
    """Returns the allies that add their bonus to this fight. None helps against rubble."""
    return [] if fight.rubble else allies_on(adventure, fight.space)


def allies_on(adventure: Adventure, space: int) -> list[str]:
    return [ally for ally, at in adventure.allies.items() if at == space]


def group_sums(adventure: Adventure, fight: Fight) -> list[Message]:
    """Spells out the group value: a line for each fighter and each ally, then their total if there are several."""
    thrown = {seat: throw for seat, throw in fight.throws.items() if throw.dice}
    allies = [adventure.world.allies[key].name for key in helping_allies(adventure, fight)]
    lines = [_fighter_sum(adventure, seat, throw) for seat, throw in thrown.items()]
    lines += [msg("{ally} adds {bonus}.", ally=ally, bonus=ALLY_BONUS) for ally in allies]
    terms = [*(fighter_value(adventure, seat, throw) for seat, throw in thrown.items()), *[ALLY_BONUS] * len(allies)]
    total = msg("The group: {terms} = {total}.", terms=" + ".join(map(str, terms)), total=sum(terms))
    return [*lines, total] if len(terms) > 1 else lines


def creature_sum(adventure: Adventure, fight: Fight) -> tuple[int, Message]:
    """Returns the creature's value, and the line that spells it out."""
    creature, faces = adventure.creatures[fight.space], fight.creature_dice
    score = best_sum(faces)
    dice = msg("{face} (best die)", face=score) if score in faces else msg("{dice} (same dice)", dice=_added(faces))
    return creature.strength + score, _sum(creature.species.name, creature.strength, dice, creature.strength + score)


def _fighter_sum(adventure: Adventure, seat: int, throw: Throw) -> Message:
    hero, score = adventure.heroes[seat], dice_score(throw)
    if throw.helmet:
        dice = msg("{dice} (helmet)", dice=_added(faces_of(throw)))
    elif throw.potion:
        dice = msg("2 × {face} (potion)", face=score // 2)
    else:
        dice = msg("{face} (last die)", face=score) if throw.bow else msg("{face} (best die)", face=score)
    terms = msg("{dice} + {value} (herb)", dice=dice, value=throw.herb) if throw.herb else dice
    return _sum(hero.name, hero.strength, terms, fighter_value(adventure, seat, throw))


def _best_face(faces: Sequence[int]) -> int:
    return max(faces, key=lambda face: face * faces.count(face))


def _added(faces: Sequence[int]) -> str:
    """Writes the best matching dice as a sum, such as “4 + 4”."""
    best = _best_face(faces)
    return " + ".join([str(best)] * faces.count(best))


def _sum(name: str, strength: int, dice: Message, total: int) -> Message:
    return msg(
        "{name}: {strength} (strength) + {dice} = {total}.", name=name, strength=strength, dice=dice, total=total
    )
