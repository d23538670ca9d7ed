"""The entry sheet, empty then filled, and the pupils' slips."""

from dataclasses import replace
from io import BytesIO

from flask import abort, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes.marking import mark_round_sheets
from jeux.actions.report import write_report
from jeux.classroom.entry_sheets import entry_sheet
from jeux.messages import msg, plural
from jeux.problems import InputError, Problem
from jeux.web.context import class_file
from jeux.web.forms import chosen_print_options, tell, uploaded
from jeux.web.jobs import Job, start_job
from jeux.web.pages.marking.page import Slips, marked_results, show
from jeux.web.pages.stored_rounds import existing_round


def empty_sheet(number: int) -> ResponseReturnValue:
    content = BytesIO(entry_sheet(existing_round(number)))
    return send_file(content, as_attachment=True, download_name=f"manche-{number}-saisie.xlsx")


def mark(number: int) -> ResponseReturnValue:
    held = existing_round(number)
    in_order = request.form.get("riddles", "").split()
    if not set(in_order) <= set(map(str, held.riddles)):
        abort(400)
    try:
        with uploaded("file") as path:
            marking = mark_round_sheets(class_file(), number, [path], list(map(int, in_order)))
    except InputError as error:
        return show(held, list(map(_without_options, error.problems))), 422
    count = len(marking.pupils)
    tell(plural("The answers of {count} pupil are marked.", "The answers of {count} pupils are marked.", count))
    for warning in marking.warnings:
        tell(_without_options(warning))
    return redirect(url_for(".index", manche=number), 303)


def _without_options(problem: Problem) -> Problem:
    """The reader of sheets gives advice about the command's options, which this page does not have."""
    if "--riddles" not in problem.render("en"):
        return problem
    if "--riddles" in problem.cause.render("en"):
        problem = replace(problem, cause=msg("The file's questions are not those of the sheet that you chose."))
    fix = msg("Check that it is filled in for this round, and that the choice of its columns is right.")
    return replace(problem, fix=fix)


def slips(number: int) -> ResponseReturnValue:
    held, options = existing_round(number), chosen_print_options()

    def work(job: Job) -> Slips:
        results = marked_results(held)
        if not results:
            raise InputError(Problem(msg("No sheet is marked yet."), msg("Mark at least one in the grid.")))
        job.progress(msg("Laying out the slips"), 0.3)
        path = job.folder / f"manche-{number}-billets.pdf"
        return Slips(results, path, write_report(path, results, options, "fr"))

    return redirect(url_for(".index", manche=number, travail=start_job(work).name, _anchor="billets"), 303)
