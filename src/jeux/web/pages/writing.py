"""The page Écrire has a form for a riddle, with its card and its proof, and lists the teacher's own riddles."""

from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from io import BytesIO
from statistics import mode
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from werkzeug.wrappers import Response

from jeux.actions import exchange, own_bank, writing
from jeux.actions.banks import own_bank_folder, set_aside_folder
from jeux.actions.classes import class_code
from jeux.actions.classes.pupils import class_pupils
from jeux.actions.own_bank import OwnFile
from jeux.actions.writing import UnusableRiddleError
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, StaleError
from jeux.core.strands import STRANDS
from jeux.riddles.form import RiddleForm, form_of, has_pictured_choices
from jeux.riddles.topics import all_topics
from jeux.web import context
from jeux.web.forms import in_french, tell, uploaded, whole_number
from jeux.web.jobs import job_queue

routes = Blueprint("writing", __name__, url_prefix="/ecrire")


@routes.get("")
def index() -> str:
    """Shows an empty form at the level of most of her pupils, and the teacher's riddles."""
    levels = _pupils_levels(request.args.get(context.CLASS) or request.cookies.get(context.CLASS)) or _pupils_levels()
    return _page(RiddleForm(level=str(mode(levels))) if levels else RiddleForm())


@routes.get("/chercher")
def search() -> str:
    """Finds shipped riddles to start from, by their number or their words."""
    words = request.args.get("mots", "").strip()
    return render_template(
        "writing/search.html", words=words, found=writing.find_riddles(words), most=writing.MOST_FOUND
    )


@routes.get("/copie/<int:number>")
def copy(number: int) -> str:
    """Shows a copy of that riddle in the form. It is a new one once it is saved."""
    entry, _ = own_bank.find_entry(number, context.banks()) or abort(404)
    return _page(form_of(entry))


@routes.get("/<slug>")
def edit(slug: str) -> str:
    """Shows a riddle in the form or, if a form cannot hold its file, says how to edit that by hand."""
    file = own_bank.own_file(slug) or abort(404)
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
        if own_bank.set_aside(slug, _seen()):
            tell(msg("It is removed. You can restore it at the foot of this page."))
    except StaleError:
        tell(Problem(msg("This riddle was changed meanwhile, so it is not removed."), msg("Look at it again first.")))
    return redirect(url_for(".index"), 303)


@routes.post("/<slug>/retablir")
def restore(slug: str) -> Response:
    """Puts a removed riddle back in her bank."""
    if file := own_bank.put_back(slug, context.banks()):
        tell(msg("Riddle {number} is restored.", number=file.number) if file.number else msg("The file is restored."))
    return redirect(url_for(".index"), 303)


@routes.post("/envoyer")
def send() -> Response:
    """Sends the file of the ticked riddles, to be saved."""
    try:
        if not (numbers := request.form.getlist("riddle", type=int)):
            raise InputError(Problem(msg("No riddle is ticked."), msg("Tick those to send.")))
        parcel = exchange.pack_riddles(numbers)
    except InputError as error:
        return _back_with(error)
    return send_file(BytesIO(parcel.content), "application/octet-stream", True, exchange.USUAL_NAME)


@routes.post("/recevoir")
def receive() -> Response:
    """Adds the riddles of a colleague's file to hers."""
    request.max_content_length, banks = exchange.MAX_BYTES + 2**16, context.banks()
    try:
        with uploaded("file") as path:
            received = job_queue().do(lambda: exchange.receive_riddles(path, banks))
    except InputError as error:
        return _back_with(error)
    tell(" ".join(map(in_french, received.summary())))
    return redirect(url_for(".index"), 303)


@routes.post("/image")
def picture() -> dict[str, str]:
    """Sends a picture back as a riddle would store it. The form holds it until the riddle is saved."""
    request.max_content_length = writing.MAX_PHOTO_BYTES
    with uploaded("file") as path:
        return {"photo": writing.prepare_picture(path)}


@routes.post("/apercu")
def preview() -> dict[str, Any]:
    """Sends the card, the proof's status and the faults of a form that is being typed."""
    form, number = RiddleForm.of(request.form), whole_number("number", 1, 99_999)
    banks = context.banks()
    previewed = job_queue().do(lambda: writing.preview_riddle(form, number, banks))
    return {
        "card": _address(previewed.card),
        "text": previewed.riddle.text,
        "proof": previewed.status or "unfinished",
        "disproof": in_french(previewed.disproof or ""),
        "faults": {field: list(map(in_french, said)) for field, said in previewed.faults.items()},
        "warnings": {field: list(map(in_french, said)) for field, said in previewed.warnings.items()},
        "questions": [
            {"at": at, "about": about, "options": [(in_french(label), text) for label, text in doubt.options]}
            for at, about, doubt in previewed.questions
        ],
        "draws": [
            {
                "card": _address(card),
                "text": draw.text,
                "answer": str(draw.answer),
                "hint": draw.hint,
                "explanation": draw.explanation,
            }
            for draw, card in previewed.draws
        ],
        "needsALook": previewed.needs_a_look,
    }


def _address(png: bytes) -> str:
    return f"data:image/png;base64,{b64encode(png).decode()}"


def _back_with(error: InputError) -> Response:
    for problem in error.problems[:10]:
        tell(problem)
    return redirect(url_for(".index"), 303)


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
    if (levels := _pupils_levels()) and form.level not in map(str, levels):
        cause = msg("None of your pupils is at level {level}, which is this riddle's.", level=form.level)
        tell(Problem(cause, msg("Change its level for it to come first in their rounds.")))
    return redirect(url_for(".index"), 303)


def _pupils_levels(code: str | None = None) -> list[int]:
    """Returns the level of each pupil of the class that has this code, or else of every class."""
    levels: list[int] = []
    for each in context.every_class().known:
        if code in (None, class_code(each.path)):
            with suppress(InputError):  # a damaged class says so on its own page
                levels += (pupil.level for pupil in class_pupils(each.file))
    return levels


def _sent_back(form: RiddleForm, slug: str | None, **why: Any) -> str:
    return _page(form, slug, own_bank.own_file(slug) if slug else None, seen=_seen(), is_unsaved=True, **why)


def _page(form: RiddleForm, slug: str | None = None, file: OwnFile | None = None, **state: Any) -> str:
    usual = {"faults": {}, "problems": (), "is_stale": False, "is_unsaved": False, "seen": file.version if file else ""}
    base, _ = writing.origin_of(form, context.banks()) or ({}, None)
    return render_template(
        "writing/index.html",
        base=base,
        has_pictured_choices=has_pictured_choices(base),
        topics=all_topics(),
        most_photo_bytes=writing.MAX_PHOTO_BYTES,
        form=asdict(form),
        slug=slug,
        file=file,
        number=file.number if file and file.form else own_bank.next_number(context.banks()),
        strands=STRANDS,
        **usual | state,
        **_listed(),
    )


def _listed() -> dict[str, Any]:
    return {
        "own_files": own_bank.own_files(context.banks()),
        "removed": own_bank.files_in(set_aside_folder()),
        "folder": own_bank_folder(),
        "most_bytes": exchange.MAX_BYTES,
    }
