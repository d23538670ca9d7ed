"""A number with its unit or its noun (M8 to M12, M23).

quantity = [currency] number [ ["de"] unit { ["et"] number [unit] } | nouns ] [ ["et"] fraction ]
unit     = name [power] [ "par" name ]
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction

from jeux.core.messages import msg
from jeux.marking.grammar import vocabulary as words
from jeux.marking.grammar.numbers import Number, read_number, read_proper_fraction, read_simple
from jeux.marking.grammar.tokens import Cursor, fold, singular, tokenize
from jeux.marking.grammar.units import CENT, HOUR, MINUTE, PERCENT, POWERS, UNITS, Unit
from jeux.marking.grammar.vocabulary import Phrases

_PER = Phrases("/, par, a l, a la")
_PERCENT = Phrases("pour cent, pour cents, pour 100")
_BEFORE_THE_HOUR = Phrases("moins le, moins un, moins")
_AS_DECIMALS = msg("It is right only if what follows the unit is read as decimals.")
_NOT_ON_A_CLOCK = msg("The minutes or seconds are 60 or more.")


@dataclass(frozen=True, slots=True)
class Quantity:
    """A compound such as 1 m 50 is held in its first unit. `lead` is then the number before that unit."""

    number: Number
    unit: Unit | None = None
    nouns: tuple[str, ...] = ()
    lead: Fraction | None = None

    @property
    def value(self) -> Fraction:
        return self.number.value

    @property
    def is_bare(self) -> bool:
        return self.unit is None and not self.nouns


@dataclass(frozen=True, slots=True)
class Expected:
    """What the key counts, which settles words with two meanings: `cents`, `pas`, the colon of 1:30."""

    unit: Unit | None = None
    nouns: frozenset[str] = frozenset()
    cents: bool = False

    @classmethod
    def of(cls, unit: str) -> "Expected":
        cursor = Cursor(tokenize(fold(unit)))
        nouns = frozenset(singular(word) for word in cursor.words if word not in words.ARTICLES)
        return cls(read_unit(cursor, cents=True), nouns)

    def measures(self, dimension: str) -> bool:
        return self.unit is not None and self.unit.dimension == dimension


def read_quantity(cursor: Cursor, expected: Expected) -> Quantity | None:
    start = cursor.at
    symbol = UNITS[cursor.advance().text] if cursor.peek().text in ("$", "€", "£") else None
    number = read_number(cursor, cents=expected.cents)
    if number is None:
        cursor.at = start
        return None
    if expected.measures("time") and (clock := _with_colons(cursor, number)):
        return clock
    start = cursor.at
    cursor.take("de", "d")
    if unit := read_unit(cursor, cents=expected.cents) or symbol:
        return read_compound(cursor, Quantity(number, unit))
    cursor.at = start
    nouns = _nouns(cursor, expected)
    if nouns and number.is_whole and cursor.peek().text == "et" and (part := read_proper_fraction(cursor)):
        number = Number(number.value + part)
    return Quantity(number, None, nouns)


def read_unit(cursor: Cursor, *, cents: bool = False) -> Unit | None:
    if cursor.take_phrase(_PERCENT):
        return PERCENT
    if cents and cursor.take("cent", "cents"):
        return CENT
    unit = _unit_name(cursor)
    if unit and unit.dimension == "degrees":
        cursor.take("c", "celsius")
    if unit is None or unit.dimension != "length":
        return unit
    start = cursor.at
    cursor.take("^")
    power = cursor.peek()
    if power.text in POWERS and (power.kind != "digits" or power.link == ""):
        exponent = POWERS[cursor.advance().text]
        return Unit("area" if exponent == 2 else "volume", unit.size**exponent)
    cursor.take_phrase(_PER)
    if (time := _unit_name(cursor)) and time.dimension == "time":
        return Unit("speed", unit.size / time.size)
    cursor.at = start
    return unit


def _unit_name(cursor: Cursor) -> Unit | None:
    """The `l` of `l'autre` is no litre, and `sous zéro` is no money."""
    word = cursor.peek().text
    if "'" in cursor.peek(1).link or (word == "sous" and cursor.peek(1).text in (*words.ARTICLES, "zero")):
        return None
    unit = UNITS.get(word) or UNITS.get(singular(word))
    cursor.at += unit is not None
    return unit


def read_compound(cursor: Cursor, first: Quantity) -> Quantity:
    """What follows `1 m`, `12 €` or `deux heures`."""
    unit, number = first.unit, first.number
    if unit is None or not number.is_whole:
        return first
    last: Unit | None = unit
    while last and (part := _part(cursor, last)):
        amount, last = part
        rivals = tuple((number.value + value / unit.size, reason) for value, reason in amount.rivals)
        number = Number(number.value + amount.value / unit.size, rivals=rivals, doubt=amount.doubt)
    return first if number is first.number else Quantity(number, unit, lead=first.value)


def _part(cursor: Cursor, larger: Unit) -> tuple[Number, Unit | None] | None:
    """One more part, in the dimension's own unit, with its unit if it names one."""
    start = cursor.at
    if (share := read_proper_fraction(cursor)) and not _unit_name(cursor):
        return Number(share * larger.size), None
    cursor.at = start
    if larger == HOUR and cursor.take_phrase(_BEFORE_THE_HOUR):
        share = read_proper_fraction(cursor)
        if minutes := Number(share * 60) if share else read_simple(cursor):
            cursor.take("min", "minute", "minutes")
            return minutes.negated(), None
    cursor.at = start
    joined = cursor.take("et", ",")
    digits = cursor.peek().text
    if number := read_simple(cursor, cents=larger.dimension == "money"):
        unit = read_unit(cursor, cents=larger.dimension == "money")
        unit = MINUTE if larger == HOUR and unit == UNITS["m"] else unit
        if unit and unit.converts_to(larger) and unit.size < larger.size:
            return Number(number.value * unit.size), unit
        may_be_minor = unit is None and number.is_whole and not (joined and larger.dimension not in ("time", "money"))
        if may_be_minor and (minor := _minor(number, digits, larger)) and not _is_noun(cursor):
            return minor, None
    cursor.at = start
    return None


def _minor(number: Number, digits: str, larger: Unit) -> Number | None:
    """The 50 of `1 m 50`. In `2 kg 5` the pupil may well mean 2,5 kg."""
    places = len(digits if digits.isdecimal() else str(number.value))
    as_decimals = number.value / 10**places * larger.size
    if larger.minor is None:
        return Number(as_decimals) if larger == UNITS["l"] else None
    value = number.value * larger.minor
    if larger.dimension == "time":
        return Number(value, doubt=_NOT_ON_A_CLOCK if value >= larger.size else None)
    if value >= larger.size:
        return Number(as_decimals, doubt=_AS_DECIMALS) if larger.dimension == "length" else None  # 1 m 500
    return Number(value, rivals=((as_decimals, _AS_DECIMALS),))


def _with_colons(cursor: Cursor, hours: Number) -> Quantity | None:
    """`14:05`, `1:30:00`, `1:30 h`."""
    parts: list[int] = []
    while hours.is_whole and len(parts) < 2 and cursor.peek().text == ":" and cursor.peek(1).text.isdecimal():
        cursor.advance()
        parts.append(int(cursor.advance().text))
    if not parts:
        return None
    cursor.take("h")
    value = hours.value + sum(Fraction(part, 60**rank) for rank, part in enumerate(parts, 1))
    number = Number(value, doubt=_NOT_ON_A_CLOCK if max(parts) >= 60 else None)
    if len(parts) == 1:
        number = replace(number, rivals=((value / 60, msg("It is right only as minutes and seconds.")),))
    return Quantity(number, HOUR, lead=hours.value)


def _nouns(cursor: Cursor, expected: Expected) -> tuple[str, ...]:
    nouns: list[str] = []
    while len(nouns) < 3 and _is_noun(cursor, expected.nouns):
        nouns.append(singular(cursor.advance().text))
    return tuple(nouns)


def _is_noun(cursor: Cursor, expected: Collection[str] = ()) -> bool:
    token, start = cursor.peek(), cursor.at
    if token.kind != "word":
        return False
    cursor.at += token.text in words.OPERATOR_WORDS
    is_number = read_number(cursor) is not None
    cursor.at = start
    if is_number or singular(token.text) in expected:
        return not is_number
    phrases = (words.HEDGES, words.BELOW_ZERO)
    is_grammar = token.text in words.FUNCTION_WORDS or token.text in ("divise", "multiplie")
    return not (is_grammar or token.text.endswith("ement") or any(p.length_at(cursor.words, start) for p in phrases))
