"""The checks that come before either game."""

from dataclasses import replace

import pytest

from jeux.actions.quests import load_quest
from jeux.core.problems import InputError
from jeux.games.adventure.rules import Team
from jeux.games.adventure.setup import NewQuest, Teammate
from jeux.games.adventure.world import Power
from jeux.games.setup import Remedy, ShortageError
from jeux.games.tokens.setup import Entrant, NewTokenGame
from jeux.riddles.loading import load_bank
from support import riddle, write_bank

PAIR = (Entrant("Léa", (1,)), Entrant("Tom", (1,)))
TEAMMATES = (Teammate("Léa", Power.CARTER, (1,)), Teammate("Tom", Power.ARCHER, (1,)))


def piles(*sizes):
    """A bank with so many cards of level 1, of level 2, and so on."""
    riddles = [riddle(100 * level + n, level=level) for level, size in enumerate(sizes, 1) for n in range(2 * size)]
    return load_bank([write_bank(*riddles)]).bank


def remedies(new, bank):
    with pytest.raises(ShortageError) as asked:
        new.check_piles(bank)
    return asked.value.remedies


def test_t2_a_mix_of_levels_is_shared_among_the_players():
    new, bank = NewTokenGame([*PAIR, Entrant("Zoé", (1,))]), piles(11, 11)
    found = remedies(new, bank)
    assert found[Remedy.MIX].hands == [(1, 1, 1, 1, 2), (1, 1, 1, 1, 2), (1, 1, 1, 2, 2)]
    assert found[Remedy.COPIES] == replace(new, copies=2)
    for remedied in found.values():
        remedied.check_piles(bank)


def test_t2_every_round_of_a_team_needs_its_own_cards():
    NewTokenGame(PAIR, target=35, rounds=2).check_piles(piles(20))
    assert list(remedies(NewTokenGame(PAIR, target=35, rounds=2), piles(19))) == [Remedy.COPIES]


def test_t2_no_copy_helps_a_pile_that_is_smaller_than_one_hand():
    assert remedies(NewTokenGame(PAIR, copies=9), piles(4)) == {}
    assert remedies(NewQuest(load_quest(1), players=TEAMMATES, copies=9), piles(1)) == {}
    assert remedies(NewQuest(load_quest(1), players=TEAMMATES), piles(3))[Remedy.COPIES].copies == 4


def test_a105_every_morning_needs_its_own_cards_unless_the_teacher_accepts_less():
    new = NewQuest(load_quest(1), players=TEAMMATES)
    new.check_piles(piles(12))
    remedies(new, piles(11))[Remedy.RESHUFFLE].check_piles(piles(11))
    assert Remedy.RESHUFFLE not in remedies(replace(new, piles_may_run_out=True), piles(3))


def test_t8_those_who_are_not_named_as_oldest_keep_their_order():
    new = NewTokenGame([*PAIR, Entrant("Zoé", (2,))], oldest=["zoé"])
    assert [seat.seniority for seat in new.setup(new.names, (), (), 0).seats] == [2, 3, 1]


def test_a106_pupils_who_name_the_same_hero_are_a_team():
    new = NewQuest(load_quest(1), players=[*TEAMMATES, Teammate("Zoé", Power.CARTER, (1, 2))])
    setup = new.setup(new.names, (), 0)
    assert setup.teams == (Team(Power.CARTER, 2), Team(Power.ARCHER, 1))
    assert [player[1:] for player in setup.players] == [(0, (1, 1)), (1, (1, 1)), (0, (1, 2))]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rounds": 2}, "Only a team"),
        ({"rounds": 10, "target": 35}, "10 rounds"),
        ({"target": 100_000}, "score to beat"),
        ({"minutes": 0}, "0 minutes"),
        ({"minutes": 100}, "100 minutes"),
        ({"copies": 0}, "no copy"),
        ({"players": [*PAIR, Entrant(" ")]}, "1 to 60 characters"),
    ],
)
def test_an_option_out_of_bounds_is_refused(fields, cause):
    with pytest.raises(InputError, match=cause):
        NewTokenGame(**{"players": PAIR, **fields}).check()


@pytest.mark.parametrize("levels", [(), (5,)])
def test_cards_are_dealt_only_to_a_player_who_has_a_level(levels):
    with pytest.raises(InputError, match="Zoé needs a level"):
        NewTokenGame([*PAIR, Entrant("Zoé", levels)]).check_piles(piles(15))
