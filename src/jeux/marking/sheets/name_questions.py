"""Finds the column of names when a form asks for them in its own words, as in “1- Écris ton prénom ici”."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from jeux.core.french import fold
from jeux.core.tables import Row
from jeux.marking.sheets import words
from jeux.marking.sheets.headings import NAMES, ONE_RIDDLE, Heading, Role, read_heading

_COUNT = re.compile(r"\s*(?:q(?:uestion)?\s*)?([0-9]{1,2})(?![0-9]|[.,/][0-9])[\s.):°–—-]*(?=\S)", re.IGNORECASE)
_RIDDLE_FIRST = re.compile(r"[0-9]+\s*(?:[.):–—-](?![0-9])|$)|\D")
_AFTER_A_COUNT = re.compile(r"[0-9]{3}[.)] \D")
_NAME = rf"(?:{'|'.join(words.FIRST_NAME_NOUNS + words.NAME_NOUNS)})"
_OF_THE_PUPIL = rf"(?:de|d|du|of)(?: (?:l|la|votre|ton|the|your))? (?:famille|{'|'.join(words.PUPIL)})"
_OF_ANOTHER = rf"(?! (?!{_OF_THE_PUPIL}\b)(?:de|d|du|des|of)\b)"
_ASKS_THE_PUPIL = re.compile(
    rf"\b(?:{'|'.join(words.OWN)}) (?:\w+ )?{_NAME}\b{_OF_ANOTHER}"
    rf"|\b{_NAME} {_OF_THE_PUPIL}\b|^{_NAME} (?:et|ou|and|or)\b"
)
_WHO = re.compile(rf"\b(?:{'|'.join(words.WHO_ARE_YOU)})\b")
_ONLY_ABOUT_NAMES = words.FILLERS | {*words.ASKING, *words.PUPIL, *words.FIRST_NAME_NOUNS, *words.NAME_NOUNS}
_ROWS_SAMPLED = 20
_LONGEST = 300


class NameQuestion(NamedTuple):
    """It `is_plain` if it asks for a name and says nothing else, so that it cannot be a riddle about a name."""

    role: Role
    is_plain: bool


@lru_cache(maxsize=4096)
def name_question(text: str) -> NameQuestion | None:
    """Return what name this header or label asks for, if it asks for the pupil's own."""
    folded = fold(re.sub(r"\([^()]*\)", "", text[:_LONGEST]))
    said = set(folded.split())
    is_first = not said.isdisjoint((*words.FIRST_NAME_NOUNS, "first", "given"))
    is_last = not said.isdisjoint(("nom", "noms", "surname", "last", "family", "lastname")) or (
        "name" in said and not is_first
    )
    is_whole = is_first == is_last or not said.isdisjoint(("complet", "full"))
    role = Role.FULL_NAME if is_whole else Role.FIRST_NAME if is_first else Role.LAST_NAME
    if is_first or is_last:
        if said <= _ONLY_ABOUT_NAMES:
            return NameQuestion(role, is_plain=True)
        if _ASKS_THE_PUPIL.search(folded):
            return NameQuestion(role, is_plain=False)
    return NameQuestion(role, is_plain=bool(_WHO.fullmatch(folded))) if _WHO.search(folded) else None


def read_headings(header: Row, body: Sequence[Row]) -> list[Heading]:
    """Return each column's heading. `body` may be empty while the header is still being looked for."""
    headings = [read_heading(cell.text) for cell in header.cells]
    counts = [_COUNT.match(cell.text[:_LONGEST]) for cell in header.cells]
    questions = [cell.text[count.end() if count else 0 :] for cell, count in zip(header.cells, counts, strict=True)]
    asked = {
        column: question
        for column, heading in enumerate(headings)
        if (heading.role is Role.UNKNOWN or (counts[column] and heading.role in (Role.NUMBERED, Role.QUESTION)))
        and (question := name_question(questions[column]))
    }
    is_counted = any(count and _AFTER_A_COUNT.match(text) for count, text in zip(counts, questions, strict=True))
    if not (asked or is_counted):
        return headings
    named = {each.role for at, each in enumerate(headings) if each.role in NAMES and _holds_names(body, at)}
    for column in sorted(asked, key=lambda column: not asked[column].is_plain):
        (role, is_plain), count = asked[column], counts[column]
        is_sure = is_plain and (count is None or count[1] == "1")
        is_wanted = named.isdisjoint((role, Role.FULL_NAME)) and (is_plain or not named or count is None)
        if is_sure or (is_wanted and _holds_names(body, column)):
            headings[column] = Heading(role)
            named |= {role} if _holds_names(body, column) else set()
    if is_counted or any(counts[column] and headings[column].role in NAMES for column in asked):
        return _without_counts(headings, {at: int(count[1]) for at, count in enumerate(counts) if count}, questions)
    return headings


def _holds_names(body: Sequence[Row], column: int) -> bool:
    texts = [text for row in body[:_ROWS_SAMPLED] if (text := row.at(column).text.strip())]
    return not body or 2 * sum(text[0].isalpha() for text in texts) > len(texts)


def _without_counts(headings: list[Heading], counts: dict[int, int], questions: Sequence[str]) -> list[Heading]:
    """In a form that counts its questions, as “1. Prénom” or “2. 201. Combien” shows, “2.” is no riddle's number."""
    asked = {column: count for column, count in counts.items() if headings[column].role is not Role.MARKS}
    numbers = {count for column, count in asked.items() if headings[column].role is not Role.OTHER}
    if numbers != set(range(1, len(numbers) + 1)):
        return headings
    found, rank = list(headings), 0
    for column in counts:
        own = read_heading(questions[column])
        if headings[column].role is Role.MARKS:
            found[column] = Heading(Role.OTHER)
        elif headings[column].role not in ONE_RIDDLE:
            continue
        elif own.role is Role.NUMBERED and _RIDDLE_FIRST.match(questions[column]):
            found[column] = own
        elif own.role in (Role.EMAIL, Role.STAMP) or words.GROUP_QUESTION.search(fold(questions[column])):
            found[column] = own if own.role in (Role.EMAIL, Role.STAMP) else Heading(Role.OTHER)
        else:
            rank += 1
            found[column] = Heading(Role.QUESTION, rank)
    return found
