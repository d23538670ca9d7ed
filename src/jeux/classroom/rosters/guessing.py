"""What each column holds, from its cells, in a list with no header."""

import re
from collections.abc import Callable, Collection, Sequence

from jeux.classroom.rosters import vocabulary
from jeux.classroom.rosters.cells import has_first_name, is_name, name_and_label, texts, tidy
from jeux.classroom.rosters.columns import Columns, Role
from jeux.classroom.rosters.grades import is_grade
from jeux.core.tables import Row
from jeux.marking.sheets.words import fold

_SAMPLE_ROWS = 200
_SAMPLE_COLUMNS = 60


def guess_columns(rows: Sequence[Row], unwanted: Collection[int] = ()) -> Columns:
    sample = [row for row in rows[:_SAMPLE_ROWS] if any(map(is_name, texts(row)[:_SAMPLE_COLUMNS]))]
    width = min(max((len(row.cells) for row in sample), default=0), _SAMPLE_COLUMNS)
    cells = {at: [tidy(row.at(at).text) for row in sample] for at in range(width) if at not in unwanted}
    named = [at for at, column in cells.items() if _share(column, _may_be_name) >= 1 / 2]
    varied = [at for at in named if len(set(cells[at])) > len(sample) / 3] or named
    if not varied:
        return {}
    first = varied[0]
    found = {first: Role.FULL_NAME}
    if first + 1 in varied and not _holds_full_names(cells[first], cells[first + 1]):
        found = dict(zip((first, first + 1), _order(cells[first], cells[first + 1]), strict=True))
    for at, column in cells.items():
        if at not in found and (role := _level_role([text for text in column if text], after_name=at > first)):
            found[at] = role
    return found


def _may_be_name(text: str) -> bool:
    """Alone in its cell, a word of a title may be a surname."""
    return is_name(text) or (text.isalpha() and fold(text) in vocabulary.TITLES and not text.islower())


def _share(column: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(text)) for text in column) / (len(column) or 1)


def _holds_full_names(left: Sequence[str], right: Sequence[str]) -> bool:
    """The column beside it is then a parent, a town or a remark."""
    several_words = _share(left, lambda text: " " in name_and_label(text)[0]) > 2 / 3
    return several_words and (_share(left, has_first_name) > 0 or _share(right, lambda text: " " in text) > 2 / 3)


def _order(left: Sequence[str], right: Sequence[str]) -> tuple[Role, Role]:
    """Family names are in capitals, or less often known as first names. With no hint, the written order stays."""
    capitals = _share(left, str.isupper) - _share(right, str.isupper)
    hint = capitals if abs(capitals) > 1 / 2 else _share(right, has_first_name) - _share(left, has_first_name)
    return (Role.LAST_NAME, Role.FIRST_NAME) if hint > 0 else (Role.FIRST_NAME, Role.LAST_NAME)


def _level_role(column: Sequence[str], *, after_name: bool) -> Role | None:
    """Numbers before the names count the rows."""
    if _share(column, is_grade) >= 1 / 2:
        lettered = _share(column, lambda text: re.search(r"[ -][A-Z]$|\d[A-DFG]$", text))
        return Role.GROUP if lettered >= 1 / 2 else Role.LEVEL
    small = _share(column, lambda text: is_grade(text) or re.fullmatch("[1-6](?:[.,]0+)?", text))
    counts_rows = len(column) > 4 and list(column) == [str(rank + 1) for rank in range(len(column))]
    return Role.LEVEL if after_name and small >= 1 / 2 and not counts_rows else None
