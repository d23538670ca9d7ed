"""Tilings are compared with known results, and with a search through every set of positions."""

from itertools import combinations, product

import pytest

from jeux.proof.grids.changes import mirror, trim, turn
from jeux.proof.grids.grid import Grid, Place, filled, read_grid, shaded_places
from jeux.proof.grids.lots import blank, shape
from jeux.proof.grids.questions import area, pieces
from jeux.proof.grids.tilings import apart, bite, chequer, cut_out, fills, packs, stick, tiles, without
from jeux.proof.limits import Budget, UndecidedError, UndefinedError

DOMINO, BAR, CORNER, ELL = map(read_grid, ("# #", "# # #", "# # | # .", "# # # | # . ."))


def board(rows: int, columns: int, *holes: Place) -> Grid:
    return filled(rows, columns, lambda *place: "." if place in holes else "#")


def positions(piece: Grid, within: Grid) -> set[frozenset[Place]]:
    poses = [
        shaded_places(turn(side, quarters)) for side in (trim(piece), mirror(trim(piece))) for quarters in range(4)
    ]
    slid = (
        frozenset((row + down, column + across) for row, column in pose)
        for pose, down, across in product(poses, range(len(within)), range(len(within[0])))
    )
    return {each for each in slid if each <= shaded_places(within)}


def are_apart(laid: tuple[frozenset[Place], ...]) -> bool:
    return not any(one & other for one, other in combinations(laid, 2))


@pytest.mark.parametrize("piece", [DOMINO, BAR, CORNER, ELL])
def test_copies_of_a_piece_agree_with_every_set_of_positions(piece: Grid) -> None:
    outcomes = set()
    for grid in (board(2, 3), board(2, 4), *(shape(6 + lot % 4, 3, 4, lot, Budget()) for lot in range(40))):
        found = positions(piece, grid)
        most = max(count for count in range(5) if any(map(are_apart, combinations(found, count))))
        assert packs(grid, piece, Budget()) == most
        covered = tiles(grid, piece, Budget())
        assert covered == (most * area(piece) == area(grid))
        outcomes.add(covered)
    assert outcomes == {True, False}


def test_a_kit_agrees_with_every_set_of_positions() -> None:
    outcomes = set()
    for lot in range(40):
        grid, kit = shape(10, 4, 4, lot, Budget()), (BAR, CORNER, ELL)
        expected = any(map(are_apart, product(*(positions(piece, grid) for piece in kit))))
        assert fills(grid, apart(apart(BAR, CORNER), ELL), Budget()) == expected
        assert not fills(grid, apart(BAR, ELL), Budget())
        outcomes.add(expected)
    assert outcomes == {True, False}


def test_classic_boards() -> None:
    assert packs(board(6, 6, (0, 0), (5, 5)), DOMINO, Budget()) == 16
    assert [hole for hole in product(range(5), range(5)) if tiles(board(5, 5, hole), BAR, Budget())] == [(2, 2)]


def test_a_bite_and_its_rest_hold_together_and_make_the_shape() -> None:
    square = board(4, 4)
    bites = {bite(square, 5, lot, Budget()) for lot in range(30)}
    assert len(bites) > 20
    for piece in bites:
        rest = without(square, piece)
        assert (len(shaded_places(piece)), len(shaded_places(rest)), pieces(piece), pieces(rest)) == (5, 11, 1, 1)
        assert fills(square, apart(piece, rest), Budget())


def test_a_stuck_piece_touches_the_shape() -> None:
    for lot in range(30):
        first = stick(blank(5, 5), ELL, lot, Budget())
        both = stick(first, CORNER, lot, Budget())
        assert pieces(both) == 1
        assert shaded_places(both) - shaded_places(first) in positions(CORNER, both)


def test_shapes_are_redrawn() -> None:
    assert cut_out(read_grid(". . . | . # # | . # .")) == read_grid("# # | # _")
    assert apart(CORNER, DOMINO) == read_grid("# # _ # # | # _ _ _ _")
    assert chequer(ELL) == read_grid("# . # | . _ _")


def test_what_has_no_value_is_refused() -> None:
    for piece in ("#/ #", ". ."):
        with pytest.raises(UndefinedError):
            tiles(board(2, 2), read_grid(piece), Budget())
    with pytest.raises(UndefinedError):
        stick(board(2, 2, (0, 0)), DOMINO, 1, Budget())
    with pytest.raises(UndefinedError):
        bite(DOMINO, 2, 1, Budget())


def test_a_long_search_stops_with_its_budget() -> None:
    with pytest.raises(UndecidedError):
        packs(board(30, 30), ELL, Budget(100_000))
