"""For `jeux doctor`, this module tries each thing that printing rests on, with no cache.

Each function returns what it found, or raises `InputError`. The doctor loads this module only once it has seen that the
libraries are there.
"""

from jeux.core.messages import Message, msg
from jeux.core.problems import InputError, Problem
from jeux.printing.fonts import FACES, Face
from jeux.printing.pango import REINSTALL, load_weasyprint, pango_version
from jeux.printing.pictures import has_picture
from jeux.printing.typesetting import Layout, typeset

_SAMPLE = "Énigme"


def try_pango() -> Message:
    """Loads WeasyPrint, and returns its version and that of Pango."""
    return msg("{pango}, with WeasyPrint {weasyprint}", pango=pango_version(), weasyprint=load_weasyprint().__version__)


def try_font_files() -> Message:
    """Checks that each font can be read, and that the pictures are there."""
    if missing := [face.file for face in FACES if not _can_be_cut(face)]:
        raise InputError(Problem(msg("This font is missing or damaged."), REINSTALL, str(missing[0])))
    if not has_picture("🐲"):
        raise InputError(Problem(msg("OpenMoji's pictures are missing."), REINSTALL))
    return msg("Lexend, Cinzel, Source Sans 3 and OpenMoji")


def try_a_page() -> Message:
    """Lays out a line in each font, and checks that Pango used no other."""
    lines = "".join(f'<p style="font: {face.weight} 12pt {face.family}">{_SAMPLE}</p>' for face in FACES)
    if problem := typeset(Layout(f"<body>{lines}</body>", ())).wrong_fonts:
        raise InputError(problem)
    return msg("laid out with the game's fonts")


def _can_be_cut(face: Face) -> bool:
    try:
        return bool(face.cut(_SAMPLE))
    except (OSError, RuntimeError):
        return False
