"""`jeux class kit` prints this kit, which is for a whole class's round."""

from jeux.classroom.rounds import ClassRound
from jeux.core.problems import Problem
from jeux.printing.documents import KitContents
from jeux.printing.lettering import name_warnings

CLASS_ROUND = KitContents[ClassRound](__name__)


def replaced_characters(round: ClassRound) -> list[Problem]:
    """Warns of each name in which a character prints as “?”."""
    return name_warnings([round.class_name, *(sheet.pupil.name for sheet in round.present if not round.unnamed)])
