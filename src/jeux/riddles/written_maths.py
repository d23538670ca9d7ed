"""The arithmetic inside a French sentence is cut into lexemes: quantities, signs and words."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from jeux.core import french


class WrittenUnit(NamedTuple):
    """A unit's `size` is in the first unit of its measure. `power` is 2 for an area, and 3 for a volume."""

    measure: str
    size: Fraction
    power: int = 1


class MathsLexeme(NamedTuple):
    """A lexeme is a piece of the text. Only a number has a `value` and a `unit`, and a sign is spelt as in a proof."""

    kind: Literal["number", "sign", "word", "other"]
    text: str
    start: int
    end: int
    value: Fraction = Fraction(0)
    unit: WrittenUnit | None = None


_PREFIXES = {"": ("", 0), "k": ("kilo", 3), "h": ("hecto", 2), "da": ("deca", 1)}
_PREFIXES |= {"d": ("deci", -1), "c": ("centi", -2), "m": ("milli", -3)}

HOUR, MINUTE, SECOND = (WrittenUnit("time", Fraction(size)) for size in (3600, 60, 1))
PERCENT = WrittenUnit("share", Fraction(1, 100))
DEGREE = WrittenUnit("angle", Fraction(1))
UNITS: dict[str, WrittenUnit] = {
    **{
        spelling: WrittenUnit(measure, Fraction(10) ** exponent)
        for symbol, name, measure in (("m", "metre", "length"), ("g", "gramme", "mass"), ("l", "litre", "capacity"))
        for short, (long, exponent) in _PREFIXES.items()
        for spelling in (short + symbol, long + name, f"{long}{name}s")
    },
    **{
        f"{short}m{mark}": WrittenUnit("length", Fraction(10) ** exponent, power)
        for short, (_, exponent) in _PREFIXES.items()
        for mark, power in (("2", 2), ("3", 3))
    },
    **dict.fromkeys(("kilo", "kilos"), WrittenUnit("mass", Fraction(1000))),
    **dict.fromkeys(("t", "tonne", "tonnes"), WrittenUnit("mass", Fraction(10**6))),
    **dict.fromkeys(("h", "heure", "heures"), HOUR),
    **dict.fromkeys(("min", "mn", "minute", "minutes"), MINUTE),
    **dict.fromkeys(("s", "sec", "seconde", "secondes"), SECOND),
    **dict.fromkeys(("€", "$", "euro", "euros", "dollar", "dollars"), WrittenUnit("money", Fraction(100))),
    **dict.fromkeys(("¢", "cents", "centime", "centimes"), WrittenUnit("money", Fraction(1))),
    **dict.fromkeys(("°", "degre", "degres"), DEGREE),
    "°c": WrittenUnit("temperature", Fraction(1)),
    "km/h": WrittenUnit("speed", Fraction(1000, 3600)),
    "m/s": WrittenUnit("speed", Fraction(1)),
    "%": PERCENT,
}

_GAP = r"[^\S\n]"
_WHOLE = rf"(?:[1-9][0-9]{{0,2}}(?:{_GAP}[0-9]{{3}}(?![0-9]))+|[0-9]+)"
_NUMBER = (
    rf"(?:(?P<units>[0-9]+){_GAP}(?=[1-9][0-9]?/))?(?P<top>{_WHOLE})[/⁄](?P<bottom>(?!0){_WHOLE})(?![0-9²³^]|,[0-9])"
    rf"|(?P<whole>{_WHOLE})(?:[,.](?P<decimals>(?:[0-9]{{3}}{_GAP}(?=[0-9]))*[0-9]+))?"
)
_LEXEME = re.compile(
    rf"(?P<clock>(?P<hours>[0-9]{{1,2}}):(?P<minutes>[0-5][0-9])(?![0-9]))|(?P<number>{_NUMBER})"
    r"|(?P<other>[<>!]=|=>|->|\n)|(?P<sign>[-−–+×*·÷/:^²³()\[\]=])|(?P<word>[^\W\d_][^\W²³]*(?:-[^\W\d_]{2,})*’?)|\S"
)
_UNIT = re.compile(rf"{_GAP}?(km/h|m/s|°C|[%°€$¢]|[^\W\d_²³]+[²³]?)(?![^\W\d]|’|-[^\W\d])")
_SIGNS = {"−": "-", "–": "-", "×": "*", "·": "*", "÷": "/", "²": "^2", "³": "^3", "[": "(", "]": ")"}
_LONGEST_NUMBER = 60

OPERATIONS = frozenset(
    {"fois", "plus", "moins", "divise", "multiplie", "mod", "modulo", "puissance", "exposant", "racine"}
    | {"sin", "cos", "tan", "log", "ln", "pi"}
)
_SCALES = re.compile(
    r"(?:diz|douz|cent|quinz|vingt)aines?|mill(?:e|iers?|ions?|iards?)|cent|paires?|demie?s?|moities?|tiers|quarts?"
    r"|\w+iemes?|virgule|ha|hectares?|ares?|ab|xy"
)


def split_maths(text: str, *, clocks: bool = False, thousands: bool = False) -> list[MathsLexeme]:
    """Cuts up the text. With `clocks`, 10:20 is a time and no division. With `thousands`, 1,000 is a thousand."""
    lexemes: list[MathsLexeme] = []
    for lexeme in _lexemes(text, clocks, thousands):
        joined = _compound(lexemes[-1], lexeme, text) if lexemes else None
        lexemes[len(lexemes) - bool(joined) :] = [joined or lexeme]
    return lexemes


def changes_a_number(word: MathsLexeme) -> bool:
    """Tells whether a word after a number is more than a noun, as `dizaines`, `pi` and an unknown are."""
    plain = french.unaccented(word.text)
    is_a_name = word.text.isupper() or (len(plain) == 1 and word.text != "à")
    return is_a_name or plain in OPERATIONS - {"fois"} or bool(_SCALES.fullmatch(plain))


def _lexemes(text: str, clocks: bool, thousands: bool) -> Iterator[MathsLexeme]:
    at = 0
    while found := _LEXEME.search(text, at):
        start, at = found.span()
        if found["clock"] and clocks:
            yield MathsLexeme(
                "number", found[0], start, at, int(found["hours"]) + Fraction(int(found["minutes"]), 60), HOUR
            )
        elif found["clock"]:
            at = found.end("hours")
            yield MathsLexeme("number", found["hours"], start, at, Fraction(found["hours"]))
        elif found["number"] and len(found[0]) <= _LONGEST_NUMBER:
            after = _UNIT.match(text, at)
            unit = UNITS.get(french.unaccented(after[1])) if after else None
            at = after.end() if after and unit else at
            yield MathsLexeme("number", text[start:at], start, at, _value(found, thousands), unit)
        elif found["sign"]:
            yield MathsLexeme("sign", _SIGNS.get(found[0], found[0]), start, at)
        else:
            yield MathsLexeme("word" if found["word"] else "other", found[0], start, at)


def _value(found: re.Match[str], thousands: bool) -> Fraction:
    def digits(group: str) -> str:
        return "".join((found[group] or "").split())

    if found["top"]:
        return int(digits("units") or 0) + Fraction(int(digits("top")), int(digits("bottom")))
    places = len(digits("decimals"))
    return Fraction(int(digits("whole") + digits("decimals")), 1 if thousands and places == 3 else 10**places)


def _compound(first: MathsLexeme, second: MathsLexeme, text: str) -> MathsLexeme | None:
    """Joins the two parts of 1 h 30, 2 min 15 s, 1 m 20 cm or 2 € 50."""
    if not first.unit or second.kind != "number":
        return None
    if second.unit and second.unit.measure == first.unit.measure and second.unit.size < first.unit.size:
        share = (second.unit.size / first.unit.size) ** first.unit.power
    elif not second.unit and first.unit in (HOUR, MINUTE) and first.value.denominator == 1:
        share = Fraction(1) if "/" in second.text else Fraction(1, 60)
    elif not second.unit and first.unit in (UNITS["m"], UNITS["€"]) and len(second.text) == 2:
        share = Fraction(1, 100)
    else:
        return None
    return first._replace(text=text[first.start : second.end], end=second.end, value=first.value + share * second.value)
