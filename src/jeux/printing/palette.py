"""The palette names the game's colours and emblems, for print and for the pages."""

from dataclasses import dataclass

from jeux.core.skills import Skill

TITLE = "Énigmes et chimères"
INK = "#22243a"
GOLD = "#f4c552"


def mix(ground: str, colour: str, share: float) -> str:
    """Returns the solid tint that this share of a colour makes on a ground. Nothing printed is translucent."""
    channels = zip(_channels(ground), _channels(colour), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def _channels(colour: str) -> bytes:
    """Reads `#rgb` or `#rrggbb`."""
    return bytes.fromhex("".join(2 * digit for digit in colour[1:]) if len(colour) == 4 else colour[1:])


@dataclass(frozen=True)
class Hue:
    """A hue is a colour in three shades. White text reads on `strong`, and black on `tint`, even on a grey copy."""

    strong: str
    deep: str
    tint: str


LINE_ART = Hue("#000000", "#000000", "#ffffff")
FAINT_LINE_ART = Hue("#777", "#777", "#fff")
NIGHT = Hue("#4a3470", "#33224f", "#ece6f5")
LEVEL_HUES = {
    1: Hue("#2b7f43", "#1d5c30", "#e0f1df"),
    2: Hue("#1f6fb5", "#154f84", "#dcecf9"),
    3: Hue("#bf4f14", "#8c370b", "#fde8d6"),
    4: Hue("#8e2f74", "#671f53", "#f6e1ef"),
}


@dataclass(frozen=True)
class Emblem:
    """A skill is told by its picture, its shape and its colour: any one of them is enough."""

    name: str
    picture: str
    shape: str
    hue: Hue


EMBLEMS = {
    Skill.INTELLIGENCE: Emblem("Intelligence", "💡", "circle", Hue("#2a86d1", "#175a93", "#d9edfc")),
    Skill.STRENGTH: Emblem("Force", "💪", "square", Hue("#d8402f", "#9c2417", "#fde0da")),
    Skill.AGILITY: Emblem("Agilité", "🪶", "hexagon", Hue("#3c9a45", "#24692b", "#e1f4d9")),
}

STRAND_PICTURES = {
    "arithmetic": "🧮",
    "fractions": "🥧",
    "geometry": "📐",
    "measure": "⏳",
    "logic": "🗝️",
    "counting": "🎲",
    "patterns": "🐚",
    "": "📜",
}
