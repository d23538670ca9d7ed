"""The form that starts a quest."""

import re
from dataclasses import replace

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from jeux.actions.adventure.play import Party, Teammate, begin_quest
from jeux.actions.banks import built_batches, sound_bank
from jeux.actions.classes.pupils import class_pupils
from jeux.actions.play import pile_sizes
from jeux.actions.players import UnsurePlayersError
from jeux.actions.quests import available_quests, own_quests_folder
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, excerpt
from jeux.games.adventure.rules import MOST_PUPILS, Team
from jeux.games.adventure.world import Power
from jeux.games.deal import shortages
from jeux.games.round import LONGEST_SECONDS
from jeux.printing.documents.adventure.components import HERO_HUES
from jeux.riddles.bank import Bank
from jeux.riddles.batches import batch_code
from jeux.web.context import banks, class_file, current_class
from jeux.web.forms import whole_number
from jeux.web.jobs import start_job
from jeux.web.pages.playing.guests import who_they_are
from jeux.web.pages.playing.new_game import MIXES, form_or_game

_MOST_COPIES = 9

routes = Blueprint("new_quest", __name__, url_prefix="/nouvelle-quete")


@routes.get("")
def show() -> ResponseReturnValue:
    return form_or_game(_page, "playing.quests.show")


@routes.post("")
def begin() -> ResponseReturnValue:
    try:
        world, party = available_quests().take(request.form.get("quest", "")).world, _asked_party()
        if loaded := sound_bank(banks()) if party.pupils else None:
            _check_piles(party, loaded.bank)
    except UnsurePlayersError as error:
        return _page(form=request.form, unsure=error), 422
    except InputError as error:
        return _page(form=request.form, problems=error.problems), 422
    file = class_file(create=True)
    job = start_job(lambda _: begin_quest(file, world, party, loaded).number)
    return redirect(url_for(".show", travail=job.name), 303)


def _asked_party() -> Party:
    form, batch = request.form, request.form.get("batch", "").strip()
    powers = [power for power in Power if f"hero-{power}" in form]
    if form.get("riddles") == "cards":
        party = Party.of(tuple(pupil for power in powers for pupil in _pupils(power)))
        party = replace(
            party, copies=whole_number("copies", 1, _MOST_COPIES), batch=batch_code(batch) if batch else None
        )
    else:
        party = Party(tuple(Team(power, whole_number(f"pupils-{power}", 1, MOST_PUPILS)) for power in powers))
    party.check()
    seconds = 60 * whole_number("minutes", 1, LONGEST_SECONDS // 60)
    who = who_they_are([pupil.name for pupil in party.pupils])
    return replace(party, real_dice=form.get("dice") == "real", seconds=seconds, who=who)


def _pupils(power: Power) -> list[Teammate]:
    levels = MIXES.get(request.form.get(f"level-{power}", "")) or abort(400)
    names = [name for typed in re.split("[\n,;]", request.form.get(f"names-{power}", "")) if (name := excerpt(typed))]
    if not 1 <= len(names) <= MOST_PUPILS:
        cause = msg("Each hero takes from 1 to {most} pupils.", most=MOST_PUPILS)
        raise InputError(Problem(cause, msg("Write one name on each line, or untick that hero.")))
    return [Teammate(name, power, levels) for name in names]


def _check_piles(party: Party, bank: Bank) -> None:
    hands = [pupil.hand for pupil in party.pupils]
    piles = pile_sizes(bank, party.copies)
    for level, needed in shortages(hands, piles).items():
        cause = msg(
            "A morning takes {needed} cards of level {level}, and the pile has {count}.",
            needed=needed,
            level=level,
            count=piles[level],
        )
        raise InputError(Problem(cause, msg("Mix the levels, or play with more copies of the cards.")))


def _page(**shown: object) -> str:
    known = current_class()
    return render_template(
        "playing/quests/new.html",
        shelf=available_quests(),
        folder=own_quests_folder(),
        present=[(pupil.name, pupil.level) for pupil in class_pupils(known.file) if not pupil.absent] if known else [],
        hues=HERO_HUES,
        mixes=MIXES,
        most_pupils=MOST_PUPILS,
        most_copies=_MOST_COPIES,
        usual=Party(()),
        batches=built_batches(),
        **{"job": None, "problems": (), "unsure": None, **shown},
    )
