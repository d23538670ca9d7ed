"""The game has three typefaces. They are cut to static fonts here, since WeasyPrint is slow with variable ones."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import fontpkg_cinzel
import fontpkg_lexend
import fontpkg_source_sans_3
import uharfbuzz as harfbuzz

_LEXEND = fontpkg_lexend.ROOT / "files" / "Lexend[wght].ttf"
_SOURCE_SANS = fontpkg_source_sans_3.ROOT / "files" / "SourceSans3[wght].ttf"
_CINZEL = fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf"


@dataclass(frozen=True)
class Face:
    """A face is one weight of a typeface. `family` is the name that style sheets use."""

    family: str
    weight: int
    file: Path

    def cut(self, characters: Iterable[str] | None = None) -> bytes:
        """Returns a static font of this weight, with these characters or else with all that it has."""
        wanted, source = harfbuzz.SubsetInput(), _open(self.file)
        wanted.unicode_set.update(source.unicodes if characters is None else set(map(ord, characters)))
        # No ligatures: young readers see each letter, and the PDF's text can be searched and read aloud.
        wanted.drop_table_tag_set.add(int.from_bytes(b"GSUB"))
        wanted.pin_axis_location(source, "wght", self.weight)
        return bytes(harfbuzz.subset(source, wanted).blob.data)

    def widths(self, characters: Iterable[str]) -> list[int]:
        """Returns each character's width, in thousandths of the font's size."""
        font = harfbuzz.Font(_open(self.file))
        font.scale = (1000, 1000)
        font.set_variations({"wght": self.weight})
        return [font.get_glyph_h_advance(font.get_nominal_glyph(ord(c)) or 0) for c in characters]


TEXT = Face("Text", 400, _LEXEND)
BOLD = Face("Text", 600, _LEXEND)
TITLE = Face("Title", 700, _CINZEL)
FACES = (TEXT, BOLD, TITLE, Face("Signs", 400, _SOURCE_SANS), Face("Signs", 600, _SOURCE_SANS))


@cache
def has_glyph(character: str) -> bool:
    """Tells whether our fonts can write the character. Titles fall back on the text's two fonts, so those decide."""
    return any(ord(character) in _open(file).unicodes for file in (_LEXEND, _SOURCE_SANS))


@cache
def _open(file: Path) -> harfbuzz.Face:
    return harfbuzz.Face(file.read_bytes())
