"""What the referee says: players who follow it keep the real table true to the game."""

import pytest
from adventures import (
    BIRD,
    FLASK,
    IMP,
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
    objective,
    table,
    used,
    warden,
    world,
)

from jeux.games.adventure.moves import Attack, Clear, Dig, DrawEvent, EmptyWell, Pass, Stay, Trade, Walk
from jeux.games.adventure.rules import Team, start
from jeux.games.adventure.world import Goal, Power
from jeux.games.journal import IllegalMoveError


def test_a_sunrise_says_what_to_move_in_order():
    things = {"wells": (5,), "full_wells": frozenset(), "villagers": (3,), "events": (card("rain", willpower=-1),)}
    story = {2: card("raid", creature="toad", space=5)}
    game = table(carter(used(BIRD)), creatures={1: IMP, 4: TOAD}, story=story, **things).sleep()
    assert game.said == [
        "carter goes to sleep first, and takes the bell.",
        "Sunrise",
        "The messenger bird is ready again.",
    ]
    assert game.play(DrawEvent("rain")).said == [
        "rain — ",
        "carter: willpower 7 → 6.",
        "imp goes from space 1 to the castle.",
        "Put imp on a defence slot. 1 is still free.",
        "toad goes from space 4 to space 3.",
        "The villager on space 3 flees: take them off.",
        "These wells are full again: 5.",
        "Move the story marker to step 2 of 7.",
        "raid — ",
        "Put toad on space 5.",
        "Everyone goes back to hour 0.",
        "Day 2 of 3",
    ]


def test_a_quiet_sunrise_says_little():
    assert table(carter()).sleep().said[1:-2] == ["Sunrise", "Move the story marker to step 2 of 7."]


def test_the_set_up_says_how_to_lay_out_the_table():
    teams = Team(Power.CARTER), Team(Power.ARCHER)
    things = {"events": (card("V1"),), "wells": (2,), "merchants": (3,), "fog_spaces": (4,), "hidden_spaces": (1,)}
    game = Game(start(world(rubble={5: (4, 6)}, setup=(effect(item=herb(2), space=3),), **things), teams))
    assert game.said[2:] == [
        "Put the story marker on step 1. Defence slots: 4.",
        "Shuffle these events: V1.",
        "These wells are full: 2.",
        "Lay out the stock. The merchants are on: 3.",
        "Shuffle the fog tokens, face down, onto: 4.",
        "Shuffle the hidden items, face down, onto: 1.",
        "Put rubble on space 5: 4, 6.",
        "Lay on space 3: herb 2.",
        "Day 1 of 3",
    ]
    assert game.heroes == (Like(items=[]),) * 2


def test_a_move_says_what_it_has_used_up():
    game = table(carter(FLASK, herb(1), steps=1, hours=6))
    assert game.play(Walk((2, 3, 4), 1, 1, (1,))).said == [
        "carter goes to space 4, by 1 → 2 → 3 → 4.",
        "carter uses: 1 free step, 1 half of a flask, the herb 1.",
    ]
    assert game.play(Walk((5,))).said[1:] == ["carter is at hour 7."]
    assert game.play(Pass()).said == ["carter stays up: hour 8, and willpower falls to 5."]


def test_a_trade_names_each_item_as_it_is():
    game = table(carter(used(FLASK), used(BIRD), gem(3)), warden()).play(Trade(0, 1, (used(FLASK), used(BIRD), gem(3))))
    assert game.said == ["warden takes: flask (half), bird (tired), gem 3."]


def test_a_round_says_which_die_counts_and_who_leaves():
    assert fight(archer(dice=1), carter()).play(2, (1, 3), 4).said[1:] == [
        "archer: 1 (strength) + 2 (last die) = 3.",
        "carter: 1 (strength) + 3 (best die) = 4.",
        "The group: 3 + 4 = 7.",
        "imp: 1 (strength) + 4 (best die) = 5.",
        "7 − 5 = 2: the willpower of imp falls to 7.",
    ]
    assert fight(archer(dice=1), carter()).play(2, (1, 3), 4, Stay((1,))).said[0] == "archer leaves the fight."


def test_rubble_says_when_the_way_is_open():
    game = table(carter(), rubble={2: (4, 6)})
    assert game.play(Dig(2), (6, 6), Clear((4,))).said == ["Take off this rubble: 4."]
    assert game.play(Dig(2), (6, 6), Clear((6,))).said == ["Take off this rubble: 6.", "Space 2 is open!"]


@pytest.mark.parametrize(
    ("rescued", "ending"), [(1, ["The quest is won!", "Hurrah"]), (0, ["Not done: Help", "The quest is lost.", "Alas"])]
)
def test_the_end_is_the_last_thing_said(rescued, ending):
    wanted = (objective(Goal.VILLAGERS, text="Help", at_the_end=True),)
    game = table(carter(), step=6, objectives=wanted, rescued=rescued, victory="Hurrah", defeat="Alas").sleep()
    assert game.said[-len(ending) :] == ending


def test_a_refusal_ends_with_what_is_awaited():
    with pytest.raises(IllegalMoveError, match=r"no creature on space 2\. It is the turn of warden\. \(A22\)"):
        table(carter(), warden(), turn=1).play(Attack(2))
    with pytest.raises(IllegalMoveError, match=r"no full well where carter stands\. A pause: who stays"):
        fight(carter()).play((1, 1), 1, EmptyWell(0))
