"""A word such as `# # . | . # #` is a grid, and these functions let a proof ask it, change it or draw one by lot.

grid       a word is read as a grid, and a Python function is offered to expressions
questions  area, perimeter, symmetry, paths, cubes
changes    turned, mirrored, folded, cut, joined
lots       shapes that a batch draws

Each other module adds the functions of one subject. All are found here, and docs/proofs.md lists them.
"""

from importlib import import_module
from pkgutil import iter_modules

from jeux.proof.grids.grid import GRID_FUNCTIONS

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

__all__ = ["GRID_FUNCTIONS"]
