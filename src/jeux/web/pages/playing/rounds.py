"""A class's round: its timer, its key, and the scores of the combats that were played on paper."""

import re
from collections.abc import Mapping

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes.verdicts import give_scores, impossible_score
from jeux.classroom.rounds import ClassRound, Sheet
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import Problem, StaleError
from jeux.games.round import ROUND_SECONDS
from jeux.games.tokens.combat import winning_score
from jeux.web.context import class_file
from jeux.web.notices import in_french, tell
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
    """Saves each score that was changed on the page, unless it is impossible or another has come meanwhile."""
    held = round_or_404(number)
    sheets = {sheet.pupil.id: sheet for sheet in held.sheets}
    seen = {pupil: request.form.get(f"seen-{pupil}", type=int) for pupil in sheets}
    sent = {pupil: request.form[f"score-{pupil}"].strip() for pupil in sheets if f"score-{pupil}" in request.form}
    typed = {pupil: text for pupil, text in sent.items() if text != request.form.get(f"seen-{pupil}", "")}
    faults = {pupil: fault for pupil, text in typed.items() if (fault := _fault(held, sheets[pupil], text))}
    wanted = {pupil: int(text) if text else None for pupil, text in typed.items() if pupil not in faults}
    stale = {pupil for pupil, score in wanted.items() if sheets[pupil].score not in (seen[pupil], score)}
    scores = {pupil: score for pupil, score in wanted.items() if pupil not in stale}
    replaced = _replaced({sheets[pupil].pupil.name: (sheets[pupil].score, score) for pupil, score in scores.items()})
    try:
        change = give_scores(class_file(), number, scores, seen=seen, one_by_one=not replaced)
    except StaleError:
        return save_scores(number)  # it came this very moment, and is seen this time
    refused = {pupil: typed[pupil] for pupil in faults}
    faults |= {pupil: _changed(sheets[pupil]) for pupil in stale}
    held, status = round_or_404(number), 409 if stale else 422 if faults else 200
    if request.accept_mimetypes.best == "application/json":
        news = {"replaced": replaced and in_french(replaced), "change": change}
        return {"sheets": _scores(held, refused), "problems": list(map(in_french, faults.values())), **news}, status
    if scores:
        tell(replaced or msg("The scores are saved."), undo=change if replaced else None)
    return (_tables_page(held, refused, faults), status) if faults else redirect(url_for(".tables", number=number), 303)


def _replaced(scores: Mapping[str, tuple[int | None, int | None]]) -> Message | None:
    """Names the scores that take the place of another. `scores` has each pupil's old one and new one."""
    listed = tuple(
        f"{name} ({old} → {'…' if new is None else new})"
        for name, (old, new) in scores.items()
        if old not in (None, new)
    )
    said = plural("A score is replaced: {scores}.", "Scores are replaced: {scores}.", len(listed), scores=listed)
    return said if listed else None


def _fault(held: ClassRound, sheet: Sheet, typed: str) -> Problem | None:
    if re.fullmatch("[0-9]{0,6}", typed):
        return impossible_score(held, sheet, int(typed or 0))
    return Problem(msg("The score of {name} is not a number.", name=sheet.pupil.name), msg("Write it in digits."))


def _changed(sheet: Sheet) -> Problem:
    cause = msg("The score of {name} was changed in another window.", name=sheet.pupil.name)
    return Problem(cause, msg("Check it, then save again."))


def _winners(held: ClassRound) -> set[int]:
    best = {table: winning_score([sheet.score for sheet in sheets]) for table, sheets in held.tables.items()}
    seated = ((sheet, best[table]) for table, sheets in held.tables.items() for sheet in sheets)
    return {sheet.pupil.id for sheet, score in seated if score and sheet.score == score}


def _scores(held: ClassRound, refused: Mapping[int, str]) -> dict[int, dict[str, object]]:
    """Gives the page's script what is stored for each pupil."""
    winners, scores = _winners(held), {sheet.pupil.id: sheet.score for sheet in held.sheets}
    return {
        pupil: {"score": "" if score is None else str(score), "wins": pupil in winners, "is_refused": pupil in refused}
        for pupil, score in scores.items()
    }


def _tables_page(held: ClassRound, typed: Mapping[int, str], faults: Mapping[int, Problem]) -> str:
    return render_template("playing/tables.html", held=held, typed=typed, faults=faults, winners=_winners(held))
