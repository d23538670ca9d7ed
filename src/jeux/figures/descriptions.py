"""These build the French sentence that describes a figure to someone who cannot see it."""

from jeux.core.french import agreeing


def counted(count: int, noun: str) -> str:
    """Writes `1 case` or `3 cases`. The noun takes a plain s."""
    return f"{count} {agreeing(noun, count)}"


def phrase(*words: str) -> str:
    """Joins the words that are not blank."""
    return " ".join(word for word in words if word)


def quoted(text: str) -> str:
    return f"« {text} »" if text else ""
