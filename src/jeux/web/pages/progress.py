"""The page Progrès shows how the class is doing, and each of its pupils."""

from contextlib import suppress
from io import BytesIO

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from werkzeug import Response

from jeux.actions.classes.progress import (
    ProgressFiles,
    ProgressOverview,
    class_marks,
    marks_as_csv,
    move_to_level,
    progress_overview,
    progress_workbook,
    read_dates,
    write_progress,
)
from jeux.actions.printer import print_options
from jeux.classroom.marks import USUAL_SCALE, MarkTable, as_written, mark_table
from jeux.classroom.progress import KIND_NAMES, RULE, TOPIC_RULE, Dates
from jeux.classroom.pupils import AGES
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
_SCALES = (5, 10, USUAL_SCALE, 100)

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
    marks = mark_table(overview.progress, _asked_scale())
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
        topic_rule=TOPIC_RULE,
        marks=marks,
        column=_asked_column(marks),
        scales=_SCALES,
        as_written=as_written,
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


@routes.get("/notes.csv")
def marks_file() -> Response:
    """Sends the marks of the rounds that the page covers."""
    table = class_marks(_overview(None, _asked_dates()).progress, _asked_scale())
    return send_file(BytesIO(marks_as_csv(table, "fr")), as_attachment=True, download_name="notes.csv")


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
    """Moves a pupil to the level and the age that the page suggested."""
    seen_age, age = (
        whole_number(name, AGES[0], AGES[-1]) if name in request.form else None for name in ("seen_age", "age")
    )
    seen, wanted = (whole_number(name, min(LEVELS), max(LEVELS)) for name in ("seen", "level"))
    with suppress(StaleError):
        moved = move_to_level(class_file(), whole_number("pupil"), wanted, age, seen=seen, seen_age=seen_age)
        if age and age != seen_age:
            tell(msg("{name} has riddles for age {age} from the next round on.", name=moved.name, age=age))
        else:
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


def _asked_scale() -> int:
    scale = request.args.get("sur", USUAL_SCALE, type=int)
    return scale if scale in _SCALES else abort(400)


def _asked_column(table: MarkTable) -> int | None:
    """Returns the rank of the round whose marks are shown, the latest by default, or None for the averages."""
    asked, numbers = request.args.get("notes", ""), [str(held.number) for held in table.rounds]
    if asked == "moyenne" and len(numbers) > 1:
        return None
    return numbers.index(asked) if asked in numbers else len(numbers) - 1


def _back(pupil: int | None, **more: str) -> Response:
    return redirect(url_for(".index", pupil=pupil, **_typed_dates(), **more), 303)  # type: ignore[arg-type]
