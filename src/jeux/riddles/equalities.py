"""A hint or an explanation may state an equality that is false. This module finds those.

An equality is judged only when each side is plain arithmetic that stands clear of the words around it, and it is false
only when every way of reading it is. Algebra, `la moitié de 12 = 6` and `2 poules + 1 chat = 8 pattes` are left alone.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise, product
from math import factorial, floor, isqrt

from jeux.core import french
from jeux.core.problems import FaultError
from jeux.proof import calculate
from jeux.riddles.written_maths import (
    DEGREE,
    HOUR,
    MINUTE,
    OPERATIONS,
    PERCENT,
    SECOND,
    UNITS,
    MathsLexeme,
    WrittenUnit,
    changes_a_number,
    split_maths,
)

_LONGEST_SIDE = 200  # lexemes
_MOST_COLONS = 3
_MOST_COMMAS = 24
_AROUND = 200  # characters that are read on each side of an equality
_OPERATORS = ("+", "-", "*", "/", "^", ":")
_NOTHING = MathsLexeme("other", "", 0, 0)
_ROOT, _IRRATIONAL_ROOT = "√", "√…"
"""A number that stands for a whole square root has one of these as its text."""
_ROOT_PRECISION = 10**20


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


_LEADING_IN = _words("a alors bien calcule car comme donc ecrit et fait mais or puis puisque que soit trouve")
"""After these, even a lone or a negative number starts an equality."""
_BEFORE_A_PLAIN_DE = _words("alors bien calcul donc est etait resultat sera sont total")
_OF = _words("de d’ des du")
_LINKS = _words("a et par pour sur ou contre avec")
_IN_WORDS = {"fois": "*", "plus": "+", "moins": "-"}
_LABELS = _words("case colonne etape figure jour ligne niveau numero rang rangee terme")
_USUAL_GROUPS = (7, 12, 24, 30, 52, 60, 100, 360, 365)
_SMALLER_UNITS = {"km": "m", "m": "cm", "cm": "mm", "kg": "g", "t": "kg", "l": "ml cl", "€": "¢"}

_SAID_TO_BE_WRONG = re.compile(
    r"\b(?:faux|fausses?|erreurs?|errone|tromp|impossible|absurde|contradi|incorrect|inexact|piege|a tort"
    r"|modulo|retien[st]|en base|binaire"
    r"|pas (?:vrai|juste|bon|possible|correct|exact)|ne (?:marche|convient|va|fonctionne) pas)"
)
_SUPPOSED = re.compile(r"\b(?:si|environ|non|pas|jamais|lieu de|\w{2,}rai(?:s|t|ent)(?: alors| donc| que)?)[ «]*$")
_REMAINDER = re.compile(
    r"[^\w.!?]*(?P<loose>(?:et |avec |mais )?(?:il (?:\w+ )?|un )|et )?(?:reste(?: de)?|r)[ :=]*"
    r"(?P<rest>\d+(?: \d{3})*)(?![,/]\d|\d)(?P<more> ?[\w+−×÷-])?"
)
_IN_WHOLE_NUMBERS = re.compile(r"\b(?:rest|plein|complet|entier|arrondi|environ|quotient|pres\b|en trop)")
_BETWEEN_EQUALS = re.compile(r"(?<==)(?:[\d,()+−–×*·÷/:^²³√-]|[^\S\n]|x(?=\s?\d))+(?==)")
_BEFORE_A_CALCULATION = re.compile(r"(?<=\d),(?=\d[\d,\s]*[+−–×x*·÷/:^²³-])")
_TO_SCALE = re.compile(r"\b(?:echelle|carte|plan|maquette|dessin|schema|represent)")


@dataclass(frozen=True)
class _Side:
    """A side is what stands on one side of an equals sign, with the nouns that its numbers count."""

    lexemes: tuple[MathsLexeme, ...]

    @cached_property
    def numbers(self) -> list[MathsLexeme]:
        return [lexeme for lexeme in self.lexemes if lexeme.kind == "number"]

    @cached_property
    def units(self) -> set[WrittenUnit]:
        return {number.unit for number in self.numbers if number.unit}

    @cached_property
    def nouns(self) -> set[str]:
        return {_singular(lexeme) for lexeme in self.lexemes if lexeme.kind == "word"}

    @cached_property
    def terms(self) -> list["_Side"]:
        """Returns what is added or taken away, outside any brackets."""
        cuts, depth = [-1], 0
        for at, lexeme in enumerate(self.lexemes):
            depth += (lexeme.text == "(") - (lexeme.text == ")")
            if lexeme.text in ("+", "-") and not depth and at and self.lexemes[at - 1].text not in _OPERATORS:
                cuts.append(at)
        return [_Side(self.lexemes[start + 1 : end]) for start, end in pairwise([*cuts, len(self.lexemes)])]

    @property
    def is_one_number(self) -> bool:
        return len(self.numbers) == 1 and not any(lexeme.text.startswith(("^", _ROOT)) for lexeme in self.lexemes)

    @property
    def has_roots(self) -> bool:
        return any(number.text.startswith(_ROOT) for number in self.numbers)

    @property
    def is_irrational(self) -> bool:
        return any(number.text == _IRRATIONAL_ROOT for number in self.numbers)

    @property
    def is_bare(self) -> bool:
        """Tells whether it holds no calculation, not even a fraction."""
        return self.is_one_number and not self.has_shares and not re.search(r"/\d", self.numbers[0].text)

    @property
    def has_shares(self) -> bool:
        return any(map(_is_a_share, self.numbers))

    @property
    def divides(self) -> bool:
        return any("/" in lexeme.text or lexeme.text == ":" for lexeme in self.lexemes)

    def value(self, scale: dict[str, Fraction]) -> Fraction:
        """Returns the value in the units whose sizes are in `scale`, by measure. Raises `FaultError` if it has none."""
        parts = []
        for lexeme in self.lexemes:
            if lexeme.kind == "number":
                unit = lexeme.unit
                parts.append(f"({lexeme.value * ((unit.size / scale[unit.measure]) ** unit.power if unit else 1)})")
            elif lexeme.kind == "sign":
                parts.append(lexeme.text.replace(":", "/"))
        return Fraction(calculate(" ".join(parts), {}))


def false_equalities(text: str, riddle: str = "") -> list[str]:
    """Returns the false equalities of a printed text, as they are written. `riddle` is the question that it is about.

    What the question itself gets wrong may be quoted. If it has several such, its signs have a meaning of their own.
    """
    if "=" not in text or not (found := _with_fewest_faults(text, riddle)):
        return []
    quoted = _with_fewest_faults(riddle, "")
    return [] if len(quoted) > 1 else [each for each in found if each not in quoted]


def doubtful_comma(text: str, equality: str) -> str | None:
    """Returns a number of this false equality whose comma may as well part two calculations, or None."""
    start = text.find(equality)
    for at in (at for commas in _doubtful_commas(text) for at in commas if start - 1 <= at <= start + len(equality)):
        return next(found[0] for found in re.finditer(r"\d+(?:,\d+)+", text) if found.end() > at)
    return None


def _doubtful_commas(text: str) -> Iterator[list[int]]:
    """Yields, for what stands between two equals signs, the commas that may end a result: `3+4=7,7+2=9`."""
    for between in _BETWEEN_EQUALS.finditer(text):
        yield [found.start() for found in _BEFORE_A_CALCULATION.finditer(text, *between.span())]


def _with_fewest_faults(text: str, riddle: str) -> list[str]:
    """Returns the false equalities that are left once each comma is read as a decimal point or as a separator."""
    found, read, tries = _Passage(text, riddle).false_equalities(), text, _MOST_COMMAS
    for commas in _doubtful_commas(text):
        for parted in [f"{read[:at]};{read[at + 1 :]}" for at in commas[:tries]]:
            tries -= 1
            if found and len(fewer := _Passage(parted, riddle).false_equalities()) < len(found):
                found, read = fewer, parted
    return found


class _Passage:
    def __init__(self, text: str, riddle: str) -> None:
        self.text, self.riddle = text, riddle

    def false_equalities(self) -> list[str]:
        usual = self._judged(_with_operators(_with_roots(split_maths(self.text))))
        if not any(usual.values()):
            return []
        other = self._judged(_with_operators(_with_roots(split_maths(self.text, clocks=True, thousands=True))))
        return [written for at, written in usual.items() if written and other.get(at)]

    def _judged(self, lexemes: list[MathsLexeme]) -> dict[int, str | None]:
        """Returns, for the place of each equals sign, the equality if it is false."""
        return {lexeme.start: self._if_false(lexemes, at) for at, lexeme in enumerate(lexemes) if lexeme.text == "="}

    def _if_false(self, lexemes: list[MathsLexeme], at: int) -> str | None:
        """Returns the equality at this sign if it is false, whether each colon in it divides or punctuates."""
        lefts, rights = list(_left_sides(lexemes, at)), list(_right_sides(lexemes, at))
        written = None
        for left, right in product(lefts, rights):
            if left is None or right is None:
                return None
            first = at - len(left.lexemes)
            is_chained = first > 0 and lexemes[first - 1].text == "="
            if left.is_bare and right.is_bare and not self._compares(left, right, is_chained):
                if left.units or left.nouns:
                    return None
                continue
            start, end = left.lexemes[0].start, right.lexemes[-1].end
            if self._is_not_claimed(start, end) or not self._is_false(left, right):
                return None
            remainder = _REMAINDER.match(self._after(right.numbers[-1].end))
            written = written or self.text[start : right.numbers[-1].end] + (
                f", reste {remainder['rest']}" if remainder and left.divides else ""
            )
        return written

    def _compares(self, left: _Side, right: _Side, is_chained: bool) -> bool:
        """Tells whether two lone numbers are said to be equal. Most often one stands for the other: `1 case = 5 m`."""
        if not left.units:
            return is_chained and not left.nouns
        measures = {unit.measure for unit in left.units | right.units}
        is_a_scale = measures == {"length"} and bool(_TO_SCALE.search(self._context))
        if measures == {"length"} and _digits(left.numbers[0].value) != _digits(right.numbers[0].value):
            is_a_scale = is_a_scale or left.numbers[0].value == 1
        return bool(right.units) and len(measures) == 1 and left.units != right.units and not is_a_scale

    def _is_not_claimed(self, start: int, end: int) -> bool:
        """Tells whether its sentence asks it, supposes it, or says that it is wrong."""
        before = re.split(r"[.!?\n]", _plain(self.text[max(start - _AROUND, 0) : start]))[-1]
        after = re.split(r"[.!\n]|(?<=\?)", self._after(end))[0]
        return bool(
            after.strip(" »") == "?" or _SUPPOSED.search(before) or _SAID_TO_BE_WRONG.search(f"{before} {after}")
        )

    def _is_false(self, left: _Side, right: _Side) -> bool:
        if not _are_comparable(left, right):
            return False
        after = self._after(right.numbers[-1].end)
        if right.has_shares and not left.has_shares and re.match(r" (?:d[eu’]|des)\b", after):
            return False
        try:
            if _converts(left, right):
                return False
            if not left.is_irrational and (holds := _division_holds(left, right, after)) is not None:
                return not holds
            values = ((left.value(scale), right.value(scale), scale) for scale in self._scales(left, right))
            return not any(self._agree(*each, left, right, after) for each in values)
        except FaultError:
            return False

    def _scales(self, *sides: _Side) -> Iterator[dict[str, Fraction]]:
        """Yields each way to choose the unit that numbers without one are in: `30 + 45 = 1 h 15`."""
        units = sides[0].units | sides[1].units
        usual = {UNITS[name] for big, names in _SMALLER_UNITS.items() if UNITS[big] in units for name in names.split()}
        known = units | usual | {HOUR, MINUTE, SECOND, WrittenUnit(PERCENT.measure, Fraction(1))}
        measures = {unit.measure for unit in units}
        if "speed" in measures:
            measures = measures - {"speed"} | {"length", "time"}
            known |= {UNITS["km"], UNITS["m"]}
        for wider in (False, True) if measures else (False,):
            known |= {UNITS[word] for word in re.findall(r"\w+", self._context) if word in UNITS} if wider else set()
            for sizes in product(*({unit.size for unit in known if unit.measure == each} for each in measures)):
                scale = dict(zip(measures, sizes, strict=True))
                yield {"speed": scale.get("length", Fraction(1)) / scale.get("time", 1), **scale}

    def _agree(
        self, first: Fraction, second: Fraction, scale: dict[str, Fraction], left: _Side, right: _Side, after: str
    ) -> bool:
        if first == second:
            return True
        if left.is_irrational or right.is_irrational:
            return _is_near(first, second, right) or _is_near(second, first, left)
        if not right.is_one_number:
            return after.startswith("…") or (left.is_bare and _rounds(second, first, left.numbers[0], right))
        last = right.numbers[0]
        if _rounds(first, second, last, left):
            return True
        if after.lstrip().startswith("!") and second in range(20) and first == factorial(int(second)):
            return True
        for unit, turn in ((HOUR, 12), (DEGREE, 360)):  # 22 h + 5 h = 3 h
            if last.unit == unit and 0 <= last.value <= 2 * turn:
                period = turn * unit.size / scale[unit.measure]
                if (first - second) % period == 0 and not 0 <= second - first <= first:
                    return True
        is_grouped = right.nouns and not left.nouns and second > 0 and first >= 2 * second  # 7 + 7 = 2 semaines
        return bool(is_grouped) and first / second in {
            *_USUAL_GROUPS,
            *(each.value for each in split_maths(self.riddle)),
        }

    def _after(self, place: int) -> str:
        return _plain(self.text[place : place + _AROUND])

    @cached_property
    def _context(self) -> str:
        return _plain(f"{self.riddle} {self.text}")


def _are_comparable(left: _Side, right: _Side) -> bool:
    """Tells whether both sides count the same thing, and no unit or noun could be an unknown."""
    terms = [*left.terms, *right.terms]
    if left.nouns or (right.nouns and not right.is_one_number):
        return not (left.units | right.units) and bool(set.intersection(*(term.nouns for term in terms)))
    measures = {unit.measure for unit in left.units | right.units} - {PERCENT.measure}
    if len(measures - {"money"}) > 1 and not ("speed" in measures and measures <= {"speed", "length", "time"}):
        return False
    if left.units - {PERCENT} and not right.units and (right.nouns or left.is_bare or _may_be_algebra(left)):
        return False
    for side, other in ((left, right), (right, left)):
        in_percent = {PERCENT in term.units for term in side.terms}  # 80 + 25 % = 100
        if len(in_percent) > 1 or (len({bool(term.units) for term in side.terms}) > 1 and _may_be_algebra(side)):
            return False
        if side.is_one_number and side.has_shares and not other.has_shares and _is_an_amount(other):  # 1/6 = 40 cm
            return False
    return True


def _is_an_amount(side: _Side) -> bool:
    is_decimal = side.is_one_number and 0 < side.numbers[0].value < 1
    return bool(side.units or side.nouns) or not (is_decimal or side.divides)


def _may_be_algebra(side: _Side) -> bool:
    return all(re.fullmatch(r"[^a-zA-Z]*[a-zA-Z]", number.text) for number in side.numbers if number.unit)


def _converts(left: _Side, right: _Side) -> bool:
    """Tells whether it is a change of unit, as `2 h × 60 = 120 min` is."""
    if len(left.units) != 1 or len(right.units) != 1 or left.units == right.units:
        return False
    (old,), (new,) = left.units, right.units
    factor = (max(old.size, new.size) / min(old.size, new.size)) ** old.power
    return any(number.value == factor for number in left.numbers if not number.unit)


def _division_holds(left: _Side, right: _Side, after: str) -> bool | None:
    """Tells whether `17 ÷ 5 = 3, reste 2` is true. Returns None unless it is a division in whole numbers."""
    *dividend, sign, divisor = [_NOTHING, _NOTHING, *(lexeme for lexeme in left.lexemes if lexeme.kind != "word")]
    if left.is_one_number and (fraction := re.fullmatch(r"(\d+)/(\d+)", divisor.text)):
        whole, part = map(Fraction, fraction.groups())
    elif sign.text in ("/", ":") and divisor.value and len(left.terms) == 1:
        plain = tuple(lexeme._replace(unit=None) for lexeme in dividend[2:])
        whole, part = _Side(plain).value({}), divisor.value
    else:
        return None
    quotient = right.numbers[0].value
    if not right.is_bare or quotient.denominator > 1 or len(left.units | right.units) > 1:
        return None
    said = _REMAINDER.match(after) or _REMAINDER.match(re.sub(r"^ \w+", "", after))
    if said and not (said["loose"] and (said["more"] or whole == part * quotient)):
        return whole == part * quotient + int(said["rest"].replace(" ", "")) or (None if said["more"] else False)
    is_near = quotient in (floor(whole / part), -floor(-whole / part))
    return True if is_near and _IN_WHOLE_NUMBERS.search(after) else None


def _rounds(exact: Fraction, said: Fraction, number: MathsLexeme, calculation: _Side) -> bool:
    """Tells whether what is said is a quotient or a root cut short or rounded, as in `10 ÷ 3 = 3,33`."""
    decimals = "".join(re.findall(r",(\d+)", number.text))
    if not ((decimals or number.unit == PERCENT) and (calculation.divides or calculation.has_roots) and number.value):
        return False
    step = abs(said) / number.value / 10 ** len(decimals)
    return -step / 2 <= abs(exact) - abs(said) < step and exact * said > 0


def _is_near(exact: Fraction, said: Fraction, side: _Side) -> bool:
    """Tells whether an irrational value is said nearly enough: within a tenth of it, or one in the last digit."""
    step = Fraction(1, isqrt(_ROOT_PRECISION))
    if side.is_bare:
        number = side.numbers[0]
        decimals = "".join(re.findall(r"[,.](\d+)", number.text))
        step = (abs(said) / number.value if number.value else Fraction(1)) / 10 ** len(decimals)
    return abs(exact - said) < max(step, abs(exact) / 10)


def _left_sides(lexemes: Sequence[MathsLexeme], equals: int) -> Iterator[_Side | None]:
    """Yields each side that may end at this equals sign, and None for one that cannot be judged."""
    start, depth, colons = equals, 0, 0
    while start and _is_arithmetic(lexemes, start - 1) and (depth or lexemes[start - 1].text != "("):
        if lexemes[start - 1].text == ":" and not depth:
            yield _side(lexemes[start:equals])
            colons += 1
            if start < 2 or lexemes[start - 2].kind == "word" or not _is_arithmetic(lexemes, start - 2):
                return
        start -= 1
        depth += (lexemes[start].text == ")") - (lexemes[start].text == "(")
        if colons > _MOST_COLONS or equals - start > _LONGEST_SIDE:
            yield None
            return
    if lexemes[start].text == "-" and (not start or lexemes[start - 1].text == "\n"):
        is_a_bullet = lexemes[start].end < lexemes[start + 1].start
        yield _side(lexemes[start + is_a_bullet : equals])
    side = _side(lexemes[start:equals])
    if side and _starts_clear(lexemes[max(start - 3, 0) : start], side, follows_equality=_ends_one(lexemes, start - 2)):
        yield side
    elif not colons or _side(lexemes[start:equals]) is None or lexemes[equals - 2].text == ":":
        yield None


def _right_sides(lexemes: Sequence[MathsLexeme], equals: int) -> Iterator[_Side | None]:
    end, depth, colons = equals + 1, 0, 0
    while end < len(lexemes) and (_is_arithmetic(lexemes, end) or _is_a_noun(lexemes, end)):
        lexeme, last = lexemes[end], lexemes[end - 1]
        is_an_aside = lexeme.text == "(" and last.end < lexeme.start and last.text not in (*_OPERATORS, "=", "(")
        if is_an_aside or (lexeme.text == ")" and not depth):
            break
        if lexeme.text == ":" and not depth:
            yield _side(lexemes[equals + 1 : end])
            colons += 1
            if end + 1 == len(lexemes) or not _is_arithmetic(lexemes, end + 1):
                return
        depth += (lexeme.text == "(") - (lexeme.text == ")")
        end += 1
        if colons > _MOST_COLONS or end - equals > _LONGEST_SIDE:
            yield None
            return
    side = _side(lexemes[equals + 1 : end])
    if side and _ends_clear(side, lexemes[end:]):
        yield side
    elif not colons or end == equals + 4:
        yield None


def _side(lexemes: Sequence[MathsLexeme]) -> _Side | None:
    """Returns these lexemes as a side, or None unless numbers and operators take turns."""
    wants_a_number = True
    for last, lexeme in pairwise([_NOTHING, *lexemes]):
        if wants_a_number and lexeme.text not in ("(", "-") and lexeme.kind != "number":
            return None
        if not wants_a_number and (lexeme.kind == "number" or lexeme.text == "("):
            return None
        if lexeme.kind == "word" and (last.end == lexeme.start or changes_a_number(lexeme)):
            return None
        wants_a_number = lexeme.text in (*_OPERATORS, "(")
    return None if wants_a_number else _Side(tuple(lexemes))


def _starts_clear(before: Sequence[MathsLexeme], side: _Side, *, follows_equality: bool) -> bool:
    """Tells whether what comes before is no part of the calculation, as `la moitié de` and `x` would be."""
    earlier, last = [_NOTHING, _NOTHING, *before][-2:]
    first, word = side.lexemes[0], french.unaccented(last.text)
    if last.text == "(":
        return earlier.end < last.start or not earlier.text
    if last.text == "\n":
        return earlier.text not in _OPERATORS[:-1]
    if last.kind != "word":
        return last.text in ("", "=", *".,;!?«→⇒•<>≤≥≈", "=>", "->") and (last.text != "," or last.end < first.start)
    if word in _LINKS and earlier.kind == "number" and not follows_equality:
        return False
    if first.text == "-":
        return word in _LEADING_IN and first.end == side.lexemes[1].start and (word != "a" or len(earlier.text) > 1)
    if side.is_bare and not side.units:
        return word in _LEADING_IN
    if word in ("plus", "moins") and earlier.text.lower() in ("au", "en", "de"):
        return True
    if word in _OF:
        return french.unaccented(earlier.text) in _BEFORE_A_PLAIN_DE
    is_a_function = first.text == "(" and (last.end == first.start or (len(word) == 1 and word != "a"))
    return not (is_a_function or word in OPERATIONS | _LABELS or word == "x" or last.text.isupper())


def _ends_one(lexemes: Sequence[MathsLexeme], at: int) -> bool:
    return at > 0 and lexemes[at - 1].text == "="


def _ends_clear(side: _Side, after: Sequence[MathsLexeme]) -> bool:
    """Tells whether what follows is no part of the calculation, as `dizaines`, `paquets de 4` and `π` would be."""
    last, (first, second, third) = side.lexemes[-1], [*after[:3], *[_NOTHING] * 3][:3]
    if first.text == "(" and second.kind == "word" and third.text in _OPERATORS:
        return False
    if first.text in ("\n", "!", "…"):
        return second.text not in _OPERATORS or (first.text == "\n" and second.text == "-")
    if first.kind != "word":
        return first.text in ("", "=", *".,;?»()→⇒<>≤≥≈", "=>", "->")
    if _is_a_remainder(first):
        return True
    if last.end == first.start or changes_a_number(first):
        return False
    if last.unit and french.unaccented(first.text).startswith(("carre", "cube")):
        return False
    for rank, lexeme in enumerate(after[:4]):
        if lexeme.kind == "number":  # 2 paquets de 6, 12 filles et 5 garçons; but not the next equality
            link = french.unaccented(after[rank - 1].text)
            return link not in _OF | _LINKS or (link == "et" and any(each.text == "=" for each in after[:12]))
        if lexeme.kind != "word":
            return lexeme.text not in _OPERATORS[:-1]
        if french.unaccented(lexeme.text).startswith(("demi", "quart")) or lexeme.text in ("carre", "carré", "cube"):
            return False
    return True


def _is_arithmetic(lexemes: Sequence[MathsLexeme], at: int) -> bool:
    """Tells whether a lexeme is part of a calculation, as a noun is when it stands between a number and a sign."""
    lexeme = lexemes[at]
    if lexeme.kind == "word":
        return (
            _is_a_noun(lexemes, at) and at + 1 < len(lexemes) and lexemes[at + 1].text in (*_OPERATORS[:-1], "=", ")")
        )
    return lexeme.kind == "number" or (lexeme.kind == "sign" and lexeme.text != "=")


def _is_a_noun(lexemes: Sequence[MathsLexeme], at: int) -> bool:
    lexeme, last = lexemes[at], lexemes[at - 1] if at else _NOTHING
    if lexeme.kind != "word" or last.kind != "number" or last.unit or _is_a_remainder(lexeme):
        return False
    return french.unaccented(lexeme.text) not in _OF | _LINKS | _LEADING_IN | {"au", "en"} or lexeme.text == "a"


def _is_a_remainder(lexeme: MathsLexeme) -> bool:
    return lexeme.text.lower() in ("r", "reste") or bool(re.fullmatch(r"[rR]\d+", lexeme.text))


def _with_roots(lexemes: list[MathsLexeme]) -> list[MathsLexeme]:
    """Makes one number of each square root of a number or of a bracket, unless it has an index, as `⁴√16` has."""
    read: list[MathsLexeme] = []  # from the end, so that an inner root comes first
    for last, lexeme in reversed(list(pairwise([_NOTHING, *lexemes]))):
        has_index = last.kind == "word" and last.end == lexeme.start and last.text not in ("x", "X")
        under = _under_a_root(read[: -_LONGEST_SIDE - 1 : -1]) if lexeme.text == _ROOT and not has_index else None
        if under and (root := _root(lexeme, under)):
            read[-len(under.lexemes) :] = [root]
        else:
            read.append(lexeme)
    return read[::-1]


def _under_a_root(after: list[MathsLexeme]) -> _Side | None:
    """Returns what is under a root sign, or None if no plain number follows or the reach is in doubt, as in `√9/4`."""
    depth = 0
    for at, lexeme in enumerate(after):
        depth += (lexeme.text == "(") - (lexeme.text == ")")
        if depth <= 0:
            side = _side(_with_operators(after[: at + 1]))
            is_plain = side and not (side.units or side.nouns) and (at or not re.search("[/⁄]", lexeme.text))
            return side if is_plain else None
    return None


def _root(sign: MathsLexeme, under: _Side) -> MathsLexeme | None:
    try:
        square = under.value({})
    except FaultError:
        return None
    if square < 0:
        return None
    scale = square.denominator * _ROOT_PRECISION
    root = Fraction(isqrt(int(square * scale**2)), scale)
    is_exact = root**2 == square and not under.is_irrational
    return MathsLexeme("number", _ROOT if is_exact else _IRRATIONAL_ROOT, sign.start, under.lexemes[-1].end, root)


def _with_operators(lexemes: list[MathsLexeme]) -> list[MathsLexeme]:
    """Makes a sign of an x between two numbers, and of a word that is the only operator: `3 fois 4 = 12`."""
    for at in range(1, len(lexemes) - 1):
        last, lexeme, following = lexemes[at - 1 : at + 2]
        follows_a_number = last.kind == "number" or last.text == ")" or _is_a_noun(lexemes, at - 1)
        if lexeme.text in ("x", "X") and follows_a_number and (following.kind == "number" or following.text == "("):
            lexemes[at] = lexeme._replace(kind="sign", text="*")
        elif last.kind == following.kind == "number" and [each.text for each in lexemes[at + 2 : at + 3]] == ["="]:
            sign = "*" if lexeme.text == "de" and _is_a_share(last) else _IN_WORDS.get(lexeme.text)
            if sign and (at < 2 or lexemes[at - 2].text not in _OPERATORS[:-1]):
                lexemes[at] = lexeme._replace(kind="sign", text=sign)
    return lexemes


def _is_a_share(number: MathsLexeme) -> bool:
    return number.unit == PERCENT or ("/" in number.text and not number.unit and number.value <= 1)


def _singular(noun: MathsLexeme) -> str:
    return french.unaccented(noun.text).rstrip("sx")


def _digits(value: Fraction) -> str:
    return re.sub(r"\D", "", french.number(value)).strip("0")


def _plain(text: str) -> str:
    return french.unaccented(text).replace(french.NBSP, " ")
