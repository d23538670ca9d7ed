"""These need no back: figurines that stand, flat ones for the small board, track markers and the moon die."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from jeux.core.messages import plural
from jeux.games.adventure.world import World
from jeux.printing.documents.adventure import ADVENTURE
from jeux.printing.documents.adventure.components import (
    DAY_MARKER,
    HERO_HUES,
    LOCK,
    STORY_MARKER,
    ComponentFace,
    all_figurines,
    count_locks,
    unprintable_faces,
)
from jeux.printing.draft import Draft
from jeux.printing.lettering import caption
from jeux.printing.options import PrintOptions
from jeux.printing.palette import NIGHT
from jeux.printing.print_job import Document
from jeux.printing.sheets import PAGE_AREA

_BANNER, _HEADING, _GAP = 27, 11, 5
_TRACKS = ("💪", "❤️", "⏳", "🪶")


class _Band(NamedTuple):
    """A band is a heading over equal drawings, which lie edge to edge so that one cut serves two."""

    title: str
    hint: str
    width: float
    height: float
    drawings: Sequence[str]

    @property
    def columns(self) -> int:
        return int(PAGE_AREA[0] // self.width)


@ADVENTURE.document(order=20)
def figurines(worlds: Sequence[World], options: PrintOptions) -> Iterator[Document]:
    draft, faces = Draft(low_ink=options.low_ink), all_figurines(worlds)
    yield Document(
        path="figures.pdf",
        name="Aventure · figurines",
        description=plural(
            "{count} figure, markers and the moon die", "{count} figures, markers and the moon die", len(faces)
        ),
        draft=draft.write("adventure/figures", pages=_pages(list(_bands(worlds, faces, draft))), heading=_HEADING),
        problems=tuple(unprintable_faces(faces)),
    )


def _bands(worlds: Sequence[World], faces: Sequence[ComponentFace], draft: Draft) -> Iterator[_Band]:
    def flat(some: Sequence[ComponentFace]) -> list[str]:
        return [draft.drawing("adventure/marker", face=face) for face in some]

    yield _Band(
        "Figurines",
        "Coupe sur les traits pleins, plie sur les pointillés, puis colle les deux pattes l’une sur l’autre.",
        21,
        72,
        [draft.drawing("adventure/figure", face=face, label=caption(face.name, 18.5, 5.6, 3)) for face in faces],
    )
    yield _Band(
        "Marqueurs",
        "Pour les pistes des fiches : la force, la volonté, les heures et les pas gratuits.",
        9,
        9,
        flat([ComponentFace(picture, hue=hue) for hue in (*HERO_HUES, NIGHT) for picture in _TRACKS]),
    )
    small = [*faces, *[LOCK] * count_locks(worlds), STORY_MARKER, DAY_MARKER]
    yield _Band("Pions plats", "Seulement pour le petit plateau, à la place des figurines.", 12, 12, flat(small))
    for pairs in dict.fromkeys(world.moon_die for world in worlds):
        numbers = (*(low for low, _ in pairs), *(high for _, high in reversed(pairs)))
        table = ", ".join(f"{face} donne {number}" for face, number in enumerate(numbers, 1))
        die = draft.drawing("adventure/moon-die", hue=draft.hue(NIGHT), numbers=numbers)
        yield _Band("Dé de lune", f"Plie et colle. Ou lance un dé ordinaire : {table}.", 88, 62, [die])


def _pages(bands: Sequence[_Band]) -> list[list[tuple[float, _Band]]]:
    """Returns each page's bands, with their tops. A long one runs on to the next page, a whole row at a time."""
    pages: list[list[tuple[float, _Band]]] = []
    top: float = PAGE_AREA[1]
    for band in bands:
        left = band.drawings
        while left:
            if top + _HEADING + band.height > PAGE_AREA[1]:
                pages.append([])
                top = _BANNER
            fits = int((PAGE_AREA[1] - top - _HEADING) // band.height) * band.columns
            pages[-1].append((top, band._replace(drawings=left[:fits])))
            top += _HEADING + ceil(len(left[:fits]) / band.columns) * band.height + _GAP
            left = left[fits:]
    return pages
