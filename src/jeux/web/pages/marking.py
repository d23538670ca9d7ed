"""The tab Corriger has the grid of verdicts, the reviews, answers that come in a file, and the pupils' slips."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes import class_code
from jeux.actions.classes.verdicts import (
    Attendance,
    VerdictChange,
    give_variants,
    give_verdicts,
    grouped_reviews,
    settle_review,
)
from jeux.actions.mark import latest_receipt, mark_and_store, put_receipt_away
from jeux.actions.printed_keys import Keys
from jeux.actions.printer import print_options
from jeux.actions.report import Slips, hardest_riddles, marked_results, write_round_slips
from jeux.actions.scans.doubts import crop_ids
from jeux.actions.sheet_keys import SheetOptions, UnsureKeysError, read_round_answers
from jeux.classroom.answer_files import entry_sheet
from jeux.classroom.names import UnsureNamesError, Whose
from jeux.classroom.resending import Resend, UnsureRowsError
from jeux.classroom.rounds import ClassRound
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, excerpt
from jeux.marking.verdicts import Verdict
from jeux.web.context import (
    banks,
    class_file,
    current_class,
    current_path,
    existing_round,
    require_round,
    round_numbers,
)
from jeux.web.forms import chosen_print_options, tell, uploaded, whole_number
from jeux.web.jobs import Job, asked_job, start_job
from jeux.web.pages.piles import scanned_round

routes = Blueprint("marking", __name__, url_prefix="/corriger")

_ABSENT = "abs"


@routes.get("")
def index() -> str:
    """Shows the round that the address names, or else the latest."""
    if request.args.get("manche"):
        return _show(existing_round(request.args.get("manche", type=int) or abort(404)))
    if numbers := round_numbers():
        return _show(existing_round(numbers[-1]))
    return render_template("marking/nothing.html", known=current_class())


@routes.get("/<int:number>/bilan")
def missed(number: int) -> str:
    """Gives the list of the riddles most missed, which the script refreshes as the grid changes."""
    return render_template("marking/missed.html", missed=hardest_riddles(marked_results(existing_round(number))))


@routes.post("/<int:number>/touches")
def save(number: int) -> ResponseReturnValue:
    """Stores the keystrokes that were typed since the last request, and answers with every sheet as it now is."""
    try:
        notes = [_note(**each) for each in json.loads(request.form["notes"])]
    except (ValueError, TypeError, RecursionError):
        abort(400)
    require_round(number)
    return {"sheets": _grid_state(give_verdicts(class_file(), number, notes))}


@routes.post("/<int:number>/revoir")
def settle(number: int) -> ResponseReturnValue:
    """Gives one verdict to all the pupils who typed the same answer."""
    is_right = bool(whole_number("is_right", most=1))
    if group := grouped_reviews(existing_round(number)).get(request.form["review"]):
        answer = group[0][1]
        riddle, typed = answer.riddle.number, excerpt(answer.typed)
        settle_review(class_file(), number, answer.case, is_right=is_right)
        tell(
            msg("Riddle {number}: “{typed}” counts as right.", number=riddle, typed=typed)
            if is_right
            else msg("Riddle {number}: “{typed}” counts as wrong.", number=riddle, typed=typed)
        )
    else:
        tell(Problem(msg("This answer was settled already."), msg("The grid shows its verdict, and can change it.")))
    return redirect(url_for(".index", manche=number), 303)


@routes.post("/<int:number>/variantes")
def variants(number: int) -> ResponseReturnValue:
    """Notes which variant each pupil had, or that they were absent, where the form says something new."""
    said = {
        sheet.pupil.id: chosen
        for sheet in existing_round(number).sheets
        if (chosen := request.form.get(f"variant-{sheet.pupil.id}"))
        not in (None, request.form.get(f"seen-{sheet.pupil.id}"))
    }
    try:
        give_variants(class_file(), number, {pupil: chosen for pupil, chosen in said.items() if chosen != _ABSENT})
        give_verdicts(class_file(), number, [Attendance(pupil, chosen == _ABSENT) for pupil, chosen in said.items()])
    except InputError as error:
        return _show(existing_round(number), variant_problems=error.problems), 422
    return redirect(url_for(".index", manche=number), 303)


@routes.get("/<int:number>/saisie.xlsx")
def empty_sheet(number: int) -> ResponseReturnValue:
    """Gives the round's entry sheet, to type answers in."""
    content = BytesIO(entry_sheet(existing_round(number)))
    return send_file(content, as_attachment=True, download_name=f"manche-{number}-saisie.xlsx")


@routes.post("/<int:number>/fichier")
def mark(number: int) -> ResponseReturnValue:
    """Marks a file in the round that it answers, which need not be the one on show unless the teacher is `sure`."""
    held, form = existing_round(number), request.form
    in_order, written, meant = form.get("riddles", "").split(), form.getlist("written"), form.getlist("meant")
    if not all(re.fullmatch("[0-9]{1,6}", each) for each in in_order) or len(written) != len(meant):
        abort(400)
    told = SheetOptions(current_path(), number if "sure" in form else None, None, banks(), list(map(int, in_order)))
    whose = Whose(dict(zip(written, meant, strict=True)))
    try:
        with uploaded("file") as path:
            try:
                marking = mark_and_store(read_round_answers([path], told), None, whose, form.get("resend", type=Resend))
            except (UnsureKeysError, UnsureNamesError, UnsureRowsError) as question:
                return render_template("marking/question.html", held=held, **_asking(question, held)), 409
    except InputError as error:
        return _show(held, list(map(_without_options, error.problems))), 422
    return redirect(url_for(".index", manche=marking.number), 303)


@routes.post("/<int:number>/fichier/lu")
def put_away(number: int) -> ResponseReturnValue:
    """Removes what the latest file changed from the top of the page."""
    put_receipt_away(class_file(), existing_round(number).number)
    return redirect(url_for(".index", manche=number), 303)


@routes.post("/<int:number>/billets")
def slips(number: int) -> ResponseReturnValue:
    """Starts the job that prints the pupils' slips."""
    held, options = existing_round(number), chosen_print_options()

    def work(job: Job) -> Slips:
        job.progress(msg("Laying out the slips"), 0.3)
        return write_round_slips(job.folder, held, options)

    return redirect(url_for(".index", manche=number, travail=start_job(work).name, _anchor="billets"), 303)


def _show(held: ClassRound, file_problems: Sequence[Problem] = (), variant_problems: Sequence[Problem] = ()) -> str:
    job, receipt = asked_job(), latest_receipt(class_file(), held.number)
    result = job and job.result
    is_its_job = result is None or (isinstance(result, Slips) and result.results == marked_results(held))
    return render_template(
        "marking/index.html",
        held=held,
        scanned=scanned_round(held),
        crops=crop_ids(class_file(), held.number),
        numbers=round_numbers(),
        sheets=_grid_state(held),
        reviews=grouped_reviews(held),
        missed=hardest_riddles(marked_results(held)),
        job=job if is_its_job else None,
        paper=print_options().paper,
        file_problems=file_problems,
        variant_problems=variant_problems,
        receipt=receipt and replace(receipt, warnings=tuple(map(_without_options, receipt.warnings))),
    )


def _without_options(problem: Problem) -> Problem:
    """Rewords a problem whose advice is about the command's options, which this page does not have."""
    if "--riddles" not in problem.render("en"):
        return problem
    if "--riddles" in problem.cause.render("en"):
        problem = replace(problem, cause=msg("The file's questions are not those of the sheet that you chose."))
    fix = msg("Check that it is filled in for this round, and that the choice of its columns is right.")
    return replace(problem, fix=fix)


def _grid_state(held: ClassRound) -> dict[int, dict[str, object]]:
    """Returns what the grid's script shows, by pupil."""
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


def _note(
    pupil: Any, riddle: Any = None, verdict: Any = "", seen: Any = "", absent: Any = None, hand: Any = None
) -> VerdictChange | Attendance:
    if type(pupil) is int and isinstance(absent, bool):
        return Attendance(pupil, absent)
    if type(pupil) is int and type(riddle) is int:
        return VerdictChange(
            pupil, riddle, Verdict(verdict) if verdict else None, Verdict(seen) if seen else None, hand
        )
    raise TypeError


def _asking(question: InputError, held: ClassRound) -> dict[str, object]:
    """Returns what the template needs for each kind of question. The round on show can always be chosen."""
    if isinstance(question, UnsureKeysError):
        shown = Keys.of_round(class_file(), held)
        choices = {
            url_for(".mark", number=keys.round.number, classe=class_code(keys.file.path)): words
            for keys, words in question.candidates.items()
            if keys.round and keys.file
        }
        choices.setdefault(url_for(".mark", number=held.number), shown.name)
        cards = [words for keys, words in list(question.candidates.items())[:1] if not keys.round]
        return {"cause": question.cause, "others": question.problems[1:], "rounds": choices, "cards": cards}
    if isinstance(question, UnsureNamesError):
        return {"names": question.names, "pupils": question.pupils}
    assert isinstance(question, UnsureRowsError)
    return {"causes": question.causes}
