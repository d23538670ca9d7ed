"""Écrire: a form for a riddle, its card and its proof; and the teacher's own riddles."""

from base64 import b64encode
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug.wrappers import Response

from jeux.actions.own_bank import own_bank_folder, set_aside_folder
from jeux.actions.writing import shelf
from jeux.actions.writing.form import RiddleForm
from jeux.actions.writing.shelf import OwnFile, UnfitError
from jeux.actions.writing.trial import try_riddle
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, StaleError
from jeux.core.strands import STRANDS
from jeux.printing.pictures import has_picture
from jeux.web import context
from jeux.web.forms import whole_number
from jeux.web.jobs import workshop
from jeux.web.notices import in_french, tell

routes = Blueprint("writing", __name__, url_prefix="/ecrire")
routes.add_app_template_test(has_picture, "drawable")


@routes.get("")
def index() -> str:
    return _page(RiddleForm())


@routes.get("/<key>")
def edit(key: str) -> str:
    file = shelf.own_file(key) or abort(404)
    if not file.form:
        return render_template("writing/by_hand.html", file=file, **_shelf())
    return _page(file.form, key, file)


@routes.post("")
def add() -> Response | tuple[str, int]:
    banks = context.banks()
    return _save(lambda form: shelf.add_riddle(form, banks))


@routes.post("/<key>")
def replace(key: str) -> Response | tuple[str, int]:
    seen = _seen()
    return _save(lambda form: shelf.replace_riddle(key, seen, form), key)


@routes.post("/<key>/retirer")
def remove(key: str) -> Response:
    try:
        if moved := shelf.set_aside(key, _seen()):
            tell(msg("“{name}” is removed. It is kept in {folder}.", name=moved.name, folder=str(moved.parent)))
    except StaleError:
        tell(Problem(msg("This riddle was changed meanwhile, so it is not removed."), msg("Look at it again first.")))
    return redirect(url_for(".index"), 303)


@routes.post("/apercu")
def preview() -> dict[str, Any]:
    form, number = RiddleForm.of(request.form), whole_number("number", 1, 99_999)
    trial = workshop().do(lambda: try_riddle(form, number))
    return {
        "card": f"data:image/png;base64,{b64encode(trial.card).decode()}",
        "text": trial.riddle.text,
        "proof": trial.status or "unfinished",
        "verdict": in_french(trial.verdict or ""),
        "faults": {field: list(map(in_french, said)) for field, said in trial.faults.items()},
        "warnings": {field: list(map(in_french, said)) for field, said in trial.warnings.items()},
    }


def _seen() -> str:
    """The version of the file that the page showed or, if the teacher has chosen to replace it, a later one."""
    return request.form.get("instead_of") or request.form.get("seen", "")


def _save(keep: Callable[[RiddleForm], OwnFile], key: str | None = None) -> Response | tuple[str, int]:
    form = RiddleForm.of(request.form)
    try:
        file = workshop().do(lambda: keep(form))
    except UnfitError as error:
        return _sent_back(form, key, faults=error.trial.faults), 422
    except InputError as error:
        return _sent_back(form, key, problems=error.problems), 422
    except StaleError:
        return _sent_back(form, key, is_stale=True), 409
    tell(msg("Riddle {number} is saved. The other pages use it from now on.", number=file.number))
    return redirect(url_for(".index"), 303)


def _sent_back(form: RiddleForm, key: str | None, **why: Any) -> str:
    return _page(form, key, shelf.own_file(key) if key else None, seen=_seen(), is_unsaved=True, **why)


def _page(form: RiddleForm, key: str | None = None, file: OwnFile | None = None, **state: Any) -> str:
    usual = {"faults": {}, "problems": (), "is_stale": False, "is_unsaved": False, "seen": file.version if file else ""}
    return render_template(
        "writing/index.html",
        form=asdict(form),
        key=key,
        file=file,
        number=file.number if file and file.form else shelf.next_number(context.banks()),
        strands=STRANDS,
        **usual | state,
        **_shelf(),
    )


def _shelf() -> dict[str, Any]:
    return {"shelf": shelf.shelf(context.banks()), "folder": own_bank_folder(), "aside": set_aside_folder()}
