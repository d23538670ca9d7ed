"""Decide which keys a sheet answers: a round's, in any class, or those of the cards in some batch.

The same riddle has another key in each batch, so a guess gives wrong marks. Every command and page decides here.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from jeux.actions.banks import refuse_unknown, sound_bank, true_keys
from jeux.actions.classes import open_class
from jeux.actions.classes.printed import PrintedRounds, printed_in_batch, printed_rounds
from jeux.actions.classes.rounds import class_round
from jeux.classroom.answer_files import entry_sheets_among
from jeux.classroom.class_file import ClassFile
from jeux.classroom.names import signing_as
from jeux.classroom.rounds import ClassRound
from jeux.core.folders import data_folder
from jeux.core.french import fold
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem, excerpt
from jeux.core.settings import read_settings
from jeux.marking.judging import judge
from jeux.marking.sheets import PupilSheet, Sheets, read_sheets
from jeux.marking.sheets.submissions import batch_in_words
from jeux.marking.verdicts import Verdict
from jeux.riddles.bank import Riddle
from jeux.riddles.batches import batch_code, in_batch
from jeux.riddles.loading import LoadedBank

__all__ = ["Answers", "Keys", "Told", "UnsureKeysError", "keys_for_paper", "read_answers"]

_PUPILS_SAMPLED, _NAMES_SAMPLED = 120, 15
_MOST_CANDIDATES = 8
_CLEAR_LEAD = 2
"""One answer alone may be right by chance."""
_LEAST_FIT, _SURE_FIT = 1 / 2, 2 / 3
"""Shares of the riddles, for a lone pupil's own round and for any other keys. Batches often share a key by chance."""
_MANY_ANSWERS, _MANY_PUPILS = 8, 3
_FILLER_TIMES = 3
"""A pupil whose wrong answers are all the same was filling in boxes, and had no other keys."""


@dataclass(frozen=True, eq=False)
class Keys:
    """The riddles of a class's round, or else of the cards in a batch. The base cards' `batch` is empty."""

    batch: str
    riddles: Mapping[int, Riddle] = field(default_factory=dict)
    round: ClassRound | None = None
    file: ClassFile | None = None

    @classmethod
    def of_round(cls, file: ClassFile, held: ClassRound) -> "Keys":
        return cls(held.batch, held.riddles, held, file)

    @property
    def name(self) -> Message:
        if held := self.round:
            return msg(
                "round {number} of {name} (batch {code})", number=held.number, name=held.class_name, code=held.batch
            )
        return msg("the cards of batch {code}", code=self.batch) if self.batch else msg("the base cards")


@dataclass(frozen=True)
class Told:
    """What the teacher said of the sheets. An empty `batch` is the base cards, and None says nothing.

    `riddles` numbers the columns of a sheet that has only positions, and narrows any other.
    """

    class_name: str | Path | None = None
    round: int | None = None
    batch: str | None = None
    banks: Sequence[str | Path] = ()
    riddles: Sequence[int] = ()

    def choosing(self, keys: Keys) -> "Told":
        if keys.round and keys.file:
            return replace(self, class_name=keys.file.path, round=keys.round.number, batch=None)
        return replace(self, round=None, batch=keys.batch)


@dataclass(frozen=True)
class Answers:
    """What the pupils wrote, with the keys that it answers. Only a round's `entry_sheets` have ticks and scores."""

    keys: Keys
    pupils: tuple[PupilSheet, ...]
    warnings: tuple[Problem, ...] = ()
    entry_sheets: tuple[Path, ...] = ()


class UnsureKeysError(InputError):
    """The teacher has to choose among `candidates`, which each come with a description. The likeliest is first."""

    def __init__(self, cause: Message, candidates: Mapping[Keys, Message], *others: Problem) -> None:
        self.cause, self.candidates = cause, dict(list(candidates.items())[:_MOST_CANDIDATES])
        choices = tuple(
            msg("[{options}] for {keys}", options=_options(keys), keys=words) for keys, words in self.candidates.items()
        )
        super().__init__(
            Problem(cause, msg("Nothing is marked. Add one of these: {choices}.", choices=choices)), *others
        )


def _options(keys: Keys) -> str:
    if keys.round and keys.file:
        name = keys.round.class_name if keys.file.path.is_relative_to(data_folder()) else keys.file.path
        return f'--class "{name}" --round {keys.round.number}'
    return f"--batch {keys.batch}" if keys.batch else "--no-batch"


def read_answers(paths: Sequence[Path], told: Told) -> Answers:
    """Reads the sheets, and finds their keys. Raises `UnsureKeysError` unless they are named or clearly fit."""
    codes = entry_sheets_among(paths)
    if told.round or codes:
        return _of_a_named_round(paths, told, codes)
    loaded, printed = sound_bank(told.banks), printed_rounds(told.class_name)
    asked = told.batch and batch_code(told.batch)
    known = {number: riddle for _, held in printed.rounds for number, riddle in held.riddles.items()}
    known |= loaded.bank.by_number
    refuse_unknown(told.riddles, known)
    titles = [*read_settings().batches, *(held.batch for _, held in printed.rounds), asked or ""]
    read = _read(paths, known, told.riddles, titles)
    _refuse_another_batch(read, asked, paths[0], msg("Leave out --batch, or correct the sheets."))
    named = read.batch if asked is None else asked
    keys, warnings = _decide(read.pupils, loaded, printed, named)
    if not keys.round:
        keys = card_keys(loaded, keys.batch, _numbers(read.pupils))
        drawn = in_batch(loaded, keys.batch, _numbers(read.pupils))  # a draw that is thrown away may have been printed
        warnings += [warning for warning in drawn.warnings if warning not in loaded.warnings]
        if not keys.riddles.keys() >= _numbers(read.pupils):
            _read(paths, keys.riddles, told.riddles, titles)  # it refuses the riddle that is unknown, with its place
    return Answers(keys, read.pupils, (*_warnings(read, keys), *warnings))


def card_keys(loaded: LoadedBank, batch: str, numbers: Collection[int] | None = None) -> Keys:
    """These riddles or all, proved. The code on a class's sheets gives them as they were printed."""
    printed = printed_in_batch(batch)
    wanted = {*loaded.bank.by_number, *printed} if numbers is None else set(numbers)
    drawn = true_keys(loaded, batch, wanted - printed.keys()).by_number
    return Keys(batch, {**drawn, **{number: printed[number] for number in wanted & printed.keys()}})


def keys_for_paper(told: Told) -> Keys | None:
    """The keys of sheets that are about to be typed. None if no round can be meant, and no batch was named."""
    if told.round:
        return _round_told(told)
    if told.batch is not None:
        return Keys(told.batch and batch_code(told.batch))
    printed = printed_rounds(told.class_name)
    unreadable = () if told.class_name else printed.unreadable
    rounds = [
        Keys.of_round(file, held)
        for file, held in reversed(printed.rounds)
        if printed.may_be_meant(file) and (not told.riddles or held.riddles.keys() & set(told.riddles))
    ]
    waiting = [keys for keys in rounds if _is_waiting(keys, printed)]
    if len(waiting) == 1 and not (told.riddles or told.banks or unreadable):
        return waiting[0]
    if not (rounds or unreadable):
        return None
    likeliest = list(dict.fromkeys([*waiting, *rounds]))[: _MOST_CANDIDATES - 3]
    candidates = {keys: keys.name for keys in [*likeliest, *printed_cards()]}
    raise UnsureKeysError(msg("These paper sheets may answer several sets of keys."), candidates, *unreadable)


def printed_cards() -> list[Keys]:
    """The base cards, then the batches that were built on this computer, from the latest. They hold no riddles yet."""
    return [Keys(code) for code in ("", *reversed(read_settings().batches))]


def keys_of_typed_cards(pupils: Sequence[PupilSheet], loaded: LoadedBank) -> tuple[Keys, list[Problem]]:
    """For answers that were typed when no round could be meant: the batch that they fit, and warnings."""
    keys, warnings = _decide(pupils, loaded, PrintedRounds(), None)
    return card_keys(loaded, keys.batch, _numbers(pupils)), warnings


def _is_waiting(keys: Keys, printed: PrintedRounds) -> bool:
    """A class's latest round waits until it is all marked, and an earlier one until its marking has begun."""
    assert keys.round
    if any(file is keys.file and held.number > keys.round.number for file, held in printed.rounds):
        return not any(sheet.answers for sheet in keys.round.sheets)
    return not all(sheet.is_marked for sheet in keys.round.present)


def _read(
    paths: Sequence[Path], known: Mapping[int, Riddle], riddles: Sequence[int], batches: Collection[str]
) -> Sheets:
    return read_sheets(paths, {number: riddle.answer for number, riddle in known.items()}, riddles, batches)


def _refuse_another_batch(read: Sheets, asked: str | None, path: Path, fix: Message) -> None:
    if asked is not None and read.batch not in (None, asked):
        theirs, ours = batch_in_words(read.batch), batch_in_words(asked)
        cause = msg("The sheets are of batch {theirs}, not {asked}.", theirs=theirs, asked=ours)
        raise InputError(Problem(cause, fix, str(path)))


def _of_a_named_round(paths: Sequence[Path], told: Told, codes: Mapping[Path, str]) -> Answers:
    """`codes` has the round that each entry sheet names."""
    keys = _round_told(told) if told.round else _round_with_code(*next(iter(codes.items())), told)
    assert keys.round
    fix = msg("Choose the right round, or the right file.")
    for path, code in codes.items():
        if code != keys.round.code:
            cause = msg("This sheet is of the round {theirs}, not {asked}.", theirs=code, asked=keys.round.code)
            raise InputError(Problem(cause, fix, str(path)))
    read = _read(paths, keys.riddles, told.riddles, [keys.batch])
    _refuse_another_batch(read, keys.batch, paths[0], fix)
    if told.batch is not None:
        _refuse_another_batch(replace(read, batch=keys.batch), told.batch.strip().upper(), paths[0], fix)
    warnings = _warnings(read, keys)
    with suppress(InputError):  # a round has its own keys, whatever has become of the bank
        if not codes:
            tally = _Tally(read.pupils, sound_bank(told.banks), printed_rounds(told.class_name), keys)
            warnings += tally.warnings_against(keys)
    return Answers(keys, read.pupils, tuple(warnings), tuple(codes))


def _warnings(read: Sheets, keys: Keys) -> list[Problem]:
    return [warning for warning in read.warnings if not (keys.round and warning in read.lookalikes)]


def _round_told(told: Told) -> Keys:
    return Keys.of_round(file := open_class(told.class_name), class_round(file, told.round))


def _round_with_code(path: Path, code: str, told: Told) -> Keys:
    printed = printed_rounds(told.class_name)
    found = [Keys.of_round(file, held) for file, held in printed.rounds if held.code == code]
    meant = [keys for keys in found if printed.may_be_meant(keys.file)]
    if len(meant) == 1:
        return meant[0]
    if found:
        cause = msg("Several classes have this round.") if meant else msg("This sheet is another class's.")
        raise UnsureKeysError(cause, {keys: keys.name for keys in meant or found})
    cause = msg("This sheet is of the round {code}, which was cancelled or is another class's.", code=code)
    fix = msg("Undo the cancelling of its round, or open its class on this computer.")
    raise InputError(*printed.unreadable, Problem(cause, fix, str(path)))


def _numbers(pupils: Iterable[PupilSheet]) -> set[int]:
    return {entry.riddle for pupil in pupils for entry in pupil.entries}


def _decide(
    pupils: Sequence[PupilSheet], loaded: LoadedBank, printed: PrintedRounds, batch: str | None
) -> tuple[Keys, list[Problem]]:
    """`batch` is the one that is named, if any. A class's rounds may share one."""
    tally = _Tally(pupils, loaded, printed, Keys(batch or ""))
    if batch is None:
        return _best_fit(tally, printed)
    rounds = [keys for keys in tally.expected if keys.round and keys.batch == batch]
    whole = [keys for keys in rounds if keys.riddles.keys() >= tally.numbers]
    if len(likeliest := whole or rounds) > 1:
        raise tally.unsure(msg("The answers fit several sets of keys."), likeliest)
    keys = likeliest[0] if likeliest else tally.cards[batch]
    return keys, tally.warnings_against(keys)


def _best_fit(tally: "_Tally", printed: PrintedRounds) -> tuple[Keys, list[Problem]]:
    best, base = tally.ranked[0], tally.cards[""]
    is_sure = tally.fit(best) >= _SURE_FIT
    if printed.unreadable and not is_sure:
        cause = msg("The answers may be those of a round in a class that cannot be opened.")
        raise tally.unsure(cause, tally.ranked, *printed.unreadable)
    is_doubted = (printed.cancelled or tally.fit(base) < _LEAST_FIT) and tally.is_of_a_class(printed)
    is_loose = tally.expected == [base] and not is_doubted
    if is_loose and (best is base or not (is_sure or tally.lead(best, base) >= _CLEAR_LEAD)):
        best = base  # as far as can be told, the sheet belongs to no class
    elif not (is_sure or (best in tally.expected and tally.is_few and tally.fit(best) >= _LEAST_FIT)):
        cause = msg("The answers fit none of the keys that are known here.")
        raise tally.unsure(cause, tally.ranked, *printed.cancelled)
    elif rivals := [keys for keys in tally.ranked[1:] if tally.is_rival(keys, best)]:
        raise tally.unsure(msg("The answers fit several sets of keys."), [best, *rivals])
    elif best.round and not printed.may_be_meant(best.file):
        raise tally.unsure(msg("The answers fit a round of another class."), tally.ranked)
    if strays := tally.strays(best):
        other, names = next(iter(strays.items()))
        cause = msg("The answers of {names} fit {keys}, unlike the others.", names=names, keys=other.name)
        fix = msg("Put them in a file of their own.")
        raise tally.unsure(msg("The pupils did not all have the same keys."), [best, *strays], Problem(cause, fix))
    return best, tally.warnings_against(best)


class _Tally:
    """How many answers of each pupil are right, against every set of keys that has some of their riddles.

    `expected` are the rounds that gave these riddles to these pupils or, if there is none, the base cards.
    """

    def __init__(self, pupils: Sequence[PupilSheet], loaded: LoadedBank, printed: PrintedRounds, named: Keys) -> None:
        sample = pupils[:: 1 + len(pupils) // _PUPILS_SAMPLED]
        self._names = [pupil.name for pupil in sample]
        self.is_few = len(pupils) < _MANY_PUPILS
        self._typed = [{entry.riddle: entry.typed for entry in each.entries if entry.typed} for each in sample]
        self.numbers = {number for typed in self._typed for number in typed} or _numbers(sample)
        rounds = [Keys.of_round(*each) for each in reversed(printed.rounds) if self.numbers & each[1].riddles.keys()]
        codes = dict.fromkeys([*(keys.batch for keys in printed_cards()), "" if named.round else named.batch])
        self.cards = {
            code: Keys(code, {**in_batch(loaded, code, self.numbers).bank.by_number, **printed_in_batch(code)})
            for code in codes
        }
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
        return {n: judge(text, keys.riddles[n].answer).verdict for n, text in typed.items() if n in keys.riddles}

    def _was_given(self, keys: Keys) -> bool:
        """Whether at least half of the riddles are the round's, and at least a third of the pupils."""
        assert keys.round
        known = {sheet.pupil.id: sheet.pupil.name for sheet in keys.round.sheets}
        return 2 * len(self.numbers & keys.riddles.keys()) >= len(self.numbers) and self._is_signed_by(known)

    def is_of_a_class(self, printed: PrintedRounds) -> bool:
        """A few answers say too little to doubt the base cards."""
        return sum(self._tried) >= _MANY_ANSWERS and any(map(self._is_signed_by, printed.lists))

    def _is_signed_by(self, known: Mapping[int, str]) -> bool:
        names = self._names[:: 1 + len(self._names) // _NAMES_SAMPLED]
        return 3 * sum(bool(signing_as(name, known)) for name in names) >= len(names)

    def score(self, keys: Keys) -> int:
        return sum(map(len, self._right[keys]))

    def fit(self, keys: Keys) -> float:
        """The share of the riddles whose key came at least half as often as any other answer.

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
        return self.score(keys) - self.score(other)

    def is_rival(self, keys: Keys, best: Keys) -> bool:
        """Whether `keys` come so close to the best that only the teacher can tell them apart."""
        if self.lead(best, keys) >= _CLEAR_LEAD:
            return False
        if keys in self.expected:
            return bool(keys.round) or self.score(best) < sum(self._tried)
        if best in self.expected and self.lead(best, keys):
            return False
        return self._right[keys] != self._right[best] or bool(best.round and best not in self.expected and keys.round)

    def strays(self, keys: Keys) -> dict[Keys, tuple[str, ...]]:
        """The pupils whose own answers clearly fit other keys, under the keys that fit them best.

        Among many pupils and keys some fit by chance, so it takes a good lead, unless the whole sheet fits better.
        """
        found: dict[Keys, tuple[str, ...]] = {}
        for rank, name in enumerate(self._names):
            rights = {other: len(self._right[other][rank]) for other in self.ranked}
            other, own = max(rights, key=rights.__getitem__), len(self._right[keys][rank])
            is_far_ahead = rights[other] >= max(2 * own + _CLEAR_LEAD + 1, _SURE_FIT * self._tried[rank])
            if is_far_ahead or (rights[other] > own and self.lead(other, keys) >= _CLEAR_LEAD):
                found[other] = (*found.get(other, ()), excerpt(name))[:10]
        return found

    def warnings_against(self, keys: Keys) -> list[Problem]:
        """For keys that were named, or that nothing else could be."""
        fix = msg("Check the code at the foot of their cards or sheets.")
        if strays := self.strays(keys):
            return [
                Problem(msg("The answers of {names} fit {keys} better.", names=names, keys=other.name), fix)
                for other, names in strays.items()
            ]
        if sum(self._tried) >= _MANY_ANSWERS and self.fit(keys) < 1 - _SURE_FIT:
            return [Problem(msg("Few answers are right, against {keys}.", keys=keys.name), fix)]
        return []

    def unsure(self, cause: Message, candidates: Sequence[Keys], *others: Problem) -> UnsureKeysError:
        likely = [keys for keys in candidates if self.score(keys) or keys in self.expected or keys is self.cards[""]]
        likely = likely[: _MOST_CANDIDATES - len(self.expected[:3])] + [k for k in self.expected[:3] if k in likely]
        described = {
            keys: plural(
                "{keys}, where {count} answer is right",
                "{keys}, where {count} answers are right",
                self.score(keys),
                keys=keys.name,
            )
            for keys in likely or candidates
        }
        return UnsureKeysError(cause, described, *others)


def _those(verdict: Verdict, verdicts: Mapping[int, Verdict]) -> set[int]:
    return {number for number, each in verdicts.items() if each is verdict}
