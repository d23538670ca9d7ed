"""What changes a fighter's dice: bows, the juggler, helmets, potions, herbs and the moon die."""

from dataclasses import replace

import pytest
from adventures import (
    BOW,
    HELMET,
    IMP,
    LETTER,
    POTION,
    SHIELD,
    STONES,
    Like,
    archer,
    carter,
    fight,
    herb,
    juggler,
    species,
    table,
    warden,
)

from jeux.games.adventure.dice import counting_creature_dice, counting_dice
from jeux.games.adventure.moves import (
    Attack,
    Buy,
    Decline,
    Dig,
    Drop,
    Flip,
    ShootAgain,
    Stay,
    Trade,
    UseBow,
    UseHelmet,
    UseHerb,
    UseMoonDie,
    UsePotion,
)
from jeux.games.adventure.state import Ask, Die, Throw
from jeux.games.adventure.world import Ware


def test_a42_the_archer_always_shoots():
    assert fight(archer()).refuses("A77", (6, 1)).play(6, ShootAgain(), 1).total == 2
    assert fight(archer(BOW)).refuses("A78", UseBow()).asks is Ask.DICE
    assert table(archer(), rubble={2: (9,)}).play(Dig(2), 6, ShootAgain(), 1).total == 2


def test_a42_her_bow_takes_no_slot_and_stays_hers():
    game = table(archer(), carter(SHIELD)).refuses("A42", Drop(0, BOW)).refuses("A42", Trade(0, 1, (BOW,), (SHIELD,)))
    assert game.play(Trade(1, 0, (SHIELD,))).archer.items == (SHIELD,)


@pytest.mark.parametrize("face", range(1, 7))
def test_a44_the_juggler_flips_his_own_die_to_its_opposite(face):
    assert fight(juggler(dice=1)).play(face, Flip(face)).total == 1 + 7 - face


def test_a44_one_die_a_round_and_never_the_creatures():
    game = fight(carter(), juggler(), against=species(strength=8)).play((6, 6), Flip(6)).refuses("A44", Flip(6))
    assert game.play((2, 1)).refuses("A44", Flip(1)).total == 7 + 3
    assert game.play(2, Stay((0, 1)), (1, 1), Decline(), (2, 1), Flip(1)).total == 2 + 7
    fight(juggler()).play((2, 2), Decline(), 1).refuses("A45", Flip(1))


def test_a44_he_flips_only_while_he_fights():
    game = table(carter(), juggler(), creatures={1: IMP}).refuses("A44", Flip(1))
    assert game.play(Attack(1), (1, 1)).refuses("A44", Flip(1)).asks is Ask.CREATURE_DICE


def test_a44_the_flip_changes_that_die_and_no_other():
    assert fight(juggler(dice=3)).play((6, 2, 3), Flip(6)).total == 1 + 3


def test_a45_he_flips_before_any_other_die_is_rolled():
    game = fight(carter(), juggler()).play((1, 2)).refuses("A45", Flip(3)).play(Decline()).refuses("A45", Flip(1))
    assert game.play((4, 5)).refuses("A45", Flip(1)).listed == [Flip(4), Flip(5), Decline()]


def test_a45_with_a_bow_he_decides_first_die_by_die():
    game = fight(archer(dice=3), juggler()).play(1).refuses("A77", ShootAgain()).play(Decline(), ShootAgain(), 2)
    assert game.refuses("A45", Flip(1)).play(Flip(2)).asks is Ask.SHOOT_AGAIN
    assert game.play(Decline(), (1, 1)).total == 6 + 2
    assert fight(archer(), juggler()).play(1, Decline(), ShootAgain(), 1, Flip(1)).total == 7


def test_a77_a_bow_stops_at_will_or_at_the_last_die_which_alone_counts():
    assert fight(archer(dice=3)).play(2, ShootAgain(), 4, Decline()).total == 5
    game = fight(archer(dice=2)).play(6, ShootAgain(), 3).refuses("A77", ShootAgain())
    assert (game.total, game.asks) == (4, Ask.CREATURE_DICE)


def test_a78_another_hero_chooses_the_bow_each_round_before_rolling():
    game = fight(carter(BOW)).refuses("A25", (1, 1))
    assert game.play(UseBow(), 6, ShootAgain(), 1).total == 2
    assert game.play(1, Stay((0,)), Decline(), (6, 1)).refuses("A78", UseBow()).total == 7
    fight(carter()).refuses("A78", UseBow())


def test_a78_from_the_next_space_there_is_no_choice():
    assert fight(carter(BOW, on=2)).refuses("A8", Decline()).refuses("A77", (6, 1)).play(6).asks is Ask.SHOOT_AGAIN


def test_a79_a_helmet_adds_the_fighters_own_same_dice_and_never_wears_out():
    game = fight(carter(HELMET, dice=4), warden(), against=species(willpower=30)).play((3, 3, 3, 6))
    game.refuses("A25", UseHelmet(0)).play((3, 3)).refuses("A79", UseHelmet(1))
    assert game.play(UseHelmet(0)).total == 10 + 4
    assert game.play(1, Stay((0,)), (2, 2, 5, 5), UseHelmet(0)).total == 11


def test_a79_a_helmet_is_a_choice_and_reads_the_dice_after_the_flip():
    assert fight(carter(HELMET)).play((4, 4), Decline()).refuses("A25", UseHelmet(0)).total == 5
    assert fight(carter(HELMET), juggler(dice=1)).play((6, 1), Flip(1), 1, UseHelmet(0)).total == 13 + 2


def test_a79_a_useless_helmet_is_allowed_but_not_offered():
    game = fight(carter(HELMET)).play((4, 5))
    assert game.asks is Ask.CREATURE_DICE
    assert game.play(UseHelmet(0)).total == 6
    assert game.play(5).asks is Ask.PAUSE


def test_a79_not_even_a_useless_helmet_comes_after_the_creatures_roll():
    fight(carter(HELMET)).play((4, 5), 5).refuses("A25", UseHelmet(0))


def test_a80_no_helmet_for_the_archer_the_juggler_or_a_shooter():
    fight(archer(HELMET)).play(3, ShootAgain(), 3).refuses("A80", UseHelmet(0))
    fight(juggler(HELMET)).play((3, 3), Decline()).refuses("A80", UseHelmet(0))
    fight(carter(HELMET, BOW)).play(UseBow(), 3, ShootAgain(), 3).refuses("A80", UseHelmet(0))
    assert fight(carter(HELMET, BOW)).play(Decline(), (3, 3), UseHelmet(0)).total == 7


def test_a80_they_may_still_buy_and_trade_one():
    game = table(juggler(coins=3), archer(), merchants=(1,)).play(Buy(0, (Ware.HELMET,)), Trade(0, 1, (HELMET,)))
    assert game.archer.items == (HELMET,)


def test_a81_a_helmet_goes_with_a_herb_but_not_with_a_potion():
    def rolled():
        return fight(carter(HELMET, POTION, herb(2))).play((3, 3))

    assert rolled().listed == [UseHelmet(0), UsePotion(0), UseHerb(0, 2), Decline()]
    rolled().play(UsePotion(0)).refuses("A81", UseHelmet(0))
    assert rolled().play(UseHelmet(0)).refuses("A81", UsePotion(0)).play(UseHerb(0, 2)).total == 9
    assert rolled().play(UseHerb(0, 2), UseHelmet(0)).total == 9


def test_a86_a_potion_doubles_the_one_die_that_scores_for_its_carrier():
    assert fight(carter(POTION, strength=2, dice=3)).play((4, 4, 1), UsePotion(0)).total == 10
    assert fight(archer(POTION)).play(6, ShootAgain(), 2, UsePotion(0)).total == 5
    assert fight(juggler(POTION)).play((1, 3), Flip(1), UsePotion(0)).total == 13
    game = fight(carter(POTION), warden()).play((1, 1), (6, 6)).refuses("A86", UsePotion(1))
    assert game.play(UsePotion(0)).total == 3 + 7


def test_a88_a_herb_gives_strength_for_one_round_and_is_gone():
    game = fight(carter(herb(3)), against=species(strength=4)).play((1, 1), UseHerb(0, 3))
    assert (game.total, game.carter) == (5, Like(strength=1, items=[]))
    assert game.play(1, Stay((0,)), (1, 1)).total == 2


def test_a89_a_herbs_strength_may_pass_ten():
    assert fight(carter(herb(5), strength=10)).play((1, 1), UseHerb(0, 5)).total == 16


def test_a90_three_colours_let_the_moon_die_replace_one_die_each_round():
    game = fight(carter(*STONES), against=species(strength=11)).play(UseMoonDie())
    game.refuses("A90", UseMoonDie()).refuses("A26", (11, 11)).refuses("A26", (1, 6)).refuses("A26", (1, 1, 11))
    assert game.play((1, 11)).total == 12
    game.play(1, Stay((0,)), Decline()).refuses("A26", (1, 11)).play((6, 6), 1, Stay((0,)))
    assert game.listed == [UseMoonDie(), Decline()]


def test_a90_only_while_the_hero_carries_all_three_colours():
    fight(carter(*STONES[:2], STONES[0])).refuses("A90", UseMoonDie())
    fight(carter(*STONES[:2], LETTER), warden(STONES[2])).refuses("A90", UseMoonDie())
    fight(carter(*STONES)).play(Decline(), (1, 1), 1, Drop(0, STONES[0]), Stay((0,))).refuses("A90", UseMoonDie())
    table(carter(*STONES, coins=9), merchants=(1,)).refuses("A72", Buy(0, (Ware.FLASK,)))


@pytest.mark.parametrize(("face", "opposite"), [(4, 11), (11, 4), (5, 10), (8, 7)])
def test_a91_the_moon_die_has_its_own_opposite_faces(face, opposite):
    assert fight(juggler(*STONES, dice=1)).play(UseMoonDie(), face, Flip(face, moon=True)).total == 1 + opposite


def test_a91_the_juggler_tells_a_moon_four_from_an_ordinary_one():
    assert fight(juggler(*STONES)).play(UseMoonDie(), (4, 4), Flip(4)).total == 5
    assert fight(juggler(*STONES)).play(UseMoonDie(), (4, 4), Flip(4, moon=True)).total == 12


def test_a91_the_moon_die_counts_like_any_other_for_a_helmet_or_a_bow():
    assert fight(carter(HELMET, *STONES)).play(UseMoonDie(), (5, 5), UseHelmet(0)).total == 11
    game = fight(archer(*STONES, dice=3)).play(Decline(), 1, ShootAgain(), UseMoonDie(), 11, ShootAgain())
    assert game.refuses("A90", UseMoonDie()).refuses("A77", 11).play(2).total == 3


def test_a91_opposite_faces_are_those_of_the_table():
    game = fight(juggler(*STONES, dice=1))
    game.state = game.state._replace(world=replace(game.world, moon_die=((4, 12), (5, 9), (7, 8))))
    assert game.play(UseMoonDie(), 5, Flip(5, moon=True)).total == 1 + 9


@pytest.mark.parametrize(
    ("faces", "items", "ranks"),
    [
        ((3, 5, 5), {}, {1}),
        ((3, 5, 3), {"potion": True}, {1}),
        ((3, 5, 3), {"helmet": True}, {0, 2}),
        ((2, 2, 4), {"helmet": True}, {2}),
        ((6, 2), {"bow": True}, {1}),
    ],
)
def test_the_dice_that_make_a_fighters_score(faces, items, ranks):
    assert counting_dice(Throw(tuple(map(Die, faces)), **items)) == ranks


def test_the_dice_that_make_a_creatures_score():
    assert [counting_creature_dice(faces) for faces in ((2, 3, 2), (1, 1, 5))] == [{0, 2}, {2}]
