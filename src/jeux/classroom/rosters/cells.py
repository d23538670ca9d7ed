"""What one cell holds: a name, a title, or something private."""

import re
import unicodedata

from jeux.classroom.rosters import vocabulary
from jeux.classroom.rosters.grades import is_grade
from jeux.files.tables import Row
from jeux.files.tables.limits import MAX_VALUE_LENGTH
from jeux.marking.sheets.words import fold

_MONTH = "(?:janv|f[ée]v|mars|avr|mai|juin|juil|ao[uû]|sept|oct|nov|d[ée]c)[a-zéû]{0,6}\\.?"
_DATE = (
    rf"\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}|\d\d? \d\d \d{{2,4}}|\d\d? ans\b|(?:\d\d?(?:er)?[ -])?{_MONTH}[ -]\d{{2,4}}"
)
_PRIVATE = re.compile(rf"(?<!\S)(?:(?:\(?n[ée]+(?:\(e\))? le )?\(?(?:{_DATE})\S*|\S+@\S+\.\S+|\S*\d{{4}}\S*)", re.I)
_SEX = re.compile(r" \((?:[FMG]|fille|garçon)\)")
_BULLET = re.compile(
    r"^(?:(?:[nN]° ?|[#(])?\d{1,3}(?: ?[-–—.)/:]+ ?|° | )(?=[^\W\d])|[a-z]\) |(?:\[[ xX]?\]|[-–—*•·●○◦▪■►→✓☐] ?)+ ?)"
)
_LABEL_START = re.compile(r" ?[:;,=(] ?| [-–—] | ")
_LONGEST_NAME_IN_WORDS = 7


def tidy(text: str) -> str:
    """On one line, with plain spaces, composed accents and nothing invisible."""
    text = " ".join(text[:MAX_VALUE_LENGTH].split())
    if not text.isprintable():
        text = " ".join("".join(letter for letter in text if letter.isprintable() or letter == "\u200d").split())
    return unicodedata.normalize("NFC", text.strip("\u200d "))


def texts(row: Row) -> list[str]:
    """The cells that hold something."""
    return [text for cell in row.cells if (text := tidy(cell.text))]


def is_private(text: str) -> bool:
    """Whether it holds a date, an id or an e-mail address."""
    return bool(_PRIVATE.search(text))


def name_and_label(text: str) -> tuple[str, str]:
    """“3. Léa Roy (CM1)” gives “Léa Roy” and “CM1”. The name is empty if there is none."""
    if text.startswith("#") and text[1:2].isalpha():
        return "", ""
    text = _SEX.sub("", _BULLET.sub("", text.replace("**", "")))
    if is_private(text):
        text = re.sub(r" [FMG](?!\S)", "", tidy(_PRIVATE.sub("", text)))
    name, label = _split_label(text.strip(" ,;:-–—"))
    return (name, label) if re.search(r"[^\W\d_]", name) else ("", "")


def _split_label(text: str) -> tuple[str, str]:
    for start in _LABEL_START.finditer(text):
        label = text[start.end() :].rstrip(")")
        if is_grade(label) or (label.isdecimal() and start[0].strip() not in ("", "(")):
            return text[: start.start()], label
    return text, ""


def is_title(text: str) -> bool:
    """Also a heading or a footer, such as “CM1” or “Effectif : 28”."""
    words = fold(name_and_label(text)[0]).split()
    if not words:
        return is_grade(text)
    return (
        not vocabulary.TITLES.isdisjoint(words)
        or (words[0] in vocabulary.COUNTED and bool(re.match(r"\w+\W+\d", text)))
        or bool(re.search(r"20\d\d ?[-–/] ?20\d\d|^\d+ [FG]\b", text))
        or text.endswith(":")
        or bool(re.match(r"(?i)(?:m[ae]s?|nos|les) \S*\d|fait [àl]", text))
        or is_grade(text)
    )


def is_sentence(text: str) -> bool:
    words = text.split()
    small = sum(word.islower() for word in words)
    return small >= 3 and (len(words) > _LONGEST_NAME_IN_WORDS or text.endswith((".", "!", "?")))


def is_adult(text: str) -> bool:
    return fold(text).partition(" ")[0] in vocabulary.CIVILITIES or text.startswith("M. ")


def is_name(text: str) -> bool:
    name = name_and_label(text)[0]
    return bool(name) and fold(name) not in vocabulary.NOT_NAMES and not is_title(text) and not is_sentence(text)


def has_first_name(text: str) -> bool:
    return not vocabulary.FIRST_NAMES.isdisjoint(fold(text).split())
