"""The tab Classe has views for the class itself and its pupils. See also `class_lists`, `composer` and `rounds`."""

from collections.abc import Sequence
from dataclasses import replace

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes import (
    class_to_delete,
    delete_class,
    given_name,
    rename_class,
)
from jeux.actions.classes.kit import reprint_options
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
from jeux.actions.classes.rounds import class_rounds, history, undo_change
from jeux.actions.classes.verdicts import mark_absent
from jeux.classroom.class_lists.enrolment import DEFAULT_LEVEL, usual_age
from jeux.classroom.pupils import AGES, SETTINGS, Pupil, Setting
from jeux.core.french import LONGEST_NAME
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, StaleError
from jeux.riddles.bank import LEVELS
from jeux.web.context import class_file, current_class, current_path
from jeux.web.forms import go_back, in_french, tell, whole_number
from jeux.web.jobs import job_queue
from jeux.web.pages.rounds import next_round_form
from jeux.web.round_requests import forget_requests

routes = Blueprint("classes", __name__, url_prefix="/classe")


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
    forget_requests()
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
    return go_back(url_for(".index"))


def show_class(list_problems: Sequence[Problem] = (), *, name_problems: Sequence[Problem] = ()) -> str:
    """Renders the page of the class, with the problems of a form that was refused."""
    known = current_class()
    if not known or not known.pupils:
        return show_first_list(list_problems, name_problems=name_problems)
    rounds, pupils = class_rounds(known.file), class_pupils(known.file)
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
        **next_round_form(rounds) | _list_form(list_problems),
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
