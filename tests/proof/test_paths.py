"""Walks, slides and strokes are compared with slow searches that share none of their code."""

import random
from functools import cache
from itertools import product

import pytest

from jeux.proof.grids.grid import Grid, Place, read_grid
from jeux.proof.grids.paths import deal, flood, slides, strokes, toggle, walk
from jeux.proof.limits import Budget, UndefinedError

STEPS = {"↑": -1j, "→": 1, "↓": 1j, "←": -1}


def rink(lot: int) -> tuple[Grid, dict[complex, str]]:
    signs = random.Random(lot).sample(["S", "E", "##", "##", "_", *"......."], 12)
    floor = {complex(n % 4, n // 4): sign for n, sign in enumerate(signs) if sign not in ("##", "_")}
    return tuple(tuple(signs[n : n + 4]) for n in (0, 4, 8)), floor


def after_sliding(floor: dict[complex, str], arrows: tuple[str, ...]) -> str:
    at = next(point for point, sign in floor.items() if sign == "S")
    for arrow in arrows:
        while at + STEPS[arrow] in floor:
            at += STEPS[arrow]
    return floor[at]


def test_a_walk_ends_where_its_arrows_lead_unless_something_is_in_the_way() -> None:
    grid = read_grid("A B 7 | D ## F")
    assert walk(grid, 2, 1, read_grid("↑ → →")) == 7
    assert walk(grid, 2, 1, read_grid("↑ → | → ↓")) == "F"
    assert walk(grid, 2, 1, read_grid("→ →")) == walk(grid, 1, 1, read_grid("↑ ↓")) == "_"
    assert walk(grid, 0, 1, read_grid("↓")) == "_"


@pytest.mark.parametrize("lot", range(30))
def test_no_program_of_slides_is_shorter(lot: int) -> None:
    grid, floor = rink(lot)
    (route,) = slides(grid, "S", "E", Budget())
    programs = (arrows for length in range(1, 6) for arrows in product(STEPS, repeat=length))
    shortest = next((arrows for arrows in programs if after_sliding(floor, arrows) == "E"), None)
    if shortest is None:
        assert route == (".",)
    else:
        assert (len(route), after_sliding(floor, route)) == (len(shortest), "E")


def test_a_flood_stops_at_blocks_and_takes_no_diagonal() -> None:
    assert flood(read_grid("S . ## a | b ## . . | . _ E ."), "S") == read_grid("# # ## a | # ## . . | # _ E .")


def test_switches_invert_their_cells_and_items_are_dealt_in_order() -> None:
    assert toggle(read_grid("# # | . ."), read_grid("# . | # .")) == read_grid(". # | # .")
    assert deal(read_grid("x . | x x"), "x", read_grid("1 2 3 4")) == read_grid("1 . | 2 3")


def test_grids_that_make_no_sense_have_no_value() -> None:
    with pytest.raises(UndefinedError):
        walk(read_grid("A B"), 1, 1, read_grid("→ x"))
    with pytest.raises(UndefinedError):
        toggle(read_grid("# ."), read_grid("# | ."))
    with pytest.raises(UndefinedError):
        toggle(read_grid("# 3"), read_grid("# ."))
    with pytest.raises(UndefinedError):
        deal(read_grid("x x"), "x", read_grid("1"))


@cache
def fewest_lifts(left: frozenset[frozenset[Place]], at: Place | None) -> int:
    """Tries every way to go on drawing. The pencil is lifted only where it is stuck."""
    if ahead := [side for side in left if at in side]:
        return min(fewest_lifts(left - {side}, end) for side in ahead for end in side if end != at)
    return 1 + min(fewest_lifts(left, corner) for corner in frozenset().union(*left)) if left else 0


@pytest.mark.parametrize("word", ["_", "#", "# #", "# # #", "# _ #", "# _ | _ #", "# # | # _", "# # | . ."])
def test_strokes_are_as_few_as_any_pencil_can_manage(word: str) -> None:
    grid, sides = read_grid(word), set()
    for r, c in product(range(len(grid)), range(len(grid[0]))):
        if grid[r][c] != "_":
            ring = [(r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c)]
            sides |= {frozenset((ring[n - 1], ring[n])) for n in range(4)}
    assert strokes(grid) == fewest_lifts(frozenset(sides), None)
