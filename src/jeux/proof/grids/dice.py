"""These functions fold a net into a cube, and roll it.

A cube is a list of six signs: its top, front and right faces, then the opposite of each. A die is `1 2 3 6 5 4`.
"""

from jeux.proof.grids.changes import flip, mirror
from jeux.proof.grids.grid import (
    ABSENT,
    BLANK,
    Grid,
    Sign,
    filled,
    grid_function,
    neighbours,
    places,
    places_of,
    read_grid,
    require,
    value_of,
)
from jeux.proof.grids.lots import drawn, shuffled

_Faces = tuple[int, ...]
_UPRIGHT: _Faces = (0, 1, 2, 3, 4, 5)
_ROLLS = {"↑": (1, 3, 2, 4, 0, 5), "→": (5, 1, 0, 2, 4, 3), "↓": (4, 0, 2, 1, 3, 5), "←": (2, 1, 3, 5, 4, 0)}
"""After a roll, each face shows what stood at this rank before. `↓` is towards the front."""

_NETS = (
    "#___|####|#___",
    "#___|####|_#__",
    "#___|####|__#_",
    "#___|####|___#",
    "_#__|####|_#__",
    "_#__|####|__#_",
    "##__|_###|_#__",
    "##__|_###|__#_",
    "##__|_###|___#",
    "##__|_##_|__##",
    "###__|__###",
)


@grid_function
def net(signs: Grid, lot: int) -> Grid:
    """Draws one of the eleven nets of a cube, lying flat, and deals these six signs to its cells."""
    left = shuffled(_six(signs), lot, "faces")
    plan = read_grid(" ".join(_NETS[drawn(lot, "net") % len(_NETS)]))
    for change in (mirror, flip):
        if drawn(lot, change.__name__) % 2:
            plan = change(plan)
    return filled(len(plan), len(plan[0]), lambda row, column: ABSENT if plan[row][column] == ABSENT else left.pop())


@grid_function
def is_net(grid: Grid) -> bool:
    """Tells whether the cells that are not empty fold into a cube, with one cell for each face."""
    return _folded(grid) is not None


@grid_function
def cube_of(grid: Grid) -> Grid:
    """Folds a net with its signs outside. Its first cell in reading order is the top."""
    require(cube := _folded(grid), cube_of)
    return (cube or (),)


@grid_function
def opposite(cube: Grid, sign: Sign) -> Sign:
    """Returns what lies across the cube from the first face that bears the sign."""
    signs = _six(cube)
    require(found := places_of((signs,), sign), opposite)
    return value_of(signs[found[0][1] - 3])


@grid_function
def roll(cube: Grid, arrows: Grid) -> Grid:
    """Tips the cube over once for each arrow, in reading order. Other signs are passed over."""
    signs, faces = _six(cube), _UPRIGHT
    for _, arrow in places(arrows):
        faces = _rolled(faces, arrow) if arrow in _ROLLS else faces
    return (tuple(signs[face] for face in faces),)


@grid_function
def can_show(cube: Grid, seen: Grid) -> bool:
    """Tells whether the cube can be set down so as to show these three signs on top, in front and on the right."""
    signs, wanted = _six(cube), tuple(sign for _, sign in places(seen))
    require(len(wanted) == 3, can_show)
    return any(tuple(signs[face] for face in faces[:3]) == wanted for faces in _POSITIONS)


def _six(cube: Grid) -> tuple[str, ...]:
    signs = tuple(sign for _, sign in places(cube))
    require(len(signs) == 6, cube_of)
    return signs


def _rolled(faces: _Faces, arrow: str) -> _Faces:
    return tuple(faces[rank] for rank in _ROLLS[arrow])


def _folded(grid: Grid) -> tuple[str, ...] | None:
    """Walks over the net, and tips a cube that lies under it so that each cell in turn is on top."""
    signs = {place: sign for place, sign in places(grid) if sign not in (BLANK, ABSENT)}
    if len(signs) != 6:
        return None
    waiting, positions = [min(signs)], {min(signs): _UPRIGHT}
    for place in waiting:
        for other, arrow in zip(neighbours(place), "↓←↑→", strict=True):
            if other in signs and other not in positions:
                positions[other] = _rolled(positions[place], arrow)
                waiting.append(other)
    cube = {faces[0]: signs[place] for place, faces in positions.items()}
    return tuple(cube[face] for face in _UPRIGHT) if len(cube) == 6 else None


def _all_positions() -> list[_Faces]:
    found = [_UPRIGHT]
    for faces in found:
        found += [new for arrow in _ROLLS if (new := _rolled(faces, arrow)) not in found]
    return found


_POSITIONS = _all_positions()
