"""SymPy tells whether two expressions with letters are equal, and so proves a key of that kind.

It is given trees that `core.formulas` has read and sized up, never text. It is slow to load, so each function imports
it for itself.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from jeux.core.formulas import PI, Formula, TooLargeFormulaError, checked
from jeux.core.messages import msg
from jeux.core.problems import Fault, FaultError
from jeux.proof.expressions import Constant, Node
from jeux.proof.statement import Proof, Unknowns
from jeux.proof.status import Conclusion, Status

_KINDS: dict[str, Any] = {"+": "sum", "*": "product", "negative": "minus", "inverse": "inverse", "^": "power"}
_KINDS["sqrt"] = "root"
_POINTS = tuple(map(Fraction, ("3/13", "17/7", "37/5", "211/3")))
_DIGITS = 40
_LARGEST_FACTORED = 10**6


@lru_cache(maxsize=4096)
def are_equal(first: Formula, second: Formula) -> bool | None:
    """Returns True if they are the same once multiplied out, False if some numbers tell them apart, or else None."""
    import sympy

    one, other = _built(first), _built(second)
    if any(each.has(sympy.zoo, sympy.nan) for each in (one, other)):
        return None
    if _differ_somewhere(one, other):
        return False
    return True if (one - other).as_numer_denom()[0].expand() == 0 else None


def approximately(formula: Formula) -> Fraction | None:
    """Returns forty digits of a formula that has no letter, if it has a real value."""
    value = _built(formula).evalf(_DIGITS)
    return Fraction(str(value)) if value.is_Float else None


def prove_identity(proof: Proof, key: Formula) -> Conclusion:
    """Holds an expression against a proof that only has `find`, whatever its letters stand for."""
    try:
        found = checked(_formula(_goal(proof, key), proof.constants))
    except TooLargeFormulaError:
        reason = msg("The expression is too long, or its powers are too large, to be compared.")
        return Conclusion(Status.UNDECIDED, reason=reason)
    if (is_equal := are_equal(found, key)) is None:
        return Conclusion(
            Status.UNDECIDED, reason=msg("The program cannot tell whether the two expressions are equal.")
        )
    written = str(_built(found).expand()).replace("**", "^").replace("*", "").replace("sqrt", "√").replace("pi", PI)
    return Conclusion(Status.PROVED if is_equal else Status.WRONG, (written,))


def _goal(proof: Proof, key: Formula) -> Node:
    has_conditions = not isinstance(proof.source, Unknowns) or proof.source.given
    if has_conditions or proof.goal.kind != "find" or proof.goal.is_list or set(proof.variables) - {*key.letters, "pi"}:
        raise _too_rich()
    return proof.goal.trees[0]


def _too_rich() -> FaultError:
    cause = msg("The proof of an expression is one “find”, made of numbers, the key's letters, + - * / ^ and sqrt.")
    return FaultError(Fault(cause, msg("Write it as in “find: 2 * (x + 3) + 2 * x”, or remove the proof.")))


def _formula(node: Node, constants: Mapping[str, Constant]) -> Formula:
    if node.op == "name" and node.text not in constants:
        return Formula("letter", letter=PI if node.text == "pi" else node.text)
    if node.op in ("name", "number") and isinstance(value := constants.get(node.text, node.number), Fraction | int):
        return Formula("number", value=Fraction(value))
    if node.op not in _KINDS:
        raise _too_rich()
    return Formula(_KINDS[node.op], tuple(_formula(each, constants) for each in node.args))


def _built(formula: Formula) -> Any:
    import sympy

    parts = [_built(part) for part in formula.parts]
    match formula.kind:
        case "number":
            return sympy.Rational(formula.value.numerator, formula.value.denominator)
        case "letter":
            return sympy.pi if formula.letter == PI else sympy.Symbol(formula.letter, real=True)
        case "sum":
            return sympy.Add(*parts)
        case "product":
            return sympy.Mul(*parts)
        case "minus":
            return -parts[0]
        case "inverse":
            return 1 / parts[0]
        case "root":
            return sympy.sqrt(parts[0])
    base, exponent = parts
    if base.is_Rational and base > 0 and max(base.p, base.q) <= _LARGEST_FACTORED:  # so that 4^n is 2^(2n)
        return sympy.Mul(*(sympy.Pow(prime, times * exponent) for prime, times in sympy.factorrat(base).items()))
    return base**exponent


def _differ_somewhere(one: Any, other: Any) -> bool:
    """Tries a few positive numbers. Where either has no real value, nothing is learnt."""
    import sympy

    letters = sorted(one.free_symbols | other.free_symbols, key=str)
    has_an_exponent = any(power.exp.free_symbols for power in one.atoms(sympy.Pow) | other.atoms(sympy.Pow))
    for start in _POINTS[: 2 if has_an_exponent else None]:
        point = {letter: sympy.Rational(start * (rank + 30) / (2 * rank + 29)) for rank, letter in enumerate(letters)}
        a, b = (each.evalf(_DIGITS, subs=point) for each in (one, other))
        if all(each.is_Float or each == 0 for each in (a, b)) and abs(a - b) * 10**30 > 1e-30 + abs(a) + abs(b):
            return True
    return False
