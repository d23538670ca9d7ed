"""`jeux games`, `jeux replay` and `jeux adventure replay` tell how stored and written games stand."""

from pathlib import Path
from typing import Annotated

from jeux.actions.play import replay_record
from jeux.actions.play.endings import game_to_abandon, said_before_abandoning
from jeux.actions.play.games import file_of_games, games_and_quests
from jeux.actions.play.records import ReplayedQuest, replay_quest_record
from jeux.classroom.saved_games import SavedQuest, SavedTokenGame
from jeux.cli.adventure.narration import position_as_json, quest_as_json, show_state, tell_news
from jeux.cli.options import ClassOption, JsonOption, LangOption, YesOption, argument, number_between, option
from jeux.cli.play.combat import game_as_json, outcome_as_json, show_outcome
from jeux.cli.play.dialogue import Dialogue
from jeux.cli.screen import Screen
from jeux.core.messages import Message, msg, plural
from jeux.games.adventure.state import awaited


def games(
    abandon: Annotated[
        int | None,
        option("--abandon", msg("Give up this unfinished game or quest."), "N", parser=number_between(1, 10**9)),
    ] = None,
    yes: YesOption = False,
    class_name: ClassOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Lists a class's token games and quests, after abandoning one if that is asked."""
    with Screen(lang, json, temporary_files=False) as screen:
        if abandon:
            given_up = game_to_abandon(file_of_games(class_name), abandon)
            if not yes:
                screen.confirm(said_before_abandoning(given_up))
            given_up.abandon()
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


def replay(
    record: Annotated[Path, argument("RECORD", msg("A game written in YAML, as by “jeux play --record”."))],
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Referees the record of a token game, and shows its scores."""
    with Screen(lang, json) as screen:
        replayed = replay_record(record)
        screen.finish(outcome_as_json(replayed.combat), [replayed.illegal] if replayed.illegal else ())
        show_outcome(screen, replayed.combat, screen.say)


def replay_quest(
    record: Annotated[Path, argument("RECORD", msg("A quest written in YAML, as by “jeux adventure play --record”."))],
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Referees the record of a quest, and tells its story."""
    with Screen(lang, json) as screen:
        replayed = replay_quest_record(record)
        if not json:
            _narrate(screen, replayed)
        found = {"moves": replayed.moves, **position_as_json(replayed.adventure)}
        screen.finish(found, [replayed.illegal] if replayed.illegal else ())


def _when(game: SavedTokenGame | SavedQuest) -> str:
    return game.started[:16].replace("T", " ")


def _quest_row(quest: SavedQuest) -> tuple[Message | str | int, ...]:
    adventure = quest.state.adventure
    written = adventure.world.quest
    result = msg("unfinished: day {day} of {days}", day=adventure.day, days=written.days)
    if adventure.over:
        result = msg("quest won") if adventure.won else msg("quest lost")
    elif quest.is_abandoned:
        result = msg("abandoned")
    players = quest.state.setup.players
    teams = ((hero, [each.name for each in players if each.hero == seat]) for seat, hero in enumerate(adventure.heroes))
    heroes = ", ".join(f"{hero.name} ({', '.join(names)})" if names else hero.name for hero, names in teams)
    return quest.number, _when(quest), written.title, heroes, result


def _scores(game: SavedTokenGame) -> Message | str:
    match, names = game.state, tuple(seat.name for seat in game.state.setup.seats)
    if game.is_abandoned:
        return ", ".join(names)
    points = match.combat.points if match.combat else {}
    if match.setup.target is None:
        return ", ".join(f"{name} {points.get(name, 0)}" for name in names)
    return msg("{names}: {score}, to beat {target}", names=names, score=sum(points.values()), target=match.setup.target)


def _result(game: SavedTokenGame) -> Message:
    combat = game.state.combat
    if game.is_abandoned:
        return msg("abandoned")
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
        **game_as_json(game),
    }


def _narrate(screen: Screen, replayed: ReplayedQuest) -> None:
    dialogue = Dialogue(as_json=False)
    dialogue.language = screen.language
    tell_news(dialogue, replayed.news)
    dialogue.tell()
    show_state(dialogue, replayed.adventure)
    if not (replayed.adventure.over or replayed.illegal):
        dialogue.tell(msg("The quest is not over. {awaited}", awaited=awaited(replayed.adventure)))
