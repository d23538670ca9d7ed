"""Stage 3 of a round: helmets, potions and herbs (A28, A79 to A81, A86, A88)."""

from collections.abc import Iterator

from jeux.core.messages import Message, msg
from jeux.games.adventure.effects import using
from jeux.games.adventure.items import lacking, values_of, with_half_used, without_items
from jeux.games.adventure.moves import UseHelmet, UseHerb, UsePotion
from jeux.games.adventure.refusals import expect, refusal, the_fight
from jeux.games.adventure.rolling import throw_of, with_throw
from jeux.games.adventure.scores import best_sum, faces_of
from jeux.games.adventure.state import Adventure, Ask, Do, Hero, Task, Throw
from jeux.games.adventure.world import Item, Power, Ware

Boost = UseHelmet | UsePotion | UseHerb

_NOT_BOTH = msg("A helmet and a potion do not go together.")


def boosts(adventure: Adventure) -> Iterator[Boost]:
    """A helmet is offered only when it would raise the score."""
    for seat, throw in the_fight(adventure).throws.items():
        hero = adventure.heroes[seat]
        if hero.carries(Ware.HELMET) and _suits_a_helmet(hero, throw) and not (throw.helmet or throw.potion):
            yield from [UseHelmet(seat)] if _gains_by_a_helmet(throw) else []
        if not (throw.potion or throw.herb):
            yield from [UsePotion(seat)] if hero.carries(Ware.POTION) and not throw.helmet else []
            yield from (UseHerb(seat, value) for value in values_of(hero, Ware.HERB))


def offer_boosts(adventure: Adventure, _: Task) -> Adventure:
    return adventure.then(Task(Ask.BOOSTS)) if any(boosts(adventure)) else adventure


def _suits_a_helmet(hero: Hero, throw: Throw) -> bool:
    return not (throw.bow or hero.has(Power.JUGGLER))


def _gains_by_a_helmet(throw: Throw) -> bool:
    return best_sum(faces_of(throw)) > max(faces_of(throw))


def use_helmet(adventure: Adventure, move: UseHelmet) -> Adventure:
    hero, throw = _fighter(adventure, move.seat)
    if not hero.carries(Ware.HELMET):
        raise lacking(adventure.world, hero, Item(Ware.HELMET), "A79")
    if not _suits_a_helmet(hero, throw):
        raise refusal(adventure, "A80", msg("The archer, the juggler and whoever shoots a bow cannot use a helmet."))
    if throw.potion:
        raise refusal(adventure, "A81", _NOT_BOTH)
    worn = with_throw(adventure, move.seat, helmet=True)
    if adventure.question.kind in (Ask.CREATURE_DICE, Ask.CLEARING) and not _gains_by_a_helmet(throw):
        return worn  # Legal, though too useless to have been offered.
    expect(adventure, Ask.BOOSTS, "A25")
    return _used(worn, move.seat, hero, msg("the helmet"))


def use_potion(adventure: Adventure, move: UsePotion) -> Adventure:
    hero, throw = _fighter(adventure, move.seat)
    if throw.helmet:
        raise refusal(adventure, "A81", _NOT_BOTH)
    _check_dose(adventure, throw)
    hero = with_half_used(adventure.world, hero, Ware.POTION, "A86")
    _check_moment(adventure)
    return _used(with_throw(adventure, move.seat, potion=True), move.seat, hero, msg("half a potion"))


def use_herb(adventure: Adventure, move: UseHerb) -> Adventure:
    hero, throw = _fighter(adventure, move.seat)
    _check_dose(adventure, throw)
    hero = without_items(adventure.world, hero, [Item(Ware.HERB, move.value)], "A88")
    _check_moment(adventure)
    herb = msg("the herb {value}", value=move.value)
    return _used(with_throw(adventure, move.seat, herb=move.value), move.seat, hero, herb)


def _fighter(adventure: Adventure, seat: int) -> tuple[Hero, Throw]:
    if seat not in the_fight(adventure, "A28").fighters:
        raise refusal(adventure, "A28", msg("Only a fighter may do that."))
    return adventure.heroes[seat], throw_of(adventure, seat)


def _check_dose(adventure: Adventure, throw: Throw) -> None:
    if throw.potion or throw.herb:
        raise refusal(adventure, "A28", msg("Each fighter takes half a potion or one herb a round, no more."))


def _check_moment(adventure: Adventure) -> None:
    expect(
        adventure, Ask.BOOSTS, "A28", msg("Potions and herbs come after the heroes' dice, and before the creature's.")
    )


def _used(adventure: Adventure, seat: int, hero: Hero, what: Message) -> Adventure:
    return using(adventure, seat, hero, what).answered().then(Task(Do.OFFER_BOOSTS))
