import subprocess
import sys
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from proof.proving import value

from jeux.core.problems import FaultError
from jeux.proof import calculate, check_name, names_in, numbers_in

VALUES = {
    # Numbers and precedence
    "0.1 + 0.1 + 0.1": "0.3", ".5 + 007": "7.5", "1 + 2 * 3": 7, "(1 + 2) * 3": 9, "10 - 3 - 2": 5,
    "12 / 3 / 2": 2, "12 / 3 * 2": 8, "2^3^2": 512, "-2^2": -4, "2^-1": "1/2", "2^-1^2": "1/2", "2^-2 * 8": 2,
    "2 * -3": -6, "- -+3": 3, "-7 mod 3": 2, "7 mod -3": -2, "2 * 7 mod 4 * 3": 6, "1 + 7 mod 4": 4,
    "7.5 mod 2": "1.5", "0^0": 1, "(-1)^(10^30 + 1)": -1, "2^500 / 2^499": 2,
    # Conditions
    "1 < 2 < 3": 1, "3 > 2 > 2": 0, "1 = 1 != 2 <= 2 >= 0": 1, "(3 > 2) > 1": 0, "1 + 1 = 2": 1,
    "not 1 = 2": 1, "not 0 and 0": 0, "1 or 0 and 0": 1, "not not 5": 1, "(2 and 3) + (0 or 7)": 2,
    "0 and 1/0": 0, "1 or 1/0": 1, "2 < 1 < 1/0": 0, "if(1, 5, 1/0)": 5, "if(0, 9^9^9, 6)": 6,
    '"a" = "a"': 1, '"a" != "b"': 1, 'distinct("a", "b", "a")': 0, 'if(1 > 2, "a", "b") = "b"': 1,
    # Functions
    "abs(-3/4)": "3/4", "min(3, 1, 2)": 1, "max(3, 1/2)": 3, "gcd(12, -18, 8)": 2, "lcm(4, 6, 10)": 60,
    "floor(-1/2)": -1, "ceil(7/2)": 4, "ceil(3)": 3, "factorial(0) + factorial(5)": 121, "binomial(6, 2)": 15,
    "binomial(2, 6)": 0, "digit_sum(9075)": 21, "reverse(120)": 21, "distinct(1, 2, 4/2)": 0,
    "digit_sum(10^6000 - 1)": 54_000, "reverse(10^6000)": 1, "is_prime(1)": 0, "is_prime(2)": 1,
    "is_prime(-7)": 0, "is_prime(5/2)": 0, "is_prime(1849)": 0, "is_prime(3215031751)": 0, "is_prime(2^61 - 1)": 1,
    # Roots
    "sqrt(9/4)": "3/2", "sqrt(2) * sqrt(8)": 4, "sqrt(2) + sqrt(8) = sqrt(18)": 1, "floor(sqrt(10^40 - 1))": 10**20 - 1,
    "ceil(-sqrt(2))": -1, "1 / (sqrt(2) - 1) - sqrt(2)": 1, "8^(2/3)": 4, "2^(1/3) * 4^(1/3)": 2,
    "sqrt(5 + 2 * sqrt(6)) - sqrt(2) - sqrt(3)": 0, "floor(1000 / (1 + sqrt(2) + sqrt(3)))": 241,
    "sqrt(10^30 + 1) > 10^15": 1, "distinct(sqrt(8), 2 * sqrt(2))": 0, "sqrt(8) mod sqrt(2)": 0,
    "(sqrt(5) + 2)^(1/3) - (sqrt(5) - 2)^(1/3)": 1, "(10^150 + 1)^(1/3) > 10^50": 1, "(2^100)^(1/100)": 2,
    "sqrt(2 * 1000003^2 * 1000033) = 1000003 * sqrt(2 * 1000033)": 1, "floor(-1000 * 2^(1/3))": -1260,
    # As people type
    "6\N{NO-BREAK SPACE}×\N{NARROW NO-BREAK SPACE}7 ÷ 2 − 1": 20, "1 ≠ 2 ≤ 2 ≥ 1 == 1": 1, "« a » = “a”": 1,
}  # fmt: skip


@pytest.mark.parametrize(("text", "expected"), VALUES.items())
def test_value(text, expected):
    found = calculate(text, {})
    assert (type(found), found) == (Fraction, Fraction(expected))


@pytest.mark.parametrize(("text", "expected"), VALUES.items())
def test_sympy_confirms_the_same_value(text, expected):
    assert value({"unknowns": {"n": "1..1"}, "find": text}) == Fraction(expected)


def test_constants_are_numbers_or_words_however_their_accents_are_encoded():
    assert calculate("co\u0302te\u0301 * 2", {"côté": Fraction(3)}) == 6
    assert calculate('if(âge > 9, nom, "Lou")', {"a\u0302ge": Fraction(10), "nom": "Inès"}) == "Inès"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "empty"), ("1 +", "stops too early"), ("(1 + 2", "never closed"), ("1 + 2)", "check the brackets"),
        ("1,5 + 2", "decimal comma"), ("2 * (1,5)", "decimal comma"), ("12 500", "without spaces"),
        ("2prix", "operator"), ("prix(2)", "To multiply"), ("2**3", "“^”"), ("3²", "x^2"), ("7 % 2", "mod"),
        ("5!", "factorial"), ("{prix}", "without braces"), ("'a'", "double quotes"), ("1 et 2", "“and”"),
        ("1 = not 2", "in brackets"), ("or + 1", "“or” is a reserved word"), ("min + 1", "reserved"),
        ("pris + 1", "Did you mean “prix”?"), ("sqr(4)", "Did you mean “sqrt”?"), ("abs(1, 2)", "takes 1 value"),
        ("if(1, 2)", "takes 3 values"), ("max(1)", "two values or more"), ('"a" + 1', "is a word"),
        ('"a" < "b"', "is a word"), ('"a" = 1', "is a word"), ('if("a", 1, 2)', "is a word"),
        ("1 / 0", "divides by zero"), ("1 mod 0", "divides by zero"), ("0^-1", "divides by zero"),
        ("sqrt(-1)", "negative"), ("(-8)^(1/3)", "negative"), ("factorial(-1)", "negative"),
        ("digit_sum(-12)", "negative"), ("gcd(1/2, 2)", "not whole"), ("sqrt(2)", "irrational"),
        ("2^sqrt(2)", "irrational exponent"), ("is_prime(2^127 - 1)", "cannot be proved prime"),
        ('open("ran", "w")', "no function"), ("().__class__", "cannot be read"),
    ],
)  # fmt: skip
def test_a_fault_names_its_cause_or_its_fix(text, said):
    with pytest.raises(FaultError) as caught:
        calculate(text, {"prix": Fraction(2)})
    assert said in str(caught.value)


def test_what_an_expression_mentions():
    assert names_in('max(a, été) - 3/4 * ("b" = c)') == {"a", "été", "c"}
    assert numbers_in("a - 3/4 + 1.5 * (+2)") == {3, 4, Fraction(3, 2), 2}


@pytest.mark.parametrize("name", ["x", "âge_2", "Œuf", "e\u0301te\u0301", "cost"])
def test_a_usable_name(name):
    check_name(name)


@pytest.mark.parametrize("name", ["", "or", "mod", "sqrt", "2x", "a b", "a-b", "x²", "🐸", "a\n"])
def test_an_unusable_name(name):
    with pytest.raises(FaultError):
        check_name(name)


PIECES = [*'0129.,()+-*/^<>=!" x', " mod ", " and ", " or ", " not ", "if(", "sqrt(", "gcd(", "floor(", "min(", '"a"']


@settings(max_examples=250)
@given(st.lists(st.sampled_from(PIECES), max_size=12) | st.lists(st.integers(0, 0x2FFF).map(chr), max_size=20))
def test_no_text_raises_anything_but_a_fault(pieces):
    text = "".join(pieces)
    with suppress(FaultError):
        calculate(text, {"x": Fraction(3)})
    with suppress(FaultError):
        value({"unknowns": {"y": [text, "1"]}, "find": text})


def test_reading_a_bank_does_not_import_sympy():
    program = "import sys, jeux.proof as p; p.calculate('sqrt(4)/3', {}); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert "sympy" not in modules.split()
