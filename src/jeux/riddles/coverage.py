"""Numbers that a riddle's text gives and its proof ignores: the sign of a text edited without its proof."""

import re
from collections.abc import Iterator
from fractions import Fraction

from jeux.core.keys import read_number
from jeux.proof import Proof
from jeux.riddles.named_numbers import GAP, NamedNumbers

_DIGITS = r"[0-9]+(?:\s[0-9]{3}(?![0-9]))*(?:[.,][0-9]+)?"
_QUANTITY = re.compile(
    r"(?<![^\W\d])(?<![0-9])(?:"
    r"(?P<hours>[0-9]{1,2})\s?(?:h\b|h(?=[0-9])|:(?=[0-9]{2}))(?:\s?(?P<minutes>[0-5][0-9])(?![0-9]))?"
    rf"|(?P<amount>{_DIGITS})(?:/(?P<bottom>[1-9][0-9]*)|(?P<percent>\s?%))?)"
)


def unused_numbers(text: str, proof: Proof, numbers: NamedNumbers) -> list[str]:
    """As the text writes them. `text` still has its `{gaps}`."""
    known = {abs(number) for number in proof.numbers | numbers.numbers_behind(proof.names)}
    used = numbers.with_ingredients(proof.names)
    unused = [
        gap[0]
        for gap in GAP.finditer(text)
        if gap["one"] is None
        and isinstance(numbers.values.get(gap["name"]), Fraction)
        and not _follows_from(gap["name"], used, numbers)
    ]
    unused += [
        found[0] for found in _QUANTITY.finditer(text) if not any(reading <= known for reading in _readings(found))
    ]
    return list(dict.fromkeys(unused))


def _follows_from(name: str, used: set[str], numbers: NamedNumbers) -> bool:
    """Whether the proof uses this name, or every name that it is calculated from."""
    ingredients = numbers.with_ingredients([name]) - {name}
    roots = {other for other in ingredients if numbers.with_ingredients([other]) == {other}}
    return name in used or (bool(roots) and roots <= used)


def _readings(found: re.Match[str]) -> Iterator[set[Fraction]]:
    """Each way in which a proof might hold this quantity."""
    if found["hours"]:
        hours, minutes = Fraction(found["hours"]), Fraction(found["minutes"] or 0)
        yield from ({hours, minutes} - {Fraction(0)}, {60 * hours + minutes}, {hours + minutes / 60})
        return
    item = read_number(found["amount"])
    amount = Fraction(item.value) if item else Fraction(0)
    if found["bottom"]:
        bottom = Fraction(found["bottom"][:30])
        yield from ({amount, bottom} - {Fraction(1)}, {amount / bottom})
        return
    yield {amount}
    if found["percent"]:
        for share in (amount / 100, 1 + amount / 100, 1 - amount / 100):
            yield from ({share}, {100 * share})
    elif amount.denominator != 1:  # 2,50 écus counted in cents, 1,5 kg in grams
        yield from ({100 * amount}, {1000 * amount})
