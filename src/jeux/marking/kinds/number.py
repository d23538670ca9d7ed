"""This module judges an answer whose key is a number, with or without a unit (M3 to M19)."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from jeux.core.french import decimal_places
from jeux.core.messages import msg
from jeux.marking.grammar import vocabulary as words
from jeux.marking.grammar.lexer import Lexeme, lex
from jeux.marking.grammar.quantities import Expected, Number, Quantity
from jeux.marking.grammar.sentences import Sentence, Side, read_sentence, read_sides
from jeux.marking.grammar.typos import one_typo_apart, respellings, with_digits_for_letters
from jeux.marking.grammar.vocabulary import CENT, PERCENT
from jeux.marking.verdicts import DIFFERS, HEDGED, MATCHES, Judgement, kindest, review, right, wrong

UNREADABLE = review(msg("No answer of the expected kind can be read in it."))
MISSPELT = review(msg("A number seems misspelt, and may be the key."))

_AMONG_OTHERS = review(msg("The key is one of several numbers."))
_BUT_FOR_A_SPACE = review(msg("It is right but for a space."))
_IN_THE_WORKING = review(msg("The key is in the calculation, but is not its result."))


def judge_number(folded: str, key: Fraction, expected: Expected) -> Judgement:
    """Judges a whole answer, which may be a sentence or a calculation."""

    def judge(lexemes: Sequence[Lexeme]) -> Judgement:
        # `deux cents` is 200 or two coins, and with money the pupil gets the benefit of the doubt.
        coins = expected.measures("money") and any(lexeme.text in ("cent", "cents") for lexeme in lexemes)
        readings = [replace(expected, cents=True), expected] if coins else [expected]
        return kindest(*(_judge_sentence(read_sentence(lexemes, each), key, each) for each in readings))

    if folded.isdecimal():  # most answers are digits alone, and need no grammar
        verdict = judge_quantity(Quantity(Number(Fraction(int(folded)))), key, expected)
    else:
        verdict = doubting_typos(folded, judge)
    if verdict.is_wrong and (scale := _scale_of(expected)):  # 3 millions, with the unit “millions”
        return kindest(verdict, judge_number(folded, key * scale, Expected()))
    if verdict.is_wrong and expected.nouns & words.MONTHS and re.search(rf"\b0?{key} ?[-/.] ?\d", folded):
        return review(msg("It may be the key, written as a date."))
    return verdict


def judge_quantity(quantity: Quantity, key: Fraction, expected: Expected) -> Judgement:
    """Judges one number with its unit or noun (M3 to M12)."""
    scale, number = _scale(quantity, expected), quantity.number
    target = key / (scale or 1)
    if number.value == target and scale is None:
        return review(msg("The number is right, but the unit or noun is another."))
    if number.value == target:
        converted = right(msg("It matches the key once converted."))
        return review(number.doubt) if number.doubt else MATCHES if scale == 1 else converted
    for value, reason in number.rivals:
        if value == target:
            return review(reason)
    if number.places and decimal_places(target) is None and number.value in _roundings(target, number.places):
        return review(msg("It is a rounded value of the key."))
    if _in_another_form(quantity, key, expected):
        return review(msg("It is the key in another form: in cents, as a share or as a percentage."))
    return (
        wrong(msg("The number is the key's, but in this unit it is another amount."))
        if number.value == key
        else DIFFERS
    )


def judge_among(judgements: Sequence[Judgement], sentence: Sentence) -> Judgement:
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


def doubting_typos(folded: str, judge: Callable[[Sequence[Lexeme]], Judgement]) -> Judgement:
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
    judgements = [judge_quantity(quantity, key, expected) for quantity in sentence.quantities]
    sides = read_sides(sentence) if len(sentence.items) > 1 else []
    if not sides or (len(sides) == 1 and sides[0].bare):
        return judge_among(judgements, sentence)
    if any(side.value() is None for side in sides):
        verdict = judge_among(judgements, sentence)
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
        unfinished = key in (sides[-1].value(), sides[-1].value(converted))
        return review(msg("The calculation gives the key, but is not finished.")) if unfinished else DIFFERS
    verdict = kindest(*(judge_quantity(result, key, expected) for result in results))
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
