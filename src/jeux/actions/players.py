"""Tell which pupil each player's name means, so that a game never adds anyone to a class that has a list."""

from collections import Counter
from collections.abc import Mapping, Sequence

from jeux.classroom.class_file import ClassFile, class_path
from jeux.classroom.names import called
from jeux.classroom.pupils import listed_pupils, unlisted_pupils
from jeux.core.french import same_name
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem, excerpt, suggest

__all__ = ["GUEST", "UnsurePlayersError", "class_names"]

GUEST = ""
"""In place of a pupil's name: the player is no pupil, and their answers count in no report."""


class UnsurePlayersError(InputError):
    """`names` has the pupils that each unsure name can mean, if any. `pupils` are all those who have no seat yet."""

    def __init__(self, names: Mapping[str, Sequence[str]], pupils: Sequence[str]) -> None:
        self.names, self.pupils = names, pupils
        super().__init__(*(_unsure(excerpt(name), likely, pupils) for name, likely in names.items()))


def _unsure(name: str, likely: Sequence[str], pupils: Sequence[str]) -> Problem:
    fix = msg('Write the name as the class list does or, for someone who is no pupil, add --guest "{name}".', name=name)
    if likely:
        return Problem(msg("“{name}” may be {pupils}, or somebody else.", name=name, pupils=tuple(likely)), fix)
    guess = suggest(name, pupils, msg("No game was started."))
    return Problem(msg("“{name}” is none of the pupils.", name=name), msg("{guess} {fix}", guess=guess, fix=fix))


def class_names(
    file: ClassFile, names: Sequence[str], who: Mapping[str, str], *, is_class_named: bool = False
) -> list[str]:
    """Gives each pupil their name in the class, and leaves a guest's as it is. Raises `UnsurePlayersError` to ask.

    `who` has the teacher's answers: for a name, a pupil or `GUEST`. The default file also holds the games of no class:
    unless its class was named, players of whom none can be a pupil are all guests.
    """
    with file.reading() as database:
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
    if not (is_class_named or any(able.values()) or any(said.values())) and file.path == class_path():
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
