r"""An answer from an equation editor, such as `\frac{3}{4}`, rewritten as a pupil would have typed it."""

import re

_MARKUP = re.compile(r"\\[a-zA-Z(\[{,;:!%$]|[0-9]\\ (?:[0-9]{3}|[a-zA-Z])|\{[,.]\}|\^\{|^\s*\$.+\$\s*$", re.DOTALL)
_PIECE = re.compile(r"\\[a-zA-Z]+ *|\\.|.", re.DOTALL)
_DOLLARS = re.compile(r"(?<![\\0-9])(?<![0-9] )(\$\$?)((?:[^$]|\\\$)+)(?<!\\)\1")
_NUMBER = re.compile(r"[-+−]?[0-9][0-9 ]*")

_FRACTIONS = ("frac", "dfrac", "tfrac", "cfrac", "nicefrac", "sfrac")
_LETTERING = ("text", "textrm", "textbf", "textit", "mathrm", "mathbf", "mathit", "mbox", "operatorname", "boxed")
_SIGNS = {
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


def is_latex(typed: str) -> bool:
    return _MARKUP.search(typed) is not None


def plain_text(latex: str) -> str | None:
    """Return None if it holds a command that is not known, or if its braces do not match."""
    pieces = _PIECE.findall(_DOLLARS.sub(r"\2", latex))[::-1]
    try:
        return _group(["}", *pieces], depth=0)
    except LookupError:
        return None


# Each reader takes its pieces off the end of a reversed list, and raises LookupError at what it cannot read.


def _group(pieces: list[str], depth: int) -> str:
    text = ""
    while pieces[-1] != "}":
        text += _item(pieces, depth, before=text)
    pieces.pop()
    if pieces and not depth:
        raise LookupError(pieces)
    return text


def _item(pieces: list[str], depth: int, before: str = "") -> str:
    piece = pieces.pop()
    if depth > _DEEPEST or piece == "}":
        raise LookupError(piece)
    if piece == "{":
        return _group(pieces, depth + 1)
    if piece == "^":
        power = _argument(pieces, depth)
        return _POWERS.get(power) or f"^{_bracketed(power)}"
    if piece == "~" and before[-1:].isdigit():
        return " "
    if not piece.startswith("\\"):
        return piece
    command = piece[1:].rstrip() or piece[1:]
    if command in _FRACTIONS:
        top, bottom = (_bracketed(_argument(pieces, depth)) for _ in range(2))
        is_mixed = before.rstrip()[-1:].isdigit()  # with only a space, 2 125/1000 would start with 2 125
        return f"{' et ' if is_mixed else ''}{top}/{bottom} "
    if command == "sqrt" and pieces[-1] != "[":
        return f"√{_bracketed(_argument(pieces, depth))}"
    return _argument(pieces, depth, strip=False) if command in _LETTERING else _SIGNS[command]


def _argument(pieces: list[str], depth: int, *, strip: bool = True) -> str:
    while pieces[-1].isspace():
        pieces.pop()
    text = _item(pieces, depth + 1)
    return text.strip() if strip else text


def _bracketed(text: str) -> str:
    return text if _NUMBER.fullmatch(text) or text.isalpha() else f"({text})"
