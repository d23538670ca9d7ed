"""Turns answer sheets, as they were really saved, into each pupil's typed answers."""

from jeux.marking.sheets.sheet_files import read_sheets
from jeux.marking.sheets.submissions import Entry, PupilSheet, Sheets

__all__ = ["Entry", "PupilSheet", "Sheets", "read_sheets"]
