"""A round of riddles (T1 to T6)."""

from functools import reduce

import pytest

from jeux.games.deal import hand_levels, suggested_level
from jeux.games.journal import IllegalMoveError
from jeux.games.round import Deadline, Mark, NoPile, Phase, Round, Take, TimeUp, apply, legal_moves, seconds_to_solve
from jeux.marking.verdicts import Verdict
from token_games import cards, tokens


def dealt(piles, *wanted):
    state = Round.start(tuple(hand_levels(levels) for levels in wanted), piles)
    while state.phase is Phase.DEALING:
        state = apply(state, legal_moves(state)[0])
    return state


def rule_against(state, move):
    assert move not in legal_moves(state)
    with pytest.raises(IllegalMoveError) as caught:
        apply(state, move)
    return caught.value.rule


def test_t1_either_number_takes_the_card_with_both_its_riddles():
    state = apply(Round.start((hand_levels([2]),), cards(l2=6)), Take(0, 204))
    assert [riddle.number for riddle in state.riddles(0)] == [203, 204]
    assert rule_against(state, Take(0, 203)) == "T1"


def test_t2_each_takes_five_cards_of_the_levels_chosen():
    state = dealt(cards(l1=9, l2=9), [1, 2], [2])
    assert [[card.front.level for card in hand] for hand in state.hands] == [[1, 1, 1, 2, 2], [2] * 5]
    assert len({riddle.number for seat in (0, 1) for riddle in state.riddles(seat)}) == 20


def test_t2_no_other_level_no_other_player_and_no_timer_before_the_deal_is_done():
    state = Round.start((hand_levels([2]),) * 2, cards(l1=9, l2=10))
    assert {rule_against(state, move) for move in (Take(0, 101), Take(1, 201), TimeUp())} == {"T2"}


def test_t2_with_two_printed_copies_nobody_gets_a_card_twice():
    state = dealt(cards(l2=5) * 2, [2], [2])
    assert [len(set(hand)) for hand in state.hands] == [5, 5]


def test_t3_the_suggested_level():
    assert [suggested_level(age) for age in (8, 11, 12, 15)] == [1, 1, 2, 3]


def test_t4_ten_minutes_that_can_be_paused_and_changed():
    running = Deadline().toggled(now=100)
    assert [running.left(now) for now in (100, 160, 9999)] == [600, 540, 0]
    assert running.toggled(160).left(9999) == 540
    assert running.set_to(30, now=160).left(170) == 20


def test_t4_the_timer_resumes_where_it_stopped_and_an_undone_end_gives_a_minute():
    assert [seconds_to_solve(600, left) for left in (None, 42, 0)] == [600, 42, 60]


def test_t4_answers_come_in_any_order_and_no_card_after_the_time():
    state = apply(dealt(cards(l2=6), [2]), TimeUp())
    assert len(apply(state, Mark(0, 210, Verdict.BLANK)).unmarked(0)) == 9
    assert rule_against(state, Take(0, 211)) == "T4"


@pytest.mark.parametrize(
    ("piles", "levels", "bonuses"),
    [
        ({"l1": 5, "l2": 5, "l3": 1, "l4": 2}, [1, 2], [3, 4, 4, 2]),
        ({"l2": 7}, [2], [2, 2]),
        ({"l1": 6, "l3": 1}, [1], [3, 1]),
    ],
)
def test_t5_a_bonus_is_one_level_up_or_the_nearest_that_has_a_card(piles, levels, bonuses):
    state = dealt(cards(**piles), levels)
    for level in bonuses:
        assert state.levels_to_take(0) == [level]
        state = apply(state, legal_moves(state)[0])


def test_t5_a_pile_that_was_not_printed_is_passed_over():
    state = dealt(cards(l2=6, l3=6), [2])
    assert rule_against(state, Take(0, 211)) == "T5"
    assert len(reduce(apply, [NoPile(3), Take(0, 211)], state).hands[0]) == 6


def test_t6_only_right_answers_earn_their_tokens_and_only_once():
    state = dealt(cards(l2=5), [2])
    assert rule_against(state, Mark(0, 201, Verdict.RIGHT)) == "T6"
    verdicts = [Verdict.RIGHT, Verdict.RIGHT, Verdict.WRONG, Verdict.REVIEW, Verdict.BLANK]
    state = reduce(apply, [TimeUp(), *(Mark(0, 201 + rank, verdict) for rank, verdict in enumerate(verdicts))], state)
    assert state.tokens(0) == tokens("saa")
    assert rule_against(state, Mark(0, 201, Verdict.RIGHT)) == "T6"
