"""Fights (A22 to A41), the warden (A46), and rubble (A93 to A97)."""

import pytest
from adventures import (
    BOW,
    HELMET,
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
    juggler,
    species,
    table,
    warden,
)

from jeux.games.adventure.moves import (
    Attack,
    Clear,
    Decline,
    Dig,
    Drop,
    EatHerb,
    EmptyWell,
    Flip,
    Lead,
    Pass,
    Share,
    Stay,
    UseHelmet,
    UseHerb,
    UsePotion,
    UseShield,
    Walk,
)
from jeux.games.adventure.state import Ask, NewsTone, Task

WEAK = species(willpower=1, reward=3)
HEAP = {2: (4, 4, 9)}


def test_a22_a_creature_is_attacked_on_its_space_or_from_the_next_with_a_bow():
    creatures = {1: IMP, 2: IMP, 3: IMP}
    table(carter(), creatures=creatures).refuses("A22", Attack(2)).refuses("A22", Attack(4)).play(Attack(1))
    game = table(warden(), carter(BOW), creatures=creatures, turn=1).refuses("A22", Attack(3))
    assert game.play(Attack(2)).fight == Like(space=2, fighters=(1,))


def test_a23_whoever_is_in_reach_and_has_an_hour_may_join():
    game = table(carter(), archer(on=2), warden(on=2), juggler(hours=10), creatures={1: IMP})
    game.refuses("A23", Attack(1, (2,))).refuses("A12", Attack(1, (3,)))
    assert [move for move in game.listed if isinstance(move, Attack)] == [Attack(1, (1,)), Attack(1)]
    assert game.play(Attack(1, (1,))).fight.fighters == (0, 1)


def test_a23_nobody_joins_after_the_first_round():
    table(carter(), warden(), creatures={1: IMP}).play(Attack(1), (1, 1), 1).refuses("A36", Stay((0, 1)))


def test_a24_the_next_turn_goes_to_the_hero_after_the_leader():
    game = fight(carter(), warden(), archer(dice=1)).play((1, 1), (1, 1), 1, 5, Stay((1,)), (1, 1), 1, Stay())
    assert game.question == Task(Ask.TURN, 1)


def test_a25_hours_then_dice_from_the_leader_then_items_then_the_creature():
    game = table(carter(POTION), warden(), archer(dice=1), creatures={1: IMP}, turn=1).play(Attack(1, (0, 2)))
    assert game.heroes == (Like(hours=1),) * 3
    asked = []
    for move in ((1, 1), 1, (1, 1), Decline(), 5):
        asked.append(game.question[:2])
        game.play(move)
    assert asked == [(Ask.DICE, 1), (Ask.DICE, 2), (Ask.DICE, 0), (Ask.BOOSTS, 0), (Ask.CREATURE_DICE, 0)]
    assert game.play(Stay((0, 1, 2))).heroes == (Like(hours=2),) * 3


@pytest.mark.parametrize(("willpower", "count"), [(1, 1), (3, 1), (4, 2), (8, 2), (9, 3), (16, 3)])
def test_a26_willpower_gives_the_number_of_dice(willpower, count):
    game = fight(carter(dice=((1, 1), (4, 2), (9, 3)), willpower=willpower))
    game.refuses("A26", (1,) * (count - 1)).refuses("A26", (1,) * (count + 1))
    game.refuses("A26", (0,) * count).refuses("A26", (7,) * count)
    assert len(game.listed) == 6**count


def test_a26_willpower_is_read_each_round_after_the_hour_is_paid():
    game = fight(carter(dice=((1, 1), (6, 2)), hours=6)).play((1, 1), 1, Stay((0,)))
    assert game.refuses("A26", (1, 1)).play(4).total == 5


def test_a27_the_group_adds_each_strength_and_each_highest_die():
    assert fight(carter(strength=2, dice=3), warden(strength=3)).play((4, 5, 4), (2, 1)).total == 7 + 5


def test_a28_each_fighter_takes_one_dose_a_round():
    game = fight(carter(POTION, herb(2), herb(3)), warden(POTION, herb(2)), against=species(strength=11))
    game.play((3, 1), (3, 1), UseHerb(0, 2)).refuses("A28", UseHerb(0, 3)).refuses("A28", UsePotion(0))
    assert game.play(UsePotion(1)).refuses("A28", UsePotion(1)).refuses("A28", UseHerb(1, 2)).total == 13
    assert game.play(2, Stay((0, 1)), (3, 1), (3, 1), UsePotion(0), UseHerb(1, 2)).total == 13


def test_a28_only_a_fighter_and_only_in_stage_three():
    game = table(carter(POTION, herb(2)), warden(POTION), creatures={1: IMP}).refuses("A28", UsePotion(0))
    game.play(Attack(1)).refuses("A28", UsePotion(0)).refuses("A28", UseHerb(0, 2))
    game.play((1, 1)).refuses("A28", UsePotion(1)).play(Decline(), 1).refuses("A28", UsePotion(0))


def test_a28_not_both_halves_of_a_potion_while_others_are_still_choosing():
    game = fight(carter(POTION, herb(2)), warden(POTION)).play((1, 1), (1, 1), UsePotion(0))
    game.refuses("A28", UsePotion(0)).refuses("A28", UseHerb(0, 2))


def test_a29_a_creature_rolls_the_dice_of_its_kind():
    fight(carter(), against=species(dice=3)).play((1, 1)).refuses("A29", (1, 2)).refuses("A29", (1, 2, 7))
    game = fight(carter(willpower=16), against=species(strength=3, willpower=5, moon=True)).play((1, 1))
    assert game.refuses("A29", 6).play(11).carter.willpower == 16 - (14 - 2)
    assert game.fight.willpower == 5


@pytest.mark.parametrize(
    ("dice", "score"), [((1, 2, 3), 3), ((2, 2, 5), 5), ((3, 5, 3), 6), ((2, 2, 2), 6), ((2, 2, 3, 3), 6)]
)
def test_a30_a_creature_scores_its_best_die_or_its_best_sum_of_same_dice(dice, score):
    assert fight(carter(), against=species(strength=2, dice=len(dice))).play((1, 1), dice).carter.willpower == 7 - score


def test_a31_the_creature_loses_the_difference_round_after_round():
    game = fight(carter())
    assert game.play((5, 1), 2).fight.willpower == 6
    assert game.play(Stay((0,)), (2, 1), 1).fight.willpower == 5
    assert game.carter.willpower == 7


def test_a32_every_fighter_loses_the_whole_difference_and_nobody_else():
    game = table(carter(), archer(on=2, dice=1), warden(), creatures={1: species(strength=6)})
    game.play(Attack(1, (1,)), (1, 1), 1, 1)
    assert ([hero.willpower for hero in game.heroes], game.fight.willpower) == ([4, 4, 7], 9)


def test_a33_a_tie_costs_nobody_anything():
    game = fight(carter(SHIELD)).play((3, 1), 3)
    assert (game.carter.willpower, game.fight.willpower, game.asks) == (7, 9, Ask.PAUSE)
    assert "A tie: nobody loses willpower." in game.said


def test_a34_a_defeated_hero_leaves_weaker_before_any_free_action_and_goes_on_with_the_day():
    game = fight(carter(herb(5), strength=3, willpower=2), archer(dice=1), against=species(strength=7))
    game.play((1, 1), 1, Decline(), 1)
    assert game.carter == Like(strength=2, willpower=3, space=1, resting=False)
    assert game.archer == Like(strength=1, willpower=5)
    assert game.refuses("A36", Stay((0, 1))).play(Stay(), Pass()).turn == 0


def test_a35_in_a_pause_come_free_actions_then_each_stays_or_leaves():
    game = fight(carter(), warden(), wells=(1,)).refuses("A35", Stay((0,))).play((1, 1), (1, 1), 3, EmptyWell(1))
    assert game.listed == [Stay((0, 1)), Stay((0,)), Stay((1,)), Stay()]
    assert game.play(Stay((0,))).heroes == (Like(hours=2), Like(hours=1, willpower=10))


def test_a36_who_has_left_cannot_come_back():
    fight(carter(), warden()).play((1, 1), (1, 1), 3, Stay((0,)), (1, 1), 1).refuses("A36", Stay((0, 1)))


def test_a36_who_cannot_pay_the_hour_must_leave_unless_a_free_action_helps():
    game = fight(carter(herb(1), hours=6, willpower=2)).play((1, 1), Decline(), 1).refuses("A36", Stay((0,)))
    assert game.play(EatHerb(0, 1), Stay((0,))).carter == Like(hours=8, willpower=1)


def test_a36_who_gives_up_the_bow_is_out_of_reach():
    fight(carter(BOW, on=2, dice=1)).play(1, 1, Drop(0, BOW)).refuses("A36", Stay((0,)))


def test_a37_the_fight_goes_on_without_its_leader():
    game = fight(carter(), warden()).play((3, 1), (1, 1), 1, Stay((1,)))
    assert (game.question, game.fight.willpower) == (Task(Ask.DICE, 1), 5)


def test_a38_a_creature_left_alone_recovers():
    game = fight(carter()).play((6, 1), 1, Stay())
    assert (game.fight, game.step) == (None, 1)
    assert game.play(Attack(1)).fight.willpower == 9


@pytest.mark.parametrize("coins", range(4))
def test_a39_the_reward_is_coins_or_willpower_in_any_mix(coins):
    game = fight(carter(), against=WEAK).refuses("A39", Share(0, 3)).play((6, 1), 1)
    assert Share(0, coins, 3 - coins) in game.listed
    assert game.play(Share(0, coins, 3 - coins)).carter == Like(coins=coins, willpower=10 - coins)
    assert game.state == Like(creatures={}, driven_off=("imp",), fight=None)


def test_a40_the_last_rounds_fighters_share_all_of_it_as_they_like():
    game = fight(carter(), warden(), archer(dice=1), against=species(strength=5, willpower=1, reward=3))
    game.play((1, 1), (1, 1), 1, 1, Stay((1, 2)), (6, 6), 6, 1)
    game.refuses("A40", Share(0, coins=1)).refuses("A40", Share(1, 2, 2)).refuses("A40", Share(1, 4, -1))
    game.play(Share(1), Share(2, coins=1)).refuses("A10", Pass()).refuses("A40", Share(2, coins=3))
    assert [hero.coins for hero in game.play(Share(2, coins=2)).heroes] == [0, 0, 3]


def test_a40_every_share_is_offered_and_none_is_negative():
    game = fight(carter(), against=species(willpower=1)).play((6, 1), 1).refuses("A40", Share(0, -1, 3))
    assert game.listed == [Share(0, 2, 0), Share(0, 1, 1), Share(0, 0, 2), Share(0, 1, 0), Share(0, 0, 1)]


def test_a41_the_marker_advances_once_the_reward_is_shared():
    game = fight(carter(), against=WEAK).play((6, 1), 1, Share(0, coins=2))
    assert (game.step, game.play(Share(0, coins=1)).step) == (1, 2)
    assert fight(carter(), against=species(willpower=1, reward=0)).play((6, 1), 1).step == 2


@pytest.mark.parametrize(("roll", "left"), [(1, 7), (2, 7), (3, 6), (6, 3)])
def test_a46_the_warden_takes_two_off_each_fighters_loss(roll, left):
    game = fight(carter(), warden(), against=species(strength=4)).play((1, 1), (1, 1), roll)
    assert (game.heroes, game.fight.willpower) == ((Like(willpower=left),) * 2, 9)


def test_a46_she_shelters_before_shields_and_only_while_she_fights():
    game = fight(carter(SHIELD), warden(), against=species(strength=5))
    assert game.play((1, 1), (1, 1), 1).asks is Ask.PAUSE
    assert game.play(Stay((0, 1)), (1, 1), (1, 1), 2).question == Task(Ask.SHIELD_ROUND, 0, 1)
    assert game.play(UseShield(0), Stay((0,)), (1, 1), 1, Decline()).carter.willpower == 3


def test_a_fight_explains_its_sum():
    heroes = carter(HELMET, herb(2), strength=2), archer(POTION)
    game = fight(*heroes, against=species(strength=20, dice=2), allies={"captain": 1})
    game.play((4, 4), 3, Decline(), UseHelmet(0), UseHerb(0, 2), UsePotion(1), (3, 3))
    assert [str(news.said) for news in game.news if news.tone is NewsTone.SUM] == [
        "carter: 2 (strength) + 4 + 4 (helmet) + 2 (herb) = 12.",
        "archer: 1 (strength) + 2 × 3 (potion) = 7.",
        "captain adds 4.",
        "The group: 12 + 7 + 4 = 23.",
        "imp: 20 (strength) + 3 + 3 (same dice) = 26.",
        "26 − 23 = 3: each fighter loses 3 willpower.",
    ]


def test_a_fight_counts_its_rounds_and_forgets_the_last_ones_dice():
    assert fight(carter()).play((1, 1), 1, Stay((0,))).fight == Like(rounds=2, creature_dice=())


def test_a29_a_creature_with_three_dice_rolls_all_three():
    fight(carter(dice=1), against=species(dice=3)).play(6).refuses("A29", 1).refuses("A29", (1, 2)).play((1, 2, 3))


def test_a30_the_sum_names_the_same_dice_that_scored():
    game = fight(carter(dice=1), against=species(dice=3)).play(6, (3, 5, 3))
    assert "imp: 1 (strength) + 3 + 3 (same dice) = 7." in game.said


def test_a93_no_hero_and_no_ally_enters_or_crosses_rubble():
    game = table(carter(), rubble=HEAP, allies={"captain": 1})
    game.refuses("A93", Walk((2,))).refuses("A93", Walk((2, 3))).refuses("A93", Lead("captain", (2, 3)))
    game.play(Dig(2), (6, 1), Clear((4,))).refuses("A93", Walk((2,)))


def test_a94_a_creature_that_meets_rubble_stays_where_it_was():
    assert table(carter(), rubble=HEAP, creatures={3: TOAD, 4: IMP, 5: TOAD}).sleep().on_the_map == {
        3: TOAD,
        4: IMP,
        5: TOAD,
    }


@pytest.mark.parametrize("space", [2, 3])
def test_a94_a_creature_that_would_appear_on_rubble_does_not(space):
    game = table(carter(), rubble=HEAP, creatures={3: IMP}, story={2: card(creature="toad", space=space)}).sleep()
    assert (game.on_the_map, game.on_battlements) == ({3: IMP}, ())


def test_a95_heroes_on_any_side_of_the_rubble_make_one_attempt_together():
    game = table(carter(), warden(on=3), archer(on=4), rubble=HEAP)
    game.refuses("A95", Dig(0)).refuses("A95", Dig(2, (2,)))
    assert [move for move in game.listed if isinstance(move, Dig)] == [Dig(2, (1,)), Dig(2)]
    assert game.play(Dig(2, (1,)), (3, 1), (2, 2)).total == 7
    assert game.play(Clear()).question == Task(Ask.TURN, 1)
    table(carter(on=4), warden(), rubble=HEAP).refuses("A95", Dig(2, (1,)))


def test_a95_a_bow_is_only_a_choice():
    assert table(carter(BOW), rubble=HEAP).play(Dig(2), Decline(), (6, 1)).total == 7


def test_a96_powers_and_items_work_and_nothing_else_happens():
    game = table(carter(HELMET, herb(2)), juggler(POTION, dice=1), rubble=HEAP)
    game.play(Dig(2, (1,)), (6, 1), Flip(1), 2, UseHelmet(0), UseHerb(0, 2), UsePotion(1))
    assert game.refuses("A25", 6).question == Task(Ask.CLEARING, number=15 + 5)
    assert game.play(Clear((4, 9, 4))).heroes == (Like(hours=1, willpower=7, coins=0),) * 2
    assert game.state == Like(rubble={}, step=1, driven_off=(), fight=None)


def test_a97_any_tokens_up_to_the_group_value_and_nothing_is_carried_over():
    game = table(carter(strength=2), rubble=HEAP).refuses("A97", Clear()).play(Dig(2), (6, 1))
    assert game.listed == [Clear((4, 4)), Clear((4,)), Clear()]
    game.refuses("A97", Clear((9,))).refuses("A97", Clear((3,))).play(Clear((4,)), Dig(2), (6, 1))
    assert game.refuses("A97", Clear((9,))).refuses("A97", Clear((4, 4))).rubble == {2: (4, 9)}


def test_a97_an_attempt_that_removes_nothing_says_so():
    game = table(carter(dice=1), rubble={2: (9,)}).play(Dig(2), 1, Clear())
    assert (game.said, game.rubble) == (["The rubble does not move."], {2: (9,)})
