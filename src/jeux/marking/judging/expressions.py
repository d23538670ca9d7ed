"""This module judges an answer whose key is an expression: first its value, whatever the letters, then its form."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from jeux.core import french
from jeux.core.formulas import Formula, TooLargeFormulaError, UnreadableError, is_reduced, readings, shape, without_name
from jeux.core.keys import Answer, formula_of, read_number
from jeux.core.messages import msg
from jeux.marking.verdicts import DIFFERS, MATCHES, Judgement, review, right
from jeux.proof.identities import approximately, are_equal

_UNREADABLE = review(msg("It is a formula that cannot be read."))
_TWO_WAYS = review(msg("It can be read in two ways, and one of them is the key."))

_FRAME = re.compile(
    r"""[\s"«“]*(?:(?:(?:la|ma) )?r[ée]p(?:onse)?\b(?: est)?\.?\s*:?|r\s*[.:]|c['’]?est\b|[^\W\d]{4,}\s*[=:]|=)?\s*""",
    re.IGNORECASE,
)
_ASKS_FOR_A_FORM = re.compile(
    r"\b(?:developp|factoris|redui|simplifi|distribu|ordonne|forme|parenthese|facteur|en evidence|denominateur"
    r"|(?:un|une) (?:seule? )?(?:produit|somme|puissance|fraction))"
)
_MATHS = re.compile(
    r"(?:[-−–+×*·÷/^√()\[\]0-9⁰¹²³⁴-⁹ⁿ]|[^\S\n]|(?<=\d),(?=\d)"
    r"|(?<!\w)[a-zA-Zπ]{1,3}(?![^\W\d²³]|’)|(?<=[\d²³])[a-zπ]{1,3})+"
)
_TIMES = re.compile(r"(?<=[\w)])(?: +[xX] +(?=[\w(√])|[xX](?=[\d(]))|(?<=\d)[xX](?=[a-zA-Z])|(?<=[^\W\d])\.(?=\w)")
_MOST_SIDES = 4
_MOST_SHOWN = 12


def judge_expression(typed: str, key: Answer) -> Judgement:
    """Judges an answer as it was typed, since its capitals and its raised digits count."""
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    text = text[frame.end() if (frame := _FRAME.match(text)) else 0 :].rstrip(' .!"»”')
    if key.unit:
        spellings = {key.unit, key.unit_of_one or key.unit, unicodedata.normalize("NFKC", key.unit)}
        text = re.sub(rf"(?<![^\W\d]{{2}})\s*(?:{'|'.join(map(re.escape, spellings))})$", "", text)
    sides = re.sub(r"\s*=\s*[A-Zy]$", "", without_name(text)).split("=")
    if len(sides) > _MOST_SIDES:
        return _UNREADABLE
    *working, result = (_judge_side(side.strip(), key) for side in sides)
    has_other_letters = set(re.findall("[a-z]", "".join(sides).lower())) - set(without_name(key.written).lower())
    if all(each.is_wrong for each in (*working, result)) and not (working and has_other_letters):  # 2y = 3x + 4
        return result
    if not result.is_wrong and all(_has_the_value(side, key) for side in sides[:-1]):
        return result
    return review(msg("It is an equation, or a calculation with a step that is not the key."))


def _has_the_value(text: str, key: Answer) -> bool:
    with suppress(UnreadableError):
        return all(are_equal(each, _key(key)) for each in _meanings(text, key)[0])
    return False


def _judge_side(text: str, key: Answer) -> Judgement:
    try:
        likely, others = _meanings(text, key)
    except TooLargeFormulaError:
        return review(msg("The expression is too long, or its powers are too large, to be compared."))
    except UnreadableError:
        return _UNREADABLE
    expected = _key(key)
    if not likely[0].letters <= expected.letters:
        return _with_other_letters(likely, expected)
    equal = [are_equal(each, expected) for each in likely]
    if all(equal):
        return _judge_form(likely[0], key)
    if any(equal) or any(are_equal(each, expected) for each in others):
        return _TWO_WAYS
    if None in equal:
        return review(msg("The program cannot tell whether the two expressions are equal."))
    return review(msg("It is a rounded value of the key.")) if _is_rounded(text, expected) else DIFFERS


def _meanings(text: str, key: Answer) -> tuple[list[Formula], list[Formula]]:
    """Returns the likely readings, then those in which an x is a × sign or a capital is a small letter."""
    letters = _key(key).letters
    if not letters & {"x", "X"} and (not letters or set(text.lower()) & set("".join(letters).lower())):
        text = _TIMES.sub("×", text)
    text = text.translate({ord(each.swapcase()): each for each in letters if each.swapcase() not in letters})
    others: list[Formula] = []
    for other in (_TIMES.sub("×", text), text.swapcase()):
        with suppress(UnreadableError):
            others += readings(other) if other != text else []
    try:
        return readings(text), others
    except TooLargeFormulaError:
        raise
    except UnreadableError:  # 2x + 2 x 3 has only one meaning
        return readings(re.sub(r"(?<=[\d)]) [xX] (?=\d)", "×", text)), []


def _with_other_letters(likely: list[Formula], expected: Formula) -> Judgement:
    """Judges `4n + 6` for `4x + 6`. More letters than that may be words or a unit."""
    typed = likely[0].letters
    if len(typed) == len(expected.letters) == 1 and likely[0].parts:
        renamed = (_renamed(each, min(typed), min(expected.letters)) for each in likely)
        if all(are_equal(each, expected) is False for each in renamed):
            return DIFFERS
    return review(msg("It has words, or letters that the key does not have."))


def _renamed(formula: Formula, old: str, new: str) -> Formula:
    parts = tuple(_renamed(part, old, new) for part in formula.parts)
    return formula._replace(parts=parts, letter=new if formula.letter == old else formula.letter)


def _judge_form(formula: Formula, key: Answer) -> Judgement:
    """Judges an answer that has the key's value. Another form is right unless the riddle may be about the form."""
    if shape(formula) == shape(_key(key)):
        return MATCHES
    shown = _shown_equals(key)
    if shape(formula) in shown:
        return review(msg("It equals the key, but it is the question's own expression."))
    if shown or _ASKS_FOR_A_FORM.search(french.unaccented(key.question)):
        return review(msg("It equals the key, in a form that may not be the one asked for."))
    if not is_reduced(formula):
        return review(msg("The calculation gives the key, but is not finished."))
    return right(msg("It equals the key, in another form."))


@lru_cache(maxsize=256)
def _shown_equals(key: Answer) -> list[object]:
    """Returns the shapes of the question's expressions that equal the key, and so ask to be rewritten."""
    expected = _key(key)
    shown = [each for each in _expressions_in(key.question) if each.parts and each.letters >= expected.letters]
    return [shape(each) for each in shown[:_MOST_SHOWN] if are_equal(each, expected)]


def _expressions_in(question: str) -> Iterator[Formula]:
    """Yields the expressions of a sentence, with and without the short words that stand at their ends."""
    for found in _MATHS.finditer(question):
        inner = re.sub(r"^(?:[a-zA-Z]{1,3}\s+)+(?=[\w(√])|(?<=[\w)])(?:\s+[a-zA-Z]{1,3})+$", "", found[0].strip())
        for text in dict.fromkeys((inner, *re.split(r"\s(?:et|ou|de|en|par|est|si)\s", inner))):
            with suppress(UnreadableError):
                yield from readings(text)


def _is_rounded(text: str, expected: Formula) -> bool:
    """Tells whether the answer is `3,46` for `2√3` (M6)."""
    number = read_number(text)
    if expected.letters or not number or (exact := approximately(expected)) is None:
        return False
    places = len(number.written.partition(",")[2])
    return places > 0 and abs(Fraction(number.value) - exact) < Fraction(1, 10**places)


_key = lru_cache(maxsize=256)(formula_of)
