"""What a board shows of a token game."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, reduce
from typing import Any, NamedTuple

from flask import render_template, url_for
from markupsafe import Markup

from jeux.classroom.rounds import ClassRound
from jeux.classroom.token_games import SavedGame
from jeux.core.problems import InputError
from jeux.core.skills import Skill, Tokens
from jeux.games.tokens import match as rules
from jeux.games.tokens import match as steps
from jeux.games.tokens.combat import Combat, Foe, Place, Roll, Stop, must_place
from jeux.games.tokens.match import AnyCombat
from jeux.games.tokens.team import TeamCombat
from jeux.marking.results import MarkedAnswer
from jeux.printing.draft import Draft
from jeux.riddles.bank import Creature
from jeux.riddles.loading import load_bank
from jeux.web.context import banks
from jeux.web.pages.playing.riddles import last_marked, riddles_shown


class Face(NamedTuple):
    """A creature's card as it lies on the table."""

    foe: Foe
    free: Tokens
    legend: str
    scenery: Markup
    portrait: Markup


def draw_board(
    game: SavedGame, held: ClassRound | None, *, is_small: bool = False, doubt: MarkedAnswer | None = None
) -> Markup:
    """`held` is the round that it is a table of."""
    match, size = game.state, {"petit": 1} if is_small else {}
    table = held and next((table for table, number in held.games.items() if number == game.number), None)
    name = "combat" if match.combat else match.round.phase.name.lower()
    shown = {
        "game": game,
        "match": match,
        "held": held,
        "table": table,
        "is_small": is_small,
        "moves": url_for("playing.games.move", number=game.number, **size),  # type: ignore[arg-type]
        "address": url_for("playing.games.board", number=game.number, **size),  # type: ignore[arg-type]
        "last_marked": last_marked(game),
        **(_combat(game, match.combat, held) if match.combat else _riddles(game, doubt)),
    }
    return Markup(render_template(f"playing/boards/{name}.html", **shown))


def _riddles(game: SavedGame, doubt: MarkedAnswer | None) -> dict[str, Any]:
    match = game.state
    return riddles_shown(game, doubt) | {
        "frame": "playing/boards/frame.html",
        "clock": url_for("playing.games.keep_time", number=game.number),
        "pupils": dict(enumerate(seat.name for seat in match.setup.seats)),
        "tokens": [player.tokens for player in match.players],
    }


def _combat(game: SavedGame, combat: AnyCombat, held: ClassRound | None) -> dict[str, Any]:
    legal = rules.combat_moves(combat)
    shown = {
        "combat": combat,
        "is_team": isinstance(combat, TeamCombat),
        "face": _face(combat, held.creatures if held else _bank_creatures()),
        "placeable": [skill for skill in Skill if Place(skill) in legal],
    }
    if isinstance(combat, TeamCombat):
        return shown
    return shown | {
        "rolled": next((move.pips for move in reversed(game.journal.moves) if isinstance(move, Roll)), None),
        "must_place": must_place(combat),
        "may_stop": Stop() in legal,
        "is_forced": bool(steps.forced_moves(combat)),
        "passed": _passed(game, combat),
    }


def _passed(game: SavedGame, combat: Combat) -> list[str]:
    if not game.journal.steps:
        return []
    before = reduce(rules.apply, game.journal.steps[-1][:-1], game.journal.states[-2]).combat
    return steps.passed_over(before, combat) if isinstance(before, Combat) else []


def _face(combat: AnyCombat, creatures: Sequence[Creature]) -> Face | None:
    """The creature that is up, or else the one just defeated. One that has left the bank gets a plain picture."""
    won = combat.trophies if isinstance(combat, TeamCombat) else combat.trophies[combat.seat]
    if (foe := combat.up or (won[-1] if won else None)) is None:
        return None
    free = combat.free if isinstance(combat, Combat) else foe.needs if combat.up else Tokens()
    known = next((each for each in creatures if each.name == foe.name), Creature)
    return Face(foe, free, known.legend, *_pictures(known.habitat, known.picture))


def _bank_creatures() -> Sequence[Creature]:
    with suppress(InputError):
        return load_bank(banks()).bank.creatures
    return ()


@cache
def _pictures(habitat: str, picture: str) -> tuple[Markup, Markup]:
    """They are part of the board, so that they do not blink when it is redrawn."""
    draft = Draft(low_ink=False)
    scenery = draft.drawing("scenery", habitat=habitat, height=62)
    filling = scenery.replace("<svg ", '<svg preserveAspectRatio="xMidYMax slice" ', 1)
    return Markup(filling), Markup(draft.drawing("portrait", emoji=picture))
