"""A draw never outgrows its proof, and one that cannot be proved is refused soon, with the cause."""

from math import isqrt
from pathlib import Path

import pytest
import yaml

from jeux.proof import limits
from jeux.riddles import draws
from jeux.riddles.bank import Riddle, Source
from jeux.riddles.entries import read_riddle
from support import refused, riddle, succeed, write_bank

MULTIPLES = "unknowns: {k: 1..99}, given: [k <= n, k mod 5 = 0]"
DOUBLING = (
    "start: {x: 1}, moves: [{if: 2 * x <= %s, set: {x: 2 * x}}, {set: {x: x + 1}}, {set: {x: x - 1}}],"
    " until: x = n, minimum: cost"
)


def varying(proof, base, key, values, number=901, **fields):
    """A riddle about `n`, as its file would give it."""
    written = riddle(number, str(key), text="Avec {n} ?", let={"n": base}, vary={"n": values}) | fields
    return written | {"proof": yaml.load(f"{{{proof}}}", yaml.BaseLoader)}


def read(written):
    return read_riddle(yaml.load(yaml.dump(written), yaml.BaseLoader), Source("bank.yaml", {(): 1}))[0]


def drawn(*args, **fields):
    """The draw's key, or why there is none."""
    result = draws.draw(read(varying(*args, **fields)), "NOV")
    return result.answer.written if isinstance(result, Riddle) else f"{result.cause} {result.fix}"


# The proof, the base n and its key, an n within the bound and its key, an n past the bound, and the bound.
BOUNDED = {
    "count": (f"{MULTIPLES}, count: k", 50, 10, 99, 19, 100, 99),
    "total": (f"{MULTIPLES}, total: k", 10, 15, 15, 30, 300, 99),
    "maximum": (f"{MULTIPLES}, maximum: k", 52, 50, 99, 95, 412, 99),
    "a base at the bound": (f"{MULTIPLES}, count: k", 99, 19, 20, 4, 200, 99),
    "minimum": ("unknowns: {k: 20..999}, given: [k >= n, k mod 5 = 0], minimum: k", 52, 55, 17, 20, 3, 20),
    "below zero": ("unknowns: {k: 0..99}, given: [n <= k <= 30], count: k", 21, 10, 0, 31, -4, 0),
    "negative": ("unknowns: {k: -50..0}, given: [k >= n], count: k", -9, 10, -50, 51, -51, -50),
    "a second answer": ("unknowns: {k: 1..99}, given: [(k - 3) * (k - n) = 0], find: k", 3, 3, 3, 3, 5000, 99),
    "a distant divisor": ("unknowns: {k: 1..99}, given: [n mod k = 0], count: k", 60, 12, 97, 2, 997, 99),
    "a long range": ("unknowns: {k: 1..999}, given: [n mod k = 0], count: k", 900, 27, 997, 2, 4001, 999),
    "primes": ("unknowns: {k: 1..30}, given: [is_prime(k), k < n], count: k", 20, 8, 31, 10, 32, 30),
    "two that hide each other": (
        "unknowns: {a: 1..99, b: 1..99}, given: [a = b, a <= n], count: a",
        *(50, 50, 99, 99, 120, 99),
    ),
    "pairs": ("unknowns: {a: 0..50, b: 0..50}, given: [a + b = n], count: [a, b]", 50, 51, 30, 31, 70, 50),
    "a calculated end": ("unknowns: {k: 1..n + 60}, given: [k * 2 <= n^2], count: k", 4, 8, 10, 50, 20, 80),
    "a cap in an end": ("unknowns: {k: '1..min(n, 99)'}, count: k", 50, 50, 99, 99, 100, 99),
    "an even list": ("unknowns: {k: [5, 10, 15, 20]}, given: [1 <= k <= n], count: k", 12, 2, 24, 4, 25, 20),
    "in given": ("unknowns: {k: 1..10^6}, given: [k <= n and 1 <= k < 100], count: k", 50, 50, 99, 99, 100, 100),
    "under not": ("unknowns: {k: 1..n}, given: not (k > 99), count: k", 50, 50, 99, 99, 100, 99),
    "a cap in given": ("unknowns: {k: 1..10^6}, given: 'k <= min(n, 99)', count: k", 50, 50, 99, 99, 100, 99),
    "real": ("unknowns: {x: real}, given: [x <= 99, 2 * x <= n], maximum: x", 50, 25, 198, 99, 300, 99),
    "moves": (DOUBLING % "31", 7, 4, 15, 5, 31, 31),
    "moves, from n": (DOUBLING % "n / 2 + 16", 7, 4, 15, 5, 31, "31,5"),
    "giving up": (
        "start: {x: 0}, moves: [{set: {x: x + 1}}], until: x = n or x >= 99, find: x",
        *(50, 50, 98, 98, 120, 99),
    ),
    "a cap in a move": (
        "start: {t: 0, x: 0}, moves: [{set: {t: t + 1, x: 'min(x + 3, 99)'}}], until: t = n, find: x",
        *(5, 15, 33, 99, 34, 99),
    ),
}


@pytest.mark.parametrize("kind", BOUNDED)
def test_a_bound_that_is_slack_for_the_base_must_be_slack_for_the_draw(kind):
    proof, base, key, within, its_key, past, bound = BOUNDED[kind]
    assert drawn(proof, base, key, [within]) == str(its_key)
    said = " ".join(drawn(proof, base, key, [past]).replace("−", "-").split())
    assert f"With n = {past}, the key depends on the bound {bound} on " in said


def test_a_draw_that_cannot_be_widened_enough_is_thrown_away(few_steps):
    said = drawn("unknowns: {k: 1..99}, given: [n mod k = 0], count: k", 60, 12, [9_999_991])
    assert "it is undecided whether the proof's bounds hide a solution" in said


def test_a_set_may_not_lose_an_item():
    proof = "unknowns: {k: 1..99}, given: [n mod k = 0], all: k"
    fields = {"kind": "set", "answer": [1, 2, 4]}
    assert drawn(proof, 4, 0, [49], **fields) == "1, 7, 49"
    assert "the bound 99 on k" in drawn(proof, 4, 0, [121], **fields)


def test_a_bound_may_have_a_name():
    proof = "unknowns: {k: 1..10^6}, given: [k <= n, k <= most], count: k"
    let = {"n": 50, "most": 99}
    assert "the bound 99 on k" in drawn(proof, 50, 50, [120], let=let)
    assert drawn(proof, 50, 50, [120], let=let, text="Avec {n}, et {most} au plus ?") == "99"


def test_a_bound_that_the_base_key_needs_is_part_of_the_riddle():
    dice = "unknowns: {a: 1..6, b: 1..6}, given: a + b <= n, count: [a, b]"
    assert [drawn(dice, 9, 30, [n]) for n in (3, 7, 12)] == ["3", "21", "36"]


def test_firm_bounds_are_never_widened():
    dice = "unknowns: {a: 1..6, b: 1..6}, given: a + b = n, count: [a, b]"
    assert "add “firm: [" in drawn(dice, 4, 3, [9])
    assert drawn(f"{dice}, firm: [a, b]", 4, 3, [9]) == "4"
    (problem,) = refused("check", write_bank(varying(f"{dice}, firm: [a, bb]", 4, 3, [9])))
    assert "“bb” is not defined" in problem["message"]


def test_every_key_of_a_wide_vary_is_true():
    squares = read(varying("unknowns: {k: 1..20}, given: k^2 <= n, count: k", 50, 7, "50..900"))
    results = [draws.draw(squares, f"B{code}") for code in range(20)]
    assert [int(each.answer.written) for each in results] == [isqrt(int(each.recipe["let"]["n"])) for each in results]


def test_the_teacher_is_told_of_a_draw_that_was_thrown_away():
    bank = write_bank(varying(f"{MULTIPLES}, count: k", 50, 10, "50..900"))
    checked = succeed("check", bank, "--batch", "NOV")
    (warning,) = checked["warnings"]
    assert "threw a draw away" in warning["message"]
    assert "1..99" in Path(bank).read_text("utf-8").splitlines()[warning["line"] - 1]
    assert succeed("check", bank, "--batch", "NOV") == checked


def test_a_proof_that_misses_the_base_key_gives_no_draw():
    assert "The key is wrong: it says 20, and the proof finds 19" in drawn(f"{MULTIPLES}, count: k", 100, 20, [300])


@pytest.fixture
def few_steps(monkeypatch, cold_cache):
    """Every budget is a hundredth of its size. Gives the list of the budgets of whole riddles."""
    budgets = []
    monkeypatch.setattr(limits, "STEPS", limits.STEPS // 100)
    monkeypatch.setattr(draws, "MAX_STEPS", draws.MAX_STEPS // 100)
    monkeypatch.setattr(draws, "SPARE_STEPS", draws.SPARE_STEPS // 100)
    monkeypatch.setattr(draws, "Budget", lambda steps: budgets.append(limits.Budget(steps)) or budgets[-1])
    return budgets


def endless(number):
    proof = "unknowns: {k: 1..n}, given: digit_sum(k) = 10, count: k"
    return varying(proof, 100, 9, "50000000..90000000", number)


def test_undecided_draws_are_refused_with_their_cause_within_one_budget(few_steps):
    (problem,) = refused("build", "--bank", write_bank(endless(908)), "--batch", "NOV")
    assert "the proof is undecided. The prover used up its 360000 steps" in problem["message"]
    assert limits.STEPS < max(budget.spent for budget in few_steps) < 1.5 * limits.STEPS
    assert not Path("build").exists()


def test_further_undecided_riddles_cost_little_and_spare_the_sound_ones(few_steps):
    sound = varying("find: 2 * n", 1, 2, "2..9", 999)
    problems = refused("check", write_bank(*map(endless, range(901, 906)), sound), "--batch", "NOV")
    assert [problem["riddle"] for problem in problems] == [901, 902, 903, 904, 905]
    assert all("undecided" in problem["message"] for problem in problems)
    assert sum(budget.spent for budget in few_steps) < 600_000


def test_a_riddle_that_was_cut_short_by_another_is_drawn_when_alone(few_steps):
    slow = varying("unknowns: {k: 1..n}, given: digit_sum(k) = 10, count: k", 100, 9, [3000], 902)
    bank = write_bank(endless(901), slow)
    assert "riddle 901 had used up the rest" in refused("check", bank, "--batch", "NOV")[1]["message"]
    (alone,) = succeed("list", "--bank", bank, "--batch", "NOV", "--riddles", "902")["riddles"]
    assert int(alone["answer"]) == sum(sum(map(int, str(k))) == 10 for k in range(3001))


def test_one_undecided_draw_does_not_stop_a_short_one(few_steps):
    slow = read(varying("unknowns: {k: 1..n}, given: digit_sum(k) = 10, count: k", 100, 9, [110, 90_000_000]))
    assert {draws.draw(slow, f"B{code}").answer.written for code in range(6)} == {"10"}
    assert max(budget.spent for budget in few_steps) > limits.STEPS


def test_draws_that_are_undecided_for_another_reason_say_which():
    assert "too intricate" in drawn("unknowns: {x: real}, given: 2^x = n or x = 1 and n = 2, find: x", 2, 1, [3])
