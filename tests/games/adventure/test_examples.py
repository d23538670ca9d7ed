"""The worked examples, E1 to E17."""

from adventures import (
    BIRD,
    FLASK,
    HELMET,
    IMP,
    POTION,
    SHIELD,
    SPYGLASS,
    STONES,
    TOAD,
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
    Clear,
    Dig,
    DrawEvent,
    Earn,
    EmptyWell,
    EndDay,
    Escort,
    Flip,
    Lead,
    Pass,
    Share,
    ShootAgain,
    Spend,
    Spy,
    Stay,
    Trade,
    UseHelmet,
    UseHerb,
    UseMoonDie,
    UsePotion,
    UseShield,
    Walk,
)
from jeux.games.adventure.state import Ask, Fog, Task
from jeux.games.adventure.world import Goal, Ware


def test_e1_a_bridge_and_two_fog_tokens():
    game = table(carter(), edges="1-2-3-4", fog={2: token(willpower=2), 4: token(coins=2)})
    game.refuses("A1", Walk((4,))).play(Walk((2, 3, 4)))
    assert game.carter == Like(space=4, hours=3, willpower=7, coins=2)
    assert game.fog == {2: Fog(token(willpower=2), face_up=False)}


def test_e2_turn_order_and_the_bell():
    game = table(archer(hours=6), juggler(hours=7), warden(hours=5), events=(card("quiet"),))
    for name, move in [
        ("archer", Pass()),
        ("juggler", EndDay()),
        ("warden", Pass()),
        ("archer", EndDay()),
        ("warden", Pass()),
        ("warden", EndDay()),
    ]:
        assert game.hero.name == name
        game.play(move)
    assert game.heroes == (Like(hours=7, willpower=7),) * 3
    assert game.asks is Ask.EVENT
    game.play(DrawEvent("quiet"), *(Earn(seat, Tokens()) for seat in game.seats))
    assert (game.day, game.bell, game.question) == (2, 1, Task(Ask.TURN, 1))


def test_e3_overtime_and_a_flask():
    game = table(warden(FLASK, hours=6), edges="1-2-3-4-5").play(Walk((2, 3, 4, 5), flask=1))
    assert game.warden == Like(space=5, hours=9, willpower=3, items=[used(FLASK)])


def test_e4_a_fight_in_two_rounds():
    game = fight(carter(strength=3), against=species(strength=1, willpower=3, dice=2, reward=3), step=2)
    assert game.play((5, 2)).total == 8
    assert game.play((4, 4)).carter.willpower == 6
    assert game.play(Stay((0,)), (6, 1)).total == 9
    game.play((3, 5), Share(0, coins=2, willpower=1))
    assert game.carter == Like(hours=2, willpower=7, coins=2)
    assert (game.on_the_map, game.driven_off, game.step) == ({}, ("imp",), 3)


def test_e5_a_tie_then_leaving():
    game = fight(carter(strength=4), against=species(strength=4, willpower=8, dice=3))
    assert game.play((6, 3), (2, 2, 3)).fight.willpower == 6
    assert game.play(Stay((0,)), (5, 5)).total == 9
    assert game.play((1, 1, 5)).fight.willpower == 6
    game.play(Stay())
    assert game.carter == Like(hours=2, willpower=7)
    assert game.step == 1
    assert game.play(Attack(1)).fight.willpower == 8


def test_e6_the_archer_rolls_once_too_often():
    game = table(archer(strength=2, dice=3), edges="1-2", creatures={2: species(strength=3, willpower=5, dice=2)})
    assert game.play(Attack(2), 4, ShootAgain(), 5, ShootAgain(), 2).total == 4
    assert game.play((3, 1)).fight.willpower == 5
    assert game.play(Stay()).archer == Like(space=1, hours=1, willpower=5)


def test_e7_a_group_a_flip_and_an_ally():
    foe = species(strength=9, willpower=4, dice=2, reward=5)
    game = fight(carter(strength=2), juggler(dice=1), against=foe, allies={"captain": 1})
    assert game.play((1, 3), Flip(1), 2).refuses("A44", Flip(2)).total == 15
    game.play((2, 1), Share(0, coins=3), Share(1, willpower=2))
    assert game.heroes == (Like(hours=1, willpower=7, coins=3), Like(hours=1, willpower=9, coins=0))
    assert (game.on_the_map, game.step, game.question) == ({}, 2, Task(Ask.TURN, 1))


def test_e8_potion_herb_and_the_last_step():
    foe, wanted = species(strength=4, willpower=5, dice=2, reward=4), (objective(Goal.VILLAGERS),)
    game = fight(carter(POTION, herb(3), strength=2), against=foe, step=6, objectives=wanted)
    assert game.play((5, 3), UsePotion(0)).refuses("A28", UseHerb(0, 3)).total == 12
    assert game.play((6, 2)).fight.willpower == 3
    assert game.play(Stay((0,)), (4, 1), UseHerb(0, 3)).total == 9
    game.play((2, 1), Share(0, coins=4))
    assert game.carter == Like(hours=2, coins=4, items=[used(POTION)])
    assert (game.on_the_map, game.step, game.won) == ({}, 7, False)


def test_e9_the_warden_is_defeated():
    game = fight(warden(strength=3, willpower=4), against=species(strength=8, willpower=9, dice=3))
    game.play((2, 3), (3, 3, 5))
    assert game.fight is None
    assert game.warden == Like(strength=2, willpower=3, hours=1, resting=False)
    assert game.play(Attack(1)).fight.willpower == 9


def test_e10_helmet_and_shield():
    game = fight(carter(HELMET, SHIELD, strength=2, dice=3), against=species(strength=4, willpower=8, dice=2))
    assert game.play((4, 4, 6), UseHelmet(0)).total == 10
    assert game.play((5, 1), Stay((0,)), (1, 2, 3)).total == 5
    assert game.play((6, 6)).question == Task(Ask.SHIELD_ROUND, 0, 11)
    assert game.play(UseShield(0)).carter == Like(hours=2, willpower=7, items=[HELMET, used(SHIELD)])
    assert (game.asks, game.fight.willpower) == (Ask.PAUSE, 7)


def test_e11_a_whole_sunrise():
    game = table(
        archer(used(BIRD), on=4, hours=7),
        carter(on=0, hours=7),
        edges="4>3>2>1>0",
        creatures={1: IMP, 4: IMP, 3: TOAD},
        wells=(3, 4),
        full_wells=frozenset(),
        step=2,
        events=(card("drizzle", willpower=-1),),
        story={3: card(creature="imp", space=2)},
    )
    game.sleep().play(DrawEvent("drizzle"))
    assert game.heroes == (Like(willpower=6, hours=0, items=[BIRD]), Like(willpower=6, hours=0))
    assert (game.on_the_map, game.on_battlements, game.over) == ({2: IMP, 1: TOAD}, ("imp", "imp"), False)
    assert (game.full_wells, game.step) == ({3}, 3)


def test_e12_shopping():
    small = (FLASK, herb(2), SPYGLASS)
    game = table(archer(gem(5), *small, coins=3), carter(), merchants=(1,))
    assert game.play(Buy(0, (Ware.STRENGTH,), gems=(5,))).archer.coins == 3
    game.play(Buy(0, (Ware.HELMET,))).refuses("A72", Buy(0, (Ware.FLASK,)))
    assert game.archer == Like(strength=2, coins=1, items=[HELMET, *small], hours=0)
    assert game.question == Task(Ask.TURN, 0)


def test_e13_finding_the_potion_seller():
    game = table(archer(SPYGLASS, coins=4), edges="2-1-3", fog={2: token(seller=True), 3: token(willpower=-2)})
    game.play(Spy(0), Walk((2,)), Buy(0, (Ware.POTION,)))
    assert game.archer == Like(hours=1, willpower=7, coins=2, items=[SPYGLASS, POTION, POTION])
    assert (game.seller, game.fog) == (2, {3: Fog(token(willpower=-2), face_up=True)})


def test_e14_a_passenger_and_a_villager():
    game = table(carter(on=3), juggler(on=3), edges="3-2-1-0", villagers=(2,))
    game.play(Walk((2, 1, 0), passenger=1, escorts=(Escort(2, 0),)))
    assert game.heroes == (Like(space=0, hours=3), Like(space=0, hours=0))
    assert (game.turn, game.villagers, game.defence_slots) == (1, (), 3)


def test_e15_the_moon_die_against_rubble():
    game = table(warden(*STONES, strength=2), edges="1-2", rubble={2: (9,)}).refuses("A93", Walk((2,)))
    assert game.play(Dig(2), UseMoonDie(), (3, 7)).total == 9
    assert game.play(Clear((9,))).warden == Like(space=1, hours=1, willpower=7, items=STONES)
    assert game.step == 1
    assert game.play(Walk((2,))).warden.space == 2


def test_e16_free_actions_then_leading_an_ally():
    mist = token(coins=2)
    heroes = warden(BIRD, coins=2), carter(FLASK, on=7)
    game = table(*heroes, edges="1-2-3-4-5-6-7", wells=(7,), allies={"captain": 1}, fog={6: mist})
    game.play(EmptyWell(1), Trade(0, 1, takes=(FLASK,), coins=2), Lead("captain", (2, 3, 4, 5, 6)))
    assert game.warden == Like(space=1, hours=2, coins=0, items=[FLASK, used(BIRD)])
    assert game.carter == Like(hours=0, willpower=10, coins=2, items=[])
    assert (game.full_wells, game.allies, game.fog) == (set(), {"captain": 6}, {6: Fog(mist)})


def test_e17_a_morning_of_riddles():
    game = table(warden(pupils=2), edges="1-2-3-4").at_dawn()
    game.play(Earn(0, Tokens(strength=9, agility=5, intelligence=7)), Spend(0, strength=1))
    assert game.warden.tokens == Tokens(strength=5, agility=5, intelligence=7)
    game.refuses("A108", Spend(0, strength=1)).play(Spend(0, steps=2, willpower=3), Walk((2, 3, 4), steps=2))
    assert game.warden == Like(space=4, strength=2, willpower=10, hours=1, tokens=Tokens())
