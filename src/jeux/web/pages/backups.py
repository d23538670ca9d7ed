"""The page Sauvegarde downloads a backup, and restores one after showing what it would replace."""

from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from pathlib import Path

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.backups import dated_safety_copies, make_backup
from jeux.actions.classes import safety_copies
from jeux.actions.restore import planned_restore, restore_parts
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, StaleError
from jeux.web.forms import MAX_BACKUP_BYTES, tell, uploaded
from jeux.web.jobs import asked_job, job_queue, start_job

routes = Blueprint("backups", __name__, url_prefix="/sauvegarde")

_SENT = "backup"


@routes.get("")
def index() -> str:
    """Offers to make a backup or to send one, and lists the safety copies."""
    return _show()


@routes.get("/fichier")
def download() -> ResponseReturnValue:
    """Sends a new backup."""
    made = make_backup()
    return send_file(BytesIO(made.content), "application/zip", as_attachment=True, download_name=made.name)


@routes.post("/fichier")
def receive() -> ResponseReturnValue:
    """Checks the file, then keeps it in a job's folder, which is emptied when a pupil or a class is erased."""
    request.max_content_length = MAX_BACKUP_BYTES
    try:
        with uploaded("file") as path, planned_restore(path):
            job = start_job(lambda job: None)
            (job.folder / _SENT).mkdir(exist_ok=True)
            for earlier in (job.folder / _SENT).iterdir():
                earlier.unlink()
            path.replace(job.folder / _SENT / path.name)
    except InputError as error:
        return _show(error.problems), 422
    return redirect(url_for(".compare", travail=job.name), 303)


@routes.get("/restaurer")
def compare() -> str:
    """Shows what each part of a backup would replace, with a tick for each."""
    with planned_restore(_chosen_backup()) as plan:
        ticked = {part.fingerprint for part in plan.suggested}
        warnings = [replace(warning, file=None) for warning in plan.warnings]
        return render_template("backups/restore.html", plan=plan, ticked=ticked, warnings=warnings)


@routes.post("/restaurer")
def put_back() -> ResponseReturnValue:
    """Restores the parts that are ticked, unless what they replace has changed since the page was shown."""
    ticked = set(request.form.getlist("part"))
    if not ticked:
        tell(Problem(msg("Nothing is ticked, so nothing is restored."), msg("Tick what you want back.")))
        return redirect(request.full_path, 303)
    try:
        with planned_restore(_chosen_backup()) as plan:
            parts = plan.parts_with(ticked)
            safety_copy = restore_parts(parts)
    except StaleError:
        cause = msg("Your data has changed since this page was shown, so nothing is restored.")
        tell(Problem(cause, msg("Look again, then try again.")))
        return redirect(request.full_path, 303)
    job_queue().clear()
    tell(msg("Restored: {parts}.", parts=tuple(part.title for part in parts)))
    if safety_copy:
        tell(msg("What it replaced is kept in a safety copy, below."))
    return redirect(url_for(".index", classe=None), 303)


def _show(problems: Sequence[Problem] = ()) -> str:
    copies = [(path.stem, made) for path, made in dated_safety_copies().items()]
    return render_template("backups/index.html", problems=problems, copies=copies, most_bytes=MAX_BACKUP_BYTES)


def _chosen_backup() -> Path:
    """Returns the file that was sent, or the safety copy that the address names."""
    job = asked_job()
    sent = list((job.folder / _SENT).glob("*")) if job else []
    copies = [path for path in safety_copies() if path.stem == request.args.get("copie")]
    return next(iter([*sent, *copies]), None) or abort(404)
