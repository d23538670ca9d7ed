"""The marker knows these French words and units. They are in lower case, with no accent, hyphen or apostrophe."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction


class Phrases:
    """This set finds its phrases among the words of an answer. It is made from a text with commas between them."""

    def __init__(self, text: str) -> None:
        self._by_first_word: dict[str, list[list[str]]] = {}
        for words in sorted((phrase.split() for phrase in text.split(",")), key=len, reverse=True):
            self._by_first_word.setdefault(words[0], []).append(words)

    def length_at(self, words: Sequence[str], start: int) -> int:
        """Returns how many words the longest phrase that starts there has, or 0 if none does."""
        for phrase in self._by_first_word.get(words[start], ()) if start < len(words) else ():
            if list(words[start : start + len(phrase)]) == phrase:
                return len(phrase)
        return 0


@dataclass(frozen=True, slots=True)
class Unit:
    """The marker converts between the units of one dimension, such as length.

    `size` is in the dimension's own unit. `minor` is the size of a bare number after it: the 50 of 1 m 50.
    """

    dimension: str
    size: Fraction
    minor: Fraction | None = None
    currency: str = ""

    def converts_to(self, other: "Unit") -> bool:
        """Returns whether both units measure the same thing in the same currency. Cents belong to every currency."""
        one_currency = len({self.currency, other.currency} - {""}) < 2
        return self.dimension == other.dimension and one_currency


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Numbers

CARDINALS = _words(
    "un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize vingt trente quarante "
    "cinquante soixante septante huitante octante nonante cent mille million milliard"
)
SPELLINGS = {word + "s": word for word in CARDINALS - {"un", "trois"}} | {"une": "un", "mil": "mille"}
ZEROS = _words("zero zeros")
NONE_AT_ALL = _words("aucun aucune aucuns aucunes")
SCALES = {"cent": 100, "mille": 10**3, "million": 10**6, "milliard": 10**9}
BUNDLES = {"dizaine": 10, "douzaine": 12, "centaine": 100, "millier": 1000}
SHARES = {"demi": 2, "demie": 2, "moitie": 2, "tier": 3, "quart": 4}
ORDINAL_STEMS = {"cinqu": "cinq", "neuv": "neuf"}
ORDINAL_ENDINGS = _words("e er re ere eme ieme em")
FIRST = _words("premier premiere")
BELOW_ZERO = Phrases("sous zero, sous le zero, en dessous de zero, au dessous de zero, negatif, negatifs")
LETTERS_LIKE_DIGITS = str.maketrans("olisbzg", "0115829")

# Calculations

OPERATORS = {
    **{sign: sign for sign in "+-*/^²³√()="},
    "x": "*",
    "×": "*",
    "·": "*",
    "÷": "/",
    ":": "/",
    "[": "(",
    "]": ")",
}
OPERATOR_WORDS = {
    "plus": "+",
    "moins": "-",
    "fois": "*",
    "multiplie": "*",
    "divise": "/",
    **dict.fromkeys(("egal", "egale", "egalent", "font"), "="),
}

MATHS_SIGNS = _words("+ - * × ÷ / ^ ² ³ √ < > = ≤ ≥ ≠ %")

# Doubt

HEDGES = Phrases(
    "pas, non, ni, jamais, sauf, ou, soit l un, environ, env, presque, quasi, quasiment, a peu pres, a peu pret, "
    "peut etre, peutetre, ptet, entre, vers, autour de, pres de, a peine, au moins, au plus, plus ou moins, "
    "approximativement, probablement, sans doute, au hasard, "
    "et quelques, et plus, et des poussieres, jsp, maximum de, minimum de, jusqu a, genre, "
    "pa, faux, au maximum, au minimum, double de, triple de, quadruple de, carre de, au carre, au cube, racine, "
    "oppose de, inverse de, multiple de, diviseur de, different de, "
    "~, ≈, ≃, ≠, ±, ?, pi, π"
)
HEDGES_BEFORE_A_NUMBER = Phrases(
    "plus de, plus d, moins de, moins d, plus que, moins que, plus grand que, plus petit que, superieur a, "
    "inferieur a, avant, apres, dans les, <, >, ≤, ≥"
)
GIVING_UP = _words(
    "jsp jcp sais sait idee comprends comprend compris comprendre trouve trouver fini termine temps dur difficile "
    "complique chepa chaipas chais che idk arrive reussi passe abandonne capable oublie reponse"
)
AROUND_GIVING_UP = _words(
    "je j ne n pas pa aucune aucun ai a y en eu le la l de d du tout rien trop c est ca suis moindre vraiment "
    "desole desolee madame monsieur question enigme moi mais non plus pu sans bonne comment faire euh bof"
)

# Sentences

ARTICLES = _words("le la les l un une des du de d")
FUNCTION_WORDS = ARTICLES | _words(
    "a au aux en dans sur sous pour par avec sans chez et donc car mais si que qu qui puis ensuite enfin alors parce "
    "je j tu il elle on nous vous ils elles y se s ne n me m lui leur leurs son sa ses mon ma mes ce c cest ca cela "
    "cet cette ces est sont etait etaient sera seront ont avait avaient aura auront ai fait font faut reste restent "
    "restant restants restante restantes manque manquent vont va peut peuvent vaut valent pense crois chacun chacune "
    "chaque tout tous toutes total pile juste aussi encore deja maintenant ici ensemble environ plus moins oui "
    "voila merci madame monsieur reponse possible possibles different differents differentes x abord avant apres"
)
FRAME_STARTS = Phrases(
    "c est, cest, ces, c etait, ce sera, ce sont, ce serait, il est, elle est, ils sont, elles sont, on est, on sera, "
    "il etait, elle etait, nous sommes, il s agit, il y a, il faut, la reponse est, ma reponse est, la bonne reponse "
    "est, les reponses sont, la reponse, la solution est, les solutions sont, le gagnant est, la gagnante est, "
    "l ordre est, dans l ordre, je pense que, je pense qu, je pense, je crois que, je crois qu, je crois, je dirais, "
    "je dis, je choisis, j ai trouve, selon moi, a mon avis, donc"
)
FRAME_ENDS = Phrases("a gagne, qui a gagne, qui gagne, gagne, va gagner, ont gagne, je pense, je crois, selon moi")

# Lists

BETWEEN_TWO_NUMBERS = _words("+ x × * fois plus a")
SEPARATORS = _words(", ; et puis ensuite enfin abord - > < → | / & + . :")
EMPTY_SET = Phrases("aucun, aucune, rien, vide, ensemble vide, ∅, ø, { }, il n y en a pas, il n y en a aucun")

# Times

MONTHS = _words("janvier fevrier mar avril mai juin juillet aout septembre octobre novembre decembre")
NOON_AND_MIDNIGHT = {"midi": 12, "minuit": 0}
MORNING = Phrases("du matin, le matin, au matin, matin")
AM = Phrases("am, a . m")
AFTERNOON = Phrases("de l apres midi, l apres midi, apres midi, aprem, pm, p . m")
EVENING = Phrases("du soir, le soir, au soir, soir, en soiree, de la nuit, dans la nuit")

# Units. Any other word after a number is a counted noun.

_UNITS = [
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
    for dimension, size, minor, spellings in _UNITS
    for spelling in spellings.split()
} | {
    spelling: Unit("money", Fraction(1), Fraction(1, 100), currency=spellings)
    for spellings in _CURRENCIES
    for spelling in spellings.split()
}
HOUR, MINUTE, CENT, PERCENT = UNITS["h"], UNITS["min"], UNITS["¢"], UNITS["%"]
POWERS = {"²": 2, "2": 2, "carre": 2, "carres": 2, "³": 3, "3": 3, "cube": 3, "cubes": 3}
