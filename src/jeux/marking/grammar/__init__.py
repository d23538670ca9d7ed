"""Reads one answer without knowing its key: lexemes, then quantities, then a sentence or a calculation."""
