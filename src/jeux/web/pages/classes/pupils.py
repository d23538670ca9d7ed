"""Changing a pupil in place, and erasing one."""

from dataclasses import asdict, fields

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes.pupils import (
    change_pupil,
    erase_player,
    erase_pupil,
    listed_pupil,
    players_off_the_list,
    round_just_missed,
    round_still_open,
)
from jeux.actions.classes.verdicts import mark_absent
from jeux.classroom.model import Needs, Pupil
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, StaleError
from jeux.web.context import class_file
from jeux.web.forms import whole_number
from jeux.web.jobs import workshop
from jeux.web.notices import in_french, tell


def change(pupil: int) -> ResponseReturnValue:
    """Answers with the pupil as they now are, or with none if they were erased, and with any word on their absence."""
    file, seen = class_file(), _sent(pupil, "seen_")
    try:
        changed = change_pupil(file, seen, _sent(pupil))
    except StaleError:
        stored = listed_pupil(file, pupil)
        return {"pupil": stored and _fields(stored)}, 409
    return {"pupil": _fields(changed), **({"absence": _of_absence(changed)} if changed.absent != seen.absent else {})}


def note_absent(number: int, pupil: int) -> ResponseReturnValue:
    """The teacher's yes to the question of `_of_absence`, which lapses once a sheet is marked."""
    if round_still_open(class_file(), pupil) != number:
        cause = msg("Round {number} has changed meanwhile, so it is left as it is.", number=number)
        raise InputError(Problem(cause, msg("Note the absence on the tab Corriger.")))
    sheet = mark_absent(class_file(), number, pupil)
    said = msg("The absence of {name} also holds for round {number}.", name=sheet.pupil.name, number=number)
    return {"absence": {"text": in_french(said)}}


def _of_absence(pupil: Pupil) -> dict[str, str]:
    """A question has the `address` to which a yes is sent."""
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


def erase(pupil: int) -> ResponseReturnValue:
    name = request.form["seen_name"]
    if stored := listed_pupil(class_file(), pupil):
        if stored.name != name:
            raise StaleError
        erase_pupil(class_file(), pupil)
        workshop().clear()
    tell(msg("{name} is no longer in the class, and no result of theirs is kept.", name=name))
    return redirect(url_for(".index"), 303)


def erase_off_the_list() -> ResponseReturnValue:
    name = request.form["name"]
    if name in players_off_the_list(class_file()):
        erase_player(class_file(), name)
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
