"""Telling which pupil a name means, when it may be written another way."""

import re
from collections.abc import Mapping

from jeux.classroom.pupils import same_name
from jeux.marking.sheets.words import fold


def _letters(name: str) -> str:
    """The same for “ROY Léa” and “Lea Roy”."""
    return " ".join(sorted(fold(name).split())) or same_name(name)


def called(name: str, known: Mapping[int, str]) -> list[int]:
    """All the pupils whom a written name can mean, by the closest reading that finds any.

    The readings are: as written; without accents; in another order; and in part, as “Zoé” or “Zoé R.” are.
    """
    for spelling in (same_name, fold, _letters):
        if (written := spelling(name)) and (found := [p for p, full in known.items() if spelling(full) == written]):
            return found
    return [pupil for pupil, full in known.items() if _is_short_for(name, full)]


def signing_as(name: str, known: Mapping[int, str]) -> list[int]:
    """Like `called`, but a pupil may also sign with more of their name than the class list has."""
    return called(name, known) or [pupil for pupil, full in known.items() if _is_short_for(full, name)]


def _is_short_for(name: str, full: str) -> bool:
    """Each word is one of the full name's, or the start of one if it is a letter or two, or ends in a full stop."""
    words, left = fold(name).split(), fold(full).split()
    starts = {word for word in words if len(word) <= 2} | set(map(fold, re.findall(r"(\w+)\.", name)))
    whole = [word for word in words if word in left]
    for word in sorted(words, key=lambda word: (word not in left, -len(word))):
        meant = word if word in left else next((each for each in left if word in starts and each.startswith(word)), "")
        if not meant:
            return False
        left.remove(meant)
    return bool(whole)
