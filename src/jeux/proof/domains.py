"""The values that an unknown may take, as they are written."""

import re
from collections.abc import Callable
from fractions import Fraction
from math import ceil, floor

from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, excerpt, suggest
from jeux.proof import limits
from jeux.proof.model import Domain
from jeux.proof.parser import parse
from jeux.proof.scope import NUMBER, Holdings, Scope
from jeux.proof.tokens import normal
from jeux.proof.tree import Constant, names, numbers

_FRENCH_NUMBER = re.compile(r"[-+−]?(?:[0-9]{1,3}(?: [0-9]{3})+|[0-9]+)(?:[.,][0-9]+)?")


def named_domain(text: str, calculate: Callable[[str], Constant]) -> Domain:
    """`real`, `positive` or `a..b`."""
    text = normal(text)
    if text in ("real", "positive"):
        return "real" if text == "real" else "positive"
    ends = text.split("..")
    if len(ends) != 2 or not all(ends) or "..." in text:
        otherwise = msg("Write “1..99”, “real”, “positive”, or a list such as “[rouge, vert]”.")
        cause = msg("“{text}” is not a domain.", text=excerpt(text))
        raise FaultError(Fault(cause, suggest(text, ["real", "positive"], otherwise)))
    low, high = (_end(end, calculate) for end in ends)
    return range(ceil(low), floor(high) + 1)


def item(text: str, scope: Scope, calculate: Callable[[str], Constant]) -> Constant:
    """A number if it can be read as one, otherwise a word."""
    text = normal(text)
    if _FRENCH_NUMBER.fullmatch(text):
        return calculate(text.replace(" ", "").replace(",", "."))
    if re.search(r"\w ?\.\. ?-?\w", text):
        cause = msg("The range “{text}” is inside a list.", text=excerpt(text))
        raise FaultError(Fault(cause, msg("Write a range without square brackets, or list its values.")))
    try:
        tree = parse(text)
    except FaultError:
        if not text or re.fullmatch(r"[-+*/^(). 0-9]{2,}", text):
            raise
        return text
    known = [scope.knows(name) for name in names(tree)]
    is_calculation = re.search(r"[+*/^(×÷]| - ", text) and (numbers(tree) or any(known))
    return calculate(text) if all(known) or is_calculation else text


def holdings(domain: Domain) -> Holdings:
    if isinstance(domain, tuple) and domain:
        return frozenset(value if isinstance(value, str) else None for value in domain)
    return NUMBER


def _end(text: str, calculate: Callable[[str], Constant]) -> Fraction:
    value = calculate(text)
    if isinstance(value, str) or (value.denominator > 1 and _FRENCH_NUMBER.fullmatch(text.strip())):
        cause = msg("“{text}” is not a whole number, so it cannot end a range.", text=excerpt(text))
        raise FaultError(Fault(cause, msg("A range holds whole numbers. For others, use “real” or a list.")))
    if abs(value) > 10**limits.RANGE_DIGITS:
        cause = msg("A range goes past 10^{limit}.", limit=limits.RANGE_DIGITS)
        raise FaultError(Fault(cause, msg("Use smaller numbers.")))
    return value
