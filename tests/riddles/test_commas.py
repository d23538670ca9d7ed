"""A comma with no space may be decimal, or may part two calculations."""

import pytest

from jeux.riddles.equalities import false_equalities
from support import refused, riddle, succeed, write_bank


@pytest.mark.parametrize(
    ("text", "false"),
    [
        ("3+4=7,7+2=9", []),
        ("3+4=7,7+2=9,9 x 2=18,18:3=6.", []),
        ("1,5+1=2,5,2,5+1=3,5", []),
        ("3+4,5=7,5+0=7,5", []),
        ("3+4=7,7+2=10", ["7+2=10"]),
        ("3+4=8,8+2=10", ["3+4=8"]),
        ("3+4=7,7+2=9,9+1=11", ["9+1=11"]),
        ("3+4=7,5+2=9,5", ["3+4=7,5+2"]),
        ("1+1=2,5=5/2", ["1+1=2,5"]),
        ("3+4=7,7", ["3+4=7,7"]),
    ],
)
def test_an_equality_is_false_only_however_its_commas_are_read(text, false):
    assert false_equalities(text) == false


def test_check_takes_two_true_calculations_and_names_the_comma_of_a_false_one():
    succeed("check", write_bank(riddle(explanation="3+4=7,7+2=9")))
    (problem,) = refused("check", write_bank(riddle(explanation="3+4=7,5+2=9,5")))
    assert "The comma of “7,5” may be decimal" in problem["message"]
    (problem,) = refused("check", write_bank(riddle(explanation="3+4=7,5. Puis 2+2=4.")))
    assert "comma" not in problem["message"]
