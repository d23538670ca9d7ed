"""The composer shows the next round as cards, edits it, and searches the bank. The views of `rounds` print it.

Classe fetches the cards once it has opened, and the composer's own page has them from the start.
"""

from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.classes.arranging import (
    add_riddle,
    class_with,
    move_riddle,
    pinned,
    remove_riddle,
    with_other_classes,
)
from jeux.actions.classes.composing import Composition, RoundRequest, compose_round, swap_riddle
from jeux.actions.classes.pupils import class_pupils
from jeux.actions.classes.rounds import class_rounds
from jeux.actions.classes.searching import Search, search_bank
from jeux.actions.flags import Flag, flag_riddles, flagged_riddles
from jeux.classroom.choosing import difficulty
from jeux.classroom.class_file import ClassFile
from jeux.classroom.worth import worth
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, StaleError
from jeux.riddles.topics import all_topics
from jeux.web.context import banks, class_file, current_class, round_numbers
from jeux.web.forms import tell, whole_number
from jeux.web.pages.rounds import next_round_form, seen_class
from jeux.web.round_requests import (
    group_code,
    read_group,
    read_lists,
    read_request,
    remember_request,
    request_fields,
    written_list,
)

routes = Blueprint("composer", __name__, url_prefix="/classe/composer")

_LONGEST_SEARCH = 200


@routes.context_processor
def _for_cards() -> dict[str, Any]:
    return {
        "topics": all_topics(),
        "difficulty": difficulty,
        "worth": worth,
        "group_code": group_code,
        "written_list": written_list,
    }


@routes.get("")
def index() -> ResponseReturnValue:
    """Shows the composer alone. The address may name a `topic`."""
    known = current_class()
    if not known or not known.pupils:
        return redirect(url_for("classes.index"), 303)
    form = next_round_form(class_rounds(known.file))
    cards = {} if form["job"] and form["job"].is_running else _cards(form["wanted"], form["after"])
    return render_template("classes/composer.html", known=known, pupils=class_pupils(known.file), **form | cards)


@routes.get("/cartes")
def cards() -> ResponseReturnValue:
    """Answers with the cards of the address's request, or with why there are none."""
    if request.args.get("after", type=int) != (after := _latest()):
        raise StaleError
    return {"html": render_template("classes/composition.html", **_cards(read_request(request.args), after))}


@routes.post("")
def edit() -> ResponseReturnValue:
    """Makes the one change that `do` names to the cards that were `shown`, and answers with the new ones."""
    if (after := whole_number("after")) != _latest():
        cause = msg("A round was printed or cancelled meanwhile, perhaps in another window.")
        tell(Problem(cause, msg("Here is the next round as it now stands.")))
        raise StaleError
    wanted = read_request(request.form)
    shown = replace(wanted, lists={**wanted.lists, **read_lists(request.form.getlist("shown"))})
    if "flag" in request.form:
        flag_riddles([whole_number("number")], request.form.get("flag", type=Flag), banks())
        cards = _cards(wanted, after)
        if request.form["do"] == "flag" and shown.lists and not _holds(cards["composition"], shown):
            cards = _cards(shown, after)
    else:
        wanted = _edited(wanted, shown)
        cards = _cards(wanted, after, compose_round(class_file(), banks(), wanted))
    remember_request(cards["wanted"], after)
    return {"html": render_template("classes/composition.html", **cards)}


@routes.get("/banque")
def search() -> ResponseReturnValue:
    """Answers with a page of the riddles that the search finds, drawn as the round would have them."""
    asked = request.args
    criteria = Search(
        words=asked.get("words", "")[:_LONGEST_SEARCH],
        topic=asked.get("topic") or None,
        age=asked.get("age", type=int),
        level=asked.get("level", type=int),
        difficulty=asked.get("difficulty", type=int),
        with_figure="with_figure" in asked,
        flag=asked.get("flag", type=Flag),
    )
    group, page = read_group(asked["group"]), asked.get("page", 1, type=int)
    found = search_bank(
        class_with(_classes(), group), banks(), criteria, group=group, batch=asked.get("batch"), page=page
    )
    return {"html": render_template("classes/hits.html", found=found, criteria=criteria)}


def _edited(wanted: RoundRequest, shown: RoundRequest) -> RoundRequest:
    match action := request.form["do"]:
        case "undo":
            return wanted
        case "deal":
            return replace(wanted, lists={})
        case "reset":
            return RoundRequest()
    group, number = read_group(request.form["group"]), whole_number("number")
    match action:
        case "swap":
            swapped = swap_riddle(class_with(_classes(), group), banks(), shown, group, number)
            return replace(swapped, lists=shown.with_list(group, swapped.lists[group]).lists)
        case "add" | "bonus":
            return add_riddle(shown, group, number, as_bonus=action == "bonus")
        case "remove":
            return remove_riddle(shown, group, number)
        case "move":
            return move_riddle(shown, group, number, whole_number("to"))
    return abort(400)


def _holds(composition: Composition | None, shown: RoundRequest) -> bool:
    return composition is not None and pinned(shown, composition) == shown


def _cards(wanted: RoundRequest, after: int, composition: Composition | None = None) -> dict[str, Any]:
    """Returns what the template of the cards needs. A request that cannot be met has `problems`, and no composition."""
    problems: tuple[Problem, ...] = ()
    try:
        composition = composition or compose_round(class_file(), banks(), wanted)
    except InputError as error:
        problems = error.problems
    seal = composition.seal if composition else "none"
    if composition and "also" in request.values:
        composition = with_other_classes(composition, _classes(), banks(), wanted)
    if composition and wanted.lists:
        wanted = pinned(wanted, composition)
    return {
        "composition": composition,
        "seal": seal,
        "problems": problems,
        "wanted": wanted,
        "is_default": wanted == RoundRequest(),
        "fields": request_fields(wanted, after),
        "flags": flagged_riddles(),
    }


def _classes() -> list[ClassFile]:
    """Returns this class, then those that are ticked to print with it."""
    return [class_file(), *(seen_class(code)[0] for code in dict.fromkeys(request.values.getlist("also")))]


def _latest() -> int:
    return max(round_numbers(), default=0)
