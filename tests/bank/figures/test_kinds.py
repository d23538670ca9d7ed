"""Each kind shows what its data says."""

import pytest
from bank.figures.figure_samples import drawn

from jeux.bank.figures.geometry import Box, cross, is_inside, sides
from jeux.bank.figures.style import INK, SHADED


def centres(figure):
    return {text.text: text.box.centre for text in figure.lettering}


def filled(figure, fill):
    return [path.points for shape in figure.shapes if shape.fill == fill for path in shape.paths]


def area(polygons):
    return sum(abs(sum(cross(*side) for side in sides(polygon))) / 2 for polygon in polygons)


@pytest.mark.parametrize(("sign", "x", "y"), [("#/", 0.2, 0.2), ("\\#", 0.8, 0.2), ("/#", 0.8, 0.8), ("#\\", 0.2, 0.8)])
def test_a_half_cell_is_shaded_on_the_side_of_the_hash(sign, x, y):
    (half,) = filled(drawn({"kind": "grid", "cells": sign}), SHADED)
    cell = Box.around(half)
    assert is_inside(cell.point(x, y), half)
    assert area([half]) == pytest.approx(cell.width * cell.height / 2)


def test_corners_count_from_the_bottom_left():
    marks = "[{at: [0, 0], label: A}, {at: [3, 1], label: B}]"
    at = centres(drawn(f"{{kind: grid, columns: 3, rows: 2, marks: {marks}}}"))
    step = at["B"] - at["A"]
    assert step.real == pytest.approx(-3 * step.imag)
    assert step.real > 0


@pytest.mark.parametrize(("rows", "cell"), [(7, "12"), (14, "#")])
def test_a_grid_holds_as_many_rows_as_the_docs_say(rows, cell):
    assert drawn({"kind": "grid", "cells": f"{f'{cell} ' * rows}\n" * rows})


def test_a_sum_lines_up_on_the_comma_and_a_product_on_the_right():
    source = "{{kind: column, operator: {}, operands: [1.23, 4.5], result: 6}}"
    added, multiplied = centres(drawn(source.format("+"))), centres(drawn(source.format("x")))
    assert added["1"].real == added["4"].real == added["6"].real
    assert multiplied["3"].real == multiplied["5"].real == multiplied["6"].real


def test_a_mask_hides_digits_from_the_card_and_from_its_description():
    figure = drawn("{kind: column, operator: +, operands: [{value: '{b}', mask: _.}, 7], result: '?1'}")
    assert sorted(figure.texts) == ["+", "1", "4", "7", "?"]
    assert "2" not in figure.description
    assert filled(figure, INK)


def test_bars_share_one_scale():
    bars = "[{parts: [{shaded: true}, '']}, {parts: [{width: 3, shaded: true}, {repeat: 2}]}]"
    short, long = (Box.around(points) for points in filled(drawn(f"{{kind: bar, bars: {bars}}}"), SHADED))
    assert long.width == pytest.approx(3 * short.width)


@pytest.mark.parametrize("unit", [0.001, 1, 5000])
def test_a_drawing_keeps_its_shape_in_any_unit_with_its_names_outside(unit):
    points = f"{{A: [0, 0], B: [{4 * unit}, 0], C: [0, {3 * unit}]}}"
    figure = drawn(f"{{kind: drawing, points: {points}, names: A B C, polygons: [{{points: A B C, shaded: true}}]}}")
    ((a, b, c, _),) = filled(figure, SHADED)
    assert (c - a) / (b - a) == pytest.approx(-0.75j)
    assert abs(b - a) > 35
    for name, corner in zip("ABC", (a, b, c), strict=True):
        assert abs(centres(figure)[name] - corner) < 5
        assert not is_inside(centres(figure)[name], (a, b, c))


def test_a_length_passes_round_a_shorter_one():
    points = "{A: [0, 0], B: [8, 0], C: [0, 6], M: [4, 0]}"
    lengths = "[{points: A B, label: 8}, {points: A M, label: 4}]"
    at = centres(drawn(f"{{kind: drawing, points: {points}, polygons: [A B C], lengths: {lengths}}}"))
    assert at["8"].imag > at["4"].imag + 4


def test_a_block_shows_three_faces_of_the_right_sizes():
    top, front, right = (shape.paths for shape in drawn("{kind: cubes, block: [2, 3, 5]}").shapes[:3])
    areas = [area(path.points for path in paths) for paths in (top, front, right)]
    assert [6 * each / areas[0] for each in areas] == pytest.approx([6, 10, 15])


def test_the_largest_block_in_the_docs_fits():
    assert drawn("{kind: cubes, block: [7, 7, 7], painted: true}")


def test_flat_views_show_the_tallest_pile_on_each_line_of_sight():
    figure = drawn({"kind": "cubes", "heights": "2 0\n1 1", "views": ["front", "side", "top"]})
    assert [len(shape.paths) for shape in figure.shapes] == [3, 3, 3]
    assert "droite, ligne par ligne : vide, plein ; plein, plein" in figure.description.replace("\xa0", " ")


def test_three_named_chests_hold_a_sentence_each():
    sentence = "Le trésor n’est pas dans le coffre en or, ni ici."
    items = [{"label": name, "caption": sentence} for name in ("Or", "Argent", "Bronze")]
    figure = drawn({"kind": "row", "shape": "chest", "items": items})
    assert " ".join(figure.texts).count(sentence) == 3


def test_dice_show_pips_only_when_all_of_them_can():
    figure = drawn("{kind: row, shape: die, items: [5, 6]}")
    assert (len(filled(figure, INK)), figure.texts) == (11, ())
    assert drawn("{kind: row, shape: die, items: [5, 7]}").texts == ("5", "7")


def test_each_label_of_a_venn_diagram_is_in_its_sets_and_no_other():
    regions = {key: str(i) for i, key in enumerate(["A", "B", "C", "AB", "AC", "BC", "ABC", "outside"], 20)}
    names = ["Badminton", "Natation : 12", "Jouent aux échecs"]
    figure = drawn({"kind": "venn", "title": "30 élèves", "sets": names, "regions": regions})
    (sets,) = (shape.paths for shape in figure.shapes if len(shape.paths) == 3)
    at = centres(figure)
    for region, text in regions.items():
        inside = "".join(key for key, path in zip("ABC", sets, strict=True) if is_inside(at[text], path.points))
        assert (inside or "outside") == region
