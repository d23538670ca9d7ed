"""Folded sheets, layers, displays, gears and dice behave as the real things do."""

from itertools import pairwise, permutations

import pytest
from figures.figure_samples import area, centres, drawn, filled, stroked

from jeux.figures.figure import INK, MID, PAPER
from jeux.figures.geometry import Box, cross, is_inside
from jeux.proof.grids.changes import above, flip, unfold
from jeux.proof.grids.grid import read_grid


@pytest.mark.parametrize("cells", ["() . | . .", "# #/ . | . () /#", "\\# #\\ | () ."])
def test_an_opened_sheet_is_what_a_proof_unfolds(cells):
    quarter = read_grid(cells)
    (word,) = drawn({"kind": "fold", "folds": "left top", "cells": cells, "open": "true"}).contents
    assert read_grid(word) == unfold(above(flip(quarter), quarter))


def test_a_diagonal_fold_mirrors_a_hole_across_it():
    figure = drawn("{kind: fold, folds: top-left, cells: '. . . | . . () | . . .', open: true}")
    assert figure.contents == (". () . | . . () | . . .",)
    holes = [Box.around(points).centre * 3 / figure.width for points in filled(figure, PAPER)]
    assert sorted(holes, key=abs) == pytest.approx([1.5 + 0.5j, 2.5 + 1.5j], abs=0.05)


@pytest.mark.parametrize(("hole", "count"), [("[1, 1]", 4), ("[0, 1]", 2), ("[0, 2]", 1)])
def test_a_hole_on_a_fold_opens_into_fewer(hole, count):
    figure = drawn(f"{{kind: fold, folds: left top, holes: [{hole}], open: true}}")
    pieces = filled(figure, PAPER)
    radius = 0.27 * figure.width / 4
    assert area(pieces) == pytest.approx(count * 3.14 * radius**2, rel=0.07)
    assert figure.description.count("un trou") == count


@pytest.mark.parametrize(("name", "way"), [("left", 1), ("right", -1), ("top", 1j), ("bottom-right", -1 - 1j)])
def test_the_arrow_of_a_fold_leaves_the_half_that_moves(name, way):
    (curve,) = stroked(drawn(f"{{kind: fold, folds: {name}}}"), lambda pen: pen.width == 0.5)
    assert ((curve[-1] - curve[0]) / way).real > 5


@pytest.mark.parametrize("order", list(permutations("ABC")))
def test_a_label_lies_where_its_sheet_is_on_top(order):
    places = {"A": ["0", "0"], "B": ["2", "1"], "C": ["1", "2"]}
    sheets = [{"label": name, "at": at, "size": ["4", "4"]} for name, at in places.items()]
    figure = drawn({"kind": "layers", "sheets": sheets, "order": " ".join(order)})
    outlines = [shape.paths[0].points for shape in figure.shapes]
    for name, at in centres(figure).items():
        assert max(rank for rank, outline in enumerate(outlines) if is_inside(at, outline)) == order.index(name)
    assert read_grid(figure.contents[0])[2][2] == order[-1]


def segments(source):
    bars = filled(drawn(f"{{kind: display, {source}}}"), INK)
    return {(round(box.centre.real, 4), round(box.centre.imag, 4)) for box in map(Box.around, bars)}


def test_each_digit_lights_its_usual_number_of_segments():
    assert [len(segments(f"text: {digit}")) for digit in range(10)] == [6, 2, 5, 5, 4, 5, 6, 3, 7, 6]


@pytest.mark.parametrize(
    ("source", "looks_like"),
    [
        ("text: 208, view: mirrored", "text: 805"),
        ("text: 235, view: flipped", "text: 532"),
        ("text: 62, view: turned", "text: 29"),
        ("text: 88, broken: g e", "text: '09'"),
        ("text: 89, broken: b", "text: 65"),
        ("segments: cb gfcb", "text: 14"),
        ("time: 485", "text: '8:05', digits: 5"),
    ],
)
def test_a_display_is_seen_and_described_as_another(source, looks_like):
    assert segments(source) == segments(looks_like)
    assert drawn(f"{{kind: display, {source}}}").description == drawn(f"{{kind: display, {looks_like}}}").description


def test_a_short_display_leaves_its_room_to_a_long_one():
    assert drawn("{kind: display, displays: [{text: 1, caption: Un seul}, {text: '0123456789'}]}").width > 68


@pytest.mark.parametrize("angle", [0, 17, -40])
def test_teeth_mesh_without_running_into_each_other(angle):
    figure = drawn(f"{{kind: gears, wheels: [9, {{teeth: 14, angle: {angle}}}, 11]}}")
    wheels = filled(figure, MID)
    assert [len(points) // 4 for points in wheels] == [9, 14, 11]
    for one, other in pairwise(wheels):
        assert not any(is_inside(point, other) for point in one)
        assert min(abs(a - b) for a in one for b in other) < 1


@pytest.mark.parametrize(("link", "crosses"), [("belt", False), ("crossed", True)])
def test_only_a_crossed_belt_crosses(link, crosses):
    figure = drawn(f"{{kind: gears, wheels: [12, {{teeth: 8, link: {link}}}]}}")
    (a, b), (c, d) = (points for points in stroked(figure, bool) if len(points) == 2)
    assert (cross(b - a, c - a) * cross(b - a, d - a) < 0) == crosses


@pytest.mark.parametrize(("turns", "sign"), [("clockwise", 1), ("anticlockwise", -1)])
def test_the_arrow_of_a_wheel_turns_its_way(turns, sign):
    figure = drawn(f"{{kind: gears, wheels: [{{label: A, turns: {turns}}}]}}")
    (curve,) = stroked(figure, lambda pen: pen.width == 0.55)
    hub = centres(figure)["A"]
    assert sign * cross(curve[0] - hub, curve[-1] - hub) > 0


def test_a_die_has_its_pips_on_the_right_faces():
    figure = drawn("{kind: dice, top: 1, left: '{a}', right: 3}")
    faces = [shape.paths[0].points for shape in figure.shapes if shape.pen]
    pips = [Box.around(points).centre for points in filled(figure, INK)]
    top, left, right = (Box.around(face).centre for face in faces)
    assert [sum(is_inside(pip, face) for pip in pips) for face in faces] == [1, 5, 3]
    assert left.real < top.real < right.real
    assert top.imag < left.imag


@pytest.mark.parametrize("glued", ["row", "tower"])
def test_glued_dice_hide_the_faces_between_them(glued):
    figure = drawn(f"{{kind: dice, glued: {glued}, dice: [{{left: A}}, {{left: B}}, {{left: C}}]}}")
    assert len(figure.shapes) == 7
    assert figure.contents == (". A . | . B . | . C .",)
