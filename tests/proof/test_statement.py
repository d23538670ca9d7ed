import pickle
from fractions import Fraction

import pytest
from proof.proving import faults, read, value

WALK = "start: {a: 0}, moves: [{set: {a: a + 1}}], until: a = 3"


@pytest.mark.parametrize(
    ("domain", "values"),
    [
        ("-2..1", {-2, -1, 0, 1}),
        ("n - 1 .. 2 * n - 2", {2, 3, 4}),
        ("n/2..n", {2, 3}),
        ("5..1", set()),
        (["1,5", "3/4", "-2", "1 000", "n", "2 * n", "1.50"], {1.5, 0.75, -2, 1000, 3, 6}),
        (["Jean-Pierre", "rive gauche", "or", "🐸", "km/h", "1er", '"n"'], None),
    ],
)
def test_domain(domain, values):
    expected = {word.strip('"') for word in domain} if values is None else values
    assert value({"unknowns": {"x": domain}, "all": "x"}, n=3) == expected


def test_a_value_listed_twice_is_one_solution():
    assert value("unknowns: {x: [2, 2, 4/2, 3]}, total: x") == 5


def test_a_known_word_that_stands_alone_needs_no_quotes():
    assert value("unknowns: {c: [rouge, vert clair]}, find: vert clair") == "vert clair"
    crossing = """start: {côté: gauche}, moves: [{if: côté = "gauche", set: {côté: droite}}], until: côté = "droite" """
    assert value(crossing + ", find: [côté, cost]") == ("droite", 1)


def test_a_proof_tells_its_names_and_numbers_and_can_be_pickled():
    proof = read("unknowns: {x: 1..n, y: ['2,5', -7]}, given: x > m + 4, find: x", n=9, m=1, unused=2)
    assert (proof.names, proof.numbers) == ({"n", "m"}, {1, Fraction(5, 2), 7, 4})
    assert pickle.loads(pickle.dumps(proof)) == proof
    moves = "start: {a: 5}, moves: [{set: {a: a + n}, cost: 8}, {set: {a: 2}}], until: a > 9, minimum: cost"
    assert (read(moves, n=3).names, read(moves, n=3).numbers) == ({"n"}, {5, 8, 2, 9})


@pytest.mark.parametrize(
    ("text", "where", "said"),
    [
        ("unknowns: {x: 1..2}", (), "no goal"),
        ("find: 1, count: 1", ("count",), "two goals"),
        ("find: []", ("find",), "empty list"),
        (f"unknowns: {{x: 1..2}}, {WALK}, find: a", ("start",), "both “unknowns” and “start”"),
        ("moves: [{set: {a: 1}}], until: a = 1, find: a", ("moves",), "no “start”"),
        ("start: {a: 0}, moves: [], find: a", ("start",), "no “until”"),
        ("start: {a: 0}, moves: [{set: {b: 1}}], until: a, find: a", ("moves", 0, "set", "b"), "no first value"),
        ("start: {cost: 0}, moves: [], until: 1, find: 1", ("start", "cost"), "total cost"),
        ("start: {a: 0}, moves: [], until: cost > 2, find: a", ("until",), "only in the goal"),
        ("start: {a: gauche}, moves: [], until: 1, find: a", ("start", "a"), """'"gauche"'"""),
        ("unknowns: {n: 1..2}, find: n", ("unknowns", "n"), "defined twice"),
        ("unknowns: {or: 1..2}, find: 1", ("unknowns", "or"), "reserved word"),
        ("unknowns: {x: reel}, find: x", ("unknowns", "x"), "Did you mean “real”?"),
        ("unknowns: {x: 0.5..2}, find: x", ("unknowns", "x"), "not a whole number"),
        ("unknowns: {x: 1..2, y: 1..x}, find: x", ("unknowns", "y"), "“x” is not defined"),
        ("unknowns: {x: [1..5]}, find: x", ("unknowns", "x", 0), "inside a list"),
        ("unknowns: {x: [1, 2 * m]}, find: x", ("unknowns", "x", 1), "“m” is not defined"),
        ("unknowns: {poules: 1..2}, find: poule", ("find",), "Did you mean “poules”?"),
        ("unknowns: {c: [rouge]}, given: c = rouge, find: c", ("given",), '"rouge"'),
        ('unknowns: {c: [rouge]}, given: [1, c = "Rouge"], find: c', ("given", 1), "Did you mean “rouge”?"),
        ("unknowns: {c: [rouge]}, find: c + 1", ("find",), "is a word"),
        ("unknowns: {c: [rouge]}, given: c, find: 1", ("given",), "is a word"),
        ("unknowns: {c: [rouge]}, minimum: c", ("minimum",), "is a word"),
    ],
)
def test_fault(text, where, said):
    [(found_where, message)] = faults(text, n=3)
    assert found_where == where
    assert said in message


def test_all_faults_come_at_once():
    found = faults("unknowns: {x: 1..}, given: [x > 0, x +, y = z], find: [x, abs()]")
    assert [where for where, _ in found] == [("unknowns", "x"), ("given", 1), ("given", 2), ("given", 2), ("find", 1)]


def test_a_word_from_another_domain_is_no_misspelling():
    assert value('unknowns: {a: [rouge], b: [vert]}, given: a != "vert", find: a') == "rouge"
