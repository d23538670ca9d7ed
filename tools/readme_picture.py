"""This script draws docs/cards.png, the README's hand of cards, from a real build.

Usage: uv run tools/readme_picture.py
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter

from jeux.actions.build import build_kit
from jeux.printing.options import Paper, PrintOptions, Sides
from jeux.printing.sheets import CARDS

PIXELS_PER_MM = 8
TABLE = "#f3ecdc"
# Each card's file, its rank in that file, its tilt in degrees, and how far it lies down the table.
HAND = [
    ("creatures.pdf", 16, 6, 9),
    ("level-2/riddles.pdf", 0, 2, 2),
    ("level-2/riddles.pdf", 1, -2, 2),
    ("creatures.pdf", 6, -6, 9),
]


def cut_out(pdf: Path, rank: int) -> Image.Image:
    page, cell = divmod(rank, CARDS.cells)
    xs, ys = CARDS.edges(Paper.A4)
    row, column = divmod(cell, CARDS.columns)
    box = (xs[column] + 1, ys[row] + 1, xs[column + 1] - 1, ys[row + 1] - 1)
    sheet = pypdfium2.PdfDocument(pdf)[page].render(scale=PIXELS_PER_MM * 25.4 / 72).to_pil()
    card = sheet.crop([round(edge * PIXELS_PER_MM) for edge in box]).convert("RGBA")
    corners = Image.new("L", card.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *card.size), 5 * PIXELS_PER_MM, fill=255)
    card.putalpha(corners)
    return card


def main() -> None:
    table = Image.new("RGB", (380 * PIXELS_PER_MM, 156 * PIXELS_PER_MM), TABLE)
    with TemporaryDirectory() as folder:
        build_kit(Path(folder), PrintOptions(Paper.A4, Sides.SINGLE), levels=[2])
        for place, (file, rank, tilt, drop) in enumerate(HAND):
            card = cut_out(Path(folder, file), rank).rotate(tilt, Image.Resampling.BICUBIC, expand=True)
            x, y = (55 + 90 * place) * PIXELS_PER_MM - card.width // 2, (73 + drop) * PIXELS_PER_MM - card.height // 2
            shadow = Image.new("L", table.size)
            shadow.paste(90, (x, y + PIXELS_PER_MM), card)
            table.paste("#3a2f1c", mask=shadow.filter(ImageFilter.GaussianBlur(1.5 * PIXELS_PER_MM)))
            table.paste(card, (x, y), card)
    table.reduce(2).save(Path(__file__).resolve().parent.parent / "docs" / "cards.png", optimize=True)


if __name__ == "__main__":
    main()
