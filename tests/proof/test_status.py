from fractions import Fraction

import pytest
from proof.proving import conclusion, faults, read, value

from jeux.proof import Conclusion, Status, arithmetic, prove

HALF = Fraction(1, 2)


def test_statuses():
    assert prove(read("find: 1/2"), HALF) == Conclusion(Status.PROVED, (HALF,))
    assert prove(read("find: 1/2"), Fraction(2)) == Conclusion(Status.WRONG, (HALF,))
    assert conclusion("unknowns: {n: 4..9}, find: n") == Conclusion(Status.AMBIGUOUS, (4, 5))
    assert conclusion("unknowns: {n: 4..9}, given: n < 0, find: n") == Conclusion(Status.IMPOSSIBLE)
    assert "SymPy" in str(conclusion("unknowns: {x: real}, given: 2^x = 3, find: x").reason)


@pytest.mark.parametrize(
    ("goal", "some", "none"),
    [
        ("find: n^2 < 9", 1, "impossible"),
        ("find: [1, n * 0]", (1, 0), "impossible"),
        ("all: n^2", {0, 1, 4}, set()),
        ("count: n^2", 3, 0),
        ("count: [n^2, n > 0]", 4, 0),
        ("minimum: n", -1, "impossible"),
        ("maximum: n^2", 4, "impossible"),
        ("total: n^2", 6, 0),
    ],
)
def test_goal(goal, some, none):
    assert value(f"unknowns: {{n: -1..2}}, {goal}") == some
    assert value(f"unknowns: {{n: -1..2}}, given: n > 5, {goal}") == none


def test_words_match_the_key_whatever_their_case_but_a_list_keeps_its_order():
    assert prove(read("unknowns: {c: [Léa]}, find: c"), "LÉA").status == "proved"
    assert prove(read("unknowns: {c: [Léa, Zoé]}, all: c"), frozenset({"zoé", "léa"})).status == "proved"
    assert prove(read("find: [1, 2]"), (Fraction(2), Fraction(1))).status == "wrong"


def test_a_time_wraps_before_values_are_compared_and_after_they_are_ranked():
    assert value("unknowns: {t: [60, 1500]}, find: t", wrap=1440) == 60
    assert value("unknowns: {t: [1400, 1500]}, minimum: t", wrap=1440) == 1400
    assert value("unknowns: {t: [1400, 1500]}, maximum: t", wrap=1440) == 60
    assert value("unknowns: {t: [1400, 1500]}, total: t", wrap=1440) == 20
    assert value("find: -30", wrap=1440) == 1410


@pytest.mark.parametrize(
    ("text", "shown"), [("sqrt(2)", "√2"), ("(1 - sqrt(20)) / 2", "1/2 − √5"), ("-(2^(1/3))", "−1,259921…")]
)
def test_an_irrational_value_can_be_shown_and_equals_no_key(text, shown):
    found = prove(read({"find": text}), shown)
    assert (found.status, str(found.values[0])) == ("wrong", shown)
    assert found.values[0] != shown


@pytest.mark.parametrize(
    ("given", "values"),
    [
        ("6 / n > 2", {1, 2}),
        ("not 6 / n > 2", {-2, -1, 3}),
        ("n = 0 or 6 / n = 3", {0, 2}),
        ("6 / n = 3 or n = 0", {2}),
        ("if(n = 0, 1, 1 / n) = 1", {0, 1}),
        ("0 * (1 / n) = 0", {-2, -1, 1, 2, 3}),
        ("sqrt(n) < 1.5", {0, 1, 2}),
        ("factorial(n / 2) = 1", {0, 2}),
        ("n < 2 and 9^9^(9 * n) > 0 and n >= 0 and n != 1", {0}),
    ],
)
def test_a_candidate_without_a_value_is_no_solution(given, values):
    assert value({"unknowns": {"n": "-2..3"}, "given": given, "all": "n"}) == values


def test_an_unknown_may_be_a_word_or_a_number():
    assert value('unknowns: {x: [1, 5, rien]}, given: x = "rien" or x > 2, all: x') == {5, "rien"}
    assert value("unknowns: {x: [1, 5, rien], n: 0..3}, given: n = x, all: x") == {1}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("unknowns: {n: -10^30..10^30}, given: n^2 = 144, all: n", {-12, 12}),
        ("unknowns: {n: 1..10^30}, given: 2^n = 1024, find: n", 10),
        ("unknowns: {n: 1..10^30}, given: n = 5 or n = 10^20, count: n", 2),
        ("unknowns: {n: 1..10^30}, given: n = 7 * digit_sum(n), count: n", 4),
        ("unknowns: {n: 1..10^30}, given: [is_prime(n), n > 1000], minimum: n", 1009),
        ("unknowns: {n: 1..10^30}, given: n mod 7 = 3, maximum: n", 10**30 - 5),
        ("unknowns: {n: 1..10^30}, given: n mod 7 = 3, find: n", "ambiguous"),
        ("unknowns: {a: 1..10^12, b: 1..10^12}, given: [a + b = 10^12, a - b = 2], find: b", 499_999_999_999),
        ("unknowns: {a: 1..10^12, b: 1..10^12}, given: 2*a = 2*b + 1, find: a", "impossible"),
        ("unknowns: {a: 0..10^9, b: 0..10^9}, given: 3*a + 5*b = 10^9 + 1, minimum: a + b", 200_000_001),
        ("unknowns: {a: 1..9, b: 1..10^12}, given: [a^2 = 4, b > a], find: a", 2),
        ("unknowns: {a: 1..200, b: 1..200}, given: sqrt(a) + sqrt(b) = sqrt(200), count: a", 9),
    ],
)
def test_a_large_range_is_narrowed_and_never_listed(text, expected):
    assert value(text) == expected


@pytest.mark.parametrize(
    ("moves", "rest", "expected"),
    [
        ("{set: {a: b, b: a}}", "until: a = 2, find: [a, b]", (2, 1)),
        ("{set: {a: a + 1}}, {set: {a: 2 * a}}", "until: a = 15, minimum: cost", 6),
        ("{set: {a: a + 1}}, {set: {a: 2 * a}}", "until: a = 15, minimum: 2 * cost + 1", 13),
        ("{set: {a: 4}, cost: 9}, {set: {a: a + 1}, cost: 1/2}", "until: a = 4, minimum: cost", 1.5),
        ("{set: {a: a + 1}, cost: 0}, {set: {a: 1}, cost: 0}", "until: a = 5, find: cost", 0),
        ("{set: {a: a + 1}, cost: sqrt(2)}", "until: a = 3, find: cost^2", 8),
        ("{set: {a: a + 1}}, {set: {a: a + 3}}", "until: a >= 5, all: a", {5, 6, 7}),
        ("{set: {a: a + 1}}, {set: {a: a + 3}}", "until: a >= 5, count: a", 3),
        ("{set: {a: a + 1}}, {set: {a: a + 3}}", "until: a >= 5, total: cost", 7),
        ("{set: {a: a + 1}}, {set: {a: a + 3}}", "until: a >= 5, maximum: cost", 3),
        ("{set: {a: a + 1}}, {set: {a: a + 3}}", "until: a >= 5, find: a", "ambiguous"),
        ("{if: a < 9, set: {a: a + 2}}", "until: a = 4, minimum: cost", "impossible"),
        ("{set: {a: 1 / 0}}", "until: a = 1, minimum: cost", 0),
    ],
)
def test_moves(moves, rest, expected):
    assert value(f"start: {{a: 1, b: 2}}, moves: [{moves}], {rest}") == expected


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ("find: 1 / 0", ("find",)),
        ("find: [1, sqrt(-1)]", ("find", 1)),
        ("unknowns: {n: 1..2000}, minimum: n + 0 / (n - 1900)", ("minimum",)),
        ("unknowns: {x: real}, find: x / x", ("find",)),
        ("start: {a: 1 / 0}, moves: [], until: 1, find: a", ("start", "a")),
        ("start: {a: 0}, moves: [], until: 1 / a, find: a", ("until",)),
        ("start: {a: 0}, moves: [{if: 1 / a, set: {a: 1}}], until: a, find: a", ("moves", 0, "if")),
        ("start: {a: 0}, moves: [{set: {a: 1 / a}}], until: a, find: a", ("moves", 0, "set", "a")),
        ("start: {a: 0}, moves: [{set: {a: 1}, cost: 1 / a}], until: a, find: a", ("moves", 0, "cost")),
        ("start: {a: 0}, moves: [{set: {a: 1}, cost: a - 1}], until: a, find: a", ("moves", 0, "cost")),
    ],
)
def test_outside_given_an_expression_without_a_value_is_a_fault(text, where):
    assert [found for found, _ in faults(text)] == [where]


@pytest.mark.parametrize(
    "text",
    [
        "unknowns: {n: 1..9}, given: factorial(n) = 8, find: n",
        "unknowns: {n: 3..3}, total: factorial(n)",
        "start: {a: 3}, moves: [{set: {a: factorial(a)}}], until: a = 8, minimum: cost",
    ],
)
def test_sympy_catches_a_fault_in_the_arithmetic_of_the_search(text, monkeypatch):
    monkeypatch.setattr(arithmetic, "factorial", lambda n: 8)
    monkeypatch.setattr("jeux.proof.search.Narrower.narrow", lambda *_: set())
    assert "does not confirm" in str(conclusion(text).reason)
