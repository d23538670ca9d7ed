"""Nets and rolled cubes are compared with known counts, and with turns in space."""

import random
from itertools import combinations, permutations, product

import pytest

from jeux.proof.grids.changes import mirror, trim, turn
from jeux.proof.grids.dice import can_show, cube_of, is_net, net, opposite, roll
from jeux.proof.grids.grid import Grid, filled, read_grid
from jeux.proof.limits import UndefinedError

LETTERS = read_grid("A B C D E F")
# x runs to the right, y to the back, z up.
NORMALS = {"A": (0, 0, 1), "B": (0, -1, 0), "C": (1, 0, 0), "D": (0, 0, -1), "E": (0, 1, 0), "F": (-1, 0, 0)}


def outline(grid: Grid) -> Grid:
    return min(turn(side, quarters) for side in (trim(grid), mirror(trim(grid))) for quarters in range(4))


def test_eleven_shapes_fold_into_a_cube_and_each_is_drawn() -> None:
    found = set()
    for rows, columns in ((3, 4), (2, 5), (1, 6)):
        for chosen in combinations(product(range(rows), range(columns)), 6):
            grid = filled(rows, columns, lambda *place, chosen=chosen: "#" if place in chosen else "_")
            if is_net(grid):
                found.add(outline(grid))
    assert len(found) == 11
    assert {outline(net(read_grid("# # # # # #"), lot)) for lot in range(200)} == found


def test_a_cross_folds_with_its_signs_outside() -> None:
    cube = cube_of(read_grid("_ A _ _ | F B C E | _ D _ _"))
    assert cube == LETTERS
    assert [opposite(cube, sign) for sign in "ABCDEF"] == list("DEFABC")


def test_a_turned_net_makes_the_same_cube_and_a_mirrored_one_does_not() -> None:
    for lot in range(40):
        plan = net(LETTERS, lot)
        seen = (cube_of(plan)[0][:3],)
        assert can_show(cube_of(turn(plan, lot)), seen)
        assert not can_show(cube_of(mirror(plan)), seen)


def test_rolls_are_quarter_turns_in_space() -> None:
    chance = random.Random(1)
    for _ in range(50):
        arrows, normals = chance.choices("↑→↓←.", k=7), dict(NORMALS)
        for arrow, (sign, _) in product(arrows, NORMALS.items()):
            x, y, z = normals[sign]
            normals[sign] = {"→": (z, y, -x), "←": (-z, y, x), "↑": (x, z, -y), "↓": (x, -z, y), ".": (x, y, z)}[arrow]
        facing = {normal: sign for sign, normal in normals.items()}
        assert roll(LETTERS, (tuple(arrows),)) == (tuple(facing[normal] for normal in NORMALS.values()),)


def test_three_faces_show_when_they_turn_the_right_way() -> None:
    for seen in permutations(NORMALS, 3):
        top, (a, b, c), (d, e, f) = (NORMALS[sign] for sign in seen)
        assert can_show(LETTERS, (seen,)) == (top == (b * f - c * e, c * d - a * f, a * e - b * d))


def test_what_is_no_cube_has_no_value() -> None:
    with pytest.raises(UndefinedError):
        cube_of(read_grid("A B C | D E F"))
    with pytest.raises(UndefinedError):
        roll(read_grid("1 2 3"), read_grid("→"))
    with pytest.raises(UndefinedError):
        opposite(LETTERS, "G")
