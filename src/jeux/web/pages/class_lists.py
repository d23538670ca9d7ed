"""These views of the tab Classe show a list line by line, for one class or for several, and then save it."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes import class_code
from jeux.actions.classes.lists import (
    Enrolled,
    departures,
    grade_readings,
    grade_to_ask_about,
    import_class_list,
    left_unanswered,
    new_class_path,
    plan_import,
    read_class_list,
    read_pasted_list,
)
from jeux.actions.classes.schools import import_school, is_a_schools_list, left_without_a_class, school_classes
from jeux.classroom.class_lists import ClassList, Grades, ListedLine
from jeux.classroom.class_lists.enrolment import Defaults, ImportChoices, ImportPlan
from jeux.classroom.class_lists.grades import classes_among
from jeux.classroom.pupils import AGES
from jeux.core.cache import hash_of
from jeux.core.french import LONGEST_NAME
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import STALE, InputError, Problem, excerpt
from jeux.riddles.bank import LEVELS
from jeux.web.context import current_class, current_path
from jeux.web.forms import in_french, tell, uploaded
from jeux.web.pages.classes import show_class, show_first_list

routes = Blueprint("class_lists", __name__, url_prefix="/classe")

_MOST_WAITING = 8
_MOST_TICKED = 6
"""A list with more new classes than this is a whole school's, and few of them are the teacher's."""


@dataclass(frozen=True)
class _WaitingList:
    """This class list waits, in memory alone, for the teacher to agree. If `is_new`, it is to create its class.

    With no `path`, it can only make several classes.
    """

    class_list: ClassList
    path: Path | None
    name: str
    defaults: Defaults
    is_new: bool

    def plan(self, choices: ImportChoices) -> ImportPlan:
        return plan_import(self.class_list, self.path, name=self.name, choices=choices, is_new=self.is_new)

    @property
    def has_classes(self) -> bool:
        return len(classes_among(self.class_list.pupils)) > 1


@routes.post("/liste")
def enrol() -> ResponseReturnValue:
    """Shows a list that is pasted or sent, line by line, and saves it once the teacher agrees."""
    try:
        return _answered(request.form["sent"]) if "sent" in request.form else _received()
    except InputError as error:
        is_another = "another" in request.form
        return show_first_list(error.problems, is_another=True) if is_another else show_class(error.problems), 422


def _received() -> ResponseReturnValue:
    """Reads a new list, keeps it waiting, and shows its lines or its classes."""
    name, class_list, defaults = excerpt(request.form.get("name", ""), LONGEST_NAME), _sent_list(), _defaults()
    if "another" in request.form and not name and len(classes_among(class_list.pupils)) > 1:
        sent = _WaitingList(class_list, None, name, defaults, is_new=True)
    elif "another" in request.form or (name and not _is_settled()):
        sent = _WaitingList(class_list, new_class_path(name), name, defaults, is_new=True)
    else:
        known = current_class()
        sent = _WaitingList(class_list, current_path(), name or (known.name if known else ""), defaults, is_new=False)
    ticket, waiting = secrets.token_hex(8), _waiting()
    waiting[ticket] = sent
    for oldest in list(waiting)[:-_MOST_WAITING]:
        waiting.pop(oldest, None)
    if not sent.path:
        return _school(ticket, sent)
    plan = sent.plan(ImportChoices())
    if not sent.name and is_a_schools_list(class_list, plan):
        return _school(ticket, sent)
    return _show_lines(ticket, sent, plan, ImportChoices())


def _answered(ticket: str) -> ResponseReturnValue:
    """Shows a waiting list again for the class that the teacher chose in it, or saves it if she asks to."""
    if not (sent := _waiting().get(ticket)):
        raise InputError(Problem(msg("This list is no longer in memory, and was not saved."), msg("Send it again.")))
    if "school" in request.form or not sent.path:
        return _school(ticket, sent)
    choices = _choices(sent.class_list)
    plan = sent.plan(choices)
    if "save" not in request.form:
        return _show_lines(ticket, sent, plan, choices)
    if problem := left_unanswered(plan, choices):
        return _show_lines(ticket, sent, plan, choices, problem), 422
    level, age = sent.defaults
    try:
        enrolled = import_class_list(sent.class_list, sent.path, level, age=age, name=sent.name, choices=choices)
    except InputError as error:
        return _show_lines(ticket, sent, plan, choices, *error.problems), 422
    news = _news_of(enrolled)
    tell(news or msg("Everyone on this list is in the class already."), undo=enrolled.change if news else None)
    for warning in departures(enrolled.plan) if enrolled.change else ():
        tell(warning)
    return _to_the_class(enrolled)


def _school(ticket: str, sent: _WaitingList) -> ResponseReturnValue:
    """Shows the classes of a waiting list, each with a tick, or saves those that are ticked."""
    classes, is_saving = school_classes(sent.class_list), "save" in request.form
    usable = {_code(each.labels): each for each in classes if not each.problem}
    if is_saving:
        ticked = request.form.getlist("class")
    elif not (ticked := [code for code, each in usable.items() if each.exists]):
        new = [code for code, each in usable.items() if not each.is_option]
        ticked = new if len(new) <= _MOST_TICKED else []
    choices = {
        code: _choices(each.class_list, f"{code}-") if is_saving and code in ticked else ImportChoices()
        for code, each in usable.items()
    }
    plans = {code: each.plan(choices[code]) for code, each in usable.items()}
    problems = _unanswered(ticked, plans, choices) if is_saving else []
    if is_saving and not problems:
        try:
            done = import_school([(usable[code], choices[code]) for code in ticked], sent.defaults)
        except InputError as error:
            problems = list(error.problems)
        else:
            tell(_news_of_classes([usable[code].name for code in ticked], done))
            return _to_the_class(done[0])
    in_doubt = {code: line for code, plan in plans.items() if (line := grade_to_ask_about(plan, choices[code]))}
    page = render_template(
        "classes/list-school.html",
        waiting=ticket,
        sent=sent,
        offered={_code(each.labels): each for each in classes},
        plans=plans,
        departures=departures,
        ticked=ticked,
        in_doubt=in_doubt,
        problems=problems,
        warnings=[*sent.class_list.warnings, *left_without_a_class(sent.class_list, classes)],
        **_questions(next(iter(in_doubt.values()), None)),
    )
    return page, 422 if problems else 200


def _code(labels: Sequence[str]) -> str:
    """Returns what stands for a class in the names of its fields."""
    return hash_of(repr(labels).encode())[:8]


def _unanswered(
    ticked: Sequence[str], plans: Mapping[str, ImportPlan], choices: Mapping[str, ImportChoices]
) -> list[Problem]:
    if len(plans.keys() & ticked) < len(ticked):
        return [STALE]
    return list(filter(None, (left_unanswered(plans[code], choices[code]) for code in ticked)))[:1]


def _waiting() -> dict[str, _WaitingList]:
    waiting: dict[str, _WaitingList] = current_app.extensions.setdefault("class lists", {})
    return waiting


def _is_settled() -> bool:
    """Returns whether the page is about one class file in particular, whatever name is typed."""
    return current_path().exists() or current_path() == current_app.config["CLASS_FILE"]


def _sent_list() -> ClassList:
    pasted = request.form.get("pasted", "")
    if request.files.get("file"):
        if pasted.strip():
            raise InputError(Problem(msg("There is both a pasted list and a file."), msg("Send one at a time.")))
        with uploaded("file") as path:
            return read_class_list(path)
    if not pasted.strip():
        raise InputError(Problem(msg("The list is empty."), msg("Paste your pupils' names, or choose a file.")))
    return read_pasted_list(pasted)


def _defaults() -> Defaults:
    """Reads the age of the form or, if none is chosen, its level."""
    level, age = request.form.get("level", type=int), request.form.get("age", type=int)
    if level not in (None, *LEVELS) or age not in (None, *AGES):
        abort(400)
    return Defaults(age=age) if age else Defaults(level)


def _choices(class_list: ClassList, prefix: str = "") -> ImportChoices:
    """Reads the teacher's answers. An empty `group` stands for the whole list, and an empty `same-N` for a newcomer."""
    form, ranks = request.form, range(len(class_list.lines))
    ticked = set(form.getlist(f"{prefix}taken", type=int))
    return ImportChoices(
        tuple(filter(None, form.getlist("group"))) if "group" in form else None,
        form.get("grades", type=Grades),
        {rank: rank in ticked for rank in ranks} if "save" in form else {},
        {rank: form.get(name, type=int) for rank in ranks if (name := f"{prefix}same-{rank}") in form},
    )


def _show_lines(ticket: str, sent: _WaitingList, plan: ImportPlan, choices: ImportChoices, *problems: Problem) -> str:
    return render_template(
        "classes/list-lines.html",
        waiting=ticket,
        sent=sent,
        plan=plan,
        problems=problems,
        warnings=[*sent.class_list.warnings, *departures(plan)],
        **_questions(grade_to_ask_about(plan, choices)),
    )


def _questions(in_doubt: ListedLine | None) -> dict[str, object]:
    """Returns what the macros of `list-parts.html` need, whether the list is for one class or for several."""
    return {
        "grade": in_doubt.grade if in_doubt else "",
        "readings": grade_readings(in_doubt) if in_doubt else [],
        "chosen_grades": request.form.get("grades"),
        "is_another": "another" in request.form,
    }


def _news_of(enrolled: Enrolled) -> str:
    news = []
    if enrolled.added:
        news.append(plural("{count} pupil joins the class.", "{count} pupils join the class.", len(enrolled.added)))
    if names := tuple(pupil.name for pupil in enrolled.moved):
        news.append(plural("{names} changes level.", "{names} change level.", len(names), names=names))
    if count := len(enrolled.aged):
        news.append(plural("The age of {count} pupil was changed.", "The age of {count} pupils was changed.", count))
    return " ".join(map(in_french, news))


def _news_of_classes(names: Sequence[str], done: Sequence[Enrolled]) -> Message:
    return plural(
        "{count} class is saved: {names}. New pupils: {added}.",
        "{count} classes are saved: {names}. New pupils: {added}.",
        len(done),
        names=tuple(names),
        added=sum(len(each.added) for each in done),
    )


def _to_the_class(enrolled: Enrolled) -> ResponseReturnValue:
    return redirect(url_for("classes.index", classe=class_code(enrolled.file.path)), 303)
