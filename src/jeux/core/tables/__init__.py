"""Any table file, as rows of cells: CSV and its cousins, xlsx and ods. The content tells which, not the name."""

from jeux.core.tables.delimited import split_text
from jeux.core.tables.limits import MAX_VALUE_LENGTH
from jeux.core.tables.model import EMPTY, Cell, CellKind, Row, Worksheet, column_letters
from jeux.core.tables.reading import read_tables, read_text_or_tables, without_hidden

__all__ = [
    "EMPTY",
    "MAX_VALUE_LENGTH",
    "Cell",
    "CellKind",
    "Row",
    "Worksheet",
    "column_letters",
    "read_tables",
    "read_text_or_tables",
    "split_text",
    "without_hidden",
]
