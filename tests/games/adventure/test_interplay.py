"""Examples in which several rules meet. Each result was worked out from the rules, and not read off the referee."""

import pytest
from adventures import (
    BIRD,
    BOW,
    FLASK,
    HELMET,
    IMP,
    LETTER,
    POTION,
    POWDER,
    SHIELD,
    SPYGLASS,
    STONES,
    TOAD,
    Like,
    archer,
    card,
    carter,
    effect,
    fight,
    gem,
    herb,
    juggler,
    objective,
    species,
    table,
    token,
    used,
    warden,
)

from jeux.core.skills import Tokens
from jeux.games.adventure.moves import (
    Attack,
    Buy,
    Clear,
    Decline,
    Dig,
    DrawEvent,
    Drop,
    Earn,
    EatHerb,
    EmptyWell,
    EndDay,
    Escort,
    Flip,
    Lead,
    Nightfall,
    Pass,
    PickUp,
    RevealItem,
    Share,
    ShootAgain,
    Spend,
    Stay,
    Trade,
    UseBow,
    UseHelmet,
    UseHerb,
    UseMoonDie,
    UsePotion,
    UseShield,
    UseStoryItem,
    Walk,
)
from jeux.games.adventure.record import play_written
from jeux.games.adventure.state import Ask, Lying
from jeux.games.adventure.world import Goal, QuestCard, Ware, Who


def test_a13_a26_a34_overtime_takes_a_die_then_a_defeat_gives_back_an_hour():
    game = fight(carter(strength=2, willpower=5, hours=7, dice=((1, 1), (4, 2))), against=species(strength=5))
    game.refuses("A26", (6, 6)).play(1, 1)
    assert (game.carter, game.fight) == (Like(strength=1, willpower=3, hours=8), None)
    game.play(Pass()).refuses("A13", Pass())
    assert game.carter == Like(willpower=1, hours=9)


def test_a32_a34_a46_a75_the_warden_shelters_in_the_round_that_defeats_her_and_no_later():
    game = fight(warden(willpower=2, dice=1), archer(on=2, dice=1), carter(SHIELD, dice=1), against=species(strength=9))
    game.play(1, 1, 1, 2, UseShield(2))  # 11 - 6 - 2
    assert [hero.willpower for hero in game.heroes] == [3, 4, 7]
    game.refuses("A36", Stay((0, 1, 2))).play(Stay((1, 2)), 3, 3, 1, Decline())  # 10 - 8
    assert [(hero.willpower, hero.hours) for hero in game.heroes] == [(3, 1), (2, 2), (5, 2)]


def test_a24_a37_a40_a44_the_defeated_leader_has_no_flip_and_no_share():
    game = fight(juggler(willpower=1, dice=1), carter(dice=1), against=species(strength=4, willpower=2, reward=3))
    game.play(1, Decline(), 1, Decline(), 1, Stay((1,)), 6).refuses("A44", Flip(6)).play(1)
    game.refuses("A40", Share(0, coins=1)).play(Share(1, 1, 2))
    assert (game.juggler, game.carter) == (Like(willpower=3, hours=1), Like(willpower=8, coins=1, hours=2))
    assert (game.turn, game.step) == (1, 2)


def test_a45_a77_a90_a91_the_archer_shoots_the_moon_die_second_and_only_once():
    game = fight(archer(*STONES, dice=3), juggler(dice=1))
    game.play(Decline(), 2, Decline(), ShootAgain(), UseMoonDie(), 4, Flip(4, moon=True))
    assert game.total == 1 + 11
    game.play(ShootAgain()).refuses("A90", UseMoonDie()).refuses("A77", 11).play(3, 5)
    assert game.total == (1 + 3) + (1 + 5)


def test_a28_a44_a79_a86_a101_each_fighter_has_their_own_boost_after_one_flip():
    heroes = carter(HELMET, herb(2), dice=3), juggler(POTION, dice=1), archer(POTION, on=2, dice=2)
    game = fight(*heroes, allies={"captain": 1, "beavers": 2})
    game.play((5, 2, 5), Flip(2), 3, 6, ShootAgain(), 4, UsePotion(2), UseHerb(0, 2), UsePotion(1), UseHelmet(0))
    assert game.total == (1 + 2 + 15) + (1 + 6) + (1 + 8) + 4


def test_a35_a67_a78_a80_a_bow_and_a_helmet_change_hands_in_a_pause():
    game = fight(carter(BOW), warden(HELMET), against=species(strength=3))
    game.play(UseBow(), 1, Decline(), (1, 2), 2, Trade(0, 1, (BOW,), (HELMET,)), Stay((0, 1)))
    game.play((4, 4), UseBow(), 3, ShootAgain(), 3, UseHelmet(0))
    assert game.total == (1 + 8) + (1 + 3)


def test_a36_a63_a83_a88_a_herb_flown_in_by_an_onlooker_buys_another_round():
    game = table(carter(willpower=3, hours=7, dice=1), warden(BIRD, herb(2), on=5), creatures={1: IMP})
    game.play(Attack(1), 3, 3).refuses("A36", Stay((0,)))
    game.play(Trade(1, 0, (herb(2),)), EatHerb(0, 2), Stay((0,)))
    assert (game.carter, game.warden) == (Like(willpower=1, hours=9, items=()), Like(hours=0, items=(used(BIRD),)))


def test_a29_a43_a68_strength_bought_in_a_pause_counts_in_the_next_round():
    game = fight(archer(gem(5), coins=1, dice=1), merchants=(1,)).play(3, 3)
    game.play(Buy(0, (Ware.STRENGTH, Ware.STRENGTH), (5,)), Stay((0,)), 3, 3)
    assert (game.archer, game.fight.willpower) == (Like(strength=3, coins=0, items=()), 7)


def test_a38_a52_a92_the_powder_outlasts_the_fight_and_the_march():
    game = table(carter(POWDER, on=3, dice=1), creatures={3: species(strength=5)})
    game.play(UseStoryItem(0, "powder"), Attack(3), 6, 1, Stay()).sleep().play(Earn(0, Tokens()))
    game.play(Walk((2,)), Attack(2), 6, 1)
    assert game.fight.willpower == 9 - (7 - 3)


def test_a41_a55_a58_a61_the_star_after_the_winning_fight_comes_before_the_victory():
    quest = {"objectives": (objective(Goal.DRIVEN_OFF),), "story": {2: card(creature="toad", space=0)}}
    for slots, won in ((0, False), (1, True)):
        game = fight(carter(dice=1), against=species(willpower=1), defence_slots=slots, **quest)
        assert game.play(6, 1, Share(0, 2)).won is won


def test_a21_a39_a58_the_reward_is_taken_before_the_star_takes_it_back():
    game = fight(carter(willpower=1, dice=1), against=species(willpower=1), story={2: card(willpower=-5, coins=-1)})
    assert game.play(6, 1, Share(0, 1, 1)).carter == Like(willpower=1, coins=0)


def test_a13_a21_a75_fog_takes_nothing_from_a_hero_whom_overtime_left_at_one():
    game = table(carter(SHIELD, willpower=3, hours=7), fog={2: token(willpower=-2)}).play(Walk((2,)))
    assert (game.carter, game.asks, game.fog) == (Like(willpower=1, items=(SHIELD,)), Ask.TURN, {})


def test_a19_a47_a62_a98_a100_an_ambush_runs_down_the_arrows_to_the_villager_left_behind():
    around = {"villagers": (1,), "creatures": {3: TOAD}, "fog": {3: token(creature="imp")}}
    game = table(carter(), warden(), **around).play(Walk((2, 3), passenger=1, escorts=(Escort(1, 2),)))
    assert (game.on_the_map, game.villagers, game.warden) == ({3: TOAD, 2: IMP}, (), Like(space=3, hours=0))


def test_a20_a72_a74_the_last_half_of_a_flask_frees_a_slot_for_the_sellers_gift():
    game = table(carter(used(FLASK), SPYGLASS, LETTER), fog={2: token(seller=True)}).play(Walk((2,), flask=1))
    assert (game.carter, game.lying) == (Like(hours=0, items=(SPYGLASS, LETTER, POTION)), ())


def test_a43_a69_a87_a_gem_pays_the_merchant_and_not_the_seller_beside_him():
    game = table(archer(gem(5), coins=1), merchants=(1,), seller=1)
    game.refuses("A69", Buy(0, (Ware.FLASK, Ware.POTION), (5,)))
    game = table(archer(gem(5), coins=2), merchants=(1,), seller=1).play(Buy(0, (Ware.FLASK, Ware.POTION), (5,)))
    assert game.archer == Like(coins=0, items=(FLASK, POTION))


def test_a47_a61_a92_a_passenger_brings_the_story_item_home():
    game = table(carter(), warden(LETTER), objectives=(objective(Goal.CARRIED, key="letter"),))
    assert game.play(Walk((0,), passenger=1)).won


def test_a12_a18_a47_a99_with_no_hour_left_free_steps_still_save_everyone():
    game = table(carter(herb(2), on=3, hours=10, willpower=1, steps=1), warden(on=3), villagers=(3, 2, 2))
    game.play(Walk((2, 1, 0), steps=1, herbs=(2,), passenger=1, escorts=(Escort(3, 0), Escort(2, 0), Escort(2, 1))))
    assert (game.defence_slots, game.villagers, game.warden.space, game.carter.willpower) == (4, (1,), 0, 1)


def test_a51_a52_a94_creatures_queue_behind_rubble():
    game = table(carter(), creatures={3: TOAD, 4: IMP, 5: IMP}, rubble={2: (9,)}).sleep()
    assert game.on_the_map == {3: TOAD, 4: IMP, 5: IMP}


def test_a50_a51_a62_a_creature_from_the_event_marches_in_its_turn_at_the_same_sunrise():
    game = table(carter(), creatures={3: TOAD, 4: TOAD}, events=(card("V9", creature="imp", space=4),))
    assert game.sleep().play(DrawEvent("V9")).on_the_map == {1: IMP, 2: TOAD, 3: TOAD}


def test_a50_a55_a76_a_shield_stops_the_creature_that_would_have_lost_the_quest():
    events = (card("V9", shield=True, creature="imp", space=0),)
    game = table(carter(), warden(used(SHIELD)), defence_slots=0, events=events).sleep().play(DrawEvent("V9"))
    game.refuses("A76", UseShield(0)).play(UseShield(1))
    assert (game.won, game.day, game.deck, game.warden.items) == (None, 2, (), ())


def test_a55_a59_a60_the_last_march_loses_a_quest_whose_objectives_were_met():
    met = {"objectives": (objective(Goal.DRIVEN_OFF, at_the_end=True),), "driven_off": ("imp",), "day": 3, "step": 6}
    for slots, won in ((0, False), (1, True)):
        assert table(carter(), creatures={1: IMP}, defence_slots=slots, **met).sleep().won is won


def test_a13_a42_a44_a89_a96_a101_a_late_party_digs_from_both_sides():
    heroes = archer(hours=7), juggler(herb(5), on=3, strength=10, dice=1)
    game = table(*heroes, rubble={2: (4, 9, 15)}, allies={"captain": 1}).play(Dig(2, (1,)))
    game.play(1, Flip(1), Decline(), 1, UseHerb(1, 5))  # 7 + 16
    game.refuses("A97", Clear((9, 15))).play(Clear((4, 15)))
    assert (game.rubble, game.archer.willpower, game.turn, game.step) == ({2: (9,)}, 5, 1, 1)


def test_a85_a94_a97_a102_cleared_rubble_lets_the_bird_the_ally_and_the_creature_through():
    game = table(
        carter(BIRD, coins=1, dice=1), warden(on=3), rubble={2: (4,)}, allies={"captain": 5}, creatures={3: IMP}
    )
    game.refuses("A85", Trade(0, 1, coins=1)).play(Dig(2), 3, Clear((4,)), Trade(0, 1, coins=1))
    game.play(Lead("captain", (4, 3, 2, 1))).sleep()
    assert (game.on_the_map, game.allies, game.warden.coins) == ({2: IMP}, {"captain": 1}, 1)


def test_a15_a24_a109_a111_after_a_fight_night_gives_the_bell_to_the_next_seat():
    game = fight(carter(steps=2, dice=1), warden(dice=1), against=species(willpower=1)).play(Nightfall(), 6, 6, 1)
    game.play(Share(0, 2))
    assert (game.bell, game.turn, game.day, game.step, game.carter.steps) == (1, 1, 2, 3, 0)


def test_a47_a56_a65_a_passenger_left_on_a_well_keeps_it_dry():
    game = table(carter(), warden(willpower=15), wells=(2,)).play(Walk((2,), passenger=1), EmptyWell(1), EndDay())
    game.play(Walk((3,))).sleep()
    assert (game.warden.willpower, game.full_wells, game.bell) == (16, frozenset(), 1)


def test_a26_a106_a110_the_mornings_willpower_brings_a_die():
    game = table(carter(pupils=3, dice=((1, 2), (9, 3))), creatures={1: IMP}).at_dawn()
    game.play(Earn(0, Tokens(intelligence=8, strength=5)), Spend(0, willpower=2), Attack(1), (1, 2, 3))
    assert (game.carter, game.total) == (Like(willpower=9, strength=1, tokens=Tokens()), 4)


def test_a66_a72_full_hands_are_offered_a_hidden_item_only_if_it_may_fit():
    hero, lying = carter(FLASK, FLASK, POTION), (Lying(1), Lying(2))
    assert PickUp(0) in table(hero, lying=lying, unseen_items=(herb(2), gem(3))).listed
    game = table(hero, lying=lying, unseen_items=(herb(2), STONES[0]))
    game.refuses("A72", PickUp(0))
    game.play(Drop(0, FLASK), PickUp(0), RevealItem(herb(2)))
    assert game.carter == Like(items=(FLASK, POTION, herb(2)))


def test_a100_a_villager_whom_a_card_brings_onto_a_creature_flees():
    game = table(carter(), creatures={4: IMP}, story={2: card(villager=True, space=3)}).sleep()
    assert (game.on_the_map, game.villagers) == ({3: IMP}, ())


@pytest.mark.parametrize(("answer", "left"), [(Decline(), 15), (UseShield(0), 16)])
def test_a7_a75_the_rest_of_a_fog_token_waits_for_the_shield(answer, left):
    lines = (effect(who=Who.FINDER, willpower=-3), effect(who=Who.FINDER, willpower=2), effect(creature="imp"))
    game = table(carter(SHIELD, willpower=16), warden(), fog={2: QuestCard("bog", "bog", effects=lines)})
    game.play(Walk((2,)), answer)
    assert (game.carter.willpower, game.warden.willpower, game.on_the_map, game.turn) == (left, 7, {2: IMP}, 1)


def test_a75_a_record_names_only_the_fighter_who_raises_a_shield():
    game = fight(carter(SHIELD, dice=1), archer(SHIELD, dice=1), against=species(strength=6)).play(1, 1, 1)
    first, second = play_written(game.state, UseShield(1)).heroes
    assert (first, second) == (Like(willpower=4, items=(SHIELD,)), Like(willpower=7, items=(used(SHIELD),)))


def test_a86_a88_a_fighter_with_no_potion_or_herb_is_told_just_that():
    fight(carter()).play((1, 2)).refuses("A86", UsePotion(0)).refuses("A88", UseHerb(0, 2))
