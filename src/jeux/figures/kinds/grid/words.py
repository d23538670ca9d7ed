"""A grid is described here, for a pupil who cannot see it."""

from collections.abc import Iterator

from jeux.core.french import listed
from jeux.figures.canvas import counted, phrase, quoted
from jeux.figures.geometry import Point
from jeux.figures.kinds.grid.cells import joined
from jeux.figures.kinds.grid.reading import Cell, Grid
from jeux.figures.signs import SYMBOLS, WAY_WORDS

_SIGNS = {
    ".": "vide",
    "_": "pas de case",
    "#": "coloriée",
    "##": "noire",
    "::": "à pois",
    "~~": "à vagues",
    "#/": "moitié coloriée en haut à gauche",
    "\\#": "moitié coloriée en haut à droite",
    "/#": "moitié coloriée en bas à droite",
    "#\\": "moitié coloriée en bas à gauche",
}
_SIDES = {
    "top": "Au-dessus des colonnes",
    "bottom": "Sous les colonnes",
    "left": "À gauche des lignes",
    "right": "À droite des lignes",
}


def describe(grid: Grid) -> str:
    noun = "Un plan de rues" if grid.streets else "Un labyrinthe" if grid.spec["maze"].flag else "Une grille"
    size = f"de {counted(grid.columns, 'colonne')} et {counted(grid.rows, 'ligne')}."
    words = [phrase(noun, quoted(grid.spec["caption"].text), size)]
    if any(each.sign != "." or each.is_marked for each in grid.cells.values()):
        for y in range(grid.rows):
            words.append(f"Ligne {y + 1} : {', '.join(_cell(grid.cells[complex(x, y)]) for x in range(grid.columns))}.")
    words += [f"{_SIDES[key]} : {', '.join(map(_cell, cells))}." for key, cells in grid.headings.items()]
    for route in grid.routes:
        start, moves = route.cells[0], ", ".join(WAY_WORDS[move] for move in route.moves)
        words.append(f"Un chemin part de la ligne {start.imag + 1:g}, colonne {start.real + 1:g}, et va {moves}.")
    if places := list(_places(grid)):
        words.append(f"Le coin en bas à gauche est en (0 ; 0). Il y a {listed(places)}.")
    return " ".join(words)


def _cell(cell: Cell) -> str:
    text = SYMBOLS.get(cell.symbol) or cell.label.text
    return text if text and cell.sign == "." else phrase(text, _SIGNS[cell.sign])


def _places(grid: Grid) -> Iterator[str]:
    def place(at: Point) -> str:
        return f"({at.real:g} ; {grid.rows - at.imag:g})"

    yield from (f"{field.text or 'un point'} en {place(at)}" for at, field in grid.marks)
    yield from (f"un passage fermé en {place(at)}" for at in grid.closed)
    yield from (f"un trait épais de {place(start)} à {place(end)}" for start, end in joined(grid.walls))
    yield from (f"{_cell(cell)} en {place(at)}" for at, cell in grid.doors.items())
    yield from (f"un axe en pointillé de {place(start)} à {place(end)}" for start, end in grid.axes)
