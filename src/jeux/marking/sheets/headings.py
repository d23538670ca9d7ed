"""What one header cell says of its column."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from jeux.core.french import fold, unaccented
from jeux.marking.sheets import words


class Role(Enum):
    FULL_NAME = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()
    EMAIL = auto()
    STAMP = auto()
    RIDDLE = auto()  # holds riddle numbers
    ANSWER = auto()  # holds the answers to those
    NUMBERED = auto()  # "Énigme 201"
    RESPONSE = auto()  # "Réponse 1"
    QUESTION = auto()  # "Question 1"
    MARKS = auto()  # "201 [Score]"
    OTHER = auto()
    UNKNOWN = auto()
    BLANK = auto()


NAMES = (Role.FULL_NAME, Role.FIRST_NAME, Role.LAST_NAME)
ONE_RIDDLE = (Role.NUMBERED, Role.RESPONSE, Role.QUESTION)


class Heading(NamedTuple):
    """`number` is the one in the header. For a role with no number, it ranks rival columns: the lowest is best."""

    role: Role
    number: int = 0


_LOOKUP = {
    phrase: Heading(role, rank)
    for role, phrases in {
        Role.FULL_NAME: words.FULL_NAME + words.PUPIL,
        Role.FIRST_NAME: words.FIRST_NAME,
        Role.LAST_NAME: words.LAST_NAME,
        Role.EMAIL: words.EMAIL,
        Role.STAMP: words.STAMPS,
        Role.RIDDLE: words.RIDDLE,
        Role.ANSWER: words.ANSWER,
    }.items()
    for rank, phrase in enumerate(phrases)
}
_RIDDLE, _NUMERO, _ANSWER, _MARK = (
    f"(?:{'|'.join(phrases)})" for phrases in (words.RIDDLE_NOUNS, words.NUMBER_NOUNS, words.ANSWER_NOUNS, words.MARKS)
)
_NUMBER = rf"[ ._:-]*(?:{_NUMERO}[ .°]*|# ?)?([0-9]{{1,9}})(?:[.,]0+$)?(?![0-9a-z]|[-/.,:][0-9])"
_NUMBERED = (
    (Role.NUMBERED, re.compile(rf"^(?:{_RIDDLE}|e)?{_NUMBER}")),
    (Role.RESPONSE, re.compile(rf"^{_ANSWER}{_NUMBER}")),
    (Role.QUESTION, re.compile(rf"^(?:question|q){_NUMBER}")),
)
_NAMED_RIDDLE = re.compile(rf"(?<![a-z]){_RIDDLE}{_NUMBER}|[(\[](?:{_NUMERO}|#){_NUMBER}")
_ABOUT_AN_ANSWER = re.compile(
    rf"^{_MARK}(?: ?[-–—:/]| [0-9]| {_RIDDLE}| q)|(?:\[| [-–—] ){_MARK}\]?$"
    rf"|^[^0-9]*[0-9]+[ _]\(?{_MARK}\)?$|^q\. ?[0-9]+ ?/"
)
_ANONYMOUS_PUPIL = re.compile(rf"(?:{'|'.join(words.PUPIL)})(?:{_NUMBER}| [a-z])")
_NO_ANSWER = words.MARKS + words.OTHER + words.TOTALS + words.KEYS
_LONGEST = 1000


@lru_cache(maxsize=4096)
def read_heading(text: str) -> Heading:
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
    known = "?" not in plain and words.starts_with(fold(plain), _NO_ANSWER)
    return Heading(Role.OTHER if known or plain in ("#", "%") else Role.UNKNOWN)


def _numbered(plain: str) -> Heading | None:
    """In “1. Énigme 201”, the form has only counted its questions."""
    if found := _NAMED_RIDDLE.search(plain):
        counted = re.fullmatch(r"(?:q|question)? ?[0-9]{1,2}\W*", plain[: found.start()])
        if counted or not plain[0].isdigit():
            return Heading(Role.NUMBERED, int(found[1] or found[2]))
    return next((Heading(role, int(found[1])) for role, form in _NUMBERED if (found := form.match(plain))), None)


def _look_up(plain: str) -> Heading | None:
    """“Quel est ton prénom ?” and “Prénom de l'élève” are both “prénom”. Forms call a second “Nom” “Nom2”."""
    whole = fold(re.sub(r"\([^()]*\)", "", plain)).rstrip("0123456789 ")
    short = [word for word in whole.split() if word not in words.FILLERS]
    shortest = [word for word in short if word not in words.PUPIL]
    found = next((_LOOKUP[phrase] for phrase in (whole, " ".join(short)) if phrase in _LOOKUP), None)
    if found is None and (found := _LOOKUP.get(" ".join(shortest))) and found.role is Role.RIDDLE:
        return Heading(Role.OTHER)  # a pupil's number
    return found


def clean_name(text: str) -> str:
    return " ".join(text.replace("\u200b", "").split())


def join_names(first: str, last: str) -> str:
    """Under “Nom”, Microsoft Forms writes the whole name."""
    whole = last.casefold().startswith(f"{first.casefold()} ") or last.casefold().endswith(f" {first.casefold()}")
    return last if whole else f"{first} {last}".strip()


@lru_cache(maxsize=4096)
def is_total(label: str) -> bool:
    """“Somme des points” is one, but not “SOMME Léa”."""
    folded = fold(label[:_LONGEST])
    if folded in words.TOTALS or words.starts_with(folded, words.SURE_TOTALS) or label.startswith("%"):
        return True
    return words.starts_with(folded, words.TOTALS) and not any(word.istitle() for word in label.split()[1:])


@lru_cache(maxsize=4096)
def is_key(label: str) -> bool:
    return words.starts_with(fold(label[:_LONGEST]), words.KEYS)
