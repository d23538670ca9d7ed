"""The teacher's own verdicts: the keys of the grid, and the reviews."""

import json
from typing import Any

from flask import abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes.verdicts import Attendance, Ruling, give_verdicts, settle_review
from jeux.core.messages import msg
from jeux.core.problems import Problem, excerpt
from jeux.marking.verdicts import Verdict
from jeux.web.context import class_file
from jeux.web.forms import whole_number
from jeux.web.notices import tell
from jeux.web.pages.marking.page import grid_state, grouped_reviews
from jeux.web.pages.stored_rounds import existing_round, require_round


def save(number: int) -> ResponseReturnValue:
    """All the keys that were typed since the last request. Answers with every sheet as it now is."""
    try:
        notes = [_note(**each) for each in json.loads(request.form["notes"])]
    except (ValueError, TypeError, RecursionError):
        abort(400)
    require_round(number)
    return {"sheets": grid_state(give_verdicts(class_file(), number, notes))}


def _note(pupil: Any, riddle: Any = None, verdict: Any = "", seen: Any = "", absent: Any = None) -> Ruling | Attendance:
    if type(pupil) is int and isinstance(absent, bool):
        return Attendance(pupil, absent)
    if type(pupil) is int and type(riddle) is int:
        return Ruling(pupil, riddle, Verdict(verdict) if verdict else None, Verdict(seen) if seen else None)
    raise TypeError


def settle(number: int) -> ResponseReturnValue:
    is_right = bool(whole_number("is_right", most=1))
    if group := grouped_reviews(existing_round(number)).get(request.form["review"]):
        answer = group[0][1]
        riddle, typed = answer.riddle.number, excerpt(answer.typed)
        settle_review(class_file(), number, riddle, answer.typed, is_right=is_right)
        tell(
            msg("Riddle {number}: “{typed}” counts as right.", number=riddle, typed=typed)
            if is_right
            else msg("Riddle {number}: “{typed}” counts as wrong.", number=riddle, typed=typed)
        )
    else:
        tell(Problem(msg("This answer was settled already."), msg("The grid shows its verdict, and can change it.")))
    return redirect(url_for(".index", manche=number), 303)
