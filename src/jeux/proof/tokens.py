"""Text as people type it, cut into numbers, names, words and signs."""

import re
import unicodedata
from typing import NamedTuple

from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, FaultError, excerpt
from jeux.proof.tree import RESERVED

_NAME = re.compile(r"[^\W\d⁰¹²³⁴⁵⁶⁷⁸⁹¼-¾⅐-⅞][^\W⁰¹²³⁴⁵⁶⁷⁸⁹¼-¾⅐-⅞]*")
_TOKEN = re.compile(
    rf"""(?P<number>[0-9]*\.[0-9]+|[0-9]+)
       | (?P<name>{_NAME.pattern})
       | (?P<word>"[^"]*"|“[^”]*”|«[^»]*»)
       | (?P<sign>[=!<>]=|[-+*/^=<>(),×÷−–≠≤≥])
       | (?P<stray>\S)""",
    re.VERBOSE,
)
_SPELLINGS = {"×": "*", "÷": "/", "−": "-", "–": "-", "≠": "!=", "≤": "<=", "≥": ">=", "==": "="}


class Token(NamedTuple):
    kind: str  # "number", "name", "word", "end", or the sign or reserved word itself
    text: str
    start: int


def normal(text: str) -> str:
    """The same letters and spaces, however the keyboard encoded them."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def tokenize(text: str) -> list[Token]:
    return [*map(_token, _TOKEN.finditer(text)), Token("end", "", len(text))]


def check_name(name: str) -> None:
    """Refuse a name that an expression could not mention."""
    name = unicodedata.normalize("NFC", name)
    if name in RESERVED:
        raise FaultError(reserved(name))
    if not _NAME.fullmatch(name):
        cause = msg("“{name}” cannot be a name.", name=excerpt(name))
        fix = msg("Start with a letter, then use only letters, digits and “_”, as in “âge_2”.")
        raise FaultError(Fault(cause, fix))


def reserved(word: str) -> Fault:
    cause = msg("“{name}” is a reserved word in expressions, so it cannot be a name.", name=word)
    return Fault(cause, msg("Choose another name, such as “{name}_1”.", name=word))


def _token(match: re.Match[str]) -> Token:
    kind, text = str(match.lastgroup), match[0]
    if kind == "stray":
        cause = msg("The sign “{sign}” cannot be read in “{text}”.", sign=text, text=excerpt(match.string))
        raise FaultError(Fault(cause, _instead_of(text)))
    if kind == "sign" or text in RESERVED:
        kind = _SPELLINGS.get(text, text)
    return Token(kind, text, match.start())


def _instead_of(sign: str) -> Message:
    if sign in "\"“”«»'’":
        return msg('Put a word between two double quotes, as in "rouge".')
    if sign in "{}":
        return msg("In an expression, write a name without braces.")
    if sign == "%":
        return msg("Write “mod” for a remainder, and “20 / 100” for 20 %.")
    if sign in "²³√":
        return msg("Write “x^2” for a square, “x^3” for a cube and “sqrt(x)” for a square root.")
    if sign == "!":
        return msg("Write “factorial(n)” for a factorial, and “!=” for “is not equal to”.")
    if sign == ":":
        return msg("Write “/” to divide, and a time in minutes, as in “14 * 60 + 5”.")
    return msg("The signs are + - * / ^ mod = != < <= > >= and round brackets.")
