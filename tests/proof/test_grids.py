"""The grid functions are held against slower methods that share no code with them."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeux.core.problems import FaultError
from jeux.proof import Status, calculate, prove, read_proof

L = "# . | # . | # #"


def value(expression, **words):
    return calculate(expression, words)


def word(rows):
    return " | ".join(" ".join(map(str, row)) for row in rows)


def grids(signs, most=5):
    def of_width(width):
        return st.lists(st.lists(st.sampled_from(signs), min_size=width, max_size=width), min_size=1, max_size=most)

    return st.integers(1, most).flatmap(of_width)


def shaded(rows):
    return {(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "#"}


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("turn(g, 1)", "# # # | # . ."),
        ("turn(g, -1)", ". . # | # # #"),
        ("mirror(g)", ". # | . # | # #"),
        ("flip(g)", "# # | # . | # ."),
        ("unfold(g)", ". # # . | . # # . | # # # #"),
        ('fold("# . . . | . # . #")', ". # | # #"),
        ('trim(". . . | . # _ | . 3 .")', "# | 3"),
        ("part(g, 2, 1, 2, 2)", "# . | # #"),
        ("put(g, 1, 2, -1.5)", "# -1,5 | # . | # #"),
        ('replace(g, ".", 7)', "# 7 | # 7 | # #"),
        ('above("1 2", beside(3, 4))', "1 2 | 3 4"),
        (r'overlay("#/ . A", "/# B C")', "# B A"),
        (r'turn("#/ ↑ // ::→", 1)', r"\# | → | \\ | ::↓"),
        (r'mirror("#/ ↑ → ↗")', r"↖ ← ↑ \#"),
        ('view("3 1 | 0 2", "front")', "# . | # # | # #"),
        ('view("3 1 | 0 2", "side")', ". # | # # | # #"),
        ('view("3 1 | . 2", "top")', "# # | . #"),
        (r'area("# #/ #7 ## .")', Fraction(5, 2)),
        ('sum("1 a 2,5 | . -1 1/2")', 3),
        ('cell("a 12", 1, 2) + rows(g) * columns(g)', 18),
        ("cell(g, 4, 1)", "_"),
        ('cells("0,5 1/2 2", 0.5)', 2),
        ('10 * row_of(". . | . A", "A") + column_of(". A", "A")', 22),
        ('distance("A ## B | . ## . | . . .", "A", "B")', 6),
        ('pieces("# . # | . # #")', 2),
        ('axes(". . . | # # . | # . .") + 10 * axes("# # | # #") + 100 * axes(g)', 41),
        ("same_shape(g, turn(g, 3)) + 10 * same_shape(g, mirror(g))", 1),
        ('differences(g, mirror(g)) + 10 * ("#|#" = "# | #")', 14),
    ],
)
def test_each_function_on_an_example(expression, expected):
    assert value(expression, g=L) == expected


@given(grids(["#", "#", "."]))
def test_perimeters_squares_and_rectangles_are_those_counted_one_by_one(rows):
    cells = shaded(rows)
    sides = [side for r, c in cells for side in (("-", r, c), ("-", r + 1, c), ("|", r, c), ("|", r, c + 1))]
    boxes = [
        (h, w)
        for (r, c), h, w in product(cells, range(1, 6), range(1, 6))
        if cells >= set(product(range(r, r + h), range(c, c + w)))
    ]
    found = [value(f"{name}(g)", g=word(rows)) for name in ("area", "perimeter", "squares", "rectangles")]
    assert found == [len(cells), sum(sides.count(s) == 1 for s in sides), sum(h == w for h, w in boxes), len(boxes)]


@given(grids([".", ".", ".", "##"], most=4))
def test_paths_are_those_walked_one_by_one(rows):
    def walks(r, c):
        if r == len(rows) or c == len(rows[0]) or rows[r][c] == "##":
            return 0
        return 1 if (r + 1, c + 1) == (len(rows), len(rows[0])) else walks(r + 1, c) + walks(r, c + 1)

    assert value("paths(g)", g=word(rows)) == walks(0, 0)


@given(grids([0, 1, 2, 3], most=3))
def test_faces_are_those_that_touch_no_cube(rows):
    cubes = {(r, c, z) for r, row in enumerate(rows) for c, pile in enumerate(row) for z in range(pile)}
    touching = sum(sum(abs(x - y) for x, y in zip(a, b, strict=True)) == 1 for a, b in product(cubes, cubes))
    assert (value("cubes(g)", g=word(rows)), value("faces(g)", g=word(rows))) == (len(cubes), 6 * len(cubes) - touching)


@given(st.integers(1, 12), st.integers(0, 10**6))
def test_a_shape_drawn_by_lot_holds_together(size, lot):
    shape = value(f"shape({size}, 3, 4, {lot})")
    assert [value(f"{name}(g)", g=shape) for name in ("area", "pieces", "rows", "columns")] == [size, 1, 3, 4]


def test_a_lot_always_gives_the_same_grid():
    drawn = [
        value(each) for each in ("shape(5, 3, 3, 7)", 'scatter(blank(2, 3), "A", 2, 7)', 'shuffle("1 2 3 4 5", 7)')
    ]
    assert drawn == ["# # # | . . # | . . #", ". A A | . . .", "3 5 4 2 1"]


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ('area("# # | #")', "same length"),
        ("blank(10^9, 10^9)", "more than 900"),
        ("blank(10^9, 0)", "more than 900"),
        ("blank(0, 3)", "no value"),
        ("turn(g, 1/2)", "not whole"),
        ("put(g, 9, 1, 0)", "no value"),
        ('put(g, 1, 1, "a b")', "one word"),
        ('perimeter("#/")', "no value"),
        ('distance("A ## B", "A", "B")', "no value"),
        ("mirror(g) + 1", "is a word"),
        ("area(g, 1)", "takes 1 value"),
    ],
)
def test_what_has_no_value_is_refused_with_the_cause(expression, cause):
    with pytest.raises(FaultError) as refusal:
        value(expression, g=L)
    assert cause in str(refusal.value.faults[0].cause)


@pytest.mark.parametrize(
    ("proof", "key"),
    [
        ({"unknowns": {"r": "1..3", "c": "1..2"}, "given": ['cell(g, r, c) = "."'], "count": ["r", "c"]}, 2),
        ({"unknowns": {"k": "0..3"}, "given": ['turn(g, k) = "# # | . # | . #"'], "find": "k"}, 2),
        ({"unknowns": {"r": "1..3", "c": "1..2"}, "maximum": 'perimeter(put(g, r, c, "#")) * r'}, 30),
        ({"unknowns": {"x": "positive"}, "given": ["x * area(g) = 10"], "find": "x * perimeter(g)"}, 25),
        ({"unknowns": {"n": "0..99"}, "given": ['n = cell("a 7", 1, 2)'], "find": "n"}, 7),
        (
            {
                "start": {"s": "g"},
                "moves": [{"set": {"s": "turn(s, 1)"}}],
                "until": 's = ". . # | # # #"',
                "minimum": "cost",
            },
            3,
        ),
        ({"unknowns": {"area": "1..9"}, "given": ["area = area(g)"], "find": "area"}, 4),
    ],
)
def test_grids_work_with_unknowns_reals_and_moves(proof, key):
    assert prove(read_proof(proof, {"g": L}), Fraction(key)).status is Status.PROVED
