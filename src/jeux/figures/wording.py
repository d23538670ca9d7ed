"""Scraps of French for the descriptions of figures."""

from jeux.core.french import agreeing


def counted(count: int, noun: str) -> str:
    """`1 case`, `3 cases`; the noun takes a plain s."""
    return f"{count} {agreeing(noun, count)}"


def phrase(*words: str) -> str:
    """The words that are not blank."""
    return " ".join(word for word in words if word)


def quoted(text: str) -> str:
    return f"« {text} »" if text else ""
