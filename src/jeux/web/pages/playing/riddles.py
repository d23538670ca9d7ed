"""A round of riddles on a board, in either game: dealing, solving and marking."""

import re
from math import ceil
from random import Random
from typing import Any

from flask import abort, request

from jeux.classroom.saved import Saved, marked_answers
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.core.skills import Skill, Tokens
from jeux.games.round import (
    LONGEST_SECONDS,
    Mark,
    NoPile,
    Phase,
    Round,
    RoundMove,
    TimeUp,
    card_numbers,
    dealt_cards,
    seat_to_mark,
)
from jeux.games.tokens.match import seconds_to_solve
from jeux.marking.results import MarkedAnswer
from jeux.marking.verdicts import Verdict
from jeux.web.forms import whole_number

_LONGEST_ANSWER = 200
_TICKS = {"+": Verdict.RIGHT, "-": Verdict.WRONG}


class DoubtError(Exception):
    """The marker cannot tell, so nothing is played until an adult decides."""

    def __init__(self, answer: MarkedAnswer) -> None:
        super().__init__(answer)
        self.answer = answer


def riddles_shown(game: Saved[Any, Any], doubt: MarkedAnswer | None) -> dict[str, Any]:
    """Each game adds its `frame`, its `clock`'s address, and by seat the `pupils` to list and their `tokens`."""
    played = game.state.rounds[-1]
    if played.phase is not Phase.MARKING:
        return {"played": played, "seconds": seconds_to_solve(game.state, game.seconds_left)}
    seat = seat_to_mark(played)
    marked = marked_answers(played, seat)
    return {"played": played, "seat": seat, "marked": marked, "doubt": doubt, "longest": _LONGEST_ANSWER}


def last_marked(game: Saved[Any, Any]) -> MarkedAnswer | None:
    journal = game.journal
    if not (marks := [move for step in journal.steps[-1:] for move in step if isinstance(move, Mark)]):
        return None
    return marked_answers(game.state.rounds[len(journal.states[-2].rounds) - 1], marks[-1].seat)[-1]


def keep_seconds(game: Saved[Any, Any]) -> tuple[dict[str, int], int]:
    """The timer is no move and has no revision, so the page says which times it has `seen`."""
    seconds = whole_number("seconds", most=LONGEST_SECONDS)
    if whole_number("revision") != game.revision or game.state.rounds[-1].phase is not Phase.SOLVING:
        abort(409)
    kept = ceil(seconds_to_solve(game.state, game.seconds_left))
    if game.seconds_left and str(kept) not in request.form.get("seen", "").split():
        return {"seconds": kept}, 409
    game.keep_seconds_left(seconds)
    return {"seconds": seconds}, 200


def counted_tokens(key: int, name: str, most: int = 99) -> Tokens:
    """From the fields of the macro `token_fields`."""
    typed = {skill.value: request.form.get(f"{skill}-{key}", "").strip() or "0" for skill in Skill}
    if not all(re.fullmatch("[0-9]{1,3}", count) and int(count) <= most for count in typed.values()):
        cause = msg("The tokens of {name} are not understood.", name=name)
        raise InputError(Problem(cause, msg("Write a number from {least} to {most}.", least=0, most=most)))
    return Tokens.of(typed)


def round_step(played: Round, chance: Random) -> list[RoundMove]:
    asked = request.form.get("move", "")
    if asked == "time-up":
        return [TimeUp()]
    if played.phase is Phase.MARKING:
        return [_mark(asked, played)]
    return _with_cards(asked, played, chance) or abort(400)


def _with_cards(asked: str, played: Round, chance: Random) -> list[RoundMove]:
    seat = whole_number("seat", most=len(played.seats) - 1)
    levels = played.levels_to_take(seat)
    if asked == "take":
        return dealt_cards(played, seat, typed_numbers(most=len(levels)), chance)
    return [NoPile(levels[0])] if asked == "no-pile" and levels else []


def typed_numbers(most: int) -> list[int]:
    typed = request.form.get("numbers", "").strip()
    if len(typed) > _LONGEST_ANSWER or (numbers := card_numbers(typed)) is None:
        raise InputError(Problem(msg("That is not the number of a card."), msg("Write it in digits.")))
    if len(numbers) > most:
        raise InputError(Problem(msg("That is too many numbers."), msg("Write one for each card.")))
    return numbers


def _mark(asked: str, played: Round) -> Mark:
    seat, typed = seat_to_mark(played), request.form.get("typed", "").strip()
    riddle = played.unmarked(seat)[0]
    if len(typed) > _LONGEST_ANSWER or asked not in ("answer", *Verdict):
        abort(400)
    if asked != "answer":
        return Mark(seat, riddle.number, Verdict(asked), typed)
    if typed in _TICKS:
        return Mark(seat, riddle.number, _TICKS[typed])
    if (answer := MarkedAnswer.of(riddle, typed)).verdict is Verdict.REVIEW:
        raise DoubtError(answer)
    return Mark(seat, riddle.number, answer.verdict, typed)
