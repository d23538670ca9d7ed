"""This module judges an answer whose key is a time of day (M20 to M22) or a duration (M23, M24), in minutes."""

from collections.abc import Sequence
from fractions import Fraction

from jeux.core.keys import MINUTES_IN_A_DAY
from jeux.core.messages import msg
from jeux.marking.grammar import vocabulary as words
from jeux.marking.grammar.lexer import Cursor, Lexeme
from jeux.marking.grammar.quantities import Expected, Number, Quantity, read_compound, read_quantity
from jeux.marking.grammar.sentences import read_sentence
from jeux.marking.grammar.vocabulary import HOUR, MINUTE
from jeux.marking.kinds.number import doubting_typos, judge_among, judge_quantity
from jeux.marking.verdicts import DIFFERS, MATCHES, Judgement, review

_MINUTES = Expected(MINUTE, frozenset(["minute", "heure"]))
_NO_SIGN = review(msg("These are the key's digits, with no “h” or “:”."))


def judge_time(folded: str, key: Fraction) -> Judgement:
    """Judges a time of day, whose `key` is in minutes since midnight."""

    def judge(lexemes: Sequence[Lexeme]) -> Judgement:
        half, others = _half_of_the_day(lexemes)
        sentence = read_sentence(others, _MINUTES, _read_time)
        verdict = judge_among([_judge_time(quantity, key, half) for quantity in sentence.quantities], sentence)
        numbers = tuple(quantity.value for quantity in sentence.quantities if quantity.is_bare)
        return (
            _NO_SIGN
            if verdict.is_wrong and numbers in [(Fraction(k // 60), k % 60) for k in _on_a_dial(key)]
            else verdict
        )

    return doubting_typos(folded, judge)


def judge_duration(folded: str, key: Fraction) -> Judgement:
    """Judges a duration, whose `key` is in minutes."""

    def judge(lexemes: Sequence[Lexeme]) -> Judgement:
        sentence = read_sentence(lexemes, _MINUTES)
        return judge_among([_judge_length(quantity, key) for quantity in sentence.quantities], sentence)

    return doubting_typos(folded, judge)


def _judge_length(quantity: Quantity, key: Fraction) -> Judgement:
    if quantity.unit is None:
        fits = quantity.value in (key, key / 60, _as_decimals(key))
        return review(msg("The number may be the key, but it has no unit of time.")) if fits else DIFFERS
    verdict = judge_quantity(quantity, key, _MINUTES)
    if verdict.is_wrong and quantity.unit == HOUR and quantity.number.places and quantity.value == _as_decimals(key):
        return review(msg("The key's minutes are written as decimals of an hour."))
    return verdict


def _as_decimals(minutes: Fraction) -> Fraction:
    """Returns 1,30 for 1 h 30."""
    return minutes // 60 + minutes % 60 / 100


def _half_of_the_day(lexemes: Sequence[Lexeme]) -> tuple[str, list[Lexeme]]:
    """Returns the half of the day that the answer names, if it names just one, and its other lexemes."""
    cursor, halves, others = Cursor(lexemes), set(), []
    names = {"afternoon": words.AFTERNOON, "morning": words.MORNING, "am": words.AM, "evening": words.EVENING}
    while cursor.at < len(lexemes):
        if half := next((name for name, phrases in names.items() if cursor.take_phrase(phrases)), None):
            halves.add(half)
        else:
            others.append(cursor.advance())
    return halves.pop() if len(halves) == 1 else "", others


def _read_time(cursor: Cursor, expected: Expected) -> Quantity | None:
    """Reads a time of day. `midi` and `minuit` are put a day later, so that the half of the day is in no doubt."""
    if cursor.peek().text in words.NOON_AND_MIDNIGHT:
        hour = Fraction(24 + words.NOON_AND_MIDNIGHT[cursor.advance().text])
        return read_compound(cursor, Quantity(Number(hour), HOUR))
    return read_quantity(cursor, expected)


def _judge_time(quantity: Quantity, key: Fraction, half: str) -> Judgement:
    if quantity.unit != HOUR and not (quantity.is_bare and quantity.number.is_whole and half and quantity.value <= 12):
        digits = [form for k in _on_a_dial(key) for form in (_as_decimals(k), 100 * _as_decimals(k))]
        return _NO_SIGN if quantity.is_bare and quantity.value in digits else DIFFERS
    hour = quantity.value // 1 if quantity.lead is None else quantity.lead
    in_doubt = 1 <= hour <= 12
    minutes = (quantity.value + (_shift(hour, half) if in_doubt else 0)) * 60 % MINUTES_IN_A_DAY
    if quantity.number.places:
        return _NO_SIGN if minutes == key or quantity.value in map(_as_decimals, _on_a_dial(key)) else DIFFERS
    if minutes == key:
        return review(quantity.number.doubt) if quantity.number.doubt else MATCHES
    if in_doubt and (not half or (hour, half) == (12, "morning")) and minutes % 720 == key % 720:
        return review(msg("It is twelve hours off the key, and the half of the day is unclear."))
    return DIFFERS


def _shift(hour: Fraction | int, half: str) -> int:
    """Returns the hours to add for that half of the day. 12 h du soir is midnight, and 2 h de la nuit is morning."""
    if hour == 12:
        return 12 if half in ("morning", "am", "evening") else 0
    return 12 if half == "afternoon" or (half == "evening" and hour >= 4) else 0


def _on_a_dial(key: Fraction) -> set[Fraction]:
    """Returns the key, and the same time on a twelve-hour clock."""
    return {key, (key - 60) % 720 + 60}
