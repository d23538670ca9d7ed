"""How old the pupils of a school grade are, in France, Québec, Belgium and Switzerland."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import Enum
from functools import cache, lru_cache
from itertools import islice

from jeux.classroom.class_lists import Grades, LevelLabel, ListedLine, ListWarnings, RawLine, Reason, Scale, vocabulary
from jeux.core.french import fold
from jeux.core.messages import msg, plural
from jeux.core.problems import excerpt
from jeux.games.deal import suggested_level
from jeux.riddles.bank import LEVELS


class School(Enum):
    """Where a lone “3e” is: the age there is the first number plus the rank times the second."""

    FRENCH = (17, -1)
    PRIMARY = (5, 1)
    SECONDARY = (11, 1)
    HARMOS = (3, 1)

    def age(self, rank: int) -> int:
        start, step = self.value
        return start + step * rank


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
}
_FRENCH_AGES |= {"2 ?n?de?|seconde|lycee": 15, "tle|term|terminale": 17}
_BY_RANK = (
    (rf"(?:secondaire|sec) ?(\d){_TH}?|s(\d)|(\d){_TH}?(?: annee)?(?: du| de)? (?:secondaire|sec)", School.SECONDARY),
    (rf"(\d) ?{_TH}?(?: (?:et )?\d{_TH}?)? (?:annees?|primaire|grade)", School.PRIMARY),
    (r"(?:primaire|grade|annee) ?(\d\d?)|p ?([1-6])", School.PRIMARY),
    (rf"([5-9]|1[01]){_TH}? ?(?:h|harmos)|([1-8]) ?p|(9|1[01]) ?(?:s|co|vp|vg)|([1-4]){_TH}? harmos", School.HARMOS),
    (r"([1-6])s", School.SECONDARY),
)
_END = r"(?:[a-z]?\d{0,2})(?: |$)"
_LONE_RANK = re.compile(rf"([1-6])(?: ?{_TH}{_END}|(?: ?[a-z]\d?)(?: |$))(?!trimestre|semestre|periode|etape|cycle)")


def spelt(label: str) -> str:
    """Folded, with “Sixième” and “6°” as “6e”, and “secondaire III” as “secondaire 3”."""
    text = fold(re.sub(r"(?<=\d) ?[°º]", "e ", label))
    text = re.sub("|".join(_RANKS), lambda word: f"{_RANKS[word[0]]}e", text)
    numerals = ("i", "ii", "iii", "iv", "v")
    return re.sub(r"(?<=secondaire )(i{1,3}|iv|v)\b", lambda found: str(numerals.index(found[0]) + 1), text)


def stated_level(label: str) -> int | None:
    """For “niveau 2”."""
    found = re.fullmatch(r"(?:niveau|niv|level|n) ?([1-4])", fold(label))
    return int(found[1]) if found else None


def sure_grade(label: str) -> tuple[School, int] | None:
    """The school and the age, for a label that means one thing everywhere. Of “CM1-CM2”, the first."""
    text = spelt(label)
    for pattern, age in reversed(_FRENCH_AGES.items()):
        if re.match(f"(?:{pattern})(?:cm[12]|ce[12])?{_END}" if age < 15 else f"(?:{pattern})\\d*(?: |$)", text):
            return School.FRENCH, age
    if cycle := re.match(rf"([1-3]){_TH} cycle\b", text):
        school = School.SECONDARY if "secondaire" in text else School.PRIMARY
        return school, school.age(2 * int(cycle[1]) - 1)
    for pattern, school in _BY_RANK:
        if found := re.match(f"(?:{pattern}){_END}", text):
            return school, school.age(int(next(filter(None, found.groups()))))
    return None


def lone_rank(label: str) -> int | None:
    """For “3e”, “3e B” or “3B”, whose age depends on the school."""
    found = _LONE_RANK.match(spelt(label))
    return int(found[1]) if found else None


def is_grade(label: str) -> bool:
    """Stricter than the readers above, since it tells grades from names: “Term” and “C.M.” could be either."""
    if not re.search(r"\d|\bCP\b|(?i:i[èe]me\b|secondaire|terminale|^seconde$|^tle$)", label):
        return False
    return bool(stated_level(label) or sure_grade(label) or lone_rank(label))


def grade_in_title(title: str) -> str:
    """“Liste des élèves de CM1 A - 2025” gives “CM1 A”."""
    for part in re.split(r" [-–—] |[,;(]", title):
        label = re.sub(
            r"(?i)^(?:(?:ma|mes|liste|classe|groupe|[ée]l[èe]ves|des?|du|la|en|niveau(?= ?:))\b\W*)*", "", part
        )
        if is_grade(label := re.sub(r" ?\d{4}.*", "", label).strip(" :)")):
            return label
    return ""


_LAST_PRIMARY_YEAR = 6
_LAST_YEAR = 12
_SCHOOLS = {Grades.FRENCH: School.FRENCH, Grades.PRIMARY: School.PRIMARY, Grades.SECONDARY: School.SECONDARY}
_SCHOOL_WORDS = {Grades.PRIMARY: "primaire", Grades.SECONDARY: "secondaire"}


def with_levels(entries: Sequence[RawLine], context: Collection[str]) -> list[RawLine]:
    """`context` has the folded words of the titles and headers. A grade that stays in doubt gives no level."""
    labels = {entry.label for entry in entries if entry.label and entry.left_out in (None, Reason.HIDDEN_ROW)}
    school = _school(labels, context)
    years = any(label.scale is Scale.LEVEL and _number(label) in (5, 6) for label in labels)

    @cache
    def read(label: LevelLabel) -> tuple[int | None, dict[Grades, int]]:
        levels = _levels_of_rank(label, school, context) or ({} if years else _levels_of_number(label, context))
        if len(set(levels.values())) > 1:
            return None, levels
        return next(iter(levels.values()), None) or _level(label, school, years=years), {}

    def levelled(entry: RawLine, label: LevelLabel) -> RawLine:
        level, levels = read(label)
        return replace(entry, level=level, levels=levels, grade=excerpt(label.text, 20) if levels else "")

    return [levelled(entry, entry.label) if entry.label else entry for entry in entries]


def warn_of_unknown_levels(entries: Sequence[RawLine], doubts: ListWarnings) -> None:
    if unknown := [entry for entry in entries if entry.label and not (entry.level or entry.levels or entry.left_out)]:
        cause = plural(
            "The level or grade of {count} pupil is not understood.",
            "The level or grade of {count} pupils is not understood.",
            len(unknown),
        )
        fix = msg("They get the default level. To choose, write 1, 2, 3 or 4 in a column “Niveau”.")
        doubts.warn(cause, fix, unknown[0].line, unknown[0].worksheet)


def _school(labels: Collection[LevelLabel], context: Collection[str]) -> School | None:
    """Where a lone “3e” is, if the list tells."""
    if named := {grade[0] for label in labels if (grade := sure_grade(label.text))}:
        return named.pop() if len(named) == 1 else None
    if not vocabulary.FRANCE.isdisjoint(context) and vocabulary.QUEBEC.isdisjoint(context):
        return School.FRENCH
    if "secondaire" in context:
        return School.SECONDARY
    if "primaire" in context or any(label.scale is Scale.YEAR for label in labels):
        return School.PRIMARY
    return None


def _number(label: LevelLabel) -> int | None:
    digits = spelt(label.text).removesuffix(" 00").removesuffix(" 0")
    return int(digits) if digits.isdecimal() else None


def _level(label: LevelLabel, school: School | None, *, years: bool) -> int | None:
    if level := stated_level(label.text):
        return level
    if (number := _number(label)) is None:
        age = _age_of_grade(label, school or School.FRENCH)
    elif label.scale is Scale.LEVEL and not years:
        return number if number in LEVELS else None
    else:
        age = _age_of_number(number, label.scale, school)
    return None if age is None else suggested_level(age)


def _age_of_grade(label: LevelLabel, school: School) -> int | None:
    if grade := sure_grade(label.text):
        return grade[1]
    rank = lone_rank(label.text)
    return None if rank is None else school.age(rank)


def _age_of_number(number: int, scale: Scale, school: School | None) -> int | None:
    if scale is Scale.CLASS:
        # Class 402 is the second 4e of a French collège; in Québec it could be primary or secondary.
        known = school not in (None, School.HARMOS) and 1 <= number // 100 <= _LAST_PRIMARY_YEAR
        return school.age(number // 100) if school and known else None
    if not 1 <= number <= (_LAST_PRIMARY_YEAR if scale is Scale.LEVEL else _LAST_YEAR):
        return None
    if scale is Scale.HARMOS:
        return School.HARMOS.age(number)
    return (School.SECONDARY if school is School.SECONDARY else School.PRIMARY).age(number)


def _levels_of_rank(label: LevelLabel, school: School | None, context: Collection[str]) -> dict[Grades, int]:
    """What a lone “3e” would give in each school. A 6e is level 1 in France and in a primary school alike."""
    rank = None if school or sure_grade(label.text) else lone_rank(label.text)
    if rank is None or rank == _LAST_PRIMARY_YEAR:
        return {}
    in_quebec = not vocabulary.QUEBEC.isdisjoint(context)
    possible = [grades for grades in _SCHOOLS if not (in_quebec and grades is Grades.FRENCH)]
    return {grades: suggested_level(_SCHOOLS[grades].age(rank)) for grades in possible}


def _levels_of_number(label: LevelLabel, context: Collection[str]) -> dict[Grades, int]:
    """In the export of a school that counts its years, a 3 under “Niveau” may be a year as well as a level."""
    number = _number(label)
    if label.scale is not Scale.LEVEL or number is None or number not in LEVELS:
        return {}
    schools = [grades for grades, word in _SCHOOL_WORDS.items() if word in context]
    if not schools and not vocabulary.QUEBEC.isdisjoint(context):
        schools = list(_SCHOOL_WORDS)
    return {grades: suggested_level(_SCHOOLS[grades].age(number)) for grades in schools} | {Grades.LEVELS: number}


_LARGEST_CLASS = 35
_SMALLEST_CLASS = 8
_MOST_WORDS = 12
_GRADE = r"(?:cp|c[em][12]|[ps][1-6]|sec(?:ondaire)?[1-5]|2n?de|\d\d?[hps]|[1-6](?:e|re|ere|(?:re|ere)?annee))"
_JOINER = r" (?i:et) |[&()\[\]]| [-–—] "


def labels_in(group: str) -> list[str]:
    """“5A, Latin” gives both."""
    return [label.strip() for label in re.split("[,;|/+]", group) if group_id(label)]


@lru_cache(maxsize=1024)
def groups_in(group: str) -> tuple[str, ...]:
    """The labels as written, and the groups that each one joins: a pupil of “5A Latin” is in “5A” and “Latin” too."""
    return tuple(each for label in labels_in(group) for each in (*_joined_in(label), label))


def _joined_in(label: str) -> list[str]:
    """Nothing for the name of one class, such as “6e A”, “CM1-CM2” or “6e Mozart”."""
    gaps = list(islice(re.finditer(rf"(?:{_JOINER}|[ _–—-])+", label), _MOST_WORDS))
    for gap in [] if _is_a_class(label) else reversed(gaps):
        left, right = label[: gap.start()], label[gap.end() :].rstrip(")]")
        if not re.search(r"\w\w", right) or re.match("annee|primaire|secondaire", spelt(right)):
            continue
        is_added = "et" in gap[0].lower() and not re.search(r"\d|\bcp\b", spelt(right))
        others = [part.strip() for part in re.split(_JOINER, right) if group_id(part)]
        if _is_a_class(left) or (_is_a_grade(left) and (is_added or _is_an_option(right))):
            return [left, *(part for part in others if is_added or _is_an_option(part) or _is_a_class(part))]
    for gap in gaps:
        left, right = label[: gap.start()], label[gap.end() :].rstrip(")]")
        if (_is_an_option(left) or "et" in gap[0].lower()) and _is_a_class(right):
            return [right, left]
        if _is_an_option(left) and _is_a_grade(right):
            return [right, left]
    return []


def _is_a_grade(label: str) -> bool:
    """As “6e” and “CM1-CM2” are, with nothing that tells one class from another."""
    return bool(re.fullmatch(f"{_GRADE}{{1,3}}", group_id(label)))


def _is_a_class(label: str) -> bool:
    """As “5A”, “6e 2”, “CM1 B” and “301” are."""
    found = re.fullmatch(rf"(?:{_GRADE}{{1,3}}|[1-6])(?:[a-z]\d?|\d\d?)", group_id(label))
    return bool(found) and not _is_a_grade(label)


def _is_an_option(label: str) -> bool:
    return not vocabulary.OPTIONS.isdisjoint(spelt(label).split())


@lru_cache(maxsize=1024)
def group_id(label: str) -> str:
    """The same for “6B”, “6e B” and “Classe de 6ème B”."""
    text = re.sub(r"^(?:classe de|classe|groupe|gr) ", "", spelt(label))
    return re.sub(r"(?<=\d) ?(?:ieme|eme|e)(?= ?\w)", "", re.sub(r"(?<=\d) ?i?eme$", "e", text)).replace(" ", "")


def group_ids(listed: ListedLine) -> frozenset[str]:
    return _ids_in(listed.group)


@lru_cache(maxsize=1024)
def _ids_in(group: str) -> frozenset[str]:
    return frozenset(map(group_id, groups_in(group)))


def written_ids(listed: ListedLine) -> frozenset[str]:
    """Those of its labels, each taken whole."""
    return frozenset(map(group_id, labels_in(listed.group)))


def group_sizes(pupils: Sequence[ListedLine]) -> dict[str, int]:
    """How many pupils each group has, by its label as first written."""
    labels = {group_id(label): label for each in reversed(pupils) for label in groups_in(each.group)}
    sizes = Counter(key for each in pupils for key in group_ids(each))
    return {labels[key]: sizes[key] for key in sorted(sizes)}


def is_one_class(pupils: Sequence[ListedLine]) -> bool:
    """Whether one of the groups has every pupil who is in any.

    “6e Anglais” and “6e Allemand” are two classes if they are too large for one room.
    """
    read = group_ids if len(pupils) <= _LARGEST_CLASS else written_ids
    keys = [found for each in pupils if (found := read(each))]
    return not keys or bool(frozenset.intersection(*keys))


def may_be_one_class(pupils: Sequence[ListedLine]) -> bool:
    """A class may have two grades, or half-groups. It is not larger than a room, nor made of “6e A” and “6e B”."""
    sizes = group_sizes(pupils)
    classes = [label for label in sizes if re.search(r"\d[a-z]\d?$|\d\d", group_id(label).replace("annee", ""))]
    whole = [label for label in classes if sizes[label] >= _SMALLEST_CLASS and not re.fullmatch(r"\de", spelt(label))]
    return len(pupils) <= _LARGEST_CLASS and len(whole) < 2


def named_after(class_name: str, pupils: Sequence[ListedLine]) -> set[str]:
    """The keys of the groups that the class's name gives, such as both of “CM1-CM2”."""
    keys = {key for each in pupils for key in group_ids(each)}
    for labels in (labels_in(class_name), labels_in(re.sub("-| et ", ",", class_name))):
        if (wanted := set(map(group_id, labels))) <= keys:
            return wanted
    return set()


def already_enrolled(
    pupils: Sequence[ListedLine], known: Collection[ListedLine], least_others: int = _SMALLEST_CLASS
) -> set[str]:
    """The keys of the groups that are mostly in the class already, if the others are enough to be another class."""
    sizes, inside = (Counter(key for each in some for key in group_ids(each)) for some in (pupils, known))
    keys = {key for key, size in sizes.items() if 2 * inside[key] > size}
    # A small group that crosses classes, such as Latin, must not bring in its other members.
    keys = {
        key
        for key in keys
        if not any(_is_mostly_within(key, other, known) for other in keys if sizes[other] > sizes[key])
    }
    others = sum(keys.isdisjoint(group_ids(each)) for each in pupils)
    return keys if others >= least_others else set()


def _is_mostly_within(key: str, other: str, pupils: Collection[ListedLine]) -> bool:
    members = [keys for each in pupils if key in (keys := group_ids(each))]
    return 2 * sum(other in keys for keys in members) > len(members)
