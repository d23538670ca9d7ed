"""A teacher's text may hold LaTeX commands. They are not printed as signs, and YAML's double quotes cut them short."""

import re

from jeux.core.messages import Message, msg

_SIGNS = {
    "times": "×",
    "div": "÷",
    "cdot": "×",
    "neq": "≠",
    "ne": "≠",
    "leq": "≤",
    "le": "≤",
    "geq": "≥",
    "ge": "≥",
    "approx": "≈",
    "pi": "π",
    "sqrt": "√2, √(x+1)",
    "ldots": "…",
    "dots": "…",
    "euro": "€",
    "to": "→",
    "rightarrow": "→",
    **dict.fromkeys(("frac", "dfrac", "tfrac"), "3/4, (x+1)/2"),
}
_OTHERS = (
    "alpha angle bar begin beta binom boxed circ delta emph end equiv forall gamma infty left Leftarrow Leftrightarrow"
    " Longrightarrow mathbb mathrm nabla neg newline ngeq nleq nmid notin nparallel nu overline Phi Pi pm quad rangle"
    " rceil rfloor rho right rm tan tau text textbf textdegree textit textrm therefore theta tilde triangle underline"
    " varphi vec widehat"
)
COMMAND = re.compile(rf"\\({'|'.join([*_SIGNS, *_OTHERS.split()])})(?![^\W\d_])")

_ESCAPES = {"a": "\a", "b": "\b", "e": "\x1b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}
_ESCAPES |= {"L": "\u2028", "P": "\u2029"}
_LETTERS = {character: letter for letter, character in _ESCAPES.items()}
_ESCAPED = re.compile(f"[{''.join(_LETTERS)}]([a-z]+)")
_BETWEEN_TERMS = re.compile(r"[\d $)}]\n(?:e|u)[ $]*[\w($\\−-]")


def restored(text: str, *, in_double_quotes: bool) -> str:
    """Gives its backslash back to each command that lost it. Outside double quotes, only a tab can have been one."""

    def command(found: re.Match[str]) -> str:
        whole = f"\\{_LETTERS[found[0][0]]}{found[1]}"
        is_escape = in_double_quotes or found[0][0] == "\t"
        is_a_new_line = whole in (r"\ne", r"\nu") and not _BETWEEN_TERMS.match(text, max(found.start() - 1, 0))
        is_whole = COMMAND.match(whole + text[found.end() : found.end() + 1])
        return whole if is_escape and is_whole and not is_a_new_line else found[0]

    return _ESCAPED.sub(command, text)


def instead_of(command: str) -> Message:
    """Returns the fix for a command, which is given without its backslash."""
    if command in _SIGNS:
        return msg("Write {sign} instead: LaTeX is not read.", sign=_SIGNS[command])
    return msg("Write it in plain text: LaTeX is not read.")
