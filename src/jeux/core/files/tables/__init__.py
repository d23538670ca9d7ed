"""Any table file, as rows of cells: CSV and its cousins, xlsx and ods. The content tells which, not the name."""

from jeux.core.files.tables.delimited import split_text
from jeux.core.files.tables.model import EMPTY, Cell, CellKind, Row, Table, column_letters
from jeux.core.files.tables.reading import read_tables, read_text_or_tables, without_hidden

__all__ = [
    "EMPTY",
    "Cell",
    "CellKind",
    "Row",
    "Table",
    "column_letters",
    "read_tables",
    "read_text_or_tables",
    "split_text",
    "without_hidden",
]
