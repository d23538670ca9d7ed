"""This module finds the sets of keys that were printed on this computer, and scores a sheet's answers against each.

A set of keys is that of a class's round, or of the cards in a batch. `sheet_keys` chooses one by these scores.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TypeVar

from jeux.actions.card_prints import as_printed, card_prints
from jeux.actions.classes import all_classes, find_class_path
from jeux.actions.classes.rounds import class_rounds
from jeux.classroom.class_file import BusyError, ClassFile, class_property
from jeux.classroom.hands import Hand
from jeux.classroom.names import signing_as
from jeux.classroom.pupils import listed_pupils
from jeux.classroom.rounds import ROUND_BATCH, ClassRound, cancelled_round_numbers
from jeux.core.french import fold
from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem, excerpt
from jeux.core.settings import read_settings
from jeux.marking.judging import judge
from jeux.marking.results import CLEAR_LEAD
from jeux.marking.sheets import PupilSheet
from jeux.marking.verdicts import Verdict
from jeux.riddles.bank import Riddle
from jeux.riddles.batches import in_batch
from jeux.riddles.loading import LoadedBank

SURE_FIT = 2 / 3
"""Keys are sure when this share of the riddles fit. Batches often share a key by chance."""
_PUPILS_SAMPLED, _NAMES_SAMPLED = 120, 15
_MANY_ANSWERS, _MANY_PUPILS = 8, 3
_FILLER_TIMES = 3
"""A pupil whose wrong answers are all the same was filling in boxes, and had no other keys."""

_T = TypeVar("_T")


@dataclass(frozen=True, eq=False)
class Keys:
    """A set of keys is the riddles of a class's round, or of the cards in a batch. The base cards' `batch` is empty.

    Cards whose riddles were edited have other keys in each of their `prints`. `printed` names one, as `--printed` does.
    """

    batch: str
    riddles: Mapping[int, Riddle] = field(default_factory=dict)
    round: ClassRound | None = None
    file: ClassFile | None = None
    prints: Sequence[Mapping[int, Riddle]] = ()
    printed: str | None = None

    @classmethod
    def of_round(cls, file: ClassFile, held: ClassRound) -> "Keys":
        return cls(held.batch, held.riddles, held, file)

    @cached_property
    def by_batch(self) -> list[Mapping[int, Riddle]]:
        """Returns the riddles under each of a round's codes or in each print of the cards: a pupil may have had any."""
        if not self.round or len(self.round.batches) == 1:
            return [*self.prints, self.riddles]
        return [_in_batch(self.round.hands.values(), code) for code in self.round.batches]

    @property
    def name(self) -> Message:
        if held := self.round:
            return msg(
                "round {number} of {name} (batch {code})", number=held.number, name=held.class_name, code=held.batch
            )
        return msg("the cards of batch {code}", code=self.batch) if self.batch else msg("the base cards")


@dataclass(frozen=True)
class PrintedRounds:
    """All the classes have printed these rounds, the oldest first. `named` is the file of the class that was named.

    `unreadable` says why some classes cannot be opened. `lists` has each class's names, by pupil. `cancelled` tells of
    the rounds that could be brought back.
    """

    rounds: tuple[tuple[ClassFile, ClassRound], ...] = ()
    unreadable: tuple[Problem, ...] = ()
    named: Path | None = None
    lists: tuple[Mapping[int, str], ...] = ()
    cancelled: tuple[Problem, ...] = ()

    def may_be_meant(self, file: ClassFile | None) -> bool:
        """Returns whether the teacher may mean this class, which is so of any unless she named one."""
        return self.named is None or (file is not None and file.path.resolve() == self.named)


class KeyScores:
    """These scores count each pupil's right answers against every set of keys that has some of their riddles.

    `expected` are the rounds that gave these riddles to these pupils or, if there is none, the base cards. `ranked` are
    all the candidates, the best first, and `cards` those of the cards, by batch.
    """

    def __init__(self, pupils: Sequence[PupilSheet], loaded: LoadedBank, printed: PrintedRounds, named: Keys) -> None:
        sample = _sample(pupils, _PUPILS_SAMPLED)
        self._names = [pupil.name for pupil in sample]
        self.is_few = len(pupils) < _MANY_PUPILS
        self._typed = [{entry.riddle: entry.typed for entry in each.entries if entry.typed} for each in sample]
        self.numbers = {number for typed in self._typed for number in typed} or riddles_in(sample)
        rounds = [Keys.of_round(*each) for each in reversed(printed.rounds) if self.numbers & each[1].riddles.keys()]
        codes = dict.fromkeys([*(keys.batch for keys in printed_cards()), "" if named.round else named.batch])
        loaded = loaded.reading(self.numbers)
        self.cards = {code: _cards_of(loaded, code, self.numbers) for code in codes}
        self.expected = [keys for keys in rounds if printed.may_be_meant(keys.file) and self._was_given(keys)]
        self.expected = self.expected or [self.cards[""]]
        everything = [*self.cards.values(), *rounds, named]
        verdicts = {keys: [self._verdicts(typed, keys) for typed in self._typed] for keys in everything}
        self._right = {keys: [_those(Verdict.RIGHT, each) for each in rows] for keys, rows in verdicts.items()}
        self._written = [
            {
                n: text
                for n, text in typed.items()
                if all(v[rank].get(n) is not Verdict.BLANK for v in verdicts.values())
            }
            for rank, typed in enumerate(self._typed)
        ]
        self._tried = list(map(len, self._written))
        self.ranked = sorted(everything[:-1], key=lambda keys: (-self.score(keys), keys not in self.expected))

    @staticmethod
    def _verdicts(typed: Mapping[int, str], keys: Keys) -> dict[int, Verdict]:
        """Returns the verdicts under the batch that fits best. They only tell whose round it is, and mark nobody."""
        tried = [
            {n: judge(text, riddles[n].answer).verdict for n, text in typed.items() if n in riddles}
            for riddles in keys.by_batch
        ]
        return max(tried, key=lambda verdicts: (len(_those(Verdict.RIGHT, verdicts)), len(verdicts)))

    def _was_given(self, keys: Keys) -> bool:
        """Returns whether at least half of the riddles are the round's, and at least a third of the pupils."""
        assert keys.round
        known = {sheet.pupil.id: sheet.pupil.name for sheet in keys.round.sheets}
        return 2 * len(self.numbers & keys.riddles.keys()) >= len(self.numbers) and self._is_signed_by(known)

    def is_of_a_class(self, printed: PrintedRounds) -> bool:
        """Returns whether the names are a class's. A few answers say too little to doubt the base cards."""
        return sum(self._tried) >= _MANY_ANSWERS and any(map(self._is_signed_by, printed.lists))

    def _is_signed_by(self, known: Mapping[int, str]) -> bool:
        names = _sample(self._names, _NAMES_SAMPLED)
        return 3 * sum(bool(signing_as(name, known)) for name in names) >= len(names)

    def score(self, keys: Keys) -> int:
        """Returns how many answers these keys make right."""
        return sum(map(len, self._right[keys]))

    def fit(self, keys: Keys) -> float:
        """Returns the share of the riddles whose key came at least half as often as any other answer.

        Even a weak class fits its own keys, since its mistakes are scattered. Against other keys it agrees on an answer
        that is wrong.
        """
        rights: Counter[int] = Counter()
        others: dict[int, Counter[str]] = defaultdict(Counter)
        for typed, right in zip(self._written, self._right[keys], strict=True):
            rights.update(right)
            wrong = {number: fold(typed[number]) for number in typed.keys() - right}
            is_filler = len(wrong) >= _FILLER_TIMES and len(set(wrong.values())) == 1
            for number, text in () if is_filler else wrong.items():
                others[number][text] += 1
        fitting = sum(2 * times >= max(others[number].values(), default=0) for number, times in rights.items())
        return fitting / max(len(rights.keys() | others.keys()), 1)

    def lead(self, keys: Keys, other: Keys) -> int:
        """Returns how many more answers `keys` make right than `other` do."""
        return self.score(keys) - self.score(other)

    def is_rival(self, keys: Keys, best: Keys) -> bool:
        """Returns whether `keys` come so close to the best that only the teacher can tell them apart."""
        if self.lead(best, keys) >= CLEAR_LEAD:
            return False
        if keys in self.expected:
            return bool(keys.round) or self.score(best) < sum(self._tried)
        if best in self.expected and self.lead(best, keys):
            return False
        return self._right[keys] != self._right[best] or bool(best.round and best not in self.expected and keys.round)

    def strays(self, keys: Keys) -> dict[Keys, tuple[str, ...]]:
        """Returns the pupils whose own answers clearly fit other keys, under the keys that fit them best.

        Among many pupils and keys some fit by chance, so it takes a good lead, unless the whole sheet fits better.
        """
        found: dict[Keys, tuple[str, ...]] = {}
        for rank, name in enumerate(self._names):
            rights = {other: len(self._right[other][rank]) for other in self.ranked}
            other, own = max(rights, key=rights.__getitem__), len(self._right[keys][rank])
            is_far_ahead = rights[other] >= max(2 * own + CLEAR_LEAD + 1, SURE_FIT * self._tried[rank])
            if is_far_ahead or (rights[other] > own and self.lead(other, keys) >= CLEAR_LEAD):
                found[other] = (*found.get(other, ()), excerpt(name))[:10]
        return found

    def warnings_against(self, keys: Keys) -> list[Problem]:
        """Returns what speaks against keys that were named, or that no others could be."""
        fix = msg("Check the code at the foot of their cards or sheets.")
        if strays := self.strays(keys):
            return [
                Problem(msg("The answers of {names} fit {keys} better.", names=names, keys=other.name), fix)
                for other, names in strays.items()
            ]
        if sum(self._tried) >= _MANY_ANSWERS and self.fit(keys) < 1 - SURE_FIT:
            return [Problem(msg("Few answers are right, against {keys}.", keys=keys.name), fix)]
        return []


def printed_rounds(class_name: str | Path | None = None) -> PrintedRounds:
    """Reads every class's rounds. It raises if the named class does not open, or if another program holds a class."""
    named, classes = find_class_path(class_name) if class_name else None, all_classes().raise_if_busy()
    files = {each.file.path.resolve(): each.file for each in classes.known}
    if named and named.exists():
        files[named.resolve()] = ClassFile(named)
    rounds: list[tuple[ClassFile, ClassRound]] = []
    unreadable = [each.problem for each in classes.unusable]
    lists, cancelled = [], []
    for file in files.values():
        try:
            rounds += [(file, held) for held in class_rounds(file)]
            with file.reading() as database:
                lists.append({pupil.id: pupil.name for pupil in listed_pupils(database)})
                if numbers := tuple(cancelled_round_numbers(database)):
                    name = class_property(database, "name")
                    cause = msg("{name} has cancelled rounds: {numbers}.", name=name, numbers=numbers)
                    cancelled.append(Problem(cause, msg("If the answers are for one of them, undo its cancelling.")))
        except InputError as error:
            if isinstance(error, BusyError) or file.path == named:
                raise
            unreadable += error.problems
    rounds.sort(key=lambda each: each[1].printed)
    return PrintedRounds(tuple(rounds), tuple(unreadable), named and named.resolve(), tuple(lists), tuple(cancelled))


def printed_in_batch(code: str) -> dict[int, Riddle]:
    """Returns the riddles of the rounds whose sheets bear this code as they were printed, whatever the bank is now."""
    rounds = printed_rounds().rounds if re.fullmatch(ROUND_BATCH, code) else ()
    return _in_batch((hand for _, held in rounds for hand in held.hands.values()), code)


def printed_cards() -> list[Keys]:
    """Returns the base cards, then the batches that were built here, from the latest. They hold no riddles yet."""
    return [Keys(code) for code in ("", *reversed(read_settings().batches))]


def riddles_in(pupils: Iterable[PupilSheet]) -> set[int]:
    """Returns the numbers of the riddles that are on these sheets, even if blank."""
    return {entry.riddle for pupil in pupils for entry in pupil.entries}


def _cards_of(loaded: LoadedBank, code: str, numbers: set[int]) -> Keys:
    today, of_rounds = in_batch(loaded, code, numbers).bank.by_number, printed_in_batch(code)
    states = as_printed(card_prints(code), today, numbers, is_named=False).values()
    return Keys(code, {**today, **of_rounds}, prints=[{**today, **each, **of_rounds} for each in states if each])


def _in_batch(hands: Iterable[Hand], code: str) -> dict[int, Riddle]:
    return {riddle.number: riddle for hand in hands if hand.batch == code for riddle in hand.all}


def _those(verdict: Verdict, verdicts: Mapping[int, Verdict]) -> set[int]:
    return {number for number, each in verdicts.items() if each is verdict}


def _sample(items: Sequence[_T], most: int) -> list[_T]:
    """Returns some of the items, in order and always the same. Every nth row would follow any pattern in the file."""
    return [items[rank] for rank in sorted(Random(0).sample(range(len(items)), min(most, len(items))))]
