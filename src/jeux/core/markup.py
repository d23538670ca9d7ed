"""A text that was pasted from elsewhere may hold LaTeX or Markdown, which would be printed as it is typed.

Prices (`5 $`, `$5`), signs (`3*4`, `a*b*c`) and blanks (`4_7`, `__ + __`) are ordinary text.
"""

import re
from collections.abc import Iterator

from jeux.core import latex
from jeux.core.messages import Message, msg
from jeux.core.problems import Fault, excerpt

_MAY_HOLD_MARKUP = re.compile(r"[\\$*_`#~]|\^\{|\]\(|--\s?\||\|\s?:?--")
_COMMAND = r"\\(?:(?<![\w:]\\)([a-z]{2,})|([a-zA-Z]+)(?=\{))|\\[(\[,;%$]"
_BRACES = r"[\w)]([\^_])\{([^{}\n]*)\}"
_DOLLARS = (
    r"\$\$[^$]*[^\s$][^$]*\$\$"
    r"|(?<![\w$])(?<![0-9]\s)\$(?!CA|US)(?=[\w(\\−-])(?:(?![^\W\d]{4}|\s(?:et|ou|à)\s)[^$\n])+(?<![\s(])\$(?![0-9])"
    r"|(?<![\w$])(?<![0-9]\s)(?<!\b[a-z]\s)\$ [0-9]*[a-z] ?[-+=^<>][-+=^/*() 0-9a-z]{1,30} \$"
)
_EMPHASIS = (
    r"(?<![\w*])\*{2,3}(?=[\w(])([^*\n]+)(?<!\s)\*{2,3}(?![\w*])"
    r"|(?<![\w*)])\*(?=[^\W\d_]{2}|[^\W\d_]['’])([^*\n]+)(?<=[^\W_])\*(?![\w*(])"
    r"|(?<!\w)_{1,2}(?=[^\W\d_][a-zà-ÿ]{2})([^_\n]+)(?<=[^\W_])_{1,2}(?!\w)"
    r"|(?<![\w`])`+(?=\S)([^`\n]+)(?<=\S)`+(?!\w)"
    r"|~~(?=\w)([^~\n]+)~~"
    r"|!?\[([^\[\]\n]+)\]\((?:https?:[^)\s]+|[^)\s]+\.(?:png|jpe?g|svg))\)"
    r"|^(?:#{2,6} (?=[^\W\d_]{2})|# (?=[A-ZÀ-Ý][a-zà-ÿ]))(.+)"
)
_BLOCKS = r"```|\|\s?:?-{3,}:?\s?\|"


def raw_markup(text: str) -> list[Fault]:
    """Returns a fault for each piece of LaTeX or Markdown in the text, with what to type instead."""
    pieces = dict(_pieces(text)) if _MAY_HOLD_MARKUP.search(text) else {}
    return [
        Fault(msg("“{markup}” would be printed as it is typed.", markup=excerpt(piece)), fix)
        for piece, fix in list(pieces.items())[:5]
    ]


def _pieces(text: str) -> Iterator[tuple[str, Message]]:
    for found in latex.COMMAND.finditer(text):
        yield found[0], latex.instead_of(found[1])
    for found in re.finditer(_COMMAND, text):
        yield found[0], latex.instead_of(found[1] or found[2] or "")
    for found in re.finditer(_BRACES, text):
        plain = f"{found[0][0]}^({found[2]})" if found[1] == "^" else f"{found[0][0]}({found[2]})"
        yield found[0], msg("Write {sign} instead: LaTeX is not read.", sign=excerpt(plain))
    for found in re.finditer(_DOLLARS, text):
        yield found[0], msg("Remove the dollar signs: x^2, √(x+1) and (x+1)/2 print as mathematics by themselves.")
    for found in re.finditer(_EMPHASIS, text, re.MULTILINE):
        yield found[0], msg("Write {text} alone: Markdown is not read.", text=excerpt(found[found.lastindex or 0]))
    for found in re.finditer(_BLOCKS, text):
        yield found[0], msg("Write it in plain text: Markdown is not read.")
