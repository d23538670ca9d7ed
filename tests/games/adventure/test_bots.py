"""The bots at the referee's table, and the balance of the shipped quests."""

from random import Random

import pytest

from jeux.actions.banks import read_selected, sound_bank
from jeux.actions.quests import load_quest
from jeux.actions.simulate import shipped_rewards, simulate_quests
from jeux.core.problems import InputError
from jeux.games.adventure import rules
from jeux.games.adventure.bots.simulation import Simulation, outcome, play_games, play_out
from jeux.games.adventure.bots.turns import Bots
from jeux.games.adventure.moves import Chance, Earn
from jeux.games.adventure.rules import Team
from jeux.games.adventure.world import HEROES, Power
from jeux.riddles.bank import Selection


@pytest.fixture(scope="module")
def rewards():
    return shipped_rewards()


def test_the_bots_riddles_pay_as_the_banks_do(rewards):
    first_decks = read_selected(sound_bank(()), Selection(deck=1)).bank.riddles
    assert sorted(map(repr, rewards)) == sorted(repr(riddle.reward) for riddle in first_decks)


@pytest.mark.parametrize("quest", [1, 2, 3])
def test_the_referee_accepts_each_move_and_bots_choose_from_the_position_alone(quest, rewards):
    world, bots, chance = load_quest(quest), Bots(), Random(quest)
    for count in HEROES:
        state = rules.start(world, [Team(power) for power in chance.sample([*Power], count)])
        for move, after in play_out(state, bots, rewards, Simulation(count), chance):
            assert isinstance(move, Chance) == (state.question.kind in rules.BY_CHANCE)
            assert isinstance(move, Chance | Earn) or Bots().choose(state) == move
            assert rules.apply(state, move) == after
            state = after
        assert state.over


@pytest.mark.parametrize("count", HEROES)
@pytest.mark.parametrize("quest", [1, 2, 3])
def test_a_quest_can_be_won_and_lost_and_riddles_matter(quest, count, rewards):
    """So few games only catch a gross mistake. docs/games.md has the close figures."""
    world = load_quest(quest)
    usual, weak = (
        outcome(each, play_games(world, rewards, each, range(each.games))).win_rate
        for each in (Simulation(count, 0.6, games=24, seed=1), Simulation(count, 0.1, games=8, seed=1))
    )
    assert 0.45 <= usual < 1
    assert weak < usual


def test_the_first_quest_has_no_item_and_driving_off_every_creature_costs_no_day():
    quest = load_quest(1).quest
    effects = [*quest.setup, *(effect for card in quest.story.values() for effect in card.effects)]
    assert not any(effect.item for effect in effects)
    for count in HEROES:
        creatures = sum(bool(effect.creature) for effect in effects if count in effect.heroes)
        assert creatures + quest.days <= quest.steps


def test_the_figures_do_not_depend_on_who_plays_which_game(rewards):
    world, simulation, games = load_quest(2), Simulation(games=5, seed=3), range(5)
    odd, even, whole = (play_games(world, rewards, simulation, each) for each in (games[1::2], games[::2], games))
    assert outcome(simulation, odd, even) == outcome(simulation, whole)


def test_one_hero_is_refused():
    with pytest.raises(InputError):
        simulate_quests(load_quest(1), Simulation(players=1))
