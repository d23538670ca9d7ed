"""Keys in lowest terms, keys with a tolerance, and keys that are expressions."""

import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jeux.core.keys import Kind, in_lowest_terms, read_answer, with_tolerance
from jeux.marking.judging import judge


def expression(key, question="", unit=""):
    return replace(read_answer(Kind.EXPRESSION, key, unit), question=question)


def misjudged(key, **answers):
    """Returns the answers, which are given by verdict with | between them, that get another verdict."""
    found = ((typed, verdict, judge(typed, key)) for verdict, each in answers.items() for typed in each.split("|"))
    return [(typed, got.verdict.value, got.reason.template) for typed, verdict, got in found if got.verdict != verdict]


@pytest.mark.parametrize(
    ("key", "right", "wrong", "review"),
    [
        (
            "3/4",
            "3/4|¾|3 / 4|trois quarts|3 sur 4|18/24 = 3/4|18/24 = 9/12 = 3/4|Il en reste 3/4.|\\frac{3}{4}",
            "18/24|6/8|six huitièmes|75/100|18/24 = 9/12|4/3|-3/4|0,7|\\frac{6}{8}",
            "0,75|3/4 = 18/24|18/24 = 0,75|3/4 ou 6/8|1,5/2|-3/-4",
        ),
        ("-3/4", "-3/4|− 3/4|moins trois quarts", "-6/8|3/4", "-0,75|3/-4"),
        ("3/2", "3/2|1 1/2|1½|un et demi", "6/4|1 2/4", "1,5|11/2"),
        ("1 1/2", "3/2|1 1/2", "6/4|1 3/6", "1,5"),
        ("3", "3|trois|12/4 = 3", "12/4|6/2", "3/1"),
    ],
)
def test_lowest_terms(key, right, wrong, review):
    assert misjudged(in_lowest_terms(read_answer(Kind.NUMBER, key)), right=right, wrong=wrong, review=review) == []


def test_a_tolerance_includes_its_ends_and_converts_units():
    key = with_tolerance(read_answer(Kind.NUMBER, "220", "cm"), "1")
    assert not misjudged(
        key,
        right="220|219|221|219,8|2,2 m|2,195 m|2 m 19|2205 mm|environ 220|≈ 219,9 cm|x ≈ 219,9|3,14 x 70 = 219,8",
        wrong="218|218,99|221,01|2,18 m|220 m|219,8 mm|environ 200|-220",
        review="219,8 kg|70π|3,14 x 70|219 ou 230|plus de 220",
    )


def test_the_key_says_its_rule():
    assert str(with_tolerance(read_answer(Kind.NUMBER, "12", "écu|écus"), "0.5")).split() == [
        *("12", "écus", "(à", "0,5", "écu", "près)")
    ]
    assert str(in_lowest_terms(read_answer(Kind.NUMBER, "3/4"))) == "3/4 (irréductible)"


@pytest.mark.parametrize(
    ("key", "right", "wrong", "review"),
    [
        (
            "4x + 6",
            "4x+6|6+4x|2(2x+3)|4 × x + 6|4*x+6|4X + 6|y = 4x+6|f(x) = 4x + 6|R : 4x+6.|c'est 4x+6|4x+6 = P|4,0x+6"
            "|2(2x+3) = 4x+6|Périmètre = 4x+6|(2x+3)×2|2[2x+3]|4\\times x+6|4 x + 6",
            "4x+5|10x|4x-6|4(x+6)|10|4n+5|4x²+6|4x+5 = 5+4x",
            "4n+6|4 x x + 6|x4+6|2x+2x+6|2×2x+6|4x+6 = 10x|4x+6=0|4x+|4x+6)|4x+6 ?|4x+6 ou 4x|pas 4x+6"
            "|quatre x plus six|4x+6 cm|1/0|4x+6 = 2(2x+4)|__import__('os')|4x 6",
        ),
        ("x^2 - 1", "x²-1|x^2−1|x**2-1|X²-1|(x-1)(x+1)|-1+x^{2}", "x²+1|(x-1)²|2x-1", "x2-1"),
        ("y = 1,5x + 2", "1.5x+2|y=1,5x+2|Y = 2 + 3x/2|(3/2)x+2|3/2 x + 2|\\frac{3}{2}x+2", "15x+2", "3/2x+2|y-2=1,5x"),
        ("(x+1)/2", "(1+x)/2|x/2+1/2|0,5x+0,5|\\frac{x+1}{2}|(x+1)÷2|½(x+1)", "x+1/2", "1/2(x+1)"),
        ("2^(n+1)", "2^(n+1)|2ⁿ⁺¹|2×2^n|2 x 2^n|2^{n+1}", "2^n+1|4^n|2n+2", "2^(n+1"),
        ("2^(2n)", "4^n", "2^n", "2^2n"),
        ("√(x+1)", "sqrt(x+1)|racine(1+x)|\\sqrt{x+1}|(x+1)^(1/2)", "√x+1", "√(x+1"),
        ("x", "x|X|1x", "2x|-x", "√(x²)|y"),
        ("3a + 2b", "2b+3a|3 x a + 2 x b|3A+2B|3xa+2xb", "5ab|3b+2a", "3x+2y"),
        ("(B+b)h/2", "h(b+B)/2|H(B+b)/2", "Bh/2", "(B+b)h/2 environ"),
        ("3x^2y", "3x²y|3yx^2", "3xy²", "3x2y"),
        ("2√3", "2 x √3|√12|2sqrt(3)", "3√2|3,5001|3", "3,46"),
        ("2πr", "2 pi r|2×π×R|2 x π x r", "πr²", "2πr cm"),
    ],
)
def test_expressions(key, right, wrong, review):
    assert misjudged(expression(key), right=right, wrong=wrong, review=review, blank="|?|jsp|je ne sais pas") == []


@pytest.mark.parametrize(
    ("question", "key", "right", "review"),
    [
        ("Développe 2(2x + 3).", "4x+6", "6+4x|4×x+6|2(2x+3)=4x+6", "2(2x+3)|2(3+2x)|4(x+1,5)|4x+6=2(2x+3)"),
        ("Que devient A = 2(2x + 3) ?", "4x+6", "6+4x", "2(2x+3)|(2x+3)×2"),
        ("Écris autrement la quantité 3x + x + 6 de Léa.", "4x+6", "6+4x", "3x+x+6|2(2x+3)"),
        ("Factorise 4x² + 8x.", "4x(x+2)", "4x(2+x)|(x+2)×4x", "4x²+8x|2x(2x+4)|x(4x+8)"),
        ("Factorise l’aire de la figure.", "(x+1)(x-1)", "(x-1)(1+x)", "x²-1"),
        ("Simplifie √12.", "2√3", "2×√3", "√12"),
        ("Un rectangle mesure x sur x + 3. Quel est son périmètre ?", "4x+6", "2(2x+3)|2x+2(x+3)", "x+x+x+x+6"),
    ],
)
def test_another_form_is_reviewed_when_the_question_may_be_about_the_form(question, key, right, review):
    assert misjudged(expression(key, question), right=right, review=review) == []


def test_an_expression_may_have_its_unit():
    key = expression("x^2 + 4", unit="cm²")
    assert misjudged(key, right="x²+4|x²+4 cm²|(x²+4) cm2", wrong="x²+5 cm²", review="x²+4 m²") == []


@pytest.mark.parametrize(
    "typed",
    ["9^9^9^9", "x^99999999", "(x+1)^999", "(a+b+c+x)^40", "x^x^x^x", "2^(1/0,00001)", "(" * 200 + "x", "x+" * 240],
)
def test_a_huge_expression_is_not_worked_out(typed):
    assert "too large" in judge(typed, expression("4x+6")).reason.template


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from([*"0129xxy+-*/^()√²,= ", "(x+1)", "½", "π"]), max_size=12).map("".join))
def test_only_the_value_of_the_key_is_right(typed):
    assert not judge(typed, expression("37x + 53")).is_right


def test_sympy_is_loaded_only_for_an_expression():
    script = (
        "import sys; from jeux.core.keys import *; from jeux.marking.judging import judge;"
        "judge('4x+6', read_answer(Kind.NUMBER, '3')); key = read_answer(Kind.EXPRESSION, '4x+6');"
        "print('sympy' in sys.modules); judge('6+4x', key); print('sympy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False", "True"]
