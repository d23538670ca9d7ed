"""A text may hold mathematics as a keyboard writes it: `2^(n+1)`, `√(x+1)`, `(x+1)/2`. It is found here, to be printed.

What could be read in two ways, or could be a unit or a pair of words (`km/h`, `et/ou`), is left as it is typed.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple

SHORT = 18
"""No line breaks inside an expression of up to so many characters, which the narrowest column holds."""

_NBSP = "\N{NO-BREAK SPACE}"
_RAISED_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_UNKNOWNS = frozenset("abcknpqrxyzπ")
_PAIRED_UNKNOWNS = frozenset("abpqxyzπ")  # n/a and c/c are no fractions
_MAY_HOLD_MATHS = re.compile(r"[\^√]|sqrt|[)²³a-zπ]/|/[(a-zπ]")
_HAS_A_SIGN = re.compile(r"[-+−–×÷=<>≤≥*^√]|sqrt|\)/|/\(")

_LETTER = "[a-zA-Zπ]"
_NO_LETTER = "(?![a-zA-ZÀ-ÖØ-öø-ÿ’])"
_NUMBER = rf"[0-9]++(?:{_NBSP}[0-9]{{3}}(?![0-9]))*+(?:[,.][0-9]++)?+"
_INSIDE = rf"[0-9\s+−–\-×*·÷/^√,.⁰¹²³⁴-⁹ⁿ]|sqrt|{_LETTER}{{1,3}}+{_NO_LETTER}"
_GROUP = rf"\((?:{_INSIDE}|\((?:{_INSIDE}|\((?:{_INSIDE}){{1,60}}+\)){{1,60}}+\)){{1,60}}+\)"
_POWER = rf"\^(?:{_GROUP}|[−-]?(?:{_NUMBER}|{_LETTER}{_NO_LETTER}))"
_ROOT = rf"(?:√|sqrt(?=\())(?:{_GROUP}|{_NUMBER}|{_LETTER}{_NO_LETTER})"
_FACTOR = rf"(?:{_GROUP}|{_ROOT}|{_NUMBER}|{_LETTER})(?:{_POWER}|[⁰¹²³⁴-⁹ⁿ]++)?+"
_QUOTIENT = (
    rf"(?<![\w/^√’)])(?<![0-9][,.])(?<!\^[−-])(?P<top>(?:{_FACTOR}){{1,6}}+)"
    rf"/(?P<bottom>{_FACTOR})(?![\w/(√^’]|[,.][0-9])"
)
_SHORT_WORDS = "ou|et|de|le|la|il|on|en|un|du|au|ce|ne|se|si"
_OPERAND = rf"(?:[-−–0-9()√^/*⁰¹²³⁴-⁹ⁿ+]|,(?=[0-9])|(?!{_SHORT_WORDS}){_LETTER}{{1,2}}+{_NO_LETTER})"
_CHAIN = rf"(?<![\w’-]){_OPERAND}++(?:\s[-–+−×*÷=<>≤≥]\s{_OPERAND}++)*+(?![\w’])"
_AN_UNKNOWN = r"(?<![^\W\d])(?<![0-9]\s)[a-zA-Zπ](?![a-zA-Z])|[0-9][abx][bcy]"

NotationKind = Literal["power", "root", "quotient"]


class Notation(NamedTuple):
    """A notation stands between `start` and `end` in its text."""

    start: int
    end: int
    kind: NotationKind


_compiled = cache(re.compile)  # most texts need none of these long patterns


def notations(text: str) -> Iterator[Notation]:
    """Yields the powers, the roots and the fractions of expressions that are inside no other, from the left."""
    if not _MAY_HOLD_MATHS.search(text):
        return
    found = []
    if "^" in text:
        found += [Notation(*each.span(), "power") for each in _compiled(rf"(?<=[\w)\]]){_POWER}").finditer(text)]
    if "√" in text or "sqrt" in text:
        # The sign is too short for a stacked fraction, which keeps its brackets instead.
        found += [Notation(*each.span(), "root") for each in _compiled(_ROOT).finditer(text) if "/" not in each[0]]
    if re.search(r"[0-9)²³abcknpqrxyzπ]/|/[0-9(√]", text):
        found += [Notation(*each.span(), "quotient") for each in _compiled(_QUOTIENT).finditer(text) if _stacks(each)]
    done = 0
    for each in sorted(found, key=lambda each: (each.start, -each.end)):
        if each.start >= done:
            done = each.end
            yield each


def parts(kind: str, run: str) -> tuple[str, ...]:
    """Returns an exponent, what is under a root, or the two terms of a fraction, without their own brackets."""
    if kind == "quotient" and (found := _compiled(_QUOTIENT).match(run)):
        return _bare(found["top"]), _bare(found["bottom"])
    inside = _bare(run[4:] if run.startswith("sqrt") else run[1:])
    if kind == "power":
        return (re.sub(r"\^([0-9]+)", lambda each: each[1].translate(_RAISED_DIGITS), "".join(inside.split())),)
    return (inside,)


def as_raised_digits(power: str) -> str | None:
    """Returns `^10` as ¹⁰, which is plain text. Returns None for any exponent but a whole number."""
    (exponent,) = parts("power", power)
    return exponent.translate(_RAISED_DIGITS) if exponent.isdecimal() else None


def with_whole_notations(line: str) -> str:
    """Returns the line with no plain space inside a power, a root or a fraction, so that each is part of one word."""
    line = re.sub(r"(?<=[\w)])\s?\^\s?(?=[\w(])", "^", line)
    for start, end, _ in list(notations(line)):
        line = line[:start] + _signed(line[start:end]).replace(" ", _NBSP) + line[end:]
    return line


@lru_cache(maxsize=4096)
def held_together(line: str) -> str:
    """Gives expressions with letters their − and × signs, and no-break spaces wherever a break would mislead."""
    if not _HAS_A_SIGN.search(line):
        return line
    line = with_whole_notations(line)
    for chain in list(_compiled(_CHAIN).finditer(line)):
        start, end = chain.span()
        if re.search(_AN_UNKNOWN, chain[0]) and (" " in chain[0] or re.search(r"[0-9][a-z]|[a-z][-*][0-9]", chain[0])):
            room = (
                SHORT - len(line[:start].rpartition(" ")[2]) - len(line[end:].partition(" ")[0].rstrip(f".,?{_NBSP}"))
            )
            written = chain[0] if chain[0].isupper() else _signed(chain[0])  # “équipe A - 3 points” has a dash
            line = line[:start] + _bound(written, room) + line[end:]
    return line


def _signed(expression: str) -> str:
    return re.sub(r"(?<=[\w)\s])\*(?=[\w(\s])", "×", re.sub("[-–]", "−", expression))


def _bound(expression: str, room: int) -> str:
    """Returns an expression that may break only if it is long: at an =, or else outside brackets before a sign."""
    if len(expression) <= room:
        return expression.replace(" ", _NBSP)
    if len(sides := re.split(" (?=[=<>≤≥])", expression)) > 1:
        return " ".join(_bound(side, room) for side in sides)
    kept = re.sub(r"(?<=[+−×÷=<>≤≥]) ", _NBSP, expression)
    tight = re.sub(r"\([^()]*\)", lambda group: group[0].replace(" ", _NBSP), kept)
    return next((each for each in (tight, kept) if max(map(len, each.split(" "))) <= room), expression)


def _bare(term: str) -> str:
    return term[1:-1].strip() if term.startswith("(") and _compiled(_GROUP).fullmatch(term) else term


def _stacks(quotient: re.Match[str]) -> bool:
    top, bottom = quotient["top"], quotient["bottom"]
    if re.search(r"\([^)]*[-+−–×*0-9]|√|sqrt", quotient[0]):
        return not re.search(r"^[a-zA-Z]{3}(?!t\()", top) and not (top[-1] in "mgL" and bottom[0].isalpha())
    letters = set(re.findall(_LETTER, quotient[0]))
    is_a_pair = top.isalpha() and bottom.isalpha()
    return bool(letters) and letters <= (_PAIRED_UNKNOWNS if is_a_pair else _UNKNOWNS)
