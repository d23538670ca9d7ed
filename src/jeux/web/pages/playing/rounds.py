"""The projected pages of a class's round: its timer, its key, and the scores of the combats played on paper."""

from collections.abc import Mapping

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.play.tables import enter_scores, table_winners
from jeux.classroom.rounds import ClassRound
from jeux.core.messages import msg
from jeux.core.problems import Problem
from jeux.games.round import ROUND_SECONDS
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
    """Enters the scores that were changed on the page. Each comes with the one that the page had shown."""
    form, pupils = request.form, [sheet.pupil.id for sheet in round_or_404(number).sheets]
    sent = {pupil: form[f"score-{pupil}"].strip() for pupil in pupils if f"score-{pupil}" in form}
    typed = {pupil: text for pupil, text in sent.items() if text != form.get(f"seen-{pupil}", "")}
    entered = enter_scores(class_file(), number, typed, {pupil: form.get(f"seen-{pupil}", type=int) for pupil in typed})
    refused, faults = {pupil: typed[pupil] for pupil in entered.refused}, {**entered.refused, **entered.stale}
    held, status = round_or_404(number), 409 if entered.stale else 422 if faults else 200
    if request.accept_mimetypes.best == "application/json":
        news = {"replaced": entered.replaced and in_french(entered.replaced), "change": entered.change}
        return {"sheets": _scores(held, refused), "problems": list(map(in_french, faults.values())), **news}, status
    if entered.saved:
        tell(entered.replaced or msg("The scores are saved."), undo=entered.change if entered.replaced else None)
    return (_tables_page(held, refused, faults), status) if faults else redirect(url_for(".tables", number=number), 303)


def _scores(held: ClassRound, refused: Mapping[int, str]) -> dict[int, dict[str, object]]:
    """Gives the page's script what is stored for each pupil."""
    winners, scores = table_winners(held), {sheet.pupil.id: sheet.score for sheet in held.sheets}
    return {
        pupil: {"score": "" if score is None else str(score), "wins": pupil in winners, "is_refused": pupil in refused}
        for pupil, score in scores.items()
    }


def _tables_page(held: ClassRound, typed: Mapping[int, str], faults: Mapping[int, Problem]) -> str:
    return render_template("playing/tables.html", held=held, typed=typed, faults=faults, winners=table_winners(held))
