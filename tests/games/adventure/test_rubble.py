"""Rubble (A93 to A97)."""

import pytest
from adventures import BOW, HELMET, IMP, POTION, TOAD, Like, archer, card, carter, herb, juggler, table, warden

from jeux.games.adventure.moves import Clear, Decline, Dig, Flip, Lead, UseHelmet, UseHerb, UsePotion, Walk
from jeux.games.adventure.state import Ask, Task

HEAP = {2: (4, 4, 9)}


def test_a93_no_hero_and_no_ally_enters_or_crosses_rubble():
    game = table(carter(), rubble=HEAP, allies={"captain": 1})
    game.refuses("A93", Walk((2,))).refuses("A93", Walk((2, 3))).refuses("A93", Lead("captain", (2, 3)))
    game.play(Dig(2), (6, 1), Clear((4,))).refuses("A93", Walk((2,)))


def test_a94_a_creature_that_meets_rubble_stays_where_it_was():
    assert table(carter(), rubble=HEAP, creatures={3: TOAD, 4: IMP, 5: TOAD}).sleep().beasts == {
        3: TOAD,
        4: IMP,
        5: TOAD,
    }


@pytest.mark.parametrize("space", [2, 3])
def test_a94_a_creature_that_would_appear_on_rubble_does_not(space):
    game = table(carter(), rubble=HEAP, creatures={3: IMP}, story={2: card(creature="toad", space=space)}).sleep()
    assert (game.beasts, game.on_battlements) == ({3: IMP}, ())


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
