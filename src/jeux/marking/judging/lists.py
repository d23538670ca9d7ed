"""This module judges an answer whose key is a list or a set (M29 to M33)."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from jeux.core.keys import Answer, Kind
from jeux.core.messages import msg
from jeux.marking.grammar import vocabulary as words
from jeux.marking.grammar.lexer import (
    Cursor,
    DigitStyle,
    Lexeme,
    fold_answer,
    is_article,
    lex,
    one_typo_apart,
    respellings,
)
from jeux.marking.grammar.quantities import Expected, Quantity, read_number, read_unit
from jeux.marking.judging.numbers import MISSPELT, UNREADABLE
from jeux.marking.judging.text import ONE_TYPO, core_words, is_hedged, is_meaningful, joined
from jeux.marking.verdicts import HEDGED, MATCHES, Judgement, kindest, review, wrong

_Value = Fraction | str

_LONGEST_ITEM = 8
_BEFORE_A_MINUS = words.SEPARATORS | {"ou", *"([{=«“"}
_OTHER_ITEMS = wrong(msg("An item is missing, extra or different."))


@dataclass(frozen=True)
class _Key:
    values: list[_Value]
    ordered: bool
    expected: Expected
    lexemes: list[Lexeme]

    def matches(self, values: Sequence[_Value]) -> bool:
        return list(values) == self.values if self.ordered else Counter(values) == Counter(self.values)

    @property
    def words(self) -> set[str]:
        return {value for value in self.values if isinstance(value, str)}


def judge_list(folded: str, answer: Answer) -> Judgement:
    """Judges the items of an answer. Their order counts for a list, and not for a set."""
    items = [
        item.value if isinstance(item.value, Fraction) else core_words(lex(fold_answer(item.value)))
        for item in answer.items
    ]
    values = [item if isinstance(item, Fraction) else joined(item) for item in items]
    lexemes = [lexeme for item in items if isinstance(item, list) for lexeme in item]
    key = _Key(values, answer.kind is Kind.LIST, Expected.of(answer.unit), lexemes)
    decimal_comma = any(isinstance(value, Fraction) and value.denominator > 1 for value in values)
    # A space may separate two numbers or hold one together (1 500, 1 1/2), so both are tried.
    verdict = kindest(*(_judge(folded, key, DigitStyle(decimal_comma, spaces)) for spaces in (False, True)))
    for text, comma in ((folded, not decimal_comma), (re.sub("[./]", ";", folded), decimal_comma)):
        if verdict.is_wrong and _judge(text, key, DigitStyle(comma, spaces_join=False)).is_right:
            return review(msg("It is right only if its commas, points or slashes are read another way."))
    if verdict.is_wrong and "- " in folded:
        for text in _with_dashes_read_otherwise(folded):
            if _judge(text, key, DigitStyle(decimal_comma, spaces_join=False)).is_right:
                return review(msg("It is right only if a dash is read another way: as a minus sign, or as none."))
    return verdict


def _with_dashes_read_otherwise(folded: str) -> Iterator[str]:
    """Yields `3 - 5` with a minus, `réponse - 3, 5` without one, and `- 3 - 5` as a list with bullets."""
    yield re.sub(r"(?<=\d) - (?=\d)", " -", folded)
    if opening := re.match(r"[^\d-]*[a-z] - ", folded):
        yield folded[opening.end() :]
    if re.fullmatch(r"(?:- [^-,;]+){2,}", folded):
        yield folded.removeprefix("- ")


def _judge(folded: str, key: _Key, style: DigitStyle) -> Judgement:
    lexemes = lex(folded, style)
    values, foreign = _read_items(lexemes, key, style)
    if key.matches(values):
        if is_hedged(lexemes, key.lexemes):
            return HEDGED
        if any(
            a.kind == b.kind == "digits" and t.text in words.BETWEEN_TWO_NUMBERS
            for a, t, b in zip(lexemes, lexemes[1:], lexemes[2:], strict=False)
        ):
            return review(msg("The key's numbers are there, in a calculation or a range."))
        return review(msg("The number is right, but the unit or noun is another.")) if foreign else MATCHES
    if any(key.matches(_read_items(other, key, style)[0]) for other in respellings(lexemes)):
        return MISSPELT
    if any(key.matches(other) for other in _with_one_typo_mended(values, key)):
        return ONE_TYPO
    if _run_together(values, key):
        return review(msg("The key's items are there, run together."))
    in_a_sentence = any(value in words.FUNCTION_WORDS - words.ARTICLES - key.words for value in values)
    is_numbered = [value for value in values if value not in key.words] == list(range(1, len(key.values) + 1))
    if key.words and (in_a_sentence or is_numbered) and key.matches([v for v in values if v in key.values]):
        return review(msg("The key is there, with other words."))
    if Counter(values) == Counter(key.values):
        return wrong(msg("The items are right, but in another order."))
    return _OTHER_ITEMS if values else UNREADABLE


def _read_items(lexemes: Sequence[Lexeme], key: _Key, style: DigitStyle) -> tuple[list[_Value], bool]:
    """Returns the items, and whether one has a unit that is not the key's. Among numbers, words are passed over."""
    cursor, foreign = Cursor(lexemes, style), False
    values: list[_Value] = []
    while cursor.at < len(lexemes):
        if cursor.take_phrase(words.FRAME_STARTS):
            continue
        if word := _key_word(cursor, key):
            values.append(word)
        elif quantity := _number(cursor, key, is_first=not values):
            unit, own = quantity.unit, key.expected.unit
            converts = unit and own and unit.converts_to(own)
            foreign |= bool(unit and key.expected.nouns and not converts)
            values.append(quantity.value * (unit.size / own.size if unit and own and converts else 1))
        elif not cursor.take_phrase(words.HEDGES):
            values += [cursor.peek().text] if key.words and _is_an_item(lexemes, cursor.at) else []
            cursor.advance()
    return values, foreign


def _key_word(cursor: Cursor, key: _Key) -> str | None:
    """Reads one of the key's items, which may take several words."""
    for length in range(min(_LONGEST_ITEM, len(cursor.lexemes) - cursor.at), 0, -1) if key.words else ():
        span = cursor.lexemes[cursor.at : cursor.at + length]
        text = joined([lexeme for at, lexeme in enumerate(span) if at in (0, length - 1) or not is_article(span, at)])
        if text in key.words and "'" not in cursor.peek(length).link:
            cursor.at += length
            return text
    return None


def _number(cursor: Cursor, key: _Key, *, is_first: bool) -> Quantity | None:
    """Reads a number with its sign and its unit.

    A dash is a minus at the start and after a separator. After a mere space, it must touch its number (M29).
    """
    start, sign, before = cursor.at, cursor.peek(), cursor.peek(-1)
    touches = sign.link == " " and cursor.peek(1).link == ""
    is_minus = sign.text == "-" and (is_first or touches or before.text in _BEFORE_A_MINUS)
    negative = (is_minus or sign.text == "moins") and cursor.take("-", "moins")
    number = read_number(cursor)
    is_article = number and number.weak and key.words and cursor.peek().kind == "word"
    if number is None or (is_article and cursor.peek().text not in words.SEPARATORS):
        cursor.at = start
        return None
    quantity = Quantity(number.negated() if negative else number)
    return quantity if key.words else replace(quantity, unit=read_unit(cursor))


def _is_an_item(lexemes: Sequence[Lexeme], at: int) -> bool:
    return is_meaningful(lexemes[at]) and not is_article(lexemes, at) and lexemes[at].text not in words.SEPARATORS


def _with_one_typo_mended(values: list[_Value], key: _Key) -> Iterator[list[_Value]]:
    for rank, value in enumerate(values):
        for length in (1, 2):
            span = values[rank : rank + length]
            typed = "".join(part for part in span if isinstance(part, str)) if isinstance(value, str) else ""
            meant = (word for word in key.words if len(word) > 1 and typed and one_typo_apart(typed, word))
            yield from ([*values[:rank], word, *values[rank + length :]] for word in meant)


def _run_together(values: list[_Value], key: _Key) -> bool:
    """Returns whether the items lack their separators, as in `ACB` for A, C, B, or `246` for 2, 4, 6."""
    if not 0 < len(values) < len(key.values):
        return False
    rest, items = "".join(map(str, values)), list(map(str, key.values))
    while item := max(
        (item for item in (items[:1] if key.ordered else items) if rest.startswith(item)), key=len, default=""
    ):
        rest = rest.removeprefix(item)
        items.remove(item)
    return not rest and not items
