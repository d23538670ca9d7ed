"""Two forms start a token game or a quest. They fill in its set-up, and show what its checks raise."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.artwork import decks_on_offer, hero_hues
from jeux.actions.banks import built_batches
from jeux.actions.classes.pupils import class_pupils
from jeux.actions.play import (
    GUEST,
    Entrant,
    NewQuest,
    NewTokenGame,
    ShortageError,
    Team,
    Teammate,
    UnsurePlayersError,
    begin_game,
)
from jeux.actions.play.games import bank_to_deal, check_game
from jeux.actions.play.mornings import with_the_class
from jeux.actions.quests import available_quests, own_quests_folder
from jeux.core.problems import InputError
from jeux.games.adventure.rules import MOST_PUPILS
from jeux.games.adventure.world import Power
from jeux.games.setup import MINUTES, Remedy, read_name
from jeux.games.tokens import combat, team
from jeux.web.context import banks, class_file, current_class, current_path, round_numbers
from jeux.web.forms import whole_number
from jeux.web.jobs import asked_job, start_job

_MIXES = {mix: tuple(map(int, mix.split("+"))) for mix in ("1", "1+2", "2", "2+3", "3", "3+4", "4")}
_ROWS = range(1, combat.PLAYERS[-1] + 1)
_MOST_COPIES = 9
_A_GUEST = "-"

routes = Blueprint("new_game", __name__, url_prefix="/nouvelle-partie")
quest_routes = Blueprint("new_quest", __name__, url_prefix="/nouvelle-quete")


@routes.get("", endpoint="show")
def token_game_form() -> ResponseReturnValue:
    return _form_or_game(_token_game_page, "playing.games.show")


@routes.post("", endpoint="begin")
def begin_token_game() -> ResponseReturnValue:
    return _begin(_asked_token_game, _token_game_page)


@quest_routes.get("", endpoint="show")
def quest_form() -> ResponseReturnValue:
    return _form_or_game(_quest_page, "playing.quests.show")


@quest_routes.post("", endpoint="begin")
def begin_quest() -> ResponseReturnValue:
    return _begin(_asked_quest, _quest_page)


def _begin(read: Callable[[], NewTokenGame | NewQuest], page: Callable[..., str]) -> ResponseReturnValue:
    """Shows the form again with a fault or a question, or else begins the game in a job, since its keys are proved."""
    current_class()  # a class whose file cannot be used is refused first
    try:
        new = read()
        new = replace(new, who=_who_they_are(new.names))
        loaded = bank_to_deal(new, banks()) if new.takes_cards else None
        check_game(new, current_path(), loaded)
    except ShortageError as shortage:
        remedy = request.form.get("remedy", type=Remedy)
        if not remedy or remedy not in shortage.remedies:
            return page(form=request.form, shortage=shortage), 422
        new = shortage.remedies[remedy]
    except UnsurePlayersError as unsure:
        return page(form=request.form, unsure=unsure), 422
    except InputError as error:
        return page(form=request.form, problems=error.problems), 422
    path = class_file(create=True).path
    job = start_job(lambda _: begin_game(new, path, loaded).number)
    return redirect(url_for(".show", travail=job.name), 303)


def _form_or_game(page: Callable[..., str], game: str) -> ResponseReturnValue:
    """Shows the form, or goes to the game once its job has begun it. The job may end while the form is drawn."""
    job = asked_job()
    drawn = page(form=job.form if job else {}, job=job)
    return redirect(url_for(game, number=job.result)) if job and job.result else drawn


def _asked_token_game() -> NewTokenGame:
    names = {row: name for row in _ROWS if (name := read_name(request.form.get(f"name-{row}", "")))}
    is_team = bool(request.form.get("target"))
    return NewTokenGame(
        [Entrant(name, _levels(f"level-{row}")) for row, name in names.items()],
        oldest=[names[row] for row in sorted(names, key=lambda row: whole_number(f"age-{row}"))],
        target=whole_number("target") if is_team else None,
        rounds=(whole_number("rounds") or team.SUGGESTED_ROUNDS.get(len(names), 1)) if is_team else 1,
        **_common_fields(),
    )


def _asked_quest() -> NewQuest:
    form, world = request.form, available_quests().take(request.form.get("quest", "")).world
    powers = [power for power in Power if f"hero-{power}" in form]
    new = NewQuest(world, real_dice=form.get("dice") == "real", **_common_fields())
    if form.get("riddles") not in ("cards", "sheets"):
        return replace(new, teams=[Team(power, whole_number(f"pupils-{power}")) for power in powers])
    players = [
        Teammate(name, power, _levels(f"level-{power}") if form["riddles"] == "cards" else ())
        for power in powers
        for name in map(read_name, re.split("[\n,;]", form.get(f"names-{power}", "")))
        if name
    ]
    new = replace(new, teams=[Team(power, 0) for power in powers], players=players)
    if form["riddles"] == "cards":
        return replace(new, copies=whole_number("copies", most=_MOST_COPIES))
    new = replace(new, printed_round=whole_number("round", least=1))
    return with_the_class(new, current_path()) if powers else new


def _common_fields() -> dict[str, Any]:
    """Reads the fields that both forms have."""
    batch = request.form.get("batch", "").strip() or None
    deck = whole_number("deck", least=1) if "deck" in request.form else 1  # a bank with one deck offers no choice
    return {"minutes": whole_number("minutes"), "deck": deck, "batch": batch}


def _levels(field: str) -> tuple[int, ...]:
    return _MIXES.get(request.form.get(field, "")) or abort(400)


def _who_they_are(names: Iterable[str]) -> dict[str, str]:
    """Reads the answers of the macro `questions`."""
    answers = {name: answer for name in names if (answer := request.form.get(f"who-{name}"))}
    return {name: GUEST if answer == _A_GUEST else answer for name, answer in answers.items()}


def _token_game_page(**shown: object) -> str:
    return _page("playing/new-game.html", usual=NewTokenGame, rows=_ROWS, targets=team.TARGETS, **shown)


def _quest_page(**shown: object) -> str:
    available = available_quests()
    return _page(
        "playing/quests/new.html",
        usual=NewQuest,
        available=available,
        folder=own_quests_folder(),
        hues=hero_hues(available.quests["1"].world),
        most_pupils=MOST_PUPILS,
        most_copies=_MOST_COPIES,
        rounds=round_numbers()[::-1],
        **shown,
    )


def _page(template: str, **shown: object) -> str:
    known = current_class()
    return render_template(
        template,
        pupils=class_pupils(known.file) if known else [],
        mixes=_MIXES,
        minutes=MINUTES,
        decks=decks_on_offer(banks()),
        batches=built_batches(),
        **{"job": None, "problems": (), "unsure": None, "shortage": None, **shown},
    )
