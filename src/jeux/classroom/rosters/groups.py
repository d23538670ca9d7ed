"""The classes and groups that a list names, and which of them are the class that it is imported into."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import islice

from jeux.classroom.rosters import vocabulary
from jeux.classroom.rosters.grades import spelt
from jeux.classroom.rosters.model import Listed

_LARGEST_CLASS = 35
_SMALLEST_CLASS = 8
_MOST_WORDS = 12
_GRADE = r"(?:cp|c[em][12]|[ps][1-6]|sec(?:ondaire)?[1-5]|2n?de|\d\d?[hps]|[1-6](?:e|re|ere|(?:re|ere)?annee))"
_JOINER = r" (?i:et) |[&()\[\]]| [-–—] "


def labels_in(group: str) -> list[str]:
    """“5A, Latin” gives both."""
    return [label.strip() for label in re.split("[,;|/+]", group) if group_key(label)]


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
        others = [part.strip() for part in re.split(_JOINER, right) if group_key(part)]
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
    return bool(re.fullmatch(f"{_GRADE}{{1,3}}", group_key(label)))


def _is_a_class(label: str) -> bool:
    """As “5A”, “6e 2”, “CM1 B” and “301” are."""
    found = re.fullmatch(rf"(?:{_GRADE}{{1,3}}|[1-6])(?:[a-z]\d?|\d\d?)", group_key(label))
    return bool(found) and not _is_a_grade(label)


def _is_an_option(label: str) -> bool:
    return not vocabulary.OPTIONS.isdisjoint(spelt(label).split())


@lru_cache(maxsize=1024)
def group_key(label: str) -> str:
    """The same for “6B”, “6e B” and “Classe de 6ème B”."""
    text = re.sub(r"^(?:classe de|classe|groupe|gr) ", "", spelt(label))
    return re.sub(r"(?<=\d) ?(?:ieme|eme|e)(?= ?\w)", "", re.sub(r"(?<=\d) ?i?eme$", "e", text)).replace(" ", "")


def keys_of(listed: Listed) -> frozenset[str]:
    return _keys_in(listed.group)


@lru_cache(maxsize=1024)
def _keys_in(group: str) -> frozenset[str]:
    return frozenset(map(group_key, groups_in(group)))


def written_keys(listed: Listed) -> frozenset[str]:
    """Those of its labels, each taken whole."""
    return frozenset(map(group_key, labels_in(listed.group)))


def group_sizes(pupils: Sequence[Listed]) -> dict[str, int]:
    """How many pupils each group has, by its label as first written."""
    labels = {group_key(label): label for each in reversed(pupils) for label in groups_in(each.group)}
    sizes = Counter(key for each in pupils for key in keys_of(each))
    return {labels[key]: sizes[key] for key in sorted(sizes)}


def is_one_class(pupils: Sequence[Listed]) -> bool:
    """Whether one of the groups has every pupil who is in any.

    “6e Anglais” and “6e Allemand” are two classes if they are too large for one room.
    """
    read = keys_of if len(pupils) <= _LARGEST_CLASS else written_keys
    keys = [found for each in pupils if (found := read(each))]
    return not keys or bool(frozenset.intersection(*keys))


def may_be_one_class(pupils: Sequence[Listed]) -> bool:
    """A class may have two grades, or half-groups. It is not larger than a room, nor made of “6e A” and “6e B”."""
    sizes = group_sizes(pupils)
    classes = [label for label in sizes if re.search(r"\d[a-z]\d?$|\d\d", group_key(label).replace("annee", ""))]
    whole = [label for label in classes if sizes[label] >= _SMALLEST_CLASS and not re.fullmatch(r"\de", spelt(label))]
    return len(pupils) <= _LARGEST_CLASS and len(whole) < 2


def named_after(class_name: str, pupils: Sequence[Listed]) -> set[str]:
    """The keys of the groups that the class's name gives, such as both of “CM1-CM2”."""
    keys = {key for each in pupils for key in keys_of(each)}
    for labels in (labels_in(class_name), labels_in(re.sub("-| et ", ",", class_name))):
        if (wanted := set(map(group_key, labels))) <= keys:
            return wanted
    return set()


def already_enrolled(
    pupils: Sequence[Listed], known: Collection[Listed], least_others: int = _SMALLEST_CLASS
) -> set[str]:
    """The keys of the groups that are mostly in the class already, if the others are enough to be another class."""
    sizes, inside = (Counter(key for each in some for key in keys_of(each)) for some in (pupils, known))
    keys = {key for key, size in sizes.items() if 2 * inside[key] > size}
    # A small group that crosses classes, such as Latin, must not bring in its other members.
    keys = {
        key
        for key in keys
        if not any(_is_mostly_within(key, other, known) for other in keys if sizes[other] > sizes[key])
    }
    others = sum(keys.isdisjoint(keys_of(each)) for each in pupils)
    return keys if others >= least_others else set()


def _is_mostly_within(key: str, other: str, pupils: Collection[Listed]) -> bool:
    members = [keys for each in pupils if key in (keys := keys_of(each))]
    return 2 * sum(other in keys for keys in members) > len(members)
