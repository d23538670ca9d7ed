"""Turns and time (A9 to A16), the mornings' tokens (A104 to A110), and nightfall (A111)."""

import pytest
from adventures import (
    FLASK,
    IMP,
    LETTER,
    Game,
    Like,
    archer,
    card,
    carter,
    fight,
    gem,
    juggler,
    objective,
    table,
    token,
    warden,
    world,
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
    EmptyWell,
    EndDay,
    Lead,
    Nightfall,
    Pass,
    PickUp,
    RevealFog,
    RevealItem,
    Share,
    Spend,
    Stay,
    Trade,
    Walk,
)
from jeux.games.adventure.rules import Team, start
from jeux.games.adventure.state import Ask, Lying, Task
from jeux.games.adventure.world import Goal, Power, Ware

PLENTY = Tokens(intelligence=4, strength=9, agility=4)


def test_a9_the_first_seat_opens_day_one():
    game = Game(start(world(), (Team(Power.CARTER), Team(Power.ARCHER))))
    assert game.play(Earn(0, Tokens()), Earn(1, Tokens())).state == Like(bell=0, question=Task(Ask.TURN, 0))


def test_a9_turns_go_clockwise_and_skip_those_who_rest():
    game = table(carter(), warden(resting=True), archer(), juggler())
    assert [game.play(Pass()).turn for _ in range(4)] == [2, 3, 0, 2]


@pytest.mark.parametrize("action", [Walk((2,)), Lead("captain", (2,)), Pass(), EndDay()])
def test_a10_a_turn_is_one_action(action):
    assert table(carter(), warden(), allies={"captain": 1}).play(action).question == Task(Ask.TURN, 1)


def test_a10_the_last_hero_up_takes_turn_after_turn():
    assert table(carter(), warden(resting=True)).play(Pass(), Pass()).carter.hours == 2


def test_a10_no_action_starts_inside_another():
    fight(carter()).refuses("A10", Pass()).play((1, 1), 1).refuses("A10", Walk((2,))).refuses("A10", EndDay())


def test_a11_passing_costs_an_hour_and_does_nothing_else():
    game = table(carter(steps=2), fog={1: token(coins=2)}).play(Pass())
    assert (game.carter, list(game.fog)) == (carter(steps=2, hours=1), [1])


def test_a12_seven_hours_then_three_of_overtime_and_no_eleventh():
    game = table(carter(willpower=16, hours=6)).refuses("A12", Walk((2, 3, 4, 5, 4)))
    assert [game.play(Pass()).carter.willpower for _ in range(4)] == [16, 14, 12, 10]
    assert game.refuses("A12", Pass()).listed == [EndDay()]


@pytest.mark.parametrize("action", [Pass(), Walk((0,)), Attack(1), Dig(2), Lead("captain", (0,))])
def test_a13_overtime_costs_two_willpower_whatever_it_is_spent_on(action):
    def late(willpower):
        return table(carter(hours=7, willpower=willpower), creatures={1: IMP}, rubble={2: (9,)}, allies={"captain": 1})

    assert action in late(3).listed
    assert late(3).play(action).carter == Like(hours=8, willpower=1)
    late(2).refuses("A13", action)


def test_a13_normal_hours_cost_no_willpower():
    assert table(carter(hours=5, willpower=1)).refuses("A13", Walk((2, 3, 4))).play(Walk((2, 3))).carter.willpower == 1


def test_a13_overtime_is_paid_before_the_fog_gives_anything():
    table(carter(hours=7, willpower=2), fog={2: token(willpower=2)}).refuses("A13", Walk((2,)))


def test_a13_is_the_rule_that_refuses_a_tenth_hour_to_the_weary():
    table(carter(hours=9, willpower=2)).refuses("A13", Pass())


@pytest.mark.parametrize("hours", [0, 7, 10])
def test_a14_ending_the_day_is_free_at_any_hour(hours):
    assert table(carter(hours=hours), warden()).play(EndDay()).carter == Like(hours=hours, willpower=7, resting=True)


def test_a15_the_first_to_sleep_takes_the_bell_and_opens_the_next_day():
    game = table(carter(), warden(), archer()).play(Pass(), Pass(), EndDay(), EndDay(), EndDay())
    assert (game.day, game.bell, game.turn) == (2, 2, 2)


def test_a16_a_resting_hero_does_nothing_and_receives_nothing():
    game = table(carter(coins=1), warden(FLASK, resting=True), wells=(1,), creatures={1: IMP}, rubble={2: (3,)})
    for move in (EmptyWell(1), Drop(1, FLASK), Trade(1, 0, (FLASK,)), Trade(0, 1, coins=1), Attack(1, (1,))):
        game.refuses("A16", move)
    game.refuses("A16", Dig(2, (1,))).refuses("A16", Walk((0,), passenger=1))


def test_a16_story_cards_and_events_reach_a_resting_hero():
    heroes, story = (carter(strength=9), warden(resting=True)), {2: card(coins=2)}
    game = table(*heroes, creatures={1: IMP}, story=story, events=(card(willpower=1),))
    assert game.play(Attack(1), (6, 6), 1, Share(0, coins=2)).warden.coins == 2
    assert game.sleep().play(DrawEvent("card")).warden.willpower == 8


def test_a111_at_nightfall_everyone_ends_the_day_in_turn_order():
    game = table(carter(), warden(steps=2), archer()).play(Pass(), Nightfall())
    assert (game.day, game.bell, game.warden.steps, game.night_is_falling) == (2, 1, 0, False)


def test_a111_whoever_slept_earlier_keeps_the_bell():
    assert table(carter(), warden(), archer()).play(EndDay(), Nightfall()).state == Like(day=2, bell=0)


def test_a111_the_whole_fight_is_finished_first():
    game = fight(carter(), warden(), wells=(1,)).play(Nightfall()).refuses("A111", Nightfall())
    game.play((1, 1), (1, 1), 1, EmptyWell(0), Stay((0,)), (1, 1), 1)
    assert (game.day, game.asks) == (1, Ask.PAUSE)
    assert game.play(Stay()).state == Like(day=2, bell=1)


def test_a111_an_item_that_is_being_turned_up_is_picked_up_first():
    game = table(carter(), warden(), lying=(Lying(1),), unseen_items=(gem(3),))
    game.play(PickUp(0), Nightfall(), RevealItem(gem(3)))
    assert (game.carter.items, game.day, game.bell) == ((gem(3),), 2, 0)


def test_a111_night_falls_only_during_the_day():
    game = table(carter(), events=(card(),)).sleep().refuses("A111", Nightfall())
    game.play(DrawEvent("card")).refuses("A111", Nightfall())
    game.play(Earn(0, Tokens(agility=1))).refuses("A111", Nightfall())


def test_a111_a_quest_won_by_the_last_action_sees_no_sunrise():
    game = table(
        carter(LETTER), objectives=(objective(Goal.CARRIED, key="letter"),), fog={0: None}, unseen_fog=(token(),)
    )
    assert game.play(Walk((0,)), Nightfall(), RevealFog("token")).state == Like(won=True, step=1)


def earning(hero, tokens=PLENTY, **rest):
    return table(hero, **rest).at_dawn().play(Earn(0, tokens))


@pytest.mark.parametrize(("length", "end"), [({}, (3, 4)), ({"days": 20}, (6, 7)), ({"days": 8, "steps": 12}, (8, 9))])
def test_a104_three_days_and_seven_steps_unless_the_quest_is_longer(length, end):
    game = table(carter(), **length)
    while not game.sleep().over:
        game.play(Earn(0, Tokens()))
    assert (game.day, game.step) == end


def test_a105_tokens_are_counted_team_by_team_and_are_never_negative():
    game = table(carter(), warden()).refuses("A107", Earn(0, PLENTY)).at_dawn()
    game.refuses("A105", Earn(1, PLENTY)).refuses("A105", Earn(0, Tokens(agility=-1)))
    game.refuses("A105", Earn(0, Tokens(agility=1000)))
    assert game.play(Earn(0, Tokens(agility=999))).heroes[0].tokens.agility == 999


def test_a106_every_rate_is_multiplied_by_the_number_of_pupils():
    game = earning(carter(pupils=3), Tokens(intelligence=7, strength=6, agility=5))
    game.refuses("A109", Spend(0, steps=2)).refuses("A110", Spend(0, willpower=3))
    assert game.listed[0] == Spend(0, strength=1, steps=1, willpower=2)
    earning(carter(pupils=3), Tokens(strength=5, agility=3)).refuses("A108", Spend(0, strength=1))


def test_a107_tokens_go_to_their_own_hero_before_the_first_turn_and_the_rest_is_lost():
    game = table(carter(), warden()).at_dawn().play(Earn(0, PLENTY)).refuses("A107", Spend(0, steps=1))
    game.play(Earn(1, Tokens())).refuses("A107", Spend(1, steps=1)).refuses("A10", Pass())
    assert game.play(Spend(0, steps=1), Decline()).refuses("A107", Spend(0, steps=1)).carter.tokens == Tokens()


def test_a107_teams_spend_in_any_order():
    game = table(carter(), warden()).at_dawn().play(Earn(0, PLENTY), Earn(1, Tokens(agility=1)), Spend(1, steps=1))
    assert game.play(Spend(0, steps=2), Decline()).state == Like(heroes=(Like(steps=2), Like(steps=1)), agenda=())


def test_a108_one_lasting_point_of_strength_a_day_besides_the_merchants():
    game = earning(carter(coins=4), merchants=(1,)).refuses("A108", Spend(0, strength=2))
    game.play(Spend(0, strength=1), Spend(0, steps=1)).refuses("A108", Spend(0, strength=1))
    game.play(Decline(), Buy(0, (Ware.STRENGTH,))).sleep()
    assert game.play(Earn(0, PLENTY), Spend(0, strength=1)).carter.strength == 4
    earning(carter(), Tokens(strength=4)).play(Spend(0, strength=1)).refuses("A108", Spend(0, strength=1))


def test_a109_free_steps_serve_in_any_of_the_days_moves_and_then_are_lost():
    game = earning(carter()).refuses("A109", Spend(0, steps=-1)).play(Spend(0, steps=1), Spend(0, steps=2), Decline())
    game.refuses("A109", Walk((2, 3, 4, 5), steps=4)).refuses("A109", Walk((2,), steps=-1))
    assert game.play(Walk((2,), steps=1), Walk((3,)), Walk((4,), steps=1)).carter == Like(hours=1, steps=1)
    assert game.sleep().carter.steps == 0


def test_a110_intelligence_buys_willpower_up_to_its_limit():
    assert earning(carter()).refuses("A110", Spend(0, willpower=5)).play(Spend(0, willpower=4)).carter.willpower == 11
    assert earning(carter(willpower=15)).play(Spend(0, willpower=4)).carter.willpower == 16
    assert earning(carter(willpower=15, strength=10)).listed[0] == Spend(0, steps=4, willpower=1)


def test_a109_the_referee_says_how_many_free_steps_were_bought():
    game = table(carter()).at_dawn().play(Earn(0, Tokens(agility=2)), Spend(0, steps=2))
    assert "carter has 2 free steps today." in game.said
