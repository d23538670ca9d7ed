"""Whole games of random legal moves."""

import json
from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from jeux.core.skills import Skill, Tokens
from jeux.games.deal import hand_levels
from jeux.games.journal import IllegalMoveError, Journal
from jeux.games.round import TimeUp
from jeux.games.tokens import combat, match
from jeux.games.tokens.combat import Combat, Place, Roll, Stop, TurnUp
from jeux.games.tokens.match import Seat, Setup, read_move, write_move
from jeux.games.tokens.record import play_turn, read_record, record_of, write_record
from token_games import cards, foes

_COMBAT_MOVES = [*map(Roll, range(8)), *map(Place, Skill), Stop(), *map(TurnUp, range(8)), TimeUp()]


@st.composite
def journals(draw):
    chance = Random(draw(st.integers()))
    target = chance.choice([None, None, None, 35])
    seats = tuple(
        Seat(name, 9 - place, hand_levels([1, 2])) for place, name in enumerate("ABCD"[: chance.randint(2, 4)])
    )
    creatures = foes(*("".join(chance.choices("sssaaai", k=chance.randint(1, 3))) for _ in range(6)))
    setup = Setup(seats, cards(l1=14, l2=12), creatures, target, rounds=2 if target else 1)
    journal = Journal(match.apply, (match.start(setup),))
    while moves := match.legal_moves(journal.state):
        journal = journal.played([chance.choice(moves)])
        assert len(journal.steps) < 400
    return journal


def on_the_table(state):
    spent = sum((foe.needs for won in state.trophies for foe in won), Tokens())
    return sum(state.hands, spent) + (state.up.needs - state.free if state.up else Tokens())


@settings(max_examples=40)
@given(journals())
def test_every_game_ends_conserves_its_tokens_and_accepts_exactly_the_legal_moves(journal):
    assert journal.state.over
    for state in (state for state in journal.states if state.combat):
        earned = sum((player.tokens for player in state.players), Tokens())
        if isinstance(state.combat, Combat):
            assert on_the_table(state.combat) == earned
        else:
            assert sum((foe.needs for foe in state.combat.trophies), state.combat.pool) == earned
        accepted = []
        for move in _COMBAT_MOVES:
            with suppress(IllegalMoveError):
                match.apply(state, move)
                accepted.append(move)
        assert set(accepted) == set(match.legal_moves(state))


@settings(max_examples=20)
@given(journals(), st.integers(0, 60))
def test_undo_inverts_apply_and_moves_survive_being_written(journal, count):
    replayed = journal.undone(count)
    assert len(replayed.steps) == max(len(journal.steps) - count, 0)
    for (move,) in journal.steps[len(replayed.steps) :]:
        later = replayed.played([read_move(json.loads(json.dumps(write_move(move))))])
        assert later.undone() == replayed
        replayed = later
    assert replayed.state == journal.state


@settings(max_examples=40)
@given(journals())
def test_a_record_replays_to_the_same_end(journal):
    record, ended = read_record(write_record(record_of(journal.state, journal.moves))), journal.state.combat
    state = record.opening()
    for turn in record.turns:
        state = play_turn(state, turn)
    assert (state.over, state.points, state.winners) == (True, ended.points, ended.winners)
    assert not isinstance(state, combat.Combat) or state.hands == ended.hands
