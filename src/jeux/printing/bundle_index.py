"""The first page of a bundle: what to print, and how. It holds its own fonts and pictures, and has no script."""

import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import pikepdf
from jinja2 import StrictUndefined, Template
from PIL import Image

from jeux.core.folders import shipped
from jeux.core.messages import Message
from jeux.printing import palette
from jeux.printing.draft import Draft
from jeux.printing.fonts import BOLD, FACES, TEXT, TITLE
from jeux.printing.masters import Master, assemble, box_of
from jeux.printing.options import Paper, PrintOptions, Sides
from jeux.printing.previews import Preview
from jeux.printing.sheets import plain_sheets

ADVENTURE = "adventure"


class Listed(NamedTuple):
    """A PDF, with its path in the archive."""

    path: str
    description: Message
    sheets: int
    sides: Sides

    @property
    def edition(self) -> str:
        return self.path.partition("/")[0]

    @property
    def name(self) -> str:
        """The same in every edition."""
        return self.path.partition("/")[2]


def edition_folder(options: PrintOptions) -> str:
    return f"{options.paper}-{'low-ink' if options.low_ink else 'colour'}"


def licences() -> dict[str, bytes]:
    """By path in the archive."""
    found = {f"licences/{_typeface(face.file)}.txt": face.file.parent.parent / "LICENSE" for face in FACES}
    found["licences/Enigmes-et-chimeres.txt"] = shipped("content") / "LICENSE.md"
    return {name: file.read_bytes() for name, file in found.items()}


def _typeface(file: Path) -> str:
    return file.name.partition("[")[0]


def index_page(listed: Sequence[Listed], plates: Iterable[Master], batch: str, *, has_own_riddles: bool) -> str:
    """`plates` give the pictures of the cards."""
    sections: dict[str, dict[str, list[Listed]]] = {}
    for each in listed:
        sections.setdefault(_section(each.name), {}).setdefault(each.name, []).append(each)
    decks = [plate for plate in plates if PurePosixPath(plate.path).stem in ("riddles", "creatures")]
    source = (shipped("templates") / "bundle.html").read_text("utf-8")
    page: str = Template(source, autoescape=True, undefined=StrictUndefined, trim_blocks=True).render(
        sections=sections,
        cards={_section(plate.path): _embedded("image/jpeg", _first_card(plate)) for plate in decks},
        sides=next(each.sides for each in listed if each.name.endswith("/riddles.pdf")),
        emoji=lambda sign: _embedded("image/svg+xml", Draft(low_ink=False).drawing("emoji", emoji=sign).encode()),
        batch=batch,
        has_own_riddles=has_own_riddles,
        palette=palette,
    )
    return page.replace("/* fonts */", _fonts(set(page + page.upper())))


def _section(name: str) -> str:
    """`level-2`, whatever the batch; the adventure; or nothing, for what all levels share."""
    found = re.match(rf"level-\d|{ADVENTURE}/", name)
    return found[0].rstrip("/") if found else ""


def _first_card(plate: Master) -> bytes:
    with pikepdf.open(BytesIO(plate.stamped)) as pieces:
        box = box_of(pieces.Root.Pieces[0])
    pdf = assemble(plate.stamped, plain_sheets(1, Paper.A4), Paper.A4, plate.name)
    with Image.open(BytesIO(Preview(pdf, (box.width, box.height), (0,), ()).png(0))) as card:
        card.reduce(2).convert("RGB").save(written := BytesIO(), "JPEG", quality=88)
    return written.getvalue()


def _fonts(characters: set[str]) -> str:
    sources = {face: _embedded("font/ttf", face.cut(characters)) for face in (TEXT, BOLD, TITLE)}
    return "\n".join(
        f"@font-face {{ font-family: {face.family}; font-weight: {face.weight}; src: url({source}) }}"
        for face, source in sources.items()
    )


def _embedded(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"
