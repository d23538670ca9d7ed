"""Moving, fog and free steps (A17 to A21, A74, A89), the carter (A47), villagers and allies (A98 to A103)."""

import pytest
from adventures import (
    FLASK,
    IMP,
    POTION,
    SHIELD,
    TOAD,
    Like,
    archer,
    card,
    carter,
    fight,
    herb,
    species,
    table,
    token,
    used,
    warden,
)

from jeux.games.adventure.moves import Attack, Decline, Dig, DrawEvent, Escort, Lead, Stay, Walk
from jeux.games.adventure.state import Fog, Lying
from jeux.games.adventure.world import Ware


def walks_to(space, game):
    return [move for move in game.listed if isinstance(move, Walk) and move.path[-1] == space]


def test_a17_each_step_costs_an_hour_and_there_is_at_least_one():
    assert table(carter()).refuses("A17", Walk(())).play(Walk((2, 3, 2))).carter == Like(space=2, hours=3)


def test_a18_free_steps_of_any_origin_mix_with_paid_ones():
    game = table(carter(FLASK, herb(2), steps=2)).play(Walk((2, 3, 4, 5, 4), steps=1, flask=1, herbs=(2,)))
    assert game.carter == Like(space=4, hours=1, steps=1, items=[used(FLASK)])


def test_a18_free_steps_work_when_no_hour_is_left():
    game, move = table(carter(FLASK, herb(1), hours=10, willpower=1, steps=1)), Walk((2, 3, 4), 1, 1, (1,))
    assert move in game.listed
    assert game.play(move).carter == Like(space=4, hours=10, willpower=1)


def test_a18_a_move_takes_no_more_free_steps_than_it_has_steps():
    game = table(carter(FLASK, steps=2))
    game.refuses("A18", Walk((2,), steps=2)).refuses("A18", Walk((2,), 1, 1)).refuses("A18", Walk((2,), flask=-1))


@pytest.mark.parametrize("face_up", [False, True])
def test_a19_fog_acts_where_a_move_ends_and_only_on_who_moved(face_up):
    game = table(carter(), warden(on=3))
    game.state = game.state._replace(fog=dict.fromkeys((2, 3), Fog(token(coins=2), face_up)))
    game.play(Walk((2, 3)))
    assert (game.carter.coins, game.warden.coins, game.fog) == (2, 0, {2: Fog(token(coins=2), face_up)})


def test_a19_a_creature_comes_out_of_the_fog_on_that_space():
    assert table(carter(), fog={2: token(creature="imp")}).play(Walk((2,))).on_the_map == {2: IMP}


def test_a20_the_seller_gives_one_potion_from_outside_the_stock_and_stays():
    game = table(carter(), warden(), fog={2: token(seller=True)}, stock={Ware.POTION: 1}).play(Walk((2,)), Walk((2,)))
    assert (game.carter.items, game.warden.items, game.stock) == ((POTION,), (), {Ware.POTION: 1})
    assert game.sleep().seller == 2


def test_a21_fog_events_and_story_cards_leave_one_willpower():
    assert table(carter(), fog={2: token(willpower=-9)}).play(Walk((2,))).carter == Like(willpower=1)
    assert table(carter(SHIELD), fog={2: token(willpower=-9)}).play(Walk((2,)), Decline()).carter.willpower == 1
    assert table(carter(), events=(card(willpower=-7),)).sleep().play(DrawEvent("card")).carter.willpower == 1
    assert table(carter(), story={2: card(willpower=-9)}).sleep().carter.willpower == 1


def test_a47_the_passenger_spends_nothing_and_triggers_nothing():
    game = table(carter(), warden(hours=10), fog={3: token(coins=2)})
    assert Walk((2, 3), passenger=1) in game.listed
    game.play(Walk((2, 3), passenger=1))
    assert (game.warden, game.carter.coins, game.turn) == (warden(on=3, hours=10), 2, 1)


def test_a47_only_the_carter_carries_another_and_from_his_start():
    table(carter(), warden(on=2)).refuses("A47", Walk((2, 3), passenger=1)).refuses("A47", Walk((2,), passenger=0))
    table(warden(), carter()).refuses("A47", Walk((2,), passenger=1))


def test_a47_the_carter_is_not_his_own_passenger_even_on_a_round_trip():
    table(carter(), warden()).refuses("A47", Walk((2, 1), passenger=0))


def test_a74_both_halves_may_serve_in_one_move_but_only_the_carriers():
    game = table(carter(FLASK), warden(FLASK)).refuses("A74", Walk((2, 3, 4), flask=3))
    assert Walk((2, 3, 4), flask=2) in game.listed
    assert game.play(Walk((2, 3, 4), flask=2)).carter == Like(hours=1, items=[])


def test_a89_a_herbs_unused_steps_are_lost():
    game = table(carter(herb(5)))
    assert Walk((2,), herbs=(5,)) in game.listed
    assert game.play(Walk((2,), herbs=(5,)), Walk((3,))).carter == Like(hours=1, steps=0, items=[])


def test_a89_no_herb_and_no_flask_is_offered_for_nothing():
    offered = {(move.flask, move.herbs) for move in walks_to(3, table(carter(FLASK, herb(1), herb(2))))}
    assert offered == {(0, ()), (1, ()), (2, ()), (0, (1,)), (1, (1,)), (0, (2,))}


def test_a98_villagers_are_taken_and_left_anywhere_on_the_path_for_nothing():
    game = table(carter(), villagers=(1, 2, 2, 3))
    game.play(Walk((2, 3, 4), escorts=(Escort(1, 2), Escort(2, 4), Escort(3, 3))))
    assert (sorted(game.villagers), game.carter.hours) == ([2, 2, 3, 4], 3)
    assert sorted(game.sleep().villagers) == [2, 2, 3, 4]


@pytest.mark.parametrize("escorts", [[(1, 3)], [(4, 3)], [(4, 4)], [(2, 1)], [(2, 4)], [(2, 3), (2, 3)]])
def test_a98_a_villager_must_be_met_and_goes_only_onward(escorts):
    table(carter(), villagers=(2, 4)).refuses("A98", Walk((2, 3), escorts=tuple(Escort(*each) for each in escorts)))


def test_a98_on_a_path_that_loops_a_villager_is_taken_the_safe_way():
    game = table(carter(), edges="1-2-3-4-5-1", villagers=(1,), creatures={2: IMP})
    assert game.play(Walk((2, 3, 2, 1, 5, 4, 3), escorts=(Escort(1, 3),))).villagers == (3,)


def test_a98_the_way_round_a_creature_is_offered_to_whoever_has_a_villager():
    game = table(carter(), edges="1-2-0 1-3-4-0", villagers=(1,), creatures={2: IMP})
    assert walks_to(0, game) == [Walk((2, 0)), Walk((3, 4, 0), escorts=(Escort(1, 0),))]


def test_a98_of_two_ways_as_short_the_one_that_meets_a_villager_is_offered_too():
    game = table(carter(), edges="1-2-0 1-3-0 1-4-5-0", villagers=(3, 5))
    assert walks_to(0, game) == [Walk((2, 0)), Walk((3, 0), escorts=(Escort(3, 0),))]


def test_a98_a_villager_is_offered_as_far_as_is_safe():
    game = table(carter(on=4), villagers=(4,), creatures={2: IMP})
    assert [move.escorts for move in walks_to(1, game)] == [(Escort(4, 3),), ()]


def test_a98_no_detour_is_offered_when_the_shortest_path_is_safe_and_meets_the_villager():
    game = table(carter(), edges="1-2-3-0 1-4-3", villagers=(1, 3))
    assert {move.path for move in walks_to(0, game)} == {(2, 3, 0)}


def test_a99_a_villager_who_enters_the_castle_stays_and_adds_a_slot():
    game = table(carter(), edges="1-0-2-3", villagers=(1, 1), creatures={2: IMP})
    assert Walk((0, 2, 3), escorts=(Escort(1, 0),) * 2) in game.listed
    game.play(Walk((0, 2, 3), escorts=(Escort(1, 3),) * 2))
    assert game.state == Like(villagers=(), rescued=2, defence_slots=4)


def test_a100_a_villager_flees_when_taken_onto_a_creature_even_in_passing():
    game = table(carter(on=2), villagers=(2,), creatures={1: IMP}).play(Walk((1, 0), escorts=(Escort(2, 0),)))
    assert game.state == Like(villagers=(), rescued=0, defence_slots=2)


def test_a100_villagers_flee_where_a_creature_lands_or_appears_hero_or_not():
    game = table(carter(on=2), villagers=(1, 2, 2, 5), creatures={3: IMP}, story={2: card(creature="imp", space=5)})
    assert game.sleep().villagers == (1,)
    game = table(carter(), villagers=(1,), fog={2: token(creature="imp")})
    assert game.play(Walk((2,), escorts=(Escort(1, 2),))).villagers == ()


def test_a101_each_ally_on_the_creatures_space_adds_four_once_in_every_round():
    game = fight(carter(), warden(), against=species(strength=7), allies={"captain": 1, "beavers": 2})
    assert game.play((1, 1), (1, 1)).total == 8
    assert game.play(1, Stay((0, 1)), (1, 1), (1, 1)).total == 8
    assert fight(archer(on=2, dice=1), allies={"captain": 1, "beavers": 1}).play(1).total == 10
    assert fight(archer(on=2, dice=1), allies={"captain": 2}).play(1).total == 2


def test_a101_an_ally_does_not_help_against_rubble():
    assert table(carter(), rubble={2: (9,)}, allies={"captain": 1, "beavers": 2}).play(Dig(2), (1, 1)).total == 2


@pytest.mark.parametrize(
    ("steps", "asked", "hours"), [(0, 0, 1), (1, 0, 1), (4, 0, 1), (5, 0, 2), (8, 2, 2), (1, 3, 3)]
)
def test_a102_one_ally_takes_four_steps_an_hour_wherever_the_hero_is(steps, asked, hours):
    game = table(carter(FLASK, on=9, steps=3), edges="1-2-3-4-5-6-7-8-9", allies={"captain": 1, "beavers": 1})
    game.play(Lead("captain", tuple(range(2, steps + 2)), asked))
    assert game.allies == {"captain": 1 + steps, "beavers": 1}
    assert game.carter == carter(FLASK, on=9, steps=3, hours=hours)


def test_a102_an_ally_must_be_there_and_keeps_to_the_paths_and_the_hours():
    game = table(carter(hours=9, steps=3), edges="1-2-3-4-5-6", allies={"captain": 1})
    game.refuses("A102", Lead("beavers", (2,))).refuses("A1", Lead("captain", (3,)))
    game.refuses("A102", Lead("captain", (2, 3, 4, 5, 6), hours=1)).refuses("A12", Lead("captain", (2, 3, 4, 5, 6)))
    assert [move.path[-1] for move in game.listed if isinstance(move, Lead)] == [2, 3, 4, 5]


def test_a103_an_ally_disturbs_nothing_and_suffers_nothing():
    things = {"villagers": (2,), "lying": (Lying(4, FLASK, face_up=True),), "fog": {4: token(coins=2)}}
    game = table(carter(), allies={"captain": 1}, creatures={3: IMP, 4: TOAD}, **things)
    before = game.state
    game.play(Lead("captain", (2, 3, 4))).refuses("A22", Attack(4))
    assert game.state._replace(heroes=before.heroes, news=()) == before._replace(allies={"captain": 4})
    assert fight(carter(), against=species(strength=30), allies={"captain": 1}).play((1, 1), 1).allies == {"captain": 1}


def test_a103_a_story_card_brings_an_ally():
    assert table(carter(), story={2: card(ally="beavers", space=4)}).sleep().allies == {"beavers": 4}


def test_a100_a_villager_flees_on_the_very_first_step():
    game = table(carter(), villagers=(1,), creatures={2: IMP}).play(Walk((2, 3), escorts=(Escort(1, 3),)))
    assert game.villagers == ()


def test_a99_a_villager_is_offered_as_far_as_the_castle_and_no_detour_crosses_it():
    game = table(carter(), edges="1-2-3 1-0-3", villagers=(1,), creatures={2: IMP})
    assert walks_to(3, game) == [Walk((2, 3))]
    game = table(carter(), edges="1-0-3", villagers=(1,))
    assert walks_to(3, game)[0].escorts == (Escort(1, 0),)
