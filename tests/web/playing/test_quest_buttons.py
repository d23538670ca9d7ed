"""The map and the menu, without a browser."""

from random import Random

from jeux.actions.quests import load_quest
from jeux.core.skills import Tokens
from jeux.games.adventure import moves, rules
from jeux.games.adventure.menus import worth_offering
from jeux.games.adventure.rules import Team
from jeux.games.adventure.state import Ask
from jeux.games.adventure.world import Power
from jeux.web.pages.playing.quest_buttons import View, choices, click_to_play


def reachable(adventure):
    """Returns every move that some run of clicks plays."""
    views, seen, played = [View()], set(), set()
    while views:
        if (view := views.pop()) in seen:
            continue
        seen.add(view)
        offered = choices(adventure, view)
        clicks = [*(click for _, click in offered.buttons), *(spot.click for spot in offered.spots)]
        played |= {click for click in clicks if click.name == "play"}
        views += [View.read(click.value) for click in clicks if click.name == "view"]
        views += [View(ally=key) for key in offered.allies]
    return played


def positions(world, chance):
    """Yields the positions of a random quest. It draws a kind of move first, or it would only ever walk."""
    adventure = rules.start(world, list(map(Team, Power)))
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
    tried, world = set(), load_quest(3)
    for seed in range(6):
        for adventure, legal in positions(world, Random(seed)):
            if not (kinds := set(map(type, legal))) <= tried:
                tried |= kinds
                assert reachable(adventure) == {click_to_play(adventure, move) for move in legal}
    assert tried >= {moves.Walk, moves.Attack, moves.Lead, moves.Trade, moves.PickUp, moves.Stay, moves.Flip}
