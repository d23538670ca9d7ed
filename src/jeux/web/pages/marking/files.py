"""The entry sheet, empty then filled, and the pupils' slips."""

import re
from io import BytesIO
from pathlib import Path

from flask import abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes.addresses import class_code
from jeux.actions.classes.marking import mark_round_answers, put_receipt_away
from jeux.actions.keys import Answers, Keys, Told, UnsureKeysError, read_answers
from jeux.actions.report import write_report
from jeux.classroom.answer_files import entry_sheet
from jeux.classroom.names import UnsureNamesError, Whose
from jeux.classroom.resending import Resend, UnsureRowsError
from jeux.classroom.rounds import ClassRound
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.web.context import banks, class_file, current_path
from jeux.web.forms import chosen_print_options, uploaded
from jeux.web.jobs import Job, start_job
from jeux.web.pages.marking.page import Slips, marked_results, show, without_options
from jeux.web.pages.stored_rounds import existing_round


def empty_sheet(number: int) -> ResponseReturnValue:
    content = BytesIO(entry_sheet(existing_round(number)))
    return send_file(content, as_attachment=True, download_name=f"manche-{number}-saisie.xlsx")


def mark(number: int) -> ResponseReturnValue:
    """The page's round is only the one on show: the file goes to the round that it answers, unless she is `sure`."""
    held, form = existing_round(number), request.form
    in_order, written, meant = form.get("riddles", "").split(), form.getlist("written"), form.getlist("meant")
    if not all(re.fullmatch("[0-9]{1,6}", each) for each in in_order) or len(written) != len(meant):
        abort(400)
    told = Told(current_path(), number if "sure" in form else None, None, banks(), list(map(int, in_order)))
    whose = Whose(dict(zip(written, meant, strict=True)))
    question: InputError | None = None
    try:
        with uploaded("file") as path:
            try:
                marking = mark_round_answers(_of_a_round(path, told), whose, form.get("resend", type=Resend))
                return redirect(url_for(".index", manche=marking.round.number), 303)
            except (UnsureKeysError, UnsureNamesError, UnsureRowsError) as error:
                question = error
    except InputError as error:
        return show(held, list(map(without_options, error.problems))), 422
    return render_template("marking/question.html", held=held, **_asking(question, held)), 409


def _of_a_round(path: Path, told: Told) -> Answers:
    answers = read_answers([path], told)
    if not answers.keys.round:
        cause = msg("As far as can be told, this file answers {keys}, and no round.", keys=answers.keys.name)
        raise UnsureKeysError(cause, {answers.keys: answers.keys.name})
    return answers


def _asking(question: InputError, held: ClassRound) -> dict[str, object]:
    """What the template needs for each kind of question. The round on show can always be chosen."""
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


def put_away(number: int) -> ResponseReturnValue:
    put_receipt_away(class_file(), existing_round(number).number)
    return redirect(url_for(".index", manche=number), 303)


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
