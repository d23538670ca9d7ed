"""The units that the marker converts, as data. Any other word after a number is a counted noun."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True, slots=True)
class Unit:
    """`size` is in the dimension's own unit. `minor` is the size of a bare number after it: the 50 of 1 m 50."""

    dimension: str
    size: Fraction
    minor: Fraction | None = None
    currency: str = ""

    def converts_to(self, other: "Unit") -> bool:
        """Cents belong to every currency."""
        one_currency = len({self.currency, other.currency} - {""}) < 2
        return self.dimension == other.dimension and one_currency


_TABLE = [
    # dimension, size, minor, spellings (singular and folded)
    ("length", "1/1000", None, "mm millimetre milimetre"),
    ("length", "1/100", "1/1000", "cm centimetre"),
    ("length", "1/10", "1/100", "dm decimetre"),
    ("length", "1", "1/100", "m metre"),
    ("length", "10", None, "dam decametre"),
    ("length", "100", None, "hm hectometre"),
    ("length", "1000", "1", "km kilometre"),
    ("area", "100", None, "are"),
    ("area", "10000", None, "ha hectare"),
    ("volume", "1/1000000", None, "ml millilitre mililitre cc"),
    ("volume", "1/100000", None, "cl centilitre"),
    ("volume", "1/10000", None, "dl decilitre"),
    ("volume", "1/1000", None, "l litre"),
    ("volume", "1/100", None, "dal decalitre"),
    ("volume", "1/10", None, "hl hectolitre"),
    ("mass", "1/1000", None, "mg milligramme"),
    ("mass", "1/100", None, "cg centigramme"),
    ("mass", "1/10", None, "dg decigramme"),
    ("mass", "1", None, "g gr gramme"),
    ("mass", "10", None, "dag decagramme"),
    ("mass", "100", None, "hg hectogramme"),
    ("mass", "1000", "1", "kg kilo kilogramme"),
    ("mass", "1000000", "1000", "t tonne"),
    ("time", "1/60", None, "s sec seconde"),
    ("time", "1", "1/60", "min mn minute"),
    ("time", "60", "1", "h hr heure"),
    ("time", "1440", None, "j jour journee"),
    ("time", "10080", None, "semaine"),
    ("years", "1/12", None, "mois"),
    ("years", "1", None, "an annee"),
    ("years", "100", None, "siecle"),
    ("speed", "1000/60", None, "kmh"),
    ("degrees", "1", None, "° deg degre"),
    ("percent", "1", None, "% pourcent"),
    ("ecus", "1", "1/100", "ecu"),
    ("money", "1/100", None, "¢ c ct cenne sou centime"),
]
_CURRENCIES = ["$ dollar piastre piasse", "€ euro eur", "franc chf fr", "£"]

UNITS = {
    spelling: Unit(dimension, Fraction(size), Fraction(minor) if minor else None)
    for dimension, size, minor, spellings in _TABLE
    for spelling in spellings.split()
} | {
    spelling: Unit("money", Fraction(1), Fraction(1, 100), currency=spellings)
    for spellings in _CURRENCIES
    for spelling in spellings.split()
}
HOUR, MINUTE, CENT, PERCENT = UNITS["h"], UNITS["min"], UNITS["¢"], UNITS["%"]
POWERS = {"²": 2, "2": 2, "carre": 2, "carres": 2, "³": 3, "3": 3, "cube": 3, "cubes": 3}
