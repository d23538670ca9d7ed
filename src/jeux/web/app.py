"""This module puts the Flask application together: its pages, what their templates may use, and its refusals."""

import secrets
from collections.abc import Sequence
from datetime import date, datetime
from pathlib import Path

from flask import Flask, Response, g, render_template, request
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from jeux.actions.classes import class_code, find_class_path, said_before_erasing
from jeux.core.disk import describe_failure
from jeux.core.folders import shipped
from jeux.core.french import long_date, with_de
from jeux.core.messages import msg
from jeux.core.problems import STALE, InputError, Problem, StaleError
from jeux.core.skills import Skill
from jeux.printing import palette
from jeux.web import art, context, drops, jobs, pages
from jeux.web.forms import MAX_UPLOAD_BYTES, SessionsInMemory, in_french, take_notices
from jeux.web.pages import (
    backups,
    class_lists,
    classes,
    composer,
    crops,
    marking,
    piles,
    playing,
    printing,
    progress,
    rounds,
    writing,
)
from jeux.web.server import HEADERS, Guard

_GO_BACK = msg("Go back to the previous page.")
_REFUSALS = {
    404: Problem(msg("This page does not exist, or no longer does."), msg("Choose one of the tabs above.")),
    409: STALE,
    500: Problem(msg("The program has met a fault of its own."), msg("What was saved is safe. Try again.")),
}


def create_app(class_name: str | Path | None = None, banks: Sequence[str | Path] = ()) -> Flask:
    """Puts the pages together. `class_name` is the class that is shown first. The teacher's own bank joins `banks`."""
    folder = shipped("templates") / "web"
    app = Flask(__name__, template_folder=folder, static_folder=folder / "static")
    app.config.update(
        CLASS_FILE=find_class_path(class_name).absolute() if class_name else None,
        BANKS=tuple(banks),
        MAX_CONTENT_LENGTH=MAX_UPLOAD_BYTES,
        MAX_FORM_MEMORY_SIZE=MAX_UPLOAD_BYTES,
    )
    app.wsgi_app = Guard(app.wsgi_app)  # type: ignore[method-assign, assignment]
    app.session_interface = SessionsInMemory()
    app.extensions["jobs"] = jobs.JobQueue()
    app.extensions["drops"] = drops.Drops()
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(french=in_french, de=with_de, day=_day, moment=_moment)
    app.jinja_env.globals.update(
        palette=palette,
        Skill=Skill,
        MAX_UPLOAD_BYTES=MAX_UPLOAD_BYTES,
        ticket=lambda: secrets.token_hex(8),
        every_class=context.every_class,
        said_before_erasing=said_before_erasing,
        take_notices=take_notices,
        class_code=class_code,
    )
    of_classe = (classes, class_lists, composer, rounds, progress)
    for module in (art, jobs, pages, printing, *of_classe, marking, piles, crops, playing, writing, backups):
        app.register_blueprint(module.routes)
    app.url_defaults(context.carry_class)
    app.before_request(_find_class)
    app.after_request(_finish)
    for kind in (InputError, StaleError, OSError, HTTPException):
        app.register_error_handler(kind, _refuse)
    return app


def _day(moment: object) -> str:
    return long_date(date.fromisoformat(str(moment)[:10]))


def _moment(moment: str | datetime) -> str:
    time = datetime.fromisoformat(str(moment))
    return f"{_day(moment)}, {time.hour}\N{NO-BREAK SPACE}h\N{NO-BREAK SPACE}{time.minute:02}"


def _find_class() -> None:
    if request.endpoint != "static" and request.blueprint not in ("art", "jobs"):
        context.current_path()


def _finish(response: Response) -> Response:
    """Adds our headers. The browser keeps nothing about a class, so its Back button shows what is true now."""
    response.headers.update(HEADERS)
    if request.endpoint != "static" and request.blueprint != "art":
        response.headers["Cache-Control"] = "no-store"
    if context.CLASS in request.args and "class_path" in g:
        response.set_cookie(context.CLASS, class_code(g.class_path), max_age=10**7, samesite="Strict")
    return response


def _refuse(error: Exception) -> tuple[str | dict[str, list[str]], int]:
    """Shows an error that no page has shown beside its own form. A script that accepts only JSON gets JSON."""
    if isinstance(error, InputError):
        status, problems = 422, error.problems
    elif isinstance(error, OSError):
        status, problems = 422, (describe_failure(error, error.filename),)
    elif isinstance(error, RequestEntityTooLarge):
        cause = msg("What was sent is larger than {size} MiB.", size=(request.max_content_length or 0) // 2**20)
        status, problems = 413, (Problem(cause, _GO_BACK),)
    else:
        status = (error.code or 400) if isinstance(error, HTTPException) else 409
        problems = (_REFUSALS.get(status, Problem(msg("The request is not understood."), _GO_BACK)),)
    if request.accept_mimetypes.best == "application/json":
        return {"problems": list(map(in_french, problems))}, status
    # Every page names the classes that cannot be opened, with what to do about them.
    named = {each.reason for each in context.every_class().unusable}
    return render_template("refusal.html", problems=[each for each in problems if each not in named]), status
