"""Answer sheets, as they were really saved, turned into each pupil's typed answers."""

from jeux.marking.sheets.model import Entry, PupilSheet, Sheets
from jeux.marking.sheets.reading import read_sheets

__all__ = ["Entry", "PupilSheet", "Sheets", "read_sheets"]
