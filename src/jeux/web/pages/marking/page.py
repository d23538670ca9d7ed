"""What the tab shows."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from flask import Blueprint, abort, render_template, request

from jeux.actions.classes.marking import latest_receipt
from jeux.actions.printer import print_options
from jeux.classroom.rounds import ClassRound, Sheet
from jeux.core.cache import hash_of
from jeux.core.messages import msg
from jeux.core.problems import Problem
from jeux.marking.results import MarkedAnswer, Missed, PupilResult, most_missed
from jeux.web.context import class_file, current_class
from jeux.web.jobs import asked_job
from jeux.web.pages.stored_rounds import existing_round, round_numbers

_MOST_MISSED = 5

routes = Blueprint("marking", __name__, url_prefix="/corriger")


@dataclass(frozen=True)
class Slips:
    """What a job of this tab gives. They are offered only while `results` are the round's."""

    results: Sequence[PupilResult]
    path: Path
    warnings: Sequence[Problem]


@routes.get("")
def index() -> str:
    if request.args.get("manche"):
        return show(existing_round(request.args.get("manche", type=int) or abort(404)))
    if numbers := round_numbers():
        return show(existing_round(numbers[-1]))
    return render_template("marking/nothing.html", known=current_class())


@routes.get("/<int:number>/bilan")
def missed(number: int) -> str:
    return render_template("marking/missed.html", missed=_missed(existing_round(number)))


def show(held: ClassRound, file_problems: Sequence[Problem] = ()) -> str:
    job, receipt = asked_job(), latest_receipt(class_file(), held.number)
    result = job and job.result
    is_its_job = result is None or (isinstance(result, Slips) and result.results == marked_results(held))
    return render_template(
        "marking/index.html",
        held=held,
        numbers=round_numbers(),
        sheets=grid_state(held),
        reviews=grouped_reviews(held),
        missed=_missed(held),
        job=job if is_its_job else None,
        paper=print_options().paper,
        file_problems=file_problems,
        receipt=receipt and replace(receipt, warnings=tuple(map(without_options, receipt.warnings))),
    )


def without_options(problem: Problem) -> Problem:
    """The reader of sheets gives advice about the command's options, which this page does not have."""
    if "--riddles" not in problem.render("en"):
        return problem
    if "--riddles" in problem.cause.render("en"):
        problem = replace(problem, cause=msg("The file's questions are not those of the sheet that you chose."))
    fix = msg("Check that it is filled in for this round, and that the choice of its columns is right.")
    return replace(problem, fix=fix)


def grid_state(held: ClassRound) -> dict[int, dict[str, object]]:
    """By pupil, what the grid's script shows."""
    return {
        sheet.pupil.id: {
            "absent": sheet.pupil.absent,
            "verdicts": {riddle: answer.verdict for riddle, answer in sheet.answers.items()},
            "score": sheet.result.score,
            "given": sheet.result.given,
            "bonus": sheet.result.bonus_right,
            "tokens": sheet.result.tokens.by_skill(),
        }
        for sheet in held.sheets
    }


def grouped_reviews(held: ClassRound) -> dict[str, list[tuple[Sheet, MarkedAnswer]]]:
    """Those who typed the same thing, under a key that a form gives back unchanged, as it would not a line break."""
    groups = defaultdict(list)
    for sheet, answer in sorted(held.reviews, key=lambda review: review[1].riddle.number):
        groups[hash_of(ascii((answer.riddle.number, answer.typed)))[:16]].append((sheet, answer))
    return dict(groups)


def marked_results(held: ClassRound) -> list[PupilResult]:
    return [sheet.result for sheet in held.present if sheet.result.answers]


def _missed(held: ClassRound) -> list[Missed]:
    return most_missed(marked_results(held))[:_MOST_MISSED]
