"""The form that starts a game with the printed cards."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.banks import built_batches, sound_bank
from jeux.actions.classes.pupils import class_pupils
from jeux.actions.play import Table, begin_game, pile_sizes
from jeux.actions.players import UnsurePlayersError
from jeux.core.problems import InputError, excerpt
from jeux.games.deal import hand_levels, mixed, shortages
from jeux.games.round import LONGEST_SECONDS, copies_needed
from jeux.games.tokens import combat, team
from jeux.games.tokens.match import Seat
from jeux.riddles.bank import Bank
from jeux.riddles.batches import batch_code
from jeux.web.context import banks, class_file, current_class
from jeux.web.forms import whole_number
from jeux.web.jobs import asked_job, start_job
from jeux.web.pages.playing.guests import who_they_are

MIXES = {mix: tuple(map(int, mix.split("+"))) for mix in ("1", "1+2", "2", "2+3", "3", "3+4", "4")}

_ROWS = range(1, combat.PLAYERS[-1] + 1)
_HANDS = {mix: hand_levels(levels) for mix, levels in MIXES.items()}

routes = Blueprint("new_game", __name__, url_prefix="/nouvelle-partie")


class Shortage(NamedTuple):
    """By level, how many cards there are and how many are needed; then the ways out (T2)."""

    piles: dict[int, tuple[int, int]]
    offers: dict[str, Table]


@routes.get("")
def show() -> ResponseReturnValue:
    return form_or_game(_page, "playing.games.show")


@routes.post("")
def begin() -> ResponseReturnValue:
    try:
        table, loaded = _asked_table(), sound_bank(banks())
    except UnsurePlayersError as error:
        return _page(form=request.form, unsure=error), 422
    except InputError as error:
        return _page(form=request.form, problems=error.problems), 422
    if shortage := _shortage(table, loaded.bank):
        if (offer := request.form.get("offer", "")) not in shortage.offers:
            return _page(form=request.form, shortage=shortage), 422
        table = shortage.offers[offer]
    file = class_file(create=True)
    job = start_job(lambda _: begin_game(file, loaded, table).number)
    return redirect(url_for(".show", travail=job.name), 303)


def form_or_game(form: Callable[..., str], game: str) -> ResponseReturnValue:
    """The job is looked at last, since it may end while the form is drawn."""
    job = asked_job()
    drawn = form(form=job.form if job else {}, job=job)
    return redirect(url_for(game, number=job.result)) if job and job.result else drawn


def _asked_table() -> Table:
    names = {row: name for row in _ROWS if (name := excerpt(request.form.get(f"name-{row}", "")))}
    by_age = sorted(names, key=lambda row: whole_number(f"age-{row}"))
    seats = tuple(
        Seat(name, by_age.index(row) + 1, _HANDS.get(request.form.get(f"level-{row}", "")) or abort(400))
        for row, name in names.items()
    )
    is_team, batch = bool(request.form.get("target")), request.form.get("batch", "").strip()
    table = Table(
        seats,
        target=whole_number("target") if is_team else None,
        rounds=(whole_number("rounds", most=9) or team.SUGGESTED_ROUNDS.get(len(seats), 1)) if is_team else 1,
        seconds=60 * whole_number("minutes", 1, LONGEST_SECONDS // 60),
        batch=batch_code(batch) if batch else None,
    )
    table.check()
    return replace(table, who=who_they_are(list(names.values())))


def _shortage(table: Table, bank: Bank) -> Shortage | None:
    hands, piles = [seat.levels for seat in table.seats], pile_sizes(bank)
    if not (short := shortages(hands, piles, table.rounds)):
        return None
    offers = {}
    if mix := mixed(hands, piles, table.rounds):
        seats = tuple(replace(seat, levels=levels) for seat, levels in zip(table.seats, mix, strict=True))
        offers["mix"] = replace(table, seats=seats)
    if copies := copies_needed(short, piles):
        offers["copies"] = replace(table, copies=copies)
    return Shortage({level: (piles[level], needed) for level, needed in short.items()}, offers)


def _page(**shown: object) -> str:
    known = current_class()
    return render_template(
        "playing/new-game.html",
        rows=_ROWS,
        hands=_HANDS,
        targets=team.TARGETS,
        batches=built_batches(),
        names=[pupil.name for pupil in class_pupils(known.file)] if known else [],
        **{"job": None, "problems": (), "shortage": None, "unsure": None, **shown},
    )
