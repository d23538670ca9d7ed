"""Each riddle's key is held against its proof, and the teacher is told what is wrong when they differ."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from jeux.core import french
from jeux.core.cache import recall_each, remember_each
from jeux.core.keys import LETTERS, MINUTES_IN_A_DAY, Answer, Kind, formula_of, read_number
from jeux.core.messages import Message, msg
from jeux.core.problems import FaultError, Problem, excerpt
from jeux.proof import Conclusion, Constant, Key, Status, plain_word, prove
from jeux.proof.identities import prove_identity
from jeux.riddles.bank import Riddle
from jeux.riddles.bank_files import version_of_riddle


@dataclass(frozen=True)
class Proving:
    """Proving some riddles gives problems, and `statuses` by riddle number. A proof that has a fault has no status."""

    statuses: Mapping[int, Status]
    problems: tuple[Problem, ...]


def prove_riddles(riddles: Sequence[Riddle], version: str, *, strict: bool = False) -> Proving:
    """Proves the keys, or recalls them for the bank's `version`. With `strict`, having no proof is a problem too."""
    statuses, problems = {}, []
    names = {r.number: f"conclusion {version_of_riddle(r, version)} {r.batch} {r.answer.written!a}" for r in riddles}
    kept: dict[int, Conclusion] = recall_each(names)
    conclusions = {}
    for riddle in riddles:
        try:
            conclusion = conclusions[riddle.number] = kept.get(riddle.number) or conclusion_of(riddle)
        except FaultError as error:
            problems += proof_problems(riddle, error)
            continue
        statuses[riddle.number] = conclusion.status
        if conclusion.status is not Status.PROVED and (strict or conclusion.status is not Status.UNPROVED):
            problems.append(status_problem(riddle, conclusion))
    remember_each({names[number]: each for number, each in conclusions.items() if number not in kept})
    return Proving(statuses, tuple(problems))


def status_problem(riddle: Riddle, conclusion: Conclusion) -> Problem:
    """Returns what to tell the teacher about any status but `proved`."""
    where = ("answer",) if conclusion.status is Status.WRONG else ("proof",)
    return riddle.problem(*_complaint(conclusion, riddle), where)


def proof_problems(riddle: Riddle, error: FaultError) -> list[Problem]:
    return [riddle.problem(fault.cause, fault.fix, ("proof", *fault.where)) for fault in error.faults]


def conclusion_of(riddle: Riddle) -> Conclusion:
    """Holds a riddle's key against its proof. Raises `FaultError` if the proof is at fault."""
    if riddle.proof is None:
        return Conclusion(Status.UNPROVED, (), None)
    if riddle.kind is Kind.EXPRESSION:
        return prove_identity(riddle.proof, formula_of(riddle.answer))
    return prove(riddle.proof, key_of(riddle), wrap=wrap_of(riddle.answer), within=riddle.answer.within)


def wrap_of(answer: Answer) -> int | None:
    """Returns the minutes after which a time of day starts again, or None for any other kind of key."""
    return MINUTES_IN_A_DAY if answer.kind is Kind.TIME else None


def letter_of(found: Key, values: Sequence[Constant]) -> str | None:
    """Returns the letter of the choice that has the value which a proof found, if one has."""
    plain = [plain_word(value) if type(value) is str else value for value in (found, *values)]
    return LETTERS[plain.index(plain[0], 1) - 1] if plain[0] in plain[1:] else None


def key_of(riddle: Riddle) -> Key:
    """Returns the key in the form that a proof finds, which for a choice is its value."""
    answer = riddle.answer
    if answer.kind is Kind.CHOICE:
        return riddle.choice_values[LETTERS.index(answer.written)]
    values = tuple(item.value for item in answer.items)
    if answer.kind is Kind.TEXT:  # in a proof, what is spelt as a number is a number
        return (read_number(answer.written) or answer.items[0]).value
    return values if answer.kind is Kind.LIST else frozenset(values) if answer.kind is Kind.SET else values[0]


def _complaint(conclusion: Conclusion, riddle: Riddle) -> tuple[Message, Message]:
    key, *found = (
        letter_of(value, riddle.choice_values) or excerpt(_write(value, riddle.answer), 120)
        for value in (key_of(riddle), *conclusion.values)
    )
    match conclusion.status:
        case Status.WRONG:
            return (
                msg("The key is wrong: it says {key}, and the proof finds {value}.", key=key, value=found[0]),
                msg("Correct the answer, or the proof if it misstates the text."),
            )
        case Status.AMBIGUOUS:
            return (
                msg("The riddle is ambiguous: {first} and {second} both fit.", first=found[0], second=found[1]),
                msg("Add a condition, to the text and to the proof."),
            )
        case Status.IMPOSSIBLE:
            return (
                msg("The riddle is impossible: nothing meets all its conditions."),
                msg("Check each condition, and the range of each unknown."),
            )
        case Status.UNDECIDED:
            return (
                msg("The proof is undecided. {reason}", reason=conclusion.reason or ""),
                msg("Narrow the ranges, or state the conditions more simply."),
            )
    return msg("It has no proof, and --strict asks for one."), msg("Add a “proof”, or leave out --strict.")


def _write(value: Key, answer: Answer) -> str:
    """Writes a value that the proof found, in the manner of the key."""
    if isinstance(value, tuple):
        return "[" + " ; ".join(_write(item, answer) for item in value) + "]"
    if isinstance(value, frozenset):
        items = sorted(value, key=lambda item: (isinstance(item, str), item))
        return "{" + " ; ".join(_write(item, answer) for item in items) + "}"
    if not isinstance(value, Fraction):
        return str(value)
    if answer.kind is Kind.TIME and value.denominator == 1:
        return french.clock_time(int(value))
    if answer.kind in (Kind.TIME, Kind.DURATION):
        return french.duration(value)
    return french.number(value, as_fraction="/" in answer.written)
