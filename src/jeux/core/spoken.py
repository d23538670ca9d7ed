"""This module rewrites a printed text for a synthetic French voice, which skips or garbles signs and pictures."""

import re
from collections.abc import Callable

from jeux.core.french import split_runs, with_de

_PARTS = {
    2: "demi", 3: "tiers", 4: "quart", 5: "cinquième", 6: "sixième", 7: "septième", 8: "huitième", 9: "neuvième",
    10: "dixième", 11: "onzième", 12: "douzième", 13: "treizième", 14: "quatorzième", 15: "quinzième",
    16: "seizième", 100: "centième", 1000: "millième",
}  # fmt: skip
"""Other denominators are read with “sur”: “quatre vingtièmes” would sound like 1/80."""

_SIGNS = {
    "+": "plus", "−": "moins", "×": "fois", "·": "fois", "*": "fois", "÷": "divisé par", "/": "sur", "⁄": "sur",
    "=": "égale", "≠": "est différent de", "≈": "vaut environ", "±": "plus ou moins",
    "<": "est plus petit que", ">": "est plus grand que", "≤": "est inférieur ou égal à",
    "≥": "est supérieur ou égal à", "^": "puissance", "√": "racine carrée de", "π": "pi", "∞": "l’infini",
    "%": "pour cent", "–": "tiret", "□": "case vide",
    "→": "flèche à droite", "←": "flèche à gauche", "↑": "flèche en haut", "↓": "flèche en bas",
}  # fmt: skip

_UNITS = {
    "km/h": "kilomètre par heure", "m/s": "mètre par seconde", "°C": "degré Celsius", "°": "degré",
    "km": "kilomètre", "dm": "décimètre", "cm": "centimètre", "mm": "millimètre", "m": "mètre", "ha": "hectare",
    "kg": "kilogramme", "mg": "milligramme", "g": "gramme", "t": "tonne",
    "dL": "décilitre", "cL": "centilitre", "mL": "millilitre", "L": "litre",
    "dl": "décilitre", "cl": "centilitre", "ml": "millilitre",
    "h": "heure", "min": "minute", "s": "seconde", "€": "euro", "$": "dollar", "¢": "cent",
}  # fmt: skip

_PICTURES = {
    "🍇": "raisin", "🍌": "banane", "🍓": "fraise", "🍐": "poire", "🍎": "pomme", "🍍": "ananas", "🍊": "orange",
    "🍒": "cerises", "🍋": "citron", "🥕": "carotte", "🍄": "champignon", "🎃": "citrouille", "🌰": "châtaigne",
    "🍪": "biscuit", "🥐": "croissant", "🧀": "fromage", "🍬": "bonbon", "🌵": "cactus", "🌳": "arbre",
    "🌴": "palmier", "🍀": "trèfle", "🌻": "tournesol", "⭐": "étoile", "🌙": "lune", "☀": "soleil",
    "⚫": "rond noir", "⚪": "rond blanc", "🔺": "triangle", "❤": "cœur", "💰": "sac d’or", "🪙": "pièce",
    "💎": "diamant", "💍": "bague", "👑": "couronne", "🔑": "clé", "🗝": "vieille clé", "🔒": "cadenas",
    "🔔": "cloche", "🎁": "cadeau", "☂": "parapluie", "🪆": "poupée russe", "💡": "ampoule", "🎩": "chapeau",
    "🎟": "billet", "🎲": "dé", "🚪": "porte", "🏠": "maison", "🏰": "château", "👻": "fantôme",
    "👽": "extraterrestre", "🐉": "dragon", "🐲": "dragon", "🦄": "licorne", "🐸": "grenouille", "🐌": "escargot",
    "🐟": "poisson", "🐚": "coquillage", "🦀": "crabe", "🐢": "tortue", "🐍": "serpent", "🦊": "renard",
    "🐺": "loup", "🐻": "ours", "🐗": "sanglier", "🦔": "hérisson", "🐿": "écureuil", "🦝": "raton laveur",
    "🐰": "lapin", "🐇": "lapin", "🐭": "souris", "🐀": "rat", "🐈": "chat", "🐱": "chat", "🐶": "chien",
    "🐷": "cochon", "🐑": "mouton", "🐴": "cheval", "🐒": "singe", "🐘": "éléphant", "🐔": "poule",
    "🦆": "canard", "🐧": "manchot", "🦉": "hibou", "🦇": "chauve-souris", "🐞": "coccinelle", "🦗": "criquet",
    "🐝": "abeille", "🕷": "araignée",
}  # fmt: skip

_FEMININE_UNITS = ("h", "min", "s", "t")
_SHOUTED_WORDS = ("OUI", "NON", "VRAI", "FAUX", "PAS", "UN", "UNE", "ET", "OU", "NE", "TOUS", "TOUT", "PLUS", "SANS")
_IN_COLOUR = "\N{VARIATION SELECTOR-16}"
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ"
_LOWERED = str.maketrans(_RAISED, "0123456789−n")
_ANY_UNIT = "|".join(map(re.escape, sorted(_UNITS, key=len, reverse=True)))
_UNIT = re.compile(
    rf"(?:(?P<amount>\d+(?:,\d+)?|\?)(?: |(?=\W|\w\w|h ?\d))|(?<![\w’-])(?=\w[\w/²³]|[°€$¢]))"
    rf"(?P<unit>{_ANY_UNIT})(?P<power>[²³])?(?![^\W\d]|’)"
)
"""A single letter is a unit only after a number and a space, since 2m may be algebra."""

_RULES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"(?<=[=+−×÷] )\?|\?(?= [=+−×÷])", "combien"),
    (r"(?<=[«:;,] )\?|(?<=\()\?", "point d’interrogation"),
    (r"_{2,}", " case vide "),
    (rf"(?<![{_RAISED}])(?:²|\^2)(?![\d{_RAISED}])", " au carré "),
    (rf"(?<![{_RAISED}])(?:³|\^3)(?![\d{_RAISED}])", " au cube "),
    (f"[{_RAISED}]+", lambda found: f" puissance {found[0].translate(_LOWERED)} "),
    (r"(?<=[+−×÷] )…(?= [+−×÷])", "et ainsi de suite"),
    (r"(?<=\d)(?=[a-df-z]\b(?!’))", " "),
    (r"(?<=\b\w) - (?=\d|\w\b(?!’))", " moins "),
    (r"(?<=\d) : (?=[\d,]+ =)", " ÷ "),
    (r"(?<=\d),(?=\d)", " virgule "),
    (r"\b[A-Z]{2,4}\b", lambda found: found[0] if found[0] in _SHOUTED_WORDS else " ".join(found[0])),
    ("|".join(map(re.escape, _SIGNS)), lambda found: f" {_SIGNS[found[0]]} "),
    (r"[«»]", ""),
    (r"\s+", " "),
    (r" (?=[,.)])|(?<=\() ", ""),
    (r",+(?=[,.])|,(?= [;:?!])", ""),
]


def spoken_sentences(text: str) -> list[str]:
    """Returns the text's sentences, with fractions, signs, units and pictures in words.

    A picture that has no name here stays as it is, since most voices name it themselves.
    """
    lines = (_spoken(line).strip(" ,") for line in text.splitlines())
    return [sentence for line in lines for sentence in re.split(r"(?<=[.?!]) (?=[A-ZÀÂÇÉÈÊÎÔ])", line) if sentence]


def _spoken(line: str) -> str:
    line = _with_brackets(re.sub(r"\s", " ", line).replace("sqrt(", "√("))
    line = re.sub(r"(?<![\d/])(\d+) (?=\d/\d)", r"\1 et ", line)
    line = re.sub(rf"(\d/\d+) ({_ANY_UNIT})(?![\w’])", lambda found: f"{found[1]} {with_de(_UNITS[found[2]])}", line)
    line = "".join(_run(kind, run) for kind, run in split_runs(line))
    line = re.sub(r"(?<=\d) (?=\d{3}(?!\d))", "", line)
    line = _UNIT.sub(_measure, line)
    for pattern, replacement in _RULES:
        line = re.sub(pattern, replacement, line)
    return line


def _with_brackets(line: str) -> str:
    """Names the brackets of a calculation, the innermost first. Those of a remark or of a point are left silent."""

    def named(found: re.Match[str]) -> str:
        is_a_calculation = re.search(r"[+−×÷/^]", found[1]) and not re.search(r"[a-zà-ÿ]{3}|;", found[1])
        return f"⟨{found[1]}⟩" if is_a_calculation else found[0]

    line = re.sub(r"(?:(?<=[\d)])|(?<=\b[abkmnxyz]))(?=\()", " × ", line)
    line = re.sub(r"\b([fgh])\((\w+)\)", r"\1 de \2", line)
    while (inner := re.sub(r"\(([^()]*)\)", named, line)) != line:
        line = inner
    line = line.replace("⟨", " ouvre la parenthèse, ")
    return line.replace("⟩", ", ferme la parenthèse, ")


def _run(kind: str, run: str) -> str:
    if kind == "emoji":
        return f" {_PICTURES.get(run.rstrip(_IN_COLOUR), run)} "
    if kind != "fraction":
        return run
    top, bottom = (int(term.replace(" ", "")) for term in run.split("/"))
    if bottom not in _PARTS:
        return f" {top} sur {bottom} "
    return f" {'un' if top == 1 else top} {_PARTS[bottom]}{'s' if top > 1 and bottom != 3 else ''} "


def _measure(found: re.Match[str]) -> str:
    amount, unit = found["amount"] or "", found["unit"]
    ending = "" if re.fullmatch(r"[01](,\d+)?", amount) else "s"
    noun, _, rest = _UNITS[unit].partition(" ")
    power = {"²": f"carré{ending}", "³": f"cube{ending}"}.get(found["power"], "")
    if amount == "1" and unit in _FEMININE_UNITS:
        amount = "une"
    return f" {'combien de' if amount == '?' else amount} {noun}{ending} {rest} {power} "
