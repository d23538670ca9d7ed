"""This module finds the class that printed a side, by its exact code, or says why none can take it."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path

from jeux.actions.classes import AllClasses, KnownClass, all_classes, describe_class, open_class
from jeux.classroom.class_file import class_property
from jeux.classroom.pupils import known_pupils
from jeux.classroom.rounds import cancelled_round_numbers, class_round_numbers, next_round_number
from jeux.classroom.scans import KeptSide, kept_sides, stored_side
from jeux.core.messages import msg
from jeux.core.problems import Fault, Problem
from jeux.marking.scans.sides import Side, SideCode

_BY_HAND = msg("Mark it by hand.")


class PrintedSides(Mapping[SideCode, Side]):
    """These are the sides of the class that is named or else of all, and of one round or of all.

    A side is read from its file when it is first asked for. A code that two classes have is nobody's.
    """

    def __init__(self, class_name: str | Path | None, number: int | None) -> None:
        self._named, self._number = describe_class(open_class(class_name)) if class_name else None, number
        self._owners: dict[SideCode, list[tuple[KnownClass, KeptSide]]] = {}
        self._pages: dict[tuple[Path, int], Side] = {}
        for known in [self._named] if self._named else self._every_file:
            with known.file.reading() as database:
                for code, kept in kept_sides(database, number).items():
                    self._owners.setdefault(code, []).append((known, kept))

    def __getitem__(self, code: SideCode) -> Side:
        (known, kept), *others = self._owners[code]
        if others:
            raise KeyError(code)
        if (known.path, kept.layout) not in self._pages:
            with known.file.reading() as database, known.file.decoding():
                self._pages[known.path, kept.layout] = stored_side(database, kept.layout)
        return self._pages[known.path, kept.layout]

    def __iter__(self) -> Iterator[SideCode]:
        return (code for code, owners in self._owners.items() if len(owners) == 1)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def owner(self, code: SideCode) -> KnownClass:
        """Returns the class that printed this side."""
        return self._owners[code][0][0]

    def why_unknown(self, code: SideCode) -> Fault:
        """Says why no class takes the side that has this code, and what to do about it."""
        if len(owners := self._owners.get(code, ())) > 1:
            files = tuple(str(known.path) for known, _ in owners)
            cause = msg("This sheet is in several copies of one class.")
            return Fault(cause, msg("Name one with --class: {names}.", names=files))
        for known in filter(None, [self._named, *self._every_file]):
            if fault := self._why_not_in(known, code):
                return fault
        return Fault(
            msg("This sheet is of a colleague's class, or of one that was deleted."),
            msg("Mark it on the computer that printed it, or restore that class from a backup."),
        )

    @property
    def unusable(self) -> list[Problem]:
        """Returns the problems of the classes that do not open, whose sheets are then unknown."""
        return [each.problem for each in self._classes.unusable]

    @cached_property
    def _classes(self) -> AllClasses:
        return all_classes().raise_if_busy()

    @cached_property
    def _every_file(self) -> list[KnownClass]:
        return list({each.path.resolve(): each for each in self._classes.known}.values())

    def _why_not_in(self, known: KnownClass, code: SideCode) -> Fault | None:
        """Returns None if the code is not of this class."""
        name, number = known.name, code.round
        with known.file.reading() as database:
            if class_property(database, "batch") != code.batch:
                return None
            is_printed, is_stored = code in kept_sides(database, number), number in class_round_numbers(database)
            is_cancelled, is_past = number in cancelled_round_numbers(database), number < next_round_number(database)
            is_erased = code.sheet and code.sheet not in (each.pupil.id for each in known_pupils(database))
        if is_printed and self._named and known is not self._named:
            cause = msg("This sheet is of another class, {name}.", name=name)
            return Fault(cause, msg("Leave out --class, and each sheet goes to its own class."))
        if is_printed and self._number not in (None, number):
            cause = msg("This sheet is of another round, {number}.", number=number)
            return Fault(cause, msg("Leave out --round, and each sheet goes to its own round."))
        if is_cancelled:
            cause = msg("This sheet is of round {number} of {name}, which was cancelled.", number=number, name=name)
            return Fault(cause, msg("To mark it, bring that round back with an undo."))
        if is_erased:
            return Fault(msg("This sheet is of a pupil of {name} who was erased.", name=name), msg("It is left out."))
        if is_past and not is_stored:
            cause = msg("This sheet is a preview for {name}, or its round was lost in a restore.", name=name)
            return Fault(cause, _BY_HAND)
        return Fault(msg("This sheet is a preview for {name}, and of no round that was stored.", name=name), _BY_HAND)
