"""This module judges an answer whose key is one quantity.

That is a number, with or without a unit (M3 to M19), a time of day (M20 to M22) or a duration (M23, M24).
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from math import gcd

from jeux.core.french import decimal_places
from jeux.core.keys import MINUTES_IN_A_DAY
from jeux.core.messages import msg
from jeux.marking.grammar import vocabulary as words
from jeux.marking.grammar.lexer import Cursor, Lexeme, lex, one_typo_apart, respellings, with_digits_for_letters
from jeux.marking.grammar.quantities import Expected, Number, Quantity, read_compound, read_quantity
from jeux.marking.grammar.sentences import Sentence, Side, read_sentence, read_sides
from jeux.marking.grammar.vocabulary import CENT, HOUR, MINUTE, PERCENT
from jeux.marking.verdicts import DIFFERS, HEDGED, MATCHES, Judgement, kindest, review, right, wrong

UNREADABLE = review(msg("No answer of the expected kind can be read in it."))
MISSPELT = review(msg("A number seems misspelt, and may be the key."))

_AMONG_OTHERS = review(msg("The key is one of several numbers."))
_BUT_FOR_A_SPACE = review(msg("It is right but for a space."))
_IN_THE_WORKING = review(msg("The key is in the calculation, but is not its result."))
_NOT_REDUCED = wrong(msg("It equals the key, but is not in lowest terms."))
_ROUGHLY = re.compile(r"^[a-z] ?(?=[≈≃])|[~≈≃]|\b(?:environ|env\b\.?|a peu pres|approximativement)")
_MINUTES = Expected(MINUTE, frozenset(["minute", "heure"]))
_NO_SIGN = review(msg("These are the key's digits, with no “h” or “:”."))


def judge_number(folded: str, key: Fraction, expected: Expected) -> Judgement:
    """Judges a whole answer, which may be a sentence or a calculation."""

    def judge(lexemes: Sequence[Lexeme]) -> Judgement:
        # `deux cents` is 200 or two coins, and with money the pupil gets the benefit of the doubt.
        coins = expected.measures("money") and any(lexeme.text in ("cent", "cents") for lexeme in lexemes)
        readings = [replace(expected, cents=True), expected] if coins else [expected]
        return kindest(*(_judge_sentence(read_sentence(lexemes, each), key, each) for each in readings))

    if expected.within:  # a rounded answer is asked for, so saying that it is one is no hedge
        folded = _ROUGHLY.sub(" ", folded).strip()
    if folded.isdecimal():  # most answers are digits alone, and need no grammar
        verdict = _judge_quantity(Quantity(Number(Fraction(int(folded)))), key, expected)
    else:
        verdict = _doubting_typos(folded, judge)
    if verdict.is_wrong and (scale := _scale_of(expected)):  # 3 millions, with the unit “millions”
        return kindest(verdict, judge_number(folded, key * scale, Expected(within=expected.within * scale)))
    if verdict.is_wrong and expected.within and re.search(r"[√π]|pi\b|racine|sqrt", folded):
        return review(msg("It has a root or π, and may be the exact value."))
    if verdict.is_wrong and expected.nouns & words.MONTHS and re.search(rf"\b0?{key} ?[-/.] ?\d", folded):
        return review(msg("It may be the key, written as a date."))
    return verdict


def judge_time(folded: str, key: Fraction) -> Judgement:
    """Judges a time of day, whose `key` is in minutes since midnight."""

    def judge(lexemes: Sequence[Lexeme]) -> Judgement:
        half, others = _half_of_the_day(lexemes)
        sentence = read_sentence(others, _MINUTES, _read_time)
        verdict = _judge_among([_judge_as_time(quantity, key, half) for quantity in sentence.quantities], sentence)
        numbers = tuple(quantity.value for quantity in sentence.quantities if quantity.is_bare)
        lacks_its_sign = numbers in [(Fraction(k // 60), k % 60) for k in _on_a_dial(key)]
        return _NO_SIGN if verdict.is_wrong and lacks_its_sign else verdict

    return _doubting_typos(folded, judge)


def judge_duration(folded: str, key: Fraction) -> Judgement:
    """Judges a duration, whose `key` is in minutes."""

    def judge(lexemes: Sequence[Lexeme]) -> Judgement:
        sentence = read_sentence(lexemes, _MINUTES)
        return _judge_among([_judge_as_duration(quantity, key) for quantity in sentence.quantities], sentence)

    return _doubting_typos(folded, judge)


def _judge_quantity(quantity: Quantity, key: Fraction, expected: Expected) -> Judgement:
    """Judges one number with its unit or noun (M3 to M12)."""
    scale, number = _scale(quantity, expected), quantity.number
    target, margin = (key / scale, expected.within / scale) if scale and scale != 1 else (key, expected.within)
    fits = number.value == target or (margin and abs(number.value - target) <= margin)
    if fits and scale is None:
        return review(msg("The number is right, but the unit or noun is another."))
    if fits and expected.lowest_terms and (verdict := _judge_terms(number)):
        return verdict
    if fits and number.value != target:
        return review(number.doubt) if number.doubt else right(msg("It is near enough to the key."))
    if fits:
        converted = right(msg("It matches the key once converted."))
        return review(number.doubt) if number.doubt else MATCHES if scale == 1 else converted
    for value, reason in number.rivals:
        if abs(value - target) <= margin:
            return review(reason)
    if number.places and decimal_places(target) is None and number.value in _roundings(target, number.places):
        return review(msg("It is a rounded value of the key."))
    if _in_another_form(quantity, key, expected):
        return review(msg("It is the key in another form: in cents, as a share or as a percentage."))
    if number.value == key:
        return wrong(msg("The number is the key's, but in this unit it is another amount."))
    return DIFFERS


def _judge_terms(number: Number) -> Judgement | None:
    """Returns the verdict on a number that has the key's value, unless it is whole or in lowest terms."""
    if number.terms and gcd(*number.terms) > 1:
        return _NOT_REDUCED
    is_plain = number.terms[1] > 1 if number.terms else number.value.denominator == 1
    return None if is_plain else review(msg("It equals the key, but is not written as a fraction in lowest terms."))


def _judge_among(judgements: Sequence[Judgement], sentence: Sentence) -> Judgement:
    """Judges a sentence from the verdict on each of its quantities (M13 to M16)."""
    if not judgements:
        return UNREADABLE
    best = kindest(*judgements)
    if best.is_wrong:
        return best
    if sentence.hedged:
        return HEDGED
    only_articles = all(quantity.number.weak for quantity in sentence.quantities)
    return best if len(judgements) == 1 or only_articles else _AMONG_OTHERS


def _doubting_typos(folded: str, judge: Callable[[Sequence[Lexeme]], Judgement]) -> Judgement:
    """Judges the answer, and sends it to review if mending a typo would overturn the verdict (M19)."""
    lexemes = lex(folded)
    first = judge(lexemes)
    if first.is_right and not any(lexeme.kind == "digits" for lexeme in lexemes):
        return MISSPELT if any(judge(other).is_wrong for other in respellings(lexemes, by_sound_only=True)) else first
    if not first.is_wrong and first != UNREADABLE:
        return first
    if folded.isdecimal():  # digits alone can be read in no other way
        return first
    if any(judge(other).is_right for other in respellings(lexemes)):
        return MISSPELT
    tidied = {
        with_digits_for_letters(folded): MISSPELT,
        re.sub(r"(?<=\d) ?([.,]) ?(?=\d)", r"\1", folded): _BUT_FOR_A_SPACE,
        re.sub(r"[.,]\d+(?: \d+)+", lambda decimals: decimals[0].replace(" ", ""), folded): _BUT_FOR_A_SPACE,
        re.sub(r"(?<=\w) \w+ sur ", " sur ", folded): review(msg("It is right if read as a fraction.")),
    }
    return next((doubt for text, doubt in tidied.items() if text != folded and judge(lex(text)).is_right), first)


def _scale_of(expected: Expected) -> int | None:
    return next((size for noun in expected.nouns if (size := (words.SCALES | words.BUNDLES).get(noun))), None)


def _judge_sentence(sentence: Sentence, key: Fraction, expected: Expected) -> Judgement:
    judgements = [_judge_quantity(quantity, key, expected) for quantity in sentence.quantities]
    sides = read_sides(sentence) if len(sentence.items) > 1 else []
    if not sides or (len(sides) == 1 and sides[0].bare):
        return _judge_among(judgements, sentence)
    if any(side.value() is None for side in sides):
        verdict = _judge_among(judgements, sentence)
        return _IN_THE_WORKING if verdict.is_right and not sentence.quantities[0].number.weak else verdict
    verdict = _judge_calculation(sides, key, expected)
    if verdict.is_wrong:
        return verdict if kindest(*judgements).is_wrong else _IN_THE_WORKING
    return HEDGED if sentence.hedged else verdict


def _judge_calculation(sides: list[Side], key: Fraction, expected: Expected) -> Judgement:
    def converted(quantity: Quantity) -> Fraction:
        return quantity.value * (_scale(quantity, expected) or 1)

    results = [side.bare for side in (sides[-1], sides[0]) if side.bare]
    if not results:
        values = (sides[-1].value(), sides[-1].value(converted))
        unfinished = any(value is not None and abs(value - key) <= expected.within for value in values)
        return review(msg("The calculation gives the key, but is not finished.")) if unfinished else DIFFERS
    verdict = kindest(*(_judge_quantity(result, key, expected) for result in results))
    if expected.lowest_terms and _judge_quantity(results[0], key, expected) == _NOT_REDUCED:
        return _NOT_REDUCED  # 3/4 = 18/24 does not end on the key
    holds = len({side.value() for side in sides}) == 1 or len({side.value(converted) for side in sides}) == 1
    return verdict if holds or verdict.is_wrong else review(msg("The result is the key, but the equality is false."))


def _roundings(value: Fraction, places: int) -> tuple[Fraction, Fraction]:
    step = Fraction(1, 10**places)
    return int(value / step) * step, round(value / step) * step


def _in_another_form(quantity: Quantity, key: Fraction, expected: Expected) -> bool:
    """Returns whether it is the key in cents or as a share (M10, M12), or `1 h 30` for a key of 90 with no unit."""
    unit = quantity.unit
    if unit is None:
        in_cents = expected.measures("money") and expected.unit != CENT and key < 1 and quantity.value == 100 * key
        return in_cents or (expected.unit == PERCENT and 100 * quantity.value == key)
    if expected.unit is None and unit.minor and quantity.lead is not None:
        return quantity.value * unit.size / unit.minor == key
    return expected.unit is None and unit in (PERCENT, CENT) and quantity.value == 100 * key


def _scale(quantity: Quantity, expected: Expected) -> Fraction | None:
    """Returns what turns its number into the key's unit, or None if its unit or noun is foreign (M8, M9, M11)."""
    if quantity.unit and expected.unit:
        return quantity.unit.size / expected.unit.size if quantity.unit.converts_to(expected.unit) else None
    if quantity.is_bare or (not expected.nouns and quantity.unit != PERCENT):
        return Fraction(1)
    same = any(
        noun == other or (len(other) > 4 and noun[0] == other[0] and one_typo_apart(noun, other))
        for noun in quantity.nouns
        for other in expected.nouns
    )
    return Fraction(1) if same else None


# Times and durations


def _judge_as_duration(quantity: Quantity, key: Fraction) -> Judgement:
    if quantity.unit is None:
        fits = quantity.value in (key, key / 60, _as_decimals(key))
        return review(msg("The number may be the key, but it has no unit of time.")) if fits else DIFFERS
    verdict = _judge_quantity(quantity, key, _MINUTES)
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


def _judge_as_time(quantity: Quantity, key: Fraction, half: str) -> Judgement:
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
