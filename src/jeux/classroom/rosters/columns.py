"""What each column holds, from its header."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache

from jeux.classroom.rosters import vocabulary
from jeux.classroom.rosters.cells import texts, tidy
from jeux.core.tables import Row
from jeux.marking.sheets.words import fold


class Role(Enum):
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


NAMES = frozenset({Role.FULL_NAME, Role.FIRST_NAME, Role.LAST_NAME, Role.USUAL_FIRST_NAME, Role.USUAL_LAST_NAME})

Columns = Mapping[int, Role]
"""The columns of one list. Those that mean nothing to us are left out."""

_MOST_SIDE_BY_SIDE = 8
_ROLES = {
    header: role
    for role, headers in (
        (Role.OTHER, vocabulary.OTHER),
        (Role.DATE, ("date",)),
        (Role.IDENTITY, vocabulary.IDENTITY),
        (Role.ROLE, vocabulary.ROLE),
        (Role.EXIT, vocabulary.EXIT),
        (Role.COURSE, vocabulary.COURSE),
        (Role.GROUP, vocabulary.GROUP),
        (Role.HARMOS, vocabulary.HARMOS),
        (Role.YEAR, vocabulary.YEAR),
        (Role.LEVEL, vocabulary.LEVEL),
        (Role.USUAL_LAST_NAME, vocabulary.USUAL_LAST_NAME),
        (Role.USUAL_FIRST_NAME, vocabulary.USUAL_FIRST_NAME),
        (Role.LAST_NAME, vocabulary.LAST_NAME),
        (Role.FIRST_NAME, vocabulary.FIRST_NAME),
        (Role.FULL_NAME, vocabulary.FULL_NAME),
    )
    for header in headers
}


@lru_cache(maxsize=4096)
def role_of(header: str) -> Role | None:
    """Only a header that is known whole counts, so “Nom du médecin” and “Prénom 2” are never a pupil's name."""
    header = _spaced(header)
    if is_about_adults(header):
        return Role.OTHER
    for text in (header, header.partition("(")[0]):
        words = [word for word in fold(text).split() if word not in vocabulary.NOISE]
        rest = " ".join(word for word in words if word not in vocabulary.PUPIL)
        if not rest and set(words) - {"e"}:
            return Role.FULL_NAME
        if rest in _ROLES:
            return _ROLES[rest]
    return None


def is_about_adults(text: str) -> bool:
    return not vocabulary.ADULTS.isdisjoint(word.rstrip("0123456789") for word in fold(text).split())


def about_parents(header: Row, columns: Columns) -> set[int]:
    """The columns that name a parent, and the details that follow them, such as “Lien” and “Téléphone”."""
    found: set[int] = set()
    for column, cell in enumerate(header.cells):
        text = tidy(cell.text)
        words = {word.rstrip("0123456789") for word in fold(_spaced(text)).split()}
        is_a_second_name = role_of(text) in NAMES and column not in columns
        is_a_detail = found and words & vocabulary.CONTACT_DETAILS and not words & (vocabulary.PUPIL - {"e"})
        is_staff = words & (vocabulary.ADULTS - vocabulary.PARENTS)
        if (words & vocabulary.PARENTS or is_a_second_name or is_a_detail) and not is_staff:
            found.add(column)
    return found


def _spaced(header: str) -> str:
    """“NomResponsable” gives “Nom Responsable”."""
    return re.sub(r"(?<=[a-zé]{2})(?=[A-ZÉ][a-z])", " ", header)


def roles(row: Row) -> dict[int, Role]:
    return {column: role for column, cell in enumerate(row.cells) if (role := role_of(tidy(cell.text)))}


def is_header(row: Row, below: Row | None) -> bool:
    """In “Léa;Élève”, the second cell is a role; and “Élèves;28” is a total."""
    found, cells = roles(row), texts(row)
    named = [column for column, role in found.items() if role in NAMES]
    if below is None:
        return bool(named) and len(found) > 1 and role_of(cells[0]) is not None
    if not named or any(below.at(column).text == row.at(column).text for column in named):
        return False
    return len(found) > 1 or not (len(cells) == 2 and (cells[1].isdecimal() or cells[0].endswith(":")))


def lists_under(header: Row, above: Row | None) -> list[Columns]:
    """One list, or several if the same headers come again side by side."""
    adults = _adults_span(above, header) if above else set()
    found = {column: role for column, role in roles(header).items() if column not in adults}
    headers = [(column, fold(cell.text)) for column, cell in enumerate(header.cells) if column in found]
    width = _period([text for _, text in headers])
    starts = range(0, len(headers), width)
    return [{column: found[column] for column, _ in headers[start : start + width]} for start in starts]


def _adults_span(above: Row, header: Row) -> set[int]:
    """The columns under a merged “Responsable”, when the header takes two rows and so says “Nom” twice."""
    named = {column: fold(header.at(column).text) for column, role in roles(header).items() if role in NAMES}
    times, first = Counter(named.values()), min(named, default=0)
    heads_pupils = Role.FULL_NAME in roles(above).values()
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
