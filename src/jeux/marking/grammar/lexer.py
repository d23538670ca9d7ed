"""This module cuts a typed answer into lexemes, however it is spelt.

Case, accents, keyboards' differences and LaTeX are folded away first. Where a word may have a typo, it also gives the
lexemes that the pupil may have meant (M19, M26).
"""

import re
import unicodedata
from collections.abc import Container, Iterator, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from jeux.marking.grammar.vocabulary import (
    ARTICLES,
    BUNDLES,
    CARDINALS,
    FUNCTION_WORDS,
    LETTERS_LIKE_DIGITS,
    SPELLINGS,
    UNITS,
    Phrases,
)

_SAME = {
    **dict.fromkeys("’‘ʼ`´′", "'"),
    **dict.fromkeys("−–—‐‑‒―⁃˗➖", "-"),
    **dict.fromkeys("⁄∕\\", "/"),
    "œ": "oe",
    "æ": "ae",
    "º": "°",
    "˚": "°",
    "²": "²",
    "³": "³",
    "≠": "≠",
    "➔": "→",
    "⇒": "→",
    **dict.fromkeys("✕✖⨯⋅∙∗", "×"),
    **dict.fromkeys("‚٫", ","),
    "➕": "+",
    "➗": "÷",
}
_WRAPPING = re.compile(r"""^(?:[\s"«“]*(?:(?:reponse|rep)\b(?! ?- )\.?\s*:?|r\s*[.:]\s*:?|[a-z?]?\s*=))+""")
_THOUSANDS_MARKED = r"\d{1,3}(?:(?:[.,]\d{3}){2,}|(?:'\d{3})+|\.\d{3}(?=,\d)|,\d{3}(?=\.\d))(?:[.,]\d+)?(?!\d)"
_GROUPED_DECIMALS = r"\d{3}(?: \d{3})*(?: \d{1,3})(?![.,]?\d| ?/)"
_RAISED_FRACTION = re.compile("[⁰¹²³⁴-⁹]+(?=[⁄∕/][₀-₉])")
_RUN_TOGETHER = "|".join(sorted([*CARDINALS, *SPELLINGS, "et"], key=lambda word: (-len(word), word)))

_LATEX = re.compile(r"\\[a-zA-Z(\[{,;:!%$]|[0-9]\\ (?:[0-9]{3}|[a-zA-Z])|\{[,.]\}|\^\{|^\s*\$.+\$\s*$", re.DOTALL)
_LATEX_PIECE = re.compile(r"\\[a-zA-Z]+ *|\\.|.", re.DOTALL)
_DOLLARS = re.compile(r"(?<![\\0-9])(?<![0-9] )(\$\$?)((?:[^$]|\\\$)+)(?<!\\)\1")
_PLAIN_NUMBER = re.compile(r"[-+−]?[0-9][0-9 ]*")

_FRACTIONS = ("frac", "dfrac", "tfrac", "cfrac", "nicefrac", "sfrac")
_LETTERING = ("text", "textrm", "textbf", "textit", "mathrm", "mathbf", "mathit", "mbox", "operatorname", "boxed")
_LATEX_SIGNS = {
    **dict.fromkeys(("left", "right", "mleft", "mright", "displaystyle", "textstyle", *"()[]!"), ""),
    **dict.fromkeys(("quad", "qquad", "space", "thinspace", *",;: \\"), " "),
    **dict.fromkeys(("times", "cdot", "ast"), "×"),
    **dict.fromkeys(("circ", "degree"), "°"),
    **dict.fromkeys(("approx", "simeq", "sim"), "≈"),
    **dict.fromkeys(("to", "rightarrow", "Rightarrow"), "→"),
    **dict.fromkeys(("emptyset", "varnothing"), "∅"),
    **{sign: sign for sign in "%${}"},
    "lbrace": "{",
    "rbrace": "}",
    "lbrack": "[",
    "rbrack": "]",
    "div": "÷",
    "pm": "±",
    "pi": "π",
    "euro": "€",
    "lt": "<",
    "gt": ">",
    "le": "≤",
    "leq": "≤",
    "ge": "≥",
    "geq": "≥",
    "ne": "≠",
    "neq": "≠",
    "colon": ":",
}
_POWERS = {"2": "²", "3": "³", "°": "°"}
_DEEPEST = 20

_NUMBER_WORDS = sorted({*CARDINALS, *BUNDLES, "zero", "demi", "tiers", "quart", "moitie", "virgule", "moins"})
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in [
        ("c(?=[eiy])|z|x", "s"),
        ("qu?|c", "k"),
        ("h", ""),
        ("y", "i"),
        ("[ae]?in|un", "1"),
        ("[ae][nm](?![aeiou])", "2"),
        ("[ae]i", "e"),
        ("oi|oua|wa", "3"),
        (r"(.)\1", r"\1"),
        ("(?<=.)[estgpd]+$", ""),
    ]
]
_MOST_RESPELLINGS = 12


class Lexeme(NamedTuple):
    """A lexeme is a run of digits, a word or a sign.

    `link` is what joins it to the one before: a space, a hyphen or an apostrophe in a word, or nothing.
    """

    kind: Literal["digits", "word", "sign", "end"]
    text: str
    link: str = " "


class DigitStyle(NamedTuple):
    """A style says how digits hold together. In a list, a comma or a space may separate two numbers instead."""

    decimal_comma: bool = True
    spaces_join: bool = True


_END = Lexeme("end", "")
_PROSE = DigitStyle()


class Cursor:
    """A cursor moves along the lexemes of an answer. A reader that finds nothing leaves it where it was."""

    def __init__(self, lexemes: Sequence[Lexeme], style: DigitStyle = _PROSE) -> None:
        self.lexemes, self.style, self.at = lexemes, style, 0
        self.words = [lexeme.text for lexeme in lexemes]

    def peek(self, ahead: int = 0) -> Lexeme:
        """Returns a lexeme without moving. Past either end, it is an empty one."""
        return self.lexemes[self.at + ahead] if 0 <= self.at + ahead < len(self.lexemes) else _END

    def advance(self) -> Lexeme:
        """Moves past the next lexeme, and returns it."""
        self.at += 1
        return self.peek(-1)

    def take(self, *texts: str) -> bool:
        """Moves past the next lexeme if it is one of these, and returns whether it was."""
        return self.take_any(texts)

    def take_any(self, texts: Container[str]) -> bool:
        found = self.peek().text in texts
        self.at += found
        return found

    def take_phrase(self, phrases: Phrases) -> bool:
        length = phrases.length_at(self.words, self.at)
        self.at += length
        return length > 0


@lru_cache(maxsize=4096)
def fold_answer(text: str) -> str:
    """Returns the text in lower case, without accents, and with one form of each sign. It keeps ², ≠ and the like."""
    if not text.isascii():
        text = _RAISED_FRACTION.sub(lambda top: " " + unicodedata.normalize("NFKC", top[0]), text)
    return re.sub(r"[-=]+>", "→", " ".join("".join(map(_fold_character, text)).split()))


def unwrap(folded: str) -> str:
    """Returns the answer without the `R :` or `x =` in front of it (M2)."""
    return _WRAPPING.sub("", folded)


def lex(folded: str, style: DigitStyle = _PROSE) -> list[Lexeme]:
    """Returns the lexemes of a folded answer."""
    return list(_lexemes(folded, style))


def is_article(lexemes: Sequence[Lexeme], at: int) -> bool:
    """Returns whether that lexeme is an article. A lone L or D among other letters is a letter."""
    word, following = lexemes[at].text, lexemes[at + 1] if at + 1 < len(lexemes) else _END
    return word in ARTICLES and (len(word) > 1 or "'" in following.link or len(following.text) > 2)


def singular(word: str) -> str:
    """Returns the word without the s or x of a plural."""
    return word[:-1] if len(word) > 2 and word[-1] in "sx" else word


def is_latex(typed: str) -> bool:
    return _LATEX.search(typed) is not None


def without_latex(latex: str) -> str | None:
    r"""Rewrites an equation editor's `\frac{3}{4}` as a pupil would have typed it.

    Returns None if it holds a command that is not known, or if its braces do not match.
    """
    pieces = _LATEX_PIECE.findall(_DOLLARS.sub(r"\2", latex))[::-1]
    try:
        return _latex_group(["}", *pieces], depth=0)
    except LookupError:
        return None


def one_typo_apart(typed: str, key: str) -> bool:
    """Returns whether one letter was added, dropped or changed, or two neighbours were swapped."""
    if typed == key or abs(len(typed) - len(key)) > 1:
        return False
    same = next(
        (rank for rank, (a, b) in enumerate(zip(typed, key, strict=False)) if a != b), min(len(typed), len(key))
    )
    typed, key = typed[same:], key[same:]
    return typed[1:] in (key, key[1:]) or typed == key[1:] or typed[1::-1] + typed[2:] == key


def sound_alike(typed: str, key: str) -> bool:
    return _sound(typed) == _sound(key)


def respellings(lexemes: Sequence[Lexeme], *, by_sound_only: bool = False) -> Iterator[list[Lexeme]]:
    """Yields the lexemes with one word put right as a number word, then with all of them put right."""
    options = [(rank, word) for rank, lexeme in enumerate(lexemes) for word in _meant(lexeme, by_sound_only)]
    for changes in [*([option] for option in options[:_MOST_RESPELLINGS]), reversed(options)][: len(options) + 1]:
        meant = dict(changes)
        if meant:
            yield [lexeme._replace(text=meant.get(rank, lexeme.text)) for rank, lexeme in enumerate(lexemes)]


def with_digits_for_letters(folded: str) -> str:
    """Rewrites `8O` as 80, and `l2` as 12."""
    return re.sub(r"\b(?=[olisbzg,.]*\d)[\d,.olisbzg]+\b", _as_digits, folded)


@lru_cache(maxsize=4096)
def _lexemes(folded: str, style: DigitStyle) -> tuple[Lexeme, ...]:
    lexemes: list[Lexeme] = []
    for found in _pattern(style).finditer(folded):
        link = found["link"] if lexemes else " "
        if found["digits"]:
            lexemes.append(Lexeme("digits", found["digits"], link))
        elif found["word"]:
            first, *others = _split_number_words(found["word"])
            lexemes += [Lexeme("word", first, link), *(Lexeme("word", word, "-") for word in others)]
        else:
            lexemes.append(Lexeme("sign", found["sign"], link))
    return tuple(lexemes)


@cache
def _fold_character(character: str) -> str:
    if character in _SAME:
        return _SAME[character]
    parts = unicodedata.normalize("NFKD", character.casefold()).casefold()
    if unicodedata.category(character) == "No" and "⁄" in parts:
        return f" {parts.replace('⁄', '/')} "  # 1½ is 1 1/2, not 11/2
    kept = (c for c in parts if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return "".join(str(unicodedata.decimal(c, "")) or _SAME.get(c, c) for c in kept)


@cache
def _pattern(style: DigitStyle) -> re.Pattern[str]:
    point = "[.,]" if style.decimal_comma else r"\."
    whole = r"(?:\d{1,3}(?: \d{3}(?!\d))+|\d+)" if style.spaces_join else r"\d+"
    decimals = rf"{point}(?:{_GROUPED_DECIMALS}|\d+)" if style.spaces_join else rf"{point}\d+"
    digits = rf"{whole}(?:{decimals})?|(?<![\w.,])(?<!\d ){decimals}"
    digits = f"{_THOUSANDS_MARKED}|{digits}" if style == _PROSE else digits
    letter = r"[^\W\d_²³]"
    link = rf" |(?<={letter})(?:-(?={letter})|' ?(?=\w))|"
    return re.compile(rf"(?P<link>{link})(?:(?P<digits>{digits})|(?P<word>{letter}+)|(?P<sign>\S))")


def _split_number_words(word: str) -> list[str]:
    """Reads `dixhuit` as `dix huit`."""
    if len(word) < 7 or word in CARDINALS:
        return [word]
    parts = re.findall(_RUN_TOGETHER, word)
    if "".join(parts) != word:  # `centsix` is not `cents ix`
        parts = re.findall("|".join(sorted([*CARDINALS, "et"], key=len, reverse=True)), word)
    return parts if "".join(parts) == word else [word]


def _as_digits(found: re.Match[str]) -> str:
    is_measure = found[0].lstrip("0123456789,.") in UNITS
    return found[0] if is_measure else found[0].translate(LETTERS_LIKE_DIGITS)


@lru_cache(maxsize=4096)
def _meant(lexeme: Lexeme, by_sound_only: bool) -> tuple[str, ...]:
    word = lexeme.text
    known = word in FUNCTION_WORDS or word in SPELLINGS or word in _NUMBER_WORDS
    if lexeme.kind != "word" or known or singular(word) in UNITS:
        return ()
    alike = [each for each in _NUMBER_WORDS if sound_alike(word, each)]
    near = [each for each in _NUMBER_WORDS if one_typo_apart(word, each) or one_typo_apart(singular(word), each)]
    return tuple(dict.fromkeys(alike if by_sound_only and lexeme.link != "-" else alike + near))


@lru_cache(maxsize=4096)
def _sound(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = spelling.sub(sound, word)
    return word


# Each reader of LaTeX takes its pieces off the end of a reversed list, and raises LookupError at what it cannot read.


def _latex_group(pieces: list[str], depth: int) -> str:
    text = ""
    while pieces[-1] != "}":
        text += _latex_item(pieces, depth, before=text)
    pieces.pop()
    if pieces and not depth:
        raise LookupError(pieces)
    return text


def _latex_item(pieces: list[str], depth: int, before: str = "") -> str:
    piece = pieces.pop()
    if depth > _DEEPEST or piece == "}":
        raise LookupError(piece)
    if piece == "{":
        return _latex_group(pieces, depth + 1)
    if piece == "^":
        power = _latex_argument(pieces, depth)
        return _POWERS.get(power) or f"^{_bracketed(power)}"
    if piece == "~" and before[-1:].isdigit():
        return " "
    if not piece.startswith("\\"):
        return piece
    command = piece[1:].rstrip() or piece[1:]
    if command in _FRACTIONS:
        top, bottom = (_bracketed(_latex_argument(pieces, depth)) for _ in range(2))
        is_mixed = before.rstrip()[-1:].isdigit()  # with only a space, 2 125/1000 would start with 2 125
        return f"{' et ' if is_mixed else ''}{top}/{bottom} "
    if command == "sqrt" and pieces[-1] != "[":
        return f"√{_bracketed(_latex_argument(pieces, depth))}"
    return _latex_argument(pieces, depth, strip=False) if command in _LETTERING else _LATEX_SIGNS[command]


def _latex_argument(pieces: list[str], depth: int, *, strip: bool = True) -> str:
    while pieces[-1].isspace():
        pieces.pop()
    text = _latex_item(pieces, depth + 1)
    return text.strip() if strip else text


def _bracketed(text: str) -> str:
    return text if _PLAIN_NUMBER.fullmatch(text) or text.isalpha() else f"({text})"
