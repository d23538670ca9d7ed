"""This module tells from its header what a column holds, even in a form's own words.

It starts with the words that headers use, in French and English. All are written as `french.fold` gives them.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from jeux.core.french import fold, unaccented
from jeux.core.tables import Row


class Column(Enum):
    """Each column of an answer sheet has one of these roles, which says what it holds."""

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

    role: Column
    number: int = 0


class NameQuestion(NamedTuple):
    """A form asks for the name in its own way, as in “1- Écris ton prénom ici”.

    It `is_plain` if it says nothing else, so that it cannot be a riddle about a name.
    """

    role: Column
    is_plain: bool


def listed(phrases: str) -> tuple[str, ...]:
    """Returns the phrases of a text that has commas between them."""
    return tuple(phrase.strip() for phrase in phrases.split(","))


def word_set(phrases: str) -> frozenset[str]:
    """Returns the same phrases as `listed`, as a set."""
    return frozenset(listed(phrases))


FILLERS = word_set("""a, and, d, de, des, donnee, du, ecris, ecrivez, enter, entre, est, et, given, ici, indique, is,
    l, la, le, les, ma, mon, my, of, quel, quelle, s, stp, svp, ta, the, to, ton, tes, votre, vos, what, your""")
"""These are left out of a header before it is looked up below."""

PUPIL_WORDS = listed("""eleve, eleves, pupil, pupils, student, students, enfant, child, etudiant, etudiante, apprenant,
    learner, participant, joueur, player, candidat""")
FULL_NAME_WORDS = listed("""prenom nom, nom prenom, noms prenoms, nom prenoms, prenoms noms, nom complet, full name,
    fullname, first last name, first name last name, last name first name, name surname, prenom nom famille,
    identite, comment t appelles tu, qui es tu""")
FIRST_NAME_WORDS = listed("prenom, prenoms, first name, firstname, first, forename, given name")
LAST_NAME_WORDS = listed("nom, noms, name, names, nom famille, last name, lastname, last, surname, family name")
_FIRST_NAME_NOUNS = listed("prenom, prenoms, firstname, forename")
_NAME_NOUNS = listed("nom, noms, name, names, surname, lastname")
_OWN = listed("ton, tes, votre, vos, mon, mes, your, my")
_ASKING = listed("""entrez, inscris, inscrivez, inscrire, indiquez, indiquer, ecrire, entrer, saisis, saisissez, saisir,
    tape, tapez, note, notez, donne, donnez, precise, precisez, choisis, choisissez, selectionne, selectionnez,
    veuillez, merci, il, te, vous, plait, sont, quels, mes, puis, ou, complet, famille, initiale, en, majuscules,
    obligatoire, dessous, ci, please, type, write, select, here, full, first, last, family, or""")
"""A form may put these and `FILLERS` around “nom” or “prénom”, and still ask for nothing else."""
_WHO_ARE_YOU = listed("""comment t appelles tu, comment tu t appelles, tu t appelles, vous appelez vous,
    comment vous appelez vous, s appelle votre enfant, je m appelle, qui es tu, qui etes vous, who are you,
    identifie toi, identifiez vous, identite, identification""")
EMAIL_WORDS = listed("""email, e mail, mail, courriel, mel, adresse e mail, adresse email, adresse mail,
    adresse courriel, adresse messagerie, adresse electronique, email address, e mail address, nom utilisateur,
    username""")

FRENCH_TIMESTAMPS = listed("""heure fin, termine, horodateur, horodatage, date heure, date envoi, envoye, soumis,
    date soumission, heure debut, commence""")
ENGLISH_TIMESTAMPS = listed("""completion time, completed, end time, timestamp, time stamp, submitted, submitted at,
    submitted on, submission time, date time, start time, started on, started""")
_STARTS = listed("heure debut, commence, start time, started on, started")
TIMESTAMPS = (*(stamp for stamp in FRENCH_TIMESTAMPS + ENGLISH_TIMESTAMPS if stamp not in _STARTS), *_STARTS, "date")
"""The best comes first."""
FRENCH_PEOPLE = word_set("eleve, eleves, nom, noms, prenom, prenoms, enfant")

_RIDDLE_NOUNS = listed("enigme, riddle, carte, card, probleme, problem, puzzle, exercice, exercise, defi")
_NUMBER_NOUNS = listed("numero, number, num, no, nr, n")
_RIDDLE_WORDS = (
    *(
        header
        for noun in (*_RIDDLE_NOUNS, "question")
        for header in (noun, f"{noun}s", f"{noun} id", *(f"{noun} {number}" for number in _NUMBER_NOUNS))
    ),
    *(f"{number} {noun}" for noun in (*_RIDDLE_NOUNS, "question") for number in _NUMBER_NOUNS),
    *_NUMBER_NOUNS,
)
"""The best comes first: beside “Énigme”, a column “N°” only counts the rows."""
_ANSWER_NOUNS = listed("reponse, response, answer, rep, r")
_ANSWER_WORDS = listed("""reponse, reponses, answer, answers, response, responses, rep, typed, reponse tapee,
    reponse saisie""")

_MARK_WORDS = listed("""point, points, pts, score, note, notes, grade, mark, marks, feedback, commentaire, commentaires,
    comment, comments, remark, remarks, remarque, remarques, retroaction, verdict, correction, corrige,
    reponse correcte, bonne reponse, reponse attendue, right answer, correct answer, expected answer""")
"""With a riddle's number or question, these name a column that is about the answer and does not hold it."""
BATCH_WORDS = listed("serie, batch")
VARIANT_WORDS = listed("variante, variant")
GROUP_WORDS = listed("classe, class, groupe, group")
UNIT_WORDS = listed("unite, unit")
_OTHER_WORDS = (
    BATCH_WORDS
    + VARIANT_WORDS
    + GROUP_WORDS
    + listed("""id, niveau, level, ecole, school, etat, state, status, statut, temps,
    duree, duration, time taken, quiz feedback, last modified, heure derniere modification, institution, departement,
    department, numero identification, observation, observations, raison, reason, motif, jetons, tokens, titre, title,
    enonce, rang, rank, langue, language, enseignant, enseignante, teacher, resultat, result, date""")
)
"""These are the first words of columns that are known to hold no answer."""

_TOTALS = listed("""total, totaux, totals, sous total, subtotal, grand total, moyenne, moyennes, average, mean,
    overall average, group average, class average, somme, sum, mediane, median, taux, reussite, reussites, score,
    scores, points, nombre, nb, count, pourcentage, reussis, reussies, justes, erreurs, bilan, maximum, minimum""")
_SURE_TOTALS = listed("total, totaux, moyenne, average")
"""The other totals could also be surnames."""
_KEY_WORDS = listed("""corrige, correction, solution, solutions, cle, answer key, bareme, reponse attendue, attendu,
    reponses attendues, bonne reponse, bonnes reponses, reponse correcte, reponses correctes, right answer,
    right answers, correct answer, correct answers, expected""")
"""Like `_TOTALS`, these are the first words of a row that is no pupil's."""


NAMES = (Column.FULL_NAME, Column.FIRST_NAME, Column.LAST_NAME)
ONE_RIDDLE = (Column.NUMBERED, Column.RESPONSE, Column.QUESTION)

_LOOKUP = {
    phrase: Heading(role, rank)
    for role, phrases in {
        Column.FULL_NAME: FULL_NAME_WORDS + PUPIL_WORDS,
        Column.FIRST_NAME: FIRST_NAME_WORDS,
        Column.LAST_NAME: LAST_NAME_WORDS,
        Column.EMAIL: EMAIL_WORDS,
        Column.TIMESTAMP: TIMESTAMPS,
        Column.RIDDLE: _RIDDLE_WORDS,
        Column.ANSWER: _ANSWER_WORDS,
    }.items()
    for rank, phrase in enumerate(phrases)
}
_RIDDLE_NOUN, _NUMERO, _ANSWER_NOUN, _MARK = (
    f"(?:{'|'.join(phrases)})" for phrases in (_RIDDLE_NOUNS, _NUMBER_NOUNS, _ANSWER_NOUNS, _MARK_WORDS)
)
_NUMBER = rf"[ ._:-]*(?:{_NUMERO}[ .°]*|# ?)?([0-9]{{1,9}})(?:[.,]0+$)?(?![0-9a-z]|[-/.,:][0-9])"
_NUMBERED = (
    (Column.NUMBERED, re.compile(rf"^(?:{_RIDDLE_NOUN}|e)?{_NUMBER}")),
    (Column.RESPONSE, re.compile(rf"^{_ANSWER_NOUN}{_NUMBER}")),
    (Column.QUESTION, re.compile(rf"^(?:question|q){_NUMBER}")),
)
_NAMED_RIDDLE = re.compile(rf"(?<![a-z]){_RIDDLE_NOUN}{_NUMBER}|[(\[](?:{_NUMERO}|#){_NUMBER}")
_ABOUT_AN_ANSWER = re.compile(
    rf"^{_MARK}(?: ?[-–—:/]| [0-9]| {_RIDDLE_NOUN}| q)|(?:\[| [-–—] ){_MARK}\]?$"
    rf"|^[^0-9]*[0-9]+[ _]\(?{_MARK}\)?$|^q\. ?[0-9]+ ?/"
)
_ANONYMOUS_PUPIL = re.compile(rf"(?:{'|'.join(PUPIL_WORDS)})(?:{_NUMBER}| [a-z])")
_NO_ANSWER = _MARK_WORDS + _OTHER_WORDS + _TOTALS + _KEY_WORDS
_LONGEST = 1000

_COUNT = re.compile(r"\s*(?:q(?:uestion)?\s*)?([0-9]{1,2})(?![0-9]|[.,/][0-9])[\s.):°–—-]*(?=\S)", re.IGNORECASE)
_RIDDLE_FIRST = re.compile(r"[0-9]+\s*(?:[.):–—-](?![0-9])|$)|\D")
_AFTER_A_COUNT = re.compile(r"[0-9]{3}[.)] \D")
_NAME = rf"(?:{'|'.join(_FIRST_NAME_NOUNS + _NAME_NOUNS)})"
_OF_THE_PUPIL = rf"(?:de|d|du|of)(?: (?:l|la|votre|ton|the|your))? (?:famille|{'|'.join(PUPIL_WORDS)})"
_OF_ANOTHER = rf"(?! (?!{_OF_THE_PUPIL}\b)(?:de|d|du|des|of)\b)"
_ASKS_THE_PUPIL = re.compile(
    rf"\b(?:{'|'.join(_OWN)}) (?:\w+ )?{_NAME}\b{_OF_ANOTHER}"
    rf"|\b{_NAME} {_OF_THE_PUPIL}\b|^{_NAME} (?:et|ou|and|or)\b"
)
_WHO = re.compile(rf"\b(?:{'|'.join(_WHO_ARE_YOU)})\b")
_ONLY_ABOUT_NAMES = FILLERS | {*_ASKING, *PUPIL_WORDS, *_FIRST_NAME_NOUNS, *_NAME_NOUNS}
_GROUP_QUESTION = re.compile(rf"^(?:(?:ta|ton|votre|your|quelle est ta|quel est ton) )?(?:{'|'.join(GROUP_WORDS)})$")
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
        if (heading.role is Column.UNKNOWN or (counts[column] and heading.role in (Column.NUMBERED, Column.QUESTION)))
        and (question := name_question(questions[column]))
    }
    is_counted = any(count and _AFTER_A_COUNT.match(text) for count, text in zip(counts, questions, strict=True))
    if not (asked or is_counted):
        return headings
    named = {each.role for at, each in enumerate(headings) if each.role in NAMES and _holds_names(body, at)}
    for column in sorted(asked, key=lambda column: not asked[column].is_plain):
        (role, is_plain), count = asked[column], counts[column]
        is_sure = is_plain and (count is None or count[1] == "1")
        is_wanted = named.isdisjoint((role, Column.FULL_NAME)) and (is_plain or not named or count is None)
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
        return Heading(Column.BLANK)
    if _ANONYMOUS_PUPIL.fullmatch(plain):
        return Heading(Column.UNKNOWN)  # “Élève 3” is somebody's name, not the header above the names
    if _ABOUT_AN_ANSWER.search(plain):
        about = _numbered(plain)
        return Heading(Column.MARKS, about.number) if about else Heading(Column.OTHER)
    if heading := _numbered(plain) or _look_up(plain):
        return heading
    known = "?" not in plain and _starts_with(fold(plain), _NO_ANSWER)
    return Heading(Column.OTHER if known or plain in ("#", "%") else Column.UNKNOWN)


@lru_cache(maxsize=4096)
def name_question(text: str) -> NameQuestion | None:
    """Returns what name this header or label asks for, if it asks for the pupil's own."""
    folded = fold(re.sub(r"\([^()]*\)", "", text[:_LONGEST_QUESTION]))
    said = set(folded.split())
    is_first = not said.isdisjoint((*_FIRST_NAME_NOUNS, "first", "given"))
    is_last = not said.isdisjoint(("nom", "noms", "surname", "last", "family", "lastname")) or (
        "name" in said and not is_first
    )
    is_whole = is_first == is_last or not said.isdisjoint(("complet", "full"))
    role = Column.FULL_NAME if is_whole else Column.FIRST_NAME if is_first else Column.LAST_NAME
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
    if folded in _TOTALS or _starts_with(folded, _SURE_TOTALS) or label.startswith("%"):
        return True
    return _starts_with(folded, _TOTALS) and not any(word.istitle() for word in label.split()[1:])


@lru_cache(maxsize=4096)
def is_key(label: str) -> bool:
    """Returns whether a row or a worksheet so labelled holds the teacher's keys."""
    return _starts_with(fold(label[:_LONGEST]), _KEY_WORDS)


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
            return Heading(Column.NUMBERED, int(found[1] or found[2]))
    return next((Heading(role, int(found[1])) for role, form in _NUMBERED if (found := form.match(plain))), None)


def _look_up(plain: str) -> Heading | None:
    """Finds a header among the known ones.

    “Quel est ton prénom ?” and “Prénom de l'élève” are both “prénom”. Forms call a second “Nom” “Nom2”.
    """
    whole = fold(re.sub(r"\([^()]*\)", "", plain)).rstrip("0123456789 ")
    short = [word for word in whole.split() if word not in FILLERS]
    shortest = [word for word in short if word not in PUPIL_WORDS]
    found = next((_LOOKUP[phrase] for phrase in (whole, " ".join(short)) if phrase in _LOOKUP), None)
    if found is None and (found := _LOOKUP.get(" ".join(shortest))) and found.role is Column.RIDDLE:
        return Heading(Column.OTHER)  # a pupil's number
    return found


def _holds_names(body: Sequence[Row], column: int) -> bool:
    texts = [text for row in body[:_ROWS_SAMPLED] if (text := row.at(column).text.strip())]
    return not body or 2 * sum(text[0].isalpha() for text in texts) > len(texts)


def _without_counts(headings: list[Heading], counts: dict[int, int], questions: Sequence[str]) -> list[Heading]:
    """Reads again the headers of a form that counts its questions: in “2. 201. Combien”, 2 is no riddle's number."""
    asked = {column: count for column, count in counts.items() if headings[column].role is not Column.MARKS}
    numbers = {count for column, count in asked.items() if headings[column].role is not Column.OTHER}
    if numbers != set(range(1, len(numbers) + 1)):
        return headings
    found, rank = list(headings), 0
    for column in counts:
        own = read_heading(questions[column])
        if headings[column].role is Column.MARKS:
            found[column] = Heading(Column.OTHER)
        elif headings[column].role not in ONE_RIDDLE:
            continue
        elif own.role is Column.NUMBERED and _RIDDLE_FIRST.match(questions[column]):
            found[column] = own
        elif own.role in (Column.EMAIL, Column.TIMESTAMP) or _GROUP_QUESTION.search(fold(questions[column])):
            found[column] = own if own.role in (Column.EMAIL, Column.TIMESTAMP) else Heading(Column.OTHER)
        else:
            rank += 1
            found[column] = Heading(Column.QUESTION, rank)
    return found
