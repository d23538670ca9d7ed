"""Whole shipped quests of random legal moves, with some illegal ones and some calls of nightfall among them."""

import json
from collections import Counter, defaultdict
from contextlib import suppress
from random import Random

import pytest

from jeux.actions.quests import shipped_quests
from jeux.core.skills import Tokens
from jeux.games.adventure import days, rules
from jeux.games.adventure.items import IN_HALVES, overflow
from jeux.games.adventure.menus import menu
from jeux.games.adventure.moves import (
    Buy,
    Decline,
    Earn,
    EatHerb,
    EndDay,
    Nightfall,
    UseHerb,
    UsePotion,
    UseShield,
    UseStoryItem,
    Walk,
)
from jeux.games.adventure.record import play_written, read_move, write_move
from jeux.games.adventure.state import Ask, awaited
from jeux.games.adventure.world import CASTLE, HEROES, Power, Ware
from jeux.games.journal import IllegalMoveError


def opening(world, count, chance):
    """Every other party is rich, so that it meets each item."""
    state = rules.start(
        world, [rules.Team(power, chance.choice((1, 1, 2))) for power in chance.sample([*Power], count)]
    )
    is_rich = chance.random() < 0.5
    return state._replace(heroes=tuple(hero.gained(coins=9, strength=3) for hero in state.heroes)) if is_rich else state


def some_move(state, listed, chance):
    """Each kind of move is as likely as another, but for going to sleep."""
    if days.may_call_nightfall(state) and chance.random() < 0.005:
        return Nightfall()
    if state.question.kind is Ask.EARNINGS:
        return Earn(state.question.seat, Tokens(*chance.choices(range(7), k=3)))
    if state.question.kind in rules.BY_CHANCE:
        return rules.by_chance(state, chance)
    kinds = defaultdict(list)
    for move in listed:
        kinds[type(move)].append(move)
    moves = chance.choices([*kinds.values()], [0.05 if kind is EndDay else 1 for kind in kinds])[0]
    return min(chance.choices(moves, k=3), key=lambda move: len(getattr(move, "path", ())))


def check_limits(state):
    for hero in state.heroes:
        assert 1 <= hero.strength <= 10
        assert (0 if state.fight else 1) <= hero.willpower <= 16
        assert 0 <= hero.hours <= 10
        assert min(hero.coins, hero.steps) >= 0
        assert not overflow(hero.items)
    figures = {*(hero.space for hero in state.heroes), *state.creatures, *state.allies.values(), *state.villagers}
    assert figures <= state.world.board.spaces.keys() - state.rubble.keys()
    assert not {*state.villagers, CASTLE} & state.creatures.keys()
    assert len(state.on_battlements) <= state.defence_slots
    assert state.step <= state.world.quest.steps
    assert state.day <= state.world.quest.days
    assert all(left >= 0 for left in state.stock.values())
    assert len(state.unseen_fog) >= sum(fog.token is None for fog in state.fog.values())
    assert state.over or state.question.kind is not Ask.TURN or not (state.hero.resting or state.fight)


def goods(state):
    """Everything that is carried, lies on the map or is in stock. What has halves is counted in halves."""
    items = [item for hero in state.heroes for item in hero.items]
    items += [*(each.item for each in state.lying if each.item), *state.unseen_items]
    counts = Counter()
    for ware, count, is_used in [
        *((i.ware, 1, i.used) for i in items),
        *((*left, False) for left in state.stock.items()),
    ]:
        counts[ware] += count * (2 - is_used if ware in IN_HALVES else 1)
    return counts


def used_up(move):
    if isinstance(move, Walk):
        return Counter({Ware.FLASK: move.flask, Ware.HERB: len(move.herbs)})
    if isinstance(move, Buy):
        return Counter({Ware.GEM: len(move.gems)})
    wares = {UsePotion: Ware.POTION, UseShield: Ware.SHIELD, UseStoryItem: Ware.STORY}
    wares |= {UseHerb: Ware.HERB, EatHerb: Ware.HERB}
    return Counter([wares[type(move)]] if type(move) in wares else [])


def creature_count(state):
    return len(state.creatures) + len(state.on_battlements) + len(state.driven_off)


def check_conservation(before, move, after):
    """Only a card or a fog token brings anything new."""
    assert goods(before) - used_up(move) <= goods(after)
    assert creature_count(before) <= creature_count(after) or after.won is False
    if (len(before.fog), before.step, before.event) == (len(after.fog), after.step, after.event) and not after.over:
        assert goods(before) - used_up(move) == goods(after)
        assert creature_count(before) == creature_count(after) or before.question.kind is Ask.SHIELD_EVENT


def reached(entries):
    labels = [entry.label.render("fr") for entry in entries]
    assert len(set(labels)) == len(labels), labels
    assert all(labels)
    assert all(len(entry.entries) >= 2 for entry in entries if entry.move is None)
    return [move for entry in entries for move in ([entry.move] if entry.move else reached(entry.entries))]


def check_listing(state, listed):
    powers = [hero.role.power for hero in state.heroes]
    assert Counter(reached(menu(state))) == Counter(listed)
    for move in listed:
        check_limits(rules.apply(state, move))
        assert read_move(json.loads(json.dumps(write_move(move, powers))), powers) == move


def play_out(world, count, seed, scrutiny):
    """`scrutiny` is the share of positions in which every listed move is tried. Gives the moves played."""
    chance = Random(seed)
    state, played = opening(world, count, chance), []
    while not state.over:
        listed = rules.legal_moves(state)
        assert listed
        assert len(played) < 5000
        assert all(said.render("fr") for said in (awaited(state), *(news.said for news in state.news)))
        if chance.random() < scrutiny:
            check_listing(state, listed)
        move = some_move(state, listed, chance)
        if played and chance.random() < 0.3:
            stray = chance.choice(played)
            with suppress(IllegalMoveError):
                after = rules.apply(state, stray)
                check_limits(after)
                check_conservation(state, stray, after)
        before, state = state, rules.apply(state, move)
        check_limits(state)
        check_conservation(before, move, state)
        played.append(move)
    assert not rules.legal_moves(state)
    return played


@pytest.mark.parametrize("count", HEROES)
def test_random_play_breaks_no_invariant_is_never_stuck_and_ends(count):
    for world in shipped_quests():
        play_out(world, count, count, scrutiny=0.1)


@pytest.mark.parametrize("count", HEROES)
def test_a_record_that_leaves_out_each_declined_offer_tells_the_same_quest(count):
    world = shipped_quests()[-1]
    spelt_out = brief = opening(world, count, Random(count))
    for move in play_out(world, count, seed=count, scrutiny=0):
        goes_unsaid = move == Decline() and spelt_out.question.kind is not Ask.SPENDING
        spelt_out = rules.apply(spelt_out, move)
        brief = brief if goes_unsaid and not spelt_out.over else play_written(brief, move)
    assert brief._replace(news=()) == spelt_out._replace(news=())
