"""Printing the next round, printing one again, and cancelling one."""

from contextlib import suppress

from flask import abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes.kit import ClassKit, print_round, reprint_options, reprint_round
from jeux.actions.classes.rounds import cancel_round
from jeux.actions.classes.undoing import history
from jeux.actions.printer import remember_paper
from jeux.classroom.changes import Kind
from jeux.classroom.model import Needs
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.core.strands import STRANDS
from jeux.printing.options import Paper, PrintOptions, Sides
from jeux.printing.page_pictures import first_pages_with, save_pictures
from jeux.web.context import banks, class_file
from jeux.web.forms import chosen_print_options, whole_number
from jeux.web.jobs import Job, start_job, workshop
from jeux.web.notices import tell
from jeux.web.pages.classes.page import Printout
from jeux.web.pages.stored_rounds import existing_round, find_round


def print_next() -> ResponseReturnValue:
    file, options, sources = class_file(), _options(), banks()
    after, preview = whole_number("after"), "preview" in request.form
    strands = list(filter(None, request.form.getlist("strand")))
    if not set(strands) <= set(STRANDS):
        abort(400)

    def work(job: Job) -> Printout:
        kit = print_round(
            file,
            job.folder,
            options,
            banks=sources,
            strands=strands,
            preview=preview,
            after=after,
            progress=job.progress,
        )
        return _preview(kit) if preview else Printout(kit)

    return _follow(start_job(work))


def reprint(number: int) -> ResponseReturnValue:
    file, held, form = class_file(), existing_round(number), request.form
    low_ink = form["ink"] == "low" if "ink" in form else None
    options = reprint_options(held, form.get("paper", type=Paper), form.get("sides", type=Sides), low_ink=low_ink)
    if options.sides is Sides.FOLD:
        abort(400)
    pupils = [whole_number("pupil")] if request.form.get("pupil") else []
    if not all(map(held.sheet_of, pupils)):
        abort(409)

    def work(job: Job) -> Printout:
        return Printout(reprint_round(file, number, job.folder, options, pupils=pupils, progress=job.progress))

    return _follow(start_job(work))


def cancel(number: int) -> ResponseReturnValue:
    """`with_results` says that the teacher was told of them."""
    held, with_results = find_round(number), "with_results" in request.form
    if held and held.has_results and not with_results:
        cause = msg("Round {number} has been given results meanwhile, so it is not cancelled.", number=number)
        tell(Problem(cause, msg("Cancel it again if they need not count.")))
        return redirect(url_for(".index"), 303)
    if held:
        cancel_round(class_file(), number, with_results=with_results)
        workshop().clear()
    change = next((c.number for c in history(class_file()) if (c.kind, c.round) == (Kind.CANCEL, number)), None)
    tell(msg("Round {number} is cancelled: do not hand out its sheets.", number=number), undo=change)
    return redirect(url_for(".index"), 303)


def _options() -> PrintOptions:
    options = chosen_print_options()
    if options.sides is Sides.FOLD:
        abort(400)
    with suppress(InputError):  # it only saves choosing it next time
        remember_paper(options.paper)
    return options


def _preview(kit: ClassKit) -> Printout:
    """Both sides of one sheet of each level, then the first page of each other file."""
    sheets, *others = kit.files
    plainest_last = sorted((sheet.pupil for sheet in kit.round.present), key=lambda pupil: pupil.needs == Needs())
    names = {pupil.level: pupil.name for pupil in plainest_last}
    fronts = first_pages_with(sheets.path, names.values()) or [0]
    shown = [(sheets, [front + side for front in fronts for side in (0, 1)]), *((file, [0]) for file in others)]
    pictures = tuple((file.description, path) for file, pages in shown for path in save_pictures(file.path, pages))
    return Printout(kit, is_preview=True, pictures=pictures)


def _follow(job: Job) -> ResponseReturnValue:
    return redirect(url_for(".index", travail=job.name, _anchor="manche"), 303)
