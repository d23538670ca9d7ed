"""Finds the sets of keys that were printed on this computer: each class's rounds, and the cards of each batch."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from jeux.actions.classes import all_classes, find_class_path
from jeux.actions.classes.rounds import class_rounds
from jeux.classroom.class_file import BusyError, ClassFile, class_property
from jeux.classroom.pupils import listed_pupils
from jeux.classroom.rounds import ROUND_BATCH, ClassRound, cancelled_round_numbers
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem
from jeux.core.settings import read_settings
from jeux.riddles.bank import Riddle


@dataclass(frozen=True, eq=False)
class Keys:
    """A set of keys is the riddles of a class's round, or of the cards in a batch. The base cards' `batch` is empty."""

    batch: str
    riddles: Mapping[int, Riddle] = field(default_factory=dict)
    round: ClassRound | None = None
    file: ClassFile | None = None

    @classmethod
    def of_round(cls, file: ClassFile, held: ClassRound) -> "Keys":
        return cls(held.batch, held.riddles, held, file)

    @property
    def name(self) -> Message:
        if held := self.round:
            return msg(
                "round {number} of {name} (batch {code})", number=held.number, name=held.class_name, code=held.batch
            )
        return msg("the cards of batch {code}", code=self.batch) if self.batch else msg("the base cards")


@dataclass(frozen=True)
class PrintedRounds:
    """All the classes have printed these rounds, the oldest first. `named` is the file of the class that was named.

    `unreadable` says why some classes cannot be opened. `lists` has each class's names, by pupil. `cancelled` tells of
    the rounds that could be brought back.
    """

    rounds: tuple[tuple[ClassFile, ClassRound], ...] = ()
    unreadable: tuple[Problem, ...] = ()
    named: Path | None = None
    lists: tuple[Mapping[int, str], ...] = ()
    cancelled: tuple[Problem, ...] = ()

    def may_be_meant(self, file: ClassFile | None) -> bool:
        """Returns whether the teacher may mean this class, which is so of any unless she named one."""
        return self.named is None or (file is not None and file.path.resolve() == self.named)


def printed_rounds(class_name: str | Path | None = None) -> PrintedRounds:
    """Reads every class's rounds. It raises if the named class does not open, or if another program holds a class."""
    named, classes = find_class_path(class_name) if class_name else None, all_classes().raise_if_busy()
    files = {each.file.path.resolve(): each.file for each in classes.known}
    if named and named.exists():
        files[named.resolve()] = ClassFile(named)
    rounds: list[tuple[ClassFile, ClassRound]] = []
    unreadable = [each.problem for each in classes.unusable]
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
    """Returns the riddles of the rounds whose sheets bear this code as they were printed, whatever the bank is now."""
    rounds = printed_rounds().rounds if re.fullmatch(ROUND_BATCH, code) else ()
    return {number: riddle for _, held in rounds if held.batch == code for number, riddle in held.riddles.items()}


def printed_cards() -> list[Keys]:
    """Returns the base cards, then the batches that were built here, from the latest. They hold no riddles yet."""
    return [Keys(code) for code in ("", *reversed(read_settings().batches))]
