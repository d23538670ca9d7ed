"""The boards of both games share how a move is sent and answered, and the rounds of riddles.

This is the program's side of `static/boards.js` and of `boards.html`. A move comes with the revision that its board
showed, and is answered with the board as it now is.
"""

import re
from collections.abc import Callable
from math import ceil
from random import Random
from typing import Any, TypeVar

from flask import abort, redirect, request
from flask.typing import ResponseReturnValue

from jeux.actions.play.games import as_on_its_card, find_game, list_games
from jeux.actions.play.steps import being_marked, mark_next_answer
from jeux.classroom.saved_games import SavedGame
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, StaleError
from jeux.core.skills import Skill, Tokens
from jeux.games.journal import IllegalMoveError
from jeux.games.round import (
    LONGEST_SECONDS,
    NoPile,
    Phase,
    Round,
    RoundMove,
    TimeUp,
    card_numbers,
    dealt_cards,
)
from jeux.marking.results import MarkedAnswer
from jeux.marking.verdicts import Verdict
from jeux.web.context import banks, class_file, current_path
from jeux.web.forms import in_french, tell, whole_number

_Saved = TypeVar("_Saved", bound=SavedGame[Any, Any])

_STALE = Problem(msg("The game has moved on in another window."), msg("Here it is now."))
_LONGEST_ANSWER = 200


def game_or_404(saved: type[_Saved], number: int) -> _Saved:
    """Returns the game of that kind and number in the current class."""
    game = find_game(class_file(), saved, number) if current_path().exists() else None
    return game or abort(404)


def play_move(
    game: SavedGame[Any, Any], play: Callable[[], None], draw: Callable[[], str], page: str
) -> ResponseReturnValue:
    """Answers a move. `play` reads the form and saves the move, unless the form is of another revision."""
    try:
        if whole_number("revision") != game.revision:
            raise StaleError
        play()
    except StaleError:
        game.reload()
        return answer(draw, page, _STALE, status=409)
    except IllegalMoveError as error:
        return answer(None, page, Problem(error.cause, error.instead), status=422)
    except InputError as error:
        return answer(None, page, *error.problems, status=422)
    return answer(draw, page)


def answer(draw: Callable[[], str] | None, page: str, *problems: Problem, status: int = 200) -> ResponseReturnValue:
    """Sends the board, or leaves it as it is if there is no `draw`. A form sent by no script goes back to `page`."""
    if request.accept_mimetypes.best == "application/json":
        return {"board": draw and draw(), "problems": list(map(in_french, problems))}, status
    for problem in problems:
        tell(problem)
    return redirect(page, 303)


def revisions() -> dict[str, int]:
    """Tells open pages which games have moved. A table's is also under “round/table”, for a board that awaits it."""
    games = list_games(class_file()) if current_path().exists() else {}
    tables = {f"{game.round}/{game.table}": game.revision for game in games.values() if game.table}
    return {str(number): game.revision for number, game in games.items()} | tables


def riddles_shown(game: SavedGame[Any, Any], doubt: MarkedAnswer | None) -> dict[str, Any]:
    """Returns what a board shows of a round of riddles.

    Each game adds its `frame`, its `clock`'s address, and by seat the `pupils` to list and their `tokens`.
    """
    played = game.state.rounds[-1]
    if played.phase is not Phase.MARKING:
        return {"played": played, "seconds": game.seconds_to_solve}
    seat, marked = being_marked(played)
    riddle = as_on_its_card(played.unmarked(seat)[0], banks())
    return {
        "played": played,
        "seat": seat,
        "riddle": riddle,
        "marked": marked,
        "doubt": doubt,
        "longest": _LONGEST_ANSWER,
    }


def keep_seconds(game: SavedGame[Any, Any]) -> tuple[dict[str, int], int]:
    """Saves the timer. It is no move and has no revision, so the page says which times it has `seen`."""
    seconds = whole_number("seconds", most=LONGEST_SECONDS)
    if whole_number("revision") != game.revision or game.state.rounds[-1].phase is not Phase.SOLVING:
        abort(409)
    kept = ceil(game.seconds_to_solve)
    if game.seconds_left and str(kept) not in request.form.get("seen", "").split():
        return {"seconds": kept}, 409
    game.keep_seconds_left(seconds)
    return {"seconds": seconds}, 200


def round_step(played: Round, chance: Random) -> list[RoundMove]:
    """Reads the moves that a button of a round of riddles means. Raises `DoubtError` for an answer to review."""
    asked = request.form.get("move", "")
    if asked == "time-up":
        return [TimeUp()]
    if played.phase is Phase.MARKING:
        typed = request.form.get("typed", "").strip()
        if len(typed) > _LONGEST_ANSWER or asked not in ("answer", *Verdict):
            abort(400)
        return [mark_next_answer(played, typed, None if asked == "answer" else Verdict(asked))]
    return _with_cards(asked, played, chance) or abort(400)


def counted_tokens(row: int, name: str, most: int = 99) -> Tokens:
    """Reads the fields of the macro `token_fields`."""
    typed = {skill.value: request.form.get(f"{skill}-{row}", "").strip() or "0" for skill in Skill}
    if not all(re.fullmatch("[0-9]{1,3}", count) and int(count) <= most for count in typed.values()):
        cause = msg("The tokens of {name} are not understood.", name=name)
        raise InputError(Problem(cause, msg("Write a number from {least} to {most}.", least=0, most=most)))
    return Tokens.of(typed)


def typed_numbers(most: int) -> list[int]:
    """Reads the numbers that were copied from the cards, if any."""
    typed = request.form.get("numbers", "").strip()
    if len(typed) > _LONGEST_ANSWER or (numbers := card_numbers(typed)) is None:
        raise InputError(Problem(msg("That is not the number of a card."), msg("Write it in digits.")))
    if len(numbers) > most:
        raise InputError(Problem(msg("That is too many numbers."), msg("Write one for each card.")))
    return numbers


def _with_cards(asked: str, played: Round, chance: Random) -> list[RoundMove]:
    seat = whole_number("seat", most=len(played.seats) - 1)
    levels = played.levels_to_take(seat)
    if asked == "take":
        return dealt_cards(played, seat, typed_numbers(most=len(levels)), chance)
    return [NoPile(levels[0])] if asked == "no-pile" and levels else []
