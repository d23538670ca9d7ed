"""This script prints a round for 30 pupils, has them answer, and makes scan.pdf and photos/ in the current folder.

Each has 60 pages: the scan in grey at 300 dpi, and the photos at 12 megapixels. Set JEUX_HOME to a scratch folder.

Usage: uv run tools/sample_scans.py
"""

import runpy
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from PIL import Image, ImageChops

from jeux.actions.classes.kit import print_round
from jeux.actions.classes.lists import import_class_list, read_pasted_list
from jeux.printing.options import PrintOptions

PHOTO, SCAN = (3024, 4032), (2480, 3508)
CORNERS_IN_A_PHOTO = ((290, 220), (2790, 150), (2900, 3850), (120, 3910))


def grain(size: tuple[int, int]) -> Image.Image:
    """Returns a sensor's noise, without which a file would be lighter and quicker to decode than a real one."""
    return Image.fromarray(np.random.default_rng(1).integers(0, 12, size[::-1], np.uint8))


def main() -> None:
    scanning = SimpleNamespace(**runpy.run_path(str(Path(__file__).resolve().parents[1] / "tests" / "scanning.py")))
    names = "\n".join(f"Léa {chr(65 + n % 26)}{'ai'[n // 26]}" for n in range(30))
    kit = print_round(import_class_list(read_pasted_list(names), "Scans", 1).file, Path("sheets"), PrintOptions())
    pages = scanning.printed(next(Path("sheets").rglob("sheets.pdf")))
    for field in kit.fields:
        if field.kind == "digits":
            scanning.write(pages[field.page - 1], field.boxes, field.answer)
        elif field.kind == "choice":
            scanning.tick(pages[field.page - 1], field.boxes[0])
    noise = {size: grain(size) for size in (PHOTO, SCAN)}
    Path("photos").mkdir()
    for rank, page in enumerate(pages):
        photo = scanning.photographed(page, CORNERS_IN_A_PHOTO, PHOTO)
        ImageChops.subtract(photo, noise[PHOTO]).convert("RGB").save(f"photos/{rank:02}.jpg", quality=90)
        pages[rank] = ImageChops.subtract(scanning.copied(page).resize(SCAN, Image.Resampling.BILINEAR), noise[SCAN])
    scanning.save_pdf("scan.pdf", pages, dpi=300)


if __name__ == "__main__":
    main()
