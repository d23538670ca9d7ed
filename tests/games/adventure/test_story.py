"""Sunrise, the march and the story (A48 to A62)."""

import pytest
from adventures import (
    BIRD,
    FLASK,
    IMP,
    LETTER,
    POTION,
    POWDER,
    TOAD,
    Like,
    archer,
    card,
    carter,
    effect,
    fight,
    objective,
    species,
    table,
    token,
    used,
    warden,
)

from jeux.core.skills import Tokens
from jeux.games.adventure.moves import Attack, DrawEvent, Earn, EndDay, Pass, PickUp, Share, Walk
from jeux.games.adventure.state import Fog, Lying
from jeux.games.adventure.world import Goal, QuestCard, Who

WEAK = species(willpower=1, reward=1)
VICTORY = ((6, 6), 1, Share(0, coins=1))


def test_a48_the_sun_rises_when_the_last_hero_rests():
    game = table(carter(hours=9), warden(hours=3)).play(EndDay())
    assert game.state == Like(day=1, step=1)
    assert game.play(EndDay()).state == Like(day=2, step=2, heroes=(Like(hours=0, resting=False),) * 2)


def test_a48_the_event_comes_before_the_march_and_the_story_after():
    events, story = (card(creature="imp", space=3),), {2: card(creature="toad", space=5)}
    assert table(carter(), events=events, story=story).sleep().play(DrawEvent("card")).on_the_map == {2: IMP, 5: TOAD}


def test_a49_every_tired_bird_becomes_ready_and_nothing_else_is_mended():
    game = table(carter(used(BIRD), used(FLASK)), lying=(Lying(3, used(BIRD), True), Lying(3, used(POTION), True)))
    assert game.sleep().carter == Like(items=[BIRD, used(FLASK)])
    assert [each.item for each in game.lying] == [BIRD, used(POTION)]


def test_a50_an_event_is_discarded_until_the_deck_is_empty():
    game = table(carter(), events=(card("one", coins=1), card("ten", coins=10)), days=9)
    game.refuses("A50", DrawEvent("one")).sleep().play(DrawEvent("ten"), Earn(0, Tokens()))
    game.sleep().refuses("A50", DrawEvent("ten")).play(DrawEvent("one"), Earn(0, Tokens()))
    assert (game.carter.coins, game.sleep().listed) == (11, [DrawEvent("one"), DrawEvent("ten")])


@pytest.mark.parametrize(
    ("whom", "coins"),
    [
        ({}, [4, 1, 1]),
        ({"who": Who.LOWEST_WILLPOWER}, [4, 1, 0]),
        ({"who": Who.FEWEST_COINS}, [3, 1, 1]),
        ({"who": Who.ON_CASTLE}, [4, 0, 0]),
        ({"who": Who.OFF_CASTLE}, [3, 1, 1]),
        ({"least_willpower": 10}, [3, 0, 1]),
    ],
)
def test_a50_an_event_reaches_those_whom_it_names_ties_included(whom, coins):
    heroes = carter(on=0, coins=3, willpower=9), warden(willpower=9), archer(willpower=10)
    game = table(*heroes, events=(card(coins=1, **whom),)).sleep().play(DrawEvent("card"))
    assert [hero.coins for hero in game.heroes] == coins


def test_a51_creatures_march_once_kind_by_kind():
    assert table(carter(), creatures={3: TOAD, 4: IMP}).sleep().on_the_map == {2: IMP, 1: TOAD}
    assert table(carter(), creatures={3: IMP, 4: TOAD}).sleep().on_the_map == {2: IMP, 3: TOAD}


def test_a51_within_a_kind_the_lowest_space_goes_first():
    assert set(table(carter(), creatures={4: IMP, 3: IMP}).sleep().on_the_map) == {2, 3}
    assert set(table(carter(), edges="1>2>3>4>5>0", creatures={2: IMP, 1: IMP}).sleep().on_the_map) == {3, 4}


def test_a52_a_creature_jumps_every_creature_in_its_way():
    game = table(carter(), edges="6>5>4>3>2>1>0", creatures={6: IMP, 5: TOAD, 4: TOAD}).sleep()
    assert game.on_the_map == {3: IMP, 2: TOAD, 4: TOAD}


def test_a53_a_creature_triggers_nothing_and_nothing_else_blocks_it():
    things = {"fog": {2: token(coins=2)}, "allies": {"captain": 2}, "lying": (Lying(2),), "wells": (2,)}
    game = table(carter(on=2), creatures={3: IMP}, **things).sleep()
    assert game.on_the_map == {2: IMP}
    assert game.state == Like(fight=None, fog={2: Fog(token(coins=2))}, lying=(Lying(2),), heroes=(carter(on=2),))


def test_a54_a_creature_on_a_slot_is_out_of_play_but_not_driven_off():
    game = table(archer(on=0), edges="1>0 2>0", creatures={1: IMP, 2: TOAD}).sleep().play(Earn(0, Tokens()))
    assert game.state == Like(creatures={}, on_battlements=("imp", "toad"), driven_off=(), step=2, won=None)
    assert game.refuses("A22", Attack(0)).sleep().on_battlements == ("imp", "toad")


def test_a55_one_creature_too_many_loses_the_quest_and_nothing_more_happens():
    things = {"wells": (3,), "full_wells": frozenset(), "objectives": ()}
    game = table(carter(), creatures={1: IMP, 4: TOAD}, on_battlements=("imp", "imp"), **things).sleep()
    assert (game.won, game.on_the_map, game.step, game.full_wells, game.listed) == (False, {4: TOAD}, 1, set(), [])


def test_a55_not_even_the_rest_of_the_card():
    raid = QuestCard("raid", "raid", effects=(effect(creature="imp", space=0), effect(coins=2)))
    game = table(carter(), defence_slots=0, story={2: raid}).sleep()
    assert (game.won, game.carter.coins, game.day) == (False, 0, 1)


def test_a56_an_empty_well_refills_unless_a_hero_stands_there():
    game = table(carter(), warden(on=4), wells=(1, 2, 3, 4), full_wells=frozenset({4}), creatures={3: IMP})
    assert game.sleep().full_wells == {2, 3, 4}


def test_a57_each_sunrise_moves_the_marker_one_step():
    assert table(carter(), step=4).sleep().step == 5


def test_a58_a_star_is_read_at_once_at_sunrise_or_after_a_fight():
    story = {1: card(coins=100), 2: card(coins=5), 3: card(coins=20)}
    game = fight(carter(), against=WEAK, story=story)
    assert game.play(*VICTORY).carter.coins == 6
    assert game.sleep().carter.coins == 26
    assert game.play(Earn(0, Tokens())).sleep().carter.coins == 26


@pytest.mark.parametrize(
    ("wanted", "won"), [({}, True), ({"key": "imp"}, True), ({"key": "toad"}, False), ({"count": 2}, False)]
)
def test_a59_the_last_step_ends_the_quest_counting_the_creature_just_driven_off(wanted, won):
    objectives = (objective(Goal.DRIVEN_OFF, at_the_end=True, **wanted),)
    game = fight(carter(), against=WEAK, step=6, objectives=objectives).play(*VICTORY)
    assert game.refuses("A59", Pass()).won is won


def test_a59_at_sunrise_too_and_every_objective_must_be_met():
    objectives = (objective(Goal.DRIVEN_OFF, at_the_end=True), objective(Goal.VILLAGERS))
    assert table(carter(), step=6, objectives=objectives, driven_off=("imp",)).sleep().won is False
    assert table(carter(), step=6, objectives=objectives, driven_off=("imp",), rescued=1).sleep().won is True


def test_a60_the_quest_is_judged_after_the_sunrise_that_follows_its_last_day():
    met = {"objectives": (objective(Goal.VILLAGERS, at_the_end=True),), "rescued": 1}
    assert [table(carter(), day=day, **met).sleep().won for day in (2, 3)] == [None, True]
    assert table(carter(), day=3).sleep().won is False
    assert table(carter(), day=3, creatures={1: IMP}, defence_slots=0, **met).sleep().won is False


def test_a61_an_action_a_free_action_or_a_sunrise_may_win_early():
    wanted = (objective(Goal.CARRIED, key="letter"),)
    assert table(carter(LETTER), objectives=wanted).play(Walk((0,))).won
    assert table(carter(on=0), objectives=wanted, lying=(Lying(0, LETTER, True),)).play(PickUp(0, LETTER)).won
    assert table(carter(on=0), objectives=wanted, story={2: card(item=LETTER)}).sleep().won
    assert fight(carter(), against=WEAK, objectives=(objective(Goal.DRIVEN_OFF),)).play(*VICTORY).won


def test_a61_not_in_passing_nor_with_an_objective_left_or_one_for_the_end():
    letter = objective(Goal.CARRIED, key="letter")
    assert not table(carter(LETTER), objectives=(letter,)).play(Walk((0, 1))).over
    assert not table(carter(POWDER), objectives=(letter,)).play(Walk((0,))).over
    for other in (objective(Goal.VILLAGERS, count=2), objective(Goal.VILLAGERS, at_the_end=True)):
        assert not table(carter(LETTER), objectives=(letter, other), rescued=1).play(Walk((0,))).over


def test_a62_a_creature_that_appears_on_another_follows_the_arrows():
    def appearing(**rest):
        return table(carter(on=4), fog={3: token(creature="toad")}, **rest).play(Walk((3,)))

    assert appearing(creatures={3: IMP, 2: IMP}).on_the_map == {3: IMP, 2: IMP, 1: TOAD}
    assert appearing(creatures=dict.fromkeys((1, 2, 3), IMP)).on_battlements == ("toad",)
    assert appearing(creatures=dict.fromkeys((1, 2, 3), IMP), defence_slots=0).won is False
