"""A batch is a code that gives the same riddles fresh numbers, with each draw proved."""

from collections.abc import Collection
from dataclasses import replace

from jeux.core.cache import recall_each, remember_each
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, excerpt
from jeux.core.settings import BATCH_CODE
from jeux.riddles.bank import Riddle
from jeux.riddles.bank_files import version_of_riddle
from jeux.riddles.consistency import faults_of_draw, hint_warnings, without_stale_texts
from jeux.riddles.draws import Draw, draw_each
from jeux.riddles.loading import LoadedBank


def batch_code(typed: str) -> str:
    """Returns the code in capitals, since it is copied from a card, or refuses one that cannot be a code."""
    if not BATCH_CODE.fullmatch(typed.strip()):
        cause = msg("“{code}” cannot be a batch code.", code=excerpt(typed))
        raise InputError(
            Problem(cause, msg("Use up to 16 letters, digits and hyphens, with no accent, such as NOV-1."))
        )
    return typed.strip().upper()


def in_batch(loaded: LoadedBank, code: str | None, numbers: Collection[int] | None = None) -> LoadedBank:
    """Returns the riddles with these `numbers`, or all, as that batch has them. One with no valid draw is a problem."""
    numbers = loaded.known if numbers is None else numbers
    loaded = replace(loaded.reading(numbers), unread=())
    riddles = [riddle for riddle in loaded.bank.riddles if riddle.number in numbers]
    if not code:
        return replace(loaded, bank=replace(loaded.bank, riddles=tuple(riddles)))
    code = batch_code(code)
    names = {riddle.number: f"draw {version_of_riddle(riddle, loaded.version)} {code}" for riddle in riddles}
    kept: dict[int, Draw] = recall_each(names)
    missing = [riddle for riddle in riddles if riddle.number not in kept]
    fresh = {r.number: _checked_draw(r, draw) for r, draw in zip(missing, draw_each(missing, code), strict=True)}
    remember_each({names[number]: draw for number, draw in fresh.items() if draw.final})
    draws = [kept.get(riddle.number) or fresh[riddle.number] for riddle in riddles]
    drawn = replace(
        loaded,
        bank=replace(loaded.bank, riddles=tuple(draw.result for draw in draws if isinstance(draw.result, Riddle))),
        warnings=(*loaded.warnings, *(warning for draw in draws for warning in draw.warnings)),
        version=f"{loaded.version} {code}",
    )
    refused = {problem.riddle for problem in loaded.problems}
    problems = (draw.result for draw in draws if isinstance(draw.result, Problem))
    return drawn.with_problems([problem for problem in problems if problem.riddle not in refused])


def _checked_draw(base: Riddle, draw: Draw) -> Draw:
    """Refuses a draw whose texts disagree with its key. Taking the next would change what printed cards mean."""
    if not isinstance(draw.result, Riddle):
        return draw
    if faults := faults_of_draw(base, draw.result):
        return Draw(base.problem(faults[0].cause, faults[0].fix, faults[0].where))
    drawn = without_stale_texts(base, draw.result)
    leaks = [] if hint_warnings(base) else [base.problem(w.cause, w.fix, w.where) for w in hint_warnings(drawn)]
    return draw._replace(result=drawn, warnings=(*draw.warnings, *leaks))
