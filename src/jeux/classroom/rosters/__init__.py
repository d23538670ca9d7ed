"""Class lists, as schools export them and teachers type them. Only names, levels and class labels are kept."""

from jeux.classroom.rosters.model import Grades, Listed, Reason, Roster
from jeux.classroom.rosters.reading import read_pasted_roster, read_roster

__all__ = ["Grades", "Listed", "Reason", "Roster", "read_pasted_roster", "read_roster"]
