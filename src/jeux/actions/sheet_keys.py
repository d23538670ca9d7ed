"""This module decides which keys a sheet answers: a round's, in any class, or those of the cards in some batch.

The same riddle has another key in each batch, so a guess gives wrong marks. Every command and page decides here.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from jeux.actions.banks import refuse_unknown, sound_bank, true_keys
from jeux.actions.card_prints import CardPrint, as_printed, card_prints, ever_printed
from jeux.actions.classes import open_class
from jeux.actions.classes.rounds import class_round
from jeux.actions.printed_keys import (
    SURE_FIT,
    Keys,
    KeyScores,
    PrintedRounds,
    printed_cards,
    printed_in_batch,
    printed_rounds,
    riddles_in,
)
from jeux.classroom.answer_files import entry_sheets_among
from jeux.core.folders import data_folder
from jeux.core.keys import Answer
from jeux.core.messages import Message, msg, plural
from jeux.core.problems import InputError, Problem, excerpt
from jeux.core.settings import read_settings
from jeux.marking.judging import judge
from jeux.marking.results import CLEAR_LEAD
from jeux.marking.sheets import AnswerSheets, PupilSheet, read_sheets
from jeux.marking.sheets.submissions import batch_in_words
from jeux.riddles.bank import Riddle, RiddleSummary
from jeux.riddles.batches import batch_code, in_batch
from jeux.riddles.loading import LoadedBank

_MOST_CANDIDATES = 8
_NOW = "now"
_LEAST_FIT = 1 / 2
"""This share of the riddles is enough for a lone pupil's own round."""


@dataclass(frozen=True)
class SheetOptions:
    """The teacher said this of the sheets. An empty `batch` is the base cards, and None says nothing.

    `riddles` numbers the columns of a sheet that has only positions, and narrows any other. `printed` chooses among
    the prints of cards whose riddles were edited: it is a print's number, or `now` for the riddles as they are.
    """

    class_name: str | Path | None = None
    round: int | None = None
    batch: str | None = None
    banks: Sequence[str | Path] = ()
    riddles: Sequence[int] = ()
    printed: str | None = None

    def choosing(self, keys: Keys) -> "SheetOptions":
        """Returns the options that name these keys."""
        if keys.round and keys.file:
            return replace(self, class_name=keys.file.path, round=keys.round.number, batch=None)
        return replace(self, round=None, batch=keys.batch, printed=keys.printed or self.printed)


@dataclass(frozen=True)
class Answers:
    """The pupils wrote these answers, to these keys. Only a round's `entry_sheets` have ticks and scores.

    `positions` are the riddles that were given to columns which only count the questions.
    """

    keys: Keys
    pupils: tuple[PupilSheet, ...]
    warnings: tuple[Problem, ...] = ()
    entry_sheets: tuple[Path, ...] = ()
    positions: tuple[int, ...] = ()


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


def read_answers(paths: Sequence[Path], told: SheetOptions) -> Answers:
    """Reads the sheets, and finds their keys. Raises `UnsureKeysError` unless they are named or clearly fit."""
    codes = entry_sheets_among(paths)
    if told.round or codes:
        return _of_a_named_round(paths, told, codes)
    loaded, printed = sound_bank(told.banks), printed_rounds(told.class_name)
    asked = told.batch and batch_code(told.batch)
    known = {number: riddle for _, held in printed.rounds for number, riddle in held.riddles.items()} | loaded.known
    known = _removed_since(loaded) | known
    refuse_unknown(told.riddles, known)
    of_rounds = [code for _, held in printed.rounds for code in held.batches]
    titles = [*read_settings().batches, *of_rounds, asked or ""]
    try:
        read = _read(paths, known, told.riddles, titles, of_rounds)
    except InputError as error:  # the riddle that it does not know may be one of hers that is left out
        raise InputError(*error.problems, warnings=(*error.warnings, *loaded.refusals)) from None
    _refuse_another_batch(read, asked, paths[0], msg("Leave out --batch, or correct the sheets."))
    named, loaded = read.batch if asked is None else asked, loaded.reading(riddles_in(read.pupils))
    keys, warnings = _decide(read.pupils, loaded, printed, named)
    if read.has_several_batches:  # it refuses them, unless all are this round's
        _read(paths, known, told.riddles, titles, keys.round.batches if keys.round else ())
    if not keys.round:
        keys, edited = _card_keys(loaded, keys.batch, told, riddles_in(read.pupils), read.pupils)
        warnings += edited
        drawn = in_batch(
            loaded, keys.batch, riddles_in(read.pupils)
        )  # a draw that is thrown away may have been printed
        warnings += [warning for warning in drawn.warnings if warning not in loaded.warnings]
        if not keys.riddles.keys() >= riddles_in(read.pupils):
            _read(paths, keys.riddles, told.riddles, titles)  # it refuses the riddle that is unknown, with its place
    return Answers(keys, read.pupils, (*_warnings(read, keys), *warnings), (), tuple(told.riddles) * read.by_position)


def read_round_answers(paths: Sequence[Path], told: SheetOptions) -> Answers:
    """Reads the sheets like `read_answers`, and also raises `UnsureKeysError` if they answer cards, and no round."""
    answers = read_answers(paths, told)
    if not answers.keys.round:
        cause = msg("As far as can be told, this file answers {keys}, and no round.", keys=answers.keys.name)
        raise UnsureKeysError(cause, {answers.keys: answers.keys.name})
    return answers


def keys_for_paper(told: SheetOptions) -> Keys | None:
    """Finds the keys of sheets that are about to be typed, or None if no round can be meant and no batch is named."""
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


def keys_to_type(keys: Keys | None, told: SheetOptions) -> tuple[Keys, list[Problem]]:
    """Returns the keys that were chosen for paper sheets, or else the base cards', proved, then warnings."""
    warnings: list[Problem] = []
    if not (keys and keys.round):
        keys, warnings = _card_keys(sound_bank(told.banks), keys.batch if keys else "", told, told.riddles or None)
    refuse_unknown(told.riddles, keys.riddles)
    return keys, warnings


def keys_of_typed_cards(pupils: Sequence[PupilSheet], told: SheetOptions) -> tuple[Keys, list[Problem]]:
    """Returns the batch that answers fit, and warnings, when they were typed with no round that could be meant."""
    keys, warnings = _decide(pupils, loaded := sound_bank(told.banks), PrintedRounds(), None)
    keys, edited = _card_keys(loaded, keys.batch, told, riddles_in(pupils), pupils if keys.batch else ())
    return keys, warnings + (edited if keys.batch else [])


def _options(keys: Keys) -> str:
    """Returns the options of `jeux mark` that name these keys."""
    if keys.round and keys.file:
        name = keys.round.class_name if keys.file.path.is_relative_to(data_folder()) else keys.file.path
        return f'--class "{name}" --round {keys.round.number}'
    batch = f"--batch {keys.batch}" if keys.batch else "--no-batch"
    return f"{batch} --printed {keys.printed}" if keys.printed else batch


def _card_keys(
    loaded: LoadedBank,
    batch: str,
    told: SheetOptions,
    numbers: Collection[int] | None,
    pupils: Sequence[PupilSheet] = (),
) -> tuple[Keys, list[Problem]]:
    """Returns these riddles or all, proved and as they were printed, then warnings. Raises `UnsureKeysError`.

    The code on a class's sheets gives the riddles of those sheets.
    """
    of_rounds, prints, removed = printed_in_batch(batch), card_prints(batch), _removed_since(loaded)
    wanted = {*loaded.bank.by_number, *of_rounds, *removed} if numbers is None else set(numbers)
    noted = {n for each in prints for n in each.sides if n in loaded.known or n in removed}
    wanted |= noted if numbers is None else set()
    today = true_keys(loaded, batch, wanted - of_rounds.keys()).by_number
    states = as_printed(prints, today, wanted & noted - of_rounds.keys(), is_named=bool(told.banks))
    name, chosen = _chosen_print(Keys(batch, today), prints, states, told.printed, pupils)
    riddles = {**today, **chosen, **{number: of_rounds[number] for number in wanted & of_rounds.keys()}}
    warnings = []
    if edited := tuple(sorted(n for n in chosen if n in today and chosen[n].answer != today[n].answer)):
        cause = msg(
            "These riddles are marked as they were printed, and not as they are now: {numbers}.", numbers=edited
        )
        warnings.append(Problem(cause, msg("If the pupils had them as they are now, add “--printed now”.")))
    keys = Keys(batch, _AnyCard(riddles, loaded, batch) if numbers is None else riddles, printed=name)
    return keys, [] if told.printed else warnings


def _removed_since(loaded: LoadedBank) -> dict[int, Riddle]:
    """Returns the riddles that were printed on cards, and that the bank neither has nor refuses."""
    there = {*loaded.known, *(problem.riddle for problem in loaded.refusals)}
    return {number: riddle for number, riddle in ever_printed().items() if number not in there}


def _chosen_print(
    today: Keys,
    prints: Sequence[CardPrint],
    states: Mapping[int | None, Mapping[int, Riddle]],
    asked: str | None,
    pupils: Sequence[PupilSheet],
) -> tuple[str, Mapping[int, Riddle]]:
    """Returns the name and the riddles of the print that the pupils had, among the `states` that `as_printed` gives.

    Where prints have different keys, it takes one only if no answer is right for another alone.
    """
    named = {str(rank or _NOW): riddles for rank, riddles in states.items()}
    every = {**named, _NOW: {}}
    if asked is not None:
        if asked not in every:
            cause = msg("These cards have no print “{name}”.", name=excerpt(asked))
            raise InputError(Problem(cause, msg("Choose among: {choices}.", choices=tuple(sorted(every)))))
        return asked, every[asked]
    numbers = sorted({number for riddles in named.values() for number in riddles})
    distinct: dict[tuple[Answer | None, ...], str] = {}
    for name, riddles in every.items():
        found = (riddles.get(number) or today.riddles.get(number) for number in numbers)
        distinct.setdefault(tuple(riddle.answer if riddle else None for riddle in found), name)
    keys = {name: dict(zip(numbers, answers, strict=True)) for answers, name in distinct.items()}
    disputed = tuple(n for n in numbers if len({each[n] for each in keys.values()} - {None}) > 1)
    typed = [entry for pupil in pupils for entry in pupil.entries if entry.riddle in disputed]
    right = {
        name: {at for at, e in enumerate(typed) if (key := each[e.riddle]) and judge(e.typed, key).is_right}
        for name, each in keys.items()
    }
    printed = [name for name in keys if name in named]
    best = max(printed, key=lambda name: len(right[name]))
    least_lead = 1 if best == printed[0] else CLEAR_LEAD
    leads = (
        right[name] <= right[best] and len(right[best] - right[name]) >= least_lead for name in printed if name != best
    )
    if all(leads) and len(right.get(_NOW, ())) <= len(right[best]):
        return best, every[best]
    is_mixed = any(each - right[best] and right[best] - each for each in right.values())
    raise _unsure_print(today.batch, prints, keys, disputed, is_mixed=is_mixed)


def _unsure_print(
    batch: str,
    prints: Sequence[CardPrint],
    keys: Mapping[str, Mapping[int, Answer | None]],
    disputed: tuple[int, ...],
    *,
    is_mixed: bool,
) -> UnsureKeysError:
    candidates = {}
    for name, each in keys.items():
        shown = tuple(f"{number} → {each[number]}" for number in disputed[:3] if each[number])
        if name == _NOW:
            words = msg("the riddles as they are now ({keys})", keys=shown)
        else:
            date = f"{prints[int(name) - 1].made:%Y-%m-%d %H:%M}"
            words = msg("the print of {date} ({keys})", date=date, keys=shown)
        candidates[Keys(batch, printed=name)] = words
    cause = msg(
        "These riddles have had several keys, so it matters which cards the pupils had: {numbers}.",
        numbers=disputed[:10],
    )
    fix = msg("If the pupils had different cards, put them in separate files.")
    mixed = [Problem(msg("Some answers fit one print, and some another."), fix)] if is_mixed else []
    return UnsureKeysError(cause, candidates, *mixed)


class _AnyCard(Mapping[int, Riddle]):
    """These are all the riddles of a batch. A shipped one is read, drawn and proved when it is first asked for."""

    def __init__(self, ready: dict[int, Riddle], loaded: LoadedBank, batch: str) -> None:
        self._ready, self._loaded, self._batch = ready, loaded, batch
        self._numbers = {*ready, *loaded.known}

    def __getitem__(self, number: int) -> Riddle:
        if number in self._numbers and number not in self._ready:
            self._ready |= true_keys(self._loaded, self._batch, [number]).by_number
        return self._ready[number]

    def __iter__(self) -> Iterator[int]:
        return iter(sorted(self._numbers))

    def __len__(self) -> int:
        return len(self._numbers)


def _is_waiting(keys: Keys, printed: PrintedRounds) -> bool:
    """Returns whether a round awaits answers: a class's latest until all is marked, an earlier until marking begins."""
    assert keys.round
    if any(file is keys.file and held.number > keys.round.number for file, held in printed.rounds):
        return not any(sheet.answers for sheet in keys.round.sheets)
    return not all(sheet.is_marked for sheet in keys.round.present)


def _read(
    paths: Sequence[Path],
    known: Mapping[int, Riddle | RiddleSummary],
    riddles: Sequence[int],
    batches: Collection[str],
    together: Collection[str] = (),
) -> AnswerSheets:
    return read_sheets(paths, {number: riddle.kind for number, riddle in known.items()}, riddles, batches, together)


def _refuse_another_batch(read: AnswerSheets, asked: str | None, path: Path, fix: Message) -> None:
    if asked is not None and read.batch not in (None, asked):
        theirs, ours = batch_in_words(read.batch), batch_in_words(asked)
        cause = msg("The sheets are of batch {theirs}, not {asked}.", theirs=theirs, asked=ours)
        raise InputError(Problem(cause, fix, str(path)))


def _of_a_named_round(paths: Sequence[Path], told: SheetOptions, codes: Mapping[Path, str]) -> Answers:
    """Reads the sheets of a round that the teacher names, or whose code the entry sheets give in `codes`."""
    keys = _round_told(told) if told.round else _round_with_code(*next(iter(codes.items())), told)
    assert keys.round
    fix = msg("Choose the right round, or the right file.")
    for path, code in codes.items():
        if code != keys.round.code:
            cause = msg("This sheet is of the round {theirs}, not {asked}.", theirs=code, asked=keys.round.code)
            raise InputError(Problem(cause, fix, str(path)))
    read = _read(paths, keys.riddles, told.riddles, batches := keys.round.batches, batches)
    if read.batch not in batches:
        _refuse_another_batch(read, keys.batch, paths[0], fix)
    if told.batch is not None and told.batch.strip().upper() not in batches:
        _refuse_another_batch(replace(read, batch=keys.batch), told.batch.strip().upper(), paths[0], fix)
    warnings = _warnings(read, keys)
    with suppress(InputError):  # a round has its own keys, whatever has become of the bank
        if not codes:
            scores = KeyScores(read.pupils, sound_bank(told.banks), printed_rounds(told.class_name), keys)
            warnings += scores.warnings_against(keys)
    return Answers(keys, read.pupils, tuple(warnings), tuple(codes), tuple(told.riddles) * read.by_position)


def _warnings(read: AnswerSheets, keys: Keys) -> list[Problem]:
    return [warning for warning in read.warnings if not (keys.round and warning in read.lookalikes)]


def _round_told(told: SheetOptions) -> Keys:
    return Keys.of_round(file := open_class(told.class_name), class_round(file, told.round))


def _round_with_code(path: Path, code: str, told: SheetOptions) -> Keys:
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


def _decide(
    pupils: Sequence[PupilSheet], loaded: LoadedBank, printed: PrintedRounds, batch: str | None
) -> tuple[Keys, list[Problem]]:
    """Returns the keys, and warnings. `batch` is the one that is named, if any: a class's rounds may share one."""
    scores = KeyScores(pupils, loaded, printed, Keys(batch or ""))
    if batch is None:
        return _best_fit(scores, printed)
    rounds = [keys for keys in scores.expected if keys.round and batch in keys.round.batches]
    whole = [keys for keys in rounds if keys.riddles.keys() >= scores.numbers]
    if len(likeliest := whole or rounds) > 1:
        raise _unsure(scores, msg("The answers fit several sets of keys."), likeliest)
    keys = likeliest[0] if likeliest else scores.cards[batch]
    return keys, scores.warnings_against(keys)


def _best_fit(scores: KeyScores, printed: PrintedRounds) -> tuple[Keys, list[Problem]]:
    best, base = scores.ranked[0], scores.cards[""]
    is_sure = scores.fit(best) >= SURE_FIT
    if printed.unreadable and not is_sure:
        cause = msg("The answers may be those of a round in a class that cannot be opened.")
        raise _unsure(scores, cause, scores.ranked, *printed.unreadable)
    is_doubted = (printed.cancelled or scores.fit(base) < _LEAST_FIT) and scores.is_of_a_class(printed)
    is_loose = scores.expected == [base] and not is_doubted
    if is_loose and (best is base or not (is_sure or scores.lead(best, base) >= CLEAR_LEAD)):
        best = base  # as far as can be told, the sheet belongs to no class
    elif not (is_sure or (best in scores.expected and scores.is_few and scores.fit(best) >= _LEAST_FIT)):
        cause = msg("The answers fit none of the keys that are known here.")
        raise _unsure(scores, cause, scores.ranked, *printed.cancelled)
    elif rivals := [keys for keys in scores.ranked[1:] if scores.is_rival(keys, best)]:
        raise _unsure(scores, msg("The answers fit several sets of keys."), [best, *rivals])
    elif best.round and not printed.may_be_meant(best.file):
        raise _unsure(scores, msg("The answers fit a round of another class."), scores.ranked)
    if strays := scores.strays(best):
        other, names = next(iter(strays.items()))
        cause = msg("The answers of {names} fit {keys}, unlike the others.", names=names, keys=other.name)
        fix = msg("Put them in a file of their own.")
        raise _unsure(scores, msg("The pupils did not all have the same keys."), [best, *strays], Problem(cause, fix))
    return best, scores.warnings_against(best)


def _unsure(scores: KeyScores, cause: Message, candidates: Sequence[Keys], *others: Problem) -> UnsureKeysError:
    likely = [keys for keys in candidates if scores.score(keys) or keys in scores.expected or keys is scores.cards[""]]
    likely = likely[: _MOST_CANDIDATES - len(scores.expected[:3])] + [k for k in scores.expected[:3] if k in likely]
    described = {
        keys: plural(
            "{keys}, where {count} answer is right",
            "{keys}, where {count} answers are right",
            scores.score(keys),
            keys=keys.name,
        )
        for keys in likely or candidates
    }
    return UnsureKeysError(cause, described, *others)
