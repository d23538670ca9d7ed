"""A level's answer key: every answer at a glance, then the hints and explanations."""

from collections.abc import Sequence
from itertools import zip_longest

from jeux.core.messages import msg
from jeux.printing import palette
from jeux.printing.documents.naming import batch_name, level_folder
from jeux.printing.draft import Draft
from jeux.printing.options import PrintOptions
from jeux.printing.print_job import Document
from jeux.riddles.bank import Riddle

_ANSWERS_A_PAGE = 48


def answer_key(riddles: Sequence[Riddle], level: int, options: PrintOptions) -> Document:
    """Every riddle that has a proof has passed it."""
    draft = Draft(low_ink=options.low_ink)
    pages = [riddles[start : start + _ANSWERS_A_PAGE] for start in range(0, len(riddles), _ANSWERS_A_PAGE)]
    draft.write(
        "answer-key",
        level=level,
        batch=batch_name(riddles[0].batch),
        hue=draft.hue(palette.LEVEL_HUES[level]),
        tables=[list(zip_longest(page[: (len(page) + 1) // 2], page[(len(page) + 1) // 2 :])) for page in pages],
        explained=[riddle for riddle in riddles if riddle.hint or riddle.explanation],
        unproved=sum(riddle.proof is None for riddle in riddles),
    )
    return Document(
        path=f"{level_folder(level, riddles[0].batch)}/answer-key.pdf",
        name=f"Corrigé · niveau {level} · {batch_name(riddles[0].batch)}",
        description=msg("Answer key of level {level}", level=level),
        draft=draft,
    )
