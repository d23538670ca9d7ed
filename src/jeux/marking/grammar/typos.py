"""This module finds what a pupil may have meant by an answer that has a typo (M19, M26)."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from jeux.marking.grammar import vocabulary as words
from jeux.marking.grammar.lexer import Lexeme, singular
from jeux.marking.grammar.vocabulary import UNITS

_NUMBER_WORDS = sorted(
    {*words.CARDINALS, *words.BUNDLES, "zero", "demi", "tiers", "quart", "moitie", "virgule", "moins"}
)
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


def _as_digits(found: re.Match[str]) -> str:
    is_measure = found[0].lstrip("0123456789,.") in UNITS
    return found[0] if is_measure else found[0].translate(words.LETTERS_LIKE_DIGITS)


@lru_cache(maxsize=4096)
def _meant(lexeme: Lexeme, by_sound_only: bool) -> tuple[str, ...]:
    word = lexeme.text
    known = word in words.FUNCTION_WORDS or word in words.SPELLINGS or word in _NUMBER_WORDS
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
