"""Moves in a child's words, and as plain data."""

from typing import get_args

import pytest
from adventures import BIRD, FLASK, HELMET, IMP, POTION, STONES, carter, fight, herb, table, used, warden

from jeux.core.skills import Tokens
from jeux.games.adventure.items import read_item
from jeux.games.adventure.menus import menu
from jeux.games.adventure.moves import Attack, Earn, EndDay, Escort, Flip, Move, Pass, Stay, Trade, Walk
from jeux.games.adventure.record import MOVES, read_move, write_move
from jeux.games.adventure.world import Power

POWERS = [Power.CARTER, Power.WARDEN]


def outline(entries):
    return {str(entry.label): entry.move or outline(entry.entries) for entry in entries}


def test_a_menu_has_no_sub_menu_of_one_and_says_what_each_move_costs():
    game = table(carter(hours=6), edges="1-2-3", creatures={1: IMP})
    assert outline(menu(game.state)) == {
        "Fight imp (space 1) · with no help": Attack(1),
        "Move": {"2 place 2 · 1 h": Walk((2,)), "3 place 3 · 2 h and 2 willpower": Walk((2, 3))},
        "Wait · 1 h": Pass(),
        "Go to sleep": EndDay(),
    }
    assert [entry.space for entry in menu(game.state)] == [1, None, None, None]


def test_a_detour_says_which_way_it_goes():
    game = table(carter(), edges="1-2-0 1-3-4-0", villagers=(1,), creatures={2: IMP})
    assert list(outline(menu(game.state))["Move"]["0 place 0"]) == [
        "2 h",
        "3 h, the villager goes from 1 to 0, by 3 → 4 → 0",
    ]


def test_a_trade_by_bird_says_its_price():
    game = table(carter(BIRD, FLASK), warden(on=5, coins=1))
    offers = outline(menu(game.state))["Give or swap"]["carter to warden · flask"]
    assert offers == {"as a gift": Trade(0, 1, (FLASK,)), "for 1 coin": Trade(0, 1, (FLASK,), coins=-1)}


def test_a_boost_says_what_it_adds():
    assert list(outline(menu(fight(carter(HELMET, POTION, herb(2), dice=3)).play((4, 4, 5)).state))) == [
        "carter uses the helmet: + 3",
        "carter uses half a potion: + 5",
        "carter uses the herb 2: + 2",
        "Use nothing more",
    ]


@pytest.mark.parametrize(
    ("move", "written"),
    [
        (Pass(), {"move": "pass"}),
        (Stay((1,)), {"move": "stay", "heroes": ["warden"]}),
        (Flip(4, moon=True), {"move": "flip", "face": 4, "moon": True}),
        (Earn(0, Tokens(agility=2)), {"move": "earn", "hero": "carter", "tokens": {"agility": 2}}),
        (
            Walk((2, 0), passenger=0, escorts=(Escort(2, 0),)),
            {"move": "walk", "path": [2, 0], "passenger": "carter", "escorts": [[2, 0]]},
        ),
        (
            Trade(0, 1, (used(FLASK), used(BIRD)), (herb(2), STONES[0])),
            {
                "move": "trade",
                "hero": "carter",
                "other": "warden",
                "gives": ["half flask", "tired bird"],
                "takes": ["herb 2", "stone amber"],
            },
        ),
    ],
)
def test_a_move_is_always_written_the_same_way(move, written):
    assert write_move(move, POWERS) == written
    assert read_move(written, POWERS) == move


def test_every_kind_of_move_has_a_name():
    assert set(MOVES.values()) == set(get_args(Move))


@pytest.mark.parametrize("written", ["", "sword", "herb", "flask 2", "half bow", "tired flask", "stone", "strength"])
def test_what_is_no_item_is_not_read_as_one(written):
    with pytest.raises(ValueError, match=written or "^$"):
        read_item(written)
