"""Positions for the adventure's rules, each on its own map and with its own numbers.

`1-2-3` is a chain of edges, and `3>2>1` one with march arrows. Heroes sit in the order named, and stand on space 1.
"""

import re
from functools import partial

import pytest

from jeux.core.skills import Tokens
from jeux.games.adventure import rules
from jeux.games.adventure.days import start_morning
from jeux.games.adventure.dice import group_value
from jeux.games.adventure.moves import Attack, EndDay, Roll
from jeux.games.adventure.state import Adventure, Fog, Hero, MapCreature
from jeux.games.adventure.world import (
    Ally,
    Article,
    Board,
    ByHeroes,
    Effect,
    Goal,
    Item,
    Objective,
    Power,
    Quest,
    QuestCard,
    Role,
    Space,
    Species,
    Ware,
    Who,
    World,
)
from jeux.games.journal import IllegalMoveError

FLASK, SPYGLASS, HELMET, SHIELD, BOW, BIRD, POTION = map(
    Item, (Ware.FLASK, Ware.SPYGLASS, Ware.HELMET, Ware.SHIELD, Ware.BOW, Ware.BIRD, Ware.POTION)
)
STONES = tuple(Item(Ware.STONE, key=colour) for colour in ("amber", "white", "violet"))
LETTER, POWDER = Item(Ware.STORY, key="letter"), Item(Ware.STORY, key="powder")
herb, gem = partial(Item, Ware.HERB), partial(Item, Ware.GEM)

_ANY_NUMBER = (1, 2, 3, 4)
_PRICES = {Ware.STRENGTH: 4, Ware.FLASK: 2, Ware.SPYGLASS: 1, Ware.HELMET: 3, Ware.SHIELD: 3, Ware.BOW: 3, Ware.BIRD: 4}
_ARTICLES = {
    **{ware: Article(ware.value, price=_PRICES.get(ware)) for ware in Ware},
    **{item.key: Article(item.key, weakens=3 * (item == POWDER)) for item in (*STONES, LETTER, POWDER)},
}


def used(item):
    """Half used, or tired."""
    return item._replace(used=True)


def _hero(power, *items, on=1, dice=2, **sheet):
    """`dice` is a number, or pairs as in D1."""
    role = Role(power, power.value, ((1, dice),) if isinstance(dice, int) else dice)
    return Hero(role, space=on, items=items, **sheet)


archer, juggler, warden, carter = (partial(_hero, power) for power in Power)


def species(kind="imp", *, strength=1, willpower=9, dice=1, reward=2, moon=False):
    return Species(kind, kind, strength, willpower, dice, reward, moon)


IMP, TOAD = species("imp"), species("toad")
"""In the order of the march."""


def effect(**what):
    return Effect(heroes=_ANY_NUMBER, **what)


def card(key="card", *, shield=False, **what):
    return QuestCard(key, key, effects=(effect(**what),), shield=shield)


def token(**what):
    return card("token", who=Who.FINDER, **what)


def objective(goal, **what):
    return Objective(goal, heroes=_ANY_NUMBER, **what)


def board(edges):
    adjacent, arrows = {}, {}
    for start, kind, end in re.findall(r"(\d+)([->])(?=(\d+))", edges):
        adjacent.setdefault(int(start), []).append(int(end))
        adjacent.setdefault(int(end), []).append(int(start))
        if kind == ">":
            arrows[int(start)] = int(end)
    return Board({at: Space(at, f"place {at}", tuple(near), arrows.get(at)) for at, near in adjacent.items()})


def world(edges="5>4>3>2>1>0", *, species=(), potion_price=3, **quest):
    """Unless told otherwise, its objective is out of reach, so that the quest goes on."""
    return World(
        board(edges),
        Quest(**{"objectives": (objective(Goal.VILLAGERS, count=9),), **quest}),
        roles={power: _hero(power).role for power in Power},
        species={each.key: each for each in (IMP, TOAD, *species)},
        articles=_ARTICLES,
        allies={key: Ally(key, key) for key in ("captain", "beavers")},
        by_heroes={count: ByHeroes(6 - count, potion_price + (count == 4), count) for count in _ANY_NUMBER},
        moon_die=((4, 11), (5, 10), (7, 8)),
        rates=Tokens(intelligence=1, strength=2, agility=1),
    )


def table(*heroes, edges="5>4>3>2>1>0", creatures=None, fog=None, **rest):
    """The first hero is to play. `rest` sets fields of the `Adventure` or, failing that, of the quest."""
    creatures = creatures or {}
    state = {key: rest.pop(key) for key in list(rest) if key in Adventure._fields}
    around = world(edges, species=creatures.values(), **rest)
    defaults = {"defence_slots": 2, "deck": around.quest.events, "full_wells": frozenset(around.quest.wells)}
    return Game(
        Adventure(
            around,
            heroes,
            creatures={space: MapCreature(species) for space, species in creatures.items()},
            fog={space: Fog(each) for space, each in (fog or {}).items()},
            **defaults | state,
        )
    )


def fight(*heroes, against=IMP, **rest):
    """All of them have just attacked a creature on space 1."""
    return table(*heroes, creatures={1: against}, **rest).play(Attack(1, tuple(range(1, len(heroes)))))


class Game:
    """Reads as its `Adventure` does, and gives each hero by power: `game.step`, `game.carter`."""

    def __init__(self, state):
        self.state = state

    def __getattr__(self, name):
        by_power = {hero.role.power: hero for hero in self.state.heroes}
        return by_power[name] if name in by_power else getattr(self.state, name)

    def play(self, *moves):
        """A number, or a tuple of numbers, is a roll."""
        for move in moves:
            self.state = rules.apply(self.state, _spelt(move))
            assert all(news.said.render("fr") for news in self.state.news)
        return self

    def refuses(self, rule, move):
        """By that rule, in French too, and with nothing changed (A8)."""
        before = repr(self.state[1:])
        with pytest.raises(IllegalMoveError) as refusal:
            rules.apply(self.state, _spelt(move))
        assert refusal.value.rule == rule, str(refusal.value)
        assert all(said.render("fr") != said.render("en") for said in (refusal.value.cause, refusal.value.instead))
        assert repr(self.state[1:]) == before
        assert _spelt(move) not in self.listed
        return self

    def sleep(self):
        """Whoever is still up ends the day."""
        return self.play(*[EndDay()] * sum(not hero.resting for hero in self.heroes))

    def at_dawn(self):
        self.state = start_morning(self.state)
        return self

    @property
    def listed(self):
        return rules.legal_moves(self.state)

    @property
    def asks(self):
        return self.state.question.kind

    @property
    def total(self):
        """The group value."""
        return group_value(self.state, self.state.fight)

    @property
    def on_the_map(self):
        return {space: creature.species for space, creature in self.state.creatures.items()}

    @property
    def said(self):
        return [str(news.said) for news in self.state.news]


def _spelt(move):
    return Roll((move,)) if isinstance(move, int) else Roll(move) if isinstance(move, tuple) else move


class Like:
    """Equal to whatever has these attributes. Items may be in any order."""

    def __init__(self, **wanted):
        self.wanted = wanted

    def __eq__(self, other):
        def same(name, value):
            return sorted(other.items) == sorted(value) if name == "items" else getattr(other, name) == value

        return all(same(name, value) for name, value in self.wanted.items())

    def __repr__(self):
        return f"Like({self.wanted})"
