"""The classes and groups that a list names, and which of them are the class that it is imported into."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache

from jeux.classroom.rosters.grades import spelt
from jeux.classroom.rosters.model import Listed

_LARGEST_CLASS = 35
_SMALLEST_CLASS = 8


def labels_in(group: str) -> list[str]:
    """“5A, Latin” gives both."""
    return [label.strip() for label in re.split("[,;|/+]", group) if group_key(label)]


@lru_cache(maxsize=1024)
def group_key(label: str) -> str:
    """The same for “6B”, “6e B” and “Classe de 6ème B”."""
    text = re.sub(r"^(?:classe de|classe|groupe|gr) ", "", spelt(label))
    return re.sub(r"(?<=\d) ?(?:ieme|eme|e)(?= ?\w)", "", re.sub(r"(?<=\d) ?i?eme$", "e", text)).replace(" ", "")


def keys_of(listed: Listed) -> frozenset[str]:
    return _keys_in(listed.group)


@lru_cache(maxsize=1024)
def _keys_in(group: str) -> frozenset[str]:
    return frozenset(map(group_key, labels_in(group)))


def group_sizes(pupils: Sequence[Listed]) -> dict[str, int]:
    """How many pupils each group has, by its label as first written."""
    labels = {group_key(label): label for each in reversed(pupils) for label in labels_in(each.group)}
    sizes = Counter(key for each in pupils for key in keys_of(each))
    return {labels[key]: sizes[key] for key in sorted(sizes)}


def is_one_class(pupils: Sequence[Listed]) -> bool:
    """Whether one of the groups has every pupil who is in any."""
    keys = [found for each in pupils if (found := keys_of(each))]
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
