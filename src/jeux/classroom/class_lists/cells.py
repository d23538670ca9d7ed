"""What one cell of a class list holds: a name, a title, a note, an adult, or something private."""

import re
import unicodedata
from functools import lru_cache

from jeux.classroom.class_lists import vocabulary
from jeux.classroom.class_lists.grades import is_grade
from jeux.core.french import fold
from jeux.core.tables import MAX_VALUE_LENGTH, Row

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
    """Returns the text on one line, with plain spaces, composed accents and nothing invisible."""
    text = " ".join(text[:MAX_VALUE_LENGTH].split())
    if not text.isprintable():
        text = " ".join("".join(letter for letter in text if letter.isprintable() or letter == "\u200d").split())
    return unicodedata.normalize("NFC", text.strip("\u200d "))


def texts(row: Row) -> list[str]:
    """Returns the tidied texts of the cells that hold something."""
    return [text for cell in row.cells if (text := tidy(cell.text))]


@lru_cache(maxsize=1024)
def name_and_label(text: str) -> tuple[str, str]:
    """Splits “3. Léa Roy (CM1)” into “Léa Roy” and “CM1”. The name is empty if there is none."""
    if text.startswith("#") and text[1:2].isalpha():
        return "", ""
    text = _SEX.sub("", _BULLET.sub("", text.replace("**", "")))
    if is_private(text):
        text = re.sub(r" [FMG](?!\S)", "", without_private(text))
    name, label = _split_label(text.strip(" ,;:-–—"))
    return (name, label) if re.search(r"[^\W\d_]", name) else ("", "")


def without_remark(name: str) -> str:
    """Turns “Léa Roy (nouvelle élève)” into “Léa Roy”."""
    return re.sub(r" \([^()]*\)$", "", name)


def without_private(text: str) -> str:
    """Returns the text without its dates, ids and e-mail addresses."""
    return tidy(_PRIVATE.sub("", text))


def prose_words(text: str) -> list[str]:
    """Returns the words in lower case, which a name would not have."""
    words = re.findall(r"(?<![\w'’-])[^\W\d_]{3,}", text)
    return [word for word in words if word.islower() and fold(word) not in vocabulary.PARTICLES]


def is_name(text: str) -> bool:
    """Returns whether the text could be someone's name."""
    name = name_and_label(text)[0]
    return bool(name) and fold(name) not in vocabulary.NOT_NAMES and not is_title(text) and not is_sentence(text)


def has_first_name(text: str) -> bool:
    """Returns whether one of the words is a common first name."""
    return not vocabulary.FIRST_NAMES.isdisjoint(fold(text).split())


@lru_cache(maxsize=1024)
def is_title(text: str) -> bool:
    """Returns whether the text is a title, a heading or a footer, such as “CM1” or “Effectif : 28”."""
    name = without_remark(name_and_label(text)[0])
    words = fold(name).split()
    if not words:
        return is_grade(text)
    return (
        (not vocabulary.TITLES.isdisjoint(words) and not _is_a_surname(name, words))
        or (words[0] in vocabulary.COUNTED and bool(re.match(r"\w+\W+\d", text)))
        or bool(re.search(r"20\d\d ?[-–/] ?20\d\d|^\d+ [FG]\b", text))
        or text.endswith(":")
        or bool(re.match(r"(?i)(?:m[ae]s?|nos|les) \S*\d|(?:[lm]es|nos|notre) \S{3}|fait [àl]", text))
        or is_grade(text)
    )


def is_label(text: str) -> bool:
    """Returns whether the text has only words of notes and totals, such as “Points possibles” or “Mise à jour”."""
    words = {word for word in fold(without_remark(text)).split() if not word.isdecimal()} - vocabulary.SMALL_WORDS
    return bool(words) and words <= vocabulary.LABELS


def is_sentence(text: str) -> bool:
    words = text.split()
    small = sum(word.islower() for word in words)
    return small >= 3 and (len(words) > _LONGEST_NAME_IN_WORDS or text.endswith((".", "!", "?")))


def is_adult(text: str) -> bool:
    """Returns whether the text names an adult, as “Mme Roy”, “Maman de Léa” and “Anne Roy (mère)” do."""
    words, roles = fold(text).split(), vocabulary.RELATIVES | vocabulary.STAFF
    if not words:
        return False
    if words[0] in vocabulary.CIVILITIES or text.startswith("M. ") or not {"aesh", "atsem"}.isdisjoint(words):
        return True
    before = re.match(r"(\w+)(?: \d| l[ée]gale?)* ?(?::| de | d['’])", text)
    after = re.search(r"(?:\(| [-–—] )(\w+)(?:\)?$| de | d['’])", text)
    return any(found and fold(found[1]) in roles for found in (before, after))


def heads_adults(text: str) -> bool:
    """Returns whether the text heads a list of adults, as “Parents délégués” and “Liste des responsables” do."""
    words = set(fold(text).split())
    others = words - vocabulary.LABELS - vocabulary.SMALL_WORDS - {"legaux", "urgence", "coordonnees"}
    return not words.isdisjoint(vocabulary.ADULT_HEADINGS) and not others


def is_numbered(text: str) -> bool:
    """Returns whether the text starts with a number or a bullet."""
    return bool(_BULLET.match(text))


def is_private(text: str) -> bool:
    """Returns whether the text holds a date, an id or an e-mail address."""
    return bool(_PRIVATE.search(text))


def _split_label(text: str) -> tuple[str, str]:
    for start in _LABEL_START.finditer(text):
        label = text[start.end() :].rstrip(")")
        if is_grade(label) or (label.isdecimal() and start[0].strip() not in ("", "(")):
            return text[: start.start()], label
    return text, ""


def _is_a_surname(name: str, words: list[str]) -> bool:
    """Returns whether the word of a title is here someone's name, as in “Jean Classe” or “SOURCE Eva”."""
    titles = [word for word in words if word in vocabulary.TITLES]
    written = name.replace(",", " ").split()
    if len(titles) > 1 or len(words) < 2 or not 1 < len(written) <= 4 or re.search(r"[\d:]", name):
        return False
    if name.islower() or name.isupper():
        return has_first_name(name) and len(written) == 2 and words[0] not in vocabulary.NAMED_THINGS | vocabulary.STAFF
    if prose_words(name) or titles[0] in vocabulary.NEVER_SURNAMES or words[0] in vocabulary.DETERMINERS:
        return False
    if words[0] != titles[0]:
        return True
    if len(words[1]) < 2 or words[1] in vocabulary.SMALL_WORDS:
        return False
    is_set_apart = written[0].isupper() or "," in name
    if words[0] in vocabulary.STAFF:
        return is_set_apart
    return words[0] not in vocabulary.NAMED_THINGS or (len(written) == 2 and (is_set_apart or has_first_name(name)))
