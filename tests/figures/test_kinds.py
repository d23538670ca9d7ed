"""Each kind shows what its data says."""

from cmath import phase
from math import degrees, pi

import pytest
from figures.figure_samples import area, centres, drawn, filled

from jeux.figures.figure import ACCENT, INK, SHADED
from jeux.figures.geometry import Box, is_inside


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


@pytest.mark.parametrize(("ends", "share"), [("from: A, to: B", 1 / 4), ("from: B, to: A", 3 / 4)])
def test_an_arc_turns_anticlockwise(ends, share):
    points = "{O: [0, 0], A: [1, 0], B: [0, 1]}"
    (sector,) = filled(
        drawn(f"{{kind: drawing, points: {points}, arcs: [{{center: O, {ends}, shaded: true}}]}}"), SHADED
    )
    assert area([sector]) == pytest.approx(share * pi * abs(sector[1] - sector[0]) ** 2, rel=0.01)


def test_equations_repeat_a_term_and_line_up_on_the_equals_sign():
    figure = drawn("{kind: equations, lines: [[{label: 🍎, repeat: '{a}'}, '= {b}'], '🍌 x 2 - 1 = ?']}")
    assert [picture.emoji for picture in figure.pictures] == [*"🍎" * 5, "🍌"]
    assert figure.texts == (*"++++=", "24", *"×2−1=?")
    first, second = (text.at.real for text in figure.lettering if text.text == "=")
    assert first == pytest.approx(second)


@pytest.mark.parametrize(("down", "sign"), [("", 0), (", down: left", 1), (", down: right", -1)])
def test_the_side_that_is_down_is_lower(down, sign):
    left, right = drawn(f"{{kind: balance, balances: [{{left: [🍎], right: [🍌]{down}}}]}}").pictures
    assert left.x < right.x
    assert (left.y > right.y + 3) - (right.y > left.y + 3) == sign


@pytest.mark.parametrize("count", range(7))
def test_two_balances_stay_low_and_show_every_item(count):
    balance = {"left": ["🍍", "50 g"], "right": [{"label": "🍎", "repeat": str(count)}]}
    figure = drawn({"kind": "balance", "balances": [balance, balance]})
    assert len({(each.x, each.y) for each in figure.pictures if each.emoji == "🍎"}) == 2 * count
    assert figure.height <= 36
    assert (f"{count} 🍎" if count else "rien") in figure.description


def test_a_brick_rests_on_the_two_below_it():
    at = centres(drawn({"kind": "pyramid", "rows": "{b}\n. 11\n? {a} #6"}))
    assert at["11"].real == pytest.approx((at["5"].real + at["6"].real) / 2)
    assert at["24"].real == pytest.approx(at["5"].real)
    assert at["24"].imag < at["11"].imag < at["5"].imag


@pytest.mark.parametrize(
    ("source", "count"),
    [
        ("stages: [1, 2, 3, ...]", 4 + 7 + 10),
        ("stages: ['{a}']", 16),
        ("pattern: triangles, stages: ['{a}']", 11),
        ("pattern: houses, stages: [3]", 16),
        ("pattern: grid, stages: [3]", 24),
        ("pattern: staircase, stages: [3]", 18),
        ("stages: [{paths: [[[0, 0], [3, 0], [1, 0], [1, 1]]]}]", 4),
        ("lattice: triangular, stages: [{paths: [[[0, 0], [2, 0], [0, 2], [0, 0]]]}]", 6),
    ],
)
def test_neighbours_share_a_match(source, count):
    assert len(filled(drawn(f"{{kind: matchsticks, {source}}}"), ACCENT)) == count


def bearings(source):
    """Of the hour hand and of the minute hand, in degrees from 12."""
    figure = drawn(f"{{kind: clock, {source}}}")
    centre = complex(figure.width, figure.height) / 2
    tips = [max((point - centre for point in hand), key=abs) for hand in filled(figure, INK)]
    return [degrees(phase(tip * 1j)) % 360 for tip in sorted(tips, key=abs)]


@pytest.mark.parametrize("time", ["'5:24'", "17 h 24", "'{a}:{b}'", "324", "-396"])
def test_the_hour_hand_moves_with_the_minutes(time):
    assert bearings(f"time: {time}") == pytest.approx([162, 144], abs=1)


def test_a_mirror_turns_the_hands_and_the_numerals():
    assert bearings("time: 324, mirrored: true") == pytest.approx([198, 216], abs=1)
    figure = drawn("{kind: clock, time: 324, mirrored: true}")
    assert centres(figure)["3"].real < centres(figure)["9"].real
    assert all(text.mirrored for text in figure.lettering)


def test_a_clock_is_described_by_its_hands():
    description = drawn("{kind: clock, time: '12:47', numerals: false}").description
    assert "entre le 12 et le 1 et la grande est 2 graduations après le 9" in description
    assert "47" not in description


def test_the_angle_of_a_clock_has_its_label_at_any_time():
    for minutes in range(0, 720, 7):
        assert "?" in drawn(f"{{kind: clock, time: {minutes}, angle: '?'}}").texts


def test_a_network_keeps_its_shape_and_labels_the_middle_of_an_edge():
    nodes = "{A: [0, 0], B: [400, 0], C: {at: [0, 300], label: '{b}'}}"
    at = centres(drawn(f"{{kind: network, nodes: {nodes}, edges: [B A C, {{nodes: B C, label: 7}}]}}"))
    assert (at["24"] - at["A"]) / (at["B"] - at["A"]) == pytest.approx(-0.75j)
    assert abs(at["7"] - (at["B"] + at["24"]) / 2) < 0.1


def test_two_edges_between_the_same_nodes_bend_apart():
    edges = "[{nodes: A B, label: 1}, {nodes: B A, label: 2}]"
    at = centres(drawn(f"{{kind: network, nodes: {{A: [0, 0], B: [1, 0]}}, edges: {edges}}}"))
    assert abs(at["1"].imag - at["2"].imag) > 5
