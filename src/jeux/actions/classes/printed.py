"""Find the rounds that were printed for any class of this computer."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from jeux.actions.classes import all_classes, find_class_path
from jeux.actions.classes.rounds import class_rounds
from jeux.classroom.class_file import BusyError, ClassFile, class_property
from jeux.classroom.pupils import listed_pupils
from jeux.classroom.rounds import ROUND_BATCH, ClassRound, cancelled_round_numbers
from jeux.core.messages import msg
from jeux.core.problems import InputError, Problem
from jeux.riddles.bank import Riddle


@dataclass(frozen=True)
class PrintedRounds:
    """The oldest round is first. `unreadable` says why some classes cannot be opened. `named` is a class's file.

    `lists` has each class's names, by pupil. `cancelled` tells of the rounds that could be brought back.
    """

    rounds: tuple[tuple[ClassFile, ClassRound], ...] = ()
    unreadable: tuple[Problem, ...] = ()
    named: Path | None = None
    lists: tuple[Mapping[int, str], ...] = ()
    cancelled: tuple[Problem, ...] = ()

    def may_be_meant(self, file: ClassFile | None) -> bool:
        """Any class may be meant, unless the teacher named one."""
        return self.named is None or (file is not None and file.path.resolve() == self.named)


def printed_rounds(class_name: str | Path | None = None) -> PrintedRounds:
    """A class that is named must open if it exists, and so must one that another program only holds."""
    named, survey = find_class_path(class_name) if class_name else None, all_classes().raise_if_busy()
    files = {each.file.path.resolve(): each.file for each in survey.known}
    if named and named.exists():
        files[named.resolve()] = ClassFile(named)
    rounds: list[tuple[ClassFile, ClassRound]] = []
    unreadable = [each.problem for each in survey.unusable]
    lists, cancelled = [], []
    for file in files.values():
        try:
            rounds += [(file, held) for held in class_rounds(file)]
            with file.reading() as database:
                lists.append({pupil.id: pupil.name for pupil in listed_pupils(database)})
                if numbers := tuple(cancelled_round_numbers(database)):
                    name = class_property(database, "name")
                    cause = msg("{name} has cancelled rounds: {numbers}.", name=name, numbers=numbers)
                    cancelled.append(Problem(cause, msg("If the answers are for one of them, undo its cancelling.")))
        except InputError as error:
            if isinstance(error, BusyError) or file.path == named:
                raise
            unreadable += error.problems
    rounds.sort(key=lambda each: each[1].printed)
    return PrintedRounds(tuple(rounds), tuple(unreadable), named and named.resolve(), tuple(lists), tuple(cancelled))


def printed_in_batch(code: str) -> dict[int, Riddle]:
    """The riddles of the rounds whose sheets bear this code, as they were printed, whatever has become of the bank."""
    rounds = printed_rounds().rounds if re.fullmatch(ROUND_BATCH, code) else ()
    return {number: riddle for _, held in rounds if held.batch == code for number, riddle in held.riddles.items()}
