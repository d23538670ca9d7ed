"""How a riddle's numbers may vary: `vary` gives their domains, and `keep` what must stay true."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction

from jeux.core import french
from jeux.core.keys import Kind, read_number, read_time
from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError, excerpt, suggest
from jeux.proof import names_in
from jeux.riddles.named_numbers import NamedNumbers

Domain = str | Sequence[str]

_RANGE = re.compile(r"(?P<first>.+?)\s*\.\.\s*(?P<last>.+?)(?:\s+step\s+(?P<step>.+))?")


def as_list(value: str | Sequence[str]) -> list[str]:
    return [text for text in ([value] if isinstance(value, str) else value) if text]


def pick(domain: Domain, earlier: NamedNumbers, lot: int) -> str:
    """One value of the domain, as `let` would write it. `lot` is a large number drawn at random."""
    if not isinstance(domain, str) and domain:
        value = domain[lot % len(domain)]
        return value if read_number(value) or read_time(value) or value.startswith('"') else f'"{value}"'
    found = _RANGE.fullmatch(domain) if isinstance(domain, str) else None
    if not found:
        fix = msg("Write a range such as “3..9” or “100..500 step 50”, or a list of values.")
        raise FaultError(Fault(msg("“{text}” is not a domain.", text=excerpt(str(domain))), fix))
    first, last, step = (_bound(text, earlier) for text in (found["first"], found["last"], found["step"] or "1"))
    if step <= 0 or last < first:
        cause = msg("The range “{text}” holds no value.", text=excerpt(found[0]))
        raise FaultError(Fault(cause, msg("Put its smaller end first, with a step above 0.")))
    number = first + step * (lot % ((last - first) // step + 1))
    if read_time(found["first"]):
        return french.clock_time(int(number))
    places = len(written[1]) if (written := re.fullmatch(r"-?\d+[.,](\d+)", found["first"])) and number % 1 else 0
    return french.number(number, places=places, as_fraction="/" in found["first"] and bool(read_number(found["first"])))


def _bound(text: str, earlier: NamedNumbers) -> Fraction:
    time = read_time(text)
    return Fraction(time.value) if time else earlier.calculate(text)


def check_domains(domains: Mapping[str, Domain], numbers: NamedNumbers) -> None:
    numbers.require(domains)
    for name, domain in domains.items():
        try:
            pick(domain, numbers.before(name), 0)
        except FaultError as error:
            raise error.under(name) from None


def check_conditions(conditions: Sequence[str], numbers: NamedNumbers, kind: Kind) -> None:
    known = [*numbers.values, *([] if kind in (Kind.LIST, Kind.SET) else ["answer"])]
    for rank, condition in enumerate(conditions):
        try:
            unknown = sorted(names_in(condition) - set(known))
        except FaultError as error:
            raise error.under(rank) from None
        if unknown:
            fix = suggest(unknown[0], known, msg("Use the names of “let”, or “answer” if the key is one value."))
            raise FaultError(Fault(msg("The name “{name}” is not defined.", name=excerpt(unknown[0])), fix, (rank,)))
