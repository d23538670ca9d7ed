"""What the system's fonts make of a name that ours cannot write. No other text may use them."""

from functools import lru_cache
from html import escape
from typing import NamedTuple

from jeux.printing.assistant import run_layout
from jeux.printing.engine import Layout

_POINTS = 100


class Written(NamedTuple):
    """A word's width in bold, in `ems`, and its characters that no font on this computer has."""

    ems: float
    missing: frozenset[str]


@lru_cache(maxsize=1024)
def written(word: str) -> Written:
    """It runs WeasyPrint, so the pages call it only from their worker thread."""
    style = f"font: 600 {_POINTS}pt Text, Signs; white-space: nowrap"
    html = f'<html lang="fr"><body style="{style}"><span id="word">{escape(word)}</span></body></html>'
    laid_out = run_layout(Layout(html, (), private=True, name_letters=frozenset(word)))
    anchor = laid_out.anchors["word"]
    return Written((anchor.right - anchor.left) / _POINTS, laid_out.missing)
