"""One typed answer, held against its key."""

from functools import lru_cache

from jeux.core.keys import MAX_ANSWER_LENGTH, Answer, Kind
from jeux.core.messages import msg
from jeux.marking.grammar import vocabulary as words
from jeux.marking.grammar.latex import is_latex, plain_text
from jeux.marking.grammar.quantities import Expected
from jeux.marking.grammar.tokens import Token, fold, tokenize, unwrap
from jeux.marking.kinds.clock import judge_duration, judge_time
from jeux.marking.kinds.number import judge_number
from jeux.marking.kinds.several import judge_several
from jeux.marking.kinds.text import core, is_meaningful, judge_text, maths_signs
from jeux.marking.verdicts import MATCHES, Judgement, Verdict, kindest, review, right

__all__ = ["judge"]

_BLANK = Judgement(Verdict.BLANK, msg("There is no answer."))
_ACCEPTED = right(msg("It is one of the accepted spellings."))


@lru_cache(maxsize=2**14)
def judge(typed: str, key: Answer) -> Judgement:
    """Never raises, whatever was typed. When it is unsure, the verdict is review."""
    if len(typed) > MAX_ANSWER_LENGTH or len(whole := fold(typed)) > 2 * MAX_ANSWER_LENGTH:
        return review(msg("It is too long to be read."))
    if is_latex(typed) and _bare(whole) not in {*_as_printed(key), *(_bare(fold(each)) for each in key.accept)}:
        plain = plain_text(typed)
        return review(msg("It is a formula that cannot be read.")) if plain is None else _judge(fold(plain), key)
    return _judge(whole, key)


def _judge(whole: str, key: Answer) -> Judgement:
    folded = unwrap(whole)
    if whole and {_bare(whole), _bare(folded)} & _as_printed(key):
        return MATCHES
    if folded and any(_bare(folded) == _bare(fold(spelling)) for spelling in key.accept):
        return _ACCEPTED
    tokens = tokenize(folded)
    if not key.items and words.EMPTY_SET.length_at([token.text for token in tokens], 0) >= len(core(tokens)) > 0:
        return MATCHES
    if key.kind is Kind.TEXT and maths_signs(fold(key.written)) and maths_signs(whole) and whole != "-":
        return kindest(*(_by_kind(text, key) for text in (whole, folded) if text))
    verdict = _by_kind(folded, key) if tokens else _BLANK
    return _BLANK if _gives_up(tokens) and not (key.kind is Kind.TEXT and verdict.is_right) else verdict


def _by_kind(folded: str, key: Answer) -> Judgement:
    if key.kind in (Kind.LIST, Kind.SET):
        return judge_several(folded, key)
    value = key.items[0].value
    if isinstance(value, str):
        spellings = [value, *key.accept, *([f"{value} {key.unit}"] if key.unit else [])]
        return kindest(*(judge_text(folded, spelling) for spelling in spellings))
    if key.kind is Kind.NUMBER:
        return judge_number(folded, value, _expected(key.unit))
    return judge_time(folded, value) if key.kind is Kind.TIME else judge_duration(folded, value)


_expected = lru_cache(maxsize=1024)(Expected.of)


@lru_cache(maxsize=1024)
def _as_printed(key: Answer) -> frozenset[str]:
    return frozenset(_bare(fold(written)) for written in (key.written, str(key)))


def _bare(folded: str) -> str:
    return folded.strip(' "«»“”').rstrip(" .!") or folded


def _gives_up(tokens: list[Token]) -> bool:
    """Nothing but punctuation, or a way of saying `je ne sais pas` with no candidate (M1)."""
    said = {token.text for token in tokens if is_meaningful(token)}
    return not said or (bool(said & words.GIVING_UP) and said <= words.GIVING_UP | words.AROUND_GIVING_UP)
