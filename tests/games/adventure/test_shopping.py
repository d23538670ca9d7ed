"""Merchants and the potion seller (A43, A68, A69, A87)."""

import pytest
from adventures import POTION, SHIELD, Like, archer, carter, gem, juggler, table, warden

from jeux.games.adventure.moves import Buy, Walk
from jeux.games.adventure.world import Ware


def buy(*wares, gems=()):
    return Buy(0, tuple(map(Ware, wares)), gems)


def offered(hero, **around):
    return {(move.wares, move.gems) for move in table(hero, **around).listed if isinstance(move, Buy)}


def test_a43_the_archer_pays_one_less_for_each_thing_and_never_less_than_one():
    game = table(archer(coins=20), merchants=(1,), seller=1)
    assert game.play(buy("strength", "strength", "helmet")).archer.coins == 20 - (3 + 3 + 2)
    assert game.play(buy("potion")).archer.coins == 12 - 2
    assert game.play(buy("spyglass")).archer.coins == 10 - 1


def test_a68_a_merchant_sells_strength_and_items_at_their_price():
    game = table(carter(coins=11), merchants=(1,)).refuses("A68", buy("strength", "strength", "strength"))
    assert game.play(buy("strength", "strength"), buy("shield")).carter == Like(strength=3, coins=0, items=[SHIELD])
    game.refuses("A68", buy("spyglass"))


def test_a68_only_on_a_merchants_space_and_only_what_has_a_price():
    table(carter(coins=9), merchants=(2,), seller=1).refuses("A68", buy("flask"))
    table(carter(coins=9), merchants=(1,)).refuses("A68", buy("gem")).refuses("A68", buy())


def test_a68_all_merchants_share_one_stock_to_which_nothing_returns():
    game = table(carter(coins=9), warden(on=3, coins=9), merchants=(1, 3), stock={Ware.FLASK: 1})
    game.refuses("A68", buy("flask", "flask")).play(buy("flask"), Walk((2, 1), flask=2))
    game.refuses("A68", Buy(1, (Ware.FLASK,)))


def test_a68_whatever_can_be_paid_for_and_is_of_use_is_offered():
    assert offered(carter(coins=4), seller=1) == {(("potion",), ())}
    assert offered(carter(coins=2), merchants=(1,)) == {(("flask",), ()), (("spyglass",), ())}
    assert (("strength",), ()) in offered(carter(coins=4, strength=9), merchants=(1,))
    assert (("strength",), ()) not in offered(carter(coins=4, strength=10), merchants=(1,))


@pytest.mark.parametrize(("others", "left"), [(1, 2), (3, 1)])
def test_a69_a_potions_price_depends_on_the_number_of_heroes(others, left):
    game = table(carter(coins=5), *(warden(), archer(), juggler())[:others], seller=1)
    assert game.play(buy("potion")).refuses("A69", buy("potion")).carter == Like(coins=left, items=[POTION])


def test_a69_only_the_seller_has_potions_while_they_last():
    table(carter(coins=9), merchants=(1,), seller=2).refuses("A69", buy("potion"))
    table(carter(coins=9), seller=1, stock={Ware.POTION: 1}).play(buy("potion")).refuses("A69", buy("potion"))


@pytest.mark.parametrize(
    ("wares", "gems", "coins"),
    [(["flask"], (5,), 0), (["strength"], (3,), 1), (["flask", "helmet"], (5,), 0), (["strength", "bird"], (3, 5), 0)],
)
def test_a87_gems_pay_with_coins_or_without_and_give_no_change(wares, gems, coins):
    game = table(carter(gem(3), gem(5), coins=1), merchants=(1,))
    assert sorted(wares) in [sorted(move.wares) for move in game.listed if isinstance(move, Buy) and move.gems == gems]
    game.play(buy(*wares, gems=gems))
    assert game.carter.coins == 1 - coins
    assert [item.value for item in game.carter.items if item.value] == [each for each in (3, 5) if each not in gems]


def test_a87_a_gem_must_be_carried_and_buys_no_potion():
    game = table(carter(gem(5), coins=2), merchants=(1,), seller=1).refuses("A87", buy("flask", gems=(3,)))
    game.refuses("A87", buy("potion", gems=(5,))).refuses("A69", buy("potion", "flask", gems=(5,)))


def test_a87_no_gem_is_offered_for_nothing_or_for_a_potion():
    listed = offered(carter(gem(3), gem(5)), merchants=(1,), seller=1)
    assert {gems for wares, gems in listed if wares == ("strength",)} == {(5,)}
    assert not any("potion" in wares for wares, _ in listed)


def test_a87_two_things_are_offered_together_only_to_spend_a_gem_on_both():
    assert all(len(wares) == 1 for wares, _ in offered(carter(coins=20), merchants=(1,)))
    listed = offered(carter(gem(2), coins=20), merchants=(1,), seller=1)
    assert (("flask", "spyglass"), (2,)) in listed
    assert (("flask", "flask"), (2,)) not in listed
    assert {gems for wares, gems in listed if "potion" in wares} == {()}


def test_a87_no_second_gem_is_offered_when_one_pays_exactly():
    assert (("helmet",), (2, 3)) not in offered(carter(gem(2), gem(3)), merchants=(1,))


def test_a87_the_referee_says_which_gems_to_hand_over():
    game = table(carter(gem(5)), merchants=(1,)).play(buy("flask", gems=(5,)))
    assert "Give the merchant these gems: 5." in game.said
