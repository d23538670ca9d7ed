"""This module writes and reads the text of the QR code in each corner of a side.

The text is one number of 27 digits, the most that the smallest QR code holds when a quarter of it may be lost.
"""

import re
from math import prod
from string import ascii_uppercase, digits

from jeux.marking.scans.sides import SideCode

SEAL_LENGTH = 8  # hexadecimal digits

_LENGTH = 27
_BATCH = (ascii_uppercase, digits, ascii_uppercase, ascii_uppercase)
# The number's places hold the batch's four signs, the round, the sheet, the side, the seal and the corner.
_BASES = (*map(len, _BATCH), 100_000, 100_000, 16, 16**SEAL_LENGTH, 4)


def code_text(code: SideCode, corner: int) -> str:
    """Returns the text of a side's code in that corner. Corners count from 0, clockwise from the top left."""
    batch = (signs.index(sign) for signs, sign in zip(_BATCH, code.batch, strict=True))
    number = 0
    for value, base in zip(
        (*batch, code.round, code.sheet, code.side, int(code.seal, 16), corner), _BASES, strict=True
    ):
        if not 0 <= value < base:
            raise ValueError(f"No code can hold {code}, corner {corner}.")
        number = number * base + value
    return f"{number:0{_LENGTH}}"


def read_code(text: str) -> tuple[SideCode, int] | None:
    """Returns the side and the corner that a QR code names, or None if `code_text` cannot have written it."""
    if not re.fullmatch(f"[0-9]{{{_LENGTH}}}", text) or int(text) >= prod(_BASES):
        return None
    *ranks, round, sheet, side, seal, corner = (
        int(text) // prod(_BASES[place + 1 :]) % base for place, base in enumerate(_BASES)
    )
    batch = "".join(signs[rank] for signs, rank in zip(_BATCH, ranks, strict=True))
    return SideCode(batch, round, sheet, side, f"{seal:0{SEAL_LENGTH}x}"), corner
