"""The answer key of a round has a page for each hand, in the order of the pupils' sheets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jeux.classroom.hands import Hand
from jeux.classroom.rounds import ClassRound
from jeux.core.messages import Message, msg
from jeux.printing.documents import batch_name
from jeux.printing.documents.class_round import CLASS_ROUND
from jeux.printing.draft import Draft
from jeux.printing.fonts import TEXT
from jeux.printing.lettering import MM_PER_POINT, count_lines, unprintable
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document
from jeux.riddles.bank import Riddle

KEY = "key.pdf"
SHARED_KEY = "key-for-all.pdf"

_WIDTH, _HEIGHT = 134, 215  # of the column of explanations, in millimetres
_ANSWER, _PADDING = 12.2, 2.4
_LEADING = 1.2


class _TypeSize(NamedTuple):
    """A hand's explanations are set at this size, with or without its hints."""

    points: float
    hints: bool


_BEST_FIRST = [_TypeSize(points, hints) for hints in (True, False) for points in (10.5, 10, 9.5, 9, 8.5)]


@CLASS_ROUND.document(order=30)
def round_key(round: ClassRound, options: PrintOptions) -> Iterator[Document]:
    description = msg("Answer key of round {number}", number=round.number)
    yield _key(KEY, description, f"Manche {round.number} · {round.class_name}", round, options)


def shared_key(rounds: Sequence[ClassRound], pooled: ClassRound, options: PrintOptions) -> Document:
    """Drafts one key for several classes' rounds, all of whose hands the `pooled` round has."""
    heading = " · ".join(f"{round.class_name}, manche {round.number}" for round in rounds)
    description = msg("Answer key for {names}", names=tuple(round.class_name for round in rounds))
    return _key(SHARED_KEY, description, heading, pooled, options)


def _key(path: str, description: Message, heading: str, round: ClassRound, options: PrintOptions) -> Document:
    hands = [(hand, _best_type(hand)) for hand in round.hands.values()]
    return Document(
        path=path,
        name=f"Corrigé · manche {round.number} · {batch_name(round.batch)}",
        description=description,
        draft=Draft(low_ink=options.low_ink).write(
            "class_round/key", round=round, heading=heading, batch_name=batch_name, hands=hands, width=_WIDTH
        ),
        problems=tuple(problem for hand, _ in hands for riddle in hand.all for problem in unprintable(riddle)),
    )


def _best_type(hand: Hand) -> _TypeSize:
    """Estimates the best type that fits on one page. If it is wrong, the key takes a second page and loses nothing."""
    fitting = (each for each in _BEST_FIRST if sum(_height(riddle, each) for riddle in hand.all) <= _HEIGHT)
    return next(fitting, _BEST_FIRST[-1])


def _height(riddle: Riddle, chosen: _TypeSize) -> float:
    text = f"{riddle.title} · {riddle.explanation}" + (f"\nIndice. {riddle.hint}" if chosen.hints else "")
    lines: float = count_lines(text, TEXT, chosen.points, _WIDTH)
    lines += min(text.count("/"), lines) / 2  # a stacked fraction makes its line taller
    return max(lines * chosen.points * _LEADING * MM_PER_POINT, _ANSWER) + _PADDING
