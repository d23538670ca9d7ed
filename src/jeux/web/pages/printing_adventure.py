"""Imprimer: the adventure's board, pieces and papers."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from jeux.actions.adventure.build import build_adventure
from jeux.actions.printer import print_options
from jeux.actions.quests import available_quests
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.web.forms import chosen_print_options
from jeux.web.jobs import asked_job, start_job
from jeux.web.pages.printing import remembering_paper

routes = Blueprint("printing_adventure", __name__, url_prefix="/imprimer/aventure")


@routes.get("")
def show() -> str:
    job = asked_job()
    return _page(MultiDict(job.form if job else {}), job=job)


@routes.post("")
def build() -> ResponseReturnValue:
    shelf, options = available_quests(), chosen_print_options()
    try:
        if not (files := [shelf.take(key).file for key in request.form.getlist("quest")]):
            raise InputError(Problem(msg("No quest is chosen."), msg("Tick those to print.")))
    except InputError as error:
        return _page(request.form, problems=error.problems), 422
    job = start_job(lambda job: remembering_paper(build_adventure(job.folder, options, files, job.progress), options))
    return redirect(url_for(".show", travail=job.name), 303)


def _page(form: MultiDict[str, str], **shown: object) -> str:
    """At first, the shipped quests are ticked."""
    shelf = available_quests()
    return render_template(
        "printing/adventure.html",
        form=form,
        shelf=shelf,
        chosen=form.getlist("quest") if form else list(filter(str.isdecimal, shelf.quests)),
        paper=print_options().paper,
        **{"job": None, "problems": (), **shown},
    )
