"""The board and the set-up (A1 to A8)."""

from dataclasses import replace

import pytest
from adventures import (
    FLASK,
    IMP,
    LETTER,
    POTION,
    TOAD,
    Game,
    Like,
    archer,
    card,
    carter,
    effect,
    fight,
    gem,
    herb,
    species,
    table,
    token,
    warden,
    world,
)

from jeux.core.problems import FaultError
from jeux.games.adventure.moves import (
    Attack,
    Buy,
    Decline,
    Drop,
    EmptyWell,
    Lead,
    Pass,
    RevealFog,
    UseHerb,
    UsePotion,
    Walk,
)
from jeux.games.adventure.rules import Team, start
from jeux.games.adventure.state import Fog, Lying
from jeux.games.adventure.story import objectives
from jeux.games.adventure.world import Article, Effect, Goal, Objective, Power, Ware

TWO = (Team(Power.WARDEN), Team(Power.ARCHER))


def test_a1_only_an_edge_makes_two_spaces_adjacent():
    game = table(carter(), edges="1-3-2")
    game.refuses("A1", Walk((2,))).refuses("A1", Walk((3, 3))).refuses("A1", Walk((3, 99)))
    assert game.play(Walk((3, 2))).carter.space == 2


def test_a2_a_bridge_is_one_step_and_nothing_else_crosses_the_river():
    game = table(archer(on=2), edges="1-2-3-4", creatures={4: IMP})
    assert game.play(Walk((3, 2, 1))).archer.hours == 3
    game.refuses("A1", Walk((4,))).refuses("A22", Attack(4))


def test_a3_only_creatures_obey_arrows():
    game = table(carter(), edges="3>2>1>0 3-1", creatures={3: IMP}, allies={"captain": 1})
    game.play(Walk((2, 3)), Lead("captain", (2,))).sleep()
    assert (game.carter.space, game.allies, game.on_the_map) == (3, {"captain": 2}, {2: IMP})


def test_a4_heroes_share_any_space_and_creatures_none():
    game = table(carter(), warden(), creatures={2: IMP, 3: TOAD}, story={2: card(creature="toad", space=2)})
    game.play(Walk((2, 3)), Walk((2, 3)))
    assert game.heroes == (Like(space=3, hours=2, willpower=7),) * 2
    assert (game.sleep().on_the_map, game.on_battlements) == ({1: IMP, 2: TOAD}, ("toad",))


def test_a5_the_set_up_follows_the_quest_then_the_first_story_card():
    around = world(
        setup=(effect(creature="imp", space=3), effect(villager=True, space=1), effect(item=LETTER, space=5)),
        story={1: card("once upon a time", creature="toad", space=3)},
        events=(card("rain"),),
        wells=(2,),
        fog_spaces=(4,),
        fog_tokens=(token(),),
        hidden_spaces=(1,),
        hidden_items=(gem(3),),
        rubble={5: (4,)},
    )
    game = Game(start(around, TWO))
    assert (game.on_the_map, game.villagers, game.rubble, game.step) == ({3: IMP, 2: TOAD}, (1,), {5: (4,)}, 1)
    assert (game.fog, game.unseen_fog, game.deck) == ({4: Fog()}, (token(),), (card("rain"),))
    assert (game.lying, game.unseen_items) == ((Lying(1), Lying(5, LETTER, face_up=True)), (gem(3),))
    assert (game.full_wells, game.stock, game.defence_slots) == ({2}, {Ware.POTION: 2}, 4)
    assert any("once upon a time" in line for line in game.said)


def test_a5_a_quest_may_depend_on_the_number_of_heroes():
    setup = (Effect(creature="imp", space=3, heroes=(3,)),)
    wanted = (Objective(Goal.VILLAGERS, heroes=(3,)),)
    around = world(setup=setup, defence_slots={3: 1}, objectives=wanted)
    two, three = start(around, TWO), start(around, (*TWO, Team(Power.CARTER)))
    assert (two.creatures, two.defence_slots, objectives(two)) == ({}, 4, [])
    assert (list(three.creatures), three.defence_slots, objectives(three)) == ([3], 1, list(wanted))


def test_a5_tokens_come_up_once_each_and_only_those_that_were_shuffled():
    tokens = (card("coins", coins=2), card("nothing"))
    game = table(carter(), fog={2: None, 3: None}, unseen_fog=tokens).play(Walk((2,)))
    assert game.refuses("A5", RevealFog("dragon")).play(RevealFog("coins")).carter.coins == 2
    assert game.play(Walk((3,))).refuses("A5", RevealFog("coins")).listed == [RevealFog("nothing")]


def test_a5_the_stock_is_laid_out_and_the_seller_may_stand_there_from_the_start():
    around = world(setup=(effect(seller=True, space=2),))
    around = replace(around, articles={**around.articles, Ware.FLASK: Article("flask", price=2, stock=3)})
    assert start(around, TWO) == Like(stock={Ware.FLASK: 3, Ware.POTION: 2}, seller=2, heroes=(Like(items=[]),) * 2)


def test_a6_heroes_start_with_only_what_the_quest_gives():
    game = Game(start(world(setup=(effect(coins=3), effect(item=FLASK))), TWO))
    assert [hero.name for hero in game.heroes] == ["warden", "archer"]
    assert game.heroes == (Like(space=0, strength=1, willpower=7, coins=3, items=[FLASK], hours=0),) * 2
    assert start(world(), TWO).heroes == (Like(coins=0, items=[]),) * 2


@pytest.mark.parametrize("teams", [(), TWO[:1], (*TWO, TWO[0]), (TWO[0], Team(Power.CARTER, pupils=0))])
def test_a6_two_to_four_different_heroes_play(teams):
    with pytest.raises(FaultError):
        start(world(), teams)


@pytest.mark.parametrize("seat", [-1, 2])
def test_a6_nobody_else_acts(seat):
    table(carter(), warden(), wells=(1,)).refuses("A6", EmptyWell(seat))


def test_a7_what_passes_a_limit_is_ignored():
    game = table(carter(strength=10, willpower=15, coins=5), wells=(1,), merchants=(1,), fog={2: token(coins=-3)})
    assert game.play(EmptyWell(0), Buy(0, (Ware.STRENGTH,))).carter == Like(strength=10, willpower=16, coins=1)
    assert game.play(Walk((2,))).carter.coins == 0
    assert fight(carter(), against=species(strength=30)).play((1, 1), 1).carter == Like(strength=1, willpower=3)


def test_a8_a_refused_move_spends_nothing_not_even_the_turn():
    game = table(carter(FLASK, herb(2), steps=1), warden(on=2))
    game.refuses("A47", Walk((2, 3, 4, 5), steps=1, flask=1, herbs=(2,), passenger=1)).refuses("A8", Decline())
    assert game.play(Pass()).carter == Like(space=1, hours=1, steps=1, items=[FLASK, herb(2)])


def test_a8_dice_already_rolled_stand():
    game = fight(carter(POTION)).play((5, 3)).refuses("A88", UseHerb(0, 2)).refuses("A25", (6, 6))
    assert game.play(UsePotion(0)).total == 11


def test_a8_an_item_that_the_quest_does_not_know_is_refused_like_any_other():
    game = table(carter())
    game.state = game.state._replace(world=replace(game.world, articles={}))
    game.refuses("A66", Drop(0, LETTER))


def test_a55_a_set_up_that_overruns_the_castle_has_no_morning():
    game = Game(start(world(setup=(effect(creature="imp", space=0),), defence_slots={2: 0}), TWO))
    assert (game.won, game.agenda) == (False, ())
