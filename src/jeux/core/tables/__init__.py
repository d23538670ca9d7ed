"""This package reads any table file as worksheets of rows of cells: CSV and its cousins, xlsx and ods."""

from jeux.core.tables.table_files import read_tables, read_text_or_tables, split_text
from jeux.core.tables.worksheets import (
    EMPTY,
    MAX_VALUE_LENGTH,
    Cell,
    CellKind,
    Row,
    Worksheet,
    column_letters,
    without_hidden,
)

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
