"""Scraps of French for the descriptions of figures."""

from collections.abc import Iterable


def counted(count: int, noun: str) -> str:
    """`1 case`, `3 cases`; the noun takes a plain s."""
    return f"{count} {noun}{'s' if count > 1 else ''}"


def listed(words: Iterable[str]) -> str:
    """`a, b et c`"""
    *others, last = [word for word in words if word] or [""]
    return f"{', '.join(others)} et {last}" if others else last


def phrase(*words: str) -> str:
    """The words that are not blank."""
    return " ".join(word for word in words if word)


def quoted(text: str) -> str:
    return f"« {text} »" if text else ""
