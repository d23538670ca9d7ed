"""This module tells which pupil each player's name means, so that a game never adds anyone to a class with a list."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from jeux.actions.classes import find_class_path
from jeux.classroom.class_file import ClassFile
from jeux.classroom.names import Whose, called
from jeux.classroom.pupils import listed_pupils, unlisted_pupils
from jeux.core.french import same_name
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, excerpt, suggest
from jeux.games.setup import GUEST
from jeux.games.tokens.setup import Entrant, NewTokenGame
from jeux.marking.results import PupilResult


class UnsurePlayersError(InputError):
    """The teacher has to say who these players are.

    `names` has the pupils that each unsure name can mean, if any. `pupils` are all those who have no seat yet.
    """

    def __init__(self, names: Mapping[str, Sequence[str]], pupils: Sequence[str]) -> None:
        self.names, self.pupils = names, pupils
        super().__init__(*(_unsure(excerpt(name), likely, pupils) for name, likely in names.items()))


def class_names(class_name: str | Path | None, names: Sequence[str], who: Mapping[str, str]) -> list[str]:
    """Gives each pupil their name in the class, and leaves a guest's as it is. Raises `UnsurePlayersError` to ask.

    `who` has the teacher's answers: for a name, a pupil or `GUEST`. The default file also holds the games of no class:
    when no class is named, players of whom none can be a pupil are all guests.
    """
    if not os.path.lexists(path := find_class_path(class_name)):
        return list(names)
    with ClassFile(path).reading() as database:
        listed = {pupil.id: pupil.name for pupil in listed_pupils(database)}
        former_players = {same_name(pupil.name) for pupil in unlisted_pupils(database)}
    if not listed:
        return list(names)
    said = {same_name(name): pupil for name, pupil in who.items()}
    meant = {name: said.get(same_name(name), name) for name in names}
    by_name = {same_name(name): pupil for pupil, name in listed.items()}
    if twins := [name for name in names if meant[name] == GUEST and same_name(name) in by_name]:
        cause = msg("The guest {name} has the name of a pupil.", name=excerpt(twins[0]))
        raise InputError(Problem(cause, msg("Add an initial to one of the names.")))
    exact = {name: by_name[same_name(meant[name])] for name in names if same_name(meant[name]) in by_name}
    free = {pupil: name for pupil, name in listed.items() if pupil not in exact.values()}
    able = {
        name: [exact[name]] if name in exact else [pupil for pupil in called(meant[name], listed) if pupil in free]
        for name in names
        if meant[name] != GUEST
    }
    if not (class_name or any(able.values()) or any(said.values())):
        return list(names)
    claims = Counter(pupils[0] for pupils in able.values() if len(pupils) == 1)
    found = {name: listed[pupils[0]] for name, pupils in able.items() if len(pupils) == 1 == claims[pupils[0]]}
    unsure = {
        name: [listed[pupil] for pupil in pupils]
        for name, pupils in able.items()
        if name not in found and (pupils or same_name(name) not in former_players)
    }
    if unsure:
        raise UnsurePlayersError(unsure, [name for name in listed.values() if name not in found.values()])
    return [found.get(name, name) for name in names]


def seat_from_sheet(
    new: NewTokenGame, class_name: str | Path | None, marked: Sequence[PupilResult], whose: Whose
) -> NewTokenGame:
    """Returns the game with its players named as an answer sheet names them. With no player, all its pupils play."""
    on_sheet, who = dict(enumerate(pupil.name for pupil in marked)), {**whose.names, **new.who}

    def named(name: str) -> str:
        meant = [on_sheet[rank] for rank in called(name, on_sheet)]
        return meant[0] if len(meant) == 1 and same_name(meant[0]) != same_name(name) else name

    players = [player._replace(name=named(player.name)) for player in new.players]
    if not players:
        names = [name for name in on_sheet.values() if whose.names.get(name) != GUEST]
        players = list(map(Entrant, _sure_names(class_name, names, who) if whose.known_only else names))
    seated = replace(new, players=players, oldest=list(map(named, new.oldest)), who=who)
    seated.check()
    return seated


def results_of(names: Sequence[str], marked: Sequence[PupilResult]) -> list[PupilResult]:
    """Picks these players' results out of a sheet that may hold the whole class, and refuses if one has none."""
    by_name = {same_name(pupil.name): pupil for pupil in marked}
    on_sheet = [pupil.name for pupil in marked]
    fix = msg("Write each player's name as the sheet does: {names}.", names=tuple(on_sheet[:30]))
    if missing := [name for name in names if same_name(name) not in by_name]:
        causes = {name: msg("The sheet has no answers from {name}.", name=name) for name in missing}
        raise InputError(*(Problem(cause, suggest(name, on_sheet, fix)) for name, cause in causes.items()))
    return [by_name[same_name(name)] for name in names]


def _sure_names(class_name: str | Path | None, names: list[str], who: Mapping[str, str]) -> list[str]:
    try:
        class_names(class_name, names, who)
    except UnsurePlayersError as error:
        return [name for name in names if name not in error.names]
    return names


def _unsure(name: str, likely: Sequence[str], pupils: Sequence[str]) -> Problem:
    fix = msg('Write the name as the class list does or, for someone who is no pupil, add --guest "{name}".', name=name)
    if likely:
        return Problem(msg("“{name}” may be {pupils}, or somebody else.", name=name, pupils=tuple(likely)), fix)
    guess = suggest(name, pupils, msg("No game was started."))
    return Problem(msg("“{name}” is none of the pupils.", name=name), msg("{guess} {fix}", guess=guess, fix=fix))
