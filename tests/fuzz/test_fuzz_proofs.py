"""Expressions against Python's own fractions, and proofs drawn from a grammar."""

import math
import operator
from fractions import Fraction

from fuzz.fuzzing import assert_readable, fuzz
from fuzz.mutations import changed_text
from hypothesis import strategies as st

from jeux.core.problems import FaultError
from jeux.proof import Status, calculate, prove, read_proof

ATOM, POWER, SIGN, PRODUCT, SUM, COMPARISON, NOT, AND, OR = range(9)
OPERATORS = [
    *[(sign, PRODUCT, operator.mul) for sign in "*×"],
    *[(sign, PRODUCT, operator.truediv) for sign in "/÷"],
    *[(sign, SUM, operator.sub) for sign in "-−"],
    *[(sign, COMPARISON, operator.eq) for sign in ("=", "==")],
    ("mod", PRODUCT, operator.mod),
    ("+", SUM, operator.add),
    ("≠", COMPARISON, operator.ne),
    ("<", COMPARISON, operator.lt),
    (">=", COMPARISON, operator.ge),
]
FUNCTIONS = {"abs": abs, "floor": math.floor, "ceil": math.ceil}


def bracketed(term, weakest):
    """A term is its text, its precedence, and its value or None. It gets only the brackets that it needs."""
    return f"({term[0]})" if term[1] > weakest else term[0]


def value_of(function, *terms):
    values = [term[2] for term in terms]
    try:
        return None if None in values else Fraction(function(*values))
    except ZeroDivisionError:
        return None


def binary(left, operation, right):
    sign, level, function = operation
    text = f"{bracketed(left, level - (level == COMPARISON))} {sign} {bracketed(right, level - 1)}"
    return text, level, value_of(function, left, right)


def logical(left, level, right):
    settled = left[2] is None or bool(left[2]) == (level == OR)
    text = f"{bracketed(left, level)} {'or' if level == OR else 'and'} {bracketed(right, level)}"
    return text, level, value_of(bool, left if settled else right)


def compound(terms):
    return st.one_of(
        st.builds(binary, terms, st.sampled_from(OPERATORS), terms),
        st.builds(binary, terms, st.sampled_from(OPERATORS), terms),
        st.builds(logical, terms, st.sampled_from([AND, OR]), terms),
        terms.map(lambda t: (f"-{bracketed(t, SIGN)}", SIGN, value_of(operator.neg, t))),
        terms.map(lambda t: (f"not {bracketed(t, NOT)}", NOT, value_of(operator.not_, t))),
        terms.map(lambda t: (f"sqrt(({t[0]})^2 * 2) / sqrt(2)", PRODUCT, value_of(abs, t))),
        st.builds(lambda t, n: (f"{bracketed(t, ATOM)}^{n}", POWER, value_of(lambda v: v**n, t)), terms, EXPONENTS),
        st.builds(lambda f, t: (f"{f}({t[0]})", ATOM, value_of(FUNCTIONS[f], t)), st.sampled_from([*FUNCTIONS]), terms),
        st.builds(lambda a, b: (f"min({a[0]}, {b[0]})", ATOM, value_of(min, a, b)), terms, terms),
    )


EXPONENTS = st.integers(-2, 3)
LITERALS = (st.integers(0, 12) | st.integers(0, 10**6) | st.decimals(0, 99, places=2)).map(str)
TERMS = st.recursive(
    LITERALS.map(lambda text: (text, ATOM, Fraction(text))) | st.just(("âge", ATOM, Fraction(-7, 2))),
    compound,
    max_leaves=12,
)


@fuzz(TERMS, examples=150, reaching="equal")
def test_an_expression_has_the_value_that_fractions_give(term):
    text, _, expected = term
    try:
        found = calculate(text, {"âge": Fraction(-7, 2)})
    except FaultError as error:
        if "digits" in str(error):
            raise
        found = None
    assert found == expected
    return "no value" if found is None else "equal"


ARITIES = {
    **dict.fromkeys(["abs", "floor", "ceil", "sqrt", "factorial", "digit_sum", "reverse", "is_prime"], 1),
    **dict.fromkeys(["min", "max", "gcd", "lcm", "binomial", "distinct"], 2),
    "if": 3,
}
CONSTANTS = ["0", "1", "1", "2", "2", "3", "5", "12", "0.5", "(1/3)", "(-1)", "sqrt(2)", "100", "10^20", "10^400"]
DOMAINS = [
    *["real", "real", "positive", "0..5", "-3..3", "1..12", "2..2", "3..1", "10^20..10^20 + 5"],
    *[["1", "2,5", "-1/3"], ["rouge", "2"], []],
]


def expression(chance, names, depth):
    if depth <= 0 or chance.random() < 0.2:
        return chance.choice(names if names and chance.random() < 0.6 else CONSTANTS)
    if chance.random() < 0.3:
        name, arity = chance.choice([*ARITIES.items()])
        return f"{name}({', '.join(expression(chance, names, depth - 1) for _ in range(arity))})"
    sign = chance.choice([*"++--**/^<=", "mod", "and", "or"])
    return f"({expression(chance, names, depth - 1)} {sign} {expression(chance, names, depth - 1)})"


def a_proof(chance):
    names = ["x", "y", "z"][: chance.choice([0, 1, 1, 1, 2, 2, 3])]

    def term():
        text = expression(chance, names, chance.randint(0, 3))
        return changed_text(text, chance) if chance.random() < 0.03 else text

    def condition():
        return f"{term()} {chance.choice(['=', '=', '<', '>=', '!='])} {term()}"

    def move():
        return {"if": condition(), "set": {chance.choice(names): f"floor({term()}) mod 7"}, "cost": f"abs({term()})"}

    goal = {chance.choice(["find", "all", "count", "minimum", "maximum", "total"]): term()}
    if not names:
        return {"find": term()}
    if chance.random() < 0.15:
        return {"start": dict.fromkeys(names, "1"), "moves": [move(), move()], "until": condition(), **goal}
    unknowns = {name: chance.choice(DOMAINS) for name in names}
    return {"unknowns": unknowns, "given": [condition() for _ in range(chance.randint(0, 3))], **goal}


@fuzz(a_proof, examples=60, reaching="settled")
def test_a_proof_gets_a_status_that_the_second_opinion_shares(data):
    conclusion = prove(read_proof(data, {}), Fraction(1))
    if conclusion.status is not Status.UNDECIDED:
        return "settled"
    assert_readable(conclusion.reason)
    assert "SymPy does not" not in str(conclusion.reason)
    return "undecided"
