import pytest
from proof.proving import conclusion, faults, read, value

from jeux.proof import limits, prove
from jeux.proof.algebra import checked, new_variables


@pytest.mark.parametrize(
    ("within", "beyond", "said"),
    [
        ("1+" * 9_999 + "11", "1+" * 10_000 + "1", "20000 characters"),
        ("(" * 99 + "1" + ")" * 99, "(" * 100 + "1" + ")" * 100, "nests more than 100"),
        ("-" * 99 + "1", "-" * 9_000 + "1", "nests more than 100"),
        ("1" + "^1" * 99, "1" + "^1" * 9_000, "nests more than 100"),
        ("1" + " mod 2" * 99, "1" + " mod 2" * 3_000, "nests more than 100"),
        ("0<(" * 9 + "1" + ")<2" * 9, "0<(" * 30 + "1" + ")<2" * 30, "too long"),
        ("9" * 1_000, "9" * 1_001, "1000 digits"),
        ("10^999", "10^1000", "1000 digits"),
        ("10^9999 mod 7", "10^10000 mod 7", "10000 digits"),
        ("factorial(3000) mod 7", "factorial(10^9)", "10000 digits"),
        ("binomial(10^9, 2)", "binomial(10^9, 10^8)", "10000 digits"),
        ("1^9^9^3", "9^9^9^9", "10000 digits"),
    ],
    ids=range(12),
)
def test_the_size_of_an_expression(within, beyond, said):
    assert conclusion({"find": within}).status == "wrong"
    [(where, message)] = faults({"find": beyond})
    assert where == ("find",)
    assert said in message


def test_the_size_of_a_proof():
    assert value({"unknowns": {f"x{n}": "1..1" for n in range(100)}, "total": "x99"}) == 1
    assert "100 variables" in faults({"unknowns": {f"x{n}": "1..1" for n in range(101)}, "total": "x0"})[0][1]
    assert value({"given": ["1" * 988 + "=" + "1" * 988] * 50, "find": "0+" * 570 + "1"}) == 1
    assert "100000 characters" in faults({"given": ["1" * 988 + "=" + "1" * 988] * 50, "find": "0+" * 570 + "11"})[0][1]
    assert len(faults({"given": ["x"] * 300, "find": "1"})) == 200
    assert value("unknowns: {n: 1..10^100}, maximum: n") == 10**100
    assert "10^100" in faults("unknowns: {n: 1..10^100 + 1}, maximum: n")[0][1]


@pytest.mark.parametrize("domain", ["1..3", "positive"])
@pytest.mark.parametrize(("before", "after"), [("abs(", ")"), ("if(1, ", ", 0)"), ("(0 or ", ")")])
def test_the_deepest_expression_goes_through_every_stage(domain, before, after):
    depth = 48 if before.startswith("(") else 97
    nested = before * depth + "x" + after * depth
    assert value({"unknowns": {"x": domain}, "given": [f"{nested} = 1", "x^3 = x"], "find": nested}) == 1


def test_the_degree_of_an_equation():
    assert value("unknowns: {x: real}, given: x^24 = 1, count: x") == 2
    assert value("unknowns: {x: real}, given: x^25 = 1, count: x") == "undecided"


def test_the_size_of_a_polynomial():
    x, y = new_variables(2)
    terms = [x**a * y**b for a in range(25) for b in range(25 - a)]
    for within, beyond in [(sum(terms[:200]), sum(terms[:201])), (x * (10**300 - 1), x * 10**301)]:
        assert checked(within, limits.Budget()) == within
        with pytest.raises(limits.TooIntricateError):
            checked(beyond, limits.Budget())


@pytest.mark.parametrize(
    ("limit", "text"),
    [
        ("ELIMINATIONS", "unknowns: {x: positive, y: positive, z: positive}, given: x + y + z = 6, find: x + y + z"),
        ("PRECISION", "find: sqrt(10^30 + 1) > 10^15"),
        ("DECIMALS", "find: 3^(1/3) > 1"),
        ("ROOT_DECIMALS", "unknowns: {x: real}, given: x^5 = x + 1, find: x > 1"),
        ("IRRATIONAL_DEGREE", "find: (sqrt(5) + 2)^(1/3) - (sqrt(5) - 2)^(1/3)"),
        ("CALL_STEPS", "find: 3^(1/3) > 1"),
    ],
)
def test_algebra_past_a_limit_is_undecided(limit, text, monkeypatch):
    assert value(text) in (1, 6)
    monkeypatch.setattr(limits, limit, 1)
    assert "too intricate" in str(conclusion(text).reason)


@pytest.mark.parametrize(
    "text",
    [
        "unknowns: {x: real}, given: x^12 = 2 * (700 * x - 1)^2 + 1 / 10^80, total: x",
        "unknowns: {x: real}, given: x^5 + sqrt(10^200 + 1) * x = 1, count: x",
        "unknowns: {a: real, b: real, c: real, d: real}, given: [a = b + c + d + 1, a^24 = b * c], find: a",
        "find: floor(" + "sqrt(2 + 3 * " * 30 + "5" + ")" * 31,
        "find: floor(" + "1 / (2^(1/3) + " * 30 + "5" + ")" * 31,
        "find: 12^(999999 / 1000000) > 1",
    ],
    ids=range(6),
)
def test_sympy_is_not_given_what_it_might_never_finish(text):
    assert "too intricate" in str(conclusion(text).reason)


def test_the_last_step_of_a_budget():
    (budget := limits.Budget(10)).spend(10)
    with pytest.raises(limits.UndecidedError, match="used up"):
        budget.spend(1)


def test_200_000_candidates_or_states_fit():
    assert value("unknowns: {n: 1..200000}, given: n mod 7 = 3, count: n") == 28_572
    assert value("start: {a: 0}, moves: [{set: {a: a + 1}}], until: a = 200000, minimum: cost") == 200_000


@pytest.mark.parametrize(
    "text",
    [
        "unknowns: {n: 2..10^15}, given: [is_prime(n), is_prime(n + 2)], count: n",
        "unknowns: {n: 1..10^15, x: real}, given: x^2 + x = n, count: x",
        "start: {a: 1}, moves: [{set: {a: a + 2}}], until: a = 0, minimum: cost",
        "start: {a: 1}, moves: [{set: {a: a + 1}, cost: 0}], until: a = 0, count: a",
    ],
)
def test_an_endless_search_is_undecided(text, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 300_000)
    assert str(prove(read(text), "").reason) == "The prover used up its 300000 steps."


def test_a_number_that_outgrows_the_limit_in_a_search_leaves_it_undecided():
    for text in [
        "start: {a: 2}, moves: [{set: {a: a^2}}], until: a = 0, find: a",
        "unknowns: {n: 1..9}, given: 9^9^n mod 7 = 3, count: n",
    ]:
        assert str(conclusion(text).reason) == "A number grows past 10000 digits."
