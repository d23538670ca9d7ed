"""A list of pupils, pasted or sent as a file. It is shown line by line, and saved once the teacher agrees."""

import secrets
from dataclasses import dataclass
from pathlib import Path

from flask import abort, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes.opening import known_classes, path_of_class_named
from jeux.actions.classes.pupils import DEFAULT_LEVEL, Enrolled, departures, import_roster, plan_import, readings
from jeux.classroom.enrolment import Choices, Plan
from jeux.classroom.model import LONGEST_NAME
from jeux.classroom.rosters import Grades, Roster, read_pasted_roster, read_roster
from jeux.core.messages import msg, plural
from jeux.core.problems import InputError, Problem, excerpt
from jeux.riddles.model import LEVELS
from jeux.web.context import class_key, current_class, current_path
from jeux.web.forms import uploaded
from jeux.web.notices import tell
from jeux.web.pages.classes.page import is_settled, show, show_first_list

_MOST_WAITING = 8
_UNANSWERED = Problem(msg("A question is left, so nothing is saved yet."), msg("Answer it below."))
_NOBODY = Problem(msg("Every line of the list is left out."), msg("Take at least one."))


@dataclass(frozen=True)
class _Sent:
    """A list that waits, in memory alone, for the teacher to agree. `is_new` means that it is to found its class."""

    roster: Roster
    path: Path
    name: str
    level: int
    is_new: bool

    def plan(self, choices: Choices) -> Plan:
        """Two classes are never merged for sharing a name, but the same form may be sent twice."""
        plan = plan_import(self.roster, self.path, name=self.name, choices=choices)
        if self.is_new and (plan.missing or any(line.look_alikes for line in plan.unsettled)):
            cause = msg("There is already a class “{name}”.", name=self.name)
            raise InputError(Problem(cause, msg("Choose another name, or add these pupils on that class's page.")))
        return plan


def another() -> str:
    return show_first_list(is_another=True)


def enrol() -> ResponseReturnValue:
    try:
        return _answered(request.form["sent"]) if "sent" in request.form else _received()
    except InputError as error:
        is_another = "another" in request.form
        return show_first_list(error.problems, is_another=True) if is_another else show(error.problems), 422


def _waiting() -> dict[str, _Sent]:
    waiting: dict[str, _Sent] = current_app.extensions.setdefault("class lists", {})
    return waiting


def _received() -> str:
    level = request.form.get("level", DEFAULT_LEVEL, type=int)
    if level not in LEVELS:
        abort(400)
    name, roster = excerpt(request.form.get("name", ""), LONGEST_NAME), _sent_roster()
    if "another" in request.form or (name and not is_settled()):
        sent = _Sent(roster, _new_class_path(name), name, level, is_new=True)
    else:
        known = current_class()
        sent = _Sent(roster, current_path(), name or (known.name if known else ""), level, is_new=False)
    plan, key, waiting = sent.plan(Choices()), secrets.token_hex(8), _waiting()
    waiting[key] = sent
    for oldest in list(waiting)[:-_MOST_WAITING]:
        waiting.pop(oldest, None)
    return _preview(key, sent, plan, Choices())


def _sent_roster() -> Roster:
    pasted = request.form.get("pasted", "")
    if request.files.get("file"):
        if pasted.strip():
            raise InputError(Problem(msg("There is both a pasted list and a file."), msg("Send one at a time.")))
        with uploaded("file") as path:
            return read_roster(path)
    if not pasted.strip():
        raise InputError(Problem(msg("The list is empty."), msg("Paste your pupils' names, or choose a file.")))
    return read_pasted_roster(pasted)


def _new_class_path(name: str) -> Path:
    if not name:
        raise InputError(Problem(msg("The class has no name."), msg("Give it one, to tell it from the others.")))
    namesakes = (known.file.path for known in known_classes() if known.name.casefold() == name.casefold())
    return next(namesakes, None) or path_of_class_named(name)


def _answered(key: str) -> ResponseReturnValue:
    """The teacher has chosen a class of the list, or asks to save."""
    if not (sent := _waiting().get(key)):
        raise InputError(Problem(msg("This list is no longer in memory, and was not saved."), msg("Send it again.")))
    choices = _choices(sent.roster)
    plan = sent.plan(choices)
    if "save" not in request.form:
        return _preview(key, sent, plan, choices)
    if plan.needs_groups or plan.unsettled or (plan.grade_in_doubt and not choices.grades) or not plan.taken:
        return _preview(key, sent, plan, choices, _UNANSWERED if plan.taken else _NOBODY), 422
    try:
        enrolled = import_roster(sent.roster, sent.path, sent.level, name=sent.name, choices=choices)
    except InputError as error:
        return _preview(key, sent, plan, choices, *error.problems), 422
    _tell_of(enrolled)
    return redirect(url_for(".index", classe=class_key(enrolled.file.path)), 303)


def _choices(roster: Roster) -> Choices:
    """An empty `group` stands for the whole list, and an empty `same-N` for a newcomer."""
    form, ranks = request.form, range(len(roster.lines))
    ticked = set(form.getlist("taken", type=int))
    return Choices(
        tuple(filter(None, form.getlist("group"))) if "group" in form else None,
        form.get("grades", type=Grades),
        {rank: rank in ticked for rank in ranks} if "save" in form else {},
        {rank: form.get(f"same-{rank}", type=int) for rank in ranks if f"same-{rank}" in form},
    )


def _preview(key: str, sent: _Sent, plan: Plan, choices: Choices, *problems: Problem) -> str:
    in_doubt = next((line.listed for line in plan.taken if line.listed.levels), None) if choices.grades else None
    in_doubt = in_doubt or plan.grade_in_doubt
    return render_template(
        "classes/list-lines.html",
        key=key,
        sent=sent,
        plan=plan,
        chosen=choices,
        problems=problems,
        grade=in_doubt.grade if in_doubt else "",
        readings=readings(in_doubt) if in_doubt else [],
        warnings=[*sent.roster.warnings, *departures(plan)],
        is_another="another" in request.form,
    )


def _tell_of(enrolled: Enrolled) -> None:
    news = []
    if enrolled.added:
        news.append(plural("{count} pupil joins the class.", "{count} pupils join the class.", len(enrolled.added)))
    if names := tuple(pupil.name for pupil in enrolled.moved):
        news.append(plural("{names} changes level.", "{names} change level.", len(names), names=names))
    said = " ".join(each.render("fr") for each in news)
    tell(said or msg("Everyone on this list is in the class already."), undo=enrolled.change if news else None)
    for warning in departures(enrolled.plan) if enrolled.change else ():
        tell(warning)
