"""The combat, competitive (T7 to T15) and cooperative (T16 to T18)."""

from functools import reduce

import pytest

from jeux.core.problems import FaultError
from jeux.games.journal import IllegalMoveError
from jeux.games.tokens import combat, team
from jeux.games.tokens.combat import Player, Roll, Stop, TurnUp
from jeux.games.tokens.match import check_table
from token_games import fight, foes, players, then, tokens


def refusal(state, *moves):
    with pytest.raises(IllegalMoveError) as caught:
        then(state, *moves)
    return str(caught.value)


def test_t7_any_creature_of_the_pile_may_come_up_but_only_once():
    state = combat.start(players("ss", "s"), foes("s", "ia"))
    assert combat.legal_moves(state) == [TurnUp(1), TurnUp(2)]
    assert then(state, TurnUp(2)).free == tokens("ia")
    assert "(T7)" in refusal(state, 3)
    assert "The pile holds: 2. (T7)" in refusal(state, TurnUp(1), 1, "s", TurnUp(1))


def test_t8_most_tokens_start_and_on_a_tie_the_oldest():
    assert fight(["s", "ss"], ["s"]).player == "B"
    tied = [Player("A", 2, tokens("ss")), Player("B", 1, tokens("ss")), Player("C", 3, tokens("s"))]
    assert then(combat.start(tied, foes("s")), TurnUp(1)).player == "B"


def test_t9_the_roll_says_how_many_and_the_skills_must_match():
    state = fight(["ssia", "s"], ["sssaa"])
    assert then(state, 2, "sa").player == "B"
    assert "A die has no 7" in refusal(state, 7)
    assert "It is for A to roll" in refusal(state, "s")
    assert "no free intelligence space. Place 2 tokens among: 2 strength, 1 agility. (T9)" in refusal(state, 2, "i")
    assert "no agility token left" in refusal(state, 3, "aa")


def test_t10_placing_is_compulsory_as_far_as_tokens_fit():
    state = fight(["ssia", "s"], ["sssaa"], 6)
    assert (combat.must_place(state), combat.placements(state)) == (3, [tokens("ssa")])
    assert "(T10)" in refusal(state, "ss", Stop())
    assert "(T10)" in refusal(state, 6)


def test_t11_play_goes_clockwise_and_passes_over_those_who_cannot_place():
    state = fight(["s", "iii", "ss", "i"], ["sssa"])
    assert state.player == "C"
    assert [then(state, 1, "s").player, then(state, 1, "s", 1, "s").player] == ["A", "C"]


def test_t12_the_last_token_takes_the_creature_and_the_tokens_are_spent():
    state = fight(["sss", "sa"], ["ssa", "s"], 2, "ss", 1, "a")
    assert (state.points, state.hands, state.up) == ({"A": 0, "B": 10}, (tokens("s"), tokens("s")), None)


def test_t13_pips_left_after_a_victory_may_be_used_or_not():
    state = fight(["ssssss", "s"], ["s", "ss", "ssss"], 5, "s", TurnUp(2))
    assert combat.placements(state) == [tokens("ss"), tokens("s"), tokens("")]
    assert [then(state, *moves).player for moves in ([Stop()], ["s", Stop()])] == ["B", "B"]
    again = then(state, "ss", TurnUp(3), "ss")
    assert (again.points["A"], again.player, again.free) == (30, "B", tokens("ss"))


def test_t13_a_victory_on_the_last_pip_passes_the_turn():
    assert fight(["ss", "s"], ["s", "ss"], 1, "s", TurnUp(2)).player == "B"


def test_t14_it_ends_when_nothing_fits_or_the_pile_is_empty():
    stuck = fight(["sii", "i"], ["sa", "i"], 1, "s")
    assert (stuck.over, stuck.points, combat.legal_moves(stuck)) == (True, {"A": 0, "B": 0}, [])
    assert fight(["ss", "s"], ["s"], 3, "s").over
    assert "(T14)" in refusal(stuck, 1)


def test_t15_most_points_win_a_tie_is_shared_and_nobody_wins_with_0():
    assert fight(["ss", "a"], ["s", "a"], 1, "s", TurnUp(2), 1, "a").winners == ["B"]
    assert fight(["ss", "a"], ["s", "s", "a"], 2, "s", TurnUp(2), "s", TurnUp(3), 1, "a").winners == ["A", "B"]
    assert fight(["s", "s"], ["a"]).winners == []


def together(hands, needs, target, *drawn):
    return reduce(team.apply, map(TurnUp, drawn), team.start(players(*hands), foes(*needs), target))


def test_t16_one_to_four_players_pool_their_tokens():
    assert together(["s", "a"], ["sa"], 5, 1).score == 10
    check_table(["A"], 35)
    for count, target in [(5, 35), (1, None), (7, None)]:
        with pytest.raises(FaultError, match="cannot play"):
            check_table(list("ABCDEFG"[:count]), target)


def test_t17_no_die_and_the_first_creature_not_covered_ends_the_game():
    state = together(["sss"], ["s", "sa", "s"], 35, 1, 2)
    assert (state.over, state.score, state.pool) == (True, 10, tokens("ss"))
    with pytest.raises(IllegalMoveError, match="no die"):
        team.apply(together(["s"], ["s"], 35), Roll(3))


def test_t18_the_team_needs_more_than_its_target():
    assert [together(["ss"], ["s", "s"], target, 1, 2).won for target in (29, 30)] == [True, False]
