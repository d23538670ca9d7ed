"""Scales, charts, pies, tables and bags are true to their numbers, and keep what they hide."""

from math import pi

import pytest
from figures.figure_samples import Let, area, centres, drawn, filled, load, stroked

from jeux.figures.figure import BLOCKED, INK, MID, SHADED, SOFT, Tone
from jeux.figures.geometry import Box, is_inside
from jeux.figures.kinds import read_choice_figures


def test_a_mark_stands_at_its_value_which_the_description_keeps_back():
    figure = drawn("{kind: scale, from: 100, to: 200, step: 10, numbers: [110, 130], marks: [{at: 180, label: A}]}")
    x = {text: at.real for text, at in centres(figure).items()}
    assert (x["A"] - x["110"]) / (x["130"] - x["110"]) == pytest.approx(3.5)
    assert figure.contents == ("180",)
    assert "180" not in figure.description


def test_an_object_runs_between_its_ticks():
    figure = drawn("{kind: scale, shape: ruler, from: 3, to: 9, broken: left, objects: [{from: 4, to: 7}]}")
    strip, at = Box.around(filled(figure, SOFT)[0]), centres(figure)
    assert (strip.left, strip.right) == pytest.approx((at["4"].real, at["7"].real))


@pytest.mark.parametrize("shape", ["thermometer", "jug"])
def test_a_liquid_rises_to_its_level(shape):
    figure = drawn(f"{{kind: scale, shape: {shape}, to: 40, step: 5, numbers: [10, 30], level: 25}}")
    at = centres(figure)
    level = Box.around(filled(figure, SHADED)[0]).top
    assert (level - at["10"].imag) / (at["30"].imag - at["10"].imag) == pytest.approx(0.75, abs=0.01)


def test_bars_are_as_tall_as_their_values_and_hang_if_negative():
    first, second, third = map(Box.around, filled(drawn("{kind: chart, values: 2 7 -3}"), SHADED))
    assert (second.height, third.height) == pytest.approx((3.5 * first.height, 1.5 * first.height))
    assert third.top == pytest.approx(first.bottom)


@pytest.mark.parametrize(
    "source",
    [
        "kind: chart, values: 4 {} 9, torn: [2]",
        "kind: chart, values: 4 {} 9, stained: [2], written: true",
        "kind: chart, shape: line, values: 4 {} 9, stained: [2]",
        "kind: chart, shape: pictogram, values: 4 {} 9, stained: [2]",
        "kind: table, cells: A B C | 4 @@{} 9",
    ],
)
def test_what_is_hidden_reaches_the_proof_alone(source):
    one, other = (drawn(f"{{{source.format(value)}}}") for value in (3, 8))
    assert (one.shapes, one.lettering, one.description) == (other.shapes, other.lettering, other.description)
    assert one.contents[0].endswith("4 3 9")


def test_an_axis_with_no_numbers_is_described_in_steps():
    figure = drawn("{kind: chart, values: 21 35, step: 7, numbers: false}")
    assert not figure.texts
    assert figure.description.endswith("3 et 5.")


def test_charts_that_are_choices_share_one_scale():
    specs = [load(f"{{kind: chart, values: 2 {value}}}") for value in (3, 8)]
    one, other = (filled(each, SHADED)[0] for each in read_choice_figures(specs, Let(), in_one_row=True))
    assert Box.around(one).height == pytest.approx(Box.around(other).height)


def test_a_pictogram_cuts_its_last_disc():
    discs = filled(drawn("{kind: chart, shape: pictogram, values: [11], step: 4}"), MID)
    assert area(discs) / area(discs[:1]) == pytest.approx(2.75, rel=0.01)


def test_a_pie_is_shared_clockwise_from_the_top():
    figure = drawn("{kind: pie, values: 1 0 2 5, fills: '# :: ## .', labels: A Z . B}")
    (shaded,), (black,) = filled(figure, SHADED), filled(figure, BLOCKED)
    radius = abs(shaded[1] - shaded[0])
    assert shaded[1] - shaded[0] == pytest.approx(-1j * radius)
    assert (area([shaded]), area([black])) == pytest.approx((pi * radius**2 / 8, pi * radius**2 / 4), rel=0.01)
    assert is_inside(centres(figure)["A"], shaded)
    assert centres(figure)["A"].real > shaded[0].real
    assert figure.texts == ("A", "B")


@pytest.mark.parametrize(
    ("source", "word"), [("values: 1 2, labels: A B", "1 2"), ("labels: A B", "A B"), ("parts: 3, shaded: 2", "# # .")]
)
def test_a_proof_reads_the_values_of_a_pie_or_what_stands_for_them(source, word):
    assert drawn(f"{{kind: pie, {source}}}").contents == (word,)


@pytest.mark.parametrize("height", [24, 30, 46])
def test_the_pictures_of_narrow_parts_keep_clear_of_each_other(height):
    assert len(drawn(f"{{kind: pie, height: {height}, values: 4 2 1 1, labels: 🐔 🐑 🐴 🐱}}").pictures) == 4


def test_ticks_are_white_inside_a_black_part():
    figure = drawn("{kind: pie, values: 1 2, fills: '## .', ticks: 12}")
    assert len(stroked(figure, lambda pen: pen.tone is Tone.PAPER)) == 3


def test_a_table_lines_up_and_has_bold_headings():
    figure = drawn("{kind: table, headings: left, rows: [[Les pommes, 1, 200], [B, 3000, 4]]}")
    at = centres(figure)
    assert (at["1"].real, at["200"].real) == pytest.approx((at["3000"].real, at["4"].real))
    assert [text.text for text in figure.lettering if text.bold] == ["Les pommes", "B"]


@pytest.mark.parametrize("black", [1, 9, 19])
def test_a_bag_shows_each_marble_apart(black):
    figure = drawn(f"{{kind: row, shape: bag, items: [{{black: {black}, white: 3, striped: 2}}]}}")
    boxes = list(map(Box.around, filled(figure, INK)))
    assert len(boxes) == black
    assert all(abs(a.centre - b.centre) > a.width for a in boxes for b in boxes if a is not b)
    assert figure.contents == (f"{black} 3 2",)
