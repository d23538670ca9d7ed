"""Free actions, slots, the items that serve outside a round, merchants and the potion seller."""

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
    Like,
    archer,
    card,
    carter,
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
    Decline,
    Dig,
    DrawEvent,
    Drop,
    Earn,
    EatHerb,
    EmptyWell,
    FreeAction,
    Nightfall,
    Pass,
    PickUp,
    RevealFog,
    RevealItem,
    Spy,
    Stay,
    Trade,
    UsePotion,
    UseShield,
    UseStoryItem,
    Walk,
)
from jeux.games.adventure.state import Ask, Fog, Lying, Task
from jeux.games.adventure.world import Goal, Ware


def lying(*items, on=1):
    return tuple(Lying(on, item, face_up=True) for item in items)


def test_a61_a_free_action_that_wins_in_a_pause_ends_the_fight_too():
    wanted = (objective(Goal.CARRIED, key="letter", space=1),)
    game = fight(carter(), objectives=wanted, lying=lying(LETTER)).play((1, 1), 1, Nightfall(), PickUp(0, LETTER))
    assert game.state == Like(won=True, fight=None, day=1, step=1)


def test_a63_any_number_of_free_actions_on_anyones_turn_for_no_hour():
    heroes = carter(), warden(SPYGLASS, herb(2), POWDER, coins=9, hours=10)
    game = table(*heroes, wells=(1,), merchants=(1,), creatures={1: IMP}, fog={2: token()})
    for move in (
        *(EmptyWell(1), EatHerb(1, 2), Spy(1), UseStoryItem(1, "powder"), Buy(1, (Ware.FLASK,))),
        *(Drop(1, FLASK), PickUp(1, FLASK), Trade(1, 0, (FLASK,)), Trade(1, 0, coins=7)),
    ):
        assert move in game.listed
        game.play(move)
    assert (game.question, game.heroes) == (Task(Ask.TURN, 0), (Like(hours=0), Like(hours=10, willpower=12)))


def test_a64_not_during_a_move_a_round_an_attempt_or_a_sunrise():
    def ready(**rest):
        return table(carter(SHIELD), warden(), wells=(1,), **rest)

    ready(fog={2: None}, unseen_fog=(token(),)).play(Walk((2,))).refuses("A64", EmptyWell(1))
    ready(rubble={2: (9,)}).play(Dig(2), (1, 1)).refuses("A64", EmptyWell(1))
    ready(events=(card(),)).sleep().refuses("A64", EmptyWell(1))
    game = ready(creatures={1: IMP})
    for move in (Attack(1), (1, 1), 6):
        game.play(move).refuses("A64", EmptyWell(1))
    assert game.play(Decline(), EmptyWell(1)).warden.willpower == 10


def test_a65_a_full_well_gives_three_willpower_once():
    game = table(carter(), warden(on=3), wells=(1, 2)).refuses("A65", EmptyWell(1))
    assert game.play(EmptyWell(0)).refuses("A65", EmptyWell(0)).carter.willpower == 10
    assert game.full_wells == {2}


def test_a66_items_and_coins_are_dropped_and_picked_up_on_ones_own_space():
    game = table(carter(FLASK, coins=5), warden(), archer(on=2), creatures={1: IMP})
    game.refuses("A66", Drop(0, coins=6)).refuses("A66", Drop(0, coins=-1)).refuses("A66", Drop(0, SHIELD))
    game.refuses("A66", Drop(0)).play(Drop(0, FLASK), Drop(0, coins=1), Drop(0, coins=3))
    for move in (
        PickUp(2, FLASK),
        PickUp(2, coins=1),
        PickUp(1, coins=5),
        PickUp(1, coins=-1),
        PickUp(1),
        PickUp(1, BOW),
    ):
        game.refuses("A66", move)
    assert PickUp(1, coins=4) in game.listed
    game.play(PickUp(1, FLASK, coins=3))
    assert game.heroes[:2] == (Like(coins=1, items=[]), Like(coins=3, items=[FLASK]))
    assert (game.lying, game.coins) == ((), {1: 1})


def test_a66_a_face_down_item_is_turned_up_when_picked_up():
    game = table(carter(), lying=(Lying(1), *lying(FLASK), Lying(2)), unseen_items=(gem(3), herb(2)))
    game.refuses("A66", PickUp(0, gem(3))).refuses("A66", RevealItem(gem(3))).play(PickUp(0))
    game.refuses("A5", RevealItem(gem(5))).play(RevealItem(gem(3)))
    assert (game.carter.items, game.lying, game.unseen_items) == ((gem(3),), (*lying(FLASK), Lying(2)), (herb(2),))


def test_a66_picking_up_coins_leaves_a_face_down_item_alone():
    game = table(carter(), lying=(Lying(1, FLASK),), coins={1: 2}).play(PickUp(0, coins=2))
    assert (game.carter, game.coins) == (Like(coins=2, items=[]), {})
    assert game.play(PickUp(0)).carter.items == (FLASK,)


def test_a66_all_that_can_be_put_down_or_picked_up_is_offered():
    game = table(carter(coins=2, willpower=16), wells=(1,), lying=(Lying(1, FLASK),))
    offered = [move for move in game.listed if isinstance(move, FreeAction)]
    assert offered == [PickUp(0), Drop(0, coins=1), Drop(0, coins=2)]


def test_a67_heroes_on_one_space_give_and_swap():
    game = table(carter(SHIELD, FLASK, coins=1), warden(BOW, coins=3), archer(on=2))
    assert Trade(0, 1, (SHIELD,), (BOW,)) in game.listed
    for move in (Trade(0, 2, coins=1), Trade(0, 1, coins=2), Trade(0, 1, coins=-4), Trade(0, 1, (BOW,)), Trade(0, 1)):
        game.refuses("A67", move)
    game.refuses("A67", Trade(0, 0, coins=1)).play(Trade(0, 1, (SHIELD, FLASK), (BOW,), coins=-3))
    assert game.heroes[:2] == (Like(items=[BOW], coins=4), Like(items=[SHIELD, FLASK], coins=0))


def test_a67_in_a_fight_trades_and_the_bird_wait_for_a_pause():
    game = table(carter(), warden(FLASK), archer(POTION, BIRD, on=5), creatures={1: IMP}).play(Attack(1), (1, 1))
    gifts = Trade(1, 0, (FLASK,)), Trade(2, 0, (POTION,))
    assert game.refuses("A64", gifts[0]).refuses("A64", gifts[1]).play(1, *gifts).carter.items == (FLASK, POTION)


def test_a67_every_gift_of_coins_is_offered():
    game = table(carter(coins=2), warden())
    assert [move.coins for move in game.listed if isinstance(move, Trade)] == [1, 2]


def test_a70_one_helmet_one_large_three_small_and_any_gems():
    carried = (HELMET, SHIELD, FLASK, FLASK, FLASK, gem(3), gem(5))
    game = table(carter(), lying=lying(*carried, HELMET, SHIELD, FLASK), coins={1: 50})
    game.play(*(PickUp(0, item) for item in carried), PickUp(0, coins=50))
    game.refuses("A72", PickUp(0, HELMET)).refuses("A72", PickUp(0, SHIELD)).refuses("A72", PickUp(0, FLASK))


@pytest.mark.parametrize("item", [SHIELD, BOW, BIRD, FLASK, SPYGLASS, POTION, herb(2), STONES[0], LETTER])
def test_a71_each_item_is_large_or_small(item):
    no_large, no_small = carter(SHIELD), warden(FLASK, FLASK, FLASK)
    can, cannot = (1, 0) if item in (SHIELD, BOW, BIRD) else (0, 1)
    game = table(no_large, no_small, lying=lying(item)).refuses("A72", PickUp(cannot, item))
    assert item in game.play(PickUp(can, item)).heroes[can].items


def test_a72_slots_are_counted_once_the_trade_is_complete():
    game = table(carter(*STONES), warden(FLASK, FLASK, FLASK)).refuses("A72", Trade(0, 1, STONES[:1]))
    game.refuses("A72", Trade(0, 1, STONES[:1], (FLASK, FLASK)))
    assert game.play(Trade(0, 1, STONES, (FLASK,) * 3)).warden.items == STONES


def test_a72_only_swaps_that_fit_and_change_something_are_offered():
    game = table(carter(SHIELD, *STONES), warden(BOW, FLASK, FLASK, STONES[0]))
    swaps = {(*move.gives, *move.takes) for move in game.listed if isinstance(move, Trade)}
    assert swaps == {
        (SHIELD, BOW),
        *((stone, FLASK) for stone in STONES),
        *((stone, STONES[0]) for stone in STONES[1:]),
    }


def test_a72_a_gift_with_no_slot_is_laid_on_the_heros_space():
    assert table(carter(*STONES), fog={2: token(seller=True)}).play(Walk((2,))).lying == lying(POTION, on=2)
    game = table(carter(BOW, on=3), warden(), story={2: card(item=SHIELD)}).sleep()
    assert (game.lying, game.warden.items) == (lying(SHIELD, on=3), (SHIELD,))


def test_a72_a_face_down_item_that_turns_out_not_to_fit_stays_there_face_up():
    game = table(carter(*STONES), lying=(Lying(1),), unseen_items=(herb(2), gem(3)))
    game.play(PickUp(0), RevealItem(herb(2)))
    assert (game.carter.items, game.lying) == (STONES, lying(herb(2)))


def test_a73_a_half_stays_a_half_and_fills_its_slot_until_it_is_used():
    game = table(carter(FLASK), warden(*STONES[:2], on=2), lying=lying(LETTER, on=2))
    game.play(Walk((2,), flask=1), Drop(0, used(FLASK)), PickUp(0, used(FLASK)), Trade(0, 1, (used(FLASK),)))
    game.refuses("A72", PickUp(1, LETTER)).refuses("A74", Walk((3, 4), flask=2))
    assert game.play(Walk((3,), flask=1)).warden.items == STONES[:2]


def test_a73_an_item_that_is_begun_is_finished_first():
    assert fight(carter(POTION, used(POTION))).play((1, 1), UsePotion(0)).carter.items == (POTION,)


def test_a75_half_a_shield_cancels_one_whole_loss_for_its_carrier_only():
    game = fight(carter(used(SHIELD)), archer(SHIELD, dice=1), juggler(dice=1), against=species(strength=10))
    game.play((1, 1), Decline(), 1, Decline(), 1, Decline()).refuses("A75", UseShield(0)).play(1)
    assert game.refuses("A75", UseShield(2)).listed == [UseShield(0), Decline()]
    game.play(UseShield(0), Decline())
    assert game.heroes == (Like(willpower=7, items=[]), Like(willpower=2, items=[SHIELD]), Like(willpower=2))


def test_a75_a_shield_saves_from_defeat_and_keeping_it_does_not():
    def struck():
        return fight(carter(SHIELD, strength=2), against=species(strength=30)).play((1, 1), 1)

    assert struck().play(UseShield(0)).carter == Like(strength=2, willpower=7)
    assert struck().play(Decline()).carter == Like(strength=1, willpower=3)


def test_a75_it_covers_fog_but_not_overtime_an_event_or_a_story_card():
    def stung():
        return table(carter(SHIELD, hours=7), fog={2: token(willpower=-2)}).play(Walk((2,)))

    assert stung().play(UseShield(0)).carter == Like(willpower=5, items=[used(SHIELD)])
    assert stung().play(Decline()).carter == Like(willpower=3, items=[SHIELD])
    assert table(carter(SHIELD), fog={2: token(coins=1)}).play(Walk((2,))).asks is Ask.TURN
    game = table(carter(SHIELD, hours=7), events=(card(willpower=-1),), story={2: card(willpower=-1)})
    game.play(Pass()).refuses("A75", UseShield(0)).sleep().play(DrawEvent("card")).refuses("A75", UseShield(0))
    assert game.carter.willpower == 3


def test_a76_any_carrier_cancels_a_marked_event_for_everyone():
    def drawn(*heroes):
        storm = card(shield=True, willpower=-2, creature="imp", space=4)
        return table(*heroes, events=(storm,)).sleep().play(DrawEvent("card"))

    game = drawn(carter(), warden(SHIELD, on=5)).refuses("A76", UseShield(0)).play(UseShield(1))
    assert (game.heroes, game.on_the_map, game.deck) == ((Like(willpower=7), Like(items=[used(SHIELD)])), {}, ())
    for game in (drawn(carter(), warden(SHIELD)).play(Decline()), drawn(carter(), warden())):
        assert (game.heroes, game.on_the_map) == ((Like(willpower=5),) * 2, {3: IMP})


def test_a82_a_spyglass_turns_up_all_that_is_adjacent_and_triggers_nothing():
    mist = token(coins=2)
    things = {"fog": {1: mist, 2: None, 4: mist, 5: mist}, "lying": (Lying(3), Lying(2, FLASK), Lying(4), Lying(5))}
    game = table(carter(SPYGLASS, on=3), warden(on=3), unseen_fog=(mist,), unseen_items=(gem(3),) * 3, **things)
    game.refuses("A82", Spy(1)).play(Spy(0), RevealFog("token"), RevealItem(gem(3)))
    assert {space for space, fog in game.fog.items() if fog == Fog(mist, face_up=True)} == {2, 4}
    assert [each for each in game.lying if each.face_up] == [*lying(FLASK, on=2), *lying(gem(3), on=4)]
    assert Spy(0) not in game.listed
    assert game.play(Spy(0)).carter == carter(SPYGLASS, on=3)


def test_a82_a_spyglass_is_offered_for_an_item_and_passes_over_what_is_face_up():
    game = table(carter(SPYGLASS), lying=(Lying(2, FLASK), *lying(BOW, on=2)))
    game.state = game.state._replace(fog={2: Fog(token(), face_up=True)})
    assert Spy(0) in game.listed
    assert game.play(Spy(0)).said[1:] == ["On space 2: flask."]


def test_a83_either_heros_bird_makes_one_trade_of_anything_but_large_items():
    game = table(carter(SHIELD, HELMET, gem(3), LETTER), warden(BIRD, FLASK, on=5, coins=2))
    game.refuses("A83", Trade(0, 1, (SHIELD,), (BIRD,))).refuses("A83", Trade(1, 0, (BIRD,)))
    assert {Trade(0, 1, (LETTER,), coins=-2), Trade(0, 1, (gem(3), HELMET, LETTER))} <= set(game.listed)
    game.play(Trade(0, 1, (HELMET, gem(3), LETTER), (FLASK,), coins=-2))
    assert game.heroes == (Like(items=[SHIELD, FLASK], coins=2), Like(items=[used(BIRD), HELMET, gem(3), LETTER]))


def test_a83_a_third_heros_bird_does_not_help():
    table(carter(coins=1), warden(on=5), archer(BIRD)).refuses("A67", Trade(0, 1, coins=1))


def test_a83_the_bird_may_only_fetch_but_nothing_large():
    game = table(carter(BIRD), warden(SHIELD, FLASK, on=5)).refuses("A83", Trade(0, 1, takes=(SHIELD,)))
    assert game.play(Trade(0, 1, takes=(FLASK,))).carter == Like(items=[used(BIRD), FLASK])


def test_a84_a_bird_is_tired_until_sunrise_even_with_a_new_carrier():
    game = table(carter(BIRD, coins=3), warden(on=5), archer()).play(Trade(0, 2, coins=1), Trade(0, 1, coins=1))
    game.refuses("A84", Trade(0, 1, coins=1)).play(Trade(0, 2, (used(BIRD),))).refuses("A84", Trade(2, 1, coins=1))
    game.sleep().play(*(Earn(seat, Tokens()) for seat in game.seats))
    assert game.play(Trade(2, 1, coins=1)).warden.coins == 2


def test_a84_one_tired_bird_does_not_ground_another():
    game = table(carter(used(BIRD), coins=1), warden(BIRD, on=5)).play(Trade(0, 1, coins=1))
    assert game.warden == Like(coins=1, items=[used(BIRD)])


def test_a85_the_bird_needs_a_way_without_rubble_and_fears_no_creature():
    heroes, gift = (carter(BIRD, coins=1), warden(on=3)), Trade(0, 1, coins=1)
    table(*heroes, edges="1-2-3", rubble={2: (4,)}).refuses("A85", gift)
    assert table(*heroes, edges="1-2-3-4-5-1", rubble={2: (4,)}, creatures={4: IMP}).play(gift).warden.coins == 1


def test_a88_a_herb_is_used_whole_in_one_way():
    game = table(carter(herb(5))).refuses("A88", EatHerb(0, 2)).refuses("A88", Walk((2,), herbs=(5, 5)))
    assert game.play(EatHerb(0, 5)).refuses("A88", Walk((2,), herbs=(5,))).carter == Like(willpower=12, items=[])


def test_a92_a_story_item_does_only_what_its_quest_states():
    game = table(carter(LETTER, POWDER), warden(on=2), creatures={2: species(strength=5)})
    game.refuses("A92", UseStoryItem(0, "powder")).play(Walk((2,)))
    game.refuses("A92", UseStoryItem(0, "letter")).refuses("A92", UseStoryItem(1, "powder"))
    assert game.play(UseStoryItem(0, "powder")).carter.items == (LETTER,)
    assert game.sleep().creatures[1].strength == 2


def test_a92_the_powder_works_from_a_pause_on_and_leaves_no_less_than_nothing():
    game = fight(carter(POWDER), against=species(strength=2)).play((2, 1), 1, UseStoryItem(0, "powder"))
    assert game.play(Stay((0,)), (2, 1), 1).fight.willpower == 7


def test_a76_no_shield_stops_an_event_without_the_mark():
    game = table(carter(SHIELD), events=(card("V4", willpower=-1),)).sleep().play(DrawEvent("V4"))
    assert game.refuses("A75", UseShield(0)).carter == Like(willpower=6, items=[SHIELD])


def test_a72_a_swap_is_offered_only_if_it_fits_on_both_sides():
    for heroes in ((carter(SHIELD, *STONES), warden(FLASK)), (carter(FLASK), warden(SHIELD, *STONES))):
        swaps = [move for move in table(*heroes).listed if isinstance(move, Trade) and move.gives and move.takes]
        assert len(swaps) == len(STONES)


def test_a83_the_bird_is_offered_for_one_item_at_each_price():
    listed = table(carter(BIRD, FLASK), warden(on=3, coins=2)).listed
    assert all(Trade(0, 1, (FLASK,), coins=-price) in listed for price in range(3))


def test_a66_the_archer_who_lacks_an_item_is_not_told_of_her_bow():
    table(archer()).refuses("A66", Drop(0, FLASK))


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
