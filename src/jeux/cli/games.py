"""`jeux games` lists a class's token games and quests."""

from jeux.actions.play.games import games_and_quests
from jeux.classroom.saved_games import SavedQuest, SavedTokenGame
from jeux.cli.adventure.narration import quest_as_json
from jeux.cli.options import ClassOption, JsonOption, LangOption
from jeux.cli.replay import outcome_as_json
from jeux.cli.screen import Screen
from jeux.core.messages import Message, msg, plural


def games(class_name: ClassOption = None, lang: LangOption = None, json: JsonOption = False) -> None:
    with Screen(lang, json, temporary_files=False) as screen:
        past, quests = games_and_quests(class_name)
        if past:
            rows = [(game.number, _when(game), _scores(game), _result(game)) for game in past]
            screen.table([msg("No."), msg("Started"), msg("Scores"), msg("Result")], rows)
        if past or not quests:
            screen.say(plural("{count} game.", "{count} games.", len(past)))
        if quests:
            screen.table(
                [msg("No."), msg("Started"), msg("Quest"), msg("Heroes"), msg("Result")], map(_quest_row, quests)
            )
            screen.say(plural("{count} quest.", "{count} quests.", len(quests)))
        listed = [{"game": quest.number, "started": quest.started, **quest_as_json(quest)} for quest in quests]
        screen.finish({"games": [_as_json(game) for game in past], "quests": listed})


def _when(game: SavedTokenGame | SavedQuest) -> str:
    return game.started[:16].replace("T", " ")


def _quest_row(quest: SavedQuest) -> tuple[Message | str | int, ...]:
    adventure = quest.state.adventure
    written = adventure.world.quest
    result = msg("unfinished: day {day} of {days}", day=adventure.day, days=written.days)
    if adventure.over:
        result = msg("quest won") if adventure.won else msg("quest lost")
    players = quest.state.setup.players
    teams = ((hero, [each.name for each in players if each.hero == seat]) for seat, hero in enumerate(adventure.heroes))
    heroes = ", ".join(f"{hero.name} ({', '.join(names)})" if names else hero.name for hero, names in teams)
    return quest.number, _when(quest), written.title, heroes, result


def _scores(game: SavedTokenGame) -> Message | str:
    match, names = game.state, tuple(seat.name for seat in game.state.setup.seats)
    points = match.combat.points if match.combat else {}
    if match.setup.target is None:
        return ", ".join(f"{name} {points.get(name, 0)}" for name in names)
    return msg("{names}: {score}, to beat {target}", names=names, score=sum(points.values()), target=match.setup.target)


def _result(game: SavedTokenGame) -> Message:
    combat = game.state.combat
    if not combat or not combat.over:
        return msg("unfinished")
    return msg("won by {names}", names=tuple(combat.winners)) if combat.winners else msg("no winner")


def _as_json(game: SavedTokenGame) -> dict[str, object]:
    setup = game.state.setup
    return {
        "game": game.number,
        "started": game.started,
        "mode": "competitive" if setup.target is None else "cooperative",
        "target": setup.target,
        "players": [seat.name for seat in setup.seats],
        **outcome_as_json(game.state.combat),
    }
