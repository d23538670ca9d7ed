"""How wide a text prints, without loading a font."""

import unicodedata

# The advance of each character in Lexend at weight 600, in ems, rounded up. Weight 400 is no wider.
_CLASSES = {
    0.29: "'’.:,;!l|",
    0.31: " ij",
    0.40: "²³()ft",
    0.44: "[]{}*-r",
    0.50: '"s',
    0.55: "×<>?zI°«»1c27",
    0.60: "936−/e58xv+÷",
    0.635: "=LkyFhnTu$So",
    0.67: "E4dbqpa0PJg€",
    0.72: "ZY_CB…AXRV#",
    0.78: "KU&DHG",
    0.83: "NOQw",
    0.96: "Mæ%m",
}
_WIDEST = 1.07
_ADVANCES = {character: advance for advance, characters in _CLASSES.items() for character in characters}


def ems(text: str) -> float:
    """Never less than the printed width."""
    plain = unicodedata.normalize("NFD", text.replace("\N{NO-BREAK SPACE}", " "))
    return sum(_ADVANCES.get(letter, _WIDEST) for letter in plain if not unicodedata.combining(letter))
