"""`jeux games`"""

from typing import TYPE_CHECKING

from jeux.cli.options import ClassOption, JsonOption, LangOption
from jeux.cli.screen import Screen
from jeux.core.messages import Message, msg, plural

if TYPE_CHECKING:
    from jeux.classroom.quests import SavedQuest
    from jeux.classroom.token_games import SavedGame


def games(class_name: ClassOption = None, lang: LangOption = None, json: JsonOption = False) -> None:
    from jeux.actions.adventure.play import past_quests
    from jeux.actions.classes.rounds import round_in_progress
    from jeux.actions.games import file_of_games
    from jeux.actions.play import past_games
    from jeux.classroom.class_file import class_path
    from jeux.cli.adventure.as_json import quest_as_json

    with Screen(lang, json) as screen:
        has_a_file = class_name or class_path().exists() or round_in_progress()
        file = file_of_games(class_name) if has_a_file else None
        past, quests = (past_games(file), past_quests(file)) if file else ([], [])
        if past:
            rows = [(g.number, _when(g), _scores(g), _result(g)) for g in past]
            screen.table([msg("No."), msg("Started"), msg("Scores"), msg("Result")], rows)
        if past or not quests:
            screen.say(plural("{count} game.", "{count} games.", len(past)))
        if quests:
            screen.table([msg("No."), msg("Started"), msg("Quest"), msg("Heroes"), msg("Result")], map(_row, quests))
            screen.say(plural("{count} quest.", "{count} quests.", len(quests)))
        listed = [{"game": quest.number, "started": quest.started, **quest_as_json(quest)} for quest in quests]
        screen.finish({"games": [_as_json(game) for game in past], "quests": listed})


def _when(game: "SavedGame | SavedQuest") -> str:
    return game.started[:16].replace("T", " ")


def _row(quest: "SavedQuest") -> tuple[Message | str | int, ...]:
    adventure = quest.state.adventure
    written = adventure.world.quest
    result = msg("unfinished: day {day} of {days}", day=adventure.day, days=written.days)
    if adventure.over:
        result = msg("quest won") if adventure.won else msg("quest lost")
    players = quest.state.setup.players
    teams = ((hero, [each.name for each in players if each.hero == seat]) for seat, hero in enumerate(adventure.heroes))
    heroes = ", ".join(f"{hero.name} ({', '.join(names)})" if names else hero.name for hero, names in teams)
    return quest.number, _when(quest), written.title, heroes, result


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
