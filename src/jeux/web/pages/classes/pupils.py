"""Changing a pupil in place, and erasing one."""

from dataclasses import asdict, fields

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes.pupils import change_pupil, erase_pupil, listed_pupil
from jeux.classroom.model import Needs, Pupil
from jeux.messages import msg
from jeux.problems import StaleError
from jeux.web.context import class_file
from jeux.web.forms import tell, whole_number
from jeux.web.jobs import workshop


def change(pupil: int) -> ResponseReturnValue:
    """Answers with the pupil as they now are, or with none if they were erased."""
    try:
        return {"pupil": _fields(change_pupil(class_file(), _sent(pupil, "seen_"), _sent(pupil)))}
    except StaleError:
        stored = listed_pupil(class_file(), pupil)
        return {"pupil": stored and _fields(stored)}, 409


def erase(pupil: int) -> ResponseReturnValue:
    name = request.form["seen_name"]
    if stored := listed_pupil(class_file(), pupil):
        if stored.name != name:
            raise StaleError
        erase_pupil(class_file(), pupil)
        workshop().clear()
    tell(msg("{name} is no longer in the class, and no result of theirs is kept.", name=name))
    return redirect(url_for(".index"), 303)


def _sent(pupil: int, prefix: str = "") -> Pupil:
    def is_ticked(name: str) -> bool:
        return request.form[prefix + name] == "true"

    needs = Needs(**{need.name: is_ticked(need.name) for need in fields(Needs)})
    return Pupil(pupil, request.form[f"{prefix}name"], whole_number(f"{prefix}level"), needs, is_ticked("absent"))


def _fields(pupil: Pupil) -> dict[str, object]:
    return {"name": pupil.name, "level": str(pupil.level), "absent": pupil.absent, **asdict(pupil.needs)}
