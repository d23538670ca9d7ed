"""How large a level's explanations can be on the round's key, and whether its hints fit too, on one page.

It is an estimate: if it were wrong, the key would take a second page, and lose nothing.
"""

from typing import NamedTuple

from jeux.classroom.rounds import Hand
from jeux.printing.fonts import TEXT
from jeux.printing.labels import MM_PER_POINT, count_lines
from jeux.riddles.bank import Riddle

WIDTH = 134

_HEIGHT = 219
_ANSWER, _PADDING = 12.2, 2.4
_LEADING = 1.2


class KeyType(NamedTuple):
    points: float
    hints: bool


_BEST_FIRST = [KeyType(points, hints) for hints in (True, False) for points in (10.5, 10, 9.5, 9, 8.5)]


def key_type(hand: Hand) -> KeyType:
    fitting = (each for each in _BEST_FIRST if sum(_height(riddle, each) for riddle in hand.all) <= _HEIGHT)
    return next(fitting, _BEST_FIRST[-1])


def _height(riddle: Riddle, chosen: KeyType) -> float:
    text = f"{riddle.title} · {riddle.explanation}" + (f"\nIndice. {riddle.hint}" if chosen.hints else "")
    lines: float = count_lines(text, TEXT, chosen.points, WIDTH)
    lines += min(text.count("/"), lines) / 2  # a stacked fraction makes its line taller
    return max(lines * chosen.points * _LEADING * MM_PER_POINT, _ANSWER) + _PADDING
