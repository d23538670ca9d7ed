"""One sheet for each pupil, out of all that they handed in."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from jeux.core.french import fold
from jeux.core.messages import msg
from jeux.core.problems import excerpt
from jeux.core.tables import MAX_VALUE_LENGTH
from jeux.marking.sheets.intake import Intake
from jeux.marking.sheets.model import Entry, PupilSheet, Submission
from jeux.marking.sheets.namesakes import refuse_doubtful_namesakes, with_classes


class _Given(NamedTuple):
    entry: Entry
    submission: Submission

    @property
    def gist(self) -> str:
        return " ".join(self.entry.typed.casefold().split())

    @property
    def moments(self) -> tuple[datetime, ...]:
        return self.submission.stamp.moments if self.submission.stamp else ()


def merge(submissions: Sequence[Submission], intake: Intake) -> tuple[PupilSheet, ...]:
    by_name: dict[str, list[Submission]] = defaultdict(list)
    for submission in with_classes(submissions):
        by_name[_identity(submission.name)].append(submission)
    by_name = {_identity(own[0].name): own for namesakes in by_name.values() for own in _by_class(namesakes, intake)}
    refuse_doubtful_namesakes(list(by_name.values()), intake)
    _warn_of_other_spellings([namesakes[0] for namesakes in by_name.values()], intake)
    pupils = (pupil for namesakes in by_name.values() for pupil in _tell_apart(namesakes, intake))
    return tuple(PupilSheet(name, _entries(own, intake), _is_repeated(own)) for name, own in pupils)


def _is_repeated(submissions: list[Submission]) -> bool:
    riddles = [entry.riddle for submission in submissions for entry in submission.entries if entry.typed]
    return len(set(riddles)) < len(riddles)


def _by_class(namesakes: list[Submission], intake: Intake) -> list[list[Submission]]:
    """One name in two classes is two pupils, unless one address says otherwise."""
    classes: dict[str, list[Submission]] = defaultdict(list)
    for submission in namesakes:
        classes[submission.group and fold(submission.group).replace(" ", "")].append(submission)
    if len(classes) < 2 or "" in classes or all(one.email for one in namesakes):
        return [namesakes]
    cause = msg("{name} is in several classes, and is marked as several pupils.", name=excerpt(namesakes[0].name))
    intake.warn(namesakes[0].place, cause, msg("If it is one pupil, write the class the same way everywhere."))
    return [[replace(one, name=f"{one.name} ({own[0].group})") for one in own] for own in classes.values()]


def _identity(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().replace(" ", "").replace("’", "'").rstrip(".")


def _warn_of_other_spellings(pupils: list[Submission], intake: Intake) -> None:
    """Léa and Lea may be two pupils, and twins may share an address, so the teacher decides."""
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
            intake.warn(pupil.place, cause, msg("If it is one pupil, write the name the same way everywhere."))
            intake.lookalikes.append(intake.warnings[-1])


def _tell_apart(namesakes: list[Submission], intake: Intake) -> Iterator[tuple[str, list[Submission]]]:
    name, place = unicodedata.normalize("NFC", namesakes[0].name), namesakes[0].place
    if len(name) > MAX_VALUE_LENGTH:
        cause = msg("The name is longer than {limit} characters.", limit=MAX_VALUE_LENGTH)
        intake.refuse(place, cause, msg("Keep only the pupil's name."))
    by_email: dict[str, list[Submission]] = defaultdict(list)
    for submission in namesakes:
        by_email[submission.email].append(submission)
    if len(by_email.keys() - {""}) < 2:
        yield name, namesakes
    elif "" in by_email:
        cause = msg("Several pupils are called {name}, and no e-mail address says which this is.", name=excerpt(name))
        intake.refuse(by_email[""][0].place, cause, msg("Give each of them a name of their own."))
    else:
        cause = msg("{name} has several e-mail addresses, and is marked as several pupils.", name=excerpt(name))
        intake.warn(place, cause, msg("If it is one pupil, write the same address everywhere."))
        yield from ((f"{name} ({email})", own) for email, own in by_email.items())


def _entries(submissions: list[Submission], intake: Intake) -> tuple[Entry, ...]:
    entries = tuple(entry for submission in submissions for entry in submission.entries)
    if len({entry.riddle for entry in entries}) == len(entries):
        return entries
    by_riddle: dict[int, list[_Given]] = defaultdict(list)
    for submission in submissions:
        for entry in submission.entries:
            by_riddle[entry.riddle].append(_Given(entry, submission))
    return tuple(_settle(_latest(given, intake), intake) for given in by_riddle.values())


def _latest(given: list[_Given], intake: Intake) -> list[_Given]:
    """Leaves out the answers that a later submission replaced, even with a blank."""
    dated = [one for one in given if one.moments]
    if len(dated) < 2:
        return given
    latest, other_reading = (_last(dated, reading) for reading in (0, -1))
    winner = latest[-1].submission
    if {one.gist for one in latest} != {one.gist for one in other_reading}:
        cause = msg(
            "{name} answered more than once, and the dates could be day first or month first.",
            name=excerpt(winner.name),
        )
        intake.refuse(winner.place, cause, msg("Delete the older row, or write the dates as in 2026-11-02."))
    elif len(latest) < len(dated):
        cause = msg("{name} answered more than once: only the latest answers count.", name=excerpt(winner.name))
        intake.warn(winner.place._replace(cell=""), cause, msg("To mark earlier ones, delete this row."))
    return latest + [one for one in given if not one.moments]


def _last(dated: list[_Given], reading: int) -> list[_Given]:
    last = max(one.moments[reading] for one in dated)
    return [one for one in dated if one.moments[reading] == last]


def _settle(given: list[_Given], intake: Intake) -> Entry:
    """An answer outweighs a blank, and two different answers are for the teacher to choose from."""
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
        intake.refuse(rival.submission.place, cause, fix)
    return first.entry
