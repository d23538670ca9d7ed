"""This package reads an answer without its key: as lexemes, then quantities, then a sentence or a calculation."""
