"""This module tells whether a name that comes again is one pupil or two, and gives each pupil a single sheet."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from jeux.core.french import fold
from jeux.core.messages import msg
from jeux.core.problems import excerpt
from jeux.core.tables import MAX_VALUE_LENGTH
from jeux.marking.sheets.submissions import Entry, FilePlace, PupilSheet, Reading, Submission

_CLASS = re.compile(
    r"(?<![^\W_])(?:(?:classe|class|groupe|group)[ _-]+(?!(?:de|du|d)\b))?"
    r"(?:(?:cp|c[em][12]|[1-6](?:ème|eme|e))(?:[ _-]?[a-h]|[ _-][1-9])?|[1-6][a-h])(?![^\W_])"
    r"|\b(?:classe|class|groupe|group)[ _-]+(?:[a-z]|[0-9]{1,3})(?![^\W_])",
    re.IGNORECASE,
)
_LEVEL = re.compile(r"(?:niveau|level) [0-9]")

_Source = tuple[Path, str]


class _Given(NamedTuple):
    """This pairs an entry with the submission that it came in."""

    entry: Entry
    submission: Submission

    @property
    def gist(self) -> str:
        return " ".join(self.entry.typed.casefold().split())

    @property
    def moments(self) -> tuple[datetime, ...]:
        return self.submission.timestamp.moments if self.submission.timestamp else ()


def merge(submissions: Sequence[Submission], reading: Reading) -> tuple[PupilSheet, ...]:
    """Returns a sheet for each pupil, in which the latest answer to each riddle counts."""
    by_name: dict[str, list[Submission]] = defaultdict(list)
    for submission in _with_classes(submissions):
        by_name[_identity(submission.name)].append(submission)
    by_name = {_identity(own[0].name): own for namesakes in by_name.values() for own in _by_class(namesakes, reading)}
    _refuse_doubtful_namesakes(list(by_name.values()), reading)
    _warn_of_other_spellings([namesakes[0] for namesakes in by_name.values()], reading)
    pupils = (pupil for namesakes in by_name.values() for pupil in _tell_apart(namesakes, reading))
    return tuple(PupilSheet(name, _entries(own, reading), _is_repeated(own), _labels(own)) for name, own in pupils)


def _labels(submissions: list[Submission]) -> frozenset[str]:
    return frozenset(label for submission in submissions for label in submission.labels)


def _is_repeated(submissions: list[Submission]) -> bool:
    riddles = [entry.riddle for submission in submissions for entry in submission.entries if entry.typed]
    return len(set(riddles)) < len(riddles)


def _by_class(namesakes: list[Submission], reading: Reading) -> list[list[Submission]]:
    """Splits a name's submissions by class: one name in two classes is two pupils, unless addresses can tell."""
    classes: dict[str, list[Submission]] = defaultdict(list)
    for submission in namesakes:
        classes[submission.group and fold(submission.group).replace(" ", "")].append(submission)
    if len(classes) < 2 or "" in classes or all(one.email for one in namesakes):
        return [namesakes]
    cause = msg("{name} is in several classes, and is marked as several pupils.", name=excerpt(namesakes[0].name))
    reading.warn(namesakes[0].place, cause, msg("If it is one pupil, write the class the same way everywhere."))
    return [[replace(one, name=f"{one.name} ({own[0].group})") for one in own] for own in classes.values()]


@lru_cache(maxsize=64)  # a pupil may have a row for each answer
def _identity(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().replace(" ", "").replace("’", "'").rstrip(".")


def _warn_of_other_spellings(pupils: list[Submission], reading: Reading) -> None:
    """Warns of names that are nearly the same. Léa and Lea may be two pupils, and twins may share an address."""
    seen: dict[str, Submission] = {}
    for pupil in pupils:
        letters = " ".join(sorted(fold(pupil.name[:MAX_VALUE_LENGTH]).split()))
        matches = [seen.setdefault(clue, pupil) for clue in (letters, pupil.email) if clue]
        if other := next((match for match in matches if match is not pupil), None):
            cause = msg(
                "{name} and {other} have nearly the same name, or the same address, but are marked as two pupils.",
                name=excerpt(pupil.name),
                other=excerpt(other.name),
            )
            reading.warn(pupil.place, cause, msg("If it is one pupil, write the name the same way everywhere."))
            reading.lookalikes.append(reading.warnings[-1])


def _tell_apart(namesakes: list[Submission], reading: Reading) -> Iterator[tuple[str, list[Submission]]]:
    name, place = unicodedata.normalize("NFC", namesakes[0].name), namesakes[0].place
    if len(name) > MAX_VALUE_LENGTH:
        cause = msg("The name is longer than {limit} characters.", limit=MAX_VALUE_LENGTH)
        reading.refuse(place, cause, msg("Keep only the pupil's name."))
    by_email: dict[str, list[Submission]] = defaultdict(list)
    for submission in namesakes:
        by_email[submission.email].append(submission)
    if len(by_email.keys() - {""}) < 2:
        yield name, namesakes
    elif "" in by_email:
        cause = msg("Several pupils are called {name}, and no e-mail address says which this is.", name=excerpt(name))
        reading.refuse(by_email[""][0].place, cause, msg("Give each of them a name of their own."))
    else:
        cause = msg("{name} has several e-mail addresses, and is marked as several pupils.", name=excerpt(name))
        reading.warn(place, cause, msg("If it is one pupil, write the same address everywhere."))
        yield from ((f"{name} ({email})", own) for email, own in by_email.items())


def _entries(submissions: list[Submission], reading: Reading) -> tuple[Entry, ...]:
    entries = tuple(entry for submission in submissions for entry in submission.entries)
    if len({entry.riddle for entry in entries}) == len(entries):
        return entries
    by_riddle: dict[int, list[_Given]] = defaultdict(list)
    for submission in submissions:
        for entry in submission.entries:
            by_riddle[entry.riddle].append(_Given(entry, submission))
    return tuple(_settle(_latest(given, reading), reading) for given in by_riddle.values())


def _latest(given: list[_Given], reading: Reading) -> list[_Given]:
    """Leaves out the answers that a later submission replaced, even with a blank."""
    dated = [one for one in given if one.moments]
    if len(dated) < 2:
        return given
    latest, other_order = (_last(dated, order) for order in (0, -1))
    winner = latest[-1].submission
    if {one.gist for one in latest} != {one.gist for one in other_order}:
        cause = msg(
            "{name} answered more than once, and the dates could be day first or month first.",
            name=excerpt(winner.name),
        )
        reading.refuse(winner.place, cause, msg("Delete the older row, or write the dates as in 2026-11-02."))
    elif len(latest) < len(dated):
        cause = msg("{name} answered more than once: only the latest answers count.", name=excerpt(winner.name))
        reading.warn(winner.place._replace(cell=""), cause, msg("To mark earlier ones, delete this row."))
    return latest + [one for one in given if not one.moments]


def _last(dated: list[_Given], order: int) -> list[_Given]:
    last = max(one.moments[order] for one in dated)
    return [one for one in dated if one.moments[order] == last]


def _settle(given: list[_Given], reading: Reading) -> Entry:
    """Returns the entry that counts. An answer outweighs a blank, and two different answers are refused."""
    first, *others = [one for one in given if one.gist] or given
    if rival := next((one for one in others if one.gist != first.gist), None):
        place = first.submission.place
        cause = msg(
            "{name} has two answers to riddle {number}, “{here}” here and “{there}” in {file} at line {line}, "
            "and no readable time says which is the later.",
            name=excerpt(first.submission.name),
            number=first.entry.riddle,
            here=excerpt(rival.entry.typed),
            there=excerpt(first.entry.typed),
            file=place.file_and_worksheet,
            line=place.line or 1,
        )
        fix = msg("Delete one of them. If these are two pupils, give each a name of their own.")
        reading.refuse(rival.submission.place, cause, fix)
    return first.entry


def _with_classes(submissions: Sequence[Submission]) -> list[Submission]:
    """Takes a worksheet or a file that is named after a class, such as `6A`, for a column `Classe`.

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


def _refuse_doubtful_namesakes(pupils: Sequence[Sequence[Submission]], reading: Reading) -> None:
    """Refuses a name that answers in two lists with few names in common, since they may be two classes."""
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
                _refuse(first, other, reading)
                break


def _are_alike(one: Set[object], two: Set[object]) -> bool:
    """Returns whether two lists share at least half of the shorter."""
    return 2 * len(one & two) >= min(len(one), len(two))


def _is_one_pupil(first: Submission, other: Submission) -> bool:
    """Returns whether addresses, classes, or the worksheets of one class's levels settle whose these are."""
    levels = all(_LEVEL.fullmatch(fold(each.place.worksheet)) for each in (first, other))
    return levels or bool(first.email and other.email) or bool(first.group and other.group)


def _refuse(first: Submission, other: Submission, reading: Reading) -> None:
    cause = msg(
        "{name} also has answers in {file}, among other pupils: this may be one pupil or two.",
        name=excerpt(other.name),
        file=first.place.file_and_worksheet,
    )
    fix = msg("For two pupils, give each a name of their own. For one, put all the answers in the same table.")
    reading.refuse(other.place, cause, fix)


def _source(place: FilePlace) -> _Source:
    return place.path, place.worksheet


def _class_of(source: _Source) -> str:
    found = _CLASS.search(source[1]) or _CLASS.search(source[0].name)
    return re.sub(r"(?i)^(?:classe|class|groupe|group)[ _-]+", "", found[0]) if found else ""
