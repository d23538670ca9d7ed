"""This module judges an answer whose key is one word or a few (M25 to M28)."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from jeux.core.messages import msg
from jeux.marking.grammar import vocabulary as words
from jeux.marking.grammar.lexer import Cursor, Lexeme, fold_answer, is_article, lex, one_typo_apart, sound_alike
from jeux.marking.grammar.quantities import read_number
from jeux.marking.verdicts import DIFFERS, HEDGED, MATCHES, Judgement, review

ONE_TYPO = review(msg("It is one slip of the pen away from the key."))


def judge_text(folded: str, key: str) -> Judgement:
    """Judges the words of an answer. In a key such as `x<3` or `A+`, the signs count too."""
    verdict, wanted = _judge_words(folded, key), maths_signs(fold_answer(key))
    if verdict.is_wrong and not wanted:
        return verdict
    signs = maths_signs(folded)
    if wanted and wanted in signs and is_hedged(lex(folded), lex(fold_answer(key))):
        return HEDGED
    if verdict.is_wrong or signs == wanted or not (wanted or re.search(r"\d", key)):
        return verdict
    return DIFFERS if signs and wanted else review(msg("The signs are not those of the key."))


@lru_cache(maxsize=4096)
def maths_signs(folded: str) -> str:
    """Returns the text without its spaces and final stop if it has a sign of mathematics, and else nothing."""
    lexemes = lex(folded)
    has_signs = any(lexeme.kind == "sign" and lexeme.text in words.MATHS_SIGNS for lexeme in lexemes)
    text = joined(lexemes).strip('"«»“”').rstrip(".!")
    return re.sub(r"^(?:c?est|lareponseest)", "", text) if has_signs else ""


def core_words(lexemes: Sequence[Lexeme]) -> list[Lexeme]:
    """Returns the lexemes without punctuation, articles and a frame such as `c'est`, as long as some are left."""
    kept = list(filter(is_meaningful, lexemes)) or list(lexemes)
    while 0 < (length := words.FRAME_STARTS.length_at([lexeme.text for lexeme in kept], 0)) < len(kept):
        kept = kept[length:]
    texts = [lexeme.text for lexeme in kept]
    end = next((at for at in range(1, len(kept)) if at + words.FRAME_ENDS.length_at(texts, at) == len(kept)), len(kept))
    return [lexeme for at, lexeme in enumerate(kept[:end]) if not is_article(kept, at)] or kept[end - 1 : end]


def is_meaningful(lexeme: Lexeme) -> bool:
    """Returns whether the lexeme is a word, a number or a picture."""
    return lexeme.kind != "sign" or unicodedata.category(lexeme.text) == "So"


def joined(lexemes: Iterable[Lexeme]) -> str:
    """Returns the lexemes as one text, with no spaces."""
    return "".join(lexeme.text for lexeme in lexemes)


def is_hedged(lexemes: Sequence[Lexeme], key: Sequence[Lexeme]) -> bool:
    """Returns whether the answer doubts or denies. A word of the key itself, such as `non`, is no hedge."""
    texts, own = [lexeme.text for lexeme in lexemes], {lexeme.text for lexeme in key}
    return any(words.HEDGES.length_at(texts, at) and text not in own for at, text in enumerate(texts))


def _judge_words(folded: str, key: str) -> Judgement:
    lexemes = lex(folded)
    wanted, typed = _core_of(fold_answer(key)), _core_of(folded)
    target = joined(wanted)
    is_key = target in (joined(typed), joined(filter(is_meaningful, lexemes)))
    spans = () if is_key else _spans(folded)
    if is_key or target in spans:
        if is_hedged(lexemes, wanted):
            return HEDGED
        return MATCHES if is_key else review(msg("The key is there, with other words."))
    # Among one-letter choices, another letter is another choice.
    if len(target) > 1 and any(
        one_typo_apart(span, target) for span in (spans if len(target) > 3 else [joined(typed)])
    ):
        return ONE_TYPO
    if len(target) > 5 and target.isalpha() and sound_alike(joined(typed), target):
        return review(msg("It is spelt otherwise, but sounds like the key."))
    if joined(typed) in _spans(fold_answer(key)):
        return review(msg("It is only a part of the key."))
    if (number := _number(wanted)) is not None and number == _number(typed):
        return review(msg("It is the key's number, written another way."))
    return DIFFERS


@lru_cache(maxsize=4096)
def _core_of(folded: str) -> tuple[Lexeme, ...]:
    return tuple(core_words(lex(folded)))


@lru_cache(maxsize=64)
def _spans(folded: str) -> tuple[str, ...]:
    """Returns each run of up to eight whole words of its core. `nord-est` is one word, and holds no `nord`."""
    lexemes = _core_of(folded)
    edges = [at for at, lexeme in enumerate(lexemes) if at == 0 or lexeme.link != "-"] + [len(lexemes)]
    return tuple(joined(lexemes[start:end]) for rank, start in enumerate(edges) for end in edges[rank + 1 : rank + 9])


@lru_cache(maxsize=4096)
def _number(lexemes: tuple[Lexeme, ...]) -> object:
    cursor = Cursor(lexemes)
    number = read_number(cursor)
    return number.value if number and cursor.at == len(lexemes) else None
