"""The page Écrire has a form for a riddle, with its card and its proof, and lists the teacher's own riddles."""

from base64 import b64encode
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug.wrappers import Response

from jeux.actions import writing
from jeux.actions.banks import own_bank_folder, set_aside_folder
from jeux.actions.writing import OwnFile, UnusableRiddleError
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, StaleError
from jeux.core.strands import STRANDS
from jeux.riddles.form import RiddleForm
from jeux.web import context
from jeux.web.forms import in_french, tell, whole_number
from jeux.web.jobs import job_queue

routes = Blueprint("writing", __name__, url_prefix="/ecrire")


@routes.get("")
def index() -> str:
    """Shows an empty form, and the teacher's riddles."""
    return _page(RiddleForm())


@routes.get("/<slug>")
def edit(slug: str) -> str:
    """Shows a riddle in the form or, if a form cannot hold its file, says how to edit that by hand."""
    file = writing.own_file(slug) or abort(404)
    if not file.form:
        return render_template("writing/by_hand.html", file=file, **_listed())
    return _page(file.form, slug, file)


@routes.post("")
def add() -> Response | tuple[str, int]:
    """Saves the form as a new riddle."""
    banks = context.banks()
    return _save(lambda form: writing.add_riddle(form, banks))


@routes.post("/<slug>")
def replace(slug: str) -> Response | tuple[str, int]:
    """Saves the form in place of that riddle."""
    seen = _seen()
    return _save(lambda form: writing.replace_riddle(slug, seen, form), slug)


@routes.post("/<slug>/retirer")
def remove(slug: str) -> Response:
    """Sets a riddle aside, unless it has changed since its page was shown."""
    try:
        if moved := writing.set_aside(slug, _seen()):
            tell(msg("“{name}” is removed. It is kept in {folder}.", name=moved.name, folder=str(moved.parent)))
    except StaleError:
        tell(Problem(msg("This riddle was changed meanwhile, so it is not removed."), msg("Look at it again first.")))
    return redirect(url_for(".index"), 303)


@routes.post("/apercu")
def preview() -> dict[str, Any]:
    """Sends the card, the proof's status and the faults of a form that is being typed."""
    form, number = RiddleForm.of(request.form), whole_number("number", 1, 99_999)
    previewed = job_queue().do(lambda: writing.preview_riddle(form, number))
    return {
        "card": f"data:image/png;base64,{b64encode(previewed.card).decode()}",
        "text": previewed.riddle.text,
        "proof": previewed.status or "unfinished",
        "disproof": in_french(previewed.disproof or ""),
        "faults": {field: list(map(in_french, said)) for field, said in previewed.faults.items()},
        "warnings": {field: list(map(in_french, said)) for field, said in previewed.warnings.items()},
    }


def _seen() -> str:
    """Returns the version of the file that the page showed or, if the teacher chose to replace it, a later one."""
    return request.form.get("instead_of") or request.form.get("seen", "")


def _save(keep: Callable[[RiddleForm], OwnFile], slug: str | None = None) -> Response | tuple[str, int]:
    form = RiddleForm.of(request.form)
    try:
        file = job_queue().do(lambda: keep(form))
    except UnusableRiddleError as error:
        return _sent_back(form, slug, faults=error.previewed.faults), 422
    except InputError as error:
        return _sent_back(form, slug, problems=error.problems), 422
    except StaleError:
        return _sent_back(form, slug, is_stale=True), 409
    tell(msg("Riddle {number} is saved. The other pages use it from now on.", number=file.number))
    return redirect(url_for(".index"), 303)


def _sent_back(form: RiddleForm, slug: str | None, **why: Any) -> str:
    return _page(form, slug, writing.own_file(slug) if slug else None, seen=_seen(), is_unsaved=True, **why)


def _page(form: RiddleForm, slug: str | None = None, file: OwnFile | None = None, **state: Any) -> str:
    usual = {"faults": {}, "problems": (), "is_stale": False, "is_unsaved": False, "seen": file.version if file else ""}
    return render_template(
        "writing/index.html",
        form=asdict(form),
        slug=slug,
        file=file,
        number=file.number if file and file.form else writing.next_number(context.banks()),
        strands=STRANDS,
        **usual | state,
        **_listed(),
    )


def _listed() -> dict[str, Any]:
    return {"own_files": writing.own_files(context.banks()), "folder": own_bank_folder(), "aside": set_aside_folder()}
