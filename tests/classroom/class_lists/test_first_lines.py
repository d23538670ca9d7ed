"""A title above a list with no header is no pupil."""

import pytest

from jeux.actions.classes.lists import read_class_list
from support import write

FIRST_NAMES = "Léa\nTom\nInaya\nKylian B.\nZoé"
FULL_NAMES = "Léa Roy\nTom Diallo\nInaya Ben\nKylian Petit\nZoé Faure"
IN_CAPITALS = "ROY Léa\nDIALLO Tom\nBEN Inaya\nPETIT Kylian"
IN_ORDER = "Ben Inaya\nDiallo Tom\nFaure Zoé\nPetit Kylian\nRoy Léa"


@pytest.mark.parametrize(
    ("first", "below", "is_taken", "is_asked"),
    [
        ("Petits Génies", FIRST_NAMES, False, True),
        ("Grande Section", FULL_NAMES, False, True),
        ("Club Échecs", FULL_NAMES, False, True),
        ("Tigres Bleus", IN_CAPITALS, False, True),
        ("Saint Joseph", IN_ORDER, False, True),
        ("Tigres Bleus", FULL_NAMES, True, True),
        ("Jules Verne", FIRST_NAMES, True, True),
        ("Jules Verne", IN_ORDER, True, True),
        ("Jules Verne", f"\n{FULL_NAMES}", True, True),
        ("Jean Baptiste", FIRST_NAMES, True, False),
        ("Kylian Petit", FIRST_NAMES, True, False),
        ("Maïwenn L.", FIRST_NAMES, True, False),
        ("Hưng Nguyễn", FULL_NAMES, True, False),
        ("Abdi Hodan", IN_ORDER, True, False),
        ("NGUYỄN Hưng", IN_CAPITALS, True, False),
    ],
)
def test_a_first_line_that_is_unlike_the_names_below_is_a_question(first, below, is_taken, is_asked):
    top, *others = read_class_list(write("list.txt", f"{first}\n{below}\n")).lines
    assert (not top.left_out, top.is_doubtful) == (is_taken, is_asked)
    assert not any(line.left_out or line.is_doubtful for line in others)
