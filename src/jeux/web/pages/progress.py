"""The page Progrès shows how the class is doing, and each of its pupils."""

from contextlib import suppress
from io import BytesIO

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from werkzeug import Response

from jeux.actions.classes.progress import (
    ProgressFiles,
    ProgressOverview,
    move_to_level,
    progress_overview,
    progress_workbook,
    read_dates,
    write_progress,
)
from jeux.actions.printer import print_options
from jeux.classroom.progress import KIND_NAMES, RULE, Dates
from jeux.core.french import short_date
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, StaleError
from jeux.printing.documents.progress_report import TEMPLATE_HELPERS
from jeux.riddles.bank import LEVELS
from jeux.web.context import class_file, current_class
from jeux.web.forms import chosen_print_options, tell, whole_number
from jeux.web.jobs import Job, asked_job, start_job

_FIRST, _LAST = "du", "au"
_PDF = "progres.pdf"

routes = Blueprint("progress", __name__, url_prefix="/classe/progres")


@routes.get("")
@routes.get("/eleves/<int:pupil>")
def index(pupil: int | None = None) -> tuple[str, int]:
    """Shows the class or a pupil. Dates that cannot be read stay in their fields, above the results of all time."""
    problems: tuple[Problem, ...] = ()
    try:
        dates = _asked_dates()
    except InputError as error:
        dates, problems = Dates(), error.problems
    overview, job = _overview(pupil, dates), asked_job()
    page = render_template(
        "progress-class.html" if pupil is None else "progress-pupil.html",
        progress=overview.progress,
        pupil_id=pupil,
        classmates=overview.classmates,
        has_rounds=overview.has_rounds,
        typed=_typed_dates(),
        kept={} if problems else _typed_dates(),
        problems=problems,
        suggestions=overview.suggestions,
        rule=RULE,
        kinds=KIND_NAMES,
        short_date=short_date,
        job=job,
        written=job.result if job and isinstance(job.result, ProgressFiles) else None,
        paper=print_options().paper,
        **TEMPLATE_HELPERS,
    )
    return page, 422 if problems else 200


@routes.get("/progres.xlsx")
@routes.get("/eleves/<int:pupil>/progres.xlsx")
def spreadsheet(pupil: int | None = None) -> Response:
    """Sends what the page shows as a workbook."""
    workbook = progress_workbook(_overview(pupil, _asked_dates()).progress, "fr")
    return send_file(BytesIO(workbook), as_attachment=True, download_name="progres.xlsx")


@routes.post("/pdf")
@routes.post("/eleves/<int:pupil>/pdf")
def pdf(pupil: int | None = None) -> Response:
    """Starts the job that lays out the report."""
    progress, options = _overview(pupil, _asked_dates()).progress, chosen_print_options()

    def work(job: Job) -> ProgressFiles:
        job.progress(msg("Laying out the report"), 0.3)
        return write_progress(progress, [job.folder / _PDF], options)

    return _back(pupil, travail=start_job(work).name, _anchor="bilan")


@routes.post("/niveau")
@routes.post("/eleves/<int:pupil>/niveau")
def level(pupil: int | None = None) -> Response:
    """Moves a pupil to the level that the page suggested."""
    seen, wanted = (whole_number(name, min(LEVELS), max(LEVELS)) for name in ("seen", "level"))
    with suppress(StaleError):
        moved = move_to_level(class_file(), whole_number("pupil"), wanted, seen=seen)
        tell(msg("{name} is at level {level} from the next round on.", name=moved.name, level=moved.level))
        return _back(pupil)
    tell(Problem(msg("This was changed in another window, so nothing is saved."), msg("Here is how things stand.")))
    return _back(None)


def _overview(pupil: int | None, dates: Dates) -> ProgressOverview:
    known = current_class()
    return progress_overview(known.file if known else None, dates, pupil) or abort(404)


def _typed_dates() -> dict[str, str]:
    return {name: request.args[name] for name in (_FIRST, _LAST) if request.args.get(name)}


def _asked_dates() -> Dates:
    return read_dates(request.args.get(_FIRST), request.args.get(_LAST))


def _back(pupil: int | None, **more: str) -> Response:
    return redirect(url_for(".index", pupil=pupil, **_typed_dates(), **more), 303)  # type: ignore[arg-type]
