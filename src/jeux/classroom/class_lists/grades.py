"""This module reads labels such as “CM1”, “6e B” or “5A Latin”, from France, Québec, Belgium and Switzerland.

A label gives a school grade, whose age gives a level of riddles (T3), and it names the classes and groups that a pupil
is in. The rest of the list is evidence for both.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import Enum
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from jeux.classroom.class_lists import Grades, LevelLabel, ListedLine, ListWarnings, RawLine, Reason, Scale
from jeux.classroom.pupils import age_within
from jeux.core.french import fold
from jeux.core.messages import msg, plural
from jeux.core.problems import excerpt
from jeux.games.deal import suggested_level
from jeux.marking.sheets.headings import word_set
from jeux.riddles.bank import AGES_OF_LEVEL, LEVELS

_YOUNGEST = AGES_OF_LEVEL[1][0]


class _School(Enum):
    """Each kind of school counts grades its own way. The age in a “3e” is the first number plus 3 times the second."""

    FRENCH = (17, -1)
    PRIMARY = (5, 1)
    SECONDARY = (11, 1)
    HARMOS = (3, 1)

    def age(self, rank: int) -> int:
        start, step = self.value
        return start + step * rank


class _Reading(NamedTuple):
    """A label may be read as this level, and as this age if it is a grade."""

    level: int | None
    age: int | None = None
    is_too_young: bool = False

    @classmethod
    def of_age(cls, age: int | None) -> "_Reading":
        """Reads a grade. One that is younger or older than all the riddles gets the nearest age."""
        return cls(None) if age is None else cls(level := suggested_level(age), age_within(level, age), age < _YOUNGEST)


_RANKS = {"premiere": 1, "deuxieme": 2, "troisieme": 3, "quatrieme": 4, "cinquieme": 5, "sixieme": 6}
_TH = "(?:ieme|eme|ere|er|re|e|th|st|nd|rd)"
_FRENCH_AGES = {
    "cp": 6,
    "ce ?1": 7,
    "ce ?2": 8,
    "cm(?: ?1)?": 9,
    "cm ?2": 10,
    "cycle (?:2|ii)": 7,
    "cycle (?:3|iii)": 9,
    "2 ?n?de?|seconde|lycee": 15,
    "tle|term|terminale": 17,
}
_BY_RANK = (
    (rf"(?:secondaire|sec) ?(\d){_TH}?|s(\d)|(\d){_TH}?(?: annee)?(?: du| de)? (?:secondaire|sec)", _School.SECONDARY),
    (rf"(\d) ?{_TH}?(?: (?:et )?\d{_TH}?)? (?:annees?|primaire|grade)", _School.PRIMARY),
    (r"(?:primaire|grade|annee) ?(\d\d?)|p ?([1-6])", _School.PRIMARY),
    (rf"([5-9]|1[01]){_TH}? ?(?:h|harmos)|([1-8]) ?p|(9|1[01]) ?(?:s|co|vp|vg)|([1-4]){_TH}? harmos", _School.HARMOS),
    (r"([1-6])s", _School.SECONDARY),
)
_END = r"(?:[a-z]?\d{0,2})(?: |$)"
_LONE_RANK = re.compile(rf"([1-6])(?: ?{_TH}{_END}|(?: ?[a-z]\d?)(?: |$))(?!trimestre|semestre|periode|etape|cycle)")
_LAST_PRIMARY_YEAR = 6
_LAST_YEAR = 12
_SCHOOLS = {Grades.FRENCH: _School.FRENCH, Grades.PRIMARY: _School.PRIMARY, Grades.SECONDARY: _School.SECONDARY}
_SCHOOL_WORDS = {Grades.PRIMARY: "primaire", Grades.SECONDARY: "secondaire"}
_LARGEST_CLASS = 35
_SMALLEST_CLASS = 8
_MOST_WORDS = 12
_GRADE = r"(?:cp|c[em][12]|[ps][1-6]|sec(?:ondaire)?[1-5]|2n?de|\d\d?[hps]|[1-6](?:e|re|ere|(?:re|ere)?annee))"
_JOINER = r" (?i:et) |[&()\[\]]| [-–—] "

_OPTIONS = word_set("""option, latin, latiniste, latinistes, grec, lca, anglais, allemand, espagnol, italien, chinois,
    neerlandais, lv1, lv2, bilangue, euro, immersion, chorale, musique, cham, theatre, arts, sport, ulis, upe2a,
    francisation, soutien""")
"""These name groups that cross classes. Another word after a grade may be a class's own name, as in “6e Mozart”."""
_FRANCE = word_set("ine, mef, division, divcod, rattachement, regime, pronote, academie, lycee, college")
_QUEBEC = word_set("permanent, fiche, repere, gpi, mozaik")
"""In a title or a header, these words tell the country."""


def is_grade(label: str) -> bool:
    """Returns whether a text is surely a grade or a level, and no name: “Term” and “C.M.” could be either."""
    if not re.search(r"\d|\bCP\b|(?i:i[èe]me\b|secondaire|terminale|^seconde$|^tle$)", label):
        return False
    return bool(_stated_level(label) or _sure_grade(label) or _lone_rank(label))


def grade_in_title(title: str) -> str:
    """Finds “CM1 A” in “Liste des élèves de CM1 A - 2025”. Returns "" if the title has no grade."""
    for part in re.split(r" [-–—] |[,;(]", title):
        label = re.sub(
            r"(?i)^(?:(?:ma|mes|liste|classe|groupe|[ée]l[èe]ves|des?|du|la|en|niveau(?= ?:))\b\W*)*", "", part
        )
        if is_grade(label := re.sub(r" ?\d{4}.*", "", label).strip(" :)")):
            return label
    return ""


def with_levels(lines: Sequence[RawLine], context: Collection[str]) -> list[RawLine]:
    """Gives each line the level and the age of its label. A grade that stays in doubt gives neither.

    `context` has the folded words of the list's titles and headers.
    """
    labels = {line.label for line in lines if line.label and line.left_out in (None, Reason.HIDDEN_ROW)}
    school = _school(labels, context)
    years = any(label.scale is Scale.LEVEL and _number(label) in (5, 6) for label in labels)

    @cache
    def read(label: LevelLabel) -> tuple[_Reading, dict[Grades, _Reading]]:
        ways = _readings_of_rank(label, school, context) or ({} if years else _readings_of_number(label, context))
        if len({each.level for each in ways.values()}) > 1:
            return _Reading(None), ways
        return ways.get(Grades.LEVELS) or _reading(label, school, years=years), {}

    def levelled(line: RawLine, label: LevelLabel) -> RawLine:
        reading, ways = read(label)
        level, later = reading.level, (read(each)[0] for each in line.later_labels)
        if level and not reading.age:
            reading = next((each for each in later if each.age), reading)
        return replace(
            line,
            level=level,
            age=age_within(level, reading.age) if level else None,
            is_too_young=level == 1 and reading.is_too_young,
            levels={grades: each.level for grades, each in ways.items() if each.level},
            ages={grades: each.age for grades, each in ways.items() if each.age},
            grade=excerpt(label.text, 20) if ways else "",
        )

    return [levelled(line, line.label) if line.label else line for line in lines]


def warn_of_unknown_levels(lines: Sequence[RawLine], warnings: ListWarnings) -> None:
    """Warns once of all the pupils whose label gave no level."""
    if unknown := [line for line in lines if line.label and not (line.level or line.levels or line.left_out)]:
        cause = plural(
            "The level or grade of {count} pupil is not understood.",
            "The level or grade of {count} pupils is not understood.",
            len(unknown),
        )
        fix = msg("They get the default level. To choose, write 1, 2, 3 or 4 in a column “Niveau”.")
        warnings.warn(cause, fix, unknown[0].line, unknown[0].worksheet)


def warn_of_young_grades(lines: Sequence[RawLine], warnings: ListWarnings) -> None:
    """Warns once of all the pupils whose grade is below the age of every riddle."""
    if young := [line for line in lines if line.is_too_young and not line.left_out]:
        cause = plural(
            "{count} pupil of the list is in a grade for children under {age}, and no riddle is written for them.",
            "{count} pupils of the list are in a grade for children under {age}, and no riddle is written for them.",
            len(young),
            age=_YOUNGEST,
        )
        fix = msg(
            "They get the riddles for age {age}. Look at a round before you print it, and consider hints and fewer "
            "riddles for them.",
            age=_YOUNGEST,
        )
        warnings.warn(cause, fix, young[0].line, young[0].worksheet)


def labels_in(group: str) -> list[str]:
    """Splits “5A, Latin” into its two labels."""
    return [label.strip() for label in re.split("[,;|/+]", group) if group_id(label)]


@lru_cache(maxsize=1024)
def groups_in(group: str) -> tuple[str, ...]:
    """Returns the labels as written, and the groups that each joins: “5A Latin” is also “5A” and “Latin”."""
    return tuple(each for label in labels_in(group) for each in (*_joined_in(label), label))


@lru_cache(maxsize=1024)
def group_id(label: str) -> str:
    """Returns a text that is the same for “6B”, “6e B” and “Classe de 6ème B”."""
    text = re.sub(r"^(?:classe de|classe|groupe|gr) ", "", _spelt(label))
    return re.sub(r"(?<=\d) ?(?:ieme|eme|e)(?= ?\w)", "", re.sub(r"(?<=\d) ?i?eme$", "e", text)).replace(" ", "")


def group_ids(listed: ListedLine) -> frozenset[str]:
    """Returns the ids of all the groups that a line's pupil is in."""
    return _ids_in(listed.group)


def written_ids(listed: ListedLine) -> frozenset[str]:
    """Returns the ids of a line's labels, each taken whole."""
    return frozenset(map(group_id, labels_in(listed.group)))


def group_sizes(pupils: Sequence[ListedLine]) -> dict[str, int]:
    """Returns how many pupils each group has, by its label as first written."""
    labels = {group_id(label): label for each in reversed(pupils) for label in groups_in(each.group)}
    sizes = Counter(group for each in pupils for group in group_ids(each))
    return {labels[group]: sizes[group] for group in sorted(sizes)}


def is_one_class(pupils: Sequence[ListedLine]) -> bool:
    """Returns whether one of the groups has every pupil who is in any.

    “6e Anglais” and “6e Allemand” are two classes if they are too large for one room.
    """
    read = group_ids if len(pupils) <= _LARGEST_CLASS else written_ids
    ids = [found for each in pupils if (found := read(each))]
    return not ids or bool(frozenset.intersection(*ids))


def may_be_one_class(pupils: Sequence[ListedLine]) -> bool:
    """Returns whether the groups may be the grades or the halves of one class.

    A class is not larger than a room, nor made of “6e A” and “6e B”.
    """
    sizes = group_sizes(pupils)
    classes = [label for label in sizes if re.search(r"\d[a-z]\d?$|\d\d", group_id(label).replace("annee", ""))]
    whole = [label for label in classes if sizes[label] >= _SMALLEST_CLASS and not re.fullmatch(r"\de", _spelt(label))]
    return len(pupils) <= _LARGEST_CLASS and len(whole) < 2


def classes_among(pupils: Sequence[ListedLine]) -> list[str]:
    """Returns the labels of the groups that are classes, unlike “Latin” or a group that lies mostly within others."""
    sizes, placed, found = group_sizes(pupils), set[int](), set()
    written = {group for each in pupils for group in written_ids(each)}
    likely = [label for label in sizes if _is_a_class(label) or (group_id(label) in written and not crosses(label))]
    for label in sorted(likely, key=lambda label: (not _is_a_class(label), not is_grade(label), -sizes[label])):
        members = {rank for rank, each in enumerate(pupils) if group_id(label) in group_ids(each)}
        if 2 * len(members - placed) > len(members):
            found.add(label)
            placed |= members
    return [label for label in sizes if label in found]


def crosses(label: str) -> bool:
    """Returns whether the label is that of a group which crosses classes, such as “Latin”."""
    return _is_an_option(label) and not is_grade(label)


def are_surely_classes(labels: Collection[str]) -> bool:
    """Returns whether these labels are not just the halves of a class, “6A1” and “6A2”, or its grades, “CM1 A”…"""
    ids = (group_id(label) for label in labels if _is_a_class(label))
    return len({re.sub(r"^(?:cp|c[em][12]|p[1-6])+|(?<=\d[a-z])\d$", "", each) for each in ids}) > 1


def named_after(class_name: str, pupils: Sequence[ListedLine]) -> set[str]:
    """Returns the ids of the groups that the class's name gives, such as both of “CM1-CM2”."""
    ids = {group for each in pupils for group in group_ids(each)}
    for labels in (labels_in(class_name), labels_in(re.sub("-| et ", ",", class_name))):
        if (wanted := set(map(group_id, labels))) <= ids:
            return wanted
    return set()


def already_enrolled(
    pupils: Sequence[ListedLine], known: Collection[ListedLine], least_others: int = _SMALLEST_CLASS
) -> set[str]:
    """Returns the ids of the groups that are mostly in the class, if the others are enough to be another class."""
    sizes, inside = (Counter(group for each in some for group in group_ids(each)) for some in (pupils, known))
    ids = {group for group, size in sizes.items() if 2 * inside[group] > size}
    # A small group that crosses classes, such as Latin, must not bring in its other members.
    ids = {
        group
        for group in ids
        if not any(_is_mostly_within(group, other, known) for other in ids if sizes[other] > sizes[group])
    }
    others = sum(ids.isdisjoint(group_ids(each)) for each in pupils)
    return ids if others >= least_others else set()


def _spelt(label: str) -> str:
    """Folds a label, with “Sixième” and “6°” as “6e”, and “secondaire III” as “secondaire 3”."""
    text = fold(re.sub(r"(?<=\d) ?[°º]", "e ", label))
    text = re.sub("|".join(_RANKS), lambda word: f"{_RANKS[word[0]]}e", text)
    numerals = ("i", "ii", "iii", "iv", "v")
    return re.sub(r"(?<=secondaire )(i{1,3}|iv|v)\b", lambda found: str(numerals.index(found[0]) + 1), text)


def _stated_level(label: str) -> int | None:
    """Returns the level of a label such as “niveau 2”, or None."""
    found = re.fullmatch(r"(?:niveau|niv|level|n) ?([1-4])", fold(label))
    return int(found[1]) if found else None


def _sure_grade(label: str) -> tuple[_School, int] | None:
    """Returns the school and the age of a label that means one thing everywhere. Of “CM1-CM2”, it takes the first."""
    text = _spelt(label)
    for pattern, age in reversed(_FRENCH_AGES.items()):
        if re.match(f"(?:{pattern})(?:cm[12]|ce[12])?{_END}" if age < 15 else f"(?:{pattern})\\d*(?: |$)", text):
            return _School.FRENCH, age
    if cycle := re.match(rf"([1-3]){_TH} cycle\b", text):
        school = _School.SECONDARY if "secondaire" in text else _School.PRIMARY
        return school, school.age(2 * int(cycle[1]) - 1)
    for pattern, school in _BY_RANK:
        if found := re.match(f"(?:{pattern}){_END}", text):
            return school, school.age(int(next(filter(None, found.groups()))))
    return None


def _lone_rank(label: str) -> int | None:
    """Returns the 3 of “3e”, “3e B” or “3B”, whose age depends on the school."""
    found = _LONE_RANK.match(_spelt(label))
    return int(found[1]) if found else None


def _school(labels: Collection[LevelLabel], context: Collection[str]) -> _School | None:
    """Returns the school that a lone “3e” is in, or None if the list does not tell."""
    if named := {grade[0] for label in labels if (grade := _sure_grade(label.text))}:
        return named.pop() if len(named) == 1 else None
    if not _FRANCE.isdisjoint(context) and _QUEBEC.isdisjoint(context):
        return _School.FRENCH
    if "secondaire" in context:
        return _School.SECONDARY
    if "primaire" in context or any(label.scale is Scale.YEAR for label in labels):
        return _School.PRIMARY
    return None


def _number(label: LevelLabel) -> int | None:
    digits = _spelt(label.text).removesuffix(" 00").removesuffix(" 0")
    return int(digits) if digits.isdecimal() else None


def _reading(label: LevelLabel, school: _School | None, *, years: bool) -> _Reading:
    if level := _stated_level(label.text):
        return _Reading(level)
    if (number := _number(label)) is None:
        age = _age_of_grade(label, school or _School.FRENCH)
    elif label.scale is Scale.LEVEL and not years:
        return _Reading(number if number in LEVELS else None)
    else:
        age = _age_of_number(number, label.scale, school)
    return _Reading.of_age(age)


def _age_of_grade(label: LevelLabel, school: _School) -> int | None:
    if grade := _sure_grade(label.text):
        return grade[1]
    rank = _lone_rank(label.text)
    return None if rank is None else school.age(rank)


def _age_of_number(number: int, scale: Scale, school: _School | None) -> int | None:
    if scale is Scale.CLASS:
        # Class 402 is the second 4e of a French collège; in Québec it could be primary or secondary.
        known = school not in (None, _School.HARMOS) and 1 <= number // 100 <= _LAST_PRIMARY_YEAR
        return school.age(number // 100) if school and known else None
    if not 1 <= number <= (_LAST_PRIMARY_YEAR if scale is Scale.LEVEL else _LAST_YEAR):
        return None
    if scale is Scale.HARMOS:
        return _School.HARMOS.age(number)
    return (_School.SECONDARY if school is _School.SECONDARY else _School.PRIMARY).age(number)


def _readings_of_rank(label: LevelLabel, school: _School | None, context: Collection[str]) -> dict[Grades, _Reading]:
    """Reads a lone “3e” in each school. A 6e is 11 years old in France and in a primary school alike."""
    rank = None if school or _sure_grade(label.text) else _lone_rank(label.text)
    if rank is None or rank == _LAST_PRIMARY_YEAR:
        return {}
    in_quebec = not _QUEBEC.isdisjoint(context)
    possible = [grades for grades in _SCHOOLS if not (in_quebec and grades is Grades.FRENCH)]
    return {grades: _Reading.of_age(_SCHOOLS[grades].age(rank)) for grades in possible}


def _readings_of_number(label: LevelLabel, context: Collection[str]) -> dict[Grades, _Reading]:
    """Reads a 3 under “Niveau”, which may be a year in the export of a school that counts years."""
    number = _number(label)
    if label.scale is not Scale.LEVEL or number is None or number not in LEVELS:
        return {}
    schools = [grades for grades, word in _SCHOOL_WORDS.items() if word in context]
    if not schools and not _QUEBEC.isdisjoint(context):
        schools = list(_SCHOOL_WORDS)
    years = {grades: _Reading.of_age(_SCHOOLS[grades].age(number)) for grades in schools}
    return years | {Grades.LEVELS: _Reading(number)}


@lru_cache(maxsize=1024)
def _ids_in(group: str) -> frozenset[str]:
    return frozenset(map(group_id, groups_in(group)))


def _joined_in(label: str) -> list[str]:
    """Returns the groups that a label joins, and none for the name of one class, such as “6e A” or “6e Mozart”."""
    gaps = list(islice(re.finditer(rf"(?:{_JOINER}|[ _–—-])+", label), _MOST_WORDS))
    for gap in [] if _is_a_class(label) else reversed(gaps):
        left, right = label[: gap.start()], label[gap.end() :].rstrip(")]")
        if not re.search(r"\w\w", right) or re.match("annee|primaire|secondaire", _spelt(right)):
            continue
        is_added = "et" in gap[0].lower() and not re.search(r"\d|\bcp\b", _spelt(right))
        others = [part.strip() for part in re.split(_JOINER, right) if group_id(part)]
        if _is_a_class(left) or (_is_a_bare_grade(left) and (is_added or _is_an_option(right))):
            return [left, *(part for part in others if is_added or _is_an_option(part) or _is_a_class(part))]
    for gap in gaps:
        left, right = label[: gap.start()], label[gap.end() :].rstrip(")]")
        if (_is_an_option(left) or "et" in gap[0].lower()) and _is_a_class(right):
            return [right, left]
        if _is_an_option(left) and _is_a_bare_grade(right):
            return [right, left]
    return []


def _is_a_bare_grade(label: str) -> bool:
    """Returns whether nothing in the label tells one class of its grade from another, as in “6e” and “CM1-CM2”."""
    return bool(re.fullmatch(f"{_GRADE}{{1,3}}", group_id(label)))


def _is_a_class(label: str) -> bool:
    """Returns whether the label names one class, as “5A”, “6e 2”, “CM1 B” and “301” do."""
    found = re.fullmatch(rf"(?:{_GRADE}{{1,3}}|[1-6])(?:[a-z]\d?|\d\d?)", group_id(label))
    return bool(found) and not _is_a_bare_grade(label)


def _is_an_option(label: str) -> bool:
    return not _OPTIONS.isdisjoint(_spelt(label).split())


def _is_mostly_within(group: str, other: str, pupils: Collection[ListedLine]) -> bool:
    members = [ids for each in pupils if group in (ids := group_ids(each))]
    return 2 * sum(other in ids for ids in members) > len(members)
