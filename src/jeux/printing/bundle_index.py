"""A bundle's first page says what to print, and how. It holds its own fonts and pictures, and has no script."""

import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from io import BytesIO

from jeux.core.folders import shipped
from jeux.printing import palette
from jeux.printing.draft import Draft
from jeux.printing.fonts import BOLD, FACES, TEXT, TITLE
from jeux.printing.masters import Master, Printed
from jeux.printing.options import PrintOptions, Sides
from jeux.printing.previews import first_piece_png

ADVENTURE_FOLDER = "adventure"


def options_folder(options: PrintOptions) -> str:
    """Returns the folder of the archive that holds all that is printed on this paper and in this ink."""
    return f"{options.paper}-{'low-ink' if options.low_ink else 'colour'}"


def licences() -> dict[str, bytes]:
    """Returns the licences of the fonts and of the game, by path in the archive."""
    files = {face.file.name.partition("[")[0]: face.file.parent.parent / "LICENSE" for face in FACES}
    files["Enigmes-et-chimeres"] = shipped("content") / "LICENSE.md"
    return {f"licences/{name}.txt": file.read_bytes() for name, file in files.items()}


def index_page(
    pdfs: Mapping[str, Printed], masters: Iterable[Master], sides: Sides, batch: str, *, has_own_riddles: bool
) -> str:
    """Lists the PDFs, which are given by path in the archive. The first of `masters` in each section illustrates it."""
    from jinja2 import StrictUndefined, Template

    sections: dict[str, dict[str, dict[str, Printed]]] = {}
    for path, printed in pdfs.items():
        folder, _, name = path.partition("/")
        sections.setdefault(_section(name), {}).setdefault(name, {})[folder] = printed
    first_masters: dict[str, Master] = {}
    for master in masters:
        first_masters.setdefault(_section(master.path), master)
    source = (shipped("templates") / "bundle.html").read_text("utf-8")
    page: str = Template(source, autoescape=True, undefined=StrictUndefined, trim_blocks=True).render(
        sections=sections,
        cards={section: _embedded("image/jpeg", _thumbnail(master)) for section, master in first_masters.items()},
        sides=sides,
        emoji=lambda sign: _embedded("image/svg+xml", Draft(low_ink=False).drawing("emoji", emoji=sign).encode()),
        batch=batch,
        has_own_riddles=has_own_riddles,
        palette=palette,
    )
    return page.replace("/* fonts */", _fonts(set(page + page.upper())))


def _section(name: str) -> str:
    """Returns a file's section: its level, whatever the batch; the adventure; or nothing, if all levels share it."""
    found = re.match(rf"level-\d|{ADVENTURE_FOLDER}/", name)
    return found[0].rstrip("/") if found else ""


def _thumbnail(master: Master) -> bytes:
    from PIL import Image

    with Image.open(BytesIO(first_piece_png(master))) as card:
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
