from fractions import Fraction

import pytest
from proof.proving import value

X, XY, XYZ = (dict.fromkeys(names, "real") for names in ("x", "xy", "xyz"))
POSITIVE = {"x": "positive", "y": "positive"}


@pytest.mark.parametrize(
    ("unknowns", "given", "goal", "expected"),
    [
        # Linear systems, with free parameters and inequalities
        (XYZ, "x + y = 5; y + z = 7", "find: z - x", 2),
        (XYZ, "x + y = 5; y + z = 7", "find: z + x", "ambiguous"),
        (X, "2 * (x + 1) = 2 * x + 2", "find: x", "ambiguous"),
        (X, "x + 1 = x", "find: x", "impossible"),
        (XYZ, "x >= y; y >= z; z >= x; x + y + z = 6", "find: x", 2),
        (XYZ, "x > y; y >= z; z >= x", "find: x", "impossible"),
        (XY, "x <= y <= x; x != y", "count: x", 0),
        (POSITIVE, "x + y = 0", "find: x", "impossible"),
        (POSITIVE, "x = 3 * y", "find: x / (x + y)", Fraction(3, 4)),
        (XY, "x + y <= 4; x - y <= 1", "maximum: x", Fraction(5, 2)),
        (XY, "x + y < 4; x - y <= 1", "maximum: x", "undecided"),
        (X, "x < 1 or x = 3", "maximum: x", 3),
        (X, "x > 0", "maximum: x", "undecided"),
        (X, "0 < x < 1", "count: x", "undecided"),
        (X, "0 < x < 1", "total: 1", "undecided"),
        (X, "0 <= x <= 2", "all: floor(x)", {0, 1, 2}),
        # Polynomials
        (X, "x^2 = x + 6", "all: x", {-2, 3}),
        (X, "x^2 = -1", "find: x", "impossible"),
        (X, "(x - 1)^2 * (x + 2) = 0", "total: x", -1),
        (X, "(x - 1)^2 <= 0", "find: x", 1),
        (X, "(x - 2) * (x^5 - x - 1) = 0", "find: x", "ambiguous"),
        (X, "(x - 2) * (x^5 - x - 1) = 0; x > 1.17", "find: x", 2),
        (X, "x^3 - 3 * x + 1 = 0", "find: x^4 - 3 * x^2 + x", 0),
        (X, "x^3 - 3 * x + 1 = 0", "all: floor(100 / x)", {-54, 287, 65}),
        (X, "x^3 - 3 * x + 1 = 0", "total: x^2", 6),
        (X, "x^3 - 6 * x^2 + 9 * x - 1 = 0", "total: 1 / x", "undecided"),
        (X, "x^4 - 10 * x^2 + 1 = 0", "total: x^2", 20),
        (X, "x^5 = 2 * (1000 * x - 1)^2", "count: x", 3),
        (X, "(1 + x / 100)^11 = 2", "find: floor(x)", 6),
        (X, "x^3 = 54 * sqrt(2)", "find: x^2", 18),
        (X, "x^3 + x = 3 * sqrt(2)", "find: x^2", 2),
        (X, "x^3 + x = sqrt(2)", "count: x", "undecided"),
        (X, "x^24 - 3 * x^7 + 1 = 0", "count: x", 2),
        (X, "x^2 = 2", "find: x^4", 4),
        (X, "x^2 = 2; x != sqrt(2)", "find: x * sqrt(8)", -4),
        (XYZ, "x * y = x; x * z = 0", "find: y", "ambiguous"),
        (XY, "x^2 + y^2 = 0", "find: [x, y]", (0, 0)),
        (XY, "x^2 + y^2 <= 2; x + y >= 2", "find: x", 1),
        (XY, "x^2 + y^2 = 25; x * y = 12", "count: [x, y]", 4),
        (XY, "x^2 + y^2 = 25", "maximum: 3 * x + 4 * y", 25),
        (XY, "x^2 + y^2 = 7; x^3 - y^2 + y = 1", "count: x + y", 2),
        (POSITIVE, "x^3 = 2; y^3 = 4", "find: x * y", 2),
        (POSITIVE, "x + 1 / x = 3", "find: x^2 + 1 / x^2", 7),
        # The best of infinitely many
        (POSITIVE, "x * y = 36", "minimum: x + y", 12),
        (POSITIVE, "x^2 * y = 32", "minimum: x^2 + 4 * x * y", 48),
        (X, "0 < x < 2.5", "maximum: x * (8 - 2 * x) * (5 - 2 * x)", 18),
        (XYZ, "x + 2 * y + 2 * z = 9", "minimum: x^2 + y^2 + z^2", 9),
        (XY, "3 * x + 4 * y = 10", "minimum: sqrt(x^2 + y^2)", 2),
        # Cases
        (X, "(x^2 - 1) / (x - 1) = 2", "find: x", "impossible"),
        (X, "x = 0 or 1 / x = 2", "all: x", {0, 0.5}),
        (X, "1 / x = 2 or x = 0", "all: x", {0.5}),
        (X, "x = 1 or x^2 = 1", "total: 1", 2),
        (X, "abs(x - 3) = 2", "all: x", {1, 5}),
        (X, "min(x, 4 - x) = max(1, x - 9)", "all: x", {1, 3}),
        (X, "if(x > 0, 2 * x, -x) = 4", "all: x", {2, -4}),
        (X, "sqrt(x + 2) = x", "find: x", 2),
        (X, "sqrt(x + 5) + sqrt(x) = 5", "find: x", 4),
        (X, "x^(1/3) = 2", "find: x", 8),
        (X, "x^2 = 9", 'find: if(x^2 > 1, "grand", "petit")', "grand"),
        (XY, "x^2 = 1; y^2 = 1; not distinct(x, y)", "count: [x, y]", 2),
        # Functions that only finitely many solutions can go through
        (X, "x^2 = 50", "all: floor(x)", {7, -8}),
        (X, "(x - 4) * (x - 5) = 0; is_prime(x)", "find: x", 5),
        (X, "is_prime(x); 13 < x < 18", "find: x", "undecided"),
        (X, "x^2 = 9; 2^x = 8", "find: x", 3),
        # With other unknowns
        ({"n": "1..20", "x": "positive"}, "x^2 = n; x = floor(x)", "all: n", {1, 4, 9, 16}),
        ({"n": "1..10^12", "x": "real"}, "n = 4 * x; 2 * x + n = 9", "find: n", 6),
        ({"c": ["a", "b"], "x": "positive"}, 'x = if(c = "a", -1, 2)', "find: [c, x]", ("b", 2)),
    ],
)
def test_real_unknowns(unknowns, given, goal, expected):
    kind, text = goal.split(": ")
    written = text.strip("[]").split(", ") if text.startswith("[") else text
    assert value({"unknowns": unknowns, "given": given.split("; "), kind: written}) == expected
