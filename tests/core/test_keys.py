from fractions import Fraction

import pytest

from jeux.core.keys import Kind, read_answer
from jeux.core.problems import FaultError


@pytest.mark.parametrize(
    ("kind", "key", "values", "typed"),
    [
        ("number", "1.50", [Fraction(3, 2)], "1,50"),
        ("number", "1,5", [Fraction(3, 2)], "1,5"),
        ("number", "6/8", [Fraction(3, 4)], "6/8"),
        ("number", "-1 1/2", [Fraction(-3, 2)], "-1 1/2"),
        ("number", "12 500", [12500], "12 500"),
        ("number", "007", [7], "7"),
        ("time", "14:05", [845], "14 h 05"),
        ("time", "8 h", [480], "8 h"),
        ("duration", "1:30", [90], "1 h 30 min"),
        ("duration", "26:00", [1560], "26 h"),
        ("text", "007", ["007"], "007"),
        ("list", ["2", "Léa"], [2, "Léa"], "2, Léa"),
        ("set", ["0.5", "2"], [Fraction(1, 2), 2], "0,5 ; 2"),
        ("set", [], [], "aucun"),
    ],
)
def test_keys_are_exact(kind, key, values, typed):
    answer = read_answer(Kind(kind), key)
    assert ([item.value for item in answer.items], answer.typed) == (values, typed)


@pytest.mark.parametrize(
    ("kind", "key", "advice"),
    [
        ("number", "12 cm", "unit"),
        ("number", "1/0", "Write a number"),
        ("number", "", "Write a number"),
        ("number", "9" * 70, "Write a number"),
        ("number", ["1"], "kind: list"),
        ("time", "25:00", "14:05"),
        ("time", "14:5", "14:05"),
        ("duration", "90", "1:30"),
        ("duration", "1:75", "1:30"),
        ("list", "2, 4", "square brackets"),
        ("list", ["1", "5; 2", "5"], "square brackets"),
        ("list", [], "square brackets"),
        ("set", ["0.5", "1/2"], "same value twice"),
    ],
)
def test_a_malformed_key_is_refused(kind, key, advice):
    with pytest.raises(FaultError, match=advice):
        read_answer(Kind(kind), key)


def test_the_key_agrees_with_its_unit_and_the_card_gives_nothing_away():
    one, two = (read_answer(Kind.NUMBER, key, "écu|écus") for key in ("1.5", "2"))
    assert (str(one).split(), str(two).split(), one.unit) == (["1,5", "écu"], ["2", "écus"], "écus")
    assert str(read_answer(Kind.DURATION, "1:30", "minutes")).endswith("30\xa0min")
