"""What holds for every kind."""

import pickle
from copy import deepcopy
from itertools import combinations, pairwise
from random import Random

import pytest
from figures.figure_samples import EXAMPLE_IDS, EXAMPLES, SCHEMA, VALIDATOR, Let, assert_well_formed, drawn

from jeux.core.problems import FaultError
from jeux.figures.kinds import KINDS, read_figure

each_example = pytest.mark.parametrize("example", EXAMPLES, ids=EXAMPLE_IDS)


def test_the_schema_the_code_and_the_docs_know_the_same_kinds():
    assert set(SCHEMA["properties"]["kind"]["enum"]) == set(KINDS) == set(EXAMPLE_IDS)


@each_example
def test_an_example_is_legible_and_stays_in_its_box(example):
    figure = drawn(example)
    assert_well_formed(figure)
    assert figure.description
    assert pickle.loads(pickle.dumps(figure)) == figure == drawn(example)


@each_example
def test_labels_touch_neither_each_other_nor_a_line(example):
    figure = drawn(example)
    boxes = [text.box.grown(-0.01) for text in figure.lettering]
    assert not any(first.overlaps(second) for first, second in combinations(boxes, 2))
    lines = []
    for shape in figure.shapes:
        if shape.fill and example["kind"] in ("row", "venn", "network", "chart", "layers"):
            lines = []  # A tag hides the lines under it.
        lines += [each for path in shape.paths for each in pairwise(path.points) if shape.pen]
    assert not any(box.cut(*each) for box in boxes for each in lines)


def test_the_authors_description_wins():
    figure = drawn("""{kind: cubes, block: [2, 2, 2], description: "Un cube d'{a} cm."}""")
    assert figure.description == "Un cube d’5\xa0cm."


def test_labels_are_typeset_and_split_into_text_fractions_and_pictures():
    figure = drawn("{kind: row, items: ['{a}', 1.5, 3/4, 🍎, '?']}")
    assert figure.texts == ("5", "1,5", "3", "4", "?")
    assert [picture.emoji for picture in figure.pictures] == ["🍎"]
    top, bottom = figure.lettering[2:4]
    assert top.at.real == bottom.at.real
    assert top.box.bottom < bottom.box.top


@pytest.mark.parametrize(
    "data",
    [
        {},
        {"kind": "pizza"},
        {"kind": "grid", "cell": "1"},
        {"kind": "venn", "sets": ["A"]},
        {"kind": "row", "items": [{"shape": "sword"}]},
        {"kind": "grid", "cells": ".", "closed": [{"from": ["0", "0"]}]},
    ],
)
def test_the_schema_gives_one_error_for_one_mistake(data):
    assert len(list(VALIDATOR.iter_errors(data))) == 1


_ODD = [
    "",
    " ",
    "0",
    "-1",
    "1",
    "2",
    "12",
    "0.00001",
    "1e-400",
    "1e400",
    "999999",
    "?",
    "…",
    "...",
    "A",
    "A A",
]
_ODD += [
    "A B A",
    "O",
    "_",
    "#",
    ",",
    ".",
    "🐉",
    "1/0",
    "7/8",
    "{c}",
    "true",
    "false",
    "W" * 60,
    "un mot " * 8,
    "²",
]


def _places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if not isinstance(value, str):
            yield from _places(value)


@each_example
def test_a_damaged_example_draws_or_is_a_fault(example):
    random = Random(1)
    for _ in range(6):
        data = deepcopy(example)
        for _ in range(random.randint(1, 2)):
            holder, key = random.choice(list(_places(data)))
            if isinstance(holder[key], str) and random.random() < 0.8:
                holder[key] = random.choice(_ODD)
            elif len(holder) > 1:
                del holder[key]
        if VALIDATOR.is_valid(data):
            try:
                figure = read_figure(data, Let())
            except FaultError as error:
                assert str(error)  # noqa: PT017
            else:
                assert_well_formed(figure)
