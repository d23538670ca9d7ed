"""This module reads a number, in digits or words, with its unit or its noun (M3 to M12, M23).

quantity = [currency] number [ ["de"] unit { ["et"] number [unit] } | nouns ] [ ["et"] fraction ]
unit     = name [power] [ "par" name ]
number   = simple [ ("/" | "sur") simple | share | bundle ] [ ["et"] fraction ]
simple   = (digits | cardinal) { scale [simple] } [ "virgule" decimals ]
share    = demi | tiers | quart | dixième …

Each reader moves the cursor past what it reads, and returns None if that is not there.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from text_to_num import text2num

from jeux.core.messages import Message, msg
from jeux.marking.grammar import vocabulary as words
from jeux.marking.grammar.lexer import Cursor, fold_answer, lex, singular
from jeux.marking.grammar.vocabulary import CENT, HOUR, MINUTE, PERCENT, POWERS, UNITS, Phrases, Unit

_PER = Phrases("/, par, a l, a la")
_PERCENT = Phrases("pour cent, pour cents, pour 100")
_BEFORE_THE_HOUR = Phrases("moins le, moins un, moins")
_AS_DECIMALS = msg("It is right only if what follows the unit is read as decimals.")
_NOT_ON_A_CLOCK = msg("The minutes or seconds are 60 or more.")
_THOUSANDS = msg("It is right only if the comma or point marks thousands.")
_LACKS_A_SPACE = msg("It is right only if this is a mixed number that lacks its space.")
_RANK_OR_SHARE = msg("The word may be a rank or a fraction, and only one of the two is right.")
_LONGEST_CARDINAL = 30


@dataclass(frozen=True, slots=True)
class Number:
    """This is a number as a pupil wrote it. Its `rivals` are less likely readings, each with a reason to review.

    `places` counts the decimals as typed. A `weak` number is an `un` or `une`, which may be only an article.
    A number that is written as a fraction, or ends with one, has that fraction's two `terms`.
    """

    value: Fraction
    places: int = 0
    rivals: tuple[tuple[Fraction, Message], ...] = ()
    doubt: Message | None = None
    weak: bool = False
    terms: tuple[int, int] | None = None

    @property
    def is_whole(self) -> bool:
        return self.value.denominator == 1 and not self.places

    def negated(self) -> "Number":
        rivals = tuple((-value, reason) for value, reason in self.rivals)
        return replace(self, value=-self.value, rivals=rivals, weak=False)


@dataclass(frozen=True, slots=True)
class Quantity:
    """A quantity is a number with what it counts. 1 m 50 is held in its first unit, and its `lead` is the 1."""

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
    """This says what the key counts, which settles words with two meanings: `cents`, `pas`, the colon of 1:30.

    It also holds the riddle's own rule: a number may be right `within` a margin, or only in `lowest_terms`.
    """

    unit: Unit | None = None
    nouns: frozenset[str] = frozenset()
    cents: bool = False
    within: Fraction = Fraction(0)
    lowest_terms: bool = False

    @classmethod
    def of(cls, unit: str, within: Fraction = Fraction(0), lowest_terms: bool = False) -> "Expected":
        """Reads the unit that a riddle's author wrote."""
        cursor = Cursor(lex(fold_answer(unit)))
        nouns = frozenset(singular(word) for word in cursor.words if word not in words.ARTICLES)
        return cls(read_unit(cursor, cents=True), nouns, within=within, lowest_terms=lowest_terms)

    def measures(self, dimension: str) -> bool:
        return self.unit is not None and self.unit.dimension == dimension


def read_quantity(cursor: Cursor, expected: Expected) -> Quantity | None:
    """Reads a number, with the unit or the nouns that follow it."""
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
    if nouns and number.is_whole and cursor.peek().text == "et" and (part := _read_proper_fraction(cursor)):
        number = Number(number.value + part)
    return Quantity(number, None, nouns)


def read_number(cursor: Cursor, *, cents: bool = False) -> Number | None:
    """Reads a number alone. With `cents`, that word is a coin wherever it could end the number."""
    if cursor.at == len(cursor.words) - 1 and cursor.words[-1].isdecimal():  # most answers end so, and need no grammar
        return Number(Fraction(int(cursor.advance().text)))
    if cursor.take_any(words.NONE_AT_ALL):
        return Number(Fraction(0))
    if cursor.take_any(words.FIRST):
        return Number(Fraction(1), weak=True)
    number = _fraction(cursor, cents)
    if number and number.is_whole and cursor.style.spaces_join:
        start = cursor.at
        cursor.take("unite", "unites", "entier", "entiers")
        if part := _proper_fraction(cursor):
            return Number(number.value + part.value, terms=part.terms)
        cursor.at = start
    return number


def read_unit(cursor: Cursor, *, cents: bool = False) -> Unit | None:
    """Reads a unit, with its power or its `par heure`. With `cents`, that word is a coin."""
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


def read_compound(cursor: Cursor, first: Quantity) -> Quantity:
    """Reads what follows `1 m`, `12 €` or `deux heures`, and returns the whole."""
    unit, number = first.unit, first.number
    if unit is None or not number.is_whole:
        return first
    last: Unit | None = unit
    while last and (part := _part(cursor, last)):
        amount, last = part
        rivals = tuple((number.value + value / unit.size, reason) for value, reason in amount.rivals)
        number = Number(number.value + amount.value / unit.size, rivals=rivals, doubt=amount.doubt)
    return first if number is first.number else Quantity(number, unit, lead=first.value)


def _unit_name(cursor: Cursor) -> Unit | None:
    """Reads the name of a unit. The `l` of `l'autre` is no litre, and `sous zéro` is no money."""
    word = cursor.peek().text
    if "'" in cursor.peek(1).link or (word == "sous" and cursor.peek(1).text in (*words.ARTICLES, "zero")):
        return None
    unit = UNITS.get(word) or UNITS.get(singular(word))
    cursor.at += unit is not None
    return unit


def _part(cursor: Cursor, larger: Unit) -> tuple[Number, Unit | None] | None:
    """Reads one more part of a compound. Returns it in the dimension's own unit, with the unit that it names."""
    start = cursor.at
    if (share := _read_proper_fraction(cursor)) and not _unit_name(cursor):
        return Number(share * larger.size), None
    cursor.at = start
    if larger == HOUR and cursor.take_phrase(_BEFORE_THE_HOUR):
        share = _read_proper_fraction(cursor)
        if minutes := Number(share * 60) if share else _read_simple(cursor):
            cursor.take("min", "minute", "minutes")
            return minutes.negated(), None
    cursor.at = start
    joined = cursor.take("et", ",")
    digits = cursor.peek().text
    if number := _read_simple(cursor, cents=larger.dimension == "money"):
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
    """Returns the worth of the 50 of `1 m 50`. In `2 kg 5` the pupil may well mean 2,5 kg."""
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
    """Reads the rest of `14:05`, `1:30:00` or `1:30 h`."""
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
    lexeme, start = cursor.peek(), cursor.at
    if lexeme.kind != "word":
        return False
    cursor.at += lexeme.text in words.OPERATOR_WORDS
    is_number = read_number(cursor) is not None
    cursor.at = start
    if is_number or singular(lexeme.text) in expected:
        return not is_number
    phrases = (words.HEDGES, words.BELOW_ZERO)
    is_grammar = lexeme.text in words.FUNCTION_WORDS or lexeme.text in ("divise", "multiplie")
    return not (is_grammar or lexeme.text.endswith("ement") or any(p.length_at(cursor.words, start) for p in phrases))


def _read_proper_fraction(cursor: Cursor) -> Fraction | None:
    return part.value if (part := _proper_fraction(cursor)) else None


def _proper_fraction(cursor: Cursor) -> Number | None:
    """Reads the end of `1 1/2`, `un et demi` or `deux heures et quart`."""
    start = cursor.at
    cursor.take("et")
    part = _fraction(cursor, cents=False) if cursor.peek().link or cursor.peek(-1).kind == "word" else None
    if part and not part.places and 0 < part.value < 1:
        return part
    cursor.at = start
    return None


def _fraction(cursor: Cursor, cents: bool) -> Number | None:
    if lone := _lone_share(cursor):
        return _bundled(cursor, lone)
    digits = cursor.peek().text
    top = _read_simple(cursor, cents=cents)
    if top is None:
        return _bundled(cursor, Number(Fraction(1))) if singular(digits) in words.BUNDLES else None
    start = cursor.at
    if top.is_whole and cursor.take("/", "sur"):
        bottom = _read_simple(cursor)
        if bottom and bottom.is_whole and bottom.value:
            cursor.at += cursor.peek().link == "" and singular(cursor.peek().text) in words.ORDINAL_ENDINGS
            terms = (int(top.value), int(bottom.value))
            return Number(Fraction(*terms), rivals=_unspaced_readings(digits, bottom.value), terms=terms)
        cursor.at = start
    if top.is_whole and (share := _share(cursor)):
        return _bundled(cursor, Number(top.value / share, terms=(int(top.value), share)))
    cursor.at += cursor.peek().link == "" and cursor.peek().text in words.ORDINAL_ENDINGS
    return _bundled(cursor, top)


def _unspaced_readings(digits: str, bottom: Fraction) -> tuple[tuple[Fraction, Message], ...]:
    """Returns the mixed numbers that a fraction may be: 11/2 may be 1 1/2."""
    cuts = [(int(digits[:cut]), int(digits[cut:])) for cut in range(1, min(len(digits), 6)) if digits.isdecimal()]
    return tuple((whole + top / bottom, _LACKS_A_SPACE) for whole, top in cuts if 0 < top < bottom)


def _lone_share(cursor: Cursor) -> Number | None:
    """Reads `la moitié`, or a rank such as `le vingt-cinquième`."""
    if share := words.SHARES.get(singular(cursor.peek().text)):
        cursor.advance()
        return Number(Fraction(1, share), terms=(1, share))
    start, first = cursor.at, cursor.peek().text
    rank = _ordinal(cursor)
    last = cursor.peek(-1).text
    if rank is None or last.endswith("s") or (cursor.at > start + 1 and last in ("centieme", "millieme")):
        cursor.at = start
        return None
    top = _cardinal_value((_spelling(first),)) if cursor.at == start + 2 else 1
    bottom = _cardinal_value((_ordinal_stem(last),)) if cursor.at == start + 2 else rank
    return Number(Fraction(rank), rivals=((Fraction(top or 0, bottom or 1), _RANK_OR_SHARE),))


def _share(cursor: Cursor) -> int | None:
    share = words.SHARES.get(singular(cursor.peek().text))
    cursor.at += share is not None
    return share or _ordinal(cursor)


def _ordinal(cursor: Cursor) -> int | None:
    run = _number_words(cursor)
    stem = _ordinal_stem(cursor.peek(len(run)).text)
    if stem == "" and cursor.words[cursor.at + len(run) :][:2] == ["et", "unieme"]:
        run, stem = (*run, "et"), "un"
    rank = _cardinal_value((*run, stem)) if stem else None
    cursor.at += len(run) + 1 if rank else 0
    return rank


def _ordinal_stem(word: str) -> str:
    """Returns `cinq` for `cinquièmes`, and nothing for a word that is no ordinal."""
    stem = word.removesuffix("s").removesuffix("ieme") if word.endswith(("ieme", "iemes")) else "?"
    return next((each for each in (words.ORDINAL_STEMS.get(stem), stem, stem + "e") if each in words.CARDINALS), "")


def _bundled(cursor: Cursor, number: Number) -> Number:
    """Reads the rest of `trois douzaines` or `une douzaine et demie`."""
    size = words.BUNDLES.get(singular(cursor.peek().text))
    if size is None:
        return number
    cursor.advance()
    return Number((number.value + (_read_proper_fraction(cursor) or 0)) * size)


def _read_simple(cursor: Cursor, *, cents: bool = False) -> Number | None:
    number = _digits(cursor, cents) if cursor.peek().kind == "digits" else _cardinal(cursor, cents)
    start = cursor.at
    if number and number.is_whole and cursor.take("virgule", "point"):
        decimals = ""
        while (part := cursor.peek().text).isdecimal() or (spelt := _cardinal(cursor, cents)):
            decimals += cursor.advance().text if part.isdecimal() else str(spelt and spelt.value)
        if decimals:
            number = Number(number.value + Fraction(int(decimals), 10 ** len(decimals)), len(decimals))
            return _scaled(cursor, number, cents)
        cursor.at = start
    if number and (scale := words.SCALES.get(_spelling(cursor.peek(-1).text), 0)) >= 10**6:
        return replace(number, value=number.value + scale * (_read_proper_fraction(cursor) or 0))
    return number


def _digits(cursor: Cursor, cents: bool) -> Number:
    text = cursor.advance().text.replace(" ", "")
    marks = re.findall("[.,']", text)
    whole, _, decimals = text.rpartition(marks[-1]) if marks else (text, "", "")
    unmarked = Fraction(int(re.sub("[.,']", "", text)))
    if len(marks) > 1 or marks == ["'"]:
        places = len(decimals) if marks[-1] != marks[0] else 0
        return Number(unmarked / 10**places, places, doubt=None if marks[0] == "'" else _THOUSANDS)
    may_mark_thousands = len(decimals) == 3 and 0 < len(whole) <= 3 and whole[0] != "0"
    rivals = ((unmarked, _THOUSANDS),) if may_mark_thousands else ()
    return _scaled(cursor, Number(unmarked / 10 ** len(decimals), len(decimals), rivals), cents)


def _scaled(cursor: Cursor, number: Number, cents: bool) -> Number:
    """Reads the rest of `2 mille`, `1,5 million` or `2 millions 500 mille`."""
    scale = words.SCALES.get(_spelling(cursor.peek().text))
    if scale is None or (cents and scale == 100):
        return number
    cursor.advance()
    start, rest = cursor.at, _read_simple(cursor, cents=cents)
    if rest is None or rest.value >= scale:
        cursor.at, rest = start, Number(Fraction(0))
    return Number(number.value * scale + rest.value)


def _cardinal(cursor: Cursor, cents: bool) -> Number | None:
    """Reads the longest run of words that is one number."""
    if cursor.take_any(words.ZEROS):
        return Number(Fraction(0))
    run = _number_words(cursor)
    if cents and len(run) > 1 and run[-1] == "cent":
        run = run[:-1]
    for length in range(len(run), 0, -1):
        if value := _cardinal_value(run[:length]):
            cursor.at += length
            return Number(Fraction(value), weak=value == 1)
    return None


def _number_words(cursor: Cursor) -> tuple[str, ...]:
    """Returns the run of number words at the cursor, without moving. `et` counts only before `un` and `onze`."""
    run: list[str] = []
    while len(run) < _LONGEST_CARDINAL:
        word = _spelling(cursor.peek(len(run)).text)
        joins = run and word == "et" and _spelling(cursor.peek(len(run) + 1).text) in ("un", "onze")
        if word not in words.CARDINALS and not joins:
            break
        run.append(word)
    return tuple(run)


def _spelling(word: str) -> str:
    return words.SPELLINGS.get(word, word)


@lru_cache(maxsize=4096)
def _cardinal_value(run: tuple[str, ...]) -> int | None:
    try:
        return int(text2num(re.sub(r"(?<!quatre )\b(vingt|\w+nte) un\b", r"\1 et un", " ".join(run)), "fr"))
    except ValueError:
        return None
