"""Each test breaks one part of our own prover, and SymPy must notice."""

from fractions import Fraction

import pytest
from proof.proving import conclusion, value

from jeux.proof import arithmetic, calculate, goals, limits, prove, read_proof
from jeux.proof.search import Search
from jeux.riddles.draws import draw
from jeux.riddles.loading import open_bank
from jeux.riddles.proving import key_of, wrap_of
from support import refused, riddle, write_bank


def is_caught(found):
    return found.status == "undecided" and "SymPy does not confirm" in str(found.reason)


@pytest.mark.parametrize(
    "text",
    [
        "find: digit_sum(23)",
        "find: [1, digit_sum(23)]",
        "count: digit_sum(23)",
        "given: digit_sum(23) = 6, find: 1",
        "given: digit_sum(23) = 5, count: 1",
        "unknowns: {n: 1..digit_sum(23)}, count: n",
        "unknowns: {n: [1, digit_sum(23)]}, total: n",
        "unknowns: {n: 1..30}, total: digit_sum(n)",
        "unknowns: {n: 20..29}, given: digit_sum(n) = 5, count: n",
        "unknowns: {n: 20..29}, given: digit_sum(n) = 5, all: n",
        "unknowns: {n: 20..29}, given: digit_sum(n) = 5, total: n",
        "unknowns: {n: 20..29}, given: digit_sum(n) = 5, find: n",
        "unknowns: {n: 20..29}, given: digit_sum(n) <= 5, maximum: n",
        "unknowns: {n: 10..25}, given: digit_sum(n) = 5, find: n",
        "unknowns: {x: real}, given: 2 * x = digit_sum(23), find: x",
        "start: {a: 23}, moves: [{set: {a: digit_sum(a)}}], until: a < 9, find: a",
        "start: {a: 23}, moves: [{if: digit_sum(a) = 5, set: {a: 0}}], until: a = 0, count: a",
        "start: {a: 20}, moves: [{set: {a: a + 1}}], until: digit_sum(a) = 5, minimum: cost",
        "start: {a: 23}, moves: [{if: digit_sum(a) = 5, set: {a: 0}}, {set: {a: a - 1}}], until: a = 0, minimum: cost",
    ],
)
def test_one_wrong_result_of_the_evaluator_is_caught(text, monkeypatch):
    assert value(text) != "undecided"
    true_sum = arithmetic._COSTLY["digit_sum"]
    monkeypatch.setitem(arithmetic._COSTLY, "digit_sum", lambda budget, n: true_sum(budget, n) + (n == 23))
    assert is_caught(conclusion(text))


def test_a_wrong_constant_is_caught(monkeypatch):
    monkeypatch.setitem(arithmetic._SHORT_CUTS, "*", lambda a, b: a * b + 1)
    constants = {"n": Fraction(7), "all": calculate("6 * n", {"n": Fraction(7)})}
    assert is_caught(prove(read_proof({"find": "all"}, constants, {"all": "6 * n"}), Fraction(43)))


@pytest.mark.parametrize(
    ("text", "wrap"), [("unknowns: {n: 1..5000}, total: n", None), ("find: 1500", 1440), ("all: 1500", 1440)]
)
def test_a_wrong_sum_or_time_of_day_is_caught(text, wrap, monkeypatch):
    monkeypatch.setattr(goals, "apply", lambda *args: arithmetic.apply(*args) + 1)
    assert is_caught(conclusion(text, wrap))


def test_a_range_that_is_narrowed_too_far_is_caught(monkeypatch):
    solutions = Search.solutions
    monkeypatch.setattr(Search, "solutions", lambda self: (each for each in solutions(self) if each.state != (700,)))
    assert is_caught(conclusion("unknowns: {n: 1..10^9}, given: n <= 700, maximum: n"))


def test_a_shipped_calculation_and_its_draws_are_confirmed(monkeypatch):
    shipped = open_bank().reading([143]).bank.by_number[143]
    monkeypatch.setitem(arithmetic._SHORT_CUTS, "+", lambda a, b: a + b + 1)
    assert is_caught(prove(shipped.proof, key_of(shipped), wrap=wrap_of(shipped.answer)))
    assert "SymPy does not confirm" in str(draw(shipped, "NOV").cause)


@pytest.mark.parametrize("proof", [{"find": "6 * n"}, {"find": "product"}])
def test_a_draw_is_confirmed_even_where_its_base_is_computed_rightly(proof, monkeypatch):
    monkeypatch.setitem(arithmetic._SHORT_CUTS, "*", lambda a, b: 43 if (a, b) == (6, 7) else a * b)
    let = {"n": 2} | ({"product": "6 * n"} if proof["find"] == "product" else {})
    bank = write_bank(riddle(1, "12", text="6 × {n} ?", let=let, vary={"n": [7]}, proof=proof))
    assert "SymPy does not confirm" in refused("list", "--bank", bank, "--batch", "A")[0]["message"]


@pytest.mark.parametrize(
    "given", ["9^9^n > 0", "factorial(10^n) > 0", "binomial(10^n, 10^(n - 1)) > 0", "1 / (n - 2) < 0", "2^sqrt(n) > 0"]
)
def test_a_sampled_candidate_that_is_out_of_reach_changes_nothing(given):
    assert value(f"unknowns: {{n: 1..99}}, given: ['{given}', n = 1], find: n") == 1


def test_a_long_list_of_solutions_is_still_proved():
    assert value("unknowns: {n: 1..5000}, total: n") == 5000 * 5001 // 2
    assert value("unknowns: {n: 1..5000}, count: n") == 5000 > limits.CONFIRMED_SOLUTIONS
