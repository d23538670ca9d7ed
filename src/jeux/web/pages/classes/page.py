"""What the tab shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from flask import Blueprint, current_app, render_template, request

from jeux.actions.classes.kit import ClassKit, reprint_options
from jeux.actions.classes.opening import given_name
from jeux.actions.classes.pupils import DEFAULT_LEVEL, class_list, players_off_the_list
from jeux.actions.classes.rounds import class_rounds
from jeux.actions.classes.undoing import history
from jeux.actions.printer import print_options
from jeux.classroom.model import LONGEST_NAME, ClassRound
from jeux.core.messages import Message
from jeux.core.problems import Problem
from jeux.core.strands import STRANDS
from jeux.riddles.model import LEVELS
from jeux.web.context import current_class, current_path
from jeux.web.jobs import Job, asked_job

routes = Blueprint("classes", __name__, url_prefix="/classe")


@dataclass(frozen=True)
class Printout:
    """What a job of this tab gives. A preview has `pictures` of some pages, each with what its file is."""

    kit: ClassKit
    is_preview: bool = False
    pictures: tuple[tuple[Message, Path], ...] = ()


@routes.get("")
def index() -> str:
    return show()


def show(list_problems: Sequence[Problem] = (), *, name_problems: Sequence[Problem] = ()) -> str:
    known = current_class()
    if not known or not known.pupils:
        return show_first_list(list_problems, name_problems=name_problems)
    rounds = class_rounds(known.file)
    job = _still_true(asked_job(), rounds)
    return render_template(
        "classes/index.html",
        known=known,
        pupils=class_list(known.file),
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


def is_settled() -> bool:
    """Whether the page is about one class file in particular, whatever name is typed."""
    return current_path().exists() or current_path() == current_app.config["CLASS_FILE"]


def _list_form(problems: Sequence[Problem]) -> dict[str, object]:
    return {
        "form": request.form,
        "list_problems": problems,
        "level_choices": [(level, level) for level in LEVELS],
        "default_level": DEFAULT_LEVEL,
        "longest_name": LONGEST_NAME,
    }


def _still_true(job: Job | None, rounds: Sequence[ClassRound]) -> Job | None:
    """The files of a round that is cancelled are not offered."""
    if job is None or (result := job.result) is None:
        return job
    if not isinstance(result, Printout):
        return None
    return job if result.is_preview or result.kit.round.code in {each.code for each in rounds} else None
