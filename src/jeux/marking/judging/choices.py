"""This module judges an answer to a riddle with choices: its letter, its text, or both."""

import re
from fractions import Fraction

from jeux.core.keys import LETTERS, Answer, read_number
from jeux.core.messages import msg
from jeux.marking.grammar.lexer import fold_answer, lex
from jeux.marking.grammar.quantities import Expected
from jeux.marking.judging.numbers import judge_number
from jeux.marking.judging.text import judge_text
from jeux.marking.verdicts import DIFFERS, MATCHES, Judgement, review

_FRAME = re.compile(
    r"(?:(?:je choisis|j'ai choisi|c'est|cest|est|la|le|l'|ma|bonne|reponse|choix|lettre|case"
    r"|figure|dessin|image|forme)(?:(?<=')|\b)[\s:=]*)*"
)
_LETTER = re.compile(r"""[\s(\["«“'☑☒✓✔]*([a-f])(?:[\s)\]"»”'.!☑☒✓✔]*$|\s*[)\].:=-]\s*(.+)|\s+\((.+)\)$)""")


def chosen(folded: str, key: Answer) -> set[str]:
    """Returns the letters of the choices that an answer can mean. A letter and a text that disagree give both."""
    letters = LETTERS[: len(key.choices)]
    is_a_text = folded in map(fold_answer, key.choices)
    found = _LETTER.fullmatch(_FRAME.sub("", folded, count=1))
    if is_a_text or not found or (letter := found[1].upper()) not in letters:
        return _by_text(folded, key)
    rest = found[2] or found[3]
    return {letter} | (_by_text(rest, key) or set(letters)) if rest else {letter}


def judge_choice(folded: str, key: Answer) -> Judgement:
    if len(letters := chosen(folded, key)) == 1:
        return MATCHES if letters == {key.written} else DIFFERS
    return review(msg("It is not clearly one of the choices."))


def _by_text(folded: str, key: Answer) -> set[str]:
    return {LETTERS[rank] for rank, text in enumerate(key.choices) if text and _says(folded, text)}


def _says(folded: str, text: str) -> bool:
    if folded == fold_answer(text):
        return True
    if number := read_number(text):
        return judge_number(folded, Fraction(number.value), Expected.of("")).is_right
    return bool(lex(folded)) and judge_text(folded, text).is_right
