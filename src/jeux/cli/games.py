"""`jeux games`"""

from typing import TYPE_CHECKING

from jeux.cli.options import ClassOption, JsonOption, LangOption
from jeux.cli.screen import Screen
from jeux.messages import Message, msg, plural

if TYPE_CHECKING:
    from jeux.classroom.token_games import SavedGame


def games(class_name: ClassOption = None, lang: LangOption = None, json: JsonOption = False) -> None:
    from jeux.actions.classes import round_in_progress
    from jeux.actions.play import file_of_games, past_games
    from jeux.classroom.class_file import class_path

    with Screen(lang, json) as screen:
        has_a_file = class_name or class_path().exists() or round_in_progress()
        past = past_games(file_of_games(class_name)) if has_a_file else []
        if past:
            rows = [(g.number, g.started[:16].replace("T", " "), _scores(g), _result(g)) for g in past]
            screen.table([msg("No."), msg("Started"), msg("Scores"), msg("Result")], rows)
        screen.say(plural("{count} game.", "{count} games.", len(past)))
        screen.finish({"games": [_as_json(game) for game in past]})


def _scores(game: "SavedGame") -> Message | str:
    match, names = game.state, tuple(seat.name for seat in game.state.setup.seats)
    points = match.combat.points if match.combat else {}
    if match.setup.target is None:
        return ", ".join(f"{name} {points.get(name, 0)}" for name in names)
    return msg("{names}: {score}, to beat {target}", names=names, score=sum(points.values()), target=match.setup.target)


def _result(game: "SavedGame") -> Message:
    combat = game.state.combat
    if not combat or not combat.over:
        return msg("unfinished")
    return msg("won by {names}", names=tuple(combat.winners)) if combat.winners else msg("no winner")


def _as_json(game: "SavedGame") -> dict[str, object]:
    from jeux.cli.outcome import outcome_as_json

    setup = game.state.setup
    return {
        "game": game.number,
        "started": game.started,
        "mode": "competitive" if setup.target is None else "cooperative",
        "target": setup.target,
        "players": [seat.name for seat in setup.seats],
        **outcome_as_json(game.state.combat),
    }
