"""The earlier way to draft a round's documents."""

from collections.abc import Sequence

from jeux.classroom.rounds import ClassRound, Sheet
from jeux.core.problems import Problem
from jeux.printing.documents import class_round
from jeux.printing.documents.class_round.pupil_sheets import sheets_again
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document


def pupil_sheets(round: ClassRound, options: PrintOptions, sheets: Sequence[Sheet] | None = None) -> Document:
    return sheets_again(round, sheets, options) if sheets else class_round.CLASS_ROUND.draft(round, options)[0]


def combat_sheets(round: ClassRound, options: PrintOptions) -> Document:
    return class_round.CLASS_ROUND.draft(round, options)[1]


def round_key(round: ClassRound, options: PrintOptions) -> Document:
    return class_round.CLASS_ROUND.draft(round, options)[-1]


def replaced_characters(round: ClassRound) -> list[Problem]:
    return class_round.replaced_characters(round)
