"""These views of Classe print the next round, for one class or several, and reprint or cancel an earlier one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

from flask import Blueprint, abort, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from jeux.actions.build import KitFile
from jeux.actions.classes import class_code, class_file_at, path_of_code
from jeux.actions.classes.composing import plan_round
from jeux.actions.classes.kit import (
    ClassKit,
    preview_pictures,
    print_for_classes,
    refuse_if_overtaken,
    reprint_options,
    reprint_round,
)
from jeux.actions.classes.pupils import class_pupils
from jeux.actions.classes.rounds import cancel_round, cancelling_of, round_numbers
from jeux.actions.classes.sharing import plan_same_as
from jeux.actions.classes.stack import shared_key_of, stack_kits
from jeux.actions.printer import print_options, remember_paper
from jeux.classroom.class_file import ClassFile
from jeux.classroom.hands import MOST_VARIANTS, Group
from jeux.classroom.pupils import AGES
from jeux.classroom.rounds import MOST_BONUS, MOST_RIDDLES, ClassRound
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem
from jeux.core.strands import STRANDS
from jeux.printing.options import Paper, PrintOptions, Sides
from jeux.riddles.bank import LEVELS
from jeux.riddles.topics import all_topics
from jeux.web.context import banks, class_file, current_path, every_class, existing_round, find_round
from jeux.web.forms import chosen_print_options, tell, whole_number
from jeux.web.jobs import Job, asked_job, job_queue, start_job
from jeux.web.round_requests import asked_request, read_request, remember_request, request_fields

routes = Blueprint("rounds", __name__, url_prefix="/classe/manches")


@dataclass(frozen=True)
class _Printout:
    """A job of this tab gives a kit for each class, and all their PDFs in one `stack`.

    A preview has `pictures` of some pages instead, each with what its file is.
    """

    kits: tuple[ClassKit, ...]
    stack: KitFile | None = None
    is_preview: bool = False
    pictures: tuple[tuple[Message, Path], ...] = ()

    @property
    def shared_key(self) -> KitFile | None:
        return shared_key_of(self.kits)


class _OtherClass(NamedTuple):
    """Another class may share a round. Its `code` names it together with its `latest` round, which is 0 for none."""

    name: str
    code: str
    latest: int
    groups: list[Group]


def next_round_form(rounds: Sequence[ClassRound]) -> dict[str, Any]:
    """Returns what the templates of the next round and of its printout need, but for the cards."""
    latest, job = rounds[-1] if rounds else None, _still_true(asked_job(), rounds)
    after = latest.number if latest else 0
    wanted = asked_request(after)
    return {
        "latest": latest,
        "after": after,
        "wanted": wanted,
        "fields": request_fields(wanted, after),
        "job": job,
        "asked": job.form if job and "after" in job.form else MultiDict(),
        "paper": print_options().paper,
        "others": _other_classes(),
        "topics": all_topics(),
        "strands": STRANDS,
        "ages": AGES,
        "levels": LEVELS,
        "most_riddles": MOST_RIDDLES,
        "most_bonus": MOST_BONUS,
    }


def _still_true(job: Job | None, rounds: Sequence[ClassRound]) -> Job | None:
    """Returns the job, unless it is another tab's or its round was cancelled since: its files are not offered then."""
    if job is None or (result := job.result) is None:
        return job
    if not isinstance(result, _Printout):
        return None
    return job if result.is_preview or result.kits[0].round.code in {each.code for each in rounds} else None


def _other_classes() -> list[_OtherClass]:
    others = []
    for each in every_class().known:
        if each.pupils and class_code(each.path) != class_code(current_path()):
            with suppress(InputError):  # a damaged class says so on its own page
                latest = max(round_numbers(each.file), default=0)
                groups = sorted(set(map(Group.of, class_pupils(each.file))), key=lambda group: group.order)
                others.append(_OtherClass(each.name, f"{class_code(each.path)}.{latest}", latest, groups))
    return others


def seen_class(code: str) -> tuple[ClassFile, int]:
    """Opens the class that an `_OtherClass`'s code names, and gives the round that the page took for its latest."""
    name, _, latest = code.partition(".")
    if not (latest.isdecimal() and len(latest) < 10):
        abort(400)
    return class_file_at(path_of_code(name, current_app.config["CLASS_FILE"])), int(latest)


@routes.post("")
def print_next() -> ResponseReturnValue:
    """Starts the job that prints or previews the next round, for this class and for those that are ticked."""
    form, file, sources = request.form, class_file(), banks()
    after, wanted, seal, preview = whole_number("after"), read_request(form), form.get("seal"), "preview" in form
    classes = [(file, after), *map(seen_class, form.getlist("also"))]
    model = seen_class(form["same_as"]) if "same_as" in form else None
    variants, unnamed, options = MOST_VARIANTS if "variants" in form else None, "unnamed" in form, _print_options()
    remember_request(wanted, after)

    def work(job: Job) -> _Printout:
        for seen in filter(None, (*classes, model)):
            refuse_if_overtaken(*seen)
        job.progress(msg("Choosing the riddles, and proving their keys"), 0.05)
        kits = print_for_classes(
            [each for each, _ in classes],
            plan_same_as(file, model[0], sources) if model else plan_round(file, sources, wanted, seal=seal),
            job.folder,
            options,
            banks=sources,
            variants=variants,
            unnamed=unnamed,
            preview=preview,
            progress=job.progress,
        )
        if preview:
            return _Printout(kits, is_preview=True, pictures=preview_pictures(kits[0]))
        return _Printout(kits, stack_kits(kits))

    page = "composer.index" if preview and "from_composer" in form else "classes.index"
    query = urlencode(list(request_fields(wanted, after).items(multi=True)))
    return redirect(f"{url_for(page, travail=start_job(work).name)}&{query}#manche", 303)


@routes.post("/<int:number>/reimprimer")
def reprint(number: int) -> ResponseReturnValue:
    """Starts the job that prints a round again, or one pupil's sheet, which a newcomer is given."""
    file, held, form = class_file(), existing_round(number), request.form
    low_ink = form["ink"] == "low" if "ink" in form else None
    options = reprint_options(held, form.get("paper", type=Paper), form.get("sides", type=Sides), low_ink=low_ink)
    if options.sides is Sides.FOLD:
        abort(400)
    pupils = [whole_number("pupil")] if form.get("pupil") else []
    if not set(pupils) <= {pupil.id for pupil in class_pupils(file)}:
        abort(409)
    sources = banks()

    def work(job: Job) -> _Printout:
        kit = reprint_round(file, number, job.folder, options, pupils=pupils, banks=sources, progress=job.progress)
        return _Printout((kit,), stack_kits([kit]))

    return redirect(url_for("classes.index", travail=start_job(work).name, _anchor="manche"), 303)


@routes.post("/<int:number>/annuler")
def cancel(number: int) -> ResponseReturnValue:
    """Cancels a round. The field `with_results` says that the teacher was told of its results."""
    held, with_results = find_round(number), "with_results" in request.form
    if held and held.has_results and not with_results:
        cause = msg("Round {number} has been given results meanwhile, so it is not cancelled.", number=number)
        tell(Problem(cause, msg("Cancel it again if they need not count.")))
        return redirect(url_for("classes.index"), 303)
    if held:
        cancel_round(class_file(), number, with_results=with_results)
        job_queue().clear()
    said = msg("Round {number} is cancelled: do not hand out its sheets.", number=number)
    tell(said, undo=cancelling_of(class_file(), number))
    return redirect(url_for("classes.index"), 303)


def _print_options() -> PrintOptions:
    options = chosen_print_options()
    if options.sides is Sides.FOLD:
        abort(400)
    remember_paper(options.paper)
    return options
