import pytest
from figures.figure_samples import drawn

from jeux.core.problems import FaultError

_GRID = "kind: grid, columns: 3, rows: 2"
_COLUMN = "kind: column, operator: +, result: 9"
_DRAWING = "kind: drawing, points: {A: [0, 0], B: [8, 0], C: [0, 6], M: [4, 0], N: [4.01, 0]}"
_NETWORK = "kind: network, nodes: {A: [0, 0], B: [8, 0]"


@pytest.mark.parametrize(
    ("source", "where", "words"),
    [
        ('kind: grid, cells: "1 2\\n3"', ("cells",), "Rows 1 and 2"),
        ("kind: grid, cells: _ _", (), "empty"),
        ("kind: grid, cells: '{c}'", ("cells",), "No such name"),
        ("kind: grid, columns: 3", (), "“cells” or “rows”"),
        ("kind: grid, columns: 0, rows: 2", ("columns",), "from 1 to 24"),
        ("kind: grid, columns: 20, rows: 20", (), "legibly"),
        ("kind: grid, cells: . . . . . Mercredi", ("cells",), "“Mercredi” does not fit"),
        ("kind: grid, streets: true, grids: [{cells: .}]", ("streets",), "beside"),
        (f"{_GRID}, marks: [{{at: [0, 3]}}]", ("marks", 0, "at", 1), "from 0 to 2"),
        (f"{_GRID}, marks: [{{at: [1, 1]}}], closed: [{{at: [1, 1]}}]", (), "cover each other"),
        (f"{_GRID}, closed: [{{from: [0, 0], to: [1, 1]}}]", ("closed", 0), "next to each other"),
        (f"{_COLUMN}, operands: [1, 2+3]", ("operands", 1), "cannot be set"),
        (f"{_COLUMN}, operands: [1, {{value: 123, mask: _.}}]", ("operands", 1, "mask"), "does not match"),
        (f"{_COLUMN}, operands: [1, 2], partials: [1, 2]", ("partials",), "multiplication"),
        (f"{_COLUMN}, operands: [1, {'7' * 30}]", (), "legibly"),
        ("kind: bar, bars: [{parts: [{width: 0}]}]", ("bars", 0, "parts", 0, "width"), "greater than 0"),
        ("kind: bar, bars: [{parts: [1, {width: 900}]}]", ("bars", 0, "parts", 0), "too narrow"),
        ("kind: cubes, block: [9, 9, 9]", (), "legibly"),
        ("kind: cubes, heights: 0 0", ("heights",), "no cubes"),
        ("kind: cubes, heights: 1 1.5", ("heights",), "whole number"),
        (f"{_DRAWING}", (), "nothing is drawn"),
        (f"{_DRAWING}, segments: [A b]", ("segments", 0), "Did you mean “B”?"),
        (f"{_DRAWING}, polygons: [ABC]", ("polygons", 0), "put spaces"),
        (f"{_DRAWING}, polygons: [A M B]", ("polygons", 0), "on one line"),
        (f"{_DRAWING}, segments: [A B, M N]", ("segments", 1), "too small"),
        (f"{_DRAWING}, segments: [A B], angles: [A B]", ("angles", 0), "exactly 3 points"),
        (f"{_DRAWING}, segments: [A B], angles: [M A B]", ("angles", 0), "too narrow"),
        (f"{_DRAWING}, circles: [{{center: A, through: A}}]", ("circles", 0, "through"), "own centre"),
        (f"{_DRAWING}, circles: [{{center: A, radius: 1e99}}]", ("circles", 0, "radius"), "out of range"),
        (
            f"{_DRAWING}, polygons: [{{points: A M C, label: {'W' * 20}}}]",
            ("polygons", 0, "label"),
            "finds no place",
        ),
        ("kind: drawing, points: {A: [1, 1], B: [1, 1]}", ("points", "B"), "same place"),
        ("kind: row, items: [{shape: door, filled: 1}]", ("items", 0, "filled"), "jug"),
        ("kind: row, items: [{shape: jug, filled: 2}]", ("items", 0, "filled"), "from 0 to 1"),
        ("kind: venn, sets: [A, B], regions: {AC: 1}", ("regions", "AC"), "third set"),
        (f"{_DRAWING}, arcs: [{{center: A, from: B, to: C}}]", ("arcs", 0), "same distance"),
        (f"{_DRAWING}, arcs: [{{center: A, from: B, to: B}}]", ("arcs", 0), "two points"),
        ("kind: equations, lines: [1 = 1, ' ']", ("lines", 1), "empty"),
        ("kind: equations, lines: [[{label: 🍎, repeat: 0}]]", ("lines", 0, 0, "repeat"), "from 1 to 12"),
        ("kind: equations, lines: [[{label: 🍎, repeat: 12}]]", (), "legibly"),
        ("kind: balance, balances: [{left: [1]}]", ("balances", 0), "“right” or “reading”"),
        ("kind: balance, balances: [{left: [1], reading: 1, down: left}]", ("balances", 0), "“down” or “reading”"),
        (f"kind: balance, balances: [{{left: [{'W' * 20}], right: [1]}}]", (), "legibly"),
        ('kind: pyramid, rows: "1 2\\n3"', ("rows",), "Row 1 of the pyramid"),
        ("kind: matchsticks, stages: [0]", ("stages", 0), "from 1 to 30"),
        ("kind: matchsticks, stages: [30]", (), "legibly"),
        ("kind: matchsticks, stages: [{paths: [[[0, 1], [1, 0]]]}]", ("stages", 0, "paths", 0), "cannot go"),
        ("kind: clock", (), "“time” or “clocks”"),
        ("kind: clock, time: '8:75'", ("time",), "not a time"),
        ("kind: clock, mirrored: true, clocks: [{time: 1}]", ("mirrored",), "beside"),
        (f"{_NETWORK}}}, edges: [A b]", ("edges", 0), "Did you mean “B”?"),
        (f"{_NETWORK}}}, edges: [A A]", ("edges", 0), "twice"),
        (f"{_NETWORK}, C: [4, 0]}}, edges: [A B]", ("edges", 0), "passes over the node “C”"),
        (f"{_NETWORK}, C: [8, 0]}}", ("nodes", "C"), "same place"),
        (f"{_NETWORK}, C: [8, 0.1]}}", ("nodes", "C"), "too close"),
    ],
)
def test_a_mistake_is_named_where_it_was_made(source, where, words):
    with pytest.raises(FaultError) as caught:
        drawn(f"{{{source}}}")
    assert caught.value.faults[0].where == where
    assert words in str(caught.value)
