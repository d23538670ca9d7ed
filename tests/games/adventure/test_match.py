"""A whole quest at a table: each morning's riddles (A105, A106), and the moves for which nobody is asked."""

from functools import reduce
from random import Random

import pytest
from adventures import (
    FLASK,
    Like,
    carter,
    fight,
    herb,
    species,
    table,
    token,
    world,
)

from jeux.core.skills import Tokens
from jeux.games.adventure import match
from jeux.games.adventure.match import Match, Player, Setup
from jeux.games.adventure.moves import (
    Attack,
    Clear,
    Dig,
    Earn,
    EndDay,
    Nightfall,
    Pass,
    RevealFog,
    Roll,
    Spend,
    Stay,
    Walk,
)
from jeux.games.adventure.rules import Team
from jeux.games.adventure.state import Lying, NewsTone
from jeux.games.adventure.world import Power
from jeux.games.journal import IllegalMoveError
from jeux.games.round import Mark, Phase, Round, TimeUp
from jeux.marking.verdicts import Verdict
from token_games import cards

PLENTY = Tokens(intelligence=4, strength=9, agility=4)
TEAMS = (Team(Power.WARDEN, 2), Team(Power.ARCHER))
PUPILS = (Player("Ana", 0, (1,)), Player("Ben", 1, (1,)), Player("Cléo", 0, (1,)))


def then(quest, *moves):
    return reduce(match.apply, moves, quest)


def solved(quest, *right):
    """Each takes the first card on offer, and the pupils in those seats get both of its riddles."""
    while quest.round.phase is Phase.DEALING:
        quest = then(quest, match.legal_moves(quest)[0])
    quest = then(quest, TimeUp())
    marks = [(seat, riddle.number) for seat in quest.round.seats for riddle in quest.round.riddles(seat)]
    return then(quest, *(Mark(seat, n, Verdict.RIGHT if seat in right else Verdict.WRONG) for seat, n in marks))


def at(game, **setup):
    """That position, once its riddles are over."""
    return Match(Setup(game.world, (), **setup), game.state, (Round.already_solved(()),) * game.day)


def test_a105_each_day_starts_with_six_minutes_of_riddles():
    quest = match.start(Setup(world(), TEAMS, PUPILS, cards(l1=9)))
    assert quest.setup.seconds == 360
    for _ in range(2):
        with pytest.raises(IllegalMoveError, match="A105"):
            then(quest, Pass())
        quest = solved(quest)
        with pytest.raises(IllegalMoveError, match="A105"):
            then(quest, TimeUp())
        assert quest.adventure.heroes == (Like(strength=1, willpower=7, steps=0),) * 2
        quest = then(quest, EndDay(), EndDay())
    assert (quest.adventure.day, len(quest.rounds)) == (3, 3)


def test_a105_cards_stay_aside_until_too_few_are_left():
    quest, dealt = match.start(Setup(world(), TEAMS, PUPILS, cards(l1=6))), []
    while not quest.over:
        quest = solved(quest)
        dealt.append({card.front.number for hand in quest.rounds[-1].hands for card in hand})
        quest = then(quest, Nightfall())
    assert (len(dealt[0] | dealt[1]), len(dealt[2]), len(quest.rounds)) == (6, 3, 3)


def test_a105_without_cards_each_team_says_what_it_has_won():
    quest = match.start(Setup(world(), TEAMS))
    assert match.legal_moves(quest) == [TimeUp()]
    quest = then(quest, TimeUp())
    assert match.forced_move(quest, Random(0)) is None
    step = match.with_what_follows(then(quest, Earn(0, PLENTY)), [Earn(1, Tokens(agility=1))], Random(0))
    assert step[1:] == [Spend(0, strength=1, steps=2, willpower=2), Spend(1, steps=1)]
    assert then(quest, Earn(0, PLENTY), *step).moves == (Earn(0, PLENTY), *step)


def test_a105_a_pile_too_short_for_everyone_is_made_whole_again():
    quest = then(solved(match.start(Setup(world(), TEAMS, PUPILS, cards(l1=4)))), Nightfall())
    assert [len(hand) for hand in solved(quest).rounds[-1].hands] == [1, 1, 1]
    assert len(quest.round.piles) == 4


def test_a106_a_team_pools_the_tokens_of_its_right_answers():
    quest = solved(match.start(Setup(world(), TEAMS, PUPILS, cards(l1=9))), 0, 2)
    assert quest.moves == (Earn(0, Tokens(strength=2, agility=4)), Earn(1, Tokens()))
    assert len(quest.adventure.news) == 2


def test_virtual_dice_roll_themselves_and_real_ones_are_asked_for():
    game = table(carter(), creatures={1: species(willpower=30)})
    step = match.with_what_follows(at(game), [Attack(1)], Random(1))
    assert [type(move) for move in step] == [Attack, Roll, Roll]
    assert sum(news.tone is NewsTone.SUM for news in match.news_of(at(game), step)) == 3
    assert match.with_what_follows(at(game, real_dice=True), [Attack(1)], Random(1)) == [Attack(1)]


@pytest.mark.parametrize(
    ("hero", "around", "forced"),
    [
        (carter(hours=9), {}, Stay()),
        (carter(FLASK, hours=9, coins=2), {}, Stay()),
        (carter(), {}, None),
        (carter(hours=6, willpower=1), {"wells": (1,)}, None),
        (carter(FLASK, FLASK, FLASK, hours=6, willpower=1), {"lying": (Lying(1, herb(2), face_up=True),)}, None),
    ],
)
def test_a_pause_is_skipped_only_when_nothing_could_change_the_fight(hero, around, forced):
    assert match.forced_move(at(fight(hero, **around).play((1, 1), 1)), Random(0)) == forced


def test_nobody_is_asked_for_the_only_choice_and_everybody_for_any_other():
    def forced(game):
        return match.forced_move(at(game, real_dice=True), Random(0))

    assert forced(table(carter(hours=10))) == EndDay()
    assert forced(table(carter(hours=10, steps=1))) is None
    assert forced(table(carter(), fog={2: None}, unseen_fog=(token(),) * 2).play(Walk((2,)))) == RevealFog("token")
    assert forced(table(carter(), rubble={2: (9,)}).play(Dig(2), (1, 1))) == Clear()
    assert forced(fight(carter(), against=species(willpower=1, reward=1)).play((6, 6), 1)) is None


def test_nothing_is_forced_after_the_end_nor_on_a_hero_who_could_still_leave_a_gift():
    assert match.forced_move(at(table(carter(hours=10, coins=1))), Random(0)) is None
    assert match.forced_move(at(table(carter(hours=10), won=False)), Random(0)) is None
    assert match.legal_moves(at(table(carter(hours=10)))) == [EndDay()]
