"""Random small proofs, and their outcome by trying everything. It shares no code with the prover.

An expression is a pair: its text, and a Python function of the variables that raises where it has no value.
"""

import math
import operator
from fractions import Fraction
from itertools import product

from proof.proving import conclusion

from jeux.core.problems import FaultError

NO_VALUE = (ZeroDivisionError, ValueError)
GOALS = ["find", "all", "count", "minimum", "maximum", "total"]


def whole(x, least=-math.inf):
    if x != int(x) or x < least:
        raise ValueError
    return int(x)


COMPARISONS = {
    "=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
FORMS = [
    *[("({} + {})", operator.add), ("({} - {})", operator.sub), ("({} * {})", operator.mul)] * 3,
    ("({} / {})", lambda a, b: Fraction(a) / b),
    ("({} mod {})", operator.mod),
    ("(-{})", operator.neg),
    ("({}^2)", lambda a: a**2),
    ("({}^3)", lambda a: a**3),
    ("({}^-2)", lambda a: Fraction(a) ** -2),
    ("(2^floor(max(-9, min(9, {}))))", lambda a: Fraction(2) ** math.floor(max(-9, min(9, a)))),
    ("abs({})", abs),
    ("min({}, {})", min),
    ("max({}, {})", max),
    ("floor({})", math.floor),
    ("ceil({})", math.ceil),
    ("floor(sqrt({}))", lambda a: math.isqrt(math.floor(a))),
    ("gcd({}, {})", lambda a, b: math.gcd(whole(a), whole(b))),
    ("lcm({}, {})", lambda a, b: math.lcm(whole(a), whole(b))),
    ("factorial(min({}, 6))", lambda a: math.factorial(whole(min(a, 6), 0))),
    ("binomial({}, 2)", lambda a: math.comb(whole(a, 0), 2)),
    ("digit_sum({})", lambda a: sum(map(int, str(whole(a, 0))))),
    ("reverse({})", lambda a: int(str(whole(a, 0))[::-1])),
    ("is_prime(min({}, 12))", lambda a: int(a in (2, 3, 5, 7, 11))),
    ("distinct({}, {}, {})", lambda a, b, c: int(len({a, b, c}) == 3)),
]
PIECEWISE_LINEAR = [
    *[("({} + {})", operator.add), ("({} - {})", operator.sub)] * 2,
    ("(2 * {})", lambda a: 2 * a),
    ("abs({})", abs),
    ("min({}, {})", min),
    ("max({}, {})", max),
]


def number(rng, names, depth, forms=FORMS):
    if depth <= 0 or rng.random() < 0.2:
        if rng.random() < 0.65:
            name = rng.choice(names)
            return name, lambda state: state[name]
        n = rng.choice([*range(-3, 10), Fraction(1, 2), Fraction(-7, 3), 24])
        return f"({n})", lambda _: n
    if rng.random() < 0.12:
        test, holds = condition(rng, names, depth - 1, forms)
        (a, f), (b, g) = (number(rng, names, depth - 1, forms) for _ in "ab")
        if rng.random() < 0.4:
            return test, lambda state: int(holds(state))
        return f"if({test}, {a}, {b})", lambda state: f(state) if holds(state) else g(state)
    form, function = rng.choice(forms)
    texts, functions = zip(*(number(rng, names, depth - 1, forms) for _ in range(form.count("{}"))), strict=True)
    return form.format(*texts), lambda state: function(*[f(state) for f in functions])


def condition(rng, names, depth, forms=FORMS):
    if depth > 0 and rng.random() < 0.3:
        (a, f), (b, g) = (condition(rng, names, depth - 1, forms) for _ in "ab")
        return rng.choice(
            [
                (f"({a} and {b})", lambda state: f(state) and g(state)),
                (f"({a} or {b})", lambda state: f(state) or g(state)),
                (f"(not {a})", lambda state: not f(state)),
            ]
        )
    op = rng.choice([*COMPARISONS, "=", "="])
    (a, f), (b, g) = number(rng, names, depth, forms), number(rng, names, depth - 1, forms)
    return f"({a} {op} {b})", lambda state: COMPARISONS[op](f(state), g(state))


def satisfies(state, conditions):
    try:
        return all(holds(state) for _, holds in conditions)
    except NO_VALUE:
        return False


def agrees(data, kind, goal, solutions):
    """Whether the prover's conclusion is the one that these solutions call for."""
    values, has_fault = [], False
    for state in solutions:
        try:
            values.append(goal(state))
        except NO_VALUE:
            has_fault = True
    try:
        found = conclusion(data)
    except FaultError:
        return has_fault
    if kind == "find" and found.status == "ambiguous":
        return len(set(found.values)) == 2 and set(found.values) <= set(values)
    if has_fault or (kind == "find" and len(set(values)) > 1):
        return False
    if not values and kind in ("find", "minimum", "maximum"):
        return found.status == "impossible"
    rules = {"find": min, "all": set, "count": lambda v: len(set(v)), "minimum": min, "maximum": max}
    return found.values == (rules.get(kind, sum)(values),)


def search_case(rng):
    domains, written = {}, {}
    widths = rng.choice([[40], [1500], [25, 25], [4, 120], [9, 9, 9], [4, 4, 4, 4], [2] * 7])
    for name, width in zip("abcdefg", widths, strict=False):
        low = rng.randint(-width, 3)
        if rng.random() < 0.8:
            domains[name], written[name] = range(low, low + width + 1), f"{low}..{low + width}"
        else:
            domains[name] = {Fraction(rng.randint(-12, 24), rng.choice([1, 1, 2])) for _ in range(min(width, 9))}
            written[name] = list(map(str, domains[name]))
    names, kind = list(domains), rng.choice(GOALS)
    given = [condition(rng, names, rng.randint(1, 3)) for _ in range(rng.randint(1, 3))]
    text, goal = number(rng, names, rng.randint(0, 2))
    states = (dict(zip(names, values, strict=True)) for values in product(*domains.values()))
    data = {"unknowns": written, "given": [text for text, _ in given], kind: text}
    return data, kind, goal, [state for state in states if satisfies(state, given)]


def moves_case(rng):
    """The cheapest costs come from relaxing every move until nothing changes."""

    def expression():
        return number(rng, ["a", "b"], 2, PIECEWISE_LINEAR)

    until, is_end = condition(rng, ["a", "b"], 1, PIECEWISE_LINEAR)
    moves = [
        (condition(rng, ["a", "b"], 0), expression(), expression(), rng.choice([0, 1, 1, 4, Fraction(1, 2)]))
        for _ in range(rng.randint(1, 4))
    ]
    costs, before = {(1, 2): 0}, None
    while costs != before:
        before = dict(costs)
        for ((a, b), cost), ((_, allowed), (_, f), (_, g), price) in product(before.items(), moves):
            if not is_end(state := {"a": a, "b": b}) and allowed(state):
                after = math.floor(f(state)) % 7, math.floor(g(state)) % 5
                costs[after] = min(costs.get(after, math.inf), cost + price)
    kind = rng.choice(GOALS)
    text, goal = number(rng, ["cost", "cost", "a", "b"], rng.randint(0, 1), PIECEWISE_LINEAR)
    written = [
        {"if": test, "set": {"a": f"floor({a}) mod 7", "b": f"floor({b}) mod 5"}, "cost": str(price)}
        for (test, _), (a, _), (b, _), price in moves
    ]
    data = {"start": {"a": "1", "b": "2"}, "moves": written, "until": until, kind: text}
    states = [{"a": a, "b": b, "cost": cost} for (a, b), cost in costs.items()]
    return data, kind, goal, list(filter(is_end, states))


def real_case(rng):
    """Real unknowns that two disguised equations confine to a few known points, with further conditions."""
    us, vs = (rng.sample(range(-4, 5), rng.randint(1, 3)) for _ in "uv")
    p, q = rng.choice([(1, 1), (2, 1), (0, 1), (1, 0), (3, -2)])
    first = " * ".join(f"(x + {p} * y - ({u}))" for u in us)
    second = " * ".join(f"({q} * x - y - ({v}))" for v in vs)
    names, kind = ["x", "y", "n"], rng.choice(GOALS)
    given = [condition(rng, names, rng.randint(0, 2)) for _ in range(rng.randint(0, 2))]
    text, goal = number(rng, names, rng.randint(0, 2))
    points = [(Fraction(u + p * v, 1 + p * q), Fraction(q * u - v, 1 + p * q)) for u in us for v in vs]
    states = [{"x": x, "y": y, "n": n} for x, y in points for n in (0, 1)]
    equations = [f"{first} = 0", f"{second} = {rng.randint(0, 1)} * {first}"]
    unknowns = {"x": "real", "y": "real", "n": "0..1"}
    data = {"unknowns": unknowns, "given": equations + [text for text, _ in given], kind: text}
    return data, kind, goal, [state for state in states if satisfies(state, given)]


def region_case(rng):
    """A region of the plane, and those of its points that lie on a grid."""
    forms = rng.choice([PIECEWISE_LINEAR, FORMS[:10], [*PIECEWISE_LINEAR, *FORMS[:3], FORMS[12]]])
    given = [condition(rng, ["x", "y"], rng.randint(1, 2), forms) for _ in range(rng.randint(1, 3))]
    text, goal = number(rng, ["x", "y"], rng.randint(0, 2), forms)
    kind, grid = rng.choice(GOALS[:5]), [Fraction(n, 2) for n in range(-10, 11)]
    data = {"unknowns": {"x": "real", "y": "real"}, "given": [text for text, _ in given], kind: text}
    states = ({"x": x, "y": y} for x in grid for y in grid)
    return data, kind, goal, [state for state in states if satisfies(state, given)]


def is_refuted(data, kind, goal, some_solutions):
    """Whether a few solutions, of perhaps many, show that the prover's conclusion is false."""
    try:
        found = conclusion(data)
    except FaultError:
        return False
    if found.status in ("ambiguous", "undecided"):
        return "confirm" in str(found.reason)
    try:
        values = set(map(goal, some_solutions))
    except NO_VALUE:
        return True
    if found.status == "impossible" or (kind == "find" and isinstance(found.values[0], str)):
        return bool(values)
    [answer] = found.values
    if isinstance(answer, str):
        return False
    tests = {
        "find": lambda: values <= {answer},
        "all": lambda: values <= answer,
        "count": lambda: len(values) <= answer,
        "minimum": lambda: all(answer <= v for v in values),
        "maximum": lambda: all(answer >= v for v in values),
    }
    return not tests[kind]()
