"""This module tells which pupil a written name means, whose answers a sheet holds, and one namesake from another."""

import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from jeux.classroom.pupils import KnownPupil, known_pupils, note_details
from jeux.core.french import LONGEST_NAME, fold, same_name
from jeux.core.messages import msg, plural
from jeux.core.problems import InputError, Problem, excerpt, suggest
from jeux.marking.sheets import Entry, PupilSheet

_MOST_NAMED = 30


@dataclass(frozen=True)
class Whose:
    """The teacher said this of unsure names: `names` has the pupil that each one means, or "" for nobody.

    With `known_only`, any other unsure name is nobody.
    """

    names: Mapping[str, str] = field(default_factory=dict)
    known_only: bool = False


class UnsureNamesError(InputError):
    """The teacher has to say whom some names on a sheet mean.

    `names` has the likeliest pupils for each name, and `pupils` are all those whom it could mean. The names that are
    `outside` are in the class, and not in the round.
    """

    def __init__(
        self, names: Mapping[str, Sequence[str]], pupils: Sequence[str], outside: Collection[str] = ()
    ) -> None:
        self.names, self.pupils = names, pupils
        problems = []
        for name, likely in list(names.items())[:_MOST_NAMED]:
            is_outside, name = name in outside, excerpt(name)
            how = msg("Add --pupil “{name}=PUPIL”, or --known-only to leave such names out.", name=name)
            if likely:
                cause = msg("“{name}” may be {pupils}, or somebody else.", name=name, pupils=tuple(likely))
            elif is_outside:
                cause = msg("“{name}” is in the class, but has no sheet in this round.", name=name)
            else:
                cause = msg("“{name}” is none of the pupils.", name=name)
                how = msg("{guess} {fix}", guess=suggest(name, pupils, msg("Nothing is marked.")), fix=how)
            problems.append(Problem(cause, how))
        super().__init__(*problems)


@dataclass(frozen=True)
class Signatures:
    """This says whose answers a sheet holds.

    `pupils` has the pupil for each name on the sheet, except those that the teacher left out. `names` has the class's
    name for each pupil who may have answered.
    """

    pupils: Mapping[str, int]
    names: Mapping[int, str]
    warnings: tuple[Problem, ...]

    def sheets(self, written: Sequence[PupilSheet]) -> dict[int, PupilSheet]:
        """Returns the answers by pupil, under the class's names. Two answers to one riddle are left to review."""
        entries: dict[int, dict[int, Entry]] = {}
        for sheet in (sheet for sheet in written if sheet.name in self.pupils):
            own = entries.setdefault(self.pupils[sheet.name], {})
            for entry in sheet.entries:
                own[entry.riddle] = _joined(own.get(entry.riddle, entry), entry)
        return {pupil: PupilSheet(self.names[pupil], tuple(own.values())) for pupil, own in entries.items()}


def called(name: str, known: Mapping[int, str]) -> list[int]:
    """Returns all the pupils whom a written name can mean, by the closest reading that finds any.

    The readings are: as written; without accents; in another order; and in part, as “Zoé” or “Zoé R.” are.
    """
    for spelling in (same_name, fold, _letters):
        if (written := spelling(name)) and (found := [p for p, full in known.items() if spelling(full) == written]):
            return found
    return [pupil for pupil, full in known.items() if _is_short_for(name, full)]


def signing_as(name: str, known: Mapping[int, str]) -> list[int]:
    """Returns what `called` does, but a pupil may also sign with more of their name than the class list has."""
    return called(name, known) or [pupil for pupil, full in known.items() if _is_short_for(full, name)]


def signed_by(
    database: sqlite3.Connection, written: Sequence[PupilSheet], among: Collection[int], whose: Whose
) -> Signatures:
    """Finds the pupil for each name on a sheet, `among` those who may have answered.

    Raises `UnsureNamesError` rather than guess. What the teacher says of a name that was nobody's is kept, so that she
    is asked once.
    """
    stored = {each.pupil.id: each for each in known_pupils(database)}
    known = {pupil: each.pupil.name for pupil, each in sorted(stored.items()) if pupil in among or each.pupil.level}
    other_names = {pupil: _other_names(each) for pupil, each in stored.items()}
    eligible = {pupil: name for pupil, name in known.items() if pupil in among}
    told = {same_name(name): pupil for name, pupil in whose.names.items()}
    meant = {
        name: signing_as(name, known) or [pupil for pupil in known if same_name(name) in other_names[pupil]]
        for name in dict.fromkeys(sheet.name for sheet in written)
    }
    _refuse_shared_names([sheet.name for sheet in written if sheet.is_repeated], meant, known)
    claims = Counter(pupils[0] for name, pupils in meant.items() if len(pupils) == 1 and same_name(name) not in told)
    found, unsure, left_out = {}, {}, []
    for name, pupils in meant.items():
        is_exact = bool(pupils) and same_name(name) == same_name(known[pupils[0]])
        if told.get(same_name(name)):
            found[name] = _the_pupil(told[same_name(name)], eligible)
            if not pupils:
                note_details(database, found[name], signs_as=sorted({*other_names[found[name]], same_name(name)}))
        elif same_name(name) in told:
            left_out.append(name)
        elif len(pupils) == 1 and pupils[0] in among and (is_exact or claims[pupils[0]] == 1):
            found[name] = pupils[0]
        elif whose.known_only:
            left_out.append(name)
        else:
            unsure[name] = [known[pupil] for pupil in pupils if pupil in among]
    if unsure:
        raise UnsureNamesError(unsure, sorted(eligible.values()), [name for name in unsure if meant[name]])
    return Signatures(found, eligible, _left_out(left_out))


def told_apart(names: Sequence[str], taken: Iterable[str] = ()) -> list[str]:
    """Returns the names, with a second “Léa” as “Léa (2)”. A name that is already `taken` is numbered too."""
    written, given = set(map(same_name, names)), set(map(same_name, taken))
    apart = []
    ranks: dict[str, Iterator[int]] = defaultdict(lambda: count(2))
    for name in names:
        if same_name(name) in given:
            numbered = (_numbered(name, rank) for rank in ranks[same_name(name)])
            name = next(each for each in numbered if same_name(each) not in written and same_name(each) not in given)
        given.add(same_name(name))
        apart.append(name)
    return apart


def without_number(name: str) -> str:
    """Returns a name without the number that `told_apart` gave it."""
    return re.sub(r" \(\d+\)$", "", name)


def _letters(name: str) -> str:
    """Returns a text that is the same for “ROY Léa” and “Lea Roy”."""
    return " ".join(sorted(fold(name).split())) or same_name(name)


def _is_short_for(name: str, full: str) -> bool:
    """Returns whether each word is one of the full name's. One or two letters, or a word with a stop, may begin one."""
    words, left = fold(name).split(), fold(full).split()
    starts = {word for word in words if len(word) <= 2} | set(map(fold, re.findall(r"(\w+)\.", name)))
    whole = [word for word in words if word in left]
    for word in sorted(words, key=lambda word: (word not in left, -len(word))):
        meant = word if word in left else next((each for each in left if word in starts and each.startswith(word)), "")
        if not meant:
            return False
        left.remove(meant)
    return bool(whole)


def _joined(first: Entry, second: Entry) -> Entry:
    if not (first.typed and second.typed) or first.typed == second.typed:
        return first if first.typed else second
    typed = f"{first.typed} / {second.typed}"
    return replace(first, typed=typed, doubt=msg("This pupil gave two answers, under two names."))


def _refuse_shared_names(repeated: Sequence[str], meant: Mapping[str, list[int]], known: Mapping[int, str]) -> None:
    """Refuses two rows under a name that two pupils share: they may be one of each, and have been read as one."""
    for name in (name for name in repeated if len(meant[name]) > 1):
        pupils = tuple(known[pupil] for pupil in meant[name])
        cause = msg("Several rows are signed “{name}”, which may be {pupils}.", name=excerpt(name), pupils=pupils)
        raise InputError(Problem(cause, msg("Write the whole name on each of those rows.")))


def _other_names(known: KnownPupil) -> set[str]:
    """Returns the name on the class list, before any renaming, and those that the teacher said were this pupil's."""
    return {same_name(known.listed_as), *known.signs_as} - {""}


def _the_pupil(name: str, known: Mapping[int, str]) -> int:
    if len(found := called(name, known)) == 1:
        return found[0]
    cause = msg("“{name}” does not name one pupil who had these riddles.", name=excerpt(name))
    raise InputError(Problem(cause, suggest(name, known.values(), msg("Write the name as the class list does."))))


def _left_out(names: Sequence[str]) -> tuple[Problem, ...]:
    cause = plural(
        "{count} name is left out: {names}.",
        "{count} names are left out: {names}.",
        len(names),
        names=tuple(map(excerpt, names[:_MOST_NAMED])),
    )
    return (Problem(cause, msg("Their answers count for nobody.")),) if names else ()


def _numbered(name: str, rank: int) -> str:
    suffix = f" ({rank})"
    return without_number(name)[: LONGEST_NAME - len(suffix)].rstrip() + suffix
