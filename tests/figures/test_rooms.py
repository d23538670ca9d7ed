"""Grid words go in and come out, and figures are drawn lower or as choices."""

import pytest
from figures.figure_samples import EXAMPLE_IDS, EXAMPLES, Let, assert_well_formed, drawn, load

from jeux.core.problems import FaultError
from jeux.figures.figure import SHADED
from jeux.figures.geometry import Box
from jeux.figures.kinds import read_choice_figures, read_figure
from jeux.riddles.named_numbers import NamedNumbers


@pytest.mark.parametrize(
    ("kind", "key", "word"),
    [("grid", "cells", "# . 3 | _ ## #/"), ("cubes", "heights", "2 1 | 0 1"), ("pyramid", "rows", "? | . #6")],
)
def test_a_gap_and_a_grid_word_draw_what_the_lines_do(kind, key, word):
    numbers = NamedNumbers({"g": f'"{word}"'})
    from_lines = drawn({"kind": kind, key: word.replace(" | ", "\n")})
    assert read_figure({"kind": kind, key: "{g}"}, numbers) == drawn({"kind": kind, key: word}) == from_lines
    assert from_lines.contents == (word,)


def test_a_large_number_is_one_cell_with_no_space():
    numbers = NamedNumbers({"n": "12500", "sign": '"#"'})
    assert read_figure({"kind": "grid", "cells": "{n}"}, numbers).contents == ("12500",)
    figure = read_figure({"kind": "grid", "cells": "{n} {sign}"}, numbers)
    assert (figure.contents, figure.texts) == (("12500 #",), ("12\xa0500",))


@pytest.mark.parametrize(
    ("source", "contents"),
    [
        ("kind: grid, grids: [{columns: 2, rows: 2}, {cells: '{a}   #{b}'}]", (". . | . .", "5 #24")),
        ("kind: cubes, block: [2, 1, 3], views: [top]", ("3 3",)),
        ("kind: row, shape: bead, items: ['{a}', '', {dark: true}, {shaded: true}]", ("5 . ## #",)),
        ("kind: row, shape: bead, items: '{a} . ## #7'", ("5 . ## #7",)),
        ("kind: clock, clocks: [{time: '8:15'}, {time: -5}]", ("495", "1435")),
        ("kind: venn, sets: [A, B]", ()),
    ],
)
def test_a_proof_reads_what_is_drawn(source, contents):
    assert drawn(f"{{{source}}}").contents == contents


@pytest.mark.parametrize("example", EXAMPLES, ids=EXAMPLE_IDS)
@pytest.mark.parametrize("height", [8, 22, 30])
def test_a_lower_figure_is_legible_or_refused(example, height):
    try:
        figure = drawn(example | {"height": str(height)})
    except FaultError as error:
        assert "legibly" not in str(error) or f"72 × {height} mm" in str(error)  # noqa: PT017
    else:
        assert_well_formed(figure)
        assert figure.height <= height


_SMALL = [
    "{kind: grid, cells: '# . . . # | . # . . . | . . # . . | . . . . . | # . . . .'}",
    "{kind: cubes, heights: '3 2 1 | 1 1 0'}",
    "{kind: drawing, points: {A: [0, 0], B: [4, 0], C: [0, 3]}, polygons: [A B C]}",
    "{kind: clock, time: '8:15'}",
    "{kind: row, shape: bead, items: '# . ## .'}",
    "{kind: matchsticks, stages: [{size: 2}]}",
    "{kind: network, nodes: {A: {at: [0, 0], label: ''}, B: {at: [1, 1], label: ''}}, edges: [A B]}",
]


@pytest.mark.parametrize("source", _SMALL)
@pytest.mark.parametrize(("count", "in_one_row", "width", "height"), [(5, True, 12.4, 20), (4, False, 34.75, 24)])
def test_choices_fit_in_their_share_of_the_card(source, count, in_one_row, width, height):
    figures = read_choice_figures([load(source)] * count, Let(), in_one_row=in_one_row)
    assert len(figures) == count
    assert_well_formed(figures[0])
    assert figures[0].width <= width
    assert figures[0].height <= height


def test_choices_share_one_scale():
    specs = [{"kind": "grid", "cells": cells} for cells in ("#", "# . . .", "# | . | .")]
    figures = read_choice_figures(specs, Let(), in_one_row=True)
    shaded = [shape.paths[0] for figure in figures for shape in figure.shapes if shape.fill == SHADED]
    first, *others = (Box.around(path.points).width for path in shaded)
    assert others == pytest.approx([first, first])


def test_a_fault_names_its_choice_and_its_room():
    specs = [{"kind": "grid", "cells": cells} for cells in ("#", "#", "# " * 12, "#")]
    with pytest.raises(FaultError, match="16 × 20 mm") as caught:
        read_choice_figures(specs, Let(), in_one_row=True)
    assert caught.value.faults[0].where == (2,)
