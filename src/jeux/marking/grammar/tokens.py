"""Typed text as digits, words and signs, with case, accents and keyboards' differences folded away."""

import re
import unicodedata
from collections.abc import Container, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from jeux.marking.grammar.vocabulary import ARTICLES, CARDINALS, SPELLINGS, Phrases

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


class Token(NamedTuple):
    """`link` is what joins it to the token before: a space, a hyphen or an apostrophe in a word, or nothing."""

    kind: Literal["digits", "word", "sign", "end"]
    text: str
    link: str = " "


END = Token("end", "")


class Style(NamedTuple):
    """How digits hold together. In a list, a comma or a space may separate two numbers instead."""

    decimal_comma: bool = True
    spaces_join: bool = True


PROSE = Style()


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    if not text.isascii():
        text = _RAISED_FRACTION.sub(lambda top: " " + unicodedata.normalize("NFKC", top[0]), text)
    return re.sub(r"[-=]+>", "→", " ".join("".join(map(_fold_character, text)).split()))


def unwrap(folded: str) -> str:
    """Without the `R :` or `x =` in front (M2)."""
    return _WRAPPING.sub("", folded)


def tokenize(folded: str, style: Style = PROSE) -> list[Token]:
    return list(_tokens(folded, style))


@lru_cache(maxsize=4096)
def _tokens(folded: str, style: Style) -> tuple[Token, ...]:
    tokens: list[Token] = []
    for found in _pattern(style).finditer(folded):
        link = found["link"] if tokens else " "
        if found["digits"]:
            tokens.append(Token("digits", found["digits"], link))
        elif found["word"]:
            first, *others = _split_number_words(found["word"])
            tokens += [Token("word", first, link), *(Token("word", word, "-") for word in others)]
        else:
            tokens.append(Token("sign", found["sign"], link))
    return tuple(tokens)


def is_article(tokens: Sequence[Token], at: int) -> bool:
    """A lone L or D among other letters is a letter."""
    word, following = tokens[at].text, tokens[at + 1] if at + 1 < len(tokens) else END
    return word in ARTICLES and (len(word) > 1 or "'" in following.link or len(following.text) > 2)


def singular(word: str) -> str:
    return word[:-1] if len(word) > 2 and word[-1] in "sx" else word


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
def _pattern(style: Style) -> re.Pattern[str]:
    point = "[.,]" if style.decimal_comma else r"\."
    whole = r"(?:\d{1,3}(?: \d{3}(?!\d))+|\d+)" if style.spaces_join else r"\d+"
    decimals = rf"{point}(?:{_GROUPED_DECIMALS}|\d+)" if style.spaces_join else rf"{point}\d+"
    digits = rf"{whole}(?:{decimals})?|(?<![\w.,])(?<!\d ){decimals}"
    digits = f"{_THOUSANDS_MARKED}|{digits}" if style == PROSE else digits
    letter = r"[^\W\d_²³]"
    link = rf" |(?<={letter})(?:-(?={letter})|' ?(?=\w))|"
    return re.compile(rf"(?P<link>{link})(?:(?P<digits>{digits})|(?P<word>{letter}+)|(?P<sign>\S))")


def _split_number_words(word: str) -> list[str]:
    """`dixhuit` as `dix huit`."""
    if len(word) < 7 or word in CARDINALS:
        return [word]
    parts = re.findall(_RUN_TOGETHER, word)
    if "".join(parts) != word:  # `centsix` is not `cents ix`
        parts = re.findall("|".join(sorted([*CARDINALS, "et"], key=len, reverse=True)), word)
    return parts if "".join(parts) == word else [word]


class Cursor:
    """A place among tokens. A reader that finds nothing leaves it where it was."""

    def __init__(self, tokens: Sequence[Token], style: Style = PROSE) -> None:
        self.tokens, self.style, self.at = tokens, style, 0
        self.words = [token.text for token in tokens]

    def peek(self, ahead: int = 0) -> Token:
        return self.tokens[self.at + ahead] if 0 <= self.at + ahead < len(self.tokens) else END

    def advance(self) -> Token:
        self.at += 1
        return self.peek(-1)

    def take(self, *texts: str) -> bool:
        return self.take_any(texts)

    def take_any(self, texts: Container[str]) -> bool:
        found = self.peek().text in texts
        self.at += found
        return found

    def take_phrase(self, phrases: Phrases) -> bool:
        length = phrases.length_at(self.words, self.at)
        self.at += length
        return length > 0
