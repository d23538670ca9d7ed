"""Tells whether one name on two worksheets, or in two files, is one pupil or two."""

import re
from collections import defaultdict
from collections.abc import Sequence, Set
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from jeux.core.french import fold
from jeux.core.messages import msg
from jeux.core.problems import excerpt
from jeux.marking.sheets.intake import Intake
from jeux.marking.sheets.model import Place, Submission

_CLASS = re.compile(
    r"(?<![^\W_])(?:(?:classe|class|groupe|group)[ _-]+(?!(?:de|du|d)\b))?"
    r"(?:(?:cp|c[em][12]|[1-6](?:ème|eme|e))(?:[ _-]?[a-h]|[ _-][1-9])?|[1-6][a-h])(?![^\W_])"
    r"|\b(?:classe|class|groupe|group)[ _-]+(?:[a-z]|[0-9]{1,3})(?![^\W_])",
    re.IGNORECASE,
)
_LEVEL = re.compile(r"(?:niveau|level) [0-9]")

_Source = tuple[Path, str]


def with_classes(submissions: Sequence[Submission]) -> list[Submission]:
    """A worksheet or a file that is named after a class, such as `6A`, stands for a column `Classe`.

    It does not when the same pupils come back under another such name, as in `2e essai` and `3e essai`.
    """
    classes = {source: _class_of(source) for source in {_source(each.place) for each in submissions}}
    names: dict[str, set[str]] = defaultdict(set)
    for each in submissions if len(classes) > 1 else ():
        if group := classes[_source(each.place)]:
            names[fold(group)].add(each.name)
    if len(names) < 2 or any(len(one & two) > 1 and _are_alike(one, two) for one, two in pairwise(names.values())):
        return list(submissions)
    return [replace(each, group=each.group or classes[_source(each.place)]) for each in submissions]


def refuse_doubtful_namesakes(pupils: Sequence[Sequence[Submission]], intake: Intake) -> None:
    """Two lists that have few names in common may be two classes, so a name that answers in both is asked about."""
    names: dict[_Source, set[int]] = defaultdict(set)
    for rank, own in enumerate(pupils):
        for submission in own:
            names[_source(submission.place)].add(rank)
    for own in pupils if len(names) > 1 else ():
        answered = {_source(each.place): each for each in own if any(entry.typed.strip() for entry in each.entries)}
        first, *others = answered.values() or own[:1]
        for other in others:
            one, two = names[_source(first.place)], names[_source(other.place)]
            if not _are_alike(one, two) and not _is_one_pupil(first, other):
                _refuse(first, other, intake)
                break


def _are_alike(one: Set[object], two: Set[object]) -> bool:
    """Whether two lists share at least half of the shorter."""
    return 2 * len(one & two) >= min(len(one), len(two))


def _is_one_pupil(first: Submission, other: Submission) -> bool:
    """An address or a class settles it, and the worksheets of a class's levels are all one class's."""
    levels = all(_LEVEL.fullmatch(fold(each.place.worksheet)) for each in (first, other))
    return levels or bool(first.email and other.email) or bool(first.group and other.group)


def _refuse(first: Submission, other: Submission, intake: Intake) -> None:
    cause = msg(
        "{name} also has answers in {file}, among other pupils: this may be one pupil or two.",
        name=excerpt(other.name),
        file=first.place.file_and_worksheet,
    )
    fix = msg("For two pupils, give each a name of their own. For one, put all the answers in the same table.")
    intake.refuse(other.place, cause, fix)


def _source(place: Place) -> _Source:
    return place.path, place.worksheet


def _class_of(source: _Source) -> str:
    found = _CLASS.search(source[1]) or _CLASS.search(source[0].name)
    return re.sub(r"(?i)^(?:classe|class|groupe|group)[ _-]+", "", found[0]) if found else ""
