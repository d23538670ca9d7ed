"""A key that is a word or a few (M25 to M28)."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from jeux.core.messages import msg
from jeux.marking.grammar import vocabulary as words
from jeux.marking.grammar.numbers import read_number
from jeux.marking.grammar.slips import one_slip_apart, sound_alike
from jeux.marking.grammar.tokens import Cursor, Token, fold, is_article, tokenize
from jeux.marking.verdicts import DIFFERS, HEDGED, MATCHES, Judgement, review

ONE_SLIP = review(msg("It is one slip of the pen away from the key."))


def judge_text(folded: str, key: str) -> Judgement:
    """In a key such as `x<3` or `A+`, the signs count too."""
    verdict, signs, wanted = _judge_words(folded, key), maths_signs(folded), maths_signs(fold(key))
    if wanted and wanted in signs and is_hedged(tokenize(folded), tokenize(fold(key))):
        return HEDGED
    if verdict.is_wrong or signs == wanted or not (wanted or re.search(r"\d", key)):
        return verdict
    return DIFFERS if signs and wanted else review(msg("The signs are not those of the key."))


@lru_cache(maxsize=4096)
def maths_signs(folded: str) -> str:
    """With their places: the text less its spaces and final stop, or nothing if it has no such sign."""
    tokens = tokenize(folded)
    has_signs = any(token.kind == "sign" and token.text in words.MATHS_SIGNS for token in tokens)
    text = joined(tokens).strip('"«»“”').rstrip(".!")
    return re.sub(r"^(?:c?est|lareponseest)", "", text) if has_signs else ""


def _judge_words(folded: str, key: str) -> Judgement:
    tokens = tokenize(folded)
    wanted, typed = _core_of(fold(key)), _core_of(folded)
    target = joined(wanted)
    is_key = target in (joined(typed), joined(filter(is_meaningful, tokens)))
    spans = [] if is_key else list(_spans(typed))
    if is_key or target in spans:
        if is_hedged(tokens, wanted):
            return HEDGED
        return MATCHES if is_key else review(msg("The key is there, with other words."))
    # Among one-letter choices, another letter is another choice.
    if len(target) > 1 and any(
        one_slip_apart(span, target) for span in (spans if len(target) > 3 else [joined(typed)])
    ):
        return ONE_SLIP
    if len(target) > 5 and target.isalpha() and sound_alike(joined(typed), target):
        return review(msg("It is spelt otherwise, but sounds like the key."))
    if joined(typed) in _spans(wanted):
        return review(msg("It is only a part of the key."))
    if (number := _number(wanted)) is not None and number == _number(typed):
        return review(msg("It is the key's number, written another way."))
    return DIFFERS


def core(tokens: Sequence[Token]) -> list[Token]:
    """Without punctuation, frame and articles, as long as something is left."""
    kept = list(filter(is_meaningful, tokens)) or list(tokens)
    while 0 < (length := words.FRAME_STARTS.length_at([token.text for token in kept], 0)) < len(kept):
        kept = kept[length:]
    texts = [token.text for token in kept]
    end = next((at for at in range(1, len(kept)) if at + words.FRAME_ENDS.length_at(texts, at) == len(kept)), len(kept))
    return [token for at, token in enumerate(kept[:end]) if not is_article(kept, at)] or kept[end - 1 : end]


@lru_cache(maxsize=4096)
def _core_of(folded: str) -> tuple[Token, ...]:
    return tuple(core(tokenize(folded)))


def is_meaningful(token: Token) -> bool:
    """A word, a number, or a picture."""
    return token.kind != "sign" or unicodedata.category(token.text) == "So"


def joined(tokens: Iterator[Token] | Sequence[Token]) -> str:
    return "".join(token.text for token in tokens)


def is_hedged(tokens: Sequence[Token], key: Sequence[Token]) -> bool:
    """A word of the key itself, such as `non`, is no hedge."""
    texts, own = [token.text for token in tokens], {token.text for token in key}
    return any(words.HEDGES.length_at(texts, at) and text not in own for at, text in enumerate(texts))


def _spans(tokens: Sequence[Token]) -> Iterator[str]:
    """Each run of up to eight whole words. `nord-est` is one word, and holds no `nord`."""
    edges = [at for at, token in enumerate(tokens) if at == 0 or token.link != "-"] + [len(tokens)]
    for rank, start in enumerate(edges):
        yield from (joined(tokens[start:end]) for end in edges[rank + 1 : rank + 9])


@lru_cache(maxsize=4096)
def _number(tokens: tuple[Token, ...]) -> object:
    cursor = Cursor(tokens)
    number = read_number(cursor)
    return number.value if number and cursor.at == len(tokens) else None
