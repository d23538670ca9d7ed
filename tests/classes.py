"""A class and its rounds, made through the actions."""

from collections import defaultdict
from pathlib import Path

from jeux.actions.classes.kit import print_round
from jeux.actions.classes.lists import import_class_list
from jeux.actions.classes.verdicts import VerdictChange, give_verdicts
from jeux.classroom.class_lists import ClassList, ListedLine
from jeux.printing.options import PrintOptions

NAMES = ("Léa Roy", "Tom Diallo", "Inès Morin", "Noé Petit", "Zoé Nguyen", "Sami Haddad", "Jade Côté", "Éloi Gagnon")

_BATCHES = defaultdict(lambda: (f"{first}7X{last}" for first in "ACDEFHJKMN" for last in "ACDEFHJKMN"))
"""Those that each test's folder has left to give."""


def a_class(names=NAMES, name="6B", level=2):
    """A test's first new class always gets the same batch, and so on, so that its draws are cached and never vary."""
    enrolled = import_class_list(ClassList(tuple(map(ListedLine, names)), ()), name, level)
    if enrolled.change == 1:
        with enrolled.file.writing() as database:
            database.execute("UPDATE properties SET value = ? WHERE name = 'batch'", (next(_BATCHES[Path.cwd()]),))
    return enrolled.file


def a_round(file, **options):
    return print_round(file, Path("kit"), PrintOptions(), **options).round


def give_verdict(file, number, pupil, riddle, verdict, *, seen):
    return give_verdicts(file, number, [VerdictChange(pupil, riddle, verdict, seen)]).sheet_of(pupil)
