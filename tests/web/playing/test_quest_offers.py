"""The map and the menu, without a browser."""

from random import Random

import pytest

from jeux.actions.quests import load_quest
from jeux.core.skills import Tokens
from jeux.games.adventure import moves, rules
from jeux.games.adventure.menus import worth_offering
from jeux.games.adventure.rules import Team
from jeux.games.adventure.state import Ask, Die, Fight, Throw
from jeux.games.adventure.world import Power
from jeux.web.pages.playing.quests.looks import Look
from jeux.web.pages.playing.quests.offers import offer, playing
from jeux.web.pages.playing.quests.scenes import Bout


def reachable(adventure):
    """Every move that some run of clicks plays."""
    looks, seen, played = [Look()], set(), set()
    while looks:
        if (look := looks.pop()) in seen:
            continue
        seen.add(look)
        offered = offer(adventure, look)
        presses = [*(press for _, press in offered.buttons), *(spot.press for spot in offered.spots)]
        played |= {press for press in presses if press.name == "play"}
        looks += [Look.read(press.value) for press in presses if press.name == "look"]
        looks += [Look(ally=key) for key in offered.allies]
    return played


def positions(chance):
    """Of a random quest. It draws a kind of move first, or it would only ever walk."""
    adventure = rules.start(load_quest(3), list(map(Team, Power)))
    while not adventure.over:
        task = adventure.question
        if task.kind is Ask.EARNINGS:
            move = moves.Earn(task.seat, Tokens(6, 2, 0))
        elif task.kind in rules.BY_CHANCE:
            move = rules.by_chance(adventure, chance)
        else:
            legal = worth_offering(adventure)
            yield adventure, legal
            kinds = list(dict.fromkeys(map(type, legal)))
            kind = chance.choice([each for each in kinds if each is not moves.EndDay or moves.Pass not in kinds])
            move = chance.choice([each for each in legal if type(each) is kind])
        adventure = rules.apply(adventure, move)


def test_every_legal_move_has_a_button_and_no_other_has():
    tried = set()
    for seed in range(6):
        for adventure, legal in positions(Random(seed)):
            if not (kinds := set(map(type, legal))) <= tried:
                tried |= kinds
                assert reachable(adventure) == {playing(adventure, move) for move in legal}
    assert tried >= {moves.Walk, moves.Attack, moves.Lead, moves.Trade, moves.PickUp, moves.Stay, moves.Flip}


@pytest.mark.parametrize(
    ("faces", "items", "ranks"),
    [
        ((3, 5, 5), {}, {1}),
        ((3, 5, 3), {"potion": True}, {1}),
        ((3, 5, 3), {"helmet": True}, {0, 2}),
        ((6, 2), {"bow": True}, {1}),
    ],
)
def test_only_the_dice_that_count_are_lit(faces, items, ranks):
    throw = Throw(tuple(Die(face, False) for face in faces), **items)
    fight = Fight(**dict.fromkeys(Fight._fields) | {"throws": {0: throw}, "creature_dice": (2, 3, 2)})
    bout = Bout(None, fight, 0)
    assert (bout.counting(0), bout.counting()) == (ranks, {0, 2})
