"""This module knows French as it is printed and typed: typography, numbers, times, dates, some grammar, and names."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date
from fractions import Fraction
from typing import Literal, TypeAlias

from jeux.core import notation

LONGEST_NAME = 60
WEEKDAYS = ("lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche")

# Lexend has no narrow no-break space, so the ordinary one serves everywhere.
NBSP = "\N{NO-BREAK SPACE}"

_LOCALE = "fr_CA"  # its “juill.” cannot be taken for June, and all else that we ask of it is the same in France
_UNIT = r"(?:[kcdm]?m[²³23]?|[km]?g|[cdm]?[Ll]|km/h|m/s|h|min|s|t|ha|°C|écus?|ans?|[%$€¢£])(?![\w'’])"
_RULES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"[\u202f\u2007]", NBSP),
        (r"'", "’"),
        (r"\.\.\.", "…"),
        (r'["“]\s*([^"“”]*?)\s*["”]', r"«\1»"),
        (r"«\s*", f"«{NBSP}"),
        (r"\s*»", f"{NBSP}»"),
        # A sign that stands for a number (3 + ? = 5) keeps its ordinary space; 14:05 and a URL have none.
        (r"(?<=[\w)\]»%$€°…])\s*([?!;]+)(?!\w)", rf"{NBSP}\1"),
        (r"(?<=\S)\s*:(?=\s|$)", f"{NBSP}:"),
        (r"(?<=\S) ([?!;])", rf"{NBSP}\1"),
        (r"(?<![\w.,])(\d+)\.(\d+)(?![.,]?\d)", r"\1,\2"),
        (r"(?<=\d) (?=\d{3}(?!\d))", NBSP),
        (r"(?<=[\d)])(?: ?\* ?| x |x(?!\([^)]*[a-z]))(?=[\d(])", " × "),  # but 2x(x + 1) keeps its x
        (r"(?<=[\d)°%²³]) [-–] (?=[\d(]|[b-xz]\b(?!’))", " − "),
        (r"(?<=\b[b-xz]) [-–] (?=[\d(])", " − "),
        (r"(?<![^\s(\[=])[-–](?=\d)", "−"),
        (r"(?<=\d)(?=[%$€¢£])", NBSP),
        (rf"(?<=\d) (?={_UNIT})", NBSP),
        (rf"(?<=\d{NBSP}h) (?=\d\d(?!\d))", NBSP),
        (rf"(?<=\d{NBSP})([kcdm]?m)2\b", r"\1²"),
        (rf"(?<=\d{NBSP})([kcdm]?m)3\b", r"\1³"),
        (r"(?<=[\d)]) ([+−×÷=]) (?=[\d(−])", rf" \1{NBSP}"),
    ]
]

RunKind: TypeAlias = Literal["text", "fraction", "emoji"] | notation.NotationKind

_PICTOGRAM = r"[\U0001f000-\U0001faff\u231a\u231b\u23e9-\u23fa\u2600-\u27bf\u2b05-\u2b55]"
_EMOJI_PART = rf"(?:{_PICTOGRAM}|[^\w\s](?=\ufe0f))[\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_TERM = r"(?:[1-9][0-9]{0,2}(?:\s[0-9]{3}){1,3}|(?<![0-9]\s(?=[0-9]{3}/))[0-9]{1,6})"
_RUN = re.compile(
    rf"(?P<emoji>[\U0001f1e6-\U0001f1ff]{{2}}|[\d#*]\ufe0f?\u20e3|{_EMOJI_PART}(?:\u200d{_EMOJI_PART})*)"
    # Neither a date (3/4/2025, 14/07), nor part of a decimal (1,5/2), nor beside a power or a root (8/2^2).
    rf"|(?P<fraction>(?<![\d/^√])(?<!\d[.,])(?<!\^\s){_TERM}[/⁄](?!0){_TERM}(?![\d/²³]|[.,]\d|\s?\^|\s\d{{3}}(?!\d)))"
)


def typeset(text: str) -> str:
    """Gives one paragraph French apostrophes, quotes, signs and no-break spaces. A second pass changes nothing."""
    text = re.sub(r"[ \t\r\n\u2009]+", " ", unicodedata.normalize("NFC", text)).strip()
    for pattern, replacement in _RULES:
        text = pattern.sub(replacement, text)
    return text


def typeset_paragraphs(text: str) -> str:
    """Typesets a whole text. It keeps one blank line between paragraphs, and the line breaks within them."""
    paragraphs = (map(typeset, paragraph.split("\n")) for paragraph in re.split(r"\n\s*\n", text.strip()))
    return "\n\n".join("\n".join(lines) for lines in paragraphs)


def split_runs(text: str) -> list[tuple[RunKind, str]]:
    """Splits a text into its letters and what is not printed as letters: emoji, fractions to stack, powers and roots.

    `notation.parts` gives what is inside a `power`, a `root`, or a `quotient`, which is a fraction of expressions.
    """
    runs: list[tuple[RunKind, str]] = []
    done = 0
    spans: list[tuple[int, int, RunKind]] = [*notation.notations(text)]
    spans += [(*found.span(), "emoji" if found["emoji"] else "fraction") for found in _RUN.finditer(text)]
    before = ""
    for start, end, kind in sorted(spans, key=lambda span: (span[0], -span[1])):
        if start < done:
            continue
        before, run, done = before + text[done:start], text[start:end].replace("⁄", "/"), end
        if kind == "power" and (digits := notation.as_raised_digits(run)):
            before += digits
        else:
            runs += [("text", before), (kind, run)]
            before = ""
    runs.append(("text", before + text[done:]))
    return [run for run in runs if run[1]]


def number(value: Fraction | int, *, places: int = 0, as_fraction: bool = False) -> str:
    """Writes a number as `12 500`, `−1,5` or `2/3`, with at least `places` decimals, and never rounds it."""
    value = Fraction(value)
    sign, needed = "−" if value < 0 else "", decimal_places(value)
    if needed is None or (as_fraction and needed):
        return f"{sign}{abs(value.numerator)}/{value.denominator}"
    places = max(places, needed)
    whole, decimals = divmod(int(abs(value) * 10**places), 10**places)
    digits = f"{whole:,}".replace(",", NBSP) if whole >= 10_000 else str(whole)
    return sign + digits + (f",{decimals:0{places}}" if places else "")


def decimal_places(value: Fraction) -> int | None:
    """Returns how many decimals write the value exactly, or None when they never end."""
    rest, places = value.denominator, 0
    while rest % 2 == 0 or rest % 5 == 0:
        rest //= 10 if rest % 10 == 0 else 2 if rest % 2 == 0 else 5
        places += 1
    return places if rest == 1 else None


def clock_time(minutes: int) -> str:
    """Writes a time of day as `14 h 05`, from the minutes since midnight."""
    hour, minute = divmod(minutes % (24 * 60), 60)
    return f"{hour}{NBSP}h" + (f"{NBSP}{minute:02}" if minute else "")


def duration(minutes: Fraction | int) -> str:
    """Writes a duration as `1 h 30 min`, `45 min` or `2 min 30 s`."""
    hours, rest = divmod(abs(Fraction(minutes)), 60)
    parts: list[tuple[Fraction | int, str]] = [(hours, "h"), (rest // 1, "min"), (rest % 1 * 60, "s")]
    written = NBSP.join(f"{number(amount)}{NBSP}{unit}" for amount, unit in parts if amount)
    return ("−" if minutes < 0 else "") + (written or f"0{NBSP}min")


def long_date(day: date) -> str:
    """Writes a day as `1er mars 2027`."""
    return _date(day, "MMMM y")


def short_date(day: date) -> str:
    """Writes a day as `1er févr.`, without its year."""
    return _date(day, "MMM")


def is_singular(value: Fraction | str) -> bool:
    """Says whether the noun after this value is singular. In French the plural starts at 2."""
    return not isinstance(value, str) and abs(value) < 2


def agreeing(noun: str, count: int) -> str:
    """Returns the noun as it stands after that count, for a noun whose plural takes a plain s."""
    return f"{noun}s" if count > 1 else noun


def with_de(word: str) -> str:
    """Writes `de Léa` or `d’Inès`. An h is taken to be mute."""
    return f"d’{word}" if re.match("[aeiouhœæ]", unicodedata.normalize("NFD", word.lower())) else f"de {word}"


def listed(words: Iterable[str]) -> str:
    """Writes `a, b et c`, and leaves out the words that are blank."""
    from babel.lists import format_list

    return format_list([word for word in words if word], locale=_LOCALE)


def unaccented(text: str) -> str:
    """Returns the text in lower case, without accents or invisible characters, to compare what people typed."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join([each for each in letters if each < "\x80" or unicodedata.category(each) not in ("Mn", "Cf")])


def fold(text: str) -> str:
    """Returns the words alone, unaccented and one space apart, so that “Zoé-Lou !” and “zoe lou” compare equal."""
    return " ".join(re.findall(r"[^\W_]+", unaccented(text)))


def same_name(name: str) -> str:
    """Returns a spelling that two names share when they differ only by case, spaces or how accents are encoded."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def _date(day: date, after_the_day: str) -> str:
    from babel.dates import format_date

    return f"{'1er' if day.day == 1 else day.day}{NBSP}{format_date(day, after_the_day, _LOCALE)}"
