"""This package gives a typed answer its verdict: first by the rules of every key (M1, M2), then by those of its kind.

`numbers`, `text`, `lists`, `choices` and `expressions` have the rules of each kind.
"""

from functools import lru_cache

from jeux.core.keys import MAX_ANSWER_LENGTH, Answer, Kind
from jeux.core.messages import msg
from jeux.marking.grammar import vocabulary as words
from jeux.marking.grammar.lexer import Lexeme, fold_answer, is_latex, lex, unwrap, without_latex
from jeux.marking.grammar.quantities import Expected
from jeux.marking.grammar.sentences import read_sentence
from jeux.marking.judging.choices import chosen, judge_choice
from jeux.marking.judging.expressions import judge_expression
from jeux.marking.judging.lists import judge_list
from jeux.marking.judging.numbers import judge_duration, judge_number, judge_time
from jeux.marking.judging.text import core_words, is_meaningful, joined, judge_text, maths_signs
from jeux.marking.verdicts import MATCHES, Judgement, Verdict, kindest, review, right

_BLANK = Judgement(Verdict.BLANK, msg("There is no answer."))
_ACCEPTED = right(msg("It is one of the accepted spellings."))

_expected = lru_cache(maxsize=1024)(Expected.of)


@lru_cache(maxsize=2**14)
def judge(typed: str, key: Answer) -> Judgement:
    """Judges an answer against its key. It never raises, and when it is unsure the verdict is review."""
    if len(typed) > MAX_ANSWER_LENGTH or len(whole := fold_answer(typed)) > 2 * MAX_ANSWER_LENGTH:
        return review(msg("It is too long to be read."))
    if is_latex(typed) and _bare(whole) not in {*_as_printed(key), *(_bare(fold_answer(each)) for each in key.accept)}:
        plain = without_latex(typed)
        return review(msg("It is a formula that cannot be read.")) if plain is None else _judge(plain, key)
    return _judge(typed, key)


def gist(typed: str, key: Answer) -> object:
    """Returns a value that is the same for answers that say the same, such as `17`, `17 billes` and `dix-sept`."""
    if typed.isascii() and typed.isdigit() and key.kind is Kind.NUMBER and not key.lowest_terms:
        return int(typed)
    lexemes = lex(unwrap(fold_answer(typed)))
    if key.kind is Kind.CHOICE and len(letters := chosen(unwrap(fold_answer(typed)), key)) == 1:
        return letters.pop()
    if key.kind is Kind.EXPRESSION or key.lowest_terms:  # the form counts
        return "".join(unwrap(typed.lower()).split())
    if key.kind in (Kind.TEXT, Kind.LIST, Kind.SET, Kind.CHOICE):
        return joined(core_words(lexemes))
    expected = Expected.of(key.unit if key.kind is Kind.NUMBER else "h")
    quantities = read_sentence(lexemes, expected).quantities
    if len(quantities) != 1:
        return joined(core_words(lexemes))
    value, unit = quantities[0].value, quantities[0].unit
    return value if unit in (None, expected.unit) else (value, unit)


def _judge(typed: str, key: Answer) -> Judgement:
    folded = unwrap(whole := fold_answer(typed))
    if whole and key.kind is not Kind.EXPRESSION and {_bare(whole), _bare(folded)} & _as_printed(key):
        return MATCHES
    if folded and any(_bare(folded) == _bare(fold_answer(spelling)) for spelling in key.accept):
        return _ACCEPTED
    lexemes = lex(folded)
    if key.kind is Kind.EXPRESSION:
        return _BLANK if _gives_up(lexemes) else judge_expression(typed, key)
    if key.kind is Kind.CHOICE:
        return _BLANK if _gives_up(lexemes) and not chosen(folded, key) else judge_choice(folded, key)
    if (
        not key.items
        and words.EMPTY_SET.length_at([lexeme.text for lexeme in lexemes], 0) >= len(core_words(lexemes)) > 0
    ):
        return MATCHES
    if key.kind is Kind.TEXT and maths_signs(fold_answer(key.written)) and maths_signs(whole) and whole != "-":
        return kindest(*(_by_kind(text, key) for text in (whole, folded) if text))
    verdict = _by_kind(folded, key) if lexemes else _BLANK
    return _BLANK if _gives_up(lexemes) and not (key.kind is Kind.TEXT and verdict.is_right) else verdict


def _by_kind(folded: str, key: Answer) -> Judgement:
    if key.kind in (Kind.LIST, Kind.SET):
        return judge_list(folded, key)
    value = key.items[0].value
    if isinstance(value, str):
        spellings = [value, *key.accept, *([f"{value} {key.unit}"] if key.unit else [])]
        return kindest(*(judge_text(folded, spelling) for spelling in spellings))
    if key.kind is Kind.NUMBER:
        return judge_number(folded, value, _expected(key.unit, key.within, key.lowest_terms))
    return judge_time(folded, value) if key.kind is Kind.TIME else judge_duration(folded, value)


@lru_cache(maxsize=1024)
def _as_printed(key: Answer) -> frozenset[str]:
    return frozenset(_bare(fold_answer(written)) for written in (key.written, key.with_unit, str(key)))


def _bare(folded: str) -> str:
    return folded.strip(' "«»“”').rstrip(" .!") or folded


def _gives_up(lexemes: list[Lexeme]) -> bool:
    """Returns whether it is only punctuation, or a way of saying `je ne sais pas` with no candidate (M1)."""
    said = {lexeme.text for lexeme in lexemes if is_meaningful(lexeme)}
    return not said or (bool(said & words.GIVING_UP) and said <= words.GIVING_UP | words.AROUND_GIVING_UP)
