"""This module shows crops in a terminal: roughly, in blocks of grey, and at full size in a temporary file."""

import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import typer

from jeux.cli.screen import Screen
from jeux.core.folders import scratch_folder
from jeux.core.messages import msg
from jeux.marking.scans.crops import stacked

_MOST_COLUMNS = 110
_LINES_OF_WORDS = 6
_DARKEST, _GREYS, _WHITE = 232, 24, 231
"""These are a terminal's greys, among its 256 colours."""


class Viewer:
    """A viewer shows a few crops at a time. Its file holds the latest."""

    def __init__(self, screen: Screen, file: Path) -> None:
        self._screen, self._file = screen, file

    def how_many_fit(self, crops: Sequence[bytes]) -> int:
        """Returns how many of these, from the first, can be seen at once. That is at least one."""
        room = shutil.get_terminal_size().lines - _LINES_OF_WORDS
        for count, crop in enumerate(crops):
            if (room := room - len(_drawn(crop)) - 1) < 0:
                return max(count, 1)
        return len(crops)

    def show(self, crops: Sequence[bytes], titles: Sequence[str] = ()) -> None:
        """Draws these crops, each under its title if there are any, and says where their file is."""
        for rank, crop in enumerate(crops):
            self._screen.tell("\n".join([*titles[rank : rank + 1], *_drawn(crop)]))
        self._file.write_bytes(stacked(crops))
        self._screen.tell(msg("  Full size: {address}", address=self._file.as_uri()))


@contextmanager
def viewing(screen: Screen) -> Iterator[Viewer]:
    """Yields a viewer, whose file is deleted when the block ends."""
    with scratch_folder(Path(tempfile.gettempdir()), private=True) as folder:
        yield Viewer(screen, Path(folder, "scan.png").absolute())


def _drawn(crop: bytes) -> list[str]:
    """Returns lines in which each character is two pixels, or only one where the terminal has no half block."""
    from PIL import Image, ImageOps

    picture, (columns, lines) = Image.open(BytesIO(crop), formats=["PNG"]).convert("L"), shutil.get_terminal_size()
    room = max(min(columns - 2, _MOST_COLUMNS), 8), 2 * max(lines - _LINES_OF_WORDS, 8)
    picture.thumbnail(room, Image.Resampling.BOX)
    picture = ImageOps.expand(picture.point(lambda grey: round(255 * (grey / 255) ** 2)), (0, 0, 0, 1), 255)
    greys = [_WHITE if grey > 235 else _DARKEST + grey * _GREYS // 256 for grey in picture.tobytes()]
    rows = [greys[start : start + picture.width] for start in range(0, len(greys), picture.width)]
    has_blocks = (sys.stdout.encoding or "").lower() == "utf-8"
    return [
        "  "
        + "".join(
            typer.style("▀", fg=upper, bg=lower) if has_blocks else typer.style(" ", bg=min(upper, lower, key=_light))
            for upper, lower in zip(*pair, strict=True)
        )
        for pair in zip(rows[::2], rows[1::2], strict=False)
    ]


def _light(colour: int) -> int:
    return _DARKEST + _GREYS if colour == _WHITE else colour
