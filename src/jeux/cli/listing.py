"""`jeux list`"""

from typing import TYPE_CHECKING

from jeux.cli.options import (
    BanksOption,
    BatchOption,
    JsonOption,
    LangOption,
    LevelsOption,
    RiddlesOption,
    StrandsOption,
)
from jeux.cli.screen import Screen
from jeux.core.messages import msg, plural
from jeux.core.problems import excerpt
from jeux.core.strands import STRANDS

if TYPE_CHECKING:
    from jeux.riddles.model import Riddle


def list_riddles(
    levels: LevelsOption = None,
    strands: StrandsOption = None,
    numbers: RiddlesOption = None,
    batch: BatchOption = None,
    banks: BanksOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    from jeux.actions.choose import choose_riddles
    from jeux.riddles.selection import Selection

    with Screen(lang, json) as screen:
        loaded = choose_riddles(banks or (), Selection(levels or (), strands or (), numbers or ()), batch)
        riddles = loaded.bank.riddles
        screen.warn(loaded.warnings)
        if riddles:
            screen.table(
                [msg("No."), msg("Level"), msg("Title"), msg("Strand"), msg("Answer"), msg("Tokens")],
                (
                    (
                        r.number,
                        r.level,
                        excerpt(r.title or r.text, 40),
                        STRANDS.get(r.strand, ""),
                        str(r.answer),
                        r.reward.total,
                    )
                    for r in riddles
                ),
            )
        screen.say(plural("{count} riddle.", "{count} riddles.", len(riddles)))
        screen.finish({"riddles": [_as_json(riddle) for riddle in riddles]}, loaded.problems)


def _as_json(riddle: "Riddle") -> dict[str, object]:
    return {
        "number": riddle.number,
        "level": riddle.level,
        "batch": riddle.batch or None,
        "title": riddle.title or None,
        "strand": riddle.strand or None,
        "family": riddle.family or None,
        "text": riddle.text,
        "kind": riddle.answer.kind,
        "answer": riddle.answer.typed,
        "unit": riddle.answer.unit or None,
        "hint": riddle.hint or None,
        "explanation": riddle.explanation or None,
        "reward": riddle.reward.held(),
        "has_figure": riddle.figure is not None,
        "figure_description": riddle.figure and riddle.figure.description,
    }
