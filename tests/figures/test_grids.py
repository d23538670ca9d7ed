"""What lies in a grid, over it and around it is drawn where its data says."""

from cmath import phase

import pytest
from figures.figure_samples import centres, drawn, filled, stroked

from jeux.figures.figure import INK, SHADED, Tone
from jeux.figures.geometry import Box
from jeux.figures.signs import WAYS


def in_cells(figure):
    """Returns a function from millimetres to cells, for a grid whose top left cell alone is shaded."""
    cell = Box.around(filled(figure, SHADED)[0])

    def convert(point):
        at = (point - cell.point(0, 0)) / cell.width
        return complex(round(at.real, 2), round(at.imag, 2))

    return convert


def walls(figure):
    return {tuple(map(in_cells(figure), points)) for points in stroked(figure, lambda pen: pen.width > 0.8)}


@pytest.mark.parametrize("arrow", WAYS)
def test_an_arrow_is_drawn_and_points_its_way(arrow):
    figure = drawn({"kind": "grid", "cells": arrow})
    (outline,) = filled(figure, INK)
    tip = max((point - complex(figure.width, figure.height) / 2 for point in outline), key=abs)
    assert phase(tip / WAYS[arrow]) == pytest.approx(0, abs=0.01)
    assert not figure.texts


def test_each_shading_has_a_texture_of_its_own():
    figure = drawn({"kind": "grid", "cells": "# ## ::1 ~~"})
    assert len({shape.fill.texture for shape in figure.shapes if shape.fill} - {None}) == 4
    assert figure.texts == ("1",)


def test_signs_that_were_labels_still_are():
    assert drawn({"kind": "grid", "cells": "/ (5) : ~ o x"}).texts == ("/", "(5)", ":", "~", "o", "x")


def test_black_cells_of_a_small_grid_are_parted_by_white_lines():
    figure = drawn({"kind": "grid", "cells": "# ## ## | . . ##", "height": "12"})
    seams = {tuple(map(in_cells(figure), points)) for points in stroked(figure, lambda pen: pen.tone is Tone.PAPER)}
    assert seams == {(2, 2 + 1j), (2 + 1j, 3 + 1j)}


def test_regions_are_parted_by_bold_lines():
    figure = drawn({"kind": "grid", "cells": "# . | . .", "regions": "a b | a a"})
    assert walls(figure) == {(0, 2), (0, 2j), (2, 2 + 2j), (2j, 2 + 2j), (1, 1 + 1j), (1 + 1j, 2 + 1j)}


def test_a_maze_has_thin_walls_and_is_read_whole():
    word = "## ## ## . ## | . # ## . . | ## . ## < ##"
    figure = drawn({"kind": "grid", "maze": "true", "cells": word})
    assert walls(figure) == {(0, 1), (1, 1 + 1j)}
    assert in_cells(figure)(centres(figure)["<"]).real == 1.5
    assert figure.contents == (word,)


@pytest.mark.parametrize(
    ("name", "way"), [("vertical", 1j), ("horizontal", 1), ("rising", 1 - 1j), ("falling", 1 + 1j)]
)
def test_an_axis_runs_through_the_centre(name, way):
    figure = drawn({"kind": "grid", "cells": "# . . | . . . | . . .", "axes": name})
    ((start, end),) = stroked(figure, lambda pen: pen.dashed)
    assert in_cells(figure)((start + end) / 2) == 1.5 + 1.5j
    assert phase((end - start) / way) == pytest.approx(0)


def test_a_path_turns_at_the_centres_of_its_cells():
    figure = drawn("{kind: grid, cells: '# . . | . . .', paths: [{start: [2, 1], moves: → ↑ →, dashed: true}]}")
    (points,) = stroked(figure, lambda pen: pen.dashed)
    assert list(map(in_cells(figure), points[:3])) == [0.5 + 1.5j, 1.5 + 1.5j, 1.5 + 0.5j]


def test_headings_face_their_row_or_column():
    at = centres(drawn("{kind: grid, cells: '. . | . X', top: . T, bottom: . B, left: . L, right: . R}"))
    for name, way in {"T": -1j, "B": 1j, "L": -1, "R": 1}.items():
        assert phase((at[name] - at["X"]) / way) == pytest.approx(0, abs=0.02)


def test_a_shape_with_no_inner_lines_keeps_only_its_outline():
    figure = drawn({"kind": "grid", "cells": "# # . | # . .", "lines": "none"})
    sides = [tuple(map(in_cells(figure), points)) for points in stroked(figure, bool)]
    assert (len(sides), sum(abs(end - start) for start, end in sides)) == (6, 8)
