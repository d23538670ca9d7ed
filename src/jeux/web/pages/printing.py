"""Imprimer: the card game's kit, with its cards on view."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug.datastructures import MultiDict
from werkzeug.wrappers import Response

from jeux.actions.adventure.build import AdventureKit
from jeux.actions.banks import built_batches, fresh_batches, own_bank_folder
from jeux.actions.build import Kit, build_kit
from jeux.actions.cards import card_picture, choose_deck
from jeux.actions.printer import print_options, remember_paper
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.printing.options import PrintOptions
from jeux.riddles.bank import LEVELS
from jeux.riddles.batches import batch_code
from jeux.riddles.loading import load_bank
from jeux.web import context
from jeux.web.forms import chosen_print_options
from jeux.web.jobs import Job, asked_job, job_queue, start_job

routes = Blueprint("printing", __name__, url_prefix="/imprimer")

_Printed = TypeVar("_Printed", Kit, AdventureKit)
_USUAL_LEVEL = 2
_LOOKS = ("batch", "ink", "large_print")


@dataclass(frozen=True)
class _Choice:
    """The fields that change what the cards look like."""

    levels: list[int]
    looks: dict[str, str]

    @classmethod
    def of(cls, form: Mapping[str, str]) -> "_Choice":
        levels = [level for level in LEVELS if str(level) in MultiDict(form).getlist("level")]
        return cls(levels, {name: typed for name in _LOOKS if (typed := form.get(name, "").strip())})

    @property
    def batch(self) -> str | None:
        return self.looks.get("batch")

    def faults(self) -> dict[str, tuple[Problem, ...]]:
        faults: dict[str, tuple[Problem, ...]] = {}
        if not self.levels:
            faults["level"] = (Problem(msg("No level is chosen."), msg("Tick one or more.")),)
        try:
            batch_code(self.batch or "A")
        except InputError as error:
            faults["batch"] = error.problems
        return faults


@routes.get("")
def index() -> str:
    job = asked_job()
    return _page(job.form if job else request.args if "level" in request.args else None, job)


@routes.post("")
def build() -> Response | tuple[str, int]:
    choice = _Choice.of(request.form)
    if choice.faults():
        return _page(request.form), 422
    options, banks = chosen_print_options(), context.banks()
    job = start_job(lambda job: _build(job, choice, options, banks))
    return redirect(url_for(".index", travail=job.name), 303)


def _build(job: Job, choice: _Choice, options: PrintOptions, banks: list[str | Path]) -> Kit:
    kit = build_kit(job.folder, options, banks=banks, levels=choice.levels, batch=choice.batch, progress=job.progress)
    return remembering_paper(kit, options)


def remembering_paper(kit: _Printed, options: PrintOptions) -> _Printed:
    try:
        remember_paper(options.paper)
    except InputError as error:  # the PDFs are written by now
        return replace(kit, warnings=kit.warnings + error.problems)
    return kit


@routes.get("/cartes")
def cards() -> str:
    """The part of the page that follows the form."""
    return render_template("printing/cards.html", **_gallery(_Choice.of(request.args)))


@routes.get("/cartes/<int:number>.png")
def card(number: int) -> Response:
    choice = _Choice.of(request.args)
    deck = choose_deck(context.banks(), choice.levels, choice.batch)
    if number not in deck.bank.by_number:
        abort(404)
    options = PrintOptions(low_ink=choice.looks.get("ink") == "low", large_print="large_print" in choice.looks)
    return Response(job_queue().do(lambda: card_picture(deck, number, options)), mimetype="image/png")


def _page(form: Mapping[str, str] | None, job: Job | None = None) -> str:
    counts = Counter(riddle.level for riddle in load_bank(context.banks()).bank.riddles)
    form = form if form is not None else {"level": str(_USUAL_LEVEL if counts[_USUAL_LEVEL] else min(counts or LEVELS))}
    choice = _Choice.of(form)
    return render_template(
        "printing/index.html",
        form=form,
        job=job,
        counts=counts,
        faults=choice.faults(),
        paper=print_options().paper,
        built=built_batches(),
        fresh=fresh_batches(12),
        **({"choice": choice} if job and job.is_running else _gallery(choice)),
    )


def _gallery(choice: _Choice) -> dict[str, Any]:
    try:
        deck = None if choice.faults() else choose_deck(context.banks(), choice.levels, choice.batch)
    except InputError as error:
        return {"choice": choice, "deck": None, "problems": error.problems}
    return {"choice": choice, "deck": deck, "problems": ()}


@routes.app_template_test()
def in_own_bank(problem: Problem) -> bool:
    return Path(problem.file or "").is_relative_to(own_bank_folder())
