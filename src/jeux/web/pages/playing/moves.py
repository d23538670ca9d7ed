"""From a button of the board to the moves that it means. Whether they are legal is for the rules to say."""

import re
from random import Random

from flask import abort, request

from jeux.game.bots import choose
from jeux.game.combat import Combat, Place, Roll, Stop, TurnUp
from jeux.game.match import AnyCombat, Match, Move
from jeux.game.steps import dealt_cards, forced_moves, next_creature, seat_to_mark
from jeux.marking.results import MarkedAnswer
from jeux.marking.verdicts import Verdict
from jeux.messages import msg
from jeux.problems import InputError, Problem
from jeux.skills import Skill
from jeux.table.round import Mark, NoPile, Phase, Round, Take, TimeUp
from jeux.web.forms import whole_number

LONGEST_ANSWER = 200

_TICKS = {"+": Verdict.RIGHT, "-": Verdict.WRONG}
_PLAIN_MOVES: dict[str, Move] = {
    **{f"roll-{pips}": Roll(pips) for pips in range(1, 7)},
    **{f"place-{skill}": Place(skill) for skill in Skill},
    "stop": Stop(),
    "time-up": TimeUp(),
}


class DoubtError(Exception):
    """The marker cannot tell, so nothing is played until an adult decides."""

    def __init__(self, answer: MarkedAnswer) -> None:
        super().__init__(answer)
        self.answer = answer


def asked_step(match: Match, chance: Random) -> list[Move]:
    asked = request.form.get("move", "")
    if asked in _PLAIN_MOVES:
        return [_PLAIN_MOVES[asked]]
    if match.combat:
        return _in_combat(asked, match, match.combat, chance) or abort(400)
    if match.round.phase is Phase.MARKING:
        return [_mark(asked, match.round)]
    return _with_cards(asked, match.round, chance) or abort(400)


def _in_combat(asked: str, match: Match, combat: AnyCombat, chance: Random) -> list[Move]:
    if asked == "turn-up" and not combat.over and combat.up is None:
        numbers = [] if match.setup.in_a_row else _typed_numbers(most=1)
        return [TurnUp(numbers[0]) if numbers else next_creature(match, combat, chance)]
    if asked == "roll" and isinstance(combat, Combat) and not combat.over and combat.up and combat.pips is None:
        return [choose(combat, chance)]
    return forced_moves(combat) if asked == "place-all" else []


def _with_cards(asked: str, played: Round, chance: Random) -> list[Move]:
    seat = whole_number("seat", most=len(played.seats) - 1)
    levels = played.levels_to_take(seat)
    if asked == "take":
        taken: list[Move] = [Take(seat, number) for number in _typed_numbers(most=len(levels))]
        return taken or dealt_cards(played, seat, len(levels), chance)
    return [NoPile(levels[0])] if asked == "no-pile" and levels else []


def _typed_numbers(most: int) -> list[int]:
    typed = request.form.get("numbers", "").strip()
    if len(typed) > LONGEST_ANSWER or not re.fullmatch(r"([0-9]{1,5}([\s,;]+|$))*", typed):
        raise InputError(Problem(msg("That is not the number of a card."), msg("Write it in digits.")))
    if len(numbers := re.findall("[0-9]+", typed)) > most:
        raise InputError(Problem(msg("That is too many numbers."), msg("Write one for each card.")))
    return list(map(int, numbers))


def _mark(asked: str, played: Round) -> Mark:
    seat, typed = seat_to_mark(played), request.form.get("typed", "").strip()
    riddle = played.unmarked(seat)[0]
    if len(typed) > LONGEST_ANSWER or asked not in ("answer", *Verdict):
        abort(400)
    if asked != "answer":
        return Mark(seat, riddle.number, Verdict(asked), typed)
    if typed in _TICKS:
        return Mark(seat, riddle.number, _TICKS[typed])
    if (answer := MarkedAnswer.of(riddle, typed)).verdict is Verdict.REVIEW:
        raise DoubtError(answer)
    return Mark(seat, riddle.number, answer.verdict, typed)
