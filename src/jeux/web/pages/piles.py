"""A pile of scans is dropped on Corriger. These pages receive it, follow its reading, and report on it."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes import class_code
from jeux.actions.classes.rounds import round_numbers
from jeux.actions.classes.verdicts import mark_absent
from jeux.actions.scans.piles import mark_pile
from jeux.actions.scans.state import ScanState, note_blank_sheet, put_scan_receipt_away, scan_state
from jeux.classroom.rounds import ClassRound
from jeux.core.cache import hash_of
from jeux.core.messages import msg
from jeux.core.problems import STALE, InputError, Problem
from jeux.marking.scans import files
from jeux.web.context import class_file, current_path, every_class, require_round
from jeux.web.drops import PART_BYTES, Drop, drops
from jeux.web.forms import go_back, in_french, plain_file_name, tell, whole_number
from jeux.web.jobs import Job, asked_job, start_job

routes = Blueprint("piles", __name__, url_prefix="/corriger")

_MOST_FILES = 3 * files.MAX_PAGES
"""A phone's folder may hold a film and a note beside each photo."""


class ScannedRound(NamedTuple):
    """Round `number` of the class that has this `name` and this `code` stands so after its scans."""

    name: str
    code: str
    number: int
    state: ScanState


class _Outcome(NamedTuple):
    """This is what a job keeps of a pile. Its `rounds` are named as in an address, and they keep the rest."""

    rounds: list[str]
    pages: int
    blank: int
    warnings: Sequence[Problem]


def scanned_round(held: ClassRound) -> ScannedRound:
    """Returns where this round of the request's class stands."""
    return ScannedRound(held.class_name, class_code(current_path()), held.number, scan_state(class_file(), held.number))


@routes.app_context_processor
def _limits() -> dict[str, object]:
    limits = {"endings": files.ENDINGS, "pages": files.MAX_PAGES, "bytes": files.MAX_BYTES, "files": _MOST_FILES}
    return {"PILE": limits}


@routes.app_template_filter()
def by_fix(problems: Iterable[Problem]) -> dict[str, list[str]]:
    """Puts each file and cause under its fix, which a whole pile may share."""
    causes = defaultdict(list)
    for each in problems:
        place = f"{Path(each.file).name}\N{NO-BREAK SPACE}: " if each.file else ""
        causes[in_french(each.fix)].append(place + in_french(each.cause))
    return causes


@routes.app_template_filter()
def seal(shown: object) -> str:
    """Returns what a form sends back, to tell that this is still as its page had shown it."""
    return hash_of(ascii(shown))[:16]


@routes.post("/depots")
def begin() -> ResponseReturnValue:
    """Takes the names and sizes of a drop's files, and says which to send. Too large a pile is refused unsent."""
    offered = _offered_files()
    names = {rank: name for rank, (name, _) in enumerate(offered) if not files.is_litter(name)}
    taken = [rank for rank, name in names.items() if name.lower().endswith(files.ENDINGS)]
    others = [name for name in names.values() if not name.lower().endswith(files.ENDINGS)]
    if len(offered) > _MOST_FILES:
        cause = msg("There are more than {limit} files here.", limit=_MOST_FILES)
        raise InputError(Problem(cause, msg("Drop a folder that holds only the pile.")))
    if not taken:
        fix = msg(
            "{first} {second}",
            first=files.KNOWN_FORMATS,
            second=msg("A table of answers goes under “Corriger un fichier”."),
        )
        raise InputError(Problem(msg("There is no scan or photo here."), fix))
    if len(taken) > files.MAX_PAGES:
        raise InputError(replace(files.too_many_pages(Path()), file=None))
    if sum(offered[rank][1] for rank in taken) > files.MAX_BYTES:
        raise InputError(replace(files.too_heavy(Path()), file=None))
    name = drops().begin(Drop([offered[rank] for rank in taken], others))
    addresses = {step: url_for(f".{step}", name=name) for step in ("part", "finish", "abandon")}
    return {"taken": taken, "partBytes": PART_BYTES, **addresses}


@routes.post("/depots/<name>")
def part(name: str) -> ResponseReturnValue:
    """Stores the next part of one of a drop's files."""
    rank, start = (request.args.get(each, -1, type=int) for each in ("fichier", "depuis"))
    drops().add(name, rank, start, request.get_data(cache=False))
    return {}


@routes.post("/depots/<name>/abandon")
def abandon(name: str) -> ResponseReturnValue:
    """Removes what has arrived of a drop whose page gives up."""
    drops().abandon(name)
    return {}


@routes.post("/depots/<name>/lire")
def finish(name: str) -> ResponseReturnValue:
    """Starts the job that marks the pile in all the classes, and then removes its files."""
    drop = drops().finish(name)

    def work(job: Job) -> _Outcome:
        try:
            pile = mark_pile(drop.paths, None, job.progress, page_by_page=True)
        finally:
            drop.remove()
        cause = msg("This is no scan or photo, and is left out.")
        left_out = (Problem(cause, files.KNOWN_FORMATS, plain_file_name(each)) for each in drop.left_out)
        rounds = [f"{class_code(each.file.path)}-{each.held.number}" for each in pile.rounds]
        return _Outcome(rounds, pile.pages, pile.blank, (*pile.warnings, *left_out))

    job = start_job(work)
    job.future.add_done_callback(lambda _: drop.remove())  # it may be dropped from the queue before it runs
    return {"next": url_for(".reading", travail=job.name)}


@routes.get("/pile/lecture")
def reading() -> ResponseReturnValue:
    """Shows how far the pile is read, or why it was refused."""
    if not (job := asked_job()):
        return redirect(url_for("marking.index"), 303)
    if isinstance(outcome := job.result, _Outcome):
        return redirect(url_for(".report", manches=outcome.rounds, travail=job.name), 303)
    error = None if job.is_running else job.future.exception()
    warnings = error.warnings if isinstance(error, InputError) else ()
    return render_template("marking/reading.html", job=job, warnings=warnings)


@routes.get("/pile")
def report() -> ResponseReturnValue:
    """Reports on the rounds that the address names. Their classes keep the report, so it outlives the program."""
    job, asked = asked_job(), request.args.getlist("manches")
    rounds = [
        ScannedRound(known.name, code, number, scan_state(known.file, number))
        for known in every_class().known
        for code in [class_code(known.path)]
        for number in round_numbers(known.file)
        if f"{code}-{number}" in asked
    ]
    if not rounds:
        return redirect(url_for("marking.index"), 303)
    receipts = [each.state.receipt for each in rounds if each.state.receipt]
    unplaced = [problem for each in receipts for problem in each.unplaced]
    return render_template(
        "marking/pile.html",
        rounds=rounds,
        outcome=job.result if job and receipts and isinstance(job.result, _Outcome) else None,
        unplaced=[each for rank, each in enumerate(unplaced) if each not in unplaced[:rank]],
    )


@routes.post("/<int:number>/pile/lue")
def put_away(number: int) -> ResponseReturnValue:
    """Removes a scan's report from the top of the page, unless a later scan has replaced it."""
    require_round(number)
    if (receipt := scan_state(class_file(), number).receipt) and seal(receipt) != request.form["seen"]:
        tell(STALE)
    else:
        put_scan_receipt_away(class_file(), number)
    return redirect(url_for("marking.index", manche=number), 303)


@routes.post("/<int:number>/presence")
def attend(number: int) -> ResponseReturnValue:
    """Notes why a pupil's sheet is missing or empty, or that one who was noted absent was there."""
    require_round(number)
    file, pupil, said = class_file(), whole_number("pupil"), request.form["said"]
    state = scan_state(file, number)
    asked = {
        "absent": [*state.untouched, *(each.pupil for each in state.missing if each.is_whole)],
        "blank": [*state.untouched],
        "present": [*state.absent_with_answers],
    }
    if pupil not in (each.id for each in asked.get(said, ())):
        tell(STALE)
    elif said == "blank":
        note_blank_sheet(file, number, pupil)
    else:
        mark_absent(file, number, pupil, absent=said == "absent")
    return go_back(url_for("marking.index", manche=number))


def _offered_files() -> list[tuple[str, int]]:
    try:
        offered = [(name, size) for name, size in json.loads(request.form["files"])]
    except (ValueError, TypeError, RecursionError):
        abort(400)
    is_sound = all(type(name) is str and type(size) is int and size >= 0 for name, size in offered)
    return offered if is_sound else abort(400)
