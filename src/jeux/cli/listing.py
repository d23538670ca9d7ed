"""`jeux list`"""

from typing import TYPE_CHECKING

from jeux.cli.options import BanksOption, JsonOption, LangOption, LevelsOption
from jeux.cli.screen import Screen
from jeux.messages import msg, plural
from jeux.problems import excerpt

if TYPE_CHECKING:
    from jeux.bank.model import Riddle

_STRANDS = {
    "arithmetic": msg("arithmetic"),
    "fractions": msg("fractions"),
    "geometry": msg("geometry"),
    "measure": msg("measure"),
    "logic": msg("logic"),
    "counting": msg("counting"),
    "patterns": msg("patterns"),
}


def list_riddles(
    levels: LevelsOption = None, banks: BanksOption = None, lang: LangOption = None, json: JsonOption = False
) -> None:
    from jeux.bank.loading import load_bank

    with Screen(lang, json) as screen:
        loaded = load_bank(banks or ())
        riddles = [riddle for riddle in loaded.bank.riddles if not levels or riddle.level in levels]
        screen.warn(loaded.warnings)
        if riddles:
            screen.table(
                [msg("No."), msg("Level"), msg("Title"), msg("Strand"), msg("Answer"), msg("Tokens")],
                (
                    (
                        r.number,
                        r.level,
                        excerpt(r.title or r.text, 40),
                        _STRANDS.get(r.strand, ""),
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
