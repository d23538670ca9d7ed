"""A class's round: its timer, its key, and the scores of the combats that were played on paper."""

import re
from collections.abc import Mapping

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes.verdicts import give_scores, impossible_score
from jeux.classroom.model import ClassRound, Sheet
from jeux.game.combat import winning_score
from jeux.messages import msg
from jeux.problems import Problem, StaleError
from jeux.table.deadline import ROUND_SECONDS
from jeux.web.context import class_file
from jeux.web.forms import tell
from jeux.web.pages.stored_rounds import round_or_404

routes = Blueprint("rounds", __name__)


@routes.get("/minuteur")
@routes.get("/manches/<int:number>/minuteur")
def timer(number: int | None = None) -> str:
    held = None if number is None else round_or_404(number)
    return render_template("playing/timer.html", held=held, seconds=ROUND_SECONDS)


@routes.get("/manches/<int:number>/reponses")
def key(number: int) -> str:
    return render_template("playing/key.html", held=round_or_404(number))


@routes.get("/manches/<int:number>/tables")
def tables(number: int) -> str:
    return _tables_page(round_or_404(number), {}, {})


@routes.post("/manches/<int:number>/tables")
def save_scores(number: int) -> ResponseReturnValue:
    """Only the scores that were changed on the page, so that those that came meanwhile stay."""
    held = round_or_404(number)
    sheets = {sheet.pupil.id: sheet for sheet in held.sheets}
    seen = {pupil: request.form.get(f"seen-{pupil}", type=int) for pupil in sheets}
    sent = {pupil: request.form[f"score-{pupil}"].strip() for pupil in sheets if f"score-{pupil}" in request.form}
    typed = {pupil: text for pupil, text in sent.items() if text != request.form.get(f"seen-{pupil}", "")}
    faults = {pupil: fault for pupil, text in typed.items() if (fault := _fault(held, sheets[pupil], text))}
    scores = {pupil: int(text) if text else None for pupil, text in typed.items() if pupil not in faults}
    if stale := [pupil for pupil, score in scores.items() if sheets[pupil].score not in (seen[pupil], score)]:
        kept = {pupil: text for pupil, text in typed.items() if pupil not in stale}
        return _tables_page(held, kept, faults | {pupil: _changed(sheets[pupil]) for pupil in stale}), 409
    if faults:
        return _tables_page(held, typed, faults), 422
    try:
        give_scores(class_file(), number, scores, seen=seen)
    except StaleError:
        return save_scores(number)  # it came this very moment, and is seen this time
    tell(msg("The scores are saved."))
    return redirect(url_for(".tables", number=number), 303)


def _fault(held: ClassRound, sheet: Sheet, typed: str) -> Problem | None:
    if re.fullmatch("[0-9]{0,6}", typed):
        return impossible_score(held, sheet, int(typed or 0))
    return Problem(msg("The score of {name} is not a number.", name=sheet.pupil.name), msg("Write it in digits."))


def _changed(sheet: Sheet) -> Problem:
    cause = msg("The score of {name} was changed in another window.", name=sheet.pupil.name)
    return Problem(cause, msg("Check it, then save again."))


def _tables_page(held: ClassRound, typed: Mapping[int, str], faults: Mapping[int, Problem]) -> str:
    best = {table: winning_score([sheet.score for sheet in sheets]) for table, sheets in held.tables.items()}
    return render_template("playing/tables.html", held=held, typed=typed, faults=faults, best=best)
