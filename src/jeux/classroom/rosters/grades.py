"""How old the pupils of a school grade are, in France, Québec, Belgium and Switzerland."""

import re
from enum import Enum

from jeux.marking.sheets.words import fold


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
