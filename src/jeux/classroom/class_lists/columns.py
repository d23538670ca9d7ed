"""This module finds the headers of a class list, and what each column holds.

A header says what its column holds. With none, that is guessed from the cells; and a list typed as running text, where
a comma may part two pupils or the two names of one, is first given a row for each pupil.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from jeux.classroom.class_lists.cells import (
    ADULTS,
    PARENTS,
    PUPIL,
    TITLES,
    has_first_name,
    is_name,
    is_title,
    name_and_label,
    texts,
    tidy,
)
from jeux.classroom.class_lists.grades import is_grade
from jeux.core.french import fold
from jeux.core.tables import Cell, Row, Worksheet
from jeux.marking.sheets.headings import (
    EMAIL_WORDS,
    FILLERS,
    FIRST_NAME_WORDS,
    FULL_NAME_WORDS,
    GROUP_WORDS,
    LAST_NAME_WORDS,
    listed,
    word_set,
)


class ListColumn(Enum):
    """A column of a class list holds one of these."""

    FULL_NAME = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()
    USUAL_FIRST_NAME = auto()
    USUAL_LAST_NAME = auto()
    LEVEL = auto()
    YEAR = auto()
    HARMOS = auto()
    GROUP = auto()
    COURSE = auto()
    EXIT = auto()
    ROLE = auto()
    IDENTITY = auto()
    DATE = auto()
    OTHER = auto()


NAMES = frozenset(role for role in ListColumn if role.name.endswith("_NAME"))
Columns = Mapping[int, ListColumn]
"""This says what each column of one list holds. Those that mean nothing to us are left out."""


@dataclass(frozen=True)
class Section:
    """A section has the rows under one header, or those of a worksheet with none. Two may stand side by side."""

    rows: Sequence[Row]
    columns: Columns
    header: Row | None = None
    is_beside_another: bool = False


_TITLE_ROWS = 60
_SAMPLE_ROWS = 200
_SAMPLE_COLUMNS = 60
_MOST_SIDE_BY_SIDE = 8

_HEADERS = {
    ListColumn.OTHER: listed("""sexe, genre, gender, sex, age, regime, adresse, ville, commune, telephone, tel, cycle,
        n, no, numero, remarque, remarques, commentaire, commentaires, observations, note, notes, civilite, prix,
        quantite, identifiant classe, id classe, date entree, entree, annee scolaire, enigme, reponse, code postal, cp1,
        uai"""),
    ListColumn.DATE: ("date",),
    ListColumn.IDENTITY: EMAIL_WORDS
    + listed("""id, identifiant, ine, id national, identifiant national, matricule, code permanent, fiche, no fiche,
        n fiche, numero fiche, numero identification, id number, date naissance, naissance, ne, nee, ddn, date birth,
        birth date, birthdate, dob, no avs, n avs, registre national"""),
    ListColumn.ROLE: listed("""role, roles, fonction, profil, type, type utilisateur, user type, statut, qualite,
        categorie, lien"""),
    ListColumn.EXIT: listed("date sortie, sortie, sorti, date depart, date radiation, radie, exit date"),
    ListColumn.COURSE: listed("mef, lib mef, libelle mef, formation, libelle niveau"),
    ListColumn.GROUP: GROUP_WORDS
    + listed("""classes, groupes, groups, libelle classe, classe rattachement, nom classe, code classe, division, div,
        divcod, code division, structure, code structure, groupe repere, repere, gr rep, grp rep, groupe classe,
        classe groupe, foyer, homeroom, class name, klasse, klas, cohorte, section"""),
    ListColumn.HARMOS: listed("harmos, annee harmos, degre harmos, niveau harmos"),
    ListColumn.YEAR: listed("""annee, annee etude, annee etudes, annee scolarite, degre, degre scolaire,
        niveau scolaire, niveau etudes, grade, grade level, classification, annee programme"""),
    ListColumn.LEVEL: listed("""niveau, niveaux, niv, level, niveau jeu, niveau jeux, niveau enigmes, niveau maths,
        jeux level, niveau difficulte, difficulte, niveau classe"""),
    ListColumn.USUAL_LAST_NAME: listed("nom usage, nom usuel, preferred last name"),
    ListColumn.USUAL_FIRST_NAME: listed("""prenom usage, prenom usuel, prenom choisi, prenom prefere,
        preferred first name"""),
    ListColumn.LAST_NAME: LAST_NAME_WORDS
    + listed("""noms famille, nom naissance, nom patronymique, patronyme, nomfamille, familyname, nachname, naam,
        achternaam"""),
    ListColumn.FIRST_NAME: FIRST_NAME_WORDS
    + listed("""prenom 1, prenom1, premier prenom, 1er prenom, first names, givenname, given names, vorname,
        voornaam"""),
    ListColumn.FULL_NAME: FULL_NAME_WORDS
    + listed("""nom famille prenom, nom famille prenoms, prenoms nom, noms prenom, nomprenom, nom affiche,
        nom affichage, display name, displayname, last first, last first name, surname first name, nom usage prenom,
        nom prenom usuel, nom prenom 1"""),
}
_ROLES = {header: role for role, headers in _HEADERS.items() for header in headers}
_NOISE = FILLERS | word_set("en, majuscule, majuscules, officiel, officiels, legal, actuel, actuelle, principal")
"""These words, and those for a pupil, are left out of a header before it is looked up."""
_CONTACT_DETAILS = word_set("""lien, parente, qualite, relation, relationship, civilite, profession, telephone, tel,
    portable, mobile, cellulaire, phone, courriel, mail, email, adresse, address, postal, cp, ville, commune""")
"""After a column about parents, a header with one of these words is about them too."""


def cut_into_sections(worksheet: Worksheet) -> tuple[Sequence[Row], list[Section]]:
    """Returns the rows above a worksheet's first header, and its sections."""
    rows = [row for row in worksheet.rows if texts(row)]
    starts = _headers(rows)
    if not starts:
        return _without_header(rows, worksheet.separator)
    sections = []
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        sections += _under(rows[start], rows[start - 1] if start else None, rows[start + 1 : end], worksheet.separator)
    return rows[: starts[0]], sections


def has_header(worksheet: Worksheet) -> bool:
    """Returns whether a row near the top is a header with several known columns."""
    return any(len(_roles(worksheet.rows[at])) > 1 for at in _headers(worksheet.rows[:_TITLE_ROWS]))


@lru_cache(maxsize=4096)
def role_of(header: str) -> ListColumn | None:
    """Returns what a header's column holds. It must be known whole, so “Prénom 2” is never a pupil's name."""
    header = _spaced(header)
    if is_about_adults(header):
        return ListColumn.OTHER
    for text in (header, header.partition("(")[0]):
        words = [word for word in fold(text).split() if word not in _NOISE]
        rest = " ".join(word for word in words if word not in PUPIL)
        if not rest and set(words) - {"e"}:
            return ListColumn.FULL_NAME
        if rest in _ROLES:
            return _ROLES[rest]
    return None


def is_about_adults(text: str) -> bool:
    """Returns whether a header or a role has a word for parents or staff."""
    return not ADULTS.isdisjoint(word.rstrip("0123456789") for word in fold(text).split())


def about_parents(header: Row, columns: Columns) -> set[int]:
    """Returns the columns that name a parent, and the details that follow them, such as “Lien” and “Téléphone”."""
    found: set[int] = set()
    for column, cell in enumerate(header.cells):
        text = tidy(cell.text)
        words = {word.rstrip("0123456789") for word in fold(_spaced(text)).split()}
        is_a_second_name = role_of(text) in NAMES and column not in columns
        is_a_detail = found and words & _CONTACT_DETAILS and not words & (PUPIL - {"e"})
        is_staff = words & (ADULTS - PARENTS)
        if (words & PARENTS or is_a_second_name or is_a_detail) and not is_staff:
            found.add(column)
    return found


def _spaced(header: str) -> str:
    """Turns “NomResponsable” into “Nom Responsable”."""
    return re.sub(r"(?<=[a-zé]{2})(?=[A-ZÉ][a-z])", " ", header)


def _roles(row: Row) -> dict[int, ListColumn]:
    return {column: role for column, cell in enumerate(row.cells) if (role := role_of(tidy(cell.text)))}


def _headers(rows: Sequence[Row]) -> list[int]:
    """Returns the ranks of the header rows. A second must have a name's header where the first has one."""
    found: list[int] = []
    for at, row in enumerate(rows):
        if _is_header(row, rows[at + 1] if at + 1 < len(rows) else None) and not _names_someone(row, rows):
            if len(found) == 1 and at - found[0] <= 3 and len(_roles(rows[found[0]])) < len(_roles(row)):
                found.clear()
            elif found and _has_a_pupil_under(rows[found[-1]], row):
                continue
            found.append(at)
    return found


def _is_header(row: Row, below: Row | None) -> bool:
    """Returns whether a row is a header. In “Léa;Élève”, the second cell is a role; and “Élèves;28” is a total."""
    found, cells = _roles(row), texts(row)
    named = [column for column, role in found.items() if role in NAMES]
    if below is None:
        return bool(named) and len(found) > 1 and role_of(cells[0]) is not None
    if not named or any(below.at(column).text == row.at(column).text for column in named):
        return False
    return len(found) > 1 or not (len(cells) == 2 and (cells[1].isdecimal() or cells[0].endswith(":")))


def _has_a_pupil_under(header: Row, row: Row) -> bool:
    """Returns whether the row is a pupil's, as in “Firmin;Joueur”, where the surname is also a word for a pupil."""
    found = _roles(row)
    named = [column for column, role in _roles(header).items() if role in NAMES]
    strangers = [column for column in named if column not in found and is_name(tidy(row.at(column).text))]
    return bool(strangers) and len(NAMES.intersection(found.values())) < 2


def _names_someone(row: Row, rows: Sequence[Row]) -> bool:
    """Returns whether the row's only header-like word is a role, as in “Léa Roy;lea@exemple.fr;Élève”."""
    found = _roles(row)
    others = [tidy(cell.text) for column, cell in enumerate(row.cells) if column not in found]
    if len(found) > 1:
        return False
    if any("@" in text or (is_name(text) and has_first_name(text)) for text in others):
        return True
    (column,) = found
    alike = {other.at(0).text for other in rows[:_TITLE_ROWS] if other.at(column).text == row.at(column).text}
    return len(alike) > 1 and any(is_name(text) and " " in text and text.istitle() for text in others)


def _under(header: Row, above: Row | None, rows: Sequence[Row], separator: str) -> list[Section]:
    if len(texts(header)) == 1 and sum(len(texts(row)) > 1 for row in rows) >= max(1, len(rows) / 2):
        rows = _one_pupil_a_row(rows, separator)
        return [Section(rows, _guess_columns(rows), header)]
    if separator == ",":
        rows = [_rejoined(row) if len(row.cells) > len(header.cells) else row for row in rows]
    lists = [columns for columns in _lists_under(header, above) if not NAMES.isdisjoint(columns.values())]
    if len(lists) < 2:
        return [Section(rows, columns, header) for columns in lists]
    return [
        Section([_within(row, columns) for row in rows], columns, header, bool(rank))
        for rank, columns in enumerate(lists)
    ]


def _lists_under(header: Row, above: Row | None) -> list[Columns]:
    """Returns the columns of one list, or of several if the same headers come again side by side."""
    adults = _adults_span(above, header) if above else set()
    found = {column: role for column, role in _roles(header).items() if column not in adults}
    headers = [(column, fold(cell.text)) for column, cell in enumerate(header.cells) if column in found]
    width = _period([text for _, text in headers])
    starts = range(0, len(headers), width)
    return [{column: found[column] for column, _ in headers[start : start + width]} for start in starts]


def _adults_span(above: Row, header: Row) -> set[int]:
    """Returns the columns under a merged “Responsable”, when the header takes two rows and so says “Nom” twice."""
    named = {column: fold(header.at(column).text) for column, role in _roles(header).items() if role in NAMES}
    times, first = Counter(named.values()), min(named, default=0)
    heads_pupils = ListColumn.FULL_NAME in _roles(above).values()
    span: set[int] = set()
    adults = False
    for column in range(len(header.cells)):
        if not above.at(column).is_blank:
            adults = is_about_adults(above.at(column).text) and (column > first or heads_pupils)
        if adults and column in named and times[named[column]] > 1:
            span.add(column)
    return span


def _period(headers: Sequence[str]) -> int:
    count = len(headers)
    widths = (count // lists for lists in range(_MOST_SIDE_BY_SIDE, 1, -1) if not count % lists)
    repeats = (width for width in widths if width and headers[width:] == headers[:-width])
    return next(repeats, count or 1)


def _within(row: Row, columns: Columns) -> Row:
    blank = row.at(len(row.cells))
    return Row(row.number, [row.at(at) if at in columns else blank for at in range(max(columns) + 1)])


def _without_header(rows: Sequence[Row], separator: str) -> tuple[Sequence[Row], list[Section]]:
    """Cuts rows that have no header, or one with no word for the names that we know, as in “Qui ?;Niveau”."""
    for at, row in enumerate(rows[:_TITLE_ROWS]):
        known, cells = _roles(row), texts(row)
        if any(map(has_first_name, cells)):
            break
        below = rows[at + 1 : at + 2]
        if len(cells) > 1 and len(known) >= len(cells) / 2 and below and _heads(row, known, below[0]):
            guessed = _guess_columns(rows[at + 1 :], unwanted=known)
            return rows[:at], [Section(rows[at + 1 :], {**guessed, **known}, row)] if guessed else []
    rows = _one_pupil_a_row(rows, separator)
    columns = _guess_columns(rows)
    return [], [Section(rows, columns)] if columns else []


def _heads(row: Row, known: Columns, below: Row) -> bool:
    """Returns whether a row heads the next. “Classe;CM1” is only a title, and so is “Enseignante;Mme Roy”."""
    is_pair = len(texts(row)) == 2 and len(known) == 1 and texts(row)[0] == tidy(row.at(min(known)).text)
    return not is_pair and NAMES.isdisjoint(known.values()) and len(texts(below)) > 1


def _guess_columns(rows: Sequence[Row], unwanted: Collection[int] = ()) -> Columns:
    """Returns what each column holds, judging by its cells."""
    sample = [row for row in rows[:_SAMPLE_ROWS] if any(map(is_name, texts(row)[:_SAMPLE_COLUMNS]))]
    width = min(max((len(row.cells) for row in sample), default=0), _SAMPLE_COLUMNS)
    cells = {at: [tidy(row.at(at).text) for row in sample] for at in range(width) if at not in unwanted}
    named = [at for at, column in cells.items() if _share(column, _may_be_name) >= 1 / 2]
    varied = [at for at in named if len(set(cells[at])) > len(sample) / 3] or named
    if not varied:
        return {}
    first = varied[0]
    found = {first: ListColumn.FULL_NAME}
    if first + 1 in varied and not _holds_full_names(cells[first], cells[first + 1]):
        found = dict(zip((first, first + 1), _order(cells[first], cells[first + 1]), strict=True))
    for at, column in cells.items():
        if at not in found and (role := _level_role([text for text in column if text], after_name=at > first)):
            found[at] = role
    return found


def _may_be_name(text: str) -> bool:
    """Returns whether a cell may be a name. Alone in its cell, a word of a title may be a surname."""
    return is_name(text) or (text.isalpha() and fold(text) in TITLES and not text.islower())


def _share(column: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(text)) for text in column) / (len(column) or 1)


def _holds_full_names(left: Sequence[str], right: Sequence[str]) -> bool:
    """Returns whether the left column has whole names. The one beside it is then a parent, a town or a remark."""
    several_words = _share(left, lambda text: " " in name_and_label(text)[0]) > 2 / 3
    return several_words and (_share(left, has_first_name) > 0 or _share(right, lambda text: " " in text) > 2 / 3)


def _order(left: Sequence[str], right: Sequence[str]) -> tuple[ListColumn, ListColumn]:
    """Tells first names from family names, which are in capitals or less often known. With no hint, the order stays."""
    capitals = _share(left, str.isupper) - _share(right, str.isupper)
    hint = capitals if abs(capitals) > 1 / 2 else _share(right, has_first_name) - _share(left, has_first_name)
    return (ListColumn.LAST_NAME, ListColumn.FIRST_NAME) if hint > 0 else (ListColumn.FIRST_NAME, ListColumn.LAST_NAME)


def _level_role(column: Sequence[str], *, after_name: bool) -> ListColumn | None:
    """Returns whether a column gives groups, levels or neither. Numbers before the names count the rows."""
    if _share(column, is_grade) >= 1 / 2:
        lettered = _share(column, lambda text: re.search(r"[ -][A-Z]$|\d[A-DFG]$", text))
        return ListColumn.GROUP if lettered >= 1 / 2 else ListColumn.LEVEL
    small = _share(column, lambda text: is_grade(text) or re.fullmatch("[1-6](?:[.,]0+)?", text))
    counts_rows = len(column) > 4 and list(column) == [str(rank + 1) for rank in range(len(column))]
    return ListColumn.LEVEL if after_name and small >= 1 / 2 and not counts_rows else None


def _one_pupil_a_row(rows: Sequence[Row], separator: str) -> list[Row]:
    """Gives each pupil a row of their own, in a list under no header."""
    names = {row.number: _names_in_text(row) for row in rows}
    if _is_enumeration([found for found in names.values() if any(map(is_name, found))], separator):
        return [Row(row.number, [Cell(name)]) for row in rows for name in names[row.number]]
    return [_rejoined(row) for row in rows] if separator == "," else list(rows)


def _rejoined(row: Row) -> Row:
    """Mends “Tremblay, Léa”, which is one name although its comma has split it."""
    for column, (left, right) in enumerate(zip(row.cells, row.cells[1:], strict=False)):
        if right.text[:1].isspace() and is_name(tidy(right.text)) and (column == 0 or is_name(tidy(left.text))):
            if tidy(left.text).isdecimal():
                continue
            return Row(row.number, [*row.cells[:column], Cell(f"{left.text},{right.text}"), *row.cells[column + 2 :]])
    return row


def _names_in_text(row: Row) -> list[str]:
    """Finds the three names in “Élèves : Léa, Tom et Zoé.”"""
    cells = texts(row)
    if len(cells) < 2:
        return cells
    title, colon, first = cells[0].partition(":")
    if colon and is_title(title) and is_name(first.strip()):
        cells[0] = first.strip()
    last = re.sub(r"(?<=[^\W\d]{2})\.$", "", cells.pop())
    return cells + [name for name in re.split("(?:^| )(?:et|and|&) ", last) if name]


def _is_enumeration(lines: Sequence[Sequence[str]], separator: str) -> bool:
    if not lines or not all(is_name(name) for line in lines for name in line):
        return False
    if len(lines) == 1 and len(lines[0]) == 2:
        whole = all(" " in name for name in lines[0])
        return all(map(has_first_name, lines[0])) or (whole and separator == ",")
    if len(lines) == 1:
        is_one_pupil = len(lines[0]) > 2 and lines[0][0].isupper() and not lines[0][1].isupper()
        return len(lines[0]) > 2 and not is_one_pupil
    # On several lines, only if first names come in every place: “DUPONT;Léa;Marie” is one pupil.
    places = [[line[place] for line in lines if place < len(line)] for place in range(3)]
    return all(names and sum(map(has_first_name, names)) >= len(names) / 2 for names in places)
