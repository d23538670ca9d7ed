"""What the header of a column says that it holds, even in a form's own words."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from jeux.core.french import fold, unaccented
from jeux.core.tables import Row
from jeux.marking.sheets import words


class Role(Enum):
    """A role says what a column of an answer sheet holds."""

    FULL_NAME = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()
    EMAIL = auto()
    TIMESTAMP = auto()
    RIDDLE = auto()  # holds riddle numbers
    ANSWER = auto()  # holds the answers to those
    NUMBERED = auto()  # "Énigme 201"
    RESPONSE = auto()  # "Réponse 1"
    QUESTION = auto()  # "Question 1"
    MARKS = auto()  # "201 [Score]"
    OTHER = auto()
    UNKNOWN = auto()
    BLANK = auto()


class Heading(NamedTuple):
    """A heading gives a column's role and its header's number. With no number there, the clearest has the lowest."""

    role: Role
    number: int = 0


class NameQuestion(NamedTuple):
    """A form asks for the name in its own way, as in “1- Écris ton prénom ici”.

    It `is_plain` if it says nothing else, so that it cannot be a riddle about a name.
    """

    role: Role
    is_plain: bool


NAMES = (Role.FULL_NAME, Role.FIRST_NAME, Role.LAST_NAME)
ONE_RIDDLE = (Role.NUMBERED, Role.RESPONSE, Role.QUESTION)

_LOOKUP = {
    phrase: Heading(role, rank)
    for role, phrases in {
        Role.FULL_NAME: words.FULL_NAME + words.PUPIL,
        Role.FIRST_NAME: words.FIRST_NAME,
        Role.LAST_NAME: words.LAST_NAME,
        Role.EMAIL: words.EMAIL,
        Role.TIMESTAMP: words.TIMESTAMPS,
        Role.RIDDLE: words.RIDDLE,
        Role.ANSWER: words.ANSWER,
    }.items()
    for rank, phrase in enumerate(phrases)
}
_RIDDLE_NOUN, _NUMERO, _ANSWER_NOUN, _MARK = (
    f"(?:{'|'.join(phrases)})" for phrases in (words.RIDDLE_NOUNS, words.NUMBER_NOUNS, words.ANSWER_NOUNS, words.MARKS)
)
_NUMBER = rf"[ ._:-]*(?:{_NUMERO}[ .°]*|# ?)?([0-9]{{1,9}})(?:[.,]0+$)?(?![0-9a-z]|[-/.,:][0-9])"
_NUMBERED = (
    (Role.NUMBERED, re.compile(rf"^(?:{_RIDDLE_NOUN}|e)?{_NUMBER}")),
    (Role.RESPONSE, re.compile(rf"^{_ANSWER_NOUN}{_NUMBER}")),
    (Role.QUESTION, re.compile(rf"^(?:question|q){_NUMBER}")),
)
_NAMED_RIDDLE = re.compile(rf"(?<![a-z]){_RIDDLE_NOUN}{_NUMBER}|[(\[](?:{_NUMERO}|#){_NUMBER}")
_ABOUT_AN_ANSWER = re.compile(
    rf"^{_MARK}(?: ?[-–—:/]| [0-9]| {_RIDDLE_NOUN}| q)|(?:\[| [-–—] ){_MARK}\]?$"
    rf"|^[^0-9]*[0-9]+[ _]\(?{_MARK}\)?$|^q\. ?[0-9]+ ?/"
)
_ANONYMOUS_PUPIL = re.compile(rf"(?:{'|'.join(words.PUPIL)})(?:{_NUMBER}| [a-z])")
_NO_ANSWER = words.MARKS + words.OTHER + words.TOTALS + words.KEYS
_LONGEST = 1000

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
_GROUP_QUESTION = re.compile(rf"^(?:(?:ta|ton|votre|your|quelle est ta|quel est ton) )?(?:{'|'.join(words.GROUP)})$")
_ROWS_SAMPLED = 20
_LONGEST_QUESTION = 300


def read_headings(header: Row, body: Sequence[Row]) -> list[Heading]:
    """Returns each column's heading, in view of the others. `body` is empty while the header is still looked for."""
    headings = [read_heading(cell.text) for cell in header.cells]
    counts = [_COUNT.match(cell.text[:_LONGEST_QUESTION]) for cell in header.cells]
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


@lru_cache(maxsize=4096)
def read_heading(text: str) -> Heading:
    """Returns what one header cell says, taken alone."""
    plain = " ".join(unaccented(text[:_LONGEST]).split())
    if not plain:
        return Heading(Role.BLANK)
    if _ANONYMOUS_PUPIL.fullmatch(plain):
        return Heading(Role.UNKNOWN)  # “Élève 3” is somebody's name, not the header above the names
    if _ABOUT_AN_ANSWER.search(plain):
        about = _numbered(plain)
        return Heading(Role.MARKS, about.number) if about else Heading(Role.OTHER)
    if heading := _numbered(plain) or _look_up(plain):
        return heading
    known = "?" not in plain and _starts_with(fold(plain), _NO_ANSWER)
    return Heading(Role.OTHER if known or plain in ("#", "%") else Role.UNKNOWN)


@lru_cache(maxsize=4096)
def name_question(text: str) -> NameQuestion | None:
    """Returns what name this header or label asks for, if it asks for the pupil's own."""
    folded = fold(re.sub(r"\([^()]*\)", "", text[:_LONGEST_QUESTION]))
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


@lru_cache(maxsize=4096)
def is_total(label: str) -> bool:
    """Returns whether a row so labelled is a total. “Somme des points” is one, but not “SOMME Léa”."""
    folded = fold(label[:_LONGEST])
    if folded in words.TOTALS or _starts_with(folded, words.SURE_TOTALS) or label.startswith("%"):
        return True
    return _starts_with(folded, words.TOTALS) and not any(word.istitle() for word in label.split()[1:])


@lru_cache(maxsize=4096)
def is_key(label: str) -> bool:
    """Returns whether a row or a worksheet so labelled holds the teacher's keys."""
    return _starts_with(fold(label[:_LONGEST]), words.KEYS)


@lru_cache(maxsize=4096)
def clean_name(text: str) -> str:
    """Returns the name with single spaces, and no invisible ones."""
    return " ".join(text.replace("\u200b", "").split())


def join_names(first: str, last: str) -> str:
    """Returns “Prénom Nom”, unless `last` is already the whole name, as Microsoft Forms writes it under “Nom”."""
    whole = last.casefold().startswith(f"{first.casefold()} ") or last.casefold().endswith(f" {first.casefold()}")
    return last if whole else f"{first} {last}".strip()


def _starts_with(folded: str, phrases: tuple[str, ...]) -> bool:
    return folded.startswith(phrases) and any(f"{folded} ".startswith(f"{phrase} ") for phrase in phrases)


def _numbered(plain: str) -> Heading | None:
    """Reads a header that has a riddle's or a question's number. In “1. Énigme 201”, the 1 is only a count."""
    if found := _NAMED_RIDDLE.search(plain):
        counted = re.fullmatch(r"(?:q|question)? ?[0-9]{1,2}\W*", plain[: found.start()])
        if counted or not plain[0].isdigit():
            return Heading(Role.NUMBERED, int(found[1] or found[2]))
    return next((Heading(role, int(found[1])) for role, form in _NUMBERED if (found := form.match(plain))), None)


def _look_up(plain: str) -> Heading | None:
    """Finds a header among the known ones.

    “Quel est ton prénom ?” and “Prénom de l'élève” are both “prénom”. Forms call a second “Nom” “Nom2”.
    """
    whole = fold(re.sub(r"\([^()]*\)", "", plain)).rstrip("0123456789 ")
    short = [word for word in whole.split() if word not in words.FILLERS]
    shortest = [word for word in short if word not in words.PUPIL]
    found = next((_LOOKUP[phrase] for phrase in (whole, " ".join(short)) if phrase in _LOOKUP), None)
    if found is None and (found := _LOOKUP.get(" ".join(shortest))) and found.role is Role.RIDDLE:
        return Heading(Role.OTHER)  # a pupil's number
    return found


def _holds_names(body: Sequence[Row], column: int) -> bool:
    texts = [text for row in body[:_ROWS_SAMPLED] if (text := row.at(column).text.strip())]
    return not body or 2 * sum(text[0].isalpha() for text in texts) > len(texts)


def _without_counts(headings: list[Heading], counts: dict[int, int], questions: Sequence[str]) -> list[Heading]:
    """Reads again the headers of a form that counts its questions: in “2. 201. Combien”, 2 is no riddle's number."""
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
        elif own.role in (Role.EMAIL, Role.TIMESTAMP) or _GROUP_QUESTION.search(fold(questions[column])):
            found[column] = own if own.role in (Role.EMAIL, Role.TIMESTAMP) else Heading(Role.OTHER)
        else:
            rank += 1
            found[column] = Heading(Role.QUESTION, rank)
    return found
