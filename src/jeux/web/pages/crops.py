"""These pages show the crops that scans left: to say whose a master is, to settle doubts, and to purge them."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes import class_code
from jeux.actions.classes.rounds import undo_change
from jeux.actions.scans.doubts import (
    Decision,
    crop_ids,
    crop_picture,
    doubt_groups,
    kept_crops,
    purge_crops,
    settle_doubts,
    with_odd_ones_together,
)
from jeux.actions.scans.naming import (
    SideToName,
    ask_whose,
    discard_side,
    join_namings,
    name_picture,
    name_sides,
    sides_to_name,
)
from jeux.actions.scans.state import rounds_to_settle
from jeux.classroom.rounds import ClassRound
from jeux.core.messages import Message, msg
from jeux.core.problems import STALE
from jeux.marking.verdicts import Verdict
from jeux.web.context import class_file, every_class, existing_round, require_round
from jeux.web.forms import in_french, tell, whole_number
from jeux.web.pages.piles import ScannedRound, scanned_round, seal

routes = Blueprint("crops", __name__, url_prefix="/corriger")

_LARGEST_ID = 10**9


@routes.get(f"/images/<int(max={_LARGEST_ID}):crop>.png")
def answer(crop: int) -> Response:
    """Sends the crop of an answer. Like all that is a class's, the browser may not keep it."""
    return Response(crop_picture(class_file(), crop) or abort(404), mimetype="image/png")


@routes.get(f"/noms/<int(max={_LARGEST_ID}):side>.png")
def name_line(side: int) -> Response:
    """Sends the name line of a side that waits for its pupil."""
    return Response(name_picture(class_file(), side) or abort(404), mimetype="image/png")


@routes.get("/<int:number>/doutes")
def doubts(number: int) -> str:
    """Shows a round's doubts, or the way onward if it has none."""
    held = existing_round(number)
    if groups := with_odd_ones_together(doubt_groups(class_file(), number)):
        return render_template("marking/doubts.html", held=held, groups=groups)
    return render_template("marking/doubts.html", groups=[], **_onward(held))


@routes.post("/<int:number>/doutes")
def settle(number: int) -> ResponseReturnValue:
    """Stores the verdicts that were given since the last request, and answers with all as they now are."""
    try:
        decisions = [_decision(**each) for each in json.loads(request.form["notes"])]
    except (ValueError, TypeError, RecursionError):
        abort(400)
    require_round(number)
    settle_doubts(class_file(), number, _last_of_each(decisions))
    held, crops = existing_round(number), crop_ids(class_file(), number)
    return {
        "sheets": {
            sheet.pupil.id: {
                riddle: {"verdict": each.verdict, "crop": crops.get((sheet.pupil.id, riddle))}
                for riddle, each in sheet.answers.items()
            }
            for sheet in held.sheets
        }
    }


@routes.get("/<int:number>/suite")
def onward(number: int) -> str:
    """Gives the next steps, which the script shows once all is settled."""
    return render_template("marking/onward.html", **_onward(existing_round(number)))


@routes.get("/<int:number>/noms")
def names(number: int) -> ResponseReturnValue:
    """Asks whose each scanned master is."""
    held = existing_round(number)
    if not (sides := sides_to_name(class_file(), number)):
        return redirect(url_for(".doubts", number=number), 303)
    return render_template("marking/names.html", held=held, **_asking(sides, 0))


@routes.post("/<int:number>/noms")
def name(number: int) -> ResponseReturnValue:
    """Gives a side to a pupil, discards it, leaves it for later or takes a name back. Answers with the side to show."""
    require_round(number)
    file, side, step = class_file(), whole_number("side"), request.form["step"]
    change: int | None = None
    news: Sequence[Message] = ()
    if step == "give":
        change, news = name_sides(file, number, {side: whole_number("pupil")})
    elif step == "undo":
        news = undo_change(file, whole_number("change", least=1)).news[1:]
    elif step == "discard":
        discard_side(file, side)
    elif step != "skip":
        abort(400)
    held, sides = existing_round(number), sides_to_name(file, number)
    if sides:
        html = render_template("marking/side.html", **_asking(sides, side + (step == "skip")))
    else:
        html = render_template("marking/onward.html", **_onward(held))
    return {"html": html, "change": change, "news": list(map(in_french, news))}


@routes.post("/<int:number>/noms/redemander")
def ask_again(number: int) -> ResponseReturnValue:
    """Takes back the sides of a pupil who did not write on them, and asks whose they are."""
    require_round(number)
    if seal(sorted(crop_ids(class_file(), number).values())) != request.form["seen"]:
        tell(STALE)
    else:
        ask_whose(class_file(), number, whole_number("pupil"))
    return redirect(url_for(".names", number=number), 303)


@routes.post("/noms/fin")
def leave_names() -> ResponseReturnValue:
    """Makes one change of the names that a page gave, once it is left."""
    join_namings(class_file(), [each for each in request.form.getlist("change", type=int) if 0 < each < _LARGEST_ID])
    return {}


@routes.get("/<int:number>/images")
def kept(number: int) -> str:
    """Says what purging the crops of this round, or of the whole class, would lose."""
    held, file = existing_round(number), class_file()
    return render_template(
        "marking/purge.html", held=held, of_round=kept_crops(file, number), of_class=kept_crops(file)
    )


@routes.post("/<int:number>/images")
def purge(number: int) -> ResponseReturnValue:
    """Purges them, unless a scan has added some since the page was shown."""
    require_round(number)
    only = None if "whole_class" in request.form else number
    if seal(kept_crops(class_file(), only)) != request.form["seen"]:
        tell(STALE)
        return redirect(url_for(".kept", number=number), 303)
    purge_crops(class_file(), only)
    tell(msg("The pictures are deleted. The verdicts stay."))
    return redirect(url_for("marking.index", manche=number), 303)


def _decision(pupil: Any, riddle: Any, verdict: Any, crop: Any, seen: Any) -> Decision:
    if type(pupil) is int and type(riddle) is int and (crop is None or type(crop) is int):
        return Decision(pupil, riddle, Verdict(verdict), crop, Verdict(seen))
    raise TypeError


def _last_of_each(decisions: Sequence[Decision]) -> list[Decision]:
    """Returns one decision for each answer, from the verdict that was seen first to the one that was given last."""
    joined: dict[tuple[int, int], Decision] = {}
    for each in decisions:
        place = each.pupil, each.riddle
        joined[place] = each._replace(seen=joined.get(place, each).seen)
    return list(joined.values())


def _asking(sides: Sequence[SideToName], identity: int) -> dict[str, object]:
    """Returns what the template needs to ask about that side, or else the next one that waits, going round the pile."""
    side = next((each for each in sides if each.id >= identity), sides[0])
    return {"side": side, "left": len(sides), "has_name": name_picture(class_file(), side.id) is not None}


def _onward(held: ClassRound) -> dict[str, object]:
    own = scanned_round(held)
    others = [each for each in _unsettled() if (each.code, each.number) != (own.code, own.number)]
    return {"held": held, "scanned": own, "others": others}


def _unsettled() -> Iterator[ScannedRound]:
    for known in every_class().known:
        for number, state in rounds_to_settle(known.file).items():
            yield ScannedRound(known.name, class_code(known.path), number, state)
