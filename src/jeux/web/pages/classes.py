"""The tab Classe has views for the class itself, its pupils, and its rounds. Its lists are in `class_lists`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes import (
    class_to_delete,
    delete_class,
    given_name,
    rename_class,
)
from jeux.actions.classes.kit import ClassKit, preview_pictures, print_round, reprint_options, reprint_round
from jeux.actions.classes.pupils import (
    change_pupil,
    class_pupils,
    erase_player,
    erase_pupil,
    give_class_age,
    listed_pupil,
    players_off_the_list,
    round_just_missed,
    round_still_open,
)
from jeux.actions.classes.rounds import cancel_round, cancelling_of, class_rounds, history, undo_change
from jeux.actions.classes.verdicts import mark_absent
from jeux.actions.printer import print_options, remember_paper
from jeux.classroom.class_lists.enrolment import DEFAULT_LEVEL, usual_age
from jeux.classroom.pupils import AGES, SETTINGS, Pupil, Setting
from jeux.classroom.rounds import ClassRound
from jeux.core.french import LONGEST_NAME
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem, StaleError
from jeux.core.strands import STRANDS
from jeux.printing.options import Paper, PrintOptions, Sides
from jeux.riddles.bank import LEVELS
from jeux.web.context import banks, class_file, current_class, current_path, existing_round, find_round
from jeux.web.forms import chosen_print_options, in_french, tell, whole_number
from jeux.web.jobs import Job, asked_job, job_queue, start_job

routes = Blueprint("classes", __name__, url_prefix="/classe")

_MOST_WAITING = 8
_OWN_ADDRESS = re.compile(r"/(?![/\\])[!-~]*")


@dataclass(frozen=True)
class _Printout:
    """A job of this tab gives a kit. A preview also has `pictures` of some pages, each with what its file is."""

    kit: ClassKit
    is_preview: bool = False
    pictures: tuple[tuple[Message, Path], ...] = ()


@routes.get("")
def index() -> str:
    """Shows the class, or the form for its first list."""
    return show_class()


@routes.get("/nouvelle")
def another() -> str:
    """Shows the form for the list of a new class."""
    return show_first_list(is_another=True)


@routes.post("/renommer")
def rename() -> ResponseReturnValue:
    """Gives the class another name."""
    file = class_file()
    try:
        renamed = rename_class(file, request.form["new_name"])
    except InputError as error:
        return show_class(name_problems=error.problems), 422
    tell(msg("The class is now called “{name}”.", name=renamed.name))
    return redirect(url_for(".index"), 303)


@routes.post("/supprimer")
def delete() -> ResponseReturnValue:
    """Deletes the class in the address, even if its file does not open, provided that it still has the name seen."""
    doomed = class_to_delete(current_path())
    if doomed.name != request.form["seen_name"]:
        raise StaleError
    tell(delete_class(doomed))
    job_queue().clear()
    if current_app.config["CLASS_FILE"] == current_path():
        current_app.config["CLASS_FILE"] = None
    return redirect(url_for(".index", classe=None), 303)


@routes.post("/changements/annuler")
def undo() -> ResponseReturnValue:
    """Undoes one change, and goes back to the page of the button, which says what was undone or why it was not."""
    try:
        for news in undo_change(class_file(), whole_number("change", least=1)).news:
            tell(news)
    except InputError as error:
        for problem in error.problems:
            tell(problem)
    back = request.form.get("back", "")
    return redirect(back if _OWN_ADDRESS.fullmatch(back) else url_for(".index"), 303)


def show_class(list_problems: Sequence[Problem] = (), *, name_problems: Sequence[Problem] = ()) -> str:
    """Renders the page of the class, with the problems of a form that was refused."""
    known = current_class()
    if not known or not known.pupils:
        return show_first_list(list_problems, name_problems=name_problems)
    rounds, pupils = class_rounds(known.file), class_pupils(known.file)
    job = _still_true(asked_job(), rounds)
    return render_template(
        "classes/index.html",
        known=known,
        pupils=pupils,
        class_age=usual_age(pupils),
        settings=SETTINGS,
        rounds=rounds,
        reprints={held.number: reprint_options(held) for held in rounds},
        changes=history(known.file),
        name_problems=name_problems,
        off_the_list=players_off_the_list(known.file),
        job=job,
        asked=job.form if job and "after" in job.form else {},
        paper=print_options().paper,
        strands=STRANDS,
        **_list_form(list_problems),
    )


def show_first_list(
    problems: Sequence[Problem] = (), *, is_another: bool = False, name_problems: Sequence[Problem] = ()
) -> str:
    """Renders the form for the first list of this class, or of another."""
    known = None if is_another else current_class()
    return render_template(
        "classes/first.html",
        known=known,
        name=given_name(known.file) if known else "",
        is_another=is_another,
        off_the_list=players_off_the_list(known.file) if known else [],
        name_problems=name_problems,
        **_list_form(problems),
    )


def _list_form(problems: Sequence[Problem]) -> dict[str, object]:
    return {
        "form": request.form,
        "list_problems": problems,
        "level_choices": [(level, level) for level in LEVELS],
        "ages": AGES,
        "default_level": DEFAULT_LEVEL,
        "longest_name": LONGEST_NAME,
    }


def _still_true(job: Job | None, rounds: Sequence[ClassRound]) -> Job | None:
    """Returns the job, unless it is another tab's or its round was cancelled since: its files are not offered then."""
    if job is None or (result := job.result) is None:
        return job
    if not isinstance(result, _Printout):
        return None
    return job if result.is_preview or result.kit.round.code in {each.code for each in rounds} else None


@routes.post("/age")
def class_age() -> ResponseReturnValue:
    """Gives the whole class one age."""
    age = whole_number("age", AGES[0], AGES[-1])
    change = give_class_age(class_file(), age)
    tell(msg("From the next round on, the whole class has riddles for age {age}.", age=age), undo=change)
    return redirect(url_for(".index"), 303)


@routes.post("/eleves/<int:pupil>")
def change(pupil: int) -> ResponseReturnValue:
    """Answers with the pupil as they now are, or with none if they were erased, and with any word on their absence."""
    file, seen = class_file(), _sent_pupil(pupil, "seen_")
    sent = _sent_pupil(pupil)
    changes = {name: value for name, value in sent.settings.items() if value != seen.settings[name]}
    try:
        changed = change_pupil(file, seen, replace(seen, name=sent.name).with_settings(**changes))
    except StaleError:
        stored = listed_pupil(file, pupil)
        return {"pupil": stored and _fields(stored)}, 409
    return {"pupil": _fields(changed), **({"absence": _of_absence(changed)} if changed.absent != seen.absent else {})}


@routes.post("/manches/<int:number>/absents/<int:pupil>")
def note_absent(number: int, pupil: int) -> ResponseReturnValue:
    """Takes the teacher's yes to the question of `_of_absence`, which lapses once a sheet is marked."""
    if round_still_open(class_file(), pupil) != number:
        cause = msg("Round {number} has changed meanwhile, so it is left as it is.", number=number)
        raise InputError(Problem(cause, msg("Note the absence on the tab Corriger.")))
    sheet = mark_absent(class_file(), number, pupil)
    said = msg("The absence of {name} also holds for round {number}.", name=sheet.pupil.name, number=number)
    return {"absence": {"text": in_french(said)}}


@routes.post("/eleves/<int:pupil>/effacer")
def erase(pupil: int) -> ResponseReturnValue:
    """Erases a pupil, provided that they still have the name that the page showed."""
    name = request.form["seen_name"]
    if stored := listed_pupil(class_file(), pupil):
        if stored.name != name:
            raise StaleError
        erase_pupil(class_file(), pupil)
        job_queue().clear()
    tell(msg("{name} is no longer in the class, and no result of theirs is kept.", name=name))
    return redirect(url_for(".index"), 303)


@routes.post("/hors-liste/effacer")
def erase_off_the_list() -> ResponseReturnValue:
    """Erases someone who has only played or been marked."""
    name = request.form["name"]
    if name in players_off_the_list(class_file()):
        erase_player(class_file(), name)
        job_queue().clear()
    tell(msg("{name} is no longer in the class, and no result of theirs is kept.", name=name))
    return redirect(url_for(".index"), 303)


def _sent_pupil(pupil: int, prefix: str = "") -> Pupil:
    """Reads a pupil from the form, whose fields have this prefix."""

    def sent(setting: Setting) -> int | None:
        text = request.form[prefix + setting.name]
        if not setting.choices:
            return text == "true"
        return None if setting.may_be_unknown and not text else whole_number(prefix + setting.name)

    settings = {each.name: sent(each) for each in SETTINGS}
    return Pupil(pupil, request.form[f"{prefix}name"], level=0).with_settings(**settings)


def _fields(pupil: Pupil) -> dict[str, object]:
    """Returns a pupil as the page's controls hold them: a choice is a text, and a tick is true or false."""
    values = pupil.settings
    return {"name": pupil.name} | {s.name: str(values[s.name] or "") if s.choices else values[s.name] for s in SETTINGS}


def _of_absence(pupil: Pupil) -> dict[str, str]:
    """Says what a changed absence means for the latest round. A question has the `address` to which a yes is sent."""
    if pupil.absent and (number := round_still_open(class_file(), pupil.id)):
        question = msg(
            "Round {number} is printed, and not marked yet. Does the absence of {name} hold for it too?",
            name=pupil.name,
            number=number,
        )
        return {"text": in_french(question), "address": url_for(".note_absent", number=number, pupil=pupil.id)}
    if not pupil.absent and (number := round_just_missed(class_file(), pupil.id)):
        said = msg(
            "{name} will have a sheet in the next round. To take part in round {number} too, reprint their sheet.",
            name=pupil.name,
            number=number,
        )
        return {"text": in_french(said)}
    return {"text": ""}


@routes.post("/manches")
def print_next() -> ResponseReturnValue:
    """Starts the job that prints the next round, or its preview."""
    file, options, sources = class_file(), _print_options(), banks()
    after, preview = whole_number("after"), "preview" in request.form
    strands = list(filter(None, request.form.getlist("strand")))
    if not set(strands) <= set(STRANDS):
        abort(400)

    def work(job: Job) -> _Printout:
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
        return _Printout(kit, is_preview=True, pictures=preview_pictures(kit)) if preview else _Printout(kit)

    return _follow(start_job(work))


@routes.post("/manches/<int:number>/reimprimer")
def reprint(number: int) -> ResponseReturnValue:
    """Starts the job that prints a round again, or one pupil's sheet."""
    file, held, form = class_file(), existing_round(number), request.form
    low_ink = form["ink"] == "low" if "ink" in form else None
    options = reprint_options(held, form.get("paper", type=Paper), form.get("sides", type=Sides), low_ink=low_ink)
    if options.sides is Sides.FOLD:
        abort(400)
    pupils = [whole_number("pupil")] if request.form.get("pupil") else []
    if not set(pupils) <= {pupil.id for pupil in class_pupils(file)}:
        abort(409)
    sources = banks()

    def work(job: Job) -> _Printout:
        return _Printout(
            reprint_round(file, number, job.folder, options, pupils=pupils, banks=sources, progress=job.progress)
        )

    return _follow(start_job(work))


@routes.post("/manches/<int:number>/annuler")
def cancel(number: int) -> ResponseReturnValue:
    """Cancels a round. The field `with_results` says that the teacher was told of its results."""
    held, with_results = find_round(number), "with_results" in request.form
    if held and held.has_results and not with_results:
        cause = msg("Round {number} has been given results meanwhile, so it is not cancelled.", number=number)
        tell(Problem(cause, msg("Cancel it again if they need not count.")))
        return redirect(url_for(".index"), 303)
    if held:
        cancel_round(class_file(), number, with_results=with_results)
        job_queue().clear()
    said = msg("Round {number} is cancelled: do not hand out its sheets.", number=number)
    tell(said, undo=cancelling_of(class_file(), number))
    return redirect(url_for(".index"), 303)


def _print_options() -> PrintOptions:
    options = chosen_print_options()
    if options.sides is Sides.FOLD:
        abort(400)
    remember_paper(options.paper)
    return options


def _follow(job: Job) -> ResponseReturnValue:
    return redirect(url_for(".index", travail=job.name, _anchor="manche"), 303)
