"""The tab Imprimer prints the card game's kit, with its cards on view, and the adventure's kit."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug.datastructures import MultiDict
from werkzeug.wrappers import Response

from jeux.actions.artwork import (
    card_picture,
    choice_problems,
    count_by_level,
    decks_on_offer,
    open_gallery,
    usual_level,
)
from jeux.actions.banks import built_batches, fresh_batches, own_bank_folder
from jeux.actions.build import Kit, build_kit
from jeux.actions.build_adventure import AdventureKit, build_adventure
from jeux.actions.printer import print_options, remember_paper
from jeux.actions.quests import available_quests
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.printing.options import PrintOptions
from jeux.riddles.bank import LEVELS
from jeux.web import context
from jeux.web.forms import chosen_print_options
from jeux.web.jobs import Job, asked_job, job_queue, start_job

routes = Blueprint("printing", __name__, url_prefix="/imprimer")

_APPEARANCE = ("deck", "batch", "ink", "large_print")


@dataclass(frozen=True)
class _CardChoice:
    """The teacher has ticked these levels, and typed these fields, which change the cards' appearance."""

    levels: list[int]
    appearance: dict[str, str]

    @classmethod
    def of(cls, form: Mapping[str, str]) -> "_CardChoice":
        levels = [level for level in LEVELS if str(level) in MultiDict(form).getlist("level")]
        return cls(levels, {name: typed for name in _APPEARANCE if (typed := form.get(name, "").strip())})

    @property
    def batch(self) -> str | None:
        return self.appearance.get("batch")

    @property
    def deck(self) -> int:
        return int(typed) if re.fullmatch("[1-9]", typed := self.appearance.get("deck", "1")) else abort(400)

    @property
    def options(self) -> PrintOptions:
        return PrintOptions(low_ink=self.appearance.get("ink") == "low", large_print="large_print" in self.appearance)

    def faults(self) -> dict[str, tuple[Problem, ...]]:
        """Returns what is wrong with the form, by field."""
        return choice_problems(self.levels, self.batch)


@routes.get("")
def index() -> str:
    """Shows the card game's form, with its gallery or its job."""
    job = asked_job()
    return _card_game_page(job.form if job else request.args if "level" in request.args else None, job)


@routes.post("")
def build() -> Response | tuple[str, int]:
    """Starts the job that prints the card game's kit."""
    choice, banks = _CardChoice.of(request.form), context.banks()
    deck = choice.deck
    if choice.faults():
        return _card_game_page(request.form), 422
    return _start_printing(
        ".index",
        lambda job, options: build_kit(
            job.folder, options, banks=banks, levels=choice.levels, deck=deck, batch=choice.batch, progress=job.progress
        ),
    )


@routes.get("/cartes")
def cards() -> str:
    """Returns the gallery alone, which the page asks for again whenever its form changes."""
    return render_template("printing/cards.html", **_gallery(_CardChoice.of(request.args)))


@routes.get("/cartes/<int:number>.png")
def card(number: int) -> Response:
    """Sends the picture of one riddle's card."""
    choice = _CardChoice.of(request.args)
    gallery = open_gallery(context.banks(), choice.levels, choice.batch, choice.deck)
    if number not in gallery.bank.by_number:
        abort(404)
    return Response(job_queue().do(lambda: card_picture(gallery, number, choice.options)), mimetype="image/png")


@routes.get("/aventure")
def adventure() -> str:
    """Shows the adventure's form, with its job if it has one."""
    job = asked_job()
    return _adventure_page(MultiDict(job.form if job else {}), job)


@routes.post("/aventure")
def build_quests() -> Response | tuple[str, int]:
    """Starts the job that prints the ticked quests."""
    available = available_quests()
    try:
        if not (files := [available.take(key).file for key in request.form.getlist("quest")]):
            raise InputError(Problem(msg("No quest is chosen."), msg("Tick those to print.")))
    except InputError as error:
        return _adventure_page(request.form, problems=error.problems), 422
    return _start_printing(".adventure", lambda job, options: build_adventure(job.folder, options, files, job.progress))


@routes.app_template_test()
def in_own_bank(problem: Problem) -> bool:
    """Tells a template whether a problem lies in a riddle of the page Écrire."""
    return Path(problem.file or "").is_relative_to(own_bank_folder())


def _start_printing(page: str, make_kit: Callable[[Job, PrintOptions], Kit | AdventureKit]) -> Response:
    """Builds a kit in the background with the form's print options, and goes to the page that shows its progress."""
    options = chosen_print_options()

    def work(job: Job) -> Kit | AdventureKit:
        kit = make_kit(job, options)
        return replace(kit, warnings=kit.warnings + remember_paper(options.paper))

    return redirect(url_for(page, travail=start_job(work).name), 303)


def _card_game_page(form: Mapping[str, str] | None, job: Job | None = None) -> str:
    counts = count_by_level(context.banks())
    form = form if form is not None else {"level": str(usual_level(counts))}
    choice = _CardChoice.of(form)
    return render_template(
        "printing/index.html",
        form=form,
        job=job,
        counts=counts,
        decks=decks_on_offer(context.banks()),
        faults=choice.faults(),
        paper=print_options().paper,
        built=built_batches(),
        fresh=fresh_batches(12),
        **({"choice": choice} if job and job.is_running else _gallery(choice)),
    )


def _gallery(choice: _CardChoice) -> dict[str, Any]:
    try:
        gallery = None if choice.faults() else open_gallery(context.banks(), choice.levels, choice.batch, choice.deck)
    except InputError as error:
        return {"choice": choice, "gallery": None, "problems": error.problems}
    return {"choice": choice, "gallery": gallery, "problems": ()}


def _adventure_page(form: MultiDict[str, str], job: Job | None = None, problems: tuple[Problem, ...] = ()) -> str:
    """Renders the adventure's form, in which the shipped quests are ticked at first."""
    available = available_quests()
    return render_template(
        "printing/adventure.html",
        form=form,
        job=job,
        problems=problems,
        available=available,
        chosen=form.getlist("quest") if form else list(filter(str.isdecimal, available.quests)),
        paper=print_options().paper,
    )
